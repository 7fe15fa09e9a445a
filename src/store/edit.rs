//! A change to a document of any type, and the writing of several as one.

use std::any::Any;
use std::io;
use std::sync::{Arc, Mutex, PoisonError};

use ::store::{Document, FileChange, Repair};

use super::notices;
use crate::platform;
use crate::platform::storage::{self, Storage};

type Apply = dyn Fn(&mut dyn Any) + Send + Sync;

#[derive(Clone)]
pub struct Edit {
    apply: Arc<Apply>,
    /// These two know the document's type.
    plan: fn(&str, &[Self], Option<u64>) -> io::Result<Plan>,
    squash: fn(&str, &[Self], usize) -> Self,
}

struct Plan {
    changes: Vec<FileChange>,
    repair: Option<Repair>,
}

impl Edit {
    pub fn new<D: Document>(edit: impl Fn(&mut D) + Send + Sync + 'static) -> Self {
        let apply = move |document: &mut dyn Any| edit(document.downcast_mut().expect("a name has one type"));
        Self { apply: Arc::new(apply), plan: plan::<D>, squash: squash::<D> }
    }

    pub(super) fn apply(&self, document: &mut dyn Any) {
        (self.apply)(document);
    }

    /// An edit to the same document that changes nothing.
    pub(super) fn emptied(&self) -> Self {
        Self { apply: Arc::new(|_| {}), ..self.clone() }
    }

    /// One edit that does what `edits[first..]` do to the document `name`, after the earlier ones.
    pub(super) fn squash(name: &str, edits: &[Self], first: usize) -> Self {
        (edits[0].squash)(name, edits, first)
    }

    /// Runs it on the stored document, and writes nothing.
    pub fn rehearse(&self, name: &str) -> io::Result<()> {
        (self.plan)(name, std::slice::from_ref(self), None).map(drop)
    }

    /// Writes it now, and never tries again. With `copy_dated_at`, the state before it is kept as a copy of that time.
    pub async fn commit(self, name: &str, copy_dated_at: Option<u64>) -> io::Result<()> {
        write(name, vec![self], copy_dated_at, |_| {}).await
    }
}

fn plan<D: Document>(name: &str, edits: &[Edit], copy_dated_at: Option<u64>) -> io::Result<Plan> {
    let opened = ::store::open::<D>(name, &Storage)?;
    let mut document = opened.document.clone();
    edits.iter().for_each(|edit| edit.apply(&mut document));
    let unix_s = copy_dated_at.unwrap_or_else(platform::unix_seconds);
    let changes = opened.plan_saving(&document, name, &Storage, unix_s, copy_dated_at.is_some());
    Ok(Plan { changes, repair: opened.repair })
}

fn squash<D: Document>(name: &str, edits: &[Edit], first: usize) -> Edit {
    let mut document = ::store::open::<D>(name, &Storage).map(|opened| opened.document).unwrap_or_default();
    edits[..first].iter().for_each(|edit| edit.apply(&mut document));
    let expected = ::store::to_text(&document);
    edits[first..].iter().for_each(|edit| edit.apply(&mut document));
    Edit::new(move |stored: &mut D| {
        // Otherwise another window has written meanwhile, and both keep what they have added.
        if ::store::to_text(stored) == expected {
            stored.clone_from(&document)
        } else {
            stored.merge(&document)
        }
    })
}

/// Makes `edits` to the document `name`, and tells the player of any damage that it found. Just before anything is
/// written, `announce` is given the document's new text.
pub(super) async fn write(
    name: &str,
    edits: Vec<Edit>,
    copy_dated_at: Option<u64>,
    announce: impl Fn(&str) + Send + Sync + 'static,
) -> io::Result<()> {
    let repair = Arc::new(Mutex::new(None));
    let (found, document) = (repair.clone(), name.to_owned());
    let plan = move || {
        let Plan { changes, repair } = (edits[0].plan)(&document, &edits, copy_dated_at)?;
        *found.lock().unwrap_or_else(PoisonError::into_inner) = repair;
        for change in &changes {
            if let FileChange::Write { name, text } = change
                && *name == document
            {
                announce(text);
            }
        }
        Ok(changes)
    };
    let outcome = storage::rewrite(name, Box::new(plan)).await;

    let cause = format!("damage to {name}");
    if let Some(repair) = repair.lock().unwrap_or_else(PoisonError::into_inner).take() {
        notices::say_once(&cause, format!("{} {repair}", storage::describe(name)));
    }
    outcome.inspect(|()| notices::forget(&cause))
}
