//! Gamepads, which may be plugged in and out. There are none without the `gamepad` feature.

#[cfg(feature = "gamepad")]
use gilrs::{Axis, Button, EventType, Gilrs, GilrsBuilder, ff};

use app::platform::{PadState, Rumble};

pub struct Pads {
    #[cfg(feature = "gamepad")]
    gilrs: Option<Gilrs>,
    /// Rumble has a thread that wakes 20 times a second, so it is started only once there is a pad.
    #[cfg(feature = "gamepad")]
    can_rumble: bool,
    /// Each pad's current rumble. An effect stops when it is dropped.
    #[cfg(feature = "gamepad")]
    rumbles: std::collections::BTreeMap<u8, ff::Effect>,
    /// The buttons that have been pressed since the last poll. They count as down, even if they are up again.
    #[cfg(feature = "gamepad")]
    taps: Vec<(gilrs::GamepadId, Button)>,
}

#[cfg(feature = "gamepad")]
fn open(can_rumble: bool) -> Option<Gilrs> {
    let opened = GilrsBuilder::new().with_force_feedback(can_rumble).build();
    opened.inspect_err(|error| tracing::info!("playing without gamepads: {error}")).ok()
}

#[cfg(feature = "gamepad")]
impl Pads {
    pub fn new() -> Self {
        Self { gilrs: open(false), can_rumble: false, rumbles: Default::default(), taps: Vec::new() }
    }

    pub fn are_any(&self) -> bool {
        self.gilrs.as_ref().is_some_and(|gilrs| gilrs.gamepads().next().is_some())
    }

    /// Returns whether any pad has done anything.
    pub fn read_events(&mut self) -> bool {
        if !self.can_rumble && self.are_any() {
            (self.gilrs, self.can_rumble) = (open(true), true);
        }
        let mut has_any = false;
        while let Some(event) = self.gilrs.as_mut().and_then(Gilrs::next_event) {
            has_any = true;
            if let EventType::ButtonPressed(button, _) = event.event {
                self.taps.push((event.id, button));
            }
        }
        has_any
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
        self.read_events();
        let taps = std::mem::take(&mut self.taps);
        let Some(gilrs) = &self.gilrs else { return Vec::new() };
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

    pub fn are_any(&self) -> bool {
        false
    }

    pub fn read_events(&mut self) -> bool {
        false
    }

    pub fn rumble(&mut self, _: Rumble) {}

    pub fn poll(&mut self) -> Vec<PadState> {
        Vec::new()
    }
}
