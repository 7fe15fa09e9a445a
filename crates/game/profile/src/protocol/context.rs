//! The inputs and outputs of one update of the camp protocol.

use std::sync::Arc;

use lobby::{Millis, Name, NodeId};

use super::message::Message;
use crate::collection::{Collection, CollectionEdit};
use crate::encoding::{self, Rejection};
use crate::guild::{GuildName, Membership};
use crate::keys::Keyring;
use crate::trade::TradeRecord;

/// Something that the player should be told.
#[derive(Clone, Debug, PartialEq)]
pub enum CampEvent {
    Traded(Box<TradeRecord>),
    /// A confirmed trade will not happen, and the player keeps what they offered.
    TradeCalledOff,
    /// The partner disconnected after both had confirmed. The trade settles when the two next meet.
    TradeInterrupted,
    /// The partner left the trade before both had confirmed.
    PartnerLeftTrade,
    /// Another window has traded or spent part of the player's offer, so the offer was cleared.
    OfferUnavailable,
    JoinedGuild(GuildName),
    RemovedFromGuild(GuildName),
    MessageRejected(Rejection),
}

/// What the caller must do after an update. It must not update the protocol again until the edits are stored.
#[derive(Default)]
pub struct CampOutput {
    /// The messages to send, each with its recipient.
    pub messages: Vec<(NodeId, Vec<u8>)>,
    pub edits: Vec<CollectionEdit>,
    pub events: Vec<CampEvent>,
}

/// What every part of the protocol reads during an update, and where it puts its output.
pub struct Context<'a> {
    pub keys: &'a Keyring,
    pub player_name: &'a Name,
    /// The collection as it is stored, without the edits in `output`.
    pub collection: &'a Collection,
    pub now: Millis,
    pub output: CampOutput,
}

impl<'a> Context<'a> {
    /// The player's current guild, if they have the key to sign for it.
    pub fn membership(&self) -> Option<&'a Membership> {
        self.collection.guilds.current_with_key(self.keys)
    }

    pub fn send(&mut self, to: NodeId, message: &Message) {
        self.output.messages.push((to, encoding::encode(message)));
    }

    /// Asks the caller to apply `edit` to the stored collection. The edit is also given the player's keys.
    pub fn edit(&mut self, edit: impl Fn(&mut Collection, &Keyring) + Send + Sync + 'static) {
        let keys = self.keys.clone();
        self.output.edits.push(Arc::new(move |collection| edit(collection, &keys)));
    }

    pub fn report(&mut self, event: CampEvent) {
        self.output.events.push(event);
    }
}
