//! What is drawn over a match.

pub mod chat;
pub mod feed;
pub mod network;
pub mod overhead;
pub mod roster;
pub mod score;
pub mod thumbs;
pub mod vitals;

use macroquad::math::{Rect, Vec2};

use super::gfx::{Align, Canvas, Paint, theme};

/// One line on a dark plate, centred on `at`.
pub fn banner(canvas: &mut Canvas, text: &str, at: Vec2, size: f32, paint: Paint) {
    let (width, height) = (canvas.text_width(text, size) + size * 1.4, size * 1.7);
    canvas.panel(
        Rect::new(at.x - width / 2.0, at.y - height / 2.0, width, height),
        10.0,
        theme::NIGHT.faded(0.78),
    );
    canvas.text(text, at, size, Align::Centre, paint);
}
