//! Keeps the player's copy of their guild in step with the other members' copies. Members send each other a digest of
//! their copy in every status, and send the whole guild whenever the digests differ.

use super::context::{CampEvent, Context};
use super::message::{GuildSummary, Status};
use super::peer::RemotePeer;
use super::{invitations, removals};
use crate::collection::Collection;
use crate::guild::{self, Guild, GuildId, Membership};
use crate::keys::Keyring;
use crate::membership;

pub struct GuildSync {
    /// The guild whose invitation the player has accepted, until they have joined it.
    pub accepted_invitation: Option<GuildId>,
    /// The guild's digest when the player's own record was last refreshed.
    refreshed_at_digest: Option<u64>,
    /// The Unix time that the player's record gets if they join a guild.
    join_time: u64,
}

impl GuildSync {
    pub fn new(unix_s: u64) -> Self {
        Self { accepted_invitation: None, refreshed_at_digest: None, join_time: unix_s }
    }

    /// Refreshes the player's own record whenever their copy of the guild has changed, and reports having joined it.
    pub fn refresh_own_record(&mut self, context: &mut Context) {
        let Some(Membership { guild, .. }) = context.membership() else { return };
        if self.accepted_invitation.take() == Some(guild.id()) {
            context.report(CampEvent::JoinedGuild(guild.settings().name.clone()));
        }
        let previous_digest = self.refreshed_at_digest.replace(guild.digest());
        if previous_digest != self.refreshed_at_digest {
            // The name is written only the first time. Two windows with different names would otherwise take turns for
            // ever.
            let name = previous_digest.is_none().then(|| context.player_name.clone());
            context.edit(move |collection, keys| {
                membership::refresh_own_record(collection, keys, name.as_ref())
            });
        }
    }

    /// Acts on what the peer has sent about guilds, and fills in the guild's fields of `ours`, the next status to that
    /// peer.
    pub fn exchange(&self, peer: &mut RemotePeer, ours: &mut Status, context: &mut Context) {
        if let Some(their_copy) = peer.received_guild.take() {
            self.receive_guild(peer, their_copy, context);
        }
        let Some(theirs) = peer.status.clone() else { return };
        ours.accepted_invitation = self.accepted_invitation.filter(|&guild| theirs.invites_to(guild));
        ours.removal_proof = removals::proof_for(peer, &theirs, &context.collection.guilds).map(Box::new);

        let mut guild_to_send = self.left_guild_to_announce(&theirs, context.collection);
        if let Some(own @ Membership { key, guild }) = context.membership() {
            removals::leave_if_removed(own, &theirs, context);
            ours.invitation = invitations::update(own, peer, &theirs, context);
            if theirs.keys().any(|key| guild.has_member(key)) {
                ours.guild_summary =
                    Some(GuildSummary { guild: guild.id(), member: *key, digest: guild.digest() });
                guild_to_send = guild_to_send.or(Some(guild));
            }
        }
        if let Some(guild) = guild_to_send {
            peer.send_guild(guild, context);
        }
    }

    /// Whether the sender of `theirs` has yet to hear of a change to a guild that the player is in, or has left.
    pub fn is_behind(&self, theirs: &Status, keys: &Keyring, collection: &Collection) -> bool {
        let has_other_copy =
            |guild: &Guild| theirs.summary_of(guild).is_some_and(|summary| summary.digest != guild.digest());
        self.left_guild_to_announce(theirs, collection).is_some()
            || collection.guilds.current_with_key(keys).is_some_and(|own| has_other_copy(&own.guild))
    }

    /// Merges a copy of the player's guild, or joins the guild whose invitation they accepted. Any other guild is
    /// ignored. It does not matter who sent the copy, since every record in it is signed.
    fn receive_guild(&self, peer: &mut RemotePeer, their_copy: Box<Guild>, context: &mut Context) {
        let own = context.membership();
        let own_copy = own.map(|own| &own.guild);
        if own_copy.map(Guild::id).or(self.accepted_invitation) != Some(their_copy.id()) {
            return;
        }
        if let Err(rejection) = guild::verify_signatures(&their_copy, own_copy) {
            peer.report_rejection(rejection, &mut context.output.events);
        } else if let Some(own) = own {
            let theirs = peer.status.as_ref();
            peer.signed_removal = theirs
                .and_then(|theirs| removals::sign_if_not_admitted(own, context.keys, theirs, &their_copy));
            context.edit(move |collection, keys| membership::merge_guild(collection, keys, &their_copy));
        } else {
            let (name, join_time) = (context.player_name.clone(), self.join_time);
            context.edit(move |collection, keys| {
                membership::join_guild(collection, keys, &name, &their_copy, join_time)
            });
        }
    }

    /// Finds a guild that the player has left, and is not rejoining, in which the sender of `theirs` still counts them
    /// as a member. The guild may be sent only to one of its members, or to another device with the player's own key.
    fn left_guild_to_announce<'a>(&self, theirs: &Status, collection: &'a Collection) -> Option<&'a Guild> {
        let must_announce = |Membership { key, guild }: &&Membership| {
            let may_see_guild =
                |summary: GuildSummary| guild.has_member(summary.member) || summary.member == *key;
            theirs.summary_of(guild).is_some_and(may_see_guild)
                && self.accepted_invitation != Some(guild.id())
        };
        let mut left = collection.guilds.iter().filter(|membership| !membership.is_active());
        left.find(must_announce).map(|membership| &membership.guild)
    }
}
