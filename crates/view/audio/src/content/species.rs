//! How each species sounds.

use sim::wilds::Species;

use crate::synth::{Layer, buzz, noise, sine};

/// A monster's cry.
pub fn cry(species: Species) -> &'static [Layer] {
    match species {
        Species::Puffcap => {
            const { &[sine(0.12, [260.0, 520.0], 0.2), noise(0.2, [1400.0, 400.0], 0.25).after(0.09)] }
        }
        Species::Tusker => {
            const {
                &[
                    buzz(0.13, [95.0, 70.0], 0.24),
                    buzz(0.2, [120.0, 62.0], 0.24).after(0.14),
                    noise(0.3, [700.0, 300.0], 0.2),
                ]
            }
        }
        Species::Skimmer => {
            const { &[sine(0.09, [2100.0, 3000.0], 0.13), sine(0.22, [3000.0, 1500.0], 0.13).after(0.1)] }
        }
        Species::Delver => {
            const {
                &[
                    noise(0.07, [500.0, 1500.0], 0.4),
                    noise(0.07, [500.0, 1500.0], 0.4).after(0.09),
                    sine(0.16, [700.0, 950.0], 0.12).after(0.18),
                ]
            }
        }
        Species::Shellback => {
            const { &[sine(0.4, [110.0, 150.0], 0.26).swelling(), buzz(0.08, [420.0, 380.0], 0.12).after(0.3)] }
        }
        Species::Glint => {
            const {
                &[
                    sine(0.4, [1568.0, 1568.0], 0.11),
                    sine(0.4, [2349.0, 2349.0], 0.09).after(0.07),
                    sine(0.3, [1976.0, 1976.0], 0.09).after(0.14),
                ]
            }
        }
        Species::Midge => {
            const { &[buzz(0.3, [560.0, 720.0], 0.2).swelling(), buzz(0.3, [571.0, 700.0], 0.14).swelling()] }
        }
        Species::Mender => {
            const { &[sine(0.45, [587.0, 784.0], 0.26).swelling(), sine(0.45, [880.0, 1175.0], 0.14).swelling()] }
        }
        Species::Thumper => {
            const {
                &[
                    buzz(0.45, [58.0, 88.0], 0.26),
                    sine(0.12, [130.0, 60.0], 0.24),
                    sine(0.12, [130.0, 60.0], 0.24).after(0.17),
                ]
            }
        }
        Species::Jink => {
            const { &[buzz(0.06, [900.0, 1400.0], 0.12), buzz(0.09, [1100.0, 1750.0], 0.12).after(0.1)] }
        }
        Species::Burr => {
            const {
                &[
                    noise(0.03, [8000.0, 6000.0], 0.2),
                    noise(0.03, [8000.0, 6000.0], 0.2).after(0.05),
                    noise(0.03, [8000.0, 6000.0], 0.2).after(0.1),
                    noise(0.16, [3000.0, 11000.0], 0.2).after(0.15),
                ]
            }
        }
        Species::Stilt => {
            const {
                &[
                    buzz(0.3, [390.0, 330.0], 0.14),
                    noise(0.25, [2200.0, 1400.0], 0.14),
                    sine(0.2, [1170.0, 990.0], 0.06),
                ]
            }
        }
        Species::Thornmother => {
            const {
                &[
                    buzz(0.8, [150.0, 75.0], 0.2),
                    noise(0.8, [900.0, 4500.0], 0.4).swelling(),
                    sine(0.6, [226.0, 110.0], 0.14),
                ]
            }
        }
        Species::Rimehorn => {
            const {
                &[
                    buzz(0.9, [196.0, 294.0], 0.3).swelling(),
                    sine(0.9, [98.0, 147.0], 0.3).swelling(),
                    sine(0.3, [2600.0, 2500.0], 0.05).after(0.5),
                ]
            }
        }
        Species::Regent => {
            const {
                &[
                    buzz(0.7, [82.0, 82.0], 0.16),
                    buzz(0.7, [123.0, 116.0], 0.14).after(0.1),
                    sine(0.7, [659.0, 622.0], 0.12).after(0.2),
                    noise(0.5, [400.0, 200.0], 0.3),
                ]
            }
        }
    }
}
