//! The desktop's side of the network: threads and real sockets.

mod connect;
mod fetch;
mod interfaces;
mod socket;

use std::panic::AssertUnwindSafe;

use futures::FutureExt;

pub use self::fetch::fetch;
pub use self::interfaces::{can_link, is_offline, lan_address, network_id};
pub use self::socket::WebSocket;

/// One of matchbox's futures, which runs until the task is dropped. A panic in the future ends only that future.
pub struct Task {
    _running: smol::Task<()>,
}

impl Task {
    pub fn spawn(future: impl Future<Output = ()> + Send + 'static) -> Self {
        prepare_tls();
        Self { _running: smol::spawn(AssertUnwindSafe(future).catch_unwind().map(drop)) }
    }

    /// Returns `None`, because on the desktop matchbox does not say whether a connection goes through TURN.
    pub fn uses_turn(&self) -> Option<bool> {
        None
    }
}

/// Makes TLS use the cryptography library that WebRTC already needs. Only the first call has any effect.
#[allow(
    deprecated,
    reason = "ring has no post-quantum key exchange, and neither has the WebRTC that this sets up"
)]
fn prepare_tls() {
    rustls::crypto::ring::default_provider().install_default().ok();
}
