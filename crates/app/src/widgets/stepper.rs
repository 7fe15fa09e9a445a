//! The stepper: a choice from a short list, which the player steps through with left and right.

use glam::vec2;
use render::{Icon, Paint, theme};
use text::tr;
use ui::{Align, Role, State};

use super::{Node, ROW, Styled, Ui, icon, line, text};

const ARROW_WIDTH: f32 = 38.0;
const HEIGHT: f32 = ROW - 4.0;

/// The choice that is `by` places after `current`, wrapping around at the ends.
pub fn cycled<T: PartialEq + Clone>(choices: &[T], current: &T, by: i32) -> T {
    if by == 0 {
        return current.clone();
    }
    choices[(index_of(choices, current) + by).rem_euclid(choices.len() as i32) as usize].clone()
}

/// A value that is not among the choices counts as the first.
fn index_of<T: PartialEq>(choices: &[T], current: &T) -> i32 {
    choices.iter().position(|choice| choice == current).unwrap_or(0) as i32
}

pub struct Stepper {
    node: Node,
    is_locked: bool,
    is_cyclic: bool,
}

impl Stepper {
    pub fn new(id: &str, label: &str) -> Self {
        Self { node: Node::wrapping_row().id(id).label(label), is_locked: false, is_cyclic: false }
    }

    pub fn hint(self, hint: &str) -> Self {
        Self { node: self.node.hint(hint), ..self }
    }

    /// Lets the stepper grow and shrink in a row, starting from a width of `basis`.
    pub fn flex(self, basis: f32) -> Self {
        Self { node: self.node.flex(basis), ..self }
    }

    /// A locked stepper shows its value, and cannot be changed.
    pub fn locked(self, is_locked: bool) -> Self {
        Self { is_locked, ..self }
    }

    /// Goes on from the last choice to the first, for choices that have no order. Any other stepper stops at its ends.
    pub fn cyclic(self) -> Self {
        Self { is_cyclic: true, ..self }
    }

    /// Adds the stepper, and returns the choice after this frame's input. `word` gives a choice's text.
    pub fn show<T: PartialEq + Clone>(
        self,
        ui: &mut Ui,
        choices: &[T],
        current: T,
        word: impl Fn(&T) -> String,
    ) -> T {
        let Self { node, is_locked, is_cyclic } = self;
        let id = node.id.clone();
        let label = node.label.clone();
        let [before, after] = ["before", "after"].map(|way| format!("{id}-{way}"));
        let forward = i32::from(ui.was_pressed(&id) || ui.was_pressed(&after));
        let by = ui.steps(&id) + forward - i32::from(ui.was_pressed(&before));
        let index = index_of(choices, &current);
        let (steps_back, steps_on) = (index, (choices.len() as i32 - 1 - index).max(0));
        let by = if is_cyclic { by } else { by.clamp(-steps_back, steps_on) };
        let chosen = cycled(choices, &current, if is_locked { 0 } else { by });
        let paint = |steps_left: i32, lit: f32| {
            if is_cyclic || steps_left > 0 {
                theme::DIM.mix(theme::GREEN, lit)
            } else {
                theme::FAINT.faded(0.5)
            }
        };
        let value = word(&chosen);

        let node = if is_locked {
            node.role(Role::Text)
                .label(tr!("widget-labelled-value", label = &label, value = &value))
                .back(theme::RAISED.faded(0.35), 8.0)
        } else {
            let state = State { value: Some(value.clone()), ..State::default() };
            node.role(Role::Stepper).state(state).surface(theme::RAISED, ui.emphasis(&id))
        };
        // The new value slides in from the side that was pressed.
        let slide = 10.0 * (ui.emphasis(&after).press - ui.emphasis(&before).press);
        let lit = ui.emphasis(&id).lit();
        ui.group(node, |ui| {
            ui.group(Node::row().pad(14.0, 0.0).flex(140.0).min_height(HEIGHT - 8.0), |ui| {
                ui.add(text(&label, theme::SMALL, theme::DIM));
            });
            ui.group(Node::row().flex(180.0).min_height(HEIGHT), |ui| {
                if !is_locked {
                    arrow(
                        ui,
                        before,
                        tr!("widget-previous", label = &label),
                        Icon::Before,
                        paint(steps_back, lit),
                    );
                }
                ui.add(
                    line(value, theme::SMALL, theme::TEXT)
                        .text_align(Align::Centre)
                        .grow()
                        .shift(vec2(slide, 0.0)),
                );
                if !is_locked {
                    arrow(ui, after, tr!("widget-next", label = &label), Icon::After, paint(steps_on, lit));
                }
            });
        });
        chosen
    }
}

fn arrow(ui: &mut Ui, id: String, label: String, picture: Icon, paint: Paint) {
    let hover = ui.emphasis(&id).hover;
    let node =
        Node::column().id(id).role(Role::Arrow).label(label).width(ARROW_WIDTH).height(HEIGHT).centred();
    ui.group(node.back(theme::WHITE.faded(0.1 * hover), 8.0), |ui| {
        ui.add(icon(picture, 17.0, paint));
    });
}
