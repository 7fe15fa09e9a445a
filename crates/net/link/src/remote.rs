//! The link to one other peer. It has two paths, the relay and a direct one, and picks between them for each
//! channel as it sends. It takes whatever comes on either, so the two ends need not agree.

use lobby::wire::{Channel, Packet};
use lobby::{Millis, Name, Route};
use matchbox_protocol::PeerId;
use relay::TokenBucket;

use crate::cipher::{Cipher, Lane};
use crate::direct::{Direct, Negotiation, OPEN_MS};
use crate::frame::{Datagram, Parcel};
use crate::handshake::About;
use crate::reliable::{Inbound, Outbound};
use crate::server::{Server, Signal};
use crate::transport::LinkSignal;

/// An open direct link is tested this often while no pulses go on it. A lobby's pulses come a little sooner.
const TEST_MS: Millis = 120;
/// A peer to whom no path leads is remembered for this long, with what it has yet to be sent.
const MEMORY_MS: Millis = 10_000;
/// Bytes of messages. So no peer, by asking for them again and again, can take us past the relay's limit.
const RELAY_BUDGET: TokenBucket = TokenBucket::new(160_000.0, 16_000.0);
const ANSWER_BUDGET: TokenBucket = TokenBucket::new(4.0, 1.0);

#[derive(Clone, Copy, PartialEq)]
enum Path {
    Direct,
    Relay,
}

/// The peer as the server knows it, while both are connected to that.
struct Presence {
    address: PeerId,
    cipher: Cipher,
}

pub struct Remote {
    pub name: Name,
    /// Whether both ends will link directly.
    links: bool,
    /// Whether it is this end that makes the offers.
    dials: bool,
    presence: Option<Presence>,
    direct: Direct,
    outbound: Outbound,
    inbound: Inbound,
    /// What the last messages went on.
    message_path: Option<Path>,
    relay_budget: TokenBucket,
    answer_budget: TokenBucket,
    direct_sent_at: Millis,
    met_at: Millis,
    heard_at: Option<Millis>,
    /// When a path last led to it.
    in_reach_at: Millis,
    /// For the room.
    arrivals: Vec<Packet>,
}

impl Remote {
    pub fn new(dials: bool, now: Millis) -> Self {
        Self {
            name: Name::default(),
            links: false,
            dials,
            presence: None,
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

    /// For each handshake.
    pub fn arrive(&mut self, address: PeerId, cipher: Cipher, about: About) {
        self.presence = Some(Presence { address, cipher });
        self.name = about.name;
        self.links = about.links;
        self.direct.forgive();
    }

    pub fn depart(&mut self) {
        self.presence = None;
    }

    pub fn address(&self) -> Option<PeerId> {
        self.presence.as_ref().map(|presence| presence.address)
    }

    pub fn is_gone(&self, now: Millis) -> bool {
        now > self.in_reach_at + MEMORY_MS
    }

    /// For a peer that has left the server, when it was last heard.
    pub fn absent_since(&self) -> Option<Millis> {
        self.presence.is_none().then(|| self.heard_at.unwrap_or(self.met_at))
    }

    fn is_unheard(&self) -> bool {
        self.heard_at.is_none() && self.presence.is_some()
    }

    /// It is still expected to be heard for the first time.
    pub fn is_pending(&self, now: Millis) -> bool {
        self.is_unheard() && now <= self.met_at + OPEN_MS
    }

    pub fn is_unreachable(&self, now: Millis) -> bool {
        self.is_unheard() && !self.is_pending(now)
    }

    /// `None` while no path is open. It counts as relayed if either channel is.
    pub fn route(&self, server: &Server, now: Millis) -> Option<Route> {
        Some(match self.path(Channel::Message, server, now)? {
            Path::Relay => Route::Relay,
            Path::Direct if self.direct.uses_turn() => Route::Turn,
            Path::Direct => Route::Direct,
        })
    }

    fn has_relay(&self, server: &Server, now: Millis) -> bool {
        self.presence.is_some() && server.relays(now)
    }

    fn path(&self, channel: Channel, server: &Server, now: Millis) -> Option<Path> {
        let health = self.direct.health();
        let is_sound = health.is_some_and(|health| match channel {
            Channel::Pulse => health.carries_pulses(now),
            Channel::Message => health.carries_messages(now),
        });
        if !is_sound && self.has_relay(server, now) {
            Some(Path::Relay)
        } else {
            health.map(|_| Path::Direct)
        }
    }

    /// For a frame from the relay.
    pub fn take_sealed(&mut self, channel: Channel, frame: &[u8], now: Millis) {
        if let Some(bytes) =
            self.presence.as_mut().and_then(|presence| presence.cipher.open(channel.into(), frame))
        {
            self.take(&Packet { channel, bytes }, Path::Relay, now);
        }
    }

    pub fn take_signal(&mut self, frame: &[u8], server: &Server, now: Millis) {
        let Some(Presence { address, cipher }) = self.presence.as_mut().filter(|_| self.links) else {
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

    /// Returns what has arrived for the room, on either path.
    pub fn receive(&mut self, now: Millis) -> Vec<Packet> {
        for packet in self.direct.receive(now) {
            self.take(&packet, Path::Direct, now);
        }
        std::mem::take(&mut self.arrivals)
    }

    fn take(&mut self, packet: &Packet, path: Path, now: Millis) -> Option<()> {
        match packet.channel {
            Channel::Pulse => self.take_datagram(Datagram::decode(&packet.bytes)?, path, now),
            Channel::Message => match (Parcel::decode(&packet.bytes)?, path) {
                (Parcel::Chunk(chunk), _) => {
                    let messages = self.inbound.take(chunk).into_iter();
                    self.arrivals.extend(messages.map(|bytes| Packet { channel: Channel::Message, bytes }));
                }
                (Parcel::Probe(probe), Path::Direct) => {
                    if self.answer_budget.spend(1.0, now) {
                        self.direct.send(Parcel::Answer(probe).encode());
                    }
                }
                (Parcel::Answer(answer), Path::Direct) => self.direct.health_mut()?.note_answer(&answer),
                (Parcel::Probe(_) | Parcel::Answer(_), Path::Relay) => {}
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
        if !datagram.pulse.is_empty() {
            self.arrivals.push(Packet { channel: Channel::Pulse, bytes: datagram.pulse });
        }
    }

    /// Ends and begins attempts at a direct link, and passes their signals on.
    pub fn maintain(&mut self, server: &Server, now: Millis) {
        self.direct.judge(self.presence.is_some(), self.has_relay(server, now), now);
        if self.presence.is_some() || self.direct.has_link() {
            self.in_reach_at = now;
        }
        let Some(Presence { address, cipher }) = self.presence.as_mut().filter(|_| self.links) else {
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

    /// A pulse goes at once or not at all. A message waits for [`Remote::flush`].
    pub fn send(&mut self, packet: Packet, server: &mut Server, now: Millis) {
        match (packet.channel, self.path(packet.channel, server, now)) {
            (Channel::Message, _) => self.outbound.push(&packet.bytes),
            (Channel::Pulse, Some(path)) => self.send_datagram(packet.bytes, path, server, now),
            (Channel::Pulse, None) => {}
        }
    }

    /// Sends the messages that are due, and what tests the direct path.
    pub fn flush(&mut self, rtt_ms: Millis, server: &mut Server, now: Millis) {
        if self.outbound.time_out(self.heard_at.unwrap_or(0), rtt_ms)
            && self.message_path == Some(Path::Direct)
            && let Some(health) = self.direct.health_mut()
        {
            health.doubt_messages();
        }
        let path = self.path(Channel::Message, server, now);
        if std::mem::replace(&mut self.message_path, path) != path {
            self.outbound.start_again();
        }
        while let Some(path) = path {
            let affords = |bytes| path == Path::Direct || self.relay_budget.spend(bytes as f64, now);
            let Some(chunk) = self.outbound.next_to_send(affords, now) else { break };
            self.transmit(Parcel::Chunk(chunk).encode(), path, server);
        }

        if let Some(probe) = self.direct.health_mut().and_then(|health| health.probe(now)) {
            self.direct.send(Parcel::Probe(probe).encode());
        }
        if self.direct.health().is_some() && now >= self.direct_sent_at + TEST_MS {
            self.send_datagram(Vec::new(), Path::Direct, server, now);
        }
    }

    fn send_datagram(&mut self, pulse: Vec<u8>, path: Path, server: &mut Server, now: Millis) {
        let mut count = 0;
        if let Some(health) = self.direct.health_mut().filter(|_| path == Path::Direct) {
            count = health.count_one_sent();
            self.direct_sent_at = now;
        }
        let hears_directly = self.direct.health().is_some_and(|health| health.hears_peer(now));
        let datagram = Datagram { count, ack: self.inbound.ack(), hears_directly, pulse };
        self.transmit(datagram.encode(), path, server);
    }

    fn transmit(&mut self, packet: Packet, path: Path, server: &mut Server) {
        match (path, &mut self.presence) {
            (Path::Direct, _) => self.direct.send(packet),
            (Path::Relay, Some(Presence { address, cipher })) => {
                if let Some(frame) = cipher.seal(packet.channel.into(), &packet.bytes) {
                    server.relay(*address, packet.channel, &frame);
                }
            }
            (Path::Relay, None) => {}
        }
    }
}
