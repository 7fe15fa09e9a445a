//! Gamepads, which may come and go. Where the system offers none, or without the `gamepad` feature, there are none.

#[cfg(feature = "gamepad")]
use gilrs::{Axis, Button, EventType, Gilrs};

use crate::platform::PadState;

pub struct Pads(#[cfg(feature = "gamepad")] Option<Gilrs>);

#[cfg(feature = "gamepad")]
impl Pads {
    pub fn new() -> Self {
        Self(Gilrs::new().inspect_err(|error| tracing::info!("playing without gamepads: {error}")).ok())
    }

    pub fn poll(&mut self) -> Vec<PadState> {
        use Button::*;
        const BUTTONS: [Button; 16] = [
            South,
            East,
            West,
            North,
            LeftTrigger,
            RightTrigger,
            LeftTrigger2,
            RightTrigger2,
            Select,
            Start,
            LeftThumb,
            RightThumb,
            DPadUp,
            DPadDown,
            DPadLeft,
            DPadRight,
        ];
        let Some(gilrs) = &mut self.0 else { return Vec::new() };
        // A button that was pressed and released since the last poll counts as down.
        let taps: Vec<_> = std::iter::from_fn(|| gilrs.next_event())
            .filter_map(|event| {
                if let EventType::ButtonPressed(button, _) = event.event {
                    Some((event.id, button))
                } else {
                    None
                }
            })
            .collect();
        let read = |(id, pad): (gilrs::GamepadId, gilrs::Gamepad)| PadState {
            id: usize::from(id) as u8,
            buttons: BUTTONS.iter().rev().fold(0, |bits, &button| {
                bits << 1 | u16::from(pad.is_pressed(button) || taps.contains(&(id, button)))
            }),
            sticks: [
                pad.value(Axis::LeftStickX),
                -pad.value(Axis::LeftStickY),
                pad.value(Axis::RightStickX),
                -pad.value(Axis::RightStickY),
            ],
        };
        gilrs.gamepads().map(read).collect()
    }
}

#[cfg(not(feature = "gamepad"))]
impl Pads {
    pub fn new() -> Self {
        Self()
    }

    pub fn poll(&mut self) -> Vec<PadState> {
        Vec::new()
    }
}
