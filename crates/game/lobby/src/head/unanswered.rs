//! Holds back a predicted hit or block until its victim's input for that tick is known. Until then the victim may
//! turn out to have moved, rolled or reflected. It does not wait for anyone else.

use sim::{Certainty, Event, Seat, Tick};

use crate::MatchEvent;

struct Held {
    tick: Tick,
    event: Event,
    /// Whether it has been reported as a contact.
    is_reported: bool,
}

#[derive(Default)]
pub struct Unanswered(Vec<Held>);

impl Unanswered {
    /// The head has gone back to `tick`, so what it found after that may not happen.
    pub fn roll_back(&mut self, tick: Tick) {
        self.0.retain(|held| held.tick <= tick);
    }

    /// Of what the head has `found`, passes on all that needs no answer.
    pub fn sort(&mut self, found: impl Iterator<Item = MatchEvent>, events: &mut Vec<MatchEvent>) {
        for one in found {
            match one {
                MatchEvent::Predicted(tick, event) if event.kind.certainty() == Certainty::Answered => {
                    self.0.push(Held { tick, event, is_reported: false });
                }
                other => events.push(other),
            }
        }
    }

    /// Passes on what has been answered, and reports as a contact what is new and has not.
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
