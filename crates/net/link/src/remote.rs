//! The link to one other peer. A link has two paths, the server's relay and a direct one. The sender picks a
//! path for each channel, and the receiver accepts either, so the two ends need not agree.

use matchbox_protocol::PeerId;
use relay::TokenBucket;

use crate::cipher::{Cipher, Lane};
use crate::direct::{Direct, Negotiation, OPEN_MS};
use crate::frame::{Datagram, ReliableFrame};
use crate::handshake::Introduction;
use crate::reliable::{Inbound, Outbound};
use crate::server::{Server, Signal};
use crate::transport::LinkSignal;
use crate::{Channel, Millis, Name, Packet};

/// An open direct link that carries no datagrams is tested this often. An idle room's heartbeats are a little
/// more frequent.
const TEST_MS: Millis = 120;
/// An unreachable peer, and the messages that wait for it, are kept for this long.
const MEMORY_MS: Millis = 10_000;
/// Limits the bytes of messages relayed to one peer, so that it cannot push us past the server's limit by
/// asking for them again and again.
const RELAY_BUDGET: TokenBucket = TokenBucket::new(160_000.0, 16_000.0);
const ANSWER_BUDGET: TokenBucket = TokenBucket::new(4.0, 1.0);

/// The way that a link's packets travel.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Route {
    Direct,
    /// The link goes through a TURN server. Only a browser can tell that from a direct link.
    Turn,
    /// The link goes through the signaling server.
    Relay,
}

#[derive(Clone, Copy, PartialEq)]
enum Path {
    Direct,
    Relay,
}

/// The peer's address and our keys for it, which last while both ends are connected to the server.
struct ServerLink {
    address: PeerId,
    cipher: Cipher,
}

pub struct Remote {
    pub name: Name,
    /// Whether both ends will link directly.
    links: bool,
    /// Whether this end makes the WebRTC offers.
    dials: bool,
    server_link: Option<ServerLink>,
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
            server_link: None,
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
        self.server_link = Some(ServerLink { address, cipher });
        self.name = introduction.name;
        self.links = introduction.links;
        self.direct.forget_failures();
    }

    pub fn depart(&mut self) {
        self.server_link = None;
    }

    pub fn address(&self) -> Option<PeerId> {
        self.server_link.as_ref().map(|server_link| server_link.address)
    }

    pub fn is_gone(&self, now: Millis) -> bool {
        now > self.in_reach_at + MEMORY_MS
    }

    /// Returns when the peer was last heard, if it has left the server.
    pub fn absent_since(&self) -> Option<Millis> {
        self.server_link.is_none().then(|| self.heard_at.unwrap_or(self.met_at))
    }

    fn is_unheard(&self) -> bool {
        self.heard_at.is_none() && self.server_link.is_some()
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
            Path::Direct if self.direct.uses_turn() => Route::Turn,
            Path::Direct => Route::Direct,
        })
    }

    fn has_relay(&self, server: &Server, now: Millis) -> bool {
        self.server_link.is_some() && server.relays(now)
    }

    fn path(&self, channel: Channel, server: &Server, now: Millis) -> Option<Path> {
        let health = self.direct.health();
        let is_working = health.is_some_and(|health| match channel {
            Channel::Unreliable => health.carries_datagrams(now),
            Channel::Reliable => health.carries_messages(now),
        });
        if !is_working && self.has_relay(server, now) {
            Some(Path::Relay)
        } else {
            health.map(|_| Path::Direct)
        }
    }

    /// Decrypts and handles a frame that came through the relay.
    pub fn take_sealed(&mut self, channel: Channel, frame: &[u8], now: Millis) {
        if let Some(bytes) =
            self.server_link.as_mut().and_then(|server_link| server_link.cipher.open(channel.into(), frame))
        {
            self.take(&Packet { channel, bytes }, Path::Relay, now);
        }
    }

    pub fn take_signal(&mut self, frame: &[u8], server: &Server, now: Millis) {
        let Some(ServerLink { address, cipher }) = self.server_link.as_mut().filter(|_| self.links) else {
            return;
        };
        let step = cipher.open(Lane::Signals, frame).and_then(|plain| postcard::from_bytes(&plain).ok());
        let Some(step @ Negotiation { .. }) = step else { return };
        if matches!(step.signal, LinkSignal::Offer(_)) {
            if self.dials {
                return;
            }
            self.direct.accept(step.attempt, || server.open_link(*address, false), now);
        }
        self.direct.take_signal(&step);
    }

    /// Returns the packets that have arrived for the endpoint, on either path.
    pub fn receive(&mut self, now: Millis) -> Vec<Packet> {
        for packet in self.direct.receive(now) {
            self.take(&packet, Path::Direct, now);
        }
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
                (ReliableFrame::Probe(_) | ReliableFrame::Answer(_), Path::Relay) => {}
            },
        }
        Some(())
    }

    fn take_datagram(&mut self, datagram: Datagram, path: Path, now: Millis) {
        self.heard_at = Some(now);
        self.outbound.acknowledge(datagram.ack, now);
        if let Some(health) = self.direct.health_mut() {
            health.note_report(&datagram);
            if path == Path::Direct {
                health.note_arrival(&datagram, now);
            }
        }
        if !datagram.payload.is_empty() {
            self.arrivals.push(Packet { channel: Channel::Unreliable, bytes: datagram.payload });
        }
    }

    /// Ends and begins attempts at a direct link, and passes their signals on.
    pub fn maintain(&mut self, server: &Server, now: Millis) {
        self.direct.end_if_failed(self.server_link.is_some(), self.has_relay(server, now), now);
        if self.server_link.is_some() || self.direct.has_link() {
            self.in_reach_at = now;
        }
        let Some(ServerLink { address, cipher }) = self.server_link.as_mut().filter(|_| self.links) else {
            return;
        };
        if self.dials {
            self.direct.dial(|| server.open_link(*address, true), now);
        }
        while let Some(step) = self.direct.next_signal() {
            let plain = postcard::to_stdvec(&step).expect("a signal is plain data");
            if let Some(frame) = cipher.seal(Lane::Signals, &plain) {
                server.signal(*address, &Signal::Sealed(frame));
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

    /// Sends the messages that are due, and the probes and datagrams that test the direct path.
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
            self.transmit(ReliableFrame::Chunk(chunk).encode(), path, server);
        }

        if let Some(probe) = self.direct.health_mut().and_then(|health| health.probe(now)) {
            self.direct.send(ReliableFrame::Probe(probe).encode());
        }
        if self.direct.health().is_some() && now >= self.direct_sent_at + TEST_MS {
            self.send_datagram(Vec::new(), Path::Direct, server, now);
        }
    }

    fn send_datagram(&mut self, payload: Vec<u8>, path: Path, server: &mut Server, now: Millis) {
        let mut count = 0;
        if let Some(health) = self.direct.health_mut().filter(|_| path == Path::Direct) {
            count = health.count_one_sent();
            self.direct_sent_at = now;
        }
        let hears_directly = self.direct.health().is_some_and(|health| health.hears_peer(now));
        let datagram = Datagram { count, ack: self.inbound.ack(), hears_directly, payload };
        self.transmit(datagram.encode(), path, server);
    }

    fn transmit(&mut self, packet: Packet, path: Path, server: &mut Server) {
        match (path, &mut self.server_link) {
            (Path::Direct, _) => self.direct.send(packet),
            (Path::Relay, Some(ServerLink { address, cipher })) => {
                if let Some(frame) = cipher.seal(packet.channel.into(), &packet.bytes) {
                    server.relay(*address, packet.channel, &frame);
                }
            }
            (Path::Relay, None) => {}
        }
    }
}
