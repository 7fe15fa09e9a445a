//! The head: the tail advanced to now on predicted inputs, by one GGRS session for each epoch.

mod feed;
mod rollback;
mod session;
pub mod synctest;

use sim::{Fighter, Seat, Vec2, World};

use self::rollback::Rollback;
use self::session::Session;
use crate::{EpochId, Game, MatchEvent};

#[derive(Clone, Copy, Debug, Default)]
pub struct Rollbacks {
    pub count: u64,
    /// In ticks, of the newest tick's.
    pub depth: u32,
}

/// Tells one life of one fighter from any other. A correction is smoothed only within a life.
#[derive(Clone, Copy, PartialEq)]
struct Life {
    occupant: u16,
    deaths: u16,
    is_alive: bool,
}

impl Life {
    fn of(fighter: &Fighter) -> Self {
        Self { occupant: fighter.occupant, deaths: fighter.score.deaths, is_alive: fighter.is_alive() }
    }
}

pub struct Head {
    pub rollbacks: Rollbacks,
    rollback: Rollback,
    /// With the epoch that it is for, and the tick that its frame 1 steps from.
    session: Option<(EpochId, sim::Tick, Session)>,
}

impl Head {
    pub fn new() -> Self {
        Self { rollbacks: Rollbacks::default(), rollback: Rollback::new(sim::step, false), session: None }
    }

    pub fn world(&self) -> &World {
        &self.rollback.world
    }

    /// The world one tick before, to draw in between the two.
    pub fn previous(&self) -> &World {
        self.rollback.ago(1).unwrap_or(self.world())
    }

    /// Catches up with `game`, in which this peer plays `own`.
    pub fn follow(&mut self, game: &Game, epoch: EpochId, own: Seat, events: &mut Vec<MatchEvent>) {
        let shown_tick = self.world().tick;
        let shown = self.world().fighters.each_ref().map(|fighter| (fighter.pos, Life::of(fighter)));

        let mut has_changed = self.session.as_ref().is_none_or(|(current, ..)| *current != epoch);
        if has_changed {
            self.begin(game, epoch, own, events);
        }
        let end = game.head.min(game.ledger.confirmed() + game.window_ticks);
        while self.world().tick < end && self.advance(game, events) {
            has_changed = true;
        }

        let ticks_on = self.world().tick.checked_sub(shown_tick).filter(|_| has_changed);
        let Some(redone) = ticks_on.and_then(|ticks| self.rollback.ago(ticks)) else { return };
        for (seat, fighter) in redone.living() {
            let (was_at, was_life) = shown[seat.index()];
            let offset = was_at - fighter.pos;
            if was_life == Life::of(fighter) && offset != Vec2::ZERO {
                events.push(MatchEvent::Corrected(seat, offset));
            }
        }
    }

    fn begin(&mut self, game: &Game, epoch: EpochId, own: Seat, events: &mut Vec<MatchEvent>) {
        let tail = &game.ledger.tail;
        let seats: Vec<_> = Seat::all().filter(|&seat| game.ledger.stream(seat).is_some()).collect();
        let local = seats.iter().position(|&seat| seat == own).expect("a player has a stream");
        let mut session = Session::new(seats.len(), local, game.window_ticks as usize);
        let requests = session.advance(|handle, _| Some(tail[seats[handle]].last_input));
        self.rollback.restart(tail, seats);
        self.rollback.fulfil(requests.unwrap_or_default(), &game.ledger.map.arena, events);
        self.session = Some((epoch, tail.tick, session));
    }

    /// Gives GGRS the inputs that have come, and does what it asks. Returns whether the head moved on.
    fn advance(&mut self, game: &Game, events: &mut Vec<MatchEvent>) -> bool {
        let Some((_, start, session)) = &mut self.session else { return false };
        let seats = &self.rollback.seats;
        let input_at =
            |handle: usize, frame| game.ledger.stream(seats[handle])?.at(*start + frame as sim::Tick - 1);
        let frame = session.frame();
        let Some(requests) = session.advance(input_at) else { return false };
        self.rollbacks.depth = self.rollback.fulfil(requests, &game.ledger.map.arena, events);
        self.rollbacks.count += u64::from(self.rollbacks.depth > 0);
        session.frame() > frame
    }
}
