//! Decides which events get a sound and an effect, so that each is played once, however often its tick is simulated.

use std::collections::HashMap;

use sim::{Certainty, Event, EventKey, Tick};

/// The same cause within this many ticks is the same event, moved by a rollback.
pub const SAME_WITHIN_TICKS: Tick = 30;
/// An event is remembered for longer than any tick can go on being simulated again.
const MEMORY_TICKS: Tick = 400;

#[derive(Default)]
struct Memory {
    seen: HashMap<EventKey, Tick>,
    swept_at: Tick,
}

impl Memory {
    /// Records an event, and returns whether it is new.
    fn note(&mut self, tick: Tick, event: &Event) -> bool {
        if tick.abs_diff(self.swept_at) > MEMORY_TICKS {
            self.seen.retain(|_, seen| seen.abs_diff(tick) < MEMORY_TICKS);
            self.swept_at = tick;
        }
        let is_new = self.seen.get(&event.key()).is_none_or(|seen| seen.abs_diff(tick) > SAME_WITHIN_TICKS);
        if is_new {
            self.seen.insert(event.key(), tick);
        }
        is_new
    }
}

#[derive(Default)]
pub struct PlayedEvents {
    played: Memory,
    contacts: Memory,
}

impl PlayedEvents {
    /// Whether to show a spark for a hit or a block that is not yet sure.
    pub fn contact(&mut self, tick: Tick, event: &Event) -> bool {
        self.contacts.note(tick, event)
    }

    /// Whether to play an event from the head. An event that must never be taken back waits for the tail.
    pub fn predicted(&mut self, tick: Tick, event: &Event) -> bool {
        event.kind.certainty() != Certainty::Confirmed && self.confirmed(tick, event)
    }

    /// Whether to play an event from the tail, which has usually been played from the head already.
    pub fn confirmed(&mut self, tick: Tick, event: &Event) -> bool {
        self.played.note(tick, event)
    }
}
