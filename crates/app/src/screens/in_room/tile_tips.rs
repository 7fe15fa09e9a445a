//! Tips on the special tiles. Each is shown when an arena with that tile comes up, until the player has
//! used such a tile.

use sim::{Arena, Event, EventKind, Tile};
use text::tr;

use crate::saved::{Milestone, Player, Progress};

struct Tip {
    tile: Tile,
    /// The event that shows that a player has used the tile.
    use_event: EventKind,
    milestone: Milestone,
    message_id: &'static str,
}

const TIPS: [Tip; 5] = [
    Tip {
        tile: Tile::Mirror,
        use_event: EventKind::Mirrored,
        milestone: Milestone::Mirror,
        message_id: "room-tip-mirror",
    },
    Tip {
        tile: Tile::Crate,
        use_event: EventKind::CrateBroken,
        milestone: Milestone::Crate,
        message_id: "room-tip-crate",
    },
    Tip {
        tile: Tile::Barrel,
        use_event: EventKind::Fuse,
        milestone: Milestone::Barrel,
        message_id: "room-tip-barrel",
    },
    Tip {
        tile: Tile::Gate,
        use_event: EventKind::GateLeft,
        milestone: Milestone::Gate,
        message_id: "room-tip-gate",
    },
    Tip {
        tile: Tile::Door,
        use_event: EventKind::DoorOpened,
        milestone: Milestone::Door,
        message_id: "room-tip-door",
    },
];

/// The tips on the tiles in `arena` that the player has yet to use.
pub fn pending(arena: &Arena, progress: &Progress) -> impl Iterator<Item = &'static str> {
    let has = |tile| arena.cells().any(|(x, y)| arena.tile(x, y) == tile);
    TIPS.into_iter()
        .filter(move |tip| !progress.has(tip.milestone) && has(tip.tile))
        .map(|tip| tr!(tip.message_id))
}

/// Records that the player has used a tile, if `event` shows it. The event's actor must be the player.
pub fn record_use(event: &Event, player: &mut Player) {
    TIPS.into_iter().filter(|tip| tip.use_event == event.kind).for_each(|tip| player.reach(tip.milestone));
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_arena_has_a_tip_for_each_tile_on_it_that_the_player_has_yet_to_use() {
        let arena = sim::map::parse(include_str!("../../../../../tests/samples/map-v2.toml")).unwrap();
        let practised = toml::from_str("reached = ['barrel', 'gate']").unwrap();
        assert_eq!(
            [Progress::default(), practised].map(|progress| pending(&arena, &progress).count()),
            [5, 3]
        );
        let without_special_tiles = sim::Map::built_in(0);
        assert_eq!(pending(&without_special_tiles.arena, &Progress::default()).count(), 0);
    }
}
