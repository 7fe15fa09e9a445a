//! How packets get from one peer to another. A [`Mesh`] finds the others through a signaling server and keeps a
//! link to each, direct when it can and through the server's relay when it cannot. It runs over a [`Transport`]: the
//! internet for play, or memory for tests. `remote.rs` is where a link's parts meet.

mod address;
mod cipher;
mod direct;
pub mod directory;
pub mod frame;
mod handshake;
mod health;
mod ice;
mod impair;
#[cfg(feature = "webrtc")]
mod internet;
mod introductions;
pub mod memory;
mod mesh;
mod reliable;
mod remote;
#[cfg(test)]
mod samples;
mod server;
mod transport;

pub use address::{RoomName, ServerUrl};
pub use handshake::{Identity, version_text};
pub use impair::Impairment;
#[cfg(feature = "webrtc")]
pub use internet::Internet;
#[cfg(all(feature = "webrtc", not(target_arch = "wasm32")))]
pub use internet::lan_address;
pub use mesh::{Connection, Destination, Mesh, Traffic};
pub use transport::Transport;

/// Fit for secrets.
pub fn random<const N: usize>() -> [u8; N] {
    let mut bytes = [0; N];
    getrandom::getrandom(&mut bytes).expect("the system has a source of randomness");
    bytes
}
