//! Drawing on a grid of tiles, as the map editor and the camp's builder both do.

mod hands;
mod view;

pub use self::hands::{Easel, Hands};
pub use self::view::View;

/// The id of the node that the grid is shown in.
pub const CANVAS: &str = "canvas";
