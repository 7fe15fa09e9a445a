//! Fits what this machine sends to its line. Every datagram says when it was sent. Its receiver works out how long it
//! waited in a queue, and reports that back. When every peer reports a queue, the queue is on our own uplink.

use crate::Millis;

/// A queue of this long means that the line is too thin. It is more than jitter explains.
pub const QUEUED_MS: Millis = 80;
/// A queue of this long has to be drained as fast as possible.
pub const FLOODED_MS: Millis = 128;
/// The line counts as clear while the queue is no longer than this.
const CLEAR_MS: Millis = 48;
/// A queue must last this long to count, so that one burst or one late poll changes nothing.
const LASTING_MS: Millis = 24;
/// A change of rate has this long to take effect before a queue is held against it.
const SETTLING_MS: Millis = 250;
/// The line must be clear for this long before the least rate is left.
const DRAINED_MS: Millis = 400;
/// The line must be clear for this long before any other rate is raised. If a raise brings the queue back within
/// [`RELAPSE_MS`], the next wait is four times as long, up to [`LONGEST_WAIT_MS`].
const FIRST_WAIT_MS: Millis = 5000;
const LONGEST_WAIT_MS: Millis = 320_000;
const RELAPSE_MS: Millis = 30_000;
/// A path's shortest delay is remembered for one to two of these spans, so that a longer route is not taken for a queue
/// for good.
const SHORTEST_DELAY_SPAN_MS: Millis = 30_000;

/// How much a peer sends. Its peers send to it in the same way, since acknowledging them takes its uplink too.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum SendRate {
    #[default]
    Full,
    Half,
    /// Direct links rest, and one frame goes to the relay, which copies it to everyone.
    Copied,
    /// As `Copied`, and as seldom as keeps a seat.
    Least,
}

impl SendRate {
    pub(crate) const ALL: [Self; 4] = [Self::Full, Self::Half, Self::Copied, Self::Least];

    /// The time between two of the endpoint's unreliable packets to one peer.
    pub fn gap_ms(self) -> Millis {
        [0, 33, 50, 133][self as usize]
    }
}

/// Measures the queue on one path from one peer, as a datagram's delay less the shortest recent delay. The two
/// clocks differ by an unknown amount, which cancels out.
#[derive(Clone, Copy, Default)]
pub struct QueueMeter(Option<ShortestDelays>);

#[derive(Clone, Copy)]
struct ShortestDelays {
    last_span: u16,
    this_span: u16,
    span_began_at: Millis,
}

impl QueueMeter {
    /// Returns how long a datagram has waited in queues. `sent_ms` is the low bits of its sender's clock.
    pub fn measure(&mut self, sent_ms: u16, now: Millis) -> Millis {
        let delay = (now as u16).wrapping_sub(sent_ms);
        let fresh = ShortestDelays { last_span: delay, this_span: delay, span_began_at: now };
        let shortest = self.0.get_or_insert(fresh);
        if now >= shortest.span_began_at + SHORTEST_DELAY_SPAN_MS {
            *shortest = ShortestDelays { last_span: shortest.this_span, ..fresh };
        }
        let excess_over = |other: u16| delay.wrapping_sub(other) as i16;
        if excess_over(shortest.this_span) < 0 {
            shortest.this_span = delay;
        }
        excess_over(shortest.this_span).max(excess_over(shortest.last_span)) as Millis
    }
}

/// Chooses this machine's [`SendRate`].
#[derive(Default)]
pub struct Uplink {
    pub rate: SendRate,
    changed_at: Millis,
    /// When the queue was last shorter than [`QUEUED_MS`], and when it was last longer than [`CLEAR_MS`].
    unqueued_at: Millis,
    unclear_at: Millis,
    /// The rate that was last tried, and when.
    raised: Option<(SendRate, Millis)>,
    /// How often each rate has been tried in vain since it last held.
    relapses: [u32; SendRate::ALL.len()],
}

impl Uplink {
    /// `queue_ms` is the shortest queue that any peer has lately reported, or `None` if none has.
    pub fn update(&mut self, queue_ms: Option<Millis>, now: Millis) {
        let queue_ms = queue_ms.unwrap_or(0);
        if queue_ms < QUEUED_MS {
            self.unqueued_at = now;
        }
        if queue_ms > CLEAR_MS {
            self.unclear_at = now;
        }
        if let Some((rate, _)) = self.raised.take_if(|(_, at)| now > *at + RELAPSE_MS) {
            self.relapses[rate as usize] = 0;
        }
        let is_flooded = queue_ms >= FLOODED_MS;
        if now >= self.unqueued_at + LASTING_MS && (is_flooded || now >= self.changed_at + SETTLING_MS) {
            self.lower(is_flooded, now);
        } else if self.rate != SendRate::Full {
            self.raise_if_due(now);
        }
    }

    fn lower(&mut self, is_flooded: bool, now: Millis) {
        let failed = self.raised.take().filter(|&(rate, _)| rate == self.rate);
        failed.into_iter().for_each(|(rate, _)| self.relapses[rate as usize] += 1);
        let is_mild = self.rate == SendRate::Full && !is_flooded;
        self.rate = if is_mild { SendRate::Half } else { SendRate::Least };
        self.changed_at = now;
    }

    fn raise_if_due(&mut self, now: Millis) {
        let next = SendRate::ALL[self.rate as usize - 1];
        let first_wait_ms = if self.rate == SendRate::Least { DRAINED_MS } else { FIRST_WAIT_MS };
        let wait_ms = (first_wait_ms << (2 * self.relapses[next as usize].min(5))).min(LONGEST_WAIT_MS);
        if now >= self.unclear_at.max(self.changed_at) + wait_ms {
            self.raised.into_iter().for_each(|(held, _)| self.relapses[held as usize] = 0);
            (self.rate, self.changed_at, self.raised) = (next, now, Some((next, now)));
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_queue_is_measured_whatever_the_clocks_differ_by_and_a_longer_route_is_soon_no_queue() {
        for offset in [0, 30_000, 65_500] {
            let mut meter = QueueMeter::default();
            let mut queue =
                |sent_at: Millis, delay| meter.measure((sent_at + offset) as u16, sent_at + delay);
            assert_eq!([queue(0, 60), queue(100, 40), queue(200, 340)], [0, 0, 300]);
            assert_eq!([queue(31_000, 240), queue(62_000, 240)], [200, 0]);
        }
    }
}
