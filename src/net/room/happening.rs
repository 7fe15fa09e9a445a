//! What the room tells the rest of the program.

use std::sync::Arc;

use crate::net::{ChatLine, DesyncReport, Name, NodeId, SeatView, Tag};
use crate::sim::{Event, Inputs, Seat, Tick, Vec2, World};

#[derive(Clone, Debug, PartialEq)]
pub enum Happening {
    /// Found in the head, perhaps not for the first time.
    Predicted(Tick, Event),
    Confirmed(Tick, Event),
    /// A rollback moved a fighter. The offset leads from where it is to where it was shown.
    Corrected(Seat, Vec2),
    Checkpoint {
        tick: Tick,
        checksum: u64,
        players: usize,
    },
    /// For a peer that records: an epoch began from this tail.
    Opened {
        map: Arc<str>,
        tail: Box<World>,
        seats: Vec<SeatView>,
    },
    /// For a peer that records: these inputs led to this tail. It follows the tick's confirmed events.
    Stepped(Inputs, Box<World>),
    Joined(Name),
    Left(Name),
    /// This peer's tail had diverged, and was replaced.
    Repaired(DesyncReport),
    /// This peer's side of a split gave up its match for the other side's.
    Merged,
    Chat {
        from: NodeId,
        name: Name,
        team_only: bool,
        line: ChatLine,
    },
    Graffiti {
        map: u64,
        tags: Vec<Tag>,
    },
    /// The link to this peer should be closed for good: it keeps sending garbage, or too much.
    Offender(NodeId),
    /// Something for the player to read.
    Notice(String),
}

impl Happening {
    /// What a player should be told of it, if anything.
    pub fn notice(&self) -> Option<String> {
        Some(match self {
            Self::Joined(name) => format!("{name} joined."),
            Self::Left(name) => format!("{name} left."),
            Self::Repaired(report) => {
                format!("Your game had drifted from the others' ({}) and was put right.", report.field)
            }
            Self::Merged => "You are back with the others, and in their match.".to_owned(),
            Self::Offender(_) => "A peer kept sending garbage and was cut off.".to_owned(),
            Self::Notice(notice) => notice.clone(),
            _ => return None,
        })
    }
}
