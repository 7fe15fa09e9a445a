//! Riposte: a peer-to-peer twin-stick shooter in which any shot can be sent back. This is the program, which
//! joins the libraries in `crates/` to a window, a page or a terminal. `docs/architecture.md` is the map.

mod client;
mod entry;
mod lab;
mod platform;
mod saved_replays;
mod session;
mod words;

fn main() -> std::process::ExitCode {
    entry::main()
}
