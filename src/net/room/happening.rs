//! What the room tells the rest of the program.

use crate::net::{ChatLine, DesyncReport, Name, NodeId, Tag};
use crate::platform;
use crate::sim::{Event, EventKind, Seat, Tick, Vec2};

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

    /// Writes it to the log, and saves a desync's report. The trace is how tests follow a game with a window.
    pub fn log(&self, rollbacks: u64) {
        match self {
            Self::Checkpoint { tick, checksum, players } => {
                platform::trace(
                    || serde_json::json!({ "tick": tick, "checksum": format!("{checksum:016x}"), "players": players, "rollbacks": rollbacks }),
                );
            }
            Self::Confirmed(tick, event) if !matches!(event.kind, EventKind::Impact | EventKind::Bounce) => {
                platform::trace(|| {
                    let (kind, place) = (
                        format!("{:?}", event.kind),
                        [event.pos.x, event.pos.y].map(|part| part.to_num::<f64>()),
                    );
                    serde_json::json!({ "event": kind, "at": tick, "actor": event.actor, "victim": event.victim, "rally": event.rally, "place": place })
                })
            }
            Self::Repaired(report) => {
                let (name, text) = ("desync-report.json", serde_json::json!(report).to_string());
                match platform::storage::save(name, &text) {
                    Ok(()) => platform::log(&format!(
                        "desync: {text}, saved as {}",
                        platform::storage::describe(name)
                    )),
                    Err(error) => platform::log(&format!("desync: {text}, not saved: {error}")),
                }
            }
            _ => self.notice().iter().for_each(|notice| platform::log(notice)),
        }
    }
}
