//! The game as a player meets it: its screens, and the sessions that run its matches. An [`App`] is given a
//! [`platform::Platform`], and touches the machine in no other way, so tests run it with no window.
//!
//! Each module uses only those before it: `platform`, `values`, `wording`, `content`, `input`, `saved`, `session`,
//! `widgets`, `hud`, `clips`, `language`, `context`, `screens`, `app`.

mod app;
mod clips;
mod content;
mod context;
mod hud;
mod input;
mod language;
mod launch;
pub mod platform;
pub mod saved;
mod screens;
pub mod session;
mod values;
mod widgets;
pub mod wording;

pub use self::app::{App, Shown};
pub use self::launch::{Launch, Options, Start};
pub use self::values::Detail;
