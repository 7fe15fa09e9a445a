//! Opens the window, and runs the app in it until it is closed.

use std::rc::Rc;

use app::platform::Platform;
use app::{App, Launch};
use macroquad::miniquad;
use macroquad::miniquad::conf::Icon;
use macroquad::prelude::{is_quit_requested, next_frame, prevent_quit};

use super::surface::{GlSurface, MAX_INDICES, MAX_VERTICES};
use super::text_shaper::SystemTextShaper;
use super::{RealWindow, now_ms, open_speaker, rest_after_frame, services, window_class};

/// A window's place on the screen, in pixels.
#[derive(Clone, Copy)]
pub struct Tile {
    pub x: u32,
    pub y: u32,
    pub width: u32,
    pub height: u32,
}

/// Opens the window and runs the game. Calls `on_open` once there is a window. In a page this returns at once, and the
/// game runs on.
pub fn open_window(launch: Launch, tile: Option<Tile>, on_open: fn()) {
    let (width, height) = tile.map_or((1280, 720), |tile| (tile.width, tile.height));
    let window = miniquad::conf::Conf {
        window_title: launch.window_title(),
        window_width: width as i32,
        window_height: height as i32,
        high_dpi: tile.is_none(),
        icon: Some(Icon {
            small: render::window_icon(),
            medium: render::window_icon(),
            big: render::window_icon(),
        }),
        platform: miniquad::conf::Platform { linux_wm_class: window_class(), ..Default::default() },
        ..Default::default()
    };
    let conf = macroquad::conf::Conf {
        miniquad_conf: window,
        draw_call_vertex_capacity: MAX_VERTICES,
        draw_call_index_capacity: MAX_INDICES,
        ..Default::default()
    };
    macroquad::Window::from_config(conf, async move {
        on_open();
        if let Some(tile) = tile {
            miniquad::window::set_window_position(tile.x, tile.y);
        }
        run(launch).await;
    });
}

async fn run(launch: Launch) {
    prevent_quit();
    let platform = Platform {
        services: services().clone(),
        window: Rc::new(RealWindow::new()),
        surface: Box::new(GlSurface::new()),
        text_shaper: Box::new(SystemTextShaper),
        speaker: open_speaker(),
    };
    let (mut app, mut was_asked_to_close) = (App::new(platform, launch), false);
    // The first request to quit waits for what is being saved. A second does not.
    while !((was_asked_to_close || app.wants_to_quit()) && (!app.is_saving() || is_quit_requested())) {
        was_asked_to_close |= is_quit_requested();
        let began_at_ms = now_ms();
        app.frame();
        next_frame().await;
        rest_after_frame(began_at_ms, app.is_focused());
    }
    app.close();
    // On macOS, the program ends as this function returns.
    #[cfg(not(target_arch = "wasm32"))]
    services().store.finish();
}
