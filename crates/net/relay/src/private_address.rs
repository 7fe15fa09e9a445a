//! Which IP addresses belong to a private network, and so cannot be reached from the internet.

use std::net::IpAddr;

/// Returns whether `address` is this machine's loopback, or belongs to a home's, an office's or a provider's own network.
pub fn is_private_address(address: IpAddr) -> bool {
    match address.to_canonical() {
        IpAddr::V4(address) => {
            // Providers use 100.64.0.0/10 behind their NATs, and 192.0.0.0/24 for IPv4 that is tunnelled over IPv6.
            let is_providers = matches!(address.octets(), [100, 64..128, ..] | [192, 0, 0, _]);
            address.is_private()
                || address.is_loopback()
                || address.is_link_local()
                || address.is_unspecified()
                || is_providers
        }
        IpAddr::V6(address) => {
            address.is_loopback()
                || address.is_unique_local()
                || address.is_unicast_link_local()
                || address.is_unspecified()
        }
    }
}
