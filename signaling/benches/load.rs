//! Fills a server with 10,000 connections in 1,250 rooms and empties it, ten times, on loopback. Prints a
//! JSON line for each server. `MATCHBOX_SERVER` names a stock `matchbox_server` to measure beside ours.
//! It reads memory from `/proc`, so it needs Linux, and `ulimit -n` must be above 10,100.

use std::net::{TcpListener, TcpStream};
use std::process::{Child, Command, Stdio};
use std::thread::sleep;
use std::time::{Duration, Instant};

use anyhow::{Context, Result, ensure};
use serde_json::json;
use tungstenite::WebSocket;
use tungstenite::protocol::WebSocketConfig;

const ROOMS: usize = 1250;
const CONNECTIONS: usize = 8 * ROOMS;
const ROUNDS: usize = 10;
/// For the server to finish with what it was last sent, before its memory is read.
const SETTLE: Duration = Duration::from_secs(2);

struct Server(Child);

impl Drop for Server {
    fn drop(&mut self) {
        self.0.kill().and_then(|()| self.0.wait()).ok();
    }
}

impl Server {
    fn resident_mb(&self) -> Result<f64> {
        sleep(SETTLE);
        let status = std::fs::read_to_string(format!("/proc/{}/status", self.0.id()))?;
        let line =
            status.lines().find_map(|line| line.strip_prefix("VmRSS:")).context("the server has died")?;
        Ok((line.trim_end_matches("kB").trim().parse::<f64>()? * 1024.0 / 1e5).round() / 10.0)
    }
}

/// A join lasts until the server has given the peer its id.
fn join(address: &str, path: &str) -> Result<WebSocket<TcpStream>> {
    let stream = TcpStream::connect(address).context("cannot connect: is `ulimit -n` high enough?")?;
    stream.set_read_timeout(Some(Duration::from_secs(10)))?;
    // A reset leaves no port waiting, so that ten rounds do not run out of them.
    socket2::SockRef::from(&stream).set_linger(Some(Duration::ZERO))?;
    let config = WebSocketConfig::default().read_buffer_size(512);
    let (mut socket, _) =
        tungstenite::client::client_with_config(format!("ws://{address}{path}"), stream, Some(config))?;
    let first = socket.read()?;
    ensure!(first.to_text()?.contains("IdAssigned"), "the server said {first}");
    Ok(socket)
}

/// `command` takes the address to listen on as its last argument.
fn measure(name: &str, command: &mut Command, prefix: &str) -> Result<()> {
    let address = TcpListener::bind("127.0.0.1:0")?.local_addr()?.to_string();
    let server = Server(command.arg(&address).stdout(Stdio::null()).stderr(Stdio::null()).spawn()?);
    let (idle_mb, mut full_mb, mut joins) = (server.resident_mb()?, Vec::new(), Vec::new());
    for round in 0..ROUNDS {
        let mut sockets = Vec::new();
        for index in 0..CONNECTIONS {
            let began = Instant::now();
            sockets.push(join(&address, &format!("{prefix}/round{round}-room{}", index % ROOMS))?);
            joins.push(began.elapsed().as_micros() as u64);
        }
        full_mb.push(server.resident_mb()?);
        drop(sockets);
        sleep(SETTLE);
    }
    joins.sort_unstable();
    let [median, p99] = [50, 99].map(|percent| joins[joins.len() * percent / 100]);
    let line = json!({ "server": name, "idle_mb": idle_mb, "full_mb": full_mb, "join_median_us": median, "join_p99_us": p99 });
    println!("{line}");
    Ok(())
}

fn main() -> Result<()> {
    let mut ours = Command::new(env!("CARGO_BIN_EXE_riposte-signaling"));
    measure(
        "riposte-signaling",
        ours.args(["--max-per-address", &CONNECTIONS.to_string(), "--listen"]),
        "/room",
    )?;
    std::env::var_os("MATCHBOX_SERVER")
        .map_or(Ok(()), |stock| measure("matchbox_server", &mut Command::new(stock), ""))
}
