//! Composes the music as it plays. Each section of four bars has its own chords, tune and bass line, so the music
//! never repeats. The mood decides which instruments play, and can change on any sixteenth note.

use sim::{Rng, Theme};
use strum::VariantArray;

use super::arrangements::{Arrangement, Instrument, arrangement};

/// The lengths of a bar and of a section, in sixteenth notes.
const BAR: u32 = 16;
const SECTION: u32 = 4 * BAR;
/// The chords that a section's last three bars may use, as degrees of the scale.
const CHORDS: [i32; 6] = [0, 2, 3, 4, -2, -1];
/// The music is this many times faster at match point.
const URGENCY: f32 = 1.12;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, VariantArray)]
pub enum Mood {
    Calm,
    Fight,
    MatchPoint,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Note {
    pub instrument: Instrument,
    pub semitones: i32,
    pub gain: f32,
}

impl Note {
    pub fn speed(self) -> f32 {
        (self.semitones as f32 / 12.0).exp2()
    }
}

/// The notes of four bars.
struct Section {
    chords: [i32; 4],
    /// Two bars of melody, in degrees of the scale above the chord. `None` is a rest.
    tune: [Option<i32>; 2 * BAR as usize],
    /// The rhythms of the bass and of the last bar's drum fill, as one bit for each sixteenth note.
    bass: u16,
    fill: u16,
}

impl Section {
    fn new(seed: u64) -> Self {
        let mut rng = Rng::new(seed);
        let chords = [0, 1, 2, 3]
            .map(|bar| if bar == 0 { 0 } else { CHORDS[rng.below(CHORDS.len() as u32) as usize] });
        let mut degree = 2;
        let tune = std::array::from_fn(|step| {
            degree = (degree + rng.below(5) as i32 - 2).clamp(0, 7);
            // On the beat, the tune keeps to the notes of the chord.
            let fitted = if step % 4 == 0 { [0, 0, 2, 2, 4, 4, 7, 7][degree as usize] } else { degree };
            (rng.below(100) < [70, 12, 45, 20][step % 4]).then_some(fitted)
        });
        let bass = 0b1000_0000_1000_0000 | (rng.bits() as u16 & 0b0011_1011_0011_1010);
        Self { chords, tune, bass, fill: rng.bits() as u16 & 0b0011_1111 }
    }
}

pub struct Composer {
    seed: u32,
    /// How many sixteenth notes have been played.
    step: u32,
}

impl Composer {
    pub fn new(seed: u32) -> Self {
        Self { seed, step: 0 }
    }

    /// The notes that start on the next sixteenth note, and how many seconds it lasts.
    pub fn next(&mut self, theme: Theme, mood: Mood) -> (Vec<Note>, f32) {
        let Arrangement { beats_per_minute, key, scale, kick, snare, hat } = arrangement(theme);
        let section = Section::new(u64::from(self.seed) << 32 | u64::from(self.step / SECTION));
        let (bar, step) = (self.step % SECTION / BAR, self.step % BAR);
        let tune = section.tune[self.step as usize % section.tune.len()];
        self.step = self.step.wrapping_add(1);

        let mut notes = Vec::new();
        let mut play = |instrument, degree: Option<i32>, gain| {
            let degree = degree.map(|above| above + section.chords[bar as usize]);
            let semitones = degree
                .map_or(0, |degree| key + 12 * degree.div_euclid(7) + scale[degree.rem_euclid(7) as usize]);
            notes.push(Note { instrument, semitones, gain });
        };
        let falls_on = |pattern: u16| pattern << step & 0x8000 != 0;
        let (is_fight, is_urgent) = (mood != Mood::Calm, mood == Mood::MatchPoint);
        if step == 0 {
            [0, 2, 4].into_iter().for_each(|degree| play(Instrument::Pad, Some(degree), 1.0));
        }
        if step == 0 || (is_fight && falls_on(section.bass)) || (is_urgent && step % 2 == 0) {
            play(
                Instrument::Bass,
                Some(if step % 8 == 6 { 4 } else { 0 }),
                if step == 0 { 1.0 } else { 0.7 },
            );
        }
        if tune.is_some() && (is_fight || step % 4 == 0) {
            play(Instrument::Lead, tune, if is_fight { 1.0 } else { 0.6 });
        }
        if is_urgent && step % 2 == 1 {
            play(Instrument::Lead, Some([7, 9, 11, 9][step as usize / 2 % 4]), 0.4);
        }
        if is_fight && (falls_on(kick) || (is_urgent && step % 4 == 0)) {
            play(Instrument::Kick, None, 1.0);
        }
        if is_fight && (falls_on(snare) || (bar == 3 && falls_on(section.fill))) {
            play(Instrument::Snare, None, if falls_on(snare) { 1.0 } else { 0.6 });
        }
        if is_urgent || (is_fight && falls_on(hat)) {
            play(Instrument::Hat, None, if falls_on(hat) { 1.0 } else { 0.5 });
        }
        (notes, 15.0 / beats_per_minute / if is_urgent { URGENCY } else { 1.0 })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Composes three minutes of music, and splits it into sections.
    fn sections(theme: Theme, mood: Mood) -> Vec<Vec<Vec<Note>>> {
        let (mut composer, mut played_s) = (Composer::new(1), 0.0);
        let steps = std::iter::repeat_with(|| composer.next(theme, mood)).map_while(|(notes, length_s)| {
            played_s += length_s;
            (played_s < 180.0).then_some(notes)
        });
        Vec::from_iter(steps).chunks_exact(SECTION as usize).map(<[_]>::to_vec).collect()
    }

    #[test]
    fn no_section_is_heard_twice_in_three_minutes_of_any_theme_and_mood() {
        let moods = |&theme| Mood::VARIANTS.iter().flat_map(move |&mood| sections(theme, mood));
        let all: Vec<_> = Theme::VARIANTS.iter().flat_map(moods).collect();
        assert!(
            all.len() > 200 && all.iter().enumerate().all(|(index, section)| !all[..index].contains(section))
        );
    }

    #[test]
    fn each_mood_is_busier_than_the_last() {
        for &theme in Theme::VARIANTS {
            let notes = |mood| sections(theme, mood).concat().concat().len();
            assert!(
                2 * notes(Mood::Calm) < notes(Mood::Fight)
                    && 5 * notes(Mood::Fight) < 4 * notes(Mood::MatchPoint)
            );
        }
    }
}
