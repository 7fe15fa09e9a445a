//! The signaling server, embedded, so that hosting needs nothing else running.

use std::net::{Ipv4Addr, SocketAddr};

use link::{Internet, Transport};
use riposte_signaling::{Config, DEFAULT_PORT, Embedded};

/// It serves until it is dropped.
pub struct Host {
    server: Embedded,
    lan_address: SocketAddr,
}

impl Host {
    /// On the usual port, or on any if that is taken.
    pub fn start() -> Result<Self, String> {
        Internet.check_network()?;
        let on = |port| Embedded::start(Config::on((Ipv4Addr::UNSPECIFIED, port).into()));
        let server = on(DEFAULT_PORT).or_else(|_| on(0)).map_err(|error| format!("Cannot host: {error}."))?;
        let ip = link::lan_address().map_err(|error| format!("Cannot host: {error}."))?;
        Ok(Self { lan_address: (ip, server.address().port()).into(), server })
    }

    /// Whether it has the web build to serve to friends in browsers.
    pub fn has_site(&self) -> bool {
        riposte_signaling::find_site().is_some()
    }

    /// Where the host itself connects.
    pub fn own_address(&self) -> String {
        format!("127.0.0.1:{}", self.server.address().port())
    }

    /// Where friends connect.
    pub fn shared_address(&self) -> String {
        self.lan_address.to_string()
    }
}
