//! How a bot deals with barrels, crates, mirrors, belts and ice.

use super::Bot;
use super::shooting::ON_TARGET;
use crate::input::{Button, Input};
use crate::map::{Arena, Cell, Tile};
use crate::math::{Angle, Fx, Vec2, wide};
use crate::random::Purpose;
use crate::tuning::*;
use crate::world::Goal;

/// A mirror this near behind a target returns a miss too soon to be answered.
const MIRROR_BEHIND: Fx = Fx::lit("2");
/// A bot does not shoot at a barrel that is further away than this.
const BARREL_RANGE: Fx = Fx::lit("10");

/// The direction away from a nearby barrel whose fuse has burnt for long enough to be noticed.
pub fn escape_fuse(bot: &Bot) -> Option<Vec2> {
    let barrel =
        bot.terrain.navigation.barrel_near(bot.me.pos).filter(|&barrel| bot.world.props.is_lit(barrel))?;
    let burnt_ticks = FUSE_TICKS.saturating_sub(bot.world.props.all[usize::from(barrel)].ticks);
    let away = bot.me.pos - Arena::middle_of(bot.terrain.props[usize::from(barrel)]);
    (burnt_ticks >= u16::from(bot.skill.reaction_ticks)).then(|| away.with_length(Fx::ONE))
}

/// Corrects the `wanted` direction for the pull of a belt or a slide on ice.
pub fn keep_footing(bot: &Bot, wanted: Vec2) -> Vec2 {
    let underfoot = bot.terrain.tile_at(bot.me.pos);
    let drift = match underfoot.belt() {
        Some(way) if wanted.dot(way.unit()) <= 0 => way.unit().scaled(BELT_SPEED),
        None if underfoot == Tile::Ice => (bot.me.vel - wanted.scaled(RUN_SPEED)).ratio(1, 2),
        _ => return wanted,
    };
    (wanted - drift.ratio(wide(Fx::ONE), wide(RUN_SPEED))).at_most(Fx::ONE)
}

/// Returns `None` unless a prop is a better target than any fighter.
pub fn shoot_prop(bot: &Bot, input: Input) -> Option<Input> {
    if bot.terrain.props.is_empty() {
        return None;
    }
    let cell = if bot.target().is_some() { barrel_by_target(bot) } else { obstacle(bot) }?;

    let wanted = Angle::of(Arena::middle_of(cell) - bot.me.pos).turned(bot.aim_error());
    let input = bot.turn(input, wanted);
    Some(input.with(Button::Fire, input.aim().steps_to(wanted).abs() <= ON_TARGET))
}

fn barrel_by_target(bot: &Bot) -> Option<Cell> {
    let target = bot.target().filter(|_| bot.memory.watched_ticks >= bot.skill.reaction_ticks)?;
    let barrel = bot.terrain.navigation.barrel_near(target.pos)?;
    let cell = bot.terrain.props[usize::from(barrel)];
    let (props, offset) = (&bot.world.props, Arena::middle_of(cell) - bot.me.pos);
    let is_worth_it = !props.gone.has(barrel)
        && !props.is_lit(barrel)
        && !offset.is_within(BARREL_RADIUS)
        && offset.is_within(BARREL_RANGE)
        && bot.terrain.reaches(bot.me.pos, cell);
    is_worth_it.then_some(cell)
}

/// A crate or barrel in the bot's path, or a crate that its enemy has gone behind.
fn obstacle(bot: &Bot) -> Option<Cell> {
    let tile = |&(x, y): &Cell| bot.terrain.tile(x, y);
    let next = bot.terrain.navigation.next_cell(bot.terrain, bot.me.pos, bot.memory.waypoint);
    next.filter(|cell| matches!(tile(cell), Tile::Crate | Tile::Barrel)).or_else(|| {
        let path = Some(bot.memory.last_seen - bot.me.pos).filter(|_| bot.memory.goal() == Goal::Hunt)?;
        let wall = bot.terrain.cast(bot.me.pos, path)?;
        bot.terrain.struck(bot.me.pos, path, wall).find(|cell| tile(cell) == Tile::Crate)
    })
}

/// Whether the bot holds its fire because a miss would meet a mirror just behind the target at `offset`. It does so
/// half of the time.
pub fn would_come_back(bot: &Bot, offset: Vec2) -> bool {
    if !bot.terrain.has_mirrors || bot.steady_chance(2, 30, Purpose::BotGoal) == 0 {
        return false;
    }
    let (from, path) = (bot.me.pos + offset, offset.with_length(MIRROR_BEHIND));
    let is_mirror = |(x, y): Cell| bot.terrain.tile(x, y) == Tile::Mirror;
    bot.terrain.cast(from, path).is_some_and(|wall| bot.terrain.struck(from, path, wall).any(is_mirror))
}
