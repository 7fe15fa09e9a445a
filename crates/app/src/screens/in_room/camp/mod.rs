//! Being in a camp: its menu, and the page that each station opens.

mod builder;
mod gates;
mod heads_up;
mod people;
mod stations;
mod trade;

use profile::{BuildSite, CampEvent};
use render::{Icon, Sprite};
use sim::camp::{Fixture, Station, Structure};
use sim::{Mode, World};

use self::builder::BuilderPage;
use self::gates::Gate;
pub use self::heads_up::{Bystander, heading, prompt};
use self::people::People;
use self::stations::Post;
use super::{Request, Stay};
use crate::context::Context;
use crate::screens::guild::{GuildPage, Leave};
use crate::screens::wilds::{Monsters, materials_row};
use crate::session::Command;
use crate::widgets::{Button, Dialog, GAP, Node, Ui};

pub enum Page {
    Menu,
    Builder(Box<BuilderPage>),
    People(People),
    Monsters(Monsters),
    Guild(GuildPage),
    Gate(Gate),
    Post(Post),
    /// One that has nothing to remember.
    Station(Station),
}

impl Stay {
    /// The head, while the match is a camp that is open.
    pub(super) fn camp(&self) -> Option<&World> {
        let head = &*self.view.frame.as_ref()?.head;
        (head.mode().spec().has_building && head.outcome().is_none()).then_some(head)
    }

    /// A visitor cannot build in someone else's camp.
    fn can_build(&self) -> bool {
        self.view.site == BuildSite::GuildHouse || self.view.room.is_coordinator
    }

    fn station(&self) -> Option<Station> {
        Some(sim::camp::station_near(self.camp()?, self.view.room.own_seat?)?.0)
    }

    /// Someone who is waiting for the player's answer, and what about.
    fn caller(&self, context: &Context) -> Option<String> {
        self.view.outlook.peers.iter().filter(|guest| !guest.has_same_profile).find_map(|guest| match &guest
            .invitation
        {
            _ if guest.asks_to_trade => Some(format!("{} asks to trade", guest.name)),
            Some(_) if context.player.collection.guilds.current().is_none() => {
                Some(format!("{} invites you", guest.name))
            }
            _ => None,
        })
    }
}

impl Page {
    /// What the player's button leads to from where they stand.
    pub fn at_hand(context: &Context, stay: &Stay) -> Self {
        match stay.station() {
            None if stay.caller(context).is_some() => Self::People(People::default()),
            None => Self::Menu,
            Some(Station::Fixture(Fixture::Trail)) => {
                Self::Gate(Gate::to(&context.services.store, Mode::Wilds))
            }
            Some(Station::Fixture(Fixture::Ring)) => {
                Self::Gate(Gate::to(&context.services.store, Mode::Duel))
            }
            Some(Station::Fixture(Fixture::Trophies))
                if context.player.collection.guilds.current().is_some() =>
            {
                Self::Guild(GuildPage::default())
            }
            Some(Station::Structure(Structure::Pen)) => Self::Monsters(Monsters::default()),
            Some(Station::Structure(Structure::Post)) => Self::Post(Post::default()),
            Some(station) => Self::Station(station),
        }
    }

    pub fn hides_the_camp(&self) -> bool {
        matches!(self, Self::Builder(_))
    }

    /// Returns whether the page shows it.
    pub fn take_news(&mut self, news: &CampEvent) -> bool {
        let Self::People(people) = self else { return false };
        people.take_news(news);
        true
    }

    pub(super) fn frame(&mut self, context: &mut Context, ui: &mut Ui, stay: &mut Stay) -> Option<Request> {
        let closes = match self {
            Self::Menu => return self.menu(context, ui, stay),
            Self::People(people) => return people.frame(context, ui, stay),
            Self::Builder(builder) => builder.frame(context, ui, stay.view.site) || !stay.can_build(),
            Self::Monsters(monsters) => monsters.frame(context, ui),
            Self::Guild(page) => {
                match page.frame(context, ui, stay.view.site == BuildSite::GuildHouse && stay.is_online())? {
                    Leave::Back => true,
                    Leave::For(go) => return Some(Request::Leave(go)),
                }
            }
            Self::Gate(gate) => return gate.frame(context, ui, stay),
            Self::Post(post) => post.frame(context, ui),
            Self::Station(station) => stations::frame(context, ui, *station),
        };
        closes.then(|| {
            stay.session.command(Command::PlayerInfo(context.player.profile()));
            Request::Close
        })
    }

    fn menu(&mut self, context: &Context, ui: &mut Ui, stay: &Stay) -> Option<Request> {
        let build = (Button::new("build", Icon::Brush, "Build").main(true), Self::Builder(Box::default()));
        let guild =
            if context.player.collection.guilds.current().is_some() { "Your guild" } else { "Found a guild" };
        let choices = stay.can_build().then_some(build).into_iter().chain([
            (Button::new("people", Icon::People, "Trade and invite"), Self::People(People::default())),
            (Button::new("monsters", Icon::Paw, "Your monsters"), Self::Monsters(Monsters::default())),
            (Button::new("guild", Icon::Flag, guild), Self::Guild(GuildPage::default())),
            (
                Button::new("trail", Icon::Play, "Into the Wilds"),
                Self::Gate(Gate::to(&context.services.store, Mode::Wilds)),
            ),
            (
                Button::new("duel", Sprite::TagSwords, "Monster duel"),
                Self::Gate(Gate::to(&context.services.store, Mode::Duel)),
            ),
        ]);
        let closes = Dialog { id: "camp", icon: Icon::Tent.into(), title: "Camp", width: 560.0 }.show(
            ui,
            |ui, footer| {
                materials_row(ui, context.player.collection.materials());
                ui.group(Node::wrapping_row().gap(GAP), |ui| {
                    for (button, page) in choices {
                        if button.flex(220.0).show(ui) {
                            *self = page;
                            ui.devices.release_all();
                        }
                    }
                });
                footer.add(ui, |ui| Button::new("done", Icon::Before, "Back").flex(1.0).show(ui))
            },
        );
        (closes || ui.back()).then_some(Request::Close)
    }
}
