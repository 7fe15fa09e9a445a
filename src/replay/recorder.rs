//! Turns a room's happenings into the bytes of a replay, as the match goes.

use super::container::{self, Actor, Bill, Kind, MAX_FILE_BYTES, Run};
use super::film::Reel;
use crate::net::plan::Map;
use crate::net::{Happening, SeatView};
use crate::scene::{Director, Moment};
use crate::sim::{Inputs, RULES_VERSION, Team, World};

/// Two seconds go in a block, so a crash loses no more than that and what the tail had yet to reach.
pub const BLOCK_TICKS: usize = 120;

pub struct Recorder {
    /// What is ready to be written.
    bytes: Vec<u8>,
    bytes_taken: usize,
    map: Option<Map>,
    bill: Bill,
    inputs: Vec<Inputs>,
    run: Run,
    reel: Reel,
}

impl Recorder {
    pub fn new() -> Self {
        let (bill, inputs, run, reel) = Default::default();
        Self { bytes: container::header(RULES_VERSION), bytes_taken: 0, map: None, bill, inputs, run, reel }
    }

    pub fn witness(&mut self, happening: &Happening) {
        match happening {
            Happening::Opened { map, tail, seats } => self.open(map, tail, seats),
            Happening::Confirmed(_, event) => self.reel.add_event(event),
            Happening::Stepped(inputs, tail) => self.step(inputs, tail),
            _ => {}
        }
    }

    /// What is to be appended to the file. Once that would pass the limit, there is nothing more.
    pub fn take(&mut self) -> Vec<u8> {
        self.bytes_taken = self.bytes_taken.saturating_add(self.bytes.len());
        Some(std::mem::take(&mut self.bytes))
            .filter(|_| self.bytes_taken <= MAX_FILE_BYTES)
            .unwrap_or_default()
    }

    /// [`Recorder::take`], with the ticks that do not yet fill a block.
    pub fn finish(&mut self) -> Vec<u8> {
        self.flush();
        self.take()
    }

    fn flush(&mut self) {
        let (rows, run) = (std::mem::take(&mut self.inputs), std::mem::take(&mut self.run));
        if rows.is_empty() {
            return;
        }
        let inputs = (0..size_of::<Inputs>())
            .flat_map(|byte| rows.iter().map(move |row| bytemuck::bytes_of(row)[byte]))
            .collect();
        let (events, scenes) = std::mem::take(&mut self.reel).pack();
        self.bytes.extend(container::block(Kind::Run, &Run { inputs, ..run }));
        self.bytes.extend(container::block(Kind::Events, &events));
        self.bytes.extend(container::block(Kind::Scenes, &scenes));
    }

    fn open(&mut self, source: &str, tail: &World, seats: &[SeatView]) {
        self.flush();
        if self.map.as_ref().is_none_or(|map| *map.source != *source) {
            self.map = Map::parse(source).ok();
            self.bytes.extend(container::block(Kind::Map, &source));
        }
        let actor = |SeatView { seat, team, profile, .. }: &SeatView| Actor {
            seat: seat.index() as u8,
            name: profile.name.to_string(),
            is_blue: *team == Team::Blue,
            colour: profile.colour,
            body: profile.body,
        };
        let bill = Bill {
            mode: tail.mode().name().to_owned(),
            has_teams: tail.mode().has_teams(),
            actors: seats.iter().map(actor).collect(),
        };
        if bill != self.bill {
            self.bytes.extend(container::block(Kind::Bill, &bill));
            self.bill = bill;
        }
        self.bytes.extend(container::block(Kind::Snapshot, &bytemuck::bytes_of(tail)));
    }

    fn step(&mut self, inputs: &Inputs, tail: &World) {
        let Some(Map { arena, .. }) = &self.map else { return };
        let moment =
            Moment { arena, previous: tail, head: tail, tail, blend: 1.0, viewer: None, locals: &[] };
        self.reel.add(&Director::default().compose(moment, 0.0), tail);
        self.inputs.push(*inputs);
        self.run.checksum = tail.checksum();
        self.run.checks.push((self.run.checksum as u16).to_le_bytes());
        if self.inputs.len() == BLOCK_TICKS {
            self.flush();
        }
    }
}
