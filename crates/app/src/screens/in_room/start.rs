//! The ways to start a room: one function for each way into a game, offline or online.

use link::{Destination, DirectLinks, RoomName};
use lobby::{MapChoice, MatchSettings, RoomRecord, RoomSetup, synctest};
use profile::BuildSite;
use profile::stored::expeditions::SavedExpedition;
use sim::wilds::Plan;
use sim::{Map, Mode, Rules};
use store::Store;
use text::tr;

use super::online::Online;
use super::room_session::{Purpose, RoomSession};
use crate::content::TRIALS;
use crate::context::Context;
use crate::platform::HostedServer;
use crate::saved::{CustomMatch, RoomVisit, SavedMap, SavedRoom};
use crate::screens::navigation::{EntryKind, OfflineExpedition, RoomAddress};
use crate::session::{Command, Setup};
use crate::wording;

/// Bots fill a room that Quick Play opens, up to this many fighters.
const QUICK_PLAY_FIGHTERS: u8 = 4;
/// The title screen's Play button starts a match of this many fighters, which takes this many rounds to win.
const PLAY_FIGHTERS: u8 = 4;
const PLAY_ROUNDS: u16 = 3;

impl RoomSession {
    /// Starts a match of Rounds against bots. Their level is the one that the player has climbed to.
    pub fn play(context: &Context) -> RoomSession {
        let mut setup = default_setup(context);
        setup.settings.fill_to = PLAY_FIGHTERS;
        setup.settings.rules = Rules { score_target: PLAY_ROUNDS, ..Rules::usual(Mode::Rounds) };
        setup.settings.level = context.player.progress.ladder();
        readied(offline(context, setup, Purpose::Ladder(None)))
    }

    pub fn as_set_up(context: &Context, setup: RoomSetup) -> RoomSession {
        readied(offline(context, setup, Purpose::Ordinary))
    }

    pub fn play_on(context: &Context, map: Map) -> RoomSession {
        against_bots_on(context, default_setup(context), map, Purpose::Ordinary)
    }

    /// Tests the editor's map against bots. No replay is recorded, or a few tests would push out every other replay.
    pub fn try_out(context: &Context, map: Map) -> RoomSession {
        let mut setup = default_setup(context);
        setup.records_replay = false;
        against_bots_on(context, setup, map, Purpose::MapTest)
    }

    /// Starts the trial with this index in [`TRIALS`].
    pub fn trial(context: &Context, index: usize) -> RoomSession {
        let setup = RoomSetup { settings: TRIALS[index].settings(), ..default_setup(context) };
        readied(offline(context, setup, Purpose::Trial(index)))
    }

    pub fn practice(context: &Context) -> RoomSession {
        let mut setup = default_setup(context);
        setup.settings.fill_to = 2;
        setup.settings.rules = Rules::usual(Mode::Practice);
        setup.settings.map = MapChoice::BuiltIn(0);
        readied(offline(context, setup, Purpose::Practice))
    }

    pub fn expedition(
        context: &Context,
        OfflineExpedition { plan, partners }: OfflineExpedition,
    ) -> RoomSession {
        readied(offline(context, expedition_setup(context, plan, partners), Purpose::Ordinary))
    }

    /// Resumes a saved expedition. The room's settings are for the new expedition that may follow it.
    pub fn go_on(context: &Context, saved: &SavedExpedition, is_from_camp: bool) -> RoomSession {
        let world = saved.resume(&context.player.collection.loadout());
        let plan = context.player.next_expedition(Some(saved.checkpoint.plan.difficulty));
        let partners = world.seated().count().saturating_sub(1) as u8;
        let setup = RoomSetup { resumed: Some(world), ..expedition_setup(context, plan, partners) };
        let mut session = offline(context, setup, Purpose::Ordinary);
        session.owes_camp = is_from_camp;
        readied(session)
    }

    /// Opens the lobby of a monster duel against a bot.
    pub fn duel(context: &Context) -> RoomSession {
        let mut setup = default_setup(context);
        setup.settings.fill_to = 2;
        setup.settings.rules = Rules::usual(Mode::Duel);
        offline(context, setup, Purpose::Ordinary)
    }

    /// Opens the player's own camp, or their guild's house, offline.
    pub fn camp_alone(context: &Context, site: BuildSite) -> RoomSession {
        let session = offline(context, default_setup(context), Purpose::Ordinary);
        if site == BuildSite::GuildHouse {
            session.command(Command::VisitHouse);
        }
        session.in_camp()
    }

    /// Opens an offline lobby with the settings and the cup that it had last time.
    pub fn custom(context: &Context) -> RoomSession {
        let (custom, mut setup) = (CustomMatch::load(&context.services.store), default_setup(context));
        restore_settings(&context.services.store, &mut setup, custom.settings());
        setup.record = custom.cup().map(|cup| RoomRecord { cup: Some(cup), ..RoomRecord::default() });
        offline(context, setup, Purpose::Custom(Box::new(custom)))
    }

    pub fn synctest(context: &Context, setup: synctest::Setup) -> RoomSession {
        let depth = setup.check_distance;
        let mut session = RoomSession::new(
            &context.services,
            Setup::SyncTest(setup, context.player.profile()),
            Purpose::SyncTest,
        );
        session.chat.notice(tr!("room-synctest-started", ticks = depth));
        session
    }

    /// Opens a new online room. A web page opens a private one on the server that it came from, and the desktop
    /// game runs a server of its own.
    pub fn host(context: &mut Context) -> Result<RoomSession, String> {
        if let Some(server) = context.window.home_server() {
            let address = RoomAddress {
                server: server.parse().map_err(wording::address_error)?,
                room: RoomName::code(),
                entry: EntryKind::Open,
            };
            return Ok(Self::online(context, address, None));
        }
        // After a crash the room keeps its code, so that the friends in it and their invites find it again.
        let interrupted =
            context.player.window.interrupted_visit(&context.services.store).filter(|visit| visit.hosts);
        let room = interrupted
            .and_then(|visit| visit.room.parse().ok())
            .filter(RoomName::is_private)
            .unwrap_or_else(RoomName::code);
        let host = context.services.network.host(&room)?;
        let has_site = host.missing_site().is_none();
        let address = RoomAddress { server: host.own_address(), room, entry: EntryKind::Open };
        let mut session = Self::online(context, address, Some(host));
        if !has_site {
            session.chat.notice(tr!("room-no-web-build"));
        }
        Ok(session)
    }

    /// Enters the online room at `address`. `host` is the room's server, if this game runs it.
    pub(in crate::screens) fn online(
        context: &mut Context,
        address: RoomAddress,
        host: Option<Box<dyn HostedServer>>,
    ) -> RoomSession {
        let saved_room = record_visit(context, &address, host.is_some());
        let expects_others = matches!(address.entry, EntryKind::Seat | EntryKind::Listed | EntryKind::Watch)
            && saved_room.is_none();
        let is_quick_play =
            address.entry == EntryKind::Quick || saved_room.as_ref().is_some_and(|saved| saved.is_quick_play);
        let setup = online_setup(context, &address, saved_room);
        let destination = Destination {
            server: address.server.clone(),
            room: address.room.clone(),
            identity: context.player.window.identity(&context.services.store),
            impairment: context.options.impairment,
            direct_links: direct_links(context, address.entry),
        };
        let wants_seat = setup.preferences.wants_seat;
        let mut session = RoomSession::new(
            &context.services,
            Setup::Online(setup, Box::new(destination)),
            Purpose::Ordinary,
        );
        session.wants_seat = wants_seat;
        session.is_auto_ready = is_quick_play;
        let online = session.online.insert(Online::new(address, host));
        (online.expects_others, online.is_quick_play) = (expects_others, is_quick_play);
        session
    }
}

fn default_setup(context: &Context) -> RoomSetup {
    let mut setup = RoomSetup::new(context.player.profile(), context.options.map.clone());
    setup.records_replay = true;
    setup.preferences.delay_ticks = context.player.settings.input_delay.ticks();
    setup
}

/// `partners` is the number of bots that go along.
fn expedition_setup(context: &Context, plan: Plan, partners: u8) -> RoomSetup {
    let mut setup = default_setup(context);
    setup.settings.fill_to = if partners == 0 { 0 } else { 1 + partners };
    setup.settings.rules = Rules { plan, ..Rules::usual(Mode::Wilds) };
    setup
}

/// An offline room has nobody to wait for, so it has no countdown and no input delay.
fn offline(context: &Context, mut setup: RoomSetup, purpose: Purpose) -> RoomSession {
    setup.countdown_ms = 0;
    setup.preferences.delay_ticks = Some(0);
    RoomSession::new(&context.services, Setup::Offline(setup), purpose)
}

/// Marks the player as ready, so that the first match starts with no lobby.
fn readied(session: RoomSession) -> RoomSession {
    session.command(Command::Ready(true));
    session
}

fn against_bots_on(context: &Context, mut setup: RoomSetup, map: Map, purpose: Purpose) -> RoomSession {
    setup.settings.fill_to = PLAY_FIGHTERS.max(map.arena.suited_fighters() as u8);
    readied(offline(context, setup, purpose).on(Some(map)))
}

/// Puts saved `settings` into `setup`, with the player's custom map that they name. A map that was given at launch
/// takes that map's place.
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

fn direct_links(context: &Context, entry: EntryKind) -> DirectLinks {
    let settings = &context.player.settings;
    match entry {
        _ if context.options.relay_only || settings.hide_address => DirectLinks::Never,
        _ if settings.links_with_strangers == Some(true) => DirectLinks::Always,
        EntryKind::Listed | EntryKind::Quick => DirectLinks::OnOwnNetwork,
        _ => DirectLinks::AmongFriends,
    }
}

/// Records that this window is in the room, so that it can come back after a crash or a reload. If this is such a
/// return, the result is what was saved of the room.
fn record_visit(context: &mut Context, address: &RoomAddress, hosts: bool) -> Option<SavedRoom> {
    let (room, server) = (address.room.to_string(), address.server.to_string());
    // A bare name is stored as it was typed, but comes back in a page's address as the server that answered.
    let is_same_host = |stored: &str| {
        stored.parse::<link::ServerUrl>().is_ok_and(|stored| stored.host() == address.server.host())
    };
    let is_this_room =
        |last: &RoomVisit| last.room == room && (is_same_host(&last.server) || last.hosts && hosts);
    let interrupted = context.player.window.interrupted_visit(&context.services.store);
    let kept = interrupted.filter(is_this_room).and_then(|last| last.kept);
    let visit = RoomVisit { server, room, hosts, at: context.services.system.unix_seconds(), kept };
    let saved_room = visit.saved_room();
    context.player.window.enter_room(&context.services.store, visit);
    saved_room
}

fn online_setup(context: &Context, address: &RoomAddress, saved_room: Option<SavedRoom>) -> RoomSetup {
    let room_name = address.room.to_string();
    let mut setup = default_setup(context);
    setup.preferences.wants_seat = address.entry != EntryKind::Watch;
    setup.preferences.profile_id = Some(context.player.identity.id_in(&room_name));
    if address.entry == EntryKind::Quick {
        setup.settings.fill_to = QUICK_PLAY_FIGHTERS;
    }
    let is_guild_hall =
        context.player.collection.guilds.current().is_some_and(|it| it.guild.is_or_was_hall(&room_name));
    if is_guild_hall {
        setup.settings.rules = Rules::usual(Mode::Camp);
    }
    if let Some(SavedRoom { settings, record, .. }) = saved_room {
        restore_settings(&context.services.store, &mut setup, settings);
        setup.record = Some(record);
    }
    setup
}
