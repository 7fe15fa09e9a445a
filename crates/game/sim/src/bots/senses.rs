//! What a bot notices. A bot knows only of the enemies and pads that it has seen.

use super::Bot;
use crate::fighters::stealth;
use crate::math::Fx;
use crate::tuning::*;

const GLANCE_TICKS: u32 = 6;
const PAD_SIGHT: Fx = Fx::lit("7");
/// After this long, a bot forgets which pads were empty.
const PAD_MEMORY_TICKS: u32 = 600;

pub fn look(bot: &mut Bot) {
    bot.memory.startled_ticks = bot.memory.startled_ticks.saturating_sub(1);
    bot.memory.memory_ticks = bot.memory.memory_ticks.saturating_sub(1);
    if bot.target().is_some_and(|target| !target.is_alive()) {
        (bot.memory.watched_ticks, bot.memory.memory_ticks, bot.memory.plan_ticks) = (0, 0, 0);
    }
    if bot.every(GLANCE_TICKS) {
        pick_target(bot);
    }
    if bot.every(GLANCE_TICKS * 3) {
        note_pads(bot);
    }
    if let Some(target) = bot.target() {
        bot.memory.watched_ticks = bot.memory.watched_ticks.saturating_add(1);
        (bot.memory.last_seen, bot.memory.memory_ticks) = (target.pos, BOT_MEMORY_TICKS);
    }
}

/// Targets the nearest enemy in sight, with a bias toward the current target.
fn pick_target(bot: &mut Bot) {
    let current = bot.target().map(|_| bot.memory.target);
    let mut best = None;
    for (seat, other) in bot.world.living().filter(|&(seat, _)| bot.world.are_enemies(bot.seat, seat)) {
        let distance = (other.pos - bot.me.pos).length_squared() / if Some(seat) == current { 3 } else { 1 };
        if best.is_none_or(|(nearest, _)| distance < nearest)
            && !stealth::is_in_the_dark(bot.world, bot.me, other)
            && stealth::sees(bot.me, other, bot.terrain)
        {
            best = Some((distance, seat));
        }
    }
    match best {
        Some((_, seat)) if Some(seat) == current => {}
        Some((_, seat)) => (bot.memory.target, bot.memory.watched_ticks) = (seat, 1),
        None => bot.memory.watched_ticks = 0,
    }
}

fn note_pads(bot: &mut Bot) {
    if bot.every(PAD_MEMORY_TICKS / (GLANCE_TICKS * 3) * (GLANCE_TICKS * 3)) {
        bot.memory.empty_pads = 0;
    }
    for (index, pad) in bot.terrain.pads.iter().enumerate() {
        if (pad.pos - bot.me.pos).is_within(PAD_SIGHT) && bot.terrain.is_clear(bot.me.pos, pad.pos) {
            let empty = u32::from(bot.world.pad_ticks[index] > 0);
            bot.memory.empty_pads = bot.memory.empty_pads & !(1 << index) | empty << index;
        }
    }
}
