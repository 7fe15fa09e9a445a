//! The writes that have yet to be made. Those to one name are made in order. One that fails is said once, keeps
//! its place, and is tried again. However long that lasts, the queue stays small.

use std::collections::{BTreeMap, BTreeSet};
use std::io;
use std::sync::Arc;

use system::Task;

use crate::disk::{Disk, ReplayNames, ReplayPart};
use crate::edit::Edit;
use crate::notices::Notices;

/// How many replays that are not pinned a profile keeps.
pub const REPLAYS_KEPT: usize = 10;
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
    Append(ReplayNames, Arc<[u8]>, ReplayPart),
    /// Work that must wait until the writes before it are made, such as removing the replays that a new one replaces.
    FollowUp(Arc<dyn Fn() -> Task<'static, io::Result<()>> + Send + Sync>),
}

/// The writes that are being made just now. They are the first of their name's.
struct Turn {
    name: String,
    count: usize,
    /// What the document's file holds once they are made.
    new_text: Option<String>,
}

#[derive(Default)]
pub struct Queue {
    writes: BTreeMap<String, Vec<Write>>,
    /// When each name that is failing was last tried.
    failed_at_ms: BTreeMap<String, f64>,
    /// What the player has been told that those failures are.
    causes: BTreeSet<String>,
    /// Whether a task is working through the queue.
    pub is_writing: bool,
    turn: Option<Turn>,
}

pub fn leading_edits(writes: &[Write]) -> Vec<Edit> {
    writes
        .iter()
        .map_while(|write| if let Write::Edit(edit) = write { Some(edit.clone()) } else { None })
        .collect()
}

impl Queue {
    pub fn due(&self, now_ms: f64) -> Option<(&String, &Vec<Write>)> {
        let rests = |name| self.failed_at_ms.get(name).is_some_and(|at| now_ms < at + RETRY_MS);
        self.writes.iter().find(|(name, _)| !rests(*name))
    }

    pub fn push(&mut self, disk: &dyn Disk, name: &str, write: Write) {
        let taken = self.turn.as_ref().filter(|turn| turn.name == name).map_or(0, |turn| turn.count);
        let writes = self.writes.entry(name.to_owned()).or_default();
        match write {
            Write::Edit(_) if writes.len() >= taken + MAX_WAITING_EDITS => {
                let squashed = Edit::squash(disk, name, &leading_edits(writes), taken);
                writes.splice(taken.., [Write::Edit(squashed), write]);
            }
            Write::Text(_) => _ = writes.splice(taken.., [write]),
            Write::Append(.., ReplayPart::First) => {
                writes.push(write);
                self.drop_old_replays();
            }
            Write::Edit(_) | Write::Append(..) | Write::FollowUp(_) => writes.push(write),
        }
    }

    /// Those that would make way for newer ones as soon as they were written. Their names sort by age.
    fn drop_old_replays(&mut self) {
        let is_unbegun = |writes: &Vec<Write>| matches!(writes[0], Write::Append(.., ReplayPart::First));
        let unbegun = self.writes.iter().rev().filter(|(_, writes)| is_unbegun(writes));
        let old: Vec<_> = unbegun.skip(REPLAYS_KEPT).map(|(name, _)| name.clone()).collect();
        for name in old.into_iter().filter(|name| self.turn.as_ref().is_none_or(|turn| turn.name != *name)) {
            self.writes.remove(&name);
            self.failed_at_ms.remove(&name);
        }
    }

    /// How many of `name`'s edits are in its file already, though their turn has not ended.
    pub fn edits_in_file(&self, disk: &(dyn Disk + 'static), name: &str) -> usize {
        let turn = self.turn.as_ref().filter(|turn| turn.name == name && turn.new_text.is_some());
        turn.filter(|turn| turn.new_text == disk.text_of(name)).map_or(0, |turn| turn.count)
    }

    pub fn take_turn(&mut self, now_ms: f64) -> Option<(String, Vec<Write>)> {
        let turn = self
            .due(now_ms)
            .map(|(name, writes)| (name.clone(), writes[..leading_edits(writes).len().max(1)].to_vec()));
        self.turn = turn.as_ref().map(|(name, writes)| Turn {
            name: name.clone(),
            count: writes.len(),
            new_text: None,
        });
        self.is_writing = turn.is_some();
        turn
    }

    pub fn note_success(&mut self, name: &str, count: usize, notices: &Notices) {
        let left = self.writes.remove(name).unwrap_or_default().split_off(count);
        self.writes.extend((!left.is_empty()).then(|| (name.to_owned(), left)));
        if self.failed_at_ms.remove(name).is_some() && self.failed_at_ms.is_empty() {
            std::mem::take(&mut self.causes).iter().for_each(|cause| notices.forget(cause));
            notices.say("Saving works again, and nothing was lost.".to_owned());
        }
    }

    pub fn note_failure(
        &mut self,
        disk: &(dyn Disk + 'static),
        name: &str,
        error: &io::Error,
        now_ms: f64,
        notices: &Notices,
    ) {
        // Only a copy may have failed. It is written by the next turn, which must not make these edits again.
        let made = self.edits_in_file(disk, name);
        let Some(writes) = self.writes.get_mut(name) else { return };
        for write in &mut writes[..made] {
            if let Write::Edit(edit) = write {
                *edit = edit.emptied();
            }
        }
        let is_replay = matches!(writes[0], Write::Append(..) | Write::FollowUp(_));
        let what = if is_replay { "the replay".to_owned() } else { disk.describe(name) };
        let notice =
            format!("Cannot save {what}: {error}. What was saved before is safe, and the game keeps trying.");
        self.failed_at_ms.insert(name.to_owned(), now_ms);
        self.causes.insert(error.to_string());
        notices.say_once(&error.to_string(), notice);
    }

    /// Notes the text that the document's file will hold once the writes of this turn are made.
    pub fn expect_text(&mut self, text: &str) {
        self.turn.iter_mut().for_each(|turn| turn.new_text = Some(text.to_owned()));
    }

    /// Makes every write that has failed due at once.
    pub fn retry_now(&mut self) {
        self.failed_at_ms.values_mut().for_each(|at| *at = f64::MIN);
    }

    pub fn writes_to(&self, name: &str) -> &[Write] {
        self.writes.get(name).map_or(&[], Vec::as_slice)
    }

    /// The names that have writes waiting.
    pub fn names(&self) -> Vec<String> {
        self.writes.keys().cloned().collect()
    }
}

#[cfg(test)]
mod tests {
    use serde::{Deserialize, Serialize};

    use super::*;
    use crate::{Document, MemoryDisk};

    #[derive(Clone, Default, Serialize, Deserialize)]
    #[serde(default)]
    struct Numbers {
        all: BTreeSet<u32>,
    }

    impl Document for Numbers {
        const VERSION: u32 = 1;
        const FIRST_VERSION_WITH_ENDING: u32 = 1;

        fn merge(&mut self, other: &Self) {
            self.all.extend(&other.all);
        }
    }

    #[test]
    fn while_saving_fails_the_queue_stays_small_and_loses_no_change() {
        let (mut queue, disk) = (Queue::default(), MemoryDisk::default());
        for number in 1..=500 {
            let add = Edit::new(move |kept: &mut Numbers| _ = kept.all.insert(number));
            let remove = Edit::new(move |kept: &mut Numbers| _ = kept.all.remove(&(number / 2)));
            [add, remove].into_iter().for_each(|edit| queue.push(&disk, "numbers", Write::Edit(edit)));
            let name = format!("{number:03}.replay");
            let names = ReplayNames { unpinned: name.clone(), pinned: String::new() };
            queue.push(&disk, &name, Write::Append(names, [0].into(), ReplayPart::First));
            queue.push(&disk, "report", Write::Text(number.to_string()));
        }
        assert!(queue.writes.values().map(Vec::len).sum::<usize>() <= MAX_WAITING_EDITS + REPLAYS_KEPT + 1);
        assert!(queue.writes.contains_key("500.replay"));

        // Another window has added a number meanwhile, or not.
        for others in [vec![], vec![999]] {
            let mut stored = Numbers { all: others.iter().copied().collect() };
            leading_edits(&queue.writes["numbers"]).iter().for_each(|edit| edit.apply(&mut stored));
            assert_eq!(stored.all.len(), 250 + others.len());
        }
    }
}
