//! All that a player keeps, with one rule: a change is made to what is stored *now*, under a lock, and atomically.
//! So two windows or tabs never undo each other. Nothing here waits for a disk, except [`finish`].
//!
//! A [`Document`] is a TOML text with a version. One that is damaged is copied aside before it is mended, and one
//! from a newer release is left alone.

pub mod collection;
pub mod expedition;
pub mod profile;
mod queue;
pub mod replays;

use std::io;
use std::sync::Arc;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

#[cfg(not(target_arch = "wasm32"))]
pub use self::queue::finish;
use self::queue::{Write, say_once};
pub use self::queue::{names, retry, take_notices};
use crate::platform::{Rewrite, storage};

pub trait Document: Default + Serialize + DeserializeOwned + 'static {
    /// The newest that can be read.
    const VERSION: u32;

    /// What can be made of `text`, and what is wrong with the rest.
    fn read(text: &str) -> (Self, Option<String>) {
        match toml::from_str(text) {
            Ok(document) => (document, None),
            Err(error) => (Self::default(), Some(explain(&error, text).1)),
        }
    }
}

/// For [`Document::read`]: of a damaged text, each table that can be read, and of any other, each line that can.
pub fn salvage<D: Document>(text: &str, merge: fn(&mut D, &D)) -> (D, Option<String>) {
    let problem = match toml::from_str(text) {
        Ok(document) => return (document, None),
        Err(error) => explain(&error, text).1,
    };
    let (mut document, lines) = (D::default(), Vec::from_iter(text.lines()));
    let mut take = |part: String| toml::from_str(&part).map(|part| merge(&mut document, &part)).is_ok();
    for table in lines.chunk_by(|_, next| !next.trim_start().starts_with('[')) {
        let header = table.first().filter(|line| line.trim_start().starts_with('[')).unwrap_or(&"");
        if !take(table.join("\n")) {
            table.iter().for_each(|line| _ = take(format!("{header}\n{line}")));
        }
    }
    (document, Some(problem))
}

/// The line that `error` is on, counted from 1, and what it says.
pub fn explain(error: &toml::de::Error, text: &str) -> (usize, String) {
    let before = text.bytes().take(error.span().map_or(0, |span| span.start));
    let line = before.filter(|&byte| byte == b'\n').count() + 1;
    (line, format!("line {line}, {}", error.message()))
}

/// Fails if `text` is from a release that has a newer format than `version`.
pub fn check_version(text: &str, version: u32) -> io::Result<()> {
    #[derive(Deserialize)]
    struct Header {
        version: u32,
    }
    match toml::from_str::<Header>(text) {
        Ok(header) if header.version > version => Err(io::Error::other("it is from a newer Riposte")),
        _ => Ok(()),
    }
}

pub fn to_text(document: &impl Document) -> String {
    toml::to_string(document).expect("a document is plain data")
}

/// The document, and what is wrong with it.
fn open<D: Document>(text: Option<&str>) -> io::Result<(D, Option<String>)> {
    let Some(text) = text else { return Ok((D::default(), None)) };
    check_version(text, D::VERSION)?;
    Ok(D::read(text))
}

/// As it is stored, with this window's changes that have yet to be written. What cannot be read has its default.
pub fn load<D: Document>(name: &str) -> D {
    try_load(name).unwrap_or_else(|error| {
        let notice = format!(
            "Cannot use {}: {error}. Changes last until the game is closed.",
            storage::describe(name)
        );
        say_once(&error.to_string(), notice);
        D::default()
    })
}

pub fn try_load<D: Document>(name: &str) -> io::Result<D> {
    let place = storage::describe(name);
    let (document, problem) = open(queue::read(name)?.as_deref())?;
    if let Some(problem) = problem {
        say_once(name, format!("{place} is damaged: {problem}. A copy is kept beside it."));
        change(name, |_: &mut D| {});
    }
    Ok(document)
}

/// Its text, once all of this window's changes to it are written. It is empty if there is none yet.
pub fn written(name: &str) -> Option<String> {
    Some(queue::is_written(name).then(|| storage::load(name))?.ok()?.unwrap_or_default())
}

/// Has `edit` made to the stored document, soon. It may be run more than once, and must then change no more.
pub fn change<D: Document>(name: &str, edit: impl Fn(&mut D) + Send + Sync + 'static) {
    let rewrite = move |old: Option<&str>| {
        let (mut document, problem) = open(old)?;
        edit(&mut document);
        Ok(Rewrite { text: to_text(&document), keeps_old: problem.is_some() })
    };
    queue::push(name, Write::Edit(Arc::new(rewrite)));
}

/// For what only the game writes, and whose newest version is all that matters.
pub fn replace(name: &str, text: String) {
    queue::push(name, Write::Edit(Arc::new(move |_| Ok(Rewrite { text: text.clone(), keeps_old: false }))));
}
