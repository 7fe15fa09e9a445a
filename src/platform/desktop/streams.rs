//! Files that are too large to hold in memory, read and written a piece at a time.

use std::fs::File;
use std::io::{self, Read, Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};

use encoding_rs::{Decoder, DecoderResult, UTF_8};
use tempfile::NamedTempFile;

const PIECE_BYTES: u64 = 1 << 18;

/// A file that the player has pointed to. None of it has been read yet.
#[derive(Clone)]
pub struct ChosenFile(pub PathBuf);

impl ChosenFile {
    pub fn size(&self) -> io::Result<u64> {
        Ok(self.0.metadata()?.len())
    }

    /// The file's first `max_bytes`.
    pub async fn read(&self, max_bytes: usize) -> io::Result<Vec<u8>> {
        super::transfer::read(&self.0, max_bytes)
    }

    pub async fn text(&self) -> io::Result<TextStream> {
        Ok(TextStream { file: File::open(&self.0)?, decoder: Some(UTF_8.new_decoder()) })
    }
}

/// UTF-8, or UTF-16 that says so.
pub struct TextStream {
    file: File,
    /// `None` once the file has ended.
    decoder: Option<Decoder>,
}

impl TextStream {
    /// `None` at the end. Bytes that are not text fail with [`io::ErrorKind::InvalidData`].
    pub async fn next_piece(&mut self) -> io::Result<Option<String>> {
        let Some(decoder) = &mut self.decoder else { return Ok(None) };
        let mut bytes = Vec::new();
        let is_last = (&mut self.file).take(PIECE_BYTES).read_to_end(&mut bytes)? == 0;
        let longest = decoder.max_utf8_buffer_length_without_replacement(bytes.len());
        let mut piece = String::with_capacity(longest.unwrap_or_default());
        let (result, _) = decoder.decode_to_string_without_replacement(&bytes, &mut piece, is_last);
        self.decoder.take_if(|_| is_last);
        (result == DecoderResult::InputEmpty).then_some(Some(piece)).ok_or(io::ErrorKind::InvalidData.into())
    }
}

/// A new file, which gets its name only when it is whole, and never replaces one that is there.
pub struct Download {
    draft: NamedTempFile,
    path: PathBuf,
}

impl Download {
    /// In the downloads folder, or else the home folder. If `name` is taken, it gets a number.
    pub fn begin(name: &str) -> io::Result<Self> {
        let folders =
            directories::UserDirs::new().ok_or_else(|| io::Error::other("there is no home folder"))?;
        let folder = folders.download_dir().filter(|folder| folder.is_dir()).unwrap_or(folders.home_dir());
        let numbered = (2..).map(|number| name.replacen('.', &format!("-{number}."), 1));
        let mut paths = [name.to_owned()].into_iter().chain(numbered).map(|name| folder.join(name));
        Self::begin_at(&paths.find(|path| !path.exists()).unwrap_or_default())
    }

    pub fn begin_at(path: &Path) -> io::Result<Self> {
        if path.exists() {
            return Err(io::Error::new(io::ErrorKind::AlreadyExists, "a file of that name exists"));
        }
        let draft = NamedTempFile::new_in(std::path::absolute(path)?.with_file_name(""))?;
        Ok(Self { draft, path: path.to_owned() })
    }

    /// Adds all of `bytes` or none.
    pub async fn write(&mut self, bytes: &[u8]) -> io::Result<()> {
        let file = self.draft.as_file_mut();
        let length = file.seek(SeekFrom::End(0))?;
        file.write_all(bytes).inspect_err(|_| _ = file.set_len(length))
    }

    /// Gives the player a small file in one go, and says where it went.
    pub fn whole(name: &str, bytes: &[u8]) -> io::Result<String> {
        let mut download = Self::begin(name)?;
        download.draft.as_file_mut().write_all(bytes)?;
        download.finish()
    }

    /// Says where the file is.
    pub fn finish(self) -> io::Result<String> {
        self.draft.as_file().sync_all()?;
        self.draft.persist_noclobber(&self.path)?;
        Ok(self.path.display().to_string())
    }
}
