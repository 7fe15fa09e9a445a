//! Plays samples through the sound device. With no device, or without the `sound` feature, it is silent.

#[cfg(feature = "sound")]
use kira::sound::static_sound::{StaticSoundData, StaticSoundSettings};

#[cfg(feature = "sound")]
pub struct Speaker {
    device: Option<kira::AudioManager>,
    sounds: Vec<StaticSoundData>,
}

#[cfg(feature = "sound")]
impl Speaker {
    pub fn new(sounds: Vec<Vec<f32>>, sample_rate: u32) -> Self {
        let device = kira::AudioManager::new(kira::AudioManagerSettings::default());
        let load = |samples: Vec<f32>| StaticSoundData {
            sample_rate,
            frames: samples.into_iter().map(kira::Frame::from_mono).collect(),
            settings: StaticSoundSettings::default(),
            slice: None,
        };
        Self {
            device: device.inspect_err(|error| tracing::info!("playing without sound: {error}")).ok(),
            sounds: sounds.into_iter().map(load).collect(),
        }
    }

    /// `pan` runs from -1, on the left, to 1.
    pub fn play(&mut self, sound: usize, gain: f32, pan: f32, speed: f32) {
        if let Some(device) = &mut self.device {
            device
                .play(
                    self.sounds[sound]
                        .volume(20.0 * gain.log10())
                        .panning(pan)
                        .playback_rate(f64::from(speed)),
                )
                .ok();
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
}
