//! Riposte: a peer-to-peer twin-stick shooter in which any shot can be sent back.
//! `docs/architecture.md` is the map of this code.

mod client;
mod entry;
#[cfg(not(target_arch = "wasm32"))]
mod lab;
mod net;
mod platform;
mod scene;
mod sim;

fn main() -> std::process::ExitCode {
    entry::main()
}
