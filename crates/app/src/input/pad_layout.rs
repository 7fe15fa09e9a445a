//! Which of an unknown pad's inputs is which control of the standard pad, and how that is learned from the player.

use serde::{Deserialize, Serialize};
use strum::VariantArray;

use super::PadButton;
use crate::platform::{PadState, RawPad};

/// The number of controls to learn: the standard pad's buttons, and then the four axes of its sticks.
pub const CONTROL_COUNT: usize = PadButton::VARIANTS.len() + 4;
/// An input that has moved this far has been pressed or released. All positions here are in hundredths.
const MIN_TRAVEL: i32 = 50;
/// An input that stays within this distance of one position for [`STEADY_S`] is being held there.
const MAX_JITTER: i32 = 10;
const STEADY_S: f32 = 0.12;
/// A d-pad may be reported as one axis, a *hat*, which rests beyond this position and has its eight directions two
/// sevenths apart.
const HAT_RESTS_BEYOND: i16 = 105;
const HAT_STEP: i32 = 30;
/// Up is a hat's lowest position, and up-left is its highest.
const HAT_UP: i16 = -100;
const HAT_UP_LEFT: i16 = 100;

/// Which raw input stands for one control of the standard pad.
#[derive(Clone, Copy, Debug, PartialEq)]
struct Mapping {
    /// The control's index in [`PadButton::ALL`]. The sticks' axes are numbered after the buttons.
    control: u8,
    /// The input's index in [`RawPad::inputs`].
    input: u8,
    released: i16,
    pressed: i16,
}

fn distance(from: i16, to: i16) -> i32 {
    (i32::from(from) - i32::from(to)).abs()
}

impl Mapping {
    /// The control's value: 0 when released and 1 when pressed. A stick that is pushed the other way gives -1.
    fn read(self, inputs: &[i16]) -> f32 {
        let Some(&position) = inputs.get(usize::from(self.input)) else { return 0.0 };
        if self.released > HAT_RESTS_BEYOND {
            let is_near = distance(position, self.pressed) <= HAT_STEP
                || (self.pressed, position) == (HAT_UP, HAT_UP_LEFT);
            return f32::from(is_near && position <= HAT_RESTS_BEYOND);
        }
        let [position, released, pressed] = [position, self.released, self.pressed].map(f32::from);
        if pressed == released {
            0.0
        } else {
            ((position - released) / (pressed - released)).clamp(-1.0, 1.0)
        }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(from = "StoredLayout", into = "StoredLayout")]
pub struct PadLayout {
    pub model: String,
    mappings: Vec<Mapping>,
}

/// A [`PadLayout`] as it is stored. It uses only lists, so that all layouts fit on one line of the settings.
type StoredLayout = (String, Vec<(u8, u8, i16, i16)>);

impl From<StoredLayout> for PadLayout {
    fn from((model, mappings): StoredLayout) -> Self {
        let mapping = |(control, input, released, pressed)| Mapping { control, input, released, pressed };
        Self { model, mappings: mappings.into_iter().map(mapping).collect() }
    }
}

impl From<PadLayout> for StoredLayout {
    fn from(PadLayout { model, mappings }: PadLayout) -> Self {
        (model, mappings.iter().map(|it| (it.control, it.input, it.released, it.pressed)).collect())
    }
}

impl PadLayout {
    pub fn read(&self, pad: &RawPad) -> PadState {
        let mut state = PadState { id: pad.id, ..PadState::default() };
        let inputs = pad.inputs();
        for mapping in &self.mappings {
            let amount = mapping.read(&inputs);
            match usize::from(mapping.control).checked_sub(PadButton::VARIANTS.len()) {
                None => state.buttons |= u16::from(amount > 0.5) << mapping.control,
                Some(axis) => state.sticks.get_mut(axis).into_iter().for_each(|tilt| *tilt = amount),
            }
        }
        state
    }
}

/// Learns a layout, one control after another. The player holds each, and lets it go.
pub struct LayoutLearner {
    layout: PadLayout,
    control: usize,
    has_begun: bool,
    /// The inputs when nothing was last pressed.
    resting: Vec<i16>,
    /// The inputs' recent positions, and for how many seconds they have held still.
    steady: (Vec<i16>, f32),
    /// The input that is being held, and where.
    held: Option<(usize, i16)>,
}

impl LayoutLearner {
    pub fn new(pad: &RawPad) -> Self {
        let resting = RawPad { buttons: vec![0; pad.buttons.len()], ..pad.clone() }.inputs();
        Self {
            layout: PadLayout { model: pad.model.clone(), mappings: Vec::new() },
            control: 0,
            has_begun: false,
            resting: resting.clone(),
            steady: (resting, 0.0),
            held: None,
        }
    }

    /// The index of the control that the player is being asked for, up to [`CONTROL_COUNT`].
    pub fn control(&self) -> usize {
        self.control
    }

    pub fn awaits_release(&self) -> bool {
        self.held.is_some()
    }

    pub fn finished(&self) -> Option<&PadLayout> {
        (self.control >= CONTROL_COUNT).then_some(&self.layout)
    }

    pub fn skip(&mut self) {
        self.control += 1;
        self.held = None;
    }

    pub fn watch(&mut self, pad: &RawPad, elapsed_s: f32) {
        // The button that began the setup may still be down.
        self.has_begun |= pad.buttons.iter().all(|&depth| depth < MIN_TRAVEL as i16);
        let inputs = &pad.inputs();
        if !self.has_begun {
            return;
        }
        if !self.is_steady(inputs, elapsed_s) {
            return;
        }
        match self.held {
            None => {
                let travels = self.resting.iter().zip(inputs).map(|(&from, &to)| distance(from, to));
                let furthest = travels.enumerate().max_by_key(|&(_, travel)| travel);
                self.held = furthest
                    .filter(|&(_, travel)| travel > MIN_TRAVEL)
                    .map(|(input, _)| (input, inputs[input]));
            }
            Some((input, pressed)) => {
                let position = inputs.get(input).copied().unwrap_or(pressed);
                let rest = self.resting[input];
                let has_gone_further = (position > pressed) == (pressed > rest);
                if has_gone_further {
                    self.held = Some((input, position));
                } else if distance(position, pressed) > MIN_TRAVEL {
                    self.learn(Mapping {
                        control: self.control as u8,
                        input: input as u8,
                        released: position,
                        pressed,
                    });
                    self.resting = inputs.to_vec();
                }
            }
        }
    }

    fn is_steady(&mut self, inputs: &[i16], elapsed_s: f32) -> bool {
        let (before, steady_s) = &mut self.steady;
        if before.iter().zip(inputs).any(|(&from, &to)| distance(from, to) > MAX_JITTER) {
            (*before, *steady_s) = (inputs.to_vec(), 0.0);
        } else {
            *steady_s += elapsed_s;
        }
        *steady_s >= STEADY_S
    }

    /// Keeps `mapping`, and moves to the next control. An input that is mapped already skips this control instead, so
    /// that a player can skip with the pad alone.
    fn learn(&mut self, mapping: Mapping) {
        let is_same = |other: &Mapping| {
            other.input == mapping.input && distance(other.pressed, mapping.pressed) < HAT_STEP
        };
        if !self.layout.mappings.iter().any(is_same) {
            self.layout.mappings.push(mapping);
        }
        self.skip();
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The resting positions of a pad with a stick, a trigger, a hat and two buttons.
    const RESTING: [i16; 6] = [0, 0, -100, 129, 0, 0];

    fn pad(changes: &[(usize, i16)]) -> RawPad {
        let mut inputs = RESTING.to_vec();
        changes.iter().for_each(|&(input, position)| inputs[input] = position);
        RawPad { id: 0, model: "Pad".to_owned(), axes: inputs[..4].to_vec(), buttons: inputs[4..].to_vec() }
    }

    fn hold(learner: &mut LayoutLearner, changes: &[(usize, i16)]) {
        (0..3).for_each(|_| learner.watch(&pad(changes), 0.1));
    }

    /// Teaches a layout. Each control that `answers` leaves out is skipped, by giving the first answer again.
    fn learn(answers: &[(usize, (usize, i16))]) -> PadLayout {
        let mut learner = LayoutLearner::new(&pad(&[(4, 100)]));
        hold(&mut learner, &[(4, 100)]);
        hold(&mut learner, &[]);
        for control in 0..CONTROL_COUNT {
            let (_, answer) = answers.iter().find(|answer| answer.0 == control).unwrap_or(&answers[0]);
            hold(&mut learner, &[*answer]);
            hold(&mut learner, &[]);
        }
        learner.finished().unwrap().clone()
    }

    #[test]
    fn buttons_triggers_hats_and_reversed_sticks_are_read_as_they_were_taught() {
        use PadButton::*;
        let layout = learn(&[
            (South as usize, (5, 100)),
            (RightTrigger as usize, (2, 100)),
            (Up as usize, (3, -100)),
            (Left as usize, (3, 71)),
            (17, (1, -100)),
        ]);
        let down = |changes: &[(usize, i16)]| {
            let bits = layout.read(&pad(changes)).buttons;
            PadButton::VARIANTS
                .iter()
                .copied()
                .filter(|&button| bits >> button as u8 & 1 == 1)
                .collect::<Vec<_>>()
        };
        assert_eq!(down(&[(4, 100), (2, -20)]), []);
        assert_eq!(down(&[(5, 100), (2, 40)]), [South, RightTrigger]);
        assert_eq!(down(&[(3, -100)]), [Up]);
        assert_eq!(down(&[(3, 100)]), [Up, Left]);
        assert_eq!(layout.read(&pad(&[(1, 50)])).sticks, [0.0, -0.5, 0.0, 0.0]);
    }

    #[test]
    fn a_trigger_that_reads_as_centred_until_it_is_first_pulled_is_learned_with_its_true_rest() {
        let mut learner = LayoutLearner::new(&pad(&[(2, 0)]));
        for position in [0, 100, -100] {
            hold(&mut learner, &[(2, position)]);
        }
        assert_eq!(learner.layout.mappings, [Mapping { control: 0, input: 2, released: -100, pressed: 100 }]);
    }

    #[test]
    fn an_edited_layout_that_names_nothing_real_presses_nothing() {
        let mappings = vec![
            Mapping { control: 200, input: 0, released: 0, pressed: 100 },
            Mapping { control: 0, input: 200, released: 0, pressed: 100 },
            Mapping { control: 16, input: 0, released: 7, pressed: 7 },
        ];
        let state = PadLayout { model: String::new(), mappings }.read(&pad(&[(0, 100)]));
        assert_eq!((state.buttons, state.sticks), (0, [0.0; 4]));
    }
}
