//! Asks a player who has no name for one, before their first online room.

use lobby::Name;
use lobby::text::MAX_NAME_CHARS;
use render::{Icon, theme};
use text::tr;

use super::navigation::Navigation;
use crate::input::DeviceKind;
use crate::saved::Player;
use crate::widgets::{Button, Dialog, Field, Ui, text};

pub struct NamePrompt {
    typed: String,
    /// Where the player was going.
    next: Option<Navigation>,
}

impl NamePrompt {
    pub fn before(next: Navigation) -> Self {
        Self { typed: String::new(), next: Some(next) }
    }

    pub fn frame(&mut self, player: &mut Player, ui: &mut Ui) -> Option<Navigation> {
        let suggestion = player.profile().name;
        let dialog =
            Dialog { id: "naming", icon: Icon::People.into(), title: tr!("name-prompt-title"), width: 580.0 };
        let (is_done, goes_back) = dialog.show(ui, |ui, footer| {
            ui.add(text(tr!("name-prompt-about"), theme::SMALL, theme::DIM));
            let was_entered =
                Field::new("name", tr!("player-name"), &suggestion, MAX_NAME_CHARS).show(ui, &mut self.typed);
            footer.add(ui, |ui| {
                let goes_back = Button::new("back", Icon::Before, tr!("back")).flex(130.0).show(ui);
                // Without a keyboard, one press takes the name that is offered.
                let button = Button::new("continue", Icon::Play, tr!("name-prompt-continue"))
                    .takes_focus(ui.devices.source != DeviceKind::Mouse);
                (button.main(true).flex(170.0).show(ui) || was_entered, goes_back)
            })
        });
        if is_done {
            player.rename(Some(Name::new(&self.typed)).filter(|name| !name.is_empty()).unwrap_or(suggestion));
            return self.next.take();
        }
        let came_from_map = matches!(self.next, Some(Navigation::Host(Some(_))));
        (goes_back || ui.back()).then_some(if came_from_map { Navigation::Maps } else { Navigation::Friends })
    }
}
