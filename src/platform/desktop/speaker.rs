//! Plays samples through the sound device. With no device, or without the `sound` feature, it is silent.

#[cfg(feature = "sound")]
use kira::sound::static_sound::{StaticSoundData, StaticSoundHandle, StaticSoundSettings};

#[cfg(feature = "sound")]
pub struct Speaker {
    device: Option<kira::AudioManager>,
    sounds: Vec<StaticSoundData>,
    repeating: Option<StaticSoundHandle>,
}

#[cfg(feature = "sound")]
fn decibels(gain: f32) -> f32 {
    20.0 * gain.max(1e-4).log10()
}

#[cfg(feature = "sound")]
impl Speaker {
    pub fn new(sounds: Vec<Vec<f32>>, sample_rate: u32) -> Self {
        let limiter = kira::effect::compressor::CompressorBuilder::new()
            .threshold(-3.0)
            .ratio(20.0)
            .attack_duration(std::time::Duration::from_micros(100));
        let main_track_builder = kira::track::MainTrackBuilder::new().with_effect(limiter);
        let device =
            kira::AudioManager::new(kira::AudioManagerSettings { main_track_builder, ..Default::default() });
        let load = |samples: Vec<f32>| StaticSoundData {
            sample_rate,
            frames: samples.into_iter().map(kira::Frame::from_mono).collect(),
            settings: StaticSoundSettings::default(),
            slice: None,
        };
        Self {
            device: device.inspect_err(|error| tracing::info!("playing without sound: {error}")).ok(),
            sounds: sounds.into_iter().map(load).collect(),
            repeating: None,
        }
    }

    /// `pan` runs from -1, on the left, to 1.
    pub fn play(&mut self, sound: usize, gain: f32, pan: f32, speed: f32) {
        if let Some(device) = &mut self.device {
            device
                .play(self.sounds[sound].volume(decibels(gain)).panning(pan).playback_rate(f64::from(speed)))
                .ok();
        }
    }

    /// Keeps one sound going round, at this gain.
    pub fn repeat(&mut self, sound: usize, gain: f32) {
        match (&mut self.repeating, &mut self.device) {
            (Some(repeating), _) => repeating.set_volume(decibels(gain), kira::Tween::default()),
            (None, Some(device)) => {
                self.repeating = device.play(self.sounds[sound].volume(decibels(gain)).loop_region(..)).ok()
            }
            (None, None) => {}
        }
    }
}

#[cfg(not(feature = "sound"))]
pub struct Speaker;

#[cfg(not(feature = "sound"))]
impl Speaker {
    pub fn new(_: Vec<Vec<f32>>, _: u32) -> Self {
        Self
    }

    pub fn play(&mut self, _: usize, _: f32, _: f32, _: f32) {}

    pub fn repeat(&mut self, _: usize, _: f32) {}
}
