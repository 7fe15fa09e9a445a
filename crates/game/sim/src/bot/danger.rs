//! Which shot each bot is most afraid of. One pass over the shots serves all the bots.

use crate::math::wide;
use crate::tuning::*;
use crate::vicinity::{Patch, Vicinity};
use crate::{Fighter, Fx, MAX_SEATS, Projectile, Seat, Terrain, Vec2, World};

/// A shot further off than this is not a worry yet.
const WORRY_TICKS: i32 = 18;
const WOUND_UP_TICKS: u8 = 10;
/// A shot that passes further from the centre than this is let go.
const NEAR_MISS: Fx = Fx::lit("0.8");

/// In how many ticks a shot will reach the shield, and its index.
pub type Danger = Option<(i64, usize)>;

/// For each bot, the shot that will hit soonest, of those that it can see and has had time to react to.
pub fn assess(world: &World, terrain: &Terrain, is_bot: impl Fn(Seat) -> bool) -> [Danger; MAX_SEATS] {
    let (bots, mut dangers) = (Vicinity::new(world, is_bot), [None; MAX_SEATS]);
    for (index, shot) in world.projectiles().iter().enumerate() {
        // A monster's shot has had its wind-up.
        let wait = if shot.rally == 0 && shot.attack != 0 { WOUND_UP_TICKS } else { shot.whole_rest_ticks() };
        let warning = shot.age_ticks.saturating_add(wait);
        if warning < Level::Hard.tuning().reaction_ticks || shot.rest_ticks > 0 {
            continue;
        }
        let ahead = |pos: Fx, vel: Fx| (pos + vel * WORRY_TICKS).max(Fx::ZERO);
        for seat in bots.near(Patch::of(
            shot.pos,
            Vec2::new(ahead(shot.pos.x, shot.vel.x), ahead(shot.pos.y, shot.vel.y)),
        )) {
            let (bot, danger) = (&world[seat], &mut dangers[seat.index()]);
            if let Some(ticks) = ticks_to_hit(shot, bot)
                && ticks < danger.map_or(WORRY_TICKS.into(), |(soonest, _)| soonest)
                && warning >= bot.level().tuning().reaction_ticks
                && (shot.is_wild()
                    || world.are_enemies(shot.owner, seat)
                    || (shot.is_stray() && shot.owner == seat))
                && terrain.is_clear(shot.pos, bot.pos)
            {
                *danger = Some((ticks, index));
            }
        }
    }
    dangers
}

/// `None` if it will miss, or comes from behind.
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
