//! Connections to servers and to other players, and the server that a desktop game runs to host.

use link::{Destination, Mesh, Name, RoomName, ServerUrl, Transport};

pub trait Network: Send + Sync {
    /// Starts to connect to a room, and to everyone in it.
    fn join(&self, destination: Destination) -> Mesh;
    /// A transport for asking a server about its rooms.
    fn transport(&self) -> Box<dyn Transport>;
    /// Starts a signaling server inside the game, for `room`. Fails with a sentence for the player.
    fn host(&self, room: &RoomName) -> Result<Box<dyn HostedServer>, String>;
    /// Starts to listen for the rooms that are hosted on this machine's network. A page cannot.
    fn search_nearby(&self) -> Option<Box<dyn NearbySearch>>;
}

/// The game's own signaling server, which serves until this handle is dropped.
pub trait HostedServer {
    /// If the server has no page for friends in browsers, returns the folder in which it looked for one.
    fn missing_site(&self) -> Option<String>;
    /// Where the host itself connects.
    fn own_address(&self) -> ServerUrl;
    fn reach(&self) -> Reach;
    /// Asks the router to let the internet in. From then on the server admits only its own room.
    fn open_to_internet(&mut self);
    /// Like [`Self::open_to_internet`], for a port that was forwarded by hand or for a tunnel.
    fn use_public_url(&mut self, url: ServerUrl);
    /// Announces the room on this machine's network under the host's name, or with `None` stops.
    fn announce(&mut self, host_name: Option<Name>);
}

/// Who can use an invite.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Audience {
    ThisMachine,
    ThisNetwork,
    /// Anyone whose connection has IPv6.
    Ipv6Internet,
    /// Anyone, if the address that the host typed does lead to this machine.
    TypedAddress,
    Internet,
}

impl Audience {
    pub fn of(server: &ServerUrl) -> Self {
        match server.ip() {
            _ if server.is_loopback() => Self::ThisMachine,
            _ if server.is_private() => Self::ThisNetwork,
            Some(ip) if ip.is_ipv6() => Self::Ipv6Internet,
            _ => Self::Internet,
        }
    }

    pub fn includes_other_homes(self) -> bool {
        !matches!(self, Self::ThisMachine | Self::ThisNetwork)
    }
}

/// Where friends reach a hosted server.
#[derive(Clone, Debug, PartialEq)]
pub struct Reach {
    /// The address for the invite, and who can use it.
    pub server: ServerUrl,
    pub audience: Audience,
    /// The address on the host's own network. Many routers do not let those at home use the outside one.
    pub at_home: ServerUrl,
    /// Another address, which friends who have IPv6 may be able to use.
    pub ipv6: Option<ServerUrl>,
    /// Whether the router is being asked just now.
    pub is_opening: bool,
    /// Why the router could not let everybody in, and the ways round that, in sentences for the player.
    pub shortfall: Option<String>,
}

impl Reach {
    /// The reach of a server that has not been opened to the internet.
    pub fn at_home(server: ServerUrl) -> Self {
        let audience = if server.is_loopback() { Audience::ThisMachine } else { Audience::ThisNetwork };
        Self { at_home: server.clone(), server, audience, ipv6: None, is_opening: false, shortfall: None }
    }
}

#[derive(Clone)]
pub struct NearbyRoom {
    pub server: ServerUrl,
    pub room: RoomName,
    pub host_name: Name,
}

pub trait NearbySearch {
    fn rooms(&mut self) -> Vec<NearbyRoom>;
}
