//! How a bot plays Volley: it watches the shot that hunts it, and times its window as it would any other.

use super::Bot;
use crate::math::wide;
use crate::tuning::*;
use crate::{Angle, Button, Input, Vec2, shield};

impl Bot<'_> {
    pub(super) fn play_volley(&self, input: Input) -> Input {
        let input = input.with(Button::Sneak, false);
        let hunting = self.world.projectiles().iter().filter(|shot| shot.returning_to == self.seat);
        let Some(shot) = hunting.min_by_key(|shot| (shot.pos - self.me.pos).length_squared()) else {
            let watched = self.world.projectiles().first().map(|shot| shot.pos - self.me.pos);
            return self.turn(input, watched.map_or(self.me.aim, Angle::of));
        };
        let marked_ticks = shot.age_ticks.saturating_add(VOLLEY_REST_TICKS.saturating_sub(shot.rest_ticks));
        if marked_ticks < self.skill.reaction_ticks {
            return input.aiming(self.me.aim);
        }
        let to_shot = shot.pos - self.me.pos;
        let ticks = wide(to_shot.length() - shield::REACH) / wide(shot.vel.length()).max(1)
            + i64::from(shot.rest_ticks);
        // It stands still for the last moment, so that the shot comes when it expects.
        let input = if ticks < i64::from(REFLECT_WINDOW_TICKS) { input.moving(Vec2::ZERO) } else { input };
        let input = self.turn(input, Angle::of(to_shot));
        input.with(Button::Shield, self.is_time_to_press(shot, ticks, self.me.whole_window_ticks()))
    }
}
