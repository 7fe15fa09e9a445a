//! What the mixer needs of a sound device.

use std::any::Any;

/// Samples, in whatever form the speaker that loaded them keeps them.
pub type Clip = Box<dyn Any>;

/// How and when to play a [`Clip`].
#[derive(Clone, Copy)]
pub struct Playing {
    pub gain: f32,
    /// The stereo position, from -1 on the left to 1 on the right.
    pub pan: f32,
    pub speed: f32,
    /// When to start, by the speaker's clock. A time that is past means at once.
    pub at_s: f64,
}

pub trait Speaker {
    /// The speaker's clock, or `None` while nothing can be heard. The mixer calls this on every frame.
    fn time_s(&mut self) -> Option<f64>;
    fn load(&mut self, samples: &[f32], sample_rate: u32) -> Clip;
    fn play(&mut self, clip: &Clip, playing: Playing);
}

/// The speaker of a game that has no sound.
pub struct Silence;

impl Speaker for Silence {
    fn time_s(&mut self) -> Option<f64> {
        None
    }

    fn load(&mut self, _: &[f32], _: u32) -> Clip {
        Box::new(())
    }

    fn play(&mut self, _: &Clip, _: Playing) {}
}
