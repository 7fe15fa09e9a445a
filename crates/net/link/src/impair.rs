//! Delays and drops outgoing packets on purpose, to imitate a poor network.

use std::collections::BTreeMap;

use fastrand::Rng;

use crate::{Channel, Millis, NodeId, Packet};

/// A reliable channel takes a round trip and this long to notice a loss and resend.
const RESEND_MS: Millis = 50;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Impairment {
    /// The delay in one direction.
    pub lag_ms: Millis,
    /// Each packet's delay is longer or shorter by up to this much.
    pub jitter_ms: Millis,
    pub loss_pct: f64,
}

/// Packets on their way out of one peer.
pub struct Outgoing {
    pub impairment: Impairment,
    rng: Rng,
    /// The packets and their receivers, ordered by when they are due and then by when they were sent.
    queue: BTreeMap<(Millis, u64), (NodeId, Packet)>,
    sent: u64,
    /// When the last message to each peer is due. Messages never overtake one another.
    message_due: BTreeMap<NodeId, Millis>,
}

impl Outgoing {
    pub fn new(impairment: Impairment, seed: u64) -> Self {
        Self {
            impairment,
            rng: Rng::with_seed(seed),
            queue: BTreeMap::new(),
            sent: 0,
            message_due: BTreeMap::new(),
        }
    }

    /// Queues a packet. A lost unreliable packet is dropped. A lost reliable one is only late, and delays
    /// those behind it.
    pub fn push(&mut self, to: NodeId, packet: Packet, now: Millis) {
        let Impairment { lag_ms, jitter_ms, loss_pct } = self.impairment;
        let mut due = now + (lag_ms + self.rng.u64(0..=2 * jitter_ms)).saturating_sub(jitter_ms);
        let is_lost = f64::from(self.rng.u32(..1_000_000)) < loss_pct * 10_000.0;
        if packet.channel == Channel::Reliable {
            self.message_due.retain(|_, due| *due > now);
            let last = self.message_due.entry(to).or_default();
            due = (due + if is_lost { 2 * lag_ms + RESEND_MS } else { 0 }).max(*last);
            *last = due;
        } else if is_lost {
            return;
        }
        self.push_at(due, to, packet);
    }

    pub fn push_at(&mut self, due: Millis, to: NodeId, packet: Packet) {
        self.sent += 1;
        self.queue.insert((due, self.sent), (to, packet));
    }

    pub fn pop_due(&mut self, now: Millis) -> Option<(NodeId, Packet)> {
        Some(self.queue.first_entry().filter(|entry| entry.key().0 <= now)?.remove())
    }
}
