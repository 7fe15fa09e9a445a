//! What each structure is called, does and sounds like, and the pot's dishes. They are drawn in `stage/structures.rs`.

use sim::camp::{Fixture, Station, Structure};
use sim::wilds::Boon;

use crate::client::audio::synth::{Layer, buzz, noise, sine};

pub struct StructureStyle {
    pub name: &'static str,
    pub effect: &'static str,
    /// As it is built, and as someone comes up to it.
    pub sound: Vec<Layer>,
}

pub fn structure(structure: Structure) -> StructureStyle {
    let knock = |hz: f32| sine(0.07, [hz, 0.7 * hz], 0.26);
    let (name, effect, sound) = match structure {
        Structure::Tent => (
            "Tent",
            "Your companion can help you up once more on each expedition.",
            vec![noise(0.12, [500.0, 1400.0], 0.35), noise(0.2, [1200.0, 300.0], 0.4).after(0.13)],
        ),
        Structure::Pot => (
            "Cooking pot",
            "Cook a dish, for a boon on the next expedition.",
            [0.0, 0.11, 0.17, 0.3].map(|at| sine(0.07, [220.0 + 400.0 * at, 640.0], 0.18).after(at)).into(),
        ),
        Structure::Pen => (
            "Pen",
            "Four more of your monsters roam the camp.",
            vec![buzz(0.3, [310.0, 520.0], 0.1).swelling(), knock(260.0).after(0.3)],
        ),
        Structure::Post => (
            "Training post",
            "Feed a monster berries while it drills, and it gains experience.",
            vec![knock(170.0), noise(0.06, [1500.0, 500.0], 0.2), knock(200.0).after(0.18)],
        ),
        Structure::Board => (
            "Quest board",
            "Take up to three quests along.",
            vec![noise(0.2, [3000.0, 7000.0], 0.18).swelling(), knock(900.0).after(0.2)],
        ),
        Structure::Workbench => (
            "Workbench",
            "Swap materials, and build the finer things.",
            [0.0, 0.2]
                .map(|at| noise(0.17, [900.0 + 5000.0 * at, 2000.0 - 5000.0 * at], 0.3).after(at))
                .into(),
        ),
        Structure::Fence => {
            ("Fence", "Nothing walks through it.", vec![knock(420.0), knock(470.0).after(0.08)])
        }
        Structure::Path => ("Path", "You walk faster on it.", vec![noise(0.09, [2600.0, 1300.0], 0.25)]),
        Structure::Flowers => (
            "Flowers",
            "Soft underfoot.",
            vec![sine(0.25, [1568.0; 2], 0.1), sine(0.3, [2093.0; 2], 0.1).after(0.09)],
        ),
        Structure::Campfire => (
            "Campfire",
            "It lights the ground round it.",
            [0.0, 0.07, 0.2, 0.26, 0.4].map(|at| noise(0.03, [6000.0, 2500.0], 0.25).after(at)).into(),
        ),
        Structure::Tree => {
            ("Tree", "Its crown is wider than its plot.", vec![noise(0.7, [3500.0, 5200.0], 0.2).swelling()])
        }
        Structure::Boulder => (
            "Boulder",
            "It stops a shot.",
            vec![sine(0.25, [95.0, 48.0], 0.4), noise(0.1, [600.0, 150.0], 0.3)],
        ),
        Structure::Bench => {
            ("Bench", "Somewhere to gather.", vec![buzz(0.28, [190.0, 150.0], 0.14).swelling()])
        }
        Structure::Burrow => {
            ("Burrow", "Loose earth, and slow going.", vec![noise(0.35, [420.0, 160.0], 0.6)])
        }
        Structure::Pond => (
            "Pond",
            "You wade through it.",
            vec![sine(0.12, [420.0, 1300.0], 0.2), noise(0.3, [4200.0, 1500.0], 0.14).after(0.05)],
        ),
        Structure::Lantern => {
            ("Lantern", "An amber light.", vec![sine(0.7, [1245.0; 2], 0.14), sine(0.4, [3320.0; 2], 0.06)])
        }
        Structure::Statue => (
            "Statue",
            "A fighter, with shield raised.",
            [262.0, 330.0, 392.0].map(|hz| sine(0.8, [hz; 2], 0.12).swelling()).into(),
        ),
        Structure::Flagpole => (
            "Flagpole",
            "It flies your guild's banner.",
            [0.0, 0.1, 0.18].map(|at| noise(0.07, [900.0, 450.0], 0.35).after(at)).into(),
        ),
        Structure::Drum => (
            "Drum",
            "It sounds when you bump into it.",
            [0.0, 0.22, 0.33].map(|at| sine(0.2, [150.0, 62.0], 0.34).after(at)).into(),
        ),
    };
    StructureStyle { name, effect, sound }
}

/// What using it is called.
pub fn errand(station: Station) -> &'static str {
    match station {
        Station::Fixture(Fixture::Trail) => "Into the Wilds",
        Station::Fixture(Fixture::Ring) => "Monster duel",
        Station::Fixture(Fixture::Trophies) => "Trophy wall",
        Station::Structure(built) => structure(built).name,
    }
}

/// Its name, and what it does.
pub fn dish(boon: Boon) -> (&'static str, &'static str) {
    match boon {
        Boon::Hearty => ("Hearty stew", "Each fight that you win heals you fully."),
        Boon::Calm => ("Calming tea", "You have longer to time a reflect."),
        Boon::Sweet => ("Berry jam", "Monsters are dazed sooner, and caught twice as fast."),
        Boon::Fiery => ("Fire curry", "Your gun has two barrels."),
        Boon::Bonded => ("Shared loaf", "Your companion's meter fills twice as fast."),
        Boon::Fragrant => ("Amber tart", "Rare monsters are four times as common."),
        Boon::Wise => ("Stone soup", "Your companion learns twice as fast."),
        Boon::Armed => ("Hunter's pie", "You start each region with a scatter."),
    }
}
