//! The list of all sounds, and the general sound effects. The sounds of weapons, upgrades, variants, species and
//! structures are in `content`.

use sim::camp::Structure;
use sim::wilds::Species;
use sim::{Theme, Upgrade, Variant, Weapon};
use strum::VariantArray;

use super::arrangements::{self, Instrument};
use super::synth::{self, Layer, buzz, noise, sine};
use super::wilds::WildEffect;
use crate::content;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, VariantArray)]
pub enum Effect {
    Charge,
    Reload,
    Click,
    Whoosh,
    Spray,
    Raise,
    Block,
    Reflect,
    Perfect,
    Miss,
    Shatter,
    Hit,
    Burn,
    Shock,
    Blast,
    Death,
    Spawn,
    Health,
    Ammo,
    Chime,
    Fall,
    Fanfare,
    Gong,
    Serve,
    Deal,
    Siren,
    Lob,
    // A shot that hits a wall or bounces off it, and a footstep on the floor, in cover and at the edge of a pit.
    Impact,
    Bounce,
    Step,
    Rustle,
    Brink,
    // A mirror, a crate that breaks and comes back, a barrel's fuse and blast, a door that opens and shuts, and a
    // gate.
    Glass,
    Splinter,
    Thud,
    Fuse,
    Boom,
    Slide,
    Slam,
    Warp,
    // A footstep on ice, on a belt and on a pressure plate.
    Skate,
    Rattle,
    Clunk,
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
            Self::Spray => {
                vec![noise(0.03, [3000.0, 3000.0], 0.12), noise(0.4, [9000.0, 12000.0], 0.1).after(0.05)]
            }
            Self::Burn => vec![noise(0.14, [5000.0, 2200.0], 0.14), sine(0.08, [180.0, 110.0], 0.12)],
            Self::Shock => vec![buzz(0.2, [100.0, 100.0], 0.16), buzz(0.2, [1507.0, 1380.0], 0.05)],
            Self::Death => vec![
                noise(0.5, [4200.0, 120.0], 0.42),
                buzz(0.45, [420.0, 45.0], 0.2),
                sine(0.3, [90.0, 36.0], 0.24),
            ],
            Self::Spawn => {
                vec![sine(0.35, [200.0, 800.0], 0.3).swelling(), noise(0.35, [500.0, 5000.0], 0.2).swelling()]
            }
            Self::Health => vec![
                sine(0.2, [523.0, 523.0], 0.15),
                sine(0.2, [659.0, 659.0], 0.15).after(0.07),
                sine(0.35, [1047.0, 1047.0], 0.15).after(0.14),
            ],
            Self::Ammo => vec![
                noise(0.05, [2200.0, 900.0], 0.3),
                sine(0.06, [2800.0, 2700.0], 0.1).after(0.06),
                sine(0.08, [3400.0, 3300.0], 0.1).after(0.11),
            ],
            Self::Deal => {
                [0.0, 0.09, 0.18].map(|start_s| noise(0.06, [1500.0, 6000.0], 0.2).after(start_s)).into()
            }
            Self::Siren => {
                [0.0, 0.5].map(|start_s| buzz(0.6, [220.0, 330.0], 0.45).swelling().after(start_s)).into()
            }
            Self::Lob => {
                vec![sine(0.5, [620.0, 410.0], 0.3).swelling(), sine(0.5, [629.0, 404.0], 0.2).swelling()]
            }
            Self::Bounce => vec![sine(0.09, [1700.0, 2300.0], 0.1), noise(0.03, [5000.0, 2500.0], 0.12)],
            Self::Step => vec![noise(0.04, [900.0, 350.0], 0.2), sine(0.04, [140.0, 90.0], 0.06)],
            Self::Rustle => vec![noise(0.2, [3800.0, 6000.0], 0.3).swelling()],
            Self::Brink => vec![sine(0.3, [82.0, 70.0], 0.12), noise(0.45, [300.0, 700.0], 0.5).swelling()],
            Self::Glass => vec![
                sine(0.5, [2093.0, 2093.0], 0.15),
                sine(0.35, [3150.0, 3120.0], 0.1),
                sine(0.2, [4890.0, 4870.0], 0.06),
            ],
            Self::Splinter => vec![
                noise(0.09, [2800.0, 700.0], 0.4),
                sine(0.1, [240.0, 150.0], 0.2),
                noise(0.05, [3600.0, 1500.0], 0.25).after(0.09),
                noise(0.04, [2400.0, 1200.0], 0.18).after(0.19),
            ],
            Self::Thud => vec![sine(0.16, [150.0, 70.0], 0.24), noise(0.07, [700.0, 250.0], 0.2)],
            Self::Fuse => vec![
                sine(0.12, [520.0, 500.0], 0.14),
                noise(0.55, [4000.0, 11000.0], 0.45).swelling(),
                sine(0.5, [900.0, 2400.0], 0.16).swelling(),
            ],
            Self::Boom => vec![
                noise(1.1, [1500.0, 45.0], 0.6),
                sine(0.8, [75.0, 24.0], 0.36),
                buzz(0.25, [310.0, 290.0], 0.07),
            ],
            Self::Slide => vec![noise(0.25, [1800.0, 5200.0], 0.18), buzz(0.18, [110.0, 190.0], 0.09)],
            Self::Slam => vec![
                noise(0.1, [4200.0, 1600.0], 0.12),
                buzz(0.2, [96.0, 60.0], 0.22).after(0.08),
                sine(0.22, [640.0, 630.0], 0.06).after(0.08),
            ],
            Self::Warp => {
                vec![sine(0.12, [1200.0, 180.0], 0.16), sine(0.22, [180.0, 1500.0], 0.18).after(0.08)]
            }
            Self::Skate => {
                vec![noise(0.26, [9000.0, 5000.0], 0.24).swelling(), sine(0.2, [3100.0, 3500.0], 0.02)]
            }
            Self::Rattle => {
                [0.0, 0.05, 0.1].map(|start_s| buzz(0.035, [330.0, 260.0], 0.08).after(start_s)).into()
            }
            Self::Clunk => vec![sine(0.09, [420.0, 400.0], 0.14), noise(0.03, [2500.0, 1200.0], 0.16)],
            Self::Fanfare => vec![
                buzz(0.25, [440.0, 440.0], 0.12),
                buzz(0.25, [554.0, 554.0], 0.12).after(0.1),
                buzz(0.7, [659.0, 659.0], 0.13).after(0.2),
                sine(0.7, [880.0, 880.0], 0.13).after(0.2),
            ],
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Sound {
    Effect(Effect),
    Shot(Weapon),
    Pickup(Weapon),
    Upgrade(Upgrade),
    Variant(Variant),
    Wild(WildEffect),
    /// A monster's cry.
    Voice(Species),
    Structure(Structure),
    Note(Theme, Instrument),
}

impl Sound {
    /// Every sound except the music's notes.
    #[cfg(not(target_arch = "wasm32"))]
    pub fn all() -> impl Iterator<Item = Self> {
        let effects = Effect::VARIANTS.iter().copied().map(Self::Effect);
        let weapons = Weapon::VARIANTS.iter().flat_map(|&weapon| [Self::Shot(weapon), Self::Pickup(weapon)]);
        let upgrades = Upgrade::VARIANTS.iter().copied().map(Self::Upgrade);
        let wild = WildEffect::VARIANTS
            .iter()
            .copied()
            .map(Self::Wild)
            .chain(Species::VARIANTS.iter().copied().map(Self::Voice));
        effects
            .chain(wild)
            .chain(Structure::VARIANTS.iter().copied().map(Self::Structure))
            .chain(weapons)
            .chain(upgrades)
            .chain(Variant::VARIANTS.iter().copied().map(Self::Variant))
    }

    pub fn samples(self) -> Vec<f32> {
        synth::render(&match self {
            Self::Effect(effect) => effect.layers(),
            Self::Shot(weapon) => content::weapons::shot(weapon).to_vec(),
            Self::Pickup(weapon) => content::weapons::pickup(weapon).to_vec(),
            Self::Upgrade(upgrade) => content::upgrades::sound(upgrade).to_vec(),
            Self::Variant(variant) => content::variants::sound(variant).to_vec(),
            Self::Wild(effect) => effect.layers(),
            Self::Structure(structure) => content::structures::sound(structure),
            Self::Voice(species) => content::species::cry(species).to_vec(),
            Self::Note(theme, instrument) => arrangements::layers(theme, instrument),
        })
    }
}

#[cfg(all(test, not(target_arch = "wasm32")))]
mod tests {
    use super::*;
    use crate::reverb;
    use crate::reverb::Acoustics;

    /// A rough measure of a sound's pitch: how fast its samples change, relative to their size.
    fn brightness(samples: &[f32]) -> f32 {
        let motion: f32 = samples.windows(2).map(|pair| (pair[1] - pair[0]).powi(2)).sum();
        (motion / samples.iter().map(|sample| sample * sample).sum::<f32>()).sqrt()
    }

    #[test]
    fn every_sound_is_audible_does_not_clip_and_ends_in_silence_wherever_it_is_heard() {
        for sound in Sound::all() {
            for (acoustics, is_far, least) in [
                (Acoustics::Dry, false, 0.03),
                (Acoustics::Room, false, 0.03),
                (Acoustics::Hall, true, 0.005),
            ] {
                let samples = reverb::apply(sound.samples(), acoustics, is_far);
                let peak = samples.iter().fold(0.0f32, |peak, sample| peak.max(sample.abs()));
                assert!(
                    (least..0.8).contains(&peak) && samples.last() == Some(&0.0),
                    "{sound:?} peaks at {peak}"
                );
            }
        }
    }

    #[test]
    fn no_two_sounds_are_the_same_and_a_far_one_is_duller() {
        let all: Vec<_> = Sound::all().map(Sound::samples).collect();
        assert!(all.iter().enumerate().all(|(index, samples)| !all[..index].contains(samples)));
        let [near, far] = [false, true]
            .map(|is_far| reverb::apply(Sound::Shot(Weapon::Scatter).samples(), Acoustics::Room, is_far));
        assert!(brightness(&far) < 0.7 * brightness(&near));
    }
}
