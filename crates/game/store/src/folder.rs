//! A profile's files in memory, for tests and fuzzing.

use std::collections::BTreeMap;
use std::io;

use crate::{Files, StoredText};

/// Each file's bytes, by its name.
#[derive(Clone, Default)]
pub struct Folder(pub BTreeMap<String, Vec<u8>>);

impl Files for Folder {
    fn read(&self, name: &str) -> io::Result<Option<StoredText>> {
        Ok(self.0.get(name).map(|bytes| StoredText {
            text: String::from_utf8_lossy(bytes).into_owned(),
            is_utf8: str::from_utf8(bytes).is_ok(),
        }))
    }

    fn names(&self) -> Vec<String> {
        self.0.keys().cloned().collect()
    }
}
