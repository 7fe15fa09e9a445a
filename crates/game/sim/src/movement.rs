//! Running, being pushed or carried, and sliding along walls and round corners.

use super::math::{Fx, ratio, squared, times};
use super::tuning::*;
use super::{
    Arena, Button, Events, Fighter, MAX_SEATS, Seat, State, Terrain, Tile, Upgrade, Variant, Variants, Vec2,
    World, gate,
};

/// How far each fighter moved in this tick.
pub type Travel = [Vec2; MAX_SEATS];

pub fn update(world: &mut World, terrain: &Terrain, events: &mut Events) -> Travel {
    let (mut travel, variants) = (jostle(world), world.variants);
    for (seat, (fighter, travel)) in Seat::all().zip(world.fighters.iter_mut().zip(&mut travel)) {
        if !fighter.is_alive() || fighter.state() == State::Riding {
            continue;
        }
        let underfoot = terrain.tile_at(fighter.pos);
        let is_slippery = underfoot == Tile::Ice || variants.has(Variant::Ice);
        fighter.vel = next_velocity(fighter, variants, is_slippery).at_most(MAX_TRAVEL);
        if let Some(way) = underfoot.belt() {
            *travel += way.unit().scaled(BELT_SPEED);
        }
        let aimed_at = fighter.pos + (fighter.vel + *travel).at_most(MAX_TRAVEL);
        let pos = push_out_of_walls(terrain, aimed_at);
        // Lose the speed that went into the wall, and keep the speed along it.
        let normal = (pos - aimed_at).with_length(Fx::ONE);
        if fighter.vel.dot(normal) < 0 {
            fighter.vel = (fighter.vel + fighter.vel.bounced(normal)).ratio(1, 2);
        }
        *travel = pos - fighter.pos;
        fighter.pos = pos;
        if gate::carry_fighter(terrain, fighter, seat, *travel, events) {
            *travel = Vec2::ZERO;
        }
    }
    travel
}

fn next_velocity(fighter: &Fighter, variants: Variants, is_slippery: bool) -> Vec2 {
    let hastened = |speed| if variants.has(Variant::Speed) { times(speed, HASTE) } else { speed };
    let grip = if is_slippery { ICE_ACCELERATION } else { ACCELERATION };
    let speed = match fighter.state() {
        State::Rolling => return fighter.roll_direction.unit().scaled(hastened(ROLL_SPEED)),
        State::Stunned => Fx::ZERO,
        State::Blocking | State::Reflecting | State::Attacking => times(RUN_SPEED, SLOWED),
        _ if fighter.last_input.holds(Button::Sneak) => times(RUN_SPEED, SLOWED),
        _ => RUN_SPEED,
    };
    let is_burdened = fighter.charms.chill_ticks > 0 || fighter.has(Upgrade::Plate);
    let speed = if is_burdened { ratio(speed, fighter.speed_pct(), 100) } else { speed };
    fighter.vel + (fighter.last_input.movement().scaled(hastened(speed)) - fighter.vel).at_most(grip)
}

/// Pushes that ease overlapping fighters apart. A roll passes through.
fn jostle(world: &World) -> Travel {
    let mut pushes = [Vec2::ZERO; MAX_SEATS];
    let solid = |(_, fighter): &(Seat, &Fighter)| !matches!(fighter.state(), State::Rolling | State::Riding);
    let (mut places, mut count) = ([(Seat::default(), Vec2::ZERO); MAX_SEATS], 0);
    for (seat, fighter) in world.living().filter(solid) {
        (places[count], count) = ((seat, fighter.pos), count + 1);
    }
    for (index, &(seat, pos)) in places[..count].iter().enumerate() {
        for &(other_seat, other_pos) in &places[..index] {
            let apart = pos - other_pos;
            if apart.is_within(RADIUS * 2) {
                let push = apart.with_length(JOSTLE_SPEED);
                pushes[seat.index()] += push;
                pushes[other_seat.index()] += -push;
            }
        }
    }
    pushes
}

/// Whether a fighter at `pos` is clear of walls and pits, rounding aside, as every step leaves it.
pub fn has_room(terrain: &Terrain, pos: Vec2) -> bool {
    terrain.tile_at(pos).is_walkable()
        && (push_out_of_walls(terrain, pos) - pos).is_within(const { Fx::lit("0.01") })
}

/// `pos` if a fighter has room there, and else the middle of the nearest open tile.
pub fn room_near(terrain: &Terrain, pos: Vec2) -> Vec2 {
    if has_room(terrain, pos) {
        return pos;
    }
    let free = terrain.cells().map(Arena::middle_of).filter(|&middle| terrain.tile_at(middle).is_walkable());
    free.min_by_key(|&middle| (middle - pos).length_squared()).unwrap_or(pos)
}

/// The nearest place to `pos`, which is on open floor, where a fighter touches no wall or pit.
fn push_out_of_walls(terrain: &Terrain, pos: Vec2) -> Vec2 {
    push_out(terrain, pos, Tile::is_walkable)
}

/// The same for any body, with `is_open` saying which tiles it can be on.
pub fn push_out(terrain: &Terrain, pos: Vec2, is_open: impl Fn(Tile) -> bool) -> Vec2 {
    let (x, y) = Arena::cell(pos);
    let blocked = |dx, dy| !is_open(terrain.tile(x + dx, y + dy));
    let (left, top) = (Fx::from_num(x), Fx::from_num(y));
    let clamp = |value: Fx, low: Fx, dx: i32, dy: i32| {
        let kept = value.clamp(low + RADIUS, low + Fx::ONE - RADIUS);
        let side = (value - kept).to_bits().signum();
        if side != 0 && blocked(side * dx, side * dy) { kept } else { value }
    };
    let pos = Vec2::new(clamp(pos.x, left, 1, 0), clamp(pos.y, top, 0, 1));

    // The radius is under half a tile, so only the nearest corner can be in reach.
    let (east, south) = (pos.x - left > const { Fx::lit("0.5") }, pos.y - top > const { Fx::lit("0.5") });
    let corner = Vec2::new(left + Fx::from_num(u8::from(east)), top + Fx::from_num(u8::from(south)));
    let juts = || blocked(if east { 1 } else { -1 }, if south { 1 } else { -1 });
    if (pos - corner).length_squared() < squared(RADIUS) && juts() {
        corner + (pos - corner).with_length(RADIUS)
    } else {
        pos
    }
}
