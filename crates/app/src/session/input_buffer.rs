//! Hands input from the frame loop to the ticks, which run at another rate.

use sim::Input;

/// When the frame loop stops, the fighter's buttons are released after this long, and a bot takes over after
/// [`AWAY_MS`].
const STALE_MS: f64 = 500.0;
const AWAY_MS: f64 = 4000.0;

/// One player's newest input. A button that is tapped between two ticks still reaches the next tick.
#[derive(Default)]
pub struct InputBuffer {
    newest: Input,
    /// Every button that has been down since a tick last took the input.
    presses: Input,
    set_at_ms: Option<f64>,
}

impl InputBuffer {
    pub fn set(&mut self, input: Input, now_ms: f64) {
        self.newest = input;
        self.presses = input.keeping_presses_of(self.presses);
        self.set_at_ms = Some(now_ms);
    }

    pub fn is_stale(&self, now_ms: f64) -> bool {
        self.set_at_ms.is_none_or(|at| now_ms - at > STALE_MS)
    }

    pub fn take(&mut self, now_ms: f64) -> Input {
        let input = self.newest.keeping_presses_of(std::mem::take(&mut self.presses));
        match self.set_at_ms {
            Some(at) if now_ms - at <= STALE_MS => input,
            Some(at) if now_ms - at <= AWAY_MS => Input::IDLE.aiming(input.aim()),
            _ => Input::AWAY,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use sim::{Angle, Button};

    #[test]
    fn a_tap_between_two_ticks_reaches_exactly_one() {
        let mut input_buffer = InputBuffer::default();
        input_buffer.set(Input::IDLE.with(Button::Roll, true).choosing(3), 0.0);
        input_buffer.set(Input::IDLE, 7.0);
        assert_eq!(input_buffer.take(10.0), Input::IDLE.with(Button::Roll, true).choosing(3));
        assert_eq!(input_buffer.take(27.0), Input::IDLE);
    }

    #[test]
    fn a_tag_that_is_sprayed_between_two_ticks_keeps_its_reach() {
        let mut input_buffer = InputBuffer::default();
        let spray = Input::IDLE.with(Button::Spray, true).choosing(2).reaching(5);
        input_buffer.set(spray, 0.0);
        input_buffer.set(Input::IDLE, 7.0);
        assert_eq!(input_buffer.take(10.0), spray);
    }

    #[test]
    fn when_the_frame_loop_stops_the_fighter_lets_go_and_then_a_bot_plays() {
        let (mut input_buffer, aiming) = (InputBuffer::default(), Input::IDLE.aiming(Angle::new(9)));
        input_buffer.set(aiming.with(Button::Fire, true), 0.0);
        assert_eq!(
            [400.0, 600.0, 5000.0].map(|now| input_buffer.take(now)),
            [aiming.with(Button::Fire, true), aiming, Input::AWAY]
        );
    }
}
