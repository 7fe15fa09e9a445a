//! HTTP, on a thread for each request.

use std::time::Duration;

use futures::channel::oneshot::Sender;
use ureq::tls::{RootCerts, TlsConfig};

const TIMEOUT: Duration = Duration::from_secs(5);
const MAX_BODY_BYTES: u64 = 256 * 1024;

pub fn fetch(url: String, answer: Sender<Result<String, String>>) {
    super::prepare_tls();
    std::thread::spawn(move || answer.send(get(url).map_err(|error| error.into_io().to_string())));
}

/// It goes the same way as the WebSocket, which knows no proxies and follows no redirects.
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
