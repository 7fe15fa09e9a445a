//! The head: the tail advanced to now on predicted inputs, by one GGRS session for each epoch.

mod feed;
mod prediction;
mod rollback;
mod session;
pub mod synctest;
mod unanswered;

use sim::{Fighter, MAX_SEATS, Seat, Tick, Vec2, World};

use self::prediction::Prediction;
use self::rollback::Rollback;
use self::unanswered::Unanswered;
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
    prediction: Option<Prediction>,
    unanswered: Unanswered,
}

impl Head {
    pub fn new() -> Self {
        Self {
            rollbacks: Rollbacks::default(),
            rollback: Rollback::new(sim::step, false),
            prediction: None,
            unanswered: Unanswered::default(),
        }
    }

    pub fn world(&self) -> &World {
        &self.rollback.world
    }

    /// The world one tick before, to draw in between the two.
    pub fn previous(&self) -> &World {
        self.rollback.ago(1).unwrap_or(self.world())
    }

    /// Each fighter as it was on the newest tick for which its own input is known.
    pub fn answered(&self, tail: &World) -> [Fighter; MAX_SEATS] {
        std::array::from_fn(|index| {
            let seat = Seat::new(index);
            self.rollback.ago(self.world().tick - self.known_until(seat)).unwrap_or(tail)[seat]
        })
    }

    /// A bot's inputs are made inside the step, so they are always known.
    fn known_until(&self, seat: Seat) -> Tick {
        let known =
            self.prediction.as_ref().and_then(|prediction| prediction.known_until(seat, &self.rollback));
        known.unwrap_or(self.world().tick)
    }

    /// Catches up with `game`, in which this peer plays `own`.
    pub fn follow(&mut self, game: &Game, epoch: EpochId, own: Seat, events: &mut Vec<MatchEvent>) {
        let shown_tick = self.world().tick;
        let shown = self.world().fighters.each_ref().map(|fighter| (fighter.pos, Life::of(fighter)));

        let mut has_changed =
            self.prediction.as_ref().is_none_or(|prediction| prediction.is_outdated(game, epoch));
        if has_changed {
            self.prediction = Some(Prediction::begin(game, epoch, own, &mut self.rollback));
            self.unanswered = Unanswered::default();
        }
        while self.world().tick < game.head && self.advance(game, events) {
            has_changed = true;
        }
        let mut unanswered = std::mem::take(&mut self.unanswered);
        unanswered.release(|seat| self.known_until(seat), events);
        self.unanswered = unanswered;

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

    /// Returns whether the head moved on.
    fn advance(&mut self, game: &Game, events: &mut Vec<MatchEvent>) -> bool {
        let Some(prediction) = &mut self.prediction else { return false };
        let from = self.rollback.world.tick;
        let mut found = Vec::new();
        let Some(depth) = prediction.advance(game, &mut self.rollback, &mut found) else { return false };
        self.rollbacks.depth = depth;
        self.rollbacks.count += u64::from(depth > 0);
        self.unanswered.roll_back(from.saturating_sub(depth));
        self.unanswered.sort(found.into_iter(), events);
        true
    }
}
