//! What stands in for the speaker without the `sound` feature.

use crate::platform::Playing;

pub struct Clip;

impl Clip {
    pub fn new(_: &[f32], _: u32) -> Self {
        Self
    }
}

pub struct Speaker;

impl Speaker {
    pub fn new() -> Self {
        Self
    }

    pub fn time_s(&mut self) -> Option<f64> {
        None
    }

    pub fn play(&mut self, _: &Clip, _: Playing) {}
}
