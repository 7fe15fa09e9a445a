//! The side of a session that runs the match.

use std::collections::VecDeque;
use std::sync::Arc;

use lobby::{Millis, Output};
use system::{Job, System};

use super::autosave::Autosave;
use super::log::Log;
use super::party::Party;
use super::recording::Filming;
use super::synctest::PlayedSyncTest;
use super::{Command, Mailbox, Setup, View};
use crate::platform::Services;

/// What a client that has stopped drawing can fall behind by. Older ones are dropped.
const MAX_EVENTS: usize = 4096;
const MAX_NOTICES: usize = 256;
const MAX_TAKES: usize = 600;
/// Offline, time that is lost to a hitch is made up for only this far.
const MAX_OFFLINE_STEP_MS: f64 = 100.0;

enum Engine {
    Room(Box<Party>),
    SyncTest(Box<PlayedSyncTest>),
}

pub struct Driver {
    system: Arc<dyn System>,
    mailbox: Mailbox,
    engine: Engine,
    /// The match's clock. Offline, it stands still while the game is paused or not being drawn.
    clock_ms: f64,
    ran_at_ms: f64,
    is_paused: bool,
    has_begun_leaving: bool,
    speed: f64,
    autosave: Autosave,
    filming: Filming,
    log: Log,
    view: View,
}

impl Driver {
    pub fn new(services: Services, setup: Setup, mailbox: Mailbox) -> Self {
        let engine = match setup {
            Setup::Offline(setup) => Engine::Room(Box::new(Party::new(&services, setup, None))),
            Setup::Online(setup, destination) => {
                Engine::Room(Box::new(Party::new(&services, setup, Some(*destination))))
            }
            Setup::SyncTest(setup, profile) => {
                Engine::SyncTest(Box::new(PlayedSyncTest::new(setup, profile)))
            }
        };
        Self {
            mailbox,
            engine,
            clock_ms: 0.0,
            ran_at_ms: services.system.now_ms(),
            is_paused: false,
            has_begun_leaving: false,
            speed: 1.0,
            autosave: Autosave::new(services.store.clone()),
            filming: Filming::default(),
            log: Log::new(services.store),
            view: View::default(),
            system: services.system,
        }
    }

    fn obey_commands(&mut self) {
        let commands = std::mem::take(&mut self.mailbox.open().commands);
        for command in commands {
            match (command, &mut self.engine) {
                (Command::Pause(is_paused), engine) => {
                    self.is_paused = is_paused;
                    if let Engine::Room(party) = engine {
                        party.keep_expedition(is_paused);
                    }
                }
                (Command::Speed(speed), _) => self.speed = speed.into(),
                (command, Engine::Room(party)) => party.obey(command),
                (_, Engine::SyncTest(_)) => {}
            }
        }
    }

    fn advance_clock(&mut self, now_ms: f64) {
        let elapsed_ms = now_ms - std::mem::replace(&mut self.ran_at_ms, now_ms);
        let is_unwatched = self.mailbox.open().latches.entry(None).or_default().is_stale(now_ms);
        if matches!(&self.engine, Engine::Room(party) if party.is_online()) {
            self.clock_ms += elapsed_ms;
        } else if !self.is_paused && !is_unwatched {
            self.clock_ms += elapsed_ms.min(MAX_OFFLINE_STEP_MS) * self.speed;
        }
    }

    fn play(&mut self, now_ms: f64) -> Output {
        let input = |player| self.mailbox.open().latches.entry(player).or_default().take(now_ms);
        match &mut self.engine {
            Engine::Room(party) => {
                let output = party.update(self.clock_ms as Millis, input);
                party.keep_expedition(false);
                party.describe(&mut self.view, now_ms);
                output
            }
            Engine::SyncTest(test) => test.update(self.clock_ms, now_ms, || input(None), &mut self.view),
        }
    }
}

impl Job for Driver {
    fn run(&mut self) {
        let now_ms = self.system.now_ms();
        self.obey_commands();
        self.advance_clock(now_ms);
        let output = self.play(now_ms);

        // These go on whether or not frames are being drawn.
        self.log.write(&output, &self.view.unreachable);
        output.events.iter().for_each(|event| self.log.trace_event(event, self.view.rollbacks.count));
        output.recordings.iter().for_each(|recording| self.autosave.add(recording));
        self.log.trace_cup(&self.view.room.record.cup);
        let takes = output.recordings.iter().filter_map(|recording| self.filming.take(recording)).collect();

        let (has_collection_changed, camp_news) = match &mut self.engine {
            Engine::Room(party) => (
                party.keep_hauls() | std::mem::take(&mut party.steward.has_collection_changed),
                std::mem::take(&mut party.steward.news),
            ),
            Engine::SyncTest(_) => (false, Vec::new()),
        };

        let mut shared = self.mailbox.open();
        shared.news.has_collection_changed |= has_collection_changed;
        keep_newest(&mut shared.news.camp, camp_news, MAX_NOTICES);
        shared.view = self.view.clone();
        keep_newest(&mut shared.news.events, output.events, MAX_EVENTS);
        keep_newest(&mut shared.news.notices, output.notices, MAX_NOTICES);
        keep_newest(&mut shared.news.takes, takes, MAX_TAKES);
    }

    fn wind_down(&mut self) -> bool {
        let Engine::Room(party) = &mut self.engine else { return true };
        if !std::mem::replace(&mut self.has_begun_leaving, true) {
            party.keep_expedition(true);
        }
        party.leave((self.clock_ms + self.system.now_ms() - self.ran_at_ms) as Millis)
    }
}

fn keep_newest<T>(queue: &mut VecDeque<T>, new: Vec<T>, most: usize) {
    queue.extend(new);
    queue.drain(..queue.len().saturating_sub(most));
}
