//! Opens the window, and runs the app in it until it is closed.

use std::rc::Rc;

use app::platform::Platform;
use app::{App, Launch};
use macroquad::miniquad;
use macroquad::miniquad::conf::Icon;
use macroquad::prelude::{is_quit_requested, next_frame, prevent_quit};

use super::resolution::{MAX_DENSITY, Resolution};
use super::surface::GlSurface;
use super::text_shaper::SystemTextShaper;
use super::{
    RealWindow, limit_frame_rate, limit_pixel_density, now_ms, open_speaker, pixel_density, services,
    window_class,
};

/// While the screen stands still, a frame is drawn this often, so that what comes from the network or the disk is seen.
const RESTING_FRAME_MS: u32 = 200;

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
    macroquad::Window::from_config(window, async move {
        on_open();
        if let Some(tile) = tile {
            miniquad::window::set_window_position(tile.x, tile.y);
        }
        run(launch).await;
    });
}

async fn run(launch: Launch) {
    prevent_quit();
    limit_pixel_density(MAX_DENSITY);
    let (window, mut resolution) = (Rc::new(RealWindow::new()), Resolution::new());
    let platform = Platform {
        services: services().clone(),
        window: window.clone(),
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
        // The rest comes before the frame is handed over, so that the next frame has the input that ended it.
        let has_rested =
            !was_asked_to_close && !app.wants_to_quit() && window.rest(&mut app, RESTING_FRAME_MS);
        next_frame().await;
        limit_frame_rate(began_at_ms, app.is_focused());
        if !has_rested
            && app.is_focused()
            && let Some(limits) = resolution.note_frame(now_ms() - began_at_ms, pixel_density())
        {
            limit_pixel_density(limits.density);
            app.set_automatic_quality(limits.quality);
        }
    }
    app.close();
    // On macOS, the program ends as this function returns.
    #[cfg(not(target_arch = "wasm32"))]
    services().store.finish();
}
