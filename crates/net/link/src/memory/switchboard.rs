//! What stands in for the signaling server and for WebRTC under a [`crate::Mesh`] in memory. The server speaks
//! the real one's JSON and relays its envelopes, by a way that is half as long again as a direct one.
//! A link opens once its offer and its answer have got through and nothing cuts it, and as
//! with WebRTC at its worst, one end is never told that the other has gone.

use std::cell::RefCell;
use std::collections::{BTreeMap, BTreeSet, VecDeque};
use std::rc::Rc;

use lobby::wire::{Channel, Packet};
use lobby::{Millis, NodeId};
use matchbox_protocol::PeerId;
use relay::Envelope;
use serde_json::{Value, json};

use crate::ice::IceServers;
use crate::transport::{Link, LinkSignal, LinkState, Request, Socket, SocketEvent, Transport};

/// A sender and a receiver, or a link's own end and its far end.
type Pair = (NodeId, NodeId);

/// A sender, a receiver, and a channel that carries nothing between them on the direct path.
pub type DirectCut = (NodeId, NodeId, Channel);

/// What is on its way to one socket, with when each arrives.
type Inbox = VecDeque<(Millis, SocketEvent)>;

/// The newest end that one peer has of a link to another.
struct End {
    id: u64,
    /// The end whose offer or answer it has had.
    partner: Option<u64>,
    inbox: Vec<Packet>,
}

#[derive(Default)]
struct State {
    now: Millis,
    lag_ms: Millis,
    cuts: BTreeSet<Pair>,
    direct_cuts: BTreeSet<DirectCut>,
    is_server_down: bool,
    has_no_relay: bool,
    links_opened: BTreeMap<NodeId, u32>,
    last_id: u64,
    /// Whose each address was, ever.
    owners: BTreeMap<PeerId, NodeId>,
    connected: BTreeSet<PeerId>,
    inboxes: BTreeMap<PeerId, Inbox>,
    ends: BTreeMap<Pair, End>,
    sent: Vec<(NodeId, Packet)>,
    relayed: Vec<(NodeId, Packet)>,
}

impl State {
    fn next_id(&mut self) -> u64 {
        self.last_id += 1;
        self.last_id
    }

    fn post(&mut self, to: PeerId, event: SocketEvent) {
        if let Some(inbox) = self.inboxes.get_mut(&to) {
            inbox.push_back((self.now + self.lag_ms * 3 / 2, event));
        }
    }

    fn address_of(&self, node: NodeId) -> Option<PeerId> {
        self.connected.iter().copied().find(|address| self.owners[address] == node)
    }

    fn relay(&mut self, from: PeerId, to: PeerId, frame: &Packet) {
        let mut batch = Vec::new();
        let is_pulse = frame.channel == Channel::Pulse;
        Envelope { peer: from.0.into(), is_pulse, contents: &frame.bytes }.append_to(&mut batch);
        self.post(to, SocketEvent::Binary(batch));
    }

    fn tell_all(&mut self, news: &Value) {
        for address in self.connected.clone() {
            self.post(address, SocketEvent::Text(news.to_string()));
        }
    }

    fn disconnect(&mut self, address: PeerId) {
        if self.connected.remove(&address) {
            self.post(address, SocketEvent::Closed("it closed the connection".to_owned()));
            self.tell_all(&json!({ "PeerLeft": address }));
        }
    }

    /// Whether the two peers' newest ends are each other's.
    fn is_paired(&self, (own, far): Pair) -> bool {
        let ends = self.ends.get(&(own, far)).zip(self.ends.get(&(far, own)));
        ends.is_some_and(|(own, far)| own.partner == Some(far.id) && far.partner == Some(own.id))
    }
}

#[derive(Clone)]
pub struct Switchboard(Rc<RefCell<State>>);

impl Switchboard {
    pub(super) fn new(lag_ms: Millis) -> Self {
        Self(Rc::new(RefCell::new(State { lag_ms, ..State::default() })))
    }

    pub fn start_server(&self) {
        self.0.borrow_mut().is_server_down = false;
    }

    /// Nobody hears that anyone else has left.
    pub fn stop_server(&self) {
        let mut state = self.0.borrow_mut();
        state.is_server_down = true;
        for address in std::mem::take(&mut state.connected) {
            state.post(address, SocketEvent::Closed("it has stopped".to_owned()));
        }
    }

    /// Ends one peer's connection to the server.
    pub fn hang_up(&self, node: NodeId) {
        let mut state = self.0.borrow_mut();
        if let Some(address) = state.address_of(node) {
            state.disconnect(address);
        }
    }

    /// For peers who have yet to connect.
    pub fn turn_off_relay(&self) {
        self.0.borrow_mut().has_no_relay = true;
    }

    /// How many attempts at a direct link `node` has made or accepted.
    pub fn links_opened(&self, node: NodeId) -> u32 {
        self.0.borrow().links_opened.get(&node).copied().unwrap_or(0)
    }

    /// Has the server pass on a `frame` that the sender did not just send.
    pub fn forge(&self, from: NodeId, to: NodeId, frame: &Packet) {
        let mut state = self.0.borrow_mut();
        if let Some((from, to)) = state.address_of(from).zip(state.address_of(to)) {
            state.relay(from, to, frame);
        }
    }

    pub(super) fn transport(&self, node: NodeId) -> Box<dyn Transport> {
        Box::new(MemoryTransport { board: self.clone(), node })
    }

    pub(super) fn advance(&self, now: Millis, cuts: &BTreeSet<Pair>, direct_cuts: &BTreeSet<DirectCut>) {
        let mut state = self.0.borrow_mut();
        state.now = now;
        state.cuts.clone_from(cuts);
        state.direct_cuts.clone_from(direct_cuts);
    }

    /// What has been given to the relay since the last call, and for whom.
    pub(super) fn take_relayed(&self) -> Vec<(NodeId, Packet)> {
        std::mem::take(&mut self.0.borrow_mut().relayed)
    }

    /// What has been sent over direct links since the last call, and to whom.
    pub(super) fn take_sent(&self) -> Vec<(NodeId, Packet)> {
        std::mem::take(&mut self.0.borrow_mut().sent)
    }

    pub(super) fn deliver(&self, from: NodeId, to: NodeId, packet: Packet) {
        let mut state = self.0.borrow_mut();
        if state.is_paired((to, from))
            && !state.direct_cuts.contains(&(from, to, packet.channel))
            && let Some(end) = state.ends.get_mut(&(to, from))
        {
            end.inbox.push(packet);
        }
    }
}

struct MemoryTransport {
    board: Switchboard,
    node: NodeId,
}

impl Transport for MemoryTransport {
    fn is_offline(&self) -> bool {
        false
    }

    fn can_link(&self) -> bool {
        true
    }

    /// A mesh only asks for the ICE servers, and there are none.
    fn fetch(&self, _url: String) -> Box<dyn Request> {
        Box::new(Some(Ok(
            json!({ "iceServers": [], "relay": !self.board.0.borrow().has_no_relay }).to_string()
        )))
    }

    fn connect(&self, _url: &str) -> Box<dyn Socket> {
        let mut state = self.board.0.borrow_mut();
        let address = PeerId(uuid::Uuid::from_u128(u128::from(state.next_id()) << 96));
        state.owners.insert(address, self.node);
        state.inboxes.insert(address, Inbox::new());
        if state.is_server_down {
            state.post(address, SocketEvent::Closed("it refused the connection".to_owned()));
        } else {
            state.post(address, SocketEvent::Text(json!({ "IdAssigned": address }).to_string()));
            state.tell_all(&json!({ "NewPeer": address }));
            state.connected.insert(address);
        }
        Box::new(MemorySocket { board: self.board.clone(), address })
    }

    fn open_link(&self, far_end: PeerId, dials: bool, _ice: &IceServers) -> Box<dyn Link> {
        let mut state = self.board.0.borrow_mut();
        let pair = (self.node, state.owners[&far_end]);
        let id = state.next_id();
        *state.links_opened.entry(self.node).or_default() += 1;
        state.ends.insert(pair, End { id, partner: None, inbox: Vec::new() });
        let signal = dials.then(|| LinkSignal::Offer(id.to_string()));
        Box::new(MemoryLink { board: self.board.clone(), pair, id, state: LinkState::Opening, signal })
    }
}

impl Request for Option<Result<String, String>> {
    fn poll(&mut self) -> Self {
        self.take()
    }
}

struct MemorySocket {
    board: Switchboard,
    address: PeerId,
}

impl Socket for MemorySocket {
    /// Signals are passed on. Anything else, such as a listing, is of no use here.
    fn send(&self, text: String) {
        let mut state = self.board.0.borrow_mut();
        let request: Value = serde_json::from_str(&text).expect("a mesh sends JSON");
        let signal = &request["Signal"];
        if let Ok(receiver) = serde_json::from_value(signal["receiver"].clone())
            && [self.address, receiver].iter().all(|address| state.connected.contains(address))
        {
            let event = json!({ "Signal": { "sender": self.address, "data": signal["data"] } });
            state.post(receiver, SocketEvent::Text(event.to_string()));
        }
    }

    fn send_binary(&self, batch: Vec<u8>) {
        let mut state = self.board.0.borrow_mut();
        for Envelope { peer, is_pulse, contents } in Envelope::unpack(&batch).expect("a mesh sends envelopes")
        {
            let receiver = state.connected.iter().copied().find(|address| peer == address.0.into());
            let Some(receiver) = receiver.filter(|_| state.connected.contains(&self.address)) else {
                continue;
            };
            let pair @ (_, to) = (state.owners[&self.address], state.owners[&receiver]);
            let channel = if is_pulse { Channel::Pulse } else { Channel::Message };
            let frame = Packet { channel, bytes: contents.to_vec() };
            if !state.cuts.contains(&pair) {
                state.relay(self.address, receiver, &frame);
            }
            state.relayed.push((to, frame));
        }
    }

    fn poll(&mut self) -> Option<SocketEvent> {
        let mut state = self.board.0.borrow_mut();
        let now = state.now;
        let (_, event) = state.inboxes.get_mut(&self.address)?.pop_front_if(|(due, _)| *due <= now)?;
        Some(event)
    }
}

impl Drop for MemorySocket {
    fn drop(&mut self) {
        let mut state = self.board.0.borrow_mut();
        state.inboxes.remove(&self.address);
        state.disconnect(self.address);
    }
}

struct MemoryLink {
    board: Switchboard,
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
        if let Some(end) = self.board.0.borrow_mut().ends.get_mut(&self.pair) {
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
        let mut state = self.board.0.borrow_mut();
        let (own, far) = self.pair;
        let is_cut = |(from, to)| {
            state.cuts.contains(&(from, to)) || state.direct_cuts.contains(&(from, to, Channel::Pulse))
        };
        let is_clear = || !is_cut((own, far)) && !is_cut((far, own));
        if self.state == LinkState::Opening && state.is_paired(self.pair) && is_clear() {
            self.state = LinkState::Open;
        }
        state.ends.get_mut(&self.pair).map(|end| std::mem::take(&mut end.inbox)).unwrap_or_default()
    }

    fn send(&mut self, packet: Packet) {
        let (_, far) = self.pair;
        self.board.0.borrow_mut().sent.push((far, packet));
    }
}

impl Drop for MemoryLink {
    fn drop(&mut self) {
        let mut state = self.board.0.borrow_mut();
        if state.ends.get(&self.pair).is_some_and(|end| end.id == self.id) {
            state.ends.remove(&self.pair);
        }
    }
}
