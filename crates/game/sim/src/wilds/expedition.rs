//! An expedition's progress: the clearings, the ward of thorns that shuts the party into a fight, and the way on.

use bytemuck::{Pod, Zeroable};
use serde::{Deserialize, Serialize};

use super::director::{self, Director};
use super::trail::{Clearing, REGIONS, Role};
use super::tuning::*;
use super::{Boon, Materials, MonsterState, Quest, Slot, brain, harm, party, quest};
use crate::random::{self, Purpose};
use crate::tuning::{HEALTH, RADIUS, TICKS_PER_SECOND};
use crate::{Arena, Event, EventKind, Events, Fx, Outcome, Seat, State, Terrain, Vec2, World, movement};

/// A fight begins once someone is this far inside.
const THRESHOLD: Fx = Fx::lit("1.5");
const BRISK_TICKS: u16 = 30 * TICKS_PER_SECOND as u16;
const BOSS_PAY: Materials = Materials([2, 2, 0, 2]);
const TREASURE: Materials = Materials([2, 2, 2, 1]);

/// How far an expedition has come. It holds nothing that hangs on the rules, so it can be kept and resumed.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Progress {
    pub region: u8,
    /// The clearing that the party is in, and a bit for each that is won.
    pub at: u8,
    pub cleared: u16,
    pub seconds: u16,
    pub revivals_used: u8,
}

/// What is chosen before an expedition.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Plan {
    /// The same one gives the same trail. With none, each expedition has a new one.
    pub seed: Option<u32>,
    pub difficulty: Difficulty,
    /// Whether it opens gently, for someone who has never been.
    pub is_first: bool,
    pub progress: Progress,
}

/// A set of a region's clearings.
#[derive(Clone, Copy, Debug, PartialEq, Pod, Zeroable)]
#[repr(transparent)]
pub struct Clearings(pub(super) u16);

impl Clearings {
    pub fn has(self, index: u8) -> bool {
        self.0 & 1 << (index % 16) != 0
    }

    /// Returns whether it is new.
    pub(super) fn add(&mut self, index: u8) -> bool {
        let is_new = !self.has(index);
        self.0 |= 1 << (index % 16);
        is_new
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Pod, Zeroable)]
#[repr(C)]
pub struct Expedition {
    pub seed: u32,
    pub director: Director,
    pub visited: Clearings,
    pub cleared: Clearings,
    stocked: Clearings,
    /// Those whose monsters know of the party.
    pub(super) alarmed: Clearings,
    pub(super) fight_ticks: u16,
    pub(super) region: u8,
    /// The clearing that the party was last in.
    pub at: u8,
    /// One more than the clearing that is shut, or 0.
    ward: u8,
    difficulty: u8,
    is_first: u8,
    pub fights_won: u8,
    /// For how long someone has stood in the way out.
    pub exit_ticks: u8,
    /// Before it was resumed.
    pub(super) revivals_used: u8,
}

impl Expedition {
    /// The most that a seed is when it is left to chance, so that it is easy to pass on.
    const SEEDS: u32 = 1_000_000;

    pub(crate) fn new(Plan { seed, difficulty, is_first, progress }: Plan, match_seed: u32) -> Self {
        Self {
            seed: seed.unwrap_or(match_seed % Self::SEEDS),
            difficulty: difficulty as u8,
            is_first: is_first.into(),
            region: progress.region,
            at: progress.at,
            visited: Clearings(progress.cleared),
            cleared: Clearings(progress.cleared),
            stocked: Clearings(progress.cleared),
            fights_won: (progress.cleared != 0).into(),
            revivals_used: progress.revivals_used,
            ..Self::zeroed()
        }
    }

    /// From 0.
    pub fn region(&self) -> usize {
        usize::from(self.region).min(REGIONS.len() - 1)
    }

    pub fn difficulty(&self) -> Difficulty {
        Difficulty::from_byte(self.difficulty)
    }

    pub fn is_first(&self) -> bool {
        self.is_first != 0
    }

    /// The clearing that is shut for a fight.
    pub fn ward(&self) -> Option<u8> {
        self.ward.checked_sub(1)
    }

    /// Where the way on is, once the region's boss is beaten.
    pub fn exit(&self, arena: &Arena) -> Option<Vec2> {
        let is_beaten = |(index, clearing): &(u8, &Clearing)| {
            matches!(clearing.role, Role::Boss(_)) && self.cleared.has(*index)
        };
        arena.clearings().find(is_beaten).map(|(_, clearing)| clearing.hub)
    }
}

/// Nobody leaves a clearing that is shut, and whoever is outside is brought in.
pub fn hold_in_ward(world: &mut World, terrain: &Terrain) {
    let Some(index) = world.wilds.expedition.ward() else { return };
    let Some(clearing) = terrain.clearing(index) else { return };
    let inside = world.living().map(|(_, fighter)| fighter.pos).find(|&pos| clearing.holds(pos, RADIUS));
    let rallying_point = inside.unwrap_or(clearing.hub);
    let held = |pos: Vec2, seat: Seat| {
        let near = Some(clearing.clamp(pos, RADIUS)).filter(|&near| (near - pos).is_within(Fx::ONE));
        let near = near.filter(|&near| movement::has_room(terrain, near));
        near.unwrap_or_else(|| party::beside(terrain, rallying_point, seat))
    };
    for seat in Seat::all() {
        if (world[seat].is_alive() || world.is_down(seat)) && !clearing.holds(world[seat].pos, RADIUS) {
            world[seat].pos = held(world[seat].pos, seat);
        }
    }
    for slot in world.slots_in_turn() {
        let monster = &mut world[slot];
        let belongs = slot.owner().is_some() || monster.home == index || monster.is_alert();
        if !clearing.holds(monster.pos, RADIUS) && monster.state() != MonsterState::Vacant && belongs {
            let is_a_straggler = slot.owner().is_none() && !clearing.holds(monster.pos, -Fx::ONE);
            let den = clearing.dens[slot.index() % clearing.dens.len()];
            monster.pos = if is_a_straggler { den } else { held(monster.pos, Seat::new(slot.index())) };
            monster.home = index;
        }
    }
}

pub fn update(world: &mut World, terrain: &Terrain, events: &mut Events) {
    let expedition = &mut world.wilds.expedition;
    if expedition.ward().is_some() {
        expedition.fight_ticks = expedition.fight_ticks.saturating_add(1);
        return;
    }
    let mut foremost: Option<(u8, u8)> = None;
    for (index, clearing) in terrain.clearings() {
        let is_anyone_within =
            |margin| world.living().any(|(_, fighter)| clearing.holds(fighter.pos, margin));
        if !is_anyone_within(-STOCKING_DISTANCE) {
            continue;
        }
        let is_entered = is_anyone_within(THRESHOLD);
        if world.wilds.expedition.stocked.add(index) {
            director::stock(world, index, clearing);
        }
        if is_entered && world.wilds.expedition.ward().is_none() {
            visit(world, terrain, index, clearing, events);
            let here = (clearing.steps_to_boss, index);
            foremost = Some(foremost.map_or(here, |other| here.min(other)));
        }
    }
    // A party that is strung out is where its leader is.
    if let Some((_, index)) = foremost.filter(|_| world.wilds.expedition.ward().is_none()) {
        world.wilds.expedition.at = index;
    }
}

fn visit(world: &mut World, terrain: &Terrain, index: u8, clearing: &Clearing, events: &mut Events) {
    let expedition = &mut world.wilds.expedition;
    let last = std::mem::replace(&mut expedition.at, index);
    let has_crept_past = !expedition.cleared.has(last) && !expedition.alarmed.has(last);
    if expedition.visited.add(index) {
        quest::count_for_all(world, Quest::Cartographer, events);
        if has_crept_past && terrain.clearing(last).is_some_and(|last| last.role == Role::Fight) {
            quest::count_for_all(world, Quest::Tiptoe, events);
        }
    }
    if world.wilds.expedition.cleared.has(index) {
        return;
    }
    let greeter =
        world.living().find(|(_, fighter)| (fighter.pos - clearing.hub).is_within(GREETING_DISTANCE));
    match (clearing.role, greeter.map(|(seat, _)| seat)) {
        (Role::Start, _) => _ = world.wilds.expedition.cleared.add(index),
        (Role::Glade(quest), Some(_)) => {
            world.wilds.expedition.cleared.add(index);
            quest::give(world, quest, events);
        }
        (Role::Secret, Some(finder)) => {
            world.wilds.expedition.cleared.add(index);
            pay(world, TREASURE);
            events.push(Event::new(EventKind::Treasure, finder, clearing.hub));
            quest::count_for_all(world, Quest::Hoard, events);
        }
        (Role::Glade(_) | Role::Secret, None) => {}
        (Role::Fight, _) if !world.wilds.expedition.alarmed.has(index) => {}
        (Role::Fight | Role::Rival | Role::Boss(_), _) => begin_fight(world, index, clearing, events),
    }
}

fn begin_fight(world: &mut World, index: u8, clearing: &Clearing, events: &mut Events) {
    let expedition = &mut world.wilds.expedition;
    expedition.ward = index + 1;
    expedition.fight_ticks = 0;
    expedition.alarmed.add(index);
    for ranger in &mut world.wilds.rangers {
        (ranger.was_hurt, ranger.has_fired) = (0, 0);
    }
    for slot in world.slots_in_turn() {
        if world[slot].is_up() && world[slot].species().is_boss() && world[slot].home == index {
            brain::alert(world, slot, events);
        }
    }
    director::begin(world, clearing);
    events.push(announce(world, EventKind::Ambush, index, clearing));
}

fn announce(world: &World, kind: EventKind, index: u8, clearing: &Clearing) -> Event {
    let serial = world.wilds.expedition.region.into();
    let species = if let Role::Boss(species) = clearing.role { Some(species) } else { None };
    Event { serial, detail: index, species, ..Event::new(kind, Seat::default(), clearing.hub) }
}

fn pay(world: &mut World, materials: Materials) {
    for seat in Seat::all() {
        if world[seat].state() != State::Vacant {
            let ranger = &mut world.wilds.rangers[seat.index()];
            ranger.materials = ranger.materials.plus(materials);
        }
    }
}

pub fn win_fight(world: &mut World, terrain: &Terrain, index: u8, events: &mut Events) {
    let Some(clearing) = terrain.clearing(index) else { return };
    let expedition = &mut world.wilds.expedition;
    expedition.ward = 0;
    expedition.cleared.add(index);
    expedition.fights_won = expedition.fights_won.saturating_add(1);
    let (is_brisk, healing) =
        (expedition.fight_ticks <= BRISK_TICKS, expedition.difficulty().tuning().healing);
    for slot in world.slots_in_turn() {
        if slot.owner().is_none() && world[slot].home == index && world[slot].is_up() {
            harm::faint(world, slot, events);
        }
    }
    world.retain_projectiles(|_, shot| !shot.is_wild());
    events.push(announce(world, EventKind::Cleared, index, clearing));

    for seat in Seat::all() {
        let ranger = world.wilds.rangers[seat.index()];
        let deeds = [
            (Quest::Untouched, ranger.was_hurt == 0),
            (Quest::Holstered, ranger.has_fired == 0),
            (Quest::Brisk, is_brisk),
        ];
        deeds
            .into_iter()
            .filter(|(_, is_done)| *is_done)
            .for_each(|(deed, _)| quest::count(world, seat, deed, events));
        if world.is_down(seat) {
            party::raise(world, terrain, seat, seat, events);
        } else if world[seat].is_alive() {
            let is_whole = ranger.has(Boon::Hearty) || matches!(clearing.role, Role::Boss(_));
            world[seat].health =
                world[seat].health.saturating_add(if is_whole { HEALTH } else { healing }).min(HEALTH);
        }
        let companion = &mut world[Slot::of(seat)];
        companion.health = companion.whole_health;
        companion.state_ticks = companion.state_ticks.min(FAINT_TICKS);
    }
    let mut found = Materials::default();
    found.0[random::below(3, world.seed, world.tick, Seat::default(), Purpose::Den) as usize] = 3;
    pay(world, found);
    match clearing.role {
        Role::Rival => quest::count_for_all(world, Quest::Rivalry, events),
        Role::Boss(_) => {
            pay(world, BOSS_PAY);
            quest::count_for_all(world, Quest::GiantKiller, events);
        }
        _ => {}
    }
}

/// Runs last, since it changes the arena. `first` is the one that the match began on.
pub fn travel_on(world: &mut World, first: &Arena, events: &mut Events) {
    let expedition = &world.wilds.expedition;
    let Some(exit) = expedition.exit(world.arena(first)).filter(|_| world.outcome().is_none()) else {
        return;
    };
    if expedition.region() == REGIONS.len() - 1 {
        quest::count_for_all(world, Quest::Homecoming, events);
        return world.end(Outcome::Expedition { is_won: true }, events);
    }
    let is_taken = world.living().any(|(_, fighter)| (fighter.pos - exit).is_within(EXIT_DISTANCE));
    let expedition = &mut world.wilds.expedition;
    expedition.exit_ticks = if is_taken { expedition.exit_ticks.saturating_add(1) } else { 0 };
    if expedition.exit_ticks < EXIT_TICKS {
        return;
    }

    let Expedition { seed, region, difficulty, is_first, fights_won, revivals_used, .. } = *expedition;
    *expedition = Expedition {
        seed,
        region: region + 1,
        difficulty,
        is_first,
        fights_won,
        revivals_used,
        ..Expedition::zeroed()
    };
    world.wilds.monsters = Zeroable::zeroed();
    world.wilds.wild_count = 0;
    world.clear_arena();
    world.round.number = region as u16 + 1;
    let terrain = &world.terrain(world.arena(first));
    let start = terrain.clearing(0).map_or(terrain.centre(), |clearing| clearing.hub);
    for seat in Seat::all() {
        if world[seat].state() != State::Vacant {
            let fighter = &mut world[seat];
            fighter.pos = party::beside(terrain, start, seat);
            fighter.mind = Zeroable::zeroed();
            if fighter.state() == State::Riding {
                fighter.enter(State::Idle, 0);
            }
            party::rearm(world, seat);
        }
    }
    events.push(Event { detail: region + 1, ..Event::new(EventKind::RegionEntered, Seat::default(), start) });
}
