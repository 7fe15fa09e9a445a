//! A text field of one line. In a page, the browser edits and draws the text.

use lobby::text::is_printable;
use render::{Paint, theme};
use text::tr;
use ui::text::Fit;
use ui::{Action, Role, State};

use super::{Node, ROW, Styled, Ui, line};
use crate::input::DeviceKind;

pub struct Field {
    row: Node,
    entry: Node,
}

impl Field {
    pub fn new(id: &str, label: &str, placeholder: &str, max_chars: usize) -> Self {
        let state = State {
            placeholder: Some(placeholder.to_owned()),
            max_chars: Some(max_chars),
            ..State::default()
        };
        Self {
            row: Node::row().pad(14.0, 0.0).gap(14.0),
            entry: Node::row().id(id).role(Role::TextField).label(label).state(state).height(ROW).flex(0.0),
        }
    }

    /// Lets the field grow and shrink in a row, starting from a width of `basis`.
    pub fn flex(self, basis: f32) -> Self {
        Self { row: self.row.flex(basis), ..self }
    }

    pub fn takes_focus(self) -> Self {
        Self { entry: self.entry.takes_focus(), ..self }
    }

    /// Edits `text`, and returns whether Enter was pressed.
    pub fn show(self, ui: &mut Ui, text: &mut String) -> bool {
        let Self { row, mut entry } = self;
        let id = entry.id.clone();
        for action in ui.actions(&id) {
            if let Action::Text(edited) = action {
                *text = edited.chars().filter(|&symbol| is_printable(symbol)).collect();
            }
        }
        entry.state.value = Some(text.clone());
        if ui.devices.source == DeviceKind::Pad {
            entry = entry.hint(tr!("widget-pad-typing"));
        }

        let ink = |paint: Paint| if ui.devices.is_in_page { Paint::CLEAR } else { paint };
        let words = match &entry.state.placeholder {
            Some(placeholder) if text.is_empty() => line(placeholder, theme::SMALL, ink(theme::FAINT)),
            _ => line(&*text, theme::SMALL, ink(theme::TEXT)).fit(Fit::Tail),
        };
        let shows_caret = ui.has_focus(&id) && (ui.canvas.time_s.fract() < 0.6 || ui.liveliness() == 0.0);
        let caret_paint = if shows_caret { ink(theme::GREEN) } else { Paint::CLEAR };
        let caret = Node::column().width(2.0).height(22.0).back(caret_paint, 0.0);
        let label = line(&entry.label, theme::SMALL, theme::DIM).rigid().unspoken();
        ui.group(row.surface(theme::NIGHT, ui.emphasis(&id)), |ui| {
            ui.add(label);
            ui.group(entry, |ui| {
                let parts = if text.is_empty() { [caret, words] } else { [words, caret] };
                parts.into_iter().for_each(|part| ui.add(part));
            });
        });
        ui.was_pressed(&id)
    }
}
