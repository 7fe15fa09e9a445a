//! Puts rooms on the relay, with every player sending what the game does, over loopback. Prints a JSON line for each
//! size of room. It reads the server's time from `/proc`, so it needs Linux.

mod rig;

use std::io::ErrorKind;
use std::net::TcpStream;
use std::time::{Duration, Instant};

use anyhow::{Context, Result, ensure};
use relay::{Address, Envelope, EnvelopeKind};
use serde_json::json;
use tungstenite::{Error, Message, WebSocket};

use self::rig::Server;

const PLAYERS: usize = 64;
const SECONDS: u32 = 20;
const TICKS_PER_SECOND: u32 = 60;
/// The size of an encrypted heartbeat with its header, at a round trip of 100 ms.
const HEARTBEAT_BYTES: usize = 56;
/// In a large room the game sends to at most this many players on every tick, and to the rest on every third.
const NEAR_PLAYERS: usize = 3;
const LARGEST_SMALL_ROOM: usize = 8;

struct Player {
    socket: WebSocket<TcpStream>,
    fellows: Vec<Address>,
    ticks: u32,
}

impl Player {
    /// Sends one tick's heartbeats, each starting with the time at which it was sent. Returns the size of the
    /// batch.
    fn send_heartbeats(&mut self, now: Duration) -> Result<usize> {
        let mut contents = [0; HEARTBEAT_BYTES];
        contents[..16].copy_from_slice(&now.as_nanos().to_le_bytes());
        let mut batch = Vec::new();
        for (index, &peer) in self.fellows.iter().enumerate() {
            let is_turn = (self.ticks as usize + index).is_multiple_of(3);
            if self.fellows.len() < LARGEST_SMALL_ROOM || index < NEAR_PLAYERS || is_turn {
                Envelope { peer, kind: EnvelopeKind::Unreliable, contents: &contents }.append_to(&mut batch);
            }
        }
        self.ticks += 1;
        let bytes = batch.len();
        self.socket.send(Message::binary(batch))?;
        Ok(bytes)
    }

    fn receive(&mut self, began: Instant, delays_us: &mut Vec<u128>) -> Result<()> {
        loop {
            match self.socket.read() {
                Ok(Message::Binary(batch)) => {
                    for envelope in Envelope::unpack(&batch).context("a broken batch")? {
                        let sent_ns =
                            u128::from_le_bytes(*envelope.contents.first_chunk().context("no time")?);
                        delays_us.push((began.elapsed().as_nanos() - sent_ns) / 1000);
                    }
                }
                Ok(other) => ensure!(other.to_text()?.contains("NewPeer"), "the server said {other}"),
                Err(Error::Io(error)) if error.kind() == ErrorKind::WouldBlock => return Ok(()),
                Err(error) => return Err(error.into()),
            }
        }
    }
}

fn fill_room(server: &Server, name: usize, size: usize) -> Result<Vec<Player>> {
    let joined = (0..size).map(|_| server.join(&format!("/room/{name}"))).collect::<Result<Vec<_>>>()?;
    let addresses: Vec<Address> = joined.iter().map(|(_, id)| (*id).into()).collect();
    let mut players = Vec::new();
    for (index, (socket, _)) in joined.into_iter().enumerate() {
        socket.get_ref().set_nonblocking(true)?;
        socket.get_ref().set_nodelay(true)?;
        let fellows = (1..size).map(|offset| addresses[(index + offset) % size]).collect();
        players.push(Player { socket, fellows, ticks: 0 });
    }
    Ok(players)
}

fn cpu_seconds(server: &Server) -> Result<f64> {
    let mut nanoseconds = 0.0;
    for thread in std::fs::read_dir(format!("/proc/{}/task", server.id()))? {
        let figures = std::fs::read_to_string(thread?.path().join("schedstat"))?;
        nanoseconds += figures.split(' ').next().context("no time")?.parse::<f64>()?;
    }
    Ok(nanoseconds / 1e9)
}

/// Bytes sent over loopback so far, headers and acknowledgements included.
fn loopback_bytes() -> Result<f64> {
    let table = std::fs::read_to_string("/proc/net/dev")?;
    let row = table.lines().find_map(|line| line.trim().strip_prefix("lo:")).context("no loopback")?;
    Ok(row.split_whitespace().next().context("no count")?.parse()?)
}

fn measure(size: usize) -> Result<()> {
    let server = Server::ours(PLAYERS)?;
    let rooms = PLAYERS / size;
    let mut players = Vec::new();
    for name in 0..rooms {
        players.extend(fill_room(&server, name, size)?);
    }
    let cpu_before = cpu_seconds(&server)?;
    let wire_before = loopback_bytes()?;
    let began = Instant::now();
    let tick = Duration::from_secs(1) / TICKS_PER_SECOND;
    let mut delays_us = Vec::new();
    let mut relayed_bytes = 0;
    while began.elapsed().as_secs() < SECONDS.into() {
        for (index, player) in players.iter_mut().enumerate() {
            // Players' ticks are spread evenly, which leaves the server the least to batch.
            if began.elapsed() >= tick * player.ticks + tick * index as u32 / PLAYERS as u32 {
                relayed_bytes += player.send_heartbeats(began.elapsed())?;
            }
            player.receive(began, &mut delays_us)?;
        }
    }
    let core_share = (cpu_seconds(&server)? - cpu_before) / f64::from(SECONDS);
    let kbit_s = |bytes: f64| (bytes * 8.0 / 1000.0 / f64::from(SECONDS) / rooms as f64).round();
    delays_us.sort_unstable();
    let line = json!({
        "room_size": size,
        "players_per_core": (PLAYERS as f64 / core_share).round(),
        "delay_median_us": delays_us[delays_us.len() / 2],
        "delay_p99_us": delays_us[delays_us.len() * 99 / 100],
        "room_payload_kbit_s": kbit_s(relayed_bytes as f64),
        "room_wire_kbit_s": kbit_s(loopback_bytes()? - wire_before),
    });
    println!("{line}");
    Ok(())
}

fn main() -> Result<()> {
    [2, 8, 16].into_iter().try_for_each(measure)
}
