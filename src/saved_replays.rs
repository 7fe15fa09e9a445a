//! The player's own replays: one for each match, of which the newest few are kept, and any that are pinned.
//! All that the list shows is in a replay's name.

use replay::{BLOCK_TICKS, Recorder};
use room::Recording;
use sim::tuning::TICKS_PER_SECOND;
use sim::{Map, World};

use crate::platform::{self, replay_files};
use crate::session;

const KEPT: usize = 10;
const EXTENSION: &str = ".replay";
const PINNED: &str = ".pinned";
/// How much of the time on the results screen is recorded.
const EPILOGUE_TICKS: u32 = 2 * TICKS_PER_SECOND;

#[derive(Clone)]
pub struct SavedReplay {
    pub name: String,
    /// In seconds since 1970.
    pub began_at: u64,
    pub title: String,
    pub is_pinned: bool,
}

impl SavedReplay {
    /// Newest first.
    pub fn all() -> Vec<Self> {
        let mut all: Vec<_> = replay_files::names().into_iter().filter_map(Self::named).collect();
        all.sort_by(|a, b| b.name.cmp(&a.name));
        all
    }

    /// Such as `1798224000-3fa2-Control-Foundry.pinned.replay`.
    fn named(name: String) -> Option<Self> {
        let stem = name.strip_suffix(EXTENSION)?;
        let [began_at, _, title] = stem.trim_end_matches(PINNED).splitn(3, '-').collect::<Vec<_>>()[..]
        else {
            return None;
        };
        let title = title.replacen('-', " on ", 1).replace('-', " ");
        Some(Self { began_at: began_at.parse().ok()?, title, is_pinned: stem.ends_with(PINNED), name })
    }

    pub fn toggle_pin(&self) -> std::io::Result<()> {
        let stem = self.name.trim_end_matches(EXTENSION).trim_end_matches(PINNED);
        replay_files::rename(
            &self.name,
            &format!("{stem}{}{EXTENSION}", if self.is_pinned { "" } else { PINNED }),
        )
    }
}

/// The replay of the match in play.
struct OpenFile {
    name: String,
    seed: u32,
    recorder: Recorder,
    ticks: usize,
    epilogue_ticks: u32,
    has_failed: bool,
}

impl OpenFile {
    fn begin(map: &Map, tail: &World) -> Self {
        let map = map.arena.name.replace(|symbol: char| !symbol.is_alphanumeric(), "-");
        let now = platform::unix_seconds();
        let unique = hex::encode(link::random::<2>());
        let name = format!("{now:010}-{unique}-{}-{map}{EXTENSION}", tail.mode().name());
        Self {
            name,
            seed: tail.seed,
            recorder: Recorder::default(),
            ticks: 0,
            epilogue_ticks: 0,
            has_failed: false,
        }
    }

    fn add(&mut self, recording: &Recording) {
        session::record(&mut self.recorder, recording);
        if let Recording::Tick { tail, .. } = recording {
            self.ticks += 1;
            self.epilogue_ticks += u32::from(tail.outcome().is_some());
            if self.ticks == BLOCK_TICKS {
                for old in SavedReplay::all().iter().filter(|old| !old.is_pinned).skip(KEPT - 1) {
                    replay_files::remove(&old.name).ok();
                }
            }
        }
        self.write(Recorder::take);
    }

    /// Until there is a block to watch, there is no file, and no older one makes way for it.
    fn write(&mut self, take: fn(&mut Recorder) -> Vec<u8>) {
        if self.ticks < BLOCK_TICKS {
            return;
        }
        let bytes = take(&mut self.recorder);
        if !bytes.is_empty()
            && !self.has_failed
            && let Err(error) = replay_files::append(&self.name, &bytes)
        {
            platform::log(&format!("cannot save the replay {}: {error}", self.name));
            self.has_failed = true;
        }
    }
}

impl Drop for OpenFile {
    fn drop(&mut self) {
        self.write(Recorder::finish);
    }
}

/// Saves each match as it is played.
#[derive(Default)]
pub struct Autosave(Option<OpenFile>);

impl Autosave {
    pub fn add(&mut self, recording: &Recording) {
        if let Recording::EpochBegan { map, tail, .. } = recording
            && tail.outcome().is_none()
            && self.0.as_ref().is_none_or(|file| file.seed != tail.seed)
        {
            self.0 = Some(OpenFile::begin(map, tail));
        }
        if let Some(file) = &mut self.0 {
            file.add(recording);
        }
        self.0.take_if(|file| file.epilogue_ticks >= EPILOGUE_TICKS);
    }
}
