//! Riposte: a peer-to-peer twin-stick shooter in which any shot can be sent back.
//! `docs/architecture.md` is the map of this code.

mod client;
mod entry;
mod lab;
mod net;
mod platform;
mod replay;
mod scene;
mod sim;

fn main() -> std::process::ExitCode {
    entry::main()
}
