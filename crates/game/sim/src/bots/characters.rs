//! Where the bots' characters differ from a plain bot. The distance that each likes to fight at is in `tuning/bots.rs`.

use super::{Bot, footwork};
use crate::input::{Button, Input};
use crate::math::{Fx, Vec2};
use crate::random::Purpose;
use crate::tuning::*;
use crate::world::Goal;

/// A rusher rolls toward an enemy who is further away than this.
const RUSHING_DISTANCE: Fx = Fx::lit("4.5");
/// A sniper stands still to fire at an enemy who is further away than this.
const SNIPING_DISTANCE: Fx = Fx::lit("6");
/// A hider lies in wait, or creeps on, for this long at a time.
const LURKING_TICKS: u32 = 150;

/// The input of a rusher who rolls toward their target.
pub fn rush(bot: &Bot, input: Input) -> Option<Input> {
    let offset = bot.target().filter(|_| bot.me.character() == Character::Rusher)?.pos - bot.me.pos;
    let is_time =
        bot.me.stamina == STAMINA && !offset.is_within(RUSHING_DISTANCE) && footwork::has_room(bot, offset);
    is_time.then(|| bot.tap(input.moving(offset.with_length(Fx::ONE)).aiming(bot.me.aim), Button::Roll))
}

/// Whether a sniper stands to fire, or a hider lies in wait. Neither does with a shot on its way.
pub fn stands_still(bot: &Bot) -> bool {
    let has_errand = matches!(bot.memory.goal(), Goal::Flee | Goal::Hold | Goal::Fetch);
    let is_far = |target: Vec2| !(target - bot.me.pos).is_within(SNIPING_DISTANCE);
    !has_errand
        && match (bot.me.character(), bot.target()) {
            (Character::Sniper, Some(target)) => {
                bot.danger.is_none()
                    && bot.me.reload_ticks == 0
                    && bot.me.loud_ticks > 0
                    && is_far(target.pos)
            }
            (Character::Hider, None) => bot.steady_chance(2, LURKING_TICKS, Purpose::BotFootwork) == 0,
            _ => false,
        }
}

pub fn creeps(bot: &Bot) -> bool {
    bot.me.character() == Character::Hider && bot.target().is_none() && bot.memory.goal() != Goal::Flee
}

/// Whether the bot wants to get away from an enemy nearby, given whether a plain bot would.
pub fn flees(bot: &Bot, is_spent: bool) -> bool {
    match bot.me.character() {
        Character::Rusher => false,
        Character::Hider => is_spent || bot.me.reload_ticks > 0,
        Character::Sniper => {
            is_spent
                || bot.target().is_some_and(|target| (target.pos - bot.me.pos).is_within(RUSHING_DISTANCE))
        }
        _ => is_spent,
    }
}

/// The skill of the bot's level, with a rallier's leaning toward the shield.
pub fn skill(level: Level, character: Character) -> BotTuning {
    let usual = *level.tuning();
    match character {
        Character::Rallier => BotTuning {
            reflect_pct: usual.reflect_pct + usual.block_pct + usual.roll_pct - 3,
            block_pct: 0,
            roll_pct: 3,
            trigger_pct: usual.trigger_pct * 3 / 5,
            ..usual
        },
        _ => usual,
    }
}
