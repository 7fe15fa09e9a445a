//! Drawing. Everything on screen is quads from one atlas through one material, so a frame is a draw call or two.

mod art;
mod atlas;
mod canvas;
pub mod field;
mod font;
mod icons;
mod shapes;
pub mod theme;

pub use art::{Sprite, noise, window_icon};
pub use atlas::Cell;
pub use canvas::{Canvas, MAX_INDICES, MAX_VERTICES, Paint};
pub use icons::Icon;
pub use ui::Align;
