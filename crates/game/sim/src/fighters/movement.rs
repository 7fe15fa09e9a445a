//! Moves the fighters: running, being pushed or carried, sliding along walls, and going through gates.

use crate::combat::contact::Travel;
use crate::input::Button;
use crate::map::{Arena, Terrain, Tile, walking};
use crate::math::{Fx, Vec2, ratio, times};
use crate::seat::{MAX_SEATS, Seat};
use crate::tuning::*;
use crate::world::{Event, EventKind, Events, Fighter, State, World};

pub fn update(world: &mut World, terrain: &Terrain, events: &mut Events) -> Travel {
    let (mut travel, variants) = (jostle(world), world.variants());
    for (seat, (fighter, travel)) in Seat::all().zip(world.fighters.iter_mut().zip(&mut travel)) {
        if !fighter.is_alive() || fighter.state() == State::Riding {
            continue;
        }
        let underfoot = terrain.tile_at(fighter.pos);
        let is_slippery = underfoot == Tile::Ice || variants.contains(Variant::Ice);
        fighter.vel = next_velocity(fighter, variants, is_slippery).at_most(MAX_TRAVEL);
        if let Some(way) = underfoot.belt() {
            *travel += way.unit().scaled(BELT_SPEED);
        }
        let aimed_at = fighter.pos + (fighter.vel + *travel).at_most(MAX_TRAVEL);
        let pos = walking::push_out(terrain, aimed_at, Tile::is_walkable);
        // Lose the speed that went into the wall, and keep the speed along it.
        let normal = (pos - aimed_at).with_length(Fx::ONE);
        if fighter.vel.dot(normal) < 0 {
            fighter.vel = (fighter.vel + fighter.vel.bounced(normal)).ratio(1, 2);
        }
        *travel = pos - fighter.pos;
        fighter.pos = pos;
        if let Some(jump) = terrain.gate_jump(pos - *travel, pos) {
            let entry =
                Event { detail: Event::OF_A_FIGHTER, ..fighter.next_event(EventKind::GateEntered, seat) };
            events.push_gate_passage(entry, jump);
            // There is always room in the middle of a gate.
            fighter.pos = Arena::middle_of(Arena::cell(pos + jump));
            *travel = Vec2::ZERO;
        }
    }
    travel
}

fn next_velocity(fighter: &Fighter, variants: Variants, is_slippery: bool) -> Vec2 {
    let hastened = |speed| if variants.contains(Variant::Speed) { times(speed, HASTE) } else { speed };
    let grip = if is_slippery { ICE_ACCELERATION } else { ACCELERATION };
    let speed = match fighter.state() {
        State::Rolling => return fighter.roll_direction.unit().scaled(hastened(ROLL_SPEED)),
        State::Stunned => Fx::ZERO,
        State::Blocking | State::Reflecting | State::Attacking => times(RUN_SPEED, SLOWED),
        _ if fighter.last_input.holds(Button::Sneak) => times(RUN_SPEED, SLOWED),
        _ => RUN_SPEED,
    };
    let is_burdened = fighter.effects.chill_ticks > 0 || fighter.has(Upgrade::Plate);
    let speed = if is_burdened { ratio(speed, speed_pct(fighter), 100) } else { speed };
    fighter.vel + (fighter.last_input.movement().scaled(hastened(speed)) - fighter.vel).at_most(grip)
}

fn speed_pct(fighter: &Fighter) -> i64 {
    let chilled = if fighter.effects.chill_ticks > 0 { CHILLED_SPEED_PCT } else { 100 };
    i64::from(fighter.pct_with(Upgrade::Plate, PLATE_SPEED_PCT) * chilled / 100)
}

/// The pushes that ease overlapping fighters apart. A rolling fighter passes through others.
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
