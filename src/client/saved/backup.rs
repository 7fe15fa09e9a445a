//! A whole profile as one file, to keep or to take to another device: its documents, and its pinned replays.

use std::collections::BTreeMap;
use std::io;

use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use camp::Collection;
use serde::{Deserialize, Serialize};

use super::graffiti::{self, Wall};
use super::{
    MapId, Progress, Records, SavedMap, Settings, VariantSets, progress, records, settings, variant_sets,
};
use crate::platform::storage;
use crate::store::collection;
use crate::store::expedition::{self, SavedExpedition};
use crate::store::profile::{self, ProfileKey};
use crate::store::replays::{self, Index, SavedReplay};
use crate::store::{self, Document};

pub const FILE_NAME: &str = "riposte-profile.toml";
pub const MAX_BYTES: usize = 200_000_000;
const VERSION: u32 = 1;

#[derive(Serialize, Deserialize)]
struct Backup {
    version: u32,
    /// Each as its text, by its name.
    documents: BTreeMap<String, String>,
    /// Each in base64, by its name.
    #[serde(default)]
    replays: BTreeMap<String, String>,
}

/// What takes one part of a file into the store, once all of the file has been found good.
type Merge = Box<dyn FnOnce()>;

/// The one list of what a profile holds. With [`Export`] each is read, and with [`Import`] each is merged.
fn visit<V: Visitor>(name: &str, visitor: V) -> Option<V::Output> {
    Some(match name {
        settings::FILE => visitor.take(name, |own: &mut Settings, other| {
            let mut other = other.clone();
            other.upgrade(None);
            own.upgrade(None);
            own.take_changes(&Settings::default(), &other);
        }),
        profile::FILE => visitor.take(name, ProfileKey::adopt),
        progress::FILE => visitor.take(name, Progress::merge),
        records::FILE => visitor.take(name, Records::merge),
        variant_sets::FILE => visitor.take(name, VariantSets::merge),
        collection::FILE => visitor.take(name, Collection::merge),
        expedition::FILE => visitor.take(name, SavedExpedition::merge),
        replays::INDEX => visitor.take(name, |own: &mut Index, other| {
            own.matches.extend(other.matches.clone());
        }),
        _ if MapId::of_file(name).is_some() => visitor.take(name, SavedMap::merge),
        _ if graffiti::is_file_name(name) => {
            visitor.take(name, |own: &mut Wall, other| own.add(&other.tags()))
        }
        _ => return None,
    })
}

trait Visitor {
    type Output;
    fn take<D: Document + Send + Sync>(self, name: &str, merge: fn(&mut D, &D)) -> Self::Output;
}

struct Export;

impl Visitor for Export {
    type Output = io::Result<String>;
    fn take<D: Document>(self, name: &str, _: fn(&mut D, &D)) -> Self::Output {
        store::try_load::<D>(name).map(|document| store::to_text(&document))
    }
}

/// With the document's text.
struct Import<'a>(&'a str);

impl Visitor for Import<'_> {
    type Output = Result<Merge, String>;
    fn take<D: Document + Send + Sync>(self, name: &str, merge: fn(&mut D, &D)) -> Self::Output {
        store::check_version(self.0, D::VERSION).map_err(|error| error.to_string())?;
        let name = name.to_owned();
        match D::read(self.0) {
            (_, Some(problem)) => Err(problem),
            (other, None) => Ok(Box::new(move || store::change(&name, move |own| merge(own, &other)))),
        }
    }
}

/// Fails with part of a sentence.
pub async fn export() -> Result<String, String> {
    let mut backup = Backup { version: VERSION, documents: BTreeMap::new(), replays: BTreeMap::new() };
    let mut pinned =
        SavedReplay::all().await.map_err(|error| format!("the replays cannot be listed: {error}"))?;
    pinned.retain(|replay| replay.is_pinned);
    for replay in &pinned {
        let bytes =
            replay.read().await.map_err(|error| format!("{} cannot be read: {error}", replay.name))?;
        backup.replays.insert(replay.name.clone(), BASE64_STANDARD.encode(bytes));
    }
    for name in store::names() {
        let text =
            visit(&name, Export).transpose().map_err(|error| format!("{name} cannot be read: {error}"))?;
        backup.documents.extend(text.map(|text| (name, text)));
    }
    let mut index: Index = store::load(replays::INDEX);
    index.matches.retain(|id, _| pinned.iter().any(|replay| replay.id() == id));
    backup.documents.insert(replays::INDEX.to_owned(), store::to_text(&index));

    let text = toml::to_string(&backup).expect("it is plain data");
    if text.len() > MAX_BYTES {
        return Err(format!("it would be over {} MB. Unpin some replays", MAX_BYTES / 1_000_000));
    }
    Ok(text)
}

/// Merges a file into this profile: all of it, or else none. Fails with part of a sentence.
pub fn import(bytes: &[u8]) -> Result<(), String> {
    read(bytes)?.into_iter().for_each(|merge| merge());
    Ok(())
}

fn read(bytes: &[u8]) -> Result<Vec<Merge>, String> {
    if bytes.len() > MAX_BYTES {
        return Err(format!("it is larger than a profile can be ({} MB)", MAX_BYTES / 1_000_000));
    }
    let text = storage::decode(bytes).ok_or("it is not a Riposte profile: it is not text")?;
    store::check_version(&text, VERSION).map_err(|error| error.to_string())?;
    let backup: Backup = toml::from_str(&text)
        .map_err(|error| format!("it is not a whole Riposte profile: {}", store::explain(&error, &text).1))?;

    let mut merges = Vec::new();
    for (name, text) in &backup.documents {
        let merge = visit(name, Import(text)).ok_or(format!("this Riposte does not know {name:?}"))?;
        merges.push(merge.map_err(|problem| format!("in its {name}, {problem}"))?);
    }
    for (name, encoded) in backup.replays {
        let replay =
            SavedReplay::named(name.clone()).ok_or(format!("{name:?} is not the name of a replay"))?;
        let bytes = BASE64_STANDARD.decode(encoded).map_err(|_| format!("its replay {name} is damaged"))?;
        merges.push(Box::new(move || replay.add(bytes)));
    }
    Ok(merges)
}

#[cfg(test)]
mod tests {
    use super::*;

    const SAMPLE: &str = include_str!("../../../tests/samples/backup-v1.toml");

    #[test]
    fn the_format_1_sample_opens_whole_however_it_was_saved() {
        let utf16: Vec<_> = format!("\u{feff}{SAMPLE}").encode_utf16().flat_map(u16::to_le_bytes).collect();
        for bytes in [SAMPLE.into(), format!("\u{feff}{}", SAMPLE.replace('\n', "\r\n")).into_bytes(), utf16]
        {
            assert_eq!(read(&bytes).map(|merges| merges.len()), Ok(6));
        }
    }

    #[test]
    fn a_bad_file_is_refused_with_its_cause() {
        let edits = [
            ("version = 1", "version = 2", "from a newer Riposte"),
            ("volume = 3", "volume = 30", "in its settings.toml, line 7, 30 is not from 0 to 10"),
            ("progress.toml", "../progress.toml", "does not know \"../progress.toml\""),
            ("Foundry.pinned", "/../x", "is not the name of a replay"),
            ("[documents]", "[documents", "not a whole Riposte profile: line 3"),
        ];
        for (good, bad, cause) in edits {
            let refusal = read(SAMPLE.replacen(good, bad, 1).as_bytes()).err().unwrap();
            assert!(refusal.contains(cause), "{refusal}");
        }
    }
}
