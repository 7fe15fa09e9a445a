//! Every sound but the weapons' own, which are in their table.

use sim::Weapon;

use super::synth::{Layer, buzz, noise, sine};
use crate::client::content;

sim::byte_enum! {
    Effect { Charge, Reload, Click, Whoosh, Raise, Block, Reflect, Perfect, Miss, Shatter, Hit, Impact, Blast, Chime, Fall, Fanfare, Gong, Serve, Feast, Burst }
}

impl Effect {
    fn layers(self) -> Vec<Layer> {
        match self {
            Self::Charge => vec![
                buzz(0.3, [160.0, 420.0], 0.08),
                buzz(0.3, [330.0, 860.0], 0.1).after(0.17),
                buzz(0.24, [680.0, 1700.0], 0.12).after(0.34),
            ],
            Self::Reload => {
                vec![noise(0.04, [3200.0, 1800.0], 0.25), noise(0.06, [1800.0, 900.0], 0.3).after(0.13)]
            }
            Self::Click => vec![sine(0.05, [1150.0, 850.0], 0.16)],
            Self::Whoosh => vec![noise(0.26, [450.0, 2600.0], 0.3)],
            Self::Raise => vec![sine(0.13, [240.0, 620.0], 0.18), noise(0.08, [2000.0, 6000.0], 0.06)],
            Self::Block => vec![
                buzz(0.16, [230.0, 150.0], 0.24),
                sine(0.2, [917.0, 880.0], 0.13),
                noise(0.05, [5000.0, 2000.0], 0.2),
            ],
            Self::Reflect => vec![
                sine(0.55, [659.0, 659.0], 0.3),
                sine(0.35, [1318.0, 1318.0], 0.16),
                sine(0.18, [1977.0, 1977.0], 0.1),
                noise(0.03, [9000.0, 5000.0], 0.2),
            ],
            Self::Perfect => vec![
                sine(0.3, [130.0, 55.0], 0.3),
                sine(0.7, [1760.0, 1760.0], 0.14).after(0.03),
                sine(0.7, [2637.0, 2637.0], 0.11).after(0.08),
                sine(0.8, [3520.0, 3520.0], 0.08).after(0.13),
            ],
            Self::Miss => vec![sine(0.16, [330.0, 140.0], 0.12), noise(0.1, [900.0, 300.0], 0.06)],
            Self::Shatter => vec![
                noise(0.45, [11000.0, 2500.0], 0.3),
                sine(0.3, [2600.0, 1900.0], 0.1),
                buzz(0.35, [420.0, 70.0], 0.2),
            ],
            Self::Hit => vec![buzz(0.12, [210.0, 60.0], 0.34), noise(0.07, [2600.0, 500.0], 0.3)],
            Self::Impact => vec![noise(0.06, [3000.0, 600.0], 0.16)],
            Self::Blast => vec![noise(0.75, [2400.0, 70.0], 0.6), sine(0.45, [110.0, 30.0], 0.36)],
            Self::Chime => {
                vec![sine(0.16, [784.0, 784.0], 0.16), sine(0.26, [1175.0, 1175.0], 0.16).after(0.07)]
            }
            Self::Fall => vec![buzz(0.22, [494.0, 494.0], 0.12), buzz(0.4, [330.0, 311.0], 0.12).after(0.14)],
            Self::Gong => vec![
                sine(0.9, [196.0, 194.0], 0.26),
                sine(0.6, [523.0, 519.0], 0.1),
                noise(0.08, [3000.0, 800.0], 0.1),
            ],
            Self::Serve => vec![
                buzz(0.1, [740.0, 740.0], 0.11),
                buzz(0.1, [740.0, 740.0], 0.11).after(0.16),
                buzz(0.25, [988.0, 988.0], 0.12).after(0.32),
            ],
            Self::Feast => vec![sine(0.4, [147.0, 440.0], 0.22), noise(0.3, [400.0, 1600.0], 0.1)],
            Self::Burst => {
                vec![buzz(0.3, [900.0, 120.0], 0.2).after(0.06), noise(0.2, [6000.0, 900.0], 0.2).after(0.06)]
            }
            Self::Fanfare => vec![
                buzz(0.25, [440.0, 440.0], 0.12),
                buzz(0.25, [554.0, 554.0], 0.12).after(0.1),
                buzz(0.7, [659.0, 659.0], 0.13).after(0.2),
                sine(0.7, [880.0, 880.0], 0.13).after(0.2),
            ],
        }
    }
}

#[derive(Clone, Copy, Debug)]
pub enum Sound {
    Effect(Effect),
    Shot(Weapon),
}

impl Sound {
    /// In the order of [`Sound::index`].
    pub fn all() -> impl Iterator<Item = Self> {
        Effect::ALL.iter().copied().map(Self::Effect).chain(Weapon::ALL.iter().copied().map(Self::Shot))
    }

    pub fn index(self) -> usize {
        match self {
            Self::Effect(effect) => effect as usize,
            Self::Shot(weapon) => Effect::ALL.len() + weapon as usize,
        }
    }

    pub fn layers(self) -> Vec<Layer> {
        match self {
            Self::Effect(effect) => effect.layers(),
            Self::Shot(weapon) => content::weapon(weapon).sound.to_vec(),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::client::audio::synth;

    #[test]
    fn every_sound_is_audible_does_not_clip_and_ends_in_silence() {
        for sound in Sound::all() {
            let samples = synth::render(&sound.layers());
            let peak = samples.iter().fold(0.0f32, |peak, sample| peak.max(sample.abs()));
            assert!((0.04..0.8).contains(&peak) && samples.last() == Some(&0.0), "{sound:?} peaks at {peak}");
        }
    }
}
