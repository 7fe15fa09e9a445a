//! What is written down of a room's happenings.

use super::Happening;
use crate::platform;
use crate::sim::EventKind;

impl Happening {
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
