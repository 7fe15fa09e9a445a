//! A line on each tile that needs one, said as an arena that has it comes up, until the player has used it.

use sim::{Arena, Event, EventKind, Tile};

use crate::saved::{Milestone, Player, Progress};

/// A tile, the event of using it, and what there is to know.
const TIPS: [(Tile, EventKind, Milestone, &str); 5] = [
    (
        Tile::Mirror,
        EventKind::Mirrored,
        Milestone::Mirror,
        "A mirror sends your shot back at you. Reflect it, and it grows.",
    ),
    (Tile::Crate, EventKind::CrateBroken, Milestone::Crate, "Crates break, and come back."),
    (
        Tile::Barrel,
        EventKind::Fuse,
        Milestone::Barrel,
        "Shoot a barrel when an enemy is near it, and you are not.",
    ),
    (
        Tile::Gate,
        EventKind::GateLeft,
        Milestone::Gate,
        "A gate leads to its twin, for you and for your shots.",
    ),
    (
        Tile::Door,
        EventKind::DoorOpened,
        Milestone::Door,
        "Stand on a plate to open the doors that have its mark.",
    ),
];

pub fn due(arena: &Arena, progress: &Progress) -> impl Iterator<Item = &'static str> {
    let has = |tile| arena.cells().any(|(x, y)| arena.tile(x, y) == tile);
    TIPS.into_iter()
        .filter(move |&(tile, _, learnt, _)| !progress.has(learnt) && has(tile))
        .map(|(.., tip)| tip)
}

/// For an event of the player's own.
pub fn note(event: &Event, player: &mut Player) {
    TIPS.into_iter()
        .filter(|&(_, used, ..)| used == event.kind)
        .for_each(|(_, _, learnt, _)| player.reach(learnt));
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_arena_has_a_tip_for_each_tile_on_it_that_the_player_has_yet_to_use() {
        let arena = sim::map::parse(include_str!("../../../../../tests/samples/map-v2.toml")).unwrap();
        let practised = toml::from_str("reached = ['barrel', 'gate']").unwrap();
        assert_eq!([Progress::default(), practised].map(|progress| due(&arena, &progress).count()), [5, 3]);
        assert_eq!(due(&sim::Map::built_in(0).arena, &Progress::default()).count(), 0);
    }
}
