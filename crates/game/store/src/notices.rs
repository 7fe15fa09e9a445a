//! What the store has to tell the player. Each notice is logged too, which is how a command tells it.

use std::collections::BTreeSet;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use system::System;

#[derive(Default)]
struct State {
    unread: Vec<String>,
    /// The causes of the notices that are given only once.
    causes_told: BTreeSet<String>,
}

pub struct Notices {
    system: Arc<dyn System>,
    state: Mutex<State>,
}

impl Notices {
    pub fn new(system: Arc<dyn System>) -> Self {
        Self { system, state: Mutex::default() }
    }

    fn state(&self) -> MutexGuard<'_, State> {
        self.state.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub fn say(&self, notice: String) {
        self.system.log(&notice);
        self.state().unread.push(notice);
    }

    /// Gives one notice for each `cause`: a full disk is one piece of news, however many files it stops.
    pub fn say_once(&self, cause: &str, notice: String) {
        if self.state().causes_told.insert(cause.to_owned()) {
            self.say(notice);
        }
    }

    /// Notes that `cause` is over, and would be news if it came again.
    pub fn forget(&self, cause: &str) {
        self.state().causes_told.remove(cause);
    }

    pub fn take_unread(&self) -> Vec<String> {
        std::mem::take(&mut self.state().unread)
    }
}
