//! The file that `--record` names.

use std::fs::{File, OpenOptions};
use std::io::{self, Write};
use std::path::PathBuf;

use anyhow::Context;

/// A file for a replay. Its old contents are replaced only once there is a match to write.
pub struct RecordFile {
    path: PathBuf,
    begun: Option<File>,
}

impl RecordFile {
    /// Checks that the file can be written, without changing it.
    pub fn open(path: PathBuf) -> anyhow::Result<Self> {
        let trial = OpenOptions::new().append(true).create(true).open(&path);
        trial.with_context(|| format!("cannot record to {}", path.display()))?;
        Ok(Self { path, begun: None })
    }

    pub fn has_begun(&self) -> bool {
        self.begun.is_some()
    }

    pub fn write(&mut self, bytes: &[u8]) -> io::Result<()> {
        match &mut self.begun {
            Some(file) => file,
            None => self.begun.insert(File::create(&self.path)?),
        }
        .write_all(bytes)
    }
}
