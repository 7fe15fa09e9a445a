//! Play in rounds, for the modes that have them: one life each, and the last side standing takes the round.

use crate::map::{Arena, BUILT_IN};
use crate::math::Vec2;
use crate::random;
use crate::random::Purpose;
use crate::seat::Seat;
use crate::tuning::*;
use crate::world::{EventKind, Events, Phase, Round, State, World, score};

/// More fighters than this get the large maps.
const MOST_ON_A_SMALL_MAP: usize = 9;

/// Counts down a break or a draft, and moves on to the next phase when it is over.
pub fn end_pause(world: &mut World, events: &mut Events) {
    let phase = world.round.phase();
    if phase == Phase::Fight {
        return;
    }
    world.round.pause_ticks = world.round.pause_ticks.saturating_sub(1);
    if world.round.pause_ticks > 0 {
        return;
    }
    if phase == Phase::Break && world.mode().spec().has_upgrades {
        world.round.pause(Phase::Draft, DRAFT_TICKS);
        return events.push(world.round.event(EventKind::DraftBegan, Seat::default(), Vec2::ZERO));
    }
    world.round = Round { age_ticks: 0, serve_ticks: 0, ..world.round };
    world.round.pause(Phase::Fight, 0);
    world.clear_arena();
    for fighter in world.fighters.iter_mut().filter(|fighter| fighter.state() != State::Vacant) {
        // Every position is reset, since the next arena may be smaller.
        fighter.revive(Vec2::ZERO, fighter.aim);
        fighter.enter(State::Dead, 0);
    }
    next_arena(world);
}

/// Begins a round once its fighters have spawned, and ends it when at most one side is left.
pub fn update(world: &mut World, arena: &Arena, events: &mut Events) {
    if world.round.phase() != Phase::Fight {
        return;
    }
    if world.round.age_ticks == 0 {
        // Weapon pads start empty. With a scatter beside every spawn, a round would be over at once.
        let pads = world.pad_ticks.iter_mut().zip(&arena.pads);
        for (ticks, _) in pads.filter(|(_, pad)| matches!(pad.pickup, Pickup::Weapon(_))) {
            *ticks = ROUND_UNARMED_TICKS;
        }
    }
    let round = &mut world.round;
    if round.age_ticks == 0 {
        round.number = round.number.saturating_add(1);
        events.push(round.event(EventKind::RoundBegan, Seat::default(), Vec2::ZERO));
    }
    round.age_ticks = round.age_ticks.saturating_add(1);

    let standing = world.living().map(|(seat, _)| seat).next();
    if standing.is_some_and(|first| world.living().any(|(other, _)| world.are_enemies(first, other))) {
        return;
    }
    world.round.pause(Phase::Break, ROUND_BREAK_TICKS);
    world.retain_projectiles(|_, _| false);
    match standing {
        Some(winner) => {
            award(world, winner);
            events.push(world.round.event(EventKind::RoundWon, winner, world[winner].pos));
        }
        None => events.push(world.round.event(EventKind::RoundDrawn, Seat::default(), Vec2::ZERO)),
    }
}

/// Gives the round to everyone on the side of `winner`, who are then owed no upgrade.
fn award(world: &mut World, winner: Seat) {
    if world.mode().has_teams() {
        score::add_for_team(world, world[winner].team());
    }
    for seat in Seat::all() {
        if world[seat].state() != State::Vacant && !world.are_enemies(seat, winner) {
            world[seat].score.rounds = world[seat].score.rounds.saturating_add(1);
            world[seat].picked_round = world.round.number as u8;
        }
    }
}

/// If the arenas rotate, goes through the built-in maps of the right size, and comes back to the first map last.
fn next_arena(world: &mut World) {
    if world.round.rotates == 0 {
        return;
    }
    let fighters = world.seated().count();
    let is_small = fighters <= MOST_ON_A_SMALL_MAP;
    let first = world.mode().best_map(fighters);
    let others = (0..BUILT_IN.len()).filter(|&index| BUILT_IN[index].is_small == is_small && index != first);
    let count = others.clone().count();
    let start = random::below(count as u32, world.seed, 0, Seat::default(), Purpose::Rotation) as usize;
    let lap = others.cycle().skip(start).take(count).chain([first]);
    let next = lap.cycle().nth(usize::from(world.round.number.saturating_sub(1)) % (count + 1));
    world.round.arena = next.map_or(0, |index| index as u16 + 1);
}
