//! How each species carries itself: its walk, its tail, and how it winds up, flinches and dies.

use glam::{Vec2, vec2};
use sim::wilds::Species;

use crate::art::{Paint, Sprite};

/// A change to a monster's whole figure, at its fullest.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Deformation {
    /// What is added to the scale, along the monster's aim and across it.
    pub swell: Vec2,
    /// The move along its aim and the rise off the floor, as shares of its size.
    pub lunge: f32,
    pub rise: f32,
    /// How far the body turns, and how far the limbs swing forward, in radians.
    pub turn: f32,
    pub limbs: f32,
}

/// Takes the swell along and across, the lunge, the rise, the turn and the limbs' swing.
fn deformation([along, across, lunge, rise, turn, limbs]: [f32; 6]) -> Deformation {
    Deformation { swell: vec2(along, across), lunge, rise, turn, limbs }
}

pub struct Motion {
    /// A foot comes down once in this many tiles. It is 0 for a species that does not walk.
    pub step_tiles: f32,
    /// How far the body swings with each step, in radians.
    pub waddle: f32,
    /// The tail's length and its width at the root, as shares of the monster's size. Both are 0 if it has none.
    pub tail: [f32; 2],
    pub wind_up: Deformation,
    pub flinch: Deformation,
    pub death: Deformation,
    /// What flies off as it dies.
    pub remains: Sprite,
}

#[rustfmt::skip]
pub fn motion(species: Species) -> Motion {
    use Sprite::{Ball, Flame, Leaf, Rock, Shard, Square, Star, TagHeart};
    let (step_tiles, waddle, tail, remains, deformations) = match species {
        // It puffs itself up, wobbles, and pops.
        Species::Puffcap => (0.9, 0.1, [0.0, 0.0], Ball, [[0.3, 0.3, 0.0, 0.1, 0.0, 0.0], [-0.3, 0.3, 0.0, 0.0, 0.0, 0.0], [0.7, 0.7, 0.0, 0.2, 0.0, 0.0]]),
        // It backs off and digs in, tosses its head, and skids onto its side.
        Species::Tusker => (0.55, 0.07, [0.4, 0.1], Shard, [[-0.2, 0.14, -0.4, 0.0, 0.0, 0.8], [0.0, 0.0, -0.12, 0.0, 0.4, 0.0], [0.0, -0.4, 0.8, 0.0, 1.5, -1.0]]),
        // It climbs with its wings back, drops, and spirals down.
        Species::Skimmer => (0.0, 0.0, [0.8, 0.22], Leaf, [[0.1, -0.1, -0.2, 0.5, 0.0, -0.8], [0.0, 0.2, -0.2, -0.25, 0.0, 0.6], [-0.5, -0.5, 0.4, -0.3, 9.0, 0.5]]),
        // It flattens with its claws out, ducks, and sinks.
        Species::Delver => (0.35, 0.16, [0.5, 0.1], Rock, [[-0.1, 0.25, 0.1, -0.05, 0.0, 1.0], [-0.25, -0.25, 0.0, 0.0, 0.0, 0.5], [-0.9, -0.7, 0.0, -0.2, 0.0, 1.2]]),
        // It draws in, rocks, and spins on its shell.
        Species::Shellback => (0.45, 0.12, [0.3, 0.16], Square, [[-0.22, 0.0, -0.1, 0.0, 0.0, -1.1], [-0.1, 0.0, 0.0, 0.0, -0.3, -0.8], [-0.2, -0.2, -0.5, 0.0, 14.0, -1.2]]),
        // It spreads wide, turns edge on, and folds into a line.
        Species::Glint => (0.0, 0.0, [0.9, 0.07], Star, [[-0.1, 0.45, 0.0, 0.2, 0.0, 0.4], [0.0, -0.6, 0.0, 0.0, 0.0, 0.0], [0.6, -0.97, 0.0, 0.3, 0.0, 0.0]]),
        // It curls its sting round, is knocked away, and tumbles.
        Species::Midge => (0.0, 0.0, [0.0, 0.0], Shard, [[0.3, -0.2, -0.5, 0.2, 0.5, 0.0], [0.0, 0.0, -0.6, 0.0, 1.0, 0.0], [-0.6, -0.6, -1.8, -0.3, -12.0, 0.0]]),
        // It opens like a flower, closes, and floats away.
        Species::Mender => (0.0, 0.0, [1.0, 0.12], TagHeart, [[0.2, 0.2, 0.0, 0.35, 1.2, 0.7], [-0.2, -0.2, 0.0, 0.1, -0.5, -0.7], [-0.6, -0.6, 0.0, 1.6, 2.0, 1.0]]),
        // It rears with its fists up, hardly stirs, and slumps.
        Species::Thumper => (0.8, 0.2, [0.0, 0.0], Rock, [[0.25, 0.25, -0.1, 0.45, 0.0, 1.1], [-0.06, 0.06, -0.06, 0.0, 0.0, 0.3], [-0.5, 0.35, 0.2, -0.1, 0.0, -1.2]]),
        // It coils sideways, springs up, and curls round.
        Species::Jink => (0.7, 0.05, [1.1, 0.34], Flame, [[-0.3, 0.05, -0.2, 0.0, -0.6, 0.4], [0.2, -0.15, -0.25, 0.35, 0.0, 0.0], [-0.5, -0.1, 0.0, 0.0, 4.0, 0.9]]),
        // It spins up, bristles, and bursts.
        Species::Burr => (0.0, 0.0, [0.0, 0.0], Shard, [[-0.15, -0.15, 0.0, 0.0, 12.6, 0.0], [0.25, 0.25, 0.0, 0.0, 0.6, 0.0], [0.4, 0.4, 0.0, 0.0, 6.0, 1.5]]),
        // It stretches its neck, totters, and topples.
        Species::Stilt => (1.1, 0.03, [0.55, 0.2], Leaf, [[0.4, -0.22, 0.1, 0.15, 0.0, -0.4], [-0.25, 0.0, 0.0, 0.15, -0.45, 0.7], [0.3, -0.5, -0.6, -0.1, -1.6, 1.3]]),
        // She opens her vines, shrinks back, and wilts.
        Species::Thornmother => (0.0, 0.0, [1.2, 0.2], Leaf, [[0.16, 0.22, 0.0, 0.1, 0.0, 0.7], [-0.08, -0.08, 0.0, 0.0, 0.1, -0.4], [-0.4, -0.4, 0.0, -0.1, 0.8, -1.4]]),
        // It lowers its horns, shakes its head, and keels over.
        Species::Rimehorn => (1.2, 0.06, [0.7, 0.2], Shard, [[-0.16, 0.12, -0.3, 0.0, 0.0, 0.6], [0.0, 0.0, -0.05, 0.0, 0.16, 0.0], [0.0, -0.25, 0.2, 0.0, 1.3, 0.9]]),
        // He rises with his hands out, sways, and burns away upward.
        Species::Regent => (0.0, 0.0, [0.0, 0.0], Flame, [[0.1, 0.1, 0.0, 0.4, 0.0, 1.0], [0.0, 0.08, -0.1, 0.05, -0.12, 0.4], [-0.5, -0.5, 0.0, 0.9, -6.3, 1.4]]),
    };
    let [wind_up, flinch, death] = deformations.map(deformation);
    Motion { step_tiles, waddle, tail, wind_up, flinch, death, remains }
}

/// The colour of the light round a boss.
pub fn boss_glow(species: Species) -> Paint {
    Paint::hex(match species {
        Species::Thornmother => 0xff5c9c,
        Species::Rimehorn => 0x6cd0ff,
        _ => 0xff9030,
    })
}

#[cfg(test)]
mod tests {
    use strum::VariantArray;

    use super::*;

    #[test]
    fn no_two_species_wind_up_flinch_or_die_alike() {
        let all = Species::VARIANTS.iter().map(|&species| motion(species));
        let all = Vec::from_iter(all.flat_map(|motion| [motion.wind_up, motion.flinch, motion.death]));
        assert!(all.iter().enumerate().all(|(index, one)| !all[..index].contains(one)));
    }
}
