//! Reads the keyboard, the mouse, gamepads and the touch screen, and turns them into menu commands and [`sim::Input`].

mod action;
mod bindings;
mod devices;
mod key;
mod layout;
mod mapper;
mod pad;
mod pad_layout;
pub mod touch;

pub use action::Action;
pub use bindings::Bindings;
pub use devices::{ControlSettings, DeviceKind, Devices, MenuInput};
pub use key::Key;
pub use layout::KeyboardLayout;
pub use mapper::{Assists, InputMapper};
pub use pad::PadButton;
pub use pad_layout::{CONTROL_COUNT, LayoutLearner, PadLayout};
