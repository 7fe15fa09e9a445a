//! Headless tests in other languages than English. The language in use is the whole process's, so these are a program
//! of their own, and take turns.

mod choice;
mod layout;
mod pseudo;
#[expect(dead_code, unused_imports, reason = "these tests need only a part of the rig")]
#[path = "../headless/rig/mod.rs"]
mod rig;
#[path = "../headless/tour.rs"]
mod tour;

use std::sync::{Mutex, MutexGuard, PoisonError};

/// Waits until no other test is running, and goes back to English.
fn take_turn() -> MutexGuard<'static, ()> {
    static TURN: Mutex<()> = Mutex::new(());
    let turn = TURN.lock().unwrap_or_else(PoisonError::into_inner);
    text::use_language(text::Language::english());
    turn
}
