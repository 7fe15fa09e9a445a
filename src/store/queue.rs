//! The writes that have yet to be made. Those to one name are made in order. One that fails is said once, keeps
//! its place, and is tried again.

use std::collections::{BTreeMap, BTreeSet};
use std::io;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use super::replays;
use crate::platform::{self, Edit, Part, Rewrite, replay_files, storage};

const RETRY_MS: f64 = 3000.0;

#[derive(Clone)]
pub enum Write {
    /// To a document.
    Edit(Edit),
    /// To a replay.
    Append(Arc<[u8]>, Part),
    /// Removes the replays that this one has made too old.
    Tidy,
}

struct Queue {
    writes: BTreeMap<String, Vec<Write>>,
    /// When each name that is failing was last tried.
    failed_at_ms: BTreeMap<String, f64>,
    is_writing: bool,
    said: BTreeSet<String>,
    notices: Vec<String>,
}

fn queue() -> MutexGuard<'static, Queue> {
    static QUEUE: Mutex<Queue> = Mutex::new(Queue {
        writes: BTreeMap::new(),
        failed_at_ms: BTreeMap::new(),
        is_writing: false,
        said: BTreeSet::new(),
        notices: Vec::new(),
    });
    QUEUE.lock().unwrap_or_else(PoisonError::into_inner)
}

impl Queue {
    fn due(&self) -> Option<(&String, &Vec<Write>)> {
        let rests = |name| self.failed_at_ms.get(name).is_some_and(|at| platform::now_ms() < at + RETRY_MS);
        self.writes.iter().find(|(name, _)| !rests(*name))
    }
}

pub fn push(name: &str, write: Write) {
    queue().writes.entry(name.to_owned()).or_default().push(write);
    retry();
}

/// Starts on whatever is due. Call on every frame.
pub fn retry() {
    let mut queue = queue();
    if !queue.is_writing && queue.due().is_some() {
        queue.is_writing = true;
        platform::spawn(write_all());
    }
}

/// Tries everything once more, and waits for that. Returns whether all is written.
#[cfg(not(target_arch = "wasm32"))]
pub fn finish() -> bool {
    queue().failed_at_ms.clear();
    retry();
    while queue().is_writing {
        std::thread::sleep(std::time::Duration::from_millis(2));
    }
    queue().writes.is_empty()
}

/// A document's text, as it will be once this window's writes are made.
pub fn read(name: &str) -> io::Result<Option<String>> {
    // In this order, a write that is made meanwhile is counted twice, and not missed.
    let edits = leading_edits(queue().writes.get(name).map_or(&[], Vec::as_slice));
    match storage::load(name) {
        stored if edits.is_empty() => stored,
        stored => {
            let edited = apply(&edits, stored.ok().flatten().as_deref()).or_else(|_| apply(&edits, None))?;
            Ok(Some(edited.text))
        }
    }
}

pub fn is_written(name: &str) -> bool {
    !queue().writes.contains_key(name)
}

/// Of all that is stored, or soon will be. Some may not be documents.
pub fn names() -> BTreeSet<String> {
    let unwritten: Vec<_> = queue().writes.keys().cloned().collect();
    unwritten.into_iter().chain(storage::names()).collect()
}

fn leading_edits(writes: &[Write]) -> Vec<Edit> {
    writes
        .iter()
        .map_while(|write| if let Write::Edit(edit) = write { Some(edit.clone()) } else { None })
        .collect()
}

fn apply(edits: &[Edit], old: Option<&str>) -> io::Result<Rewrite> {
    edits[1..].iter().try_fold(edits[0](old)?, |so_far, edit| {
        Ok(Rewrite { text: edit(Some(&so_far.text))?.text, ..so_far })
    })
}

fn take_turn() -> Option<(String, Vec<Write>)> {
    let mut queue = queue();
    let turn = queue.due().map(|(name, writes)| (name.clone(), writes.clone()));
    queue.is_writing = turn.is_some();
    turn
}

async fn write_all() {
    while let Some((name, writes)) = take_turn() {
        match write_some(&name, &writes).await {
            Ok(count) => note_success(&name, count),
            Err(error) => note_failure(&name, &writes[0], &error),
        }
    }
}

/// Returns how many of `writes` it made.
async fn write_some(name: &str, writes: &[Write]) -> io::Result<usize> {
    let edits = leading_edits(writes);
    let count = edits.len().max(1);
    match &writes[0] {
        Write::Edit(_) => storage::rewrite(name, Arc::new(move |old| apply(&edits, old))).await?,
        Write::Append(bytes, part) => replay_files::append(&replays::both_names(name), bytes, *part).await?,
        Write::Tidy => replays::tidy().await?,
    }
    Ok(count)
}

fn note_success(name: &str, count: usize) {
    let mut queue = queue();
    let left = queue.writes.remove(name).unwrap_or_default().split_off(count);
    if !left.is_empty() {
        queue.writes.insert(name.to_owned(), left);
    }
    if queue.failed_at_ms.remove(name).is_some() && queue.failed_at_ms.is_empty() {
        queue.said.clear();
        drop(queue);
        say("Saving works again, and nothing was lost.".to_owned());
    }
}

fn note_failure(name: &str, write: &Write, error: &io::Error) {
    queue().failed_at_ms.insert(name.to_owned(), platform::now_ms());
    let what = if let Write::Edit(_) = write { storage::describe(name) } else { "the replay".to_owned() };
    let notice =
        format!("Cannot save {what}: {error}. What was saved before is safe, and the game keeps trying.");
    say_once(&error.to_string(), notice);
}

fn say(notice: String) {
    platform::log(&notice);
    queue().notices.push(notice);
}

/// Once for each `cause`: a full disk is one piece of news, however many files it stops.
pub fn say_once(cause: &str, notice: String) {
    if queue().said.insert(cause.to_owned()) {
        say(notice);
    }
}

/// What the player should be told.
pub fn take_notices() -> Vec<String> {
    std::mem::take(&mut queue().notices)
}
