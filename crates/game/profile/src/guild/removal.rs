//! Proves to a player that they are no longer in a guild. They cannot simply be sent the guild, because that would show
//! them the name of its new hall.

use serde::{Deserialize, Serialize};

use super::leader_record::RemovalNotice;
use super::signed::{GuildId, Signed};
use super::state::Guild;
use super::succession::{self, Succession};
use crate::encoding::Validate;
use crate::keys::{PublicKey, Signer};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct RemovalProof {
    guild: GuildId,
    /// The changes of leader that lead from the founder to the signer of the notice.
    successions: Vec<Succession>,
    notice: Signed<RemovalNotice>,
}

impl RemovalProof {
    fn new(guild: &Guild, notice: Signed<RemovalNotice>) -> Self {
        let successions = guild.successions[..notice.content.succession_count.into()].to_vec();
        Self { guild: guild.id, successions, notice }
    }

    /// Makes a proof from the notice that the guild holds for `former_member`, if it holds one.
    pub fn from_stored_notice(guild: &Guild, former_member: PublicKey) -> Option<Self> {
        Some(Self::new(guild, guild.removal_notices.get(&former_member)?.clone()))
    }

    /// Signs a new proof. Returns `None` in the same cases as [`sign_notice`].
    pub fn sign(guild: &Guild, leader: &Signer, player: PublicKey) -> Option<Self> {
        Some(Self::new(guild, sign_notice(guild, leader, player)?))
    }

    /// Whether the proof is genuine, is about `member`, and is no older than that member's `own_copy` of the guild.
    pub fn proves_removal(&self, own_copy: &Guild, member: PublicKey) -> bool {
        let leaders =
            |successions: &[Succession]| Vec::from_iter(successions.iter().map(Succession::successor));
        self.guild == own_copy.id
            && self.notice.content.member == member
            && self.notice.version >= own_copy.leader_record.version
            && leaders(&self.successions).starts_with(&leaders(&own_copy.successions))
            && succession::are_verified(self.guild, &self.successions, &own_copy.successions)
            && self.notice.is_signed_by(succession::leader_after(self.guild, &self.successions), self.guild)
    }
}

impl Validate for RemovalProof {
    fn is_valid(&self) -> bool {
        self.successions.is_valid()
    }
}

/// Returns `None` if `leader` does not lead the guild, if `player` is admitted, or if a proof would reveal the hall.
pub fn sign_notice(guild: &Guild, leader: &Signer, player: PublicKey) -> Option<Signed<RemovalNotice>> {
    // A proof contains the previous leader's last record. If the hall has not moved since then, that record names it,
    // and may be shown only to a player who was admitted at the time.
    let would_reveal_hall = guild.successions.last().is_some_and(|last| {
        last.old_leader_record.content.halls == guild.leader_record.content.halls
            && !last.candidates().contains(&player)
    });
    let notice = RemovalNotice { member: player, succession_count: guild.successions.len() as u8 };
    (leader.key() == guild.signing_leader() && !guild.has_admitted(player) && !would_reveal_hall)
        .then(|| Signed::new(leader, guild.id, guild.leader_record.version, notice))
}
