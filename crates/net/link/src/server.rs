//! The connection to the signaling server, in matchbox's protocol, with the relay's envelopes beside it. Once it has
//! worked, it is remade whenever it breaks.

use lobby::wire::Channel;
use lobby::{ChatLine, Millis};
use matchbox_protocol::PeerId;
use relay::{BATCH_BYTES, Envelope};
use serde::{Deserialize, Serialize};

use crate::directory::Listing;
use crate::handshake::Handshake;
use crate::ice::Ice;
use crate::transport::{Link, Socket, SocketEvent};
use crate::{RoomName, ServerUrl, Transport};

/// A connection can die without a word, so the server is asked this often to pass a signal back to us.
const ECHO_MS: Millis = 3000;
const SILENCE_MS: Millis = 8000;
/// The wait before connecting again doubles with each failure, from the first of these to the second.
const RECONNECT_MS: Millis = 1000;
const MAX_RECONNECT_MS: Millis = 30_000;
const LISTING_MS: Millis = 1000;
/// How long a relay that has refused us is left alone.
const RELAY_REST_MS: Millis = 6000;

/// What one peer says to another through the server.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum Signal {
    #[serde(rename = "Hail")]
    Handshake(Handshake),
    /// A step in the negotiation of a direct link. It is encrypted, so that the server cannot put itself between.
    Sealed(#[serde(with = "hex")] Vec<u8>),
    Echo,
}

/// matchbox's events, and the server's additions to them.
#[derive(Deserialize)]
enum Incoming {
    IdAssigned(PeerId),
    NewPeer(PeerId),
    PeerLeft(PeerId),
    Signal { sender: PeerId, data: Signal },
    Refused(String),
    RelayRefused(String),
}

pub enum News {
    /// Every address that was known is void.
    Reset,
    Arrived(PeerId),
    Departed(PeerId),
    Signal(PeerId, Signal),
    /// A batch of envelopes.
    Relayed(Vec<u8>),
    /// For a reason that differs from the last.
    Refused(ChatLine),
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
    /// Whether it has done so more than once.
    pub has_reconnected: bool,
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
    /// Envelopes that wait for [`Server::flush`].
    batch: Vec<u8>,
    relay_rests_until: Millis,
    last_refusal: ChatLine,
}

impl Server {
    pub fn new(url: ServerUrl, room: RoomName, transport: Box<dyn Transport>) -> Self {
        Self {
            ice: Ice::new(&url),
            failure: None,
            has_reconnected: false,
            batch: Vec::new(),
            relay_rests_until: 0,
            last_refusal: ChatLine::default(),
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

    pub fn can_link(&self) -> bool {
        self.transport.can_link()
    }

    pub fn open_link(&self, far_end: PeerId, dials: bool) -> Option<Box<dyn Link>> {
        let servers = self.ice.servers.as_ref().filter(|_| self.can_link())?;
        Some(self.transport.open_link(far_end, dials, servers))
    }

    /// Whether it has said that it has no relay.
    pub fn lacks_relay(&self) -> bool {
        self.ice.has_relay == Some(false)
    }

    /// Whether its relay can be used just now.
    pub fn relays(&self, now: Millis) -> bool {
        self.address.is_some() && self.ice.has_relay == Some(true) && now >= self.relay_rests_until
    }

    pub fn relay(&mut self, to: PeerId, channel: Channel, contents: &[u8]) {
        if self.batch.len() + contents.len() > BATCH_BYTES {
            self.flush();
        }
        Envelope { peer: to.0.into(), is_pulse: channel == Channel::Pulse, contents }
            .append_to(&mut self.batch);
    }

    /// All that one update relays goes in one packet, which costs far less than one for each peer.
    pub fn flush(&mut self) {
        let batch = std::mem::take(&mut self.batch);
        if let Some(socket) = self.socket.as_ref().filter(|_| !batch.is_empty()) {
            socket.send_binary(batch);
        }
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
                SocketEvent::Binary(batch) => news.push(News::Relayed(batch)),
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
        self.is_offline =
            self.admitted_at.is_some() && !self.url.is_loopback() && self.transport.is_offline();
        if self.is_offline {
            self.reconnect_wait_ms = RECONNECT_MS;
            self.reconnect_at = now + RECONNECT_MS;
        } else {
            self.socket = Some(self.transport.connect(&self.url.socket(&self.room)));
            self.heard_at = now;
        }
    }

    fn on_text(&mut self, text: &str, now: Millis) -> Vec<News> {
        let Ok(incoming) = serde_json::from_str(text) else { return Vec::new() };
        match incoming {
            Incoming::IdAssigned(address) => {
                if self.admitted_at.is_some() {
                    self.has_reconnected = true;
                    self.ice.refresh();
                }
                self.address = Some(address);
                self.reconnect_wait_ms = RECONNECT_MS;
                self.admitted_at.get_or_insert(now);
                Vec::new()
            }
            Incoming::NewPeer(address) => vec![News::Arrived(address)],
            Incoming::PeerLeft(address) => vec![News::Departed(address)],
            Incoming::Signal { sender, data } => vec![News::Signal(sender, data)],
            Incoming::Refused(reason) => {
                let reset = self.hang_up(format!("The server refused: {}.", ChatLine::new(&reason)), now);
                [reset].into_iter().chain(self.refusal(&reason)).collect()
            }
            Incoming::RelayRefused(reason) => {
                self.relay_rests_until = now + RELAY_REST_MS;
                self.refusal(&reason).into_iter().collect()
            }
        }
    }

    fn refusal(&mut self, reason: &str) -> Option<News> {
        let reason = ChatLine::new(reason);
        let is_new = std::mem::replace(&mut self.last_refusal, reason.clone()) != reason;
        (is_new && self.failure.is_none()).then_some(News::Refused(reason))
    }

    fn unreachable(&self, reason: &str) -> String {
        if !self.url.is_loopback() && self.transport.is_offline() {
            return format!("You are offline, so {} cannot be reached. Connect to a network.", self.url);
        }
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

    use super::*;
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

        fn send_binary(&self, _: Vec<u8>) {}

        fn poll(&mut self) -> Option<SocketEvent> {
            self.pop()
        }
    }

    impl Transport for Failing {
        fn is_offline(&self) -> bool {
            self.is_offline.get()
        }

        fn can_link(&self) -> bool {
            false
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
}
