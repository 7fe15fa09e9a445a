//! What a room reports to the rest of the program, which takes it after each update.

use std::collections::VecDeque;

use link::{NodeId, RefusalText, Version};
use rollback::{Decision, DesyncReport, Offence};
use sim::{Event, Inputs, Map, Seat, Tick, Vec2, World};

use crate::message::GraffitiTag;
use crate::seat_view::SeatView;
use crate::text::{ChatLine, Name};

/// Something that happened in the match, for pictures and sound.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum MatchEvent {
    /// The head found this event, perhaps not for the first time. If it is a hit or a block, the victim's input for
    /// that tick is known.
    Predicted(Tick, Event),
    /// The head found a hit or a block, but the victim's input is not known yet, and may still avoid it.
    Contact(Tick, Event),
    /// The event happened in the tail, so it is final.
    Confirmed(Tick, Event),
    /// A rollback moved a fighter. The offset leads from where the fighter now is to where it was shown.
    Corrected(Seat, Vec2),
    /// See [`rollback::Checkpoint`].
    Checkpoint { tick: Tick, checksum: u64, players: usize },
}

/// What a replay is made from. Only a peer that records reports these.
#[derive(Clone, Debug)]
pub enum Recording {
    EpochBegan {
        map: Map,
        tail: Box<World>,
        seats: Vec<SeatView>,
    },
    /// Stepping with `inputs` caused `events` and led to `tail`.
    Tick {
        inputs: Inputs,
        events: Vec<Event>,
        tail: Box<World>,
    },
}

/// Something that happened in the room, for the program to put into words. Lasting state is in
/// [`crate::RoomView`] instead.
#[derive(Clone, Debug, PartialEq)]
pub enum Notice {
    Joined(Name),
    /// The player said goodbye.
    Left(Name),
    /// The player has given up their seat, and is still in the room.
    Watches(Name),
    /// The player fell silent, with no goodbye.
    Lost(Name),
    Benched(Name, Offence),
    Kicked(Name),
    /// This peer's tail had diverged, and was replaced.
    Repaired(DesyncReport),
    /// This peer's side of a split gave up its match for the other side's.
    Merged,
    /// See [`rollback::Notice::Slept`].
    Slept,
    /// The world had become one that no peer would accept, so the room is back in its lobby.
    MatchDamaged,
    /// That peer kept sending malformed packets, or too many, and has been disconnected.
    CutOff(NodeId),
    /// Someone came who runs another version, and cannot play with us.
    OtherVersion {
        name: Name,
        version: Version,
    },
    /// The server has closed our connection, or its relay has turned us away.
    ServerRefused(RefusalText),
    Chat {
        from: NodeId,
        name: Name,
        team_only: bool,
        line: ChatLine,
    },
    ChatRefused(ChatRefusal),
    /// The coordinator sent its tags for the map whose fingerprint is `map`.
    Graffiti {
        map: u64,
        tags: Vec<GraffitiTag>,
    },
    /// A peer sent this with [`crate::Room::send_profile_message`].
    ProfileMessage {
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
    pub events: Vec<MatchEvent>,
    pub recordings: Vec<Recording>,
    pub notices: Vec<Notice>,
    /// What the room protocol decided, for the log.
    pub decisions: VecDeque<Decision>,
}
