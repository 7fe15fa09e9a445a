//! Accepts TCP connections, and limits what each can cost before it is in a room. matchbox's own listener
//! does not limit their number, a request's size, or how long a request may take to arrive.

use std::collections::HashMap;
use std::io::Write;
use std::net::IpAddr;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use axum::{Extension, Router};
use hyper_util::rt::{TokioIo, TokioTimer};
use hyper_util::service::TowerToHyperService;
use tokio::net::{TcpListener, TcpSocket, TcpStream};
use tokio::time::timeout;
use tokio_rustls::TlsAcceptor;
use tower_layer::Layer;

use crate::refusal::Refusal;
use crate::{Shared, origin};

const MAX_REQUEST_BYTES: usize = 16 * 1024;
const TLS_HANDSHAKE: Duration = Duration::from_secs(10);
/// A browser opens about six connections to load the page.
const CONNECTIONS_PER_PLAYER: usize = 8;
/// The most that the kernel may buffer for a slow reader. The rest waits in the peer's outbox, where stale
/// unreliable envelopes can be dropped.
#[cfg(target_os = "linux")]
const UNSENT_BYTES: u32 = 16 * 1024;

/// How many plain HTTP connections each address has open.
#[derive(Clone, Default)]
struct ConnectionCounts(Arc<Mutex<HashMap<IpAddr, usize>>>);

/// Counts one connection against its address until it is dropped.
struct ConnectionGuard(ConnectionCounts, IpAddr);

impl ConnectionCounts {
    fn counts(&self) -> MutexGuard<'_, HashMap<IpAddr, usize>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn admit(&self, origin: IpAddr, limit: usize) -> Result<ConnectionGuard, Refusal> {
        let mut counts = self.counts();
        let count = counts.entry(origin).or_default();
        if *count >= limit {
            return Err(Refusal::Address(limit));
        }
        *count += 1;
        Ok(ConnectionGuard(self.clone(), origin))
    }
}

impl Drop for ConnectionGuard {
    fn drop(&mut self) {
        let mut counts = self.0.counts();
        if *counts.entry(self.1).and_modify(|count| *count -= 1).or_default() == 0 {
            counts.remove(&self.1);
        }
    }
}

pub async fn accept(listener: TcpListener, tls: Option<TlsAcceptor>, router: Router, shared: Arc<Shared>) {
    let (config, connections) = (&shared.config, ConnectionCounts::default());
    let mut http = hyper::server::conn::http1::Builder::new();
    http.timer(TokioTimer::new()).header_read_timeout(config.idle()).max_buf_size(MAX_REQUEST_BYTES);
    // This socket only reserves a file descriptor. When the system has none left, it is closed so that a
    // connection can still be accepted and refused.
    let mut spare = TcpSocket::new_v4().ok();
    loop {
        let (stream, sender) = match listener.accept().await {
            Ok(accepted) => accepted,
            Err(_) if spare.take().is_some() => continue,
            Err(error) => {
                tracing::warn!(%error, "cannot accept a connection");
                tokio::time::sleep(Duration::from_millis(200)).await;
                continue;
            }
        };
        // A proxy's connections are not limited, since they carry every client's requests. A tunnel to a player's
        // own machine is limited all the same.
        let limit = if origin::is_proxy(sender.ip(), config) && !shared.has_only_one_room() {
            usize::MAX
        } else {
            config.max_per_address.saturating_mul(CONNECTIONS_PER_PLAYER)
        };
        let origin = origin::address_group(sender.ip());
        spare = spare.or_else(|| TcpSocket::new_v4().ok());
        let admission =
            if spare.is_some() { connections.admit(origin, limit) } else { Err(Refusal::OpenFiles) };
        match admission {
            Ok(guard) => {
                stream.set_nodelay(true).ok();
                #[cfg(target_os = "linux")]
                socket2::SockRef::from(&stream).set_tcp_notsent_lowat(UNSENT_BYTES).ok();
                let service = TowerToHyperService::new(Extension(sender).layer(router.clone()));
                let (http, tls) = (http.clone(), tls.clone());
                tokio::spawn(async move {
                    match tls {
                        None => {
                            _ = http.serve_connection(TokioIo::new(stream), service).with_upgrades().await
                        }
                        Some(tls) => {
                            if let Ok(Ok(stream)) = timeout(TLS_HANDSHAKE, tls.accept(stream)).await {
                                http.serve_connection(TokioIo::new(stream), service)
                                    .with_upgrades()
                                    .await
                                    .ok();
                            }
                        }
                    }
                    drop(guard);
                });
            }
            Err(refusal) => {
                shared.record_refusal(refusal, origin);
                refuse(stream, refusal).ok();
            }
        }
    }
}

/// Writes the refusal at once. Waiting for the request would keep the connection open.
fn refuse(stream: TcpStream, refusal: Refusal) -> std::io::Result<()> {
    let status = if matches!(refusal, Refusal::OpenFiles) {
        "503 Service Unavailable"
    } else {
        "429 Too Many Requests"
    };
    let answer = format!("HTTP/1.1 {status}\r\nConnection: close\r\n\r\n{refusal}\n");
    stream.into_std()?.write_all(answer.as_bytes())
}
