//! The player's guild: its members and their trophies, and the ways to its hall. With none, the form that founds one.

mod form;
mod watch;

use profile::{Member, Membership, Trophies, membership};
use render::{Icon, Sprite, theme};
use ui::text::Fit;
use ui::{Align, Role};

use self::form::GuildForm;
pub use self::watch::HallWatch;
use super::Go;
use crate::context::Context;
use crate::hud::wilds::banner_picture;
use crate::widgets::{Button, Dialog, GAP, Node, Styled, Ui, line, text};
use crate::wording;

const LEAVE: &str = "leave-guild";

pub(super) enum Leave {
    Back,
    For(Go),
}

#[derive(Default)]
pub struct GuildPage {
    form: Option<GuildForm>,
}

/// A banner, beside a name and one more line.
pub fn heading(ui: &mut Ui, style: &profile::GuildSettings, below: Node) {
    ui.group(Node::row().gap(GAP), |ui| {
        ui.add(banner_picture(style.banner, 60.0));
        ui.group(Node::column().flex(1.0), |ui| {
            ui.add(text(&*style.name, theme::BODY, theme::TEXT).fit(Fit::WrapAnywhere).id("guild-name"));
            ui.add(below.fit(Fit::WrapAnywhere));
        });
    });
}

pub fn trophies_in_words(
    Trophies { wins, best_win: best, species_caught: species, rare_monsters: rare, quests_done: quests }: Trophies,
) -> String {
    let best = best.map(|win| {
        format!(", best {} on {}", wording::clock(win.seconds.into()), wording::difficulty(win.difficulty))
    });
    format!("Wins {wins}{}. Kinds caught {species}, rare {rare}. Quests {quests}.", best.unwrap_or_default())
}

impl GuildPage {
    /// `is_in_hall` leaves out the ways there.
    pub(super) fn frame(&mut self, context: &mut Context, ui: &mut Ui, is_in_hall: bool) -> Option<Leave> {
        let membership = context.player.collection.guilds.current().cloned();
        if membership.is_none() {
            self.form.get_or_insert_with(|| GuildForm::new(context, None));
        }
        if let Some(form) = &mut self.form {
            let is_closed = form.frame(context, ui);
            self.form.take_if(|_| is_closed);
            return (is_closed && context.player.collection.guilds.current().is_none())
                .then_some(Leave::Back);
        }
        let membership = membership?;
        let guild = &membership.guild;
        let dialog = Dialog { id: "guild", icon: Icon::Flag.into(), title: "Your guild", width: 860.0 };
        let leave = dialog.show(ui, |ui, footer| {
            heading(ui, guild.settings(), text(&*guild.settings().motto, theme::CAPTION, theme::DIM));
            let go = ui.group(Node::wrapping_row().gap(GAP), |ui| {
                self.buttons(context, ui, &membership, is_in_hall)
            });
            warning(ui, &membership);
            members(context, ui, &membership);
            let closes = footer.add(ui, |ui| Button::new("done", Sprite::Tick, "Done").flex(1.0).show(ui));
            go.map(Leave::For).or(closes.then_some(Leave::Back))
        });
        leave.or(ui.back().then_some(Leave::Back))
    }

    fn buttons(
        &mut self,
        context: &mut Context,
        ui: &mut Ui,
        membership: &Membership,
        is_in_hall: bool,
    ) -> Option<Go> {
        let Membership { key, guild } = membership;
        let mut go = None;
        if !is_in_hall {
            let hall = Button::new("hall", Icon::People, "To the hall").main(true).takes_focus(true);
            let house = Button::new("house", Icon::Brush, "Build offline")
                .hint("The others see it when you next meet.");
            go = hall.flex(190.0).show(ui).then_some(Go::Hall);
            go = house.flex(190.0).show(ui).then_some(Go::House).or(go);
        }
        if guild.leader() == Some(*key)
            && Button::new("restyle", Icon::Sliders, "Change").flex(150.0).show(ui)
        {
            self.form = Some(GuildForm::new(context, Some(guild.settings())));
        }
        let label = if ui.is_asking(LEAVE) { "Leave for good?" } else { "Leave the guild" };
        if ui.confirm(LEAVE, Button::new(LEAVE, Icon::Leave, label).flex(200.0)) {
            let (keys, charter) = (context.player.identity.keys.clone(), guild.id());
            context.player.change_collection(move |kept| membership::leave_guild(kept, &keys, charter));
        }
        go
    }
}

/// The question is known by its member and not by its button, so that an answer never falls on someone who has moved
/// up the list.
fn removal(member: &Member) -> String {
    format!("remove {}", member.key)
}

/// What follows from the question that is open.
fn warning(ui: &mut Ui, Membership { key, guild }: &Membership) {
    let members = guild.members();
    let heir = members.iter().find(|member| member.key != *key).filter(|_| guild.leader() == Some(*key));
    let words = if ui.is_asking(LEAVE) {
        let sequel = heir.map_or("Only the leader can invite you again.".to_owned(), |heir| {
            format!("{} will lead the guild.", name_of(heir))
        });
        format!("What you built is taken down and paid back. {sequel}")
    } else if members.iter().any(|member| ui.is_asking(&removal(member))) {
        "What they built goes with them, and the hall moves where they cannot find it.".to_owned()
    } else {
        let words = "To invite someone, meet them in a camp and open Trade and invite.";
        return ui.add(text(words, theme::CAPTION, theme::DIM).role(Role::Status));
    };
    ui.add(text(words, theme::CAPTION, theme::GOLD).role(Role::Status));
}

fn name_of(member: &Member) -> &str {
    if member.name.is_empty() { "Someone new" } else { &member.name }
}

fn members(context: &mut Context, ui: &mut Ui, Membership { key: own_key, guild }: &Membership) {
    let (mut members, leader) = (guild.members(), guild.leader());
    members.sort_by_key(|member| std::cmp::Reverse((member.trophies.wins, member.trophies.species_caught)));
    let list = Node::column().id("members").role(Role::Group).label(format!("Members: {}", members.len()));
    ui.group(list.gap(4.0), |ui| {
        for (index, member) in members.iter().enumerate() {
            let (key, name) = (member.key, name_of(member));
            let trophies =
                if key == *own_key { context.player.collection.trophies() } else { member.trophies };
            let row =
                Node::wrapping_row().align(Align::Centre).pad(10.0, 4.0).gap(GAP).back(theme::RAISED, 8.0);
            ui.group(row, |ui| {
                ui.group(Node::column().flex(260.0), |ui| {
                    let title = if leader == Some(key) { format!("{name}, leader") } else { name.to_owned() };
                    ui.add(line(title, theme::SMALL, theme::TEXT));
                    ui.add(text(trophies_in_words(trophies), theme::CAPTION, theme::GOLD));
                });
                let question = removal(member);
                let label = if ui.is_asking(&question) { "Remove for good?" } else { "Remove" };
                if leader == Some(*own_key)
                    && key != *own_key
                    && ui.confirm(
                        &question,
                        Button::new(format!("remove-{index}"), Icon::Close, label).about(name),
                    )
                {
                    let (keys, chance) =
                        (context.player.identity.keys.clone(), context.services.system.random());
                    context
                        .player
                        .change_collection(move |kept| membership::remove_member(kept, &keys, key, chance));
                }
            });
        }
    });
}
