//! Drawing on a grid of tiles, as the map editor and the camp's builder both do.

mod input;
mod view;

pub use self::input::{DrawingInput, DrawingTarget};
pub use self::view::GridView;

/// The id of the node that the grid is shown in.
pub const CANVAS: &str = "canvas";
