//! Volley: there are no guns. A shot flies over the walls and hunts one marked fighter, who must send it on to
//! another. The last one standing takes the round.

use enumset::enum_set;

use super::{Hooks, ModeSpec, Respawn, elimination};
use crate::bots;
use crate::bots::{Bot, defence};
use crate::combat::flight::Targets;
use crate::combat::reflect::Reflector;
use crate::combat::{damage, homing, reflect};
use crate::input::{Button, Input};
use crate::math::{Angle, Fx, Vec2, wide};
use crate::random::Purpose;
use crate::seat::Seat;
use crate::tuning::*;
use crate::world::{Context, Event, EventKind, Events, Mark, Phase, Projectile, State, World};

pub const SPEC: ModeSpec = ModeSpec {
    key: "volley",
    stored_name: "Volley",
    score_target: 3,
    time_limit_s: 1800,
    respawn: Respawn::NextRound,
    variants: enum_set!(Variant::NoRoll | Variant::Darkness | Variant::Speed | Variant::Ice),
    has_guns: false,
    needs_whole_view: true,
    hooks: Hooks {
        begin_tick: elimination::end_pause,
        read_inputs: |_, inputs| *inputs = inputs.map(fire_as_shield),
        fly_shots,
        end_tick,
        think,
        ..Hooks::DEFAULT
    },
    ..ModeSpec::DEFAULT
};

/// With nothing to fire, the fire button raises the shield too.
fn fire_as_shield(input: Input) -> Input {
    input
        .with(Button::Shield, input.holds(Button::Shield) || input.holds(Button::Fire))
        .with(Button::Fire, false)
}

fn end_tick(cx: &mut Context) {
    elimination::update(cx.world, cx.terrain, cx.events);
    serve(cx.world, cx.events);
}

/// When a shot is due, marks a random fighter for it. The shot starts on the fighter whose distance from them is
/// nearest to [`SERVE_DISTANCE`].
fn serve(world: &mut World, events: &mut Events) {
    if world.round.phase() != Phase::Fight {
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
    let free = world.living().map(|(seat, _)| seat).filter(|&seat| !is_marked(world, seat));
    let chance = |seat: &Seat| world.chance(u32::MAX, *seat, Purpose::Serve);
    let Some(target) = free.clone().max_by_key(chance) else { return };
    let misfit =
        |seat: &Seat| ((world[*seat].pos - world[target].pos).length().dist(SERVE_DISTANCE), chance(seat));
    let Some(server) = free.filter(|&seat| seat != target).min_by_key(misfit) else { return };
    world.round.serve_ticks = 0;
    let direction = Angle::of(world[target].pos - world[server].pos);
    let fighter = &mut world[server];
    fighter.shot_count = fighter.shot_count.wrapping_add(1);
    let shot = Projectile {
        vel: direction.unit().scaled(VOLLEY_SPEED),
        returning_to: target,
        rest_ticks: SERVE_REST_TICKS,
        ..Projectile::new(server, fighter.shot_count, Weapon::Pistol, fighter.pos, direction)
    }
    .marked(Mark::Volley);
    events.push(Event { victim: target, ..shot.event(EventKind::Serve) });
    world.launch(shot);
}

/// Whether a shot is hunting `seat`.
fn is_marked(world: &World, seat: Seat) -> bool {
    world.projectiles().iter().any(|shot| shot.returning_to == seat)
}

/// A shot ends when the fighter that it hunts is gone.
fn fly_shots(cx: &mut Context, _: &Targets) {
    let (terrain, first_arena, wounds, events) =
        (cx.terrain, cx.first_arena, &mut *cx.wounds, &mut *cx.events);
    cx.world.retain_projectiles(|world, shot| {
        let has_target = world[shot.returning_to].is_alive();
        if shot.rest_ticks > 0 {
            homing::rest(world, shot);
            return has_target;
        }
        has_target && hunt(&mut Context { world, terrain, first_arena, wounds, events }, shot)
    });
}

/// Moves a shot straight at its target, and returns whether it flies on. The shot waits out a roll at the shield's
/// edge.
fn hunt(cx: &mut Context, shot: &mut Projectile) -> bool {
    let seat = shot.returning_to;
    let target = &cx.world[seat];
    let to_target = target.pos - shot.pos;
    let speed = (shot.vel.length() + VOLLEY_ACCELERATION).min(VOLLEY_SPEED_CAP);
    if to_target != Vec2::ZERO {
        shot.vel = to_target.with_length(speed);
    }
    shot.age_ticks = shot.age_ticks.saturating_add(1);
    let gap = to_target.length() - SHIELD_REACH;
    if gap > speed {
        shot.pos += shot.vel;
        return true;
    }
    shot.pos += to_target.with_length(gap.max(Fx::ZERO));
    if target.state() == State::Reflecting && target.shield_covers(-shot.vel) {
        reflect::send_back(cx, shot, Reflector::Shield { seat, offset: -shot.vel });
        return true;
    }
    if target.is_invulnerable() {
        return true;
    }
    damage::hurt_with_shot(cx, seat, shot, u8::MAX);
    false
}

/// A bot watches the shot that hunts it, and times its window as it would for any other shot.
fn think(bot: &mut Bot) -> Input {
    let input = bots::navigate(bot).with(Button::Sneak, false);
    let hunting = bot.world.projectiles().iter().filter(|shot| shot.returning_to == bot.seat);
    let Some(shot) = hunting.min_by_key(|shot| (shot.pos - bot.me.pos).length_squared()) else {
        let watched = bot.world.projectiles().first().map(|shot| shot.pos - bot.me.pos);
        return bot.turn(input, watched.map_or(bot.me.aim, Angle::of));
    };
    let marked_ticks = shot.age_ticks.saturating_add(VOLLEY_REST_TICKS.saturating_sub(shot.rest_ticks));
    if marked_ticks < bot.skill.reaction_ticks {
        return input.aiming(bot.me.aim);
    }
    let to_shot = shot.pos - bot.me.pos;
    let ticks =
        wide(to_shot.length() - SHIELD_REACH) / wide(shot.vel.length()).max(1) + i64::from(shot.rest_ticks);
    // The bot stands still for the last moment, so that the shot lands when it expects.
    let input = if ticks < i64::from(REFLECT_WINDOW_TICKS) { input.moving(Vec2::ZERO) } else { input };
    let input = bot.turn(input, Angle::of(to_shot));
    input.with(Button::Shield, defence::is_time_to_press(bot, shot, ticks, bot.me.full_window_ticks()))
}
