//! What a room hands to the program that runs it. The program empties the output after each update.

use std::collections::VecDeque;

use link::{NodeId, Outbox, Packet};

use crate::decision::Decision;
use crate::desync::DesyncReport;
use crate::input::Tick;

/// If the program never empties the log of decisions, only this many of the newest are kept.
const MAX_DECISIONS: usize = 256;

/// The checksum of the tail, the confirmed world, on one tick. Every peer in an epoch reports the same ones.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Checkpoint {
    pub tick: Tick,
    pub checksum: u64,
    pub players: usize,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Notice {
    /// This peer's tail had diverged, and was replaced with the majority's.
    Repaired(DesyncReport),
    /// A network partition has healed, and this peer has given up its match for the other group's.
    Merged,
    /// This peer was not run for so long that the others have gone on without it.
    Slept,
    /// The world had become one that no peer would accept, so the room has no match any more.
    MatchDamaged,
    /// The given peer kept sending malformed packets, or too many, and has been disconnected.
    CutOff(NodeId),
    /// A peer sent these bytes with [`crate::Room::send`]. They are untrusted.
    Message { from: NodeId, bytes: Vec<u8> },
}

#[derive(Default)]
pub struct Output {
    /// The packets to send, which [`link::Mesh::send`] takes.
    pub outbox: Outbox,
    pub checkpoints: Vec<Checkpoint>,
    pub notices: Vec<Notice>,
    pub decisions: VecDeque<Decision>,
}

impl Output {
    pub fn send(&mut self, to: NodeId, packet: Packet) {
        self.outbox.packets.push((to, packet));
    }

    pub(crate) fn log(&mut self, decision: Decision) {
        if self.decisions.len() == MAX_DECISIONS {
            self.decisions.pop_front();
        }
        self.decisions.push_back(decision);
    }

    /// Takes everything but the outbox.
    pub fn take_reports(&mut self) -> Self {
        let outbox = std::mem::take(&mut self.outbox);
        std::mem::replace(self, Self { outbox, ..Self::default() })
    }
}
