//! Opens a server's ports on the router, over IPv4 and IPv6, and keeps them open until it is dropped.

use std::cell::RefCell;
use std::net::{IpAddr, SocketAddr};
use std::thread::JoinHandle;
use std::time::Duration;

use crab_nat::GatewayAddress;
use futures::FutureExt;
use futures::future::join_all;
use relay::is_private_address;
use tokio::sync::oneshot;
use tokio::time::{sleep, timeout};

use crate::lease::{Lease, Protocol, Router};

/// The router has this long to open the ports.
const OPENING: Duration = Duration::from_millis(4500);
/// Once IPv4 is open, IPv6 has this much longer.
const IPV6_GRACE: Duration = Duration::from_millis(1200);
/// Closing holds up whoever drops the mapping, for at most this long.
const CLOSING: Duration = Duration::from_millis(1500);
/// Ports that were open and are lost, as when a router restarts, are asked for again this often.
const REOPEN: Duration = Duration::from_secs(10);

#[derive(Clone, Copy)]
pub struct Ports {
    pub tcp: u16,
    pub udp: u16,
}

/// Where the internet reaches the server.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Outside {
    pub tcp: SocketAddr,
    /// `None` if the router would open only the TCP port, which is enough to play.
    pub udp: Option<SocketAddr>,
}

/// Why no port could be opened. Of two failures, the greater tells the player more.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Failure {
    /// This machine has no route to the internet in that family of addresses.
    NoRouter,
    NoAnswer,
    /// The router refused, in these words.
    Refused(String),
    /// The router has no port to give. That is all that PCP says of a second NAT, since its errors hold no address.
    NoOutsidePort,
    /// The router's own outside address is private, since another router or the provider translates it again.
    SecondNat,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Outcome {
    pub ipv4: Result<Outside, Failure>,
    pub ipv6: Result<Outside, Failure>,
    /// This machine's own global IPv6 address. Friends can reach it if the router lets them in, asked or not.
    pub own_ipv6: Option<IpAddr>,
}

pub struct PortMapping {
    stop: Option<oneshot::Sender<()>>,
    thread: Option<JoinHandle<()>>,
}

impl PortMapping {
    /// `report` is called from another thread, with the first outcome and with each change of it.
    pub fn start(ports: Ports, report: impl Fn(Outcome) + Send + 'static) -> Self {
        let (stop, stopped) = oneshot::channel();
        let thread = std::thread::spawn(move || {
            let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build();
            runtime.expect("the system has files to spare").block_on(async {
                let mapper = Mapper { ports, leases: RefCell::default() };
                tokio::select! {
                    () = mapper.keep_open(report) => {}
                    _ = stopped => {}
                }
                mapper.close_all().await;
            });
        });
        Self { stop: Some(stop), thread: Some(thread) }
    }
}

impl Drop for PortMapping {
    fn drop(&mut self) {
        self.stop.take();
        self.thread.take().map(JoinHandle::join);
    }
}

struct Mapper {
    ports: Ports,
    /// Every lease is put here as soon as it is granted, so that it is closed however the work on it ends.
    leases: RefCell<Vec<Lease>>,
}

impl Mapper {
    async fn keep_open(&self, report: impl Fn(Outcome)) {
        let mut was_ever_open = false;
        loop {
            let outcome = self.open().await;
            tracing::debug!("port mapping: {outcome:?}");
            report(outcome);
            let has_leases = !self.leases.borrow().is_empty();
            was_ever_open |= has_leases;
            if has_leases {
                self.renew_until_lost().await;
                self.close_all().await;
            } else if was_ever_open {
                sleep(REOPEN).await;
            } else {
                return;
            }
        }
    }

    async fn renew_until_lost(&self) {
        loop {
            let shortest = self.leases.borrow().iter().map(Lease::lifetime).min().unwrap_or_default();
            sleep((shortest / 3).max(Duration::from_secs(1))).await;
            let mut renewed = self.leases.borrow().clone();
            let all_hold = timeout(OPENING, join_all(renewed.iter_mut().map(Lease::renew))).await;
            self.leases.replace(renewed);
            if !all_hold.is_ok_and(|holds| holds.into_iter().all(|holds| holds)) {
                return;
            }
        }
    }

    async fn close_all(&self) {
        timeout(CLOSING, join_all(self.leases.take().into_iter().map(Lease::close))).await.ok();
    }

    async fn open(&self) -> Outcome {
        let Ok(interface) = netdev::get_default_interface() else {
            return Outcome { ipv4: Err(Failure::NoRouter), ipv6: Err(Failure::NoRouter), own_ipv6: None };
        };
        let own_ipv4 = interface.ipv4_addrs().first().copied().map(IpAddr::V4);
        let own_ipv6 = global_ipv6(&interface);
        let gateway = interface.gateway.unwrap_or_else(netdev::NetworkDevice::new);
        let gateway_ipv4 = gateway.ipv4.first().copied();
        let upnp = async {
            let (own, gateway) = own_ipv4.zip(gateway_ipv4).ok_or(Failure::NoRouter)?;
            Router::find_by_upnp(own, gateway.into()).await
        };
        let upnp = upnp.shared();

        let ipv4 = async {
            let own = own_ipv4.ok_or(Failure::NoRouter)?;
            if !is_private_address(own) {
                return Ok(Outside {
                    tcp: (own, self.ports.tcp).into(),
                    udp: Some((own, self.ports.udp).into()),
                });
            }
            let gateway = gateway_ipv4.ok_or(Failure::NoRouter)?.into();
            self.open_by_any(own, vec![Router::Pcp(gateway), Router::NatPmp(gateway)], upnp.clone()).await
        };
        let ipv6 = async {
            let pcp =
                gateway.ipv6.first().map(|&ip| Router::Pcp(GatewayAddress::IpV6(ip, Some(interface.index))));
            self.open_by_any(own_ipv6.ok_or(Failure::NoRouter)?, Vec::from_iter(pcp), upnp.clone()).await
        };
        let [ipv4, ipv6] = [ipv4.boxed_local(), ipv6.boxed_local()].map(|attempt| {
            timeout(OPENING, attempt).map(|result| result.unwrap_or(Err(Failure::NoAnswer))).shared()
        });
        // The search runs from the start, while the quicker protocols are tried. An invite does not wait long for IPv6.
        let enough = async {
            if ipv4.clone().await.is_ok() {
                timeout(IPV6_GRACE, ipv6.clone()).await.ok()
            } else {
                Some(ipv6.clone().await)
            }
        };
        let background = async {
            _ = tokio::join!(upnp.clone(), ipv6.clone());
            std::future::pending().await
        };
        let ipv6 = tokio::select! {
            ipv6 = enough => ipv6,
            never = background => never,
        };
        Outcome { ipv4: ipv4.await, ipv6: ipv6.unwrap_or(Err(Failure::NoAnswer)), own_ipv6 }
    }

    /// Tries each of `routers` in turn, and then UPnP.
    async fn open_by_any(
        &self,
        own: IpAddr,
        routers: Vec<Router>,
        upnp: impl Future<Output = Result<Router, Failure>>,
    ) -> Result<Outside, Failure> {
        let mut failure = Failure::NoAnswer;
        for router in routers {
            match self.open_by(&router, own).await {
                Err(next) if next != Failure::SecondNat => failure = failure.max(next),
                settled => return settled,
            }
        }
        async { self.open_by(&upnp.await?, own).await }.await.map_err(|last| failure.max(last))
    }

    async fn open_by(&self, router: &Router, own: IpAddr) -> Result<Outside, Failure> {
        let keep = |lease: Lease| {
            let outside = lease.outside;
            self.leases.borrow_mut().push(lease);
            outside
        };
        let tcp = router.open(Protocol::Tcp, (own, self.ports.tcp).into()).await?;
        if is_private_address(tcp.outside.ip()) {
            tcp.close().await;
            return Err(Failure::SecondNat);
        }
        Ok(Outside {
            tcp: keep(tcp),
            udp: router.open(Protocol::Udp, (own, self.ports.udp).into()).await.ok().map(keep),
        })
    }
}

/// Returns the global IPv6 address that this machine sends from, since PCP opens a port only for a request's sender.
/// That is a temporary address if there is one.
fn global_ipv6(interface: &netdev::Interface) -> Option<IpAddr> {
    let addresses = interface.ipv6.iter().zip(&interface.ipv6_addr_flags);
    let usable =
        addresses.filter(|(network, flags)| !flags.deprecated && !is_private_address(network.addr().into()));
    usable.max_by_key(|(_, flags)| flags.temporary).map(|(network, _)| network.addr().into())
}
