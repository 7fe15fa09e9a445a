//! Stretches of a match that are kept to be shown again: a killcam, a last kill, a highlight or a clip.

use std::collections::VecDeque;
use std::sync::Arc;

use glam::Vec2;
use sim::tuning::TICKS_PER_SECOND;
use sim::{Arena, Event, EventKind, Seat, World};

use crate::{Scene, SceneBuilder, SceneSource, point};

/// How many ticks [`RecentTicks`] holds.
const KEPT_TICKS: usize = 8 * TICKS_PER_SECOND as usize;
/// A kept scene does not hold the swing of the feet, so they swing at this rate.
const STRIDE_PER_TICK: f32 = 0.11;

/// One confirmed tick, as a spectator sees it.
pub struct RecordedTick {
    pub arena: Arc<Arena>,
    pub scene: Scene,
    pub events: Vec<Event>,
}

impl RecordedTick {
    pub fn of(arena: &Arc<Arena>, world: &World, events: Vec<Event>) -> Self {
        let scene = SceneBuilder::default().compose(SceneSource::certain(arena, world, world, 1.0), 0.0);
        Self { arena: arena.clone(), scene, events }
    }
}

impl Scene {
    /// Sets the swing of the fighters' feet, for a kept scene that is shown `ticks` into its footage.
    pub fn striding(mut self, ticks: f32) -> Self {
        self.fighters.iter_mut().for_each(|fighter| fighter.stride = ticks * STRIDE_PER_TICK);
        self
    }
}

#[derive(Clone)]
pub struct Footage {
    /// There is always at least one tick.
    recorded: Vec<Arc<RecordedTick>>,
    /// The fighters that the footage is about. If there are none, it is about all the fighting.
    pub cast: Vec<Seat>,
}

impl Footage {
    pub fn new(recorded: Vec<Arc<RecordedTick>>, cast: Vec<Seat>) -> Option<Self> {
        (!recorded.is_empty()).then_some(Self { recorded, cast })
    }

    pub fn ticks(&self) -> usize {
        self.recorded.len()
    }

    /// The tick at this index, or the last tick if the index is past the end.
    pub fn at(&self, tick: usize) -> &RecordedTick {
        &self.recorded[tick.min(self.recorded.len() - 1)]
    }

    pub fn scene_at(&self, ticks: f32) -> Scene {
        let tick = ticks as usize;
        self.at(tick).scene.toward(&self.at(tick + 1).scene, ticks.fract()).striding(ticks)
    }

    /// The corners of a box round the cast from `first_tick` on, or with no cast, round all the fighting.
    pub fn bounds(&self, first_tick: usize) -> Option<(Vec2, Vec2)> {
        let is_fighting =
            |event: &&Event| matches!(event.kind, EventKind::Shot | EventKind::Reflect | EventKind::Hit);
        let places = self.recorded.iter().skip(first_tick).flat_map(|tick| {
            let cast = self.cast.iter().filter_map(|&seat| tick.scene.place_of(seat));
            let fighting = tick.events.iter().filter(|_| self.cast.is_empty()).filter(is_fighting);
            cast.chain(fighting.map(|event| point(event.pos)))
        });
        places.clone().reduce(Vec2::min).zip(places.reduce(Vec2::max))
    }
}

/// The last few seconds of a match.
#[derive(Default)]
pub struct RecentTicks {
    recorded: VecDeque<Arc<RecordedTick>>,
    /// How many ticks have ever been added.
    count: usize,
}

impl RecentTicks {
    /// Returns the tick's number, which counts from the first that was ever added.
    pub fn add(&mut self, tick: Arc<RecordedTick>) -> usize {
        self.recorded.push_back(tick);
        self.recorded.drain(..self.recorded.len().saturating_sub(KEPT_TICKS));
        self.count += 1;
        self.count - 1
    }

    /// How many ticks have been added since the tick with this `number`.
    pub fn since(&self, number: usize) -> usize {
        self.count - 1 - number
    }

    /// The footage from `before` ticks before the tick with this `number` to `after` ticks after it, as far as those
    /// are still held and in the same round.
    pub fn cut(&self, number: usize, before: usize, after: usize, cast: Vec<Seat>) -> Option<Footage> {
        let index = number.checked_sub(self.count - self.recorded.len())?;
        let begins_round = |at: &usize| {
            self.recorded[*at]
                .events
                .iter()
                .any(|event| matches!(event.kind, EventKind::RoundBegan | EventKind::RegionEntered))
        };
        let first = index.saturating_sub(before);
        let first = (first..=index).rfind(begins_round).unwrap_or(first);
        let end = (index + after + 1).min(self.recorded.len());
        let end = (index + 1..end).find(begins_round).unwrap_or(end);
        Footage::new(self.recorded.range(first..end).cloned().collect(), cast)
    }
}
