//! The app, and the order of the work in one frame.

use audio::{Mixer, Volumes};
use glam::Vec2;
use macroquad::miniquad::KeyCode;
use render::Canvas;
use render::stage::Stage;
use text::tr;

use crate::clips::Clips;
use crate::context::Context;
use crate::input::Key;
use crate::language::LanguageChoice;
use crate::launch::Launch;
use crate::platform::Platform;
use crate::saved::{self, Milestone, Player};
use crate::screens::Screens;
use crate::widgets::Ui;
use crate::wording;

/// The game rests once nothing has moved for this long.
const RESTING_AFTER_MS: f64 = 150.0;

/// What a benchmark watches, to see when a frame first shows an input.
#[derive(Debug, PartialEq)]
pub struct Shown {
    pub screen: String,
    pub focus: Option<String>,
    /// Where in the arena the player's own fighter was drawn.
    pub fighter: Option<Vec2>,
}

pub struct App {
    /// Declared first, so that a match's replay is finished before anything else is dropped.
    screens: Screens,
    context: Context,
    ui: Ui,
    drawn_at_ms: f64,
    moved_at_ms: f64,
}

impl App {
    pub fn new(platform: Platform, launch: Launch) -> Self {
        let Platform { services, window, surface, text_shaper, speaker } = platform;
        let system = services.system.clone();
        let mut ui =
            Ui::new(Canvas::new(surface, text_shaper), window.clone(), system.clone(), launch.window_title());
        // A page hears only of changes of focus, so it starts as focused.
        ui.devices.is_focused = !launch.is_tiled || !window.is_desktop();
        ui.devices.poll(&*window, 0.0);
        let mut context = Context {
            player: Player::load(services.store.clone(), &ui.devices.layout, launch.name),
            language: LanguageChoice::new(launch.language, &*window),
            options: launch.options,
            audio: Mixer::new(speaker, system.clone()),
            clips: Clips::default(),
            quits: false,
            services,
            window,
        };
        update_language(&mut context, &mut ui);
        let screens = Screens::new(&mut context, launch.start);
        system.trace(|| serde_json::json!({ "takes_input": true }));
        let app = Self { screens, context, ui, drawn_at_ms: system.now_ms(), moved_at_ms: system.now_ms() };
        app.check_documents();
        app
    }

    /// Takes input, draws one frame, and starts whatever saving is due.
    pub fn frame(&mut self) {
        self.take_input();
        update_language(&mut self.context, &mut self.ui);
        self.context.clips.work(&self.context.services, &mut self.ui);
        self.ui.canvas.begin_frame();
        self.screens.frame(&mut self.context, &mut self.ui);
        self.ui.canvas.end_frame();
        self.context.window.set_typing(self.ui.typing_place().filter(|_| self.ui.devices.is_focused));
        self.save();
        self.play_sound();
        if !self.ui.is_at_rest() || self.is_saving() {
            self.moved_at_ms = self.drawn_at_ms;
        }
    }

    /// Whether the screen stands still. Until there is input, a few frames a second are then enough.
    pub fn can_rest(&self) -> bool {
        self.drawn_at_ms >= self.moved_at_ms + RESTING_AFTER_MS
    }

    /// Does what cannot wait while no frames are drawn. Call this about once a second.
    pub fn idle(&mut self) {
        self.context.player.window.refresh_visit(&self.context.services.store);
        self.save();
    }

    /// Presses the widget with this id in the next frame.
    pub fn press(&mut self, id: &str) {
        self.ui.pressed_by_id = Some(id.to_owned());
    }

    /// What the last frame showed.
    pub fn shown(&self) -> Shown {
        let (screen, focus) = self.ui.screen_and_focus();
        Shown {
            screen: screen.to_owned(),
            focus: focus.map(str::to_owned),
            fighter: self.screens.own_fighters_place(),
        }
    }

    /// The stage of the room's match, as the last frame drew it.
    pub fn stage(&self) -> Option<&Stage> {
        self.screens.stage()
    }

    /// The id and the rectangle, in pixels, of each widget that could be seen in the last frame.
    pub fn drawn_widgets(&self) -> Vec<(String, ui::Rect)> {
        self.ui.drawn_widgets()
    }

    /// Sets the quality that is used while the player leaves Detail on Automatic.
    pub fn set_automatic_quality(&mut self, quality: render::Quality) {
        self.ui.automatic_quality = quality;
    }

    pub fn is_focused(&self) -> bool {
        self.ui.devices.is_focused
    }

    /// Whether the player has asked, on one of the game's own screens, to close it.
    pub fn wants_to_quit(&self) -> bool {
        self.context.quits
    }

    /// Whether closing the game now would cut off a clip, an export or an import.
    pub fn is_saving(&self) -> bool {
        self.context.clips.is_saving() || self.context.services.store.has_long_task()
    }

    /// Says goodbye to any room that the player is in. The store may still have writes to make afterwards.
    pub fn close(mut self) {
        let Player { window, store, .. } = &mut self.context.player;
        window.leave_room(store);
    }

    fn take_input(&mut self) {
        let now_ms = self.context.services.system.now_ms();
        let elapsed_s = (now_ms - std::mem::replace(&mut self.drawn_at_ms, now_ms)) as f32 / 1000.0;
        self.ui.begin_frame(&self.context.player.settings, elapsed_s);
        if self.ui.has_come_back {
            self.context.player.reload(&self.ui.devices.layout);
            self.check_documents();
        }
        if self.ui.devices.take(Key::Keyboard(KeyCode::F11)) {
            self.context.window.toggle_fullscreen();
        }
    }

    fn check_documents(&self) {
        let services = &self.context.services;
        services.system.spawn(Box::pin(saved::check_all(services.store.clone())));
    }

    fn save(&mut self) {
        self.context.player.save_settings();
        self.protect_collection();
        if let Some(page) = self.context.window.page() {
            page.show_saving(self.is_saving());
        }
        let store = &self.context.services.store;
        store.start_due_writes();
        store.take_notices().into_iter().for_each(|notice| self.ui.toast(wording::store_notice(&notice)));
    }

    /// Once there is a monster to lose, asks the browser to keep its storage. If the browser will not promise to, the
    /// player is told once, outside a match.
    fn protect_collection(&mut self) {
        let Context { window, player, .. } = &mut self.context;
        let Some(page) =
            window.page().filter(|_| player.collection.monsters.count() > 0 && !self.screens.is_playing())
        else {
            return;
        };
        page.ask_to_keep_storage();
        if page.may_clear_storage() && !player.progress.has(Milestone::WarnedOfClearing) {
            player.reach(Milestone::WarnedOfClearing);
            self.ui.toast(wording::sentences(&[
                tr!("storage-may-be-cleared"),
                tr!("storage-export-is-in-the-wilds"),
            ]));
        }
    }

    fn play_sound(&mut self) {
        let Context { audio, player, .. } = &mut self.context;
        if self.ui.take_was_used() {
            audio.click();
        }
        audio.update(Volumes {
            effects: player.settings.volume.share(),
            music: player.settings.music.share(),
        });
    }
}

fn update_language(context: &mut Context, ui: &mut Ui) {
    if let Some(notice) = context.language.update(&context.player.settings, &*context.window) {
        ui.toast(notice);
    }
}
