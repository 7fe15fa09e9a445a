//! Which sound each event makes, and how loud, where and at what pitch.

mod music;
mod sounds;
pub mod synth;

use macroquad::math::Vec2;

use self::sounds::{Effect, Sound};
use self::synth::SAMPLE_RATE;
use super::saved::Settings;
use crate::platform::{self, Speaker};
use scene::point;
use sim::{Event, EventKind, Rng, Seat};

/// Past this many at once, only what concerns the player is still played.
const MAX_VOICES: usize = 12;
const MAX_IMPORTANT_VOICES: usize = 16;
pub const HEARING_TILES: f32 = 22.0;
/// The notes of a rally, in semitones: a pentatonic scale.
const RALLY_NOTES: [f32; 8] = [0.0, 3.0, 5.0, 7.0, 10.0, 12.0, 15.0, 17.0];

/// How one sound is played.
struct Voice {
    gain: f32,
    pan: f32,
    semitones: f32,
    is_important: bool,
}

impl Voice {
    const CENTRED: Self = Self { gain: 1.0, pan: 0.0, semitones: 0.0, is_important: true };
}

pub struct Audio {
    speaker: Speaker,
    /// Of each sound, by its index.
    lengths_ms: Vec<f64>,
    volume: f32,
    /// When each sound that is playing will end.
    voices_end_ms: Vec<f64>,
    rng: Rng,
}

fn sound_of(event: &Event) -> Sound {
    Sound::Effect(match event.kind {
        EventKind::Shot => return Sound::Shot(event.weapon),
        EventKind::Charge => Effect::Charge,
        EventKind::Reload => Effect::Reload,
        EventKind::Switch => Effect::Click,
        EventKind::Roll | EventKind::Spray => Effect::Whoosh,
        EventKind::ShieldRaised | EventKind::Parry => Effect::Raise,
        EventKind::Block => Effect::Block,
        EventKind::Reflect => Effect::Reflect,
        EventKind::Perfect => Effect::Perfect,
        EventKind::Miss => Effect::Miss,
        EventKind::ShieldBroken => Effect::Shatter,
        EventKind::Hit => Effect::Hit,
        EventKind::Impact | EventKind::Bounce => Effect::Impact,
        EventKind::Blast | EventKind::Kill => Effect::Blast,
        EventKind::Pickup | EventKind::Spawn | EventKind::Lesson => Effect::Chime,
        EventKind::PointLost | EventKind::RoundDrawn => Effect::Fall,
        EventKind::RoundBegan => Effect::Gong,
        EventKind::Serve => Effect::Serve,
        EventKind::Feast => Effect::Feast,
        EventKind::LastWord => Effect::Burst,
        EventKind::Streak | EventKind::Capture | EventKind::RoundWon | EventKind::MatchOver => {
            Effect::Fanfare
        }
    })
}

impl Audio {
    pub fn new() -> Self {
        let mut tracks: Vec<_> = Sound::all().map(|sound| synth::render(&sound.layers())).collect();
        let lengths_ms =
            tracks.iter().map(|track| 1000.0 * track.len() as f64 / f64::from(SAMPLE_RATE)).collect();
        tracks.push(music::render());
        Self {
            speaker: Speaker::new(tracks, SAMPLE_RATE),
            lengths_ms,
            volume: 0.0,
            voices_end_ms: Vec::new(),
            rng: Rng::new(1),
        }
    }

    pub fn set_volumes(&mut self, settings: &Settings) {
        let music_track = self.lengths_ms.len();
        self.volume = settings.volume.share().powi(2);
        self.speaker.repeat(music_track, 0.8 * settings.music.share().powi(2));
    }

    pub fn click(&mut self) {
        self.start(Sound::Effect(Effect::Click), Voice::CENTRED);
    }

    pub fn play(&mut self, event: &Event, listener: Vec2, viewer: Option<Seat>) {
        let offset = point(event.pos) - listener;
        let is_own = viewer == Some(event.actor) || viewer == Some(event.victim);
        let gain = (1.0 - offset.length() / HEARING_TILES).max(0.0).powi(2);
        let pan = (offset.x / 12.0).clamp(-0.8, 0.8);
        let voice = match event.kind {
            EventKind::Reflect => {
                let note = usize::from(event.rally.saturating_sub(1)).min(RALLY_NOTES.len() - 1);
                Voice { gain: gain.max(0.5), pan, semitones: RALLY_NOTES[note], is_important: true }
            }
            EventKind::Perfect => Voice { gain: gain.max(0.4), pan, ..Voice::CENTRED },
            EventKind::Streak => Voice { semitones: f32::from(event.detail) - 3.0, ..Voice::CENTRED },
            EventKind::Capture
            | EventKind::PointLost
            | EventKind::Lesson
            | EventKind::MatchOver
            | EventKind::RoundBegan
            | EventKind::RoundWon
            | EventKind::RoundDrawn
            | EventKind::Serve => Voice { gain: 0.8, ..Voice::CENTRED },
            _ => Voice {
                gain: if is_own { gain } else { 0.7 * gain },
                pan,
                semitones: self.rng.below(160) as f32 / 100.0 - 0.8,
                is_important: is_own,
            },
        };
        self.start(sound_of(event), voice);
    }

    fn start(&mut self, sound: Sound, voice: Voice) {
        let now_ms = platform::now_ms();
        self.voices_end_ms.retain(|&end_ms| end_ms > now_ms);
        let playing = self.voices_end_ms.len();
        let limit = if voice.is_important { MAX_IMPORTANT_VOICES } else { MAX_VOICES };
        let gain = voice.gain * self.volume;
        if gain > 0.002 && playing < limit {
            self.voices_end_ms.push(now_ms + self.lengths_ms[sound.index()]);
            // Each voice is quieter in a crowd, which leaves the sum its headroom.
            let crowded_gain = gain / (1.0 + playing as f32 * 0.12);
            self.speaker.play(sound.index(), crowded_gain, voice.pan, (voice.semitones / 12.0).exp2());
        }
    }
}
