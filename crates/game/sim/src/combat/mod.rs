//! Combat, for fighters, monsters and props alike.
//!
//! All damage goes through [`damage::hurt`], and every shot that is sent back goes through [`reflect::send_back`].

pub mod blast;
pub mod bonus_shots;
pub mod boss;
pub mod contact;
pub mod damage;
pub mod death;
pub mod flight;
pub mod homing;
pub mod impact;
pub mod nearby;
pub mod reactions;
pub mod reflect;
pub mod targeting;
