//! HTTP requests, each on a thread of its own.

use std::time::Duration;

use futures::channel::oneshot::Sender;
use ureq::tls::{RootCerts, TlsConfig};

use crate::NetworkError;

const TIMEOUT: Duration = Duration::from_secs(5);
const MAX_BODY_BYTES: u64 = 256 * 1024;

pub fn fetch(url: String, answer: Sender<Result<String, NetworkError>>) {
    super::prepare_tls();
    std::thread::spawn(move || {
        answer.send(get(url).map_err(|error| NetworkError::System(error.into_io().to_string())))
    });
}

/// Uses no proxy and follows no redirect, so that a request takes the same route as the WebSocket.
fn get(url: String) -> Result<String, ureq::Error> {
    let tls = TlsConfig::builder().root_certs(RootCerts::PlatformVerifier).build();
    let request = ureq::get(url)
        .config()
        .tls_config(tls)
        .proxy(None)
        .max_redirects(0)
        .timeout_global(Some(TIMEOUT))
        .build();
    request.call()?.body_mut().with_config().limit(MAX_BODY_BYTES).read_to_string()
}
