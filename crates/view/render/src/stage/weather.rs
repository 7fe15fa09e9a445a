//! The weather of each theme: ash, rain and fireflies, snow, or shafts of light. All of it is faint and small, so
//! that none is mistaken for a shot.

use std::f32::consts::TAU;

use macroquad::math::{Rect, Vec2, vec2};
use sim::{Arena, Theme};

use super::arena::cell_randoms;
use crate::art::{Paint, Sprite, theme};
use crate::canvas::Canvas;

/// The arena is divided into squares of this many tiles a side, and each square has one drifting speck.
const SPACING: f32 = 2.5;

/// The speck of each square in `view`: its home, its size, and how far through its drift it starts.
fn specks(arena: &Arena, view: Rect) -> impl Iterator<Item = (Vec2, f32, f32)> + use<> {
    let inside = view.intersect(Rect::new(0.0, 0.0, arena.width as f32, arena.height as f32));
    inside.into_iter().flat_map(|view| {
        let [first, last] =
            [view.point(), view.point() + view.size()].map(|corner| (corner / SPACING).floor().as_ivec2());
        (first.y..=last.y).flat_map(move |y| (first.x..=last.x).map(move |x| (x, y))).map(|(x, y)| {
            let [across, down, size, offset] = cell_randoms((x, y + 500));
            ((vec2(x as f32, y as f32) + vec2(across, down)) * SPACING, size, offset)
        })
    })
}

/// Draws the smoke that hangs in a forge. It is too faint to be seen to move, and too wide to draw on every frame.
pub fn haze(canvas: &mut Canvas, arena: &Arena, view: Rect) {
    for (home, size, offset) in specks(arena, view).filter(|_| arena.theme == Theme::Forge) {
        canvas.sprite(Sprite::Smoke, home, 2.0, TAU * size, Paint::hex(0x806058).faded(0.02 + 0.04 * offset));
    }
}

pub fn draw(canvas: &mut Canvas, arena: &Arena, view: Rect, time: f32) {
    for (home, size, offset) in specks(arena, view) {
        // A speck fades in and out, so that its jump back to the start is not seen.
        let drift = |period_s: f32, path: Vec2| {
            let age = (time / period_s + offset).fract();
            (
                home + path * (age - 0.5) + 0.15 * Vec2::X * (1.5 * time + TAU * size).sin(),
                (age * TAU / 2.0).sin(),
            )
        };
        match arena.theme {
            Theme::Forge => {
                let (pos, strength) = drift(5.0, vec2(0.8, -3.0));
                canvas.disc(pos, 0.022 + 0.015 * size, Paint::hex(0xffb070).glow(0.5 * strength));
            }
            Theme::Garden => {
                let (pos, strength) = drift(0.7, vec2(-1.2, 5.0));
                canvas.line(pos, pos + vec2(0.12, -0.5), 0.018, theme::STEEL.faded(0.2 * strength));
                let (pos, strength) = drift(6.0, Vec2::from_angle(TAU * offset));
                canvas.halo(pos, 0.16 * size, Paint::hex(0xd8ff80).glow(0.7 * strength.powi(4)));
            }
            Theme::Glacier => {
                for (period_s, radius) in [(3.4, 0.045), (5.3, 0.03)] {
                    let (pos, strength) = drift(period_s, vec2(3.0, 3.6));
                    canvas.disc(pos, radius * (0.7 + 0.5 * size), theme::WHITE.faded(0.5 * strength));
                }
            }
            Theme::Temple => {
                let (pos, strength) = drift(11.0, vec2(0.6, 0.8));
                if size > 0.8 {
                    canvas.stretched(
                        Sprite::Glow,
                        home,
                        vec2(6.0, 0.9),
                        1.08,
                        Paint::hex(0xffdca0).glow(0.13 * strength),
                    );
                }
                canvas.disc(pos, 0.025, Paint::hex(0xffe9c0).glow(0.4 * strength));
            }
        }
    }
}
