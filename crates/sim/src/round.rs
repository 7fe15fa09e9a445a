//! Play in rounds: one life each, and the last one standing takes the round.

use bytemuck::{Pod, Zeroable};

use super::tuning::ROUND_BREAK_TICKS;
use super::{Event, EventKind, Events, Seat, State, Vec2, World};

#[derive(Clone, Copy, Debug, PartialEq, Pod, Zeroable)]
#[repr(C)]
pub struct Round {
    /// From 1.
    pub number: u16,
    /// Fighters spawn only while it is 0.
    pub age_ticks: u16,
    /// Once the round is decided, until the next.
    pub break_ticks: u16,
    /// In Volley, until the next shot is served.
    pub(super) serve_ticks: u16,
}

impl World {
    pub(super) fn allows_spawns(&self) -> bool {
        !self.mode().has_rounds() || self.round.age_ticks == 0
    }
}

/// Runs before the dead are brought back.
pub fn end_break(world: &mut World) {
    if world.round.break_ticks != 1 {
        return;
    }
    world.round = Round { number: world.round.number, ..Round::zeroed() };
    for fighter in world.fighters.iter_mut().filter(|fighter| fighter.state() != State::Vacant) {
        fighter.enter(State::Dead, 0);
    }
}

/// Runs after they are.
pub fn update(world: &mut World, events: &mut Events) {
    if !world.mode().has_rounds() {
        return;
    }
    let announce = |kind, actor, pos, number: u16| Event {
        serial: number,
        detail: number as u8,
        ..Event::new(kind, actor, pos)
    };
    let round = &mut world.round;
    if round.age_ticks == 0 {
        round.number = round.number.saturating_add(1);
        events.push(announce(EventKind::RoundBegan, Seat::default(), Vec2::ZERO, round.number));
    }
    round.age_ticks = round.age_ticks.saturating_add(1);
    if round.break_ticks > 0 {
        round.break_ticks -= 1;
        return;
    }
    let number = round.number;
    let (first, second) = {
        let mut standing = world.living().map(|(seat, _)| seat);
        (standing.next(), standing.next())
    };
    if second.is_some() {
        return;
    }
    world.round.break_ticks = ROUND_BREAK_TICKS;
    world.retain_projectiles(|_, _| false);
    events.push(match first {
        Some(winner) => {
            let score = &mut world[winner].score;
            score.rounds = score.rounds.saturating_add(1);
            announce(EventKind::RoundWon, winner, world[winner].pos, number)
        }
        None => announce(EventKind::RoundDrawn, Seat::default(), Vec2::ZERO, number),
    });
}
