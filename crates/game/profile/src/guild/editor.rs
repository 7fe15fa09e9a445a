//! The changes that a member makes to their copy of a guild, each of which they sign.
//!
//! The high bits of a member record's version hold the Unix time at which the member joined, and the low bits count
//! their changes since. A player who rejoins therefore outranks every record of their earlier membership.

use lobby::Name;

use super::leader_record::LeaderRecord;
use super::member_record::{MAX_INVITEES, MAX_MEMBERS, MemberRecord, MemberRecords};
use super::settings::GuildSettings;
use super::signed::Signed;
use super::state::Guild;
use super::succession::{MAX_SUCCESSIONS, Succession};
use super::{house_edits, removal};
use crate::keys::{PublicKey, Signer, split_in_half};
use crate::layout::LayoutChange;
use crate::trophies::Trophies;

/// How many low bits of a member record's version count changes.
const CHANGE_COUNT_BITS: u32 = 20;
/// Leaving raises the version by this much, so that changes made on the player's other devices do not undo it.
const LEAVING_VERSION_STEP: u64 = 1 << (CHANGE_COUNT_BITS - 1);

fn join_time(record: &Signed<MemberRecord>) -> u64 {
    record.version >> CHANGE_COUNT_BITS
}

/// A copy of a guild, with the key of the member who is changing it. A change that this member may not make does
/// nothing.
pub struct GuildEditor<'a> {
    guild: &'a mut Guild,
    signer: &'a Signer,
    own_key: PublicKey,
}

impl<'a> GuildEditor<'a> {
    pub fn new(guild: &'a mut Guild, signer: &'a Signer) -> Self {
        Self { guild, signer, own_key: signer.key() }
    }

    /// Signs a new member's first record. A member who had only lost their copy of the guild keeps their old record.
    pub fn join(&mut self, name: &Name, unix_s: u64) {
        let old = self.guild.member_records.get(&self.own_key);
        if old.is_none_or(|old| old.content.has_left) {
            let joined_at = old.map_or(0, |old| join_time(old) + 1).max(unix_s);
            let edits = old.map(|old| old.content.edits.clone()).unwrap_or_default();
            let record = MemberRecord { name: name.clone(), edits, ..MemberRecord::default() };
            self.sign_own_record(joined_at.saturating_mul(1 << CHANGE_COUNT_BITS), record);
        }
    }

    /// Takes down the member's own structures, and signs that they have left. What they moved or cleared stays that
    /// way.
    pub fn leave(&mut self) {
        self.update_claims();
        if let Some(Signed { version, content, .. }) = self.guild.member_records.get(&self.own_key).cloned() {
            let edits = content.edits.iter().copied().map(house_edits::without_claim).collect();
            let record = MemberRecord { has_left: true, edits, ..content };
            self.sign_own_record(version.saturating_add(LEAVING_VERSION_STEP), record);
        }
    }

    pub fn build(&mut self, changes: &[LayoutChange]) {
        let own_key = self.own_key;
        self.edit_own_record(|record, members| {
            house_edits::update_claims(members, own_key, &mut record.edits);
            house_edits::build(members, own_key, &mut record.edits, changes);
        });
    }

    /// Trophies only ever improve. Otherwise two devices that share a key would overwrite each other's for ever.
    pub fn update_name_and_trophies(&mut self, name: Option<&Name>, trophies: Trophies) {
        self.edit_own_record(|record, _| {
            record.name = name.unwrap_or(&record.name).clone();
            record.trophies = trophies.best_of(record.trophies);
        });
    }

    /// Admits a player who has accepted an invitation. The leader puts them on the roster at once, and any other member
    /// lists them as an invitee.
    pub fn admit(&mut self, invitee: PublicKey) {
        self.catch_up();
        if self.guild.has_member(invitee) || self.guild.may_invite(self.own_key, invitee).is_err() {
            return;
        }
        if self.is_signing_leader() {
            self.edit_leader_record(|record| {
                record.former_members.retain(|&key| key != invitee);
                record.roster.push(invitee);
            });
            self.guild.prune();
        } else {
            self.edit_own_record(|record, _| record.invitees.push(invitee));
        }
    }

    /// Removes a member, and moves the hall to a new name made from `random_bytes`. Only the leader can do this.
    pub fn remove_member(&mut self, member: PublicKey, random_bytes: [u8; 32]) {
        self.catch_up();
        if self.is_signing_leader() && member != self.own_key && self.guild.has_admitted(member) {
            self.delete_member_record(member);
            self.edit_leader_record(|record| {
                record.make_former_member(member);
                record.move_hall(split_in_half(random_bytes)[0]);
            });
            self.catch_up();
        }
    }

    /// Only the leader can change the settings.
    pub fn change_settings(&mut self, settings: &GuildSettings) {
        self.catch_up();
        self.edit_leader_record(|record| record.settings = settings.clone());
    }

    /// Merges another copy of the guild. If this member has signed different changes on two devices, [`Guild::merge`]
    /// would keep only one device's. This method signs a record that has both.
    pub fn merge(&mut self, other: &Guild) {
        if other.id != self.guild.id {
            return;
        }
        let before = self.guild.clone();
        self.guild.keep_newer_records(other);
        for copy in [&before, other] {
            self.combine_own_record(copy);
            if copy.successions == self.guild.successions && !self.guild.has_left(self.own_key) {
                let signer = self.signer;
                self.edit_leader_record(|record| record.combine(&copy.leader_record.content, signer));
            }
        }
        self.guild.prune();
        self.catch_up();
    }

    /// Signs whatever the other members' records require of this member: giving up displaced structures, taking over
    /// the lead, updating the roster, and acknowledging a new hall.
    pub fn catch_up(&mut self) {
        if !self.guild.has_member(self.own_key) {
            return;
        }
        self.update_claims();
        if self.guild.leader() == Some(self.own_key) && !self.is_signing_leader() {
            self.take_over_lead();
        }
        if self.is_signing_leader() {
            self.update_roster();
            self.sign_removal_notices();
        }
        let leader_record = self.guild.leader_record.content.clone();
        self.edit_own_record(|record, _| {
            record.hall_number = leader_record.hall_number;
            record.invitees.retain(|key| !leader_record.lists(key));
        });
    }

    fn update_claims(&mut self) {
        let own_key = self.own_key;
        self.edit_own_record(|record, members| {
            house_edits::update_claims(members, own_key, &mut record.edits)
        });
    }

    fn take_over_lead(&mut self) {
        let guild = &mut *self.guild;
        if guild.successions.len() >= MAX_SUCCESSIONS {
            return;
        }
        let ahead_in_line = guild.admitted().into_iter().take_while(|&key| key != self.own_key);
        let leaver_keys = ahead_in_line.chain([guild.signing_leader()]);
        let leavers = leaver_keys.map(|key| (key, guild.member_records[&key].clone())).collect();
        let Signed { version, content, .. } = guild.leader_record.clone();
        let new_record = Signed::new(self.signer, guild.id, version.saturating_add(1), content);
        let old_leader_record = std::mem::replace(&mut guild.leader_record, new_record);
        guild.successions.push(Succession { old_leader_record, leavers });
    }

    /// Puts the members' invitees on the roster, and takes off the members who have left.
    fn update_roster(&mut self) {
        let (leavers, members): (Vec<_>, _) =
            self.guild.admitted().into_iter().partition(|&key| self.guild.has_left(key));
        leavers.iter().for_each(|&key| self.delete_member_record(key));
        self.edit_leader_record(|record| {
            record.roster = members;
            leavers.into_iter().for_each(|key| record.make_former_member(key));
        });
        self.guild.prune();
    }

    fn sign_removal_notices(&mut self) {
        let guild = &mut *self.guild;
        for &former_member in guild.leader_record.content.former_members.iter().take(MAX_MEMBERS) {
            if !guild.removal_notices.contains_key(&former_member)
                && let Some(notice) = removal::sign_notice(guild, self.signer, former_member)
            {
                guild.removal_notices.insert(former_member, notice);
            }
        }
    }

    /// Deletes a member's record, after copying their moves and clearings into the leader's own.
    fn delete_member_record(&mut self, member: PublicKey) {
        self.edit_own_record(|record, members| house_edits::inherit(members, member, &mut record.edits));
        self.guild.member_records.remove(&member);
    }

    /// Adds the plot edits and invitees from this member's record in `copy`, unless that is of an earlier membership.
    fn combine_own_record(&mut self, copy: &Guild) {
        let Some(own) = self.guild.member_records.get(&self.own_key) else { return };
        let Some(other) = copy.member_records.get(&self.own_key) else { return };
        if join_time(own) != join_time(other) || own.content.has_left {
            return;
        }
        let leader_record = self.guild.leader_record.content.clone();
        self.edit_own_record(|record, _| {
            house_edits::combine(&mut record.edits, &other.content.edits);
            for invitee in &other.content.invitees {
                let is_known = record.invitees.contains(invitee) || leader_record.lists(invitee);
                if !is_known && record.invitees.len() < MAX_INVITEES {
                    record.invitees.push(*invitee);
                }
            }
        });
    }

    fn is_signing_leader(&self) -> bool {
        self.own_key == self.guild.signing_leader()
    }

    fn sign_own_record(&mut self, version: u64, record: MemberRecord) {
        self.guild
            .member_records
            .insert(self.own_key, Signed::new(self.signer, self.guild.id, version, record));
    }

    /// `edit` is also given every member's record as it was before the edit.
    fn edit_own_record(&mut self, edit: impl FnOnce(&mut MemberRecord, &MemberRecords)) {
        let records = &mut self.guild.member_records;
        let Some(mut content) = records.get(&self.own_key).map(|record| record.content.clone()) else {
            return;
        };
        edit(&mut content, records);
        if let Some(record) = records.get_mut(&self.own_key) {
            record.replace(self.signer, self.guild.id, content);
        }
    }

    /// Does nothing unless this member is the leader.
    fn edit_leader_record(&mut self, edit: impl FnOnce(&mut LeaderRecord)) {
        if self.is_signing_leader() {
            let mut content = self.guild.leader_record.content.clone();
            edit(&mut content);
            self.guild.leader_record.replace(self.signer, self.guild.id, content);
        }
    }
}
