//! The party's way through a region: entering clearings, being sealed into a fight, winning it, and travelling on.

use bytemuck::Zeroable;

use super::{director, picks, revival};
use crate::combat::{boss, reactions};
use crate::fighters::pickup;
use crate::map::trail::{Clearing, Prize, REGIONS, Role};
use crate::map::{Arena, Terrain, walking};
use crate::math::{Fx, Vec2};
use crate::monsters::spawn;
use crate::progress::{experience, quests};
use crate::seat::Seat;
use crate::tuning::*;
use crate::world::{
    Breed, Event, EventKind, Events, Expedition, MonsterSlot, MonsterState, Outcome, State, World,
};

/// A clearing is entered once a fighter is this far inside it.
const ENTRY_DEPTH: Fx = Fx::lit("1.5");
/// A fight that is won within this long counts for the Brisk quest.
const BRISK_TICKS: u16 = 30 * TICKS_PER_SECOND as u16;
/// Every fight pays this, besides its prize.
const FIGHT_PAY: Materials = Materials([1, 1, 1, 0]);
const BOSS_PAY: Materials = Materials([3, 3, 0, 2]);
const TREASURE: Materials = Materials([2, 2, 2, 1]);

/// Nobody can leave a sealed clearing, and whoever is outside it is brought in.
pub fn keep_in_sealed_clearing(world: &mut World, terrain: &Terrain) {
    let Some(index) = world.wilds.expedition.sealed() else { return };
    let Some(clearing) = terrain.clearing(index) else { return };
    let inside = world.living().map(|(_, fighter)| fighter.pos).find(|&pos| clearing.holds(pos, RADIUS));
    let rallying_point = inside.unwrap_or(clearing.centre);
    let held = |pos: Vec2, seat: Seat| {
        let near = Some(clearing.clamp(pos, RADIUS)).filter(|&near| (near - pos).is_within(Fx::ONE));
        let near = near.filter(|&near| walking::has_room(terrain, near));
        near.unwrap_or_else(|| revival::beside(terrain, rallying_point, seat))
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
    if expedition.sealed().is_some() {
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
        let is_entered = is_anyone_within(ENTRY_DEPTH);
        if world.wilds.expedition.stocked.add(index) {
            director::stock(world, index, clearing);
        }
        if is_entered && world.wilds.expedition.sealed().is_none() {
            visit(world, terrain, index, clearing, events);
            let here = (clearing.steps_to_boss, index);
            foremost = Some(foremost.map_or(here, |other| here.min(other)));
        }
    }
    // A party that is spread over several clearings counts as being in the one nearest to the boss.
    if let Some((_, index)) = foremost.filter(|_| world.wilds.expedition.sealed().is_none()) {
        world.wilds.expedition.at = index;
    }
}

fn visit(world: &mut World, terrain: &Terrain, index: u8, clearing: &Clearing, events: &mut Events) {
    let expedition = &mut world.wilds.expedition;
    let last = std::mem::replace(&mut expedition.at, index);
    let has_crept_past = !expedition.cleared.has(last) && !expedition.alarmed.has(last);
    if expedition.visited.add(index) {
        quests::count_for_all(world, Quest::Cartographer, events);
        if has_crept_past && terrain.clearing(last).is_some_and(|last| last.role == Role::Fight) {
            quests::count_for_all(world, Quest::Tiptoe, events);
        }
    }
    if world.wilds.expedition.cleared.has(index) {
        return;
    }
    let greeter =
        world.living().find(|(_, fighter)| (fighter.pos - clearing.centre).is_within(GREETING_DISTANCE));
    match (clearing.role, greeter.map(|(seat, _)| seat)) {
        (Role::Start, _) => _ = world.wilds.expedition.cleared.add(index),
        (Role::Glade(quest), Some(_)) => {
            world.wilds.expedition.cleared.add(index);
            quests::give(world, quest, events);
        }
        (Role::Secret, Some(finder)) => {
            world.wilds.expedition.cleared.add(index);
            pay(world, TREASURE);
            events.push(Event::new(EventKind::Treasure, finder, clearing.centre));
            quests::count_for_all(world, Quest::Hoard, events);
        }
        (Role::Glade(_) | Role::Secret, None) => {}
        (Role::Fight, _) if !world.wilds.expedition.alarmed.has(index) => {}
        (Role::Fight | Role::Rival | Role::Boss(_), _) => {
            begin_fight(world, terrain, index, clearing, events)
        }
    }
}

fn begin_fight(world: &mut World, terrain: &Terrain, index: u8, clearing: &Clearing, events: &mut Events) {
    let expedition = &mut world.wilds.expedition;
    expedition.sealed = index + 1;
    expedition.fight_ticks = 0;
    expedition.alarmed.add(index);
    for member in &mut world.wilds.party {
        (member.was_hurt, member.has_fired) = (0, 0);
    }
    for slot in world.slots_in_turn() {
        if world[slot].is_up() && world[slot].species().is_boss() && world[slot].home == index {
            reactions::alert(world, slot, events);
            boss::arm(world, slot);
            heal_everyone(world);
            if world.wilds.expedition.rank().has(Opening::BossGuards) {
                spawn::arrive(world, terrain, clearing.natives[0], Breed::Elite);
            }
        }
    }
    director::begin(world, clearing);
    events.push(announce(world, EventKind::Ambush, index, clearing));
}

fn announce(world: &World, kind: EventKind, index: u8, clearing: &Clearing) -> Event {
    let serial = world.wilds.expedition.region.into();
    let species = if let Role::Boss(species) = clearing.role { Some(species) } else { None };
    Event { serial, detail: index, species, ..Event::new(kind, Seat::default(), clearing.centre) }
}

fn pay(world: &mut World, materials: Materials) {
    for seat in Seat::all() {
        if world[seat].state() != State::Vacant {
            let member = &mut world.wilds.party[seat.index()];
            member.materials = member.materials.plus(materials);
        }
    }
}

/// Faints every monster of the clearing with this index, and removes the monsters' shots.
pub fn end_threats(world: &mut World, index: u8, events: &mut Events) {
    for slot in world.slots_in_turn() {
        if slot.owner().is_none() && world[slot].home == index && world[slot].is_up() {
            reactions::faint(world, slot, events);
        }
    }
    world.retain_projectiles(|_, shot| !shot.is_wild());
}

fn heal_everyone(world: &mut World) {
    world.fighters.iter_mut().filter(|it| it.is_alive()).for_each(|it| it.health = HEALTH);
}

fn give_prize(world: &mut World, prize: Prize, events: &mut Events) {
    match prize {
        Prize::Material(material) => {
            let mut found = Materials::default();
            found.0[material as usize] = if material == Material::Amber { 2 } else { PRIZE_MATERIALS };
            pay(world, found);
        }
        Prize::Weapon(weapon) => world
            .fighters
            .iter_mut()
            .filter(|it| it.is_alive())
            .for_each(|it| pickup::give(Pickup::Weapon(weapon), it)),
        Prize::Healing => heal_everyone(world),
        Prize::Experience => experience::give(world, PRIZE_EXPERIENCE, events),
        Prize::Upgrade => picks::owe_everyone(world),
    }
}

pub fn win_fight(world: &mut World, terrain: &Terrain, index: u8, events: &mut Events) {
    let Some(clearing) = terrain.clearing(index) else { return };
    let expedition = &mut world.wilds.expedition;
    expedition.sealed = 0;
    expedition.cleared.add(index);
    expedition.fights_won = expedition.fights_won.saturating_add(1);
    let (is_brisk, healing) =
        (expedition.fight_ticks <= BRISK_TICKS, expedition.difficulty().tuning().healing);
    end_threats(world, index, events);
    events.push(announce(world, EventKind::Cleared, index, clearing));

    for seat in Seat::all() {
        let member = world.wilds.party[seat.index()];
        let deeds = [
            (Quest::Untouched, member.was_hurt == 0),
            (Quest::Holstered, member.has_fired == 0),
            (Quest::Brisk, is_brisk),
        ];
        quests::count_each(world, seat, &deeds, events);
        if world.is_down(seat) {
            revival::raise(world, terrain, seat, seat, events);
        } else if world[seat].is_alive() {
            let is_whole = member.has(Boon::Hearty) || matches!(clearing.role, Role::Boss(_));
            let healing = healing.saturating_add(POT_HEALING * member.tiers.raises(Structure::Pot));
            world[seat].health =
                world[seat].health.saturating_add(if is_whole { HEALTH } else { healing }).min(HEALTH);
        }
        let pet = &mut world[MonsterSlot::of(seat)];
        pet.health = pet.max_health;
        pet.state_ticks = pet.state_ticks.min(FAINT_TICKS);
    }
    (0..=u8::from(world.wilds.expedition.rank().has(Opening::HardTrails)))
        .for_each(|_| pay(world, FIGHT_PAY));
    clearing.prize.into_iter().for_each(|prize| give_prize(world, prize, events));
    if world.wilds.expedition.fights_won.is_multiple_of(FIGHTS_PER_PICK)
        && !matches!(clearing.role, Role::Boss(_))
    {
        picks::owe_everyone(world);
    }
    match clearing.role {
        Role::Rival => quests::count_for_all(world, Quest::Rivalry, events),
        Role::Boss(_) => {
            pay(world, BOSS_PAY);
            quests::count_for_all(world, Quest::GiantKiller, events);
        }
        _ => {}
    }
}

/// Once the boss is beaten, moves the party to the next region, or ends the last region with a win. This changes the
/// arena, so it runs last. `first` is the arena that the match began on.
pub fn travel_on(world: &mut World, first: &Arena, events: &mut Events) {
    let expedition = &world.wilds.expedition;
    let Some(exit) = expedition.exit(world.arena(first)).filter(|_| world.outcome().is_none()) else {
        return;
    };
    if expedition.region() == REGIONS.len() - 1 {
        quests::count_for_all(world, Quest::Homecoming, events);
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
    world.wilds.remove_all_monsters();
    world.clear_arena();
    world.round.number = region as u16 + 1;
    let terrain = &world.terrain(world.arena(first));
    let start = terrain.clearing(0).map_or(terrain.centre(), |clearing| clearing.centre);
    for seat in Seat::all() {
        if world[seat].state() != State::Vacant {
            let fighter = &mut world[seat];
            fighter.pos = revival::beside(terrain, start, seat);
            (fighter.memory, fighter.effects) = (Zeroable::zeroed(), Zeroable::zeroed());
            if fighter.state() == State::Riding {
                fighter.enter(State::Idle, 0);
            }
            revival::rearm(world, seat);
        }
    }
    events.push(Event { detail: region + 1, ..Event::new(EventKind::RegionEntered, Seat::default(), start) });
}
