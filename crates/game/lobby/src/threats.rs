//! Finds the players who are about to hit a fighter. Their hits are shown only once the victim's input is known, so
//! they need that input on every tick, even in a room that is too large to send it to everyone so often.

use rollback::SeatIndex;
use sim::{Fx, Seat, World};

use crate::roster::Epoch;

const MAX_THREATS: usize = 3;
/// A shot is a threat if it will pass within this many tiles.
const NEAR_MISS: Fx = Fx::lit("2");

/// Returns the seats of the players whose shots are nearest to `own`, among the shots that are coming at it.
pub fn nearest(world: &World, own: Seat, epoch: &Epoch) -> Vec<SeatIndex> {
    let mut threats = Vec::new();
    for shot in world.projectiles() {
        let offset = world[own].pos - shot.pos;
        let is_enemy_players =
            || epoch.holder(shot.owner.index()).is_some() && world.are_enemies(shot.owner, own);
        let passes_near = || (shot.vel.with_length(offset.length()) - offset).is_within(NEAR_MISS);
        if offset.dot(shot.vel) > 0 && is_enemy_players() && passes_near() {
            threats.push((offset.length_squared(), shot.owner.index()));
        }
    }
    threats.sort_unstable_by_key(|&(distance, _)| distance);
    let mut owners = Vec::new();
    for (_, owner) in threats {
        if owners.len() < MAX_THREATS && !owners.contains(&owner) {
            owners.push(owner);
        }
    }
    owners
}
