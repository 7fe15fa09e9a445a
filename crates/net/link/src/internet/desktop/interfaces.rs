//! Reads this machine's network interfaces, to tell whether it is online and where others can reach it.

use std::hash::{DefaultHasher, Hash, Hasher};
use std::net::{IpAddr, Ipv4Addr, UdpSocket};

/// The prefixes, in lower case, that VPNs, containers and virtual machines give their interfaces.
const VIRTUAL_NAMES: [&str; 16] = [
    "tun",
    "tap",
    "utun",
    "wg",
    "ppp",
    "tailscale",
    "zt",
    "zerotier",
    "docker",
    "br-",
    "veth",
    "virbr",
    "vmnet",
    "vmware",
    "vbox",
    "virtualbox",
];

struct Candidate {
    ip: IpAddr,
    is_virtual: bool,
}

/// Every address at which another machine could reach this one.
fn candidates() -> Vec<Candidate> {
    let interfaces = if_addrs::get_if_addrs().unwrap_or_default().into_iter();
    let outward = interfaces.filter(|interface| !interface.is_loopback() && !interface.is_link_local());
    let candidate = |interface: if_addrs::Interface| {
        let name = interface.name.to_lowercase();
        let has_virtual_name = VIRTUAL_NAMES.iter().any(|start| name.starts_with(start));
        Candidate { ip: interface.ip(), is_virtual: has_virtual_name || interface.is_p2p() }
    };
    outward.filter(if_addrs::Interface::is_oper_up).map(candidate).collect()
}

/// Returns the local address that mDNS would use. Connecting a UDP socket sends nothing.
fn multicast_address() -> Option<IpAddr> {
    let socket = UdpSocket::bind("0.0.0.0:0").ok()?;
    socket.connect("224.0.0.251:5353").ok()?;
    Some(socket.local_addr().ok()?.ip())
}

/// Native WebRTC does not use loopback, and panics where IPv4 has no multicast route.
pub fn can_link() -> bool {
    multicast_address().is_some()
}

pub fn is_offline() -> bool {
    !can_link() && candidates().is_empty()
}

pub fn network_id() -> u64 {
    let mut hasher = DefaultHasher::new();
    candidates().iter().for_each(|candidate| candidate.ip.hash(&mut hasher));
    // The route often comes a moment after the address.
    multicast_address().hash(&mut hasher);
    hasher.finish()
}

/// Returns the address at which others on the same network reach this machine, or loopback if there is no
/// network.
pub fn lan_address() -> IpAddr {
    let routed = multicast_address();
    let rank = |&Candidate { ip, is_virtual }: &Candidate| {
        let is_private = matches!(ip, IpAddr::V4(ip) if ip.is_private());
        (!is_virtual, is_private, ip.is_ipv4(), Some(ip) == routed)
    };
    let best = candidates().into_iter().max_by_key(rank);
    best.map(|best| best.ip).or(routed).unwrap_or(Ipv4Addr::LOCALHOST.into())
}
