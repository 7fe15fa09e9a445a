//! What a room decided, and why. Decisions are logged, to explain afterwards how a room reached its state.

use link::{Millis, NodeId};

use crate::epoch::{Ban, EpochId, Offence};
use crate::rank::Rank;

#[derive(Clone, Debug, PartialEq)]
pub enum Decision {
    /// This peer began an epoch of its own, after finding no coordinator for `alone_ms`. A new peer does so
    /// at once.
    Founded {
        alone_ms: Millis,
    },
    Proposed {
        epoch: EpochId,
        causes: Vec<Cause>,
    },
    /// This peer gave up its proposal, because another member coordinates after all.
    Withdrew {
        epoch: EpochId,
        coordinator: Option<NodeId>,
    },
    /// This peer froze its tail, because the coordinator asked it to.
    Promised {
        epoch: EpochId,
    },
    /// This peer unfroze its tail, because no commit came in time.
    PromiseLapsed {
        epoch: EpochId,
    },
    /// The coordinator went on without members whose reports were missing or unusable at the deadline.
    StoppedWaiting {
        epoch: EpochId,
        left_out: Vec<NodeId>,
    },
    Struck {
        node: NodeId,
        offence: Offence,
    },
    Banned(Ban),
    /// This peer entered a committed epoch.
    Entered {
        epoch: EpochId,
        members: usize,
        is_seated: bool,
    },
    BecameGuest(Demotion),
    /// As a guest, this peer turned to the coordinator of the best group that it can hear, if there is one.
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
    Joining(NodeId),
    /// The game gave this reason.
    Game(String),
}

/// Why a member cannot be kept.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Absence {
    Left,
    /// The member's heartbeats or inputs have stopped, or its link has closed.
    Silent,
    DoesNotHearUs,
    /// The member never entered this epoch, or has moved on to another.
    Elsewhere,
    BlamedByMost,
    Kicked,
    /// The member and another one do not hear each other.
    BrokenLink,
}

/// Why a peer gave up its seat.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Demotion {
    WantsToWatch,
    /// The game has fewer seats than it had.
    NoSeat,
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
