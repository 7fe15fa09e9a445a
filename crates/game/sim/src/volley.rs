//! Volley: there are no guns. A shot flies over the walls and hunts one marked fighter, who must send it on to another.

use super::damage::{self, Harm};
use super::projectile::Mark;
use super::random::Purpose;
use super::tuning::*;
use super::{
    Angle, Button, Event, EventKind, Events, Fx, Input, Mode, Phase, Projectile, Seat, State, Terrain, Vec2,
    World,
};
use super::{reflect, shield};

/// With nothing to fire, that button raises the shield too.
pub fn translate(input: Input) -> Input {
    input
        .with(Button::Shield, input.holds(Button::Shield) || input.holds(Button::Fire))
        .with(Button::Fire, false)
}

/// A shot is marked for a fighter whom chance picks. It starts on the shield of whoever is nearest to a fair way off.
pub fn serve(world: &mut World, events: &mut Events) {
    if world.mode() != Mode::Volley || world.round.phase() != Phase::Fight {
        return;
    }
    let standing = world.living().count();
    if world.projectiles().len() > standing / FIGHTERS_PER_VOLLEY {
        return;
    }
    world.round.serve_ticks = world.round.serve_ticks.saturating_add(1);
    if world.round.serve_ticks < SERVE_TICKS {
        return;
    }
    let free = world.living().map(|(seat, _)| seat).filter(|&seat| !world.is_marked(seat));
    let luck = |seat: &Seat| world.chance(u32::MAX, *seat, Purpose::Serve);
    let Some(target) = free.clone().max_by_key(luck) else { return };
    let misfit =
        |seat: &Seat| ((world[*seat].pos - world[target].pos).length().dist(SERVE_DISTANCE), luck(seat));
    let Some(server) = free.filter(|&seat| seat != target).min_by_key(misfit) else { return };
    world.round.serve_ticks = 0;
    let direction = Angle::of(world[target].pos - world[server].pos);
    let fighter = &mut world[server];
    fighter.shots = fighter.shots.wrapping_add(1);
    let shot = Projectile {
        vel: direction.unit().scaled(VOLLEY_SPEED),
        returning_to: target,
        rest_ticks: SERVE_REST_TICKS,
        ..Projectile::new(server, fighter.shots, Weapon::Pistol, fighter.pos, direction)
    }
    .marked(Mark::Volley);
    events.push(Event { victim: target, ..shot.event(EventKind::Serve) });
    world.launch(shot);
}

impl World {
    /// Whether a shot of Volley's is hunting `seat`.
    pub fn is_marked(&self, seat: Seat) -> bool {
        self.mode() == Mode::Volley && self.projectiles().iter().any(|shot| shot.returning_to == seat)
    }
}

pub fn update(world: &mut World, terrain: &Terrain, harm: &mut Harm, events: &mut Events) {
    world.retain_projectiles(|world, shot| {
        if shot.rest_ticks > 0 {
            reflect::rest(world, shot);
            return world[shot.returning_to].is_alive();
        }
        world[shot.returning_to].is_alive() && hunt(world, terrain, shot, harm, events)
    });
}

/// Returns whether the shot goes on. It waits out a roll, just beyond the shield's edge.
fn hunt(
    world: &mut World,
    terrain: &Terrain,
    shot: &mut Projectile,
    harm: &mut Harm,
    events: &mut Events,
) -> bool {
    let seat = shot.returning_to;
    let target = &world[seat];
    let to_target = target.pos - shot.pos;
    let speed = (shot.vel.length() + VOLLEY_ACCELERATION).min(VOLLEY_SPEED_CAP);
    if to_target != Vec2::ZERO {
        shot.vel = to_target.with_length(speed);
    }
    shot.age_ticks = shot.age_ticks.saturating_add(1);
    let gap = to_target.length() - shield::REACH;
    if gap > speed {
        shot.pos += shot.vel;
        return true;
    }
    shot.pos += to_target.with_length(gap.max(Fx::ZERO));
    if target.state() == State::Reflecting && shield::covers(target, -shot.vel) {
        reflect::send_back(world, terrain, seat, shot, -shot.vel, events);
        return true;
    }
    if target.is_invulnerable() {
        return true;
    }
    damage::deal(world, harm, seat, shot, u8::MAX, events);
    false
}
