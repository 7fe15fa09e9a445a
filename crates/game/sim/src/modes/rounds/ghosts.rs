//! Ghosts: the dead of a round slide along the border, and lob slow shots over the walls.

use crate::combat::targeting;
use crate::input::{Button, Input, Inputs};
use crate::map::Arena;
use crate::math::{Angle, Fx, Vec2};
use crate::random::Purpose;
use crate::seat::Seat;
use crate::tuning::*;
use crate::world::{EventKind, Events, Mark, Projectile, State, World, round};

/// The nearest place to `offset` on the edge of a box that reaches `half` from the origin.
fn on_edge(offset: Vec2, half: Vec2) -> Vec2 {
    let inside = Vec2::new(offset.x.clamp(-half.x, half.x), offset.y.clamp(-half.y, half.y));
    if half.x - inside.x.abs() < half.y - inside.y.abs() && inside.x != 0 {
        Vec2::new(half.x * inside.x.signum(), inside.y)
    } else {
        Vec2::new(inside.x, if inside.y < 0 { -half.y } else { half.y })
    }
}

pub fn update(world: &mut World, arena: &Arena, inputs: &Inputs, events: &mut Events) {
    if !round::has_ghosts(world) {
        return;
    }
    let half = round::border_in(world, 0, arena).unwrap_or_default();
    for seat in world.seats_in_turn() {
        let (fighter, input) = (&mut world[seat], inputs[seat.index()]);
        if fighter.state() != State::Dead {
            continue;
        }
        fighter.state_ticks = fighter.state_ticks.saturating_sub(1);
        if fighter.state_ticks > 0 {
            fighter.fire_cooldown_ticks = LOB_INTERVAL_TICKS / 2;
            continue;
        }
        let slid = fighter.pos + input.movement().scaled(GHOST_SPEED);
        fighter.pos = arena.centre() + on_edge(slid - arena.centre(), half);
        fighter.aim = input.aim();
        fighter.fire_cooldown_ticks = fighter.fire_cooldown_ticks.saturating_sub(1);
        if input.holds(Button::Fire) && fighter.fire_cooldown_ticks == 0 {
            fighter.fire_cooldown_ticks = LOB_INTERVAL_TICKS;
            let plain =
                Projectile::new(seat, fighter.next_serial(), Weapon::Pistol, fighter.pos, fighter.aim);
            let vel = fighter.aim.unit().scaled(LOB_SPEED);
            let shot = Projectile { vel, life_ticks: u8::MAX, age_ticks: 1, ..plain }.marked(Mark::Lob);
            events.push(shot.event(EventKind::Lob));
            world.launch(shot);
        }
    }
}

/// A bot's ghost drifts toward the nearest enemy, and throws with the bot's usual error of aim.
pub fn bot_input(world: &World, seat: Seat) -> Input {
    let me = &world[seat];
    let Some(offset) = targeting::to_nearest_enemy(world, seat) else { return Input::IDLE.aiming(me.aim) };
    let most = me.level().tuning().aim_error;
    let fires = me.fire_cooldown_ticks <= 1;
    let error =
        if fires { world.chance(2 * most as u32 + 1, seat, Purpose::BotAim) as i32 - most } else { 0 };
    let stick = offset.ratio(1, 8).at_most(const { Fx::lit("0.5") });
    Input::IDLE.moving(stick).aiming(Angle::of(offset).turned(error)).with(Button::Fire, fires)
}
