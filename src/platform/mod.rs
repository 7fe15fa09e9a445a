//! The desktop and the browser, as the app's [`Platform`](app::platform::Platform). The folders `desktop` and `web`
//! offer the same names, and the files beside them hold what the two have in common.

mod clock;
#[cfg(not(target_arch = "wasm32"))]
mod desktop;
#[cfg(any(target_os = "linux", target_arch = "wasm32"))]
mod keys;
mod pointer;
mod resolution;
mod services;
mod surface;
#[cfg(target_arch = "wasm32")]
mod web;
mod window_loop;

pub use self::clock::now_ms;
#[cfg(not(target_arch = "wasm32"))]
pub use self::desktop::*;
pub use self::services::services;
#[cfg(target_arch = "wasm32")]
pub use self::web::*;
#[cfg(not(target_arch = "wasm32"))]
pub use self::window_loop::Tile;
pub use self::window_loop::open_window;
