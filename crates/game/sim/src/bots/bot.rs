//! What a bot has at hand while it decides on one input.

use super::characters;
use super::danger::Danger;
use crate::input::{Button, Input};
use crate::map::Terrain;
use crate::math::Angle;
use crate::random;
use crate::random::Purpose;
use crate::seat::Seat;
use crate::tuning::*;
use crate::world::{BotMemory, Fighter, Monster, MonsterSlot, State, World};

pub struct Bot<'a> {
    pub world: &'a World,
    pub terrain: &'a Terrain<'a>,
    pub seat: Seat,
    /// The fighter that the bot plays.
    pub me: &'a Fighter,
    pub skill: BotTuning,
    /// A copy of the fighter's memory, which is written back afterwards.
    pub memory: BotMemory,
    pub danger: Option<Danger>,
    /// The tick plus an offset for this seat, so that bots do not all do the same thing on the same tick.
    pub phase: u32,
    /// On an expedition, whether the bot goes ahead instead of following a person.
    pub leads: bool,
}

impl<'a> Bot<'a> {
    pub fn new(world: &'a World, terrain: &'a Terrain<'a>, seat: Seat, danger: Option<Danger>) -> Self {
        let phase =
            world.tick.wrapping_add(random::below(1 << 16, world.seed, 0, seat, Purpose::BotFootwork));
        let me = &world[seat];
        Self {
            world,
            terrain,
            seat,
            me,
            skill: characters::skill(me.level(), me.character()),
            memory: me.memory,
            danger,
            phase,
            leads: false,
        }
    }

    /// The enemy in sight, if any.
    pub fn target(&self) -> Option<&'a Fighter> {
        (self.memory.watched_ticks > 0).then(|| &self.world[self.memory.target])
    }

    /// The monster that the bot is controlling, if any.
    pub fn mount(&self) -> Option<&'a Monster> {
        (self.me.state() == State::Riding).then(|| &self.world[MonsterSlot::of(self.seat)])
    }

    /// True once in `ticks`, on a different tick for each seat, which spreads out the costly thinking.
    pub fn every(&self, ticks: u32) -> bool {
        self.phase.is_multiple_of(ticks)
    }

    /// A random number below `bound` that stays the same for `ticks` at a time.
    pub fn steady_chance(&self, bound: u32, ticks: u32, purpose: Purpose) -> u32 {
        random::below(bound, self.world.seed, self.phase / ticks, self.seat, purpose)
    }

    /// Turns the aim toward `wanted`, no faster than this bot can.
    pub fn turn(&self, input: Input, wanted: Angle) -> Input {
        let most = self.skill.turn_per_tick;
        input.aiming(self.me.aim.turned(self.me.aim.steps_to(wanted).clamp(-most, most)))
    }

    /// Holds `button` only if it was up a tick ago, so that the rules see a press.
    pub fn tap(&self, input: Input, button: Button) -> Input {
        input.with(button, !self.me.last_input.holds(button))
    }

    /// How far off the bot's aim is just now, in steps.
    pub fn aim_error(&self) -> i32 {
        let most = self.skill.aim_error;
        self.steady_chance(2 * most as u32 + 1, 14, Purpose::BotAim) as i32 - most
    }
}
