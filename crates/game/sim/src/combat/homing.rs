//! Steers the shots that have a target: returns, seekers and monsters' homing shots.

use crate::math::{Vec2, wide};
use crate::tuning::*;
use crate::world::{Projectile, World};

/// Keeps a returned shot on whoever sent it back. On the last tick of the rest, aims it at where its target is now.
pub fn rest(world: &World, shot: &mut Projectile) {
    shot.rest_ticks -= 1;
    shot.pos = shot.sender(world).position(world).unwrap_or(shot.pos);
    if shot.rest_ticks == 0
        && let Some(target) = target_position(world, shot).filter(|&target| target != shot.pos)
    {
        shot.vel = (target - shot.pos).with_length(shot.vel.length());
    }
}

/// Turns a shot a little toward its target, until the shot has passed the target.
pub fn curve(world: &World, shot: &mut Projectile) {
    let Some(offset) = target_position(world, shot).map(|target| target - shot.pos) else { return };
    if offset.dot(shot.vel) <= 0 {
        return;
    }
    let share = match shot.rally {
        _ if shot.is_challenge() => CHALLENGE_CURVE,
        0 if shot.attack().is_some() => HOMING_CURVE,
        0 => SEEKER_CURVE,
        _ => REFLECT_CURVE,
    };
    let speed = shot.vel.length();
    let pull = shot.vel.perpendicular().scaled(share);
    // The shot turns no further than onto the line to its target, or it would weave.
    let aside = offset.with_length(speed).dot(shot.vel.perpendicular()) / wide(speed).max(1);
    let most = wide(pull.length()).max(1);
    shot.vel = (shot.vel + pull.ratio(aside.clamp(-most, most), most)).with_length(speed);
}

fn target_position(world: &World, shot: &Projectile) -> Option<Vec2> {
    shot.target()?.position(world)
}
