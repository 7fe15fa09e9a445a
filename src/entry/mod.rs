//! How the program is started: by a command line on the desktop, and by the page in a browser.

#[cfg(not(target_arch = "wasm32"))]
mod arguments;
#[cfg(not(target_arch = "wasm32"))]
mod command;
#[cfg(not(target_arch = "wasm32"))]
mod guild;
#[cfg(not(target_arch = "wasm32"))]
mod local;
#[cfg(not(target_arch = "wasm32"))]
mod maps;
#[cfg(target_arch = "wasm32")]
mod page;
#[cfg(not(target_arch = "wasm32"))]
mod profile;

#[cfg(not(target_arch = "wasm32"))]
pub use command::main;
#[cfg(target_arch = "wasm32")]
pub use page::main;
