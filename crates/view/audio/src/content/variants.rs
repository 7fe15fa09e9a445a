//! How each variant sounds, and when.

use sim::{EventKind, Variant};

use crate::synth::{Layer, buzz, noise, sine};

/// What triggers a variant's sound, which plays on top of the usual sound.
#[derive(Clone, Copy, PartialEq)]
pub enum Trigger {
    Event(EventKind),
    /// A footstep.
    Step,
    /// A hit on a team mate.
    TeamHit,
}

/// What triggers the sound of `variant`.
pub fn trigger(variant: Variant) -> Trigger {
    match variant {
        Variant::OneHit => Trigger::Event(EventKind::Kill),
        Variant::OnlyReturns => Trigger::Event(EventKind::Shot),
        Variant::OneWeapon => Trigger::Event(EventKind::Spawn),
        Variant::Roulette => Trigger::Event(EventKind::Switch),
        Variant::EndlessAmmo => Trigger::Event(EventKind::Shot),
        Variant::Bounce => Trigger::Event(EventKind::Bounce),
        Variant::Seekers => Trigger::Event(EventKind::Shot),
        Variant::Recoil => Trigger::Event(EventKind::Shot),
        Variant::NoRoll => Trigger::Step,
        Variant::NoBlock => Trigger::Event(EventKind::Miss),
        Variant::Darkness => Trigger::Event(EventKind::Shot),
        Variant::Speed => Trigger::Event(EventKind::Roll),
        Variant::Ice => Trigger::Step,
        Variant::Vampire => Trigger::Event(EventKind::Feast),
        Variant::LastWord => Trigger::Event(EventKind::LastWord),
        Variant::FriendlyFire => Trigger::TeamHit,
    }
}

/// The sound that a variant adds.
pub fn sound(variant: Variant) -> &'static [Layer] {
    match variant {
        Variant::OneHit => {
            const {
                &[
                    noise(0.3, [14000.0, 6000.0], 0.2),
                    sine(0.25, [4400.0, 4300.0], 0.08),
                    sine(0.2, [5900.0, 5700.0], 0.06).after(0.05),
                ]
            }
        }
        Variant::OnlyReturns => const { &[sine(0.07, [350.0, 900.0], 0.2)] },
        Variant::OneWeapon => {
            const { &[noise(0.05, [1200.0, 2600.0], 0.25), buzz(0.08, [180.0, 120.0], 0.16).after(0.12)] }
        }
        Variant::Roulette => {
            const {
                &[
                    buzz(0.02, [1600.0, 1600.0], 0.12),
                    buzz(0.02, [1500.0, 1500.0], 0.12).after(0.05),
                    buzz(0.02, [1400.0, 1400.0], 0.12).after(0.12),
                    sine(0.3, [2093.0, 2093.0], 0.1).after(0.22),
                ]
            }
        }
        Variant::EndlessAmmo => {
            const {
                &[
                    sine(0.05, [3300.0, 3200.0], 0.06).after(0.08),
                    sine(0.04, [4100.0, 4000.0], 0.05).after(0.14),
                ]
            }
        }
        Variant::Bounce => const { &[sine(0.2, [170.0, 520.0], 0.2)] },
        Variant::Seekers => const { &[sine(0.35, [1500.0, 2300.0], 0.06).after(0.05)] },
        Variant::Recoil => {
            const { &[sine(0.12, [80.0, 45.0], 0.28), noise(0.16, [1600.0, 900.0], 0.1).after(0.05)] }
        }
        Variant::NoRoll => {
            const { &[buzz(0.05, [1870.0, 1830.0], 0.05), buzz(0.05, [2410.0, 2370.0], 0.04).after(0.04)] }
        }
        Variant::NoBlock => {
            const {
                &[
                    buzz(0.04, [700.0, 700.0], 0.1),
                    buzz(0.04, [480.0, 480.0], 0.1).after(0.06),
                    buzz(0.08, [300.0, 300.0], 0.1).after(0.12),
                ]
            }
        }
        Variant::Darkness => const { &[noise(0.5, [420.0, 110.0], 0.4).after(0.16)] },
        Variant::Speed => const { &[buzz(0.16, [500.0, 2600.0], 0.08)] },
        Variant::Ice => const { &[noise(0.2, [6500.0, 10000.0], 0.06)] },
        Variant::Vampire => const { &[sine(0.4, [147.0, 440.0], 0.22), noise(0.3, [400.0, 1600.0], 0.1)] },
        Variant::LastWord => {
            const { &[buzz(0.3, [900.0, 120.0], 0.2).after(0.06), noise(0.2, [6000.0, 900.0], 0.2).after(0.06)] }
        }
        Variant::FriendlyFire => {
            const { &[buzz(0.14, [233.0, 233.0], 0.12), buzz(0.14, [247.0, 247.0], 0.12)] }
        }
    }
}
