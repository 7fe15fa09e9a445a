//! Connections to servers and to other players.

use link::{Destination, Mesh, Transport};

pub trait Network: Send + Sync {
    /// Starts to connect to a room, and to everyone in it.
    fn join(&self, destination: Destination) -> Mesh;
    /// A transport for asking a server about its rooms.
    fn transport(&self) -> Box<dyn Transport>;
    /// Starts a signaling server inside the game. Fails with a sentence for the player.
    fn host(&self) -> Result<Box<dyn HostedServer>, String>;
}

/// The game's own signaling server, which serves until this handle is dropped.
pub trait HostedServer {
    /// Whether the server has the web build to serve to friends in browsers.
    fn has_site(&self) -> bool;
    /// Where the host itself connects.
    fn own_address(&self) -> String;
    /// Where friends connect.
    fn shared_address(&self) -> String;
}
