//! The help panel: what each key does just now, and the place to change that.

use ui::text::Fit;
use ui::{Align, Role};

use crate::client::App;
use crate::client::gfx::{Icon, theme};
use crate::client::input::{Action, Bindings, Key, PadButton};
use crate::client::widgets::{Button, Dialog, GAP, Node, Styled, Ui, line, pressable, text};

const NOTES: [&str; 3] = [
    "To reflect, raise the shield as a shot lands, or fire from behind it. 1 to 6 pick a weapon, or a tag while you spray.",
    "Gamepad: the sticks move and aim, the d-pad sprays, and Y joins as one more player. F11 is fullscreen.",
    "Touch: the left thumb moves, and the right aims and fires. Tap the weapon to change it.",
];
const SCREEN_ID: &str = "controls";
const PROMPT_ID: &str = "prompt";

#[derive(Default)]
pub struct Controls {
    /// The action that was last picked.
    picked: Option<Action>,
    is_asking: bool,
    /// What came of the last answer, if that is not plain to see.
    outcome: Option<String>,
}

impl Controls {
    /// Returns whether it is closed.
    pub fn frame(&mut self, app: &mut App, ui: &mut Ui) -> bool {
        let keys = &mut app.settings.keys;
        if let Some(action) = self.picked.filter(|_| self.is_asking) {
            self.take_answer(action, keys, ui);
            prompt(ui, action);
            return false;
        }
        let dialog = Dialog { id: SCREEN_ID, icon: Icon::Keyboard.into(), title: "Controls", width: 1140.0 };
        let was_closed = dialog.show(ui, |ui, footer| {
            ui.group(Node::wrapping_row().gap(GAP), |ui| {
                for half in Action::ALL.chunks(Action::ALL.len().div_ceil(2)) {
                    ui.group(Node::column().flex(360.0).gap(4.0), |ui| {
                        half.iter().for_each(|&action| self.row(ui, action, keys));
                    });
                }
            });
            NOTES.into_iter().for_each(|note| ui.add(text(note, theme::CAPTION, theme::DIM)));
            footer.add(ui, |ui| {
                let presets = [
                    ("wasd", "Reset to WASD", Bindings::default()),
                    ("zqsd", "Reset to ZQSD", Bindings::zqsd()),
                ];
                for (id, label, preset) in presets {
                    if Button::new(id, Icon::Reset, label).flex(200.0).show(ui) {
                        *keys = preset;
                        self.outcome = None;
                    }
                }
                let close = Button::new("close", Icon::Close, "Close").main(true).flex(200.0);
                close.takes_focus(self.picked.is_none()).show(ui)
            })
        });
        was_closed || ui.back() || ui.devices.take_action(Action::Help)
    }

    fn row(&mut self, ui: &mut Ui, action: Action, keys: &Bindings) {
        let key = String::from(keys.key(action));
        let is_picked = self.picked == Some(action);
        let row = Node::row().id(format!("key-{action:?}").to_lowercase()).role(Role::Button);
        let row = row.label(format!("{}: {key}", action.name())).pad(12.0, 3.0).gap(GAP).min_height(35.0);
        let was_pressed =
            pressable(ui, if is_picked { row.takes_focus() } else { row }, theme::RAISED, |ui| {
                ui.add(text(action.name(), theme::SMALL, theme::TEXT).flex(1.0).fit(Fit::WrapAnywhere));
                ui.group(Node::row().rigid().pad(10.0, 2.0).back(theme::NIGHT, 6.0), |ui| {
                    ui.add(line(key, theme::CAPTION, theme::GREEN));
                });
                if ui.size().x > 320.0 {
                    let button = action.pad_button().map_or("", PadButton::name);
                    ui.add(line(button, theme::CAPTION, theme::DIM).text_align(Align::End).width(56.0));
                }
            });
        if let Some(outcome) = self.outcome.as_ref().filter(|_| is_picked) {
            ui.add(text(outcome, theme::CAPTION, theme::GOLD).role(Role::Status));
        }
        if was_pressed {
            *self = Self { picked: Some(action), is_asking: true, outcome: None };
        }
    }

    fn take_answer(&mut self, action: Action, keys: &mut Bindings, ui: &mut Ui) {
        let cancels = ui.back() || ui.devices.tap.take().is_some();
        let is_on_prompt = ui.find(PROMPT_ID).is_some_and(|prompt| prompt.rect.contains(ui.pointer()));
        self.outcome = match ui.devices.take_any() {
            _ if cancels => None,
            None => return,
            Some(Key::CLICK) if !is_on_prompt => None,
            Some(key) if !Key::bindable().any(|bindable| bindable == key) => {
                Some(format!("That key cannot be bound, so {} is as it was.", action.name()))
            }
            Some(key) => keys.bind(action, key).map(|other| {
                format!("{} had that key, and now has {}.", other.name(), String::from(keys.key(other)))
            }),
        };
        self.is_asking = false;
    }
}

/// It has no control, so every key and button goes straight to the question. It is the same screen as the list,
/// which so keeps its place.
fn prompt(ui: &mut Ui, action: Action) {
    let dialog = Dialog { id: SCREEN_ID, icon: Icon::Keyboard.into(), title: action.name(), width: 420.0 };
    dialog.show(ui, |ui, _| {
        let words = "Press a key, or click here with a mouse button. Esc cancels.";
        let target = Node::column().id(PROMPT_ID).role(Role::Status).label(words).centred();
        ui.group(target.pad(16.0, 20.0).back(theme::RAISED, 8.0).border(theme::GOLD), |ui| {
            ui.add(text(words, theme::SMALL, theme::TEXT).text_align(Align::Centre));
        });
    });
}
