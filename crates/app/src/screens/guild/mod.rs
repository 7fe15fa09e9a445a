//! The guild's page: its members and their trophies, and the buttons that lead to its hall. A player who has no guild
//! gets the form that founds one.

mod form;
mod title_card;

use profile::{Member, Membership, Trophies, membership};
use render::{Icon, Sprite, names, theme};
use text::tr;
use ui::text::Fit;
use ui::{Align, Role};

use self::form::GuildForm;
pub use self::title_card::GuildCard;
use super::navigation::Navigation;
use crate::hud::wilds::banner_picture;
use crate::saved::Player;
use crate::widgets::{Button, Dialog, GAP, Node, Styled, Ui, line, text};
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
        let membership = player.collection.guilds.current().cloned();
        if membership.is_none() {
            self.form.get_or_insert_with(|| GuildForm::new(&player.settings, ui, None));
        }
        if let Some(form) = &mut self.form {
            let is_closed = form.frame(player, ui);
            self.form.take_if(|_| is_closed);
            return (is_closed && player.collection.guilds.current().is_none()).then_some(GuildExit::Back);
        }
        let membership = membership?;
        let guild = &membership.guild;
        let dialog = Dialog { id: "guild", icon: Icon::Flag.into(), title: tr!("guild-title"), width: 860.0 };
        let leave = dialog.show(ui, |ui, footer| {
            heading(ui, guild.settings(), text(&*guild.settings().motto, theme::CAPTION, theme::DIM));
            let destination = ui
                .group(Node::wrapping_row().gap(GAP), |ui| self.buttons(player, ui, &membership, is_in_hall));
            warning(ui, &membership);
            members(player, ui, &membership);
            let closes =
                footer.add(ui, |ui| Button::new("done", Sprite::Tick, tr!("done")).flex(1.0).show(ui));
            destination.map(GuildExit::To).or(closes.then_some(GuildExit::Back))
        });
        leave.or(ui.back().then_some(GuildExit::Back))
    }

    fn buttons(
        &mut self,
        player: &mut Player,
        ui: &mut Ui,
        membership: &Membership,
        is_in_hall: bool,
    ) -> Option<Navigation> {
        let Membership { key, guild } = membership;
        let mut destination = None;
        if !is_in_hall {
            let hall =
                Button::new("hall", Icon::People, tr!("guild-to-the-hall")).main(true).takes_focus(true);
            let house = Button::new("house", Icon::Brush, tr!("guild-build-offline"))
                .hint(tr!("guild-build-offline-hint"));
            destination = hall.flex(190.0).show(ui).then_some(Navigation::GuildHall);
            destination = house.flex(190.0).show(ui).then_some(Navigation::GuildHouse).or(destination);
        }
        if guild.leader() == Some(*key)
            && Button::new("restyle", Icon::Sliders, tr!("guild-change")).flex(150.0).show(ui)
        {
            self.form = Some(GuildForm::new(&player.settings, ui, Some(guild.settings())));
        }
        let label =
            if ui.is_asking(LEAVE_QUESTION) { tr!("guild-leave-question") } else { tr!("guild-leave") };
        if ui.confirm(LEAVE_QUESTION, Button::new(LEAVE_QUESTION, Icon::Leave, label).flex(200.0)) {
            let (keys, guild_id) = (player.identity.keys.clone(), guild.id());
            player.change_collection(move |collection| membership::leave_guild(collection, &keys, guild_id));
        }
        destination
    }
}

/// The id of the "Remove for good?" question. It is made from the member's key and not their row, so that a second
/// press cannot remove someone else who has moved up the list.
fn removal_question(member: &Member) -> String {
    format!("remove {}", member.key)
}

/// Warns of what leaving or removing a member will do, while that question is open. Otherwise it says how to invite.
fn warning(ui: &mut Ui, Membership { key, guild }: &Membership) {
    let members = guild.members();
    let next_leader =
        members.iter().find(|member| member.key != *key).filter(|_| guild.leader() == Some(*key));
    let words = if ui.is_asking(LEAVE_QUESTION) {
        let sequel = next_leader.map_or(tr!("guild-rejoin-warning").to_owned(), |next_leader| {
            tr!("guild-next-leader", name = name_of(next_leader))
        });
        crate::wording::sentences(&[tr!("guild-leave-warning"), &sequel])
    } else if members.iter().any(|member| ui.is_asking(&removal_question(member))) {
        tr!("guild-remove-warning").to_owned()
    } else {
        let words = tr!("guild-how-to-invite");
        return ui.add(text(words, theme::CAPTION, theme::DIM).role(Role::Status));
    };
    ui.add(text(words, theme::CAPTION, theme::GOLD).role(Role::Status));
}

fn name_of(member: &Member) -> &str {
    if member.name.is_empty() { tr!("guild-unnamed-member") } else { &member.name }
}

fn members(player: &mut Player, ui: &mut Ui, Membership { key: own_key, guild }: &Membership) {
    let (mut members, leader) = (guild.members(), guild.leader());
    members.sort_by_key(|member| std::cmp::Reverse((member.trophies.wins, member.trophies.species_caught)));
    let list = Node::column()
        .id("members")
        .role(Role::Group)
        .label(tr!("guild-member-count", count = members.len()));
    ui.group(list.gap(4.0), |ui| {
        for (index, member) in members.iter().enumerate() {
            let (key, name) = (member.key, name_of(member));
            let trophies = if key == *own_key { player.collection.trophies() } else { member.trophies };
            let row =
                Node::wrapping_row().align(Align::Centre).pad(10.0, 4.0).gap(GAP).back(theme::RAISED, 8.0);
            ui.group(row, |ui| {
                ui.group(Node::column().flex(260.0), |ui| {
                    let title =
                        if leader == Some(key) { tr!("guild-leader", name = name) } else { name.to_owned() };
                    ui.add(line(title, theme::SMALL, theme::TEXT));
                    ui.add(text(describe_trophies(trophies), theme::CAPTION, theme::GOLD));
                });
                let question = removal_question(member);
                let label =
                    if ui.is_asking(&question) { tr!("guild-remove-question") } else { tr!("guild-remove") };
                if leader == Some(*own_key)
                    && key != *own_key
                    && ui.confirm(
                        &question,
                        Button::new(format!("remove-{index}"), Icon::Close, label).about(name),
                    )
                {
                    let (keys, random) = (player.identity.keys.clone(), ui.system.random());
                    player.change_collection(move |collection| {
                        membership::remove_member(collection, &keys, key, random)
                    });
                }
            });
        }
    });
}
