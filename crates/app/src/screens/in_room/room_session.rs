//! A player's session in one room, online or offline: the room's latest state, its chat, and the way to send it
//! commands. Every page in the room shares one. `start.rs` has the ways to begin one.

use lobby::{BallotOption, MatchSettings, SeatView};
use render::names;
use sim::{Input, Map, Mode, Rules, World};
use store::Store;
use text::tr;

use super::online::Online;
use super::own_maps::OwnMaps;
use crate::hud::chat::Chat;
use crate::platform::{Services, Window};
use crate::saved::{CustomMatch, Milestone, Player};
use crate::session::{Command, Session, SessionEvents, Setup, View};

/// What the room was started for, where that changes how its screen behaves.
pub enum Purpose {
    Ordinary,
    /// Play, whose bots follow the player's results. It holds the seed of the last match that has been counted.
    Ladder(Option<u32>),
    /// A custom match, with its settings and its cup as they were last saved.
    Custom(Box<CustomMatch>),
    /// The trial with this index in `TRIALS`.
    Trial(usize),
    /// A test of the map in the editor. The menu's key and the end of the match both lead back to the editor.
    MapTest,
    Practice,
    SyncTest,
}

pub struct RoomSession {
    /// Declared before `online`, so that its goodbye is sent before a hosted server stops.
    pub(super) session: Session,
    /// The room as it was at the last [`Self::poll`].
    pub(super) view: View,
    pub(super) chat: Chat,
    pub(super) purpose: Purpose,
    pub(super) online: Option<Online>,
    pub(super) own_maps: OwnMaps,
    /// Whether the player wants to play, and not only to watch.
    pub(super) wants_seat: bool,
    /// Whether the player counts as ready for the first match without saying so, as after Quick Play.
    pub(super) is_auto_ready: bool,
    /// Whether the camp is to be chosen as the next match, once the expedition or duel that left it has started.
    pub(super) owes_camp: bool,
}

impl RoomSession {
    pub(super) fn new(services: &Services, setup: Setup, purpose: Purpose) -> Self {
        let mut own_maps = OwnMaps::default();
        if let Setup::Offline(room) | Setup::Online(room, _) = &setup {
            own_maps.brought.clone_from(&room.custom_map);
        }
        Self {
            session: Session::start(services, setup),
            view: View::default(),
            chat: Chat::default(),
            purpose,
            online: None,
            own_maps,
            wants_seat: true,
            is_auto_ready: false,
            owes_camp: false,
        }
    }

    /// Chooses `map`, if there is one, for the first match.
    pub fn on(mut self, map: Option<Map>) -> Self {
        map.into_iter().for_each(|map| self.choose_map(map));
        self
    }

    /// Makes the first match a camp.
    pub fn in_camp(self) -> Self {
        self.command(Command::Settings(MatchSettings {
            rules: Rules::usual(Mode::Camp),
            ..MatchSettings::default()
        }));
        self
    }

    /// Brings `view` up to date, and returns what has happened since the last call.
    pub(super) fn poll(&mut self) -> SessionEvents {
        self.session.poll(&mut self.view)
    }

    pub(super) fn command(&self, command: Command) {
        self.session.command(command);
    }

    /// `player` is an extra player's pad, or `None` for the first player.
    pub(super) fn set_input(&self, player: Option<u8>, input: Input) {
        self.session.set_input(player, input);
    }

    /// Tells the room the player's present name, looks and monsters.
    pub(super) fn send_player_info(&self, player: &Player) {
        self.command(Command::PlayerInfo(player.profile()));
    }

    pub(super) fn choose_map(&mut self, map: Map) {
        self.command(Command::Map(map.clone()));
        self.own_maps.brought = Some(map);
    }

    pub(super) fn want_seat(&mut self, wants_seat: bool) {
        self.wants_seat = wants_seat;
        self.command(Command::WantSeat(wants_seat));
    }

    pub(super) fn set_ready(&mut self, is_ready: bool) {
        self.is_auto_ready = false;
        self.command(Command::Ready(is_ready));
    }

    /// Keeps a seated player who came by Quick Play ready, until their first match has started.
    pub(super) fn ready_automatically(&mut self, is_playing: bool) {
        if self.view.room.own_seat.is_none() {
            return;
        }
        self.is_auto_ready &= !is_playing;
        if self.is_auto_ready {
            self.command(Command::Ready(true));
        }
    }

    /// Readies the player on the way into and out of a camp, and makes the camp the match after the one that left it.
    pub(super) fn follow_camp(&mut self) {
        if self.is_entering_or_leaving_camp() && !self.is_ready() {
            self.command(Command::Ready(true));
        }
        let has_left_camp = self
            .view
            .frame
            .as_ref()
            .is_some_and(|frame| frame.tail.mode().spec().is_match && frame.tail.outcome().is_none());
        if has_left_camp && std::mem::take(&mut self.owes_camp) {
            let mut settings = self.view.room.settings.clone();
            settings.rules.mode = Mode::Camp;
            self.command(Command::Settings(settings));
        }
    }

    /// Keeps the trails of a room that this player leads at the rank that their wins have opened. They stop being the
    /// gentle first one once the player has caught a monster.
    pub(super) fn follow_wins(&self, player: &Player) {
        let room = &self.view.room;
        let mut plan = room.settings.rules.plan;
        plan.wins = player.collection.wins();
        plan.is_first &= room.match_number == 0 || !player.progress.has(Milestone::Caught);
        // While the camp is to follow an expedition, the settings still hold that expedition's plan.
        let is_on_expedition =
            self.view.frame.as_ref().is_some_and(|frame| frame.tail.mode().spec().has_expedition);
        let has_plan =
            room.settings.rules.mode.spec().has_expedition || (is_on_expedition && !self.owes_camp);
        if room.is_coordinator && has_plan && plan != room.settings.rules.plan {
            let rules = Rules { plan, ..room.settings.rules };
            self.command(Command::Settings(MatchSettings { rules, ..room.settings.clone() }));
        }
    }

    /// In place of going back to the camp, plays the `mode` that left it once more.
    pub(super) fn put_off_camp(&mut self, mode: Mode) {
        let settings = &self.view.room.settings;
        let rules = Rules { mode, ..settings.rules };
        self.command(Command::Settings(MatchSettings { rules, ..settings.clone() }));
        self.owes_camp = true;
        self.set_ready(true);
    }

    /// After a match of Play that ended as `world`, moves the bots up or down the ladder, and says so.
    pub(super) fn climb_ladder(&mut self, player: &mut Player, world: &World) {
        let (Purpose::Ladder(counted), Some(seat)) = (&mut self.purpose, self.view.room.own_seat) else {
            return;
        };
        if counted.replace(world.seed) == Some(world.seed)
            || !world.mode().has_rounds()
            || world.score_target == 0
        {
            return;
        }
        let own = world[seat].score.rounds;
        let best_other = world
            .seated()
            .filter(|&(other, _)| other != seat)
            .map(|(_, it)| it.score.rounds)
            .max()
            .unwrap_or(0);
        let steps = match (own, best_other) {
            (0, 0) => 0,
            (_, 0) => 2,
            _ if own > best_other => 1,
            (0, _) => -1,
            _ => 0,
        };
        let (before, level) = (self.view.room.settings.level, self.view.room.settings.level.climbed(steps));
        player.progress.set_ladder(&player.store, level);
        if level != before {
            self.command(Command::Settings(MatchSettings { level, ..self.view.room.settings.clone() }));
            let name = names::bot_level(level);
            self.chat.notice(if level > before {
                tr!("room-ladder-up", level = name)
            } else {
                tr!("room-ladder-down", level = name)
            });
        }
    }

    /// Saves a custom match's settings and cup if they have changed. Nothing is saved during a match, so a cup's
    /// match that the player leaves is played again.
    pub(super) fn save_custom_match(&mut self, store: &Store) {
        let Purpose::Custom(saved) = &mut self.purpose else { return };
        let room = &self.view.room;
        let is_playing = self.view.frame.as_ref().is_some_and(|frame| frame.tail.outcome().is_none());
        let is_cup_up_to_date =
            room.record.cup.as_ref().is_none_or(|cup| cup.is_over() || !cup.ballot.is_empty());
        if room.own_seat.is_some() && !is_playing && is_cup_up_to_date {
            let custom = CustomMatch::new(&room.settings, room.record.cup.as_ref());
            if **saved != custom {
                (**saved).clone_from(&custom);
                custom.save(store);
            }
        }
    }

    /// Returns what to tell the player, or `None` offline.
    pub(super) fn copy_invite(&self, window: &dyn Window) -> Option<&'static str> {
        let is_copied = window.copy(&self.online.as_ref()?.invite);
        Some(if is_copied { tr!("room-invite-copied") } else { tr!("room-invite-not-copied") })
    }

    /// Copies the invite, and says so in the chat.
    pub(super) fn copy_invite_with_notice(&mut self, window: &dyn Window) {
        self.copy_invite(window).into_iter().for_each(|notice| self.chat.notice(notice));
    }

    /// Whether other machines are in the room through a server that stops when this player leaves.
    pub(super) fn is_serving_others(&self) -> bool {
        let has_guests = self.view.room.links.iter().any(|link| link.route.is_some());
        has_guests && self.online.as_ref().is_some_and(|online| online.host.is_some())
    }

    pub(super) fn is_online(&self) -> bool {
        self.online.is_some()
    }

    /// Whether the match can wait for this player. A SyncTest is offline too, but never waits.
    pub(super) fn is_offline_game(&self) -> bool {
        !self.is_online() && !matches!(self.purpose, Purpose::SyncTest)
    }

    /// The index in `TRIALS` of the trial that is being played.
    pub(super) fn trial_index(&self) -> Option<usize> {
        if let Purpose::Trial(index) = self.purpose { Some(index) } else { None }
    }

    pub(super) fn is_map_test(&self) -> bool {
        matches!(self.purpose, Purpose::MapTest)
    }

    /// Whether the player expected others and found nobody, as after a mistyped code or an old invite.
    pub(super) fn is_alone_by_mistake(&self) -> bool {
        self.view.has_found_nobody && self.online.as_ref().is_some_and(|online| online.expects_others)
    }

    /// Whether a camp is about to open, or has just been left by one of its gates. Neither waits in the lobby.
    pub(super) fn is_entering_or_leaving_camp(&self) -> bool {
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

    /// Whether an offline match is about to start, so that the lobby would only flash by.
    pub(super) fn skips_lobby(&self) -> bool {
        let room = &self.view.room;
        let is_all_set =
            room.match_number == 0 && room.has_enough_fighters && room.seats.iter().all(|seat| seat.is_ready);
        !self.is_online() && (is_all_set || self.is_entering_or_leaving_camp())
    }

    pub(super) fn own_seat(&self) -> Option<&SeatView> {
        let room = &self.view.room;
        room.seats.iter().find(|view| Some(view.seat) == room.own_seat)
    }

    pub(super) fn is_ready(&self) -> bool {
        self.own_seat().is_some_and(|view| view.is_ready)
    }

    /// Whether the running match has teams. Between matches, whether the next one may have.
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

    /// The matches that can be voted for. There are none unless a cup is under way.
    pub(super) fn ballot(&self) -> &[BallotOption] {
        let room = &self.view.room;
        room.record.cup.as_ref().filter(|_| room.settings.cup_matches > 0).map_or(&[], |cup| &cup.ballot)
    }
}
