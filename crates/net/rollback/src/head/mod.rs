//! The head, which is the predicted world. GGRS simulates it forward from the tail, the newest confirmed world, on
//! predicted inputs. Each epoch has a GGRS session of its own.

mod prediction;
mod session;
mod socket;
mod synctest;
mod timeline;

use self::prediction::Prediction;
pub use self::synctest::{CHECK_DISTANCES, Mismatch, SyncTest};
pub use self::timeline::HeadStep;
use self::timeline::Timeline;
use crate::epoch::EpochId;
use crate::game::Game;
use crate::input::{SeatIndex, Tick};
use crate::play::Match;

#[derive(Clone, Copy, Debug, Default)]
pub struct Rollbacks {
    pub count: u64,
    /// How many ticks were rolled back to compute the newest tick.
    pub depth: u32,
}

/// Only a peer that draws needs a head. The room plays the same with or without one.
pub struct Head<G: Game> {
    pub rollbacks: Rollbacks,
    timeline: Timeline<G>,
    prediction: Option<Prediction>,
}

impl<G: Game> Default for Head<G> {
    fn default() -> Self {
        Self { rollbacks: Rollbacks::default(), timeline: Timeline::new(G::step), prediction: None }
    }
}

impl<G: Game> Head<G> {
    pub fn world(&self) -> &G::World {
        &self.timeline.world
    }

    /// Returns the world of `ticks` ago as it was last simulated, if it is still kept.
    pub fn world_ticks_ago(&self, ticks: u32) -> Option<&G::World> {
        self.timeline.world_ticks_ago(ticks)
    }

    /// Returns the newest tick of the head up to which every input of `seat` is real. A seat that no member holds
    /// is never predicted, so for such a seat that is the head's own tick.
    pub fn known_until(&self, seat: SeatIndex) -> Tick {
        let known =
            self.prediction.as_ref().and_then(|prediction| prediction.known_until(seat, &self.timeline));
        known.unwrap_or(G::tick(self.world()))
    }

    /// Catches up with `current`, if this peer has a seat in it. Call after each update of the room. Returns whether
    /// the head changed.
    pub fn catch_up(
        &mut self,
        current: &Match<G>,
        epoch: EpochId,
        on_step: &mut dyn FnMut(HeadStep<G>),
    ) -> bool {
        let Some(own_seat) = current.seat else { return false };
        self.prediction.take_if(|prediction| prediction.is_outdated(current, epoch));
        let mut has_changed = self.prediction.is_none();
        let prediction = self.prediction.get_or_insert_with(|| {
            on_step(HeadStep::Restarted);
            Prediction::begin(current, epoch, own_seat, &mut self.timeline)
        });
        while G::tick(&self.timeline.world) < current.head
            && let Some(depth) = prediction.advance(current, &mut self.timeline, on_step)
        {
            self.rollbacks.depth = depth;
            self.rollbacks.count += u64::from(depth > 0);
            has_changed = true;
        }
        has_changed
    }
}
