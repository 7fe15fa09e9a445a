//! The touch controls. Fingers find them by where they were laid out.

use glam::Vec2;
use ui::{Align, Rect, Role};

use super::score::SCORE_ID;
use super::vitals::WEAPON_ID;
use crate::client::gfx::{Icon, Paint, theme};
use crate::client::input::touch::{Control, TouchLayout};
use crate::client::widgets::{Node, Styled, Ui, icon, line};

/// How far a thumb goes for a full tilt.
const REACH: f32 = 58.0;
/// A thumb that misses a button by this much still presses it.
const SLOP: f32 = 8.0;
pub const MENU_SIDE: f32 = 54.0;

const SHIELD_ID: &str = "touch-shield";
const ROLL_ID: &str = "touch-roll";
const MENU_ID: &str = "touch-menu";

fn round_button(ui: &Ui, id: &str, label: &str, control: Control, side: f32, paint: Paint) -> Node {
    let glow = if ui.devices.finger(control).is_some() { 0.6 } else { 0.0 };
    let button = Node::column().id(id).role(Role::Image).label(label).square(side).centred();
    button
        .back(theme::PANEL.mix(paint, glow).faded(0.6), side / 2.0)
        .picture(move |canvas, rect| canvas.ring(rect.center(), side / 2.0, 2.5, paint.faded(0.7)))
}

pub fn menu_button(ui: &mut Ui) {
    let button = round_button(ui, MENU_ID, "Menu", Control::Menu, MENU_SIDE, theme::TEXT);
    ui.group(button, |ui| ui.add(icon(Icon::Menu, 26.0, theme::TEXT)));
}

/// Where a stick is suggested, until a thumb puts it somewhere.
fn resting_stick(ui: &mut Ui, control: Control, label: &str) {
    let ring = Node::column().square(2.0 * REACH).centred();
    let ring = ring.picture(|canvas, rect| canvas.ring(rect.center(), REACH, 2.5, theme::WHITE.faded(0.22)));
    ui.group(ring.opacity(if ui.devices.finger(control).is_some() { 0.0 } else { 1.0 }), |ui| {
        ui.add(line(label, theme::SMALL, theme::WHITE.faded(0.5)).unspoken());
    });
}

pub fn left_hand(ui: &mut Ui) {
    ui.group(Node::row().pad(36.0, 0.0), |ui| resting_stick(ui, Control::Move, "Move"));
}

pub fn right_hand(ui: &mut Ui) {
    ui.group(Node::row().justify(Align::End).align(Align::End).gap(18.0), |ui| {
        resting_stick(ui, Control::Aim, "Aim, fire");
        ui.group(Node::column().align(Align::Centre).gap(2.0 * SLOP), |ui| {
            let buttons = [
                (ROLL_ID, "Roll", Control::Roll, 72.0, theme::GOLD),
                (SHIELD_ID, "Shield", Control::Shield, 92.0, theme::ICE),
            ];
            for (id, label, control, side, paint) in buttons {
                let button = round_button(ui, id, label, control, side, paint);
                ui.group(button, |ui| ui.add(line(label, theme::SMALL, paint)));
            }
        });
    });
}

/// Call after the screen. It tells the devices where the buttons are, and draws the sticks that are held.
pub fn follow_fingers(ui: &mut Ui) {
    let scale = ui.canvas.scale;
    let buttons = [
        (Control::Shield, SHIELD_ID),
        (Control::Roll, ROLL_ID),
        (Control::Menu, MENU_ID),
        (Control::NextWeapon, WEAPON_ID),
        (Control::Scoreboard, SCORE_ID),
    ];
    let in_pixels = |rect: Rect| Rect { min: (rect.min - SLOP) * scale, max: (rect.max + SLOP) * scale };
    let buttons =
        buttons.into_iter().filter_map(|(control, id)| Some((control, in_pixels(ui.find(id)?.rect))));
    ui.devices.touch_layout =
        TouchLayout { buttons: buttons.collect(), middle_x: ui.size().x / 2.0 * scale, reach: REACH * scale };

    for finger in [Control::Move, Control::Aim].into_iter().filter_map(|stick| ui.devices.finger(stick)) {
        let [origin, pos]: [Vec2; 2] = [finger.origin / scale, finger.pos / scale];
        ui.canvas.ring(origin, REACH, 2.5, theme::WHITE.faded(0.22));
        ui.canvas.disc(pos, 26.0, theme::WHITE.faded(0.35));
    }
}
