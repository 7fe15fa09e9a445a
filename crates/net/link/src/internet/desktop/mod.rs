//! The desktop's side of the network: threads and real sockets.

mod fetch;
mod interfaces;
mod socket;

use std::panic::AssertUnwindSafe;

use futures::FutureExt;

pub use self::fetch::fetch;
pub use self::interfaces::{can_link, is_offline, lan_address};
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
    pub fn uses_turn(&self) -> Option<bool> {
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
