//! Plays samples through the sound device. While there is none it is silent, and keeps looking for one.

use std::time::Duration;

use kira::sound::static_sound::{StaticSoundData, StaticSoundHandle, StaticSoundSettings};
use kira::{AudioManager, AudioManagerSettings};

use crate::platform::{Pending, now_ms};

/// A device that has asked for no samples for this long is gone. It is also the wait between two searches.
const PATIENCE_MS: f64 = 2000.0;

pub struct Speaker {
    device: Option<AudioManager>,
    search: Option<Pending<Option<AudioManager>>>,
    /// When the device was last heard from, or a search last ended.
    checked_at_ms: f64,
    sounds: Vec<StaticSoundData>,
    repeating: Option<StaticSoundHandle>,
}

fn decibels(gain: f32) -> f32 {
    20.0 * gain.max(1e-4).log10()
}

async fn find_device() -> Option<AudioManager> {
    // ALSA would print a page of errors at each search.
    #[cfg(target_os = "linux")]
    let _errors = alsa::Output::local_error_handler();
    let limiter = kira::effect::compressor::CompressorBuilder::new()
        .threshold(-3.0)
        .ratio(20.0)
        .attack_duration(Duration::from_micros(100));
    let main_track_builder = kira::track::MainTrackBuilder::new().with_effect(limiter);
    let device = AudioManager::new(AudioManagerSettings { main_track_builder, ..Default::default() });
    device.inspect_err(|error| tracing::debug!("there is no sound device: {error}")).ok()
}

impl Speaker {
    pub fn new(sounds: Vec<Vec<f32>>, sample_rate: u32) -> Self {
        let load = |samples: Vec<f32>| StaticSoundData {
            sample_rate,
            frames: samples.into_iter().map(kira::Frame::from_mono).collect(),
            settings: StaticSoundSettings::default(),
            slice: None,
        };
        Self {
            device: None,
            search: Some(Pending::start(find_device())),
            checked_at_ms: now_ms(),
            sounds: sounds.into_iter().map(load).collect(),
            repeating: None,
        }
    }

    fn keep_a_device(&mut self) {
        if let Some(found) = self.search.as_ref().and_then(Pending::take) {
            found.iter().for_each(|_| tracing::info!("playing sound"));
            self.device = found;
            self.search = None;
            self.checked_at_ms = now_ms();
        }
        while self.device.as_mut().and_then(|device| device.backend_mut().pop_cpu_usage()).is_some() {
            self.checked_at_ms = now_ms();
        }
        if self.search.is_none() && now_ms() > self.checked_at_ms + PATIENCE_MS {
            self.device = None;
            self.repeating = None;
            self.search = Some(Pending::start(find_device()));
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

    /// Keeps one sound going round, at this gain. Call on every frame.
    pub fn repeat(&mut self, sound: usize, gain: f32) {
        self.keep_a_device();
        match (&mut self.repeating, &mut self.device) {
            (Some(repeating), _) => repeating.set_volume(decibels(gain), kira::Tween::default()),
            (None, Some(device)) => {
                self.repeating = device.play(self.sounds[sound].volume(decibels(gain)).loop_region(..)).ok()
            }
            (None, None) => {}
        }
    }
}
