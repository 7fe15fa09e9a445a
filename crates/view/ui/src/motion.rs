//! Animates each widget's hover, focus and press highlights for the renderer.

use std::collections::BTreeMap;

/// The rates of the exponential easing, per second: one for hover and focus, and one for the fading of a press.
const EASING_RATE: f32 = 16.0;
const PRESS_RATE: f32 = 7.0;
const MIN_VISIBLE: f32 = 0.01;

/// How strongly a widget is highlighted. Each value runs from 0 to 1.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Emphasis {
    pub hover: f32,
    pub focus: f32,
    pub press: f32,
}

impl Emphasis {
    /// The stronger of the hover and focus highlights.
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
        let ease = 1.0 - (-EASING_RATE * elapsed_s).exp();
        self.widgets.retain(|id, emphasis| {
            emphasis.hover += (f32::from(hovered.contains(&id.as_str())) - emphasis.hover) * ease;
            emphasis.focus += (f32::from(focused == Some(id)) - emphasis.focus) * ease;
            emphasis.press *= (-PRESS_RATE * elapsed_s).exp();
            emphasis.lit().max(emphasis.press) > MIN_VISIBLE
        });
    }
}
