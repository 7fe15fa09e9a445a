//! Sliders, which set a value from 0 to 1 by dragging or in steps.

use glam::vec2;
use macroquad::math::Rect;
use render::theme;
use text::tr;
use ui::{Action, Align, Role, State};

use super::{Node, ROW, Styled, Ui, line, text};

const RAIL_HEIGHT: f32 = 6.0;
const HEIGHT: f32 = ROW - 4.0;

/// Adds a slider with no caption, as `node`, which must have an id and a label. `value` is `share` in words, for
/// screen readers. Left and right move the slider by `step`. Returns the new share if the player moved it.
pub fn track(ui: &mut Ui, node: Node, share: f32, value: String, step: f32) -> Option<f32> {
    let slid = ui
        .actions(&node.id)
        .filter_map(|action| if let Action::Slide(to) = action { Some(*to) } else { None });
    let slid = slid.last();
    let steps = ui.steps(&node.id);
    let stepped = (steps != 0).then(|| (share + step * steps as f32).clamp(0.0, 1.0));

    let lit = ui.emphasis(&node.id).lit();
    let state = State { share: Some(share), value: Some(value), ..State::default() };
    ui.add(node.role(Role::Slider).state(state).picture(move |canvas, rect| {
        let rail = Rect { y: rect.center().y - RAIL_HEIGHT / 2.0, h: RAIL_HEIGHT, ..rect };
        let knob = vec2(rect.x + rect.w * share, rect.center().y);
        canvas.meter(rail, share, theme::GREEN.shaded(0.7 + 0.3 * lit));
        canvas.halo(knob, 26.0, theme::GREEN.glow(0.7 * lit));
        canvas.disc(knob, 7.0 + 2.0 * lit, theme::TEXT);
    }));
    slid.or(stepped)
}

/// Adds a row with a label, a slider that moves in tenths, and a percentage. Returns the share after this frame's
/// input.
pub fn slider(ui: &mut Ui, id: &str, label: &str, share: f32) -> f32 {
    let percent = tr!("widget-percent", percent = (share * 100.0).round() as u32);
    let moved = ui.group(Node::wrapping_row().surface(theme::RAISED, ui.emphasis(id)), |ui| {
        ui.group(Node::row().pad(14.0, 0.0).flex(140.0).min_height(HEIGHT - 8.0), |ui| {
            ui.add(text(label, theme::SMALL, theme::DIM).unspoken());
        });
        ui.group(Node::row().pad(16.0, 0.0).gap(8.0).flex(180.0), |ui| {
            let node = Node::column().id(id).label(label).height(HEIGHT).grow();
            let moved = track(ui, node, share, percent.clone(), 0.1);
            ui.add(line(percent, theme::SMALL, theme::TEXT).text_align(Align::End).width(58.0).unspoken());
            moved
        })
    });
    moved.unwrap_or(share)
}
