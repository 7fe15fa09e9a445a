//! Who is winning.

use strum::VariantArray;

use super::{Outcome, World};
use crate::seat::{Seat, Team};

/// A fighter's own score: rounds won in a mode with rounds, and otherwise kills.
pub fn points_of(world: &World, seat: Seat) -> u16 {
    if world.mode().has_rounds() { world[seat].score.rounds } else { world[seat].score.kills }
}

/// The score of the fighter's team, or the fighter's own score in a mode without teams.
pub fn of_side(world: &World, seat: Seat) -> u16 {
    if world.mode().has_teams() {
        world.team_scores[world[seat].team() as usize]
    } else {
        points_of(world, seat)
    }
}

/// The highest score of any side, and the outcome if the match ended now.
pub fn leader(world: &World) -> (u16, Outcome) {
    let better = |best: (u16, Outcome), next: (u16, Outcome)| match next.0.cmp(&best.0) {
        std::cmp::Ordering::Greater => next,
        std::cmp::Ordering::Equal => (best.0, Outcome::Draw),
        std::cmp::Ordering::Less => best,
    };
    let nobody = (0, Outcome::Draw);
    if world.mode().has_teams() {
        Team::VARIANTS
            .iter()
            .map(|&team| (world.team_scores[team as usize], Outcome::Team(team)))
            .fold(nobody, better)
    } else {
        world.seated().map(|(seat, _)| (points_of(world, seat), Outcome::Fighter(seat))).fold(nobody, better)
    }
}

/// Whether the match could end soon, or in the Wilds, whether a boss is being fought.
pub fn is_match_point(world: &World) -> bool {
    (world.mode().spec().hooks.is_match_point)(world)
}

pub(crate) fn add_for_team(world: &mut World, team: Team) {
    let score = &mut world.team_scores[team as usize];
    *score = score.saturating_add(1);
}
