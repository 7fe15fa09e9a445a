//! Shows a cup between its matches: its table, its awards, and the vote for the next match.

use lobby::{Award, BallotOption, Cup, Entrant, MapChoice, RoomView};
use render::stage::{Appearances, Body};
use render::{Icon, Image, Paint, Sprite, names, theme};
use text::tr;
use ui::text::Fit;
use ui::{Align, Role, State};

use super::RoomSession;
use super::map_picker::map_name;
use super::results::podium::{self, FighterLook};
use crate::content;
use crate::session::Command;
use crate::widgets::{GAP, Node, Styled, Ui, icon, line, pressable, text};

/// What is needed to show a cup during one frame.
pub struct CupView<'a> {
    pub cup: &'a Cup,
    pub room: &'a RoomView,
    pub looks: &'a Appearances,
}

impl<'a> CupView<'a> {
    /// The room's cup, once at least one of its matches has been played.
    pub fn of(room: &'a RoomView, looks: &'a Appearances) -> Option<Self> {
        let cup = room.record.cup.as_ref().filter(|cup| cup.played > 0 && room.settings.cup_matches > 0)?;
        Some(Self { cup, room, looks })
    }

    /// An entrant looks as they do in the match. One who has left looks as they last chose to.
    fn look(&self, entrant: &Entrant) -> FighterLook {
        let info = &entrant.info;
        let seat = self.room.seats.iter().find(|view| {
            view.node.map(|node| node.player) == entrant.owner
                && (entrant.owner.is_some() || view.info.name == info.name)
        });
        let name = seat.map_or(&*info.name, |view| self.looks.name(view.seat));
        let colour = seat.map(|view| self.looks.colour(view.seat)).or(info.colour);
        FighterLook {
            name: name.to_owned(),
            body: Body::new(info.body, false),
            paint: colour.map_or(theme::STEEL, |colour| self.looks.palette.fighter(colour)),
        }
    }

    /// Says who has won the finished cup, with the colour to say it in.
    pub fn outcome(&self) -> (String, Paint) {
        let table = self.cup.table();
        match table.iter().take_while(|(place, _)| *place == 1).collect::<Vec<_>>()[..] {
            [(_, winner)] => (tr!("room-cup-won", name = self.look(winner).name), theme::GOLD),
            _ => (tr!("room-cup-shared").to_owned(), theme::GOLD),
        }
    }

    pub fn table(&self, ui: &mut Ui) {
        let length = self.cup.length_for(self.room.settings.cup_matches);
        let title = tr!("room-cup-progress", played = self.cup.played, length = length);
        let table = self.cup.table();
        let is_tied =
            |entrant: &Entrant| table.iter().filter(|(_, other)| other.points == entrant.points).count() > 1;
        ui.group(Node::column().id("cup-table").role(Role::Table).label(tr!("room-cup")).gap(3.0), |ui| {
            ui.group(Node::row().role(Role::Row).pad(10.0, 0.0).gap(GAP), |ui| {
                ui.add(text(title, theme::CAPTION, theme::GOLD).role(Role::ColumnHeader).grow());
                ui.add(
                    line(tr!("room-cup-points"), theme::CAPTION, theme::DIM).role(Role::ColumnHeader).rigid(),
                );
            });
            for &(place, entrant) in &table {
                let FighterLook { name, paint, .. } = self.look(entrant);
                let row =
                    Node::row().role(Role::Row).pad(10.0, 1.0).gap(GAP).back(theme::RAISED.faded(0.85), 7.0);
                ui.group(row, |ui| {
                    let ink = podium::metal(place).unwrap_or(theme::DIM);
                    ui.add(line(place.to_string(), theme::SMALL, ink).role(Role::Cell).width(24.0));
                    ui.group(Node::wrapping_row().align(Align::Centre).flex(1.0), |ui| {
                        ui.add(
                            line(name, theme::SMALL, paint.mix(theme::WHITE, 0.45)).role(Role::Cell).grow(),
                        );
                        if is_tied(entrant) {
                            let words = tr!("room-cup-tie-break", wins = entrant.wins, kills = entrant.kills);
                            ui.add(text(words, theme::CAPTION, theme::DIM).role(Role::Cell));
                        }
                    });
                    if entrant.last_points > 0 {
                        ui.add(
                            line(format!("+{}", entrant.last_points), theme::CAPTION, theme::GREEN)
                                .unspoken()
                                .rigid(),
                        );
                    }
                    let points = line(entrant.points.to_string(), theme::SMALL, theme::TEXT);
                    ui.add(points.role(Role::Cell).text_align(Align::End).width(34.0));
                });
            }
        });
        if table.iter().any(|(_, entrant)| is_tied(entrant)) {
            ui.add(text(tr!("room-cup-tie-rule"), theme::CAPTION, theme::DIM).id("tie-rule"));
        }
    }

    pub fn places(&self) -> Vec<(usize, FighterLook)> {
        self.cup.table().into_iter().map(|(place, entrant)| (place, self.look(entrant))).collect()
    }

    /// An award's icon and title, and a line on who has it.
    fn describe(&self, award: Award) -> (Image, &'static str, String) {
        let name = |index: usize| {
            self.cup.entrants.get(index).map(|entrant| self.look(entrant).name).unwrap_or_default()
        };
        match award {
            Award::LongestRally { who, returns } => (
                Sprite::Visor.into(),
                tr!("room-award-rally"),
                tr!("room-award-rally-detail", name = name(who), count = returns),
            ),
            Award::Nemesis { who, of, kills } => (
                Sprite::TagSwords.into(),
                tr!("room-award-nemesis"),
                tr!("room-award-nemesis-detail", name = name(who), victim = name(of), count = kills),
            ),
            Award::Comeback { who, behind_pct } => (
                Icon::Reset.into(),
                tr!("room-award-comeback"),
                tr!("room-award-comeback-detail", name = name(who), percent = behind_pct),
            ),
            Award::Perfectionist { who, perfects } => (
                Sprite::Star.into(),
                tr!("room-award-perfectionist"),
                tr!("room-award-perfectionist-detail", name = name(who), count = perfects),
            ),
            Award::Deadliest { who, kills } => (
                Sprite::Skull.into(),
                tr!("room-award-deadliest"),
                tr!("room-award-deadliest-detail", name = name(who), count = kills),
            ),
        }
    }

    /// An award that is shared has a line for each who has it.
    pub fn awards(&self, ui: &mut Ui) {
        let awards = Vec::from_iter(self.cup.awards().into_iter().map(|award| self.describe(award)));
        ui.group(
            Node::wrapping_row().id("awards").role(Role::Group).label(tr!("room-awards")).gap(6.0),
            |ui| {
                for shared in awards.chunk_by(|one, next| one.1 == next.1) {
                    let (picture, title, _) = shared[0];
                    let details = Vec::from_iter(shared.iter().map(|(.., detail)| detail.as_str()));
                    let label =
                        tr!("room-award", title = title, detail = details.join(tr!("clause-separator")));
                    let width = if shared.len() > 1 { 340.0 } else { 220.0 };
                    let card = Node::row().role(Role::Text).label(label).flex(width).pad(10.0, 4.0).gap(10.0);
                    ui.group(card.back(theme::RAISED.faded(0.6), 8.0), |ui| {
                        ui.add(icon(picture, 26.0, theme::GOLD));
                        ui.group(Node::column().flex(1.0).gap(3.0), |ui| {
                            ui.add(text(title, theme::CAPTION, theme::GOLD).fit(Fit::WrapAnywhere));
                            for detail in details {
                                ui.add(text(detail, theme::CAPTION, theme::TEXT).fit(Fit::WrapAnywhere));
                            }
                        });
                    });
                }
            },
        );
    }
}

/// Shows the vote for the cup's next match. The option with the most votes is played.
pub fn ballot(ui: &mut Ui, session: &RoomSession) {
    let (room, options) = (&session.view.room, session.ballot());
    if options.is_empty() {
        return;
    }
    ui.add(text(tr!("room-cup-vote"), theme::SMALL, theme::GOLD));
    ui.group(
        Node::wrapping_row().role(Role::RadioGroup).label(tr!("room-start-next-match")).gap(6.0),
        |ui| {
            for (choice, BallotOption { rules, map }) in options.iter().enumerate() {
                let voters = room.seats.iter().filter(|view| view.vote == Some(choice));
                let (votes, is_chosen) =
                    (voters.clone().count(), voters.clone().any(|view| Some(view.seat) == room.own_seat));
                let map = (*map != MapChoice::Auto).then(|| map_name(map));
                let variants = rules.variants.iter().map(|variant| content::variant(variant).name);
                let target = tr!("room-cup-score-target", score = rules.score_target);
                let details = Vec::from_iter([&*target].into_iter().chain(map).chain(variants))
                    .join(tr!("list-separator"));
                let style = content::mode(rules.mode);
                let node = Node::row().id(format!("vote-{choice}")).role(Role::Radio).hint(style.goal);
                let node = node.label(tr!(
                    "room-cup-ballot-option",
                    mode = names::mode(rules.mode),
                    details = &details,
                    votes = votes
                ));
                let node = node
                    .state(State { checked: Some(is_chosen), ..State::default() })
                    .flex(240.0)
                    .pad(12.0, 4.0)
                    .gap(12.0);
                let ink = if is_chosen { theme::GREEN } else { theme::DIM };
                let was_pressed = pressable(
                    ui,
                    node,
                    theme::RAISED.mix(theme::GREEN, if is_chosen { 0.24 } else { 0.0 }),
                    |ui| {
                        ui.add(icon(style.icon, 30.0, ink));
                        ui.group(Node::column().flex(1.0), |ui| {
                            ui.add(
                                text(names::mode(rules.mode), theme::SMALL, theme::TEXT)
                                    .fit(Fit::WrapAnywhere),
                            );
                            ui.add(text(details, theme::CAPTION, theme::DIM).fit(Fit::WrapAnywhere));
                        });
                        ui.add(line(votes.to_string(), theme::BODY, ink).rigid());
                    },
                );
                if was_pressed {
                    session.command(Command::Vote(choice as u8));
                }
            }
        },
    );
}
