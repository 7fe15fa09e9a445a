//! One copy of a guild: what can be read from it, and how two copies merge. Changes that need a signature are made by
//! [`super::GuildEditor`].

use std::collections::{BTreeMap, BTreeSet};

use lobby::Name;
use serde::{Deserialize, Serialize};
use sim::camp::Structure;

use super::house::House;
use super::leader_record::{HallSecret, LeaderRecord, RemovalNotice};
use super::member_record::{MAX_INVITEES, MAX_MEMBERS, MemberRecords};
use super::settings::GuildSettings;
use super::signed::{self, GuildId, Signed};
use super::succession::{self, Succession};
use crate::encoding::{self, Validate, Versioned};
use crate::keys::{PublicKey, Signer, split_in_half};
use crate::layout::Layout;
use crate::trophies::Trophies;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Guild {
    pub(super) id: GuildId,
    pub(super) leader_record: Signed<LeaderRecord>,
    pub(super) member_records: MemberRecords,
    /// Each change of leader, from the founder on.
    pub(super) successions: Vec<Succession>,
    /// A notice for each of the most recent former members, which any member can show to them.
    pub(super) removal_notices: BTreeMap<PublicKey, Signed<RemovalNotice>>,
}

/// A member as the guild's screen lists them.
#[derive(Clone, Debug, PartialEq)]
pub struct Member {
    pub key: PublicKey,
    /// The name is empty until this copy of the guild has the member's own record.
    pub name: Name,
    pub trophies: Trophies,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum InviteError {
    GuildFull,
    /// The leader has yet to put the inviter on the roster, or too many of the inviter's earlier invitees.
    MustMeetLeader,
    /// The player was a member before, so only the leader can invite them.
    FormerMember,
}

/// A hall's name is 32 hexadecimal digits. The first is made a 0, because a private room's name must start with a
/// digit.
fn hall_name(secret: &HallSecret) -> String {
    format!("0{}", &hex::encode(secret)[1..])
}

impl Guild {
    /// `random_bytes` become the guild's id and the name of its hall.
    pub(crate) fn found(founder: &Signer, settings: GuildSettings, random_bytes: [u8; 32]) -> Self {
        let [nonce, hall] = split_in_half(random_bytes);
        let id = GuildId { founder: founder.key(), nonce };
        let record = LeaderRecord {
            settings,
            hall_number: 0,
            halls: vec![hall],
            roster: vec![founder.key()],
            former_members: Vec::new(),
        };
        Self {
            id,
            leader_record: Signed::new(founder, id, 0, record),
            member_records: MemberRecords::new(),
            successions: Vec::new(),
            removal_notices: BTreeMap::new(),
        }
    }

    pub fn id(&self) -> GuildId {
        self.id
    }

    pub fn settings(&self) -> &GuildSettings {
        &self.leader_record.content.settings
    }

    /// The author of the leader's record. After they leave, they remain its author until their successor takes over.
    pub(super) fn signing_leader(&self) -> PublicKey {
        succession::leader_after(self.id, &self.successions)
    }

    /// The member who can remove others and change the settings. Returns `None` once everyone has left.
    pub fn leader(&self) -> Option<PublicKey> {
        [self.signing_leader()].into_iter().chain(self.admitted()).find(|&key| !self.has_left(key))
    }

    /// The name of the private room in which the members meet.
    pub fn hall(&self) -> String {
        hall_name(&self.leader_record.content.halls[0])
    }

    /// Whether `room` is the guild's hall, or one of its recent halls.
    pub fn is_or_was_hall(&self, room: &str) -> bool {
        self.leader_record.content.halls.iter().any(|secret| hall_name(secret) == room)
    }

    /// The old halls that some member may still go to, not having heard of the move. The most recent comes first.
    pub fn old_halls_in_use(&self) -> Vec<String> {
        let LeaderRecord { hall_number, halls, .. } = &self.leader_record.content;
        let members =
            self.member_records.values().map(|record| &record.content).filter(|member| !member.has_left);
        let moves_missed: BTreeSet<_> =
            members.map(|member| hall_number.saturating_sub(member.hall_number)).collect();
        let old_halls =
            moves_missed.into_iter().filter(|&moves| moves > 0).filter_map(|moves| halls.get(moves as usize));
        old_halls.map(hall_name).collect()
    }

    pub(super) fn admitted(&self) -> Vec<PublicKey> {
        self.leader_record.content.admitted(&self.member_records)
    }

    /// Whether `key` is on the roster or has been invited by someone who is. The player may have left since.
    pub(crate) fn has_admitted(&self, key: PublicKey) -> bool {
        self.admitted().contains(&key)
    }

    /// Whether the player's own record says that they left. The leader deletes that record after seeing it.
    pub(super) fn has_left(&self, key: PublicKey) -> bool {
        self.member_records.get(&key).is_some_and(|record| record.content.has_left)
    }

    pub fn has_member(&self, key: PublicKey) -> bool {
        self.has_admitted(key) && !self.has_left(key)
    }

    pub(crate) fn has_former_member(&self, key: PublicKey) -> bool {
        self.leader_record.content.former_members.contains(&key)
    }

    /// The members, the longest-standing first.
    pub fn members(&self) -> Vec<Member> {
        let member = |key| {
            let record = self.member_records.get(&key).map(|record| &record.content);
            let (name, trophies) =
                record.map(|record| (record.name.clone(), record.trophies)).unwrap_or_default();
            Member { key, name, trophies }
        };
        self.admitted().into_iter().filter(|&key| !self.has_left(key)).map(member).collect()
    }

    pub fn house(&self) -> Layout {
        House::new(&self.member_records).layout()
    }

    /// The structures in the house that `member` pays for.
    pub(crate) fn structures_of(&self, member: PublicKey) -> Vec<Structure> {
        House::new(&self.member_records).structures_of(member)
    }

    /// Inviting a player who is already a member is always allowed, so that they can replace a lost copy of the guild.
    pub(crate) fn may_invite(&self, inviter: PublicKey, invitee: PublicKey) -> Result<(), InviteError> {
        let invited_so_far =
            self.member_records.get(&inviter).map_or(0, |record| record.content.invitees.len());
        if self.has_member(invitee) {
            Ok(())
        } else if self.admitted().len() >= MAX_MEMBERS && !self.has_left(invitee) {
            Err(InviteError::GuildFull)
        } else if inviter == self.signing_leader() {
            Ok(())
        } else if self.has_former_member(invitee) || self.has_left(invitee) {
            Err(InviteError::FormerMember)
        } else if !self.leader_record.content.roster.contains(&inviter) || invited_so_far >= MAX_INVITEES {
            Err(InviteError::MustMeetLeader)
        } else {
            Ok(())
        }
    }

    /// A hash with which two members can tell whether their copies are the same.
    pub(crate) fn digest(&self) -> u64 {
        encoding::digest(self)
    }

    /// Merges another copy of this guild, and signs nothing. A copy of a different guild is ignored.
    pub(crate) fn merge(&mut self, other: &Self) {
        if other.id == self.id {
            self.keep_newer_records(other);
            self.prune();
        }
    }

    pub(super) fn keep_newer_records(&mut self, other: &Self) {
        if other.successions == self.successions {
            signed::keep_newer(&mut self.removal_notices, &other.removal_notices);
        }
        let terms = |guild: &Self| succession::terms(&guild.successions, &guild.leader_record);
        if terms(other) > terms(self) {
            if other.successions != self.successions {
                self.successions.clone_from(&other.successions);
                self.removal_notices.clone_from(&other.removal_notices);
            }
            self.leader_record = other.leader_record.clone();
        }
        signed::keep_newer(&mut self.member_records, &other.member_records);
    }

    /// Drops the records of players who are not admitted, and the notices of all but the most recent former members.
    pub(super) fn prune(&mut self) {
        let (admitted, former_members) = (self.admitted(), &self.leader_record.content.former_members);
        self.member_records.retain(|key, _| admitted.contains(key));
        self.removal_notices
            .retain(|key, _| former_members.iter().take(MAX_MEMBERS).any(|former| former == key));
    }
}

impl Validate for Guild {
    fn is_valid(&self) -> bool {
        let is_notice_valid = |(key, notice): (&PublicKey, &Signed<RemovalNotice>)| {
            notice.content.member == *key
                && usize::from(notice.content.succession_count) <= self.successions.len()
        };
        self.leader_record.content.is_valid()
            && self.member_records.is_valid()
            && self.successions.is_valid()
            && self.removal_notices.len() <= MAX_MEMBERS
            && self.removal_notices.iter().all(is_notice_valid)
    }
}

/// A player's copy of a guild, as their collection stores it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Membership {
    /// The key that the player joined with.
    pub key: PublicKey,
    pub guild: Guild,
}

impl Membership {
    /// Whether the player is still a member, as far as this copy knows.
    pub fn is_active(&self) -> bool {
        self.guild.has_member(self.key)
    }
}

impl Versioned for Membership {
    const VERSION: u8 = 2;

    /// Version 1 lacks the guild's last two fields. Both are lists, and postcard writes an empty list as a zero.
    fn upgrade(_version: u8, bytes: &[u8]) -> Option<Vec<u8>> {
        Some([bytes, &[0, 0]].concat())
    }
}

impl Validate for Membership {
    fn is_valid(&self) -> bool {
        self.guild.is_valid()
    }
}
