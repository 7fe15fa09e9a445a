//! Who is in the room on the server, and how far each has got with its handshake. Each address gets one try.

use std::collections::BTreeMap;

use lobby::wire::MAX_PEERS;
use lobby::{Name, NodeId, Version};
use matchbox_protocol::PeerId;

use crate::Identity;
use crate::cipher::{Cipher, Exchange};
use crate::handshake::{About, Addresses, Handshake};
use crate::server::{Server, Signal};

const MAX_ATTENDEES: usize = 2 * MAX_PEERS;

enum Stage {
    Greeted(Exchange),
    Done,
    /// It was here first, and runs this version.
    EarlierVersion(Version),
}

/// What a handshake came to.
pub enum Outcome {
    Met(Acquaintance),
    OtherVersion(Name, Version),
}

pub struct Acquaintance {
    pub node: NodeId,
    pub about: About,
    pub cipher: Cipher,
    pub was_here_first: bool,
}

pub struct Introductions {
    pub identity: Identity,
    attendees: BTreeMap<PeerId, Stage>,
}

impl Introductions {
    pub fn new(identity: Identity) -> Self {
        Self { identity, attendees: BTreeMap::new() }
    }

    pub fn is_anybody_here(&self) -> bool {
        !self.attendees.is_empty()
    }

    /// That of someone who was here first, if it is not ours.
    pub fn earlier_version(&self) -> Option<Version> {
        let version =
            |stage: &Stage| if let Stage::EarlierVersion(version) = stage { Some(*version) } else { None };
        self.attendees.values().find_map(version)
    }

    pub fn forget(&mut self, address: PeerId) {
        self.attendees.remove(&address);
    }

    pub fn forget_all(&mut self) {
        self.attendees.clear();
    }

    fn has_room_for(&self, address: PeerId) -> bool {
        !self.attendees.contains_key(&address) && self.attendees.len() < MAX_ATTENDEES
    }

    pub fn greet(&mut self, to: PeerId, about: About, server: &Server) {
        if let Some(from) = server.address.filter(|_| self.has_room_for(to)) {
            let (greeting, exchange) = self.identity.greet(about, Addresses { from, to });
            server.signal(to, &Signal::Handshake(greeting));
            self.attendees.insert(to, Stage::Greeted(exchange));
        }
    }

    pub fn take(
        &mut self,
        from: PeerId,
        theirs: Handshake,
        about: About,
        server: &Server,
    ) -> Option<Outcome> {
        let to = server.address?;
        let back = Addresses { from: to, to: from };
        let exchange = self.use_up_try(from)?;
        let was_here_first = exchange.is_none();
        if theirs.version != Version::OURS {
            if was_here_first {
                // It is answered all the same, so that it can say why we do not play.
                server.signal(from, &Signal::Handshake(self.identity.handshake(about, back, Vec::new())));
                self.attendees.insert(from, Stage::EarlierVersion(theirs.version));
            }
            return Some(Outcome::OtherVersion(theirs.name, theirs.version));
        }
        let node = theirs.verify(Addresses { from, to })?;
        let cipher = match exchange {
            Some(exchange) => theirs.finish(exchange)?,
            None => {
                let (answer, cipher) = self.identity.answer(about, back, &theirs)?;
                server.signal(from, &Signal::Handshake(answer));
                cipher
            }
        };
        let about = About { name: theirs.name, links: theirs.links };
        Some(Outcome::Met(Acquaintance { node, about, cipher, was_here_first }))
    }

    /// `None` if `address` has had its try. Otherwise the exchange that we began with it, if we did.
    fn use_up_try(&mut self, address: PeerId) -> Option<Option<Exchange>> {
        let is_greeted = matches!(self.attendees.get(&address), Some(Stage::Greeted(_)));
        if !is_greeted && !self.has_room_for(address) {
            return None;
        }
        match self.attendees.insert(address, Stage::Done) {
            Some(Stage::Greeted(exchange)) => Some(Some(exchange)),
            _ => Some(None),
        }
    }
}
