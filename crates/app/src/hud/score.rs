//! The top of the screen: the score, the clock and the control points.

use std::cmp::Reverse;

use render::stage::Appearances;
use render::{Paint, names, theme};
use scene::Scene;
use sim::tuning::TICKS_PER_SECOND;
use sim::{Seat, Team, Variants, World};
use strum::VariantArray;
use text::tr;
use ui::{Align, Role};

use crate::widgets::{Node, Styled, Ui, icon, line, meter, plate};
use crate::{content, wording};

/// The widget id of the score. On a touch screen, holding the score opens the scoreboard.
pub const SCORE_ID: &str = "score";
/// The clock turns red when fewer seconds than this are left.
const URGENT_S: u32 = 30;

struct Side<'a> {
    name: &'a str,
    score: u16,
    paint: Paint,
}

/// The two sides whose scores are shown: the teams, or else the viewer and the best of the other fighters.
fn sides<'a>(world: &World, looks: &'a Appearances, viewer: Option<Seat>) -> Vec<Side<'a>> {
    if world.mode().has_teams() {
        let side = |&team: &Team| Side {
            name: names::team(team),
            score: world.team_scores[team as usize],
            paint: looks.palette.team(team),
        };
        return Team::VARIANTS.iter().map(side).collect();
    }
    let mut ranked: Vec<_> =
        world.seated().map(|(seat, _)| (seat, sim::score::points_of(world, seat))).collect();
    ranked.sort_by_key(|&(seat, kills)| (Some(seat) != viewer, Reverse(kills)));
    let side = |(seat, score)| Side { name: looks.name(seat), score, paint: looks.paint(seat) };
    ranked.into_iter().take(2).map(side).collect()
}

/// Shows the score and the clock. `world` should be the confirmed world (the tail), so that a rollback never takes a
/// score back.
pub fn show(ui: &mut Ui, world: &World, looks: &Appearances, viewer: Option<Seat>) {
    let sides = sides(world, looks, viewer);
    let spoken: Vec<_> =
        sides.iter().map(|side| tr!("hud-side-score", name = side.name, score = side.score)).collect();
    let card = plate(Node::row()).id(SCORE_ID).role(Role::Status).label(spoken.join(tr!("list-separator")));
    ui.group(card.up_to(500.0).height(58.0).pad(14.0, 0.0).gap(10.0), |ui| {
        side(ui, sides.first(), world.score_target, Align::Start);
        clock(ui, world);
        side(ui, sides.get(1), world.score_target, Align::End);
    });
}

/// Shows one side, with its name at the outer `edge` and its score beside the clock.
fn side(ui: &mut Ui, side: Option<&Side>, target: u16, edge: Align) {
    ui.group(Node::column().flex(1.0), |ui| {
        let Some(side) = side else { return };
        let name = line(side.name, theme::SMALL, theme::TEXT).text_align(edge).grow();
        let score = line(side.score.to_string(), theme::HEADING, side.paint).rigid();
        let parts = if edge == Align::Start { [name, score] } else { [score, name] };
        ui.group(Node::row().gap(8.0), |ui| parts.into_iter().for_each(|part| ui.add(part)));
        ui.add(meter(side.name, f32::from(side.score) / f32::from(target.max(1)), side.paint).height(4.0));
    });
}

fn clock(ui: &mut Ui, world: &World) {
    let seconds = world.ticks_left().unwrap_or(world.clock) / TICKS_PER_SECOND;
    let is_urgent = world.ticks_left().is_some() && seconds < URGENT_S;
    ui.group(Node::column().width(84.0).centred(), |ui| {
        ui.add(line(
            wording::clock(seconds),
            theme::BODY,
            if is_urgent { theme::DANGER } else { theme::TEXT },
        ));
        if world.score_target < u16::MAX {
            ui.add(line(tr!("hud-score-target", score = world.score_target), theme::CAPTION, theme::DIM));
        }
    });
}

/// Shows an icon for each variant that is in force.
pub fn variants(ui: &mut Ui, variants: Variants) {
    if variants == Variants::empty() {
        return;
    }
    ui.group(plate(Node::wrapping_row()).pad(8.0, 4.0).gap(6.0), |ui| {
        for style in variants.iter().map(content::variant) {
            ui.add(icon(style.icon, 20.0, theme::GOLD).role(Role::Image).label(style.name));
        }
    });
}

/// Shows who holds each control point, and how far a capture has got.
pub fn points(ui: &mut Ui, scene: &Scene, looks: &Appearances) {
    if scene.points.is_empty() {
        return;
    }
    ui.group(Node::row().gap(10.0), |ui| {
        for point in &scene.points {
            let back =
                point.owner.map_or(theme::PANEL.faded(0.85), |team| looks.palette.team(team).shaded(0.45));
            let progress = point.progress.map(|(team, share)| (looks.palette.team(team), share));
            let label = match point.owner {
                Some(team) => {
                    tr!("hud-point-held", letter = point.letter.to_string(), team = names::team(team))
                }
                None => tr!("hud-point-neutral", letter = point.letter.to_string()),
            };
            let dial = Node::column().role(Role::Image).label(label).square(48.0).centred().back(back, 24.0);
            let dial = dial.picture(move |canvas, rect| {
                canvas.ring(rect.center(), 22.0, 4.0, theme::RAISED);
                if let Some((paint, share)) = progress {
                    canvas.dial(rect.center(), 22.0, 4.0, share, paint);
                }
            });
            ui.group(dial, |ui| ui.add(line(point.letter, theme::BODY, theme::TEXT)));
        }
    });
}
