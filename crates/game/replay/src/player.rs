//! Opens a replay for watching. Only the block in view is unpacked, so seeking anywhere is equally quick. Frames
//! count from the start of the file, since ticks can jump where a split room was joined again.

use std::ops::Range;
use std::sync::Arc;

use scene::{Footage, Participant, RecordedTick};
use sim::{Event, EventKind, MAX_SEATS, Map, Seat, Team};

use crate::container::{Block, Error, File, Kind, Player, ReplayHeader};
use crate::frame::Frame;
use crate::{extras, props, scenes, wilds};

const MAX_BLOCK_TICKS: usize = 600;
/// This many events are days of play.
const MAX_EVENTS: usize = 4_000_000;

/// Where to find one block of scenes, and the other blocks that apply to it.
struct SegmentIndex {
    first_frame: usize,
    frames: usize,
    map: usize,
    header: usize,
    scenes: Block,
    extras: Option<Block>,
    props: Option<Block>,
    wilds: Option<Block>,
    banners: Option<Block>,
}

/// One block of scenes, unpacked. Its names come straight from the file, and may hold any characters.
pub struct Segment {
    pub map: Map,
    pub mode: String,
    pub has_teams: bool,
    pub participants: Vec<Participant>,
    index: usize,
    frames: Vec<Frame>,
}

pub struct Replay {
    /// Every event with its frame, in order.
    pub events: Vec<(usize, Event)>,
    /// The reason that the replay ends early, if it does.
    pub damage: Option<Error>,
    file: File,
    segments: Vec<SegmentIndex>,
    segment: Option<Segment>,
}

impl Replay {
    pub fn open(bytes: Vec<u8>) -> Result<Self, Error> {
        let mut file = File::parse(bytes)?;
        let mut replay = Self {
            events: Vec::new(),
            damage: file.damage.take(),
            file,
            segments: Vec::new(),
            segment: None,
        };
        if let Err(damage) = replay.index() {
            replay.damage = Some(damage);
        }
        if replay.segments.is_empty() {
            return Err(replay.damage.unwrap_or(Error::Empty));
        }
        replay.at(0)?;
        Ok(replay)
    }

    fn index(&mut self) -> Result<(), Error> {
        let (mut map, mut header, mut banners, mut next) = (None, None, None, None);
        let (mut extras, mut props, mut wilds) = (None, None, None);
        for (index, block) in self.file.blocks.iter().enumerate() {
            match block.kind {
                Kind::Map => map = Some(index),
                Kind::Header => (header, banners) = (Some(index), None),
                Kind::Banners => banners = Some(block.clone()),
                Kind::Extras => extras = Some(block.clone()),
                Kind::Props => props = Some(block.clone()),
                Kind::Wilds => wilds = Some(block.clone()),
                Kind::Events => {
                    let check = |(frames, packed): (i32, Vec<i32>)| {
                        let (frames, events) = (frames as usize, scenes::events(&packed));
                        let fits = events.iter().all(|(at, _)| *at < frames)
                            && self.events.len() + events.len() <= MAX_EVENTS;
                        (fits && next.is_none() && (1..=MAX_BLOCK_TICKS).contains(&frames))
                            .then_some((frames, events))
                    };
                    next = Some(self.file.read(block, check)?);
                }
                Kind::Scenes => {
                    let ((frames, mut events), (map, header)) =
                        next.take().zip(map.zip(header)).ok_or(Error::Empty)?;
                    let first_frame = self.frames();
                    events.sort_by_key(|(at, _)| *at);
                    self.events.extend(events.into_iter().map(|(at, event)| (first_frame + at, event)));
                    self.segments.push(SegmentIndex {
                        first_frame,
                        frames,
                        map,
                        header,
                        scenes: block.clone(),
                        extras: extras.take(),
                        props: props.take(),
                        wilds: wilds.take(),
                        banners: banners.clone(),
                    });
                }
                Kind::Snapshot | Kind::Run => {}
            }
        }
        Ok(())
    }

    pub fn is_cut(&self) -> bool {
        self.file.is_cut
    }

    pub fn frames(&self) -> usize {
        self.segments.last().map_or(0, |entry| entry.first_frame + entry.frames)
    }

    pub fn kills(&self) -> impl Iterator<Item = &(usize, Event)> {
        self.events.iter().filter(|(_, event)| event.kind == EventKind::Kill)
    }

    /// The frame with this number, or the last frame if the number is past the end.
    pub fn at(&mut self, frame: usize) -> Result<(&Segment, &Frame), Error> {
        let index = self.segments.partition_point(|entry| entry.first_frame <= frame) - 1;
        let segment = match self.segment.take() {
            Some(segment) if segment.index == index => segment,
            other => self.unpack(index, other)?,
        };
        let entry = &self.segments[index];
        let offset = (frame - entry.first_frame).min(entry.frames - 1);
        let segment = self.segment.insert(segment);
        Ok((segment, &segment.frames[offset]))
    }

    /// The footage of those of `frames` that the replay has, about the `cast`, or `None` if it has none of them.
    pub fn footage(&mut self, frames: Range<usize>, cast: Vec<Seat>) -> Result<Option<Footage>, Error> {
        let mut ticks = Vec::new();
        for number in frames.start..frames.end.min(self.frames()) {
            let first = self.events.partition_point(|(at, _)| *at < number);
            let events = self.events[first..].iter().take_while(|(at, _)| *at == number);
            let events = events.map(|(_, event)| *event).collect();
            let (segment, frame) = self.at(number)?;
            ticks.push(Arc::new(RecordedTick {
                arena: segment.map.arena.clone(),
                scene: frame.scene.clone(),
                events,
            }));
        }
        Ok(Footage::new(ticks, cast))
    }

    fn unpack(&self, index: usize, last: Option<Segment>) -> Result<Segment, Error> {
        let entry = &self.segments[index];
        let file = &self.file;
        let map = match last.filter(|last| self.segments[last.index].map == entry.map) {
            Some(last) => last.map,
            None => file.read(&file.blocks[entry.map], |source: String| Map::parse(&source).ok())?,
        };
        let check = |header: ReplayHeader| (header.players.len() <= MAX_SEATS).then_some(header);
        let header = file.read(&file.blocks[entry.header], check)?;
        let banners = entry.banners.as_ref().map(|block| file.read(block, Some::<Vec<_>>)).transpose()?;
        let mut banners = banners.into_iter().flatten();
        let participant = |player: Player| Participant {
            banner: banners.next().flatten(),
            seat: Seat::new(player.seat.into()),
            team: if player.is_blue { Team::Blue } else { Team::Red },
            name: player.name,
            colour: player.colour,
            body: player.body,
        };
        let mut frames = file.read(&entry.scenes, |tables| scenes::frames(entry.frames, tables))?;
        if let Some(block) = &entry.extras {
            file.read(block, |tables| extras::add_to(&mut frames, tables))?;
        }
        if let Some(block) = &entry.props {
            file.read(block, |packed: Vec<i32>| props::add_to(&mut frames, &packed))?;
        }
        if let Some(block) = &entry.wilds {
            file.read(block, |tables| wilds::add_to(&mut frames, tables))?;
        }
        Ok(Segment {
            map,
            mode: header.mode,
            has_teams: header.has_teams,
            participants: header.players.into_iter().map(participant).collect(),
            index,
            frames,
        })
    }
}
