//! The tail, and the inputs on either side of it. Inputs are logged by match tick and outlive epochs, which
//! is why a change of epoch drops no held shield and loses no move.

use std::collections::VecDeque;

use crate::wire::Rows;
use sim::{Events, Input, Inputs, MAX_SEATS, Map, Seat, Tick, World};

/// Inputs are kept this far behind the tail, and accepted this far ahead of it.
pub const REACH_TICKS: Tick = 512;
/// The tail's checksum is taken on ticks divisible by this.
pub const CHECK_TICKS: Tick = 10;

/// One player's inputs, with no gaps.
#[derive(Clone, Debug)]
pub struct Stream {
    first: Tick,
    inputs: VecDeque<Input>,
}

impl Stream {
    pub fn starting_at(first: Tick) -> Self {
        Self { first, inputs: VecDeque::new() }
    }

    /// The first tick that is not known.
    pub fn end(&self) -> Tick {
        self.first + self.inputs.len() as Tick
    }

    pub fn spans(&self, tick: Tick) -> bool {
        (self.first..=self.end()).contains(&tick)
    }

    pub fn at(&self, tick: Tick) -> Option<Input> {
        self.inputs.get(tick.checked_sub(self.first)? as usize).copied()
    }

    pub fn newest(&self) -> Option<Input> {
        self.inputs.back().copied()
    }

    /// The first tick at or after `tick` that is kept, and the inputs from there on.
    pub fn since(&self, tick: Tick) -> (Tick, impl Iterator<Item = Input>) {
        let first = tick.clamp(self.first, self.end());
        (first, self.inputs.range((first - self.first) as usize..).copied())
    }

    pub fn fill_to(&mut self, end: Tick, input: Input) {
        self.inputs.resize(self.inputs.len().max(end.saturating_sub(self.first) as usize), input);
    }
}

pub struct Ledger {
    pub map: Map,
    pub tail: Box<World>,
    /// `None` for a seat that a bot plays, or nobody.
    pub streams: [Option<Stream>; MAX_SEATS],
    /// Where this epoch's roster began to count.
    pub start: Tick,
    checks: VecDeque<(Tick, u64)>,
}

impl Ledger {
    pub fn new(map: Map, tail: Box<World>, streams: [Option<Stream>; MAX_SEATS]) -> Self {
        Self { map, start: tail.tick, tail, streams, checks: VecDeque::new() }
    }

    pub fn stream(&self, seat: Seat) -> Option<&Stream> {
        self.streams[seat.index()].as_ref()
    }

    /// The first tick for which someone's input is missing.
    pub fn confirmed(&self) -> Tick {
        self.streams.iter().flatten().map(Stream::end).min().unwrap_or(self.tail.tick)
    }

    /// Logs those of `inputs` that are new. What is logged already is never changed.
    pub fn log(&mut self, seat: Seat, first: Tick, inputs: impl Iterator<Item = Input>) {
        if let Some(stream) = &mut self.streams[seat.index()]
            && let Some(known) = stream.end().checked_sub(first)
        {
            let room = (self.tail.tick + REACH_TICKS).saturating_sub(stream.end());
            stream.inputs.extend(inputs.skip(known as usize).take(room as usize));
        }
    }

    /// Logs what `rows` say of the seats that are `wanted`.
    pub fn log_rows(&mut self, rows: &Rows, wanted: impl Fn(Seat) -> bool) {
        for seat in Seat::all().filter(|&seat| wanted(seat)) {
            self.log(seat, rows.first, rows.inputs.iter().map(|row| row[seat.index()]));
        }
    }

    pub fn drop_unplayed(&mut self) {
        for stream in self.streams.iter_mut().flatten() {
            stream.inputs.truncate(self.tail.tick.saturating_sub(stream.first) as usize);
        }
    }

    fn row(&self, tick: Tick) -> Option<Inputs> {
        let mut row = [Input::AWAY; MAX_SEATS];
        for (input, stream) in row.iter_mut().zip(&self.streams) {
            if let Some(stream) = stream {
                *input = stream.at(tick)?;
            }
        }
        (tick >= self.start).then_some(row)
    }

    /// The confirmed inputs from `first` up to `end`, or as many of the last of them as are still kept.
    pub fn rows(&self, first: Tick, end: Tick) -> Rows {
        let first = first.max(self.start).max(self.tail.tick.saturating_sub(REACH_TICKS));
        Rows { first, inputs: (first..end).map_while(|tick| self.row(tick)).collect() }
    }

    /// Steps a peer's copy of the tail up to `end`. Returns whether the inputs for that were here.
    pub fn replay(&self, world: &mut World, end: Tick, events: &mut Events) -> bool {
        while let Some(row) = self.row(world.tick).filter(|_| world.tick < end) {
            sim::step(world, &self.map.arena, &row, events);
        }
        world.tick == end
    }

    /// Steps the tail once, if every input for that is here, and returns them.
    pub fn advance(&mut self, events: &mut Events) -> Option<Inputs> {
        let row = self.row(self.tail.tick)?;
        sim::step(&mut self.tail, &self.map.arena, &row, events);
        let tick = self.tail.tick;
        for stream in self.streams.iter_mut().flatten().filter(|stream| stream.first + REACH_TICKS < tick) {
            stream.inputs.pop_front();
            stream.first += 1;
        }
        if tick.is_multiple_of(CHECK_TICKS) {
            self.checks.push_front((tick, self.tail.checksum()));
            self.checks.truncate((REACH_TICKS / CHECK_TICKS) as usize);
        }
        Some(row)
    }

    /// The newest checksum taken in this epoch.
    pub fn latest_check(&self) -> Option<(Tick, u64)> {
        self.checks.front().copied()
    }

    pub fn check_at(&self, tick: Tick) -> Option<u64> {
        self.checks.iter().find(|&&(at, _)| at == tick).map(|&(_, checksum)| checksum)
    }
}
