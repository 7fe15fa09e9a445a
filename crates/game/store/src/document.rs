//! A document is a TOML text that begins with its `version` and ends with an empty table, `[end]`. The ending is how a
//! file that was cut is told from one that is short.

use serde::Serialize;
use serde::de::DeserializeOwned;
use toml::de::{DeTable, DeValue, Deserializer};

pub(crate) const ENDING: &str = "[end]";

/// One kind of thing that is kept. Any of its keys may be missing, so its `Deserialize` has defaults.
pub trait Document: Clone + Default + Serialize + DeserializeOwned + Send + Sync + 'static {
    /// The version that is written. Every older one is read.
    const VERSION: u32;
    /// Versions before this one were released with no ending, and are taken as they are.
    const FIRST_VERSION_WITH_ENDING: u32;
    /// Whether dated copies are kept, besides the second copy that every document has.
    const KEEPS_OLDER_COPIES: bool = false;

    /// Adds what `other` has and this lacks. Merging the same document again changes nothing.
    fn merge(&mut self, other: &Self);

    /// Runs after every reading, with the version that the text had.
    fn upgrade(&mut self, _version: u32) {}
}

#[derive(Clone, Copy, Debug, PartialEq, thiserror::Error)]
#[error("it is from a newer Riposte")]
pub struct Newer;

/// A text that parses.
#[derive(Debug)]
pub struct Reading<D> {
    pub document: D,
    pub version: u32,
    /// Whether its version has an ending, and the text does not.
    pub is_cut: bool,
    /// Each as its path, such as `touch.sise`.
    pub unknown_keys: Vec<String>,
}

/// Why a text does not parse.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
#[error("line {line}, {message}")]
pub struct Mistake {
    /// Counted from 1.
    pub line: usize,
    pub message: String,
}

impl Mistake {
    pub(crate) fn new(error: &toml::de::Error, text: &str) -> Self {
        let before = text.bytes().take(error.span().map_or(0, |span| span.start));
        Self { line: before.filter(|&byte| byte == b'\n').count() + 1, message: error.message().to_owned() }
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

/// Reads a text with no attempt to mend it. One that states no version is of version 1.
pub fn read<D: Document>(text: &str) -> Result<Result<Reading<D>, Mistake>, Newer> {
    let version = stated_version(text).unwrap_or(1);
    if version > D::VERSION {
        return Err(Newer);
    }
    Ok(parse(text, version))
}

pub(crate) fn parse<D: Document>(text: &str, version: u32) -> Result<Reading<D>, Mistake> {
    let mut table = DeTable::parse(text).map_err(|error| Mistake::new(&error, text))?;
    table.get_mut().remove("version");
    let ending = table.get_mut().remove("end");
    // A line that is added at the foot of a file lands in its ending.
    let added =
        ending.iter().filter_map(|ending| ending.get_ref().as_table()).flat_map(|ending| ending.keys());
    let mut unknown_keys: Vec<_> = added.map(|key| format!("{} (below {ENDING})", key.get_ref())).collect();

    // The library marks each step into an `Option` with a question mark.
    let note_unknown = |path: serde_ignored::Path| unknown_keys.push(path.to_string().replace(".?", ""));
    let mut document: D = serde_ignored::deserialize(Deserializer::from(table), note_unknown)
        .map_err(|error| Mistake::new(&error, text))?;
    document.upgrade(version);
    let is_cut = version >= D::FIRST_VERSION_WITH_ENDING && ending.is_none();
    Ok(Reading { document, version, is_cut, unknown_keys })
}
