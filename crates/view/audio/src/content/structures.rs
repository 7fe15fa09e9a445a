//! How each structure of a camp sounds.

use sim::camp::Structure;

use crate::synth::{Layer, buzz, noise, sine};

/// The sound of a structure as it is built, and as someone comes up to it.
pub fn sound(structure: Structure) -> Vec<Layer> {
    let knock = |hz: f32| sine(0.07, [hz, 0.7 * hz], 0.26);
    match structure {
        Structure::Tent => {
            vec![noise(0.12, [500.0, 1400.0], 0.35), noise(0.2, [1200.0, 300.0], 0.4).after(0.13)]
        }
        Structure::Pot => {
            [0.0, 0.11, 0.17, 0.3].map(|at| sine(0.07, [220.0 + 400.0 * at, 640.0], 0.18).after(at)).into()
        }
        Structure::Pen => vec![buzz(0.3, [310.0, 520.0], 0.1).swelling(), knock(260.0).after(0.3)],
        Structure::Post => vec![knock(170.0), noise(0.06, [1500.0, 500.0], 0.2), knock(200.0).after(0.18)],
        Structure::Board => vec![noise(0.2, [3000.0, 7000.0], 0.18).swelling(), knock(900.0).after(0.2)],
        Structure::Workbench => [0.0, 0.2]
            .map(|at| noise(0.17, [900.0 + 5000.0 * at, 2000.0 - 5000.0 * at], 0.3).after(at))
            .into(),
        Structure::Fence => vec![knock(420.0), knock(470.0).after(0.08)],
        Structure::Path => vec![noise(0.09, [2600.0, 1300.0], 0.25)],
        Structure::Flowers => vec![sine(0.25, [1568.0; 2], 0.1), sine(0.3, [2093.0; 2], 0.1).after(0.09)],
        Structure::Campfire => {
            [0.0, 0.07, 0.2, 0.26, 0.4].map(|at| noise(0.03, [6000.0, 2500.0], 0.25).after(at)).into()
        }
        Structure::Tree => vec![noise(0.7, [3500.0, 5200.0], 0.2).swelling()],
        Structure::Boulder => vec![sine(0.25, [95.0, 48.0], 0.4), noise(0.1, [600.0, 150.0], 0.3)],
        Structure::Bench => vec![buzz(0.28, [190.0, 150.0], 0.14).swelling()],
        Structure::Burrow => vec![noise(0.35, [420.0, 160.0], 0.6)],
        Structure::Pond => {
            vec![sine(0.12, [420.0, 1300.0], 0.2), noise(0.3, [4200.0, 1500.0], 0.14).after(0.05)]
        }
        Structure::Lantern => vec![sine(0.7, [1245.0; 2], 0.14), sine(0.4, [3320.0; 2], 0.06)],
        Structure::Statue => [262.0, 330.0, 392.0].map(|hz| sine(0.8, [hz; 2], 0.12).swelling()).into(),
        Structure::Flagpole => [0.0, 0.1, 0.18].map(|at| noise(0.07, [900.0, 450.0], 0.35).after(at)).into(),
        Structure::Drum => [0.0, 0.22, 0.33].map(|at| sine(0.2, [150.0, 62.0], 0.34).after(at)).into(),
    }
}
