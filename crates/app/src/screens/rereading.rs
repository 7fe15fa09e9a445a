//! Says when a screen should read the store again, so that it need not do so on every frame.

use crate::widgets::Ui;

/// A match that has just been left has been written by this time.
const SETTLED_S: f32 = 1.0;

#[derive(Default)]
pub struct Rereading {
    /// How long the screen has been open. `None` before its first frame.
    age_s: Option<f32>,
}

impl Rereading {
    /// Call this once in each frame. A read is due as the screen opens, a moment later, and whenever the player comes
    /// back from another window.
    pub fn is_due(&mut self, ui: &Ui) -> bool {
        let age_s = self.age_s.map_or(0.0, |age_s| age_s + ui.elapsed_s);
        let before_s = self.age_s.replace(age_s);
        before_s.is_none_or(|before_s| before_s < SETTLED_S && age_s >= SETTLED_S) || ui.has_come_back
    }
}
