//! The touch controls.

use macroquad::math::{Vec2, vec2};

use crate::client::gfx::{Align, Canvas, Sprite, theme};
use crate::client::input::Devices;
use crate::client::input::touch::{self, Control, REACH};

pub fn draw(canvas: &mut Canvas, size: Vec2, devices: &Devices) {
    for (control, rest, label) in [
        (Control::Move, vec2(190.0, size.y - 230.0), "Move"),
        (Control::Aim, size - vec2(340.0, 230.0), "Aim, fire"),
    ] {
        let finger = devices.finger(control);
        let (origin, pos) = finger.map_or((rest, rest), |finger| (finger.origin, finger.pos));
        canvas.ring(origin, REACH, 3.0, theme::WHITE.faded(0.22));
        match finger {
            Some(_) => canvas.disc(pos, 38.0, theme::WHITE.faded(0.35)),
            None => _ = canvas.text(label, rest, theme::BODY, Align::Centre, theme::WHITE.faded(0.5)),
        }
    }
    for (control, centre, radius) in touch::buttons(size) {
        let (label, paint) = match control {
            Control::Shield => ("Shield", theme::ICE),
            Control::Roll => ("Roll", theme::GOLD),
            Control::Menu => ("", theme::TEXT),
            _ => continue,
        };
        canvas.disc(
            centre,
            radius,
            theme::PANEL.mix(paint, if devices.finger(control).is_some() { 0.6 } else { 0.0 }).faded(0.6),
        );
        canvas.ring(centre, radius, 3.0, paint.faded(0.7));
        canvas.text(label, centre, theme::BODY + 4.0, Align::Centre, paint);
        if control == Control::Menu {
            [-12.0, 0.0, 12.0].into_iter().for_each(|y| {
                canvas.stretched(Sprite::Square, centre + vec2(0.0, y), vec2(24.0, 3.5), 0.0, paint)
            });
        }
    }
}
