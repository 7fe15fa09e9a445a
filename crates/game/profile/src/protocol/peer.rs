//! What the camp protocol knows of one other player: who they have proved to be, what they last sent, and what they
//! were last sent.

use lobby::{Millis, NodeId};

use super::context::{CampEvent, Context};
use super::message::{KeyProof, MAX_OTHER_KEYS, Message, Status};
use super::view::PeerView;
use crate::collection::Collection;
use crate::encoding::Rejection;
use crate::guild::{Guild, GuildId, RemovalProof};
use crate::keys::Keyring;

/// A message may be lost, so one that has not changed is sent again after this long.
const RESEND_MS: Millis = 2000;

/// Remembers the last value that was sent, to decide whether another message is needed.
struct LastSent<T>(Option<(T, Millis)>);

impl<T: Clone + PartialEq> LastSent<T> {
    /// Returns whether `value` has changed or is due to be resent, and if so records it as sent.
    fn should_send(&mut self, value: &T, now: Millis) -> bool {
        let is_due =
            self.0.as_ref().is_none_or(|(last, sent_at)| last != value || now >= sent_at + RESEND_MS);
        if is_due {
            self.0 = Some((value.clone(), now));
        }
        is_due
    }
}

/// The digests of two players' copies of a guild.
#[derive(Clone, PartialEq)]
struct GuildDigests {
    ours: u64,
    theirs: Option<u64>,
}

pub struct RemotePeer {
    node: NodeId,
    /// The peer's latest status. Its key proofs have been verified.
    pub status: Option<Status>,
    /// A copy of a guild that the peer has sent, and that the next update will verify.
    pub received_guild: Option<Box<Guild>>,
    /// Whether the player is inviting the peer to their guild.
    pub is_invited: bool,
    /// A proof that the player, as leader, has signed for a peer who wrongly believes themselves a member.
    pub signed_removal: Option<RemovalProof>,
    /// The player's proofs of their keys to this peer, with the first key first. Each is signed only once.
    own_key_proofs: Vec<KeyProof>,
    has_reported_rejection: bool,
    last_status: LastSent<Status>,
    last_guild: LastSent<GuildDigests>,
}

impl RemotePeer {
    pub fn new(node: NodeId) -> Self {
        Self {
            node,
            status: None,
            received_guild: None,
            is_invited: false,
            signed_removal: None,
            own_key_proofs: Vec::new(),
            has_reported_rejection: false,
            last_status: LastSent(None),
            last_guild: LastSent(None),
        }
    }

    /// Stores a message from the peer. A rejected message changes nothing.
    pub fn receive(&mut self, own_node: NodeId, bytes: &[u8]) -> Result<(), Rejection> {
        match Message::decode(bytes)? {
            Message::Guild(guild) => self.received_guild = Some(guild),
            Message::Status(status) if self.are_keys_proven(own_node, &status) => self.status = Some(*status),
            Message::Status(_) => return Err(Rejection::Forged),
        }
        Ok(())
    }

    /// A peer may add keys while it is connected, but may not change its first key.
    fn are_keys_proven(&self, own_node: NodeId, status: &Status) -> bool {
        let previous = self.status.as_ref();
        let is_genuine = |proof: &KeyProof| {
            previous.is_some_and(|previous| previous.other_keys.contains(proof))
                || proof.is_genuine(self.node, own_node)
        };
        let is_first_key_proven = match previous {
            Some(previous) => previous.first_key == status.first_key,
            None => is_genuine(&status.first_key),
        };
        is_first_key_proven && status.other_keys.iter().all(is_genuine)
    }

    /// Reports only a peer's first rejected message, so that the peer cannot flood the player with notices.
    pub fn report_rejection(&mut self, rejection: Rejection, events: &mut Vec<CampEvent>) {
        if !std::mem::replace(&mut self.has_reported_rejection, true) {
            events.push(CampEvent::MessageRejected(rejection));
        }
    }

    /// Starts the player's next status to this peer. It proves the player's first key, and each other key that a guild
    /// or an unsettled trade still uses.
    pub fn start_status(&mut self, own_node: NodeId, context: &Context) -> Status {
        let Context { keys, collection, .. } = context;
        let guild_keys = collection.guilds.iter().map(|membership| membership.key);
        let trade_keys =
            collection.trades.records().filter(|trade| !trade.is_settled()).map(|trade| trade.own_key);
        let others_in_use = guild_keys.chain(trade_keys).filter_map(|key| keys.find(key));
        let proofs = &mut self.own_key_proofs;
        for signer in [keys.first()].into_iter().chain(others_in_use) {
            if proofs.len() <= MAX_OTHER_KEYS && proofs.iter().all(|proof| proof.key != signer.key()) {
                proofs.push(KeyProof::new(signer, own_node, self.node));
            }
        }
        Status::new(proofs[0], proofs[1..].to_vec(), context.player_name.clone())
    }

    pub fn send_status(&mut self, status: Status, context: &mut Context) {
        if self.last_status.should_send(&status, context.now) {
            context.send(self.node, &Message::Status(Box::new(status)));
        }
    }

    /// Sends `guild`, unless the peer's summary shows that they have the same copy.
    ///
    /// A member who has never heard of this player sends no summary. They are sent the guild, which shows who invited
    /// us.
    pub fn send_guild(&mut self, guild: &Guild, context: &mut Context) {
        let summary = self.status.as_ref().and_then(|status| status.summary_of(guild));
        let digests = GuildDigests { ours: guild.digest(), theirs: summary.map(|summary| summary.digest) };
        if Some(digests.ours) != digests.theirs && self.last_guild.should_send(&digests, context.now) {
            context.send(self.node, &Message::Guild(Box::new(guild.clone())));
        }
    }

    /// Returns `None` until the peer has sent a status. `accepted` is the guild whose invitation the player has
    /// accepted.
    pub fn view(
        &self,
        keys: &Keyring,
        collection: &Collection,
        accepted: Option<GuildId>,
    ) -> Option<PeerView> {
        let theirs = self.status.as_ref()?;
        let membership = collection.guilds.current_with_key(keys);
        Some(PeerView {
            node: self.node,
            name: theirs.name.clone(),
            has_same_profile: theirs.first_key.key == keys.first().key(),
            asks_to_trade: theirs.proposal.is_some(),
            is_guild_mate: membership.is_some_and(|own| theirs.is_member_of(&own.guild)),
            may_be_invited: membership.map(|own| own.guild.may_invite(own.key, theirs.key_in(&own.guild))),
            is_invited: self.is_invited,
            invitation: theirs.invitation.clone(),
            is_invitation_accepted: accepted.is_some_and(|guild| theirs.invites_to(guild)),
        })
    }
}
