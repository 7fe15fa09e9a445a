//! What a server that runs inside a player's game knows about the home that it is in.

use std::net::{IpAddr, SocketAddr};

use relay::{is_private_address, room_name};

/// A server of its own has the default, which changes nothing.
#[derive(Clone, Default)]
pub struct Home {
    /// This machine's address on its network. WebRTC cannot ask STUN at loopback, so the host's own game asks here.
    pub lan_ip: Option<IpAddr>,
    /// Set while the server is open to the internet. It then admits only this room, and has no list and no metrics.
    pub only_room: Option<String>,
    /// The router's outside address, with the UDP port that leads to this server's STUN.
    pub outside_stun: Option<SocketAddr>,
}

impl Home {
    pub(crate) fn admits(&self, room: &str) -> bool {
        self.only_room.is_none() || self.only_room == room_name::normalise(room)
    }

    /// Returns the address to tell a peer whose STUN request came from `origin`. A request from inside the home has
    /// passed no NAT, so its sender is told what the router will most likely make of it: the outside address, with the
    /// same port.
    pub(crate) fn address_seen_from_outside(&self, origin: SocketAddr) -> SocketAddr {
        let ip = origin.ip().to_canonical();
        let outside =
            self.outside_stun.filter(|outside| is_private_address(ip) && outside.is_ipv4() == ip.is_ipv4());
        (outside.map_or(ip, |outside| outside.ip()), origin.port()).into()
    }
}
