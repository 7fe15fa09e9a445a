//! Which sound each event makes, and how loud, where and at what pitch.

mod music;
mod synth;

use macroquad::math::Vec2;

use self::synth::Sound;
use super::saved::Settings;
use crate::platform::{self, Speaker};
use crate::scene::point;
use crate::sim::{Event, EventKind, Rng, Seat};

/// Past this many at once, only what concerns the player is still played.
const MAX_VOICES: usize = 12;
const MAX_OWN_VOICES: usize = 16;
const HEARING_TILES: f32 = 22.0;
/// The notes of a rally, in semitones: a pentatonic scale.
const RALLY_NOTES: [f32; 8] = [0.0, 3.0, 5.0, 7.0, 10.0, 12.0, 15.0, 17.0];

pub struct Audio {
    speaker: Speaker,
    volume: f32,
    /// When each sound that is playing will end.
    voices_end_ms: Vec<f64>,
    rng: Rng,
}

fn sound_of(event: &Event) -> Sound {
    match event.kind {
        EventKind::Shot => Sound::from_byte(Sound::Pistol as u8 + event.weapon as u8),
        EventKind::Charge => Sound::Charge,
        EventKind::Reload => Sound::Reload,
        EventKind::Switch => Sound::Click,
        EventKind::Roll | EventKind::Spray => Sound::Whoosh,
        EventKind::ShieldRaised | EventKind::Parry => Sound::Raise,
        EventKind::Block => Sound::Block,
        EventKind::Reflect => Sound::Reflect,
        EventKind::ShieldBroken => Sound::Shatter,
        EventKind::Hit => Sound::Hit,
        EventKind::Impact | EventKind::Bounce => Sound::Impact,
        EventKind::Blast | EventKind::Kill => Sound::Blast,
        EventKind::Pickup | EventKind::Spawn | EventKind::Lesson => Sound::Chime,
        EventKind::PointLost => Sound::Fall,
        EventKind::Streak | EventKind::Capture | EventKind::MatchOver => Sound::Fanfare,
    }
}

impl Audio {
    pub fn new() -> Self {
        let speaker = Speaker::new(
            Sound::ALL.iter().map(|sound| sound.render()).chain([music::render()]).collect(),
            synth::SAMPLE_RATE,
        );
        Self { speaker, volume: 0.0, voices_end_ms: Vec::new(), rng: Rng::new(1) }
    }

    pub fn set_volumes(&mut self, settings: &Settings) {
        self.volume = settings.volume.share().powi(2);
        self.speaker.repeat(Sound::ALL.len(), 0.8 * settings.music.share().powi(2));
    }

    pub fn click(&mut self) {
        self.start(Sound::Click, 1.0, 0.0, 0.0, true);
    }

    pub fn play(&mut self, event: &Event, listener: Vec2, viewer: Option<Seat>) {
        let offset = point(event.pos) - listener;
        let is_own = viewer == Some(event.actor) || viewer == Some(event.victim);
        let (gain, pan) =
            ((1.0 - offset.length() / HEARING_TILES).max(0.0).powi(2), (offset.x / 12.0).clamp(-0.8, 0.8));
        let detune = self.rng.below(160) as f32 / 100.0 - 0.8;
        match event.kind {
            EventKind::Reflect => self.start(
                Sound::Reflect,
                gain.max(0.5),
                pan,
                RALLY_NOTES[usize::from(event.rally.saturating_sub(1)).min(7)],
                true,
            ),
            EventKind::Streak => self.start(Sound::Fanfare, 1.0, 0.0, f32::from(event.detail) - 3.0, true),
            EventKind::Capture | EventKind::PointLost | EventKind::Lesson | EventKind::MatchOver => {
                self.start(sound_of(event), 0.8, 0.0, 0.0, true)
            }
            _ => self.start(sound_of(event), gain * if is_own { 1.0 } else { 0.7 }, pan, detune, is_own),
        }
    }

    fn start(&mut self, sound: Sound, gain: f32, pan: f32, semitones: f32, is_own: bool) {
        let now_ms = platform::now_ms();
        self.voices_end_ms.retain(|&end_ms| end_ms > now_ms);
        let voices = self.voices_end_ms.len();
        if gain * self.volume > 0.002 && voices < if is_own { MAX_OWN_VOICES } else { MAX_VOICES } {
            self.voices_end_ms.push(now_ms + f64::from(sound.seconds()) * 1000.0);
            // Each voice is quieter in a crowd, which leaves the sum its headroom.
            self.speaker.play(
                sound as usize,
                gain * self.volume / (1.0 + voices as f32 * 0.12),
                pan,
                (semitones / 12.0).exp2(),
            );
        }
    }
}
