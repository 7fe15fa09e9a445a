//! Hover, focus and presses, eased over time for the renderer.

use std::collections::BTreeMap;

/// How fast a change is followed, and a press fades: all but a third is done in one over this many seconds.
const RATE: f32 = 16.0;
const PRESS_RATE: f32 = 7.0;
const FADED: f32 = 0.01;

/// Each part is from 0 to 1.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Emphasis {
    pub hover: f32,
    pub focus: f32,
    pub press: f32,
}

impl Emphasis {
    /// By the pointer or by the focus.
    pub fn lit(self) -> f32 {
        self.hover.max(self.focus)
    }
}

#[derive(Default)]
pub struct Motion {
    widgets: BTreeMap<String, Emphasis>,
}

impl Motion {
    pub fn of(&self, id: &str) -> Emphasis {
        self.widgets.get(id).copied().unwrap_or_default()
    }

    pub fn press(&mut self, id: &str) {
        self.widgets.entry(id.to_owned()).or_default().press = 1.0;
    }

    pub fn update(&mut self, hovered: &[&str], focused: Option<&str>, elapsed_s: f32) {
        for id in hovered.iter().copied().chain(focused) {
            self.widgets.entry(id.to_owned()).or_default();
        }
        let ease = 1.0 - (-RATE * elapsed_s).exp();
        self.widgets.retain(|id, emphasis| {
            emphasis.hover += (f32::from(hovered.contains(&id.as_str())) - emphasis.hover) * ease;
            emphasis.focus += (f32::from(focused == Some(id)) - emphasis.focus) * ease;
            emphasis.press *= (-PRESS_RATE * elapsed_s).exp();
            emphasis.lit().max(emphasis.press) > FADED
        });
    }
}
