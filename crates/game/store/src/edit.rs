//! A change to a document of any type, and the planning of several changes as one write.

use std::any::Any;
use std::io;
use std::sync::Arc;

use crate::document::{Document, to_text};
use crate::recovery::{FileChange, Files, Repair, open};

type Apply = dyn Fn(&mut dyn Any) + Send + Sync;

/// A function that changes a document. The document's type is erased, so that one queue can hold every edit.
#[derive(Clone)]
pub struct Edit {
    apply: Arc<Apply>,
    /// [`plan`] and [`squash`] for the document's type.
    plan: fn(&dyn Files, &str, &[Self], WriteTime) -> io::Result<Plan>,
    squash: fn(&dyn Files, &str, &[Self], usize) -> Self,
}

#[derive(Clone, Copy)]
pub struct WriteTime {
    pub unix_seconds: u64,
    /// Whether the state before the write is kept as a copy of this time, however recent the last copy is.
    pub keeps_dated_copy: bool,
}

/// What must be done to the files to store some edits.
pub struct Plan {
    pub changes: Vec<FileChange>,
    /// What was wrong with the stored document, if anything.
    pub repair: Option<Repair>,
}

impl Edit {
    pub fn new<D: Document>(edit: impl Fn(&mut D) + Send + Sync + 'static) -> Self {
        let apply = move |document: &mut dyn Any| edit(document.downcast_mut().expect("a name has one type"));
        Self { apply: Arc::new(apply), plan: plan::<D>, squash: squash::<D> }
    }

    pub(crate) fn apply(&self, document: &mut dyn Any) {
        (self.apply)(document);
    }

    /// An edit to the same document that changes nothing.
    pub(crate) fn as_no_op(&self) -> Self {
        Self { apply: Arc::new(|_| {}), ..self.clone() }
    }

    /// Combines `edits[first..]` into one edit. It is worked out on the stored document `name` with the earlier edits
    /// made.
    pub(crate) fn squash(files: &dyn Files, name: &str, edits: &[Self], first: usize) -> Self {
        (edits[0].squash)(files, name, edits, first)
    }

    /// Works out how to store `edits` in the document `name`. There must be at least one edit.
    pub(crate) fn plan(files: &dyn Files, name: &str, edits: &[Self], time: WriteTime) -> io::Result<Plan> {
        (edits[0].plan)(files, name, edits, time)
    }
}

fn plan<D: Document>(files: &dyn Files, name: &str, edits: &[Edit], time: WriteTime) -> io::Result<Plan> {
    let opened = open::<D>(name, files)?;
    let mut document = opened.document.clone();
    edits.iter().for_each(|edit| edit.apply(&mut document));
    let changes = opened.plan_saving(&document, name, files, time.unix_seconds, time.keeps_dated_copy);
    Ok(Plan { changes, repair: opened.repair })
}

fn squash<D: Document>(files: &dyn Files, name: &str, edits: &[Edit], first: usize) -> Edit {
    let mut document = open::<D>(name, files).map(|opened| opened.document).unwrap_or_default();
    edits[..first].iter().for_each(|edit| edit.apply(&mut document));
    let expected = to_text(&document);
    edits[first..].iter().for_each(|edit| edit.apply(&mut document));
    Edit::new(move |stored: &mut D| {
        // If the document is not as expected, another window has written it, and a merge keeps both sets of additions.
        if to_text(stored) == expected { stored.clone_from(&document) } else { stored.merge(&document) }
    })
}
