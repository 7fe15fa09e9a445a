//! Delays and loses outgoing packets on purpose.

use std::collections::BTreeMap;

use lobby::wire::{Channel, Packet};
use lobby::{Millis, NodeId};
use sim::Rng;

/// On top of a round trip, how long a reliable channel takes to notice a loss and resend.
const RESEND_MS: Millis = 50;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Impairment {
    /// One way.
    pub lag_ms: Millis,
    /// Each packet's lag is off by up to this, either way.
    pub jitter_ms: Millis,
    pub loss_pct: f64,
}

/// Packets on their way out of one peer.
pub struct Outgoing {
    pub impairment: Impairment,
    rng: Rng,
    /// By when they are due, and then by the order of sending.
    queue: BTreeMap<(Millis, u64), (NodeId, Packet)>,
    sent: u64,
    /// When the last message to each peer is due. Messages never overtake one another.
    message_due: BTreeMap<NodeId, Millis>,
}

impl Outgoing {
    pub fn new(impairment: Impairment, seed: u64) -> Self {
        Self {
            impairment,
            rng: Rng::new(seed),
            queue: BTreeMap::new(),
            sent: 0,
            message_due: BTreeMap::new(),
        }
    }

    /// A lost pulse is gone. A lost message is only late, and holds up those behind it.
    pub fn push(&mut self, to: NodeId, packet: Packet, now: Millis) {
        let Impairment { lag_ms, jitter_ms, loss_pct } = self.impairment;
        let mut due =
            now + (lag_ms + Millis::from(self.rng.below(2 * jitter_ms as u32 + 1))).saturating_sub(jitter_ms);
        let is_lost = f64::from(self.rng.below(1_000_000)) < loss_pct * 10_000.0;
        if packet.channel == Channel::Message {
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
