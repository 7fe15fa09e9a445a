//! Riposte's signaling server. It introduces the peers in a room to each other, relays between those who have no
//! direct link, lists public rooms, answers STUN and serves the web build. A match on direct links does not need it.
//!
//! The library exists so that the desktop game can embed the server. It is not a stable API.
#![doc(hidden)]

mod admission;
mod bind;
mod config;
mod home;
mod https;
mod ice;
mod listing;
mod metrics;
mod origin;
mod outbox;
mod proxy_warnings;
mod refusal;
mod relaying;
mod rooms;
mod routes;
mod shared_list;
mod socket;
mod stun;

use std::net::{IpAddr, SocketAddr};
use std::path::PathBuf;
use std::sync::{Arc, LazyLock};
use std::time::{Duration, Instant};
use std::{io, thread};

use tokio::sync::watch;

pub use relay::DEFAULT_PORT;

pub use self::config::{Config, find_site};
pub use self::home::Home;
use self::metrics::Metrics;
use self::refusal::Refusal;
use self::relaying::Capacity;
use self::rooms::Registry;
use self::shared_list::OtherServers;
use self::stun::StunSocket;

/// How long connections get to close when the server stops.
const STOP: Duration = Duration::from_secs(2);

#[derive(Debug, thiserror::Error)]
pub enum Error {
    #[error("cannot listen on {0}: {1}")]
    Listen(SocketAddr, io::Error),
    #[error("cannot answer STUN on UDP {0}: {1}. Choose another port with --stun-listen, or pass --no-stun")]
    Stun(SocketAddr, io::Error),
    #[error("{0} has no index.html, so it is not a web build: make one with `./run site`")]
    NotASite(PathBuf),
    #[error("cannot keep a certificate in {0}: {1}. Choose another folder with --state-dir")]
    StateDir(PathBuf, io::Error),
    #[error("the server cannot run: {0}")]
    Runtime(#[from] io::Error),
}

/// Returns the time for the token buckets, in milliseconds since the first call.
fn now_ms() -> u64 {
    static START: LazyLock<Instant> = LazyLock::new(Instant::now);
    START.elapsed().as_millis() as u64
}

/// The state that every connection shares.
struct Shared {
    config: Config,
    stun_port: Option<u16>,
    registry: Registry,
    other_servers: OtherServers,
    capacity: Capacity,
    metrics: Metrics,
    home: watch::Sender<Home>,
    /// The value becomes true when the server stops. Each open WebSocket holds a receiver.
    stopping: watch::Sender<bool>,
}

impl Shared {
    fn has_only_one_room(&self) -> bool {
        self.home.borrow().only_room.is_some()
    }

    /// Logs and counts a refusal.
    fn record_refusal(&self, refusal: Refusal, origin: IpAddr) {
        tracing::info!(%origin, limit = refusal.label(), "refused: {refusal}");
        self.metrics.refused(refusal);
    }
}

/// A server that runs on threads of its own. Dropping it closes every connection, and waits until they have
/// closed.
pub struct Embedded {
    address: SocketAddr,
    shared: Arc<Shared>,
    thread: Option<thread::JoinHandle<()>>,
}

impl Embedded {
    pub fn start(config: Config) -> Result<Self, Error> {
        if let Some(folder) = config.web.as_ref().filter(|folder| !folder.join("index.html").is_file()) {
            return Err(Error::NotASite(folder.clone()));
        }
        let threads =
            config.threads.unwrap_or_else(|| thread::available_parallelism().map_or(1, usize::from));
        let runtime =
            tokio::runtime::Builder::new_multi_thread().worker_threads(threads).enable_all().build()?;
        let (listener, stun) = runtime.block_on(async { bind::sockets(&config) })?;
        let address = listener.local_addr()?;
        let shared = Arc::new(Shared {
            capacity: Capacity::new(config.max_relay_total),
            config,
            other_servers: OtherServers::default(),
            stun_port: stun.as_ref().map(StunSocket::local_addr).transpose()?.map(|address| address.port()),
            registry: Registry::default(),
            metrics: Metrics::default(),
            home: watch::Sender::default(),
            stopping: watch::Sender::new(false),
        });
        let start_https = |name| runtime.block_on(async { https::start(name, address.port(), &shared) });
        let tls = shared.config.https.as_ref().map(start_https).transpose()?;
        runtime.spawn(admission::accept(listener, tls, routes::router(shared.clone()), shared.clone()));
        stun.map(|socket| runtime.spawn(stun::answer(socket, shared.clone())));
        shared_list::start(&shared);
        let stopping = shared.stopping.clone();
        let thread = thread::spawn(move || {
            runtime.block_on(async {
                stopping.subscribe().wait_for(|&stops| stops).await.ok();
                tokio::time::timeout(STOP, stopping.closed()).await.ok();
            });
        });
        Ok(Self { address, shared, thread: Some(thread) })
    }

    pub fn address(&self) -> SocketAddr {
        self.address
    }

    /// Returns the address of the server's page, with no slash at the end.
    pub fn url(&self) -> String {
        let https = self.shared.config.https.as_ref();
        https.map_or_else(|| format!("http://{}", self.address), |name| https::url(name, self.address.port()))
    }

    /// Returns the UDP port that STUN is answered on.
    pub fn stun_port(&self) -> Option<u16> {
        self.shared.stun_port
    }

    pub fn edit_home(&self, edit: impl FnOnce(&mut Home)) {
        self.shared.home.send_modify(edit);
    }
}

impl Drop for Embedded {
    fn drop(&mut self) {
        self.shared.stopping.send_replace(true);
        self.thread.take().map(thread::JoinHandle::join);
    }
}
