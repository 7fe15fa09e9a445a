//! What this peer knows of one other: whether it is alive, how far away, and what it last said of itself.

use super::{SILENCE_MS, social};
use crate::net::budget::Budget;
use crate::net::wire::{Channel, Lead, Message, Packet, Place, Pulse, Status};
use crate::net::{EpochId, EpochTag, Millis};
use crate::sim::Tick;

/// Timeouts grow with the round trip only up to this, so that no peer can stretch them by dawdling.
const MAX_RTT_MS: f64 = 2000.0;
/// On top of a round trip, how long to wait for a message to take effect before repeating it.
const RETRY_MS: Millis = 250;
/// A packet costs one, and a message one more for each kB that it unpacks to. The burst allows for the
/// backlog that a peer finds on waking.
const TRAFFIC_BUDGET: Budget = Budget::new(2000.0, 300.0);
/// Packets that were malformed or over budget.
const OFFENCE_BUDGET: Budget = Budget::new(50.0, 1.0);

/// What a spectator has been sent, and what it says that it has.
#[derive(Default)]
pub struct Viewer {
    pub has: Option<EpochTag>,
    pub wants: Tick,
    pub synced: Option<(EpochId, Millis)>,
    pub fed: Tick,
    /// When `wants` last rose.
    pub progress_at: Millis,
}

pub struct Contact {
    pub met_at: Millis,
    pub status: Status,
    /// Its pulses arrive, and so do its inputs if they are due.
    pub is_heard: bool,
    /// Heard, and it hears this peer too.
    pub is_linked: bool,
    pub pulsed_at: Millis,
    pub reminded_at: Millis,
    pub viewer: Viewer,
    pub chat_budget: Budget,
    /// The map whose graffiti it has been sent.
    pub has_graffiti: Option<u64>,
    /// When its last pulse came, and the clock reading in it.
    last_pulse: Option<(Millis, u16)>,
    rtt_ms: Option<f64>,
    status_seen: u32,
    status_sent: (u32, Millis),
    traffic: Budget,
    offences: Budget,
}

impl Contact {
    pub fn new(now: Millis) -> Self {
        Self {
            met_at: now,
            status: Status::default(),
            is_heard: false,
            is_linked: false,
            pulsed_at: 0,
            reminded_at: 0,
            viewer: Viewer::default(),
            chat_budget: social::HEARD_CHAT_BUDGET,
            has_graffiti: None,
            last_pulse: None,
            rtt_ms: None,
            status_seen: 0,
            status_sent: (0, 0),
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
        self.last_pulse.map_or(Millis::MAX, |(at, _)| now - at)
    }

    /// The epoch that it says it is seated in.
    pub fn epoch(&self) -> Option<EpochId> {
        if let Place::Member { epoch, .. } = self.status.place { Some(epoch) } else { None }
    }

    pub fn lead(&self) -> Option<&Lead> {
        if let Place::Member { lead, .. } = &self.status.place { lead.as_ref() } else { None }
    }

    pub fn affords(&mut self, packet: &Packet, now: Millis) -> bool {
        let unpacked =
            if packet.channel == Channel::Message { Message::unpacked_size(&packet.bytes) } else { None };
        self.traffic.spend(1.0 + (unpacked.unwrap_or(0) / 1024) as f64, now)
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
        // After a silence, the pulses that come first have sat in a queue and say nothing of the distance.
        let is_timely = self.rtt_ms.is_none() || self.silence_ms(now) < SILENCE_MS;
        let sample = pulse.echo_ms.map(|echo| f64::from((now as u16).wrapping_sub(echo)));
        if let Some(sample) = sample.filter(|&sample| is_timely && sample < 2.0 * MAX_RTT_MS) {
            self.rtt_ms = Some(self.rtt_ms.map_or(sample, |rtt| rtt + (sample - rtt) / 16.0).min(MAX_RTT_MS));
        }
        (self.last_pulse, self.status_seen) = (Some((now, pulse.sent_ms)), pulse.status_seen);
        if pulse.wants > self.viewer.wants {
            self.viewer.progress_at = now;
        }
        (self.viewer.has, self.viewer.wants) = (pulse.epoch, pulse.wants);
    }

    /// A pulse with nothing about the match in it yet.
    pub fn pulse(&mut self, epoch: Option<EpochTag>, now: Millis) -> Pulse {
        self.pulsed_at = now;
        let fresh = self.last_pulse.filter(|(at, _)| now - at < SILENCE_MS);
        let echo_ms = fresh.map(|(at, sent_ms)| sent_ms.wrapping_add((now - at) as u16));
        Pulse {
            sent_ms: now as u16,
            echo_ms,
            status_seen: self.status.version,
            epoch,
            wants: 0,
            check: None,
            play: None,
        }
    }

    /// Whether to send status `version` now: it is new, or a live peer has not acknowledged it in time.
    pub fn is_due_status(&mut self, version: u32, now: Millis) -> bool {
        let (sent, sent_at) = self.status_sent;
        let overdue = self.status_seen != version
            && self.silence_ms(now) < SILENCE_MS
            && now >= sent_at + self.retry_ms();
        if sent != version || overdue {
            self.status_sent = (version, now);
        }
        sent != version || overdue
    }
}
