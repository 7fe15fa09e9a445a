//! A summary of a player's achievements in the Wilds, which their guild's trophy wall shows.

use std::cmp::Reverse;

use serde::{Deserialize, Serialize};
use sim::wilds::Difficulty;

/// An expedition that the player won.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct ExpeditionWin {
    pub difficulty: Difficulty,
    pub seconds: u16,
}

impl ExpeditionWin {
    /// The quickest of the wins on the hardest difficulty among them.
    pub(crate) fn best(wins: impl Iterator<Item = Self>) -> Option<Self> {
        wins.max_by_key(|win| (win.difficulty, Reverse(win.seconds)))
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Trophies {
    pub wins: u32,
    pub best_win: Option<ExpeditionWin>,
    pub species_caught: u8,
    pub rare_monsters: u32,
    pub quests_done: u8,
}

impl Trophies {
    /// Takes the better of the two values for each trophy.
    pub(crate) fn best_of(self, other: Self) -> Self {
        Self {
            wins: self.wins.max(other.wins),
            best_win: ExpeditionWin::best(self.best_win.into_iter().chain(other.best_win)),
            species_caught: self.species_caught.max(other.species_caught),
            rare_monsters: self.rare_monsters.max(other.rare_monsters),
            quests_done: self.quests_done.max(other.quests_done),
        }
    }
}
