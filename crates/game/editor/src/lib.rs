//! The map editor without its screen: tools, symmetry, undo, a test with bots, and maps as links.

mod bot_test;
mod editor;
pub mod link;
mod resize;
mod shapes;
mod symmetry;
#[cfg(test)]
mod tests;

pub use self::bot_test::BotTest;
pub use self::editor::{Editor, TextField, Tool, merge};
pub use self::resize::{LEAST_SIDE, blank};
pub use self::shapes::{Area, line};
pub use self::symmetry::Symmetry;
