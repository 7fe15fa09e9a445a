//! Takes an export, or one of the profile's own older copies, into the profile. All of it is read and checked first,
//! and nothing is written until the player has seen what it would do. An import only adds.

use std::io;
use std::sync::{Arc, Mutex, PoisonError};

use profile::stored::collection;
use profile::stored::identity::{self, ProfileKeys};
use store::export::{self, Documents, Reader, Replay};
use store::{Document, Edit, Store};

use super::catalog::{self, ImportContext, Portable, Visitor};
use super::export::Share;
use super::gains::{Gains, Thing};
use super::maps;
use crate::platform::{ChosenFile, TextStream};
use crate::saved::replays::SavedReplay;
use crate::wording;

/// One document of an import.
struct Part {
    name: String,
    edit: Edit,
    /// What `edit` added when it was last run.
    gains: Arc<Mutex<Gains>>,
    is_copied_first: bool,
}

impl Part {
    fn take_gains(&self) -> Gains {
        std::mem::take(&mut self.gains.lock().unwrap_or_else(PoisonError::into_inner))
    }
}

/// Fails with part of a sentence. Also gives the keys that this release does not know.
fn read_whole<D: Document>(text: &str) -> Result<(D, Vec<String>), String> {
    let reading = store::read::<D>(text).map_err(|newer| newer.to_string())?.map_err(|it| it.to_string())?;
    if reading.is_cut {
        return Err("it is cut short".to_owned());
    }
    Ok((reading.document, reading.unknown_keys))
}

struct Prepare<'a> {
    text: &'a str,
    context: &'a ImportContext,
    unknown_keys: &'a mut Vec<String>,
}

impl Visitor for Prepare<'_> {
    type Output = Result<Part, String>;
    fn visit<D: Portable>(self, name: &str) -> Self::Output {
        let (other, unknown_keys) = read_whole::<D>(self.text)?;
        self.unknown_keys.extend(unknown_keys.iter().map(|key| format!("{key} in {name}")));
        let (context, gains) = (self.context.clone(), Arc::<Mutex<Gains>>::default());
        let noted = gains.clone();
        let edit = Edit::new(move |own: &mut D| {
            let (before, mut gains) = (own.clone(), Gains::default());
            own.import(&other, &context);
            own.note_gains(&before, &mut gains);
            *noted.lock().unwrap_or_else(PoisonError::into_inner) = gains;
        });
        Ok(Part { name: name.to_owned(), edit, gains, is_copied_first: D::IS_COPIED_BEFORE_IMPORT })
    }
}

/// An export's replays, one after another.
struct Replays {
    text: Box<dyn TextStream>,
    /// `None` once the file has ended, and has given its `documents`.
    reader: Option<Reader>,
    documents: Documents,
    ready: Vec<Replay>,
    size: u64,
    bytes_read: u64,
}

impl Replays {
    async fn open(file: &dyn ChosenFile) -> Result<Self, String> {
        let size = file.size().map_err(|error| error.to_string())?;
        if size > export::MAX_BYTES {
            return Err(format!("it is larger than a profile can be ({} MB)", export::MAX_BYTES / 1_000_000));
        }
        let text = file.text().await.map_err(|error| error.to_string())?;
        let (reader, documents, ready) = (Some(Reader::default()), Documents::new(), Vec::new());
        Ok(Self { text, reader, documents, ready, size, bytes_read: 0 })
    }

    async fn next(&mut self, share: &Share) -> Result<Option<(SavedReplay, Vec<u8>)>, String> {
        while self.ready.is_empty()
            && let Some(mut reader) = self.reader.take()
        {
            let piece = self.text.next_piece().await.map_err(|error| match error.kind() {
                io::ErrorKind::InvalidData => "it is not a Riposte profile: it is not UTF-8 text".to_owned(),
                _ => error.to_string(),
            })?;
            if let Some(piece) = piece {
                self.ready = reader.take(&piece).map_err(|refusal| refusal.to_string())?;
                self.reader = Some(reader);
                self.bytes_read += piece.len() as u64;
                share.set(self.bytes_read, self.size);
            } else {
                let (documents, last) = reader.finish().map_err(|refusal| refusal.to_string())?;
                (self.documents, self.ready) = (documents, Vec::from_iter(last));
            }
        }
        let Some(Replay { name, bytes }) = self.ready.pop() else { return Ok(None) };
        let replay =
            SavedReplay::named(name.clone()).ok_or(format!("{name:?} is not the name of a replay"))?;
        Ok(Some((replay, bytes)))
    }
}

/// What has been read and found good.
pub struct Import {
    /// The keys come first, and then the collection, which needs them.
    parts: Vec<Part>,
    /// If there are replays in it.
    file: Option<Box<dyn ChosenFile>>,
    pub preview: Gains,
    unknown_keys: Vec<String>,
}

/// What is on the disk after an import.
pub struct Report {
    pub gains: Gains,
    /// Why it stopped short, as part of a sentence.
    pub failure: Option<String>,
}

impl Import {
    /// Fails with part of a sentence.
    pub async fn read(store: &Store, file: Box<dyn ChosenFile>, share: Share) -> Result<Self, String> {
        let (mut replays, mut count, mut new) = (Replays::open(&*file).await?, 0, 0);
        while let Some((replay, bytes)) = replays.next(&share).await? {
            (count, new) = (count + 1, new + usize::from(!replay.holds(store, &bytes).await));
        }
        let mut import = Self::of_documents(store, replays.documents, false)?;
        import.preview.add(Thing::Replay, new);
        Ok(Self { file: (count > 0).then_some(file), ..import })
    }

    /// Fails with part of a sentence.
    pub(super) fn of_documents(
        store: &Store,
        mut documents: Documents,
        is_own_copy: bool,
    ) -> Result<Self, String> {
        maps::reconcile(store, &mut documents);
        let mut keys: ProfileKeys = store.load(identity::FILE);
        documents
            .get(identity::FILE)
            .and_then(|text| read_whole(text).ok())
            .inspect(|(other, _)| keys.merge(other));
        let context = &ImportContext { keys: keys.keyring(), is_own_copy };

        let mut import =
            Self { parts: Vec::new(), file: None, preview: Gains::default(), unknown_keys: Vec::new() };
        for (name, text) in &documents {
            let part =
                catalog::visit(name, Prepare { text, context, unknown_keys: &mut import.unknown_keys });
            let part = part.ok_or(format!("this Riposte does not know {name:?}"))?;
            import.parts.push(part.map_err(|problem| format!("in its {name}, {problem}"))?);
        }
        import.parts.sort_by_key(|part| (part.name != identity::FILE, part.name != collection::FILE));
        for part in &import.parts {
            store
                .rehearse(&part.name, &part.edit)
                .map_err(|error| format!("your own {} cannot be read: {error}", part.name))?;
            import.preview.add_all(part.take_gains());
        }
        Ok(import)
    }

    /// What to say of the parts of the file that this release cannot use.
    pub fn warning(&self) -> Option<String> {
        let keys = Vec::from_iter(self.unknown_keys.iter().map(String::as_str));
        (!keys.is_empty())
            .then(|| format!("Not known, and so left in the file: {}.", wording::first_few(&keys)))
    }

    /// Ends only once all is written, or has failed.
    pub async fn carry_out(self, store: &Store, share: Share) -> Report {
        let (_task, now) = (store.begin_long_task(), store.system().unix_seconds());
        let mut report = Report { gains: Gains::default(), failure: None };
        for part in &self.parts {
            match store.commit(&part.name, part.edit.clone(), part.is_copied_first.then_some(now)).await {
                Ok(()) => report.gains.add_all(part.take_gains()),
                Err(error) => {
                    report.failure = Some(format!("{} cannot be saved: {error}", part.name));
                    return report;
                }
            }
        }
        if let Some(file) = &self.file {
            report.failure = import_replays(store, &**file, &share, &mut report.gains).await.err();
        }
        report
    }
}

async fn import_replays(
    store: &Store,
    file: &dyn ChosenFile,
    share: &Share,
    gains: &mut Gains,
) -> Result<(), String> {
    let mut replays = Replays::open(file).await?;
    while let Some((replay, bytes)) = replays.next(share).await? {
        let is_new = !replay.holds(store, &bytes).await;
        replay
            .import(store, &bytes)
            .await
            .map_err(|error| format!("{} cannot be saved: {error}", replay.name))?;
        gains.add(Thing::Replay, is_new.into());
    }
    Ok(())
}
