//! The profile's older copies, as Profile lists and restores them, and starting afresh, which makes one more.

use std::collections::BTreeMap;
use std::io;

use profile::Collection;
use profile::stored::collection;
use profile::stored::expeditions::{self, Expeditions};
use profile::stored::identity::{self, ProfileKeys, Secret};
use store::export::Documents;
use store::{Document, Edit, Store, copies};

use super::import::Import;
use super::{Progress, Records, progress, records, settings};
use crate::wording;

/// The documents that were copied at one time.
pub struct OlderCopy {
    /// In seconds since 1970. `None` for the settings that a second window once had for itself.
    pub made_at: Option<u64>,
    /// What is in it, in a few words.
    pub contents: String,
    documents: Documents,
}

fn contents(documents: &Documents) -> String {
    let describe = |(name, text): (&String, &String)| match &**name {
        collection::FILE => {
            let kept = store::read::<Collection>(text).ok()?.ok()?.document;
            let guild = kept.guilds.current().map(|it| format!(", {}", it.guild.settings().name));
            Some(wording::count(kept.monsters.count(), "monster", "monsters") + &guild.unwrap_or_default())
        }
        identity::FILE => Some("keys".to_owned()),
        settings::FILE => Some("settings".to_owned()),
        records::FILE => Some("medals".to_owned()),
        expeditions::FILE => Some("expeditions".to_owned()),
        _ => None,
    };
    Vec::from_iter(documents.iter().filter_map(describe)).join(", ")
}

impl OlderCopy {
    /// The newest first.
    pub fn all(store: &Store) -> Vec<Self> {
        let (mut dated, mut all) = (BTreeMap::<u64, Documents>::new(), Vec::new());
        let text_of = |file: &str| store.disk().text_of(file);
        for file in store.disk().names() {
            if let Some((name, made_at)) = copies::parse_dated(&file) {
                dated.entry(made_at).or_default().extend(text_of(&file).map(|text| (name.to_owned(), text)));
            } else if let Some(window) =
                file.strip_prefix("settings-").and_then(|rest| rest.strip_suffix(".toml"))
            {
                let documents =
                    Documents::from_iter(text_of(&file).map(|text| (settings::FILE.to_owned(), text)));
                all.push(Self {
                    made_at: None,
                    contents: format!("the settings of window {window}"),
                    documents,
                });
            }
        }
        let copy =
            |(made_at, documents)| Self { made_at: Some(made_at), contents: contents(&documents), documents };
        dated.into_iter().rev().map(copy).chain(all).filter(|copy| !copy.contents.is_empty()).collect()
    }

    /// Fails with part of a sentence.
    pub fn prepare_restoring(&self, store: &Store) -> Result<Import, String> {
        Import::of_documents(store, self.documents.clone(), true)
    }
}

/// Puts away all that the player has won, as one copy, and gives them a new key. Settings, maps and replays stay.
pub async fn start_afresh(store: &Store) -> io::Result<()> {
    fn clear<D: Document>() -> Edit {
        Edit::new(|stored: &mut D| *stored = D::default())
    }
    let (_task, secret) = (store.begin_long_task(), Secret::new(store.system()));
    // It is later than any copy so far, so that it is listed alone.
    let names = store.disk().names();
    let last =
        names.iter().filter_map(|file| copies::parse_dated(file)).map(|(_, made_at)| made_at + 1).max();
    let now = store.system().unix_seconds().max(last.unwrap_or(0));
    let edits = [
        (identity::FILE, Edit::new(move |stored: &mut ProfileKeys| stored.make_first(secret))),
        (collection::FILE, clear::<Collection>()),
        (expeditions::FILE, clear::<Expeditions>()),
        (records::FILE, clear::<Records>()),
        (progress::FILE, clear::<Progress>()),
    ];
    for (name, edit) in edits {
        store.commit(name, edit, Some(now)).await?;
    }
    Ok(())
}
