//! What the editor draws over the map: the grid, the axes of symmetry, mistakes, where bots died, the selection and
//! the cursor.

use editor::{Area, BotTest, Editor, Symmetry};
use glam::{Vec2, vec2};
use macroquad::math::Rect;
use render::{Canvas, Icon, Sprite, theme};
use sim::Cell;

/// With fewer pixels to a tile than this, the grid would hide the map.
const LEAST_GRID_SCALE: f32 = 10.0;

fn rect(Area { first, last }: Area) -> Rect {
    Rect::new(first.0 as f32, first.1 as f32, (last.0 - first.0 + 1) as f32, (last.1 - first.1 + 1) as f32)
}

fn square(cell: Cell) -> Rect {
    rect(Area::between(cell, cell))
}

/// `canvas` must be set to draw in units of tiles.
pub fn draw(canvas: &mut Canvas, editor: &Editor, bot_test: Option<&BotTest>, cursor: Option<Cell>) {
    let design = editor.design();
    let (size, pixel) = (vec2(design.width() as f32, design.height() as f32), canvas.scale.recip());
    let thick = (2.0 * pixel).max(0.07);
    if canvas.scale >= LEAST_GRID_SCALE {
        let faint = theme::WHITE.faded(0.07);
        (0..=design.width()).for_each(|x| canvas.fill(Rect::new(x as f32, 0.0, pixel, size.y), faint));
        (0..=design.height()).for_each(|y| canvas.fill(Rect::new(0.0, y as f32, size.x, pixel), faint));
    }
    axes(canvas, editor.symmetry, size, 1.5 * pixel);
    bot_test.into_iter().for_each(|bot_test| deaths(canvas, bot_test));
    for cell in editor.flaws().iter().filter_map(|flaw| flaw.cell) {
        canvas.fill(square(cell), theme::DANGER.faded(0.35));
        canvas.frame(square(cell), thick, theme::DANGER);
        canvas.outlined(Icon::Warning, square(cell).point() + vec2(0.75, 0.25), 0.3, 0.0, theme::WHITE);
    }
    if let Some(area) = editor.selection {
        canvas.fill(rect(area), theme::ICE.faded(0.16));
        canvas.frame(rect(area), thick, theme::ICE);
    }
    if let Some(cell) = cursor.filter(|&cell| design.index(cell).is_some()) {
        for (twin, _) in editor.symmetry.copies(design, cell, editor.piece) {
            canvas.frame(square(twin), thick, theme::GREEN.faded(0.35));
        }
        canvas.frame(square(cell), thick, theme::GREEN);
    }
}

fn axes(canvas: &mut Canvas, symmetry: Symmetry, size: Vec2, width: f32) {
    let (middle, paint) = (size / 2.0, theme::GREEN.faded(0.4));
    if matches!(symmetry, Symmetry::Mirror | Symmetry::Quarters) {
        canvas.line(middle.with_y(-0.5), middle.with_y(size.y + 0.5), width, paint);
    }
    if matches!(symmetry, Symmetry::Flip | Symmetry::Quarters) {
        canvas.line(middle.with_x(-0.5), middle.with_x(size.x + 0.5), width, paint);
    }
    if symmetry == Symmetry::Rotate {
        canvas.sprite(Icon::Reset, middle, 0.7, 0.0, paint);
    }
}

/// Draws a heat map of where bots died in the bot test, with a skull on the deadliest tiles.
fn deaths(canvas: &mut Canvas, bot_test: &BotTest) {
    let most = bot_test.deaths.values().copied().max().unwrap_or(1) as f32;
    let heats = bot_test.deaths.iter().map(|(&cell, &count)| (square(cell).center(), count as f32 / most));
    for (pos, heat) in heats.clone() {
        canvas.halo(pos, 1.3, theme::DANGER.mix(theme::GOLD, heat * heat).faded(0.08 + 0.9 * heat));
    }
    for (pos, _) in heats.filter(|(_, heat)| *heat > 0.7) {
        canvas.outlined(Sprite::Skull, pos, 0.34, 0.0, theme::WHITE);
    }
}
