//! What a bot does about a shot that is going to hit it: reflect, block, roll, or fail to.

use super::Bot;
use crate::random::{self, Purpose};
use crate::tuning::*;
use crate::{Angle, Button, Fx, Input, Projectile, State, Variant, Vec2};

/// How long the shield stays up after the danger has passed.
const GUARD_TICKS: u8 = 6;

#[derive(PartialEq)]
enum Answer {
    Reflect,
    Block,
    Roll,
    /// It is busy with its aim, and takes its chance.
    Ignore,
}

impl Bot<'_> {
    /// `None` when there is nothing to defend against, and the hands are free to attack.
    pub(super) fn defend(&mut self, input: Input) -> Option<Input> {
        if let Some(masher) = self.mash(input) {
            return Some(masher);
        }
        let shot = self.danger.map(|(ticks, index)| (ticks, self.world.projectiles()[index]));
        let charge = if self.world.mode().has_monsters() { self.melee_danger() } else { None };
        if let Some((ticks, shot)) = &shot.into_iter().chain(charge).min_by_key(|(ticks, _)| *ticks) {
            let ticks = *ticks;
            match self.answer(shot) {
                Answer::Reflect if self.is_time_to_press(shot, ticks, self.me.whole_window_ticks()) => {
                    return Some(self.parry(input, shot));
                }
                // It holds its fire, and turns to meet the shot.
                Answer::Reflect => return Some(self.turn(input, Angle::of(-shot.vel))),
                Answer::Block => return Some(self.guard(input, shot).with(Button::Sneak, true)),
                Answer::Roll if self.is_time_to_press(shot, ticks, ROLL_TICKS / 2) => {
                    return Some(
                        self.tap(input.moving(self.sidestep(shot)).aiming(self.me.aim), Button::Roll),
                    );
                }
                Answer::Roll | Answer::Ignore => {}
            }
        }
        self.mind.guard_ticks = self.mind.guard_ticks.checked_sub(1)?;
        let input =
            self.turn(input, self.mind.threat).with(Button::Sneak, self.me.last_input.holds(Button::Sneak));
        Some(input.with(Button::Shield, self.me.is_guarding()))
    }

    fn mash(&self, input: Input) -> Option<Input> {
        let target = self.target().filter(|_| self.me.style() == Style::Mash)?;
        let can_open = self.me.reflect_cooldown_ticks == 0 && self.me.stamina >= SHIELD_STAMINA;
        let facing = self.turn(input, Angle::of(target.pos - self.me.pos));
        can_open.then(|| self.tap(facing, if self.me.is_guarding() { Button::Fire } else { Button::Shield }))
    }

    /// A number below `bound` that stays the same for one leg of one shot's flight.
    fn luck(&self, bound: u32, shot: &Projectile, purpose: Purpose) -> u32 {
        let occasion =
            u32::from(shot.serial) << 16 | u32::from(shot.rally) << 8 | shot.shooter.index() as u32;
        random::below(bound, self.world.seed, occasion, self.seat, purpose)
    }

    fn answer(&self, shot: &Projectile) -> Answer {
        let BotTuning { reflect_pct, block_pct, roll_pct, .. } = *self.skill;
        // A shot that has been sent back is too loud to ignore.
        let bound = if shot.rally > 0 { reflect_pct + roll_pct } else { 100 };
        let choice = self.luck(bound, shot, Purpose::BotDefence);
        let can_block = !self.world.variants.has(Variant::NoBlock)
            && !shot.breaks_guards()
            && self.me.shield > shot.weapon().tuning().shield_wear;
        let can_reflect = self.me.style() == Style::Timed && !shot.weapon().is_unblockable();
        match choice {
            _ if choice < reflect_pct && can_reflect => Answer::Reflect,
            _ if (reflect_pct..reflect_pct + roll_pct).contains(&choice) => Answer::Roll,
            _ if choice >= reflect_pct + roll_pct + block_pct => Answer::Ignore,
            _ if can_block => Answer::Block,
            _ => Answer::Roll,
        }
    }

    /// For a window or a roll. Too early, and it is over when the shot lands. Too late, and it never begins.
    pub(super) fn is_time_to_press(&self, shot: &Projectile, ticks_to_hit: i64, window_ticks: u16) -> bool {
        let most = self.skill.timing_error_ticks;
        let error = self.luck(2 * most as u32 + 1, shot, Purpose::BotTiming) as i32 - most;
        ticks_to_hit < i64::from(i32::from(window_ticks / 2) + error)
    }

    fn guard(&mut self, input: Input, shot: &Projectile) -> Input {
        self.mind.threat = Angle::of(-shot.vel);
        self.mind.guard_ticks = GUARD_TICKS;
        self.turn(input, self.mind.threat).with(Button::Shield, true)
    }

    fn parry(&mut self, input: Input, shot: &Projectile) -> Input {
        let input = self.guard(input, shot).with(Button::Sneak, false);
        if self.me.state() == State::Blocking { self.tap(input, Button::Fire) } else { input }
    }

    /// Across the shot's path, on the side that it already stands, unless a wall is there.
    fn sidestep(&self, shot: &Projectile) -> Vec2 {
        let across = shot.vel.perpendicular().with_length(Fx::ONE);
        let away = if across.dot(self.me.pos - shot.pos) < 0 { -across } else { across };
        if self.has_room(away) { away } else { -away }
    }
}
