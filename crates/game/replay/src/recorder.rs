//! Turns confirmed ticks into the bytes of a replay, as the match goes.

use std::sync::Arc;

use scene::{Participant, SceneBuilder, SceneSource};
use sim::camp::Banner;
use sim::{Event, Inputs, Map, RULES_VERSION, Team, World};

use crate::container::{self, Kind, MAX_FILE_BYTES, Player, ReplayHeader, Run};
use crate::extras::Extras;
use crate::props::Props;
use crate::scenes::SceneBlock;
use crate::wilds::Wilds;

/// A block holds two seconds, so a crash loses no more than that and the ticks that were not yet confirmed.
pub const BLOCK_TICKS: usize = 120;

pub struct Recorder {
    /// The bytes that are ready to be written.
    bytes: Vec<u8>,
    bytes_taken: usize,
    /// The map that the match began on.
    first_map: Option<Map>,
    /// The map that was last written.
    map: Option<Map>,
    header: ReplayHeader,
    banners: Vec<Option<Banner>>,
    inputs: Vec<Inputs>,
    run: Run,
    scenes: SceneBlock,
    extras: Extras,
    props: Props,
    wilds: Wilds,
}

impl Default for Recorder {
    fn default() -> Self {
        Self {
            bytes: container::preamble(RULES_VERSION),
            bytes_taken: 0,
            first_map: None,
            map: None,
            header: ReplayHeader::default(),
            banners: Vec::new(),
            inputs: Vec::new(),
            run: Run::default(),
            scenes: SceneBlock::default(),
            extras: Extras::default(),
            props: Props::default(),
            wilds: Wilds::default(),
        }
    }
}

impl Recorder {
    /// Records that the next ticks go on from `world`. Call this at the start, and whenever the players change.
    pub fn add_snapshot(&mut self, map: &Map, world: &World, participants: &[Participant]) {
        self.flush();
        self.first_map = Some(map.clone());
        self.write_map(world.map(map).clone());
        let player = |participant: &Participant| Player {
            seat: participant.seat.index() as u8,
            name: participant.name.clone(),
            is_blue: participant.team == Team::Blue,
            colour: participant.colour,
            body: participant.body,
        };
        let header = ReplayHeader {
            mode: world.mode().spec().stored_name.to_owned(),
            has_teams: world.mode().has_teams(),
            players: participants.iter().map(player).collect(),
        };
        let banners: Vec<_> = participants.iter().map(|participant| participant.banner).collect();
        if header != self.header || banners != self.banners {
            self.bytes.extend(container::block(Kind::Header, &header));
            if banners.iter().any(Option::is_some) {
                self.bytes.extend(container::block(Kind::Banners, &banners));
            }
            self.header = header;
            self.banners = banners;
        }
        self.bytes.extend(container::block(Kind::Snapshot, &bytemuck::bytes_of(world)));
    }

    fn write_map(&mut self, map: Map) {
        if self.map.as_ref().is_none_or(|known| known.source != map.source) {
            self.bytes.extend(container::block(Kind::Map, &&*map.source));
        }
        self.map = Some(map);
    }

    /// `inputs` led to `world`, and `events` happened on the way.
    pub fn add_tick(&mut self, inputs: &Inputs, events: impl Iterator<Item = Event>, world: &World) {
        let Some(map) = self.first_map.as_ref().map(|first| world.map(first).clone()) else { return };
        let scene = SceneBuilder::default().compose(SceneSource::certain(&map.arena, world, world, 1.0), 0.0);
        if self.map.as_ref().is_some_and(|known| !Arc::ptr_eq(&known.arena, &map.arena)) {
            self.flush();
            self.write_map(map);
        }
        events.for_each(|event| self.scenes.add_event(&event));
        if world.mode().spec().has_upgrades {
            self.extras.add(self.scenes.ticks, &scene);
        }
        self.props.add(self.scenes.ticks, &scene);
        self.wilds.add(self.scenes.ticks, &scene);
        self.scenes.add(&scene, world);
        self.inputs.push(*inputs);
        self.run.checksum = world.checksum();
        self.run.checks.push((self.run.checksum as u16).to_le_bytes());
        if self.inputs.len() == BLOCK_TICKS {
            self.flush();
        }
    }

    /// The bytes to append to the file. Once the file would pass [`MAX_FILE_BYTES`], there are no more.
    pub fn take(&mut self) -> Vec<u8> {
        let bytes = std::mem::take(&mut self.bytes);
        self.bytes_taken = self.bytes_taken.saturating_add(bytes.len());
        if self.bytes_taken <= MAX_FILE_BYTES { bytes } else { Vec::new() }
    }

    /// [`Recorder::take`], with the ticks that do not yet fill a block.
    pub fn finish(&mut self) -> Vec<u8> {
        self.flush();
        self.take()
    }

    fn flush(&mut self) {
        let rows = std::mem::take(&mut self.inputs);
        if rows.is_empty() {
            return;
        }
        let column = |byte: usize| rows.iter().map(move |row| bytemuck::bytes_of(row)[byte]);
        let inputs = (0..size_of::<Inputs>()).flat_map(column).collect();
        let run = Run { inputs, ..std::mem::take(&mut self.run) };
        let (events, scenes) = std::mem::take(&mut self.scenes).pack();
        self.bytes.extend(container::block(Kind::Run, &run));
        self.bytes.extend(container::block(Kind::Events, &events));
        if let Some(extras) = std::mem::take(&mut self.extras).pack() {
            self.bytes.extend(container::block(Kind::Extras, &extras));
        }
        if let Some(props) = std::mem::take(&mut self.props).pack() {
            self.bytes.extend(container::block(Kind::Props, &props));
        }
        if let Some(wilds) = std::mem::take(&mut self.wilds).pack() {
            self.bytes.extend(container::block(Kind::Wilds, &wilds));
        }
        self.bytes.extend(container::block(Kind::Scenes, &scenes));
    }
}
