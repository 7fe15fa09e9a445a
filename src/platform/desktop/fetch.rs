//! HTTP, on a thread for each request.

use std::time::Duration;

use ureq::tls::{RootCerts, TlsConfig};

use crate::platform::Fetch;

const TIMEOUT: Duration = Duration::from_secs(5);
const MAX_BODY_BYTES: u64 = 256 * 1024;

impl Fetch {
    pub fn get(url: String) -> Self {
        let (sender, answer) = futures::channel::oneshot::channel();
        std::thread::spawn(move || {
            let tls = TlsConfig::builder().root_certs(RootCerts::PlatformVerifier).build();
            // It goes the same way as the WebSocket, which knows no proxies and follows no redirects.
            let request = ureq::get(url)
                .config()
                .tls_config(tls)
                .proxy(None)
                .max_redirects(0)
                .timeout_global(Some(TIMEOUT))
                .build();
            let body = request.call().and_then(|mut response| {
                response.body_mut().with_config().limit(MAX_BODY_BYTES).read_to_string()
            });
            sender.send(body.map_err(|error| error.into_io().to_string())).ok();
        });
        Self(answer)
    }
}
