//! The tempo, scale, drum patterns and instruments of each theme's music. The music is kept low and soft, so that it
//! masks no sound effect.

use sim::Theme;
use strum::VariantArray;

use super::synth::{Layer, buzz, noise, sine};

/// The bass, the pad and the lead are tuned to an A, and are played faster or slower for other notes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, VariantArray)]
pub enum Instrument {
    Kick,
    Snare,
    Hat,
    Bass,
    Pad,
    Lead,
}

pub struct Arrangement {
    pub beats_per_minute: f32,
    /// The scale's first note, in semitones from A.
    pub key: i32,
    pub scale: [i32; 7],
    /// Each drum's pattern has a bit for each sixteenth note of a bar. The highest bit is the first.
    pub kick: u16,
    pub snare: u16,
    pub hat: u16,
}

pub fn arrangement(theme: Theme) -> Arrangement {
    match theme {
        Theme::Forge => Arrangement {
            beats_per_minute: 124.0,
            key: -5,
            scale: [0, 1, 3, 5, 7, 8, 10],
            kick: 0b1000_1000_1000_1000,
            snare: 0b0000_1000_0000_1000,
            hat: 0b0010_0010_0010_0011,
        },
        Theme::Garden => Arrangement {
            beats_per_minute: 104.0,
            key: -2,
            scale: [0, 2, 3, 5, 7, 9, 10],
            kick: 0b1001_0010_1001_0000,
            snare: 0b0000_0010_0000_1001,
            hat: 0b1011_1011_1011_1010,
        },
        Theme::Glacier => Arrangement {
            beats_per_minute: 136.0,
            key: 2,
            scale: [0, 2, 3, 5, 7, 8, 10],
            kick: 0b1000_0000_0010_0000,
            snare: 0b0000_0000_1000_0000,
            hat: 0b1010_1010_1010_1110,
        },
        Theme::Temple => Arrangement {
            beats_per_minute: 92.0,
            key: 0,
            scale: [0, 1, 4, 5, 7, 8, 10],
            kick: 0b1000_0010_0010_0100,
            snare: 0b0001_0000_1000_0010,
            hat: 0b0000_1000_0000_1010,
        },
    }
}

/// A sine wave at a steady pitch.
fn tone(length_s: f32, hz: f32, level: f32) -> Layer {
    sine(length_s, [hz, hz], level)
}

/// A buzz at a steady pitch.
fn reed(length_s: f32, hz: f32, level: f32) -> Layer {
    buzz(length_s, [hz, hz], level)
}

pub fn layers(theme: Theme, instrument: Instrument) -> Vec<Layer> {
    use Instrument::*;
    use Theme::*;
    match (theme, instrument) {
        (Forge, Kick) => vec![buzz(0.2, [130.0, 38.0], 0.2)],
        (Forge, Snare) => {
            vec![noise(0.14, [4500.0, 1500.0], 0.12), reed(0.16, 587.0, 0.02), tone(0.2, 1409.0, 0.02)]
        }
        (Forge, Hat) => vec![noise(0.05, [12000.0, 9000.0], 0.035)],
        (Forge, Bass) => vec![reed(0.24, 110.0, 0.07), tone(0.3, 55.0, 0.12)],
        (Forge, Pad) => vec![reed(2.4, 220.0, 0.05).swelling(), reed(2.4, 221.3, 0.03).swelling()],
        (Forge, Lead) => vec![reed(0.26, 440.0, 0.035), reed(0.2, 443.0, 0.015)],

        (Garden, Kick) => vec![sine(0.22, [150.0, 70.0], 0.22)],
        (Garden, Snare) => vec![sine(0.07, [820.0, 700.0], 0.08), sine(0.14, [330.0, 250.0], 0.08)],
        (Garden, Hat) => vec![noise(0.08, [6000.0, 9000.0], 0.1).swelling()],
        (Garden, Bass) => vec![tone(0.45, 110.0, 0.15), tone(0.15, 220.0, 0.05)],
        (Garden, Pad) => vec![tone(2.8, 220.0, 0.1).swelling(), tone(2.8, 441.0, 0.03).swelling()],
        (Garden, Lead) => vec![tone(0.4, 440.0, 0.08), tone(0.07, 1760.0, 0.03)],

        (Glacier, Kick) => vec![sine(0.4, [90.0, 42.0], 0.26)],
        (Glacier, Snare) => vec![noise(0.35, [9000.0, 3000.0], 0.08)],
        (Glacier, Hat) => vec![tone(0.025, 7040.0, 0.02), noise(0.02, [14000.0, 14000.0], 0.02)],
        (Glacier, Bass) => vec![tone(0.8, 55.0, 0.13), tone(0.6, 110.4, 0.06)],
        (Glacier, Pad) => vec![tone(2.6, 440.0, 0.05).swelling(), tone(2.6, 442.5, 0.05).swelling()],
        (Glacier, Lead) => {
            vec![tone(0.7, 880.0, 0.035), tone(0.3, 2429.0, 0.01), tone(0.6, 880.0, 0.015).after(0.33)]
        }

        (Temple, Kick) => vec![sine(0.5, [100.0, 58.0], 0.24), noise(0.08, [500.0, 200.0], 0.15)],
        (Temple, Snare) => vec![sine(0.2, [260.0, 330.0], 0.09), noise(0.03, [3000.0, 2000.0], 0.06)],
        (Temple, Hat) => vec![tone(0.4, 3322.0, 0.012), tone(0.3, 4710.0, 0.01)],
        (Temple, Bass) => vec![tone(0.7, 110.0, 0.12), reed(0.3, 55.0, 0.04)],
        (Temple, Pad) => vec![tone(3.2, 220.0, 0.08).swelling(), reed(3.2, 330.0, 0.02).swelling()],
        (Temple, Lead) => {
            vec![buzz(0.1, [415.0, 440.0], 0.025), tone(0.6, 440.0, 0.06), tone(0.35, 1320.0, 0.02)]
        }
    }
}
