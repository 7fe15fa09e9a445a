//! The background half of a session. It runs the match, and exchanges input and results with the frame loop through a
//! mailbox.

use std::collections::VecDeque;
use std::sync::Arc;

use lobby::{Millis, Output};
use system::{Job, System};

use super::autosave::Autosave;
use super::local_players::LocalPlayers;
use super::log::Log;
use super::recording::SceneCapture;
use super::synctest::PlayedSyncTest;
use super::{Command, Mailbox, Setup, View};
use crate::platform::Services;

/// The most events, notices and scenes that are kept for a frame loop that has stopped. Older ones are dropped.
const MAX_EVENTS: usize = 4096;
const MAX_NOTICES: usize = 256;
const MAX_RECORDED_TICKS: usize = 600;
/// Offline, the match's clock advances by at most this much in one update, so a hitch does not fast-forward the game.
const MAX_OFFLINE_STEP_MS: f64 = 100.0;
/// While frames are drawn, they run the match, so that each tick takes the input that was read just before it. The match
/// runs by itself once no frame has come for this long, which is more than a frame at 30 Hz.
const FRAME_PATIENCE_MS: f64 = 40.0;
/// How often the session runs by itself: in a match, in a room between matches, and offline while nothing moves.
const PLAYING_MS: f64 = 8.0;
const WAITING_MS: f64 = 25.0;
const STANDING_STILL_MS: f64 = 500.0;

enum Simulation {
    Room(Box<LocalPlayers>),
    SyncTest(Box<PlayedSyncTest>),
}

pub struct Driver {
    system: Arc<dyn System>,
    mailbox: Mailbox,
    simulation: Simulation,
    /// The match's clock. Offline, it stands still while the game is paused or not being drawn.
    clock_ms: f64,
    ran_at_ms: f64,
    is_paused: bool,
    has_begun_leaving: bool,
    speed: f64,
    autosave: Autosave,
    scene_capture: SceneCapture,
    log: Log,
    view: View,
}

impl Driver {
    pub fn new(services: Services, setup: Setup, mailbox: Mailbox) -> Self {
        let simulation = match setup {
            Setup::Offline(setup) => Simulation::Room(Box::new(LocalPlayers::new(&services, setup, None))),
            Setup::Online(setup, destination) => {
                Simulation::Room(Box::new(LocalPlayers::new(&services, setup, Some(*destination))))
            }
            Setup::SyncTest(setup, profile) => {
                Simulation::SyncTest(Box::new(PlayedSyncTest::new(setup, profile)))
            }
        };
        Self {
            mailbox,
            simulation,
            clock_ms: 0.0,
            ran_at_ms: services.system.now_ms(),
            is_paused: false,
            has_begun_leaving: false,
            speed: 1.0,
            autosave: Autosave::new(services.store.clone()),
            scene_capture: SceneCapture::default(),
            log: Log::new(services.store),
            view: View::default(),
            system: services.system,
        }
    }

    fn apply_commands(&mut self) {
        let commands = std::mem::take(&mut self.mailbox.open().commands);
        for command in commands {
            match (command, &mut self.simulation) {
                (Command::Pause(is_paused), simulation) => {
                    self.is_paused = is_paused;
                    if let Simulation::Room(players) = simulation {
                        players.save_expedition(is_paused);
                    }
                }
                (Command::Speed(speed), _) => self.speed = speed.into(),
                (command, Simulation::Room(players)) => players.apply(command),
                (_, Simulation::SyncTest(_)) => {}
            }
        }
    }

    fn is_online(&self) -> bool {
        matches!(&self.simulation, Simulation::Room(players) if players.is_online())
    }

    fn stands_still(&self, now_ms: f64) -> bool {
        let is_not_drawn = || self.mailbox.open().input_buffers.entry(None).or_default().is_stale(now_ms);
        !self.is_online() && (self.is_paused || is_not_drawn())
    }

    fn advance_clock(&mut self, now_ms: f64) {
        let elapsed_ms = now_ms - std::mem::replace(&mut self.ran_at_ms, now_ms);
        if self.is_online() {
            self.clock_ms += elapsed_ms;
        } else if !self.stands_still(now_ms) {
            self.clock_ms += elapsed_ms.min(MAX_OFFLINE_STEP_MS) * self.speed;
        }
    }

    fn play(&mut self, now_ms: f64) -> Output {
        let input = |player| self.mailbox.open().input_buffers.entry(player).or_default().take(now_ms);
        match &mut self.simulation {
            Simulation::Room(players) => {
                let output = players.update(self.clock_ms as Millis, input);
                players.save_expedition(false);
                players.describe(&mut self.view, now_ms);
                output
            }
            Simulation::SyncTest(test) => test.update(self.clock_ms, now_ms, || input(None), &mut self.view),
        }
    }
}

impl Job for Driver {
    fn run(&mut self) {
        let now_ms = self.system.now_ms();
        // The clock goes first, so that the time before the end of a pause is not played.
        self.advance_clock(now_ms);
        self.apply_commands();
        let output = self.play(now_ms);

        // Logging and recording go on whether or not frames are being drawn.
        self.log.write(&output, &self.view.unreachable, self.view.relay);
        output.events.iter().for_each(|event| self.log.trace_event(event, self.view.rollbacks.count));
        output.recordings.iter().for_each(|recording| self.autosave.add(recording));
        self.log.trace_cup(&self.view.room.record.cup);
        let takes =
            output.recordings.iter().filter_map(|recording| self.scene_capture.take(recording)).collect();

        let (has_collection_changed, camp_events) = match &mut self.simulation {
            Simulation::Room(players) => (
                players.save_rewards() | std::mem::take(&mut players.camp_driver.has_collection_changed),
                std::mem::take(&mut players.camp_driver.news),
            ),
            Simulation::SyncTest(_) => (false, Vec::new()),
        };

        let mut shared = self.mailbox.open();
        shared.news.has_collection_changed |= has_collection_changed;
        keep_newest(&mut shared.news.camp, camp_events, MAX_NOTICES);
        shared.view = Some(self.view.clone());
        keep_newest(&mut shared.news.events, output.events, MAX_EVENTS);
        keep_newest(&mut shared.news.notices, output.notices, MAX_NOTICES);
        keep_newest(&mut shared.news.takes, takes, MAX_RECORDED_TICKS);
    }

    fn wait_ms(&self) -> u32 {
        let now_ms = self.system.now_ms();
        let is_playing = self.view.frame.as_ref().is_some_and(|frame| frame.tail.outcome().is_none());
        let interval_ms = match (is_playing, self.is_online()) {
            _ if self.stands_still(now_ms) => STANDING_STILL_MS,
            (true, _) => PLAYING_MS,
            (false, true) => WAITING_MS,
            (false, false) => STANDING_STILL_MS,
        };
        let polled_at_ms = self.mailbox.open().polled_at_ms;
        ((self.ran_at_ms + interval_ms).max(polled_at_ms + FRAME_PATIENCE_MS) - now_ms).ceil() as u32
    }

    fn wind_down(&mut self) -> bool {
        let Simulation::Room(players) = &mut self.simulation else { return true };
        if !std::mem::replace(&mut self.has_begun_leaving, true) {
            players.save_expedition(true);
        }
        players.leave((self.clock_ms + self.system.now_ms() - self.ran_at_ms) as Millis)
    }
}

fn keep_newest<T>(queue: &mut VecDeque<T>, new: Vec<T>, most: usize) {
    queue.extend(new);
    queue.drain(..queue.len().saturating_sub(most));
}
