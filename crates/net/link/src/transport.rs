//! What a [`crate::Mesh`] needs from a network. No call blocks: results are polled for.

use matchbox_protocol::PeerId;
use serde::{Deserialize, Serialize};

use crate::ice::IceServers;
use crate::{NetworkError, Packet};

pub trait Transport {
    /// Whether this machine has no network but its own loopback.
    fn is_offline(&self) -> bool;
    /// Returns a number that changes whenever this machine's addresses do.
    fn network_id(&self) -> u64 {
        0
    }
    /// Whether a direct link can be tried just now.
    fn can_link(&self) -> bool;
    fn fetch(&self, url: String) -> Box<dyn Request>;
    fn connect(&self, url: &str) -> Box<dyn Socket>;
    /// Begins a direct link. `far_end` is the other peer's address on the server. The end that `dials` makes
    /// the offer.
    fn open_link(&self, far_end: PeerId, dials: bool, ice: &IceServers) -> Box<dyn Link>;
}

/// An HTTP GET, which follows redirects.
pub trait Request {
    /// Returns the response or the error, once, when the request has finished.
    fn poll(&mut self) -> Option<Result<Response, NetworkError>>;
}

pub struct Response {
    /// The address that answered, after any redirects.
    pub url: String,
    pub body: String,
}

/// A WebSocket, which is closed by dropping it.
pub trait Socket {
    fn send(&self, text: String);
    fn send_binary(&self, bytes: Vec<u8>);
    /// How much has been sent that the system has not yet taken.
    fn unsent_bytes(&self) -> usize {
        0
    }
    fn poll(&mut self) -> Option<SocketEvent>;
}

pub enum SocketEvent {
    Text(String),
    Binary(Vec<u8>),
    Closed(NetworkError),
}

/// One end of one attempt to connect two peers directly. It is closed by dropping it.
pub trait Link {
    fn state(&self) -> LinkState;
    /// Returns whether the link goes through TURN, if that is known.
    fn uses_turn(&self) -> Option<bool>;
    fn take_signal(&mut self, signal: &LinkSignal);
    /// Returns the next signal that must be passed to the other end through the server.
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
