//! How each upgrade sounds.

use sim::Upgrade;

use crate::synth::{Layer, buzz, noise, sine};

/// The sound of an upgrade as it is picked, and each time that it does something.
pub fn sound(upgrade: Upgrade) -> &'static [Layer] {
    match upgrade {
        Upgrade::Prism => {
            const {
                &[
                    sine(0.3, [1047.0, 1047.0], 0.1),
                    sine(0.3, [1319.0, 1319.0], 0.1).after(0.04),
                    sine(0.3, [1568.0, 1568.0], 0.1).after(0.08),
                ]
            }
        }
        Upgrade::Blink => {
            const { &[sine(0.1, [2400.0, 300.0], 0.16), sine(0.12, [300.0, 2800.0], 0.16).after(0.1)] }
        }
        Upgrade::Battery => const { &[buzz(0.22, [120.0, 480.0], 0.14), buzz(0.22, [123.0, 492.0], 0.08)] },
        Upgrade::Mirror => {
            const { &[sine(0.45, [3136.0, 3100.0], 0.08), sine(0.35, [4186.0, 4230.0], 0.07).after(0.02)] }
        }
        Upgrade::Tower => const { &[sine(0.22, [98.0, 82.0], 0.26), noise(0.07, [700.0, 250.0], 0.25)] },
        Upgrade::Patience => {
            const {
                &[
                    sine(0.04, [1500.0, 1400.0], 0.1),
                    sine(0.04, [1100.0, 1000.0], 0.1).after(0.15),
                    sine(0.04, [1500.0, 1400.0], 0.07).after(0.3),
                ]
            }
        }
        Upgrade::Razor => {
            const { &[noise(0.12, [5000.0, 14000.0], 0.12), sine(0.18, [3800.0, 5600.0], 0.06)] }
        }
        Upgrade::Thunder => {
            const { &[noise(0.05, [12000.0, 6000.0], 0.3), noise(0.8, [900.0, 60.0], 0.6).after(0.04)] }
        }
        Upgrade::Siphon => {
            const {
                &[
                    sine(0.1, [300.0, 600.0], 0.16),
                    sine(0.1, [400.0, 800.0], 0.16).after(0.08),
                    sine(0.14, [500.0, 1000.0], 0.16).after(0.16),
                ]
            }
        }
        Upgrade::Ram => const { &[buzz(0.18, [70.0, 150.0], 0.22), noise(0.18, [300.0, 1400.0], 0.25)] },
        Upgrade::Payload => {
            const { &[noise(0.35, [9000.0, 7000.0], 0.08), buzz(0.06, [1900.0, 1900.0], 0.08).after(0.12)] }
        }
        Upgrade::Whip => {
            const { &[noise(0.08, [1200.0, 9000.0], 0.14), noise(0.025, [14000.0, 9000.0], 0.4).after(0.07)] }
        }
        Upgrade::Moons => const { &[sine(0.5, [392.0, 392.0], 0.14), sine(0.5, [398.0, 398.0], 0.14)] },
        Upgrade::Twin => const { &[buzz(0.08, [900.0, 200.0], 0.14).after(0.045)] },
        Upgrade::Ricochet => const { &[sine(0.22, [2900.0, 1100.0], 0.08).after(0.02)] },
        Upgrade::Hound => {
            const { &[buzz(0.07, [260.0, 520.0], 0.12), buzz(0.12, [520.0, 220.0], 0.12).after(0.06)] }
        }
        Upgrade::Cannon => const { &[sine(0.32, [95.0, 34.0], 0.36), noise(0.2, [1100.0, 120.0], 0.3)] },
        Upgrade::Needle => const { &[sine(0.07, [6200.0, 2400.0], 0.1)] },
        Upgrade::Frost => {
            const {
                &[
                    noise(0.3, [13000.0, 8000.0], 0.08),
                    sine(0.07, [4700.0, 4700.0], 0.07),
                    sine(0.07, [3500.0, 3500.0], 0.07).after(0.06),
                    sine(0.1, [5300.0, 5300.0], 0.06).after(0.12),
                ]
            }
        }
        Upgrade::Ember => {
            const {
                &[
                    noise(0.45, [250.0, 1800.0], 0.4),
                    noise(0.02, [8000.0, 8000.0], 0.15).after(0.15),
                    noise(0.02, [8000.0, 8000.0], 0.15).after(0.27),
                ]
            }
        }
        Upgrade::Boomerang => {
            const {
                &[
                    noise(0.06, [900.0, 1900.0], 0.18),
                    noise(0.06, [1000.0, 2100.0], 0.18).after(0.08),
                    noise(0.06, [1100.0, 2400.0], 0.18).after(0.16),
                ]
            }
        }
        Upgrade::Nova => const { &[buzz(0.35, [180.0, 1500.0], 0.14), noise(0.3, [7000.0, 1200.0], 0.16)] },
        Upgrade::Mines => {
            const {
                &[
                    noise(0.04, [1500.0, 700.0], 0.25),
                    sine(0.05, [2100.0, 2100.0], 0.1).after(0.12),
                    sine(0.05, [2100.0, 2100.0], 0.1).after(0.22),
                ]
            }
        }
        Upgrade::Cloak => const { &[sine(0.5, [880.0, 220.0], 0.08), noise(0.5, [3000.0, 300.0], 0.1)] },
        Upgrade::Phoenix => {
            const {
                &[
                    buzz(0.6, [330.0, 1320.0], 0.1),
                    sine(0.6, [1319.0, 1760.0], 0.12).after(0.25),
                    noise(0.6, [400.0, 4000.0], 0.16),
                ]
            }
        }
        Upgrade::Plate => {
            const {
                &[
                    buzz(0.2, [611.0, 600.0], 0.08),
                    sine(0.3, [1523.0, 1500.0], 0.1),
                    sine(0.15, [2311.0, 2290.0], 0.07),
                ]
            }
        }
    }
}
