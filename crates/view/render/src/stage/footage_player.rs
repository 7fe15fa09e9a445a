//! Plays recorded footage on a [`Stage`] of its own, for killcams, highlights and clips. The camera stands still,
//! which keeps a clip's file small.

use std::sync::Arc;

use macroquad::math::Vec2;
use scene::Footage;
use sim::tuning::TICKS_PER_SECOND;
use sim::{Arena, Event};

use super::{Appearances, Framing, Stage};
use crate::canvas::Canvas;

/// Footage of several fighters is framed on where they are in this many last ticks, since they may have started far
/// apart.
const FRAMED_TICKS: usize = 220;

pub struct FootagePlayer {
    pub stage: Stage,
    pub looks: Appearances,
    pub footage: Footage,
    framing: Framing,
    /// How many ticks have been played.
    ticks: f32,
    /// The first tick whose events have not been played yet.
    next_take: usize,
}

impl FootagePlayer {
    pub fn new(footage: Footage, looks: Appearances) -> Self {
        let first = if footage.cast.len() > 1 { footage.ticks().saturating_sub(FRAMED_TICKS) } else { 0 };
        let is_one_arena = footage.at(0).arena.name == footage.at(usize::MAX).arena.name;
        let bounds = footage.bounds(first).filter(|_| is_one_arena);
        let framing = bounds.map_or(Framing::Whole, |(low, high)| Framing::Follow(low, high));
        Self { stage: Stage::default(), looks, footage, framing, ticks: 0.0, next_take: 0 }
    }

    pub fn rewind(&mut self) {
        self.stage.clear();
        (self.ticks, self.next_take) = (0.0, 0);
    }

    /// How much of the footage has been played, from 0 to 1.
    pub fn progress(&self) -> f32 {
        (self.ticks / self.footage.ticks() as f32).min(1.0)
    }

    pub fn arena(&self) -> &Arc<Arena> {
        &self.footage.at(self.ticks as usize).arena
    }

    /// Plays `played_s` more seconds on a screen of `screen` pixels, and returns the events of that time.
    pub fn advance(&mut self, played_s: f32, screen: Vec2) -> Vec<Event> {
        self.ticks += played_s * TICKS_PER_SECOND as f32;
        let arena = self.arena().clone();
        self.stage.show(self.footage.scene_at(self.ticks), played_s);
        self.stage.camera.update(self.framing, &arena, screen, self.stage.time, played_s);
        let due = self.next_take..(self.ticks as usize + 1).min(self.footage.ticks());
        self.next_take = due.end;
        let events: Vec<_> = due.flat_map(|tick| self.footage.at(tick).events.clone()).collect();
        events.iter().for_each(|event| self.stage.play(event, &self.looks, None));
        events
    }

    /// Draws the footage over the whole canvas.
    pub fn draw(&mut self, canvas: &mut Canvas) {
        let arena = self.arena().clone();
        self.stage.draw(canvas, &arena, &[], &self.looks, &[]);
    }
}
