//! What lies on the floor: control points, pads and graffiti.

use std::f32::consts::TAU;

use lobby::GraffitiTag;
use macroquad::math::vec2;
use scene::{PadView, Scene};
use sim::tuning::POINT_RADIUS;
use sim::{Pickup, Rng};

use super::Appearances;
use crate::art::{Sprite, theme};
use crate::canvas::{Align, Canvas, Image};

pub fn points(canvas: &mut Canvas, scene: &Scene, looks: &Appearances, time: f32) {
    let radius = POINT_RADIUS.to_num::<f32>();
    for point in &scene.points {
        let paint = point.owner.map_or(theme::STEEL, |team| looks.palette.team(team));
        let strength = if point.owner.is_some() { 1.0 } else { 0.35 };
        canvas.disc(point.pos, radius, paint.glow(0.09 * strength));
        canvas.soft_arc(point.pos, radius, 0.55, (0.0, TAU), paint.glow(0.3 * strength));
        for dash in 0..12 {
            canvas.arc(
                point.pos,
                radius,
                0.07,
                (time * 0.2 + dash as f32 * TAU / 12.0, TAU / 17.0),
                paint.faded(0.5 + 0.5 * strength),
            );
        }
        canvas.ring(point.pos, 0.85, 0.16, theme::NIGHT.faded(0.4));
        if let Some((team, share)) = point.progress {
            canvas.dial(point.pos, 0.85, 0.16, share, looks.palette.team(team));
        }
        // The size is rounded, so that zooming does not rasterise the letter at every size.
        let size = (canvas.scale / 8.0).round().max(1.0) * 8.0 / canvas.scale;
        canvas.text(&point.letter.to_string(), point.pos, size, Align::Centre, paint.faded(0.7));
    }
}

pub fn pad(canvas: &mut Canvas, pad: &PadView, time: f32) {
    let (sprite, size, paint) = match pad.pickup {
        Pickup::Health => (Image::from(Sprite::Cross), 0.33, theme::DANGER.mix(theme::WHITE, 0.15)),
        Pickup::Ammo => (Sprite::Rounds.into(), 0.36, theme::STEEL),
        Pickup::Weapon(weapon) => (weapon.into(), 0.56, theme::GOLD),
    };
    canvas.disc(pad.pos, 0.5, theme::NIGHT.faded(0.55));
    if pad.stocked < 1.0 {
        canvas.dial(pad.pos, 0.48, 0.05, pad.stocked, paint.faded(0.4));
        canvas.sprite(sprite, pad.pos, size * 0.8, 0.0, paint.faded(0.13));
    } else {
        let bob = (time * 2.6 + pad.pos.x).sin();
        canvas.halo(pad.pos, 1.25, paint.glow(0.26 + 0.05 * bob));
        canvas.ring(pad.pos, 0.48, 0.045, paint.faded(0.75));
        canvas.outlined(
            sprite,
            pad.pos - vec2(0.0, 0.06 + 0.04 * bob),
            size,
            if size > 0.5 { -0.35 } else { 0.0 },
            paint,
        );
    }
}

pub fn graffiti(canvas: &mut Canvas, tags: &[GraffitiTag], looks: &Appearances) {
    for tag in tags {
        let (pos, paint) = (vec2(tag.x.into(), tag.y.into()) / 16.0, looks.palette.fighter(tag.colour));
        let tilt = Rng::new(u64::from(tag.x) << 16 | u64::from(tag.y)).below(100) as f32 / 140.0 - 0.35;
        canvas.blurred(Sprite::tag(tag.design), pos, 0.62, tilt, paint.faded(0.3));
        canvas.sprite(Sprite::tag(tag.design), pos, 0.58, tilt, paint.faded(0.6));
    }
}
