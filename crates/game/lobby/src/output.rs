//! All that a room hands to the rest of the program. Whoever runs the room empties it after each update.

use std::collections::VecDeque;

use sim::{Event, Inputs, Map, Seat, Tick, Vec2, World};

use crate::wire::{Message, Packet};
use crate::{ChatLine, Decision, DesyncReport, Name, NodeId, SeatView, Tag, Version};

/// Decisions that nobody takes are dropped past this many, oldest first.
const MAX_DECISIONS: usize = 256;

/// What happened in the match, for pictures and sound.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum MatchEvent {
    /// Found in the head, perhaps not for the first time. For a hit or a block, the victim's input is known.
    Predicted(Tick, Event),
    /// A hit or a block in the head, whose victim may yet turn out to have answered it.
    Contact(Tick, Event),
    Confirmed(Tick, Event),
    /// A rollback moved a fighter. The offset leads from where it is to where it was shown.
    Corrected(Seat, Vec2),
    Checkpoint {
        tick: Tick,
        checksum: u64,
        players: usize,
    },
}

/// What a replay is made from. Only a peer that records gets any.
#[derive(Clone, Debug)]
pub enum Recording {
    EpochBegan {
        map: Map,
        tail: Box<World>,
        seats: Vec<SeatView>,
    },
    /// These inputs led to this tail.
    Tick {
        inputs: Inputs,
        events: Vec<Event>,
        tail: Box<World>,
    },
}

/// News of the room, which the client words. What lasts is in [`crate::RoomView`] instead.
#[derive(Clone, Debug, PartialEq)]
pub enum Notice {
    Joined(Name),
    Left(Name),
    Kicked(Name),
    /// This peer's tail had diverged, and was replaced.
    Repaired(DesyncReport),
    /// This peer's side of a split gave up its match for the other side's.
    Merged,
    /// The world had become one that no peer would accept, so the room is back in its lobby.
    MatchDamaged,
    /// This peer kept sending garbage, or too much.
    CutOff(NodeId),
    /// From the links: someone came who cannot play with us.
    OtherVersion {
        name: Name,
        version: Version,
    },
    /// From the links: the server has cut us off, or its relay will not take us, for this reason.
    ServerRefused(ChatLine),
    Chat {
        from: NodeId,
        name: Name,
        team_only: bool,
        line: ChatLine,
    },
    ChatRefused(ChatRefusal),
    /// The coordinator's tags for the map with this fingerprint.
    Graffiti {
        map: u64,
        tags: Vec<Tag>,
    },
    Parcel {
        from: NodeId,
        bytes: Vec<u8>,
    },
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum ChatRefusal {
    NoTeams,
    TooFast,
}

#[derive(Default)]
pub struct Output {
    /// For the links: what to send to whom, and whose links to close for good.
    pub packets: Vec<(NodeId, Packet)>,
    pub cut_off: Vec<NodeId>,

    pub events: Vec<MatchEvent>,
    pub recordings: Vec<Recording>,
    pub notices: Vec<Notice>,

    /// For the log.
    pub decisions: VecDeque<Decision>,
}

impl Output {
    pub fn send(&mut self, to: NodeId, message: &Message) {
        self.packets.push((to, message.encode()));
    }

    pub(crate) fn log(&mut self, decision: Decision) {
        if self.decisions.len() == MAX_DECISIONS {
            self.decisions.pop_front();
        }
        self.decisions.push_back(decision);
    }

    /// Takes all but what is for the links.
    pub fn take_reports(&mut self) -> Self {
        let for_links = Self {
            packets: std::mem::take(&mut self.packets),
            cut_off: std::mem::take(&mut self.cut_off),
            ..Self::default()
        };
        std::mem::replace(self, for_links)
    }
}
