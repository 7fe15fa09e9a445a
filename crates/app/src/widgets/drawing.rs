//! Draws a tree of widgets that has been laid out.

use glam::{Vec2, vec2};
use macroquad::math::Rect;
use render::{Canvas, Paint, theme};
use ui::text::{LINE_HEIGHT, Text};
use ui::{Align, Interface, Placed, Tree};

use super::{Clearance, Look};

const BORDER: f32 = 2.0;
const BAR_WIDTH: f32 = 4.0;
const HINT_WIDTH: f32 = 380.0;
const HINT_PADDING: Vec2 = vec2(12.0, 8.0);

fn convert(rect: ui::Rect) -> Rect {
    Rect::new(rect.min.x, rect.min.y, rect.size().x, rect.size().y)
}

/// Each node's opacity and shift, combined with those of its ancestors.
pub fn opacities_and_shifts(
    tree: &Tree<Look>,
    clearance: &Clearance,
    reduces_motion: bool,
) -> Vec<(f32, Vec2)> {
    let mut inherited: Vec<(f32, Vec2)> = Vec::with_capacity(tree.nodes.len());
    for placed in &tree.nodes {
        let look = &placed.node.look;
        let (mut opacity, shift) = placed.parent.map_or((1.0, Vec2::ZERO), |parent| inherited[parent]);
        let shift = if reduces_motion { Vec2::ZERO } else { shift + look.shift };
        if look.opacity_over_figure < 1.0 {
            opacity *= clearance.of(placed.rect.moved(shift)).max(look.opacity_over_figure);
        }
        inherited.push((opacity * look.opacity, shift));
    }
    inherited
}

pub fn draw(canvas: &mut Canvas, interface: &Interface<Look>, clearance: &Clearance) {
    let inherited = opacities_and_shifts(interface.tree(), clearance, canvas.reduces_motion);
    for (placed, (opacity, shift)) in interface.tree().nodes.iter().zip(inherited) {
        if !placed.is_dropped && placed.rect.intersection(placed.clip).size().y > 0.0 {
            canvas.opacity = opacity;
            canvas.clip = Some((placed.clip.min.y, placed.clip.max.y));
            draw_node(canvas, placed, convert(placed.rect.moved(shift)));
        }
    }
    canvas.opacity = 1.0;
    canvas.clip = None;
    if let Some(hinted) = interface.hinted() {
        draw_hint(canvas, hinted, interface.zoom().size);
    }
}

fn draw_node(canvas: &mut Canvas, placed: &Placed<Look>, rect: Rect) {
    let look = &placed.node.look;
    if canvas.is_high_contrast {
        draw_back(canvas, rect, &high_contrast_back(placed));
    } else {
        draw_back(canvas, rect, look);
    }
    if let Some(picture) = &look.picture {
        picture(canvas, rect);
    }
    if let Some(text) = &placed.node.text {
        draw_lines(canvas, rect, text, &placed.lines, look);
    }
    if placed.max_scroll > 0.0 {
        let shown = rect.h / (rect.h + placed.max_scroll);
        let rail = Rect { x: rect.right() - BAR_WIDTH, w: BAR_WIDTH, ..rect };
        let thumb = Rect { y: rect.y + placed.scroll * shown, h: rect.h * shown, ..rail };
        canvas.panel(rail, BAR_WIDTH, theme::RAISED);
        canvas.panel(thumb, BAR_WIDTH, theme::DIM);
    }
}

/// A node's background in high contrast: nearly opaque backgrounds become opaque, and borders are brighter.
fn high_contrast_back(placed: &Placed<Look>) -> Look {
    let Look { back, corner, border, .. } = placed.node.look;
    let is_clear = back.opacity() < 0.7;
    Look {
        back: if is_clear { back } else { back.over(theme::BLACK) },
        border: if border == Paint::CLEAR || is_clear { border } else { border.mix(theme::WHITE, 0.4) },
        corner,
        ..Look::default()
    }
}

fn draw_back(canvas: &mut Canvas, rect: Rect, look: &Look) {
    if look.border != Paint::CLEAR {
        canvas.bordered_panel(rect, look.corner, look.back, BORDER, look.border);
    } else if look.corner > 0.0 {
        canvas.panel(rect, look.corner, look.back);
    } else if look.back != Paint::CLEAR {
        canvas.fill(rect, look.back);
    }
}

fn draw_lines(canvas: &mut Canvas, rect: Rect, text: &Text, lines: &[String], look: &Look) {
    let x = match text.align {
        Align::Start => rect.x,
        Align::Centre => rect.center().x,
        Align::End => rect.right(),
    };
    let pitch = text.size * LINE_HEIGHT;
    let first_y = rect.center().y - pitch * (lines.len() - 1) as f32 / 2.0;
    let is_faint = [theme::DIM, theme::FAINT].contains(&look.ink);
    let ink = if canvas.is_high_contrast && is_faint { look.ink.mix(theme::WHITE, 0.75) } else { look.ink };
    let write = if look.has_shadow { Canvas::label } else { Canvas::text };
    for (index, line) in lines.iter().enumerate() {
        if look.has_shadow && canvas.is_high_contrast {
            let width = canvas.text_width(line, text.size);
            let left = x - width * (x - rect.x) / rect.w.max(1.0);
            canvas.fill(
                Rect::new(left - 4.0, first_y + pitch * (index as f32 - 0.5), width + 8.0, pitch),
                theme::BLACK,
            );
        }
        write(canvas, line, vec2(x, first_y + pitch * index as f32), text.size, text.align, ink);
    }
}

/// Draws a widget's hint below the widget, or above it if there is no room below.
fn draw_hint(canvas: &mut Canvas, widget: &Placed<Look>, screen: Vec2) {
    let text = Text::new(&widget.node.hint, theme::CAPTION);
    let measure = |line: &str| canvas.text_width(line, 1.0);
    let lines = text.lines(HINT_WIDTH.min(screen.x - 2.0 * HINT_PADDING.x), &measure);
    let width = lines.iter().map(|line| measure(line)).fold(0.0, f32::max);
    let inner = vec2(width, lines.len() as f32 * LINE_HEIGHT) * text.size;
    let size = inner + 2.0 * HINT_PADDING;

    let below = widget.rect.max.y + 4.0;
    let y = if below + size.y <= screen.y { below } else { widget.rect.min.y - 4.0 - size.y };
    let corner = vec2(widget.rect.centre().x - size.x / 2.0, y).min(screen - size).max(Vec2::ZERO);
    let look = Look { back: theme::NIGHT, corner: 8.0, border: theme::EDGE, ..Look::default() };
    draw_back(canvas, convert(ui::Rect::new(corner, size)), &look);
    draw_lines(canvas, convert(ui::Rect::new(corner + HINT_PADDING, inner)), &text, &lines, &look);
}
