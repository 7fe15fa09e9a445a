//! The player's own replays: one for each match, of which the newest few are kept, and any that are pinned.
//! All that the list shows is in a replay's name.

use super::recorder::{BLOCK_TICKS, Recorder};
use crate::net::Happening;
use crate::net::session::Witness;
use crate::platform::{self, shelf};
use crate::sim::World;
use crate::sim::tuning::TICKS_PER_SECOND;

const KEPT: usize = 10;
const EXTENSION: &str = ".replay";
const PINNED: &str = ".pinned";
/// How much of the time on the results screen is recorded.
const EPILOGUE_TICKS: u32 = 2 * TICKS_PER_SECOND;

#[derive(Clone)]
pub struct Shelved {
    pub name: String,
    /// In seconds since 1970.
    pub began_at: u64,
    pub title: String,
    pub is_pinned: bool,
}

impl Shelved {
    /// Newest first.
    pub fn all() -> Vec<Self> {
        let mut all: Vec<_> = shelf::names().into_iter().filter_map(Self::named).collect();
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
        shelf::rename(&self.name, &format!("{stem}{}{EXTENSION}", if self.is_pinned { "" } else { PINNED }))
    }
}

struct Recording {
    name: String,
    seed: u32,
    recorder: Recorder,
    ticks: usize,
    epilogue_ticks: u32,
    has_failed: bool,
}

impl Recording {
    fn begin(map: &str, tail: &World) -> Self {
        let map = crate::sim::map::parse(map).map(|arena| arena.name).unwrap_or_default();
        let map = map.replace(|symbol: char| !symbol.is_alphanumeric(), "-");
        let (now, unique) = (platform::unix_seconds(), hex::encode(platform::random::<2>()));
        let name = format!("{now:010}-{unique}-{}-{map}{EXTENSION}", tail.mode().name());
        Self {
            name,
            seed: tail.seed,
            recorder: Recorder::new(),
            ticks: 0,
            epilogue_ticks: 0,
            has_failed: false,
        }
    }

    /// Until there is a block to watch, there is no file, and no older one makes way for it.
    fn write(&mut self, take: fn(&mut Recorder) -> Vec<u8>) {
        if self.ticks < BLOCK_TICKS {
            return;
        }
        let bytes = take(&mut self.recorder);
        if !bytes.is_empty()
            && !self.has_failed
            && let Err(error) = shelf::append(&self.name, &bytes)
        {
            platform::log(&format!("cannot save the replay {}: {error}", self.name));
            self.has_failed = true;
        }
    }
}

impl Drop for Recording {
    fn drop(&mut self) {
        self.write(Recorder::finish);
    }
}

pub fn record_every_match() -> Witness {
    let mut current: Option<Recording> = None;
    Box::new(move |happening| {
        if let Happening::Opened { map, tail, .. } = happening
            && tail.outcome().is_none()
            && current.as_ref().is_none_or(|recording| recording.seed != tail.seed)
        {
            drop(current.take());
            current = Some(Recording::begin(map, tail));
        }
        if let Some(recording) = &mut current {
            recording.recorder.witness(happening);
            if let Happening::Stepped(_, tail) = happening {
                recording.ticks += 1;
                recording.epilogue_ticks += u32::from(tail.outcome().is_some());
                if recording.ticks == BLOCK_TICKS {
                    Shelved::all()
                        .iter()
                        .filter(|old| !old.is_pinned)
                        .skip(KEPT - 1)
                        .for_each(|old| drop(shelf::remove(&old.name)));
                }
            }
            recording.write(Recorder::take);
        }
        current.take_if(|recording| recording.epilogue_ticks >= EPILOGUE_TICKS);
    })
}
