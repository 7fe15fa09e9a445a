//! The inviter's side of joining a guild. The inviter repeats an invitation in every status until the peer accepts it,
//! and then admits the peer. The peer joins on receiving a copy of the guild that admits them.

use super::context::Context;
use super::message::{Invitation, Status};
use super::peer::RemotePeer;
use crate::guild::Membership;
use crate::membership::admit_member;

/// Returns the invitation to send to `peer`, if the player has invited them and they have yet to join.
pub fn update(
    own: &Membership,
    peer: &mut RemotePeer,
    theirs: &Status,
    context: &mut Context,
) -> Option<Invitation> {
    let guild = &own.guild;
    let invitee = theirs.key_in(guild);
    peer.is_invited =
        peer.is_invited && !theirs.is_member_of(guild) && guild.may_invite(own.key, invitee).is_ok();
    if !peer.is_invited {
        return None;
    }
    if theirs.accepted_invitation == Some(guild.id()) && !guild.has_member(invitee) {
        context.edit(move |collection, keys| admit_member(collection, keys, invitee));
    }
    Some(Invitation {
        guild: guild.id(),
        settings: guild.settings().clone(),
        member_count: guild.members().len() as u8,
    })
}
