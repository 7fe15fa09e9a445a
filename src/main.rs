//! Riposte: a peer-to-peer twin-stick shooter in which any shot can be sent back. This is the program, which
//! joins the libraries in `crates/` to a window, a page or a terminal. `docs/architecture.md` is the map.

// No console opens beside the window. `platform::attach_console` lets the commands print all the same.
#![cfg_attr(not(test), windows_subsystem = "windows")]

mod entry;
mod lab;
mod platform;

fn main() -> std::process::ExitCode {
    entry::main()
}
