//! Asks for a name, once, on the way into a first online room.

use lobby::Name;
use lobby::text::MAX_NAME_CHARS;
use render::{Icon, theme};

use super::Go;
use crate::context::Context;
use crate::input::Source;
use crate::widgets::{Button, Dialog, Field, Ui, text};

pub struct Naming {
    typed: String,
    next: Option<Go>,
}

impl Naming {
    pub fn before(next: Go) -> Self {
        Self { typed: String::new(), next: Some(next) }
    }

    pub fn frame(&mut self, context: &mut Context, ui: &mut Ui) -> Option<Go> {
        let suggestion = context.player.profile().name;
        let dialog = Dialog { id: "naming", icon: Icon::People.into(), title: "Your name", width: 580.0 };
        let (is_done, goes_back) = dialog.show(ui, |ui, footer| {
            ui.add(text("Other players see it. You can change it in Settings.", theme::SMALL, theme::DIM));
            let was_entered =
                Field::new("name", "Name", &suggestion, MAX_NAME_CHARS).show(ui, &mut self.typed);
            footer.add(ui, |ui| {
                let goes_back = Button::new("back", Icon::Before, "Back").flex(130.0).show(ui);
                // Without a keyboard, one press takes the name that is offered.
                let button = Button::new("continue", Icon::Play, "Continue")
                    .takes_focus(ui.devices.source != Source::Mouse);
                (button.main(true).flex(170.0).show(ui) || was_entered, goes_back)
            })
        });
        if is_done {
            context
                .player
                .rename(Some(Name::new(&self.typed)).filter(|name| !name.is_empty()).unwrap_or(suggestion));
            return self.next.take();
        }
        (goes_back || ui.back()).then_some(Go::Title(None))
    }
}
