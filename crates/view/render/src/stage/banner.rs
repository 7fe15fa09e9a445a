//! Draws a guild's banner.

use macroquad::math::{Rect, vec2};
use sim::camp::Banner;

use crate::art::{Paint, theme};
use crate::canvas::Canvas;
use crate::content::banners::{EMBLEMS, FIELDS, PATTERNS};

/// The entry of `table` at this index, which wraps around if it is out of range.
fn part<T: Copy>(table: &[(&str, T)], place: u8) -> T {
    table[usize::from(place) % table.len()].1
}

/// Fills `rect` with `banner`, which looks best 4 wide to 5 high.
pub fn draw(canvas: &mut Canvas, banner: Banner, rect: Rect) {
    let cloth = Paint::hex(part(&FIELDS, banner.field));
    canvas.fill(rect, cloth);
    for &[left, top, width, height] in part(&PATTERNS, banner.pattern) {
        let corner = rect.point() + vec2(left, top) * rect.size();
        canvas.fill(Rect::new(corner.x, corner.y, width * rect.w, height * rect.h), cloth.shaded(0.5));
    }
    canvas.frame(rect, 0.06 * rect.w, theme::GOLD);
    canvas.outlined(part(&EMBLEMS, banner.emblem), rect.center(), 0.42 * rect.w, 0.0, theme::WHITE);
}
