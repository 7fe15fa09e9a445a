//! What a room decided, and why. These go to the log, to explain afterwards how a room came to be as it was.

use crate::standing::Rank;
use crate::{Ban, EpochId, Millis, NodeId, Offence, Order};

#[derive(Clone, Debug, PartialEq)]
pub enum Decision {
    /// Began an epoch of one, having found no coordinator in this long. A new peer does so at once.
    Founded {
        alone_ms: Millis,
    },
    Proposed {
        epoch: EpochId,
        causes: Vec<Cause>,
    },
    /// Gave up its proposal, because another member coordinates after all.
    Withdrew {
        epoch: EpochId,
        coordinator: Option<NodeId>,
    },
    /// Holds its tail, because the coordinator asked.
    Promised {
        epoch: EpochId,
    },
    /// Lets its tail run again, because no commit came in time.
    PromiseLapsed {
        epoch: EpochId,
    },
    /// Went on without members whose reports were missing or out of reach at the deadline.
    StoppedWaiting {
        epoch: EpochId,
        left_out: Vec<NodeId>,
    },
    Struck {
        node: NodeId,
        offence: Offence,
        strikes: u8,
    },
    Banned(Ban),
    /// Took a commit as its epoch.
    Entered {
        epoch: EpochId,
        members: usize,
        is_seated: bool,
    },
    BecameGuest(Demotion),
    /// As a guest, turned to the coordinator of the best group in sight, if there is one.
    Follows(Option<(NodeId, Rank)>),
    /// Too many of this peer's packets were malformed, or over its budget.
    CutOff(NodeId),
}

/// Why a coordinator wants a new epoch.
#[derive(Clone, Debug, PartialEq)]
pub enum Cause {
    Absent(NodeId, Absence),
    KickingGuest(NodeId),
    ChecksumsDiffer,
    CountdownEnded,
    Ordered(Order),
    /// A match of a cup is over, and has yet to be counted.
    CupResult,
    Joining(NodeId),
    /// Something has been built in the camp, or someone in it has another companion or banner.
    CampChanged,
}

/// Why a member cannot be kept.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Absence {
    Left,
    /// Its pulses or its inputs have stopped, or its link has closed.
    Silent,
    DoesNotHearUs,
    /// It never entered this epoch, or has gone on to another place.
    Elsewhere,
    BlamedByMost,
    Kicked,
    /// It and another member do not hear each other.
    BrokenLink,
}

/// Why a peer gave up its seat.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Demotion {
    WantsToWatch,
    Outranked {
        by: NodeId,
        theirs: Rank,
        ours: Rank,
    },
    Slept {
        ms: Millis,
    },
    /// The coordinator benched or kicked it.
    LeftOut,
}
