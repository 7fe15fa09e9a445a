//! The interface as a tree. On every frame a screen describes its [`Node`]s to an [`Interface`], which places
//! them, and which keeps what must outlast the frame: focus, scrolling and motion. A press is matched against the
//! last frame's tree, and the screen finds it by the widget's id.
//!
//! Nothing here draws, or knows a device. Each node carries a *look*, which only the renderer understands.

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
