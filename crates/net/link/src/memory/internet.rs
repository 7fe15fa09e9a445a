//! Stands in for the signaling server and for WebRTC. The server speaks the real one's JSON, keeps its rooms
//! apart, lists them, and relays envelopes with one and a half times the direct delay. A link opens once its
//! offer and answer have got through and nothing cuts it. As with WebRTC at its worst, one end is never told
//! that the other has gone.

use std::cell::RefCell;
use std::collections::{BTreeMap, BTreeSet, VecDeque};
use std::rc::Rc;

use matchbox_protocol::PeerId;
use relay::{Delivery, Envelope, EnvelopeKind, room_name};
use serde_json::{Value, json};

use super::thin_line::{DIRECT_ACK_BYTES, DIRECT_HEADER_BYTES, SOCKET_HEADER_BYTES, ThinLine};
use crate::ice::IceServers;
use crate::transport::{Link, LinkSignal, LinkState, Request, Response, Socket, SocketEvent, Transport};
use crate::{Channel, Millis, NetworkError, NodeId, Packet, PlayerId};

/// A sender and a receiver, or a link's own end and its far end.
type Pair = (NodeId, NodeId);

/// A sender, a receiver, and a channel that carries nothing between them on the direct path.
pub type DirectCut = (NodeId, NodeId, Channel);

/// The events that are on their way to one socket, each with its time of arrival.
type Inbox = VecDeque<(Millis, SocketEvent)>;

/// One peer's end of its newest link to another.
struct End {
    id: u64,
    /// The id of the end whose offer or answer this end has received.
    partner: Option<u64>,
    inbox: Vec<Packet>,
}

/// What a peer has sent, on its way out.
enum Sent {
    Direct(Pair, Packet),
    Text(PeerId, String),
    Batch(PeerId, Vec<u8>),
}

#[derive(Default)]
struct State {
    now: Millis,
    lag_ms: Millis,
    cuts: BTreeSet<Pair>,
    direct_cuts: BTreeSet<DirectCut>,
    is_server_down: bool,
    is_server_silent: bool,
    has_no_relay: bool,
    links_opened: BTreeMap<NodeId, u32>,
    last_id: u64,
    /// The owner of every address that was ever given out.
    owners: BTreeMap<PeerId, NodeId>,
    /// The room of each address that is connected to the server.
    connected: BTreeMap<PeerId, String>,
    listings: BTreeMap<String, Value>,
    inboxes: BTreeMap<PeerId, Inbox>,
    ends: BTreeMap<Pair, End>,
    thin_lines: BTreeMap<NodeId, ThinLine<Sent>>,
    sent: Vec<(Pair, Packet)>,
    relayed: Vec<(NodeId, Packet)>,
}

impl State {
    fn next_id(&mut self) -> u64 {
        self.last_id += 1;
        self.last_id
    }

    fn post(&mut self, to: PeerId, event: SocketEvent) {
        if let Some(inbox) = self.inboxes.get_mut(&to).filter(|_| !self.is_server_silent) {
            inbox.push_back((self.now + self.lag_ms * 3 / 2, event));
        }
    }

    fn address_of(&self, node: NodeId) -> Option<PeerId> {
        self.connected.keys().copied().find(|address| self.owners[address] == node)
    }

    fn send(&mut self, sender: NodeId, bytes: usize, sent: Sent) {
        match self.thin_lines.get_mut(&sender) {
            Some(line) => line.push(bytes, Some(sent)),
            None => self.pass_on(sent),
        }
    }

    fn pass_on(&mut self, sent: Sent) {
        match sent {
            Sent::Direct(pair, packet) => self.sent.push((pair, packet)),
            Sent::Text(from, text) => self.take_text(from, &text),
            Sent::Batch(from, batch) => self.relay(from, &batch),
        }
    }

    /// Passes a signal on, or stores a room's listing.
    fn take_text(&mut self, from: PeerId, text: &str) {
        let request: Value = serde_json::from_str(text).expect("a mesh sends JSON");
        if let Some((listing, room)) = request.get("Listing").zip(self.connected.get(&from).cloned()) {
            if listing["is_public"] == true {
                self.tell_room(&room, &json!({ "Listed": true }));
            }
            self.listings.insert(room, listing.clone());
        }
        let signal = &request["Signal"];
        if let Ok(receiver) = serde_json::from_value(signal["receiver"].clone())
            && [from, receiver].iter().all(|address| self.connected.contains_key(address))
        {
            let event = json!({ "Signal": { "sender": from, "data": signal["data"] } });
            self.post(receiver, SocketEvent::Text(event.to_string()));
        }
    }

    fn relay(&mut self, from: PeerId, batch: &[u8]) {
        for delivery in Delivery::unpack(batch).expect("a mesh sends envelopes") {
            let Envelope { peer, kind, contents } = delivery.envelope;
            let receiver = self.connected.keys().copied().find(|address| peer == address.0.into());
            let Some(receiver) = receiver.filter(|_| self.connected.contains_key(&from)) else { continue };
            let pair @ (_, to) = (self.owners[&from], self.owners[&receiver]);
            if !self.cuts.contains(&pair) {
                let mut batch = Vec::new();
                delivery.append_to(from.0.into(), &mut batch);
                self.post(receiver, SocketEvent::Binary(batch));
            }
            let channel =
                if kind == EnvelopeKind::Reliable { Channel::Reliable } else { Channel::Unreliable };
            self.relayed.push((to, Packet { channel, bytes: contents.to_vec() }));
        }
    }

    fn peers_in(&self, room: &str) -> Vec<PeerId> {
        self.connected.iter().filter(|(_, name)| *name == room).map(|(&address, _)| address).collect()
    }

    fn tell_room(&mut self, room: &str, event: &Value) {
        for address in self.peers_in(room) {
            self.post(address, SocketEvent::Text(event.to_string()));
        }
    }

    fn public_rooms(&self) -> Value {
        let listed = self
            .listings
            .iter()
            .filter(|(name, listing)| !room_name::is_private(name) || listing["is_public"] == true);
        let entries = listed.map(|(name, listing)| {
            let mut entry = listing.clone();
            entry["name"] = json!(name);
            entry
        });
        entries.collect()
    }

    fn disconnect(&mut self, address: PeerId) {
        let Some(room) = self.connected.remove(&address) else { return };
        self.post(address, SocketEvent::Closed(NetworkError::ClosedByServer));
        self.tell_room(&room, &json!({ "PeerLeft": address }));
        if self.peers_in(&room).is_empty() {
            self.listings.remove(&room);
        }
    }

    /// Returns whether the two peers' newest ends belong to the same link.
    fn is_paired(&self, (own, far): Pair) -> bool {
        let ends = self.ends.get(&(own, far)).zip(self.ends.get(&(far, own)));
        ends.is_some_and(|(own, far)| own.partner == Some(far.id) && far.partner == Some(own.id))
    }
}

/// A handle to the simulated server and links. A [`super::Network`] drives one for its peers. A program that runs its
/// own meshes gives each a [`Self::transport`], and calls [`Self::advance_to`] as its clock moves.
#[derive(Clone)]
pub struct SimulatedInternet(Rc<RefCell<State>>);

impl SimulatedInternet {
    /// `lag_ms` is the one-way delay from which the server's delay is worked out.
    pub fn new(lag_ms: Millis) -> Self {
        Self(Rc::new(RefCell::new(State { lag_ms, ..State::default() })))
    }

    /// Makes a transport for one mesh, or for any number of requests.
    pub fn transport(&self) -> Box<dyn Transport> {
        let number = self.0.borrow_mut().next_id();
        self.transport_of(NodeId { player: PlayerId(number), run: 0 })
    }

    /// Sets the clock, and delivers everything that was sent over direct links since the last call.
    pub fn advance_to(&self, now: Millis) {
        self.0.borrow_mut().now = now;
        self.0.borrow_mut().relayed.clear();
        for ((from, to), packet) in self.take_sent() {
            self.deliver(from, to, packet);
        }
    }

    pub fn start_server(&self) {
        self.0.borrow_mut().is_server_down = false;
    }

    /// Closes every connection. No peer is told that any other has left.
    pub fn stop_server(&self) {
        let mut state = self.0.borrow_mut();
        state.is_server_down = true;
        state.listings.clear();
        for address in std::mem::take(&mut state.connected).into_keys() {
            state.post(address, SocketEvent::Closed(NetworkError::ClosedByServer));
        }
    }

    /// While the server is silent, nothing comes from it, and no connection is closed.
    pub fn silence_server(&self, is_silent: bool) {
        self.0.borrow_mut().is_server_silent = is_silent;
    }

    /// Ends one peer's connection to the server.
    pub fn hang_up(&self, node: NodeId) {
        let mut state = self.0.borrow_mut();
        if let Some(address) = state.address_of(node) {
            state.disconnect(address);
        }
    }

    /// Turns the relay off for peers that connect from now on.
    pub fn turn_off_relay(&self) {
        self.0.borrow_mut().has_no_relay = true;
    }

    /// Has the relay tell everyone in `room` that it is full.
    pub fn fill_relay(&self, room: &str) {
        self.0.borrow_mut().tell_room(room, &json!({ "RelayRefused": "it is full" }));
    }

    /// Limits what `node` can send, headers and acknowledgements included.
    pub fn limit_uplink(&self, node: NodeId, kbit_s: u32) {
        let State { thin_lines, now, .. } = &mut *self.0.borrow_mut();
        thin_lines.entry(node).or_insert_with(|| ThinLine::new(*now)).kbit_s = kbit_s;
    }

    /// How many attempts at a direct link `node` has made or accepted.
    pub fn links_opened(&self, node: NodeId) -> u32 {
        self.0.borrow().links_opened.get(&node).copied().unwrap_or(0)
    }

    /// Makes the server deliver a `frame` that `from` did not just send.
    pub fn forge(&self, from: NodeId, to: NodeId, frame: &Packet) {
        let mut state = self.0.borrow_mut();
        if let Some((from, to)) = state.address_of(from).zip(state.address_of(to)) {
            let mut batch = Vec::new();
            Envelope { peer: from.0.into(), kind: frame.channel.into(), contents: &frame.bytes }
                .append_to(&mut batch);
            state.post(to, SocketEvent::Binary(batch));
        }
    }

    /// Makes a transport that is known as `node` to the cuts, and to the methods that take a node.
    pub fn transport_of(&self, node: NodeId) -> Box<dyn Transport> {
        Box::new(MemoryTransport { internet: self.clone(), node })
    }

    pub(super) fn advance(&self, now: Millis, cuts: &BTreeSet<Pair>, direct_cuts: &BTreeSet<DirectCut>) {
        let mut state = self.0.borrow_mut();
        state.now = now;
        state.cuts.clone_from(cuts);
        state.direct_cuts.clone_from(direct_cuts);
        let through: Vec<_> = state.thin_lines.values_mut().flat_map(|line| line.drain(now)).collect();
        through.into_iter().for_each(|sent| state.pass_on(sent));
    }

    /// Returns the frames that were given to the relay since the last call, with their receivers.
    pub(super) fn take_relayed(&self) -> Vec<(NodeId, Packet)> {
        std::mem::take(&mut self.0.borrow_mut().relayed)
    }

    /// Returns the packets that were sent over direct links since the last call.
    pub(super) fn take_sent(&self) -> Vec<(Pair, Packet)> {
        std::mem::take(&mut self.0.borrow_mut().sent)
    }

    pub(super) fn deliver(&self, from: NodeId, to: NodeId, packet: Packet) {
        let mut state = self.0.borrow_mut();
        if state.is_paired((to, from))
            && !state.direct_cuts.contains(&(from, to, packet.channel))
            && let Some(end) = state.ends.get_mut(&(to, from))
        {
            end.inbox.push(packet);
            state.thin_lines.get_mut(&to).into_iter().for_each(|line| line.push(DIRECT_ACK_BYTES, None));
        }
    }
}

fn room_in(url: &str) -> &str {
    url.rsplit_once("/room/").map_or("", |(_, room)| room)
}

struct MemoryTransport {
    internet: SimulatedInternet,
    node: NodeId,
}

impl Transport for MemoryTransport {
    fn is_offline(&self) -> bool {
        false
    }

    fn can_link(&self) -> bool {
        true
    }

    /// Answers at once, with the ICE settings, the list of rooms or a room's headcount.
    fn fetch(&self, url: String) -> Box<dyn Request> {
        let state = self.internet.0.borrow();
        let answer = if url.contains("/api/ice") {
            // This is answered even while the server is down, so that a mesh always learns of the relay.
            Ok(json!({ "iceServers": [], "relay": !state.has_no_relay, "copies": true }))
        } else if state.is_server_down {
            Err(NetworkError::NoAnswer)
        } else if url.ends_with("/api/rooms") {
            Ok(state.public_rooms())
        } else {
            Ok(json!({ "connections": state.peers_in(room_in(&url)).len() }))
        };
        Box::new(Some(answer.map(|json| Response { url, body: json.to_string() })))
    }

    fn connect(&self, url: &str) -> Box<dyn Socket> {
        let mut state = self.internet.0.borrow_mut();
        let address = PeerId(uuid::Uuid::from_u128(u128::from(state.next_id()) << 96));
        state.owners.insert(address, self.node);
        state.inboxes.insert(address, Inbox::new());
        if state.is_server_down {
            state.post(address, SocketEvent::Closed(NetworkError::NoAnswer));
        } else {
            if state.listings.get(room_in(url)).is_some_and(|listing| listing["is_public"] == true) {
                state.post(address, SocketEvent::Text(json!({ "Listed": true }).to_string()));
            }
            state.post(address, SocketEvent::Text(json!({ "IdAssigned": address }).to_string()));
            state.tell_room(room_in(url), &json!({ "NewPeer": address }));
            state.connected.insert(address, room_in(url).to_owned());
        }
        Box::new(MemorySocket { internet: self.internet.clone(), node: self.node, address })
    }

    fn open_link(&self, far_end: PeerId, dials: bool, _ice: &IceServers) -> Box<dyn Link> {
        let mut state = self.internet.0.borrow_mut();
        let pair = (self.node, state.owners[&far_end]);
        let id = state.next_id();
        *state.links_opened.entry(self.node).or_default() += 1;
        state.ends.insert(pair, End { id, partner: None, inbox: Vec::new() });
        let signal = dials.then(|| LinkSignal::Offer(id.to_string()));
        Box::new(MemoryLink { internet: self.internet.clone(), pair, id, state: LinkState::Opening, signal })
    }
}

impl Request for Option<Result<Response, NetworkError>> {
    fn poll(&mut self) -> Self {
        self.take()
    }
}

struct MemorySocket {
    internet: SimulatedInternet,
    node: NodeId,
    address: PeerId,
}

impl Socket for MemorySocket {
    fn send(&self, text: String) {
        let bytes = SOCKET_HEADER_BYTES + text.len();
        self.internet.0.borrow_mut().send(self.node, bytes, Sent::Text(self.address, text));
    }

    fn send_binary(&self, batch: Vec<u8>) {
        let bytes = SOCKET_HEADER_BYTES + batch.len();
        self.internet.0.borrow_mut().send(self.node, bytes, Sent::Batch(self.address, batch));
    }

    fn poll(&mut self) -> Option<SocketEvent> {
        let mut state = self.internet.0.borrow_mut();
        let now = state.now;
        let (_, event) = state.inboxes.get_mut(&self.address)?.pop_front_if(|(due, _)| *due <= now)?;
        Some(event)
    }
}

impl Drop for MemorySocket {
    fn drop(&mut self) {
        let mut state = self.internet.0.borrow_mut();
        state.inboxes.remove(&self.address);
        state.disconnect(self.address);
    }
}

struct MemoryLink {
    internet: SimulatedInternet,
    pair: Pair,
    id: u64,
    state: LinkState,
    signal: Option<LinkSignal>,
}

impl Link for MemoryLink {
    fn state(&self) -> LinkState {
        self.state
    }

    fn uses_turn(&self) -> Option<bool> {
        Some(false)
    }

    fn take_signal(&mut self, signal: &LinkSignal) {
        let (LinkSignal::Offer(partner) | LinkSignal::Answer(partner)) = signal else { return };
        if let Some(end) = self.internet.0.borrow_mut().ends.get_mut(&self.pair) {
            end.partner = partner.parse().ok();
        }
        if matches!(signal, LinkSignal::Offer(_)) {
            self.signal = Some(LinkSignal::Answer(self.id.to_string()));
        }
    }

    fn next_signal(&mut self) -> Option<LinkSignal> {
        self.signal.take()
    }

    fn receive(&mut self) -> Vec<Packet> {
        let mut state = self.internet.0.borrow_mut();
        let (own, far) = self.pair;
        let is_cut = |(from, to)| {
            state.cuts.contains(&(from, to)) || state.direct_cuts.contains(&(from, to, Channel::Unreliable))
        };
        let is_clear = || !is_cut((own, far)) && !is_cut((far, own));
        if self.state == LinkState::Opening && state.is_paired(self.pair) && is_clear() {
            self.state = LinkState::Open;
        }
        state.ends.get_mut(&self.pair).map(|end| std::mem::take(&mut end.inbox)).unwrap_or_default()
    }

    fn send(&mut self, packet: Packet) {
        let bytes = DIRECT_HEADER_BYTES + packet.bytes.len();
        self.internet.0.borrow_mut().send(self.pair.0, bytes, Sent::Direct(self.pair, packet));
    }
}

impl Drop for MemoryLink {
    fn drop(&mut self) {
        let mut state = self.internet.0.borrow_mut();
        if state.ends.get(&self.pair).is_some_and(|end| end.id == self.id) {
            state.ends.remove(&self.pair);
        }
    }
}
