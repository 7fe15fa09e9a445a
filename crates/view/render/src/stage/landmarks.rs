//! The landmarks of a region of the Wilds: the thorns that seal a clearing, characters, chests, the exit, and fallen
//! players.

use std::f32::consts::{FRAC_PI_2, TAU};

use macroquad::math::{Rect, Vec2, vec2};
use scene::{Landmark, WildsView};
use sim::{Arena, Seat};

use super::arena::{cell_randoms, cells, middle};
use super::{Appearances, Body, portrait, structures};
use crate::art::{Paint, Sprite, theme};
use crate::canvas::{Align, Canvas};
use crate::content::{self, Character};

const THORN: Paint = Paint::hex(0xa03458);
const CHEST: Paint = Paint::hex(0xa8703c);
/// A character speaks to whoever is this near.
const EARSHOT: f32 = 7.0;

pub fn draw(
    canvas: &mut Canvas,
    arena: &Arena,
    wilds: &WildsView,
    view: Rect,
    looks: &Appearances,
    time: f32,
) {
    if let Some((low, high)) = wilds.sealed {
        let is_just_outside = |pos: Vec2| (pos.clamp(low, high) - pos).abs().element_sum() == 0.5;
        for cell in cells(arena, view)
            .filter(|&cell| is_just_outside(middle(cell)) && arena.tile(cell.0, cell.1).is_ground())
        {
            canvas.halo(middle(cell), 1.3, theme::DANGER.glow(0.25));
            for (thorn, twist) in (0..).zip(cell_randoms::<8>(cell)) {
                let angle = 2.4 * thorn as f32 + twist + 0.1 * (3.0 * time + thorn as f32).sin();
                let place = middle(cell) + 0.28 * Vec2::from_angle(angle);
                canvas.outlined_stretched(
                    Sprite::Shard,
                    place,
                    vec2(0.46, 0.2),
                    angle,
                    THORN.shaded(0.6 + 0.6 * twist),
                );
            }
        }
    }
    let mut stations = Vec::new();
    for &(pos, landmark) in &wilds.landmarks {
        match landmark {
            Landmark::Station(station, raises) => stations.push((pos, station, raises)),
            Landmark::Exit(progress) => exit(canvas, pos, progress, time),
            Landmark::Chest(opened) => chest(canvas, pos, opened > 0.0, time),
            Landmark::Keeper(region, _) => {
                character(canvas, pos, &content::keeper(region), view.center(), time)
            }
            Landmark::Rival(region, _) => {
                character(canvas, pos, &content::rival(region), view.center(), time)
            }
            Landmark::Fallen(seat, help) => {
                portrait(canvas, looks.body(seat), pos, 0.9, 2.2, looks.paint(seat).shaded(0.55));
                canvas.ring(pos, 1.1, 0.05, looks.paint(seat).faded(0.5 + 0.3 * (5.0 * time).sin()));
                canvas.dial(pos, 1.1, 0.16, help, theme::GREEN);
                canvas.outlined(Sprite::Cross, pos - Vec2::Y * 0.85, 0.28, 0.0, theme::GREEN);
            }
        }
    }
    structures::draw(canvas, &stations, Seat::all().find_map(|seat| looks.banner(seat)), time);
}

/// Draws the characters' names and speech bubbles, over the fighters.
pub fn speech(canvas: &mut Canvas, wilds: &WildsView, view: Rect, time: f32) {
    for &(pos, landmark) in &wilds.landmarks {
        let (character, is_done) = match landmark {
            Landmark::Keeper(region, is_done) => (content::keeper(region), is_done),
            Landmark::Rival(region, is_done) => (content::rival(region), is_done),
            _ => continue,
        };
        canvas.label(character.name, pos + Vec2::Y * 0.9, 0.4, Align::Centre, character.paint);
        let is_fighting = wilds.sealed.is_some()
            && wilds.monsters.iter().any(|monster| monster.owner.is_none() && monster.is_alert);
        if pos.distance(view.center()) < EARSHOT && !is_fighting {
            let (line, at) =
                (character.lines[usize::from(is_done)], pos - Vec2::Y * (1.3 + 0.03 * (2.0 * time).sin()));
            let width = canvas.text_width(line, 0.42) + 0.5;
            canvas.panel(
                Rect::new(at.x - width / 2.0, at.y - 0.36, width, 0.72),
                0.25,
                theme::PANEL.faded(0.9),
            );
            canvas.text(line, at, 0.42, Align::Centre, theme::TEXT);
        }
    }
}

pub fn character(canvas: &mut Canvas, pos: Vec2, character: &Character, looks_at: Vec2, time: f32) {
    canvas.halo(pos, 1.8, character.paint.glow(0.25));
    canvas.blurred(Sprite::Circle, pos + vec2(0.08, 0.16), 0.62, 0.0, theme::NIGHT.faded(0.7));
    let facing = (looks_at - pos).to_angle() + 0.1 * (1.5 * time).sin();
    portrait(canvas, Body::new(character.body, false), pos, 1.1, facing, character.paint);
}

pub fn exit(canvas: &mut Canvas, pos: Vec2, progress: f32, time: f32) {
    canvas.halo(pos, 3.5, theme::GREEN.glow(0.4 + 0.5 * progress));
    canvas.disc(pos, 1.1, theme::NIGHT);
    for ring in (0..4).map(|ring| (0.5 * time + ring as f32 / 4.0).fract()) {
        canvas.arc(
            pos,
            1.1 * (1.0 - ring),
            0.09,
            (TAU * ring + 2.0 * time, 4.5),
            theme::GREEN.faded(1.0 - ring),
        );
    }
    canvas.ring(pos, 1.15, 0.1, theme::GREEN);
    canvas.dial(pos, 1.35, 0.16, progress, theme::WHITE);
}

fn chest(canvas: &mut Canvas, pos: Vec2, is_open: bool, time: f32) {
    canvas.outlined_stretched(Sprite::Square, pos, vec2(0.75, 0.52), 0.0, CHEST);
    if is_open {
        return canvas.stretched(Sprite::Square, pos, vec2(0.6, 0.36), 0.0, theme::NIGHT);
    }
    canvas.halo(pos, 2.0, theme::GOLD.glow(0.35 + 0.1 * (3.0 * time).sin()));
    for band in [-0.32, 0.32] {
        canvas.line(pos + vec2(band, -0.38), pos + vec2(band, 0.38), 0.1, theme::GOLD);
    }
    canvas.outlined(Sprite::Star, pos, 0.2, FRAC_PI_2, theme::GOLD);
}
