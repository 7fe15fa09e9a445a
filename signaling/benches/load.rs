//! Fills a server with 10,000 connections in 1,250 rooms and empties it, ten times, on loopback. Prints a
//! JSON line for each server. `MATCHBOX_SERVER` names a stock `matchbox_server` to measure beside ours.
//! It reads memory from `/proc`, so it needs Linux, and `ulimit -n` must be above 10,100.

mod rig;

use std::process::Command;
use std::thread::sleep;
use std::time::{Duration, Instant};

use anyhow::{Context, Result};
use serde_json::json;

use self::rig::Server;

const ROOMS: usize = 1250;
const CONNECTIONS: usize = 8 * ROOMS;
const ROUNDS: usize = 10;
/// The server gets this long to finish its work before its memory is read.
const SETTLE: Duration = Duration::from_secs(2);

fn resident_mb(server: &Server) -> Result<f64> {
    sleep(SETTLE);
    let status = std::fs::read_to_string(format!("/proc/{}/status", server.id()))?;
    let line = status.lines().find_map(|line| line.strip_prefix("VmRSS:")).context("the server has died")?;
    Ok((line.trim_end_matches("kB").trim().parse::<f64>()? * 1024.0 / 1e5).round() / 10.0)
}

fn measure(name: &str, server: Server, prefix: &str) -> Result<()> {
    let idle_mb = resident_mb(&server)?;
    let mut full_mb = Vec::new();
    let mut joins = Vec::new();
    for round in 0..ROUNDS {
        let mut sockets = Vec::new();
        for index in 0..CONNECTIONS {
            let began = Instant::now();
            sockets.push(server.join(&format!("{prefix}/round{round}-room{}", index % ROOMS))?);
            joins.push(began.elapsed().as_micros() as u64);
        }
        full_mb.push(resident_mb(&server)?);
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
    measure("riposte-signaling", Server::ours(CONNECTIONS)?, "/room")?;
    match std::env::var_os("MATCHBOX_SERVER") {
        Some(stock) => measure("matchbox_server", Server::start(&mut Command::new(stock))?, ""),
        None => Ok(()),
    }
}
