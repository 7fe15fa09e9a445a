//! Brings the parts of the results in one after another.

use glam::vec2;

use crate::widgets::{Node, Styled, Ui};

/// How long one part takes to come in.
const ENTRANCE_S: f32 = 0.4;

#[derive(Clone, Copy)]
pub struct Staging {
    age_s: f32,
}

impl Staging {
    /// `age_s` is how long the results have been shown. With reduced motion, all of them are there at once.
    pub fn new(ui: &Ui, age_s: f32) -> Self {
        Self { age_s: if ui.canvas.reduces_motion { f32::MAX } else { age_s } }
    }

    /// How far in a part is that begins to come at `from_s`, from 0 to 1.
    pub fn progress(self, from_s: f32) -> f32 {
        ((self.age_s - from_s) / ENTRANCE_S).clamp(0.0, 1.0)
    }

    /// Makes `node` rise into its place, beginning at `from_s`.
    pub fn enter(self, node: Node, from_s: f32) -> Node {
        let progress = self.progress(from_s);
        node.opacity(progress).shift(vec2(0.0, 24.0 * (1.0 - progress).powi(2)))
    }
}
