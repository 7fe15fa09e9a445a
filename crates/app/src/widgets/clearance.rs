//! Keeps what is written over a match off the figures that the player must see. A notice that would cover one is not
//! drawn, and a panel turns faint.

use glam::Vec2;
use ui::Rect;

/// A node starts to fade when it comes this near to a figure, in units.
const FADING_DISTANCE: f32 = 14.0;

/// A circle on the screen, in units, that nothing should hide.
#[derive(Clone, Copy)]
pub struct Figure {
    pub middle: Vec2,
    pub radius: f32,
}

/// The figures of one frame. There are none outside a match.
#[derive(Default)]
pub struct Clearance(pub Vec<Figure>);

impl Clearance {
    /// How far `rect` keeps from the figures: 0 if it covers part of one, rising to 1 when it is well clear of them all.
    pub fn of(&self, rect: Rect) -> f32 {
        let gap = |figure: &Figure| {
            figure.middle.distance(figure.middle.max(rect.min).min(rect.max)) - figure.radius
        };
        self.0.iter().map(gap).fold(FADING_DISTANCE, f32::min).max(0.0) / FADING_DISTANCE
    }
}
