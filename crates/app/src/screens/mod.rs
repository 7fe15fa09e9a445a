//! The game's screens. [`Screens`] shows one at a time, and changes to the one that a screen's [`Navigation`] asks for.

mod accessibility;
mod backdrop;
mod connection_check;
mod controls;
mod drawing;
mod guild;
mod in_room;
mod join;
mod maps;
mod name_prompt;
mod navigation;
mod profile_page;
mod replays;
mod rereading;
mod settings;
mod stage_sound;
mod stored_names;
mod title;
mod trials;
mod viewer;
mod wilds;

use glam::Vec2;
use profile::BuildSite;
use render::names;
use render::stage::Stage;
use sim::Map;
use text::tr;

use self::backdrop::Backdrop;
use self::in_room::{RoomScreen, RoomSession};
use self::join::Join;
use self::maps::Maps;
use self::name_prompt::NamePrompt;
use self::navigation::{EntryKind, Navigation, RoomAddress};
use self::replays::Replays;
use self::settings::SettingsForm;
use self::title::{Title, TitlePage};
use self::viewer::Viewer;
use self::wilds::WildsMenu;
use crate::context::Context;
use crate::launch::Start;
use crate::platform::Services;
use crate::session::hall_of;
use crate::widgets::Ui;

enum Screen {
    Title(Title),
    NamePrompt(Box<NamePrompt>),
    Join(Box<Join>),
    Replays(Replays),
    Trials,
    Wilds(Box<WildsMenu>),
    Maps(Box<Maps>),
    Viewer(Box<Viewer>),
    Settings(SettingsForm),
    Room(Box<RoomScreen>),
}

pub struct Screens {
    screen: Screen,
    /// The maps screen as the player left it, while one of its maps is being played.
    suspended_maps: Option<Box<Maps>>,
    backdrop: Backdrop,
    /// Whether the player is still on the screen, or on the way to the room, that the game was launched for.
    is_at_start: bool,
    is_playing: bool,
}

/// Chooses the screen that the game opens on.
fn first_screen(context: &Context, start: Start) -> Navigation {
    match start {
        Start::Room { server, room, watch } => Navigation::Room(RoomAddress {
            server,
            room,
            entry: if watch { EntryKind::Watch } else { EntryKind::Seat },
        }),
        Start::Replay(replay) => Navigation::WatchReplay(replay),
        Start::SyncTest(setup) => Navigation::SyncTest(setup),
        Start::Match(setup) => Navigation::Match(setup),
        Start::Message(message) => Navigation::Title(Some(message)),
        // Only the desktop goes back to an interrupted room here. In a browser, the page's address names the room.
        Start::Menu => match context
            .player
            .window
            .interrupted_visit(&context.services.store)
            .filter(|_| context.window.is_desktop())
        {
            Some(visit) if visit.hosts => Navigation::Host(None),
            Some(visit) => match (visit.server.parse(), visit.room.parse()) {
                (Ok(server), Ok(room)) => {
                    Navigation::Room(RoomAddress { server, room, entry: EntryKind::Return })
                }
                _ => Navigation::Title(None),
            },
            None => Navigation::Title(None),
        },
    }
}

impl Screens {
    pub fn new(context: &mut Context, start: Start) -> Self {
        let mut screens = Self {
            screen: Screen::Title(Title::default()),
            suspended_maps: None,
            backdrop: Backdrop::new(u32::from_le_bytes(context.services.system.random())),
            is_at_start: true,
            is_playing: false,
        };
        let first = first_screen(context, start);
        screens.navigate(context, first);
        let map_is_loaded = |map: &Map| tr!("title-map-loaded", map = names::map(&map.arena));
        if let Screen::Title(Title { message: message @ None, .. }) = &mut screens.screen {
            *message = context.options.map.as_ref().map(map_is_loaded);
        }
        screens
    }

    /// Whether the player has a seat in a running match.
    pub fn is_playing(&self) -> bool {
        self.is_playing
    }

    pub fn own_fighters_place(&self) -> Option<Vec2> {
        if let Screen::Room(room) = &self.screen { room.own_fighters_place() } else { None }
    }

    pub fn stage(&self) -> Option<&Stage> {
        if let Screen::Room(room) = &self.screen { Some(room.stage()) } else { None }
    }

    pub fn frame(&mut self, context: &mut Context, ui: &mut Ui) {
        let shows_arena = match &self.screen {
            Screen::Room(room) => room.has_match(),
            Screen::Viewer(_) => true,
            Screen::Maps(maps) => maps.shows_arena(),
            Screen::Title(_)
            | Screen::NamePrompt(_)
            | Screen::Join(_)
            | Screen::Replays(_)
            | Screen::Trials
            | Screen::Wilds(_)
            | Screen::Settings(_) => false,
        };
        if !shows_arena {
            self.backdrop.frame(ui, context.player.settings.palette());
        }
        let next = match &mut self.screen {
            Screen::Title(title) => title.frame(context, ui),
            Screen::NamePrompt(prompt) => prompt.frame(&mut context.player, ui),
            Screen::Join(join) => join.frame(&mut context.player.settings, &context.services, ui),
            Screen::Replays(replays) => replays.frame(&context.services, ui),
            Screen::Trials => trials::frame(&mut context.player, ui),
            Screen::Wilds(menu) => menu.frame(&mut context.player, &context.services, ui),
            Screen::Maps(maps) => maps.frame(&context.player, &context.services, ui),
            Screen::Viewer(viewer) => viewer.frame(context, ui),
            Screen::Settings(form) => form.frame(context, ui).then_some(Navigation::Title(None)),
            Screen::Room(room) => room.frame(context, ui),
        };
        if let Some(next) = next {
            ui.devices.release_all();
            ui.devices.pads.values_mut().for_each(|pad| pad.is_extra_player = false);
            self.is_at_start &= matches!(next, Navigation::Room(_) | Navigation::RoomFailed(..));
            if matches!(
                next,
                Navigation::Host(_) | Navigation::HostCamp | Navigation::GuildHall | Navigation::Room(_)
            ) && context.player.is_unnamed()
                && !self.is_at_start
            {
                self.screen = Screen::NamePrompt(Box::new(NamePrompt::before(next)));
            } else {
                self.navigate(context, next);
            }
        }
        self.take_incoming_maps(&context.services, ui);
        ui.hide_pointer(matches!(&self.screen, Screen::Room(room) if room.shows_reticle()));
        let is_playing = matches!(&self.screen, Screen::Room(room) if room.is_playing());
        if std::mem::replace(&mut self.is_playing, is_playing) != is_playing
            && let Some(page) = context.window.page()
        {
            page.show_match(is_playing);
        }
    }

    /// Opens the last map that was dropped, pasted or linked to, and saves any others to the library. While the player
    /// is in a room or in the editor, all of them are only saved.
    fn take_incoming_maps(&mut self, services: &Services, ui: &mut Ui) {
        let mut incoming = maps::take_incoming_maps(ui);
        let is_busy = match &mut self.screen {
            Screen::Room(room) => {
                if !incoming.is_empty() {
                    room.expect_new_maps();
                }
                true
            }
            Screen::Maps(maps) => maps.shows_arena(),
            _ => false,
        };
        if !is_busy && let Some(last) = incoming.pop() {
            self.is_at_start = false;
            self.screen = Screen::Maps(Box::new(Maps::opening(services, last)));
        }
        incoming.into_iter().for_each(|map| ui.toast(map.keep(services).replace('\n', " ")));
    }

    fn navigate(&mut self, context: &mut Context, next: Navigation) {
        let suspended_maps = self.suspended_maps.take();
        // A map's link stays in a page's address while the map is played, since it may not have been kept yet.
        let keeps_link = matches!(next, Navigation::PlayOnMap(_) | Navigation::Host(Some(_)))
            || (suspended_maps.is_some() && matches!(next, Navigation::Title(None)));
        // The old room is left before the new one is entered.
        match std::mem::replace(&mut self.screen, Screen::Title(Title::default())) {
            Screen::Room(_) => context.player.window.leave_room(&context.services.store),
            Screen::Maps(maps) if matches!(next, Navigation::PlayOnMap(_) | Navigation::TestMap(_)) => {
                self.suspended_maps = Some(maps)
            }
            _ => {}
        }
        // An invite that did not work stays in a page's address, so that a reload tries it again.
        if !self.is_at_start && !keeps_link {
            context.window.show_room(None, None);
        }
        let title = |message| Screen::Title(Title::with_message(message, None));
        let enter = |session: RoomSession| Screen::Room(Box::new(RoomScreen::new(session)));
        self.screen = match next {
            Navigation::Title(None) if let Some(mut maps) = suspended_maps => {
                maps.resume_after_match(&context.services.store);
                Screen::Maps(maps)
            }
            Navigation::Title(message) => title(message),
            Navigation::RoomFailed(message, address) => {
                Screen::Title(Title::with_message(Some(message), Some(address)))
            }
            Navigation::Friends => Screen::Title(Title::on(TitlePage::Friends)),
            Navigation::More => Screen::Title(Title::on(TitlePage::More)),
            Navigation::Join => Screen::Join(Box::new(Join::new(context))),
            Navigation::QuickPlay => Screen::Join(Box::new(Join::quick_play(context))),
            Navigation::Replays => Screen::Replays(Replays::default()),
            Navigation::WatchReplay(replay) => {
                Screen::Viewer(Box::new(Viewer::new(&*context.services.system, replay)))
            }
            Navigation::Settings => Screen::Settings(SettingsForm::new(&context.player)),
            Navigation::Play => enter(RoomSession::play(context)),
            Navigation::Match(setup) => enter(RoomSession::as_set_up(context, *setup)),
            Navigation::Trials => Screen::Trials,
            Navigation::Trial(index) => enter(RoomSession::trial(context, index)),
            Navigation::Practice => enter(RoomSession::practice(context)),
            Navigation::Wilds => Screen::Wilds(Box::new(WildsMenu::new(&context.player))),
            Navigation::Expedition(expedition) => enter(RoomSession::expedition(context, expedition)),
            Navigation::Resume { saved, returns_to_camp } => {
                enter(RoomSession::go_on(context, &saved, returns_to_camp))
            }
            Navigation::Camp => enter(RoomSession::camp_alone(context, BuildSite::Camp)),
            Navigation::GuildHouse => enter(RoomSession::camp_alone(context, BuildSite::GuildHouse)),
            Navigation::HostCamp => RoomSession::host(context)
                .map(RoomSession::in_camp)
                .map_or_else(|message| title(Some(message)), enter),
            Navigation::GuildHall => {
                match context.player.collection.guilds.current().map(|membership| hall_of(&membership.guild))
                {
                    Some(Ok((server, room))) => enter(RoomSession::online(
                        context,
                        RoomAddress { server, room, entry: EntryKind::Open },
                        None,
                    )),
                    Some(Err(problem)) => title(Some(tr!("title-hall-not-found", cause = problem))),
                    None => title(None),
                }
            }
            Navigation::Duel => enter(RoomSession::duel(context)),
            Navigation::Custom => enter(RoomSession::custom(context)),
            Navigation::Maps => Screen::Maps(Box::new(Maps::library(&context.services.store))),
            Navigation::PlayOnMap(map) => enter(RoomSession::play_on(context, map)),
            Navigation::TestMap(map) => enter(RoomSession::try_out(context, map)),
            Navigation::Host(map) => RoomSession::host(context)
                .map(|session| session.on(map))
                .map_or_else(|message| title(Some(message)), enter),
            Navigation::Room(address) => enter(RoomSession::online(context, address, None)),
            Navigation::SyncTest(setup) => enter(RoomSession::synctest(context, setup)),
        };
        if let Screen::Title(Title { message: Some(message), .. }) = &self.screen {
            context.services.system.log(message);
        }
    }
}
