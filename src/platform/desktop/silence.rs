//! What stands in for the speaker without the `sound` feature.

pub struct Speaker;

impl Speaker {
    pub fn new(_: Vec<Vec<f32>>, _: u32) -> Self {
        Self
    }

    pub fn play(&mut self, _: usize, _: f32, _: f32, _: f32) {}

    pub fn repeat(&mut self, _: usize, _: f32) {}
}
