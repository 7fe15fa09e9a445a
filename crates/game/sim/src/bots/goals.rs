//! Chooses a bot's goal. Each goal has a worth, the walk to it is taken off, and the best goal wins.

use strum::VariantArray;

use super::{Bot, characters};
use crate::fighters::pickup;
use crate::map::Waypoint;
use crate::math::{Vec2, Wide};
use crate::random;
use crate::random::Purpose;
use crate::tuning::*;
use crate::world::{Goal, round};

const PLAN_TICKS: u8 = 24;
/// For how long a bot keeps its preferences among pads and points.
const STEADY_TICKS: u32 = 420;

struct Choice {
    goal: Goal,
    waypoint: Waypoint,
    /// How many steps a bot would walk for this.
    worth: i32,
}

impl Choice {
    /// A goal that is taken without being ranked against others.
    fn forced(goal: Goal, waypoint: Waypoint) -> Self {
        Self { goal, waypoint, worth: 0 }
    }
}

pub fn plan(bot: &mut Bot) {
    if bot.memory.plan_ticks > 0 {
        bot.memory.plan_ticks -= 1;
        return;
    }
    let choices = pads(bot).chain(points(bot)).chain(hunt(bot));
    let net_worth = |&Choice { goal, waypoint, worth }: &Choice| {
        let loyalty = if (goal, waypoint) == (bot.memory.goal(), bot.memory.waypoint) { 4 } else { 0 };
        worth + loyalty - steps_to(bot, waypoint)
    };
    let best = choices
        .filter(|choice| {
            net_worth(choice) > 0 && (choice.goal == Goal::Hunt || is_safe(bot, choice.waypoint))
        })
        .max_by_key(net_worth);
    let Choice { goal, waypoint, .. } =
        refuge(bot).or_else(|| escape(bot)).or(best).unwrap_or_else(|| roam(bot));
    (bot.memory.goal, bot.memory.waypoint, bot.memory.plan_ticks) = (goal as u8, waypoint, PLAN_TICKS);
}

fn steps_to(bot: &Bot, waypoint: Waypoint) -> i32 {
    bot.terrain.navigation.steps(bot.me.pos, waypoint).map_or(i32::from(u16::MAX), i32::from)
}

fn is_safe(bot: &Bot, waypoint: Waypoint) -> bool {
    is_inside_border(bot, bot.terrain.navigation.position(waypoint))
}

/// Whether `pos` will still be inside the border in a few seconds.
pub fn is_inside_border(bot: &Bot, pos: Vec2) -> bool {
    !round::is_outside_in(bot.world, BOT_BORDER_TICKS, pos, bot.terrain)
}

/// When the border is about to pass the bot, a waypoint near the middle of the arena.
fn refuge(bot: &Bot) -> Option<Choice> {
    (!is_inside_border(bot, bot.me.pos)).then(|| {
        let waypoints = bot.terrain.navigation.waypoints().enumerate();
        let worry = |&(waypoint, pos): &(usize, Vec2)| {
            (4 * (pos - bot.terrain.centre()).length()).to_num::<i32>() + steps_to(bot, waypoint as Waypoint)
        };
        Choice::forced(
            Goal::Flee,
            waypoints.min_by_key(worry).map_or(0, |(waypoint, _)| waypoint as Waypoint),
        )
    })
}

/// When the bot is hurt, out of stamina and near an enemy, a waypoint that it can reach well before that enemy.
fn escape(bot: &Bot) -> Option<Choice> {
    let enemy = bot.memory.last_seen;
    let threatened = bot.memory.memory_ticks > 0 && (enemy - bot.me.pos).is_within(BOT_DANGER_DISTANCE);
    let spent =
        bot.me.stamina < if bot.memory.goal() == Goal::Flee { 2 * ROLL_STAMINA } else { ROLL_STAMINA };
    if !(threatened && characters::flees(bot, spent && bot.me.health <= BOT_HURT)) {
        return None;
    }
    let navigation = &bot.terrain.navigation;
    let head_start = |&waypoint: &Waypoint| {
        3 * navigation.steps(enemy, waypoint).map_or(0, i32::from).min(24) - 2 * steps_to(bot, waypoint)
    };
    (0..navigation.waypoints().len())
        .map(|waypoint| waypoint as Waypoint)
        .max_by_key(head_start)
        .map(|waypoint| Choice::forced(Goal::Flee, waypoint))
}

fn pads(bot: &Bot) -> impl Iterator<Item = Choice> {
    let armed = Weapon::VARIANTS[1..].iter().any(|&weapon| bot.me.can_use(weapon));
    let fighting = bot.target().is_some();
    let stocked =
        bot.terrain.pads.iter().enumerate().filter(|(index, _)| bot.memory.empty_pads & 1 << index == 0);
    stocked
        .filter(|(_, pad)| pickup::helps(pad.pickup, bot.me) && pickup::is_in_play(bot.world, pad.pickup))
        .map(move |(index, pad)| {
            let worth = match pad.pickup {
                Pickup::Health => i32::from(HEALTH.saturating_sub(bot.me.health)) * 2 / 3,
                Pickup::Weapon(_) if !armed => {
                    14 + objective_bonus(bot)
                        + preference(bot, 48 + objective_bonus(bot) as u32, 64 + index as u32)
                }
                Pickup::Weapon(weapon) if !bot.me.can_use(weapon) => 12,
                Pickup::Weapon(_) | Pickup::Ammo => 6,
            };
            let worth = (worth + preference(bot, 8, index as u32)) / if fighting { 2 } else { 1 };
            Choice { goal: Goal::Fetch, waypoint: index as Waypoint, worth: worth + objective_bonus(bot) / 6 }
        })
}

fn hunt(bot: &Bot) -> Option<Choice> {
    let waypoint = bot.terrain.navigation.nearest(bot.memory.last_seen);
    let steps = steps_to(bot, waypoint);
    let lead = bot.target().is_some() || (bot.memory.memory_ticks > 0 && steps > 1);
    lead.then_some(Choice { goal: Goal::Hunt, waypoint, worth: steps + 12 })
}

fn roam(bot: &Bot) -> Choice {
    let waypoint = if bot.memory.goal() == Goal::Roam
        && (2..u16::MAX.into()).contains(&steps_to(bot, bot.memory.waypoint))
        && bot.me.protection_ticks == 0
    {
        bot.memory.waypoint
    } else {
        let count = bot.terrain.navigation.waypoints().len() as u32;
        let first = bot.world.chance(count, bot.seat, Purpose::BotGoal);
        let choices = (0..if bot.world.mode().has_teams() { 4 } else { 1 })
            .map(|index| ((first + index * count / 4) % count) as Waypoint);
        choices.max_by_key(|&waypoint| room_from_friends(bot, waypoint)).unwrap_or(0)
    };
    Choice::forced(Goal::Roam, waypoint)
}

/// How far `waypoint` is from the nearest place that a teammate is making for, so that a team splits up.
fn room_from_friends(bot: &Bot, waypoint: Waypoint) -> Option<Wide> {
    let place = |waypoint| bot.terrain.navigation.position(waypoint);
    let friends =
        bot.world.living().filter(|&(seat, _)| seat != bot.seat && !bot.world.are_enemies(bot.seat, seat));
    friends.map(|(_, friend)| (place(friend.memory.waypoint) - place(waypoint)).length_squared()).min()
}

/// This bot's own random liking for one pad or point, so that a team does not move as a flock.
fn preference(bot: &Bot, bound: u32, thing: u32) -> i32 {
    let occasion = (bot.phase / STEADY_TICKS) << 8 | thing;
    random::below(bound, bot.world.seed, occasion, bot.seat, Purpose::BotGoal) as i32
}

/// Raises the worth of pads in a mode with control points, so that pads can compete with points.
fn objective_bonus(bot: &Bot) -> i32 {
    if bot.world.mode().has_points() { 48 } else { 0 }
}

fn points(bot: &Bot) -> impl Iterator<Item = Choice> {
    let mode = bot.world.mode();
    mode.points_in(bot.terrain).map(move |(index, pos)| {
        let waypoint = (bot.terrain.pads.len() + index) as Waypoint;
        let loyalty = if (pos - bot.me.pos).is_within(POINT_RADIUS) { 24 } else { 0 };
        let is_wanted = (mode.spec().hooks.wants_point)(bot.world, bot.seat, index);
        let worth = if is_wanted { 60 + preference(bot, 24, waypoint.into()) + loyalty } else { 0 };
        Choice { goal: Goal::Hold, waypoint, worth }
    })
}
