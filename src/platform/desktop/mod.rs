//! The desktop: threads, files and real sockets.

mod host;
mod socket;
pub mod storage;
mod tasks;

use std::net::{IpAddr, UdpSocket};

pub use self::host::Host;
pub use self::socket::WebSocket;
pub use self::tasks::{Task, Ticker};

/// Whether the game can run a server of its own, and close its window.
pub const IS_DESKTOP: bool = true;

pub fn log(line: &str) {
    tracing::info!("{line}");
}

/// With `RIPOSTE_TRACE` set, prints a JSON line.
pub fn trace(line: impl FnOnce() -> serde_json::Value) {
    static IS_ON: std::sync::LazyLock<bool> =
        std::sync::LazyLock::new(|| std::env::var_os("RIPOSTE_TRACE").is_some());
    if *IS_ON {
        println!("{}", line());
    }
}

/// This machine's address on the network that mDNS would use. Connecting a UDP socket sends nothing.
fn lan_address() -> std::io::Result<IpAddr> {
    let socket = UdpSocket::bind("0.0.0.0:0")?;
    socket.connect("224.0.0.251:5353")?;
    Ok(socket.local_addr()?.ip())
}

/// Native WebRTC does not use loopback, and panics where there is no multicast route.
pub fn check_network() -> Result<(), String> {
    lan_address().map(drop).map_err(|error| {
        format!("No network interface is up ({error}). Online play needs one, even between windows on one machine: connect to any network.")
    })
}

/// The server that a page came from. A desktop game came from none.
pub fn home_server() -> Option<String> {
    None
}

/// Only a page has an address bar to show the room in.
pub fn show_room(_room: Option<&str>) {}

/// Returns whether the platform did it. On the desktop the window's own clipboard is the one to use.
pub fn copy_to_clipboard(_text: &str) -> bool {
    false
}
