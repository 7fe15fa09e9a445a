//! The connection to the signaling server, in matchbox's protocol. Once it has worked, it is remade whenever
//! it breaks.

use matchbox_socket::{PeerId, PeerSignal};
use serde::{Deserialize, Serialize};

use super::directory::Listing;
use super::hail::Hail;
use super::ice::Ice;
use super::{RoomName, ServerUrl};
use crate::net::Millis;
use crate::platform::{SocketEvent, WebSocket};

/// A connection can die without a word, so the server is asked this often to pass a signal back to us.
const ECHO_MS: Millis = 3000;
const SILENCE_MS: Millis = 8000;
const RECONNECT_MS: Millis = 1000;
const LISTING_MS: Millis = 1000;

/// What one peer says to another through the server.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum Signal {
    Hail(Hail),
    /// Part of the WebRTC handshake for one attempt at a link.
    Link {
        attempt: u32,
        signal: PeerSignal,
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
    socket: Option<WebSocket>,
    /// Ours, while connected.
    pub address: Option<PeerId>,
    /// When the server first let us in.
    pub admitted_at: Option<Millis>,
    /// Why it never did.
    pub failure: Option<String>,
    heard_at: Millis,
    echoed_at: Millis,
    reconnect_at: Millis,
    listed_at: Millis,
    pub ice: Ice,
}

impl Server {
    pub fn new(url: ServerUrl, room: RoomName) -> Self {
        Self {
            ice: Ice::new(&url),
            listed_at: 0,
            url,
            room,
            socket: None,
            address: None,
            admitted_at: None,
            failure: None,
            heard_at: 0,
            echoed_at: 0,
            reconnect_at: 0,
        }
    }

    pub fn signal(&mut self, to: PeerId, signal: &Signal) {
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
            self.ice.update(now);
        }
        if self.socket.is_none()
            && self.ice.config.is_some()
            && self.failure.is_none()
            && now >= self.reconnect_at
        {
            (self.socket, self.heard_at) = (Some(WebSocket::connect(&self.url.socket(&self.room))), now);
        }
        let mut news = Vec::new();
        while let Some(event) = self.socket.as_mut().and_then(WebSocket::poll) {
            self.heard_at = now;
            match event {
                SocketEvent::Closed(reason) => news.push(self.hang_up(self.unreachable(&reason), now)),
                SocketEvent::Text(text) => match serde_json::from_str(&text) {
                    Ok(Incoming::IdAssigned(address)) => {
                        if self.admitted_at.is_some() {
                            self.ice.refresh();
                        }
                        (self.address, self.admitted_at) = (Some(address), self.admitted_at.or(Some(now)));
                    }
                    Ok(Incoming::NewPeer(address)) => news.push(News::Arrived(address)),
                    Ok(Incoming::PeerLeft(address)) => news.push(News::Departed(address)),
                    Ok(Incoming::Signal { sender, data }) => news.push(News::Signal(sender, data)),
                    Ok(Incoming::Refused(reason)) => {
                        let failure = format!("The server refused: {}.", crate::net::ChatLine::new(&reason));
                        news.push(self.hang_up(failure, now));
                    }
                    Err(_) => {}
                },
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

    fn unreachable(&self, reason: &str) -> String {
        format!(
            "Cannot reach the server at {}: {reason}. Check the address, and that the server is running.",
            self.url
        )
    }

    fn hang_up(&mut self, failure: String, now: Millis) -> News {
        (self.socket, self.address, self.reconnect_at) = (None, None, now + RECONNECT_MS);
        if self.admitted_at.is_none() {
            self.failure = Some(failure);
        }
        News::Reset
    }
}
