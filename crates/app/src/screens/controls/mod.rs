//! The help panel: what each key and button does just now, and the place to change that.

mod pad_setup;

use strum::VariantArray;

use render::{Icon, theme};
use ui::text::Fit;
use ui::{Align, Role};

use self::pad_setup::PadSetup;
use super::touch_controls::{self, Arranging};
use crate::context::Context;
use crate::input::{Action, Bindings, Key, Layout, Nav, PadButton, Source};
use crate::saved::Settings;
use crate::widgets::{Button, Dialog, GAP, Node, Styled, Ui, line, pressable, text};

const NOTES: [&str; 3] = [
    "To reflect, raise the shield as a shot lands, or fire from behind it. 1 to 6 pick a weapon, or a tag while you spray.",
    "No mouse is needed: the keys that aim also fire, unless the shield is up. F11 is fullscreen.",
    "Gamepad: the sticks move and aim, the d-pad sprays, and Y on another pad joins as one more player.",
];
const SCREEN_ID: &str = "controls";
const PROMPT_ID: &str = "prompt";
/// A click this soon after the one that opened the prompt is the rest of a double click.
const DOUBLE_CLICK_S: f32 = 0.5;

#[derive(Default)]
pub struct Controls {
    /// It opens on whatever the player is holding.
    shows_touch: Option<bool>,
    arranging: Option<Arranging>,
    pad_setup: Option<PadSetup>,
    /// The action that was last picked.
    picked: Option<Action>,
    /// For how long a key has been asked for.
    asking_s: Option<f32>,
    /// What came of the last answer, if that is not plain to see.
    outcome: Option<String>,
}

impl Controls {
    /// Returns whether it is closed.
    pub fn frame(&mut self, context: &mut Context, ui: &mut Ui) -> bool {
        let settings = &mut context.player.settings;
        if self.arranging.is_some() {
            self.arranging.take_if(|arranging| arranging.frame(ui, &mut settings.touch));
            return false;
        }
        if self.pad_setup.is_some() {
            self.pad_setup.take_if(|setup| setup.frame(ui, &mut settings.pad_layouts));
            return false;
        }
        if let Some((action, asking_s)) = self.picked.zip(self.asking_s) {
            self.asking_s = Some(asking_s + ui.elapsed_s);
            self.take_answer(action, settings, ui, asking_s);
            prompt(ui, action);
            return false;
        }
        let shows_touch = *self.shows_touch.get_or_insert(ui.devices.source == Source::Touch);
        let dialog = Dialog { id: SCREEN_ID, icon: Icon::Keyboard.into(), title: "Controls", width: 1140.0 };
        let was_closed = dialog.show(ui, |ui, footer| {
            if !shows_touch {
                self.table(ui, settings);
            } else if touch_controls::help(ui, &mut settings.touch) {
                self.arranging = Some(Arranging::default());
            }
            footer.add(ui, |ui| {
                if !shows_touch && reset_button(&ui.devices.layout).show(ui) {
                    settings.keys = Bindings::default();
                    settings.pad = Bindings::default();
                    self.outcome = None;
                }
                if !ui.devices.raw_pads.is_empty()
                    && Button::new("set-up-pad", Icon::Gear, "Set up the pad").flex(200.0).show(ui)
                {
                    self.pad_setup = ui.devices.pad_to_set_up().map(PadSetup::new);
                }
                let other = if shows_touch { "Keys and pads" } else { "Touch" };
                if Button::new("other-controls", Icon::Sliders, other).flex(200.0).show(ui) {
                    *self = Self { shows_touch: Some(!shows_touch), ..Self::default() };
                }
                let close = Button::new("close", Icon::Close, "Close").main(true).flex(200.0);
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
        NOTES.into_iter().for_each(|note| ui.add(text(note, theme::CAPTION, theme::DIM)));
    }

    fn row(&mut self, ui: &mut Ui, action: Action, settings: &Settings) {
        let keys: Vec<_> = settings.keys.keys(action).map(|key| ui.devices.layout.label(key)).collect();
        let button = settings.pad.get(action).map(PadButton::name);
        let is_picked = self.picked == Some(action);
        let on_pad = button.map(|button| format!(", pad {button}")).unwrap_or_default();
        let row = Node::row().id(format!("key-{action:?}").to_lowercase()).role(Role::Button);
        let row = row.label(format!("{}: {}{on_pad}", action.name(), keys.join(" or ")));
        let row = row.pad(12.0, 2.0).gap(6.0).min_height(33.0);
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
            self.asking_s = Some(0.0);
        }
    }

    fn take_answer(&mut self, action: Action, settings: &mut Settings, ui: &mut Ui, asked_for_s: f32) {
        let is_on_prompt = ui.find(PROMPT_ID).is_some_and(|prompt| prompt.rect.contains(ui.pointer()));
        let devices = &mut ui.devices;
        let cancels = devices.take_nav(Nav::Menu) || devices.tap.take().is_some();
        let button = PadButton::VARIANTS.iter().copied().find(|&button| devices.take_button(button));
        let swapped = |other: Action, now: Option<String>| {
            format!("{} had that, and now has {}.", other.name(), now.as_deref().unwrap_or("none"))
        };
        self.outcome = match (button, devices.take_any()) {
            _ if cancels => None,
            (Some(button), _) => (settings.pad.bind(action, button))
                .map(|other| swapped(other, settings.pad.get(other).map(|button| button.name().to_owned()))),
            (None, None) => return,
            (None, Some(Key::CLICK)) if asked_for_s < DOUBLE_CLICK_S => return,
            (None, Some(Key::CLICK)) if !is_on_prompt => None,
            (None, Some(key)) if !Key::bindable().any(|bindable| bindable == key) => {
                Some(format!("That key cannot be bound, so {} is as it was.", action.name()))
            }
            (None, Some(key)) => (settings.keys.bind(action, key))
                .map(|other| swapped(other, settings.keys.get(other).map(|key| devices.layout.label(key)))),
        };
        self.asking_s = None;
    }
}

/// It names the usual keys as they are on this keyboard: WASD, or ZQSD.
fn reset_button(layout: &Layout) -> Button {
    let usual = Bindings::<Key>::default();
    let moves = [Action::Up, Action::Left, Action::Down, Action::Right];
    let marks: String =
        moves.into_iter().filter_map(|way| usual.get(way)).map(|key| layout.label(key)).collect();
    Button::new("reset", Icon::Reset, &format!("Reset to {marks}")).flex(200.0)
}

/// It has no control, so every key and button goes straight to the question. It is the same screen as the list,
/// which so keeps its place.
fn prompt(ui: &mut Ui, action: Action) {
    let dialog = Dialog { id: SCREEN_ID, icon: Icon::Keyboard.into(), title: action.name(), width: 420.0 };
    dialog.show(ui, |ui, _| {
        let words = "Press a key or a pad's button, or click here with a mouse button. Esc or Start cancels.";
        let target = Node::column().id(PROMPT_ID).role(Role::Status).label(words).centred();
        ui.group(target.pad(16.0, 20.0).back(theme::RAISED, 8.0).border(theme::GOLD), |ui| {
            ui.add(text(words, theme::SMALL, theme::TEXT).text_align(Align::Centre));
        });
    });
}
