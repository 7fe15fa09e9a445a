//! The largest map that there can be, with as much of everything on it as is allowed. The benchmarks use it.

use sim::map::{MapDesign, Piece};
use sim::{Direction, MAX_PROPS, Pickup, Rng, Team, Weapon};
use strum::VariantArray;

pub fn design() -> MapDesign {
    let mut design = editor::blank(MapDesign::MAX_WIDTH, MapDesign::MAX_HEIGHT);
    design.name = "Largest".to_owned();
    let props =
        [Piece::Crate, Piece::Barrel, Piece::Barrel, Piece::Door(0)].into_iter().cycle().take(MAX_PROPS);
    let gates = (0..Piece::GATES).flat_map(|letter| [Piece::Gate(letter); 2]);
    let pads =
        Weapon::VARIANTS[1..].iter().map(|&weapon| Piece::Pad(Pickup::Weapon(weapon))).cycle().take(32);
    let spawns = Team::VARIANTS.iter().map(|&team| Piece::Spawn(Some(team))).cycle().take(62);
    let ground = [Piece::Mirror, Piece::Wall, Piece::Ice, Piece::Belt(Direction::East), Piece::Plate(0)]
        .into_iter()
        .cycle()
        .take(500);

    // Every piece goes in an even column and row, so that none can be walled in.
    let mut free: Vec<_> = design.find(Piece::Floor).filter(|(x, y)| x % 2 == 0 && y % 2 == 0).collect();
    let mut rng = Rng::new(1);
    for piece in props.chain(gates).chain(pads).chain(spawns).chain(ground) {
        design.set(free.swap_remove(rng.below(free.len() as u32) as usize), piece);
    }
    design
}
