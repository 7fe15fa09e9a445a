//! What a bot notices. It knows only the enemies and pads that it has seen.

use super::Bot;
use crate::tuning::BOT_MEMORY_TICKS;
use crate::{Fx, stealth};

const GLANCE_TICKS: u32 = 6;
const PAD_SIGHT: Fx = Fx::lit("7");
/// By now a pad that was empty is worth another look.
const PAD_MEMORY_TICKS: u32 = 600;

impl Bot<'_> {
    pub(super) fn look(&mut self) {
        self.mind.startled_ticks = self.mind.startled_ticks.saturating_sub(1);
        self.mind.memory_ticks = self.mind.memory_ticks.saturating_sub(1);
        if self.target().is_some_and(|target| !target.is_alive()) {
            (self.mind.watched_ticks, self.mind.memory_ticks, self.mind.plan_ticks) = (0, 0, 0);
        }
        if self.every(GLANCE_TICKS) {
            self.pick_target();
        }
        if self.every(GLANCE_TICKS * 3) {
            self.note_pads();
        }
        if let Some(target) = self.target() {
            self.mind.watched_ticks = self.mind.watched_ticks.saturating_add(1);
            (self.mind.last_seen, self.mind.memory_ticks) = (target.pos, BOT_MEMORY_TICKS);
        }
    }

    /// The nearest enemy in sight, with a liking for the present target.
    fn pick_target(&mut self) {
        let current = self.target().map(|_| self.mind.target);
        let mut best = None;
        for (seat, other) in self.world.living().filter(|&(seat, _)| self.world.are_enemies(self.seat, seat))
        {
            let distance =
                (other.pos - self.me.pos).length_squared() / if Some(seat) == current { 3 } else { 1 };
            if best.is_none_or(|(nearest, _)| distance < nearest)
                && !stealth::is_in_the_dark(self.world, self.me, other)
                && stealth::sees(self.me, other, self.terrain)
            {
                best = Some((distance, seat));
            }
        }
        match best {
            Some((_, seat)) if Some(seat) == current => {}
            Some((_, seat)) => (self.mind.target, self.mind.watched_ticks) = (seat, 1),
            None => self.mind.watched_ticks = 0,
        }
    }

    fn note_pads(&mut self) {
        if self.every(PAD_MEMORY_TICKS / (GLANCE_TICKS * 3) * (GLANCE_TICKS * 3)) {
            self.mind.empty_pads = 0;
        }
        for (index, pad) in self.terrain.pads.iter().enumerate() {
            if (pad.pos - self.me.pos).is_within(PAD_SIGHT) && self.terrain.is_clear(self.me.pos, pad.pos) {
                let empty = u32::from(self.world.pad_ticks[index] > 0);
                self.mind.empty_pads = self.mind.empty_pads & !(1 << index) | empty << index;
            }
        }
    }
}
