//! What only the modes with rounds draw: the closing border, the ghosts of dead fighters, and the winners' crowns.

use std::f32::consts::TAU;

use macroquad::math::{Rect, Vec2, vec2};
use scene::{Scene, point};
use sim::{Arena, Seat, Upgrade};
use text::tr;

use super::Appearances;
use crate::art::{Sprite, theme};
use crate::canvas::{Align, Canvas};

pub fn border(canvas: &mut Canvas, arena: &Arena, scene: &Scene, time: f32) {
    let Some(half) = scene.border else { return };
    let (centre, whole) = (point(arena.centre()), 2.0 * point(arena.centre()));
    let (low, high) = (centre - half, centre + half);
    let outside = [
        Rect::new(0.0, 0.0, whole.x, low.y),
        Rect::new(0.0, high.y, whole.x, low.y),
        Rect::new(0.0, low.y, low.x, 2.0 * half.y),
        Rect::new(high.x, low.y, low.x, 2.0 * half.y),
    ];
    outside.into_iter().for_each(|rect| canvas.fill(rect, theme::DANGER.shaded(0.45).faded(0.45)));
    let corners = [low, vec2(high.x, low.y), high, vec2(low.x, high.y), low];
    for edge in corners.windows(2) {
        canvas.line(edge[0], edge[1], 0.4, theme::DANGER.glow(0.25 + 0.08 * (6.0 * time).sin()));
        canvas.line(edge[0], edge[1], 0.08, theme::DANGER.mix(theme::WHITE, 0.4));
    }
}

pub fn ghosts(canvas: &mut Canvas, scene: &Scene, looks: &Appearances, locals: &[Seat], time: f32) {
    for ghost in &scene.ghosts {
        let paint = looks.paint(ghost.seat);
        let pos = ghost.pos + vec2(0.0, 0.08 * (3.0 * time + ghost.seat.index() as f32).sin());
        canvas.halo(pos, 1.4, paint.glow(0.4));
        canvas.outlined(Upgrade::Cloak, pos, 0.6, 0.0, paint.mix(theme::WHITE, 0.45).faded(0.85));
        canvas.dial(pos, 0.72, 0.06, ghost.readiness, paint.faded(0.7));
        if ghost.readiness >= 1.0 {
            canvas.outlined(Sprite::Arrow, pos + Vec2::from_angle(ghost.aim), 0.22, ghost.aim, paint);
        }
        if locals.contains(&ghost.seat) {
            canvas.label(tr!("arena-own-ghost"), pos - vec2(0.0, 1.15), 0.6, Align::Centre, theme::WHITE);
        }
    }
}

/// Draws a crown and a ring of stars on each of the `winners`.
pub fn winner_crowns(canvas: &mut Canvas, scene: &Scene, winners: &[Seat], time: f32) {
    for fighter in winners.iter().filter_map(|&seat| scene.fighter(seat)) {
        canvas.halo(fighter.pos, 3.2, theme::GOLD.glow(0.3));
        let bob = 0.08 * (4.0 * time).sin();
        canvas.outlined(Sprite::Crown, fighter.pos - vec2(0.0, 1.75 + bob), 0.5, 0.0, theme::GOLD);
        for star in (0..8).map(|star| 0.8 * time + star as f32 * TAU / 8.0) {
            canvas.sprite(Sprite::Star, fighter.pos + 1.25 * Vec2::from_angle(star), 0.16, star, theme::GOLD);
        }
    }
}
