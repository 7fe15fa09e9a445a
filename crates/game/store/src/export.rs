//! A whole profile as one TOML file: a table of documents, and then one line for each replay. It is written and read
//! a replay at a time, so that its size costs no memory.

use std::collections::BTreeMap;

use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use serde::{Deserialize, Serialize};

use crate::document::{self, ENDING, ParseError};

pub const VERSION: u32 = 2;
const FIRST_VERSION_WITH_ENDING: u32 = 2;
pub const MAX_BYTES: u64 = 2_000_000_000;
/// The most that is held at once: all of the documents, or one replay.
pub const MAX_PART_BYTES: usize = 200_000_000;
const REPLAYS_HEADER: &str = "[replays]";
/// A text is no export unless its table of documents begins within this many bytes.
const MAX_PREAMBLE_BYTES: usize = 4096;

/// The text of each document, by its name.
pub type Documents = BTreeMap<String, String>;

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Header {
    version: u32,
    documents: Documents,
}

/// The text that comes before an export's replays: its version, and all of its documents.
pub fn header(documents: Documents) -> String {
    let header = toml::to_string(&Header { version: VERSION, documents }).expect("it is plain data");
    format!("{header}\n{REPLAYS_HEADER}\n")
}

pub fn replay_line(name: &str, bytes: &[u8]) -> String {
    format!("{} = \"{}\"\n", toml::Value::from(name), BASE64_STANDARD.encode(bytes))
}

pub fn ending() -> String {
    format!("\n{ENDING}\n")
}

/// Why a text is refused as an export. Lines are counted from 1.
#[derive(Debug, PartialEq)]
pub enum ReadError {
    NotAnExport,
    NewerVersion,
    CutShort,
    /// The documents, or one replay, are over [`MAX_PART_BYTES`].
    PartTooLarge,
    BadToml(ParseError),
    TextAfterEnding {
        line: usize,
    },
    NotAReplay {
        line: usize,
    },
    NotBase64 {
        line: usize,
        replay: String,
    },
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

/// Parses an export from pieces of text of any size.
#[derive(Default)]
pub struct Reader {
    section: Section,
    /// The lines before the replays.
    header: String,
    unfinished_line: String,
    lines_read: usize,
}

impl Reader {
    /// Returns the replays that `piece` completes.
    pub fn take(&mut self, piece: &str) -> Result<Vec<Replay>, ReadError> {
        let mut replays = Vec::new();
        for part in piece.split_inclusive('\n') {
            self.unfinished_line.push_str(part);
            if part.ends_with('\n') {
                replays.extend(self.finish_line()?);
            }
            match self.header.len() + self.unfinished_line.len() {
                held if held > MAX_PREAMBLE_BYTES && self.section == Section::Preamble => {
                    return Err(ReadError::NotAnExport);
                }
                held if held > MAX_PART_BYTES => return Err(ReadError::PartTooLarge),
                _ => {}
            }
        }
        Ok(replays)
    }

    fn finish_line(&mut self) -> Result<Option<Replay>, ReadError> {
        let line = std::mem::take(&mut self.unfinished_line);
        self.lines_read += 1;
        // A header may have spaces round it, and a comment after it.
        let bare = line.split('#').next().unwrap_or_default().trim();
        match self.section {
            Section::Preamble if bare == "[documents]" => {
                if document::stated_version(&self.header).ok_or(ReadError::NotAnExport)? > VERSION {
                    return Err(ReadError::NewerVersion);
                }
                self.section = Section::Documents;
                self.header.push_str(&line);
            }
            // `[end]` cannot mark the end of this section, since each document's text has one. No document has
            // `[replays]`.
            Section::Documents if bare == REPLAYS_HEADER => self.section = Section::Replays,
            Section::Preamble | Section::Documents => self.header.push_str(&line),
            _ if bare.is_empty() => {}
            Section::Replays if bare == ENDING => self.section = Section::Ended,
            Section::Replays => return self.read_replay(&line).map(Some),
            Section::Ended => return Err(ReadError::TextAfterEnding { line: self.lines_read }),
        }
        Ok(None)
    }

    fn read_replay(&self, text: &str) -> Result<Replay, ReadError> {
        let line = self.lines_read;
        let mut entry: Documents = toml::from_str(text)
            .map_err(|error| ReadError::BadToml(ParseError { line, message: error.message().to_owned() }))?;
        let (name, encoded) = entry.pop_first().ok_or(ReadError::NotAReplay { line })?;
        let Ok(bytes) = BASE64_STANDARD.decode(encoded) else {
            return Err(ReadError::NotBase64 { line, replay: name });
        };
        Ok(Replay { name, bytes })
    }

    /// Ends the parsing. Returns the documents, and the last replay if no line break followed it.
    pub fn finish(mut self) -> Result<(Documents, Option<Replay>), ReadError> {
        let last_replay = self.finish_line().map_err(|error| match error {
            // A last line that is no whole replay is where the file was cut.
            ReadError::BadToml(_) | ReadError::NotAReplay { .. } | ReadError::NotBase64 { .. } => {
                ReadError::CutShort
            }
            other => other,
        })?;
        let version = document::stated_version(&self.header).ok_or(ReadError::NotAnExport)?;
        if self.section == Section::Preamble {
            let has_only_a_version = self.header.lines().filter(|line| line.contains('=')).count() == 1;
            return Err(if has_only_a_version { ReadError::CutShort } else { ReadError::NotAnExport });
        }
        if version >= FIRST_VERSION_WITH_ENDING && self.section != Section::Ended {
            return Err(ReadError::CutShort);
        }
        match toml::from_str::<Header>(&self.header) {
            Ok(header) if header.documents.is_empty() => Err(ReadError::CutShort),
            Ok(header) => Ok((header.documents, last_replay)),
            Err(error) if error.span().is_some_and(|span| span.end + 1 >= self.header.len()) => {
                Err(ReadError::CutShort)
            }
            Err(error) => Err(ReadError::BadToml(ParseError::new(&error, &self.header))),
        }
    }
}
