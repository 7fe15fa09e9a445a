//! Tracks the handshake with each peer that the server has announced. Each address gets one try.

use std::collections::BTreeMap;

use matchbox_protocol::PeerId;

use crate::cipher::{Cipher, KeyExchange};
use crate::handshake::{Addresses, Handshake, Introduction};
use crate::server::{Server, Signal};
use crate::{Identity, MAX_PEERS, Name, NodeId, Version};

const MAX_HANDSHAKES: usize = 2 * MAX_PEERS;

enum Stage {
    Greeted(KeyExchange),
    Done,
    /// The peer was in the room before us, and runs this other version.
    EarlierVersion(Version),
}

/// The result of a handshake.
pub enum Outcome {
    Met(MetPeer),
    OtherVersion(Name, Version),
}

pub struct MetPeer {
    pub node: NodeId,
    pub introduction: Introduction,
    pub cipher: Cipher,
    pub was_here_first: bool,
}

pub struct Introductions {
    pub identity: Identity,
    handshakes: BTreeMap<PeerId, Stage>,
}

impl Introductions {
    pub fn new(identity: Identity) -> Self {
        Self { identity, handshakes: BTreeMap::new() }
    }

    pub fn is_anybody_here(&self) -> bool {
        !self.handshakes.is_empty()
    }

    /// Returns the version of a peer who was in the room before us, if any such peer runs another version.
    pub fn earlier_version(&self) -> Option<Version> {
        let version =
            |stage: &Stage| if let Stage::EarlierVersion(version) = stage { Some(*version) } else { None };
        self.handshakes.values().find_map(version)
    }

    pub fn forget(&mut self, address: PeerId) {
        self.handshakes.remove(&address);
    }

    pub fn forget_all(&mut self) {
        self.handshakes.clear();
    }

    fn has_room_for(&self, address: PeerId) -> bool {
        !self.handshakes.contains_key(&address) && self.handshakes.len() < MAX_HANDSHAKES
    }

    pub fn greet(&mut self, to: PeerId, introduction: Introduction, server: &Server) {
        if let Some(from) = server.address.filter(|_| self.has_room_for(to)) {
            let (greeting, exchange) = self.identity.greet(introduction, Addresses { from, to });
            server.signal(to, &Signal::Handshake(greeting));
            self.handshakes.insert(to, Stage::Greeted(exchange));
        }
    }

    pub fn take(
        &mut self,
        from: PeerId,
        theirs: Handshake,
        introduction: Introduction,
        server: &Server,
    ) -> Option<Outcome> {
        let to = server.address?;
        let back = Addresses { from: to, to: from };
        let exchange = self.use_up_try(from)?;
        let was_here_first = exchange.is_none();
        if theirs.version != introduction.version {
            if was_here_first {
                // The greeting is answered anyway, so that the peer can tell its player why we do not join.
                server.signal(
                    from,
                    &Signal::Handshake(self.identity.handshake(introduction, back, Vec::new())),
                );
                self.handshakes.insert(from, Stage::EarlierVersion(theirs.version));
            }
            return Some(Outcome::OtherVersion(theirs.name, theirs.version));
        }
        let node = theirs.verify(Addresses { from, to })?;
        let cipher = match exchange {
            Some(exchange) => theirs.finish(exchange)?,
            None => {
                let (answer, cipher) = self.identity.answer(introduction, back, &theirs)?;
                server.signal(from, &Signal::Handshake(answer));
                cipher
            }
        };
        let introduction = Introduction { version: theirs.version, name: theirs.name, links: theirs.links };
        Some(Outcome::Met(MetPeer { node, introduction, cipher, was_here_first }))
    }

    /// Marks `address` as tried. Returns `None` if it already was, and otherwise the key exchange that our
    /// greeting began, if we greeted it.
    fn use_up_try(&mut self, address: PeerId) -> Option<Option<KeyExchange>> {
        let is_greeted = matches!(self.handshakes.get(&address), Some(Stage::Greeted(_)));
        if !is_greeted && !self.has_room_for(address) {
            return None;
        }
        match self.handshakes.insert(address, Stage::Done) {
            Some(Stage::Greeted(exchange)) => Some(Some(exchange)),
            _ => Some(None),
        }
    }
}
