//! Small named texts, kept as files in the platform's configuration folder, or in `RIPOSTE_HOME`.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::PathBuf;
use std::sync::LazyLock;

/// More windows than this at once share the last slot.
const MAX_SLOTS: u32 = 64;

fn folder() -> PathBuf {
    let usual =
        || directories::ProjectDirs::from("", "", "riposte").map(|folders| folders.config_dir().to_owned());
    std::env::var_os("RIPOSTE_HOME").map(PathBuf::from).or_else(usual).unwrap_or_default()
}

/// Where `name` is kept, for a message.
pub fn describe(name: &str) -> String {
    folder().join(name).display().to_string()
}

/// `None` if it has never been saved.
pub fn load(name: &str) -> io::Result<Option<String>> {
    match fs::read_to_string(folder().join(name)) {
        Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(None),
        result => result.map(Some),
    }
}

/// All or nothing: a crash leaves the old text or the new one. Only the user can read the file.
pub fn save(name: &str, text: &str) -> io::Result<()> {
    fs::create_dir_all(folder())?;
    let mut file = tempfile::NamedTempFile::new_in(folder())?;
    file.write_all(text.as_bytes())?;
    file.as_file().sync_all()?;
    file.persist(folder().join(name))?;
    Ok(())
}

/// [`save`], without making the caller wait for the disk.
pub fn save_soon(name: String, text: String) {
    static WRITER: LazyLock<std::sync::mpsc::Sender<(String, String)>> = LazyLock::new(|| {
        let (sender, saves) = std::sync::mpsc::channel::<(String, String)>();
        std::thread::spawn(move || {
            for (name, text) in saves {
                save(&name, &text)
                    .unwrap_or_else(|error| tracing::warn!("cannot save {}: {error}", describe(&name)));
            }
        });
        sender
    });
    WRITER.send((name, text)).ok();
}

/// Moves a damaged text out of the way, to a name that is not in use, and returns that name.
pub fn set_aside(name: &str) -> io::Result<String> {
    let aside =
        (1..).map(|number| format!("{name}.damaged-{number}")).find(|aside| !folder().join(aside).exists());
    let aside = aside.unwrap_or_default();
    fs::rename(folder().join(name), folder().join(&aside))?;
    Ok(aside)
}

/// Which of the games running on this machine this is: the first whose lock is free. A restarted game finds
/// its own slot free again, and with it the seat that it held.
pub fn slot() -> u32 {
    static SLOT: LazyLock<(u32, Option<File>)> = LazyLock::new(|| {
        let lock = |slot| {
            fs::create_dir_all(folder()).ok()?;
            File::create(folder().join(format!("window-{slot}.lock")))
                .ok()
                .filter(|file| file.try_lock().is_ok())
        };
        (1..MAX_SLOTS).find_map(|slot| Some((slot, Some(lock(slot)?)))).unwrap_or((MAX_SLOTS, None))
    });
    SLOT.0
}

/// What belongs to this window alone.
pub fn load_window() -> Option<String> {
    load(&format!("window-{}.toml", slot())).ok()?
}

pub fn save_window(text: &str) -> io::Result<()> {
    save(&format!("window-{}.toml", slot()), text)
}
