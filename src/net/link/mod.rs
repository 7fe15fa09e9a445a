//! How packets get from one peer to another: WebRTC for play, memory for tests, and either one impaired.

mod address;
pub mod directory;
mod hail;
mod ice;
mod impair;
#[cfg(not(target_arch = "wasm32"))]
pub mod memory;
mod mesh;
mod sdp;
mod server;
mod webrtc;

pub use address::{RoomName, ServerUrl};
pub use hail::Identity;
pub use impair::Impairment;
pub use mesh::{Destination, Mesh, Traffic};
