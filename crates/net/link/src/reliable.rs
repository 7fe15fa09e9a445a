//! Keeps messages whole, in order and single, whichever path each part of them takes. The sender numbers chunks and
//! holds them until they are acknowledged, and the receiver puts them back together.

use std::collections::{BTreeMap, VecDeque};

use lobby::Millis;
use lobby::wire::MAX_MESSAGE_BYTES;

use crate::frame::{ACK_MASK, CHUNK_BYTES, Chunk};

/// How many chunks may be on their way at once.
const WINDOW: usize = 64;
/// Past this many, the peer has long been out of reach, and all are given up. The room repeats what still matters.
const MAX_HELD: usize = 256;
/// Plus a round trip. It allows for the wait for a pulse to carry the acknowledgement, and for a lost one.
const ACK_MS: Millis = 400;
/// More than could ever be sent in a millisecond.
const NUMBERS_PER_MS: u64 = 1024;

pub struct Outbound {
    held: VecDeque<Chunk>,
    next_number: u64,
    /// How many of those held are on their way.
    sent: usize,
    /// When the first of those was sent, or an acknowledgement last came.
    waiting_since: Millis,
    /// Since the last acknowledgement. The wait is then twice as long, so as not to choke a slow path.
    has_timed_out: bool,
}

impl Outbound {
    /// The numbers start from the clock, so they rise even for a peer that was forgotten and is met again.
    pub fn new(now: Millis) -> Self {
        Self {
            held: VecDeque::new(),
            next_number: now * NUMBERS_PER_MS,
            sent: 0,
            waiting_since: now,
            has_timed_out: false,
        }
    }

    pub fn push(&mut self, message: &[u8]) {
        if self.held.len() >= MAX_HELD {
            self.held.clear();
            self.start_again();
        }
        let count = message.len().div_ceil(CHUNK_BYTES);
        for (index, bytes) in message.chunks(CHUNK_BYTES).enumerate() {
            self.held.push_back(Chunk {
                number: self.next_number,
                held_before: 0,
                is_first: index == 0,
                is_last: index + 1 == count,
                bytes: bytes.to_vec(),
            });
            self.next_number += 1;
        }
    }

    /// `affords` is asked about its size.
    pub fn next_to_send(&mut self, affords: impl FnOnce(usize) -> bool, now: Millis) -> Option<Chunk> {
        let chunk =
            self.held.get(self.sent).filter(|chunk| self.sent < WINDOW && affords(chunk.bytes.len()))?;
        let chunk = Chunk { held_before: self.sent as u8, ..chunk.clone() };
        if self.sent == 0 {
            self.waiting_since = now;
        }
        self.sent += 1;
        Some(chunk)
    }

    pub fn acknowledge(&mut self, ack: u16, now: Millis) {
        let Some(oldest) = self.held.front() else { return };
        let count = usize::from(ack.wrapping_sub(oldest.number as u16) & ACK_MASK);
        if (1..=self.held.len().min(WINDOW)).contains(&count) {
            self.held.drain(..count);
            self.sent = self.sent.saturating_sub(count);
            self.waiting_since = now;
            self.has_timed_out = false;
        }
    }

    /// Has everything sent again, and returns true, if the peer was `heard_at` a time when it should have had it.
    pub fn time_out(&mut self, heard_at: Millis, rtt_ms: Millis) -> bool {
        let patience_ms = (ACK_MS + rtt_ms) * if self.has_timed_out { 2 } else { 1 };
        let is_overdue = self.sent > 0 && heard_at > self.waiting_since + patience_ms;
        if is_overdue {
            self.has_timed_out = true;
            self.start_again();
        }
        is_overdue
    }

    /// For a change of path.
    pub fn start_again(&mut self) {
        self.sent = 0;
    }
}

#[derive(Default)]
pub struct Inbound {
    /// The number of the first chunk that is missing.
    expected: u64,
    /// Those that overtook it, on the other path.
    early: BTreeMap<u64, Chunk>,
    /// `None` between messages, and in one whose start was given up or that is too large.
    partial: Option<Vec<u8>>,
}

impl Inbound {
    pub fn ack(&self) -> u16 {
        self.expected as u16
    }

    /// Returns the messages that `chunk` completes.
    pub fn take(&mut self, chunk: Chunk) -> Vec<Vec<u8>> {
        let oldest = chunk.number.saturating_sub(chunk.held_before.into());
        if oldest > self.expected {
            self.expected = oldest;
            self.partial = None;
            self.early.retain(|&number, _| number >= oldest);
        }
        if chunk.number.checked_sub(self.expected).is_some_and(|ahead| ahead < WINDOW as u64) {
            self.early.insert(chunk.number, chunk);
        }
        let mut messages = Vec::new();
        while let Some(next) = self.early.remove(&self.expected) {
            self.expected = self.expected.saturating_add(1);
            messages.extend(self.assemble(next));
        }
        messages
    }

    fn assemble(&mut self, chunk: Chunk) -> Option<Vec<u8>> {
        if chunk.is_first {
            self.partial = Some(Vec::new());
        }
        self.partial.as_mut()?.extend(chunk.bytes);
        self.partial.take_if(|partial| partial.len() > MAX_MESSAGE_BYTES);
        self.partial.take_if(|_| chunk.is_last)
    }
}

#[cfg(test)]
mod tests {
    use sim::Rng;

    use super::*;

    #[test]
    fn messages_arrive_once_and_in_order_however_chunks_are_lost_doubled_and_overtaken() {
        for seed in 0..50 {
            let mut rng = Rng::new(seed);
            let messages: Vec<_> = (0..60).map(|index| vec![index; 1 + rng.below(12_000) as usize]).collect();
            let mut outbound = Outbound::new(seed * 31);
            let mut inbound = Inbound::default();
            messages.iter().for_each(|message| outbound.push(message));
            let mut in_flight = Vec::new();
            let mut arrived = Vec::new();
            for now in (2000..200_000).step_by(100) {
                in_flight.extend(std::iter::from_fn(|| outbound.next_to_send(|_| true, now)));
                for chunk in in_flight.extract_if(.., |_| rng.one_in(3)).collect::<Vec<_>>() {
                    (0..rng.below(3)).for_each(|_| arrived.extend(inbound.take(chunk.clone())));
                }
                outbound.acknowledge(inbound.ack() & ACK_MASK, now);
                outbound.time_out(now, 0);
            }
            assert!(arrived == messages, "seed {seed}");
        }
    }

    #[test]
    fn a_backlog_that_is_given_up_leaves_no_piece_of_a_message_and_holds_nothing_up() {
        let mut outbound = Outbound::new(0);
        let mut inbound = Inbound::default();
        outbound.push(&[1; 2 * CHUNK_BYTES]);
        assert!(inbound.take(outbound.next_to_send(|_| true, 0).unwrap()).is_empty());
        (2..MAX_HELD).for_each(|_| outbound.push(b"stale"));
        outbound.push(b"fresh");
        assert_eq!(inbound.take(outbound.next_to_send(|_| true, 0).unwrap()), [b"fresh"]);
    }
}
