//! What each structure is called and does, and the pot's dishes. They are drawn in `stage/structures.rs`.

use sim::camp::{Fixture, Station, Structure};
use sim::wilds::Boon;

pub struct StructureStyle {
    pub name: &'static str,
    pub effect: &'static str,
}

pub fn structure(structure: Structure) -> StructureStyle {
    let (name, effect) = match structure {
        Structure::Tent => ("Tent", "Your companion can help you up once more on each expedition."),
        Structure::Pot => ("Cooking pot", "Cook a dish, for a boon on the next expedition."),
        Structure::Pen => ("Pen", "Four more of your monsters roam the camp."),
        Structure::Post => {
            ("Training post", "Feed a monster berries while it drills, and it gains experience.")
        }
        Structure::Board => ("Quest board", "Take up to three quests along."),
        Structure::Workbench => ("Workbench", "Swap materials, and build the finer things."),
        Structure::Fence => ("Fence", "Nothing walks through it."),
        Structure::Path => ("Path", "You walk faster on it."),
        Structure::Flowers => ("Flowers", "Soft underfoot."),
        Structure::Campfire => ("Campfire", "It lights the ground round it."),
        Structure::Tree => ("Tree", "Its crown is wider than its plot."),
        Structure::Boulder => ("Boulder", "It stops a shot."),
        Structure::Bench => ("Bench", "Somewhere to gather."),
        Structure::Burrow => ("Burrow", "Loose earth, and slow going."),
        Structure::Pond => ("Pond", "You wade through it."),
        Structure::Lantern => ("Lantern", "An amber light."),
        Structure::Statue => ("Statue", "A fighter, with shield raised."),
        Structure::Flagpole => ("Flagpole", "It flies your guild's banner."),
        Structure::Drum => ("Drum", "It sounds when you bump into it."),
    };
    StructureStyle { name, effect }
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
