//! A whole profile as one TOML file: a table of documents, and then one line for each replay. It is written and read
//! a replay at a time, so that its size costs no memory.

use std::collections::BTreeMap;

use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use serde::{Deserialize, Serialize};

use crate::document::{self, ENDING, Mistake};

pub const VERSION: u32 = 2;
const FIRST_VERSION_WITH_ENDING: u32 = 2;
pub const MAX_BYTES: u64 = 2_000_000_000;
/// The most that is held at once: all of the documents, or one replay.
pub const MAX_PART_BYTES: usize = 200_000_000;
const REPLAYS_HEADER: &str = "[replays]";
/// An export shows what it is within this many bytes.
const MAX_PREAMBLE_BYTES: usize = 4096;

/// The text of each document, by its name.
pub type Documents = BTreeMap<String, String>;

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Head {
    version: u32,
    documents: Documents,
}

/// How an export begins.
pub fn head(documents: Documents) -> String {
    let head = toml::to_string(&Head { version: VERSION, documents }).expect("it is plain data");
    format!("{head}\n{REPLAYS_HEADER}\n")
}

pub fn replay_line(name: &str, bytes: &[u8]) -> String {
    format!("{} = \"{}\"\n", toml::Value::from(name), BASE64_STANDARD.encode(bytes))
}

pub fn ending() -> String {
    format!("\n{ENDING}\n")
}

#[derive(Debug, PartialEq, thiserror::Error)]
pub enum Refusal {
    #[error("it is not a Riposte profile")]
    NotAnExport,
    #[error("it is from a newer Riposte")]
    Newer,
    #[error("it is cut short")]
    CutShort,
    #[error("one part of it is over the limit of {} MB", MAX_PART_BYTES / 1_000_000)]
    TooLarge,
    #[error("it is damaged: {0}")]
    Damaged(Mistake),
}

#[derive(Debug, PartialEq)]
pub struct Replay {
    pub name: String,
    pub bytes: Vec<u8>,
}

#[derive(Clone, Copy, Default, PartialEq)]
enum Section {
    /// Before the table of documents.
    #[default]
    Preamble,
    Documents,
    Replays,
    Ended,
}

/// Takes an export's text in pieces of any size.
#[derive(Default)]
pub struct Reader {
    section: Section,
    /// The lines before the replays.
    head: String,
    unfinished_line: String,
    lines_read: usize,
}

impl Reader {
    /// Returns the replays that `piece` completes.
    pub fn take(&mut self, piece: &str) -> Result<Vec<Replay>, Refusal> {
        let mut replays = Vec::new();
        for part in piece.split_inclusive('\n') {
            self.unfinished_line.push_str(part);
            if part.ends_with('\n') {
                replays.extend(self.finish_line()?);
            }
            match self.head.len() + self.unfinished_line.len() {
                held if held > MAX_PREAMBLE_BYTES && self.section == Section::Preamble => {
                    return Err(Refusal::NotAnExport);
                }
                held if held > MAX_PART_BYTES => return Err(Refusal::TooLarge),
                _ => {}
            }
        }
        Ok(replays)
    }

    fn finish_line(&mut self) -> Result<Option<Replay>, Refusal> {
        let line = std::mem::take(&mut self.unfinished_line);
        self.lines_read += 1;
        // A header may have spaces round it, and a comment after it.
        let bare = line.split('#').next().unwrap_or_default().trim();
        match self.section {
            Section::Preamble if bare == "[documents]" => {
                if document::stated_version(&self.head).ok_or(Refusal::NotAnExport)? > VERSION {
                    return Err(Refusal::Newer);
                }
                self.section = Section::Documents;
                self.head.push_str(&line);
            }
            // The ending of each document is in its text, but no document has a table of replays.
            Section::Documents if bare == REPLAYS_HEADER => self.section = Section::Replays,
            Section::Preamble | Section::Documents => self.head.push_str(&line),
            _ if bare.is_empty() => {}
            Section::Replays if bare == ENDING => self.section = Section::Ended,
            Section::Replays => return self.read_replay(&line).map(Some),
            Section::Ended => return Err(self.damaged(format!("there is more below {ENDING}"))),
        }
        Ok(None)
    }

    fn damaged(&self, message: String) -> Refusal {
        Refusal::Damaged(Mistake { line: self.lines_read, message })
    }

    fn read_replay(&self, line: &str) -> Result<Replay, Refusal> {
        let mut entry: Documents =
            toml::from_str(line).map_err(|error| self.damaged(error.message().to_owned()))?;
        let (name, encoded) =
            entry.pop_first().ok_or_else(|| self.damaged("it is not a replay".to_owned()))?;
        let bytes =
            BASE64_STANDARD.decode(encoded).map_err(|_| self.damaged(format!("{name} is not base64")))?;
        Ok(Replay { name, bytes })
    }

    /// Call at the end of the text. Returns the documents, and the last replay if no line break followed it.
    pub fn finish(mut self) -> Result<(Documents, Option<Replay>), Refusal> {
        let last_replay = self.finish_line().map_err(|refusal| match refusal {
            Refusal::Damaged(_) if self.section == Section::Replays => Refusal::CutShort,
            other => other,
        })?;
        let version = document::stated_version(&self.head).ok_or(Refusal::NotAnExport)?;
        if self.section == Section::Preamble {
            let has_only_a_version = self.head.lines().filter(|line| line.contains('=')).count() == 1;
            return Err(if has_only_a_version { Refusal::CutShort } else { Refusal::NotAnExport });
        }
        if version >= FIRST_VERSION_WITH_ENDING && self.section != Section::Ended {
            return Err(Refusal::CutShort);
        }
        match toml::from_str::<Head>(&self.head) {
            Ok(head) if head.documents.is_empty() => Err(Refusal::CutShort),
            Ok(head) => Ok((head.documents, last_replay)),
            Err(error) if error.span().is_some_and(|span| span.end + 1 >= self.head.len()) => {
                Err(Refusal::CutShort)
            }
            Err(error) => Err(Refusal::Damaged(Mistake::new(&error, &self.head))),
        }
    }
}
