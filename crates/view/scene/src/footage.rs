//! Stretches of a match that are kept to be shown again: a killcam, a last kill, a highlight or a clip.

use std::collections::VecDeque;
use std::sync::Arc;

use glam::Vec2;
use sim::tuning::TICKS_PER_SECOND;
use sim::{Arena, Event, EventKind, Seat, World};

use crate::{Moment, Scene, SceneBuilder, point};

/// How much of the match a reel holds.
const REEL_TICKS: usize = 8 * TICKS_PER_SECOND as usize;
/// A kept scene does not hold the swing of the feet, so they swing at this rate.
const STRIDE_PER_TICK: f32 = 0.11;

/// One confirmed tick, as a spectator sees it.
pub struct Take {
    pub arena: Arc<Arena>,
    pub scene: Scene,
    pub events: Vec<Event>,
}

impl Take {
    pub fn of(arena: &Arc<Arena>, world: &World, events: Vec<Event>) -> Self {
        let scene = SceneBuilder::default().compose(Moment::certain(arena, world, world, 1.0), 0.0);
        Self { arena: arena.clone(), scene, events }
    }
}

impl Scene {
    /// For a kept scene that is shown `ticks` into its footage.
    pub fn striding(mut self, ticks: f32) -> Self {
        self.fighters.iter_mut().for_each(|fighter| fighter.stride = ticks * STRIDE_PER_TICK);
        self
    }
}

#[derive(Clone)]
pub struct Footage {
    /// Never empty.
    takes: Vec<Arc<Take>>,
    /// Whom it is about. With nobody, it is about whatever is busiest.
    pub cast: Vec<Seat>,
}

impl Footage {
    pub fn new(takes: Vec<Arc<Take>>, cast: Vec<Seat>) -> Option<Self> {
        (!takes.is_empty()).then_some(Self { takes, cast })
    }

    pub fn ticks(&self) -> usize {
        self.takes.len()
    }

    /// Past the end it gives the last.
    pub fn take(&self, tick: usize) -> &Take {
        &self.takes[tick.min(self.takes.len() - 1)]
    }

    pub fn scene_at(&self, ticks: f32) -> Scene {
        let tick = ticks as usize;
        self.take(tick).scene.toward(&self.take(tick + 1).scene, ticks.fract()).striding(ticks)
    }

    /// The corners of a box round its cast from `first_tick` on, or with no cast, round all the fighting.
    pub fn bounds(&self, first_tick: usize) -> Option<(Vec2, Vec2)> {
        let is_fighting =
            |event: &&Event| matches!(event.kind, EventKind::Shot | EventKind::Reflect | EventKind::Hit);
        let places = self.takes.iter().skip(first_tick).flat_map(|take| {
            let cast = self.cast.iter().filter_map(|&seat| take.scene.place_of(seat));
            let fighting = take.events.iter().filter(|_| self.cast.is_empty()).filter(is_fighting);
            cast.chain(fighting.map(|event| point(event.pos)))
        });
        places.clone().reduce(Vec2::min).zip(places.reduce(Vec2::max))
    }
}

/// The last few seconds of a match.
#[derive(Default)]
pub struct Reel {
    takes: VecDeque<Arc<Take>>,
    /// How many it has ever been given.
    count: usize,
}

impl Reel {
    /// Returns the take's number.
    pub fn add(&mut self, take: Arc<Take>) -> usize {
        self.takes.push_back(take);
        self.takes.drain(..self.takes.len().saturating_sub(REEL_TICKS));
        self.count += 1;
        self.count - 1
    }

    /// How many takes have come since that one.
    pub fn since(&self, number: usize) -> usize {
        self.count - 1 - number
    }

    /// What it has of the ticks `before` and `after` the take with this `number`, in the same round.
    pub fn cut(&self, number: usize, before: usize, after: usize, cast: Vec<Seat>) -> Option<Footage> {
        let index = number.checked_sub(self.count - self.takes.len())?;
        let begins_round = |at: &usize| {
            self.takes[*at]
                .events
                .iter()
                .any(|event| matches!(event.kind, EventKind::RoundBegan | EventKind::RegionEntered))
        };
        let first = index.saturating_sub(before);
        let first = (first..=index).rfind(begins_round).unwrap_or(first);
        let end = (index + after + 1).min(self.takes.len());
        let end = (index + 1..end).find(begins_round).unwrap_or(end);
        Footage::new(self.takes.range(first..end).cloned().collect(), cast)
    }
}
