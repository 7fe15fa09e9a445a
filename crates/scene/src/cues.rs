//! Decides which events get a sound and an effect: each exactly once, however often its tick is simulated.

use std::collections::HashMap;

use sim::{Event, EventKey, Tick};

/// The same cause within this many ticks is the same event, moved by a rollback.
const SAME_WITHIN_TICKS: Tick = 30;
/// Longer than any tick can go on being simulated again.
const MEMORY_TICKS: Tick = 400;

#[derive(Default)]
pub struct Cues {
    played: HashMap<EventKey, Tick>,
    swept_at: Tick,
}

impl Cues {
    /// Whether to play an event that the head found. Those that must never be taken back wait for the tail.
    pub fn predicted(&mut self, tick: Tick, event: &Event) -> bool {
        event.kind.is_predictable() && self.confirmed(tick, event)
    }

    /// Whether to play an event that the tail found. The head has usually played it already.
    pub fn confirmed(&mut self, tick: Tick, event: &Event) -> bool {
        if tick.abs_diff(self.swept_at) > MEMORY_TICKS {
            self.played.retain(|_, played| played.abs_diff(tick) < MEMORY_TICKS);
            self.swept_at = tick;
        }
        let is_new =
            self.played.get(&event.key()).is_none_or(|played| played.abs_diff(tick) > SAME_WITHIN_TICKS);
        if is_new {
            self.played.insert(event.key(), tick);
        }
        is_new
    }
}
