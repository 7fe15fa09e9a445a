//! The help panel: what each key does just now, and the place to change that.

use macroquad::math::{Rect, vec2};

use crate::client::App;
use crate::client::gfx::theme;
use crate::client::input::{Action, Bindings, Key};
use crate::client::ui::{Ui, split};

const NOTES: [&str; 3] = [
    "To reflect, raise the shield as a shot lands, or fire from behind it. 1 to 6 pick a weapon, or a tag while you spray.",
    "Gamepad: the sticks move and aim, the d-pad sprays, and Y joins as one more player. F11 is fullscreen.",
    "Touch: the left thumb moves, and the right aims and fires. Tap the weapon to change it.",
];

#[derive(Default)]
pub struct Controls {
    /// The action that is waiting for its new key.
    asking: Option<Action>,
}

impl Controls {
    /// Returns whether it is closed, and saves then.
    pub fn frame(&mut self, app: &mut App, ui: &mut Ui) -> bool {
        let mut column = ui.dialog("Controls", vec2(1140.0, 660.0));
        let keys = &mut app.settings.keys;
        if let Some(action) = self.asking {
            let key = Key::bindable().find(|&key| ui.devices.take(key));
            key.into_iter().for_each(|key| keys.bind(action, key));
            self.asking.take_if(|_| key.is_some() || ui.back() || ui.devices.tap.take().is_some());
        }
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
                let (key, ink) = if self.asking == Some(action) {
                    ("Press a key...".to_owned(), theme::GOLD)
                } else {
                    (keys.key(action).into(), theme::TEXT)
                };
                let cells = [
                    (action.name(), 0.0),
                    (&key, 0.4),
                    (action.pad_button().map_or("", |button| button.name()), 0.78),
                ];
                if ui.row(Rect { y: side.y + 39.0 * f32::from(row), h: 34.0, ..side }, &cells, ink) {
                    self.asking = Some(action);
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
