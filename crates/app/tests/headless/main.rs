//! Tests that play the whole app with no window: its clock, canvas, store and network are simulated. `rig/mod.rs`
//! shows how one is written.

mod evening;
mod rig;
mod screens;
mod tour;
