//! The protocol by which the players in a camp trade, invite each other to guilds, and merge their copies of a guild.
//!
//! [`CampProtocol`] is a state machine with no I/O. It is only ever given the collection as it is stored, never with
//! unwritten edits, so it cannot send a signature that a crash would make the player forget.

mod context;
mod guild_sync;
mod invitations;
pub(crate) mod message;
mod negotiation;
mod peer;
mod removals;
mod settlement;
mod view;

use std::collections::BTreeMap;

use lobby::{Millis, Name, NodeId};

use self::context::Context;
pub use self::context::{CampEvent, CampOutput};
use self::guild_sync::GuildSync;
pub use self::message::Invitation;
use self::message::Status;
use self::negotiation::Negotiator;
use self::peer::RemotePeer;
use self::settlement::Settlement;
pub use self::view::{CampView, PeerView, TradeView};
use crate::collection::Collection;
use crate::keys::Keyring;
use crate::trade::{Contract, Offer};

/// What the player asks the protocol to do.
#[derive(Clone, Debug)]
pub enum CampRequest {
    /// Opens a trade with a peer, or changes the offer in an open one.
    Offer(NodeId, Offer),
    /// Agrees to the contract that the player was shown. The request is ignored if the terms have changed since.
    Confirm(Contract),
    /// Withdraws the confirmation, and keeps the trade open.
    Unconfirm,
    LeaveTrade,
    InviteToGuild(NodeId),
    AcceptInvitation(NodeId),
}

pub struct CampProtocol {
    own_node: NodeId,
    keys: Keyring,
    player_name: Name,
    peers: BTreeMap<NodeId, RemotePeer>,
    negotiator: Negotiator,
    settlement: Settlement,
    guild_sync: GuildSync,
    /// The events that have happened since the last update, which the next one returns.
    pending_events: Vec<CampEvent>,
}

impl CampProtocol {
    /// `seed` must be random, and `unix_s` roughly the present time.
    pub fn new(own_node: NodeId, keys: Keyring, player_name: Name, seed: u64, unix_s: u64) -> Self {
        Self {
            own_node,
            negotiator: Negotiator::new(keys.first().key(), seed),
            keys,
            player_name,
            peers: BTreeMap::new(),
            settlement: Settlement::default(),
            guild_sync: GuildSync::new(unix_s),
            pending_events: Vec::new(),
        }
    }

    /// Takes a message from a peer. The next update acts on it, or reports that it was rejected.
    pub fn receive(&mut self, from: NodeId, bytes: &[u8]) {
        let peer = self.peers.entry(from).or_insert_with(|| RemotePeer::new(from));
        if let Err(rejection) = peer.receive(self.own_node, bytes) {
            peer.report_rejection(rejection, &mut self.pending_events);
        }
    }

    pub fn request(&mut self, request: CampRequest) {
        match request {
            CampRequest::Offer(partner, offer) => self.negotiator.offer(partner, offer),
            CampRequest::Confirm(contract) => {
                self.negotiator.confirm(contract, self.partner_status().cloned().as_ref())
            }
            CampRequest::Unconfirm => self.negotiator.unconfirm(),
            CampRequest::LeaveTrade => self.negotiator.leave(),
            CampRequest::InviteToGuild(node) => {
                self.peers.entry(node).or_insert_with(|| RemotePeer::new(node)).is_invited = true;
            }
            CampRequest::AcceptInvitation(node) => {
                let invitation = self.status_of(node).and_then(|status| status.invitation.as_ref());
                self.guild_sync.accepted_invitation = invitation.map(|invitation| invitation.guild);
            }
        }
    }

    /// Advances the protocol. `collection` is the stored collection, and `connected` lists the peers who can be
    /// reached.
    pub fn update(&mut self, collection: &Collection, connected: &[NodeId], now: Millis) -> CampOutput {
        self.peers.retain(|node, _| connected.contains(node));
        let output = CampOutput { events: std::mem::take(&mut self.pending_events), ..CampOutput::default() };
        let mut context =
            Context { keys: &self.keys, player_name: &self.player_name, collection, now, output };

        for ended in self.settlement.report_ended_trades(&mut context) {
            self.negotiator.close_if_confirmed(ended);
        }
        if let Some(trade) = self.negotiator.update(self.partner_status().cloned().as_ref(), &mut context) {
            self.settlement.begin(trade, &mut context);
        }
        self.guild_sync.refresh_own_record(&mut context);

        for &node in connected {
            let peer = self.peers.entry(node).or_insert_with(|| RemotePeer::new(node));
            let mut status = peer.start_status(self.own_node, &context);
            status.proposal = self.negotiator.proposal_for(node);
            status.contracts = self.settlement.exchange(peer, &mut context);
            self.guild_sync.exchange(peer, &mut status, &mut context);
            peer.send_status(status, &mut context);
        }
        context.output
    }

    /// What the screens show of the protocol's state.
    pub fn view(&self, collection: &Collection) -> CampView {
        let accepted = self.guild_sync.accepted_invitation;
        let mut statuses = self.peers.values().filter_map(|peer| peer.status.as_ref());
        CampView {
            peers: self
                .peers
                .values()
                .filter_map(|peer| peer.view(&self.keys, collection, accepted))
                .collect(),
            trade: self.negotiator.view(self.partner_status(), collection),
            has_guild_changes_to_share: statuses
                .any(|theirs| self.guild_sync.is_behind(theirs, &self.keys, collection)),
        }
    }

    fn status_of(&self, node: NodeId) -> Option<&Status> {
        self.peers.get(&node)?.status.as_ref()
    }

    /// The latest status of the peer with whom the player has a trade open.
    fn partner_status(&self) -> Option<&Status> {
        self.status_of(self.negotiator.partner()?)
    }
}
