//! Each player's part in an expedition: what they have brought and gained, how they join, and how they are revived.

use bytemuck::{Pod, Zeroable};
use serde::{Deserialize, Serialize};

use super::quest::Journal;
use super::tuning::*;
use super::{Boon, Outfit, Pet, Quest, Slot, TEAM_SIZE, quest};
use crate::tuning::{HEALTH, PROTECTION_TICKS};
use crate::{
    Angle, Button, Event, EventKind, Events, Mode, Outcome, Pickup, Seat, State, Terrain, Upgrade, Vec2,
    Weapon, World, byte_enum, movement,
};

byte_enum! {
    Material { Wood, Stone, Berry, Amber }
}

/// How much of each [`Material`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Pod, Zeroable, Serialize, Deserialize)]
#[repr(transparent)]
pub struct Materials(pub [u16; 4]);

impl Materials {
    pub fn of(self, material: Material) -> u16 {
        self.0[material as usize]
    }

    pub fn plus(self, other: Self) -> Self {
        Self(std::array::from_fn(|index| self.0[index].saturating_add(other.0[index])))
    }

    /// Those that there is any of.
    pub fn iter(self) -> impl Iterator<Item = (Material, u16)> {
        Material::ALL.iter().copied().zip(self.0).filter(|&(_, amount)| amount > 0)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Pod, Zeroable)]
#[repr(C)]
pub struct Ranger {
    pub journal: Journal,
    pub materials: Materials,
    /// For how long they have been down.
    pub down_ticks: u16,
    /// For how long they have been helped up.
    pub help_ticks: u8,
    /// How many more times their companion will do that.
    pub revivals: u8,
    pub meter: u8,
    /// One more than a [`Boon`], or 0.
    boon: u8,
    /// How many catches there is room for, and how many have been made.
    room: u8,
    caught: u8,
    /// In the fight that is on.
    pub(super) was_hurt: u8,
    pub(super) has_fired: u8,
    /// The friends that they have helped up.
    pub rescues: u16,
    pub(super) pets: [Pet; TEAM_SIZE],
    catches: [Pet; MAX_CATCHES],
}

impl Ranger {
    pub fn companion(&self) -> Option<Pet> {
        Some(self.pets[0]).filter(Pet::is_sound)
    }

    /// As they were when caught.
    pub fn catches(&self) -> &[Pet] {
        &self.catches[..MAX_CATCHES.min(self.caught.into())]
    }

    pub fn can_catch(&self) -> bool {
        self.catches().len() < MAX_CATCHES.min(self.room.into())
    }

    pub fn boon(&self) -> Option<Boon> {
        self.boon.checked_sub(1).map(Boon::from_byte)
    }

    pub fn has(&self, boon: Boon) -> bool {
        self.boon() == Some(boon)
    }

    /// A player's first catch becomes their companion.
    pub(super) fn keep(&mut self, pet: Pet) {
        self.catches[self.catches().len()] = pet;
        self.caught += 1;
        if self.companion().is_none() {
            self.pets[0] = pet;
        }
    }
}

impl World {
    /// For a seat that has just been given out, and for any in a camp. An unsound `outfit` counts as none.
    pub fn equip(&mut self, seat: Seat, outfit: &Outfit) {
        if !self.mode().has_monsters() {
            return;
        }
        let nothing = Outfit::default();
        let outfit = if outfit.is_sound() { outfit } else { &nothing };
        let ranger = &mut self.wilds.rangers[seat.index()];
        let companion = ranger.companion();
        ranger.pets = std::array::from_fn(|index| outfit.pets.get(index).copied().unwrap_or_default());
        let has_another = ranger.companion() != companion;
        ranger.journal.taken = outfit.quests;
        ranger.boon = outfit.boon.map_or(0, |boon| boon as u8 + 1);
        ranger.revivals = (1 + u8::from(outfit.has_tent)).saturating_sub(self.wilds.expedition.revivals_used);
        if has_another {
            self.wilds.remove(Slot::of(seat));
        }
        self.limit_catches(seat, outfit);
    }

    /// Lets `seat` catch no more than its player's collection has room for. That holds its catches so far already.
    pub fn limit_catches(&mut self, seat: Seat, outfit: &Outfit) {
        let ranger = &mut self.wilds.rangers[seat.index()];
        let room = (MAX_CATCHES + ranger.catches().len()).saturating_sub(outfit.places_lacking.into());
        ranger.room = room.min(MAX_CATCHES) as u8;
    }

    /// Dead in the Wilds, and waiting to be helped up.
    pub fn is_down(&self, seat: Seat) -> bool {
        self.mode() == Mode::Wilds && self[seat].state() == State::Dead && self[seat].score.deaths > 0
    }

    /// 100, and `pct` more for each player after the first.
    pub(super) fn party_pct(&self, pct: u32) -> u32 {
        100 + pct * self.seated().count().saturating_sub(1) as u32
    }

    /// Whether a person is playing any seat just now.
    pub fn has_people(&self) -> bool {
        self.seated().any(|(_, fighter)| !fighter.last_input.holds(Button::Away))
    }
}

pub fn update(world: &mut World, terrain: &Terrain, events: &mut Events) {
    for event in events.iter() {
        match event.kind {
            EventKind::Hit => world.wilds.rangers[event.victim.index()].was_hurt = 1,
            EventKind::Shot => world.wilds.rangers[event.actor.index()].has_fired = 1,
            _ => {}
        }
    }
    for seat in world.seats_in_turn() {
        if world.is_down(seat) {
            help(world, terrain, seat, events);
        } else if world[seat].state() == State::Dead {
            join(world, terrain, seat, events);
        }
    }
    let has_hope = |(seat, _): (Seat, _)| !world.is_down(seat) || can_be_saved_by_companion(world, seat);
    if world.seated().next().is_some() && !world.seated().any(has_hope) {
        world.end(Outcome::Expedition { is_won: false }, events);
    }
}

/// A place to stand near `pos`, which is different for each of a few seats.
pub(super) fn beside(terrain: &Terrain, pos: Vec2, seat: Seat) -> Vec2 {
    let ways = (0..8).map(|eighth| Angle::new((3 * seat.index() as i32 + eighth) * Angle::STEPS / 8));
    let mut spots = ways.map(|way| pos + way.unit()).filter(|&spot| terrain.is_walk(pos, spot)).chain([pos]);
    let navigation = &terrain.navigation;
    spots
        .find(|&spot| movement::has_room(terrain, spot))
        .unwrap_or(navigation.position(navigation.nearest(pos)))
}

/// A newcomer drops in beside the party.
pub(super) fn join(world: &mut World, terrain: &Terrain, seat: Seat, events: &mut Events) {
    let friend = world.living().next().map(|(_, friend)| friend.pos);
    let camp = terrain.clearing(world.wilds.expedition.at).map(|clearing| clearing.hub);
    let pos = beside(terrain, friend.or(camp).unwrap_or(terrain.centre()), seat);
    let is_calm = world.wilds.rangers[seat.index()].has(Boon::Calm);
    let is_fiery = world.wilds.rangers[seat.index()].has(Boon::Fiery);
    let fighter = &mut world[seat];
    fighter.upgrades = fighter.upgrades.with(Upgrade::Patience, is_calm).with(Upgrade::Twin, is_fiery);
    fighter.revive(pos, Angle::default());
    rearm(world, seat);
    events.push(Event::new(EventKind::Spawn, seat, pos));
}

/// At the start of each region.
pub(super) fn rearm(world: &mut World, seat: Seat) {
    if world.wilds.rangers[seat.index()].has(Boon::Armed) {
        Pickup::Weapon(Weapon::Scatter).give(&mut world[seat]);
    }
}

fn can_be_saved_by_companion(world: &World, seat: Seat) -> bool {
    let ranger = &world.wilds.rangers[seat.index()];
    ranger.revivals > 0 && ranger.companion().is_some()
}

fn help(world: &mut World, terrain: &Terrain, seat: Seat, events: &mut Events) {
    let pos = world[seat].pos;
    let helper = world
        .living()
        .find(|(_, friend)| (friend.pos - pos).is_within(REVIVE_DISTANCE))
        .map(|(friend, _)| friend);
    let is_given_up = world.living().next().is_none()
        || world.wilds.rangers[seat.index()].down_ticks > COMPANION_WAIT_TICKS;
    let by_companion = helper.is_none() && is_given_up && can_be_saved_by_companion(world, seat);
    let ranger = &mut world.wilds.rangers[seat.index()];
    ranger.down_ticks = ranger.down_ticks.saturating_add(1);
    let is_helped = helper.is_some() || by_companion;
    ranger.help_ticks =
        if is_helped { ranger.help_ticks.saturating_add(1) } else { ranger.help_ticks.saturating_sub(1) };
    if ranger.help_ticks < REVIVE_TICKS {
        return;
    }
    ranger.revivals -= u8::from(by_companion);
    raise(world, terrain, seat, helper.unwrap_or(seat), events);
    if let Some(friend) = helper {
        let rescuer = &mut world.wilds.rangers[friend.index()];
        rescuer.rescues = rescuer.rescues.saturating_add(1);
        quest::count(world, friend, Quest::HelpingHand, events);
    } else {
        world[seat].health = HEALTH;
        world.wilds.remove(Slot::of(seat));
        quest::count(world, seat, Quest::HelpingHand, events);
    }
}

/// They get up where they fell, with what they carried.
pub(super) fn raise(world: &mut World, terrain: &Terrain, seat: Seat, helper: Seat, events: &mut Events) {
    let ranger = &mut world.wilds.rangers[seat.index()];
    ranger.down_ticks = 0;
    ranger.help_ticks = 0;
    let fighter = &mut world[seat];
    if !movement::has_room(terrain, fighter.pos) {
        fighter.pos = beside(terrain, fighter.pos, seat);
    }
    fighter.health = REVIVE_HEALTH;
    fighter.protection_ticks = PROTECTION_TICKS;
    fighter.enter(State::Idle, 0);
    let revived = Event::new(EventKind::Revived, helper, fighter.pos);
    events.push(Event { victim: seat, serial: fighter.score.deaths, ..revived });
}
