//! Ticks, seats and inputs, which have the same form in every game.

use bytemuck::{Pod, Zeroable};
use serde::{Deserialize, Serialize};

/// Counts the steps of the simulation. The count runs on from one match to the next.
pub type Tick = u32;
pub const TICKS_PER_SECOND: Tick = 60;
pub const TICKS_PER_MS: f64 = TICKS_PER_SECOND as f64 / 1000.0;

/// The number of a seat, below [`MAX_SEATS`].
pub type SeatIndex = usize;
pub const MAX_SEATS: usize = 16;

/// What one player does in one tick. A peer can send any 32 bits, so the game must accept every pattern.
///
/// The lowest 11 bits are sent as a difference from the tick before, so they suit an analog value such as an angle.
/// The other bits cost nothing while they stay the same.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Pod, Zeroable, Serialize, Deserialize)]
#[repr(transparent)]
pub struct Input([u8; 4]);

/// Every seat's input for one tick.
pub type Inputs = [Input; MAX_SEATS];

impl Input {
    pub const fn from_bits(bits: u32) -> Self {
        Self(bits.to_le_bytes())
    }

    pub const fn bits(self) -> u32 {
        u32::from_le_bytes(self.0)
    }
}
