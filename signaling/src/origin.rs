//! Works out which client address a connection counts against, for the limits on each address.

use std::net::{IpAddr, Ipv6Addr};

use axum::http::HeaderMap;

use crate::Config;

pub fn is_proxy(address: IpAddr, config: &Config) -> bool {
    let address = address.to_canonical();
    address.is_loopback() || config.trusted_proxy.contains(&address)
}

/// Returns the address that limits are counted by: a whole IPv4 address, or the /64 of an IPv6 one.
pub fn address_group(address: IpAddr) -> IpAddr {
    match address.to_canonical() {
        IpAddr::V6(address) => Ipv6Addr::from_bits(address.to_bits() >> 64 << 64).into(),
        address => address,
    }
}

/// Returns the client's address. X-Forwarded-For is read from its end, and only while it names trusted
/// proxies, because the client may have written whatever comes before them.
pub fn of_request(sender: IpAddr, headers: &HeaderMap, config: &Config) -> IpAddr {
    let lines = headers.get_all("x-forwarded-for").iter().rev().map_while(|line| line.to_str().ok());
    let mut hops = lines.flat_map(|line| line.rsplit(',')).map_while(|hop| hop.trim().parse().ok());
    let mut origin = sender;
    while let Some(hop) = hops.next().filter(|_| is_proxy(origin, config)) {
        origin = hop;
    }
    address_group(origin)
}
