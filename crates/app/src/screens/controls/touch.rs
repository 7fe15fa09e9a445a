//! The help for touch controls, with the settings that size them, swap hands and move the buttons.

use glam::Vec2;
use render::{Icon, Sprite, theme};
use text::tr;
use ui::Align;

use crate::hud::{banner, touch_controls};
use crate::input::Key;
use crate::input::touch::{Control, TouchSettings};
use crate::screens::accessibility::percent_stepper;
use crate::widgets::{Button, GAP, Node, Stepper, Styled, Ui, switch, text};

/// Returns whether the player wants to move the buttons.
pub fn help(ui: &mut Ui, touch: &mut TouchSettings) -> bool {
    let [moving, aiming] = match touch.left_handed {
        true => [tr!("touch-help-move-right"), tr!("touch-help-aim-left")],
        false => [tr!("touch-help-move-left"), tr!("touch-help-aim-right")],
    };
    let lines =
        [moving, aiming, tr!("touch-help-block"), tr!("touch-help-reflect"), tr!("touch-help-weapon")];
    ui.group(Node::wrapping_row().gap(2.0 * GAP), |ui| {
        ui.group(Node::column().id("touch-help").flex(420.0).gap(GAP), |ui| {
            lines.into_iter().for_each(|line| ui.add(text(line, theme::SMALL, theme::TEXT)));
        });
        ui.group(Node::column().flex(340.0).gap(6.0), |ui| {
            percent_stepper(ui, Stepper::new("touch-size", tr!("touch-help-size")), 20, &mut touch.size);
            touch.left_handed = switch(ui, "swap-hands", tr!("touch-help-swap-hands"), touch.left_handed);
            Button::new("arrange", Icon::Fullscreen, tr!("touch-help-move-the-buttons")).show(ui)
        })
    })
}

/// The page that shows the touch buttons where they lie in a match, so that the player can drag them.
#[derive(Default)]
pub struct TouchArranger {
    /// The button that the mouse holds.
    dragged: Option<Control>,
}

impl TouchArranger {
    /// Returns whether the player closed the page.
    pub fn frame(&mut self, ui: &mut Ui, touch: &mut TouchSettings) -> bool {
        let is_done = ui.screen("arranging", touch_controls::LEAST_SIZE, |ui| {
            ui.group(
                Node::column()
                    .align(Align::Centre)
                    .pad(12.0, 12.0)
                    .gap(GAP)
                    .back(theme::NIGHT.faded(0.6), 0.0),
                |ui| {
                    banner(ui, "advice", tr!("touch-help-drag"), theme::SMALL, theme::TEXT);
                    let is_done = ui.group(Node::row().gap(GAP), |ui| {
                        if Button::new("reset", Icon::Reset, tr!("touch-help-reset")).show(ui) {
                            *touch = TouchSettings {
                                size: touch.size,
                                left_handed: touch.left_handed,
                                ..Default::default()
                            };
                        }
                        Button::new("done", Sprite::Tick, tr!("done")).main(true).takes_focus(true).show(ui)
                    });
                    touch_controls::controls(ui, touch);
                    is_done
                },
            )
        });
        touch_controls::locate(ui, touch);
        for button in [Control::Shield, Control::Roll] {
            if let Some(pixel) = self.drag_position(ui, button) {
                touch_controls::move_button(touch, button, pixel / ui.canvas.scale, ui.size());
            }
        }
        is_done || ui.back()
    }

    /// Where the finger or the mouse that holds `button` is, in pixels.
    fn drag_position(&mut self, ui: &Ui, button: Control) -> Option<Vec2> {
        let devices = &ui.devices;
        let pointed = devices.touch_layout.buttons.iter().find(|(_, rect)| rect.contains(devices.pointer));
        self.dragged =
            self.dragged.or(pointed.map(|&(button, _)| button)).filter(|_| devices.is_down(Key::CLICK));
        let mouse = (self.dragged == Some(button)).then_some(devices.pointer);
        devices.finger(button).map(|finger| finger.pos).or(mouse)
    }
}
