//! One port that a router holds open for a while, by PCP, NAT-PMP or UPnP.

use std::net::{IpAddr, SocketAddr};
use std::num::NonZeroU16;
use std::time::Duration;

use crab_nat::{
    GatewayAddress, InternetProtocol, PortMappingOptions, PortMappingType, TimeoutConfig, natpmp, pcp,
};
use igd_next::aio::Gateway;
use igd_next::aio::tokio::{Tokio, search_gateway};
use igd_next::{PortMappingProtocol, SearchOptions};

use crate::mapping::Failure;

/// The lease is short, so that a port is not left open for long after a crash.
const LEASE_SECONDS: u32 = 240;
/// A router is on the same network, so it answers within a second or not at all.
const PATIENCE: TimeoutConfig =
    TimeoutConfig { initial_timeout: Duration::from_millis(150), max_retries: 2, max_retry_timeout: None };
/// A router may wait this long on purpose before it answers a UPnP search.
const UPNP_SEARCH: Duration = Duration::from_millis(3200);
const DESCRIPTION: &str = "Riposte";

#[derive(Clone, Copy, PartialEq)]
pub enum Protocol {
    Tcp,
    Udp,
}

impl Protocol {
    fn for_pcp(self) -> InternetProtocol {
        if self == Self::Tcp { InternetProtocol::Tcp } else { InternetProtocol::Udp }
    }

    fn for_upnp(self) -> PortMappingProtocol {
        if self == Self::Tcp { PortMappingProtocol::TCP } else { PortMappingProtocol::UDP }
    }
}

/// A router, and the way to ask it.
#[derive(Clone)]
pub enum Router {
    Pcp(GatewayAddress),
    NatPmp(GatewayAddress),
    Upnp(Box<Gateway<Tokio>>),
}

#[derive(Clone)]
enum Handle {
    Pcp(crab_nat::PortMapping),
    Upnp(Box<Gateway<Tokio>>),
    /// A hole in an IPv6 firewall, by its UPnP id.
    Pinhole(Box<Gateway<Tokio>>, u16),
}

#[derive(Clone)]
pub struct Lease {
    handle: Handle,
    protocol: Protocol,
    inside: SocketAddr,
    pub outside: SocketAddr,
}

fn refused(error: impl ToString) -> Failure {
    Failure::Refused(error.to_string())
}

impl From<pcp::Failure> for Failure {
    fn from(failure: pcp::Failure) -> Self {
        use pcp::Failure::{NetworkFailure, NoResources, Socket, Timeout, UnsupportedVersion};
        match failure {
            Socket(_) | Timeout | UnsupportedVersion(_) => Self::NoAnswer,
            NetworkFailure(_) | NoResources(_) => Self::NoOutsidePort,
            other => refused(other),
        }
    }
}

impl From<natpmp::Failure> for Failure {
    fn from(failure: natpmp::Failure) -> Self {
        use natpmp::Failure::{NetworkFailure, Socket, Timeout, UnsupportedVersion};
        match failure {
            Socket(_) | Timeout | UnsupportedVersion(_) => Self::NoAnswer,
            NetworkFailure => Self::SecondNat,
            other => refused(other),
        }
    }
}

impl Router {
    /// Only the machine's own gateway is believed, and not any device that claims to be a router.
    pub async fn find_by_upnp(own: IpAddr, gateway: IpAddr) -> Result<Self, Failure> {
        let mut options = SearchOptions::default();
        options.bind_addr = (own, 0).into();
        options.timeout = Some(UPNP_SEARCH);
        options.allowed_gateway_ips = vec![gateway];
        search_gateway(options).await.map(|found| Self::Upnp(Box::new(found))).map_err(|_| Failure::NoAnswer)
    }

    /// Asks for the same port outside as inside, and takes another if that one is in use.
    pub async fn open(&self, protocol: Protocol, inside: SocketAddr) -> Result<Lease, Failure> {
        let port = NonZeroU16::new(inside.port()).expect("the server has a port");
        let options = PortMappingOptions {
            external_port: Some(port),
            lifetime_seconds: Some(LEASE_SECONDS),
            timeout_config: Some(PATIENCE),
        };
        let (handle, outside) = match (self, inside) {
            (&Self::Pcp(gateway), _) => {
                let request = pcp::BaseMapRequest::new(gateway, inside.ip(), protocol.for_pcp(), port);
                let mapping = pcp::port_mapping(request, None, None, options).await?;
                let PortMappingType::Pcp { external_ip, .. } = mapping.mapping_type() else {
                    return Err(Failure::NoAnswer);
                };
                // An IPv6 firewall only lets packets in, and translates nothing.
                let outside = if inside.is_ipv6() {
                    inside
                } else {
                    (external_ip.to_canonical(), mapping.external_port().get()).into()
                };
                (Handle::Pcp(mapping), outside)
            }
            (&Self::NatPmp(gateway), _) => {
                let ip = natpmp::external_address(gateway, Some(PATIENCE)).await?;
                let mapping = natpmp::port_mapping(gateway, protocol.for_pcp(), port, options).await?;
                let outside = (ip, mapping.external_port().get()).into();
                (Handle::Pcp(mapping), outside)
            }
            (Self::Upnp(gateway), SocketAddr::V6(address)) => {
                let id = gateway
                    .add_pinhole(protocol.for_upnp(), address, LEASE_SECONDS)
                    .await
                    .map_err(refused)?;
                (Handle::Pinhole(gateway.clone(), id), inside)
            }
            (Self::Upnp(gateway), SocketAddr::V4(_)) => {
                // A router whose own outside address is private gives none.
                let ip = gateway.get_external_ip().await.map_err(|_| Failure::SecondNat)?;
                let kind = protocol.for_upnp();
                let port =
                    match gateway.add_port(kind, inside.port(), inside, LEASE_SECONDS, DESCRIPTION).await {
                        Err(igd_next::AddPortError::PortInUse) => gateway
                            .add_any_port(kind, inside, LEASE_SECONDS, DESCRIPTION)
                            .await
                            .map_err(refused)?,
                        same_port => same_port.map(|()| inside.port()).map_err(refused)?,
                    };
                (Handle::Upnp(gateway.clone()), (ip, port).into())
            }
        };
        Ok(Lease { handle, protocol, inside, outside })
    }
}

impl Lease {
    /// Returns how long the router keeps the port open after each request.
    pub fn lifetime(&self) -> Duration {
        let granted =
            if let Handle::Pcp(mapping) = &self.handle { mapping.lifetime() } else { LEASE_SECONDS };
        Duration::from_secs(granted.min(LEASE_SECONDS).into())
    }

    /// Returns whether the port is still open, and still at the same outside address.
    pub async fn renew(&mut self) -> bool {
        let Self { protocol, inside, outside, .. } = *self;
        match &mut self.handle {
            Handle::Pcp(mapping) => {
                if mapping.renew().await.is_err() {
                    return false;
                }
                let ip = match mapping.mapping_type() {
                    PortMappingType::Pcp { external_ip, .. } => Some(external_ip.to_canonical()),
                    PortMappingType::NatPmp => {
                        natpmp::external_address(mapping.gateway(), Some(PATIENCE)).await.ok().map(IpAddr::V4)
                    }
                };
                inside.is_ipv6()
                    || (ip, mapping.external_port().get()) == (Some(outside.ip()), outside.port())
            }
            Handle::Upnp(gateway) => {
                let added = gateway
                    .add_port(protocol.for_upnp(), outside.port(), inside, LEASE_SECONDS, DESCRIPTION)
                    .await;
                added.is_ok() && gateway.get_external_ip().await.ok() == Some(outside.ip())
            }
            Handle::Pinhole(gateway, id) => gateway.update_pinhole(*id, LEASE_SECONDS).await.is_ok(),
        }
    }

    /// If the router does not answer, the lease runs out by itself.
    pub async fn close(self) {
        match self.handle {
            Handle::Pcp(mapping) => _ = mapping.try_drop().await,
            Handle::Upnp(gateway) => {
                _ = gateway.remove_port(self.protocol.for_upnp(), self.outside.port()).await
            }
            Handle::Pinhole(gateway, id) => _ = gateway.remove_pinhole(id).await,
        }
    }
}
