//! The state of a round, and where its border and its ghosts are.

use bytemuck::{Pod, Zeroable};
use strum::FromRepr;

use super::{Event, EventKind, State, World};
use crate::map::Arena;
use crate::math::{Fx, Vec2};
use crate::seat::Seat;
use crate::tuning::*;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord, FromRepr)]
#[repr(u8)]
pub enum Phase {
    #[default]
    Fight,
    /// The round is decided, and its last kill is shown again.
    Break,
    /// Those who lost the round are picking upgrades.
    Draft,
}

#[derive(Clone, Copy, Debug, PartialEq, Pod, Zeroable)]
#[repr(C)]
pub struct Round {
    /// Rounds are counted from 1.
    pub number: u16,
    /// For how long the round has been fought. Fighters spawn only while this is 0.
    pub age_ticks: u16,
    /// What is left of a break or a draft.
    pub pause_ticks: u16,
    /// In Volley, for how long the next shot has been waiting to be served.
    pub(crate) serve_ticks: u16,
    pub(crate) phase: u8,
    /// Whether each round has a new arena.
    pub(crate) rotates: u8,
    /// One more than the index of the built-in map in play, or 0 for the arena that the match began on.
    pub(crate) arena: u16,
}

impl Round {
    /// In a mode without rounds, the phase is always the fight.
    pub fn phase(&self) -> Phase {
        Phase::from_repr(self.phase).unwrap_or_default()
    }

    pub(crate) fn pause(&mut self, phase: Phase, ticks: u16) {
        (self.phase, self.pause_ticks) = (phase as u8, ticks);
    }

    pub(crate) fn event(&self, kind: EventKind, actor: Seat, pos: Vec2) -> Event {
        Event { serial: self.number, detail: self.number as u8, ..Event::new(kind, actor, pos) }
    }
}

/// Half the width and half the height of the box that the border will enclose in `ticks` from now. The box is
/// centred on the arena. This is `None` in a mode with no border.
pub fn border_in(world: &World, ticks: u16, arena: &Arena) -> Option<Vec2> {
    world.mode().spec().has_border.then(|| {
        let closed_ticks = world.round.age_ticks.saturating_add(ticks).saturating_sub(BORDER_WAIT_TICKS);
        let widest = arena.centre() - const { Vec2::new(Fx::lit("0.5"), Fx::lit("0.5")) };
        widest.ratio(BORDER_CLOSING_TICKS.saturating_sub(closed_ticks).into(), BORDER_CLOSING_TICKS.into())
    })
}

/// Whether `pos` will be outside the border in `ticks` from now.
pub(crate) fn is_outside_in(world: &World, ticks: u16, pos: Vec2, arena: &Arena) -> bool {
    border_in(world, ticks, arena).is_some_and(|half| {
        let offset = pos - arena.centre();
        offset.x.abs() >= half.x || offset.y.abs() >= half.y
    })
}

/// Whether the dead are on the border as ghosts just now.
pub(crate) fn has_ghosts(world: &World) -> bool {
    world.mode().spec().has_border && world.round.phase() == Phase::Fight && world.round.age_ticks > 0
}

/// A fighter becomes a ghost once the wait that follows any death is over.
pub fn is_ghost(world: &World, seat: Seat) -> bool {
    has_ghosts(world) && world[seat].state() == State::Dead && world[seat].state_ticks == 0
}
