//! Tells a peer that they have been removed from a guild, and acts on being told so.

use super::context::{CampEvent, Context};
use super::message::Status;
use super::peer::RemotePeer;
use crate::collection::Memberships;
use crate::guild::{Guild, GuildEditor, Membership, RemovalProof};
use crate::keys::Keyring;
use crate::membership;

/// Finds a proof that the peer has been removed from a guild that the player is in, or was in.
pub fn proof_for(peer: &RemotePeer, theirs: &Status, memberships: &Memberships) -> Option<RemovalProof> {
    let mut guilds = memberships.iter().map(|membership| &membership.guild);
    let Some(summary) = theirs.guild_summary else {
        // The peer may have been removed before this player joined, and then has no reason to send a summary.
        return guilds
            .find_map(|guild| theirs.keys().find_map(|key| RemovalProof::from_stored_notice(guild, key)));
    };
    let guild =
        guilds.find(|guild| theirs.summary_of(guild).is_some() && !guild.has_admitted(summary.member))?;
    peer.signed_removal.clone().or_else(|| RemovalProof::from_stored_notice(guild, summary.member))
}

/// Signs a proof of removal if the player is the leader, and the peer is not admitted even after `their_copy` of the
/// guild is merged. That happens to a peer who was invited by a member whom the leader had already removed.
pub fn sign_if_not_admitted(
    own: &Membership,
    keys: &Keyring,
    theirs: &Status,
    their_copy: &Guild,
) -> Option<RemovalProof> {
    let their_key = theirs.summary_of(&own.guild)?.member;
    if own.guild.has_admitted(their_key) {
        return None;
    }
    let signer = keys.find(own.key)?;
    let mut merged = own.guild.clone();
    GuildEditor::new(&mut merged, signer).merge(their_copy);
    RemovalProof::sign(&merged, signer, their_key)
}

/// Leaves the player's guild if the peer's status proves that the player has been removed from it.
pub fn leave_if_removed(own: &Membership, theirs: &Status, context: &mut Context) {
    if theirs.removal_proof.as_ref().is_some_and(|proof| proof.proves_removal(&own.guild, own.key)) {
        let guild_id = own.guild.id();
        context.edit(move |collection, keys| membership::leave_guild(collection, keys, guild_id));
        // Every member in the room sends the same proof, and the player is told only once.
        let event = CampEvent::RemovedFromGuild(own.guild.settings().name.clone());
        if !context.output.events.contains(&event) {
            context.report(event);
        }
    }
}
