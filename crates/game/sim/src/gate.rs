//! Gates. Whatever enters one comes out of the other end, going the same way.

use super::{Arena, Event, EventKind, Events, Fighter, Projectile, Seat, Tile, Vec2};

/// How far a move from `from` to `to` is carried. What starts on a gate has just come out of it, and stays.
fn leap(arena: &Arena, from: Vec2, to: Vec2) -> Option<Vec2> {
    let cell = Arena::cell(to);
    if arena.tile_at(to) != Tile::Gate || Arena::cell(from) == cell {
        return None;
    }
    Some(Arena::middle_of(arena.twin(cell)?) - Arena::middle_of(cell))
}

/// Where such a move comes out, if it is carried.
pub fn exit(arena: &Arena, from: Vec2, to: Vec2) -> Option<Vec2> {
    leap(arena, from, to).map(|leap| Arena::middle_of(Arena::cell(to + leap)))
}

/// One event for each end.
fn announce(entry: Event, leap: Vec2, events: &mut Events) {
    let pos = Arena::middle_of(Arena::cell(entry.pos));
    events.push(Event { kind: EventKind::GateEntered, pos, ..entry });
    events.push(Event { kind: EventKind::GateLeft, pos: pos + leap, ..entry });
}

/// For a fighter that has just moved along `path`. It arrives in the middle of the gate, where there is always room.
/// Returns whether it was carried.
pub fn carry_fighter(
    arena: &Arena,
    fighter: &mut Fighter,
    seat: Seat,
    path: Vec2,
    events: &mut Events,
) -> bool {
    let Some(leap) = leap(arena, fighter.pos - path, fighter.pos) else { return false };
    announce(
        Event { detail: Event::OF_A_FIGHTER, ..fighter.act(EventKind::GateEntered, seat) },
        leap,
        events,
    );
    fighter.pos = Arena::middle_of(Arena::cell(fighter.pos + leap));
    true
}

/// For a shot that has just flown along `path`.
pub fn carry_shot(arena: &Arena, shot: &mut Projectile, path: Vec2, events: &mut Events) {
    if let Some(leap) = leap(arena, shot.pos - path, shot.pos) {
        announce(shot.event(EventKind::GateEntered), leap, events);
        shot.pos += leap;
        shot.age_ticks = 1;
    }
}
