//! The map editor, without its screen: tools, symmetry, undo, and a map as a file and as a link.

mod editor;
pub mod link;
mod resize;
mod shapes;
mod survey;
mod symmetry;
#[cfg(test)]
mod tests;

pub use self::editor::{Editor, Tool, merge};
pub use self::resize::{LEAST_SIDE, blank};
pub use self::shapes::{Area, line};
pub use self::survey::Survey;
pub use self::symmetry::Symmetry;
