//! The Controls page, which lists the key and the pad button of each action, and lets the player change them.

mod pad_setup;
mod touch;

use render::{Icon, theme};
use strum::VariantArray;
use text::tr;
use ui::text::Fit;
use ui::{Align, Role};

use self::pad_setup::PadSetup;
use self::touch::TouchArranger;
use crate::input::{Action, Bindings, DeviceKind, Key, KeyboardLayout, MenuInput, PadButton};
use crate::saved::Settings;
use crate::widgets::{Button, Dialog, GAP, Node, Styled, Ui, line, pressable, text};

const SCREEN_ID: &str = "controls";
const PROMPT_ID: &str = "prompt";
/// A click this soon after the one that opened the prompt is the rest of a double click.
const DOUBLE_CLICK_S: f32 = 0.5;

#[derive(Default)]
pub struct ControlsPage {
    /// Whether the touch controls are shown in place of the keys. It is `None` until the first frame, which chooses by
    /// the device that the player is using.
    shows_touch: Option<bool>,
    touch_arranger: Option<TouchArranger>,
    pad_setup: Option<PadSetup>,
    /// The action whose row was last pressed.
    picked: Option<Action>,
    /// How long the prompt for a new key has been open, if it is open.
    prompt_open_s: Option<f32>,
    /// A note on the last change of a binding, if it was refused or changed another action too.
    outcome: Option<String>,
}

impl ControlsPage {
    /// Returns whether the player closed the page.
    pub fn frame(&mut self, settings: &mut Settings, ui: &mut Ui) -> bool {
        if self.touch_arranger.is_some() {
            self.touch_arranger.take_if(|touch_arranger| touch_arranger.frame(ui, &mut settings.touch));
            return false;
        }
        if self.pad_setup.is_some() {
            self.pad_setup.take_if(|setup| setup.frame(ui, &mut settings.pad_layouts));
            return false;
        }
        if let Some((action, prompt_open_s)) = self.picked.zip(self.prompt_open_s) {
            self.prompt_open_s = Some(prompt_open_s + ui.elapsed_s);
            self.take_new_binding(action, settings, ui, prompt_open_s);
            prompt(ui, action);
            return false;
        }
        let shows_touch = *self.shows_touch.get_or_insert(ui.devices.source == DeviceKind::Touch);
        let dialog = Dialog {
            id: SCREEN_ID,
            icon: Icon::Keyboard.into(),
            title: tr!("controls-title"),
            width: 1140.0,
        };
        let was_closed = dialog.show(ui, |ui, footer| {
            if !shows_touch {
                self.table(ui, settings);
            } else if touch::help(ui, &mut settings.touch) {
                self.touch_arranger = Some(TouchArranger::default());
            }
            footer.add(ui, |ui| {
                if !shows_touch && reset_button(&ui.devices.layout).show(ui) {
                    settings.keys = Bindings::default();
                    settings.pad = Bindings::default();
                    self.outcome = None;
                }
                if !ui.devices.raw_pads.is_empty()
                    && Button::new("set-up-pad", Icon::Gear, tr!("controls-set-up-the-pad"))
                        .flex(200.0)
                        .show(ui)
                {
                    self.pad_setup = ui.devices.pad_to_set_up().map(PadSetup::new);
                }
                let other = if shows_touch { tr!("controls-keys-and-pads") } else { tr!("controls-touch") };
                if Button::new("other-controls", Icon::Sliders, other).flex(200.0).show(ui) {
                    *self = Self { shows_touch: Some(!shows_touch), ..Self::default() };
                }
                let close = Button::new("close", Icon::Close, tr!("close")).main(true).flex(200.0);
                close.takes_focus(self.picked.is_none()).show(ui)
            })
        });
        was_closed || ui.back() || ui.devices.take_action(Action::Help)
    }

    fn table(&mut self, ui: &mut Ui, settings: &Settings) {
        ui.group(Node::wrapping_row().gap(GAP), |ui| {
            for half in Action::VARIANTS.chunks(Action::VARIANTS.len().div_ceil(2)) {
                ui.group(Node::column().flex(360.0).gap(3.0), |ui| {
                    half.iter().for_each(|&action| self.row(ui, action, settings));
                });
            }
        });
        let notes = [tr!("controls-note-reflect"), tr!("controls-note-keyboard"), tr!("controls-note-pad")];
        notes.into_iter().for_each(|note| ui.add(text(note, theme::CAPTION, theme::DIM)));
    }

    fn row(&mut self, ui: &mut Ui, action: Action, settings: &Settings) {
        let keys: Vec<_> = settings.keys.keys(action).map(|key| ui.devices.layout.label(key)).collect();
        let button = settings.pad.get(action).map(PadButton::name);
        let is_picked = self.picked == Some(action);
        let either = |first, second| tr!("controls-either-key", first = first, second = second);
        let all_keys = keys.iter().cloned().reduce(either).unwrap_or_default();
        let label = match button {
            Some(button) => {
                tr!("controls-binding-with-pad", action = action.name(), keys = all_keys, button = button)
            }
            None => tr!("controls-binding", action = action.name(), keys = all_keys),
        };
        let row = Node::row().id(format!("key-{action:?}").to_lowercase()).role(Role::Button);
        let row = row.label(label).pad(12.0, 2.0).gap(6.0).min_height(33.0);
        let is_roomy = ui.size().x > 420.0;
        let was_pressed =
            pressable(ui, if is_picked { row.takes_focus() } else { row }, theme::RAISED, |ui| {
                ui.add(text(action.name(), theme::SMALL, theme::TEXT).flex(1.0).fit(Fit::WrapAnywhere));
                for key in keys.iter().take(if is_roomy { 2 } else { 1 }) {
                    ui.group(Node::row().rigid().pad(10.0, 2.0).back(theme::NIGHT, 6.0), |ui| {
                        ui.add(line(key, theme::CAPTION, theme::GREEN));
                    });
                }
                if ui.size().x > 320.0 {
                    ui.add(
                        line(button.unwrap_or(""), theme::CAPTION, theme::DIM)
                            .text_align(Align::End)
                            .width(56.0),
                    );
                }
            });
        if let Some(outcome) = self.outcome.as_ref().filter(|_| is_picked) {
            ui.add(text(outcome, theme::CAPTION, theme::GOLD).role(Role::Status));
        }
        if was_pressed {
            self.picked = Some(action);
            self.prompt_open_s = Some(0.0);
        }
    }

    fn take_new_binding(&mut self, action: Action, settings: &mut Settings, ui: &mut Ui, prompt_open_s: f32) {
        let is_on_prompt = ui.find(PROMPT_ID).is_some_and(|prompt| prompt.rect.contains(ui.pointer()));
        let devices = &mut ui.devices;
        let cancels = devices.take_menu_input(MenuInput::Menu) || devices.tap.take().is_some();
        let button = PadButton::VARIANTS.iter().copied().find(|&button| devices.take_button(button));
        let swapped = |other: Action, now: Option<String>| match now {
            Some(key) => tr!("controls-swapped", action = other.name(), key = key),
            None => tr!("controls-unbound", action = other.name()),
        };
        self.outcome = match (button, devices.take_any()) {
            _ if cancels => None,
            (Some(button), _) => (settings.pad.bind(action, button))
                .map(|other| swapped(other, settings.pad.get(other).map(|button| button.name().to_owned()))),
            (None, None) => return,
            (None, Some(Key::CLICK)) if prompt_open_s < DOUBLE_CLICK_S => return,
            (None, Some(Key::CLICK)) if !is_on_prompt => None,
            (None, Some(key)) if !Key::bindable().any(|bindable| bindable == key) => {
                Some(tr!("controls-cannot-bind", action = action.name()))
            }
            (None, Some(key)) => (settings.keys.bind(action, key))
                .map(|other| swapped(other, settings.keys.get(other).map(|key| devices.layout.label(key)))),
        };
        self.prompt_open_s = None;
    }
}

/// The button's label names the default movement keys as this keyboard has them, such as WASD or ZQSD.
fn reset_button(layout: &KeyboardLayout) -> Button {
    let usual = Bindings::<Key>::default();
    let moves = [Action::Up, Action::Left, Action::Down, Action::Right];
    let keys: String =
        moves.into_iter().filter_map(|action| usual.get(action)).map(|key| layout.label(key)).collect();
    Button::new("reset", Icon::Reset, &tr!("controls-reset", keys = keys)).flex(200.0)
}

/// Asks for the new key or button. The prompt has no widgets, so that none can take the key press. It shares its
/// screen id with the list of actions, so that the list keeps its scroll position.
fn prompt(ui: &mut Ui, action: Action) {
    let dialog = Dialog { id: SCREEN_ID, icon: Icon::Keyboard.into(), title: action.name(), width: 420.0 };
    dialog.show(ui, |ui, _| {
        let words = tr!("controls-prompt");
        let target = Node::column().id(PROMPT_ID).role(Role::Status).label(words).centred();
        ui.group(target.pad(16.0, 20.0).back(theme::RAISED, 8.0).border(theme::GOLD), |ui| {
            ui.add(text(words, theme::SMALL, theme::TEXT).text_align(Align::Centre));
        });
    });
}
