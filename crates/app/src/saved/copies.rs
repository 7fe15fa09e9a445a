//! The profile's older copies, which the Profile page lists and restores. Starting afresh makes one more.

use std::collections::BTreeMap;
use std::io;

use profile::Collection;
use profile::stored::collection;
use profile::stored::expeditions::{self, Expeditions};
use profile::stored::identity::{self, ProfileKeys, Secret};
use store::export::Documents;
use store::{Document, Edit, Store, copies};
use text::tr;

use super::import::Import;
use super::{Progress, TrialRecords, progress, records, settings};
use crate::wording;

/// A set of documents that can be restored.
pub struct OlderCopy {
    pub origin: CopyOrigin,
    documents: Documents,
}

pub enum CopyOrigin {
    /// The documents were copied together at `made_at`, in seconds since 1970. `contents` lists them for the player.
    Dated { made_at: u64, contents: String },
    /// A file `settings-N.toml`, which holds the settings of the window with this number.
    WindowSettings(String),
}

/// Lists what `documents` hold. The list is empty if a player would care about none of them.
fn describe_contents(documents: &Documents) -> String {
    let describe = |(name, text): (&String, &String)| match &**name {
        collection::FILE => {
            let stored = store::read::<Collection>(text).ok()?.ok()?.document;
            let count = stored.monsters.count();
            Some(match stored.guilds.current() {
                Some(membership) => tr!(
                    "copy-of-monsters-and-guild",
                    count = count,
                    guild = &*membership.guild.settings().name
                ),
                None => tr!("copy-of-monsters", count = count),
            })
        }
        identity::FILE => Some(tr!("copy-of-keys").to_owned()),
        settings::FILE => Some(tr!("copy-of-settings").to_owned()),
        records::FILE => Some(tr!("copy-of-medals").to_owned()),
        expeditions::FILE => Some(tr!("copy-of-expeditions").to_owned()),
        _ => None,
    };
    wording::join(&Vec::from_iter(documents.iter().filter_map(describe)))
}

impl OlderCopy {
    /// Lists every copy: the dated ones, newest first, and then any settings of single windows.
    pub fn all(store: &Store) -> Vec<Self> {
        let (mut dated, mut window_settings) = (BTreeMap::<u64, Documents>::new(), Vec::new());
        let text_of = |file: &str| store.disk().text_of(file);
        for file in store.disk().names() {
            if let Some((name, made_at)) = copies::parse_dated(&file) {
                dated.entry(made_at).or_default().extend(text_of(&file).map(|text| (name.to_owned(), text)));
            } else if let Some(window) =
                file.strip_prefix("settings-").and_then(|rest| rest.strip_suffix(".toml"))
            {
                let documents =
                    Documents::from_iter(text_of(&file).map(|text| (settings::FILE.to_owned(), text)));
                window_settings
                    .push(Self { origin: CopyOrigin::WindowSettings(window.to_owned()), documents });
            }
        }
        let dated_copy = |(made_at, documents)| {
            let contents = describe_contents(&documents);
            (!contents.is_empty())
                .then_some(Self { origin: CopyOrigin::Dated { made_at, contents }, documents })
        };
        dated.into_iter().rev().filter_map(dated_copy).chain(window_settings).collect()
    }

    /// Checks the copy, and prepares it as an import. The error is a cause for a message.
    pub fn prepare_restoring(&self, store: &Store) -> Result<Import, String> {
        Import::of_documents(store, self.documents.clone(), true)
    }
}

/// Moves all that the player has won into one dated copy, and gives them a new signing key. Settings, maps and replays
/// stay.
pub async fn start_afresh(store: &Store) -> io::Result<()> {
    fn clear<D: Document>() -> Edit {
        Edit::new(|stored: &mut D| *stored = D::default())
    }
    let (_task, secret) = (store.begin_long_task(), Secret::new(store.system()));
    // The new copy's time is later than that of any other, so that it is listed by itself.
    let names = store.disk().names();
    let last =
        names.iter().filter_map(|file| copies::parse_dated(file)).map(|(_, made_at)| made_at + 1).max();
    let now = store.system().unix_seconds().max(last.unwrap_or(0));
    let edits = [
        (identity::FILE, Edit::new(move |stored: &mut ProfileKeys| stored.make_first(secret))),
        (collection::FILE, clear::<Collection>()),
        (expeditions::FILE, clear::<Expeditions>()),
        (records::FILE, clear::<TrialRecords>()),
        (progress::FILE, clear::<Progress>()),
    ];
    for (name, edit) in edits {
        store.commit(name, edit, Some(now)).await?;
    }
    Ok(())
}
