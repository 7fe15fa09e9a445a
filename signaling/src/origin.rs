//! Whose connection it is, for the limits on each address.

use std::net::{IpAddr, Ipv6Addr};

use axum::http::HeaderMap;

use crate::Config;

pub fn is_proxy(address: IpAddr, config: &Config) -> bool {
    let address = address.to_canonical();
    address.is_loopback() || config.trusted_proxy.contains(&address)
}

/// One household has one IPv4 address, or a whole IPv6 /64.
pub fn household(address: IpAddr) -> IpAddr {
    match address.to_canonical() {
        IpAddr::V6(address) => Ipv6Addr::from_bits(address.to_bits() >> 64 << 64).into(),
        address => address,
    }
}

/// X-Forwarded-For is read from its end, and only for as long as it names trusted proxies: what comes before
/// that, the client may have written.
pub fn of_request(sender: IpAddr, headers: &HeaderMap, config: &Config) -> IpAddr {
    let lines = headers.get_all("x-forwarded-for").iter().rev().map_while(|line| line.to_str().ok());
    let mut hops = lines.flat_map(|line| line.rsplit(',')).map_while(|hop| hop.trim().parse().ok());
    let mut origin = sender;
    while let Some(hop) = hops.next().filter(|_| is_proxy(origin, config)) {
        origin = hop;
    }
    household(origin)
}
