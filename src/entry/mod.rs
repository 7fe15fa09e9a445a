//! How the program is started: by a command line on the desktop, and by the page in a browser.

#[cfg(not(target_arch = "wasm32"))]
mod cli;
#[cfg(target_arch = "wasm32")]
mod page;

#[cfg(not(target_arch = "wasm32"))]
pub use self::cli::main;
#[cfg(target_arch = "wasm32")]
pub use self::page::main;
