//! The format of a stored file. A *document* is a TOML text that begins with its `version` and ends with an empty
//! table, `[end]`. A file that lacks this ending has been cut short.

use serde::Serialize;
use serde::de::DeserializeOwned;
use toml::de::{DeTable, DeValue};

use crate::reader;

pub(crate) const ENDING: &str = "[end]";

/// A type that is stored as a document. Any of its keys may be missing, so its `Deserialize` must have defaults.
pub trait Document: Clone + Default + Serialize + DeserializeOwned + Send + Sync + 'static {
    /// The version that is written. Every older version can be read.
    const VERSION: u32;
    /// Versions before this one were released with no ending, and are taken as they are.
    const FIRST_VERSION_WITH_ENDING: u32;
    /// Whether dated copies are kept, besides the second copy that every document has.
    const KEEPS_OLDER_COPIES: bool = false;

    /// Adds what `other` has and `self` lacks. Merging the same document again must change nothing.
    fn merge(&mut self, other: &Self);

    /// Brings a document that has just been parsed up to date. `version` is the version that its text had.
    fn upgrade(&mut self, _version: u32) {}
}

/// The error for a document that was written by a newer release.
#[derive(Clone, Copy, Debug, PartialEq, thiserror::Error)]
#[error("the document's version is too new")]
pub struct NewerVersion;

/// A parsed document, and what was noticed while it was parsed.
#[derive(Debug)]
pub struct Parsed<D> {
    pub document: D,
    pub version: u32,
    /// Whether the text lacks the ending that its version should have.
    pub is_cut: bool,
    pub unknown_keys: Vec<UnknownKey>,
}

/// A key in a document's text that this release does not know.
#[derive(Clone, Debug, PartialEq)]
pub struct UnknownKey {
    /// Such as `touch.sise`.
    pub path: String,
    /// Whether the key comes after `[end]`, where no key is read.
    pub is_below_ending: bool,
}

/// Why a text does not parse.
#[derive(Clone, Debug, PartialEq)]
pub struct ParseError {
    /// Counted from 1.
    pub line: usize,
    /// The TOML parser's words, or those of the value that was refused.
    pub message: String,
}

impl ParseError {
    pub(crate) fn new(error: &toml::de::Error, text: &str) -> Self {
        Self::at(error.span().map_or(0, |span| span.start), error.message().to_owned(), text)
    }

    /// `offset` counts the bytes of `text` before the mistake.
    fn at(offset: usize, message: String, text: &str) -> Self {
        let before = text.bytes().take(offset);
        Self { line: before.filter(|&byte| byte == b'\n').count() + 1, message }
    }
}

pub fn to_text<D: Document>(document: &D) -> String {
    let body = toml::to_string(document).expect("a document is plain data");
    let gap = if body.starts_with('[') { "\n" } else { "" };
    format!("version = {}\n{gap}{body}\n{ENDING}\n", D::VERSION)
}

/// The version that a text states, even if the rest of it does not parse.
pub(crate) fn stated_version(text: &str) -> Option<u32> {
    let top = text.lines().take_while(|line| !line.trim_start().starts_with('['));
    top.filter(|line| line.contains("version"))
        .find_map(|line| as_version(DeTable::parse(line).ok()?.get_ref().get("version")?.get_ref()))
}

fn as_version(value: &DeValue) -> Option<u32> {
    let number = value.as_integer()?;
    u32::from_str_radix(number.as_str(), number.radix()).ok()
}

/// Parses a document, with no attempt to repair it. A text that states no version is of version 1.
pub fn read<D: Document>(text: &str) -> Result<Result<Parsed<D>, ParseError>, NewerVersion> {
    let version = stated_version(text).unwrap_or(1);
    if version > D::VERSION {
        return Err(NewerVersion);
    }
    Ok(parse(text, version))
}

pub(crate) fn parse<D: Document>(text: &str, version: u32) -> Result<Parsed<D>, ParseError> {
    let mut table = DeTable::parse(text).map_err(|error| ParseError::new(&error, text))?;
    table.get_mut().remove("version");
    let ending = table.get_mut().remove("end");
    // A line that is added at the foot of a file lands in its ending.
    let added =
        ending.iter().filter_map(|ending| ending.get_ref().as_table()).flat_map(|ending| ending.keys());
    let mut unknown_keys: Vec<_> =
        added.map(|key| UnknownKey { path: key.get_ref().to_string(), is_below_ending: true }).collect();

    let (mut document, unknown_paths) = reader::read::<D>(&DeValue::Table(table.into_inner()))
        .map_err(|error| ParseError::at(error.offset.unwrap_or(0), error.message, text))?;
    unknown_keys.extend(unknown_paths.into_iter().map(|path| UnknownKey { path, is_below_ending: false }));
    document.upgrade(version);
    let is_cut = version >= D::FIRST_VERSION_WITH_ENDING && ending.is_none();
    Ok(Parsed { document, version, is_cut, unknown_keys })
}
