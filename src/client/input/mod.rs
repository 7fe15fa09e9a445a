//! From keys, the mouse, gamepads and fingers to an [`sim::Input`].

mod bindings;
mod devices;
mod hands;
mod pad;
pub mod touch;

pub use bindings::{Action, Bindings, Key};
pub use devices::{Devices, Nav, Source};
pub use hands::Hands;
pub use pad::PadButton;
