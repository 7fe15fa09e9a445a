//! The podium of a match or a cup. Those who share a place share its step.

use std::f32::consts::FRAC_PI_2;

use glam::{Vec2, vec2};
use macroquad::math::Rect;
use render::stage::{Appearances, Body, portrait};
use render::{Canvas, Paint, Sprite, theme};
use sim::{Seat, World};
use text::tr;
use ui::text::Fit;
use ui::{Align, Role};

use super::staging::Staging;
use crate::content::Medal;
use crate::widgets::{Node, Styled, Ui, line, text};
use crate::wording;

/// The places, from the left.
const PLACES: [usize; 3] = [2, 1, 3];
const STEP_HEIGHTS: [f32; 3] = [68.0, 46.0, 32.0];
const MEDALS: [Medal; 3] = [Medal::Gold, Medal::Silver, Medal::Bronze];
const STEP_WIDTH: f32 = 170.0;

/// How a fighter is shown outside the arena.
#[derive(Clone)]
pub struct FighterLook {
    pub name: String,
    pub body: Body,
    pub paint: Paint,
}

/// The colour of a place, counted from 1, if it has a medal.
pub fn metal(place: usize) -> Option<Paint> {
    MEDALS.get(place - 1).map(|medal| medal.look().1)
}

/// Each fighter's place in a match. Those who scored nothing, and a team that lost, have none.
pub fn places(world: &World, looks: &Appearances) -> Vec<(usize, FighterLook)> {
    let points = |seat: Seat| sim::score::of_side(world, seat);
    let place_of = |(seat, _): (Seat, _)| {
        let place = 1 + world.seated().filter(|&(other, _)| points(other) > points(seat)).count();
        let look = FighterLook {
            name: looks.name(seat).to_owned(),
            body: looks.body(seat),
            paint: looks.paint(seat),
        };
        (points(seat) > 0 && (place == 1 || !world.mode().has_teams())).then_some((place, look))
    };
    world.seated().filter_map(place_of).collect()
}

/// The steps rise one after another, the winner's last.
pub fn show(ui: &mut Ui, places: &[(usize, FighterLook)], staging: Staging) {
    if places.is_empty() {
        return;
    }
    let podium = Node::row().id("podium").role(Role::Group).label(tr!("room-cup-podium"));
    let podium = podium.align(Align::End).justify(Align::Centre).gap(6.0);
    let has_confetti = !ui.canvas.reduces_motion && staging.progress(1.0) > 0.0;
    ui.group(if has_confetti { podium.picture(confetti) } else { podium }, |ui| {
        for place in PLACES {
            let fighters =
                Vec::from_iter(places.iter().filter(|(own, _)| *own == place).map(|(_, look)| look.clone()));
            if !fighters.is_empty() {
                step(ui, place, fighters, staging);
            }
        }
    });
}

fn step(ui: &mut Ui, place: usize, fighters: Vec<FighterLook>, staging: Staging) {
    let names = wording::join(&Vec::from_iter(fighters.iter().map(|look| &look.name)));
    let (metal, width) = (MEDALS[place - 1].look().1, STEP_WIDTH * (fighters.len() as f32).sqrt());
    let step = Node::column().role(Role::Text).label(tr!("room-cup-place", place = place, name = &names));
    let scale = if ui.size().y < 600.0 { 0.7 } else { 1.15 };
    ui.group(staging.enter(step.flex(width).up_to(width), 0.2 + 0.3 * (3 - place) as f32), |ui| {
        let figures =
            move |canvas: &mut Canvas, rect: Rect| draw_figures(canvas, rect, &fighters, place == 1, metal);
        ui.add(Node::column().height(100.0 * scale).picture(figures));
        ui.add(
            text(names, theme::SMALL, theme::TEXT)
                .fit(Fit::WrapAnywhere)
                .text_align(Align::Centre)
                .shadowed(),
        );
        let height = (STEP_HEIGHTS[place - 1] * scale).max(30.0);
        ui.group(Node::column().height(height).centred().back(metal, 6.0), |ui| {
            ui.add(line(place.to_string(), theme::BODY, theme::NIGHT));
        });
    });
}

fn draw_figures(canvas: &mut Canvas, rect: Rect, fighters: &[FighterLook], have_won: bool, metal: Paint) {
    let spacing = rect.w / fighters.len() as f32;
    let side = (0.62 * rect.h).min(spacing);
    for (index, FighterLook { body, paint, .. }) in fighters.iter().enumerate() {
        let hops = have_won && !canvas.reduces_motion;
        let hop = if hops { 0.12 * side * (canvas.time_s / 0.17 + index as f32).sin().abs() } else { 0.0 };
        let pos = vec2(rect.x + spacing * (index as f32 + 0.5), rect.bottom() - 0.55 * side - hop);
        canvas.halo(pos, 1.15 * side, metal.glow(0.4));
        portrait(canvas, *body, pos, side, FRAC_PI_2, *paint);
        if have_won {
            canvas.outlined(Sprite::Crown, pos - vec2(0.0, 0.67 * side), 0.37 * side, 0.0, theme::GOLD);
        }
    }
}

pub fn confetti(canvas: &mut Canvas, rect: Rect) {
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
