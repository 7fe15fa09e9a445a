//! All that a player keeps. A change is made to what is stored *now*, under a lock and atomically, so two windows or
//! tabs never undo each other. Changes are written in the background, but a load reads its file at once.
//!
//! The crate `saves` decides what is written: each document's copies, and the repair of a damaged one.

pub mod collection;
mod edit;
pub mod expeditions;
pub mod identity;
mod notices;
mod queue;
pub mod replays;
#[cfg(test)]
pub mod samples;

use std::collections::BTreeSet;
use std::io;
use std::sync::atomic::{AtomicUsize, Ordering};

pub use ::store::Document;
use ::store::{Files, copies};

pub use self::edit::Edit;
pub use self::notices::take_notices;
use self::queue::Write;
#[cfg(not(target_arch = "wasm32"))]
pub use self::queue::finish;
pub use self::queue::retry;
use crate::platform::storage::{self, Storage};

/// As it is stored, with this window's changes that have yet to be written. If it cannot be read, the player is told
/// and it has its default.
pub fn load<D: Document>(name: &str) -> D {
    try_load(name).unwrap_or_else(|error| {
        let notice = format!(
            "Cannot use {}: {error}. Changes last until the game is closed.",
            storage::describe(name)
        );
        notices::say_once(&error.to_string(), notice);
        D::default()
    })
}

/// A document that is damaged or of an old version is saved again, soon. The player hears of any damage then.
pub fn try_load<D: Document>(name: &str) -> io::Result<D> {
    let (opened, waiting) = queue::with_waiting_edits(name, || ::store::open::<D>(name, &Storage));
    if waiting.is_empty() && opened.as_ref().is_ok_and(|opened| opened.needs_saving(name, &Storage)) {
        change(name, |_: &mut D| {});
    }
    let mut document = match opened {
        Err(error) if waiting.is_empty() => return Err(error),
        opened => opened.map(|opened| opened.document).unwrap_or_default(),
    };
    waiting.iter().for_each(|edit| edit.apply(&mut document));
    Ok(document)
}

/// Has `edit` made to the stored document, soon. It may be run more than once, and must then change no more.
pub fn change<D: Document>(name: &str, edit: impl Fn(&mut D) + Send + Sync + 'static) {
    queue::push(name, Write::Edit(Edit::new(edit)));
}

/// Writes a file that is no document: it has no copies, and the game never reads it.
pub fn replace(name: &str, text: String) {
    queue::push(name, Write::Text(text));
}

/// The name of every document that is stored, or soon will be, or has only its copy left. Other files are among them.
pub fn names() -> BTreeSet<String> {
    let in_copies = format!("{}/", copies::FOLDER);
    let stored = Storage.names().into_iter().map(|name| name.trim_start_matches(&in_copies).to_owned());
    stored.chain(queue::names()).collect()
}

/// Whether a document's file and its second copy are alike, which shows without reading it that neither is damaged.
pub fn matches_its_copy(name: &str) -> bool {
    let [text, copy] =
        [name, &copies::second(name)].map(|name| stored_text(name).filter(|text| !text.is_empty()));
    text.is_some() && text == copy
}

fn stored_text(name: &str) -> Option<String> {
    Some(Storage.read(name).ok()??.text)
}

/// Follows a document as it is *written*, for what must not act on a change that a crash would forget.
#[derive(Default)]
pub struct Watcher<D> {
    /// `None` until it has been read.
    pub document: Option<D>,
    text: Option<String>,
}

impl<D: Document> Watcher<D> {
    /// Whether the document has changed. `None` while this window has changes to write, or if it cannot be read.
    pub fn poll(&mut self, name: &str) -> Option<bool> {
        if !queue::is_written(name) {
            return None;
        }
        let text = stored_text(name);
        if self.document.is_some() && text == self.text {
            return Some(false);
        }
        let opened = ::store::open::<D>(name, &Storage).ok()?;
        if opened.repair.is_some() {
            change(name, |_: &mut D| {});
        }
        (self.document, self.text) = (Some(opened.document), text);
        Some(true)
    }
}

static LONG_TASKS: AtomicUsize = AtomicUsize::new(0);

/// While one exists, as during an import, a window waits before it closes and a page asks before it is left.
pub struct LongTask(());

impl LongTask {
    pub fn begin() -> Self {
        LONG_TASKS.fetch_add(1, Ordering::Relaxed);
        Self(())
    }

    pub fn is_any_running() -> bool {
        LONG_TASKS.load(Ordering::Relaxed) > 0
    }
}

impl Drop for LongTask {
    fn drop(&mut self) {
        LONG_TASKS.fetch_sub(1, Ordering::Relaxed);
    }
}
