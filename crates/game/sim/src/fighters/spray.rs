//! Graffiti. The rules only say where a tag lands: tags are not part of the world.

use crate::input::{Button, Input};
use crate::map::{Terrain, Tile};
use crate::math::ratio;
use crate::seat::Seat;
use crate::tuning::*;
use crate::world::{Event, EventKind, Events, Fighter};

/// How many places between a pit and the fighter are tried for a tag.
const PIT_EDGE_STEPS: i64 = 10;

pub fn update(fighter: &mut Fighter, terrain: &Terrain, seat: Seat, input: Input, events: &mut Events) {
    let chose = input.choice() != fighter.last_input.choice() || fighter.pressed(input, Button::Spray);
    let asked = input.holds(Button::Spray) && chose && (1..=TAGS).contains(&input.choice());
    if !asked || fighter.spray_cooldown_ticks > 0 {
        return;
    }
    let path = fighter.aim.unit().scaled(ratio(SPRAY_REACH, input.reach().into(), Input::FULL_REACH.into()));
    let pos = match terrain.cast(fighter.pos, path) {
        Some(wall) => fighter.pos + path.scaled(wall.fraction) + path.with_length(RADIUS),
        None => fighter.pos + path,
    };
    // A pit takes no paint, so a tag that is aimed into one lands on its near edge.
    let mut way_back = (0..=PIT_EDGE_STEPS).map(|step| pos + (fighter.pos - pos).ratio(step, PIT_EDGE_STEPS));
    if let Some(pos) = way_back.find(|&pos| terrain.tile_at(pos) != Tile::Pit) {
        fighter.spray_cooldown_ticks = SPRAY_COOLDOWN_TICKS;
        events.push(Event { pos, detail: input.choice() - 1, ..fighter.next_event(EventKind::Spray, seat) });
    }
}
