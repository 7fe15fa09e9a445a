//! Runs any number of apps on one simulated clock and network, far faster than real time. A test opens each with
//! [`Rig::open`], and works it as a player would:
//!
//! ```ignore
//! let rig = Rig::new();
//! let ada = rig.open(Setup::page().named("Ada"));
//! ada.click("play");
//! ada.plays_for(60);
//! ```
//!
//! Whenever a test waits on one game, every game runs. Nothing depends on the wall clock or on luck.

mod actions;
mod controllers;
mod elements;
mod game;
mod machine;
mod matches;
mod menus;
mod observations;
pub mod profiles;
mod routines;
mod setup;
mod window;

use std::cell::{Cell, RefCell};
use std::rc::{Rc, Weak};

use link::memory::SimulatedInternet;

pub use self::controllers::{Button, Controller, Keyboard, Pad, Thumbs};
pub use self::game::Game;
use self::game::Process;
pub use self::matches::assert_agreement;
pub use self::setup::{SERVER, Setup};

/// How often sessions run and packets move.
const STEP_MS: u64 = 8;
/// The time between two frames while a player is acting.
pub const FRAME_MS: u64 = 16;
/// The time between two frames while a test only waits. Drawing is most of what a test costs.
const WAITING_FRAME_MS: u64 = 96;
const LAG_MS: u64 = 20;

/// The clock and the network that a test's games share.
pub struct Rig {
    pub internet: SimulatedInternet,
    now_ms: Cell<u64>,
    processes: RefCell<Vec<Weak<Process>>>,
    /// Each game that is opened has the next number as its seed.
    opened: Cell<u64>,
}

impl Rig {
    pub fn new() -> Rc<Self> {
        let internet = SimulatedInternet::new(LAG_MS);
        Rc::new(Self { internet, now_ms: Cell::new(0), processes: RefCell::default(), opened: Cell::new(0) })
    }

    /// Starts a game, and lets it draw its first frames.
    pub fn open(self: &Rc<Self>, setup: Setup) -> Game {
        self.opened.update(|count| count + 1);
        let process = Rc::new(Process::start(setup, self.opened.get(), self.now_ms.get(), &self.internet));
        self.processes.borrow_mut().push(Rc::downgrade(&process));
        self.frames(3);
        Game { rig: self.clone(), process }
    }

    pub fn now_ms(&self) -> u64 {
        self.now_ms.get()
    }

    /// Has every game draw `count` frames, at 60 a second.
    pub fn frames(&self, count: usize) {
        (0..count).for_each(|_| self.frame_after(FRAME_MS));
    }

    /// Lets at least `duration_ms` pass, with few frames in it.
    pub fn wait(&self, duration_ms: u64) {
        (0..duration_ms.div_ceil(WAITING_FRAME_MS)).for_each(|_| self.frame_after(WAITING_FRAME_MS));
    }

    fn frame_after(&self, elapsed_ms: u64) {
        let processes = Vec::from_iter(self.processes.borrow().iter().filter_map(Weak::upgrade));
        for _ in 0..elapsed_ms / STEP_MS {
            self.now_ms.update(|now_ms| now_ms + STEP_MS);
            self.internet.advance_to(self.now_ms.get());
            processes.iter().for_each(|process| process.run(STEP_MS));
        }
        processes.iter().for_each(|process| process.draw());
    }
}
