//! What is written down of a room: its decisions and notices in the log, and the match in the trace, which is
//! how tests follow a game with a window.

use lobby::{Cup, DesyncReport, MatchEvent, Name, Notice, Output};
use serde_json::json;
use sim::EventKind;
use sim::wilds::Species;

use crate::{platform, words};

const DESYNC_REPORT: &str = "desync-report.json";

#[derive(Default)]
pub struct Log {
    /// Those whom it has already been said that this peer cannot reach.
    unreachable: Vec<Name>,
    /// As it was last traced.
    cup: Option<Cup>,
}

impl Log {
    pub fn write(&mut self, output: &Output, unreachable: &[Name]) {
        for decision in &output.decisions {
            platform::log(&format!("room: {decision:?}"));
        }
        for notice in &output.notices {
            match notice {
                Notice::Repaired(report) => save(report),
                other => words::notice(other).iter().for_each(|sentence| platform::log(sentence)),
            }
        }
        if self.unreachable != unreachable {
            self.unreachable = unreachable.to_vec();
            if !unreachable.is_empty() {
                platform::log(&words::unreachable(unreachable));
            }
        }
    }

    pub fn trace_cup(&mut self, cup: &Option<Cup>) {
        if !platform::is_tracing() || self.cup == *cup {
            return;
        }
        self.cup.clone_from(cup);
        if let Some(cup) = cup {
            let rows = cup
                .table()
                .into_iter()
                .map(|(place, entrant)| json!([place, entrant.profile.name, entrant.points]));
            platform::report(&json!({ "cup": cup.played, "table": Vec::from_iter(rows) }));
        }
    }
}

pub fn trace(event: &MatchEvent, rollbacks: u64) {
    match *event {
        MatchEvent::Checkpoint { tick, checksum, players } => platform::trace(
            || json!({ "tick": tick, "checksum": crate::lab::hex(checksum), "players": players, "rollbacks": rollbacks }),
        ),
        MatchEvent::Confirmed(tick, event)
            if !matches!(event.kind, EventKind::Impact | EventKind::Bounce) =>
        {
            platform::trace(|| {
                json!({
                    "event": format!("{:?}", event.kind),
                    "at": tick,
                    "actor": event.actor,
                    "victim": event.victim,
                    "rally": event.rally,
                    "detail": event.detail,
                    "species": event.species.map(Species::key),
                    "place": ([event.pos.x, event.pos.y].map(|part| part.to_num::<f64>())),
                })
            });
        }
        _ => {}
    }
}

fn save(report: &DesyncReport) {
    let text = json!(report).to_string();
    platform::log(&format!("desync: {text}, saved as {}", platform::storage::describe(DESYNC_REPORT)));
    crate::store::replace(DESYNC_REPORT, text);
}
