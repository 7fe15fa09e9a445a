//! Opens a connection to a server as a browser would: through the system's proxy if there is one, racing IPv6 with
//! IPv4, and with TLS that trusts what the system trusts.

use std::error::Error;
use std::sync::{Arc, LazyLock};
use std::time::Duration;

use http::Uri;
use hyper_util::client::legacy::connect::HttpConnector;
use hyper_util::client::legacy::connect::proxy::{SocksV5, Tunnel};
use hyper_util::client::proxy::matcher::{Intercept, Matcher};
use rustls::ClientConfig;
use rustls::pki_types::ServerName;
use rustls_platform_verifier::ConfigVerifierExt;
use tokio::io::{AsyncRead, AsyncWrite};
use tokio::net::TcpStream;
use tokio::runtime::Runtime;
use tokio::task::JoinHandle;
use tower_service::Service;

use crate::{NetworkError, ServerUrl};

const CONNECT_TIMEOUT: Duration = Duration::from_secs(3);
/// IPv4 is tried too if IPv6 has not connected after this long.
const HEAD_START: Duration = Duration::from_millis(200);

pub trait Stream: AsyncRead + AsyncWrite + Send + Unpin {}

impl<T: AsyncRead + AsyncWrite + Send + Unpin> Stream for T {}

/// Runs a future that uses these connections, on a thread that they all share.
pub fn spawn(future: impl Future<Output = ()> + Send + 'static) -> JoinHandle<()> {
    static RUNTIME: LazyLock<Runtime> = LazyLock::new(|| {
        super::prepare_tls();
        let runtime = tokio::runtime::Builder::new_multi_thread().worker_threads(1).enable_all().build();
        runtime.expect("the system can start a thread")
    });
    RUNTIME.spawn(future)
}

/// Returns the deepest cause of `error`, which is the one that says the most.
pub fn root_cause(error: &(dyn Error + 'static)) -> String {
    error.source().map_or_else(|| error.to_string(), root_cause)
}

pub fn is_secure(uri: &Uri) -> bool {
    matches!(uri.scheme_str(), Some("https" | "wss"))
}

pub async fn connect(uri: &Uri) -> Result<Box<dyn Stream>, NetworkError> {
    let host = uri.host().unwrap_or_default();
    let (scheme, usual_port) = if is_secure(uri) { ("https", 443) } else { ("http", 80) };
    let port = uri.port_u16().unwrap_or(usual_port);
    let target: Uri = format!("{scheme}://{host}:{port}")
        .parse()
        .map_err(|error| NetworkError::System(root_cause(&error)))?;
    // A proxy could not reach a server on this machine's own network.
    let is_private = host.parse::<ServerUrl>().is_ok_and(|server| server.is_private());
    let stream = match Matcher::from_system().intercept(&target).filter(|_| !is_private) {
        Some(proxy) => through_proxy(&proxy, target).await.map_err(NetworkError::Proxy)?,
        None => connector()
            .call(target)
            .await
            .map_err(|error| NetworkError::NoConnection(root_cause(&error)))?
            .into_inner(),
    };
    if !is_secure(uri) {
        return Ok(Box::new(stream));
    }
    secure(stream, host).await.map_err(|error| NetworkError::System(error.to_string()))
}

fn connector() -> HttpConnector {
    let mut connector = HttpConnector::new();
    connector.enforce_http(false);
    connector.set_connect_timeout(Some(CONNECT_TIMEOUT));
    connector.set_happy_eyeballs_timeout(Some(HEAD_START));
    // A relayed datagram must not wait for TCP to acknowledge the one before it.
    connector.set_nodelay(true);
    connector
}

/// Plain HTTP is tunnelled too, so that a request takes the same route as the WebSocket that follows it.
async fn through_proxy(proxy: &Intercept, target: Uri) -> Result<TcpStream, String> {
    let address = proxy.uri().clone();
    let stream = if address.scheme_str().is_some_and(|scheme| scheme.starts_with("socks5")) {
        let mut socks = SocksV5::new(address, connector());
        if let Some((user, password)) = proxy.raw_auth() {
            socks = socks.with_auth(user.to_owned(), password.to_owned());
        }
        socks.call(target).await.map_err(|error| root_cause(&error))?
    } else {
        let mut tunnel = Tunnel::new(address, connector());
        if let Some(credentials) = proxy.basic_auth() {
            tunnel = tunnel.with_auth(credentials.clone());
        }
        tunnel.call(target).await.map_err(|error| root_cause(&error))?
    };
    Ok(stream.into_inner())
}

async fn secure(stream: TcpStream, host: &str) -> Result<Box<dyn Stream>, Box<dyn Error + Send + Sync>> {
    let name = ServerName::try_from(host.trim_matches(['[', ']']).to_owned())?;
    let config = Arc::new(ClientConfig::with_platform_verifier()?);
    Ok(Box::new(tokio_rustls::TlsConnector::from(config).connect(name, stream).await?))
}
