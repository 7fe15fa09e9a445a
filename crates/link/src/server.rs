//! The connection to the signaling server, in matchbox's protocol. Once it has worked, it is remade whenever
//! it breaks.

use matchbox_protocol::PeerId;
use room::{ChatLine, Millis};
use serde::{Deserialize, Serialize};

use crate::directory::Listing;
use crate::handshake::Handshake;
use crate::ice::Ice;
use crate::transport::{Link, LinkSignal, Socket, SocketEvent};
use crate::{RoomName, ServerUrl, Transport};

/// A connection can die without a word, so the server is asked this often to pass a signal back to us.
const ECHO_MS: Millis = 3000;
const SILENCE_MS: Millis = 8000;
/// The wait before connecting again doubles with each failure, from the first of these to the second.
const RECONNECT_MS: Millis = 1000;
const MAX_RECONNECT_MS: Millis = 30_000;
const LISTING_MS: Millis = 1000;

/// What one peer says to another through the server.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum Signal {
    #[serde(rename = "Hail")]
    Handshake(Handshake),
    /// Part of the negotiation of one attempt at a link.
    Link {
        attempt: u32,
        signal: LinkSignal,
    },
    Echo,
}

/// matchbox's events, and the server's one addition to them.
#[derive(Deserialize)]
enum Incoming {
    IdAssigned(PeerId),
    NewPeer(PeerId),
    PeerLeft(PeerId),
    Signal { sender: PeerId, data: Signal },
    Refused(String),
}

pub enum News {
    /// Every address that was known is void.
    Reset,
    Arrived(PeerId),
    Departed(PeerId),
    Signal(PeerId, Signal),
}

pub struct Server {
    url: ServerUrl,
    room: RoomName,
    transport: Box<dyn Transport>,
    socket: Option<Box<dyn Socket>>,
    /// Ours, while connected.
    pub address: Option<PeerId>,
    /// When the server first let us in.
    pub admitted_at: Option<Millis>,
    /// Why it never did.
    pub failure: Option<String>,
    /// Whether it is this machine that has no network.
    pub is_offline: bool,
    heard_at: Millis,
    echoed_at: Millis,
    reconnect_at: Millis,
    reconnect_wait_ms: Millis,
    listed_at: Millis,
    ice: Ice,
}

impl Server {
    pub fn new(url: ServerUrl, room: RoomName, transport: Box<dyn Transport>) -> Self {
        Self {
            ice: Ice::new(&url),
            failure: transport.check_network().err(),
            transport,
            listed_at: 0,
            url,
            room,
            socket: None,
            address: None,
            admitted_at: None,
            heard_at: 0,
            echoed_at: 0,
            reconnect_at: 0,
            reconnect_wait_ms: RECONNECT_MS,
            is_offline: false,
        }
    }

    /// `None` while there is no network.
    pub fn open_link(&self, far_end: PeerId, dials: bool) -> Option<Box<dyn Link>> {
        self.transport.check_network().ok()?;
        Some(self.transport.open_link(far_end, dials, self.ice.servers.as_ref()?))
    }

    pub fn signal(&self, to: PeerId, signal: &Signal) {
        if let Some(socket) = self.socket.as_ref().filter(|_| self.address.is_some()) {
            socket.send(serde_json::json!({ "Signal": { "receiver": to, "data": signal } }).to_string());
        }
    }

    /// Tells the server what to say of the room, no more often than is useful.
    pub fn list(&mut self, listing: impl FnOnce() -> Listing, now: Millis) {
        if let Some(socket) =
            self.socket.as_ref().filter(|_| self.address.is_some() && now >= self.listed_at + LISTING_MS)
        {
            self.listed_at = now;
            socket.send(serde_json::json!({ "Listing": listing() }).to_string());
        }
    }

    pub fn poll(&mut self, now: Millis) -> Vec<News> {
        if self.failure.is_none() {
            self.ice.update(&*self.transport, now);
            if self.socket.is_none() && self.ice.servers.is_some() && now >= self.reconnect_at {
                self.connect(now);
            }
        }
        let mut news = Vec::new();
        while let Some(event) = self.socket.as_mut().and_then(|socket| socket.poll()) {
            self.heard_at = now;
            match event {
                SocketEvent::Closed(reason) => news.push(self.hang_up(self.unreachable(&reason), now)),
                SocketEvent::Text(text) => news.extend(self.on_text(&text, now)),
            }
        }
        if self.socket.is_some() && now > self.heard_at + SILENCE_MS {
            news.push(self.hang_up(self.unreachable("it did not answer"), now));
        }
        if let Some(address) = self.address.filter(|_| now >= self.echoed_at + ECHO_MS) {
            self.echoed_at = now;
            self.signal(address, &Signal::Echo);
        }
        news
    }

    /// To ask whether there is a network troubles nobody, so with none it does not back off.
    fn connect(&mut self, now: Millis) {
        self.is_offline = self.transport.check_network().is_err();
        if self.is_offline && self.admitted_at.is_some() {
            self.reconnect_wait_ms = RECONNECT_MS;
            self.reconnect_at = now + RECONNECT_MS;
        } else {
            self.socket = Some(self.transport.connect(&self.url.socket(&self.room)));
            self.heard_at = now;
        }
    }

    fn on_text(&mut self, text: &str, now: Millis) -> Option<News> {
        Some(match serde_json::from_str(text).ok()? {
            Incoming::IdAssigned(address) => {
                if self.admitted_at.is_some() {
                    self.ice.refresh();
                }
                self.address = Some(address);
                self.reconnect_wait_ms = RECONNECT_MS;
                self.admitted_at.get_or_insert(now);
                return None;
            }
            Incoming::NewPeer(address) => News::Arrived(address),
            Incoming::PeerLeft(address) => News::Departed(address),
            Incoming::Signal { sender, data } => News::Signal(sender, data),
            Incoming::Refused(reason) => {
                self.hang_up(format!("The server refused: {}.", ChatLine::new(&reason)), now)
            }
        })
    }

    fn unreachable(&self, reason: &str) -> String {
        format!(
            "Cannot reach the server at {}: {reason}. Check the address, and that the server is running.",
            self.url
        )
    }

    fn hang_up(&mut self, failure: String, now: Millis) -> News {
        self.socket = None;
        self.address = None;
        self.reconnect_at = now + self.reconnect_wait_ms;
        self.reconnect_wait_ms = (2 * self.reconnect_wait_ms).min(MAX_RECONNECT_MS);
        if self.admitted_at.is_none() {
            self.failure = Some(failure);
        }
        News::Reset
    }
}

#[cfg(test)]
mod tests {
    use std::cell::Cell;
    use std::rc::Rc;

    use room::Name;
    use room::wire::PROTOCOL_VERSION;

    use super::*;
    use crate::Identity;
    use crate::ice::IceServers;
    use crate::transport::Request;

    /// A server that lets one connection in, closes it, and takes no other.
    #[derive(Clone, Default)]
    struct Failing {
        attempts: Rc<Cell<u32>>,
        is_offline: Rc<Cell<bool>>,
    }

    impl Socket for Vec<SocketEvent> {
        fn send(&self, _: String) {}

        fn poll(&mut self) -> Option<SocketEvent> {
            self.pop()
        }
    }

    impl Transport for Failing {
        fn check_network(&self) -> Result<(), String> {
            if self.is_offline.get() { Err(String::new()) } else { Ok(()) }
        }

        fn fetch(&self, _: String) -> Box<dyn Request> {
            Box::new(Some(Err(String::new())))
        }

        fn connect(&self, _: &str) -> Box<dyn Socket> {
            let mut events = vec![SocketEvent::Closed(String::new())];
            if self.attempts.replace(self.attempts.get() + 1) == 0 {
                events.push(SocketEvent::Text(
                    serde_json::json!({ "IdAssigned": uuid::Uuid::nil() }).to_string(),
                ));
            }
            Box::new(events)
        }

        fn open_link(&self, _: PeerId, _: bool, _: &IceServers) -> Box<dyn Link> {
            unreachable!("there is nobody else")
        }
    }

    #[test]
    fn a_lost_server_is_tried_less_and_less_often_but_at_once_when_the_network_is_back() {
        let network = Failing::default();
        let mut server = Server::new("test".parse().unwrap(), RoomName::default(), Box::new(network.clone()));
        let mut attempts_in = |seconds: std::ops::Range<Millis>| {
            let before = network.attempts.get();
            seconds.for_each(|second| _ = server.poll(1000 * second));
            (network.attempts.get() - before, server.is_offline)
        };
        assert_eq!(attempts_in(0..60), (6, false));
        assert_eq!(attempts_in(60..360), (10, false));
        network.is_offline.set(true);
        assert_eq!(attempts_in(360..400), (0, true));
        network.is_offline.set(false);
        assert_eq!(attempts_in(400..401), (1, false));
    }

    #[test]
    fn every_signal_is_written_and_read_as_its_protocol_version_always_has() {
        let [from, to] = [1, 2].map(|number| PeerId(uuid::Uuid::from_u128(number)));
        let mut handshake = Identity::in_run([7; 32], 9).handshake(Name::new("Ada"), from, to);
        // The rules have a version of their own.
        handshake.version.rules = 1;
        let link =
            |signal: fn(String) -> LinkSignal| Signal::Link { attempt: 3, signal: signal("text".to_owned()) };
        let signals = [
            Signal::Handshake(handshake),
            link(LinkSignal::Offer),
            link(LinkSignal::Answer),
            link(LinkSignal::IceCandidate),
            Signal::Echo,
        ];
        let written: Vec<_> = signals.iter().map(|signal| serde_json::to_string(signal).unwrap()).collect();
        let path =
            format!("{}/../../tests/samples/signals-v{PROTOCOL_VERSION}.jsonl", env!("CARGO_MANIFEST_DIR"));
        let sample = std::fs::read_to_string(&path).unwrap_or_default();
        assert!(
            sample.lines().eq(&written),
            "raise PROTOCOL_VERSION, and save this under it:\n{}",
            written.join("\n")
        );
        assert!(sample.lines().all(|line| serde_json::from_str::<Signal>(line).is_ok()));
    }
}
