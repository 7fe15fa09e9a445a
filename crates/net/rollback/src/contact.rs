//! What this peer knows about one other: whether it is alive, the round trip to it, and its latest status.

use link::{Channel, Millis, NodeId, Packet};
use relay::TokenBucket;

use crate::epoch::{EpochId, EpochTag};
use crate::input::Tick;
use crate::timeouts::{FADING_MS, MAX_RTT_MS, RETRY_MS, SILENCE_MS};
use crate::wire::{CoordinatorStatus, Heartbeat, LiveState, PeerRole, Status, WireData, unpacked_size};

/// Limits one peer's traffic. A packet costs one token, and a message one more for each kB that it unpacks
/// to. The burst allows for the backlog that a peer finds on waking.
const TRAFFIC_BUDGET: TokenBucket = TokenBucket::new(2000.0, 300.0);
/// Limits the malformed or over-budget packets that are tolerated from one peer.
const OFFENCE_BUDGET: TokenBucket = TokenBucket::new(50.0, 1.0);
/// Each sample moves the round trip by one part in this many.
const RTT_SMOOTHING: f64 = 16.0;

#[derive(Clone, Copy)]
struct LastHeartbeat {
    arrived_at: Millis,
    /// How long the heartbeat probably waited to be read before `arrived_at`.
    unread_ms: Millis,
    /// When the heartbeat was sent, by the sender's clock.
    sent_ms: u16,
}

/// `S` is the game's part of a status.
pub struct Contact<S> {
    pub met_at: Millis,
    pub status: Status<S>,
    /// Whether the peer was in the room before us, and we have yet to join it.
    pub is_awaited: bool,
    /// Whether the peer's heartbeats are arriving, and its inputs too if they are due.
    pub is_heard: bool,
    /// Whether the peer is heard, and says that it hears us too.
    pub is_linked: bool,
    /// The epoch that the peer's last heartbeat came from.
    pub heartbeat_epoch: Option<EpochTag>,
    pub live_state: Option<LiveState>,
    /// The least time between heartbeats to the peer, which is 0 unless a line is thin.
    pub(crate) gap_ms: Millis,
    /// Whether heartbeats are held up in a queue just now.
    pub(crate) is_queued: bool,
    /// When the peer was last sent a heartbeat, and when a commit.
    pub(crate) heartbeat_at: Millis,
    pub(crate) commit_sent_at: Millis,
    /// Our count of due ticks at the last heartbeat to the peer, and the last checksum that it was sent.
    pub(crate) heartbeat_tick: u64,
    pub(crate) checksum_sent: Option<(Tick, u32)>,
    last_heartbeat: Option<LastHeartbeat>,
    /// When the peer's heartbeats last resumed after a gap.
    resumed_at: Millis,
    rtt_ms: Option<f64>,
    /// The version of our status that the peer has acknowledged, and the version that it was last sent.
    status_seen: u32,
    status_sent: u32,
    status_sent_at: Millis,
    traffic: TokenBucket,
    offences: TokenBucket,
}

impl<S: WireData> Contact<S> {
    pub(crate) fn new(now: Millis) -> Self {
        Self {
            met_at: now,
            status: Status::default(),
            is_awaited: false,
            is_heard: false,
            is_linked: false,
            heartbeat_epoch: None,
            live_state: None,
            gap_ms: 0,
            is_queued: false,
            heartbeat_at: 0,
            commit_sent_at: 0,
            heartbeat_tick: 0,
            checksum_sent: None,
            last_heartbeat: None,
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

    pub(crate) fn retry_ms(&self) -> Millis {
        self.rtt_ms() + RETRY_MS
    }

    pub(crate) fn silence_ms(&self, now: Millis) -> Millis {
        self.last_heartbeat.map_or(Millis::MAX, |heartbeat| now - heartbeat.arrived_at)
    }

    /// Returns the epoch in which the peer says that it has a seat.
    pub fn epoch(&self) -> Option<EpochId> {
        if let PeerRole::Member { epoch, .. } = self.status.role { Some(epoch) } else { None }
    }

    /// Returns what the peer says about its group, if it coordinates one.
    pub fn as_coordinator(&self) -> Option<&CoordinatorStatus> {
        if let PeerRole::Member { coordinating, .. } = &self.status.role {
            coordinating.as_ref()
        } else {
            None
        }
    }

    pub fn is_guest_of(&self, host: NodeId) -> bool {
        self.status.role == PeerRole::Guest { host: Some(host) }
    }

    pub(crate) fn affords(&mut self, packet: &Packet, now: Millis) -> bool {
        let unpacked_bytes = match packet.channel {
            Channel::Reliable => unpacked_size(&packet.bytes).unwrap_or(0),
            Channel::Unreliable => 0,
        };
        self.traffic.spend(1.0 + (unpacked_bytes / 1024) as f64, now)
    }

    /// Notes an offence. Returns false when there have been too many.
    pub(crate) fn forgive(&mut self, now: Millis) -> bool {
        self.offences.spend(1.0, now)
    }

    pub(crate) fn on_status(&mut self, status: Status<S>) {
        if status.version > self.status.version {
            self.status = status;
        }
    }

    pub(crate) fn on_heartbeat(&mut self, heartbeat: &Heartbeat, unread_ms: Millis, now: Millis) {
        if self.silence_ms(now) > FADING_MS {
            self.resumed_at = now;
        }
        // The echo of a heartbeat from before a gap has waited in a queue, so it does not measure the round
        // trip.
        let is_timely = |&ms: &i16| {
            self.rtt_ms.is_none() || (!self.is_queued && i64::from(ms) <= (now - self.resumed_at) as i64)
        };
        if let Some(sample_ms) =
            heartbeat.echo_ms.map(|echo_ms| (now as u16).wrapping_sub(echo_ms) as i16).filter(is_timely)
        {
            self.measure(f64::from(sample_ms) - unread_ms as f64);
        }
        self.last_heartbeat = Some(LastHeartbeat { arrived_at: now, unread_ms, sent_ms: heartbeat.sent_ms });
        self.status_seen = heartbeat.status_seen;
        self.heartbeat_epoch = heartbeat.epoch;
        self.live_state = heartbeat.live_state;
    }

    fn measure(&mut self, sample_ms: f64) {
        let longest = MAX_RTT_MS as f64;
        if (-(FADING_MS as f64)..2.0 * longest).contains(&sample_ms) {
            let smoothed = self.rtt_ms.map_or(sample_ms, |rtt| rtt + (sample_ms - rtt) / RTT_SMOOTHING);
            self.rtt_ms = Some(smoothed.min(longest));
        }
    }

    /// Makes the next heartbeat for this peer, with nothing about the match in it yet.
    pub(crate) fn heartbeat(&mut self, epoch: Option<EpochTag>, now: Millis) -> Heartbeat {
        self.heartbeat_at = now;
        let held_ms = self.silence_ms(now);
        let fresh = self.last_heartbeat.filter(|_| held_ms < SILENCE_MS);
        Heartbeat {
            sent_ms: now as u16,
            echo_ms: fresh
                .map(|heartbeat| heartbeat.sent_ms.wrapping_add((held_ms + heartbeat.unread_ms) as u16)),
            status_seen: self.status.version,
            epoch,
            wants: 0,
            checksum: None,
            inputs: None,
            live_state: None,
        }
    }

    /// Returns whether to send our status `version` now: because it is new, or because a live peer has not
    /// acknowledged it in time.
    pub(crate) fn is_due_status(&mut self, version: u32, now: Millis) -> bool {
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
    fn heartbeats_that_were_queued_during_a_sleep_do_not_lengthen_the_round_trip() {
        let mut contact = Contact::<()>::new(0);
        let echoing = |sent_at: Millis| Heartbeat {
            echo_ms: Some(sent_at as u16),
            ..Contact::<()>::new(0).heartbeat(None, 0)
        };
        contact.on_heartbeat(&echoing(0), 0, 100);
        (100..1000).step_by(16).for_each(|sent_at| contact.on_heartbeat(&echoing(sent_at), 0, 3000));
        assert_eq!(contact.rtt_ms(), 100);
        (3016..5000).step_by(16).for_each(|now| contact.on_heartbeat(&echoing(now - 200), 0, now));
        assert_eq!(contact.rtt_ms(), 200);
    }

    #[test]
    fn the_time_that_heartbeats_wait_to_be_read_is_no_part_of_the_round_trip() {
        let [mut ours, mut theirs] = [(); 2].map(|()| Contact::<()>::new(0));
        theirs.on_heartbeat(&ours.heartbeat(None, 0), 8, 58);
        ours.on_heartbeat(&theirs.heartbeat(None, 60), 8, 118);
        assert_eq!(ours.rtt_ms(), 100);
    }
}
