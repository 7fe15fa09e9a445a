//! Where a bot walks: along a path, or round an enemy at its weapon's range.

use super::{Bot, characters, hazards, shooting};
use crate::fighters::stealth;
use crate::math::{Angle, Fx, Vec2};
use crate::random::Purpose;
use crate::tuning::*;
use crate::world::Goal;

/// How far ahead a bot checks for walls and pits.
const FEELER: Fx = Fx::lit("0.9");
/// How often a bot checks that it is not stuck.
const PROGRESS_TICKS: u32 = 40;
const DETOUR_TICKS: u8 = 18;

pub fn walk(bot: &mut Bot) -> Vec2 {
    let wanted = hazards::escape_fuse(bot).or_else(|| detour(bot)).unwrap_or_else(|| stride(bot));
    hazards::keep_footing(bot, wanted)
}

fn stride(bot: &mut Bot) -> Vec2 {
    if characters::stands_still(bot) {
        return Vec2::ZERO;
    }
    let navigation = &bot.terrain.navigation;
    let to_waypoint = navigation.position(bot.memory.waypoint) - bot.me.pos;
    let holding =
        bot.memory.goal() == Goal::Hold && to_waypoint.is_within(POINT_RADIUS - const { Fx::lit("0.6") });
    let duel = bot.target().filter(|_| holding || matches!(bot.memory.goal(), Goal::Hunt | Goal::Roam));
    match duel.and_then(|target| circle(bot, target.pos)) {
        Some(stick) => stick,
        None if holding && !is_point_contested(bot) => Vec2::ZERO,
        None => navigation.heading(bot.terrain, bot.me.pos, bot.memory.waypoint),
    }
}

/// Whether an enemy is on the bot's point. Anyone can see that a point has stopped filling, and two bots who stood
/// still on either side of a pillar would wait for ever.
fn is_point_contested(bot: &Bot) -> bool {
    let point = bot.terrain.navigation.position(bot.memory.waypoint);
    let mut enemies = bot.world.living().filter(|&(other, _)| bot.world.are_enemies(bot.seat, other));
    enemies.any(|(_, enemy)| (enemy.pos - point).is_within(POINT_RADIUS))
}

/// A bot creeps through cover toward an enemy that it has lost sight of.
pub fn sneaks(bot: &Bot) -> bool {
    let is_stalking = bot.memory.goal() == Goal::Hunt && bot.target().is_none();
    (is_stalking && stealth::is_in_cover(bot.me, bot.terrain)) || characters::creeps(bot)
}

/// The direction round `target`, or `None` if the target is too far to fight or there is no room.
pub fn circle(bot: &mut Bot, target: Vec2) -> Option<Vec2> {
    let offset = target - bot.me.pos;
    let range = if bot.mount().is_some() {
        shooting::reach(bot) / 2
    } else {
        bot.me.character().range(bot.me.weapon().tuning().bot_range)
    };
    let beyond_range = offset.length() - range;
    if beyond_range > 3 && bot.memory.goal() != Goal::Hold {
        return None;
    }
    if bot.memory.circling == 0 || bot.every(34) {
        bot.memory.circling = if bot.world.chance(2, bot.seat, Purpose::BotFootwork) == 0 { -1 } else { 1 };
    }
    let forward = offset.with_length(Fx::ONE);
    let closing = forward.scaled((beyond_range / 2).clamp(-Fx::ONE, Fx::ONE));
    for _ in 0..2 {
        let around = forward.perpendicular().ratio(bot.memory.circling.signum().into(), 1);
        if let Some(stick) = [around + closing, around].into_iter().find(|&stick| has_room(bot, stick)) {
            return Some(stick.with_length(Fx::ONE));
        }
        bot.memory.circling = -bot.memory.circling.signum();
    }
    None
}

pub fn has_room(bot: &Bot, direction: Vec2) -> bool {
    let ahead = bot.me.pos + direction.with_length(FEELER);
    let sealed = bot.world.wilds.expedition.sealed().and_then(|index| bot.terrain.clearing(index));
    bot.terrain.tile_at(ahead).is_walkable()
        && !bot.terrain.navigation.is_hazard(ahead)
        && sealed.is_none_or(|sealed| sealed.holds(ahead, Fx::ZERO))
}

/// The direction of a short walk that frees a bot which has been stuck at a wall or in a corner.
pub fn detour(bot: &mut Bot) -> Option<Vec2> {
    if bot.every(PROGRESS_TICKS) {
        let here = [bot.me.pos.x, bot.me.pos.y].map(|part| (part * 4).to_num::<i32>() as u8);
        let before = std::mem::replace(&mut bot.memory.checked_pos, here);
        // In a sealed clearing a bot circles its prey, which can take it to and fro in a corner without getting
        // anywhere.
        let sealed = bot.world.wilds.expedition.sealed().and_then(|index| bot.terrain.clearing(index));
        let least_quarters = if sealed.is_some() { 3 } else { 2 };
        let is_near =
            |axis: usize| (here[axis].wrapping_sub(before[axis]) as i8).unsigned_abs() <= least_quarters;
        if is_near(0) && is_near(1) && bot.me.last_input.stick() != Vec2::ZERO {
            let first = bot.world.chance(Angle::STEPS as u32, bot.seat, Purpose::BotFootwork) as i32;
            let to_centre = sealed.map(|clearing| clearing.centre - bot.me.pos);
            let inward = to_centre
                .filter(|offset| !offset.is_within(const { Fx::lit("3") }))
                .map(|it| Angle::of(it).steps());
            let first = inward.map_or(first, |inward| inward + first / 4 - Angle::STEPS / 8);
            let mut ways = (0..8).map(|eighth| Angle::new(first + eighth * Angle::STEPS / 8));
            if let Some(way) = ways.find(|way| has_room(bot, way.unit())) {
                (bot.memory.detour, bot.memory.detour_ticks) =
                    (way, if bot.mount().is_some() { 2 * DETOUR_TICKS } else { DETOUR_TICKS });
            }
        }
    }
    bot.memory.detour_ticks = bot.memory.detour_ticks.checked_sub(1)?;
    Some(bot.memory.detour.unit())
}
