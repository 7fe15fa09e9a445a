//! What the store has to tell the player. Each notice is also logged as it happens, which is how a headless command
//! shows it.

use std::io;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use system::System;

use crate::document::NewerVersion;
use crate::recovery::Repair;

/// Each `file` is a path as [`crate::Disk::describe`] gives it.
#[derive(Clone, Debug, PartialEq)]
pub enum Notice {
    /// A document cannot be read, so its default is used.
    CannotLoad {
        file: String,
        cause: Failure,
    },
    /// A write has failed, and will be tried again.
    CannotSave {
        file: String,
        cause: Failure,
    },
    CannotSaveReplay {
        cause: Failure,
    },
    /// Every write that had failed has now been made.
    SavingWorksAgain,
    Repaired {
        file: String,
        repair: Repair,
    },
}

/// Why a file cannot be read or written.
#[derive(Clone, Debug, PartialEq)]
pub enum Failure {
    /// The document was written by a newer release.
    NewerVersion,
    /// An error in the operating system's or the browser's own words.
    System(String),
}

impl From<&io::Error> for Failure {
    fn from(error: &io::Error) -> Self {
        let is_too_new = error.get_ref().is_some_and(|inner| inner.is::<NewerVersion>());
        if is_too_new { Self::NewerVersion } else { Self::System(error.to_string()) }
    }
}

/// Turns a notice into words for the log.
pub type NoticeWording = fn(&Notice) -> String;

/// Something that the player is told of only once for as long as it lasts.
#[derive(Clone, PartialEq)]
pub enum Problem {
    /// A full disk is one problem, however many files it stops.
    Failure(Failure),
    DamagedDocument(String),
}

#[derive(Default)]
struct State {
    unread: Vec<Notice>,
    reported_problems: Vec<Problem>,
}

pub struct Notices {
    system: Arc<dyn System>,
    wording: NoticeWording,
    state: Mutex<State>,
}

impl Notices {
    pub fn new(system: Arc<dyn System>, wording: NoticeWording) -> Self {
        Self { system, wording, state: Mutex::default() }
    }

    fn state(&self) -> MutexGuard<'_, State> {
        self.state.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub fn report(&self, notice: Notice) {
        self.system.log(&(self.wording)(&notice));
        self.state().unread.push(notice);
    }

    /// Reports `notice` unless `problem` has been reported already.
    pub fn report_once(&self, problem: Problem, notice: Notice) {
        let mut state = self.state();
        if !state.reported_problems.contains(&problem) {
            state.reported_problems.push(problem);
            drop(state);
            self.report(notice);
        }
    }

    /// Notes that `problem` is over, so that it is reported again if it returns.
    pub fn forget(&self, problem: &Problem) {
        self.state().reported_problems.retain(|reported| reported != problem);
    }

    pub fn take_unread(&self) -> Vec<Notice> {
        std::mem::take(&mut self.state().unread)
    }
}
