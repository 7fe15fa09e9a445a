//! Holds back a predicted hit or block until it is answered, which means that its victim's input for that
//! tick is known. Until then the victim may turn out to have moved, rolled or reflected. No other player's
//! input is waited for.

use sim::{Certainty, Event, Seat, Tick};

use crate::output::MatchEvent;

struct Held {
    tick: Tick,
    event: Event,
    /// Whether the hit has been reported as a [`MatchEvent::Contact`].
    is_reported: bool,
}

#[derive(Default)]
pub struct UnansweredHits(Vec<Held>);

impl UnansweredHits {
    /// Drops the hits after `tick`, because the head has rolled back to there.
    pub fn roll_back(&mut self, tick: Tick) {
        self.0.retain(|held| held.tick <= tick);
    }

    /// Reports an event that the head predicted on `tick`, unless it is one that must wait for its victim's
    /// input.
    pub fn hold_or_report(&mut self, tick: Tick, event: Event, events: &mut Vec<MatchEvent>) {
        if event.kind.certainty() == Certainty::Answered {
            self.0.push(Held { tick, event, is_reported: false });
        } else {
            events.push(MatchEvent::Predicted(tick, event));
        }
    }

    /// Reports the hits that are now answered, and reports each new unanswered one as a contact.
    pub fn release(&mut self, known_until: impl Fn(Seat) -> Tick, events: &mut Vec<MatchEvent>) {
        self.0.retain_mut(|held| {
            let is_answered = held.tick <= known_until(held.event.victim);
            if is_answered {
                events.push(MatchEvent::Predicted(held.tick, held.event));
            } else if !std::mem::replace(&mut held.is_reported, true) {
                events.push(MatchEvent::Contact(held.tick, held.event));
            }
            !is_answered
        });
    }
}
