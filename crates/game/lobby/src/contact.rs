//! What this peer knows of one other: whether it is alive, how far away, and what it last said of itself.

use relay::TokenBucket;
use sim::Tick;

use crate::timeouts::{FADING_MS, MAX_RTT_MS, RETRY_MS, SILENCE_MS};
use crate::wire::{Channel, CoordinatorStatus, Message, Packet, Place, Pulse, Status, Stroll};
use crate::{EpochId, EpochTag, Millis, NodeId};

/// A packet costs one, and a message one more for each kB that it unpacks to. The burst allows for the
/// backlog that a peer finds on waking.
const TRAFFIC_BUDGET: TokenBucket = TokenBucket::new(2000.0, 300.0);
/// Packets that were malformed or over budget.
const OFFENCE_BUDGET: TokenBucket = TokenBucket::new(50.0, 1.0);
/// Each sample moves the round trip by one part in this many.
const RTT_SMOOTHING: f64 = 16.0;

#[derive(Clone, Copy)]
struct LastPulse {
    arrived_at: Millis,
    /// By the sender's clock.
    sent_ms: u16,
}

pub struct Contact {
    pub met_at: Millis,
    pub status: Status,
    /// Its pulses arrive, and so do its inputs if they are due.
    pub is_heard: bool,
    /// Heard, and it hears this peer too.
    pub is_linked: bool,
    /// The epoch that its last pulse was from.
    pub pulse_epoch: Option<EpochTag>,
    pub stroll: Option<Stroll>,
    /// When it was last sent a pulse, and a commit.
    pub pulsed_at: Millis,
    pub commit_sent_at: Millis,
    /// How many ticks had come due at the last pulse, and the last checksum in any.
    pub pulsed_tick: u64,
    pub check_sent: Option<(Tick, u32)>,
    last_pulse: Option<LastPulse>,
    /// When its pulses last came again after a gap.
    resumed_at: Millis,
    rtt_ms: Option<f64>,
    /// The versions of our status that it has acknowledged, and that it was last sent.
    status_seen: u32,
    status_sent: u32,
    status_sent_at: Millis,
    traffic: TokenBucket,
    offences: TokenBucket,
}

impl Contact {
    pub fn new(now: Millis) -> Self {
        Self {
            met_at: now,
            status: Status::default(),
            is_heard: false,
            is_linked: false,
            pulse_epoch: None,
            stroll: None,
            pulsed_at: 0,
            commit_sent_at: 0,
            pulsed_tick: 0,
            check_sent: None,
            last_pulse: None,
            resumed_at: now,
            rtt_ms: None,
            status_seen: 0,
            status_sent: 0,
            status_sent_at: 0,
            traffic: TRAFFIC_BUDGET,
            offences: OFFENCE_BUDGET,
        }
    }

    pub fn rtt_ms(&self) -> Millis {
        self.rtt_ms.unwrap_or(0.0).round() as Millis
    }

    pub fn retry_ms(&self) -> Millis {
        self.rtt_ms() + RETRY_MS
    }

    pub fn silence_ms(&self, now: Millis) -> Millis {
        self.last_pulse.map_or(Millis::MAX, |pulse| now - pulse.arrived_at)
    }

    /// The epoch that it says it is seated in.
    pub fn epoch(&self) -> Option<EpochId> {
        if let Place::Member { epoch, .. } = self.status.place { Some(epoch) } else { None }
    }

    /// What it says as a coordinator, if it is one.
    pub fn as_coordinator(&self) -> Option<&CoordinatorStatus> {
        if let Place::Member { coordinating, .. } = &self.status.place { coordinating.as_ref() } else { None }
    }

    pub fn is_guest_of(&self, host: NodeId) -> bool {
        self.status.place == Place::Guest { host: Some(host) }
    }

    pub fn affords(&mut self, packet: &Packet, now: Millis) -> bool {
        let unpacked_bytes = match packet.channel {
            Channel::Message => Message::unpacked_size(&packet.bytes).unwrap_or(0),
            Channel::Pulse => 0,
        };
        self.traffic.spend(1.0 + (unpacked_bytes / 1024) as f64, now)
    }

    /// Notes an offence. Returns false when there have been too many.
    pub fn forgive(&mut self, now: Millis) -> bool {
        self.offences.spend(1.0, now)
    }

    pub fn on_status(&mut self, status: Status) {
        if status.version > self.status.version {
            self.status = status;
        }
    }

    pub fn on_pulse(&mut self, pulse: &Pulse, now: Millis) {
        if self.silence_ms(now) > FADING_MS {
            self.resumed_at = now;
        }
        // An echo of a pulse from before a gap has sat in a queue, and says nothing of the distance.
        let is_timely = |&ms: &u16| self.rtt_ms.is_none() || Millis::from(ms) <= now - self.resumed_at;
        if let Some(sample_ms) =
            pulse.echo_ms.map(|echo_ms| (now as u16).wrapping_sub(echo_ms)).filter(is_timely)
        {
            self.measure(sample_ms.into());
        }
        self.last_pulse = Some(LastPulse { arrived_at: now, sent_ms: pulse.sent_ms });
        self.status_seen = pulse.status_seen;
        self.pulse_epoch = pulse.epoch;
        self.stroll = pulse.stroll;
    }

    fn measure(&mut self, sample_ms: f64) {
        let longest = MAX_RTT_MS as f64;
        if sample_ms < 2.0 * longest {
            let smoothed = self.rtt_ms.map_or(sample_ms, |rtt| rtt + (sample_ms - rtt) / RTT_SMOOTHING);
            self.rtt_ms = Some(smoothed.min(longest));
        }
    }

    /// A pulse with nothing about the match in it yet.
    pub fn pulse(&mut self, epoch: Option<EpochTag>, now: Millis) -> Pulse {
        self.pulsed_at = now;
        let held_ms = self.silence_ms(now);
        let fresh = self.last_pulse.filter(|_| held_ms < SILENCE_MS);
        Pulse {
            sent_ms: now as u16,
            echo_ms: fresh.map(|pulse| pulse.sent_ms.wrapping_add(held_ms as u16)),
            status_seen: self.status.version,
            epoch,
            wants: 0,
            check: None,
            play: None,
            stroll: None,
        }
    }

    /// Whether to send status `version` now: it is new, or a live peer has not acknowledged it in time.
    pub fn is_due_status(&mut self, version: u32, now: Millis) -> bool {
        let is_overdue = self.status_seen != version
            && self.silence_ms(now) < SILENCE_MS
            && now >= self.status_sent_at + self.retry_ms();
        let is_due = self.status_sent != version || is_overdue;
        if is_due {
            self.status_sent = version;
            self.status_sent_at = now;
        }
        is_due
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn pulses_that_were_queued_during_a_sleep_do_not_lengthen_the_round_trip() {
        let mut contact = Contact::new(0);
        let echoing =
            |sent_at: Millis| Pulse { echo_ms: Some(sent_at as u16), ..Contact::new(0).pulse(None, 0) };
        contact.on_pulse(&echoing(0), 100);
        (100..1000).step_by(16).for_each(|sent_at| contact.on_pulse(&echoing(sent_at), 3000));
        assert_eq!(contact.rtt_ms(), 100);
        (3016..5000).step_by(16).for_each(|now| contact.on_pulse(&echoing(now - 200), now));
        assert_eq!(contact.rtt_ms(), 200);
    }
}
