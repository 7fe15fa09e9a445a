//! The desktop's side of the network: threads and real sockets.

mod fetch;
mod socket;

use std::net::{IpAddr, UdpSocket};
use std::panic::AssertUnwindSafe;

use futures::FutureExt;

pub use self::fetch::fetch;
pub use self::socket::WebSocket;

/// A future that runs until it is dropped. A panic in it ends nothing else.
pub struct Task {
    _running: smol::Task<()>,
}

impl Task {
    pub fn spawn(future: impl Future<Output = ()> + Send + 'static) -> Self {
        prepare_tls();
        Self { _running: smol::spawn(AssertUnwindSafe(future).catch_unwind().map(drop)) }
    }

    /// Whether its WebRTC connection goes through TURN. On the desktop matchbox does not tell.
    pub fn is_relayed(&self) -> Option<bool> {
        None
    }
}

/// Has TLS use the cryptography that WebRTC already brings. After the first call it does nothing.
#[allow(
    deprecated,
    reason = "ring has no post-quantum key exchange, and neither has the WebRTC that this sets up"
)]
fn prepare_tls() {
    rustls::crypto::ring::default_provider().install_default().ok();
}

/// This machine's address on the network that mDNS would use. Connecting a UDP socket sends nothing.
pub fn lan_address() -> std::io::Result<IpAddr> {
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
