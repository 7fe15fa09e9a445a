//! The connection to the signaling server. It speaks matchbox's protocol as text, and carries the relay's
//! envelopes as binary messages. A connection that has worked once is remade whenever it breaks.

use matchbox_protocol::PeerId;
use relay::listing::Listing;
use relay::{Address, BATCH_BYTES, Envelope, EnvelopeKind};
use serde::{Deserialize, Serialize};

use crate::handshake::Handshake;
use crate::ice::Ice;
use crate::liveness::{Liveness, Verdict};
use crate::transport::{Link, Socket, SocketEvent};
use crate::{JoinFailure, Millis, NetworkError, RefusalText, RoomName, ServerUrl, Transport};

/// The wait before reconnecting starts at this and doubles with each failure, up to [`MAX_RECONNECT_MS`].
const RECONNECT_MS: Millis = 1000;
const MAX_RECONNECT_MS: Millis = 30_000;
/// While the server is lost, this machine's network is looked at this often.
const NETWORK_CHECK_MS: Millis = 200;
const LISTING_MS: Millis = 1000;
/// After the relay refuses us, it is not used for this long.
const RELAY_REST_MS: Millis = 6000;
/// While more than this waits to be sent to the server, datagrams are dropped, and past the second limit messages too.
/// A newer datagram makes up for a lost one, and messages are sent again.
const MAX_UNSENT_FOR_DATAGRAMS: usize = 4 * 1024;
const MAX_UNSENT_BYTES: usize = 256 * 1024;

/// What one peer says to another through the server. Every version of the protocol calls the handshake
/// `Hail`, which is how peers of different versions can tell each other so.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum Signal {
    #[serde(rename = "Hail")]
    Handshake(Handshake),
    /// A step in the negotiation of a direct link. It is encrypted, so that the server cannot put itself between.
    Sealed(#[serde(with = "hex")] Vec<u8>),
    Echo,
    /// The keys of the sender's copied frames, encrypted.
    CopyKeys(#[serde(with = "hex")] Vec<u8>),
}

/// matchbox's events, and the server's additions to them.
#[derive(Deserialize)]
enum Incoming {
    IdAssigned(PeerId),
    NewPeer(PeerId),
    PeerLeft(PeerId),
    Signal {
        sender: PeerId,
        data: Signal,
    },
    Refused(String),
    RelayRefused(String),
    /// The room has been in the public list, although its name is a code.
    Listed(bool),
}

/// Whether the server's relay can be used.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum RelayState {
    #[default]
    Working,
    Off,
    Full,
    ServerLost,
}

pub enum ServerEvent {
    /// The connection has ended, so every peer's address is void.
    Reset,
    Arrived(PeerId),
    Departed(PeerId),
    Signal(PeerId, Signal),
    /// A batch of envelopes has come through the relay.
    Relayed(Vec<u8>),
    /// The server has refused us, for another reason than last time.
    Refused(RefusalText),
}

pub struct Server {
    /// Once the server has answered, this is the address at which it did.
    pub url: ServerUrl,
    room: RoomName,
    transport: Box<dyn Transport>,
    socket: Option<Box<dyn Socket>>,
    /// Our own address on the server, while we are connected.
    pub address: Option<PeerId>,
    /// When the server first let us in.
    pub admitted_at: Option<Millis>,
    /// Whether the server has let us in more than once.
    pub has_reconnected: bool,
    /// Why the room cannot be joined, once that is known.
    pub failure: Option<JoinFailure>,
    /// Whether this machine has lost its network.
    pub is_offline: bool,
    was_listed: bool,
    liveness: Liveness,
    /// The transport's [`Transport::network_id`] at the last attempt to connect.
    network_id: u64,
    network_checked_at: Millis,
    reconnect_at: Millis,
    reconnect_wait_ms: Millis,
    listed_at: Millis,
    ice: Ice,
    /// Envelopes that wait for [`Server::flush`].
    batch: Vec<u8>,
    relay_rests_until: Millis,
    /// The time that this connection has asked the relay to leave between its messages.
    spacing_ms: Millis,
    last_refusal: RefusalText,
}

impl Server {
    pub fn new(url: ServerUrl, room: RoomName, transport: Box<dyn Transport>) -> Self {
        Self {
            ice: Ice::default(),
            failure: None,
            has_reconnected: false,
            batch: Vec::new(),
            relay_rests_until: 0,
            spacing_ms: 0,
            last_refusal: RefusalText::default(),
            transport,
            listed_at: 0,
            url,
            room,
            socket: None,
            address: None,
            admitted_at: None,
            was_listed: false,
            liveness: Liveness::default(),
            network_id: 0,
            network_checked_at: 0,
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

    /// Returns whether anybody can find this room in the server's list, or could have.
    pub fn is_listed(&self) -> bool {
        self.was_listed || !self.room.is_private()
    }

    pub fn offers_stun(&self) -> bool {
        self.ice.servers.iter().flat_map(|servers| &servers.urls).any(|url| url.starts_with("stun:"))
    }

    pub fn relay_state(&self, now: Millis) -> RelayState {
        match self.ice.has_relay {
            Some(false) => RelayState::Off,
            _ if self.address.is_none() => RelayState::ServerLost,
            _ if now < self.relay_rests_until => RelayState::Full,
            _ => RelayState::Working,
        }
    }

    /// Whether the relay copies frames, and spaces its messages when asked. One of an earlier release does neither.
    pub fn copies(&self) -> bool {
        self.ice.relay_copies
    }

    pub fn relay(&mut self, to: PeerId, kind: EnvelopeKind, contents: &[u8]) {
        let most = if kind == EnvelopeKind::Reliable { MAX_UNSENT_BYTES } else { MAX_UNSENT_FOR_DATAGRAMS };
        if self.make_room(contents.len(), most) {
            Envelope { peer: to.0.into(), kind, contents }.append_to(&mut self.batch);
        }
    }

    /// Has the relay send each peer its own part, followed by `common`.
    pub fn relay_copies(&mut self, common: &[u8], own_parts: &[(PeerId, Vec<u8>)]) {
        let bytes = common.len() + own_parts.iter().map(|(_, own)| own.len()).sum::<usize>();
        if self.make_room(bytes, MAX_UNSENT_FOR_DATAGRAMS) {
            Envelope { peer: Address::default(), kind: EnvelopeKind::Common, contents: common }
                .append_to(&mut self.batch);
            for (to, contents) in own_parts {
                Envelope { peer: to.0.into(), kind: EnvelopeKind::Copied, contents }
                    .append_to(&mut self.batch);
            }
        }
    }

    /// Makes room in the batch for `bytes` more. Returns false if over `most_unsent` bytes already wait in the socket.
    fn make_room(&mut self, bytes: usize, most_unsent: usize) -> bool {
        if self.batch.len() + bytes > BATCH_BYTES {
            self.flush();
        }
        self.socket.as_ref().is_some_and(|socket| socket.unsent_bytes() <= most_unsent)
    }

    /// Asks the relay to gather what it has for us, since each of its messages costs us an acknowledgement.
    pub fn ask_for_spacing(&mut self, spacing_ms: Millis) {
        if let Some(socket) = self.socket.as_ref().filter(|_| self.address.is_some() && self.ice.relay_copies)
            && std::mem::replace(&mut self.spacing_ms, spacing_ms) != spacing_ms
        {
            socket.send(format!(r#"{{"Spacing":{spacing_ms}}}"#));
        }
    }

    /// Sends the waiting envelopes as one WebSocket message, which costs far less than one for each peer.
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

    /// Sends the room's listing, if one is due and `listing` gives one.
    pub fn list(&mut self, listing: impl FnOnce() -> Option<Listing>, now: Millis) {
        let is_due = self.address.is_some() && now >= self.listed_at + LISTING_MS;
        if is_due
            && let Some(socket) = &self.socket
            && let Some(listing) = listing()
        {
            self.listed_at = now;
            socket.send(serde_json::json!({ "Listing": listing }).to_string());
        }
    }

    /// `are_peers_silent` says that there are peers, and that none has been heard lately.
    pub fn poll(&mut self, are_peers_silent: bool, now: Millis) -> Vec<ServerEvent> {
        let mut events = Vec::new();
        if self.failure.is_some() {
            return events;
        }
        match self.ice.update(&self.url, &*self.transport, now) {
            Some(Ok(url)) => self.url = url,
            Some(Err(cause)) if self.ice.servers.is_none() => self.failure = Some(self.unreachable(cause)),
            _ => {}
        }
        self.watch_network(now);
        if self.socket.is_none() && self.ice.servers.is_some() && now >= self.reconnect_at {
            self.connect(now);
        }
        while let Some(event) = self.socket.as_mut().and_then(|socket| socket.poll()) {
            self.liveness.note_heard(now);
            match event {
                SocketEvent::Closed(reason) => events.push(self.hang_up(self.unreachable(reason), now)),
                SocketEvent::Text(text) => events.extend(self.on_text(&text, now)),
                SocketEvent::Binary(batch) => events.push(ServerEvent::Relayed(batch)),
            }
        }
        if self.socket.is_some() {
            match (self.liveness.judge(are_peers_silent && self.address.is_some(), now), self.address) {
                (Verdict::Dead, Some(_)) => events.push(self.reconnect(now)),
                (Verdict::Dead, None) => {
                    events.push(self.hang_up(self.unreachable(NetworkError::NoAnswer), now))
                }
                (Verdict::EchoIsDue, Some(address)) => self.signal(address, &Signal::Echo),
                _ => {}
            }
        }
        events
    }

    /// Closes the connection, and has the next poll make a new one.
    pub fn reconnect(&mut self, now: Millis) -> ServerEvent {
        self.socket = None;
        self.address = None;
        self.reconnect_at = now;
        ServerEvent::Reset
    }

    /// While the server is lost, a change of this machine's addresses ends any wait and any attempt under way.
    fn watch_network(&mut self, now: Millis) {
        let is_lost = self.admitted_at.is_some() && self.address.is_none();
        if is_lost && now >= self.network_checked_at + NETWORK_CHECK_MS {
            self.network_checked_at = now;
            if self.transport.network_id() != self.network_id {
                self.reconnect_wait_ms = NETWORK_CHECK_MS;
                self.reconnect(now);
            }
        }
    }

    /// Connects, unless this machine is offline. Checking for a network costs the server nothing, so that
    /// check does not back off.
    fn connect(&mut self, now: Millis) {
        self.network_id = self.transport.network_id();
        self.is_offline =
            self.admitted_at.is_some() && !self.url.is_loopback() && self.transport.is_offline();
        if self.is_offline {
            self.reconnect_wait_ms = NETWORK_CHECK_MS;
            self.reconnect_at = now + NETWORK_CHECK_MS;
        } else {
            self.socket = Some(self.transport.connect(&self.url.socket(&self.room)));
            self.liveness.note_heard(now);
        }
    }

    fn on_text(&mut self, text: &str, now: Millis) -> Vec<ServerEvent> {
        #[cfg(not(target_arch = "wasm32"))]
        tracing::trace!("signal from the server: {text}");
        let Ok(incoming) = serde_json::from_str(text) else { return Vec::new() };
        match incoming {
            Incoming::IdAssigned(address) => {
                if self.admitted_at.is_some() {
                    self.has_reconnected = true;
                    self.ice.refresh();
                }
                self.address = Some(address);
                self.spacing_ms = 0;
                self.reconnect_wait_ms = RECONNECT_MS;
                self.admitted_at.get_or_insert(now);
                Vec::new()
            }
            Incoming::NewPeer(address) => vec![ServerEvent::Arrived(address)],
            Incoming::PeerLeft(address) => vec![ServerEvent::Departed(address)],
            Incoming::Listed(is_listed) => {
                self.was_listed |= is_listed;
                Vec::new()
            }
            Incoming::Signal { data: Signal::Echo, sender } if Some(sender) == self.address => {
                self.liveness.note_echo(now);
                Vec::new()
            }
            Incoming::Signal { sender, data } => vec![ServerEvent::Signal(sender, data)],
            Incoming::Refused(reason) => {
                let reset = self.hang_up(JoinFailure::Refused(RefusalText::new(&reason)), now);
                [reset].into_iter().chain(self.refusal(&reason)).collect()
            }
            Incoming::RelayRefused(reason) => {
                self.relay_rests_until = now + RELAY_REST_MS;
                self.refusal(&reason).into_iter().collect()
            }
        }
    }

    fn refusal(&mut self, reason: &str) -> Option<ServerEvent> {
        let reason = RefusalText::new(reason);
        let is_new = std::mem::replace(&mut self.last_refusal, reason.clone()) != reason;
        (is_new && self.failure.is_none()).then_some(ServerEvent::Refused(reason))
    }

    fn unreachable(&self, cause: NetworkError) -> JoinFailure {
        let server = self.url.clone();
        if !server.is_loopback() && self.transport.is_offline() {
            JoinFailure::Offline { server }
        } else {
            JoinFailure::Unreachable { server, cause }
        }
    }

    fn hang_up(&mut self, failure: JoinFailure, now: Millis) -> ServerEvent {
        self.socket = None;
        self.address = None;
        self.reconnect_at = now + self.reconnect_wait_ms;
        self.reconnect_wait_ms = (2 * self.reconnect_wait_ms).min(MAX_RECONNECT_MS);
        if self.admitted_at.is_none() {
            self.failure = Some(failure);
        }
        ServerEvent::Reset
    }
}

#[cfg(test)]
mod tests {
    use std::cell::Cell;
    use std::rc::Rc;

    use super::*;
    use crate::ice::IceServers;
    use crate::transport::{Request, Response};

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

        fn fetch(&self, url: String) -> Box<dyn Request> {
            Box::new(Some(Ok(Response { url, body: r#"{"iceServers": [], "relay": true}"#.to_owned() })))
        }

        fn connect(&self, _: &str) -> Box<dyn Socket> {
            let mut events = vec![SocketEvent::Closed(NetworkError::ClosedByServer)];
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
            seconds.for_each(|second| _ = server.poll(false, 1000 * second));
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
