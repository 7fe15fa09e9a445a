//! The writes that have yet to be made. Those to one name are made in order. One that fails is said once, keeps
//! its place, and is tried again. However long that lasts, the queue stays small.

use std::collections::{BTreeMap, BTreeSet};
use std::io;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use ::store::FileChange;

use super::{Edit, edit, notices, replays, stored_text};
use crate::platform::{self, Part, replay_files, storage};

const RETRY_MS: f64 = 3000.0;
/// More edits than this to one document are squashed into one.
const MAX_WAITING_EDITS: usize = 16;

#[derive(Clone)]
pub enum Write {
    /// To a document.
    Edit(Edit),
    /// To a file that is no document.
    Text(String),
    /// To a replay.
    Append(Arc<[u8]>, Part),
    /// Removes the replays that this one has made too old.
    Tidy,
}

/// The writes that are being made just now. They are the first of their name's.
struct Turn {
    name: String,
    count: usize,
    /// What the document's file holds once they are made.
    new_text: Option<String>,
}

#[derive(Default)]
struct Queue {
    writes: BTreeMap<String, Vec<Write>>,
    /// When each name that is failing was last tried.
    failed_at_ms: BTreeMap<String, f64>,
    /// What the player has been told that those failures are.
    causes: BTreeSet<String>,
    is_writing: bool,
    turn: Option<Turn>,
}

fn queue() -> MutexGuard<'static, Queue> {
    static QUEUE: std::sync::LazyLock<Mutex<Queue>> = std::sync::LazyLock::new(Mutex::default);
    QUEUE.lock().unwrap_or_else(PoisonError::into_inner)
}

fn leading_edits(writes: &[Write]) -> Vec<Edit> {
    writes
        .iter()
        .map_while(|write| if let Write::Edit(edit) = write { Some(edit.clone()) } else { None })
        .collect()
}

impl Queue {
    fn due(&self) -> Option<(&String, &Vec<Write>)> {
        let rests = |name| self.failed_at_ms.get(name).is_some_and(|at| platform::now_ms() < at + RETRY_MS);
        self.writes.iter().find(|(name, _)| !rests(*name))
    }

    fn push(&mut self, name: &str, write: Write) {
        let taken = self.turn.as_ref().filter(|turn| turn.name == name).map_or(0, |turn| turn.count);
        let writes = self.writes.entry(name.to_owned()).or_default();
        match write {
            Write::Edit(_) if writes.len() >= taken + MAX_WAITING_EDITS => {
                let squashed = Edit::squash(name, &leading_edits(writes), taken);
                writes.splice(taken.., [Write::Edit(squashed), write]);
            }
            Write::Text(_) => _ = writes.splice(taken.., [write]),
            Write::Append(_, Part::First) => {
                writes.push(write);
                self.drop_old_replays();
            }
            Write::Edit(_) | Write::Append(..) | Write::Tidy => writes.push(write),
        }
    }

    /// Those that would make way for newer ones as soon as they were written. Their names sort by age.
    fn drop_old_replays(&mut self) {
        let is_unbegun = |writes: &Vec<Write>| matches!(writes[0], Write::Append(_, Part::First));
        let unbegun = self.writes.iter().rev().filter(|(_, writes)| is_unbegun(writes));
        let old: Vec<_> = unbegun.skip(replays::KEPT).map(|(name, _)| name.clone()).collect();
        for name in old.into_iter().filter(|name| self.turn.as_ref().is_none_or(|turn| turn.name != *name)) {
            self.writes.remove(&name);
            self.failed_at_ms.remove(&name);
        }
    }

    /// How many of `name`'s edits are in its file already, though their turn has not ended.
    fn edits_in_file(&self, name: &str) -> usize {
        let turn = self.turn.as_ref().filter(|turn| turn.name == name && turn.new_text.is_some());
        turn.filter(|turn| turn.new_text == stored_text(name)).map_or(0, |turn| turn.count)
    }

    fn take_turn(&mut self) -> Option<(String, Vec<Write>)> {
        let turn = self
            .due()
            .map(|(name, writes)| (name.clone(), writes[..leading_edits(writes).len().max(1)].to_vec()));
        self.turn = turn.as_ref().map(|(name, writes)| Turn {
            name: name.clone(),
            count: writes.len(),
            new_text: None,
        });
        self.is_writing = turn.is_some();
        turn
    }

    fn note_success(&mut self, name: &str, count: usize) {
        let left = self.writes.remove(name).unwrap_or_default().split_off(count);
        self.writes.extend((!left.is_empty()).then(|| (name.to_owned(), left)));
        if self.failed_at_ms.remove(name).is_some() && self.failed_at_ms.is_empty() {
            std::mem::take(&mut self.causes).iter().for_each(|cause| notices::forget(cause));
            notices::say("Saving works again, and nothing was lost.".to_owned());
        }
    }

    fn note_failure(&mut self, name: &str, error: &io::Error) {
        // Only a copy may have failed. It is written by the next turn, which must not make these edits again.
        let made = self.edits_in_file(name);
        let Some(writes) = self.writes.get_mut(name) else { return };
        for write in &mut writes[..made] {
            if let Write::Edit(edit) = write {
                *edit = edit.emptied();
            }
        }
        let is_replay = matches!(writes[0], Write::Append(..) | Write::Tidy);
        let what = if is_replay { "the replay".to_owned() } else { storage::describe(name) };
        let notice =
            format!("Cannot save {what}: {error}. What was saved before is safe, and the game keeps trying.");
        self.failed_at_ms.insert(name.to_owned(), platform::now_ms());
        self.causes.insert(error.to_string());
        notices::say_once(&error.to_string(), notice);
    }
}

pub fn push(name: &str, write: Write) {
    queue().push(name, write);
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
    queue().failed_at_ms.values_mut().for_each(|at| *at = f64::MIN);
    retry();
    while queue().is_writing {
        std::thread::sleep(std::time::Duration::from_millis(2));
    }
    queue().writes.is_empty()
}

/// What `read` finds in the document's files, and the edits that are not in that yet.
pub fn with_waiting_edits<T>(name: &str, read: impl Fn() -> T) -> (T, Vec<Edit>) {
    let queue = queue();
    loop {
        // The file can be replaced during the reading, but only once, since no turn ends while the queue is held.
        let (made, found) = (queue.edits_in_file(name), read());
        if made == queue.edits_in_file(name) {
            return (found, leading_edits(queue.writes.get(name).map_or(&[], |writes| &writes[made..])));
        }
    }
}

pub fn is_written(name: &str) -> bool {
    !queue().writes.contains_key(name)
}

pub fn names() -> Vec<String> {
    queue().writes.keys().cloned().collect()
}

async fn write_all() {
    let mut turn = queue().take_turn();
    while let Some((name, writes)) = turn {
        let outcome = write_some(&name, &writes).await;
        let mut queue = queue();
        match outcome {
            Ok(()) => queue.note_success(&name, writes.len()),
            Err(error) => queue.note_failure(&name, &error),
        }
        turn = queue.take_turn();
    }
}

/// `writes` is a run of edits, or one write of another kind.
async fn write_some(name: &str, writes: &[Write]) -> io::Result<()> {
    match &writes[0] {
        Write::Edit(_) => {
            let announce =
                |text: &str| queue().turn.iter_mut().for_each(|turn| turn.new_text = Some(text.to_owned()));
            edit::write(name, leading_edits(writes), None, announce).await
        }
        Write::Text(text) => {
            let (file, text) = (name.to_owned(), text.clone());
            storage::rewrite(name, Box::new(move || Ok(vec![FileChange::Write { name: file, text }]))).await
        }
        Write::Append(bytes, part) => replay_files::append(&replays::both_names(name), bytes, *part).await,
        Write::Tidy => replays::tidy().await,
    }
}

#[cfg(test)]
mod tests {
    use profile::{Collection, Haul, Id};
    use sim::wilds::{Pet, Species};

    use super::*;

    #[test]
    fn while_saving_fails_the_queue_stays_small_and_loses_no_change() {
        let (mut queue, name) = (Queue::default(), "a name that nothing is stored under");
        let catch = |id| Haul { catches: vec![Pet::new(id, Species::Burr, 1, false)], ..Haul::empty(Id(id)) };
        for id in 1..=500 {
            queue.push(name, Write::Edit(Edit::new(move |kept: &mut Collection| kept.take_in(&catch(id)))));
            queue.push(name, Write::Edit(Edit::new(move |kept: &mut Collection| kept.release(Id(id / 2)))));
            queue.push(&format!("{id:03}.replay"), Write::Append([0].into(), Part::First));
            queue.push("report", Write::Text(id.to_string()));
        }
        assert!(queue.writes.values().map(Vec::len).sum::<usize>() <= MAX_WAITING_EDITS + replays::KEPT + 1);
        assert!(queue.writes.contains_key("500.replay"));

        // Another window has caught one meanwhile, or not.
        for others in [vec![], vec![catch(999)]] {
            let mut stored = Collection::default();
            others.iter().for_each(|haul| stored.take_in(haul));
            leading_edits(&queue.writes[name]).iter().for_each(|edit| edit.apply(&mut stored));
            assert_eq!(stored.count(), 250 + others.len());
        }
    }
}
