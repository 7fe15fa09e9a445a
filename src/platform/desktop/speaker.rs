//! Plays samples through the sound device. While there is none it is silent, and keeps looking for one.

use std::convert::Infallible;
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::mpsc::{self, Receiver, SyncSender};

use audio::{Clip, Playing, Speaker, Voice, Voices};
use kira::sound::{Sound, SoundData};
use kira::{AudioManager, AudioManagerSettings, Frame};
use system::Pending;

use crate::platform::{now_ms, services};

/// A device that has asked for no samples for this long is gone. It is also the wait between two searches.
const DEVICE_TIMEOUT_MS: f64 = 2000.0;
/// More voices than can start between two of the device's requests.
const MAX_WAITING_VOICES: usize = 256;
/// kira asks for at most this many frames at once.
const BUFFER_FRAMES: usize = 512;

struct Device {
    manager: AudioManager,
    new_voices: SyncSender<Voice>,
    /// The bits of [`Voices::time_s`].
    time_s: Arc<AtomicU64>,
}

/// The one sound that kira plays. kira's own sounds each convert decibels on every sample, which costs most of their time.
struct Stream {
    voices: Voices,
    new_voices: Receiver<Voice>,
    time_s: Arc<AtomicU64>,
}

impl SoundData for Stream {
    type Error = Infallible;
    type Handle = ();

    fn into_sound(self) -> Result<(Box<dyn Sound>, ()), Infallible> {
        Ok((Box::new(self), ()))
    }
}

impl Sound for Stream {
    fn process(&mut self, out: &mut [Frame], frame_s: f64, _: &kira::info::Info) {
        self.voices.playing.extend(self.new_voices.try_iter());
        let frames = &mut [[0.0; 2]; BUFFER_FRAMES][..out.len()];
        self.voices.mix(frames, frame_s);
        out.iter_mut().zip(frames).for_each(|(out, &mut [left, right])| *out = Frame::new(left, right));
        self.time_s.store(self.voices.time_s.to_bits(), Ordering::Relaxed);
    }

    fn finished(&self) -> bool {
        false
    }
}

struct Samples {
    samples: Arc<[f32]>,
    rate: u32,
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
    let manager =
        AudioManager::new(AudioManagerSettings { internal_buffer_size: BUFFER_FRAMES, ..Default::default() });
    let mut manager =
        manager.inspect_err(|error| tracing::debug!("there is no sound device: {error}")).ok()?;
    let ((new_voices, receiver), time_s) =
        (mpsc::sync_channel(MAX_WAITING_VOICES), Arc::<AtomicU64>::default());
    manager.play(Stream { voices: Voices::default(), new_voices: receiver, time_s: time_s.clone() }).ok()?;
    Some(Device { manager, new_voices, time_s })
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
        self.device.as_ref().map(|device| f64::from_bits(device.time_s.load(Ordering::Relaxed)))
    }

    fn load(&mut self, samples: &[f32], rate: u32) -> Clip {
        Box::new(Samples { samples: samples.into(), rate })
    }

    fn play(&mut self, clip: &Clip, playing: Playing) {
        if let Some((device, Samples { samples, rate })) = self.device.as_ref().zip(clip.downcast_ref()) {
            device.new_voices.try_send(Voice::new(samples.clone(), *rate, playing)).ok();
        }
    }
}
