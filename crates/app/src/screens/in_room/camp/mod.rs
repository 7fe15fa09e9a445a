//! The pages that open in a camp: its menu, and one for each station.

mod builder;
mod departure;
mod guests;
mod hud;
mod presence;
mod stations;
mod trade;

use profile::{BuildSite, CampEvent};
use render::{Icon, Sprite};
use sim::camp::{Fixture, Station, Structure};
use sim::{Mode, World};
use text::tr;

use self::builder::BuilderPage;
use self::departure::DeparturePage;
use self::guests::GuestsPage;
pub use self::hud::{StructureSounds, heading, prompt};
use self::presence::{can_build, nearby_station, waiting_guest};
use self::stations::{StationExit, TrainingPost};
use super::{Request, RoomSession};
use crate::context::Context;
use crate::saved::Player;
use crate::screens::guild::{GuildExit, GuildPage};
use crate::screens::wilds::{MonstersPage, materials_row, offers_duel, offers_guild};
use crate::session::Command;
use crate::widgets::{Button, Dialog, GAP, Node, Ui};

pub enum Page {
    Menu,
    Builder(Box<BuilderPage>),
    Guests(GuestsPage),
    Monsters(MonstersPage),
    Guild(GuildPage),
    Departure(DeparturePage),
    Post(TrainingPost),
    /// The page of a station that needs no state of its own.
    Station(Station),
}

impl RoomSession {
    /// The newest state of the world, if the match is a camp that has not ended.
    pub(super) fn camp(&self) -> Option<&World> {
        let head = &*self.view.frame.as_ref()?.head;
        (head.mode().spec().has_building && head.outcome().is_none()).then_some(head)
    }
}

impl Page {
    /// The page that the companion button opens from where the player stands.
    pub fn for_position(player: &Player, session: &RoomSession) -> Self {
        match nearby_station(session) {
            None if waiting_guest(&player.collection, session).is_some() => {
                Self::Guests(GuestsPage::default())
            }
            None => Self::Menu,
            Some(Station::Fixture(Fixture::Trail)) => {
                Self::Departure(DeparturePage::to(&player.store, Mode::Wilds))
            }
            Some(Station::Fixture(Fixture::Ring)) => {
                Self::Departure(DeparturePage::to(&player.store, Mode::Duel))
            }
            Some(Station::Fixture(Fixture::Trophies)) if player.collection.guilds.current().is_some() => {
                Self::Guild(GuildPage::default())
            }
            Some(Station::Structure(Structure::Post)) => Self::Post(TrainingPost::default()),
            Some(station) => Self::Station(station),
        }
    }

    pub fn hides_the_camp(&self) -> bool {
        matches!(self, Self::Builder(_))
    }

    /// Returns whether this page shows `news`. If it does not, the caller should.
    pub fn take_news(&mut self, news: &CampEvent) -> bool {
        let Self::Guests(guests) = self else { return false };
        guests.take_news(news);
        true
    }

    pub(super) fn frame(
        &mut self,
        context: &mut Context,
        ui: &mut Ui,
        session: &mut RoomSession,
    ) -> Option<Request> {
        let closes = match self {
            Self::Menu => return self.menu(&context.player, ui, session),
            Self::Guests(guests) => return guests.frame(&mut context.player, ui, session),
            Self::Builder(builder) => {
                builder.frame(&mut context.player, &mut context.audio, ui, session.view.site)
                    || !can_build(session)
            }
            Self::Monsters(monsters) => monsters.frame(&mut context.player, ui),
            Self::Guild(page) => {
                match page.frame(
                    &mut context.player,
                    ui,
                    session.view.site == BuildSite::GuildHouse && session.is_online(),
                )? {
                    GuildExit::Back => true,
                    GuildExit::To(destination) => return Some(Request::Leave(destination)),
                }
            }
            Self::Departure(departure) => return departure.frame(&context.player, ui, session),
            Self::Post(post) => post.frame(&mut context.player, &mut context.audio, ui),
            Self::Station(station) => {
                match stations::frame(&mut context.player, &mut context.audio, ui, *station)? {
                    StationExit::Close => true,
                    StationExit::ToMonsters => {
                        *self = Self::Monsters(MonstersPage::default());
                        false
                    }
                }
            }
        };
        closes.then(|| {
            session.command(Command::PlayerInfo(context.player.profile()));
            Request::Close
        })
    }

    fn menu(&mut self, player: &Player, ui: &mut Ui, session: &RoomSession) -> Option<Request> {
        let build =
            (Button::new("build", Icon::Brush, tr!("camp-build")).main(true), Self::Builder(Box::default()));
        let guild = if player.collection.guilds.current().is_some() {
            tr!("guild-title")
        } else {
            tr!("guild-found-a-guild")
        };
        let is_offered = |(_, page): &(Button, Self)| match page {
            Self::Builder(_) => can_build(session),
            Self::Guild(_) => offers_guild(&player.collection),
            Self::Departure(departure) => departure.mode.is_cooperative() || offers_duel(&player.collection),
            _ => true,
        };
        let choices = [
            build,
            (Button::new("people", Icon::People, tr!("camp-guests")), Self::Guests(GuestsPage::default())),
            (
                Button::new("monsters", Icon::Paw, tr!("camp-your-monsters")),
                Self::Monsters(MonstersPage::default()),
            ),
            (Button::new("guild", Icon::Flag, guild), Self::Guild(GuildPage::default())),
            (
                Button::new("trail", Icon::Play, tr!("camp-into-the-wilds")),
                Self::Departure(DeparturePage::to(&player.store, Mode::Wilds)),
            ),
            (
                Button::new("duel", Sprite::TagSwords, tr!("wilds-monster-duel")),
                Self::Departure(DeparturePage::to(&player.store, Mode::Duel)),
            ),
        ];
        let closes = Dialog { id: "camp", icon: Icon::Tent.into(), title: tr!("camp-title"), width: 560.0 }
            .show(ui, |ui, footer| {
                materials_row(ui, player.collection.materials());
                ui.group(Node::wrapping_row().gap(GAP), |ui| {
                    for (button, page) in choices.into_iter().filter(is_offered) {
                        if button.flex(220.0).show(ui) {
                            *self = page;
                            ui.devices.release_all();
                        }
                    }
                });
                footer.add(ui, |ui| Button::new("done", Icon::Before, tr!("back")).flex(1.0).show(ui))
            });
        (closes || ui.back()).then_some(Request::Close)
    }
}
