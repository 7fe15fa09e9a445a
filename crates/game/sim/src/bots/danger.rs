//! Finds the attack that a bot should defend against.

use super::{Bot, footwork};
use crate::combat::nearby::NearbyFighters;
use crate::map::{Terrain, TileBox};
use crate::math::{Angle, Fx, Vec2, wide};
use crate::seat::{MAX_SEATS, Seat};
use crate::tuning::*;
use crate::world::{Fighter, Monster, MonsterState, Projectile, World};

/// A bot ignores a shot that is more than this many ticks away.
const WORRY_TICKS: i32 = 18;
/// A monster's wind-up counts as this much warning of its shot.
const WOUND_UP_TICKS: u8 = 10;
/// A bot ignores a shot that will pass further than this from its centre.
const NEAR_MISS: Fx = Fx::lit("0.8");

/// A shot that is going to hit a bot.
#[derive(Clone, Copy)]
pub struct Danger {
    /// The ticks until the shot reaches the shield.
    pub ticks: i64,
    /// The shot's index among the world's shots.
    pub shot: usize,
}

/// For each bot, the shot that will hit soonest, of those that the bot can see and has had time to react to. One
/// pass over the shots serves all the bots.
#[inline(never)]
pub fn assess(
    world: &World,
    terrain: &Terrain,
    is_bot: impl Fn(Seat) -> bool,
) -> [Option<Danger>; MAX_SEATS] {
    let (bots, mut dangers) = (NearbyFighters::new(world, is_bot), [None::<Danger>; MAX_SEATS]);
    for (index, shot) in world.projectiles().iter().enumerate() {
        let wait = if shot.rally == 0 && shot.attack != 0 { WOUND_UP_TICKS } else { shot.full_rest_ticks() };
        let warning = shot.age_ticks.saturating_add(wait);
        if warning < QUICKEST_REACTION_TICKS || shot.rest_ticks > 0 {
            continue;
        }
        let ahead = |pos: Fx, vel: Fx| (pos + vel * WORRY_TICKS).max(Fx::ZERO);
        for seat in bots.near(TileBox::of(
            shot.pos,
            Vec2::new(ahead(shot.pos.x, shot.vel.x), ahead(shot.pos.y, shot.vel.y)),
        )) {
            let (bot, danger) = (&world[seat], &mut dangers[seat.index()]);
            if let Some(ticks) = ticks_to_hit(shot, bot)
                && ticks < danger.map_or(WORRY_TICKS.into(), |soonest| soonest.ticks)
                && warning >= bot.level().tuning().reaction_ticks
                && (shot.is_wild()
                    || world.are_enemies(shot.owner, seat)
                    || (shot.is_stray() && shot.owner == seat))
                && terrain.is_clear(shot.pos, bot.pos)
            {
                *danger = Some(Danger { ticks, shot: index });
            }
        }
    }
    dangers
}

/// `None` if the shot will miss, or comes from behind.
fn ticks_to_hit(shot: &Projectile, bot: &Fighter) -> Option<i64> {
    let offset = bot.pos - shot.pos;
    let (ahead, aside) = (offset.dot(shot.vel), offset.cross(shot.vel).abs());
    // The sum of the parts is never less than the speed, and needs no square root.
    if ahead <= 0
        || aside > wide(NEAR_MISS) * wide(shot.vel.x.abs() + shot.vel.y.abs())
        || offset.dot(bot.aim.unit()) > 0
    {
        return None;
    }
    let speed = wide(shot.vel.length());
    (aside <= wide(NEAR_MISS) * speed).then(|| (ahead / speed - wide(SHIELD_RADIUS)) / speed)
}

/// The enemy monsters that are charging, or have been winding up for long enough to be noticed.
fn attacking_monsters<'a>(bot: &Bot<'a>) -> impl Iterator<Item = &'a Monster> {
    let (world, seat, reaction_ticks) = (bot.world, bot.seat, u16::from(bot.skill.reaction_ticks));
    let enemies = world.wilds.monsters().filter(move |(slot, monster)| {
        let is_noticed = match monster.state() {
            MonsterState::WindingUp => {
                monster.state_length_ticks.saturating_sub(monster.state_ticks) >= reaction_ticks
            }
            state => state == MonsterState::Dashing,
        };
        is_noticed && world.are_opposed(Some(seat), slot.owner())
    });
    enemies.map(|(_, monster)| monster)
}

/// The way out of the reach of a slam that is being wound up, if there is one.
pub fn away_from_slam(bot: &Bot) -> Option<Vec2> {
    let is_in_reach = |monster: &&Monster| match monster.attack().tuning().effect {
        MoveEffect::Slam { radius } => (bot.me.pos - monster.pos).is_within(radius + Fx::ONE),
        _ => false,
    };
    let away = (bot.me.pos - attacking_monsters(bot).find(is_in_reach)?.pos).with_length(Fx::ONE);
    [away, away.perpendicular(), -away.perpendicular()].into_iter().find(|&way| footwork::has_room(bot, way))
}

/// The ticks until the next charge or slam lands, and a shot that would be defended against in the same way.
pub fn melee_danger(bot: &Bot) -> Option<(i64, Projectile)> {
    let as_a_shot = |monster: &Monster| {
        let offset = bot.me.pos - monster.pos;
        let wind_up = if monster.state() == MonsterState::WindingUp { monster.state_ticks.into() } else { 0 };
        let reach = monster.tuning().radius + SHIELD_REACH;
        let (ticks, weapon) = match monster.attack().tuning().effect {
            MoveEffect::Slam { radius } if offset.is_within(radius) => (wind_up, Weapon::Lance),
            MoveEffect::Charge { speed, .. }
                if offset.dot(monster.aim.unit()) > 0
                    && offset.cross(monster.aim.unit()).abs() <= wide(reach) * wide(Fx::ONE)
                    && offset.is_within(monster.attack().tuning().reach * 2) =>
            {
                (wind_up + wide(offset.length() - reach).max(0) / wide(speed), Weapon::Pistol)
            }
            _ => return None,
        };
        let serial = monster.serial.wrapping_add(bot.me.score.reflects).wrapping_add(bot.me.health.into());
        Some((ticks, Projectile::new(bot.seat, serial, weapon, monster.pos, Angle::of(offset))))
    };
    attacking_monsters(bot)
        .filter_map(as_a_shot)
        .filter(|(ticks, _)| *ticks < 24)
        .min_by_key(|(ticks, _)| *ticks)
}
