//! Gamepads, which may be plugged in and out. There are none without the `gamepad` feature.

#[cfg(feature = "gamepad")]
use gilrs::{Axis, Button, EventType, Gilrs, ff};

use app::platform::{PadState, Rumble};

pub struct Pads {
    #[cfg(feature = "gamepad")]
    gilrs: Option<Gilrs>,
    /// Each pad's current rumble. An effect stops when it is dropped.
    #[cfg(feature = "gamepad")]
    rumbles: std::collections::BTreeMap<u8, ff::Effect>,
}

#[cfg(feature = "gamepad")]
impl Pads {
    pub fn new() -> Self {
        let gilrs =
            Gilrs::new().inspect_err(|error| tracing::info!("playing without gamepads: {error}")).ok();
        Self { gilrs, rumbles: Default::default() }
    }

    pub fn rumble(&mut self, Rumble { pad, strength, duration_ms }: Rumble) {
        let Some((gilrs, pad)) = self.gilrs.as_mut().zip(pad) else { return };
        let Some((id, _)) = gilrs.gamepads().find(|(id, _)| usize::from(*id) as u8 == pad) else { return };
        let duration = ff::Ticks::from_ms(duration_ms);
        let shake = ff::BaseEffect {
            kind: ff::BaseEffectType::Strong { magnitude: (strength * f32::from(u16::MAX)) as u16 },
            scheduling: ff::Replay { play_for: duration, ..Default::default() },
            ..Default::default()
        };
        let effect = ff::EffectBuilder::new()
            .add_effect(shake)
            .repeat(ff::Repeat::For(duration))
            .gamepads(&[id])
            .finish(gilrs);
        // Not every pad has a motor.
        self.rumbles.extend(effect.ok().filter(|effect| effect.play().is_ok()).map(|effect| (pad, effect)));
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
        let Some(gilrs) = &mut self.gilrs else { return Vec::new() };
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
        Self {}
    }

    pub fn rumble(&mut self, _: Rumble) {}

    pub fn poll(&mut self) -> Vec<PadState> {
        Vec::new()
    }
}
