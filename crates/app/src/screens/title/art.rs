//! What is drawn behind and above the title's menu.

use glam::vec2;
use macroquad::math::Rect;
use render::{Canvas, Paint, Sprite, theme};
use text::tr;
use ui::Align;

use super::MENU_WIDTH;

/// Darkens the backdrop behind the menu, and leaves it clear where the bots fight.
pub fn draw_shade(canvas: &mut Canvas, screen: Rect) {
    let dark = theme::NIGHT.faded(0.93);
    canvas.fill(Rect { w: MENU_WIDTH, ..screen }, dark);
    canvas.tile(
        Sprite::Solid,
        Rect { x: MENU_WIDTH, w: 300.0, ..screen },
        [dark, Paint::CLEAR, Paint::CLEAR, dark],
    );
}

/// Draws the game's name, underlined by a shot.
pub fn draw_logo(canvas: &mut Canvas, rect: Rect) {
    let name = tr!("title-logo");
    let size = (0.85 * rect.h).min(0.96 * rect.w / canvas.text_width(name, 1.0));
    let left = vec2(rect.x, rect.center().y - 0.08 * size);
    canvas.stretched(
        Sprite::Glow,
        rect.center(),
        vec2(0.9 * rect.w, 1.3 * rect.h),
        0.0,
        theme::GREEN.glow(0.2),
    );
    let width = canvas.text(name, left, size, Align::Start, theme::TEXT);
    let shot = left + vec2(width - 0.1 * size, 0.54 * size);
    canvas.trail(shot, vec2(rect.x - 0.3 * size, shot.y), 0.1 * size, theme::GREEN.glow(1.0));
    canvas.halo(shot, 0.3 * size, theme::GREEN.glow(1.0));
    canvas.disc(shot, 0.06 * size, theme::WHITE);
}
