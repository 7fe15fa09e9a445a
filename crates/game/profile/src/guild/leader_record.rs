//! What a guild's leader signs: the guild's settings, its roster, the name of its hall, and notices of removal.
//!
//! The hall is the private room in which members meet. Its name is a secret, so it changes whenever a member is
//! removed.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use super::member_record::{MAX_MEMBERS, MemberRecords};
use super::settings::GuildSettings;
use super::signed::Signable;
use crate::encoding::Validate;
use crate::keys::{PublicKey, Purpose, Signer};

const MAX_REMEMBERED_HALLS: usize = 16;
const MAX_FORMER_MEMBERS: usize = 200;

/// The random bytes that a hall's name is made from.
pub type HallSecret = [u8; 16];

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct LeaderRecord {
    pub settings: GuildSettings,
    /// How many times the hall has moved.
    pub hall_number: u32,
    /// The present hall, and then the earlier ones from newest to oldest.
    pub halls: Vec<HallSecret>,
    /// The members whom the leader knows of, the longest-standing first.
    pub roster: Vec<PublicKey>,
    /// The players who left or were removed, the most recent first. Only the leader can invite them back.
    pub former_members: Vec<PublicKey>,
}

impl LeaderRecord {
    /// Whether the leader has put `key` on the roster or among the former members.
    pub fn lists(&self, key: &PublicKey) -> bool {
        self.roster.contains(key) || self.former_members.contains(key)
    }

    /// The roster, followed by the players whom its members have invited, as far as the guild has room. The list
    /// includes members who have left but are still on the roster.
    pub fn admitted(&self, members: &MemberRecords) -> Vec<PublicKey> {
        let inviters = self.roster.iter().filter_map(|key| members.get(key));
        let invitees: BTreeSet<_> =
            inviters.flat_map(|record| &record.content.invitees).filter(|key| !self.lists(key)).collect();
        self.roster.iter().chain(invitees).copied().take(MAX_MEMBERS).collect()
    }

    pub fn make_former_member(&mut self, key: PublicKey) {
        self.roster.retain(|&other| other != key);
        self.former_members.insert(0, key);
        self.former_members.truncate(MAX_FORMER_MEMBERS);
    }

    pub fn move_hall(&mut self, new_hall: HallSecret) {
        self.hall_number = self.hall_number.saturating_add(1);
        self.halls.insert(0, new_hall);
        self.halls.truncate(MAX_REMEMBERED_HALLS);
    }

    /// Adds the invitations and removals that the same leader made on another device. If `other` is merely an earlier
    /// version of this record, nothing changes.
    pub fn combine(&mut self, other: &Self, leader: &Signer) {
        for key in &other.roster {
            if !self.lists(key) && self.roster.len() < MAX_MEMBERS {
                self.roster.push(*key);
            }
        }
        // A hall that this record never had shows that the other device has removed someone.
        let would_be_remembered =
            self.hall_number.saturating_sub(other.hall_number) < MAX_REMEMBERED_HALLS as u32;
        if would_be_remembered && !self.halls.contains(&other.halls[0]) {
            let removed =
                other.former_members.iter().filter(|key| self.roster.contains(key) && **key != leader.key());
            Vec::from_iter(removed).into_iter().for_each(|&key| self.make_former_member(key));
            // A member who was removed on one device may know the other device's hall, so the guild needs a third.
            let new_hall = leader.derive_secret(&(&self.halls, &other.halls));
            self.move_hall(other.halls[0]);
            self.move_hall(new_hall);
        }
    }
}

impl Signable for LeaderRecord {
    const PURPOSE: Purpose = Purpose::LeaderRecord;
}

impl Validate for LeaderRecord {
    fn is_valid(&self) -> bool {
        (1..=MAX_REMEMBERED_HALLS).contains(&self.halls.len())
            && self.roster.len() <= MAX_MEMBERS
            && self.former_members.len() <= MAX_FORMER_MEMBERS
    }
}

/// The leader's statement that a player is no longer a member. It is signed with the version that the leader's record
/// had at the time, so it means nothing to a player who has been invited back since.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct RemovalNotice {
    pub member: PublicKey,
    /// How many times the lead had passed on. The count says which leader signed the notice.
    pub succession_count: u8,
}

impl Signable for RemovalNotice {
    const PURPOSE: Purpose = Purpose::RemovalNotice;
}
