//! What a bot remembers from one tick to the next. Every fighter has a memory, since a bot can take any seat.

use bytemuck::{Pod, Zeroable};
use strum::FromRepr;

use crate::map::Waypoint;
use crate::math::{Angle, Vec2};
use crate::seat::Seat;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord, FromRepr)]
#[repr(u8)]
pub enum Goal {
    #[default]
    Roam,
    Hunt,
    /// Go to a pad.
    Fetch,
    /// Stand on a control point.
    Hold,
    Flee,
}

#[derive(Clone, Copy, Debug, PartialEq, Pod, Zeroable)]
#[repr(C)]
pub struct BotMemory {
    /// Where the target was when last in sight.
    pub last_seen: Vec2,
    /// Where to look, while `startled_ticks` or `guard_ticks` runs.
    pub threat: Angle,
    /// The direction of the detour that lasts for `detour_ticks`.
    pub detour: Angle,
    /// One bit for each pad that the bot has seen empty.
    pub empty_pads: u32,
    pub target: Seat,
    /// For how long the target has been in sight, or 0 if there is no target.
    pub watched_ticks: u8,
    /// For how much longer `last_seen` is worth a visit.
    pub memory_ticks: u8,
    pub startled_ticks: u8,
    pub guard_ticks: u8,
    pub goal: u8,
    /// Where the goal is.
    pub waypoint: Waypoint,
    /// The sign says which way round the bot circles an enemy.
    pub circling: i8,
    /// Where the bot was when it last checked that it is not stuck, in quarter tiles that wrap.
    pub checked_pos: [u8; 2],
    pub detour_ticks: u8,
    /// The ticks until the bot ranks its goals again.
    pub plan_ticks: u8,
    /// On an expedition, whether the bot is walking along `course`.
    pub is_walking: u32,
    pub course: Angle,
    /// The monster that the bot is fighting, as a [`super::Combatant`] byte.
    pub prey: u8,
    /// For how long that monster has been the prey.
    pub prey_ticks: u8,
}

impl BotMemory {
    /// Makes the bot turn toward a hit that came along `direction`.
    pub fn startle(&mut self, direction: Angle) {
        if self.guard_ticks == 0 {
            (self.threat, self.startled_ticks) = (direction.turned(Angle::STEPS / 2), 40);
        }
    }

    pub fn goal(&self) -> Goal {
        Goal::from_repr(self.goal).unwrap_or_default()
    }
}
