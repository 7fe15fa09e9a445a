//! A player's stay in one room, online or off: how it begins, and what every screen in the room shares.

use link::{Destination, RoomName, ServerUrl};
use room::{MapChoice, MatchSettings, RoomSetup, synctest};
use sim::{Mode, Rules};

use crate::client::App;
use crate::client::hud::chat::Chat;
use crate::client::saved::{KeptRoom, Visit};
use crate::client::screens::{Entrance, Trip};
use crate::platform::{self, Host};
use crate::session::{Command, Session, Setup, View};

/// Bots fill a room that Quick Play opens up to this many.
const QUICK_FIGHTERS: u8 = 4;
const CUSTOM_FIGHTERS: u8 = 8;
const DUEL_SCORE: u16 = 5;

/// What only a room with other machines in it has.
pub struct Online {
    pub(super) trip: Trip,
    pub invite: String,
    /// Whether the player was led to think that others are there.
    expects_others: bool,
}

pub struct Stay {
    pub(super) session: Session,
    /// As of this frame.
    pub(super) view: View,
    pub(super) chat: Chat,
    pub(super) online: Option<Online>,
    wants_seat: bool,
    /// Whether the player counts as ready for the first match without having said so.
    pub(super) is_eager: bool,
    /// Whether the match stops when the window loses focus.
    pub(super) waits_for_player: bool,
    /// The share of its full speed that the match runs at.
    pub(super) speed: f32,
    /// After the session, so that the goodbye goes out before the server stops.
    _host: Option<Host>,
}

fn usual_setup(app: &App) -> RoomSetup {
    let mut setup = RoomSetup::new(app.profile(), app.map.clone());
    setup.preferences.records = true;
    setup.preferences.delay_ticks = app.settings.input_delay.0;
    setup
}

impl Stay {
    fn new(setup: Setup) -> Self {
        Self {
            waits_for_player: matches!(setup, Setup::Offline(_)),
            session: Session::start(setup),
            view: View::default(),
            chat: Chat::default(),
            online: None,
            wants_seat: true,
            is_eager: false,
            speed: 1.0,
            _host: None,
        }
    }

    /// There is nobody to wait for, so there is no countdown and no input delay.
    fn offline(app: &App, choose: impl FnOnce(&mut MatchSettings)) -> Self {
        let mut setup = usual_setup(app);
        setup.countdown_ms = 0;
        setup.preferences.delay_ticks = 0;
        choose(&mut setup.settings);
        Self::new(Setup::Offline(setup))
    }

    fn started(self) -> Self {
        self.session.command(Command::Ready(true));
        self
    }

    pub fn duel(app: &App) -> Self {
        let stay = Self::offline(app, |settings| {
            settings.fill_to = 2;
            settings.rules.score_target = DUEL_SCORE;
        });
        stay.started()
    }

    pub fn practice(app: &App) -> Self {
        let stay = Self::offline(app, |settings| {
            settings.fill_to = 2;
            settings.rules = Rules::usual(Mode::Practice);
            settings.map = MapChoice::BuiltIn(0);
        });
        stay.started()
    }

    pub fn custom(app: &App) -> Self {
        Self::offline(app, |settings| settings.fill_to = CUSTOM_FIGHTERS)
    }

    pub fn synctest(app: &App, setup: synctest::Setup) -> Self {
        let depth = setup.check_distance;
        let mut stay = Self::new(Setup::SyncTest(setup, app.profile()));
        stay.chat
            .notice(format!("SyncTest: each tick is rolled back {depth} ticks and checked. F3 shows it."));
        stay
    }

    /// A page opens a private room on the server that it came from. The desktop runs a server.
    pub fn host(app: &mut App) -> Result<Self, String> {
        if let Some(server) = platform::home_server() {
            let trip = Trip { server: server.parse()?, room: RoomName::code(), entrance: Entrance::Open };
            return Ok(Self::online(app, trip, None));
        }
        let host = Host::start()?;
        let has_site = host.has_site();
        let trip =
            Trip { server: host.own_address().parse()?, room: RoomName::default(), entrance: Entrance::Open };
        let mut stay = Self::online(app, trip, Some(host));
        if !has_site {
            stay.chat.notice("No web build is beside this game, so friends need the desktop game.");
        }
        Ok(stay)
    }

    pub(in crate::client::screens) fn online(app: &mut App, trip: Trip, host: Option<Host>) -> Self {
        let Trip { server, room, entrance } = trip.clone();
        let room_name = room.to_string();
        let address = server.to_string();
        let is_home = platform::home_server().and_then(|home| home.parse().ok()).as_ref() == Some(&server);
        let elsewhere = Some(&*address).filter(|_| !is_home);
        platform::show_room(Some(&room_name), elsewhere);

        // Friends cannot reach a host at the address that it reaches itself at.
        let shared: Option<ServerUrl> = host.as_ref().and_then(|host| host.shared_address().parse().ok());
        let invite = platform::page_invite(&room_name, elsewhere)
            .unwrap_or_else(|| shared.as_ref().unwrap_or(&server).invite(&room));
        if host.is_some() {
            platform::log(&format!("friends join at {invite}"));
        }
        let is_this_room =
            |last: &Visit| last.room == room_name && (last.server == address || last.hosts && host.is_some());
        let kept = app.window.interrupted_visit().filter(is_this_room).and_then(|last| last.kept);
        let visit = Visit {
            server: address,
            room: room_name,
            hosts: host.is_some(),
            at: platform::unix_seconds(),
            kept,
        };
        let kept_room = visit.kept_room();
        let expects_others = matches!(entrance, Entrance::Seat | Entrance::Watch) && kept_room.is_none();
        app.window.enter_room(visit);

        let wants_seat = entrance != Entrance::Watch;
        let mut setup = usual_setup(app);
        setup.preferences.wants_seat = wants_seat;
        if entrance == Entrance::Quick {
            setup.settings.fill_to = QUICK_FIGHTERS;
        }
        setup.preferences.profile_id = Some(app.profile_key.id_in(&room));
        if let Some(KeptRoom { settings, lineage }) = kept_room {
            setup.settings = settings;
            setup.lineage = Some(lineage);
        }
        let destination = Destination {
            server,
            room,
            identity: app.window.identity(),
            impairment: app.impairment,
            relay_only: app.relay_only || app.settings.hide_address,
        };
        Self {
            online: Some(Online { trip, invite, expects_others }),
            wants_seat,
            is_eager: entrance == Entrance::Quick,
            _host: host,
            ..Self::new(Setup::Online(setup, Box::new(destination)))
        }
    }

    pub(super) fn is_online(&self) -> bool {
        self.online.is_some()
    }

    pub(super) fn entered_by(&self, entrance: Entrance) -> bool {
        self.online.as_ref().is_some_and(|online| online.trip.entrance == entrance)
    }

    /// As after a mistyped code, or an invite to a room that has closed.
    pub(super) fn is_alone_by_mistake(&self) -> bool {
        self.view.has_found_nobody && self.online.as_ref().is_some_and(|online| online.expects_others)
    }

    /// Only an offline match can be slowed.
    pub(super) fn set_speed(&mut self, speed: f32) {
        if self.waits_for_player && self.speed != speed {
            self.speed = speed;
            self.session.command(Command::Speed(speed));
        }
    }

    pub(super) fn wants_seat(&self) -> bool {
        self.wants_seat
    }

    pub(super) fn want_seat(&mut self, wants_seat: bool) {
        self.wants_seat = wants_seat;
        self.session.command(Command::WantSeat(wants_seat));
    }

    pub(super) fn set_ready(&mut self, is_ready: bool) {
        self.is_eager = false;
        self.session.command(Command::Ready(is_ready));
    }

    pub(super) fn copy_invite(&mut self) {
        let Some(Online { invite, .. }) = &self.online else { return };
        if platform::transfer::copy(invite) {
            self.chat.notice("The invite is copied.");
        } else {
            self.chat.notice("The browser would not copy the invite. It is in the address bar.");
        }
    }
}
