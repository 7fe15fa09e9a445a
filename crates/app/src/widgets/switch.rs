//! The switch, for a setting that is on or off.

use glam::vec2;
use render::theme;
use ui::{Role, State};

use super::{GAP, Node, ROW, Styled, Ui, pressable, text};

/// Adds a switch, and returns whether it is on after this frame's input.
pub fn switch(ui: &mut Ui, id: &str, label: &str, was_on: bool) -> bool {
    let is_on = was_on != ui.was_pressed(id);
    // The knob slides across as the highlight of the press fades.
    let left_to_go = ui.emphasis(id).press.powi(2);
    let share = if is_on { 1.0 - left_to_go } else { left_to_go };
    let toggle =
        Node::column().width(46.0).height(24.0).back(theme::NIGHT.mix(theme::GREEN, 0.75 * share), 12.0);
    let toggle = toggle.picture(move |canvas, rect| {
        let knob = vec2(rect.x + 12.0 + share * (rect.w - 24.0), rect.center().y);
        canvas.disc(knob, 9.0, theme::DIM.mix(theme::WHITE, share));
    });

    let state = State { checked: Some(is_on), ..State::default() };
    let node = Node::row().id(id).role(Role::Switch).label(label).state(state);
    pressable(ui, node.pad(14.0, 4.0).gap(GAP).min_height(ROW - 4.0), theme::RAISED, |ui| {
        ui.add(text(label, theme::SMALL, theme::DIM).grow());
        ui.add(toggle);
    });
    is_on
}
