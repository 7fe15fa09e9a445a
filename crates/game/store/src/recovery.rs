//! Opens a document whatever has happened to its file, and plans the writes that save it again.
//!
//! A file that is whole is believed, so players can edit it. Any other is filled in from its copies, and is put aside
//! before it is replaced, so that no byte of it is ever lost.

use std::{fmt, io};

use crate::document::{self, Document, ENDING, Mistake, Reading};
use crate::{Newer, copies, salvage};

/// A message names at most this many mistakes or keys.
const MOST_NAMED: usize = 3;

#[derive(Clone)]
pub struct StoredText {
    pub text: String,
    /// If not, each byte that could not be decoded has become U+FFFD.
    pub is_utf8: bool,
}

/// The files of a profile, by name.
pub trait Files {
    /// `None` if there is no such file.
    fn read(&self, name: &str) -> io::Result<Option<StoredText>>;
    fn names(&self) -> Vec<String>;
}

/// One step of a write. After any of them, the document can be opened with nothing lost.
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
    Unreadable(String),
    NotUtf8 { line: usize },
    Mistakes(Vec<Mistake>),
    UnknownKeys(Vec<String>),
}

/// What was wrong with a document's file, and what is done about it.
#[derive(Clone, Debug, PartialEq)]
pub struct Repair {
    pub damage: Vec<Damage>,
    pub has_used_a_copy: bool,
    /// The name that the damaged file gets, unless there is nothing in it.
    pub put_aside_as: Option<String>,
}

pub struct Opened<D> {
    pub document: D,
    pub repair: Option<Repair>,
    /// The file's text, if that is whole. It is left as the player wrote it until the document changes.
    whole_text: Option<String>,
    /// The version that it was read from, if anything is stored.
    version: Option<u32>,
}

/// A copy that is whole.
struct Copy<D> {
    text: String,
    reading: Reading<D>,
}

fn newer(_: Newer) -> io::Error {
    io::Error::other(Newer)
}

/// The second copy, or if that is damaged too, the newest dated one that is not.
fn best_copy<D: Document>(name: &str, files: &dyn Files) -> io::Result<Option<Copy<D>>> {
    let dated =
        || copies::times_of(name, &files.names()).into_iter().rev().map(|time| copies::dated(name, time));
    let older = D::KEEPS_OLDER_COPIES.then_some(()).into_iter().flat_map(|()| dated());
    for file in [copies::second(name)].into_iter().chain(older) {
        if let Ok(Some(StoredText { text, is_utf8: true })) = files.read(&file)
            && let Ok(reading) = document::read(&text).map_err(newer)?
            && damage_in(&text, &reading).is_empty()
        {
            return Ok(Some(Copy { text, reading }));
        }
    }
    Ok(None)
}

fn damage_in<D>(text: &str, reading: &Reading<D>) -> Vec<Damage> {
    match reading {
        // A file that is cut inside the comments at its top would otherwise pass for a short one of version 1.
        _ if text.lines().map(str::trim).all(|line| line.is_empty() || line.starts_with('#')) => {
            vec![Damage::Empty]
        }
        Reading { is_cut: true, .. } => vec![Damage::CutShort],
        Reading { unknown_keys, .. } if unknown_keys.is_empty() => Vec::new(),
        Reading { unknown_keys, .. } => vec![Damage::UnknownKeys(unknown_keys.clone())],
    }
}

/// Fails if the document is from a newer release, or if neither its file nor a copy can be read.
pub fn open<D: Document>(name: &str, files: &dyn Files) -> io::Result<Opened<D>> {
    let StoredText { text, is_utf8 } = match files.read(name) {
        Ok(Some(stored)) => stored,
        Ok(None) => {
            return Ok(
                best_copy(name, files)?.map_or_else(Opened::new, |copy| copy.replaces(Damage::Missing))
            );
        }
        Err(error) => {
            let damage = Damage::Unreadable(error.to_string());
            return Ok(best_copy(name, files)?.ok_or(error)?.replaces(damage).putting_aside(name, files));
        }
    };
    let (damage, mistake) = match document::read::<D>(&text).map_err(newer)? {
        Ok(reading) => match damage_in(&text, &reading) {
            damage if damage.is_empty() && is_utf8 => {
                let Reading { document, version, .. } = reading;
                return Ok(Opened { document, repair: None, whole_text: Some(text), version: Some(version) });
            }
            damage => (damage, None),
        },
        Err(mistake) => (Vec::new(), Some(mistake)),
    };
    let opened = mend(&text, is_utf8, damage, mistake, best_copy(name, files)?);
    Ok(if text.trim().is_empty() { opened } else { opened.putting_aside(name, files) })
}

/// Takes what can be read of `text`, and the rest from `copy`. `mistake` is why it does not parse as a whole.
fn mend<D: Document>(
    text: &str,
    is_utf8: bool,
    mut damage: Vec<Damage>,
    mistake: Option<Mistake>,
    copy: Option<Copy<D>>,
) -> Opened<D> {
    let stated_version = document::stated_version(text);
    let version = stated_version.or(copy.as_ref().map(|copy| copy.reading.version)).unwrap_or(1);
    let has_ending = text.lines().any(|line| line.trim_start().starts_with(ENDING));
    let is_cut = stated_version.is_some_and(|it| it >= D::FIRST_VERSION_WITH_ENDING) && !has_ending;
    // The last line of a cut file may be half of a number.
    let usable = if is_cut { &text[..text.rfind('\n').unwrap_or(0)] } else { text };
    let salvage = salvage::salvage(usable, &|part| document::parse::<D>(part, version).err());

    let mut table = copy.as_ref().and_then(|copy| copy.text.parse().ok()).unwrap_or_default();
    salvage::overlay(&mut table, salvage.table);
    let mended = document::parse::<D>(&table.to_string(), version).ok();

    if is_cut {
        damage = vec![Damage::CutShort];
    } else if let Some(mistake) = mistake {
        damage.push(Damage::Mistakes(if salvage.mistakes.is_empty() {
            vec![mistake]
        } else {
            salvage.mistakes
        }));
        let unknown_keys = mended.iter().flat_map(|mended| mended.unknown_keys.clone()).collect::<Vec<_>>();
        damage.extend((!unknown_keys.is_empty()).then_some(Damage::UnknownKeys(unknown_keys)));
    }
    if !is_utf8 {
        let line = text.lines().position(|line| line.contains(char::REPLACEMENT_CHARACTER)).unwrap_or(0) + 1;
        damage.insert(0, Damage::NotUtf8 { line });
    }
    let repair = Repair { damage, has_used_a_copy: copy.is_some(), put_aside_as: None };
    let document =
        mended.or(copy.map(|copy| copy.reading)).map(|reading| reading.document).unwrap_or_default();
    Opened { document, repair: Some(repair), whole_text: None, version: Some(version) }
}

impl<D> Copy<D> {
    fn replaces(self, damage: Damage) -> Opened<D> {
        let repair = Repair { damage: vec![damage], has_used_a_copy: true, put_aside_as: None };
        let Reading { document, version, .. } = self.reading;
        Opened { document, repair: Some(repair), whole_text: None, version: Some(version) }
    }
}

impl<D: Document> Opened<D> {
    fn new() -> Self {
        Self { document: D::default(), repair: None, whole_text: None, version: None }
    }

    fn putting_aside(mut self, name: &str, files: &dyn Files) -> Self {
        let taken = files.names();
        let free =
            (1..).map(|number| format!("{name}.damaged-{number}")).find(|aside| !taken.contains(aside));
        self.repair.iter_mut().for_each(|repair| repair.put_aside_as.clone_from(&free));
        self
    }

    /// Whether it should be saved even with no change: it is damaged, of an old version, or lacks a true second copy.
    pub fn needs_saving(&self, name: &str, files: &dyn Files) -> bool {
        self.version.is_some_and(|version| {
            version < D::VERSION || self.whole_text.is_none() || self.whole_text != second_copy(name, files)
        })
    }

    /// The writes that store `document` in this one's place. With `dates_old_state`, what is stored now gets a dated
    /// copy however recent the last one is.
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
        let kept_text = self.whole_text.clone().filter(|_| !is_changed && self.version == Some(D::VERSION));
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
            // The copy comes first, since there is no file for a moment.
            changes.extend(copy);
            changes.extend([FileChange::Rename { name: name.to_owned(), new_name }, write(name.to_owned())]);
        } else {
            changes.extend((self.whole_text.as_ref() != Some(&text)).then(|| write(name.to_owned())));
            changes.extend(copy);
        }
        changes
    }
}

fn second_copy(name: &str, files: &dyn Files) -> Option<String> {
    Some(files.read(&copies::second(name)).ok()??.text)
}

/// Unless it `is_wanted_now`, a dated copy is made once a day.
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

fn first_few(all: &[impl ToString], separator: &str) -> String {
    let named = Vec::from_iter(all.iter().take(MOST_NAMED).map(ToString::to_string)).join(separator);
    match all.len().saturating_sub(MOST_NAMED) {
        0 => named,
        more => format!("{named}{separator}and {more} more"),
    }
}

/// It follows the file's name.
impl fmt::Display for Damage {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Missing => write!(formatter, "was missing"),
            Self::Empty => write!(formatter, "was empty"),
            Self::CutShort => write!(formatter, "was cut short: it lacked its last line, {ENDING}"),
            Self::Unreadable(error) => write!(formatter, "could not be read ({error})"),
            Self::NotUtf8 { line } => write!(formatter, "was not saved as UTF-8, which spoiled line {line}"),
            Self::Mistakes(mistakes) => write!(formatter, "was damaged ({})", first_few(mistakes, "; ")),
            Self::UnknownKeys(keys) => {
                write!(formatter, "had what Riposte does not know: {}", first_few(keys, ", "))
            }
        }
    }
}

/// It follows the file's name.
impl fmt::Display for Repair {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let damage = Vec::from_iter(self.damage.iter().map(Damage::to_string)).join(", and ");
        let outcome = match (self.has_used_a_copy, &self.put_aside_as) {
            (true, None) => "It is restored from its copy.".to_owned(),
            (false, None) => "It had no copy yet, so it starts anew.".to_owned(),
            (true, Some(aside)) => {
                format!("What it lacked is restored from its copy. The file is kept as {aside}.")
            }
            (false, Some(aside)) => format!("The rest of it is used. The file is kept as {aside}."),
        };
        write!(formatter, "{damage}. {outcome}")
    }
}
