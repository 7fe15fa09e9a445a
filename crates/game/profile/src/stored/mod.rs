//! The documents of a profile that the game's rules depend on, and how each is loaded from the store and changed there.

pub mod collection;
pub mod expeditions;
pub mod identity;
