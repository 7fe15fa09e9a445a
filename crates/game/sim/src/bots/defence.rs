//! What a bot does about a shot that is going to hit it: reflect, block, roll, or nothing.

use super::{Bot, danger, footwork};
use crate::input::{Button, Input};
use crate::math::{Angle, Fx, Vec2};
use crate::random;
use crate::random::Purpose;
use crate::tuning::*;
use crate::world::{Projectile, State};

/// How long the shield stays up after the danger has passed.
const GUARD_TICKS: u8 = 6;

#[derive(PartialEq)]
enum Answer {
    Reflect,
    Block,
    Roll,
    /// The bot goes on attacking, and risks the hit.
    Ignore,
}

/// Returns `None` if there is nothing to defend against, so that the bot is free to attack.
pub fn defend(bot: &mut Bot, input: Input) -> Option<Input> {
    if let Some(masher) = mash(bot, input) {
        return Some(masher);
    }
    let shot = bot.danger.map(|danger| (danger.ticks, bot.world.projectiles()[danger.shot]));
    let charge = if bot.world.mode().spec().has_monsters { danger::melee_danger(bot) } else { None };
    if let Some((ticks, shot)) = &shot.into_iter().chain(charge).min_by_key(|(ticks, _)| *ticks) {
        let ticks = *ticks;
        match answer(bot, shot) {
            Answer::Reflect if is_time_to_press(bot, shot, ticks, bot.me.full_window_ticks()) => {
                return Some(parry(bot, input, shot));
            }
            // Until it is time to press, the bot holds its fire and turns to meet the shot.
            Answer::Reflect => return Some(bot.turn(input, Angle::of(-shot.vel))),
            Answer::Block => return Some(guard(bot, input, shot).with(Button::Sneak, true)),
            Answer::Roll if is_time_to_press(bot, shot, ticks, ROLL_TICKS / 2) => {
                return Some(bot.tap(input.moving(sidestep(bot, shot)).aiming(bot.me.aim), Button::Roll));
            }
            Answer::Roll | Answer::Ignore => {}
        }
    }
    bot.memory.guard_ticks = bot.memory.guard_ticks.checked_sub(1)?;
    let input =
        bot.turn(input, bot.memory.threat).with(Button::Sneak, bot.me.last_input.holds(Button::Sneak));
    Some(input.with(Button::Shield, bot.me.is_guarding()))
}

/// The input of a bot whose style is to open a window whenever it can.
fn mash(bot: &Bot, input: Input) -> Option<Input> {
    let target = bot.target().filter(|_| bot.me.style() == Style::Mash)?;
    let can_open = bot.me.reflect_cooldown_ticks == 0 && bot.me.stamina >= SHIELD_STAMINA;
    let facing = bot.turn(input, Angle::of(target.pos - bot.me.pos));
    can_open.then(|| bot.tap(facing, if bot.me.is_guarding() { Button::Fire } else { Button::Shield }))
}

/// A random number below `bound` that stays the same until `shot` is next returned.
fn chance_for_shot(bot: &Bot, bound: u32, shot: &Projectile, purpose: Purpose) -> u32 {
    let occasion = u32::from(shot.serial) << 16 | u32::from(shot.rally) << 8 | shot.shooter.index() as u32;
    random::below(bound, bot.world.seed, occasion, bot.seat, purpose)
}

fn answer(bot: &Bot, shot: &Projectile) -> Answer {
    let BotTuning { reflect_pct, block_pct, roll_pct, .. } = bot.skill;
    // A bot never ignores a shot that has been sent back.
    let bound = if shot.rally > 0 { reflect_pct + roll_pct } else { 100 };
    let choice = chance_for_shot(bot, bound, shot, Purpose::BotDefence);
    let can_block = !bot.world.has(Variant::NoBlock)
        && !shot.breaks_guards()
        && bot.me.shield > shot.weapon().tuning().shield_wear;
    let can_reflect = bot.me.style() == Style::Timed && !shot.weapon().is_unblockable();
    match choice {
        _ if choice < reflect_pct && can_reflect => Answer::Reflect,
        _ if (reflect_pct..reflect_pct + roll_pct).contains(&choice) => Answer::Roll,
        _ if choice >= reflect_pct + roll_pct + block_pct => Answer::Ignore,
        _ if can_block => Answer::Block,
        _ => Answer::Roll,
    }
}

/// Whether to open a window or start a roll now. The bot tries to meet the shot halfway through `window_ticks`, with
/// some error.
pub fn is_time_to_press(bot: &Bot, shot: &Projectile, ticks_to_hit: i64, window_ticks: u16) -> bool {
    let most = bot.skill.timing_error_ticks;
    let error = chance_for_shot(bot, 2 * most as u32 + 1, shot, Purpose::BotTiming) as i32 - most;
    ticks_to_hit < i64::from(i32::from(window_ticks / 2) + error)
}

fn guard(bot: &mut Bot, input: Input, shot: &Projectile) -> Input {
    bot.memory.threat = Angle::of(-shot.vel);
    bot.memory.guard_ticks = GUARD_TICKS;
    bot.turn(input, bot.memory.threat).with(Button::Shield, true)
}

fn parry(bot: &mut Bot, input: Input, shot: &Projectile) -> Input {
    let input = guard(bot, input, shot).with(Button::Sneak, false);
    if bot.me.state() == State::Blocking { bot.tap(input, Button::Fire) } else { input }
}

/// The direction across the shot's path, toward the side that the bot is already on unless a wall is there.
fn sidestep(bot: &Bot, shot: &Projectile) -> Vec2 {
    let across = shot.vel.perpendicular().with_length(Fx::ONE);
    let away = if across.dot(bot.me.pos - shot.pos) < 0 { -across } else { across };
    if footwork::has_room(bot, away) { away } else { -away }
}
