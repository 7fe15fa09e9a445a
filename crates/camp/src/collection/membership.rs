//! The player's guild. They are in at most one.

use room::Name;
use sim::camp::Banner;
use sim::wilds::{Quest, Species};

use super::Collection;
use crate::packing::Line;
use crate::{Guild, Key, Membership, Signer, Style, Trophies};

impl Collection {
    /// `None` once they have left it.
    pub fn membership(&self) -> Option<&Membership> {
        self.last_membership().filter(|it| it.guild.has_member(it.key))
    }

    pub fn banner(&self) -> Option<Banner> {
        self.membership().map(|it| it.guild.style().banner)
    }

    /// It is kept after they have left, to tell the others so.
    pub(crate) fn last_membership(&self) -> Option<&Membership> {
        self.guild.as_ref().map(|Line(membership)| membership)
    }

    /// If `signer` is who they joined as.
    pub(crate) fn guild_of(&mut self, signer: &Signer) -> Option<&mut Guild> {
        let Line(Membership { key, guild }) = self.guild.as_mut()?;
        (*key == signer.key() && guild.has_member(*key)).then_some(guild)
    }

    /// Unless they are in one. `chance` is random.
    pub fn found_guild(
        &mut self,
        signer: &Signer,
        name: &Name,
        style: &Style,
        chance: [u8; 32],
        unix_s: u64,
    ) {
        self.join(signer, name, &Guild::found(signer, style.clone(), chance), unix_s);
    }

    pub(crate) fn join(&mut self, signer: &Signer, name: &Name, guild: &Guild, unix_s: u64) {
        if self.membership().is_none() && guild.has_place_for(signer.key()) {
            let mut guild = guild.clone();
            guild.sign_in(signer, name, unix_s);
            self.guild = Some(Line(Membership { key: signer.key(), guild }));
            self.tend_guild(signer, None);
        }
    }

    /// What they built in its house goes with them, and is paid back.
    pub fn leave_guild(&mut self, signer: &Signer) {
        match self.guild_of(signer) {
            Some(guild) => guild.leave(signer),
            // An import has replaced the key that they joined with.
            None => _ = self.guild.take_if(|Line(it)| it.key != signer.key()),
        }
    }

    /// Only the founder can. `chance` is random, and names the new hall.
    pub fn remove_from_guild(&mut self, signer: &Signer, member: Key, chance: [u8; 32]) {
        self.guild_of(signer).into_iter().for_each(|guild| guild.remove(signer, member, chance));
    }

    /// Only the founder can.
    pub fn restyle_guild(&mut self, signer: &Signer, style: &Style) {
        self.guild_of(signer).into_iter().for_each(|guild| guild.restyle(signer, style));
    }

    /// Brings the player's own part of the record up to date.
    pub(crate) fn tend_guild(&mut self, signer: &Signer, name: Option<&Name>) {
        let trophies = self.trophies();
        self.guild_of(signer).into_iter().for_each(|guild| guild.tend(signer, name, trophies));
    }

    /// Another copy of the record, whose signatures have been checked.
    pub(crate) fn hear_of_guild(&mut self, other: &Guild) {
        self.guild.iter_mut().for_each(|Line(own)| own.guild.merge(other));
    }

    pub(super) fn take_membership(&mut self, other: &Membership) {
        let is_same = |own: &Membership| own.guild.charter() == other.guild.charter();
        let mut taken = other.clone();
        match self.last_membership() {
            Some(own) if is_same(own) => taken.guild.merge(&own.guild),
            _ if self.membership().is_some() => return,
            _ => {}
        }
        self.guild = Some(Line(taken));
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
