//! How each weapon sounds.

use sim::Weapon;

use crate::synth::{Layer, buzz, noise, sine};

/// The sound of firing a weapon.
pub fn shot(weapon: Weapon) -> &'static [Layer] {
    match weapon {
        Weapon::Pistol => const { &[buzz(0.14, [760.0, 110.0], 0.22), noise(0.09, [6000.0, 700.0], 0.3)] },
        Weapon::Repeater => {
            const { &[buzz(0.07, [1100.0, 280.0], 0.13), noise(0.05, [7000.0, 1500.0], 0.18)] }
        }
        Weapon::Scatter => const { &[noise(0.3, [5000.0, 250.0], 0.5), sine(0.16, [170.0, 45.0], 0.3)] },
        Weapon::Disc => const { &[sine(0.24, [420.0, 1250.0], 0.2), buzz(0.2, [433.0, 1290.0], 0.08)] },
        Weapon::Rocket => const { &[noise(0.5, [350.0, 2600.0], 0.45), sine(0.2, [130.0, 50.0], 0.3)] },
        Weapon::Lance => const { &[buzz(0.36, [2300.0, 90.0], 0.26), noise(0.22, [9000.0, 900.0], 0.25)] },
    }
}

/// The sound of picking a weapon up.
pub fn pickup(weapon: Weapon) -> &'static [Layer] {
    match weapon {
        Weapon::Pistol => {
            const { &[noise(0.04, [2600.0, 1500.0], 0.25), sine(0.1, [660.0, 660.0], 0.1).after(0.06)] }
        }
        Weapon::Repeater => {
            const {
                &[
                    noise(0.03, [4200.0, 3000.0], 0.25),
                    noise(0.03, [4200.0, 3000.0], 0.25).after(0.05),
                    noise(0.03, [4200.0, 3000.0], 0.25).after(0.1),
                    sine(0.14, [880.0, 880.0], 0.12).after(0.15),
                ]
            }
        }
        Weapon::Scatter => {
            const { &[noise(0.09, [700.0, 2200.0], 0.35), noise(0.09, [2200.0, 600.0], 0.4).after(0.15)] }
        }
        Weapon::Disc => const { &[buzz(0.4, [140.0, 1100.0], 0.1), sine(0.4, [283.0, 2230.0], 0.06)] },
        Weapon::Rocket => {
            const {
                &[
                    sine(0.14, [150.0, 80.0], 0.3),
                    buzz(0.07, [1320.0, 1320.0], 0.08).after(0.2),
                    buzz(0.07, [1320.0, 1320.0], 0.08).after(0.32),
                ]
            }
        }
        Weapon::Lance => const { &[sine(0.55, [220.0, 440.0], 0.14), sine(0.55, [1325.0, 2660.0], 0.07)] },
    }
}
