//! The screens, and the ways from one to another.

mod accessibility;
mod backdrop;
mod controls;
mod drawing;
mod guild;
mod hearing;
mod in_room;
mod join;
mod maps;
mod naming;
mod profile_page;
mod replays;
mod settings;
mod title;
mod touch_controls;
mod trials;
mod viewer;
mod wilds;

use link::{RoomName, ServerUrl};
use lobby::synctest;
use profile::BuildSite;
use profile::stored::expeditions::SavedExpedition;
use replay::Replay;
use sim::Map;

use self::backdrop::Backdrop;
use self::in_room::{RoomScreen, Stay};
use self::join::Join;
use self::maps::Maps;
use self::naming::Naming;
use self::replays::Replays;
use self::settings::SettingsForm;
use self::title::Title;
use self::viewer::Viewer;
use self::wilds::{Outing, Trailhead};
use crate::context::Context;
use crate::launch::Start;
use crate::platform::Services;
use crate::saved::Milestone;
use crate::session::hall_of;
use crate::widgets::Ui;

/// How a room is entered.
#[derive(Clone, Copy, PartialEq)]
enum Entrance {
    Seat,
    Watch,
    /// Into a new room, where nobody is expected.
    Open,
    /// Ready at once, and with bots if nobody else is there.
    Quick,
    /// Unasked, to the room that the last run died in.
    Return,
}

#[derive(Clone)]
struct Trip {
    server: ServerUrl,
    room: RoomName,
    entrance: Entrance,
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
    Trials,
    /// By its place on the ladder.
    Trial(usize),
    Wilds,
    Expedition(Outing),
    /// One that was left. With it, whether its results lead back to the camp.
    Resume(Box<SavedExpedition>, bool),
    Camp,
    HostCamp,
    /// The guild's: online, and to build on it alone.
    Hall,
    House,
    Duel,
    Custom,
    Maps,
    /// Against bots, and then back to the maps.
    PlayOn(Map),
    /// The same, but from the editor, so that the menu's key leads straight back.
    Try(Map),
    /// With the map to start on.
    Host(Option<Map>),
    Room(Trip),
    /// The title screen, with why this room could not be entered, and a way to try again.
    Retry(String, Trip),
    SyncTest(synctest::Setup),
}

enum Screen {
    Title(Title),
    Naming(Box<Naming>),
    Join(Box<Join>),
    Replays(Replays),
    Trials,
    Wilds(Box<Trailhead>),
    Maps(Box<Maps>),
    Viewer(Box<Viewer>),
    Settings(SettingsForm),
    Room(Box<RoomScreen>),
}

pub struct Screens {
    screen: Screen,
    /// The maps as they were left, while one of them is played.
    parked: Option<Box<Maps>>,
    backdrop: Backdrop,
    /// Whether the player has yet to go anywhere but where the game was started for.
    is_at_start: bool,
    is_playing: bool,
}

/// Where a game that has just been started goes.
fn first_screen(context: &Context, start: Start) -> Go {
    match start {
        Start::Room { server, room, watch } => {
            Go::Room(Trip { server, room, entrance: if watch { Entrance::Watch } else { Entrance::Seat } })
        }
        Start::Replay(replay) => Go::Watch(replay),
        Start::SyncTest(setup) => Go::SyncTest(setup),
        Start::Message(message) => Go::Title(Some(message)),
        // A page's address says whether to go back to a room.
        Start::Menu => match context
            .player
            .window
            .interrupted_visit(&context.services.store)
            .filter(|_| context.window.is_desktop())
        {
            Some(visit) if visit.hosts => Go::Host(None),
            Some(visit) => match (visit.server.parse(), visit.room.parse()) {
                (Ok(server), Ok(room)) => Go::Room(Trip { server, room, entrance: Entrance::Return }),
                _ => Go::Title(None),
            },
            None => Go::Title(None),
        },
    }
}

impl Screens {
    pub fn new(context: &mut Context, start: Start) -> Self {
        let mut screens = Self {
            screen: Screen::Title(Title::default()),
            parked: None,
            backdrop: Backdrop::new(u32::from_le_bytes(context.services.system.random())),
            is_at_start: true,
            is_playing: false,
        };
        let first = first_screen(context, start);
        screens.go(context, first);
        let map_is_loaded =
            |map: &Map| format!("{} is loaded. Play, Custom and Host will use it.", map.arena.name);
        if let Screen::Title(Title { message: message @ None, .. }) = &mut screens.screen {
            *message = context.options.map.as_ref().map(map_is_loaded);
        }
        screens
    }

    /// Whether the player has a seat in a running match.
    pub fn is_playing(&self) -> bool {
        self.is_playing
    }

    pub fn frame(&mut self, context: &mut Context, ui: &mut Ui) {
        let shows_arena = match &self.screen {
            Screen::Room(room) => room.has_match(),
            Screen::Viewer(_) => true,
            Screen::Maps(maps) => maps.shows_arena(),
            Screen::Title(_)
            | Screen::Naming(_)
            | Screen::Join(_)
            | Screen::Replays(_)
            | Screen::Trials
            | Screen::Wilds(_)
            | Screen::Settings(_) => false,
        };
        if !shows_arena {
            self.backdrop.frame(context, ui);
        }
        let next = match &mut self.screen {
            Screen::Title(title) => title.frame(context, ui),
            Screen::Naming(naming) => naming.frame(context, ui),
            Screen::Join(join) => join.frame(context, ui),
            Screen::Replays(replays) => replays.frame(&context.services, ui),
            Screen::Trials => trials::frame(context, ui),
            Screen::Wilds(trailhead) => trailhead.frame(context, ui),
            Screen::Maps(maps) => maps.frame(context, ui),
            Screen::Viewer(viewer) => viewer.frame(context, ui),
            Screen::Settings(form) => form.frame(context, ui).then_some(Go::Title(None)),
            Screen::Room(room) => room.frame(context, ui),
        };
        if let Some(next) = next {
            ui.devices.release_all();
            if matches!(self.screen, Screen::Title(_)) {
                context.player.reach(Milestone::Welcomed);
            }
            ui.devices.pads.values_mut().for_each(|pad| pad.is_companion = false);
            self.is_at_start &= matches!(next, Go::Room(_) | Go::Retry(..));
            if matches!(next, Go::Host(_) | Go::HostCamp | Go::Hall | Go::Room(_))
                && context.player.is_unnamed()
                && !self.is_at_start
            {
                self.screen = Screen::Naming(Box::new(Naming::before(next)));
            } else {
                self.go(context, next);
            }
        }
        self.take_offers(&context.services, ui);
        ui.hide_pointer(matches!(&self.screen, Screen::Room(room) if room.shows_reticle()));
        let is_playing = matches!(&self.screen, Screen::Room(room) if room.is_playing());
        if std::mem::replace(&mut self.is_playing, is_playing) != is_playing
            && let Some(page) = context.window.page()
        {
            page.show_match(is_playing);
        }
    }

    /// A map that comes while the player is in a room or in the editor is kept for later, and so are all but the last of several.
    fn take_offers(&mut self, services: &Services, ui: &mut Ui) {
        let mut offers = maps::take_offers(ui);
        let is_busy = match &mut self.screen {
            Screen::Room(room) => {
                if !offers.is_empty() {
                    room.expect_new_maps();
                }
                true
            }
            Screen::Maps(maps) => maps.shows_arena(),
            _ => false,
        };
        if !is_busy && let Some(last) = offers.pop() {
            self.is_at_start = false;
            self.screen = Screen::Maps(Box::new(Maps::offered(services, last)));
        }
        offers.into_iter().for_each(|offer| ui.toast(offer.keep(services).replace('\n', " ")));
    }

    fn go(&mut self, context: &mut Context, next: Go) {
        let parked = self.parked.take();
        // A map's link stays in a page's address while the map is played, since it may not have been kept yet.
        let keeps_link = matches!(next, Go::PlayOn(_) | Go::Host(Some(_)))
            || (parked.is_some() && matches!(next, Go::Title(None)));
        // The old room is left before the new one is entered.
        match std::mem::replace(&mut self.screen, Screen::Title(Title::default())) {
            Screen::Room(_) => context.player.window.leave_room(&context.services.store),
            Screen::Maps(maps) if matches!(next, Go::PlayOn(_) | Go::Try(_)) => self.parked = Some(maps),
            _ => {}
        }
        // An invite that did not work stays in a page's address, so that a reload tries it again.
        if !self.is_at_start && !keeps_link {
            context.window.show_room(None, None);
        }
        let title = |message| Screen::Title(Title { message, ..Title::default() });
        let enter = |stay: Stay| Screen::Room(Box::new(RoomScreen::new(stay)));
        self.screen = match next {
            Go::Title(None) if let Some(mut maps) = parked => {
                maps.come_back(&context.services.store);
                Screen::Maps(maps)
            }
            Go::Title(message) => title(message),
            Go::Retry(message, trip) => {
                Screen::Title(Title { message: Some(message), retry: Some(trip), ..Title::default() })
            }
            Go::Join => Screen::Join(Box::new(Join::new(context, false))),
            Go::QuickPlay => Screen::Join(Box::new(Join::new(context, true))),
            Go::Replays => Screen::Replays(Replays::default()),
            Go::Watch(replay) => Screen::Viewer(Box::new(Viewer::new(&*context.services.system, replay))),
            Go::Settings => Screen::Settings(SettingsForm::new(context)),
            Go::Play => enter(Stay::play(context)),
            Go::Trials => Screen::Trials,
            Go::Trial(index) => enter(Stay::trial(context, index)),
            Go::Practice => enter(Stay::practice(context)),
            Go::Wilds => Screen::Wilds(Box::new(Trailhead::new(context))),
            Go::Expedition(outing) => enter(Stay::expedition(context, outing)),
            Go::Resume(saved, is_from_camp) => enter(Stay::go_on(context, &saved, is_from_camp)),
            Go::Camp => enter(Stay::camp_alone(context, BuildSite::Camp)),
            Go::House => enter(Stay::camp_alone(context, BuildSite::GuildHouse)),
            Go::HostCamp => {
                Stay::host(context).map(Stay::in_camp).map_or_else(|message| title(Some(message)), enter)
            }
            Go::Hall => match context.player.collection.guilds.current().map(|it| hall_of(&it.guild)) {
                Some(Ok((server, room))) => {
                    enter(Stay::online(context, Trip { server, room, entrance: Entrance::Open }, None))
                }
                Some(Err(problem)) => title(Some(format!("The hall cannot be found: {problem}."))),
                None => title(None),
            },
            Go::Duel => enter(Stay::duel(context)),
            Go::Custom => enter(Stay::custom(context)),
            Go::Maps => Screen::Maps(Box::new(Maps::new(&context.services.store))),
            Go::PlayOn(map) => enter(Stay::play_on(context, map)),
            Go::Try(map) => enter(Stay::try_out(context, map)),
            Go::Host(map) => Stay::host(context)
                .map(|stay| stay.on(map))
                .map_or_else(|message| title(Some(message)), enter),
            Go::Room(trip) => enter(Stay::online(context, trip, None)),
            Go::SyncTest(setup) => enter(Stay::synctest(context, setup)),
        };
        if let Screen::Title(Title { message: Some(message), .. }) = &self.screen {
            context.services.system.log(message);
        }
    }
}
