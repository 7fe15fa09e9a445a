//! From keys and the mouse to an [`crate::sim::Input`].

mod controls;
mod devices;

pub use controls::{Action, HELP, fighter_input};
pub use devices::{Devices, Key};
