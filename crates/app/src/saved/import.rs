//! Takes an export, or one of the profile's own older copies, into the profile. All of it is read and checked first,
//! and nothing is written until the player has seen what it would do. An import only adds.

use std::io;
use std::sync::{Arc, Mutex, PoisonError};

use profile::stored::collection;
use profile::stored::identity::{self, ProfileKeys};
use store::export::{self, Documents, Reader, Replay};
use store::{Document, Edit, Store, UnknownKey};
use text::tr;

use super::additions::{Additions, ItemKind};
use super::catalog::{self, DocumentVisitor, ImportContext, Importable};
use super::export::TaskProgress;
use super::{FileKind, maps};
use crate::platform::{ChosenFile, TextStream};
use crate::saved::replays::SavedReplay;
use crate::wording::{self, io_error};

/// One document of an import.
struct DocumentImport {
    name: String,
    edit: Edit,
    /// What `edit` added the last time that it ran.
    additions: Arc<Mutex<Additions>>,
    is_copied_first: bool,
}

impl DocumentImport {
    fn take_additions(&self) -> Additions {
        std::mem::take(&mut self.additions.lock().unwrap_or_else(PoisonError::into_inner))
    }
}

/// Parses a document with no repair, and lists the keys that this release does not know. The error is a cause for a
/// message.
fn parse_strictly<D: Document>(text: &str) -> Result<(D, Vec<UnknownKey>), String> {
    let parsed = store::read::<D>(text)
        .map_err(|_| tr!("file-from-newer-release"))?
        .map_err(|error| wording::parse_error(&error))?;
    if parsed.is_cut {
        return Err(tr!("import-cut-short").to_owned());
    }
    Ok((parsed.document, parsed.unknown_keys))
}

/// Parses one document of an import, and makes the edit that imports it.
struct Prepare<'a> {
    text: &'a str,
    context: &'a ImportContext,
    unknown_keys: &'a mut Vec<String>,
}

impl DocumentVisitor for Prepare<'_> {
    type Output = Result<DocumentImport, String>;
    fn visit<D: Importable>(self, name: &str) -> Self::Output {
        let (other, unknown_keys) = parse_strictly::<D>(self.text)?;
        self.unknown_keys.extend(
            unknown_keys
                .iter()
                .map(|key| tr!("import-unknown-key", key = wording::unknown_key(key), file = name)),
        );
        let (context, additions) = (self.context.clone(), Arc::<Mutex<Additions>>::default());
        let noted = additions.clone();
        let edit = Edit::new(move |own: &mut D| {
            let (before, mut additions) = (own.clone(), Additions::default());
            own.import(&other, &context);
            own.count_additions(&before, &mut additions);
            *noted.lock().unwrap_or_else(PoisonError::into_inner) = additions;
        });
        Ok(DocumentImport {
            name: name.to_owned(),
            edit,
            additions,
            is_copied_first: D::IS_COPIED_BEFORE_IMPORT,
        })
    }
}

/// Reads an export's replays one at a time, so that the file is never all in memory.
struct ReplayStream {
    text: Box<dyn TextStream>,
    /// `None` once the file has ended. Only then is `documents` filled in.
    reader: Option<Reader>,
    documents: Documents,
    ready: Vec<Replay>,
    size: u64,
    bytes_read: u64,
}

impl ReplayStream {
    async fn open(file: &dyn ChosenFile) -> Result<Self, String> {
        let size = file.size().map_err(io_error)?;
        if size > export::MAX_BYTES {
            return Err(tr!("import-too-large", megabytes = export::MAX_BYTES / 1_000_000));
        }
        let text = file.text().await.map_err(io_error)?;
        let (reader, documents, ready) = (Some(Reader::default()), Documents::new(), Vec::new());
        Ok(Self { text, reader, documents, ready, size, bytes_read: 0 })
    }

    async fn next(&mut self, progress: &TaskProgress) -> Result<Option<(SavedReplay, Vec<u8>)>, String> {
        while self.ready.is_empty()
            && let Some(mut reader) = self.reader.take()
        {
            let piece = self.text.next_piece().await.map_err(|error| match error.kind() {
                io::ErrorKind::InvalidData => tr!("import-not-text").to_owned(),
                _ => io_error(error),
            })?;
            if let Some(piece) = piece {
                self.ready = reader.take(&piece).map_err(wording::export_error)?;
                self.reader = Some(reader);
                self.bytes_read += piece.len() as u64;
                progress.set(self.bytes_read, self.size);
            } else {
                let (documents, last) = reader.finish().map_err(wording::export_error)?;
                (self.documents, self.ready) = (documents, Vec::from_iter(last));
            }
        }
        let Some(Replay { name, bytes }) = self.ready.pop() else { return Ok(None) };
        let replay = SavedReplay::named(name.clone())
            .ok_or_else(|| tr!("import-bad-replay-name", name = format!("{name:?}")))?;
        Ok(Some((replay, bytes)))
    }
}

/// An import that has been read and checked, and has written nothing yet.
pub struct Import {
    /// The documents to import. The keys come first, and then the collection, which needs them.
    parts: Vec<DocumentImport>,
    /// The export, if it has replays. They are read from it a second time when they are written.
    file: Option<Box<dyn ChosenFile>>,
    pub preview: Additions,
    unknown_keys: Vec<String>,
}

/// What an import has written.
pub struct Report {
    pub additions: Additions,
    /// Why the import stopped early, as a cause for a message.
    pub failure: Option<String>,
}

impl Import {
    /// Reads and checks a whole export. The error is a cause for a message.
    pub async fn read(
        store: &Store,
        file: Box<dyn ChosenFile>,
        progress: TaskProgress,
    ) -> Result<Self, String> {
        FileKind::Export.expect(&file.read(FileKind::HEAD_BYTES).await.map_err(io_error)?)?;
        let (mut replays, mut count, mut new) = (ReplayStream::open(&*file).await?, 0, 0);
        while let Some((replay, bytes)) = replays.next(&progress).await? {
            (count, new) = (count + 1, new + usize::from(!replay.is_stored(store, &bytes).await));
        }
        let mut import = Self::of_documents(store, replays.documents, false)?;
        import.preview.add(ItemKind::Replay, new);
        Ok(Self { file: (count > 0).then_some(file), ..import })
    }

    /// Checks `documents`, and works out what they would add. The error is a cause for a message.
    pub(super) fn of_documents(
        store: &Store,
        mut documents: Documents,
        is_own_copy: bool,
    ) -> Result<Self, String> {
        maps::prepare_import(store, &mut documents);
        let mut keys: ProfileKeys = store.load(identity::FILE);
        documents
            .get(identity::FILE)
            .and_then(|text| parse_strictly(text).ok())
            .inspect(|(other, _)| keys.merge(other));
        let context = &ImportContext { keys: keys.keyring(), is_own_copy };

        let mut import =
            Self { parts: Vec::new(), file: None, preview: Additions::default(), unknown_keys: Vec::new() };
        for (name, text) in &documents {
            let part =
                catalog::visit(name, Prepare { text, context, unknown_keys: &mut import.unknown_keys });
            let part = part.ok_or_else(|| tr!("import-unknown-document", file = format!("{name:?}")))?;
            import
                .parts
                .push(part.map_err(|problem| tr!("import-bad-document", file = name, cause = problem))?);
        }
        import.parts.sort_by_key(|part| (part.name != identity::FILE, part.name != collection::FILE));
        for part in &import.parts {
            store.dry_run(&part.name, &part.edit).map_err(|error| {
                tr!("import-own-document-unreadable", file = &part.name, cause = io_error(error))
            })?;
            import.preview.add_all(part.take_additions());
        }
        Ok(import)
    }

    /// A sentence that names the keys in the file that this release does not know, if there are any.
    pub fn warning(&self) -> Option<String> {
        let keys = Vec::from_iter(self.unknown_keys.iter().map(String::as_str));
        (!keys.is_empty()).then(|| tr!("import-unknown-keys", keys = wording::first_few(&keys)))
    }

    /// Writes the import. Returns once all of it is written, or at the first write that fails.
    pub async fn apply(self, store: &Store, progress: TaskProgress) -> Report {
        let (_task, now) = (store.begin_long_task(), store.system().unix_seconds());
        let mut report = Report { additions: Additions::default(), failure: None };
        for part in &self.parts {
            match store.commit(&part.name, part.edit.clone(), part.is_copied_first.then_some(now)).await {
                Ok(()) => report.additions.add_all(part.take_additions()),
                Err(error) => {
                    report.failure =
                        Some(tr!("import-cannot-save", file = &part.name, cause = io_error(error)));
                    return report;
                }
            }
        }
        if let Some(file) = &self.file {
            report.failure = import_replays(store, &**file, &progress, &mut report.additions).await.err();
        }
        report
    }
}

async fn import_replays(
    store: &Store,
    file: &dyn ChosenFile,
    progress: &TaskProgress,
    additions: &mut Additions,
) -> Result<(), String> {
    let mut replays = ReplayStream::open(file).await?;
    while let Some((replay, bytes)) = replays.next(progress).await? {
        let is_new = !replay.is_stored(store, &bytes).await;
        replay
            .import(store, &bytes)
            .await
            .map_err(|error| tr!("import-cannot-save", file = &replay.name, cause = io_error(error)))?;
        additions.add(ItemKind::Replay, is_new.into());
    }
    Ok(())
}
