//! What a [`crate::Mesh`] needs of a network. Nothing here waits: all of it is polled.

use lobby::wire::Packet;
use matchbox_protocol::PeerId;
use serde::{Deserialize, Serialize};

use crate::ice::IceServers;

pub trait Transport {
    /// Whether this machine has no network but its own loopback.
    fn is_offline(&self) -> bool;
    /// Whether a direct link can be tried just now.
    fn can_link(&self) -> bool;
    fn fetch(&self, url: String) -> Box<dyn Request>;
    fn connect(&self, url: &str) -> Box<dyn Socket>;
    /// `far_end` is the other peer's address on the server. The end that `dials` makes the offer.
    fn open_link(&self, far_end: PeerId, dials: bool, ice: &IceServers) -> Box<dyn Link>;
}

/// An HTTP GET.
pub trait Request {
    /// The body or the reason for having none, once.
    fn poll(&mut self) -> Option<Result<String, String>>;
}

/// A WebSocket, which is closed by dropping it.
pub trait Socket {
    fn send(&self, text: String);
    fn send_binary(&self, bytes: Vec<u8>);
    fn poll(&mut self) -> Option<SocketEvent>;
}

pub enum SocketEvent {
    Text(String),
    Binary(Vec<u8>),
    Closed(String),
}

/// One end of one attempt to connect two peers directly. It is closed by dropping it.
pub trait Link {
    fn state(&self) -> LinkState;
    /// Whether it goes through TURN, where that is known.
    fn uses_turn(&self) -> Option<bool>;
    fn take_signal(&mut self, signal: &LinkSignal);
    /// What the other end must be told, through the server.
    fn next_signal(&mut self) -> Option<LinkSignal>;
    /// Updates the state, and returns what has arrived.
    fn receive(&mut self) -> Vec<Packet>;
    fn send(&mut self, packet: Packet);
}

#[derive(Clone, Copy, PartialEq)]
pub enum LinkState {
    Opening,
    Open,
    Closed,
}

/// One step of WebRTC's negotiation.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum LinkSignal {
    IceCandidate(String),
    Offer(String),
    Answer(String),
}
