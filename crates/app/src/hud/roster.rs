//! The table of players, for the lobby, the scoreboard and the results.

use std::cmp::Reverse;
use std::f32::consts::FRAC_PI_2;

use link::Route;
use lobby::{LinkView, RoomView, SeatView};
use render::stage::{Appearances, portrait};
use render::{Icon, Image, Paint, Sprite, names, theme};
use sim::{Button, Handicap, Upgrades, World};
use text::tr;
use ui::{Align, Role};

use super::wilds::banner_picture;
use crate::content;
use crate::widgets::{Node, Styled, Ui, icon, line, text};

const COLUMN_WIDTH: f32 = 74.0;
const HEADER_HEIGHT: f32 = 26.0;
const ROW_GAP: f32 = 3.0;
/// The columns of scores need a table this wide.
pub const FULL_WIDTH: f32 = 620.0;

/// An icon after a player's name.
struct Badge {
    /// What a screen reader says for the icon.
    label: &'static str,
    icon: Image,
    paint: Paint,
}

/// What a table shows of each fighter, beside the name and any scores.
#[derive(Clone, Copy, PartialEq)]
pub enum Detail {
    /// The ping, or a bot's character.
    Connection,
    /// The fighter's upgrades.
    Build,
    Nothing,
}

/// The row that [`upgrade_icons`] go in.
pub fn build_row() -> Node {
    Node::wrapping_row().align(Align::Centre).gap(5.0)
}

pub fn upgrade_icons(ui: &mut Ui, upgrades: Upgrades) {
    for upgrade in upgrades.iter() {
        let style = content::upgrade(upgrade);
        ui.add(icon(upgrade, 22.0, style.paint).role(Role::Image).label(style.name));
    }
}

pub struct Roster<'a> {
    pub room: &'a RoomView,
    /// The match whose scores are shown, best first. With `None` the table has no scores.
    pub world: Option<&'a World>,
    pub looks: &'a Appearances,
    /// A narrow table writes the scores under each name, and not in columns.
    pub is_narrow: bool,
    pub detail: Detail,
}

impl Roster<'_> {
    fn row_height(&self) -> f32 {
        match self.room.seats.len() {
            ..=5 => 40.0,
            6..=10 => 33.0,
            _ => 27.0,
        }
    }

    /// The height of a table that is not narrow.
    pub fn height(&self) -> f32 {
        HEADER_HEIGHT + (self.row_height() + ROW_GAP) * self.room.seats.len() as f32
    }

    fn score_titles(&self) -> [&'static str; 4] {
        let has_rounds = self.world.is_some_and(|world| world.mode().has_rounds());
        if self.world.is_some_and(|world| world.mode().is_cooperative()) {
            [tr!("roster-beaten"), tr!("roster-falls"), tr!("roster-reflects"), tr!("roster-rally")]
        } else if has_rounds {
            [tr!("roster-rounds"), tr!("roster-perfect"), tr!("roster-reflects"), tr!("roster-rally")]
        } else {
            [tr!("roster-kills"), tr!("roster-deaths"), tr!("roster-reflects"), tr!("roster-rally")]
        }
    }

    fn has_teams(&self) -> bool {
        self.world.map_or(self.room.settings.rules.mode, World::mode).has_teams()
    }

    /// The match's world, unless the match is over.
    fn running(&self) -> Option<&World> {
        self.world.filter(|world| world.outcome().is_none())
    }

    pub fn show(&self, ui: &mut Ui) {
        // Between matches the seats still hold the last match's bots, which may not be in the next.
        let mut seats: Vec<_> =
            self.room.seats.iter().filter(|view| view.is_players || self.world.is_some()).collect();
        let bots = usize::from(self.room.settings.fill_to).saturating_sub(seats.len());
        seats.sort_by_key(|view| {
            let rank = self.world.map(|world| {
                (Reverse(sim::score::points_of(world, view.seat)), world[view.seat].score.deaths)
            });
            (self.has_teams().then_some(view.team), rank)
        });
        ui.group(
            Node::column().id("players").role(Role::Table).label(tr!("roster-players")).gap(ROW_GAP),
            |ui| {
                self.header(ui);
                seats.into_iter().for_each(|view| self.row(ui, view));
                if self.world.is_none() && bots > 0 && self.room.settings.rules.mode.spec().is_match {
                    self.coming_bots(ui, bots);
                }
            },
        );
    }

    fn coming_bots(&self, ui: &mut Ui, count: usize) {
        let words =
            tr!("roster-coming-bots", count = count, level = names::bot_level(self.room.settings.level));
        let row = Node::row().role(Role::Row).pad(10.0, 0.0).gap(8.0).back(theme::RAISED.faded(0.5), 7.0);
        ui.group(row.min_height(self.row_height()), |ui| {
            ui.add(icon(Icon::Gear, 24.0, theme::DIM).width(self.row_height()));
            ui.add(text(words, theme::SMALL, theme::DIM).id("coming-bots").role(Role::Cell));
        });
    }

    fn header(&self, ui: &mut Ui) {
        let others = self.room.links.iter().filter(|link| !link.is_seated && link.ping_ms.is_some()).count();
        let watching = others + usize::from(self.room.own_seat.is_none());
        let players = if watching > 0 {
            tr!("roster-players-and-watchers", count = watching)
        } else {
            tr!("roster-players").to_owned()
        };
        let scores = self.score_titles().into_iter().filter(|_| self.world.is_some());
        ui.group(Node::row().role(Role::Row).pad(10.0, 0.0).min_height(HEADER_HEIGHT), |ui| {
            ui.add(text(players, theme::CAPTION, theme::DIM).role(Role::ColumnHeader).grow());
            for title in scores
                .chain((self.detail == Detail::Connection).then_some(tr!("roster-ping")))
                .filter(|_| !self.is_narrow)
            {
                ui.add(column(line(title, theme::CAPTION, theme::DIM)).role(Role::ColumnHeader));
            }
        });
    }

    fn row(&self, ui: &mut Ui, view: &SeatView) {
        let is_own = self.room.own_seat == Some(view.seat);
        let tint = match (is_own, self.has_teams()) {
            (true, _) => 0.26,
            (false, true) => 0.1,
            (false, false) => 0.0,
        };
        let back = theme::RAISED.mix(self.looks.paint(view.seat), tint).faded(0.85);
        let scores = self.world.map(|world| {
            let score = world[view.seat].score;
            let second = if world.mode().has_rounds() { score.perfects } else { score.deaths };
            [sim::score::points_of(world, view.seat), second, score.reflects, score.best_rally.into()]
        });
        let scores = scores.into_iter().flatten();
        let ping = (self.detail == Detail::Connection).then(|| self.ping(view));
        let build =
            self.world.filter(|_| self.detail == Detail::Build).map(|world| world[view.seat].upgrades());

        let row = if self.is_narrow { Node::wrapping_row().align(Align::Centre) } else { Node::row() };
        ui.group(row.role(Role::Row).pad(10.0, 0.0).back(back, 7.0), |ui| {
            self.name(ui, view);
            if let Some(build) = build.filter(|build| build.iter().next().is_some()) {
                let names = Vec::from_iter(build.iter().map(|upgrade| content::upgrade(upgrade).name));
                let cell = build_row().role(Role::Cell).label(names.join(tr!("list-separator")));
                ui.group(cell.justify(Align::End).pad(4.0, 2.0).flex(115.0), |ui| upgrade_icons(ui, build));
            }
            if self.is_narrow {
                let facts = self
                    .score_titles()
                    .into_iter()
                    .zip(scores)
                    .map(|(title, score)| tr!("roster-score", heading = title, score = score));
                let facts: Vec<_> = facts.chain(ping).collect();
                if !facts.is_empty() {
                    ui.add(
                        text(facts.join(tr!("list-separator")), theme::CAPTION, theme::DIM).role(Role::Cell),
                    );
                }
            } else {
                scores.for_each(|score| ui.add(column(line(score.to_string(), theme::SMALL, theme::TEXT))));
                ping.into_iter().for_each(|ping| ui.add(column(line(ping, theme::CAPTION, theme::DIM))));
            }
        });
    }

    fn name(&self, ui: &mut Ui, view: &SeatView) {
        let name = self.looks.name(view.seat);
        let paint = self.looks.paint(view.seat);
        let body = self.looks.body(view.seat);
        let is_helped = view.handicap == Handicap::Helped;
        let is_handicapped = view.handicap != Handicap::None && !is_helped;
        let badges = [
            (
                view.is_coordinator && !self.room.links.is_empty(),
                Badge { label: tr!("roster-coordinator"), icon: Sprite::Crown.into(), paint: theme::GOLD },
            ),
            (
                view.is_ready && self.running().is_none(),
                Badge { label: tr!("roster-ready"), icon: Sprite::Tick.into(), paint: theme::GREEN },
            ),
            (
                view.asks_to_switch,
                Badge { label: tr!("roster-asks-to-switch"), icon: Icon::Shuffle.into(), paint: theme::GOLD },
            ),
            (
                is_handicapped,
                Badge { label: tr!("roster-handicapped"), icon: Icon::Lock.into(), paint: theme::HOSTILE },
            ),
            (
                is_helped,
                Badge { label: tr!("roster-helped"), icon: Sprite::TagHeart.into(), paint: theme::ICE },
            ),
            (
                view.warm_up.is_some() && self.running().is_none(),
                Badge { label: tr!("roster-running-about"), icon: Icon::Target.into(), paint: theme::DIM },
            ),
        ];
        let is_relayed =
            self.link(view).is_some_and(|link| matches!(link.route, Some(Route::Relay | Route::Friend)));
        let badges = badges.into_iter().filter_map(|(is_shown, badge)| is_shown.then_some(badge));
        let badges: Vec<_> = badges.collect();
        let team = self.has_teams().then(|| names::team(view.team));
        let spoken: Vec<_> = [name]
            .into_iter()
            .chain(team)
            .chain(badges.iter().map(|badge| badge.label))
            .chain(is_relayed.then_some(tr!("roster-relayed")))
            .collect();

        ui.group(
            Node::row().role(Role::Cell).label(spoken.join(tr!("list-separator"))).gap(8.0).flex(160.0),
            |ui| {
                let picture = Node::column().square(self.row_height());
                ui.add(picture.picture(move |canvas, rect| {
                    portrait(canvas, body, rect.center(), 0.8 * rect.h, -FRAC_PI_2, paint)
                }));
                self.looks
                    .banner(view.seat)
                    .into_iter()
                    .for_each(|banner| ui.add(banner_picture(banner, 24.0)));
                ui.add(line(name, theme::SMALL, theme::TEXT));
                badges.iter().for_each(|badge| ui.add(icon(badge.icon, 21.0, badge.paint)));
                if is_relayed {
                    ui.add(line(tr!("roster-relayed"), theme::CAPTION, theme::DIM).rigid());
                }
            },
        );
    }

    fn link(&self, view: &SeatView) -> Option<&LinkView> {
        self.room.links.iter().find(|link| Some(link.node) == view.node)
    }

    fn ping(&self, view: &SeatView) -> String {
        let is_idle = self.running().is_some_and(|world| world[view.seat].last_input.holds(Button::Away));
        match self.link(view).and_then(|link| link.ping_ms) {
            _ if !view.is_players => {
                let character = self.world.map(|world| world[view.seat].character()).unwrap_or_default();
                render::names::bot_character(character).to_owned()
            }
            _ if view.node.is_none() || is_idle => tr!("roster-away").to_owned(),
            _ if view.is_lagging => tr!("roster-lagging").to_owned(),
            Some(ping_ms) => tr!("network-ping", ms = ping_ms),
            None if self.room.own_seat == Some(view.seat) => tr!("roster-you").to_owned(),
            None => "...".to_owned(),
        }
    }
}

fn column(words: Node) -> Node {
    words.role(Role::Cell).text_align(Align::Centre).width(COLUMN_WIDTH)
}
