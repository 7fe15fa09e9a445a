//! Every member's inputs, on both sides of the tail. Inputs are logged by match tick and outlive epochs, so a
//! change of epoch releases no held button and loses no move.

use std::collections::VecDeque;

use crate::input::{Input, Inputs, MAX_SEATS, SeatIndex, Tick};
use crate::wire::InputRows;

/// Inputs are kept this far behind the tail, and accepted this far ahead of it.
pub const MAX_INPUT_LEAD_TICKS: Tick = 512;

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

    /// Returns the first tick whose input is not known.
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

    /// Returns the first tick at or after `tick` that is still kept, and the inputs from there on.
    pub fn since(&self, tick: Tick) -> (Tick, impl Iterator<Item = Input>) {
        let first = tick.clamp(self.first, self.end());
        (first, self.inputs.range((first - self.first) as usize..).copied())
    }

    pub fn fill_to(&mut self, end: Tick, input: Input) {
        self.inputs.resize(self.inputs.len().max(end.saturating_sub(self.first) as usize), input);
    }
}

pub struct InputLog {
    /// A seat has no stream unless a member holds it.
    pub streams: [Option<Stream>; MAX_SEATS],
    /// The tick on which this epoch began.
    pub start: Tick,
    /// The tail's tick: every input before it has been played.
    tail: Tick,
}

impl InputLog {
    pub fn new(start: Tick, streams: [Option<Stream>; MAX_SEATS]) -> Self {
        Self { streams, start, tail: start }
    }

    pub fn stream(&self, seat: SeatIndex) -> Option<&Stream> {
        self.streams[seat].as_ref()
    }

    /// Returns the first tick for which someone's input is missing.
    pub fn confirmed(&self) -> Tick {
        self.streams.iter().flatten().map(Stream::end).min().unwrap_or(self.tail)
    }

    /// Logs those of `inputs` that are new. An input that is already logged never changes.
    pub fn log(&mut self, seat: SeatIndex, first: Tick, inputs: impl Iterator<Item = Input>) {
        if let Some(stream) = &mut self.streams[seat]
            && let Some(known) = stream.end().checked_sub(first)
        {
            let space = (self.tail + MAX_INPUT_LEAD_TICKS).saturating_sub(stream.end());
            stream.inputs.extend(inputs.skip(known as usize).take(space as usize));
        }
    }

    /// Logs what `rows` say of the seats that are `wanted`.
    pub fn log_rows(&mut self, rows: &InputRows, wanted: impl Fn(SeatIndex) -> bool) {
        for seat in (0..MAX_SEATS).filter(|&seat| wanted(seat)) {
            self.log(seat, rows.first, rows.inputs.iter().map(|row| row[seat]));
        }
    }

    pub fn drop_unplayed(&mut self) {
        for stream in self.streams.iter_mut().flatten() {
            stream.inputs.truncate(self.tail.saturating_sub(stream.first) as usize);
        }
    }

    /// Returns every input for `tick`, with `away` for the seats that no member holds, or `None` if one is missing.
    pub(super) fn row(&self, tick: Tick, away: Input) -> Option<Inputs> {
        let mut row = [away; MAX_SEATS];
        for (input, stream) in row.iter_mut().zip(&self.streams) {
            if let Some(stream) = stream {
                *input = stream.at(tick)?;
            }
        }
        (tick >= self.start).then_some(row)
    }

    /// Returns the confirmed inputs from `first` up to `end`, leaving out any at the start that are no longer
    /// kept.
    pub fn rows(&self, first: Tick, end: Tick, away: Input) -> InputRows {
        let first = first.max(self.start).max(self.tail.saturating_sub(MAX_INPUT_LEAD_TICKS));
        InputRows { first, inputs: (first..end).map_while(|tick| self.row(tick, away)).collect() }
    }

    /// Notes that the tail has been stepped, and drops the inputs that are now out of reach.
    pub(super) fn advance_tail(&mut self) {
        self.tail += 1;
        for stream in
            self.streams.iter_mut().flatten().filter(|stream| stream.first + MAX_INPUT_LEAD_TICKS < self.tail)
        {
            stream.inputs.pop_front();
            stream.first += 1;
        }
    }
}
