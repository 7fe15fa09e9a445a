//! The user interface as a tree of widgets. On every frame a screen describes its [`Node`]s to an [`Interface`], which
//! lays them out and keeps the state that outlasts a frame: focus, scrolling and animation. Input is matched against
//! the previous frame's tree, and the screen asks for the resulting actions by widget id.
//!
//! This crate draws nothing and reads no device. Each node carries a `Look`, whose type and meaning belong to the
//! renderer.

mod audit;
mod describe;
mod focus;
mod interface;
mod layout;
mod motion;
mod node;
mod rect;
mod scroll;
#[cfg(test)]
mod tests;
pub mod text;
mod tree;
mod zoom;

pub use describe::Element;
pub use focus::Direction;
pub use interface::{Action, Event, Interface};
pub use motion::Emphasis;
pub use node::{Align, Node, Properties, Role, State};
pub use rect::Rect;
pub use tree::{Placed, Tree};
pub use zoom::Zoom;
