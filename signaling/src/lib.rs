//! Riposte's signaling server. It introduces the peers in a room to each other and serves the web build. It
//! carries no gameplay, and a running match does not need it.
//!
//! The library exists so that the desktop game can embed the server. It is not a stable API.
#![doc(hidden)]

mod rooms;
mod topology;

use std::net::SocketAddr;
use std::path::PathBuf;
use std::{io, thread};

use axum::Router;
use axum::http::{HeaderValue, StatusCode, header};
use axum::routing::get;
use matchbox_signaling::{SignalingServer, SignalingServerBuilder};
use tokio::sync::oneshot;
use tower_http::services::ServeDir;
use tower_http::set_header::SetResponseHeaderLayer;

pub const DEFAULT_PORT: u16 = 3536;

const NO_SITE: &str = "This Riposte server has no web build to serve. Join it from the desktop game, \
                       or build the site with `./run serve`.\n";

pub struct Config {
    pub listen: SocketAddr,
    /// The folder that holds the web build.
    pub web: Option<PathBuf>,
}

#[derive(Debug, thiserror::Error)]
pub enum Error {
    #[error("cannot listen on {0}: {1}")]
    Listen(SocketAddr, String),
    #[error("{0} has no index.html, so it is not a web build: make one with `./run serve`")]
    NotASite(PathBuf),
    #[error("the server cannot run: {0}")]
    Runtime(#[from] io::Error),
}

/// The web build in a folder called `site`, beside this program or one level up.
pub fn find_site() -> Option<PathBuf> {
    let program = std::env::current_exe().ok()?;
    program
        .ancestors()
        .skip(1)
        .take(2)
        .map(|folder| folder.join("site"))
        .find(|site| site.join("index.html").is_file())
}

fn routes(sockets: Router, web: Option<PathBuf>) -> Router {
    let router = Router::new().nest("/room", sockets).route("/healthz", get(async || "ok\n"));
    let router = match web {
        Some(folder) => router.fallback_service(ServeDir::new(folder).precompressed_gzip()),
        None => router.fallback((StatusCode::NOT_FOUND, NO_SITE)),
    };
    // Always revalidated, so that an old script is never paired with a new wasm.
    router.layer(SetResponseHeaderLayer::overriding(
        header::CACHE_CONTROL,
        HeaderValue::from_static("no-cache"),
    ))
}

/// A server on a thread of its own. It serves until it is dropped.
pub struct Embedded {
    address: SocketAddr,
    _stop: oneshot::Sender<()>,
}

impl Embedded {
    pub fn start(Config { listen, web }: Config) -> Result<Self, Error> {
        if let Some(folder) = web.as_ref().filter(|folder| !folder.join("index.html").is_file()) {
            return Err(Error::NotASite(folder.clone()));
        }
        let builder = SignalingServerBuilder::new(listen, topology::Rooms, rooms::Registry::default());
        let mut server: SignalingServer = builder.build_with(|sockets| routes(sockets, web));
        let address = server.bind().map_err(|error| {
            Error::Listen(
                listen,
                std::error::Error::source(&error).map_or_else(|| error.to_string(), ToString::to_string),
            )
        })?;
        let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build()?;
        let (_stop, stopped) = oneshot::channel();
        thread::spawn(move || {
            runtime.spawn(server.serve());
            runtime.block_on(stopped).ok();
        });
        Ok(Self { address, _stop })
    }

    pub fn address(&self) -> SocketAddr {
        self.address
    }
}
