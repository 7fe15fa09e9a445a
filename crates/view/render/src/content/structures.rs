//! The names and descriptions of a camp's structures, and of the dishes that its pot cooks. The structures are drawn
//! in `stage/structures.rs`.

use sim::camp::{Fixture, Station, Structure};
use sim::wilds::Boon;
use text::tr;

pub struct StructureStyle {
    pub name: &'static str,
    pub effect: &'static str,
}

pub fn structure(structure: Structure) -> StructureStyle {
    let (name, effect) = match structure {
        Structure::Tent => (tr!("structure-tent"), tr!("structure-tent-effect")),
        Structure::Pot => (tr!("structure-pot"), tr!("structure-pot-effect")),
        Structure::Pen => (tr!("structure-pen"), tr!("structure-pen-effect")),
        Structure::Post => (tr!("structure-post"), tr!("structure-post-effect")),
        Structure::Board => (tr!("structure-board"), tr!("structure-board-effect")),
        Structure::Workbench => (tr!("structure-workbench"), tr!("structure-workbench-effect")),
        Structure::Fence => (tr!("structure-fence"), tr!("structure-fence-effect")),
        Structure::Path => (tr!("structure-path"), tr!("structure-path-effect")),
        Structure::Flowers => (tr!("structure-flowers"), tr!("structure-flowers-effect")),
        Structure::Campfire => (tr!("structure-campfire"), tr!("structure-campfire-effect")),
        Structure::Tree => (tr!("structure-tree"), tr!("structure-tree-effect")),
        Structure::Boulder => (tr!("structure-boulder"), tr!("structure-boulder-effect")),
        Structure::Bench => (tr!("structure-bench"), tr!("structure-bench-effect")),
        Structure::Burrow => (tr!("structure-burrow"), tr!("structure-burrow-effect")),
        Structure::Pond => (tr!("structure-pond"), tr!("structure-pond-effect")),
        Structure::Lantern => (tr!("structure-lantern"), tr!("structure-lantern-effect")),
        Structure::Statue => (tr!("structure-statue"), tr!("structure-statue-effect")),
        Structure::Flagpole => (tr!("structure-flagpole"), tr!("structure-flagpole-effect")),
        Structure::Drum => (tr!("structure-drum"), tr!("structure-drum-effect")),
    };
    StructureStyle { name, effect }
}

/// What raising `structure` to `tier` adds.
pub fn tier_effect(structure: Structure, tier: u8) -> &'static str {
    let key = structure.key();
    tr!(&format!("tier-{key}-{tier}"))
}

/// The name of a place in a camp that a player can use.
pub fn station_name(station: Station) -> &'static str {
    match station {
        Station::Fixture(Fixture::Trail) => tr!("camp-fixture-trail"),
        Station::Fixture(Fixture::Ring) => tr!("camp-fixture-ring"),
        Station::Fixture(Fixture::Trophies) => tr!("camp-fixture-trophies"),
        Station::Fixture(Fixture::Hearth) => tr!("character-moss"),
        Station::Structure(built) => structure(built).name,
    }
}

/// The name of the dish that gives `boon`, and what the boon does.
pub fn dish(boon: Boon) -> (&'static str, &'static str) {
    match boon {
        Boon::Hearty => (tr!("dish-hearty"), tr!("dish-hearty-effect")),
        Boon::Calm => (tr!("dish-calm"), tr!("dish-calm-effect")),
        Boon::Sweet => (tr!("dish-sweet"), tr!("dish-sweet-effect")),
        Boon::Fiery => (tr!("dish-fiery"), tr!("dish-fiery-effect")),
        Boon::Bonded => (tr!("dish-bonded"), tr!("dish-bonded-effect")),
        Boon::Fragrant => (tr!("dish-fragrant"), tr!("dish-fragrant-effect")),
        Boon::Wise => (tr!("dish-wise"), tr!("dish-wise-effect")),
        Boon::Armed => (tr!("dish-armed"), tr!("dish-armed-effect")),
    }
}
