//! Carries packets between peers, knowing nothing of what is in them. A [`Mesh`] finds the other peers through a
//! signaling server and keeps a link to each: direct when it can, and otherwise through the server's relay or a friend.
//! Above the mesh is an [`Endpoint`], which makes and reads the packets. Below it is a [`Transport`]: the internet
//! for play, or [`memory`] for tests. Start reading at `mesh.rs`, and then `remote.rs`.

mod address;
pub mod check;
mod cipher;
mod copied;
mod direct;
pub mod directory;
mod endpoint;
mod failure;
pub mod frame;
mod friend;
mod handshake;
mod health;
mod ice;
mod ids;
mod impair;
#[cfg(feature = "webrtc")]
mod internet;
mod introductions;
mod line;
mod liveness;
pub mod memory;
mod mesh;
mod packet;
mod query;
mod reliable;
mod remote;
#[cfg(test)]
mod samples;
mod server;
mod transport;
mod uplink;

pub use address::{AddressError, RoomName, ServerUrl};
pub use endpoint::{Endpoint, LinkEvent, Outbox};
pub use failure::{JoinFailure, NetworkError, RefusalText};
pub use handshake::Identity;
pub use ids::{Millis, NodeId, PlayerId, Version};
pub use impair::Impairment;
#[cfg(feature = "webrtc")]
pub use internet::Internet;
#[cfg(all(feature = "webrtc", not(target_arch = "wasm32")))]
pub use internet::lan_address;
pub use mesh::{Connection, Destination, DirectLinks, Mesh, Traffic};
pub use packet::{Channel, MAX_MESSAGE_BYTES, MAX_PEERS, Packet};
pub use relay::text::Name;
pub use remote::Route;
pub use server::RelayState;
pub use transport::Transport;
pub use uplink::SendRate;

/// Returns bytes from the system's secure source of randomness, which are fit for secrets.
pub fn random<const N: usize>() -> [u8; N] {
    let mut bytes = [0; N];
    getrandom::getrandom(&mut bytes).expect("the system has a source of randomness");
    bytes
}
