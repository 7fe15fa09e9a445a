//! Saves the replay of each match while it is played.

use lobby::Recording;
use replay::{BLOCK_TICKS, Recorder};
use sim::tuning::TICKS_PER_SECOND;
use sim::{Map, Outcome, Seat, World};
use store::{ReplayPart, Store};

use crate::saved::replays::{self, MatchResult, SavedReplay, Summary};

/// How much of the time on the results screen is recorded.
const EPILOGUE_TICKS: u32 = 2 * TICKS_PER_SECOND;
/// The summary is stored this often, so a match that ends in a crash is listed as at most this much too short.
const SUMMARY_TICKS: usize = 5 * BLOCK_TICKS;

/// The replay of the match in play.
struct OpenFile {
    store: Store,
    name: String,
    map_name: Option<String>,
    seed: u32,
    recorder: Recorder,
    /// Who has each seat.
    players: Vec<(Seat, String)>,
    outcome: Option<Outcome>,
    /// Which part of the file is written next.
    part: ReplayPart,
    ticks: usize,
    epilogue_ticks: u32,
}

impl OpenFile {
    fn begin(store: &Store, map: &Map, tail: &World) -> Self {
        Self {
            store: store.clone(),
            name: SavedReplay::new_name(store, tail.mode(), &map.arena.name),
            map_name: replays::map_name_to_keep(&map.arena.name),
            seed: tail.seed,
            recorder: Recorder::default(),
            players: Vec::new(),
            outcome: None,
            part: ReplayPart::First,
            ticks: 0,
            epilogue_ticks: 0,
        }
    }

    fn add(&mut self, recording: &Recording) {
        super::record(&mut self.recorder, recording);
        match recording {
            Recording::EpochBegan { seats, .. } if self.outcome.is_none() => {
                self.players = seats.iter().map(|seat| (seat.seat, seat.info.name.to_string())).collect();
            }
            Recording::EpochBegan { .. } => {}
            Recording::Tick { tail, .. } => self.add_tick(tail),
        }
    }

    fn add_tick(&mut self, tail: &World) {
        self.ticks += 1;
        self.outcome = tail.outcome();
        self.epilogue_ticks += u32::from(self.outcome.is_some());
        self.write(Recorder::take);
        if self.ticks == BLOCK_TICKS {
            replays::remove_oldest_after(&self.store, &self.name);
        }
        if self.ticks % SUMMARY_TICKS == BLOCK_TICKS || self.epilogue_ticks == 1 {
            self.summarise();
        }
    }

    /// A match shorter than one block gets no file, and so causes no older replay to be removed.
    fn is_worth_keeping(&self) -> bool {
        self.ticks >= BLOCK_TICKS
    }

    fn write(&mut self, take: fn(&mut Recorder) -> Vec<u8>) {
        let bytes = if self.is_worth_keeping() { take(&mut self.recorder) } else { Vec::new() };
        if !bytes.is_empty() {
            replays::append(
                &self.store,
                &self.name,
                bytes,
                std::mem::replace(&mut self.part, ReplayPart::Next),
            );
        }
    }

    fn summarise(&self) {
        let name_of = |seat| self.players.iter().find(|(own, _)| *own == seat).map_or("", |(_, name)| name);
        let result = self.outcome.map(|outcome| match outcome {
            Outcome::Draw => MatchResult::Draw,
            Outcome::Expedition { is_won: true } => MatchResult::ExpeditionWon,
            Outcome::Expedition { is_won: false } => MatchResult::ExpeditionLost,
            Outcome::Team(team) => MatchResult::TeamWon(team),
            Outcome::Fighter(seat) => MatchResult::FighterWon(name_of(seat).to_owned()),
        });
        let players = self.players.iter().map(|(_, name)| name.clone()).collect();
        if self.is_worth_keeping() {
            replays::summarise(
                &self.store,
                &self.name,
                Summary {
                    players,
                    result,
                    seconds: self.ticks as u32 / TICKS_PER_SECOND,
                    map: self.map_name.clone(),
                },
            );
        }
    }
}

impl Drop for OpenFile {
    fn drop(&mut self) {
        self.write(Recorder::finish);
        self.summarise();
    }
}

pub struct Autosave {
    store: Store,
    file: Option<OpenFile>,
}

impl Autosave {
    pub fn new(store: Store) -> Self {
        Self { store, file: None }
    }

    pub fn add(&mut self, recording: &Recording) {
        if let Recording::EpochBegan { map, tail, .. } = recording
            && tail.outcome().is_none()
            && self.file.as_ref().is_none_or(|file| file.seed != tail.seed)
        {
            // Time in a camp is not recorded, since its replay would push out that of a real match.
            self.file = (tail.mode().spec().is_match).then(|| OpenFile::begin(&self.store, map, tail));
        }
        if let Some(file) = &mut self.file {
            file.add(recording);
        }
        self.file.take_if(|file| file.epilogue_ticks >= EPILOGUE_TICKS);
    }
}
