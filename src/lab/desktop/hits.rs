//! Measures the hits that a player is shown landing on others: how many a rollback takes back, and how late they are
//! shown.

use std::collections::HashMap;

use lobby::{MatchEvent, Millis};
use scene::{PlayedEvents, SAME_WITHIN_TICKS};
use sim::{Event, EventKey, EventKind, Seat, Tick};

#[derive(Default)]
pub struct HitTotals {
    pub shown: u64,
    pub taken_back: u64,
    /// The time from the predicted contact to the shown hit, for each hit that had both.
    pub delays_ms: Vec<Millis>,
}

/// What has been seen of one hit.
#[derive(Default)]
struct TrackedHit {
    /// The tick that the hit was last predicted or confirmed on.
    tick: Tick,
    contact_at: Option<Millis>,
    is_shown: bool,
    is_confirmed: bool,
}

#[derive(Default)]
pub struct HitAudit {
    cues: PlayedEvents,
    open: HashMap<EventKey, TrackedHit>,
}

impl HitAudit {
    /// Notes an event as the player in the seat `own` sees it.
    pub fn note(&mut self, found: &MatchEvent, own: Seat, now: Millis, totals: &mut HitTotals) {
        let (MatchEvent::Contact(tick, event)
        | MatchEvent::Predicted(tick, event)
        | MatchEvent::Confirmed(tick, event)) = found
        else {
            return;
        };
        if !is_hit_on_another(event, own) {
            return;
        }
        let hit = self.open.entry(event.key()).or_default();
        hit.tick = *tick;
        let is_confirmed = matches!(found, MatchEvent::Confirmed(..));
        let is_shown_now = match found {
            MatchEvent::Predicted(..) => self.cues.predicted(*tick, event),
            _ => is_confirmed && self.cues.confirmed(*tick, event),
        };
        if !is_confirmed {
            hit.contact_at.get_or_insert(now);
        }
        hit.is_confirmed |= is_confirmed;
        if is_shown_now {
            hit.is_shown = true;
            totals.delays_ms.extend(hit.contact_at.map(|contact_at| now - contact_at));
        }
    }

    /// Counts the hits that are so far behind the confirmed tick `tail` that they can no longer be confirmed.
    pub fn settle(&mut self, tail: Tick, totals: &mut HitTotals) {
        for (_, hit) in self.open.extract_if(|_, hit| tail > hit.tick + SAME_WITHIN_TICKS) {
            totals.shown += u64::from(hit.is_shown);
            totals.taken_back += u64::from(hit.is_shown && !hit.is_confirmed);
        }
    }
}

fn is_hit_on_another(event: &Event, own: Seat) -> bool {
    event.kind == EventKind::Hit && event.actor == own && event.victim != own
}
