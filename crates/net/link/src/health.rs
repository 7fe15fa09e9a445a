//! Whether an open direct link carries what it should: both channels, both ways, and packets of full size.

use lobby::Millis;

use crate::frame::{Datagram, Probe};

/// Longer than two lost pulses in a lobby. With a round trip added, it is still less than the room's patience.
const SILENCE_MS: Millis = 350;
/// Of the last 32 datagrams. Between the two a verdict stands, so that a poor path is not forever left and retaken.
const FEWEST_TO_STAY: u32 = 18;
const FEWEST_TO_RETURN: u32 = 26;
const PROBE_MS: Millis = 1500;
/// More than fits one packet.
const PROBE_BYTES: usize = 1500;

pub struct Health {
    pub heard_at: Option<Millis>,
    /// A bit for each of the peer's last datagrams that arrived. The lowest is `newest`.
    arrivals: u32,
    newest: u8,
    sent: u8,
    is_lossy: bool,
    is_heard_by_peer: bool,
    /// Whether any probe has come back, and whether one has since a message was last overdue.
    was_ever_proved: bool,
    is_proved: bool,
    /// Rises with each doubt, so that the answer to an older probe proves nothing.
    probe_number: u32,
    probe_due_at: Millis,
}

impl Health {
    pub fn new() -> Self {
        Self {
            heard_at: None,
            arrivals: u32::MAX,
            newest: 0,
            sent: 0,
            is_lossy: false,
            is_heard_by_peer: false,
            was_ever_proved: false,
            is_proved: false,
            probe_number: 0,
            probe_due_at: 0,
        }
    }

    pub fn hears_peer(&self, now: Millis) -> bool {
        !self.is_lossy && self.heard_at.is_some_and(|at| now < at + SILENCE_MS)
    }

    pub fn carries_pulses(&self, now: Millis) -> bool {
        self.was_ever_proved && self.is_heard_by_peer && self.hears_peer(now)
    }

    /// One late message moves only the messages, since pulses are better lost than held up.
    pub fn carries_messages(&self, now: Millis) -> bool {
        self.is_proved && self.carries_pulses(now)
    }

    pub fn count_one_sent(&mut self) -> u8 {
        self.sent = self.sent.wrapping_add(1);
        self.sent
    }

    /// For a datagram that came on either path.
    pub fn note_report(&mut self, datagram: &Datagram) {
        self.is_heard_by_peer = datagram.hears_directly;
    }

    /// For a datagram that came on the direct path.
    pub fn note_arrival(&mut self, datagram: &Datagram, now: Millis) {
        let ahead = datagram.count.wrapping_sub(self.newest) as i8;
        let distance = u32::from(ahead.unsigned_abs());
        if ahead > 0 {
            self.arrivals = self.arrivals.unbounded_shl(distance) | 1;
            self.newest = datagram.count;
        } else {
            self.arrivals |= 1u32.unbounded_shl(distance);
        }
        self.is_lossy =
            self.arrivals.count_ones() < if self.is_lossy { FEWEST_TO_RETURN } else { FEWEST_TO_STAY };
        self.heard_at = Some(now);
    }

    pub fn doubt_messages(&mut self) {
        self.is_proved = false;
        self.probe_number += 1;
    }

    pub fn probe(&mut self, now: Millis) -> Option<Probe> {
        if self.is_proved || now < self.probe_due_at {
            return None;
        }
        self.probe_due_at = now + PROBE_MS;
        Some(Probe { number: self.probe_number, padding: vec![0; PROBE_BYTES] })
    }

    pub fn note_answer(&mut self, answer: &Probe) {
        self.is_proved |= answer.number == self.probe_number;
        self.was_ever_proved |= self.is_proved;
    }
}
