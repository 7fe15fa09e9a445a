//! A player's stay in one room, online or off: how it begins, and what every screen in the room shares.

use link::{Destination, RoomName, ServerUrl};
use lobby::{BallotOption, MapChoice, MatchSettings, RoomRecord, RoomSetup, SeatView, synctest};
use profile::BuildSite;
use profile::stored::expeditions::SavedExpedition;
use render::Icon;
use sim::wilds::Plan;
use sim::{Level, Map, Mode, Rules};
use store::Store;

use crate::content::TRIALS;
use crate::context::Context;
use crate::hud::chat::Chat;
use crate::platform::{HostedServer, Services, Window};
use crate::saved::{CustomMatch, KeptRoom, Milestone, SavedMap, Visit};
use crate::screens::wilds::Outing;
use crate::screens::{Entrance, Trip};
use crate::session::{Command, Session, Setup, View};
use crate::widgets::{Button, Ui};
use crate::wording;

/// Bots fill a room that Quick Play opens up to this many.
const QUICK_FIGHTERS: u8 = 4;
/// What Play starts.
const PLAY_FIGHTERS: u8 = 4;
const PLAY_ROUNDS: u16 = 3;

/// What only a room with other machines in it has.
pub struct Online {
    pub(super) trip: Trip,
    pub invite: String,
    /// Whether the player was led to think that others are there.
    expects_others: bool,
}

pub struct Stay {
    pub(super) store: Store,
    pub(super) session: Session,
    /// As of this frame.
    pub(super) view: View,
    pub(super) chat: Chat,
    pub(super) online: Option<Online>,
    /// Its place on the ladder, if this is one.
    pub(super) trial: Option<usize>,
    /// The custom map that this player would bring to a match.
    pub(super) own_map: Option<Map>,
    /// Whether it is the editor's, where the menu's key and the end of the match both lead back.
    pub(super) is_try_out: bool,
    /// Whether the player's maps have been added to since the lobby read them.
    pub(super) has_new_maps: bool,
    /// The last map that was kept from here.
    kept: Option<Map>,
    /// In Custom: its settings and its cup, as they were last saved.
    custom: Option<CustomMatch>,
    /// A lesson and a SyncTest take no orders.
    pub(super) has_players_page: bool,
    wants_seat: bool,
    /// Whether the player counts as ready for the first match without having said so.
    pub(super) is_eager: bool,
    /// Whether the match stops when the window loses focus.
    pub(super) waits_for_player: bool,
    /// Whether the next match is to be the camp again, once the one that the player has led out of it is on.
    pub(super) owes_camp: bool,
    /// The share of its full speed that the match runs at.
    pub(super) speed: f32,
    /// After the session, so that the goodbye goes out before the server stops.
    _host: Option<Box<dyn HostedServer>>,
}

fn usual_setup(context: &Context) -> RoomSetup {
    let mut setup = RoomSetup::new(context.player.profile(), context.options.map.clone());
    setup.records_replay = true;
    setup.preferences.delay_ticks = context.player.settings.input_delay.0;
    setup
}

fn set_out(settings: &mut MatchSettings, plan: Plan, partners: u8) {
    settings.fill_to = if partners == 0 { 0 } else { 1 + partners };
    settings.rules = Rules { plan, ..Rules::usual(Mode::Wilds) };
}

/// Gives `setup` the settings that it had before, and the player's map that they name.
fn restore_settings(store: &Store, setup: &mut RoomSetup, mut settings: MatchSettings) {
    if let Some(map) = &setup.custom_map {
        settings.map = MapChoice::custom(map);
    } else if matches!(settings.map, MapChoice::Custom(_)) {
        let mut own = SavedMap::all(store).into_iter().filter_map(|(_, saved)| Map::parse(&saved.text).ok());
        setup.custom_map = own.find(|map| MapChoice::custom(map) == settings.map);
        settings.map = setup.custom_map.as_ref().map_or(MapChoice::Auto, MapChoice::custom);
    }
    setup.settings = settings;
}

impl Stay {
    fn new(services: &Services, setup: Setup) -> Self {
        Self {
            store: services.store.clone(),
            waits_for_player: matches!(setup, Setup::Offline(_)),
            has_players_page: !matches!(setup, Setup::SyncTest(..)),
            trial: None,
            own_map: match &setup {
                Setup::Offline(room) | Setup::Online(room, _) => room.custom_map.clone(),
                Setup::SyncTest(..) => None,
            },
            is_try_out: false,
            has_new_maps: false,
            kept: None,
            custom: None,
            session: Session::start(services, setup),
            view: View::default(),
            chat: Chat::default(),
            online: None,
            wants_seat: true,
            is_eager: false,
            owes_camp: false,
            speed: 1.0,
            _host: None,
        }
    }

    /// There is nobody to wait for, so there is no countdown and no input delay.
    fn offline(context: &Context, choose: impl FnOnce(&mut MatchSettings)) -> Self {
        Self::offline_with(context, usual_setup(context), choose)
    }

    fn offline_with(
        context: &Context,
        mut setup: RoomSetup,
        choose: impl FnOnce(&mut MatchSettings),
    ) -> Self {
        setup.countdown_ms = 0;
        setup.preferences.delay_ticks = 0;
        choose(&mut setup.settings);
        Self::new(&context.services, Setup::Offline(setup))
    }

    fn started(self) -> Self {
        self.session.command(Command::Ready(true));
        self
    }

    /// The bots go easy on a player who has yet to send shots back.
    pub fn play(context: &Context) -> Self {
        let stay = Self::offline(context, |settings| {
            settings.fill_to = PLAY_FIGHTERS;
            settings.rules = Rules { score_target: PLAY_ROUNDS, ..Rules::usual(Mode::Rounds) };
            settings.level =
                if context.player.progress.has(Milestone::Reflected) { Level::Normal } else { Level::Easy };
        });
        stay.started()
    }

    pub fn play_on(context: &Context, map: Map) -> Self {
        Self::against_bots_on(context, usual_setup(context), map)
    }

    /// It is not recorded, or a few tries would push every replay out.
    pub fn try_out(context: &Context, map: Map) -> Self {
        let mut setup = usual_setup(context);
        setup.records_replay = false;
        let mut stay = Self { is_try_out: true, ..Self::against_bots_on(context, setup, map) };
        stay.chat.tip("Esc, Start or the menu button goes back to the editor.");
        stay
    }

    fn against_bots_on(context: &Context, setup: RoomSetup, map: Map) -> Self {
        let fighters = PLAY_FIGHTERS.max(map.arena.suited_fighters() as u8);
        Self::offline_with(context, setup, |settings| settings.fill_to = fighters).on(Some(map)).started()
    }

    /// With `map` chosen for the next match.
    pub fn on(mut self, map: Option<Map>) -> Self {
        map.into_iter().for_each(|map| self.choose_map(map));
        self
    }

    pub(super) fn choose_map(&mut self, map: Map) {
        self.session.command(Command::Map(map.clone()));
        self.own_map = Some(map);
    }

    /// The map that is being played, or was last, if it is someone's own and has not been kept from here.
    fn map_to_keep(&self) -> Option<&Map> {
        let map = &self.view.frame.as_ref().filter(|frame| !frame.tail.mode().is_cooperative())?.map;
        let is_new = self.kept.as_ref().is_none_or(|kept| kept.source != map.source);
        (is_new && !self.is_try_out && !map.is_built_in()).then_some(map)
    }

    pub(super) fn keep_map_button(&mut self, ui: &mut Ui, width: Option<f32>) {
        let Some(map) = self.map_to_keep().cloned() else { return };
        let button = Button::new("keep-map", Icon::Map, "Keep this map");
        if width.into_iter().fold(button, Button::flex).show(ui) {
            SavedMap::keep(&self.store, &map.source);
            ui.toast(format!("{} is kept, under Maps.", map.arena.name));
            self.kept = Some(map);
            self.has_new_maps = true;
        }
    }

    /// By its place on the ladder.
    pub fn trial(context: &Context, index: usize) -> Self {
        let mut stay = Self::offline(context, |settings| *settings = TRIALS[index].settings());
        stay.trial = Some(index);
        stay.chat.tip(TRIALS[index].brief);
        stay.started()
    }

    pub fn practice(context: &Context) -> Self {
        let stay = Self::offline(context, |settings| {
            settings.fill_to = 2;
            settings.rules = Rules::usual(Mode::Practice);
            settings.map = MapChoice::BuiltIn(0);
        });
        Self { has_players_page: false, ..stay }.started()
    }

    pub fn expedition(context: &Context, Outing { plan, partners }: Outing) -> Self {
        Self::offline(context, |settings| set_out(settings, plan, partners)).started()
    }

    /// The settings are for the expedition that may follow this one.
    pub fn go_on(context: &Context, saved: &SavedExpedition, is_from_camp: bool) -> Self {
        let world = saved.resume(&context.player.collection.outfit());
        let plan = Plan { difficulty: saved.bookmark.plan.difficulty, ..Plan::default() };
        let partners = world.seated().count().saturating_sub(1) as u8;
        let setup = RoomSetup { resumed: Some(world), ..usual_setup(context) };
        let stay = Self::offline_with(context, setup, |settings| set_out(settings, plan, partners));
        Self { owes_camp: is_from_camp, ..stay }.started()
    }

    pub fn duel(context: &Context) -> Self {
        Self::offline(context, |settings| {
            settings.fill_to = 2;
            settings.rules = Rules::usual(Mode::Duel);
        })
    }

    pub fn camp_alone(context: &Context, site: BuildSite) -> Self {
        let stay = Self::offline(context, |_| {});
        if site == BuildSite::GuildHouse {
            stay.session.command(Command::VisitHouse);
        }
        stay.in_camp()
    }

    pub fn in_camp(self) -> Self {
        self.session.command(Command::Settings(MatchSettings {
            rules: Rules::usual(Mode::Camp),
            ..MatchSettings::default()
        }));
        self
    }

    /// Whether a camp is about to open, or has just been left by one of its gates. Neither waits in the lobby.
    pub(super) fn is_on_the_way(&self) -> bool {
        let next = self.view.room.settings.rules.mode;
        match &self.view.frame {
            None => next.spec().has_building,
            Some(frame) => {
                frame.tail.mode().spec().has_building
                    && frame.tail.outcome().is_some()
                    && next.spec().has_monsters
                    && next.spec().is_match
            }
        }
    }

    pub fn custom(context: &Context) -> Self {
        let (custom, mut setup) = (CustomMatch::load(&context.services.store), usual_setup(context));
        restore_settings(&context.services.store, &mut setup, custom.settings());
        setup.record = custom.cup().map(|cup| RoomRecord { cup: Some(cup), ..RoomRecord::default() });
        Self { custom: Some(custom), ..Self::offline_with(context, setup, |_| {}) }
    }

    /// Call on every frame. A cup is saved between its matches, so one that is left is played again.
    pub(super) fn save_custom(&mut self) {
        let room = &self.view.room;
        let is_playing = self.view.frame.as_ref().is_some_and(|frame| frame.tail.outcome().is_none());
        let is_counted = room.record.cup.as_ref().is_none_or(|cup| cup.is_over() || !cup.ballot.is_empty());
        if let Some(saved) =
            self.custom.as_mut().filter(|_| room.own_seat.is_some() && !is_playing && is_counted)
        {
            let custom = CustomMatch::new(&room.settings, room.record.cup.as_ref());
            if *saved != custom {
                saved.clone_from(&custom);
                custom.save(&self.store);
            }
        }
    }

    pub fn synctest(context: &Context, setup: synctest::Setup) -> Self {
        let depth = setup.check_distance;
        let mut stay = Self::new(&context.services, Setup::SyncTest(setup, context.player.profile()));
        stay.chat
            .notice(format!("SyncTest: each tick is rolled back {depth} ticks and checked. F3 shows it."));
        stay
    }

    /// A page opens a private room on the server that it came from. The desktop runs a server.
    pub fn host(context: &mut Context) -> Result<Self, String> {
        if let Some(server) = context.window.home_server() {
            let trip = Trip {
                server: server.parse().map_err(wording::address_error)?,
                room: RoomName::code(),
                entrance: Entrance::Open,
            };
            return Ok(Self::online(context, trip, None));
        }
        let host = context.services.network.host()?;
        let has_site = host.has_site();
        let trip = Trip {
            server: host.own_address().parse().map_err(wording::address_error)?,
            room: RoomName::default(),
            entrance: Entrance::Open,
        };
        let mut stay = Self::online(context, trip, Some(host));
        if !has_site {
            stay.chat.notice("No web build is beside this game, so friends need the desktop game.");
        }
        Ok(stay)
    }

    pub(in crate::screens) fn online(
        context: &mut Context,
        trip: Trip,
        host: Option<Box<dyn HostedServer>>,
    ) -> Self {
        let Trip { server, room, entrance } = trip.clone();
        let room_name = room.to_string();
        let address = server.to_string();
        let is_home =
            context.window.home_server().and_then(|home| home.parse().ok()).as_ref() == Some(&server);
        let elsewhere = Some(&*address).filter(|_| !is_home);
        context.window.show_room(Some(&room_name), elsewhere);

        // Friends cannot reach a host at the address that it reaches itself at.
        let shared: Option<ServerUrl> = host.as_ref().and_then(|host| host.shared_address().parse().ok());
        let invite = context
            .window
            .page()
            .and_then(|page| page.invite(&room_name, elsewhere))
            .unwrap_or_else(|| shared.as_ref().unwrap_or(&server).invite(&room));
        if host.is_some() {
            context.services.system.log(&format!("friends join at {invite}"));
        }
        let is_this_room =
            |last: &Visit| last.room == room_name && (last.server == address || last.hosts && host.is_some());
        let kept = context
            .player
            .window
            .interrupted_visit(&context.services.store)
            .filter(is_this_room)
            .and_then(|last| last.kept);
        let visit = Visit {
            server: address,
            room: room_name,
            hosts: host.is_some(),
            at: context.services.system.unix_seconds(),
            kept,
        };
        let kept_room = visit.kept_room();
        let expects_others = matches!(entrance, Entrance::Seat | Entrance::Watch) && kept_room.is_none();
        context.player.window.enter_room(&context.services.store, visit);

        let wants_seat = entrance != Entrance::Watch;
        let mut setup = usual_setup(context);
        setup.preferences.wants_seat = wants_seat;
        if entrance == Entrance::Quick {
            setup.settings.fill_to = QUICK_FIGHTERS;
        }
        if context
            .player
            .collection
            .guilds
            .current()
            .is_some_and(|it| it.guild.is_or_was_hall(&room.to_string()))
        {
            setup.settings.rules = Rules::usual(Mode::Camp);
        }
        setup.preferences.profile_id = Some(context.player.identity.id_in(&room.to_string()));
        if let Some(KeptRoom { settings, record }) = kept_room {
            restore_settings(&context.services.store, &mut setup, settings);
            setup.record = Some(record);
        }
        let destination = Destination {
            server,
            room,
            identity: context.player.window.identity(&context.services.store),
            impairment: context.options.impairment,
            relay_only: context.options.relay_only || context.player.settings.hide_address,
        };
        Self {
            online: Some(Online { trip, invite, expects_others }),
            wants_seat,
            is_eager: entrance == Entrance::Quick,
            _host: host,
            ..Self::new(&context.services, Setup::Online(setup, Box::new(destination)))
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

    pub(super) fn own_seat(&self) -> Option<&SeatView> {
        let room = &self.view.room;
        room.seats.iter().find(|view| Some(view.seat) == room.own_seat)
    }

    pub(super) fn is_ready(&self) -> bool {
        self.own_seat().is_some_and(|view| view.is_ready)
    }

    /// In the match that is running, or else in what the next may be.
    pub(super) fn has_teams(&self) -> bool {
        let room = &self.view.room;
        match self.view.frame.as_ref().filter(|frame| frame.tail.outcome().is_none()) {
            Some(frame) => frame.tail.mode().has_teams(),
            None => {
                room.settings.rules.mode.has_teams()
                    || self.ballot().iter().any(|next| next.rules.mode.has_teams())
            }
        }
    }

    /// What can be voted for, in a cup that goes on.
    pub(super) fn ballot(&self) -> &[BallotOption] {
        let room = &self.view.room;
        room.record.cup.as_ref().filter(|_| room.settings.cup_matches > 0).map_or(&[], |cup| &cup.ballot)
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

    pub(super) fn copy_invite(&mut self, window: &dyn Window) {
        let Some(Online { invite, .. }) = &self.online else { return };
        if window.copy(invite) {
            self.chat.notice("The invite is copied.");
        } else {
            self.chat.notice("The browser would not copy the invite. It is in the address bar.");
        }
    }
}
