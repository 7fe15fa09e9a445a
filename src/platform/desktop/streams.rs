//! Files that are too large to hold in memory, read and written a piece at a time.

use std::fs::File;
use std::io::{self, Read, Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};

use app::platform::{ChosenFile, Download, TextStream};
use encoding_rs::{Decoder, DecoderResult, UTF_8};
use system::Task;
use tempfile::NamedTempFile;
use text::tr;

const PIECE_BYTES: u64 = 1 << 18;

pub struct FileOnDisk(pub PathBuf);

impl ChosenFile for FileOnDisk {
    fn size(&self) -> io::Result<u64> {
        Ok(self.0.metadata()?.len())
    }

    fn read(&self, max_bytes: usize) -> Task<'_, io::Result<Vec<u8>>> {
        Box::pin(async move { super::transfer::read(&self.0, max_bytes) })
    }

    fn text(&self) -> Task<'_, io::Result<Box<dyn TextStream>>> {
        Box::pin(async {
            Ok(Box::new(TextFile { file: File::open(&self.0)?, decoder: Some(UTF_8.new_decoder()) }) as _)
        })
    }
}

struct TextFile {
    file: File,
    /// `None` once the file has ended.
    decoder: Option<Decoder>,
}

impl TextStream for TextFile {
    fn next_piece(&mut self) -> Task<'_, io::Result<Option<String>>> {
        Box::pin(async { self.decode_next_piece() })
    }
}

impl TextFile {
    fn decode_next_piece(&mut self) -> io::Result<Option<String>> {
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
pub struct NewFile {
    temporary: NamedTempFile,
    path: PathBuf,
}

impl NewFile {
    /// Begins a file in the downloads folder, or else in the home folder. If `name` is taken, a number is added to it.
    pub fn in_downloads(name: &str) -> io::Result<Self> {
        let folders =
            directories::UserDirs::new().ok_or_else(|| io::Error::other(tr!("file-no-home-folder")))?;
        let folder = folders.download_dir().filter(|folder| folder.is_dir()).unwrap_or(folders.home_dir());
        let numbered = (2..).map(|number| name.replacen('.', &format!("-{number}."), 1));
        let mut paths = [name.to_owned()].into_iter().chain(numbered).map(|name| folder.join(name));
        Self::at(&paths.find(|path| !path.exists()).unwrap_or_default())
    }

    pub fn at(path: &Path) -> io::Result<Self> {
        if path.exists() {
            return Err(io::Error::new(io::ErrorKind::AlreadyExists, tr!("file-exists")));
        }
        let temporary = NamedTempFile::new_in(std::path::absolute(path)?.with_file_name(""))?;
        Ok(Self { temporary, path: path.to_owned() })
    }

    /// Adds all of `bytes` or none.
    pub fn append(&mut self, bytes: &[u8]) -> io::Result<()> {
        let file = self.temporary.as_file_mut();
        let length = file.seek(SeekFrom::End(0))?;
        file.write_all(bytes).inspect_err(|_| _ = file.set_len(length))
    }
}

impl Download for NewFile {
    fn write<'a>(&'a mut self, bytes: &'a [u8]) -> Task<'a, io::Result<()>> {
        Box::pin(async { self.append(bytes) })
    }

    fn finish(self: Box<Self>) -> io::Result<String> {
        self.temporary.as_file().sync_all()?;
        self.temporary.persist_noclobber(&self.path)?;
        Ok(self.path.display().to_string())
    }
}
