//! Asks for each control of a pad that the browser does not know, and keeps the answers for that model of pad.

use render::{Icon, theme};
use text::tr;
use ui::{Align, Role};

use crate::input::{CONTROL_COUNT, LayoutLearner, PadLayout};
use crate::platform::RawPad;
use crate::widgets::{Button, Dialog, Styled, Ui, meter, text};

/// What the player is asked to do for each control, in the order of [`LayoutLearner::control`].
const REQUEST_IDS: [&str; CONTROL_COUNT] = [
    "pad-setup-a",
    "pad-setup-b",
    "pad-setup-x",
    "pad-setup-y",
    "pad-setup-left-bumper",
    "pad-setup-right-bumper",
    "pad-setup-left-trigger",
    "pad-setup-right-trigger",
    "pad-setup-select",
    "pad-setup-start",
    "pad-setup-left-stick-in",
    "pad-setup-right-stick-in",
    "pad-setup-up",
    "pad-setup-down",
    "pad-setup-left",
    "pad-setup-right",
    "pad-setup-left-stick-right",
    "pad-setup-left-stick-down",
    "pad-setup-right-stick-right",
    "pad-setup-right-stick-down",
];

pub struct PadSetup {
    pad_id: u8,
    learner: LayoutLearner,
}

impl PadSetup {
    pub fn new(pad: &RawPad) -> Self {
        Self { pad_id: pad.id, learner: LayoutLearner::new(pad) }
    }

    /// Returns whether the setup is over, because it is finished or cancelled or the pad was unplugged.
    pub fn frame(&mut self, ui: &mut Ui, layouts: &mut Vec<PadLayout>) -> bool {
        // The pad's presses are answers to the questions, so they must not press this dialog's buttons.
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
        let request = match REQUEST_IDS.get(control) {
            Some(id) if !self.learner.awaits_release() => tr!(id),
            _ => tr!("pad-setup-let-go"),
        };
        let dialog = Dialog {
            id: "pad-setup",
            icon: Icon::Sliders.into(),
            title: tr!("pad-setup-title"),
            width: 520.0,
        };
        dialog.show(ui, |ui, footer| {
            ui.add(
                meter(tr!("pad-setup-progress"), control as f32 / CONTROL_COUNT as f32, theme::GREEN)
                    .height(6.0),
            );
            ui.add(
                text(request, theme::BODY, theme::TEXT)
                    .text_align(Align::Centre)
                    .id("request")
                    .role(Role::Status),
            );
            ui.add(text(tr!("pad-setup-skip-hint"), theme::CAPTION, theme::DIM).text_align(Align::Centre));
            footer.add(ui, |ui| {
                if Button::new("skip", Icon::After, tr!("pad-setup-skip")).flex(150.0).show(ui) {
                    self.learner.skip();
                }
                Button::new("cancel", Icon::Close, tr!("cancel")).flex(150.0).show(ui)
            })
        })
    }
}
