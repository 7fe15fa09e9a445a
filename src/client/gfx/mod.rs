//! Drawing. Everything on screen is quads from one atlas through one material, so a frame is a draw call or two.

mod art;
mod canvas;
mod font;
mod shapes;
pub mod theme;

pub use art::{Sprite, icon};
pub use canvas::{Canvas, MAX_INDICES, MAX_VERTICES, Paint};
pub use font::Align;
