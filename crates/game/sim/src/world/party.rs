//! Each player's part in a mode with monsters: the pets that they brought, and what they have gained.

use bytemuck::{Pod, Zeroable};
use strum::VariantArray;

use super::{Loadout, MonsterSlot, Pet, TEAM_SIZE, World};
use crate::input::Button;
use crate::seat::Seat;
use crate::tuning::*;

/// The quests that one player has taken, and the deeds done for each.
#[derive(Clone, Copy, Debug, PartialEq, Pod, Zeroable)]
#[repr(C)]
pub struct QuestLog {
    taken_bits: u32,
    deeds: [u8; Quest::VARIANTS.len()],
}

impl QuestLog {
    pub fn deeds(&self, quest: Quest) -> u8 {
        self.deeds[quest as usize]
    }

    pub(crate) fn set_deeds(&mut self, quest: Quest, deeds: u8) {
        self.deeds[quest as usize] = deeds;
    }

    pub fn is_done(&self, quest: Quest) -> bool {
        self.deeds(quest) >= quest.tuning().deeds
    }

    pub fn taken(&self) -> Quests {
        Quests::from_repr_truncated(self.taken_bits)
    }

    pub(crate) fn set_taken(&mut self, quests: Quests) {
        self.taken_bits = quests.as_repr();
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Pod, Zeroable)]
#[repr(C)]
pub struct PartyMember {
    pub quest_log: QuestLog,
    pub materials: Materials,
    /// For how long the fighter has been down.
    pub down_ticks: u16,
    /// For how long someone has been reviving the fighter.
    pub help_ticks: u8,
    /// How many more times the pet will revive the fighter.
    pub revivals: u8,
    /// Returns fill this meter, and at [`METER`] the player can become their pet.
    pub meter: u8,
    /// One more than a [`Boon`], or 0.
    boon: u8,
    /// How many catches the player has room for.
    room: u8,
    caught: u8,
    /// Whether the fighter has been hurt in the current fight.
    pub(crate) was_hurt: u8,
    /// Whether the fighter has fired in the current fight.
    pub(crate) has_fired: u8,
    /// How many friends the player has revived.
    pub rescues: u16,
    /// For how long the next pick has been waiting, outside a fight.
    pub(crate) pick_ticks: u16,
    pub(crate) tiers: Tiers,
    /// How many upgrades the player is owed, and how many they have picked.
    pub picks_owed: u8,
    pub picks_taken: u8,
    /// Whether a person has played this seat.
    pub(crate) is_persons: u16,
    pub(crate) pets: [Pet; TEAM_SIZE],
    catches: [Pet; MAX_CATCHES],
}

impl PartyMember {
    /// The pet that follows the player.
    pub fn pet(&self) -> Option<Pet> {
        Some(self.pets[0]).filter(Pet::is_valid)
    }

    /// Whether the player has a pet that is not merely lent to them.
    pub fn has_own_pet(&self) -> bool {
        self.pet().is_some_and(|pet| !pet.is_borrowed())
    }

    /// The monsters caught on this expedition, as they were when they were caught.
    pub fn catches(&self) -> &[Pet] {
        &self.catches[..MAX_CATCHES.min(self.caught.into())]
    }

    pub fn can_catch(&self) -> bool {
        self.catches().len() < MAX_CATCHES.min(self.room.into())
    }

    pub fn boon(&self) -> Option<Boon> {
        Boon::from_repr(self.boon.checked_sub(1)?)
    }

    pub fn has(&self, boon: Boon) -> bool {
        self.boon() == Some(boon)
    }

    /// Records a catch. If the player has no pet of their own, the catch becomes their pet.
    pub(crate) fn keep(&mut self, pet: Pet) {
        self.catches[self.catches().len()] = pet;
        self.caught += 1;
        if !self.has_own_pet() {
            self.pets[0] = pet;
        }
    }

    /// This player can daze a monster that has at most this share of its health.
    pub fn weak_pct(&self) -> u32 {
        if self.has(Boon::Sweet) { 75 } else { WEAK_PCT }
    }
}

/// How many picks the party's fights have earned each member, leaving out those that a member's own tent gave.
fn picks_earned(world: &World) -> u8 {
    let earned = world.wilds.party.iter().map(|member| {
        let picks = member.picks_taken.saturating_add(member.picks_owed);
        picks.saturating_sub(member.tiers.raises(Structure::Tent))
    });
    earned.max().unwrap_or(0)
}

/// Gives `seat` what its player has brought, if the mode has monsters, and the picks that the party has earned so far.
/// An invalid `loadout` counts as an empty one.
pub fn equip(world: &mut World, seat: Seat, loadout: &Loadout) {
    if !world.mode().spec().has_monsters {
        return;
    }
    let nothing = Loadout::default();
    let loadout = if loadout.is_valid() { loadout } else { &nothing };
    let is_lent_a_pet =
        world.mode().spec().has_expedition && world.wilds.expedition.difficulty() == Difficulty::Stroll;
    let picks_owed = loadout.tiers.raises(Structure::Tent).saturating_add(picks_earned(world));
    let member = &mut world.wilds.party[seat.index()];
    let pet_before = member.pet();
    member.pets = std::array::from_fn(|index| loadout.pets.get(index).copied().unwrap_or_default());
    if is_lent_a_pet && member.pet().is_none() {
        member.pets[0] = Pet::new(0, LENT_SPECIES, LENT_LEVEL, false);
    }
    (member.tiers, member.picks_owed) = (loadout.tiers, picks_owed);
    let has_another = member.pet() != pet_before;
    member.quest_log.set_taken(loadout.quests);
    member.boon = loadout.boon.map_or(0, |boon| boon as u8 + 1);
    member.revivals = (1 + u8::from(loadout.has_tent)).saturating_sub(world.wilds.expedition.revivals_used);
    if has_another {
        world.wilds.remove(MonsterSlot::of(seat));
    }
    limit_catches(world, seat, loadout);
}

/// Lets `seat` catch no more than its player's collection has room for. The collection already holds the catches
/// made so far.
pub fn limit_catches(world: &mut World, seat: Seat, loadout: &Loadout) {
    let member = &mut world.wilds.party[seat.index()];
    let room = (MAX_CATCHES + member.catches().len()).saturating_sub(loadout.places_lacking.into());
    member.room = room.min(MAX_CATCHES) as u8;
}

/// The species of the companion that changes the returns of `seat`.
pub fn bond(world: &World, seat: Seat) -> Option<Species> {
    let pet = world.mode().spec().has_expedition.then(|| world.wilds.party[seat.index()].pet())??;
    Some(pet.species())
}

/// Scales a number by the size of the party: 100, plus `pct` for each player after the first.
pub fn scale_pct(world: &World, pct: u32) -> u32 {
    100 + pct * world.seated().count().saturating_sub(1) as u32
}

/// Whether a person is playing any seat just now.
pub fn has_people(world: &World) -> bool {
    world.seated().any(|(_, fighter)| !fighter.last_input.holds(Button::Away))
}
