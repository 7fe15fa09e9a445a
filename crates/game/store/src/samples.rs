//! For the tests that open `tests/samples`.

use crate::{Document, Folder};

/// Panics unless `text` is whole, and all of it is known.
pub fn read<D: Document>(text: &str) -> D {
    let reading = crate::read::<D>(text).unwrap().unwrap();
    assert_eq!((reading.is_cut, reading.unknown_keys), (false, Vec::new()));
    reading.document
}

/// Panics unless every line of `text`, but for its version, is there again when it is read and written.
pub fn assert_kept<D: Document>(text: &str) {
    let written = crate::to_text(&read::<D>(text));
    let lost = text.lines().skip(1).find(|line| !written.lines().any(|kept| kept == line.trim_end()));
    assert_eq!(lost, None, "{written}");
}

/// What is made of a damaged `text` that has no copy, and what the player is told.
pub fn salvage<D: Document>(text: &str) -> (D, String) {
    let folder = Folder([("lone".to_owned(), text.into())].into());
    let opened = crate::open::<D>("lone", &folder).unwrap_or_else(|_| crate::open("none", &folder).unwrap());
    (opened.document, opened.repair.map(|repair| repair.to_string()).unwrap_or_default())
}
