//! The clock, and the end of a match.

use crate::seat::Seat;
use crate::tuning::*;
use crate::world::{Events, Outcome, State, World, score};

/// Runs last in a tick, and ends the match if its mode says that it is over.
pub fn update(world: &mut World, events: &mut Events) {
    world.clock = world.clock.saturating_add(1);
    if world.clock.is_multiple_of(TICKS_PER_SECOND) {
        note_deficits(world, score::leader(world).0);
    }
    if world.outcome().is_none()
        && let Some(outcome) = (world.mode().spec().hooks.outcome)(world)
    {
        world.end(outcome, events);
    }
}

fn note_deficits(world: &mut World, leading_score: u16) {
    for seat in Seat::all() {
        if world[seat].state() != State::Vacant {
            let deficit = leading_score.saturating_sub(score::of_side(world, seat));
            world[seat].score.worst_deficit = world[seat].score.worst_deficit.max(deficit);
        }
    }
}

/// The leader wins on reaching the score target or the time limit. Equal leaders draw.
pub fn by_score_or_time(world: &World) -> Option<Outcome> {
    let (score, leader) = score::leader(world);
    (score >= world.score_target || world.ticks_left() == Some(0)).then_some(leader)
}

/// Whether the leader is within one point, or a tenth, of the score target.
pub fn is_near_target(world: &World) -> bool {
    let margin = (world.score_target / 10).max(1);
    world.score_target > 1 && score::leader(world).0.saturating_add(margin) >= world.score_target
}
