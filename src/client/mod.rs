//! The game as a player meets it: the window, its screens, and everything drawn, heard and pressed.
//! It only reads the match. What it sends back is one [`sim::Input`] a frame, and commands.

mod audio;
mod clips;
mod content;
mod gfx;
mod hud;
mod input;
mod saved;
mod screens;
mod stage;
mod widgets;

use link::{Impairment, RoomName, ServerUrl};
use lobby::{Name, Profile, synctest};
use macroquad::miniquad::{self, KeyCode, conf::Icon};
use macroquad::prelude::{is_quit_requested, next_frame, prevent_quit};
use profile::Collection;
use replay::Replay;
use sim::Map;

use self::audio::Audio;
#[cfg(not(target_arch = "wasm32"))]
pub use self::audio::write_sounds;
use self::clips::Clips;
use self::content::{CRESTS, Price};
use self::input::{Key, Layout};
pub use self::saved::WindowIdentity;
use self::saved::{Milestone, Progress, Records, Settings};
#[cfg(not(target_arch = "wasm32"))]
pub use self::saved::{export, import};
use self::screens::Screens;
use self::widgets::Ui;
use crate::platform::{self, Keyboard, Pads, storage};
use crate::store::identity::{Identity, ProfileKeys};
use crate::store::{self, LongTask, collection};

/// After a longer gap, what moves on the screen goes on from where it was.
const MAX_FRAME_S: f32 = 0.25;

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
    /// Whatever the settings say.
    pub relay_only: bool,
    pub tile: Option<Tile>,
}

/// What every screen may use.
struct App {
    settings: Settings,
    /// As the store last had them from this window.
    saved_settings: Settings,
    identity: Identity,
    progress: Progress,
    records: Records,
    collection: Collection,
    window: WindowIdentity,
    clips: Clips,
    audio: Audio,
    pads: Pads,
    name: Option<Name>,
    map: Option<Map>,
    impairment: Impairment,
    relay_only: bool,
    is_fullscreen: bool,
    quits: bool,
}

impl App {
    fn save_settings(&mut self) {
        if self.settings != self.saved_settings {
            self.settings.save_changes_since(&self.saved_settings);
            self.saved_settings.clone_from(&self.settings);
        }
    }

    /// Takes on what another window or an import has changed.
    fn reload(&mut self, layout: &Layout) {
        self.save_settings();
        self.settings = Settings::load(layout);
        self.saved_settings = self.settings.clone();
        self.identity = ProfileKeys::load();
        self.progress = Progress::load();
        self.records = Records::load();
        self.collection = collection::load();
    }

    /// Once there is a monster to lose, asks the browser to keep its storage. If it will not promise, says so once,
    /// outside a match.
    fn protect_collection(&mut self, ui: &mut Ui, is_playing: bool) {
        if self.collection.count() > 0 && !is_playing {
            storage::ask_to_keep();
            if storage::may_be_cleared() && !self.progress.has(Milestone::WarnedOfClearing) {
                self.progress.reach(Milestone::WarnedOfClearing);
                ui.toast(format!("{} Export is in The Wilds.", crate::words::MAY_BE_CLEARED));
            }
        }
    }

    fn toggle_fullscreen(&mut self) {
        self.is_fullscreen = !self.is_fullscreen;
        platform::set_fullscreen(self.is_fullscreen);
    }

    fn is_unnamed(&self) -> bool {
        self.name.as_ref().unwrap_or(&self.settings.name).is_empty()
    }

    /// A name from the command line stands in for the saved one.
    fn profile(&self) -> Profile {
        let saved = self.settings.profile(&format!("Player {}", self.identity.number));
        let name = self.name.clone().filter(|name| !name.is_empty()).unwrap_or(saved.name);
        Profile { name, outfit: self.collection.outfit(), banner: self.collection.banner(), ..saved }
    }

    /// It counts from 1, and 0 is none.
    fn has_crest(&self, number: u8) -> bool {
        let crest = number.checked_sub(1).and_then(|index| CRESTS.get(usize::from(index)));
        crest.is_none_or(|crest| match crest.price {
            Price::Stars(stars) => stars <= self.records.stars(),
            Price::Quest(quest) => self.collection.has_done(quest),
        })
    }
}

fn window_title(name: Option<&Name>) -> String {
    name.map_or("Riposte".to_owned(), |name| format!("Riposte: {name}"))
}

/// Opens the window, calls `on_open`, and runs the game.
pub fn open(launch: Launch, on_open: fn()) {
    let (width, height) = launch.tile.map_or((1280, 720), |tile| (tile.width, tile.height));
    let window = miniquad::conf::Conf {
        window_title: window_title(launch.name.as_ref()),
        window_width: width as i32,
        window_height: height as i32,
        high_dpi: launch.tile.is_none(),
        icon: Some(Icon { small: gfx::window_icon(), medium: gfx::window_icon(), big: gfx::window_icon() }),
        platform: miniquad::conf::Platform { linux_wm_class: platform::window_class(), ..Default::default() },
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

async fn run(Launch { start, name, map, impairment, relay_only, tile }: Launch) {
    if let Some(tile) = tile {
        miniquad::window::set_window_position(tile.x, tile.y);
    }
    prevent_quit();
    let mut ui = Ui::new(window_title(name.as_ref()));
    // Of several tiled windows, only one can be in front.
    ui.devices.is_focused |= tile.is_none();
    let mut keyboard = Keyboard::new();
    ui.devices.poll(&mut keyboard, Vec::new(), 0.0);
    let settings = Settings::load(&ui.devices.layout);
    let mut app = App {
        saved_settings: settings.clone(),
        settings,
        identity: ProfileKeys::load(),
        progress: Progress::load(),
        records: Records::load(),
        collection: collection::load(),
        window: WindowIdentity::load(),
        clips: Clips::default(),
        audio: Audio::new(),
        pads: Pads::new(),
        name,
        map,
        impairment,
        relay_only,
        is_fullscreen: false,
        quits: false,
    };
    let mut screens = Screens::new(&mut app, start);
    let mut drawn_at_ms = platform::now_ms();
    platform::trace(|| serde_json::json!({ "takes_input": true }));
    platform::spawn(saved::check_all());
    let mut is_saving = false;
    // The first request to quit waits for what is being saved. A second does not.
    while !(app.quits && (!is_saving || is_quit_requested())) {
        app.quits |= is_quit_requested();
        let elapsed_s = (platform::now_ms() - drawn_at_ms) as f32 / 1000.0;
        drawn_at_ms = platform::now_ms();
        let was_focused = ui.devices.is_focused;
        ui.follow(&app.settings);
        ui.elapsed_s = elapsed_s.clamp(0.0, MAX_FRAME_S);
        ui.devices.poll(&mut keyboard, app.pads.poll(), elapsed_s);
        ui.has_come_back = ui.devices.is_focused && (!was_focused || ui.devices.has_lost_focus);
        if ui.has_come_back {
            app.reload(&ui.devices.layout);
            platform::spawn(saved::check_all());
        }
        if ui.devices.take(Key::Board(KeyCode::F11)) {
            app.toggle_fullscreen();
        }

        app.clips.work(&mut ui);
        ui.canvas.begin_frame();
        screens.frame(&mut app, &mut ui);
        ui.canvas.end_frame();

        keyboard.set_typing(ui.typing_place().filter(|_| ui.devices.is_focused));
        app.save_settings();
        app.protect_collection(&mut ui, screens.is_playing());
        is_saving = app.clips.is_saving() || LongTask::is_any_running();
        platform::show_saving(is_saving);
        store::retry();
        store::take_notices().into_iter().for_each(|notice| ui.toast(notice));
        if ui.take_was_used() {
            app.audio.click();
        }
        app.audio.update(&app.settings);

        next_frame().await;
        platform::rest_after_frame(drawn_at_ms, ui.devices.is_focused);
    }
    app.window.leave_room();
    // The match's replay ends as its screen does. On macOS, the program ends as this returns.
    drop(screens);
    #[cfg(not(target_arch = "wasm32"))]
    store::finish();
}
