//! The player's guild: its members and their trophies, and the ways to its hall. With none, the form that founds one.

mod form;
mod watch;

use camp::{Guild, Key, Member, Trophies};
use ui::text::Fit;
use ui::{Align, Role};

use self::form::GuildForm;
pub use self::watch::HallWatch;
use super::Go;
use crate::client::App;
use crate::client::gfx::{Icon, Sprite, theme};
use crate::client::hud::wilds::banner_picture;
use crate::client::widgets::{Button, Dialog, GAP, Node, Styled, Ui, line, text};
use crate::store::collection;
use crate::words;

pub(super) enum Leave {
    Back,
    For(Go),
}

/// What takes a second press.
#[derive(Clone, Copy, PartialEq)]
enum Parting {
    Leave,
    Remove(Key),
}

#[derive(Default)]
pub struct GuildPage {
    form: Option<GuildForm>,
    asking: Option<Parting>,
}

/// A banner, beside a name and one more line.
pub fn heading(ui: &mut Ui, style: &camp::Style, below: Node) {
    ui.group(Node::row().gap(GAP), |ui| {
        ui.add(banner_picture(style.banner, 60.0));
        ui.group(Node::column().flex(1.0), |ui| {
            ui.add(text(&*style.name, theme::BODY, theme::TEXT).fit(Fit::WrapAnywhere).id("guild-name"));
            ui.add(below.fit(Fit::WrapAnywhere));
        });
    });
}

pub fn trophies_in_words(Trophies { wins, best, species, rare, quests }: Trophies) -> String {
    let best = best.map(|win| {
        format!(", best {} on {}", words::clock(win.seconds.into()), win.difficulty.tuning().name)
    });
    format!("Wins {wins}{}. Kinds caught {species}, rare {rare}. Quests {quests}.", best.unwrap_or_default())
}

impl GuildPage {
    /// `is_in_hall` leaves out the ways there.
    pub(super) fn frame(&mut self, app: &mut App, ui: &mut Ui, is_in_hall: bool) -> Option<Leave> {
        let guild = app.collection.membership().map(|it| it.guild.clone());
        if guild.is_none() {
            self.form.get_or_insert_with(|| GuildForm::new(app, None));
        }
        if let Some(form) = &mut self.form {
            let is_closed = form.frame(app, ui);
            self.form.take_if(|_| is_closed);
            return (is_closed && app.collection.membership().is_none()).then_some(Leave::Back);
        }
        let guild = guild?;
        let dialog = Dialog { id: "guild", icon: Icon::Flag.into(), title: "Your guild", width: 860.0 };
        let leave = dialog.show(ui, |ui, footer| {
            heading(ui, guild.style(), text(&*guild.style().motto, theme::CAPTION, theme::DIM));
            let go = ui.group(Node::wrapping_row().gap(GAP), |ui| self.buttons(app, ui, &guild, is_in_hall));
            self.warning(ui, &guild, app.profile_key.signer().key());
            self.members(app, ui, &guild);
            let closes = footer.add(ui, |ui| Button::new("done", Sprite::Tick, "Done").flex(1.0).show(ui));
            go.map(Leave::For).or(closes.then_some(Leave::Back))
        });
        leave.or(ui.back().then_some(Leave::Back))
    }

    fn is_pressed_twice(&mut self, parting: Parting) -> bool {
        let is_second = self.asking.replace(parting) == Some(parting);
        self.asking.take_if(|_| is_second).is_some()
    }

    fn buttons(&mut self, app: &mut App, ui: &mut Ui, guild: &Guild, is_in_hall: bool) -> Option<Go> {
        let signer = app.profile_key.signer();
        let mut go = None;
        if !is_in_hall {
            let hall = Button::new("hall", Icon::People, "To the hall").main(true).takes_focus(true);
            let house = Button::new("house", Icon::Brush, "Build offline")
                .hint("The others see it when you next meet.");
            go = hall.flex(190.0).show(ui).then_some(Go::Hall);
            go = house.flex(190.0).show(ui).then_some(Go::House).or(go);
        }
        if guild.founder() == signer.key()
            && Button::new("restyle", Icon::Sliders, "Change").flex(150.0).show(ui)
        {
            self.form = Some(GuildForm::new(app, Some(guild.style())));
        }
        let label = if self.asking == Some(Parting::Leave) { "Leave for good?" } else { "Leave the guild" };
        if Button::new("leave-guild", Icon::Leave, label).flex(200.0).show(ui)
            && self.is_pressed_twice(Parting::Leave)
        {
            collection::change(&mut app.collection, move |kept| kept.leave_guild(&signer));
        }
        go
    }

    fn warning(&self, ui: &mut Ui, guild: &Guild, me: Key) {
        let (words, paint) = match self.asking {
            None => ("To invite someone, meet them in a camp and open Trade and invite.", theme::DIM),
            Some(Parting::Remove(_)) => {
                ("What they built goes with them, and the hall moves where they cannot find it.", theme::GOLD)
            }
            Some(Parting::Leave) if guild.founder() == me => (
                "What you built is paid back. The guild goes on, but nobody can remove a member again.",
                theme::GOLD,
            ),
            Some(Parting::Leave) => {
                ("What you built is paid back. Only the founder can invite you again.", theme::GOLD)
            }
        };
        ui.add(text(words, theme::CAPTION, paint).role(Role::Status));
    }

    fn members(&mut self, app: &mut App, ui: &mut Ui, guild: &Guild) {
        let signer = app.profile_key.signer();
        let mut members = guild.members();
        members.sort_by_key(|member| std::cmp::Reverse((member.trophies.wins, member.trophies.species)));
        let list =
            Node::column().id("members").role(Role::Group).label(format!("Members: {}", members.len()));
        ui.group(list.gap(4.0), |ui| {
            for (index, Member { key, name, trophies }) in members.into_iter().enumerate() {
                let name = if name.is_empty() { "Someone new" } else { &name };
                let trophies = if key == signer.key() { app.collection.trophies() } else { trophies };
                let row = Node::wrapping_row()
                    .align(Align::Centre)
                    .pad(10.0, 4.0)
                    .gap(GAP)
                    .back(theme::RAISED, 8.0);
                ui.group(row, |ui| {
                    ui.group(Node::column().flex(260.0), |ui| {
                        let title =
                            if key == guild.founder() { format!("{name}, founder") } else { name.to_owned() };
                        ui.add(line(title, theme::SMALL, theme::TEXT));
                        ui.add(text(trophies_in_words(trophies), theme::CAPTION, theme::GOLD));
                    });
                    let label =
                        if self.asking == Some(Parting::Remove(key)) { "Remove for good?" } else { "Remove" };
                    if guild.founder() == signer.key()
                        && key != signer.key()
                        && Button::new(format!("remove-{index}"), Icon::Close, label).about(name).show(ui)
                        && self.is_pressed_twice(Parting::Remove(key))
                    {
                        let (signer, chance) = (signer.clone(), link::random());
                        collection::change(&mut app.collection, move |kept| {
                            kept.remove_from_guild(&signer, key, chance)
                        });
                    }
                });
            }
        });
    }
}
