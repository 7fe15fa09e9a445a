//! The on-screen controls for touch: two sticks and a few buttons. This module lays them out, and tells the input
//! devices where they are.

use glam::{Vec2, vec2};
use render::{Icon, Paint, theme};
use text::tr;
use ui::{Rect, Role};

use super::score::SCORE_ID;
use super::vitals::{CARD_HEIGHT, WEAPON_ID};
use super::wilds::COMPANION_ID;
use crate::input::touch::{Control, TouchLayout, TouchSettings};
use crate::widgets::{Node, Styled, Ui, icon, line};

/// The smallest screen, in units, that the HUD fits on together with the touch controls.
pub const LEAST_SIZE: Vec2 = vec2(800.0, 450.0);
/// How far the controls reach in from a side of the screen, where they are by default.
pub const WIDTH_AT_A_SIDE: f32 = 250.0;
pub const MENU_SIDE: f32 = 54.0;
/// How far a thumb moves to tilt a stick fully, in units, at the default size of the controls.
const STICK_TRAVEL: f32 = 58.0;
/// A thumb that misses a button by this much still presses it.
const TOUCH_MARGIN: f32 = 8.0;
/// The height of the HUD's bottom row of cards. The controls are placed above it.
const BOTTOM_ROW_HEIGHT: f32 = CARD_HEIGHT + 12.0;
/// Where the sticks' hints are drawn: the distance in from the side of the screen, and up from the HUD's bottom row.
const MOVE_PLACE: [i16; 2] = [114, 68];
const AIM_PLACE: [i16; 2] = [190, 68];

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
    let button = round_button(ui, MENU_ID, tr!("hud-touch-menu"), Control::Menu, MENU_SIDE, theme::TEXT);
    ui.group(button, |ui| ui.add(icon(Icon::Menu, 26.0, theme::TEXT)));
}

/// The top left corner of a control that is `side` across and is placed at `[x, y]`, as [`MOVE_PLACE`] is. The
/// control is kept inside the screen.
fn corner(touch: &TouchSettings, [x, y]: [i16; 2], is_on_left: bool, side: f32, screen: Vec2) -> Vec2 {
    let out = vec2(x.into(), y.into()) * touch.size.factor();
    let middle =
        vec2(if is_on_left { out.x } else { screen.x - out.x }, screen.y - BOTTOM_ROW_HEIGHT - out.y);
    (middle - side / 2.0).min(screen - side).max(Vec2::ZERO)
}

/// Moves the middle of the shield button or the roll button to `to`, in units.
pub fn move_button(touch: &mut TouchSettings, button: Control, to: Vec2, screen: Vec2) {
    let out =
        vec2(if touch.left_handed { to.x } else { screen.x - to.x }, screen.y - BOTTOM_ROW_HEIGHT - to.y);
    let place = (out / touch.size.factor()).to_array().map(|length| length as i16);
    *(if button == Control::Shield { &mut touch.shield } else { &mut touch.roll }) = place;
}

/// How much height the controls take at the bottom left of the screen.
pub fn height_on_left(touch: &TouchSettings) -> f32 {
    touch.size.factor() * if touch.left_handed { 190.0 } else { 2.0 * STICK_TRAVEL }
}

/// Shows the shield and roll buttons over the screen, and a hint for each stick that no thumb is holding.
pub fn controls(ui: &mut Ui, touch: &TouchSettings) {
    let size = touch.size.factor();
    let words = theme::SMALL * size.min(1.2);
    let sticks = [
        (Control::Move, tr!("hud-touch-move"), MOVE_PLACE, !touch.left_handed),
        (Control::Aim, tr!("hud-touch-aim"), AIM_PLACE, touch.left_handed),
    ];
    for (control, label, place, is_on_left) in sticks {
        let side = 2.0 * STICK_TRAVEL * size;
        let ring =
            Node::column().square(side).centred().at(corner(touch, place, is_on_left, side, ui.size()));
        let ring = ring
            .picture(|canvas, rect| canvas.ring(rect.center(), rect.w / 2.0, 2.5, theme::WHITE.faded(0.22)));
        ui.group(ring.opacity(if ui.devices.finger(control).is_some() { 0.0 } else { 1.0 }), |ui| {
            ui.add(line(label, words, theme::WHITE.faded(0.75)).shadowed().unspoken());
        });
    }
    let buttons = [
        (ROLL_ID, tr!("hud-touch-roll"), Control::Roll, touch.roll, 72.0, theme::GOLD),
        (SHIELD_ID, tr!("hud-touch-shield"), Control::Shield, touch.shield, 92.0, theme::ICE),
    ];
    for (id, label, control, place, side, paint) in buttons {
        let corner = corner(touch, place, touch.left_handed, side * size, ui.size());
        let button = round_button(ui, id, label, control, side * size, paint).at(corner);
        ui.group(button, |ui| ui.add(line(label, words, paint)));
    }
}

/// Tells the input devices where the buttons are. Call this after the screen has been laid out.
pub fn locate(ui: &mut Ui, touch: &TouchSettings) {
    let scale = ui.canvas.scale;
    // The menu button is tested first, so that it still works when another button has been moved over it.
    let buttons = [
        (Control::Menu, MENU_ID),
        (Control::Shield, SHIELD_ID),
        (Control::Roll, ROLL_ID),
        (Control::NextWeapon, WEAPON_ID),
        (Control::Bond, COMPANION_ID),
        (Control::Scoreboard, SCORE_ID),
    ];
    let in_pixels =
        |rect: Rect| Rect { min: (rect.min - TOUCH_MARGIN) * scale, max: (rect.max + TOUCH_MARGIN) * scale };
    let buttons =
        buttons.into_iter().filter_map(|(control, id)| Some((control, in_pixels(ui.find(id)?.rect))));
    ui.devices.touch_layout = TouchLayout {
        buttons: buttons.collect(),
        middle_x: ui.size().x / 2.0 * scale,
        aims_on_left: touch.left_handed,
        reach: STICK_TRAVEL * touch.size.factor() * scale,
    };
}

pub fn draw_held_sticks(ui: &mut Ui) {
    let scale = ui.canvas.scale;
    let reach = ui.devices.touch_layout.reach / scale;
    for finger in [Control::Move, Control::Aim].into_iter().filter_map(|stick| ui.devices.finger(stick)) {
        ui.canvas.ring(finger.origin / scale, reach, 2.5, theme::WHITE.faded(0.22));
        ui.canvas.disc(finger.pos / scale, 0.45 * reach, theme::WHITE.faded(0.35));
    }
}
