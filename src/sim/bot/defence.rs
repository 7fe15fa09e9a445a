//! What a bot does about a shot that is going to hit it: reflect, block, roll, or fail to.

use super::Bot;
use crate::sim::math::wide;
use crate::sim::random::{self, Purpose};
use crate::sim::tuning::*;
use crate::sim::{Angle, Button, Fx, Input, Projectile, State, Vec2};

/// A shot further off than this is not a worry yet.
const WORRY_TICKS: i64 = 22;
const WORRY_DISTANCE: Fx = Fx::lit("9");
/// A shot that passes further from the centre than this is let go.
const NEAR_MISS: Fx = Fx::lit("0.8");
const PARRY_TICKS: i64 = REFLECT_WINDOW_TICKS as i64 - 3;
const DODGE_TICKS: i64 = ROLL_TICKS as i64 / 2 - 2;
/// How long the shield stays up after the danger has passed. A rally's next return comes within it.
const GUARD_TICKS: u8 = 10;

impl Bot<'_> {
    /// `None` when there is nothing to defend against, and the hands are free to attack.
    pub(super) fn defend(&mut self, input: Input) -> Option<Input> {
        if let Some((ticks, shot)) = self.most_urgent_shot() {
            let occasion =
                u32::from(shot.serial) << 16 | u32::from(shot.rally) << 8 | shot.shooter.index() as u32;
            let choice = random::below(100, self.world.seed, occasion, self.seat, Purpose::BotDefence);
            let BotTuning { reflect_pct, block_pct, roll_pct, .. } = *self.skill;
            // Having started a rally, it is ready for the return.
            let reflects = choice < reflect_pct + if shot.rally > 0 { 25 } else { 0 };
            let guards = reflects || choice < reflect_pct + block_pct;
            let can_guard =
                !shot.weapon().is_unblockable() && self.me.shield > shot.weapon().tuning().shield_wear;
            let facing = Angle::of(-shot.vel);

            if guards && can_guard {
                if ticks <= PARRY_TICKS || !reflects {
                    (self.mind.threat, self.mind.guard_ticks) = (facing, GUARD_TICKS);
                    let input = self.turn(input, facing).with(Button::Shield, true);
                    let parries = reflects && self.me.state() == State::Blocking;
                    return Some(if parries { self.tap(input, Button::Fire) } else { input });
                }
            } else if choice < reflect_pct + block_pct + roll_pct && ticks <= DODGE_TICKS {
                return Some(self.tap(input.moving(self.sidestep(shot)).aiming(self.me.aim), Button::Roll));
            }
        }
        self.mind.guard_ticks = self.mind.guard_ticks.checked_sub(1)?;
        Some(self.turn(input, self.mind.threat).with(Button::Shield, true))
    }

    /// The shot that will hit soonest, of those that it can see and has had time to react to.
    fn most_urgent_shot(&self) -> Option<(i64, &Projectile)> {
        let mut soonest = None;
        for shot in self.world.projectiles() {
            let offset = self.me.pos - shot.pos;
            if offset.x.abs() > WORRY_DISTANCE || offset.y.abs() > WORRY_DISTANCE {
                continue;
            }
            let (ahead, aside) = (offset.dot(shot.vel), offset.cross(shot.vel).abs());
            // The sum of the parts is never less than the speed, and needs no square root.
            let near_miss = wide(NEAR_MISS) * wide(shot.vel.x.abs() + shot.vel.y.abs());
            if ahead <= 0 || aside > near_miss || !self.world.are_enemies(shot.owner, self.seat) {
                continue;
            }
            let speed = wide(shot.vel.length());
            let ticks = (ahead / speed - wide(SHIELD_RADIUS)) / speed;
            let warning = u16::from(if shot.rally > 0 { REFLECT_REST_TICKS } else { 0 });
            let noticed = shot.rest_ticks == 0
                && shot.age_ticks.saturating_add(warning) >= u16::from(self.skill.reaction_ticks);
            if noticed
                && aside / speed <= wide(NEAR_MISS)
                && ticks < soonest.map_or(WORRY_TICKS, |(ticks, _)| ticks)
                && self.me.aim.faces(-offset, SIGHT[SIGHT.len() - 1].0)
                && self.arena.is_clear(shot.pos, self.me.pos)
            {
                soonest = Some((ticks, shot));
            }
        }
        soonest
    }

    /// Across the shot's path, on the side that it already stands, unless a wall is there.
    fn sidestep(&self, shot: &Projectile) -> Vec2 {
        let across = shot.vel.perpendicular().with_length(Fx::ONE);
        let away = if across.dot(self.me.pos - shot.pos) < 0 { -across } else { across };
        if self.has_room(away) { away } else { -away }
    }
}
