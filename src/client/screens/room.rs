//! Being in a room, online or off: its session, and which of lobby, match and menu is showing.

use macroquad::math::{Rect, vec2};

use super::controls::Controls;
use super::fight::Fight;
use super::preview::Preview;
use super::settings::SettingsForm;
use super::{Entrance, Go};
use crate::client::App;
use crate::client::gfx::theme;
use crate::client::hud::chat::Chat;
use crate::client::input::touch::Control;
use crate::client::input::{Action, Nav, PadButton, Source};
use crate::client::saved::Visit;
use crate::client::stage::Cast;
use crate::client::ui::Ui;
use crate::net::link::{Destination, RoomName, ServerUrl};
use crate::net::plan::{MapChoice, Plan};
use crate::net::session::{Command, Connection, MAX_COMPANIONS, Session, Setup, View};
use crate::net::{Choices, Happening, Name, NodeId, Profile, synctest};
use crate::platform::{self, Host};
use crate::sim::{Input, Mode, Rules};

/// The last kill is left to play out for this long before the results come up.
const RESULTS_DELAY_S: f32 = 1.5;
/// Bots fill a room that Quick Play opens up to this many.
const QUICK_FIGHTERS: u8 = 4;

pub enum Overlay {
    Menu,
    Players { kicking: Option<NodeId> },
    Controls(Controls),
    Settings(SettingsForm),
}

pub struct Room {
    pub chat: Chat,
    pub shows_reticle: bool,
    pub(super) session: Session,
    pub(super) view: View,
    /// `None` offline.
    pub(super) invite: Option<String>,
    pub(super) room_name: String,
    pub(super) overlay: Option<Overlay>,
    pub(super) wants_seat: bool,
    pub(super) preview: Preview,
    fight: Fight,
    finished_s: f32,
    /// The pads that are players of their own.
    companions: Vec<u8>,
    /// Whether to say how to reflect, and whether to be ready, as soon as there is a seat.
    owes_hint: bool,
    owes_ready: bool,
    is_return: bool,
    /// After the session, so that the goodbye goes out before the server stops.
    _host: Option<Host>,
}

fn choices(app: &App) -> Choices {
    Choices {
        records: true,
        delay_ticks: app.settings.input_delay.0,
        ..Choices::new(app.profile(), app.map.clone())
    }
}

impl Room {
    fn new(setup: Setup) -> Self {
        Self {
            chat: Chat::default(),
            shows_reticle: false,
            session: Session::start(setup, crate::replay::record_every_match()),
            view: View::default(),
            invite: None,
            overlay: None,
            wants_seat: true,
            preview: Preview::default(),
            fight: Fight::default(),
            finished_s: 0.0,
            companions: Vec::new(),
            owes_hint: true,
            owes_ready: false,
            is_return: false,
            room_name: String::new(),
            _host: None,
        }
    }

    fn offline(app: &App, plan: impl FnOnce(Plan) -> Plan, starts: bool) -> Self {
        let usual = choices(app);
        // There is nobody to wait for, so there is no countdown and no input delay.
        let room = Self::new(Setup::Offline(Choices {
            plan: plan(usual.plan.clone()),
            countdown_ms: 0,
            delay_ticks: 0,
            ..usual
        }));
        room.session.command(Command::Ready(starts));
        room
    }

    pub fn quick(app: &App) -> Self {
        Self::offline(
            app,
            |plan| Plan { fill_to: 2, rules: Rules { score_target: 5, ..plan.rules }, ..plan },
            true,
        )
    }

    pub fn practice(app: &App) -> Self {
        Self::offline(
            app,
            |plan| Plan {
                fill_to: 2,
                rules: Rules::usual(Mode::Practice),
                map: MapChoice::BuiltIn(0),
                ..plan
            },
            true,
        )
    }

    pub fn custom(app: &App) -> Self {
        Self::offline(app, |plan| Plan { fill_to: 8, ..plan }, false)
    }

    pub fn synctest(app: &App, setup: synctest::Setup) -> Self {
        let notice = format!(
            "SyncTest: each tick is rolled back {} ticks and checked. F3 shows it.",
            setup.check_distance
        );
        let mut room = Self::new(Setup::SyncTest(setup, app.profile()));
        room.chat.notice(notice);
        room
    }

    /// A page opens a private room on the server that it came from. The desktop runs a server.
    pub fn host(app: &mut App) -> Result<Self, String> {
        if let Some(server) = platform::home_server() {
            return Ok(Self::online(app, server.parse()?, RoomName::code(), Entrance::Seat, None));
        }
        let host = Host::start()?;
        let has_site = host.has_site();
        let mut room =
            Self::online(app, host.own_address().parse()?, RoomName::default(), Entrance::Seat, Some(host));
        if !has_site {
            room.chat
                .notice("No web build is beside this game, so friends need the desktop game.".to_owned());
        }
        Ok(room)
    }

    pub(super) fn online(
        app: &mut App,
        server: ServerUrl,
        room: RoomName,
        entrance: Entrance,
        host: Option<Host>,
    ) -> Self {
        let (room_name, address) = (room.to_string(), server.to_string());
        let is_home = platform::home_server().and_then(|home| home.parse().ok()).as_ref() == Some(&server);
        let elsewhere = Some(&*address).filter(|_| !is_home);
        let shared = host
            .as_ref()
            .and_then(|host| host.shared_address().parse().ok())
            .unwrap_or_else(|| server.clone());
        let invite = platform::page_invite(&room_name, elsewhere).or(Some(shared.invite(&room)));
        host.iter().for_each(|_| platform::log(&format!("friends join at {}", shared.invite(&room))));
        platform::show_room(Some(&room_name), elsewhere);
        app.own.enter_room(Visit {
            server: address,
            room: room_name.clone(),
            hosts: host.is_some(),
            at: platform::unix_seconds(),
        });

        let (wants_seat, is_quick, mut choices) =
            (entrance != Entrance::Watch, entrance == Entrance::Quick, choices(app));
        (choices.wants_seat, choices.plan.fill_to) = (wants_seat, if is_quick { QUICK_FIGHTERS } else { 0 });
        let destination =
            Destination { server, room, identity: app.own.identity(), impairment: app.impairment };
        Self {
            invite,
            room_name,
            wants_seat,
            owes_ready: is_quick,
            is_return: entrance == Entrance::Return,
            _host: host,
            ..Self::new(Setup::Online(choices, Box::new(destination)))
        }
    }

    pub fn has_match(&self) -> bool {
        self.view.frame.is_some()
    }

    pub fn frame(&mut self, app: &mut App, ui: &mut Ui) -> Option<Go> {
        let (view, happenings) = self.session.poll();
        self.view = view;
        app.own.stay();
        match &self.view.connection {
            Connection::Failed(reason) if self.is_return && self.view.frame.is_none() => {
                return Some(Go::Title(Some(format!(
                    "You could not go back to the room that you were last in. {reason}"
                ))));
            }
            Connection::Failed(reason) => return Some(Go::Title(Some(reason.clone()))),
            Connection::Passed { ticks, checksum } => {
                platform::report(
                    &serde_json::json!({ "ticks": ticks, "checksum": format!("{checksum:016x}") }),
                );
                app.quits = platform::IS_DESKTOP;
                return Some(Go::Title(Some(format!("SyncTest passed: {ticks} ticks."))));
            }
            _ => {}
        }

        let frame = self.view.frame.clone();
        let mode = frame.as_ref().map_or(self.view.room.plan.rules.mode, |frame| frame.tail.mode());
        let cast = Cast::new(&self.view.room.seats, mode.has_teams(), app.settings.palette());
        frame.iter().for_each(|frame| self.fight.set_scene(frame, &self.session, &mut self.chat));
        for happening in happenings {
            match happening {
                Happening::Chat { from, name, team_only, line } => {
                    self.chat.hear(from, &name, team_only, &line)
                }
                other => match other.notice() {
                    Some(notice) => self.chat.notice(notice),
                    None => self.fight.witness(other, app, &self.view, &cast, &self.session),
                },
            }
        }
        self.chat.update(ui).into_iter().for_each(|command| self.session.command(command));

        let is_over = frame.as_ref().is_some_and(|frame| frame.tail.outcome().is_some());
        self.finished_s = if is_over { self.finished_s + ui.elapsed_s } else { 0.0 };
        let playing = frame.as_ref().filter(|_| self.finished_s < RESULTS_DELAY_S);
        let has_controls = playing.is_some() && self.overlay.is_none() && !self.chat.is_typing();
        self.welcome(app, ui, playing.map(|frame| frame.tail.mode()));
        let inputs = frame
            .as_ref()
            .map(|frame| self.fight.draw_arena(app, ui, &self.view, frame, &cast, has_controls));
        for player in self.companions.iter().copied().map(Some).chain([None]) {
            let input = inputs.iter().flatten().find(|(whose, _)| *whose == player);
            self.session.set_input(player, input.map_or(Input::IDLE, |(_, input)| *input));
        }
        if let Some(frame) = playing {
            ui.canvas.use_screen_units();
            self.chat.draw(ui, Rect::new(theme::MARGIN, ui.size.y - 290.0, 470.0, 180.0), true);
            self.fight.draw_hud(app, ui, &self.view, frame, &cast, has_controls);
        }
        self.shows_reticle = has_controls && self.view.room.own_seat.is_some() && ui.devices.is_focused;

        let had_overlay = self.overlay.is_some();
        let next = match &mut self.overlay {
            None if self.view.connection == Connection::Connecting => connecting(ui),
            None => {
                self.take_shortcuts(ui, playing.is_some());
                let has_begun = self.view.room.match_number > 0
                    || self.invite.is_some()
                    || !self.view.room.seats.iter().all(|seat| seat.is_ready);
                let shows_lobby = playing.is_none() && has_begun;
                shows_lobby
                    .then(|| self.lobby(app, ui, frame.as_ref().map(|frame| &*frame.tail), &cast))
                    .flatten()
            }
            Some(Overlay::Menu) => self.menu(app, ui),
            &mut Some(Overlay::Players { kicking }) => {
                self.players(ui, kicking);
                None
            }
            Some(Overlay::Controls(controls)) => {
                if controls.frame(app, ui) {
                    self.overlay = None;
                }
                None
            }
            Some(Overlay::Settings(form)) => {
                if form.frame(app, ui) {
                    self.overlay = None;
                    self.session.command(Command::Profile(app.profile()));
                    self.invite
                        .iter()
                        .for_each(|_| self.session.command(Command::Delay(app.settings.input_delay.0)));
                }
                None
            }
        };
        if had_overlay != self.overlay.is_some() {
            ui.devices.release_all();
            self.session.command(Command::Pause(self.overlay.is_some()));
        }
        next
    }

    /// Seats and unseats the players on pads, and tells a newcomer the one thing worth knowing.
    fn welcome(&mut self, app: &App, ui: &mut Ui, playing: Option<Mode>) {
        let may_change = self.overlay.is_none() && !self.chat.is_typing();
        for (&id, pad) in &mut ui.devices.pads {
            if may_change && pad.take(PadButton::North) {
                // Leaving is for between matches, where a slip of the thumb costs nothing.
                pad.is_companion =
                    if pad.is_companion { playing.is_some() } else { self.companions.len() < MAX_COMPANIONS };
            }
            if pad.is_companion && !self.companions.contains(&id) {
                self.companions.push(id);
                let name = Name::new(&format!("{:.12} +{}", &*app.profile().name, u16::from(id) + 1));
                self.session.command(Command::AddCompanion(
                    id,
                    Profile { name, colour: None, body: id.wrapping_add(1) },
                ));
            }
        }
        for id in
            self.companions.extract_if(.., |id| !ui.devices.pads.get(id).is_some_and(|pad| pad.is_companion))
        {
            self.session.command(Command::RemoveCompanion(id));
        }

        let is_seated = self.view.room.own_seat.is_some();
        if self.owes_ready && is_seated && playing.is_none() {
            self.session.command(Command::Ready(true));
        }
        self.owes_ready &= playing.is_none();
        if is_seated
            && playing.is_some_and(|mode| mode != Mode::Practice)
            && std::mem::take(&mut self.owes_hint)
        {
            let [shield, help] = [Action::Shield, Action::Help].map(|action| ui.devices.label(action));
            self.chat.notice(match ui.devices.source {
                Source::Mouse => {
                    format!(
                        "{shield} just as a shot lands to send it back. Press {help} for all the controls."
                    )
                }
                Source::Pad => format!("Press {shield} just as a shot lands to send it back."),
                Source::Touch => "Tap Shield just as a shot lands to send it back.".to_owned(),
            });
        }
    }

    /// In the lobby Enter belongs to the buttons.
    fn take_shortcuts(&mut self, ui: &mut Ui, is_playing: bool) {
        let has_teams = self.view.frame.as_ref().is_some_and(|frame| frame.tail.mode().has_teams());
        if ui.devices.take_nav(Nav::Menu) || (is_playing && ui.devices.finger(Control::Menu).is_some()) {
            self.overlay = Some(Overlay::Menu);
        } else if ui.devices.take_action(Action::Help) {
            self.overlay = Some(Overlay::Controls(Controls::default()));
        } else if ui.devices.take_action(Action::ChatTeam) {
            self.chat.open(is_playing && has_teams, ui.devices.source);
        } else if is_playing && ui.devices.take_action(Action::ChatAll) {
            self.chat.open(false, ui.devices.source);
        }
    }
}

fn connecting(ui: &mut Ui) -> Option<Go> {
    let mut column = ui.dialog("Connecting...", vec2(400.0, 150.0));
    (ui.button(column.next(), "Cancel") || ui.back()).then_some(Go::Title(None))
}
