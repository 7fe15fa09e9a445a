//! Shows a cup between its matches: the table, the vote for the next match, and at the end the podium and the
//! awards.

use std::f32::consts::FRAC_PI_2;

use glam::{Vec2, vec2};
use lobby::{Award, BallotOption, Cup, Entrant, MapChoice, RoomView};
use macroquad::math::Rect;
use render::stage::{Appearances, Body, portrait};
use render::{Canvas, Icon, Image, Paint, Sprite, names, theme};
use text::tr;
use ui::text::Fit;
use ui::{Align, Role, State};

use super::RoomSession;
use super::map_picker::map_name;
use crate::content;
use crate::session::Command;
use crate::widgets::{GAP, Node, Styled, Ui, icon, line, pressable, text};

/// The row of the cup's table that stands on each step of the podium, from the left.
const PODIUM_ORDER: [usize; 3] = [1, 0, 2];
const STEP_HEIGHTS: [f32; 3] = [68.0, 46.0, 32.0];
const MEDALS: [content::Medal; 3] = [content::Medal::Gold, content::Medal::Silver, content::Medal::Bronze];

/// What is needed to show a cup during one frame.
pub struct CupView<'a> {
    pub cup: &'a Cup,
    pub room: &'a RoomView,
    pub looks: &'a Appearances,
}

struct EntrantLook {
    name: String,
    body: Body,
    paint: Paint,
}

impl CupView<'_> {
    /// An entrant looks as they do in the match. One who has left looks as they last chose to.
    fn look(&self, entrant: &Entrant) -> EntrantLook {
        let info = &entrant.info;
        let seat = self.room.seats.iter().find(|view| {
            view.node.map(|node| node.player) == entrant.owner
                && (view.is_players || view.info.name == info.name)
        });
        let name = seat.map_or(&*info.name, |view| self.looks.name(view.seat));
        let colour = seat.map(|view| self.looks.colour(view.seat)).or(info.colour);
        EntrantLook {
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
        let title = tr!("room-cup-progress", played = self.cup.played, length = self.cup.length);
        ui.group(Node::column().id("cup-table").role(Role::Table).label(tr!("room-cup")).gap(3.0), |ui| {
            ui.group(Node::row().role(Role::Row).pad(10.0, 0.0).gap(GAP), |ui| {
                ui.add(text(title, theme::CAPTION, theme::GOLD).role(Role::ColumnHeader).grow());
                ui.add(
                    line(tr!("room-cup-points"), theme::CAPTION, theme::DIM).role(Role::ColumnHeader).rigid(),
                );
            });
            for (place, entrant) in self.cup.table() {
                let EntrantLook { name, paint, .. } = self.look(entrant);
                let row =
                    Node::row().role(Role::Row).pad(10.0, 1.0).gap(GAP).back(theme::RAISED.faded(0.85), 7.0);
                ui.group(row, |ui| {
                    let ink = MEDALS.get(place - 1).map_or(theme::DIM, |medal| medal.look().1);
                    ui.add(line(place.to_string(), theme::SMALL, ink).role(Role::Cell).width(24.0));
                    ui.add(
                        line(name, theme::SMALL, paint.mix(theme::WHITE, 0.45)).role(Role::Cell).flex(1.0),
                    );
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
    }

    /// The podium's steps rise one after another, the winner's last. `age_s` is how long the podium has been shown.
    pub fn podium(&self, ui: &mut Ui, age_s: f32) {
        let table = self.cup.table();
        let is_still = ui.canvas.reduces_motion;
        let podium = Node::row()
            .id("podium")
            .role(Role::Group)
            .label(tr!("room-cup-podium"))
            .align(Align::End)
            .justify(Align::Centre);
        let podium = if is_still { podium } else { podium.picture(confetti) };
        ui.group(podium.gap(6.0).min_height(190.0), |ui| {
            for rank in PODIUM_ORDER {
                let Some(&(place, entrant)) = table.get(rank) else { continue };
                let EntrantLook { name, body, paint } = self.look(entrant);
                let (metal, height) = (MEDALS[place - 1].look().1, STEP_HEIGHTS[place - 1]);
                let risen =
                    if is_still { 1.0 } else { ((age_s - 0.45 * (2 - rank) as f32) / 0.5).clamp(0.0, 1.0) };
                let step = Node::column()
                    .role(Role::Text)
                    .label(tr!("room-cup-place", place = place, name = &name))
                    .flex(170.0)
                    .up_to(170.0);
                ui.group(step.opacity(risen).shift(vec2(0.0, 24.0 * (1.0 - risen).powi(2))), |ui| {
                    ui.add(Node::column().height(92.0).picture(move |canvas, rect| {
                        let hop = if place == 1 && !is_still {
                            7.0 * (canvas.time_s / 0.17).sin().abs()
                        } else {
                            0.0
                        };
                        let pos = vec2(rect.center().x, rect.bottom() - 30.0 - hop);
                        canvas.halo(pos, 70.0, metal.glow(0.4));
                        portrait(canvas, body, pos, 60.0, FRAC_PI_2, paint);
                        if place == 1 {
                            canvas.outlined(Sprite::Crown, pos - vec2(0.0, 40.0), 22.0, 0.0, theme::GOLD);
                        }
                    }));
                    ui.add(line(name, theme::SMALL, theme::TEXT).text_align(Align::Centre).shadowed());
                    ui.group(Node::column().height(height).centred().back(metal, 6.0), |ui| {
                        ui.add(line(place.to_string(), theme::BODY, theme::NIGHT));
                    });
                });
            }
        });
    }

    pub fn awards(&self, ui: &mut Ui) {
        let name = |index: usize| {
            self.cup.entrants.get(index).map(|entrant| self.look(entrant).name).unwrap_or_default()
        };
        ui.group(Node::wrapping_row().role(Role::Group).label(tr!("room-awards")).gap(6.0), |ui| {
            for award in self.cup.awards() {
                let (picture, title, detail): (Image, _, _) = match award {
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
                };
                let card = Node::row()
                    .role(Role::Text)
                    .label(tr!("room-award", title = title, detail = &detail))
                    .flex(220.0)
                    .pad(10.0, 4.0)
                    .gap(10.0);
                ui.group(card.back(theme::NIGHT, 8.0), |ui| {
                    ui.add(icon(picture, 26.0, theme::GOLD));
                    ui.group(Node::column().flex(1.0), |ui| {
                        ui.add(text(title, theme::CAPTION, theme::GOLD).fit(Fit::WrapAnywhere));
                        ui.add(text(detail, theme::CAPTION, theme::TEXT).fit(Fit::WrapAnywhere));
                    });
                });
            }
        });
    }
}

fn confetti(canvas: &mut Canvas, rect: Rect) {
    let time = canvas.time_s;
    for flake in 0..40 {
        let [across, pace] = [0.618, 0.414].map(|step: f32| (flake as f32 * step).fract());
        let fallen = (time * (0.15 + 0.2 * pace) + 7.0 * across).fract();
        let pos = rect.point()
            + rect.size() * vec2(across, fallen)
            + Vec2::X * 8.0 * (2.0 * time + flake as f32).sin();
        let paint = theme::Palette::Usual.fighter(flake).faded(3.0 * (1.0 - fallen).min(fallen));
        canvas.stretched(Sprite::Square, pos, vec2(5.0, 3.0), 4.0 * time * pace + across, paint);
    }
}

/// Shows the vote for the cup's next match. The option with the most votes is played.
pub fn ballot(ui: &mut Ui, session: &RoomSession, options: &[BallotOption]) {
    let room = &session.view.room;
    ui.add(text(tr!("room-cup-vote"), theme::SMALL, theme::GOLD));
    ui.group(Node::column().role(Role::RadioGroup).label(tr!("room-start-next-match")).gap(6.0), |ui| {
        for (choice, BallotOption { rules, map }) in options.iter().enumerate() {
            let voters = room.seats.iter().filter(|view| view.vote == Some(choice));
            let (votes, is_chosen) =
                (voters.clone().count(), voters.clone().any(|view| Some(view.seat) == room.own_seat));
            let map = (*map != MapChoice::Auto).then(|| map_name(map));
            let variants = rules.variants.iter().map(|variant| content::variant(variant).name);
            let target = tr!("room-cup-score-target", score = rules.score_target);
            let details =
                Vec::from_iter([&*target].into_iter().chain(map).chain(variants)).join(tr!("list-separator"));
            let style = content::mode(rules.mode);
            let node = Node::row().id(format!("vote-{choice}")).role(Role::Radio).hint(style.goal);
            let node = node.label(tr!(
                "room-cup-ballot-option",
                mode = names::mode(rules.mode),
                details = &details,
                votes = votes
            ));
            let node =
                node.state(State { checked: Some(is_chosen), ..State::default() }).pad(12.0, 8.0).gap(12.0);
            let ink = if is_chosen { theme::GREEN } else { theme::DIM };
            let was_pressed = pressable(
                ui,
                node,
                theme::RAISED.mix(theme::GREEN, if is_chosen { 0.24 } else { 0.0 }),
                |ui| {
                    ui.add(icon(style.icon, 30.0, ink));
                    ui.group(Node::column().flex(1.0), |ui| {
                        ui.add(
                            text(names::mode(rules.mode), theme::SMALL, theme::TEXT).fit(Fit::WrapAnywhere),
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
    });
}
