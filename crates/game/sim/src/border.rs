//! In Rounds, a border closes in on the middle of the arena, and hurts whoever is outside it.

use super::damage::{self, Harm};
use super::random::Purpose;
use super::tuning::*;
use super::{Angle, Arena, Event, EventKind, Events, Fx, Means, Phase, Seat, Vec2, World};

impl World {
    /// Half the width and half the height of what is inside it, in `ticks` from now. It has the arena's middle.
    pub fn border_in(&self, ticks: u16, arena: &Arena) -> Option<Vec2> {
        let closed_ticks = self.round.age_ticks.saturating_add(ticks).saturating_sub(BORDER_WAIT_TICKS);
        let whole = arena.centre() - const { Vec2::new(Fx::lit("0.5"), Fx::lit("0.5")) };
        let left = BORDER_CLOSING_TICKS.saturating_sub(closed_ticks);
        self.mode().has_upgrades().then(|| whole.ratio(left.into(), BORDER_CLOSING_TICKS.into()))
    }

    pub(super) fn is_outside_in(&self, ticks: u16, pos: Vec2, arena: &Arena) -> bool {
        let offset = pos - arena.centre();
        self.mode().has_upgrades()
            && self
                .border_in(ticks, arena)
                .is_some_and(|half| offset.x.abs() >= half.x || offset.y.abs() >= half.y)
    }
}

pub fn update(world: &mut World, arena: &Arena, harm: &mut Harm, events: &mut Events) {
    let round = world.round;
    if !world.mode().has_upgrades() || round.phase() != Phase::Fight {
        return;
    }
    if round.age_ticks == BORDER_WAIT_TICKS {
        events.push(round.event(EventKind::BorderClosing, Seat::default(), arena.centre()));
    }
    if !world.tick.is_multiple_of(BORDER_PULSE_TICKS) {
        return;
    }
    // It bites harder as the round drags on, so no healing outlasts it. Chance keeps two from always dying as one.
    let least = (round.age_ticks / BORDER_TICKS_PER_DAMAGE).min(HEALTH.into()) as u8;
    for seat in Seat::all() {
        let pos = world[seat].pos;
        if world[seat].is_alive() && world.is_outside_in(0, pos, arena) {
            let amount = least + world.chance(5, seat, Purpose::Border) as u8;
            let hit = Event {
                serial: world.tick as u16,
                means: Means::Border,
                angle: Angle::of(arena.centre() - pos),
                ..Event::new(EventKind::Hit, seat, pos)
            };
            damage::wound(world, harm, hit, amount, events);
        }
    }
}
