//! A replay to watch. Only the block in view is unpacked, so any moment is as near as any other. Frames count
//! from the start of the file, since ticks can jump where a split healed.

use super::container::{Bill, Block, Error, File, Kind};
use super::film::{self, Still};
use crate::net::plan::Map;
use crate::net::{Name, Profile, SeatView};
use crate::sim::{Event, EventKind, MAX_SEATS, Seat, Team};

const MAX_BLOCK_TICKS: usize = 600;
/// Days of play.
const MAX_EVENTS: usize = 4_000_000;

/// One block of scenes, and the blocks that were in force for it.
struct Chapter {
    first_frame: usize,
    frames: usize,
    map: usize,
    bill: usize,
    scenes: Block,
}

/// A chapter, unpacked.
pub struct Act {
    pub map: Map,
    pub mode: Name,
    pub has_teams: bool,
    pub seats: Vec<SeatView>,
    chapter: usize,
    stills: Vec<Still>,
}

pub struct Replay {
    /// In order, each with its frame.
    pub events: Vec<(usize, Event)>,
    /// Why it ends early, if it does.
    pub damage: Option<Error>,
    file: File,
    chapters: Vec<Chapter>,
    act: Option<Act>,
}

impl Replay {
    pub fn open(bytes: Vec<u8>) -> Result<Self, Error> {
        let mut file = File::parse(bytes)?;
        let mut replay =
            Self { events: Vec::new(), damage: file.damage.take(), file, chapters: Vec::new(), act: None };
        if let Err(damage) = replay.index() {
            replay.damage = Some(damage);
        }
        if replay.chapters.is_empty() {
            return Err(replay.damage.unwrap_or(Error::Empty));
        }
        replay.at(0)?;
        Ok(replay)
    }

    fn index(&mut self) -> Result<(), Error> {
        let (mut map, mut bill, mut next) = (None, None, None);
        for (index, block) in self.file.blocks.iter().enumerate() {
            match block.kind {
                Kind::Map => map = Some(index),
                Kind::Bill => bill = Some(index),
                Kind::Events => {
                    let vet = |(frames, packed): (i32, Vec<i32>)| {
                        let (frames, events) = (frames as usize, film::events(&packed));
                        let fits = events.iter().all(|(at, _)| *at < frames)
                            && self.events.len() + events.len() <= MAX_EVENTS;
                        (fits && next.is_none() && (1..=MAX_BLOCK_TICKS).contains(&frames))
                            .then_some((frames, events))
                    };
                    next = Some(self.file.read(block, vet)?);
                }
                Kind::Scenes => {
                    let ((frames, mut events), (map, bill)) =
                        next.take().zip(map.zip(bill)).ok_or(Error::Empty)?;
                    let first_frame = self.frames();
                    events.sort_by_key(|(at, _)| *at);
                    self.events.extend(events.into_iter().map(|(at, event)| (first_frame + at, event)));
                    self.chapters.push(Chapter { first_frame, frames, map, bill, scenes: block.clone() });
                }
                Kind::Snapshot | Kind::Run => {}
            }
        }
        Ok(())
    }

    pub fn frames(&self) -> usize {
        self.chapters.last().map_or(0, |chapter| chapter.first_frame + chapter.frames)
    }

    pub fn kills(&self) -> impl Iterator<Item = &(usize, Event)> {
        self.events.iter().filter(|(_, event)| event.kind == EventKind::Kill)
    }

    /// Past the end it gives the last frame.
    pub fn at(&mut self, frame: usize) -> Result<(&Act, &Still), Error> {
        let index = self.chapters.partition_point(|chapter| chapter.first_frame <= frame) - 1;
        let act = match self.act.take() {
            Some(act) if act.chapter == index => act,
            other => self.unpack(index, other)?,
        };
        let (act, chapter) = (self.act.insert(act), &self.chapters[index]);
        Ok((act, &act.stills[(frame - chapter.first_frame).min(chapter.frames - 1)]))
    }

    fn unpack(&self, index: usize, last: Option<Act>) -> Result<Act, Error> {
        let (chapter, file) = (&self.chapters[index], &self.file);
        let map = match last.filter(|last| self.chapters[last.chapter].map == chapter.map) {
            Some(last) => last.map,
            None => file.read(&file.blocks[chapter.map], |source: String| Map::parse(&source).ok())?,
        };
        let bill = file.read(&file.blocks[chapter.bill], |bill: Bill| {
            (bill.actors.len() <= MAX_SEATS).then_some(bill)
        })?;
        let seats = bill.actors.iter().map(|actor| {
            let profile = Profile { name: Name::new(&actor.name), colour: actor.colour, body: actor.body };
            SeatView::bot(
                Seat::new(actor.seat.into()),
                if actor.is_blue { Team::Blue } else { Team::Red },
                profile,
            )
        });
        let stills = file.read(&chapter.scenes, |tables| film::stills(chapter.frames, tables))?;
        Ok(Act {
            map,
            mode: Name::new(&bill.mode),
            has_teams: bill.has_teams,
            seats: seats.collect(),
            chapter: index,
            stills,
        })
    }
}
