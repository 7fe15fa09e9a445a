//! The players at one machine: the first player, and any extra players on gamepads. Each is a peer like any other, so
//! joining, leaving and repair need nothing new. They pass packets to one another directly, and only the first
//! predicts a head to draw.

use link::{Connection, Destination, DirectLinks, Endpoint, LinkEvent, Mesh};
use lobby::{MapChoice, Millis, NodeId, Output, Peer, PlayerId, PlayerInfo, Room, RoomSetup, Unseated};
use profile::stored::{collection, expeditions};
use sim::{Input, Seat};

use super::camp_driver::CampDriver;
use super::expedition_saver::ExpeditionSaver;
use super::frame::{Frame, FrameSource};
use super::rewards::RewardTracker;
use super::{Command, SessionEnd, View};
use crate::platform::Services;
use crate::wording;

/// The most extra players that one machine can have.
pub const MAX_EXTRA_PLAYERS: usize = 3;
/// How long the links stay open after a goodbye, so that the goodbye is delivered.
const GOODBYE_MS: Millis = 150;

struct LocalPlayer {
    /// An extra player's number. The first player has none.
    number: Option<u8>,
    peer: Peer,
    /// `None` offline.
    mesh: Option<Mesh>,
    left_at: Option<Millis>,
    reward_tracker: RewardTracker,
}

impl LocalPlayer {
    fn new(
        services: &Services,
        number: Option<u8>,
        setup: RoomSetup,
        destination: Option<Destination>,
        now: Millis,
    ) -> Self {
        let mesh = destination.map(|destination| services.network.join(destination));
        let offline_node = || NodeId {
            player: PlayerId(number.map_or(0, |number| u64::from(number) + 1)),
            run: u32::from_le_bytes(services.system.random()),
        };
        let me = mesh.as_ref().map_or_else(offline_node, Mesh::me);
        let peer =
            if number.is_none() { Peer::new(me, setup, now) } else { Peer::without_head(me, setup, now) };
        Self { number, peer, mesh, left_at: None, reward_tracker: RewardTracker::default() }
    }

    fn leave(&mut self, now: Millis) {
        self.peer.room.net.leave();
        self.left_at.get_or_insert(now);
    }

    fn has_left(&self, now: Millis) -> bool {
        self.left_at.is_some_and(|at| now > at + GOODBYE_MS)
    }
}

pub struct LocalPlayers {
    services: Services,
    /// The first player, and then the extra players.
    players: Vec<LocalPlayer>,
    /// `None` offline.
    destination: Option<Destination>,
    /// There is one camp driver, in the first player's room, since all of the players share one profile.
    pub camp_driver: CampDriver,
    expedition_saver: ExpeditionSaver,
    now: Millis,
}

impl LocalPlayers {
    pub fn new(services: &Services, setup: RoomSetup, destination: Option<Destination>) -> Self {
        let players = vec![LocalPlayer::new(services, None, setup, destination.clone(), 0)];
        let camp_driver = CampDriver::new(services.clone(), destination.clone());
        Self {
            services: services.clone(),
            players,
            camp_driver,
            expedition_saver: ExpeditionSaver::default(),
            destination,
            now: 0,
        }
    }

    pub fn is_online(&self) -> bool {
        self.destination.is_some()
    }

    fn first(&mut self) -> &mut Room {
        &mut self.players[0].peer.room
    }

    fn rooms(&mut self) -> impl Iterator<Item = &mut Room> {
        self.players.iter_mut().map(|player| &mut player.peer.room)
    }

    fn nodes(&self) -> Vec<NodeId> {
        self.players.iter().map(|player| player.peer.room.me()).collect()
    }

    /// Carries out a command. Any of the local players may be the coordinator, so a coordinator's command goes to all
    /// of them.
    pub fn apply(&mut self, command: Command) {
        match command {
            Command::Ready(is_ready) => self.first().set_ready(is_ready),
            Command::PlayerInfo(profile) => self.first().lobby.player_info = profile,
            Command::Say { line, team_only } => self.first().say(line, team_only),
            Command::Settings(settings) => {
                self.rooms().for_each(|room| room.lobby.settings = settings.clone())
            }
            Command::Map(map) => self.rooms().for_each(|room| {
                room.lobby.settings.map = MapChoice::custom(&map);
                room.lobby.custom_map = Some(map.clone());
            }),
            Command::Delay(ticks) => self.rooms().for_each(|room| room.net.preferences.delay_ticks = ticks),
            Command::WantSeat(is_wanted) => {
                self.rooms().for_each(|room| room.net.preferences.wants_seat = is_wanted)
            }
            Command::AllowDirectLinks => {
                self.destination
                    .iter_mut()
                    .for_each(|destination| destination.direct_links = DirectLinks::Always);
                for LocalPlayer { peer, mesh, .. } in &mut self.players {
                    mesh.iter_mut().for_each(|mesh| mesh.allow_direct_links(&mut peer.room));
                }
            }
            Command::Public(is_public) => self.rooms().for_each(|room| room.lobby.is_public = is_public),
            Command::Kick(node) => self.rooms().for_each(|room| room.net.kick(node)),
            Command::Order(order) => self.rooms().for_each(|room| room.order(order)),
            Command::Vote(choice) => self.rooms().for_each(|room| room.vote(choice)),
            Command::WantTeam(team) => self.first().lobby.wants_team = team,
            Command::WarmUpPose(number, pose) => {
                for player in self.players.iter_mut().filter(|player| player.number == number) {
                    player.peer.room.lobby.warm_up = pose;
                }
            }
            Command::Graffiti { map, tags } => {
                self.rooms().for_each(|room| room.offer_graffiti(map, tags.clone()))
            }
            Command::AddExtraPlayer(number, profile) => self.add(number, profile),
            Command::RemoveExtraPlayer(number) => {
                for player in self.players.iter_mut().filter(|player| player.number == Some(number)) {
                    player.leave(self.now);
                }
            }
            Command::Camp(request) => self.camp_driver.request(request),
            Command::VisitHouse => self.camp_driver.is_at_house = true,
            Command::Pause(_) | Command::Speed(_) => {}
        }
    }

    fn add(&mut self, number: u8, profile: PlayerInfo) {
        let Room { net, lobby, .. } = self.first();
        let setup = RoomSetup {
            player_info: profile,
            preferences: net.preferences,
            records_replay: false,
            settings: lobby.settings.clone(),
            custom_map: lobby.custom_map.clone(),
            countdown_ms: lobby.countdown_ms,
            record: None,
            resumed: None,
        };
        let run = u32::from_le_bytes(self.services.system.random());
        let for_extra_player =
            |first: Destination| Destination { identity: first.identity.local_player(number, run), ..first };
        let destination = self.destination.clone().map(for_extra_player);
        self.players.push(LocalPlayer::new(&self.services, Some(number), setup, destination, self.now));

        let nodes = self.nodes();
        for LocalPlayer { peer, mesh, .. } in &mut self.players {
            nodes
                .iter()
                .for_each(|&node| peer.room.on_link_event(LinkEvent::Met { node, was_here_first: false }));
            if let Some(mesh) = mesh {
                mesh.local_peers = nodes.clone();
            }
        }
        let newest = &mut self.players.last_mut().expect("one was just added").peer.room;
        nodes.iter().for_each(|&node| newest.on_link_event(LinkEvent::Met { node, was_here_first: true }));
    }

    /// Updates every player's peer, and returns the output of the first player's room. `input` is called with an extra
    /// player's number, or with `None` for the first player.
    pub fn update(&mut self, now: Millis, mut input: impl FnMut(Option<u8>) -> Input) -> Output {
        self.now = now;
        for LocalPlayer { peer, mesh, .. } in &mut self.players {
            if let Some(mesh) = mesh {
                mesh.receive(&mut peer.room, now);
            }
        }
        // The extra players are updated first, so that the head that is drawn has their inputs for this tick.
        let first = self.first().me();
        let is_ready = self.first().is_ready();
        for LocalPlayer { number, peer, .. } in &mut self.players[1..] {
            // Extra players are ready when the first player is.
            peer.room.set_ready(is_ready && peer.room.epoch().member(first).is_some());
            peer.update(now, &mut || input(*number));
            peer.room.take_output();
        }
        self.send(now);
        self.players[0].peer.update(now, &mut || input(None));
        self.camp_driver.update(&mut self.players[0].peer.room, now);
        let (first, extra_players) = self.players.split_first_mut().expect("there is a first player");
        for LocalPlayer { peer, .. } in extra_players {
            peer.room.lobby.furnishing.clone_from(&first.peer.room.lobby.furnishing);
        }
        self.send(now);

        let gone: Vec<_> = self.players.extract_if(1.., |player| player.has_left(now)).collect();
        for player in gone {
            self.rooms().for_each(|room| room.on_link_event(LinkEvent::Forgotten(player.peer.room.me())));
        }
        self.first().take_output()
    }

    fn send(&mut self, now: Millis) {
        let nodes = self.nodes();
        let mut local = Vec::new();
        for LocalPlayer { peer, mesh, .. } in &mut self.players {
            let from = peer.room.me();
            let packets = peer.room.outbox().packets.extract_if(.., |(to, _)| nodes.contains(to));
            local.extend(packets.map(|(to, packet)| (from, to, packet)));
            if let Some(mesh) = mesh {
                mesh.send(&mut peer.room, now);
            }
        }
        for (from, to, packet) in local {
            if let Some(room) = self.rooms().find(|room| room.me() == to) {
                room.receive(from, &packet, now);
            }
        }
    }

    /// Saves the expedition, if one is being played. See [`ExpeditionSaver::update`].
    pub fn save_expedition(&mut self, is_stopping: bool) {
        if let Some(update) = self.expedition_saver.update(
            &self.players[0].peer.room,
            is_stopping,
            self.services.system.unix_seconds(),
        ) {
            self.services.store.change(expeditions::FILE, move |stored| update.apply(stored));
        }
    }

    /// Stores what any local player has earned in the Wilds. Returns whether there was anything new.
    pub fn save_rewards(&mut self) -> bool {
        let rewards = self
            .players
            .iter_mut()
            .filter_map(|player| player.reward_tracker.take_changed(&player.peer.room));
        rewards.map(|rewards| collection::add_rewards(&self.services.store, rewards)).count() > 0
    }

    /// Brings `view` up to date.
    pub fn describe(&self, view: &mut View, now_ms: f64) {
        let LocalPlayer { peer, mesh, .. } = &self.players[0];
        let epoch = peer.room.epoch();
        let coordinates = |player: &LocalPlayer| {
            player.peer.room.is_coordinator() && player.peer.room.epoch().id == epoch.id
        };
        let seat = |player: &LocalPlayer| {
            Some((player.number?, Seat::new(epoch.member(player.peer.room.me())?.seat)))
        };
        view.room = peer.room.view();
        view.room.is_coordinator = self.players.iter().any(coordinates);
        view.extra_players = self.players.iter().filter_map(seat).collect();
        view.rollbacks = peer.rollbacks();
        view.delay_ticks = peer.room.net.delay_ticks();
        view.site = self.camp_driver.site;
        view.camp.clone_from(&self.camp_driver.camp);
        view.hall_change.clone_from(&self.camp_driver.hall_change);
        view.frame = peer.room.current_match().zip(peer.worlds()).map(|(game, (previous, head))| {
            let source = FrameSource {
                map: head.map(&game.map),
                previous,
                head,
                tail: &game.tail,
                answered: peer.answered().unwrap_or(head.fighters),
                fraction: game.fraction(),
            };
            Frame::next(view.frame.take(), source, now_ms)
        });

        if let Some(mesh) = mesh {
            view.connection = Some(mesh.connection());
            view.server = Some(mesh.server().clone());
            view.relay = mesh.relay_state();
            view.hides_from_strangers = mesh.hides_from_strangers();
            view.traffic = mesh.traffic();
            view.send_rate = mesh.send_rate();
            view.unreachable = mesh.unreachable();
            view.room.links.iter_mut().for_each(|link| link.route = mesh.route(link.node));
            view.has_found_nobody = mesh.has_found_nobody();
        }
        view.ending = match (&view.room.unseated, &view.connection) {
            (Some(kicked @ Unseated::Kicked), _) => {
                Some(SessionEnd::Failed(wording::unseated(kicked, view.relay)))
            }
            (_, Some(Connection::Failed(reason))) => Some(SessionEnd::Failed(wording::join_failure(reason))),
            _ => None,
        };
    }

    /// Says goodbye to the room. Returns true once the goodbye has had time to be delivered.
    pub fn leave(&mut self, now: Millis) -> bool {
        self.players.iter_mut().for_each(|player| player.leave(now));
        self.send(now);
        !self.is_online() || self.players[0].has_left(now)
    }
}
