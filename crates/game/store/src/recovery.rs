//! Opens a document whatever has happened to its file, and plans the writes that save it again.
//!
//! An intact file is trusted, so players can edit it. A damaged file is filled in from its copies, and is renamed
//! before it is replaced, so that none of its bytes is ever lost.

use std::io;

use crate::document::{self, Document, ENDING, ParseError, Parsed, UnknownKey};
use crate::{copies, salvage};

#[derive(Clone)]
pub struct StoredText {
    pub text: String,
    /// Whether the file was valid UTF-8. Each byte that could not be decoded has become U+FFFD.
    pub is_utf8: bool,
}

/// The files of a profile, by name.
pub trait Files {
    /// `None` if there is no such file.
    fn read(&self, name: &str) -> io::Result<Option<StoredText>>;
    fn names(&self) -> Vec<String>;
}

/// One step in saving a document. If the game stops after any step, the document still opens with nothing lost.
#[derive(Debug, PartialEq)]
pub enum FileChange {
    Write { name: String, text: String },
    Rename { name: String, new_name: String },
    Remove { name: String },
}

#[derive(Clone, Debug, PartialEq)]
pub enum Damage {
    Missing,
    Empty,
    CutShort,
    /// The file exists, and reading it failed with this error.
    Unreadable(String),
    NotUtf8 {
        line: usize,
    },
    ParseErrors(Vec<ParseError>),
    UnknownKeys(Vec<UnknownKey>),
}

/// What was wrong with a document's file, and what is done about it.
#[derive(Clone, Debug, PartialEq)]
pub struct Repair {
    pub damage: Vec<Damage>,
    pub has_used_a_copy: bool,
    /// The name that the damaged file is kept under. An empty or missing file is not kept.
    pub put_aside_as: Option<String>,
}

/// A document as it was read, and repaired if need be.
pub struct Opened<D> {
    pub document: D,
    pub repair: Option<Repair>,
    /// The file's text, if it is intact. The text is left as the player wrote it until the document changes.
    intact_text: Option<String>,
    /// The version that the document was stored in, or `None` if nothing is stored.
    version: Option<u32>,
}

/// A copy of a document that has no damage.
struct IntactCopy<D> {
    text: String,
    parsed: Parsed<D>,
}

/// Finds the second copy, or if that is damaged too, the newest dated copy that is intact.
fn best_copy<D: Document>(name: &str, files: &dyn Files) -> io::Result<Option<IntactCopy<D>>> {
    let dated =
        || copies::times_of(name, &files.names()).into_iter().rev().map(|time| copies::dated(name, time));
    let older = D::KEEPS_OLDER_COPIES.then_some(()).into_iter().flat_map(|()| dated());
    for file in [copies::second(name)].into_iter().chain(older) {
        if let Ok(Some(StoredText { text, is_utf8: true })) = files.read(&file)
            && let Ok(parsed) = document::read(&text).map_err(io::Error::other)?
            && damage_in(&text, &parsed).is_empty()
        {
            return Ok(Some(IntactCopy { text, parsed }));
        }
    }
    Ok(None)
}

fn damage_in<D>(text: &str, parsed: &Parsed<D>) -> Vec<Damage> {
    match parsed {
        // A file that is cut inside the comments at its top would otherwise pass for a short one of version 1.
        _ if text.lines().map(str::trim).all(|line| line.is_empty() || line.starts_with('#')) => {
            vec![Damage::Empty]
        }
        Parsed { is_cut: true, .. } => vec![Damage::CutShort],
        Parsed { unknown_keys, .. } if unknown_keys.is_empty() => Vec::new(),
        Parsed { unknown_keys, .. } => vec![Damage::UnknownKeys(unknown_keys.clone())],
    }
}

/// Reads the document `name`, and repairs it in memory. Fails if it is from a newer release, or if neither its file
/// nor a copy can be read.
pub fn open<D: Document>(name: &str, files: &dyn Files) -> io::Result<Opened<D>> {
    let StoredText { text, is_utf8 } = match files.read(name) {
        Ok(Some(stored)) => stored,
        Ok(None) => {
            return Ok(best_copy(name, files)?
                .map_or_else(Opened::new, |copy| copy.in_place_of_file(Damage::Missing)));
        }
        Err(error) => {
            let damage = Damage::Unreadable(error.to_string());
            return Ok(best_copy(name, files)?
                .ok_or(error)?
                .in_place_of_file(damage)
                .putting_aside(name, files));
        }
    };
    let (damage, parse_error) = match document::read::<D>(&text).map_err(io::Error::other)? {
        Ok(parsed) => match damage_in(&text, &parsed) {
            damage if damage.is_empty() && is_utf8 => {
                let Parsed { document, version, .. } = parsed;
                return Ok(Opened {
                    document,
                    repair: None,
                    intact_text: Some(text),
                    version: Some(version),
                });
            }
            damage => (damage, None),
        },
        Err(parse_error) => (Vec::new(), Some(parse_error)),
    };
    let opened = repair_text(&text, is_utf8, damage, parse_error, best_copy(name, files)?);
    Ok(if text.trim().is_empty() { opened } else { opened.putting_aside(name, files) })
}

/// Takes what can be parsed of `text`, and the rest from `copy`. `parse_error` is why `text` does not parse as a
/// whole.
fn repair_text<D: Document>(
    text: &str,
    is_utf8: bool,
    mut damage: Vec<Damage>,
    parse_error: Option<ParseError>,
    copy: Option<IntactCopy<D>>,
) -> Opened<D> {
    let stated_version = document::stated_version(text);
    let version = stated_version.or(copy.as_ref().map(|copy| copy.parsed.version)).unwrap_or(1);
    let has_ending = text.lines().any(|line| line.trim_start().starts_with(ENDING));
    let is_cut = stated_version.is_some_and(|it| it >= D::FIRST_VERSION_WITH_ENDING) && !has_ending;
    // The last line of a cut file may be half of a number.
    let usable = if is_cut { &text[..text.rfind('\n').unwrap_or(0)] } else { text };
    let salvage = salvage::salvage(usable, &|part| document::parse::<D>(part, version).err());

    let mut table = copy.as_ref().and_then(|copy| copy.text.parse().ok()).unwrap_or_default();
    salvage::overlay(&mut table, salvage.table);
    let repaired = document::parse::<D>(&table.to_string(), version).ok();

    if is_cut {
        damage = vec![Damage::CutShort];
    } else if let Some(parse_error) = parse_error {
        damage.push(Damage::ParseErrors(if salvage.parse_errors.is_empty() {
            vec![parse_error]
        } else {
            salvage.parse_errors
        }));
        let unknown_keys =
            repaired.iter().flat_map(|repaired| repaired.unknown_keys.clone()).collect::<Vec<_>>();
        damage.extend((!unknown_keys.is_empty()).then_some(Damage::UnknownKeys(unknown_keys)));
    }
    if !is_utf8 {
        let line = text.lines().position(|line| line.contains(char::REPLACEMENT_CHARACTER)).unwrap_or(0) + 1;
        damage.insert(0, Damage::NotUtf8 { line });
    }
    let repair = Repair { damage, has_used_a_copy: copy.is_some(), put_aside_as: None };
    let document =
        repaired.or(copy.map(|copy| copy.parsed)).map(|parsed| parsed.document).unwrap_or_default();
    Opened { document, repair: Some(repair), intact_text: None, version: Some(version) }
}

impl<D> IntactCopy<D> {
    fn in_place_of_file(self, damage: Damage) -> Opened<D> {
        let repair = Repair { damage: vec![damage], has_used_a_copy: true, put_aside_as: None };
        let Parsed { document, version, .. } = self.parsed;
        Opened { document, repair: Some(repair), intact_text: None, version: Some(version) }
    }
}

impl<D: Document> Opened<D> {
    fn new() -> Self {
        Self { document: D::default(), repair: None, intact_text: None, version: None }
    }

    fn putting_aside(mut self, name: &str, files: &dyn Files) -> Self {
        let taken = files.names();
        let free =
            (1..).map(|number| format!("{name}.damaged-{number}")).find(|aside| !taken.contains(aside));
        self.repair.iter_mut().for_each(|repair| repair.put_aside_as.clone_from(&free));
        self
    }

    /// Whether the document should be saved even with no change: it is damaged, is of an old version, or differs from
    /// its second copy.
    pub fn needs_saving(&self, name: &str, files: &dyn Files) -> bool {
        self.version.is_some_and(|version| {
            version < D::VERSION || self.intact_text.is_none() || self.intact_text != second_copy(name, files)
        })
    }

    /// The file changes that replace the opened document with `document`. With `dates_old_state`, what is stored now
    /// gets a dated copy, however recent the last one is.
    pub fn plan_saving(
        &self,
        document: &D,
        name: &str,
        files: &dyn Files,
        unix_s: u64,
        dates_old_state: bool,
    ) -> Vec<FileChange> {
        let (old_text, new_text) = (document::to_text(&self.document), document::to_text(document));
        let is_changed = old_text != new_text;
        let kept_text = self.intact_text.clone().filter(|_| !is_changed && self.version == Some(D::VERSION));
        if self.version.is_none() && !is_changed {
            return Vec::new();
        }
        let text = kept_text.unwrap_or(new_text);
        let write = |name: String| FileChange::Write { name, text: text.clone() };

        let mut changes = Vec::new();
        if self.version.is_some() && is_changed && (dates_old_state || D::KEEPS_OLDER_COPIES) {
            changes = plan_dated_copy(name, old_text, files, unix_s, dates_old_state);
        }
        let copy = (second_copy(name, files).as_ref() != Some(&text)).then(|| write(copies::second(name)));
        if let Some(new_name) = self.repair.as_ref().and_then(|repair| repair.put_aside_as.clone()) {
            // The copy is written first, since the document has no file for a moment after the rename.
            changes.extend(copy);
            changes.extend([FileChange::Rename { name: name.to_owned(), new_name }, write(name.to_owned())]);
        } else {
            changes.extend((self.intact_text.as_ref() != Some(&text)).then(|| write(name.to_owned())));
            changes.extend(copy);
        }
        changes
    }
}

fn second_copy(name: &str, files: &dyn Files) -> Option<String> {
    Some(files.read(&copies::second(name)).ok()??.text)
}

/// Plans a dated copy of `text`, and the removal of surplus ones. Unless `is_wanted_now`, at most one is made in a
/// day.
fn plan_dated_copy(
    name: &str,
    text: String,
    files: &dyn Files,
    unix_s: u64,
    is_wanted_now: bool,
) -> Vec<FileChange> {
    let mut times = copies::times_of(name, &files.names());
    if !is_wanted_now && times.iter().any(|time| time.abs_diff(unix_s) < copies::DAY_S) {
        return Vec::new();
    }
    let unix_s = (unix_s..).find(|time| !times.contains(time)).unwrap_or(unix_s);
    times.insert(times.partition_point(|&time| time < unix_s), unix_s);
    let surplus = copies::surplus(times).into_iter().filter(|&time| time != unix_s);
    let removals = surplus.map(|time| FileChange::Remove { name: copies::dated(name, time) });
    [FileChange::Write { name: copies::dated(name, unix_s), text }].into_iter().chain(removals).collect()
}
