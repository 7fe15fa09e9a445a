//! How honest the hits that one player is shown on others are, and how late. It sees what a client would.

use std::collections::HashMap;

use lobby::{MatchEvent, Millis};
use scene::{PlayedEvents, SAME_WITHIN_TICKS};
use sim::{Event, EventKey, EventKind, Seat, Tick};

#[derive(Default)]
pub struct HitFigures {
    pub shown: u64,
    pub taken_back: u64,
    /// From the predicted contact to the shown hit, for each hit that had both.
    pub delays_ms: Vec<Millis>,
}

/// What has been seen of one hit.
#[derive(Default)]
struct Sighting {
    /// The newest tick that it was found on.
    tick: Tick,
    contact_at: Option<Millis>,
    is_shown: bool,
    is_confirmed: bool,
}

#[derive(Default)]
pub struct HitWatch {
    cues: PlayedEvents,
    open: HashMap<EventKey, Sighting>,
}

impl HitWatch {
    /// For the player in seat `own`.
    pub fn note(&mut self, found: &MatchEvent, own: Seat, now: Millis, figures: &mut HitFigures) {
        let (MatchEvent::Contact(tick, event)
        | MatchEvent::Predicted(tick, event)
        | MatchEvent::Confirmed(tick, event)) = found
        else {
            return;
        };
        if !is_hit_on_another(event, own) {
            return;
        }
        let sighting = self.open.entry(event.key()).or_default();
        sighting.tick = *tick;
        let is_confirmed = matches!(found, MatchEvent::Confirmed(..));
        let is_shown_now = match found {
            MatchEvent::Predicted(..) => self.cues.predicted(*tick, event),
            _ => is_confirmed && self.cues.confirmed(*tick, event),
        };
        if !is_confirmed {
            sighting.contact_at.get_or_insert(now);
        }
        sighting.is_confirmed |= is_confirmed;
        if is_shown_now {
            sighting.is_shown = true;
            figures.delays_ms.extend(sighting.contact_at.map(|contact_at| now - contact_at));
        }
    }

    /// Counts the hits that the `tail` has passed by so far that it would have had them.
    pub fn settle(&mut self, tail: Tick, figures: &mut HitFigures) {
        for (_, sighting) in self.open.extract_if(|_, sighting| tail > sighting.tick + SAME_WITHIN_TICKS) {
            figures.shown += u64::from(sighting.is_shown);
            figures.taken_back += u64::from(sighting.is_shown && !sighting.is_confirmed);
        }
    }
}

fn is_hit_on_another(event: &Event, own: Seat) -> bool {
    event.kind == EventKind::Hit && event.actor == own && event.victim != own
}
