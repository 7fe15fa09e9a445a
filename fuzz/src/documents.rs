//! An edited collection beside its second copy, through the reading and repair that every document has. Also any
//! bytes as an export.

use profile::Collection;
use store::export::Reader;
use store::{FileChange, Folder};

use crate::camps::{COLLECTIONS, edited};

const NAME: &str = "collection.toml";
const EXPORT: &str = include_str!("../../tests/samples/backup-v2.toml");

/// Once it has been saved, nothing is wrong with it, and the damaged bytes are still there.
fn as_a_file(bytes: Vec<u8>, has_copy: bool) {
    let mut folder = Folder([(NAME.to_owned(), bytes.clone())].into());
    folder.0.extend(has_copy.then(|| (store::copies::second(NAME), COLLECTIONS[1].into())));
    let Ok(opened) = store::open::<Collection>(NAME, &folder) else { return };
    for change in opened.plan_saving(&opened.document, NAME, &folder, 0, false) {
        match change {
            FileChange::Write { name, text } => _ = folder.0.insert(name, text.into()),
            FileChange::Rename { name, new_name } => {
                let moved = folder.0.remove(&name).expect("it is there");
                folder.0.insert(new_name, moved);
            }
            FileChange::Remove { name } => _ = folder.0.remove(&name),
        }
    }
    let saved = store::open::<Collection>(NAME, &folder).expect("it was just saved");
    assert_eq!((saved.repair, saved.document), (None, opened.document));
    let is_blank = String::from_utf8_lossy(&bytes).trim().is_empty();
    assert!(opened.repair.is_none() || is_blank || folder.0.values().any(|kept| *kept == bytes));
}

fn as_an_export(bytes: &[u8]) {
    let mut reader = Reader::default();
    if reader.take(&String::from_utf8_lossy(bytes)).is_ok()
        && let Ok((documents, _)) = reader.finish()
    {
        documents.values().for_each(|text| _ = store::read::<Collection>(text));
    }
}

pub fn documents(data: &[u8]) {
    let Some((&choice, edits)) = data.split_first() else { return };
    let has_copy = choice & 1 == 1;
    match choice / 2 % 4 {
        0 => as_a_file(edited(COLLECTIONS[1].as_bytes(), edits), has_copy),
        1 => as_a_file(edits.to_vec(), has_copy),
        2 => as_an_export(&edited(EXPORT.as_bytes(), edits)),
        _ => as_an_export(edits),
    }
}
