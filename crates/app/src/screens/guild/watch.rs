//! The title screen's card on the player's guild, which says whether anyone is in its hall.

use link::directory::Headcount;
use render::{Icon, theme};
use ui::Role;

use super::heading;
use crate::context::Context;
use crate::session::hall_of;
use crate::widgets::{Button, GAP, Node, Ui, card, text};

const REFRESH_S: f32 = 5.0;

#[derive(Default)]
pub struct HallWatch {
    request: Option<Headcount>,
    /// The inner `None` is a server that did not answer.
    present: Option<Option<u64>>,
    /// The first request waits a moment, so that a player who has just left the hall is not counted.
    waited_s: f32,
}

impl HallWatch {
    /// Returns whether the player asked to go there.
    pub fn show(&mut self, context: &Context, ui: &mut Ui) -> bool {
        let Some(guild) = context.player.collection.guilds.current().map(|it| &it.guild) else {
            return false;
        };
        self.waited_s += ui.elapsed_s;
        if self.request.is_none() && self.waited_s > if self.present.is_some() { REFRESH_S } else { 0.5 } {
            self.request = hall_of(guild)
                .ok()
                .map(|(server, hall)| Headcount::ask(&server, &hall, &*context.services.network.transport()));
        }
        if let Some(answer) = self.request.as_mut().and_then(Headcount::poll) {
            *self = Self { present: Some(answer), ..Self::default() };
        }
        let (words, is_lively) = match self.present {
            None => ("Looking into the hall...".to_owned(), false),
            Some(None) => ("The hall's server does not answer.".to_owned(), false),
            Some(Some(0)) => ("Nobody is in the hall.".to_owned(), false),
            Some(Some(1)) => ("A guild mate is in the hall.".to_owned(), true),
            Some(Some(count)) => (format!("{count} guild mates are in the hall."), true),
        };
        let group = card(Node::column()).role(Role::Group).label("Your guild");
        ui.group(group.up_to(400.0).pad(16.0, 14.0).gap(GAP), |ui| {
            let status = text(words, theme::CAPTION, if is_lively { theme::GREEN } else { theme::DIM });
            heading(ui, guild.settings(), status.id("in-the-hall").role(Role::Status));
            Button::new("hall", Icon::People, "To the hall").show(ui)
        })
    }
}
