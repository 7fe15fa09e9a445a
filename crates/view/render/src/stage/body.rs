//! A fighter's body, helmet and crest, as the arena and the menus show them.

use macroquad::math::Vec2;

use crate::art::{Paint, Sprite, theme};
use crate::canvas::{Canvas, Image};
use crate::content::CRESTS;

/// A body's code is one byte: its shape, plus this number times its crest. A bot's code is its seat's number, so this
/// is more than the number of seats, and no bot wears a crest.
const PER_CREST: u8 = 18;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Body {
    sprite: Sprite,
    /// The crest's index in [`CRESTS`].
    crest: Option<usize>,
}

impl Body {
    /// Packs a shape and a crest into one byte. `crest` counts from 1, and 0 means no crest.
    pub fn code(shape: u8, crest: u8) -> u8 {
        shape % PER_CREST + PER_CREST * crest
    }

    pub fn new(code: u8, is_red: bool) -> Self {
        let crest = usize::from(code / PER_CREST).checked_sub(1).filter(|&index| index < CRESTS.len());
        Self { sprite: Sprite::body(code, is_red), crest }
    }
}

/// Draws a fighter's body, helmet and crest, `size` across.
pub fn portrait(canvas: &mut Canvas, body: Body, pos: Vec2, size: f32, facing: f32, paint: Paint) {
    torso(canvas, body, pos, Vec2::splat(size), facing, paint);
    head(canvas, body, pos, size, facing, paint);
}

/// `size` is along `facing` and across it.
pub fn torso(canvas: &mut Canvas, body: Body, pos: Vec2, size: Vec2, facing: f32, paint: Paint) {
    canvas.outlined_stretched(body.sprite, pos, size * 0.62, facing, paint);
}

pub fn helmet_paint(paint: Paint) -> Paint {
    paint.mix(theme::WHITE, 0.75)
}

pub fn head(canvas: &mut Canvas, body: Body, pos: Vec2, size: f32, facing: f32, paint: Paint) {
    let head = pos + Vec2::from_angle(facing) * size * 0.05;
    canvas.outlined(Sprite::Helmet, head, size * 0.37, facing, helmet_paint(paint));
    canvas.sprite(Sprite::Eyes, head, size * 0.37, facing, paint.mix(theme::WHITE, 0.45));
    if let Some(index) = body.crest {
        canvas.outlined(Image::Crest(index), head, size * 0.62, facing, CRESTS[index].paint);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_crest_keeps_the_shape_and_no_bot_wears_one() {
        assert_eq!(Body::new(Body::code(2, 6), false), Body { sprite: Sprite::Wasp, crest: Some(5) });
        assert!(
            (0..sim::MAX_SEATS as u8).chain([u8::MAX]).all(|code| Body::new(code, false).crest.is_none())
        );
    }
}
