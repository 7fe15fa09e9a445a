//! Assertions for the tests that open the stored documents in `tests/samples`.

use crate::{Document, Folder, Repair};

/// Parses a document, and panics if `text` is cut short or has an unknown key.
pub fn read<D: Document>(text: &str) -> D {
    let parsed = crate::read::<D>(text).unwrap().unwrap();
    assert_eq!((parsed.is_cut, parsed.unknown_keys), (false, Vec::new()));
    parsed.document
}

/// Panics unless every line of `text`, but for its version, is there again when it is read and written.
pub fn assert_kept<D: Document>(text: &str) {
    let written = crate::to_text(&read::<D>(text));
    let lost = text.lines().skip(1).find(|line| !written.lines().any(|kept| kept == line.trim_end()));
    assert_eq!(lost, None, "{written}");
}

/// Opens a damaged `text` that has no copy. Returns what is left of the document, and its repair.
pub fn open_without_copy<D: Document>(text: &str) -> (D, Repair) {
    let folder = Folder([("damaged".to_owned(), text.into())].into());
    let opened = crate::open::<D>("damaged", &folder).unwrap();
    (opened.document, opened.repair.expect("the text is damaged"))
}
