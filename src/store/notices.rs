//! What the store has to tell the player. It is logged too, which is how a command tells it.

use std::collections::BTreeSet;
use std::sync::{Mutex, MutexGuard, PoisonError};

use crate::platform;

struct Notices {
    unread: Vec<String>,
    /// The causes of those that are said only once.
    said: BTreeSet<String>,
}

fn notices() -> MutexGuard<'static, Notices> {
    static NOTICES: Mutex<Notices> = Mutex::new(Notices { unread: Vec::new(), said: BTreeSet::new() });
    NOTICES.lock().unwrap_or_else(PoisonError::into_inner)
}

pub fn say(notice: String) {
    platform::log(&notice);
    notices().unread.push(notice);
}

/// Once for each `cause`: a full disk is one piece of news, however many files it stops.
pub fn say_once(cause: &str, notice: String) {
    if notices().said.insert(cause.to_owned()) {
        say(notice);
    }
}

/// `cause` is over, and would be news if it came again.
pub fn forget(cause: &str) {
    notices().said.remove(cause);
}

pub fn take_notices() -> Vec<String> {
    std::mem::take(&mut notices().unread)
}
