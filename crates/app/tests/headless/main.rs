//! Tests that play the whole app with no window: its clock, canvas, store and network are simulated. `rig/mod.rs`
//! shows how one is written.

mod access;
mod camp;
mod couch;
mod cups;
mod evening;
mod flow;
mod frames;
mod hosting;
mod learning;
mod maps;
mod menus;
mod messages;
mod modes;
mod moments;
mod notices;
mod privacy;
mod profiles;
mod results;
mod rig;
mod rooms;
mod screens;
mod tour;
mod undo;
