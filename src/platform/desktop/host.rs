//! The signaling server, embedded, so that hosting needs nothing else running.

use std::net::{Ipv6Addr, SocketAddr};

use riposte_signaling::{Config, DEFAULT_PORT, Embedded};

/// It serves until it is dropped.
pub struct Host {
    server: Embedded,
    lan_address: SocketAddr,
}

impl Host {
    /// On the usual port, or on any if that is taken.
    pub fn start() -> Result<Self, String> {
        let on = |port| Embedded::start(Config::on((Ipv6Addr::UNSPECIFIED, port).into()));
        let server = on(DEFAULT_PORT).or_else(|_| on(0)).map_err(|error| format!("Cannot host: {error}."))?;
        Ok(Self { lan_address: (link::lan_address(), server.address().port()).into(), server })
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
