//! Asks for each control of a pad that the browser does not know, and keeps the answers for that model of pad.

use render::{Icon, theme};
use ui::{Align, Role};

use crate::input::{CONTROL_COUNT, LayoutLearner, PadLayout};
use crate::platform::RawPad;
use crate::widgets::{Button, Dialog, Styled, Ui, meter, text};

/// In the order of [`LayoutLearner::control`].
const CONTROLS: [&str; CONTROL_COUNT] = [
    "A, the bottom face button",
    "B, the right face button",
    "X, the left face button",
    "Y, the top face button",
    "LB, the left bumper",
    "RB, the right bumper",
    "LT, the left trigger",
    "RT, the right trigger",
    "Select",
    "Start",
    "the left stick pressed in",
    "the right stick pressed in",
    "up on the d-pad",
    "down on the d-pad",
    "left on the d-pad",
    "right on the d-pad",
    "the left stick to the right",
    "the left stick down",
    "the right stick to the right",
    "the right stick down",
];
const SKIPPING: &str = "If the pad has no such control, hold A to skip it.";

pub struct PadSetup {
    pad_id: u8,
    learner: LayoutLearner,
}

impl PadSetup {
    pub fn new(pad: &RawPad) -> Self {
        Self { pad_id: pad.id, learner: LayoutLearner::new(pad) }
    }

    /// Returns whether it is over: finished, cancelled, or the pad unplugged.
    pub fn frame(&mut self, ui: &mut Ui, layouts: &mut Vec<PadLayout>) -> bool {
        // Until the pad is known, its presses must not work this dialog.
        ui.devices.pads.values_mut().for_each(|pad| pad.release_all());
        let pad = ui.devices.raw_pads.iter().find(|pad| pad.id == self.pad_id);
        let is_unplugged = pad.map(|pad| self.learner.watch(pad, ui.elapsed_s)).is_none();
        let is_cancelled = self.ask(ui) || ui.back();
        if let Some(layout) = self.learner.finished() {
            layouts.retain(|other| other.model != layout.model);
            layouts.push(layout.clone());
            return true;
        }
        is_cancelled || is_unplugged
    }

    /// Returns whether Cancel was pressed.
    fn ask(&mut self, ui: &mut Ui) -> bool {
        let control = self.learner.control();
        let request = match CONTROLS.get(control) {
            Some(name) if !self.learner.awaits_release() => format!("Hold {name}."),
            _ => "Let go.".to_owned(),
        };
        let dialog = Dialog { id: "pad-setup", icon: Icon::Sliders.into(), title: "Your pad", width: 520.0 };
        dialog.show(ui, |ui, footer| {
            ui.add(meter("Controls set up", control as f32 / CONTROL_COUNT as f32, theme::GREEN).height(6.0));
            ui.add(
                text(request, theme::BODY, theme::TEXT)
                    .text_align(Align::Centre)
                    .id("request")
                    .role(Role::Status),
            );
            ui.add(text(SKIPPING, theme::CAPTION, theme::DIM).text_align(Align::Centre));
            footer.add(ui, |ui| {
                if Button::new("skip", Icon::After, "Skip").flex(150.0).show(ui) {
                    self.learner.skip();
                }
                Button::new("cancel", Icon::Close, "Cancel").flex(150.0).show(ui)
            })
        })
    }
}
