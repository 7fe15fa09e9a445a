//! The names of the rules' teams, weapons, levels and monsters.

pub use render::names::{difficulty, handicap, level, monster_move, species, team, weapon};
