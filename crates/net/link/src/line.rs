//! What one link knows of the lines at its two ends: the queues on them, and the rate that each end sends at.

use crate::frame::Datagram;
use crate::uplink::{FLOODED_MS, QUEUED_MS, QueueMeter};
use crate::{Millis, SendRate};

/// A peer's report of our queue counts for this long.
const REPORT_FRESH_MS: Millis = 500;
/// A queue that has lasted this long is taken for a longer route.
const LONGEST_QUEUE_MS: Millis = 5000;
/// A direct link that rests is woken if the relay carries nothing from the peer for this long. That leaves it time to
/// take over before a room gives the peer up.
const RELAY_PATIENCE_MS: Millis = 500;
/// The peer has this long to begin to use the relay, since the news of our rate may be in a long queue.
const FIRST_RELAY_PATIENCE_MS: Millis = 2000;

#[derive(Default)]
pub struct Lines {
    pub own_rate: SendRate,
    their_rate: SendRate,
    /// One meter for each path.
    meters: [QueueMeter; 3],
    /// How long the peer's newest datagram waited.
    pub their_queue_ms: Millis,
    /// How long ours wait, and when the peer said so.
    own_queue: Option<(Millis, Millis)>,
    /// When there was last no queue either way.
    was_clear_at: Millis,
    /// When the link's rate was last high enough for a direct path.
    was_wide_at: Millis,
    /// When a direct datagram last showed that the relay is not carrying what it should.
    relay_failed_at: Millis,
}

impl Lines {
    /// `path` numbers the path that the datagram came by.
    pub fn note_datagram(&mut self, datagram: &Datagram, path: usize, now: Millis) {
        self.their_rate = datagram.rate;
        self.their_queue_ms = self.meters[path].measure(datagram.sent_ms, now);
        self.own_queue = Some((datagram.queue_ms, now));
        if self.their_queue_ms.max(datagram.queue_ms) < QUEUED_MS {
            self.was_clear_at = now;
        }
    }

    /// Call this after [`Self::note_datagram`], for one that came on the direct path. A peer sends that way at a low
    /// rate only if the relay has failed it. And a peer that the relay had told of our low rate would not be saying, on
    /// this path, that it cannot hear us.
    pub fn note_direct_datagram(&mut self, datagram: &Datagram, now: Millis) {
        if datagram.rate >= SendRate::Copied
            || (self.own_rate >= SendRate::Copied && !datagram.hears_directly)
        {
            self.relay_failed_at = now;
        }
    }

    /// Whether the newest datagram told of a passing queue, in either direction.
    pub fn is_queued(&self) -> bool {
        self.own_queue.is_some_and(|(_, at)| (1..LONGEST_QUEUE_MS).contains(&(at - self.was_clear_at)))
    }

    pub fn set_own_rate(&mut self, rate: SendRate, now: Millis) {
        if self.rate() < SendRate::Copied {
            self.was_wide_at = now;
        }
        self.own_rate = rate;
    }

    /// A link sends at the lower rate of its two ends.
    pub fn rate(&self) -> SendRate {
        self.own_rate.max(self.their_rate)
    }

    /// The least time between our packets. A flooded peer's news of its rate is stuck in its own queue, which our packets
    /// lengthen, since it must acknowledge them. So it is spared without waiting to be told.
    pub fn gap_ms(&self) -> Millis {
        let is_flooded = self.is_queued() && self.their_queue_ms >= FLOODED_MS;
        if is_flooded { SendRate::Least } else { self.rate() }.gap_ms()
    }

    pub fn own_queue_ms(&self, now: Millis) -> Option<Millis> {
        self.own_queue.filter(|&(_, at)| now < at + REPORT_FRESH_MS).map(|(queue_ms, _)| queue_ms)
    }

    /// Whether a line is too thin for a direct path, and the relay is doing its work.
    pub fn prefer_relay(&self, relay_heard_at: Millis, now: Millis) -> bool {
        let wakes_at = if relay_heard_at > self.was_wide_at {
            relay_heard_at + RELAY_PATIENCE_MS
        } else {
            self.was_wide_at + FIRST_RELAY_PATIENCE_MS
        };
        let has_failed = self.relay_failed_at > relay_heard_at && self.relay_failed_at >= self.was_wide_at;
        self.rate() >= SendRate::Copied && now < wakes_at && !has_failed
    }
}
