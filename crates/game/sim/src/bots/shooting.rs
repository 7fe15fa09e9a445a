//! How a bot attacks: choosing a weapon, leading the target, and pulling the trigger.

use strum::VariantArray;

use super::{Bot, hazards};
use crate::input::{Button, Input};
use crate::math::{Angle, Fx, Vec2, wide};
use crate::random::Purpose;
use crate::tuning::*;
use crate::world::{Fighter, Goal, State};

/// From further than this, a shot is too easy to sidestep to be worth its ammunition.
const LONGEST_SHOT: Fx = Fx::lit("13");
pub const ON_TARGET: i32 = Angle::steps_in(6);

pub fn attack(bot: &Bot, input: Input) -> Input {
    let Some(target) = bot.target() else { return between_fights(bot, input) };
    let may_fire = || !is_futile(bot, target) && !hazards::would_come_back(bot, target.pos - bot.me.pos);
    shoot_at(bot, input, target.pos, target.vel, bot.memory.watched_ticks, may_fire)
        .with_pet_button(wants_second_move(bot))
}

/// Aims at something at `pos` that moves by `vel`, and has been in sight for `watched_ticks`. The bot fires once it
/// has reacted and is on target, if `may_fire` agrees.
pub fn shoot_at(
    bot: &Bot,
    input: Input,
    pos: Vec2,
    vel: Vec2,
    watched_ticks: u8,
    may_fire: impl FnOnce() -> bool,
) -> Input {
    let offset = pos - bot.me.pos;
    let wanted = aim_at(bot, pos, vel);
    let input = bot.turn(input, wanted);
    let fires = watched_ticks >= bot.skill.reaction_ticks
        && input.aim().steps_to(wanted).abs() <= ON_TARGET
        && offset.is_within(reach(bot))
        && bot.steady_chance(100, 20, Purpose::BotDefence) < bot.skill.trigger_pct
        && may_fire();
    let input = input.with(Button::Fire, fires);
    if bot.every(40) { input.drawing(best_weapon(bot, offset.length())) } else { input }
}

/// The aim that leads a moving target, with the bot's error added.
pub fn aim_at(bot: &Bot, pos: Vec2, vel: Vec2) -> Angle {
    let offset = pos - bot.me.pos;
    let flight_ticks = (wide(offset.length()) / wide(bot.me.weapon().tuning().speed)).min(45);
    let lead = vel.at_most(Fx::ONE).ratio(flight_ticks * bot.skill.lead_pct, 100);
    let led = if bot.terrain.is_clear(bot.me.pos, pos + lead) { offset + lead } else { offset };
    Angle::of(led).turned(bot.aim_error())
}

/// The range of the bot's weapon, or of the first move of the monster that it controls.
pub fn reach(bot: &Bot) -> Fx {
    let tuning = bot.me.weapon().tuning();
    let by_move =
        bot.mount().map(|monster| monster.tuning().moves[0].tuning().reach.min(const { Fx::lit("8") }));
    by_move.unwrap_or((tuning.speed * i32::from(tuning.life_ticks)).min(LONGEST_SHOT))
}

/// A shot at a protected fighter is wasted, and a shot into an open window comes back.
fn is_futile(bot: &Bot, target: &Fighter) -> bool {
    let parrying = target.state() == State::Reflecting && target.shield_covers(bot.me.pos - target.pos);
    target.protection_ticks > 20 || (parrying && !bot.me.weapon().is_unblockable())
}

/// The weapon best suited to the distance, with a bias against the pistol and against switching.
pub fn best_weapon(bot: &Bot, distance: Fx) -> Weapon {
    let misfit = |&weapon: &Weapon| {
        let bias = 4 * i32::from(weapon == Weapon::Pistol) - 2 * i32::from(weapon == bot.me.weapon());
        (weapon.tuning().bot_range - distance.min(const { Fx::lit("9") })).abs() + Fx::from_num(bias)
    };
    Weapon::VARIANTS
        .iter()
        .copied()
        .filter(|&weapon| bot.me.can_use(weapon))
        .min_by_key(misfit)
        .unwrap_or(Weapon::Pistol)
}

/// With nobody in sight, a bot reloads, and looks where an enemy is likeliest to be.
fn between_fights(bot: &Bot, input: Input) -> Input {
    let to_last_seen = bot.memory.last_seen - bot.me.pos;
    let wanted = if bot.memory.startled_ticks > 0 {
        bot.memory.threat
    } else if bot.memory.memory_ticks > 0
        && bot.memory.goal() != Goal::Roam
        && !to_last_seen.is_within(const { Fx::lit("2") })
    {
        Angle::of(to_last_seen)
    } else if input.stick() == Vec2::ZERO {
        Angle::new(bot.steady_chance(Angle::STEPS as u32, 45, Purpose::BotAim) as i32)
    } else {
        Angle::of(input.stick())
    };
    bot.turn(input, wanted).with(Button::Reload, bot.every(50))
}

pub fn wants_second_move(bot: &Bot) -> bool {
    bot.mount().is_some()
        && bot.steady_chance(4, 50, Purpose::BotGoal) == 0
        && bot.me.last_input.holds(Button::Fire)
}
