//! The rules of the game. [`step`] is a pure function of the world, the arena and the inputs, and gives the same
//! bytes on every machine: it uses no floats, clocks, hash maps or allocation.
//!
//! | Module | Holds |
//! |---|---|
//! | `math`, `seat`, `random` | Fixed-point numbers, seats and teams, and chance |
//! | [`tuning`], `input` | The tables of weapons, upgrades, species and the rest; a player's input |
//! | [`map`] | Map files, arenas, paths and collisions with walls |
//! | `world` | The state of a match, as plain data, and its events |
//! | `progress` | Quests and pets' experience |
//! | `combat` | Shots, shields, blasts and damage, for fighters, monsters and props alike |
//! | `props`, `fighters`, `monsters` | The systems that run each of these |
//! | `bots` | The bots |
//! | [`modes`] | One module for each mode |
//! | `step` | The order in which the systems run |
//!
//! A module imports only from those above it in the table. The one exception is that a world knows its [`Mode`],
//! so that any system can read the mode's [`ModeSpec`].
#![deny(clippy::float_arithmetic, clippy::disallowed_types)]

mod bots;
mod combat;
mod fighters;
mod input;
pub mod map;
mod math;
pub mod modes;
mod monsters;
mod progress;
mod props;
mod random;
mod seat;
mod step;
#[cfg(test)]
mod tests;
pub mod tuning;
mod world;

pub use bots::{ScriptedPlayer, bot_character, bot_name};
pub use fighters::{pickup, stealth};
pub use input::{Button, Input, Inputs};
pub use map::{Arena, Cell, Direction, MAX_PROPS, Map, Pad, PropSet, Terrain, Theme, Tile};
pub use math::{Angle, Fx, Vec2};
pub use modes::{Mode, ModeSpec, Rules, camp, draft, practice, practice::Lesson, wilds};
pub use random::Rng;
pub use seat::{MAX_SEATS, Seat, Team};
pub use step::{OLDEST_RULES_WITH_THIS_WORLD, RULES_VERSION, step};
pub use tuning::{
    Character, Handicap, Level, Pickup, Style, Tick, Upgrade, Upgrades, Variant, Variants, Weapon, moons,
};
pub use world::{
    Certainty, DamageKind, Event, EventKey, EventKind, Events, Fighter, MAX_PROJECTILES, Outcome, Phase,
    Projectile, State, World, round, score, snapshot,
};
