//! Help for touch, and the place to size the controls, swap hands and move the buttons.

use glam::Vec2;
use render::{Icon, Sprite, theme};
use ui::Align;

use super::accessibility::percent;
use crate::hud::{banner, thumbs};
use crate::input::Key;
use crate::input::touch::{Control, TouchSettings};
use crate::widgets::{Button, GAP, Node, Stepper, Styled, Ui, switch, text};

/// Returns whether the player wants to move the buttons.
pub fn help(ui: &mut Ui, touch: &mut TouchSettings) -> bool {
    let [moving, aiming] = if touch.left_handed { ["right", "left"] } else { ["left", "right"] };
    let lines = [
        format!("Put your {moving} thumb down anywhere on its half, and slide it to move."),
        format!("Slide your {aiming} thumb to aim, and further to fire."),
        "Hold Shield to block. It faces the nearest enemy, or drag it to turn it.".to_owned(),
        "Tap Shield just as a shot lands to send it back.".to_owned(),
        "Tap your weapon to change it. Hold the score to see everyone's score and health.".to_owned(),
    ];
    ui.group(Node::wrapping_row().gap(2.0 * GAP), |ui| {
        ui.group(Node::column().id("touch-help").flex(420.0).gap(GAP), |ui| {
            lines.into_iter().for_each(|line| ui.add(text(line, theme::SMALL, theme::TEXT)));
        });
        ui.group(Node::column().flex(340.0).gap(6.0), |ui| {
            percent(ui, Stepper::new("touch-size", "Size"), 20, &mut touch.size);
            touch.left_handed = switch(ui, "swap-hands", "Swap hands", touch.left_handed);
            Button::new("arrange", Icon::Fullscreen, "Move the buttons").show(ui)
        })
    })
}

/// The controls as they lie over a match, to be dragged.
#[derive(Default)]
pub struct Arranging {
    /// The button that the mouse holds.
    dragged: Option<Control>,
}

impl Arranging {
    /// Returns whether it is closed.
    pub fn frame(&mut self, ui: &mut Ui, touch: &mut TouchSettings) -> bool {
        let is_done = ui.screen("arranging", thumbs::LEAST_SIZE, |ui| {
            ui.group(
                Node::column()
                    .align(Align::Centre)
                    .pad(12.0, 12.0)
                    .gap(GAP)
                    .back(theme::NIGHT.faded(0.6), 0.0),
                |ui| {
                    banner(
                        ui,
                        "Drag Shield and Roll to where your thumb likes them.",
                        theme::SMALL,
                        theme::TEXT,
                    );
                    let is_done = ui.group(Node::row().gap(GAP), |ui| {
                        if Button::new("reset", Icon::Reset, "Reset").show(ui) {
                            *touch = TouchSettings {
                                size: touch.size,
                                left_handed: touch.left_handed,
                                ..Default::default()
                            };
                        }
                        Button::new("done", Sprite::Tick, "Done").main(true).takes_focus(true).show(ui)
                    });
                    thumbs::controls(ui, touch);
                    is_done
                },
            )
        });
        thumbs::locate(ui, touch);
        for button in [Control::Shield, Control::Roll] {
            if let Some(pixel) = self.hand_on(ui, button) {
                thumbs::move_button(touch, button, pixel / ui.canvas.scale, ui.size());
            }
        }
        is_done || ui.back()
    }

    /// Where the finger or the mouse that holds `button` is, in pixels.
    fn hand_on(&mut self, ui: &Ui, button: Control) -> Option<Vec2> {
        let devices = &ui.devices;
        let pointed = devices.touch_layout.buttons.iter().find(|(_, rect)| rect.contains(devices.pointer));
        self.dragged =
            self.dragged.or(pointed.map(|&(button, _)| button)).filter(|_| devices.is_down(Key::CLICK));
        let mouse = (self.dragged == Some(button)).then_some(devices.pointer);
        devices.finger(button).map(|finger| finger.pos).or(mouse)
    }
}
