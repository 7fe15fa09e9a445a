//! The game as a player meets it: the window, its screens, and everything drawn, heard and pressed.
//! It only reads the match. What it sends back is one [`crate::sim::Input`] a frame, and commands.

mod audio;
mod gfx;
mod hud;
mod input;
mod saved;
mod screens;
mod stage;
mod ui;

use macroquad::miniquad::{self, KeyCode, conf::Icon};
use macroquad::prelude::{is_quit_requested, next_frame, prevent_quit};

use self::audio::Audio;
use self::gfx::Canvas;
use self::input::{Devices, Key};
use self::saved::{Own, Settings};
use self::screens::Screens;
use self::ui::{Focus, Ui};
use crate::net::link::{Impairment, RoomName, ServerUrl};
use crate::net::plan::Map;
use crate::net::{Name, synctest};
use crate::platform::{self, Pads};
use crate::replay::Replay;

/// A window's place on the screen, in pixels.
#[derive(Clone, Copy)]
pub struct Tile {
    pub x: u32,
    pub y: u32,
    pub width: u32,
    pub height: u32,
}

#[derive(Default)]
pub enum Start {
    #[default]
    Menu,
    Room {
        server: ServerUrl,
        room: RoomName,
        watch: bool,
    },
    SyncTest(synctest::Setup),
    #[cfg_attr(target_arch = "wasm32", expect(dead_code, reason = "a page opens a file from its menu"))]
    Replay(Box<Replay>),
    /// The menu, with this message.
    #[cfg_attr(not(target_arch = "wasm32"), expect(dead_code, reason = "the desktop has a terminal for it"))]
    Message(String),
}

#[derive(Default)]
pub struct Launch {
    pub start: Start,
    /// In place of the saved one.
    pub name: Option<Name>,
    pub map: Option<Map>,
    pub impairment: Impairment,
    pub tile: Option<Tile>,
}

/// What every screen may use.
struct App {
    settings: Settings,
    own: Own,
    audio: Audio,
    name: Option<Name>,
    map: Option<Map>,
    impairment: Impairment,
    is_fullscreen: bool,
    quits: bool,
}

impl App {
    fn toggle_fullscreen(&mut self) {
        self.is_fullscreen = !self.is_fullscreen;
        if platform::IS_DESKTOP {
            miniquad::window::set_fullscreen(self.is_fullscreen)
        } else {
            platform::page::toggle_fullscreen()
        }
    }
}

/// Opens the window, calls `on_open`, and runs the game.
pub fn open(launch: Launch, on_open: fn()) {
    let (width, height) = launch.tile.map_or((1280, 720), |tile| (tile.width, tile.height));
    let window = miniquad::conf::Conf {
        window_title: launch.name.as_ref().map_or("Riposte".to_owned(), |name| format!("Riposte: {name}")),
        window_width: width as i32,
        window_height: height as i32,
        high_dpi: launch.tile.is_none(),
        icon: Some(Icon { small: gfx::icon(), medium: gfx::icon(), big: gfx::icon() }),
        ..Default::default()
    };
    let conf = macroquad::conf::Conf {
        miniquad_conf: window,
        draw_call_vertex_capacity: gfx::MAX_VERTICES,
        draw_call_index_capacity: gfx::MAX_INDICES,
        ..Default::default()
    };
    macroquad::Window::from_config(conf, async move {
        on_open();
        run(launch).await;
    });
}

async fn run(Launch { start, name, map, impairment, tile }: Launch) {
    if let Some(tile) = tile {
        miniquad::window::set_window_position(tile.x, tile.y);
    }
    prevent_quit();
    let (settings, notice) = Settings::load();
    let mut app = App {
        settings,
        own: Own::load(),
        audio: Audio::new(),
        name,
        map,
        impairment,
        is_fullscreen: false,
        quits: false,
    };
    let (mut canvas, mut devices, mut focus) = (Canvas::new(), Devices::new(), Focus::default());
    let mut screens = Screens::new(&mut app, start, notice);
    let (mut pads, mut drawn_at_ms) = (Pads::new(), platform::now_ms());
    platform::trace(|| serde_json::json!({ "takes_input": true }));
    while !app.quits && !is_quit_requested() {
        let elapsed_s =
            (platform::now_ms() - std::mem::replace(&mut drawn_at_ms, platform::now_ms())) as f32 / 1000.0;
        devices.bindings.clone_from(&app.settings.keys);
        devices.poll(pads.poll(), elapsed_s);
        if devices.take(Key::Board(KeyCode::F11)) {
            app.toggle_fullscreen();
        }
        canvas.begin_frame();
        let mut ui = Ui::new(&mut canvas, &mut devices, &mut focus, elapsed_s.clamp(0.0, 0.25));
        screens.frame(&mut app, &mut ui);
        if ui.finish() {
            app.audio.click();
        }
        app.audio.set_volumes(&app.settings);
        canvas.end_frame();
        next_frame().await;
        platform::rest_after_frame(drawn_at_ms, devices.is_focused);
    }
    app.own.leave_room();
}
