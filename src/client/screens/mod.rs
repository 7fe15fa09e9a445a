//! The screens, and the ways from one to another.

mod backdrop;
mod controls;
mod fight;
mod join;
mod lobby;
mod pause;
mod preview;
mod replays;
mod room;
mod settings;
mod title;
mod viewer;

use self::backdrop::Backdrop;
use self::join::Join;
use self::replays::Replays;
use self::room::Room;
use self::settings::SettingsForm;
use self::viewer::Viewer;
use super::ui::Ui;
use super::{App, Start};
use crate::net::link::{RoomName, ServerUrl};
use crate::net::synctest;
use crate::replay::Replay;

/// How a room is entered.
#[derive(Clone, Copy, PartialEq)]
enum Entrance {
    Seat,
    Watch,
    /// Ready at once, and with bots if nobody else is there.
    Quick,
    /// Unasked, to the room that the last run died in.
    Return,
}

/// What a screen asks to come next.
enum Go {
    /// With a message, if something went wrong.
    Title(Option<String>),
    Join,
    QuickPlay,
    Replays,
    Watch(Box<Replay>),
    Settings,
    Play,
    Practice,
    Custom,
    Host,
    Room {
        server: ServerUrl,
        room: RoomName,
        entrance: Entrance,
    },
    SyncTest(synctest::Setup),
}

enum Screen {
    Title(Option<String>),
    Join(Box<Join>),
    Replays(Replays),
    Viewer(Box<Viewer>),
    Settings(SettingsForm),
    Room(Box<Room>),
}

pub struct Screens {
    screen: Screen,
    backdrop: Backdrop,
}

impl Screens {
    pub fn new(app: &mut App, start: Start, notice: Option<String>) -> Self {
        let first = match (start, app.own.interrupted_visit().filter(|_| crate::platform::IS_DESKTOP)) {
            (Start::Room { server, room, watch }, _) => {
                Go::Room { server, room, entrance: if watch { Entrance::Watch } else { Entrance::Seat } }
            }
            (Start::Replay(replay), _) => Go::Watch(replay),
            (Start::SyncTest(setup), _) => Go::SyncTest(setup),
            (Start::Message(message), _) => Go::Title(Some(message)),
            (Start::Menu, Some(visit)) => match (visit.server.parse(), visit.room.parse()) {
                _ if visit.hosts => Go::Host,
                (Ok(server), Ok(room)) => Go::Room { server, room, entrance: Entrance::Return },
                _ => Go::Title(None),
            },
            (Start::Menu, None) => Go::Title(
                app.map
                    .as_ref()
                    .filter(|_| notice.is_none())
                    .map(|map| format!("{} is loaded. Play, Custom and Host will use it.", map.arena.name)),
            ),
        };
        let mut screens = Self { screen: Screen::Title(None), backdrop: Backdrop::new() };
        screens.go(app, first);
        match (&mut screens.screen, notice) {
            (Screen::Room(room), Some(notice)) => room.chat.notice(notice),
            (Screen::Title(message @ None), notice) => *message = notice,
            _ => {}
        }
        screens
    }

    pub fn frame(&mut self, app: &mut App, ui: &mut Ui) {
        if !matches!(&self.screen, Screen::Room(room) if room.has_match())
            && !matches!(self.screen, Screen::Viewer(_))
        {
            self.backdrop.frame(app, ui);
        }
        let next = match &mut self.screen {
            Screen::Title(message) => title::frame(app, ui, message.as_deref()),
            Screen::Join(join) => join.frame(app, ui),
            Screen::Replays(replays) => replays.frame(ui),
            Screen::Viewer(viewer) => viewer.frame(app, ui),
            Screen::Settings(form) => form.frame(app, ui).then_some(Go::Title(None)),
            Screen::Room(room) => room.frame(app, ui),
        };
        if let Some(next) = next {
            ui.devices.release_all();
            ui.devices.pads.values_mut().for_each(|pad| pad.is_companion = false);
            self.go(app, next);
        }
        ui.show_pointer(!matches!(&self.screen, Screen::Room(room) if room.shows_reticle));
    }

    fn go(&mut self, app: &mut App, next: Go) {
        // The old room is left before the new one is entered.
        if let Screen::Room(_) = std::mem::replace(&mut self.screen, Screen::Title(None)) {
            app.own.leave_room();
            crate::platform::show_room(None, None);
        }
        let room = |room: Room| Screen::Room(Box::new(room));
        self.screen = match next {
            Go::Title(message) => Screen::Title(message),
            Go::Join => Screen::Join(Box::new(Join::new(app, false))),
            Go::QuickPlay => Screen::Join(Box::new(Join::new(app, true))),
            Go::Replays => Screen::Replays(Replays::new()),
            Go::Watch(replay) => Screen::Viewer(Box::new(Viewer::new(replay))),
            Go::Settings => Screen::Settings(SettingsForm::new(app)),
            Go::Play => room(Room::quick(app)),
            Go::Practice => room(Room::practice(app)),
            Go::Custom => room(Room::custom(app)),
            Go::Host => Room::host(app).map_or_else(|message| Screen::Title(Some(message)), room),
            Go::Room { server, room: name, entrance } => {
                room(Room::online(app, server, name, entrance, None))
            }
            Go::SyncTest(setup) => room(Room::synctest(app, setup)),
        };
        if let Screen::Title(Some(message)) = &self.screen {
            crate::platform::log(message);
        }
    }
}
