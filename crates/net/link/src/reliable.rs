//! Delivers each message whole, once and in order, whichever path its parts take. The sender numbers chunks
//! and holds them until they are acknowledged, and the receiver reassembles them.

use std::collections::{BTreeMap, VecDeque};

use crate::frame::{ACK_MASK, CHUNK_BYTES, Chunk};
use crate::{MAX_MESSAGE_BYTES, Millis};

/// How many chunks may be on their way at once.
const WINDOW: usize = 64;
/// When this many chunks are held, the peer has long been unreachable, and all of them are dropped. The
/// endpoint repeats whatever still matters.
const MAX_HELD: usize = 256;
/// A chunk is sent again if it is unacknowledged after a round trip and this long. That allows for waiting on
/// a datagram to carry the acknowledgement, and for losing one.
const ACK_MS: Millis = 400;
/// More chunks than could ever be sent in a millisecond.
const NUMBERS_PER_MS: u64 = 1024;

pub struct Outbound {
    held: VecDeque<Chunk>,
    next_number: u64,
    /// How many of the held chunks have been sent.
    sent: usize,
    /// When the first unacknowledged chunk was sent, or the last acknowledgement arrived.
    waiting_since: Millis,
    /// Whether a timeout has happened since the last acknowledgement. The next wait is then doubled, so as
    /// not to flood a slow path.
    has_timed_out: bool,
}

impl Outbound {
    /// Chunk numbers start from the clock, so they keep rising even for a peer that was forgotten and is met
    /// again.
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

    /// Returns the next chunk to send, if the window has room and `affords` accepts its size in bytes.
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

    /// Queues every held chunk again and returns true, if the peer was heard after its acknowledgement was
    /// due.
    pub fn time_out(&mut self, heard_at: Millis, rtt_ms: Millis) -> bool {
        let patience_ms = (ACK_MS + rtt_ms) * if self.has_timed_out { 2 } else { 1 };
        let is_overdue = self.sent > 0 && heard_at > self.waiting_since + patience_ms;
        if is_overdue {
            self.has_timed_out = true;
            self.start_again();
        }
        is_overdue
    }

    /// Queues every held chunk to be sent again, as is needed after a change of path.
    pub fn start_again(&mut self) {
        self.sent = 0;
    }
}

#[derive(Default)]
pub struct Inbound {
    /// The number of the first chunk that is missing.
    expected: u64,
    /// Chunks that arrived ahead of the expected one, by the other path.
    early: BTreeMap<u64, Chunk>,
    /// The message being assembled. It is `None` between messages, and while skipping one that is too large
    /// or whose start was dropped.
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
    use fastrand::Rng;

    use super::*;

    #[test]
    fn messages_arrive_once_and_in_order_however_chunks_are_lost_doubled_and_overtaken() {
        for seed in 0..50 {
            let mut rng = Rng::with_seed(seed);
            let messages: Vec<_> = (0..60).map(|index| vec![index; 1 + rng.usize(..12_000)]).collect();
            let mut outbound = Outbound::new(seed * 31);
            let mut inbound = Inbound::default();
            messages.iter().for_each(|message| outbound.push(message));
            let mut in_flight = Vec::new();
            let mut arrived = Vec::new();
            for now in (2000..200_000).step_by(100) {
                in_flight.extend(std::iter::from_fn(|| outbound.next_to_send(|_| true, now)));
                for chunk in in_flight.extract_if(.., |_| rng.u32(..3) == 0).collect::<Vec<_>>() {
                    (0..rng.u32(..3)).for_each(|_| arrived.extend(inbound.take(chunk.clone())));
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
