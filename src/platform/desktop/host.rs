//! The signaling server, embedded, so that hosting needs nothing else running.

use std::net::{Ipv6Addr, SocketAddr};

use app::platform::HostedServer;
use riposte_signaling::{Config, DEFAULT_PORT, Embedded};
use text::tr;

struct EmbeddedServer {
    server: Embedded,
    lan_address: SocketAddr,
}

/// Starts the server on the usual port, or on any port if that one is taken.
pub fn start_server() -> Result<Box<dyn HostedServer>, String> {
    let on = |port| Embedded::start(Config::on((Ipv6Addr::UNSPECIFIED, port).into()));
    let server =
        on(DEFAULT_PORT).or_else(|_| on(0)).map_err(|error| tr!("host-failed", cause = error.to_string()))?;
    Ok(Box::new(EmbeddedServer {
        lan_address: (link::lan_address(), server.address().port()).into(),
        server,
    }))
}

impl HostedServer for EmbeddedServer {
    fn has_site(&self) -> bool {
        riposte_signaling::find_site().is_some()
    }

    fn own_address(&self) -> String {
        format!("127.0.0.1:{}", self.server.address().port())
    }

    fn shared_address(&self) -> String {
        self.lan_address.to_string()
    }
}
