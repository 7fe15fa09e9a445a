//! A bot's hands: choosing a weapon, leading the target, and pulling the trigger.

use super::Bot;
use super::goal::Goal;
use crate::math::wide;
use crate::random::Purpose;
use crate::{Angle, Button, Fighter, Fx, Input, State, Vec2, Weapon, shield};

/// Past this a shot is too easy to sidestep to be worth a round.
const LONGEST_SHOT: Fx = Fx::lit("13");
pub(super) const ON_TARGET: i32 = Angle::steps_in(6);

impl Bot<'_> {
    pub(super) fn attack(&self, input: Input) -> Input {
        let Some(target) = self.target() else { return self.between_fights(input) };
        let offset = target.pos - self.me.pos;
        let wanted = self.aim_at(target.pos, target.vel);
        let input = self.turn(input, wanted);
        let fires = self.mind.watched_ticks >= self.skill.reaction_ticks
            && input.aim().steps_to(wanted).abs() <= ON_TARGET
            && offset.is_within(self.reach())
            && self.whim(100, 20, Purpose::BotDefence) < self.skill.trigger_pct
            && !self.is_futile(target)
            && !self.would_come_back(offset);
        let input = input.with(Button::Fire, fires).bonding(self.wants_second_move());
        if self.every(40) { input.drawing(self.best_weapon(offset.length())) } else { input }
    }

    /// Ahead of something that is moving, and not quite true.
    pub(super) fn aim_at(&self, pos: Vec2, vel: Vec2) -> Angle {
        let offset = pos - self.me.pos;
        let flight_ticks = (wide(offset.length()) / wide(self.me.weapon().tuning().speed)).min(45);
        let lead = vel.at_most(Fx::ONE).ratio(flight_ticks * self.skill.lead_pct, 100);
        let led = if self.terrain.is_clear(self.me.pos, pos + lead) { offset + lead } else { offset };
        let error =
            self.whim(2 * self.skill.aim_error as u32 + 1, 14, Purpose::BotAim) as i32 - self.skill.aim_error;
        Angle::of(led).turned(error)
    }

    /// How far its weapon carries, or as a monster, its first move.
    pub(super) fn reach(&self) -> Fx {
        let tuning = self.me.weapon().tuning();
        let by_move =
            self.mount().map(|monster| monster.tuning().moves[0].tuning().reach.min(const { Fx::lit("8") }));
        by_move.unwrap_or((tuning.speed * i32::from(tuning.life_ticks)).min(LONGEST_SHOT))
    }

    /// A shot at a protected fighter is wasted, and one into an open window comes back.
    fn is_futile(&self, target: &Fighter) -> bool {
        let parrying =
            target.state() == State::Reflecting && shield::covers(target, self.me.pos - target.pos);
        target.protection_ticks > 20 || (parrying && !self.me.weapon().is_unblockable())
    }

    /// The weapon best suited to the distance, with a bias against the pistol and against switching.
    pub(super) fn best_weapon(&self, distance: Fx) -> Weapon {
        let misfit = |&weapon: &Weapon| {
            let bias = 4 * i32::from(weapon == Weapon::Pistol) - 2 * i32::from(weapon == self.me.weapon());
            (weapon.tuning().bot_range - distance.min(const { Fx::lit("9") })).abs() + Fx::from_num(bias)
        };
        Weapon::ALL
            .iter()
            .copied()
            .filter(|&weapon| self.me.can_use(weapon))
            .min_by_key(misfit)
            .unwrap_or(Weapon::Pistol)
    }

    /// With nobody in sight it reloads, and looks where trouble is likeliest.
    fn between_fights(&self, input: Input) -> Input {
        let to_last_seen = self.mind.last_seen - self.me.pos;
        let wanted = if self.mind.startled_ticks > 0 {
            self.mind.threat
        } else if self.mind.memory_ticks > 0
            && self.mind.goal() != Goal::Roam
            && !to_last_seen.is_within(const { Fx::lit("2") })
        {
            Angle::of(to_last_seen)
        } else if input.stick() == Vec2::ZERO {
            Angle::new(self.whim(Angle::STEPS as u32, 45, Purpose::BotAim) as i32)
        } else {
            Angle::of(input.stick())
        };
        self.turn(input, wanted).with(Button::Reload, self.every(50))
    }
}
