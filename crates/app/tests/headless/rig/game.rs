//! One running game, and how it is closed, killed and started again.

use std::cell::{Cell, RefCell};
use std::rc::Rc;
use std::sync::Arc;

use app::App;
use app::platform::{Platform, Services};
use link::memory::SimulatedInternet;
use send_wrapper::SendWrapper;
use serde_json::Value;
use store::{MemoryDisk, Store};
use system::Simulated;

use super::machine::{FakeNetwork, FakeTransfer};
use super::window::{FakeWindow, RecordingSurface};
use super::{Rig, Setup};

/// An app, and the simulated machine under it.
pub struct Process {
    /// `None` once the game has been closed or killed.
    app: RefCell<Option<App>>,
    pub system: Arc<Simulated>,
    pub window: Rc<FakeWindow>,
    pub transfer: Arc<FakeTransfer>,
    pub disk: MemoryDisk,
    /// While this is set the game draws no frames, as in a hidden tab.
    pub is_hidden: Cell<bool>,
    /// The last line of the trace that described the screen.
    pub screen: RefCell<Value>,
    /// Every other line of the trace.
    pub trace: RefCell<Vec<Value>>,
}

impl Process {
    pub(super) fn start(setup: Setup, seed: u64, now_ms: u64, internet: &SimulatedInternet) -> Self {
        let Setup { is_page, size, preferred_languages, disk, launch } = setup;
        let system = Arc::new(Simulated::new(seed));
        system.pass_time(now_ms as f64);
        let window =
            Rc::new(FakeWindow { is_page, size: size.into(), preferred_languages, ..FakeWindow::default() });
        let transfer = Arc::new(FakeTransfer::default());
        let platform = Platform {
            services: Services {
                system: system.clone(),
                store: Store::new(Box::new(disk.clone()), system.clone(), app::wording::store_notice),
                network: Arc::new(FakeNetwork(SendWrapper::new(internet.clone()))),
                transfer: transfer.clone(),
            },
            window: window.clone(),
            surface: Box::new(RecordingSurface::new(window.clone())),
            text_shaper: Box::new(render::BlankTextShaper),
            speaker: Box::new(audio::Silence),
        };
        let app = RefCell::new(Some(App::new(platform, launch)));
        Self {
            app,
            system,
            window,
            transfer,
            disk,
            is_hidden: Cell::new(false),
            screen: RefCell::default(),
            trace: RefCell::default(),
        }
    }

    /// Lets the sessions and the background work have `elapsed_ms`.
    pub(super) fn run(&self, elapsed_ms: u64) {
        self.system.pass_time(elapsed_ms as f64);
        self.system.run_jobs();
        self.system.run_tasks();
    }

    pub(super) fn draw(&self) {
        if let Some(app) = self.app.borrow_mut().as_mut().filter(|_| !self.is_hidden.get()) {
            app.frame();
        }
        for line in self.system.take_reports() {
            match line.get("screen") {
                Some(_) => _ = self.screen.replace(line),
                None => self.trace.borrow_mut().push(line),
            }
        }
    }

    fn kill(&self) {
        self.system.kill(self.app.take());
    }
}

/// The system's jobs hold the system, so they have to be dropped by hand.
impl Drop for Process {
    fn drop(&mut self) {
        self.kill();
    }
}

/// A test's hold on one game. `actions.rs` has what a player can do to it, and `observations.rs` what they can see.
pub struct Game {
    pub rig: Rc<Rig>,
    pub process: Rc<Process>,
}

impl Game {
    pub fn window(&self) -> &FakeWindow {
        &self.process.window
    }

    /// Asks the app itself, as its window does.
    pub fn ask<T>(&self, question: impl FnOnce(&App) -> T) -> T {
        question(self.process.app.borrow().as_ref().expect("the game is running"))
    }

    pub fn wants_to_quit(&self) -> bool {
        self.ask(App::wants_to_quit)
    }

    /// Closes the game politely, and returns how to start it again on the same profile.
    pub fn close(self) -> Setup {
        self.process.app.take().into_iter().for_each(App::close);
        self.rig.wait(500);
        self.kill()
    }

    /// Ends the game with no goodbye and no last write, and returns how to start it again on the same profile.
    pub fn kill(self) -> Setup {
        self.process.kill();
        Setup { disk: self.process.disk.clone(), ..self.another_window() }
    }

    /// Starts the game again as a browser's reload does: at once, and in the room that its address names.
    pub fn reload(self) -> Self {
        let (rig, room) = (self.rig.clone(), self.window().page.room.take());
        let setup = self.kill();
        rig.open(room.iter().fold(setup, |setup, room| setup.in_room(room)))
    }

    /// How to open a second window or tab on the same profile.
    pub fn another_window(&self) -> Setup {
        let FakeWindow { is_page, size, preferred_languages, .. } = self.window();
        Setup {
            is_page: *is_page,
            size: size.get(),
            preferred_languages: preferred_languages.clone(),
            disk: self.process.disk.for_next_window(),
            ..Setup::desktop()
        }
    }
}
