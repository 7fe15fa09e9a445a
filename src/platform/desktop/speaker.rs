//! Plays samples through the sound device. While there is none it is silent, and keeps looking for one.

use std::time::Duration;

use audio::{Clip, Playing, Speaker};
use kira::clock::{ClockHandle, ClockSpeed, ClockTime};
use kira::sound::static_sound::{StaticSoundData, StaticSoundSettings};
use kira::{AudioManager, AudioManagerSettings};
use system::Pending;

use crate::platform::{now_ms, services};

/// A device that has asked for no samples for this long is gone. It is also the wait between two searches.
const DEVICE_TIMEOUT_MS: f64 = 2000.0;

struct Device {
    manager: AudioManager,
    /// The device's clock, which ticks once a second.
    clock: ClockHandle,
}

pub struct KiraSpeaker {
    device: Option<Device>,
    search: Option<Pending<Option<Device>>>,
    /// When the device was last heard from, or a search last ended.
    checked_at_ms: f64,
}

async fn find_device() -> Option<Device> {
    // ALSA would print a page of errors at each search.
    #[cfg(target_os = "linux")]
    let _errors = alsa::Output::local_error_handler();
    let limiter = kira::effect::compressor::CompressorBuilder::new()
        .threshold(-3.0)
        .ratio(20.0)
        .attack_duration(Duration::from_micros(100));
    let main_track_builder = kira::track::MainTrackBuilder::new().with_effect(limiter);
    let manager = AudioManager::new(AudioManagerSettings { main_track_builder, ..Default::default() });
    let mut manager =
        manager.inspect_err(|error| tracing::debug!("there is no sound device: {error}")).ok()?;
    let mut clock = manager.add_clock(ClockSpeed::TicksPerSecond(1.0)).ok()?;
    clock.start();
    Some(Device { manager, clock })
}

impl KiraSpeaker {
    pub fn new() -> Self {
        Self {
            device: None,
            search: Some(Pending::start(&*services().system, find_device())),
            checked_at_ms: now_ms(),
        }
    }

    fn keep_a_device(&mut self) {
        if let Some(found) = self.search.as_ref().and_then(Pending::take) {
            found.iter().for_each(|_| tracing::info!("playing sound"));
            self.device = found;
            self.search = None;
            self.checked_at_ms = now_ms();
        }
        while self.device.as_mut().and_then(|device| device.manager.backend_mut().pop_cpu_usage()).is_some() {
            self.checked_at_ms = now_ms();
        }
        if self.search.is_none() && now_ms() > self.checked_at_ms + DEVICE_TIMEOUT_MS {
            self.device = None;
            self.search = Some(Pending::start(&*services().system, find_device()));
        }
    }
}

impl Speaker for KiraSpeaker {
    fn time_s(&mut self) -> Option<f64> {
        self.keep_a_device();
        self.device.as_ref().map(|device| device.clock.time()).map(|time| time.ticks as f64 + time.fraction)
    }

    fn load(&mut self, samples: &[f32], sample_rate: u32) -> Clip {
        let frames = samples.iter().copied().map(kira::Frame::from_mono).collect();
        Box::new(StaticSoundData {
            sample_rate,
            frames,
            settings: StaticSoundSettings::default(),
            slice: None,
        })
    }

    fn play(&mut self, clip: &Clip, Playing { gain, pan, speed, at_s }: Playing) {
        if let (Some(Device { manager, clock }), Some(sound)) =
            (&mut self.device, clip.downcast_ref::<StaticSoundData>())
        {
            let sound =
                sound.volume(20.0 * gain.max(1e-4).log10()).panning(pan).playback_rate(f64::from(speed));
            manager.play(sound.start_time(ClockTime::from_ticks_f64(clock.id(), at_s))).ok();
        }
    }
}
