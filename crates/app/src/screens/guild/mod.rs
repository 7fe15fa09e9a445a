//! The guild's page: its members and their trophies, and the buttons that lead to its hall. A player who has no guild
//! gets the form that founds one.

mod form;
mod roster;
mod title_card;

use profile::{GuildId, Trophies, membership};
use render::{Icon, Sprite, names, theme};
use text::tr;
use ui::Role;
use ui::text::Fit;

use self::form::GuildForm;
use self::roster::Roster;
pub use self::title_card::GuildCard;
use super::navigation::Navigation;
use crate::hud::wilds::banner_picture;
use crate::saved::Player;
use crate::widgets::{Button, Dialog, GAP, Memo, Node, Styled, Ui, text};
use crate::wording;

const LEAVE_QUESTION: &str = "leave-guild";

/// How the player leaves the guild's page.
pub(super) enum GuildExit {
    Back,
    To(Navigation),
}

#[derive(Default)]
pub struct GuildPage {
    form: Option<GuildForm>,
    roster: Box<Memo<GuildId, Roster>>,
    page: usize,
}

/// Shows a guild's banner, and beside it the guild's name with `below` under it.
pub fn heading(ui: &mut Ui, settings: &profile::GuildSettings, below: Node) {
    ui.group(Node::row().gap(GAP), |ui| {
        ui.add(banner_picture(settings.banner, 60.0));
        ui.group(Node::column().flex(1.0), |ui| {
            ui.add(text(&*settings.name, theme::BODY, theme::TEXT).fit(Fit::WrapAnywhere).id("guild-name"));
            ui.add(below.fit(Fit::WrapAnywhere));
        });
    });
}

pub fn describe_trophies(
    Trophies { wins, best_win: best, species_caught: species, rare_monsters: rare, quests_done: quests }: Trophies,
) -> String {
    let wins = match best {
        Some(win) => tr!(
            "guild-wins-and-best",
            wins = wins,
            time = wording::clock(win.seconds.into()),
            difficulty = names::difficulty(win.difficulty)
        ),
        None => tr!("guild-wins", wins = wins),
    };
    crate::wording::sentences(&[
        wins,
        tr!("guild-catches-and-quests", species = species, rare = rare, quests = quests),
    ])
}

impl GuildPage {
    /// If the player `is_in_hall` already, the buttons that lead there are left out.
    pub(super) fn frame(&mut self, player: &mut Player, ui: &mut Ui, is_in_hall: bool) -> Option<GuildExit> {
        if player.collection.guilds.current().is_none() {
            self.form.get_or_insert_with(|| GuildForm::new(&player.settings, ui, None));
        }
        if let Some(form) = &mut self.form {
            let is_closed = form.frame(player, ui);
            self.form.take_if(|_| is_closed);
            return (is_closed && player.collection.guilds.current().is_none()).then_some(GuildExit::Back);
        }
        let membership = player.collection.guilds.current()?;
        let (id, settings) = (membership.guild.id(), membership.guild.settings().clone());
        let roster = self.roster.get(ui, id, || Roster::new(membership, &player.collection));
        let dialog = Dialog { id: "guild", icon: Icon::Flag.into(), title: tr!("guild-title"), width: 860.0 };
        let exit = dialog.show(ui, |ui, footer| {
            heading(ui, &settings, text(&*settings.motto, theme::CAPTION, theme::DIM));
            let destination = ui.group(Node::wrapping_row().gap(GAP), |ui| {
                let destination = if is_in_hall { None } else { hall_buttons(ui) };
                if roster.is_led_by_player()
                    && Button::new("restyle", Icon::Sliders, tr!("guild-change")).flex(150.0).show(ui)
                {
                    self.form = Some(GuildForm::new(&player.settings, ui, Some(&settings)));
                }
                leave_button(player, ui, id);
                destination
            });
            warning(ui, roster, self.page);
            roster.show(player, ui, &mut self.page);
            let closes =
                footer.add(ui, |ui| Button::new("done", Sprite::Tick, tr!("done")).flex(1.0).show(ui));
            destination.map(GuildExit::To).or(closes.then_some(GuildExit::Back))
        });
        exit.or(ui.back().then_some(GuildExit::Back))
    }
}

fn hall_buttons(ui: &mut Ui) -> Option<Navigation> {
    let hall = Button::new("hall", Icon::People, tr!("guild-to-the-hall")).main(true).takes_focus(true);
    let house =
        Button::new("house", Icon::Brush, tr!("guild-build-offline")).hint(tr!("guild-build-offline-hint"));
    let to_hall = hall.flex(190.0).show(ui).then_some(Navigation::GuildHall);
    house.flex(190.0).show(ui).then_some(Navigation::GuildHouse).or(to_hall)
}

fn leave_button(player: &mut Player, ui: &mut Ui, guild_id: GuildId) {
    let label = if ui.is_asking(LEAVE_QUESTION) { tr!("guild-leave-question") } else { tr!("guild-leave") };
    if ui.confirm(LEAVE_QUESTION, Button::new(LEAVE_QUESTION, Icon::Leave, label).flex(200.0)) {
        let keys = player.identity.keys.clone();
        player.change_collection(move |collection| membership::leave_guild(collection, &keys, guild_id));
    }
}

/// Warns of what leaving or removing a member will do, while that question is open. Otherwise it says how to invite.
fn warning(ui: &mut Ui, roster: &Roster, page: usize) {
    let words = if ui.is_asking(LEAVE_QUESTION) {
        let sequel = roster
            .successor_name()
            .map_or(tr!("guild-rejoin-warning").to_owned(), |name| tr!("guild-next-leader", name = name));
        crate::wording::sentences(&[tr!("guild-leave-warning"), &sequel])
    } else if roster.is_asking_to_remove(ui, page) {
        tr!("guild-remove-warning").to_owned()
    } else {
        let words = tr!("guild-how-to-invite");
        return ui.add(text(words, theme::CAPTION, theme::DIM).role(Role::Status));
    };
    ui.add(text(words, theme::CAPTION, theme::GOLD).role(Role::Status));
}
