//! The writes that have yet to be made. Writes to one file are made in order. A write that fails is reported once,
//! keeps its place, and is tried again. However long the failure lasts, the queue stays small.

use std::collections::BTreeMap;
use std::io;
use std::sync::Arc;

use system::Task;

use crate::disk::{Disk, ReplayNames, ReplayPart};
use crate::edit::Edit;
use crate::notices::{Failure, Notice, Notices, Problem};

/// How many replays that are not pinned a profile keeps.
pub const REPLAYS_KEPT: usize = 10;
const RETRY_MS: f64 = 3000.0;
/// More edits than this to one document are squashed into one.
const MAX_WAITING_EDITS: usize = 16;

#[derive(Clone)]
pub enum Write {
    /// A change to a document.
    Edit(Edit),
    /// The whole text of a file that is not a document.
    Text(String),
    /// Bytes to add to a replay.
    Append(ReplayNames, Arc<[u8]>, ReplayPart),
    /// Work that must wait until the writes before it are made, such as removing the replays that a new one replaces.
    FollowUp(Arc<dyn Fn() -> Task<'static, io::Result<()>> + Send + Sync>),
}

/// The writes that are being made just now, which are the first `count` of those that wait for the file `name`.
struct Batch {
    name: String,
    count: usize,
    /// The text that the document's file will hold once the writes are made.
    new_text: Option<String>,
}

#[derive(Default)]
pub struct Queue {
    writes: BTreeMap<String, Vec<Write>>,
    /// When each file whose writes are failing was last tried.
    failed_at_ms: BTreeMap<String, f64>,
    /// The failures that the player has been told of since saving last worked.
    reported_failures: Vec<Problem>,
    /// Whether a task is working through the queue.
    pub is_writing: bool,
    batch: Option<Batch>,
}

/// The edits at the start of `writes`, up to the first write of another kind.
pub fn leading_edits(writes: &[Write]) -> Vec<Edit> {
    writes
        .iter()
        .map_while(|write| if let Write::Edit(edit) = write { Some(edit.clone()) } else { None })
        .collect()
}

impl Queue {
    /// The first file that has writes waiting, and has not failed too recently to be tried again.
    pub fn next_due(&self, now_ms: f64) -> Option<(&String, &Vec<Write>)> {
        let is_waiting_to_retry = |name| self.failed_at_ms.get(name).is_some_and(|at| now_ms < at + RETRY_MS);
        self.writes.iter().find(|(name, _)| !is_waiting_to_retry(*name))
    }

    pub fn push(&mut self, disk: &dyn Disk, name: &str, write: Write) {
        let in_batch = self.batch.as_ref().filter(|batch| batch.name == name).map_or(0, |batch| batch.count);
        let writes = self.writes.entry(name.to_owned()).or_default();
        match write {
            Write::Edit(_) if writes.len() >= in_batch + MAX_WAITING_EDITS => {
                let squashed = Edit::squash(disk, name, &leading_edits(writes), in_batch);
                writes.splice(in_batch.., [Write::Edit(squashed), write]);
            }
            Write::Text(_) => _ = writes.splice(in_batch.., [write]),
            Write::Append(.., ReplayPart::First) => {
                writes.push(write);
                self.drop_old_replays();
            }
            Write::Edit(_) | Write::Append(..) | Write::FollowUp(_) => writes.push(write),
        }
    }

    /// Drops the unwritten replays that would be removed as too old as soon as they were written. Replays' names sort
    /// by age.
    fn drop_old_replays(&mut self) {
        let has_no_file = |writes: &Vec<Write>| matches!(writes[0], Write::Append(.., ReplayPart::First));
        let unwritten = self.writes.iter().rev().filter(|(_, writes)| has_no_file(writes));
        let old: Vec<_> = unwritten.skip(REPLAYS_KEPT).map(|(name, _)| name.clone()).collect();
        for name in old.into_iter().filter(|name| self.batch.as_ref().is_none_or(|batch| batch.name != *name))
        {
            self.writes.remove(&name);
            self.failed_at_ms.remove(&name);
        }
    }

    /// How many of the queued edits to `name` are in its file already, because their batch is written but has not
    /// ended.
    pub fn edits_in_file(&self, disk: &(dyn Disk + 'static), name: &str) -> usize {
        let batch = self.batch.as_ref().filter(|batch| batch.name == name && batch.new_text.is_some());
        batch.filter(|batch| batch.new_text == disk.text_of(name)).map_or(0, |batch| batch.count)
    }

    /// Begins the next batch: a run of edits to one document, or one write of another kind.
    pub fn next_batch(&mut self, now_ms: f64) -> Option<(String, Vec<Write>)> {
        let batch = self
            .next_due(now_ms)
            .map(|(name, writes)| (name.clone(), writes[..leading_edits(writes).len().max(1)].to_vec()));
        self.batch = batch.as_ref().map(|(name, writes)| Batch {
            name: name.clone(),
            count: writes.len(),
            new_text: None,
        });
        self.is_writing = batch.is_some();
        batch
    }

    pub fn note_success(&mut self, name: &str, count: usize, notices: &Notices) {
        let left = self.writes.remove(name).unwrap_or_default().split_off(count);
        self.writes.extend((!left.is_empty()).then(|| (name.to_owned(), left)));
        if self.failed_at_ms.remove(name).is_some() && self.failed_at_ms.is_empty() {
            self.reported_failures.drain(..).for_each(|problem| notices.forget(&problem));
            notices.report(Notice::SavingWorksAgain);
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
        // If the document was written and only its copy failed, the next batch must write the copy without making
        // these edits again.
        let written_count = self.edits_in_file(disk, name);
        let Some(writes) = self.writes.get_mut(name) else { return };
        for write in &mut writes[..written_count] {
            if let Write::Edit(edit) = write {
                *edit = edit.as_no_op();
            }
        }
        let is_replay = matches!(writes[0], Write::Append(..) | Write::FollowUp(_));
        let cause = Failure::from(error);
        let problem = Problem::Failure(cause.clone());
        self.failed_at_ms.insert(name.to_owned(), now_ms);
        if !self.reported_failures.contains(&problem) {
            self.reported_failures.push(problem.clone());
        }
        let notice = if is_replay {
            Notice::CannotSaveReplay { cause }
        } else {
            Notice::CannotSave { file: disk.describe(name), cause }
        };
        notices.report_once(problem, notice);
    }

    /// Notes the text that the document's file will hold once the current batch is written.
    pub fn expect_text(&mut self, text: &str) {
        self.batch.iter_mut().for_each(|batch| batch.new_text = Some(text.to_owned()));
    }

    /// Makes every write that has failed due at once.
    pub fn retry_now(&mut self) {
        self.failed_at_ms.values_mut().for_each(|at| *at = f64::MIN);
    }

    pub fn writes_to(&self, name: &str) -> &[Write] {
        self.writes.get(name).map_or(&[], Vec::as_slice)
    }

    /// The files that have writes waiting.
    pub fn names(&self) -> Vec<String> {
        self.writes.keys().cloned().collect()
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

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

        // The edits give the right result whether or not another window has added a number meanwhile.
        for others in [vec![], vec![999]] {
            let mut stored = Numbers { all: others.iter().copied().collect() };
            leading_edits(&queue.writes["numbers"]).iter().for_each(|edit| edit.apply(&mut stored));
            assert_eq!(stored.all.len(), 250 + others.len());
        }
    }
}
