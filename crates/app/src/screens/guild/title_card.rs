//! The card, under Friends, on the player's guild, which says whether anyone is in its hall.

use link::directory::Headcount;
use profile::Collection;
use render::{Icon, theme};
use text::tr;
use ui::Role;

use super::heading;
use crate::platform::Network;
use crate::session::hall_of;
use crate::widgets::{Button, GAP, Node, Ui, card, text};

/// The first request waits a moment, so that a player who has just left the hall is not counted.
const FIRST_REQUEST_S: f32 = 0.5;
const REFRESH_S: f32 = 5.0;

#[derive(Default)]
pub struct GuildCard {
    request: Option<Headcount>,
    /// How many people are in the hall. It is `None` before the first answer, and `Some(None)` if the server did not
    /// answer.
    headcount: Option<Option<u64>>,
    /// The time since the card appeared, or since the last answer.
    waited_s: f32,
}

impl GuildCard {
    /// Asks the server from time to time. Call this on every frame.
    pub fn update(&mut self, collection: &Collection, network: &dyn Network, elapsed_s: f32) {
        let Some(guild) = collection.guilds.current().map(|membership| &membership.guild) else { return };
        self.waited_s += elapsed_s;
        let delay_s = if self.headcount.is_some() { REFRESH_S } else { FIRST_REQUEST_S };
        if self.request.is_none() && self.waited_s > delay_s {
            self.request =
                hall_of(guild).ok().map(|(server, hall)| Headcount::ask(&server, &hall, network.transport()));
        }
        if let Some(answer) = self.request.as_mut().and_then(Headcount::poll) {
            *self = Self { headcount: Some(answer), ..Self::default() };
        }
    }

    /// Says how many are in the hall, if anyone is.
    pub fn news(&self) -> Option<String> {
        self.headcount
            .flatten()
            .filter(|&count| count > 0)
            .map(|count| tr!("guild-hall-count", count = count))
    }

    /// Returns whether the player asked to go to the hall.
    pub fn show(&self, collection: &Collection, ui: &mut Ui) -> bool {
        let Some(guild) = collection.guilds.current().map(|membership| &membership.guild) else {
            return false;
        };
        let (words, is_occupied) = match self.headcount {
            None => (tr!("guild-hall-asking").to_owned(), false),
            Some(None) => (tr!("guild-hall-no-answer").to_owned(), false),
            Some(Some(0)) => (tr!("guild-hall-empty").to_owned(), false),
            Some(Some(count)) => (tr!("guild-hall-count", count = count), true),
        };
        let group = card(Node::column()).role(Role::Group).label(tr!("guild-title"));
        ui.group(group.up_to(400.0).pad(16.0, 14.0).gap(GAP), |ui| {
            let status = text(words, theme::CAPTION, if is_occupied { theme::GREEN } else { theme::DIM });
            heading(ui, guild.settings(), status.id("in-the-hall").role(Role::Status));
            Button::new("hall", Icon::People, tr!("guild-to-the-hall")).show(ui)
        })
    }
}
