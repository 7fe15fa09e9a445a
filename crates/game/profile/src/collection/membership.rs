//! The player's guild. They are in one at a time, under whichever of their keys they joined it with.

use lobby::Name;
use sim::camp::Banner;
use sim::wilds::{Quest, Species};

use super::Collection;
use crate::guild::Charter;
use crate::packing::Line;
use crate::{Guild, Key, Keyring, Membership, Signer, Style, Trophies};

/// This many guilds that the player has left are remembered, to tell their members so.
const MAX_LEFT_GUILDS: usize = 4;

impl Collection {
    /// `None` once they have left it.
    pub fn membership(&self) -> Option<&Membership> {
        self.memberships().next().filter(|membership| membership.is_current())
    }

    /// The player's guild first. The rest are those that they have left, and any that an import has brought.
    pub fn memberships(&self) -> impl Iterator<Item = &Membership> {
        self.guild.iter().chain(&self.other_guilds).map(|Line(membership)| membership)
    }

    pub fn banner(&self) -> Option<Banner> {
        self.membership().map(|it| it.guild.style().banner)
    }

    /// Has `change` made to the list of memberships, and then puts a current one first.
    fn change_memberships(&mut self, change: impl FnOnce(&mut Vec<Membership>)) {
        let stored = self.guild.take().into_iter().chain(self.other_guilds.drain(..));
        let mut all: Vec<_> = stored.map(|Line(membership)| membership).collect();
        change(&mut all);
        let (current, left): (Vec<_>, Vec<_>) = all.into_iter().partition(Membership::is_current);
        let mut all = current.into_iter().chain(left.into_iter().take(MAX_LEFT_GUILDS)).map(Line);
        (self.guild, self.other_guilds) = (all.next(), all.collect());
    }

    /// Has `change` made to the player's guild, with the key that they joined it with. Returns whether there is one.
    pub(crate) fn change_guild(&mut self, keys: &Keyring, change: impl FnOnce(&mut Guild, &Signer)) -> bool {
        let Some(signer) = self.membership().and_then(|membership| keys.find(membership.key)) else {
            return false;
        };
        self.change_memberships(|all| change(&mut all[0].guild, signer));
        true
    }

    /// Unless they are in one. `chance` is random.
    pub fn found_guild(&mut self, keys: &Keyring, name: &Name, style: &Style, chance: [u8; 32], unix_s: u64) {
        self.join(keys, name, &Guild::found(keys.first(), style.clone(), chance), unix_s);
    }

    pub(crate) fn join(&mut self, keys: &Keyring, name: &Name, guild: &Guild, unix_s: u64) {
        let signer = keys.iter().find(|signer| guild.has_place_for(signer.key()));
        let Some(signer) = signer.filter(|_| self.membership().is_none()) else { return };
        self.change_memberships(|all| {
            // The inviter may not have heard that the player left. The new card must outrank that farewell.
            let mut guild = guild.clone();
            all.iter().for_each(|earlier| guild.merge(&earlier.guild));
            if guild.has_place_for(signer.key()) {
                guild.sign_in(signer, name, unix_s);
                all.retain(|earlier| earlier.guild.charter() != guild.charter());
                all.insert(0, Membership { key: signer.key(), guild });
            }
        });
        self.tend_guild(keys, None);
        self.forgive_debt();
    }

    /// What they own in its house goes with them, and is paid back. Without the key, they only forget the guild.
    pub fn leave_guild(&mut self, keys: &Keyring) {
        if !self.change_guild(keys, Guild::leave) && self.membership().is_some() {
            self.change_memberships(|all| _ = all.remove(0));
        }
    }

    /// [`Collection::leave_guild`], unless they are in another by now.
    pub fn leave_this_guild(&mut self, keys: &Keyring, charter: Charter) {
        if self.membership().is_some_and(|membership| membership.guild.charter() == charter) {
            self.leave_guild(keys);
        }
    }

    /// Only the leader can. `chance` is random, and names the new hall.
    pub fn remove_from_guild(&mut self, keys: &Keyring, member: Key, chance: [u8; 32]) {
        self.change_guild(keys, |guild, signer| guild.remove(signer, member, chance));
    }

    /// Only the leader can.
    pub fn restyle_guild(&mut self, keys: &Keyring, style: &Style) {
        self.change_guild(keys, |guild, signer| guild.restyle(signer, style));
    }

    /// Brings the player's own part of the record up to date.
    pub(crate) fn tend_guild(&mut self, keys: &Keyring, name: Option<&Name>) {
        let trophies = self.trophies();
        self.change_guild(keys, |guild, signer| {
            guild.catch_up(signer);
            // Two devices with one key have trophies of their own, and would overwrite each other's for ever.
            let shown = guild.members().into_iter().find(|member| member.key == signer.key());
            let shown = shown.map(|member| member.trophies).unwrap_or_default();
            guild.describe_member(signer, name, trophies.best_of(shown));
        });
    }

    /// Another copy of the record, whose signatures have been checked.
    pub(crate) fn hear_of_guild(&mut self, keys: &Keyring, other: &Guild) {
        self.change_guild(keys, |guild, signer| guild.merge_as(signer, other));
        self.forgive_debt();
    }

    /// Another profile's membership. One of another guild waits until the player has left their own.
    pub(super) fn take_membership(&mut self, keys: Option<&Keyring>, other: &Membership) {
        self.change_memberships(|all| {
            let Some(own) = all.iter_mut().find(|own| own.guild.charter() == other.guild.charter()) else {
                return all.push(other.clone());
            };
            let mut merged = own.guild.clone();
            merged.merge(&other.guild);
            if !merged.has_member(own.key) && merged.has_member(other.key) {
                own.key = other.key;
            }
            match keys.and_then(|keys| keys.find(own.key)) {
                Some(signer) => own.guild.merge_as(signer, &other.guild),
                None => own.guild = merged,
            }
        });
    }

    pub fn trophies(&self) -> Trophies {
        let hardest = self.wins.values().map(|win| win.difficulty).max();
        let best =
            self.wins.values().filter(|win| Some(win.difficulty) == hardest).min_by_key(|win| win.seconds);
        Trophies {
            wins: self.wins.len() as u32,
            best: best.copied(),
            species: Species::ALL.iter().filter(|&&species| self.has_caught(species)).count() as u8,
            rare: self.pets().filter(|pet| pet.is_rare()).count() as u32,
            quests: Quest::ALL.iter().filter(|&&quest| self.has_done(quest)).count() as u8,
        }
    }
}
