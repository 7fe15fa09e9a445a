//! The link to one other peer. A link has three paths: a direct one, the server's relay, and one through a friend.
//! The sender picks a path for each channel, and the receiver accepts any, so the two ends need not agree.

use matchbox_protocol::PeerId;
use relay::TokenBucket;

use crate::cipher::{Cipher, Lane};
use crate::copied::{CopyKeys, CopyReceiver, Key};
use crate::direct::{Direct, Negotiation, OPEN_MS};
use crate::frame::{Datagram, FriendFrame, ReliableFrame};
use crate::friend::{ForFriend, FriendChoice};
use crate::handshake::Introduction;
use crate::line::Lines;
use crate::reliable::{Inbound, Outbound};
use crate::server::{RelayState, Server, Signal};
use crate::transport::LinkSignal;
use crate::{Channel, Millis, Name, NodeId, Packet, SendRate};

/// A better path than the one in use is tested this often. An idle room's heartbeats are a little
/// more frequent.
const TEST_MS: Millis = 120;
/// A peer, or the relay, counts as silent after this long.
const SILENCE_MS: Millis = 350;
/// An unreachable peer, and the messages that wait for it, are kept for this long.
const MEMORY_MS: Millis = 10_000;
/// Limits the bytes of messages relayed to one peer, so that it cannot push us past the server's limit by
/// asking for them again and again.
const RELAY_BUDGET: TokenBucket = TokenBucket::new(160_000.0, 16_000.0);
/// Limits the bytes that one peer may have us pass on for them, or pass on to us.
const FRIEND_BUDGET: TokenBucket = TokenBucket::new(500_000.0, 128_000.0);
const ANSWER_BUDGET: TokenBucket = TokenBucket::new(4.0, 1.0);

/// The way that a link's packets travel.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Route {
    Direct,
    /// The link goes through a TURN server. Only a browser can tell that from a direct link.
    Turn,
    /// The link goes through the signaling server.
    Relay,
    /// The link goes through another player.
    Friend,
}

#[derive(Clone, Copy, PartialEq)]
enum Path {
    Direct,
    Relay,
    Friend,
}

pub struct Remote {
    pub name: Name,
    /// Whether both ends will link directly.
    links: bool,
    /// Whether this end makes the WebRTC offers.
    dials: bool,
    /// The peer's address on the server, while both ends are connected to it.
    address: Option<PeerId>,
    /// The keys from the last handshake. They outlive the server, for the path through a friend.
    cipher: Option<Cipher>,
    /// The key of the peer's own part in our copied frames, once the peer has been sent it.
    copy_key: Option<Key>,
    copy_receiver: Option<CopyReceiver>,
    /// The newest datagram for the relay, which waits in case it can share a frame with other links'.
    pub for_relay: Option<Vec<u8>>,
    pub lines: Lines,
    friend: FriendChoice,
    /// Our own frames for this peer, which wait to be given to a friend.
    pub for_friends: Vec<ForFriend>,
    /// The frames that this peer has sent as somebody's friend, or for us to pass on as theirs.
    pub friend_frames: Vec<(Channel, FriendFrame)>,
    friend_budget: TokenBucket,
    relay_heard_at: Millis,
    relay_sent_at: Millis,
    direct: Direct,
    outbound: Outbound,
    inbound: Inbound,
    /// The path that the last messages took.
    message_path: Option<Path>,
    relay_budget: TokenBucket,
    answer_budget: TokenBucket,
    direct_sent_at: Millis,
    met_at: Millis,
    heard_at: Option<Millis>,
    /// When the peer was last reachable by either path.
    in_reach_at: Millis,
    /// Packets that have arrived, and wait to be given to the endpoint.
    arrivals: Vec<Packet>,
}

impl Remote {
    pub fn new(dials: bool, now: Millis) -> Self {
        Self {
            name: Name::default(),
            links: false,
            dials,
            address: None,
            cipher: None,
            copy_key: None,
            copy_receiver: None,
            for_relay: None,
            lines: Lines::default(),
            friend: FriendChoice::default(),
            for_friends: Vec::new(),
            friend_frames: Vec::new(),
            friend_budget: FRIEND_BUDGET,
            relay_heard_at: now,
            relay_sent_at: now,
            direct: Direct::new(),
            outbound: Outbound::new(now),
            inbound: Inbound::default(),
            message_path: None,
            relay_budget: RELAY_BUDGET,
            answer_budget: ANSWER_BUDGET,
            direct_sent_at: 0,
            met_at: now,
            heard_at: None,
            in_reach_at: now,
            arrivals: Vec::new(),
        }
    }

    /// Records the result of a handshake. Call again whenever the peer reconnects to the server.
    pub fn arrive(&mut self, address: PeerId, cipher: Cipher, introduction: Introduction) {
        self.address = Some(address);
        self.cipher = Some(cipher);
        (self.copy_key, self.copy_receiver) = (None, None);
        self.name = introduction.name;
        self.links = introduction.links;
        self.direct.forget_failures();
    }

    pub fn depart(&mut self) {
        self.address = None;
    }

    pub fn address(&self) -> Option<PeerId> {
        self.address
    }

    pub fn is_gone(&self, now: Millis) -> bool {
        now > self.in_reach_at + MEMORY_MS
    }

    /// Returns when the peer was last heard, if it has left the server.
    pub fn absent_since(&self) -> Option<Millis> {
        self.address.is_none().then(|| self.heard_at.unwrap_or(self.met_at))
    }

    /// Returns `None` for a peer who has never been heard.
    pub fn is_silent(&self, now: Millis) -> Option<bool> {
        self.heard_at.map(|at| now >= at + SILENCE_MS)
    }

    fn is_unheard(&self) -> bool {
        self.heard_at.is_none() && self.address.is_some()
    }

    /// Returns whether the peer has not been heard yet, but still may be.
    pub fn is_pending(&self, now: Millis) -> bool {
        self.is_unheard() && now <= self.met_at + OPEN_MS
    }

    pub fn is_unreachable(&self, now: Millis) -> bool {
        self.is_unheard() && !self.is_pending(now)
    }

    /// Returns `None` while no path is open. A link counts as relayed if either of its channels is.
    pub fn route(&self, server: &Server, now: Millis) -> Option<Route> {
        Some(match self.path(Channel::Reliable, server, now)? {
            Path::Relay => Route::Relay,
            Path::Friend => Route::Friend,
            Path::Direct if self.direct.uses_turn() => Route::Turn,
            Path::Direct => Route::Direct,
        })
    }

    fn has_relay(&self, server: &Server, now: Millis) -> bool {
        self.address.is_some() && server.relay_state(now) == RelayState::Working
    }

    fn hears_by_relay(&self, server: &Server, now: Millis) -> bool {
        self.has_relay(server, now) && now < self.relay_heard_at + SILENCE_MS
    }

    /// A direct link rests while either end's line is too thin for it. It stays open, and carries nothing.
    fn is_direct_resting(&self, server: &Server, now: Millis) -> bool {
        self.lines.prefer_relay(self.relay_heard_at, now) && self.has_relay(server, now)
    }

    /// Whether a direct link would rest, but for the relay being silent or gone. Unless a friend is passing frames
    /// on, datagrams take the link at once, since proving it again first would take too long.
    fn is_direct_waking(&self, server: &Server, now: Millis) -> bool {
        self.lines.rate() >= SendRate::Copied
            && !self.is_direct_resting(server, now)
            && self.direct.health().is_some()
    }

    fn has_direct_datagrams(&self, now: Millis) -> bool {
        self.direct.health().is_some_and(|health| health.carries_datagrams(now))
    }

    fn path(&self, channel: Channel, server: &Server, now: Millis) -> Option<Path> {
        let health = self.direct.health();
        let is_working = health.is_some_and(|health| match channel {
            Channel::Unreliable => health.carries_datagrams(now),
            Channel::Reliable => health.carries_messages(now),
        });
        if self.is_direct_resting(server, now) {
            Some(Path::Relay)
        } else if is_working {
            Some(Path::Direct)
        } else if self.friend.current(now).is_some() && !self.hears_by_relay(server, now) {
            Some(Path::Friend)
        } else if channel == Channel::Unreliable && self.is_direct_waking(server, now) {
            Some(Path::Direct)
        } else if self.has_relay(server, now) {
            Some(Path::Relay)
        } else {
            health.map(|_| Path::Direct)
        }
    }

    /// Decrypts and handles a frame that came through the relay.
    pub fn take_sealed(&mut self, channel: Channel, frame: &[u8], now: Millis) {
        if let Some(bytes) = self.cipher.as_mut().and_then(|cipher| cipher.open(channel.into(), frame)) {
            self.relay_heard_at = now;
            self.take(&Packet { channel, bytes }, Path::Relay, now);
        }
    }

    /// Decrypts and handles a frame that the relay has copied to many.
    pub fn take_copied(&mut self, frame: &[u8], now: Millis) {
        if let Some(bytes) = self.copy_receiver.as_mut().and_then(|receiver| receiver.open(frame)) {
            self.relay_heard_at = now;
            self.take(&Packet { channel: Channel::Unreliable, bytes }, Path::Relay, now);
        }
    }

    pub fn take_copy_keys(&mut self, frame: &[u8]) {
        let plain = self.cipher.as_mut().and_then(|cipher| cipher.open(Lane::Signals, frame));
        if let Some(keys) = plain.and_then(|plain| postcard::from_bytes(&plain).ok()) {
            self.copy_receiver = Some(CopyReceiver::new(keys));
        }
    }

    /// Returns the key of the peer's own part in a copied frame. The first time, the peer is sent it with `common`.
    pub fn copy_key(&mut self, common: Key, server: &Server) -> Option<Key> {
        if self.copy_key.is_none() {
            let keys = CopyKeys { common, own: crate::random() };
            let plain = postcard::to_stdvec(&keys).expect("keys are plain data");
            server
                .signal(self.address?, &Signal::CopyKeys(self.cipher.as_mut()?.seal(Lane::Signals, &plain)?));
            self.copy_key = Some(keys.own);
        }
        self.copy_key
    }

    /// Encrypts a frame for this peer alone, and gives it to the relay.
    pub fn relay_alone(&mut self, channel: Channel, bytes: &[u8], server: &mut Server) -> Option<()> {
        server.relay(self.address?, channel.into(), &self.cipher.as_mut()?.seal(channel.into(), bytes)?);
        Some(())
    }

    /// Decrypts and handles a frame that `friend` says is from this peer.
    pub fn take_through_friend(&mut self, friend: NodeId, channel: Channel, frame: &[u8], now: Millis) {
        if let Some(bytes) =
            self.cipher.as_mut().and_then(|cipher| cipher.open(Lane::through_friend(channel), frame))
        {
            self.friend.note_heard(friend, self.dials, now);
            self.take(&Packet { channel, bytes }, Path::Friend, now);
        }
    }

    /// Sends this peer a frame of another link's. Such frames travel only on a direct path that works.
    pub fn send_friend_frame(&mut self, channel: Channel, frame: FriendFrame, now: Millis) {
        if self.has_direct_datagrams(now) {
            let packet = match channel {
                Channel::Reliable => ReliableFrame::Friend(frame).encode(),
                Channel::Unreliable => {
                    let payload = postcard::to_stdvec(&frame).expect("a frame is plain data");
                    Datagram { is_for_friend: true, ..self.datagram(payload, Path::Direct, now) }.encode()
                }
            };
            self.direct.send(packet);
        }
    }

    fn take_friend_frame(&mut self, channel: Channel, frame: FriendFrame, now: Millis) {
        let (FriendFrame::To(_, sealed) | FriendFrame::From(_, sealed)) = &frame;
        if self.friend_budget.spend(sealed.len() as f64, now) {
            self.friend_frames.push((channel, frame));
        }
    }

    pub fn take_signal(&mut self, frame: &[u8], server: &Server, now: Millis) {
        let (Some(address), Some(cipher)) = (self.address, &mut self.cipher) else {
            return;
        };
        let step = cipher.open(Lane::Signals, frame).and_then(|plain| postcard::from_bytes(&plain).ok());
        #[cfg(not(target_arch = "wasm32"))]
        tracing::trace!("signal from {}: {step:?}", self.name);
        let Some(step @ Negotiation { .. }) = step.filter(|_| self.links) else { return };
        if matches!(step.signal, LinkSignal::Offer(_)) {
            if self.dials {
                return;
            }
            self.direct.accept(step.attempt, || server.open_link(address, false), now);
        }
        self.direct.take_signal(&step);
    }

    pub fn poll_direct_path(&mut self, now: Millis) {
        for packet in self.direct.receive(now) {
            self.take(&packet, Path::Direct, now);
        }
    }

    /// Returns the packets that have arrived for the endpoint, on any path.
    pub fn take_arrivals(&mut self) -> Vec<Packet> {
        std::mem::take(&mut self.arrivals)
    }

    fn take(&mut self, packet: &Packet, path: Path, now: Millis) -> Option<()> {
        match packet.channel {
            Channel::Unreliable => self.take_datagram(Datagram::decode(&packet.bytes)?, path, now),
            Channel::Reliable => match (ReliableFrame::decode(&packet.bytes)?, path) {
                (ReliableFrame::Chunk(chunk), _) => {
                    let messages = self.inbound.take(chunk).into_iter();
                    self.arrivals.extend(messages.map(|bytes| Packet { channel: Channel::Reliable, bytes }));
                }
                (ReliableFrame::Probe(probe), Path::Direct) => {
                    if self.answer_budget.spend(1.0, now) {
                        self.direct.send(ReliableFrame::Answer(probe).encode());
                    }
                }
                (ReliableFrame::Answer(answer), Path::Direct) => {
                    self.direct.health_mut()?.note_answer(&answer)
                }
                (ReliableFrame::Friend(frame), Path::Direct) => {
                    self.take_friend_frame(Channel::Reliable, frame, now)
                }
                (_, Path::Relay | Path::Friend) => {}
            },
        }
        Some(())
    }

    fn take_datagram(&mut self, datagram: Datagram, path: Path, now: Millis) {
        self.heard_at = Some(now);
        self.lines.note_datagram(&datagram, path as usize, now);
        if path == Path::Direct {
            self.lines.note_direct_datagram(&datagram, now);
        }
        self.outbound.acknowledge(datagram.ack, now);
        if let Some(health) = self.direct.health_mut() {
            health.note_report(&datagram);
            if path == Path::Direct {
                health.note_arrival(&datagram, now);
            }
        }
        if datagram.is_for_friend {
            if let (Ok(frame), Path::Direct) = (postcard::from_bytes(&datagram.payload), path) {
                self.take_friend_frame(Channel::Unreliable, frame, now);
            }
        } else if !datagram.payload.is_empty() {
            self.arrivals.push(Packet { channel: Channel::Unreliable, bytes: datagram.payload });
        }
    }

    /// Ends and begins attempts at a direct link, and passes their signals on.
    pub fn maintain(&mut self, server: &Server, now: Millis) {
        let is_resting = self.is_direct_resting(server, now);
        if is_resting {
            self.direct.excuse(now);
        }
        self.direct.end_if_failed(self.address.is_some(), self.has_relay(server, now), now);
        if self.address.is_some() || self.direct.has_link() || self.friend.current(now).is_some() {
            self.in_reach_at = now;
        }
        let (Some(address), Some(cipher), true) = (self.address, &mut self.cipher, self.links) else {
            return;
        };
        if self.dials && !is_resting {
            self.direct.dial(|| server.open_link(address, true), now);
        }
        while let Some(step) = self.direct.next_signal() {
            let plain = postcard::to_stdvec(&step).expect("a signal is plain data");
            if let Some(frame) = cipher.seal(Lane::Signals, &plain) {
                server.signal(address, &Signal::Sealed(frame));
            }
        }
    }

    /// Sends an unreliable packet at once or not at all. A reliable one waits for [`Remote::flush`].
    pub fn send(&mut self, packet: Packet, server: &mut Server, now: Millis) {
        match (packet.channel, self.path(packet.channel, server, now)) {
            (Channel::Reliable, _) => self.outbound.push(&packet.bytes),
            (Channel::Unreliable, Some(path)) => self.send_datagram(packet.bytes, path, server, now),
            (Channel::Unreliable, None) => {}
        }
    }

    /// Sends the messages that are due, and the probes and datagrams that test the paths.
    pub fn flush(&mut self, rtt_ms: Millis, server: &mut Server, now: Millis) {
        if self.outbound.time_out(self.heard_at.unwrap_or(0), rtt_ms)
            && self.message_path == Some(Path::Direct)
            && let Some(health) = self.direct.health_mut()
        {
            health.note_overdue_message();
        }
        let path = self.path(Channel::Reliable, server, now);
        if std::mem::replace(&mut self.message_path, path) != path {
            self.outbound.start_again();
        }
        while let Some(path) = path {
            let affords = |bytes| path == Path::Direct || self.relay_budget.spend(bytes as f64, now);
            let Some(chunk) = self.outbound.next_to_send(affords, now) else { break };
            self.transmit(ReliableFrame::Chunk(chunk).encode(), path, server, now);
        }
        if !self.is_direct_resting(server, now) {
            self.test_paths(server, now);
        }
    }

    fn test_paths(&mut self, server: &mut Server, now: Millis) {
        if let Some(probe) = self.direct.health_mut().and_then(|health| health.probe(now)) {
            self.direct.send(ReliableFrame::Probe(probe).encode());
        }
        if self.direct.health().is_some() && now >= self.direct_sent_at + TEST_MS {
            self.send_datagram(Vec::new(), Path::Direct, server, now);
        }
        let needs_friend = !self.has_direct_datagrams(now) && !self.hears_by_relay(server, now);
        let needs_relay = needs_friend || self.is_direct_waking(server, now);
        if needs_relay && self.has_relay(server, now) && now >= self.relay_sent_at + TEST_MS {
            self.send_datagram(Vec::new(), Path::Relay, server, now);
        }
        if self.friend.is_test_due(needs_friend, now) {
            self.send_datagram(Vec::new(), Path::Friend, server, now);
        }
    }

    fn datagram(&mut self, payload: Vec<u8>, path: Path, now: Millis) -> Datagram {
        let mut count = 0;
        if let Some(health) = self.direct.health_mut().filter(|_| path == Path::Direct) {
            count = health.count_one_sent();
            self.direct_sent_at = now;
        }
        let hears_directly = self.direct.health().is_some_and(|health| health.hears_peer(now));
        Datagram {
            count,
            ack: self.inbound.ack(),
            hears_directly,
            is_for_friend: false,
            rate: self.lines.own_rate,
            queue_ms: self.lines.their_queue_ms,
            sent_ms: now as u16,
            payload,
        }
    }

    fn send_datagram(&mut self, payload: Vec<u8>, path: Path, server: &mut Server, now: Millis) {
        let datagram = self.datagram(payload, path, now);
        self.transmit(datagram.encode(), path, server, now);
    }

    fn transmit(&mut self, packet: Packet, path: Path, server: &mut Server, now: Millis) -> Option<()> {
        let channel = packet.channel;
        match path {
            Path::Direct => self.direct.send(packet),
            Path::Relay => {
                self.relay_sent_at = now;
                match channel {
                    Channel::Unreliable => self.for_relay = Some(packet.bytes),
                    Channel::Reliable => self.relay_alone(channel, &packet.bytes, server)?,
                }
            }
            Path::Friend => {
                let sealed = self.cipher.as_mut()?.seal(Lane::through_friend(channel), &packet.bytes)?;
                self.for_friends.push(ForFriend { friend: self.friend.current(now), channel, sealed });
            }
        }
        Some(())
    }
}
