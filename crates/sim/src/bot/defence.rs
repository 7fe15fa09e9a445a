//! What a bot does about a shot that is going to hit it: reflect, block, roll, or fail to.

use super::Bot;
use crate::random::{self, Purpose};
use crate::tuning::*;
use crate::{Angle, Button, Fx, Input, Projectile, State, Vec2};

const PARRY_TICKS: i64 = REFLECT_WINDOW_TICKS as i64 - 3;
const DODGE_TICKS: i64 = ROLL_TICKS as i64 / 2 - 2;
/// How long the shield stays up after the danger has passed. A rally's next return comes within it.
const GUARD_TICKS: u8 = 10;

impl Bot<'_> {
    /// `None` when there is nothing to defend against, and the hands are free to attack.
    pub(super) fn defend(&mut self, input: Input) -> Option<Input> {
        if let Some((ticks, shot)) =
            self.danger.map(|(ticks, index)| (ticks, &self.world.projectiles()[index]))
        {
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

    /// Across the shot's path, on the side that it already stands, unless a wall is there.
    fn sidestep(&self, shot: &Projectile) -> Vec2 {
        let across = shot.vel.perpendicular().with_length(Fx::ONE);
        let away = if across.dot(self.me.pos - shot.pos) < 0 { -across } else { across };
        if self.has_room(away) { away } else { -away }
    }
}
