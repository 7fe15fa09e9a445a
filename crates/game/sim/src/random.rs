//! Random numbers without state. Each number is a hash of what it is for, so a mispredicted shot changes no other
//! random choice.

use crate::seat::Seat;

/// What a random number is for. Two purposes give unrelated numbers on the same tick.
#[derive(Clone, Copy)]
pub enum Purpose {
    TurnOrder,
    Spread,
    Spawn,
    TieBreak,
    BotAim,
    BotDefence,
    BotGoal,
    BotFootwork,
    BotTiming,
    Variant,
    Serve,
    Draft,
    Rotation,
    Border,
    Monster,
    Species,
    Rarity,
    Den,
    Elite,
}

const fn mix(value: u64) -> u64 {
    let value = (value ^ (value >> 32)).wrapping_mul(0xd6e8_feb8_6659_fd93);
    let value = (value ^ (value >> 32)).wrapping_mul(0xd6e8_feb8_6659_fd93);
    value ^ (value >> 32)
}

/// A number below `bound`. `occasion` is usually the tick.
pub fn below(bound: u32, seed: u32, occasion: u32, seat: Seat, purpose: Purpose) -> u32 {
    let subject = ((purpose as u64) << 8 | seat.index() as u64) + 1;
    let hash = mix(mix(u64::from(seed) << 32 | u64::from(occasion)) ^ subject);
    (((hash >> 32) * u64::from(bound)) >> 32) as u32
}

/// A number from `-reach` to `reach`.
pub fn around(reach: i32, seed: u32, occasion: u32, seat: Seat, purpose: Purpose) -> i32 {
    below(2 * reach as u32 + 1, seed, occasion, seat, purpose) as i32 - reach
}

/// A seeded sequence for what lies outside the rules: scripted inputs, network faults, particles.
#[derive(Clone, Debug)]
pub struct Rng(u64);

impl Rng {
    pub const fn new(seed: u64) -> Self {
        Self(mix(seed))
    }

    pub fn bits(&mut self) -> u32 {
        self.0 = self.0.wrapping_add(0x9e37_79b9_7f4a_7c15);
        (mix(self.0) >> 32) as u32
    }

    pub fn below(&mut self, bound: u32) -> u32 {
        ((u64::from(self.bits()) * u64::from(bound)) >> 32) as u32
    }

    pub fn one_in(&mut self, times: u32) -> bool {
        self.below(times) == 0
    }
}
