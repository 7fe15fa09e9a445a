//! What one player does in one tick, in four bytes. Every bit pattern is a legal input.

use bytemuck::{Pod, Zeroable};
use serde::{Deserialize, Serialize};

use crate::math::{Angle, Fx, Vec2, ratio, wide};
use crate::seat::MAX_SEATS;
use crate::tuning::*;

pub type Inputs = [Input; MAX_SEATS];

/// Buttons are sent as held or not. The rules find presses by comparing with the tick before.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Button {
    Fire,
    Shield,
    Roll,
    Sneak,
    Reload,
    Spray,
    /// Nobody is at the controls, so a bot plays the seat and the other bits are ignored.
    Away,
}

/// The bits, from the lowest: aim (11), move x (4), move y (4), buttons (7), number key (3), spray reach (3). While
/// nothing is sprayed, the bits of the reach carry the pet button.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Pod, Zeroable, Serialize, Deserialize)]
#[repr(transparent)]
pub struct Input([u8; 4]);

/// A run of bits, given as its lowest bit and its length.
type Field = (u32, u32);
const AIM: Field = (0, 11);
const MOVE_X: Field = (11, 4);
const MOVE_Y: Field = (15, 4);
const BUTTONS: Field = (19, 7);
const CHOICE: Field = (26, 3);
const REACH: Field = (29, 3);

const FULL_TILT: i32 = 7;
const NEXT_WEAPON: u32 = 7;
const PET_BUTTON: u32 = 1;

impl Input {
    pub const IDLE: Self = Self::from_bits(0);
    pub const AWAY: Self = Self::IDLE.with(Button::Away, true);
    /// The largest [`Input::choice`] that picks a weapon.
    pub const NUMBER_KEYS: u8 = NEXT_WEAPON as u8 - 1;
    /// The largest [`Input::reach`].
    pub const FULL_REACH: u8 = 7;

    pub const fn from_bits(bits: u32) -> Self {
        Self(bits.to_le_bytes())
    }

    const fn get(self, (lowest, count): Field) -> u32 {
        (u32::from_le_bytes(self.0) >> lowest) & ((1 << count) - 1)
    }

    const fn set(self, (lowest, count): Field, value: u32) -> Self {
        let mask = ((1 << count) - 1) << lowest;
        Self::from_bits((u32::from_le_bytes(self.0) & !mask) | ((value << lowest) & mask))
    }

    pub const fn aim(self) -> Angle {
        Angle::new(self.get(AIM) as i32)
    }

    pub const fn aiming(self, aim: Angle) -> Self {
        self.set(AIM, aim.steps() as u32)
    }

    pub const fn holds(self, button: Button) -> bool {
        self.get((BUTTONS.0 + button as u32, 1)) == 1
    }

    pub const fn with(self, button: Button, held: bool) -> Self {
        self.set((BUTTONS.0 + button as u32, 1), held as u32)
    }

    /// Adds the buttons, the number key and the spray's reach of `earlier` to this input, so that a tap between two
    /// ticks is not lost.
    pub const fn keeping_presses_of(self, earlier: Self) -> Self {
        let choice = if self.get(CHOICE) == 0 { earlier.get(CHOICE) } else { self.get(CHOICE) };
        let kept = self.set(BUTTONS, self.get(BUTTONS) | earlier.get(BUTTONS)).set(CHOICE, choice);
        if earlier.holds(Button::Spray) && !self.holds(Button::Spray) {
            kept.reaching(earlier.reach())
        } else {
            kept.with_pet_button(earlier.holds_pet_button())
        }
    }

    /// The stick as it was sent: each axis from -1 to 1.
    pub fn stick(self) -> Vec2 {
        let axis = |field| {
            let signed = ((self.get(field) as i32) << 28 >> 28).max(-FULL_TILT);
            ratio(Fx::ONE, signed.into(), FULL_TILT.into())
        };
        Vec2::new(axis(MOVE_X), axis(MOVE_Y))
    }

    /// The stick, capped so that diagonal movement is no faster than straight movement.
    pub fn movement(self) -> Vec2 {
        self.stick().at_most(Fx::ONE)
    }

    pub fn moving(self, stick: Vec2) -> Self {
        let axis = |value: Fx| {
            let tilt = (wide(value).abs() * i64::from(FULL_TILT) + wide(Fx::ONE) / 2) / wide(Fx::ONE);
            (tilt.min(FULL_TILT.into()) * wide(value).signum()) as u32
        };
        self.set(MOVE_X, axis(stick.x)).set(MOVE_Y, axis(stick.y))
    }

    /// The number key that is held, from 1, or 0 for none. The key picks a tag while spraying, an upgrade during a
    /// draft, and otherwise a weapon.
    pub const fn choice(self) -> u8 {
        self.get(CHOICE) as u8
    }

    pub const fn choosing(self, number: u8) -> Self {
        self.set(CHOICE, number as u32)
    }

    /// Asks for `weapon`. A weapon that has no number key is reached by asking for the next weapon.
    pub const fn drawing(self, weapon: Weapon) -> Self {
        let number = weapon as u8 + 1;
        if number <= Self::NUMBER_KEYS { self.choosing(number) } else { self.drawing_next() }
    }

    pub const fn drawing_next(self) -> Self {
        self.set(CHOICE, NEXT_WEAPON)
    }

    pub const fn draws_next(self) -> bool {
        self.get(CHOICE) == NEXT_WEAPON
    }

    /// Whether the pet button is held. The button turns a player into their pet, and then uses the pet's second
    /// move.
    pub const fn holds_pet_button(self) -> bool {
        !self.holds(Button::Spray) && self.get(REACH) == PET_BUTTON
    }

    pub const fn with_pet_button(self, holds_pet_button: bool) -> Self {
        if holds_pet_button && !self.holds(Button::Spray) { self.set(REACH, PET_BUTTON) } else { self }
    }

    /// How far away a tag is sprayed, as a share of [`Input::FULL_REACH`].
    pub const fn reach(self) -> u8 {
        self.get(REACH) as u8
    }

    pub const fn reaching(self, reach: u8) -> Self {
        self.set(REACH, reach as u32)
    }
}
