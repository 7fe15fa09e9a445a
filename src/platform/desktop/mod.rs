//! The desktop: threads, files and real sockets.

mod fetch;
mod host;
mod pads;
pub mod shelf;
mod socket;
mod speaker;
pub mod storage;
mod tasks;

use std::net::{IpAddr, UdpSocket};

pub use self::host::Host;
pub use self::pads::Pads;
pub use self::socket::WebSocket;
pub use self::speaker::Speaker;
pub use self::tasks::{Task, Ticker};

/// Whether the game can run a server of its own, and close its window.
pub const IS_DESKTOP: bool = true;

/// Starts the clock, and has TLS use the cryptography that WebRTC already brings.
#[allow(
    deprecated,
    reason = "ring has no post-quantum key exchange, and neither has the WebRTC that this sets up"
)]
pub fn init() {
    super::now_ms();
    rustls::crypto::ring::default_provider().install_default().ok();
}

pub fn log(line: &str) {
    tracing::info!("{line}");
}

/// Prints a result.
pub fn report(line: &serde_json::Value) {
    println!("{line}");
}

/// With `RIPOSTE_TRACE` set, prints a JSON line.
pub fn trace(line: impl FnOnce() -> serde_json::Value) {
    static IS_ON: std::sync::LazyLock<bool> =
        std::sync::LazyLock::new(|| std::env::var_os("RIPOSTE_TRACE").is_some());
    if *IS_ON {
        report(&line());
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
pub fn show_room(_room: Option<&str>, _server: Option<&str>) {}

/// A link to the page that the game is running in.
pub fn page_invite(_room: &str, _server: Option<&str>) -> Option<String> {
    None
}

/// A page does these itself, since miniquad's script does them badly. Here they are left to the window.
pub mod page {
    pub fn copy(_text: &str) -> bool {
        false
    }

    pub fn toggle_fullscreen() {}

    pub fn show_keyboard(_text: &str) {}

    pub fn take_typed() -> String {
        String::new()
    }
}

/// Where nothing waits for the display, this keeps the frame loop from taking a whole core. A window in the
/// background gets fewer frames, which leaves more for the one in front.
pub fn rest_after_frame(began_at_ms: f64, is_focused: bool) {
    let frame_ms = if is_focused { 1000.0 / 250.0 } else { 1000.0 / 30.0 };
    std::thread::sleep(std::time::Duration::from_secs_f64(
        (began_at_ms + frame_ms - super::now_ms()).max(0.0) / 1000.0,
    ));
}
