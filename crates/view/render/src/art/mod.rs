//! Colours, and the small pictures that everything else is made of.

pub mod field;
mod icons;
mod natural;
mod paint;
mod sprites;
pub mod theme;

pub use self::icons::Icon;
pub use self::paint::Paint;
pub use self::sprites::{CIRCLE_RADIUS, GLOW_RADIUS, Sprite, noise, window_icon};
