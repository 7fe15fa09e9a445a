//! Loads and changes a player's documents. A change is a function of what is stored at the time of writing, and runs
//! under a lock, so two windows or tabs never undo each other's. Changes are written in the background, but a load
//! returns at once.

use std::collections::BTreeSet;
use std::io;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use system::{System, Task};

use crate::copies;
use crate::disk::{Disk, ReplayNames, ReplayPart};
use crate::document::Document;
use crate::edit::{Edit, Plan, WriteTime};
use crate::notices::{Failure, Notice, NoticeWording, Notices, Problem};
use crate::queue::{Queue, Write, leading_edits};
use crate::recovery::{FileChange, open};

struct Shared {
    disk: Box<dyn Disk>,
    system: Arc<dyn System>,
    queue: Mutex<Queue>,
    notices: Notices,
    long_tasks: AtomicUsize,
}

/// One window's access to the stored documents. It is cheap to clone, and all of its clones share one queue of writes.
#[derive(Clone)]
pub struct Store(Arc<Shared>);

impl Store {
    /// Each notice is logged as it happens, in the words that `wording` gives it.
    pub fn new(disk: Box<dyn Disk>, system: Arc<dyn System>, wording: NoticeWording) -> Self {
        let notices = Notices::new(system.clone(), wording);
        Self(Arc::new(Shared {
            disk,
            system,
            notices,
            queue: Mutex::default(),
            long_tasks: AtomicUsize::new(0),
        }))
    }

    pub fn disk(&self) -> &(dyn Disk + 'static) {
        &*self.0.disk
    }

    /// The clock and the randomness that documents are dated and named by.
    pub fn system(&self) -> &(dyn System + 'static) {
        &*self.0.system
    }

    fn queue(&self) -> MutexGuard<'_, Queue> {
        self.0.queue.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// A document as it is stored, with this window's changes that have yet to be written. If the document cannot be
    /// read, the player is told, and gets its default.
    pub fn load<D: Document>(&self, name: &str) -> D {
        self.try_load(name).unwrap_or_else(|error| {
            self.report_unusable(name, &error);
            D::default()
        })
    }

    fn report_unusable(&self, name: &str, error: &io::Error) {
        let cause = Failure::from(error);
        let notice = Notice::CannotLoad { file: self.disk().describe(name), cause: cause.clone() };
        self.0.notices.report_once(Problem::Failure(cause), notice);
    }

    /// Like [`Store::load`], but returns the error. A document that is damaged or of an old version is queued for
    /// saving, and the player is told of the damage when it is saved.
    pub fn try_load<D: Document>(&self, name: &str) -> io::Result<D> {
        let (opened, waiting) = self.read_with_waiting_edits(name, || open::<D>(name, self.disk()));
        if waiting.is_empty() && opened.as_ref().is_ok_and(|opened| opened.needs_saving(name, self.disk())) {
            self.change(name, |_: &mut D| {});
        }
        let mut document = match opened {
            Err(error) if waiting.is_empty() => return Err(error),
            opened => opened.map(|opened| opened.document).unwrap_or_default(),
        };
        waiting.iter().for_each(|edit| edit.apply(&mut document));
        Ok(document)
    }

    /// What `read` finds in a document's files, and the edits that are not in those files yet.
    fn read_with_waiting_edits<T>(&self, name: &str, read: impl Fn() -> T) -> (T, Vec<Edit>) {
        let queue = self.queue();
        loop {
            // The file can be replaced while it is read, but only once, since no batch ends while the queue is locked.
            let (written_count, found) = (queue.edits_in_file(self.disk(), name), read());
            if written_count == queue.edits_in_file(self.disk(), name) {
                return (found, leading_edits(&queue.writes_to(name)[written_count..]));
            }
        }
    }

    /// Queues `edit` for the stored document. The edit may run more than once, and must change nothing the second
    /// time.
    pub fn change<D: Document>(&self, name: &str, edit: impl Fn(&mut D) + Send + Sync + 'static) {
        self.push(name, Write::Edit(Edit::new(edit)));
    }

    /// Writes a file that is no document: it has no copies, and the game never reads it.
    pub fn replace(&self, name: &str, text: String) {
        self.push(name, Write::Text(text));
    }

    pub fn append_replay(&self, names: ReplayNames, bytes: Vec<u8>, part: ReplayPart) {
        self.push(&names.unpinned.clone(), Write::Append(names, bytes.into(), part));
    }

    /// Runs `work` once all that is waiting for the file `name` is written. Work that fails is run again.
    pub fn after_writing(&self, name: &str, work: fn(Self) -> Task<'static, io::Result<()>>) {
        let store = self.clone();
        self.push(name, Write::FollowUp(Arc::new(move || work(store.clone()))));
    }

    /// Runs `edit` on the stored document, and writes nothing.
    pub fn dry_run(&self, name: &str, edit: &Edit) -> io::Result<()> {
        Edit::plan(self.disk(), name, std::slice::from_ref(edit), self.write_time(None)).map(drop)
    }

    /// Writes `edit` now, and never tries again. With `copy_dated_at`, the state before it is kept as a copy of that time.
    pub async fn commit(&self, name: &str, edit: Edit, copy_dated_at: Option<u64>) -> io::Result<()> {
        self.write_edits(name, vec![edit], self.write_time(copy_dated_at), |_, _| {}).await
    }

    /// The name of every file that is stored or queued, and of every document that has only its second copy left.
    pub fn names(&self) -> BTreeSet<String> {
        let in_copies = format!("{}/", copies::FOLDER);
        let stored =
            self.disk().names().into_iter().map(|name| name.trim_start_matches(&in_copies).to_owned());
        stored.chain(self.queue().names()).collect()
    }

    /// Whether a document's file and its second copy are alike, which shows without parsing that neither is damaged.
    pub fn matches_its_copy(&self, name: &str) -> bool {
        let [text, copy] = [name, &copies::second(name)]
            .map(|name| self.disk().text_of(name).filter(|text| !text.is_empty()));
        text.is_some() && text == copy
    }

    /// Takes the notices that have not been shown to the player yet.
    pub fn take_notices(&self) -> Vec<Notice> {
        self.0.notices.take_unread()
    }

    pub fn begin_long_task(&self) -> LongTask {
        self.0.long_tasks.fetch_add(1, Ordering::Relaxed);
        LongTask(self.clone())
    }

    pub fn has_long_task(&self) -> bool {
        self.0.long_tasks.load(Ordering::Relaxed) > 0
    }

    fn push(&self, name: &str, write: Write) {
        self.queue().push(self.disk(), name, write);
        self.start_due_writes();
    }

    /// Call on every frame, so that writes that have failed are tried again.
    pub fn start_due_writes(&self) {
        let mut queue = self.queue();
        if !queue.is_writing && queue.next_due(self.system().now_ms()).is_some() {
            queue.is_writing = true;
            self.system().spawn(Box::pin(self.clone().write_all()));
        }
    }

    /// Tries every write once more, and blocks until that is done. Returns whether all is written. Only a system that
    /// runs its tasks on other threads can do this.
    pub fn finish(&self) -> bool {
        self.queue().retry_now();
        self.start_due_writes();
        while self.queue().is_writing {
            std::thread::sleep(std::time::Duration::from_millis(2));
        }
        self.queue().names().is_empty()
    }

    async fn write_all(self) {
        let mut batch = self.queue().next_batch(self.system().now_ms());
        while let Some((name, writes)) = batch {
            let outcome = self.write(&name, &writes).await;
            let (mut queue, now_ms) = (self.queue(), self.system().now_ms());
            match outcome {
                Ok(()) => queue.note_success(&name, writes.len(), &self.0.notices),
                Err(error) => queue.note_failure(self.disk(), &name, &error, now_ms, &self.0.notices),
            }
            batch = queue.next_batch(now_ms);
        }
    }

    /// Makes one batch of `writes`, which is a run of edits or one write of another kind.
    async fn write(&self, name: &str, writes: &[Write]) -> io::Result<()> {
        match &writes[0] {
            Write::Edit(_) => {
                let announce = |store: &Self, text: &str| store.queue().expect_text(text);
                self.write_edits(name, leading_edits(writes), self.write_time(None), announce).await
            }
            Write::Text(text) => {
                let change = FileChange::Write { name: name.to_owned(), text: text.clone() };
                self.disk().rewrite(name, Box::new(move || Ok(vec![change]))).await
            }
            Write::Append(names, bytes, part) => self.disk().append_replay(names, bytes, *part).await,
            Write::FollowUp(work) => work().await,
        }
    }

    fn write_time(&self, copy_dated_at: Option<u64>) -> WriteTime {
        let unix_seconds = copy_dated_at.unwrap_or_else(|| self.system().unix_seconds());
        WriteTime { unix_seconds, keeps_dated_copy: copy_dated_at.is_some() }
    }

    /// Makes `edits` to the document `name`, and tells the player of any damage that is found. Just before anything is
    /// written, `announce` is given the document's new text.
    async fn write_edits(
        &self,
        name: &str,
        edits: Vec<Edit>,
        time: WriteTime,
        announce: fn(&Self, &str),
    ) -> io::Result<()> {
        let repair = Arc::new(Mutex::new(None));
        let (store, found, document) = (self.clone(), repair.clone(), name.to_owned());
        let plan = move || {
            let Plan { changes, repair } = Edit::plan(store.disk(), &document, &edits, time)?;
            *found.lock().unwrap_or_else(PoisonError::into_inner) = repair;
            for change in &changes {
                if let FileChange::Write { name, text } = change
                    && *name == document
                {
                    announce(&store, text);
                }
            }
            Ok(changes)
        };
        let outcome = self.disk().rewrite(name, Box::new(plan)).await;

        let problem = Problem::DamagedDocument(name.to_owned());
        if let Some(repair) = repair.lock().unwrap_or_else(PoisonError::into_inner).take() {
            self.0
                .notices
                .report_once(problem.clone(), Notice::Repaired { file: self.disk().describe(name), repair });
        }
        outcome.inspect(|()| self.0.notices.forget(&problem))
    }
}

/// Follows a document as it is *written*, for code that must not act on a change that a crash would forget.
#[derive(Default)]
pub struct Watcher<D> {
    /// `None` until the document has been read.
    pub document: Option<D>,
    text: Option<String>,
}

impl<D: Document> Watcher<D> {
    /// Reads the document again, and returns whether it has changed. Returns `None` while this window has changes to
    /// it queued, or if it cannot be read.
    pub fn poll(&mut self, store: &Store, name: &str) -> Option<bool> {
        if !store.queue().writes_to(name).is_empty() {
            return None;
        }
        let text = store.disk().text_of(name);
        if self.document.is_some() && text == self.text {
            return Some(false);
        }
        let opened = open::<D>(name, store.disk()).ok()?;
        if opened.repair.is_some() {
            store.change(name, |_: &mut D| {});
        }
        (self.document, self.text) = (Some(opened.document), text);
        Some(true)
    }
}

/// A guard for long work, such as an import. While one exists, a window waits before it closes, and a page asks before
/// it is left.
pub struct LongTask(Store);

impl Drop for LongTask {
    fn drop(&mut self) {
        self.0.0.long_tasks.fetch_sub(1, Ordering::Relaxed);
    }
}
