//! Plays the sounds and the music: how loud each is, where, and at what pitch.

use std::collections::{HashMap, VecDeque};
use std::sync::Arc;

use glam::Vec2;
use scene::{Scene, point};
use sim::camp::Structure;
use sim::{Arena, Event, EventKind, MAX_SEATS, Rng, Seat, Theme};
use system::System;

use crate::music::{Composer, Mood};
use crate::reverb::{self, Acoustics};
use crate::sounds::{Effect, Sound};
use crate::speaker::{Clip, Playing, Speaker};
use crate::synth::SAMPLE_RATE;
use crate::{cues, wilds};

/// While this many sounds are playing, only important ones can start: the listener's own, and announcements.
const MAX_VOICES: usize = 12;
const MAX_IMPORTANT_VOICES: usize = 16;
/// A sound fades to silence at this distance.
pub const HEARING_TILES: f32 = 22.0;
/// A sound from further away than this is muffled.
const FAR_TILES: f32 = 9.0;
/// The pitch of each successive reflect in a rally, in semitones. They climb a pentatonic scale.
const RALLY_NOTES: [f32; 8] = [0.0, 3.0, 5.0, 7.0, 10.0, 12.0, 15.0, 17.0];
/// The distance between two footsteps.
const STEP_TILES: f32 = 1.9;
/// A fighter that moves more slowly than this, in tiles a second, makes no footsteps.
const STEALTHY_SPEED: f32 = 4.5;
/// The music calms down this long after the last shot that was heard.
const FIGHT_MS: f64 = 6000.0;
/// Notes are handed to the speaker this far ahead, so that a slow frame does not delay them.
const LOOKAHEAD_S: f64 = 0.35;

/// A sound, and all else that decides its samples.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Rendition {
    sound: Sound,
    acoustics: Acoustics,
    is_far: bool,
}

/// How one sound is played.
#[derive(Clone, Copy)]
struct Voice {
    gain: f32,
    pan: f32,
    semitones: f32,
    is_far: bool,
    is_important: bool,
}

impl Voice {
    const CENTRED: Self = Self { gain: 1.0, pan: 0.0, semitones: 0.0, is_far: false, is_important: true };

    /// The voice of a sound that is `offset` tiles from the listener.
    fn at(offset: Vec2) -> Self {
        Self {
            gain: (1.0 - offset.length() / HEARING_TILES).max(0.0).powi(2),
            pan: (offset.x / 12.0).clamp(-0.8, 0.8),
            is_far: offset.length() > FAR_TILES,
            is_important: false,
            ..Self::CENTRED
        }
    }
}

/// The player's two volume settings, each from 0 to 1.
#[derive(Clone, Copy)]
pub struct Volumes {
    pub effects: f32,
    pub music: f32,
}

/// Who hears a match, and from where.
#[derive(Clone, Copy)]
pub struct Listener<'a> {
    pub scene: &'a Scene,
    /// The middle of the view, in tiles.
    pub place: Vec2,
    /// The listener's own fighter, if they have one.
    pub seat: Option<Seat>,
    /// The playback speed. It is below 1 in slow motion, which makes every sound deeper.
    pub speed: f32,
}

pub struct Mixer {
    /// Whether the match in view could end at any moment. [`Mixer::update`] clears this, so set it on every frame.
    pub is_match_point: bool,
    speaker: Box<dyn Speaker>,
    system: Arc<dyn System>,
    /// The sounds that have been synthesised so far, each with its length in milliseconds.
    clips: HashMap<Rendition, (Clip, f64)>,
    /// The sounds that wait to be synthesised. Only one is made in a frame.
    unmade: VecDeque<(Rendition, Playing)>,
    volume: f32,
    /// When each sound that is playing will end.
    voices_end_ms: Vec<f64>,
    /// The acoustics and the theme of the arena that was last in view.
    acoustics: Acoustics,
    theme: Theme,
    /// How many footsteps each fighter had taken in the last frame.
    steps: [u32; MAX_SEATS],
    composer: Composer,
    /// When the next notes of the music are due, by the speaker's clock.
    next_notes_at_s: f64,
    fight_ends_ms: f64,
    rng: Rng,
}

impl Mixer {
    pub fn new(speaker: Box<dyn Speaker>, system: Arc<dyn System>) -> Self {
        Self {
            is_match_point: false,
            speaker,
            clips: HashMap::new(),
            unmade: VecDeque::new(),
            volume: 0.0,
            voices_end_ms: Vec::new(),
            acoustics: Acoustics::Dry,
            theme: Theme::Temple,
            steps: [0; MAX_SEATS],
            composer: Composer::new(u32::from_le_bytes(system.random())),
            next_notes_at_s: 0.0,
            fight_ends_ms: 0.0,
            rng: Rng::new(1),
            system,
        }
    }

    /// Applies the volumes, and schedules the next notes of the music. Call this at the end of every frame.
    pub fn update(&mut self, volumes: Volumes) {
        self.volume = volumes.effects.powi(2);
        self.make_next_sound();
        let mood = match std::mem::take(&mut self.is_match_point) {
            true => Mood::MatchPoint,
            false if self.system.now_ms() < self.fight_ends_ms => Mood::Fight,
            false => Mood::Calm,
        };
        let gain = 0.8 * volumes.music.powi(2);
        let Some(now_s) = self.speaker.time_s().filter(|_| gain > 0.0) else { return };
        // The music restarts from now if it has lost the clock, as it does after a long frame or a change of device.
        if !(now_s..now_s + 1.0).contains(&self.next_notes_at_s) {
            self.next_notes_at_s = now_s + LOOKAHEAD_S / 2.0;
        }
        while self.next_notes_at_s < now_s + LOOKAHEAD_S {
            let (notes, length_s) = self.composer.next(self.theme, mood);
            for note in notes {
                let playing = Playing {
                    gain: gain * note.gain,
                    pan: 0.0,
                    speed: note.speed(),
                    at_s: self.next_notes_at_s,
                };
                self.emit(Sound::Note(self.theme, note.instrument), Acoustics::Dry, false, playing);
            }
            self.next_notes_at_s += f64::from(length_s);
        }
    }

    /// Plays footsteps, and takes on the arena's acoustics and theme. Call this on every frame in which a match is
    /// heard. Only fighters that can be seen make footsteps, so the sound gives nobody away.
    pub fn listen(&mut self, listener: Listener, arena: &Arena, is_in_view: impl Fn(Vec2) -> bool) {
        if (self.acoustics, self.theme) != (Acoustics::of(arena), arena.theme) {
            (self.acoustics, self.theme) = (Acoustics::of(arena), arena.theme);
            self.clips.retain(|rendition, _| rendition.acoustics == self.acoustics);
        }
        for fighter in &listener.scene.fighters {
            let step = (fighter.stride / STEP_TILES) as u32;
            let has_stepped = std::mem::replace(&mut self.steps[fighter.seat.index()], step) != step;
            let is_seen = fighter.opacity > 0.5 && is_in_view(fighter.pos);
            if has_stepped && is_seen && fighter.velocity.length() > STEALTHY_SPEED {
                let voice = Voice::at(fighter.pos - listener.place);
                let voice = Voice { gain: 0.45 * voice.gain, semitones: 2.0 * (step % 2) as f32, ..voice };
                cues::of_step(fighter.pos, arena, listener.scene.variants)
                    .for_each(|sound| self.start(sound, voice));
            }
        }
    }

    pub fn click(&mut self) {
        self.emit(
            Sound::Effect(Effect::Click),
            Acoustics::Dry,
            false,
            Playing { gain: self.volume, pan: 0.0, speed: 1.0, at_s: 0.0 },
        );
    }

    pub fn sound_structure(&mut self, structure: Structure) {
        self.start(Sound::Structure(structure), Voice { gain: 0.7, ..Voice::CENTRED });
    }

    /// Plays the sounds of `event`. `is_among_mates` says whether its actor and its victim are on the same team.
    pub fn play(&mut self, event: &Event, listener: Listener, is_among_mates: bool) {
        let placed = Voice::at(point(event.pos) - listener.place);
        let is_own = listener.seat == Some(event.actor) || listener.seat == Some(event.victim);
        if matches!(event.kind, EventKind::Shot | EventKind::Reflect | EventKind::Strike) && placed.gain > 0.1
        {
            self.fight_ends_ms = self.system.now_ms() + FIGHT_MS;
        }
        let mut voice = match event.kind {
            EventKind::Reflect => {
                let note = usize::from(event.rally.saturating_sub(1)).min(RALLY_NOTES.len() - 1);
                Voice {
                    gain: placed.gain.max(0.5),
                    pan: placed.pan,
                    semitones: RALLY_NOTES[note],
                    ..Voice::CENTRED
                }
            }
            EventKind::Perfect => Voice { gain: placed.gain.max(0.4), pan: placed.pan, ..Voice::CENTRED },
            EventKind::Streak => Voice { semitones: f32::from(event.detail) - 3.0, ..Voice::CENTRED },
            EventKind::Picked | EventKind::QuestTaken | EventKind::QuestDone => {
                Voice { gain: if is_own { 1.0 } else { 0.4 }, ..Voice::CENTRED }
            }
            EventKind::Capture
            | EventKind::PointLost
            | EventKind::Lesson
            | EventKind::MatchOver
            | EventKind::RoundBegan
            | EventKind::RoundWon
            | EventKind::RoundDrawn
            | EventKind::DraftBegan
            | EventKind::BorderClosing
            | EventKind::Ambush
            | EventKind::Cleared
            | EventKind::RegionEntered
            | EventKind::Serve => Voice { gain: 0.8, ..Voice::CENTRED },
            _ => Voice {
                gain: if is_own { placed.gain } else { 0.7 * placed.gain },
                semitones: self.rng.below(160) as f32 / 100.0 - 0.8,
                is_important: is_own,
                ..placed
            },
        };
        voice.semitones += 6.0 * listener.speed.log2();
        if let Some(species) = wilds::crying_species(event) {
            self.start(
                Sound::Voice(species),
                Voice { semitones: voice.semitones + wilds::semitones(event.kind), ..voice },
            );
        }
        cues::of_event(event, listener.scene, is_among_mates).for_each(|sound| self.start(sound, voice));
    }

    fn start(&mut self, sound: Sound, voice: Voice) {
        let now_ms = self.system.now_ms();
        self.voices_end_ms.retain(|&end_ms| end_ms > now_ms);
        let playing = self.voices_end_ms.len();
        let limit = if voice.is_important { MAX_IMPORTANT_VOICES } else { MAX_VOICES };
        let gain = voice.gain * self.volume;
        if gain > 0.002 && playing < limit {
            // The more sounds are playing, the quieter a new one is, so that their sum does not clip.
            let gain = gain / (1.0 + playing as f32 * 0.12);
            let playing = Playing { gain, pan: voice.pan, speed: (voice.semitones / 12.0).exp2(), at_s: 0.0 };
            let length_ms = self.emit(sound, self.acoustics, voice.is_far, playing);
            self.voices_end_ms.push(now_ms + length_ms);
        }
    }

    /// Hands `sound` to the speaker, or has it wait to be made. Returns its length in milliseconds, not counting the
    /// reverb, or 0 if that is not known yet.
    fn emit(&mut self, sound: Sound, acoustics: Acoustics, is_far: bool, playing: Playing) -> f64 {
        let rendition = Rendition { sound, acoustics, is_far };
        match self.clips.get(&rendition) {
            _ if self.speaker.time_s().is_none() => 0.0,
            Some((clip, length_ms)) => {
                self.speaker.play(clip, playing);
                *length_ms
            }
            None => {
                self.unmade
                    .extend((self.unmade.len() < MAX_IMPORTANT_VOICES).then_some((rendition, playing)));
                0.0
            }
        }
    }

    /// Synthesises the sound that has waited longest, and plays it wherever it was asked for.
    fn make_next_sound(&mut self) {
        let Some(&(rendition, _)) = self.unmade.front() else { return };
        let samples = rendition.sound.samples();
        let length_ms = 1000.0 * samples.len() as f64 / f64::from(SAMPLE_RATE);
        let clip =
            self.speaker.load(&reverb::apply(samples, rendition.acoustics, rendition.is_far), SAMPLE_RATE);
        for (_, playing) in self.unmade.iter().filter(|(waiting, _)| *waiting == rendition) {
            self.speaker.play(&clip, *playing);
        }
        self.unmade.retain(|(waiting, _)| *waiting != rendition);
        self.clips.insert(rendition, (clip, length_ms));
    }
}
