//! Writes a room's decisions and notices to the log, and its match's events to the trace. End-to-end tests follow a
//! game by its trace.

use link::RelayState;
use lobby::{Cup, DesyncReport, MatchEvent, Name, Notice, Output};
use serde_json::json;
use sim::EventKind;
use sim::wilds::Species;
use store::Store;

use crate::wording;

const DESYNC_REPORT: &str = "desync-report.json";

pub struct Log {
    store: Store,
    /// The players that were last logged as unreachable.
    unreachable: Vec<Name>,
    /// The cup as it was last traced.
    cup: Option<Cup>,
}

impl Log {
    pub fn new(store: Store) -> Self {
        Self { store, unreachable: Vec::new(), cup: None }
    }

    pub fn write(&mut self, output: &Output, unreachable: &[Name], relay: RelayState) {
        for decision in &output.decisions {
            self.store.system().log(&format!("room: {decision:?}"));
        }
        for notice in &output.notices {
            match notice {
                Notice::Repaired(report) => self.save_report(report),
                other => wording::notice(other).iter().for_each(|sentence| self.store.system().log(sentence)),
            }
        }
        if self.unreachable != unreachable {
            self.unreachable = unreachable.to_vec();
            if !unreachable.is_empty() {
                self.store.system().log(&wording::unreachable(unreachable, relay));
            }
        }
    }

    pub fn trace_cup(&mut self, cup: &Option<Cup>) {
        if !self.store.system().is_tracing() || self.cup == *cup {
            return;
        }
        self.cup.clone_from(cup);
        if let Some(cup) = cup {
            let rows = cup
                .table()
                .into_iter()
                .map(|(place, entrant)| json!([place, entrant.info.name, entrant.points]));
            self.store.system().report(&json!({ "cup": cup.played, "table": Vec::from_iter(rows) }));
        }
    }

    pub fn trace_event(&self, event: &MatchEvent, rollbacks: u64) {
        let system = self.store.system();
        match *event {
            MatchEvent::Checkpoint { tick, checksum, players } => system.trace(|| {
                json!({ "tick": tick, "checksum": checksum_text(checksum), "players": players, "rollbacks": rollbacks })
            }),
MatchEvent::Confirmed(tick, event)
            if !matches!(event.kind, EventKind::Impact | EventKind::Bounce) =>
        {
            system.trace(|| {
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

    fn save_report(&self, report: &DesyncReport) {
        let text = json!(report).to_string();
        self.store
            .system()
            .log(&format!("desync: {text}, saved as {}", self.store.disk().describe(DESYNC_REPORT)));
        self.store.replace(DESYNC_REPORT, text);
    }
}

/// A checksum as text, because JSON numbers lose bits past 53 in most readers.
pub fn checksum_text(checksum: u64) -> String {
    format!("{checksum:016x}")
}
