//! `--https`: TLS with a certificate that the server gets and renews itself, and the redirect from port 80.

mod acme;
mod certificate;

use std::collections::HashMap;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use axum::Router;
use axum::extract::{Path, State};
use axum::http::{StatusCode, Uri};
use axum::response::{IntoResponse, Redirect, Response};
use axum::routing::get;
use rustls::ServerConfig;
use rustls::pki_types::ServerName;
use rustls::server::{ClientHello, ResolvesServerCert};
use rustls::sign::CertifiedKey;
use tokio_rustls::TlsAcceptor;

use self::certificate::{Certificate, CertificateFile};
use crate::{Error, Shared, admission, bind};

#[derive(Debug, Default)]
struct Secrets {
    certificate: Option<Certificate>,
    /// The answer to each of the authority's open challenges, by its token.
    challenges: HashMap<String, String>,
}

#[derive(Debug)]
struct Https {
    name: ServerName<'static>,
    /// The site's address, with no slash at the end.
    url: String,
    secrets: Mutex<Secrets>,
}

impl Https {
    fn secrets(&self) -> MutexGuard<'_, Secrets> {
        self.secrets.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

/// There is one certificate, whatever name is asked for. A client that connects to an IP address names none.
impl ResolvesServerCert for Https {
    fn resolve(&self, _: ClientHello) -> Option<Arc<CertifiedKey>> {
        self.secrets().certificate.as_ref().map(|certificate| certificate.key.clone())
    }
}

pub fn url(name: &ServerName, port: u16) -> String {
    let name = name.to_str();
    let host = if name.contains(':') { format!("[{name}]") } else { name.into_owned() };
    if port == 443 { format!("https://{host}") } else { format!("https://{host}:{port}") }
}

/// Starts serving port 80 and keeping the certificate fresh. `port` is the one that HTTPS is served on.
#[allow(
    deprecated,
    reason = "ring has no post-quantum key exchange, and the game that embeds this server needs ring"
)]
pub fn start(name: &ServerName<'static>, port: u16, shared: &Arc<Shared>) -> Result<TlsAcceptor, Error> {
    rustls::crypto::ring::default_provider().install_default().ok();
    let config = &shared.config;
    let file = CertificateFile::open(config, name)
        .map_err(|error| Error::StateDir(config.state_dir.clone(), error))?;
    let secrets = Mutex::new(Secrets { certificate: file.load(), ..Secrets::default() });
    let https = Arc::new(Https { name: name.clone(), url: url(name, port), secrets });

    let plain_listener = bind::listen((config.tcp_address().ip(), 80).into())?;
    let plain_routes =
        Router::new().route("/.well-known/acme-challenge/{token}", get(answer_challenge)).fallback(redirect);
    tokio::spawn(admission::accept(
        plain_listener,
        None,
        plain_routes.with_state(https.clone()),
        shared.clone(),
    ));
    tokio::spawn(acme::keep_fresh(https.clone(), file, shared.clone()));
    Ok(Arc::new(ServerConfig::builder().with_no_client_auth().with_cert_resolver(https)).into())
}

async fn answer_challenge(
    State(https): State<Arc<Https>>,
    Path(token): Path<String>,
) -> Result<String, StatusCode> {
    https.secrets().challenges.get(&token).cloned().ok_or(StatusCode::NOT_FOUND)
}

async fn redirect(State(https): State<Arc<Https>>, uri: Uri) -> Response {
    if https.secrets().certificate.is_none() {
        return (StatusCode::SERVICE_UNAVAILABLE, "This server has no certificate yet. Its log says why.\n")
            .into_response();
    }
    let path = uri.path_and_query().map(|path| path.as_str()).filter(|path| path.starts_with('/'));
    // A page on a static host may ask for the API here, and follows the redirect only if it is allowed to read it.
    (
        [("access-control-allow-origin", "*")],
        Redirect::permanent(&format!("{}{}", https.url, path.unwrap_or("/"))),
    )
        .into_response()
}
