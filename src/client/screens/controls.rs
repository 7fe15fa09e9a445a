//! The help panel: what each key does just now, and the place to change that.

use macroquad::math::{Rect, vec2};

use crate::client::App;
use crate::client::gfx::{Align, theme};
use crate::client::input::{Action, Bindings, Key};
use crate::client::ui::{Ui, split};

const NOTES: [&str; 3] = [
    "To reflect, raise the shield as a shot lands, or fire from behind it. 1 to 6 pick a weapon, or a tag while you spray.",
    "Gamepad: the sticks move and aim, the d-pad sprays, and Y joins as one more player. F11 is fullscreen.",
    "Touch: the left thumb moves, and the right aims and fires. Tap the weapon to change it.",
];

#[derive(Default)]
pub struct Controls {
    /// The action that is waiting for its new key, and its row.
    asking: Option<(Action, Rect)>,
    /// What came of the last answer, if that is not plain to see.
    outcome: String,
}

impl Controls {
    fn take_answer(&mut self, keys: &mut Bindings, ui: &mut Ui) {
        let Some((action, row)) = self.asking else { return };
        let cancels = ui.back() || ui.devices.tap.take().is_some();
        self.outcome = match ui.devices.take_any() {
            _ if cancels => String::new(),
            None => return,
            Some(Key::CLICK) if !row.contains(ui.pointer()) => String::new(),
            Some(key) if !Key::bindable().any(|bindable| bindable == key) => {
                format!("That key cannot be bound, so {} is as it was.", action.name())
            }
            Some(key) => keys.bind(action, key).map_or(String::new(), |other| {
                format!("{} had that key, and now has {}.", other.name(), String::from(keys.key(other)))
            }),
        };
        self.asking = None;
    }

    /// Returns whether it is closed, and saves then.
    pub fn frame(&mut self, app: &mut App, ui: &mut Ui) -> bool {
        let mut column = ui.dialog("Controls", vec2(1140.0, 660.0));
        let keys = &mut app.settings.keys;
        self.take_answer(keys, ui);
        ui.canvas.text(
            &self.outcome,
            vec2(column.0.right(), column.0.y - 34.0),
            theme::SMALL,
            Align::Right,
            theme::GOLD,
        );
        let top = column.take(0.0, 404.0);
        let [close, usual, zqsd] = split(Rect { y: top.y + 514.0, h: 48.0, ..top });
        let is_closed = ui.main_button(close, "Close") || ui.back() || ui.devices.take_action(Action::Help);
        for (rect, label, preset) in
            [(usual, "Reset to WASD", Bindings::default()), (zqsd, "Reset to ZQSD", Bindings::zqsd())]
        {
            if ui.button(rect, label) {
                *keys = preset;
            }
        }
        for (actions, side) in Action::ALL.chunks(10).zip(split::<2>(top)) {
            for (&action, row) in actions.iter().zip(0u8..) {
                let (key, ink) = if self.asking.is_some_and(|(asked, _)| asked == action) {
                    ("Press a key...".to_owned(), theme::GOLD)
                } else {
                    (keys.key(action).into(), theme::TEXT)
                };
                let cells = [
                    (action.name(), 0.0),
                    (&key, 0.4),
                    (action.pad_button().map_or("", |button| button.name()), 0.78),
                ];
                let rect = Rect { y: side.y + 39.0 * f32::from(row), h: 34.0, ..side };
                if ui.row(rect, &cells, ink) {
                    (self.asking, self.outcome) = (
                        Some((action, rect)),
                        "For a mouse button, click on the row. Esc cancels.".to_owned(),
                    );
                }
            }
        }
        NOTES.into_iter().for_each(|note| ui.paragraph(&mut column, note, theme::SMALL, theme::DIM));
        if is_closed {
            app.settings.save();
        }
        is_closed
    }
}
