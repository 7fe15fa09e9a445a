//! Tips on the special tiles. Each is shown in the chat when an arena with that tile comes up, until the player has
//! used such a tile.

use sim::{Arena, Event, EventKind, Tile};
use text::tr;

use crate::saved::{Milestone, Player, Progress};

struct Tip {
    tile: Tile,
    /// The event that shows that a player has used the tile.
    used: EventKind,
    learnt: Milestone,
    message_id: &'static str,
}

const TIPS: [Tip; 5] = [
    Tip {
        tile: Tile::Mirror,
        used: EventKind::Mirrored,
        learnt: Milestone::Mirror,
        message_id: "room-tip-mirror",
    },
    Tip {
        tile: Tile::Crate,
        used: EventKind::CrateBroken,
        learnt: Milestone::Crate,
        message_id: "room-tip-crate",
    },
    Tip {
        tile: Tile::Barrel,
        used: EventKind::Fuse,
        learnt: Milestone::Barrel,
        message_id: "room-tip-barrel",
    },
    Tip { tile: Tile::Gate, used: EventKind::GateLeft, learnt: Milestone::Gate, message_id: "room-tip-gate" },
    Tip {
        tile: Tile::Door,
        used: EventKind::DoorOpened,
        learnt: Milestone::Door,
        message_id: "room-tip-door",
    },
];

/// The tips on the tiles in `arena` that the player has yet to use.
pub fn due(arena: &Arena, progress: &Progress) -> impl Iterator<Item = &'static str> {
    let has = |tile| arena.cells().any(|(x, y)| arena.tile(x, y) == tile);
    TIPS.into_iter()
        .filter(move |tip| !progress.has(tip.learnt) && has(tip.tile))
        .map(|tip| tr!(tip.message_id))
}

/// Records that the player has used a tile, if `event` shows it. The event's actor must be the player.
pub fn note(event: &Event, player: &mut Player) {
    TIPS.into_iter().filter(|tip| tip.used == event.kind).for_each(|tip| player.reach(tip.learnt));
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
