//! The signaling server, embedded, so that hosting needs nothing else running.

use std::net::{IpAddr, Ipv6Addr, SocketAddr, ToSocketAddrs};
use std::sync::{Arc, Mutex, MutexGuard, Once, PoisonError, Weak};

use app::platform::{Audience, HostedServer, Reach};
use app::wording;
use link::{Name, RoomName, ServerUrl};
use reach::nearby::{Announcement, HostedRoom};
use reach::{Failure, Outcome, PortMapping, Ports};
use riposte_signaling::{Config, DEFAULT_PORT, Embedded};
use text::tr;

/// A program hosts one room at a time. The mapping is here so that a signal can remove it.
static MAPPING: Mutex<Option<PortMapping>> = Mutex::new(None);

fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

/// What the threads that ask the router, or look up a name, share with the game.
struct Server {
    embedded: Embedded,
    lan_ip: IpAddr,
    ports: Ports,
    reach: Mutex<Reach>,
}

struct Host {
    server: Arc<Server>,
    room: RoomName,
    missing_site: Option<String>,
    announcement: Option<Announcement>,
}

pub fn url_of(address: SocketAddr) -> ServerUrl {
    format!("http://{address}").parse().expect("a socket's address is a server's")
}

/// Starts the server on the usual port, or on any port if that one is taken.
pub fn start_server(room: &RoomName) -> Result<Box<dyn HostedServer>, String> {
    let on = |port| Embedded::start(Config::on((Ipv6Addr::UNSPECIFIED, port).into()));
    let embedded =
        on(DEFAULT_PORT).or_else(|_| on(0)).map_err(|error| tr!("host-failed", cause = error.to_string()))?;
    let (lan_ip, tcp) = (link::lan_address(), embedded.address().port());
    embedded.edit_home(|home| home.lan_ip = Some(lan_ip));
    let ports = Ports { tcp, udp: embedded.stun_port().unwrap_or(tcp) };
    let reach = Mutex::new(Reach::at_home(url_of((lan_ip, tcp).into())));
    let site_folder =
        || std::env::current_exe().unwrap_or_default().with_file_name("site").display().to_string();
    Ok(Box::new(Host {
        server: Arc::new(Server { embedded, lan_ip, ports, reach }),
        room: room.clone(),
        missing_site: riposte_signaling::find_site().is_none().then(site_folder),
        announcement: None,
    }))
}

/// From now on, SIGTERM or Ctrl+C removes any port mapping before the program ends.
pub fn unmap_on_signal() {
    static ONCE: Once = Once::new();
    ONCE.call_once(|| {
        let handler = || {
            lock(&MAPPING).take();
            std::process::exit(0);
        };
        ctrlc::set_handler(handler).ok();
    });
}

impl Server {
    fn at_home(&self) -> Reach {
        Reach::at_home(url_of((self.lan_ip, self.ports.tcp).into()))
    }

    fn take_outcome(&self, Outcome { ipv4, ipv6, own_ipv6 }: Outcome) {
        let outside = ipv4.as_ref().or(ipv6.as_ref()).ok();
        let outside_stun =
            outside.map(|outside| outside.udp.unwrap_or((outside.tcp.ip(), self.ports.udp).into()));
        self.embedded.edit_home(|home| home.outside_stun = outside_stun);

        let mut reach = self.at_home();
        if let Some(outside) = outside {
            reach.server = url_of(outside.tcp);
            reach.audience = Audience::of(&reach.server);
        }
        reach.ipv6 =
            own_ipv6.map(|ip| url_of((ip, self.ports.tcp).into())).filter(|ipv6| *ipv6 != reach.server);
        reach.shortfall = ipv4.as_ref().err().map(|failure| self.explain(failure));
        *lock(&self.reach) = reach;
    }

    fn explain(&self, failure: &Failure) -> String {
        let [tcp, udp] = [self.ports.tcp, self.ports.udp].map(|port| port.to_string());
        let forwarding = tr!("reach-ways-round", tcp = &tcp, udp = udp, address = self.lan_ip.to_string());
        let tunnelling = tr!("reach-ways-round-a-nat", tcp = tcp);
        wording::sentences(&match failure {
            Failure::NoRouter => [tr!("reach-no-router").to_owned(), tunnelling],
            Failure::NoAnswer => [tr!("reach-no-answer").to_owned(), forwarding],
            Failure::Refused(cause) => [tr!("reach-refused", cause = cause), forwarding],
            Failure::NoOutsidePort => [tr!("reach-no-outside-port").to_owned(), tunnelling],
            Failure::SecondNat => [tr!("reach-second-nat").to_owned(), tunnelling],
        })
    }
}

impl Host {
    /// Shuts every room but the host's own, before anyone from outside can come, and ends any earlier mapping.
    fn prepare_to_open(&self) -> Weak<Server> {
        lock(&MAPPING).take();
        self.server.embedded.edit_home(|home| home.only_room = Some(self.room.to_string()));
        Arc::downgrade(&self.server)
    }
}

impl HostedServer for Host {
    fn missing_site(&self) -> Option<String> {
        self.missing_site.clone()
    }

    fn own_address(&self) -> ServerUrl {
        url_of(([127, 0, 0, 1], self.server.ports.tcp).into())
    }

    fn reach(&self) -> Reach {
        lock(&self.server.reach).clone()
    }

    fn open_to_internet(&mut self) {
        let server = self.prepare_to_open();
        *lock(&self.server.reach) = Reach { is_opening: true, ..self.server.at_home() };
        unmap_on_signal();
        let report = move |outcome| {
            if let Some(server) = server.upgrade() {
                server.take_outcome(outcome);
            }
        };
        *lock(&MAPPING) = Some(PortMapping::start(self.server.ports, report));
    }

    fn use_public_url(&mut self, url: ServerUrl) {
        let server = self.prepare_to_open();
        let (url, udp) = (url.or_on_port(self.server.ports.tcp), self.server.ports.udp);
        let name = url.host().trim_matches(['[', ']']).to_owned();
        let audience = if url.is_private() { Audience::of(&url) } else { Audience::TypedAddress };
        *lock(&self.server.reach) = Reach { server: url, audience, ..self.server.at_home() };
        std::thread::spawn(move || {
            let outside = (name, udp).to_socket_addrs().into_iter().flatten().min();
            server.upgrade().inspect(|server| server.embedded.edit_home(|home| home.outside_stun = outside));
        });
    }

    fn announce(&mut self, host_name: Option<Name>) {
        let server = (self.server.lan_ip, self.server.ports.tcp).into();
        let started = host_name.map(|host_name| {
            Announcement::start(&HostedRoom { server, room: self.room.to_string(), host_name })
        });
        self.announcement = started.and_then(|started| {
            started.inspect_err(|error| tracing::warn!("cannot announce the room: {error}")).ok()
        });
    }
}

impl Drop for Host {
    fn drop(&mut self) {
        lock(&MAPPING).take();
    }
}
