//! Judges whether an open direct link works: on both channels, in both directions, and with packets of full
//! size.

use crate::Millis;
use crate::frame::{Datagram, Probe};

/// The link counts as silent after this long. That outlasts two lost heartbeats in a lobby, and with a round
/// trip added it is still too short for the room to drop the peer.
const SILENCE_MS: Millis = 350;
/// How many of the last 32 datagrams must arrive for the link to stay in use, and to be used again. The gap
/// between the two keeps a poor link from being left and retaken over and over.
const FEWEST_TO_STAY: u32 = 18;
const FEWEST_TO_RETURN: u32 = 26;
const PROBE_MS: Millis = 1500;
/// A probe is too large for one IP packet.
const PROBE_BYTES: usize = 1500;

pub struct Health {
    pub heard_at: Option<Millis>,
    /// Has a bit for each of the peer's last 32 datagrams, set if it arrived. The lowest bit is for `newest`.
    arrivals: u32,
    newest: u8,
    sent: u8,
    is_lossy: bool,
    is_heard_by_peer: bool,
    /// Whether any probe has ever come back, and whether one has since a message was last overdue.
    was_ever_proved: bool,
    is_proved: bool,
    /// Rises whenever a message is overdue, so that the answer to an older probe proves nothing.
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

    pub fn carries_datagrams(&self, now: Millis) -> bool {
        self.was_ever_proved && self.is_heard_by_peer && self.hears_peer(now)
    }

    /// An overdue message moves only the reliable channel to the relay, since datagrams are better lost than
    /// delayed.
    pub fn carries_messages(&self, now: Millis) -> bool {
        self.is_proved && self.carries_datagrams(now)
    }

    pub fn count_one_sent(&mut self) -> u8 {
        self.sent = self.sent.wrapping_add(1);
        self.sent
    }

    /// Notes whether the peer hears us directly. Call for every datagram, on either path.
    pub fn note_report(&mut self, datagram: &Datagram) {
        self.is_heard_by_peer = datagram.hears_directly;
    }

    /// Updates the measure of loss. Call for each datagram that came on the direct path.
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

    pub fn note_overdue_message(&mut self) {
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
