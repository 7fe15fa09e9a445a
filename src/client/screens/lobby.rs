//! Between matches: the lobby before the first, and the results after each. Both offer the next match.

use macroquad::math::{Rect, vec2};

use super::Go;
use super::room::{Overlay, Room};
use crate::client::App;
use crate::client::gfx::{Align, Paint, theme};
use crate::client::hud::roster;
use crate::client::stage::Cast;
use crate::client::ui::{Column, Ui, cycled, split};
use crate::net::plan::{Map, MapChoice, Plan};
use crate::net::session::{Command, Connection};
use crate::sim::{Level, Mode, Outcome, Rules, World, map};

/// What the preview leaves for the chat.
const CHAT_HEIGHT: f32 = 130.0;
const MODES: [Mode; 3] = [Mode::Deathmatch, Mode::Teams, Mode::Control];
const TARGETS: [u16; 13] = [1, 3, 5, 10, 15, 20, 30, 50, 75, 100, 150, 200, 300];
const MINUTES: [u16; 8] = [0, 1, 2, 3, 5, 10, 15, 30];
const FILLS: [u8; 10] = [0, 2, 3, 4, 5, 6, 8, 10, 12, 16];
const WINDOWS: [u8; 6] = [8, 12, 20, 30, 40, 48];

fn verdict(world: &World, cast: &Cast) -> (String, Paint) {
    match world.outcome() {
        _ if world.mode() == Mode::Practice => ("That is a riposte. You are ready.".to_owned(), theme::GREEN),
        Some(Outcome::Fighter(seat)) => (format!("{} wins", cast.name(seat)), cast.paint(seat)),
        Some(Outcome::Team(team)) => {
            let [red, blue] = world.team_scores;
            (format!("{} wins, {} to {}", team.name(), red.max(blue), red.min(blue)), cast.palette.team(team))
        }
        _ => ("A draw".to_owned(), theme::TEXT),
    }
}

/// Returns the plan as the player has left it. Only the coordinator can change it.
fn plan_form(
    ui: &mut Ui,
    column: &mut Column,
    plan: &Plan,
    own_map: Option<&Map>,
    may_change: bool,
    is_online: bool,
) -> Plan {
    let mut row = |label: &str, value: &str| {
        let rect = column.take(36.0, 41.0);
        if may_change {
            return ui.stepper(rect, label, value);
        }
        ui.fact(rect, label, value);
        0
    };
    let mut plan = plan.clone();
    let mode = cycled(&MODES, &plan.rules.mode, row("Mode", plan.rules.mode.name()));
    if mode != plan.rules.mode {
        plan.rules = Rules::usual(mode);
    }
    let own = own_map.filter(|map| map.supports(mode)).map(Map::choice);
    let maps: Vec<_> = [MapChoice::Auto]
        .into_iter()
        .chain((0..map::BUILT_IN.len() as u8).map(MapChoice::BuiltIn))
        .chain(own)
        .collect();
    if may_change && own_map.is_some() && !maps.contains(&plan.map) {
        plan.map = MapChoice::Auto;
    }
    plan.map = cycled(&maps, &plan.map, row("Map", plan.map.name()));
    plan.rules.score_target =
        cycled(&TARGETS, &plan.rules.score_target, row("Score to win", &plan.rules.score_target.to_string()));
    let minutes = plan.rules.time_limit_s / 60;
    plan.rules.time_limit_s = 60
        * cycled(
            &MINUTES,
            &minutes,
            row("Time limit", &if minutes == 0 { "None".to_owned() } else { format!("{minutes} min") }),
        );
    plan.fill_to = cycled(
        &FILLS,
        &plan.fill_to,
        row("Bots", &if plan.fill_to == 0 { "None".to_owned() } else { format!("Fill to {}", plan.fill_to) }),
    );
    plan.level = cycled(Level::ALL, &plan.level, row("Bot level", plan.level.name()));
    if is_online {
        plan.window_ticks =
            cycled(&WINDOWS, &plan.window_ticks, row("Rollback", &format!("{} ticks", plan.window_ticks)));
    }
    plan
}

impl Room {
    /// `finished` is the match that has just ended, if there is one.
    pub(super) fn lobby(
        &mut self,
        app: &App,
        ui: &mut Ui,
        finished: Option<&World>,
        cast: &Cast,
    ) -> Option<Go> {
        ui.begin("lobby");
        ui.shade(0.72);
        let corner = (ui.size - vec2(1232.0, 680.0)) / 2.0;
        let (left, right) = (
            Rect::new(corner.x, corner.y + 76.0, 780.0, 604.0),
            Rect::new(corner.x + 796.0, corner.y + 76.0, 436.0, 604.0),
        );
        let lobby_title = (if self.invite.is_some() { "Lobby" } else { "Custom match" }).to_owned();
        let (title, paint) = finished.map_or((lobby_title, theme::TEXT), |world| verdict(world, cast));
        let title_width =
            ui.canvas.label(&title, corner + vec2(8.0, 34.0), theme::BANNER, Align::Left, paint);
        if let Some(invite) = &self.invite {
            let at = vec2(right.right() - 8.0, corner.y + 18.0);
            ui.canvas.text(
                &format!("Room {}. Friends join at", self.room_name),
                at,
                theme::SMALL,
                Align::Right,
                theme::DIM,
            );
            ui.canvas.text(
                &ui.canvas.fitted(invite, theme::BODY, 1190.0 - title_width),
                at + vec2(0.0, 28.0),
                theme::BODY,
                Align::Right,
                theme::TEXT,
            );
        }
        ui.card(left);
        ui.card(right);
        let room = self.view.room.clone();
        let table = Rect::new(left.x + 16.0, left.y + 14.0, left.w - 32.0, roster::height(&room).min(484.0));
        roster::draw(ui.canvas, table, &room, finished, cast);
        let mut rest = Rect::new(
            table.x + 6.0,
            table.bottom() + 6.0,
            table.w - 12.0,
            left.bottom() - table.bottom() - 18.0,
        );
        if room.plan.rules.mode != Mode::Practice {
            let (height, players) = (
                (rest.h - CHAT_HEIGHT).max(0.0),
                room.seats.iter().filter(|seat| seat.node.is_some()).count(),
            );
            if self.preview.draw(
                ui.canvas,
                Rect { h: height, ..rest },
                &room.plan,
                players,
                app.map.as_ref(),
                cast.palette,
            ) {
                rest = Rect { y: rest.y + height, h: CHAT_HEIGHT, ..rest };
            }
        }
        self.chat.draw(ui, rest, false);

        let mut column = Column(Rect::new(right.x + 16.0, right.y + 16.0, right.w - 32.0, 0.0));
        if finished.is_some_and(|world| world.mode() == Mode::Practice) {
            let plays = ui.main_button(column.take(60.0, 72.0), "Play a match");
            return plays
                .then_some(Go::Play)
                .or(ui.button(column.next(), "Leave").then_some(Go::Title(None)));
        }
        let is_ready = room.seats.iter().any(|seat| Some(seat.seat) == room.own_seat && seat.is_ready);
        let label = match (room.own_seat, is_ready, finished, &self.invite) {
            (None, ..) => "Take a seat",
            (_, true, ..) => "Not ready",
            (_, _, Some(_), _) => "Rematch",
            (.., Some(_)) => "Ready",
            _ => "Start",
        };
        let rect = column.take(60.0, 68.0);
        if if is_ready { ui.button(rect, label) } else { ui.main_button(rect, label) } {
            self.wants_seat = true;
            [Command::WantSeat(true), Command::Ready(!is_ready)]
                .into_iter()
                .for_each(|command| self.session.command(command));
        }
        let (status, paint) = self.status(is_ready);
        ui.paragraph(
            &mut Column(column.take(0.0, 82.0)),
            &ui.canvas.fitted(&status, theme::SMALL, 1080.0),
            theme::SMALL,
            paint,
        );

        let plan = plan_form(
            ui,
            &mut column,
            &room.plan,
            app.map.as_ref(),
            room.is_coordinator,
            self.invite.is_some(),
        );
        if plan != room.plan && room.is_coordinator {
            if let Some(own) = app
                .map
                .as_ref()
                .filter(|own| own.supports(room.plan.rules.mode) && !own.supports(plan.rules.mode))
            {
                self.chat.notice(format!(
                    "{} has no points A, B and C, so Control uses another map.",
                    own.arena.name
                ));
            }
            self.session.command(Command::Plan(plan));
        }
        column.0.y = right.bottom() - 112.0;
        let online_row = split(column.next());
        if self.invite.is_some() {
            let [invite, chat] = online_row;
            self.invite_button(ui, invite);
            if ui.button(chat, "Chat") {
                self.chat.open(false, ui.devices.source);
            }
        }
        let [menu, leave] = split(column.next());
        if ui.button(menu, "Menu") {
            self.overlay = Some(Overlay::Menu);
        }
        ui.button(leave, "Leave").then_some(Go::Title(None))
    }

    fn status(&self, is_ready: bool) -> (String, Paint) {
        let room = &self.view.room;
        let unready = room.seats.iter().filter(|seat| seat.node.is_some() && !seat.is_ready).count();
        match (&room.sideline, room.countdown_ms, &self.view.connection) {
            (Some(sideline), ..) => (sideline.to_string(), theme::GOLD),
            (_, Some(ms), _) => (format!("Starting in {}...", ms.div_ceil(1000).max(1)), theme::GREEN),
            (.., Connection::ServerLost) => {
                ("The server is gone, so nobody new can join. Trying again...".to_owned(), theme::GOLD)
            }
            (.., Connection::Online { pending: pending @ 1.. }) => {
                (format!("Connecting to {pending} more..."), theme::DIM)
            }
            _ if !room.has_enough_fighters => {
                ("A match needs two: invite a friend, or add bots.".to_owned(), theme::DIM)
            }
            _ if is_ready && unready > 0 => (format!("Waiting for {unready} more to be ready."), theme::DIM),
            _ if self.invite.is_some() => ("The match starts when everyone is ready.".to_owned(), theme::DIM),
            _ => (String::new(), theme::DIM),
        }
    }
}
