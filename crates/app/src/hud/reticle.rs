//! The reticle, which also shows when a reflect and a reload are ready.

use std::f32::consts::TAU;

use glam::Vec2;
use render::{Canvas, Paint, Sprite, theme};
use sim::Fighter;
use sim::tuning::REFLECT_COOLDOWN_TICKS;
use strum::VariantArray;

/// The shape of the reticle. Settings store a style as its position in this list.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, VariantArray)]
pub enum Style {
    Ring,
    Cross,
    Dot,
}

impl Style {
    /// The style that the settings store as `number`, or the first style if there is none.
    pub fn chosen(number: u8) -> Self {
        *Self::VARIANTS.get(usize::from(number)).unwrap_or(&Self::VARIANTS[0])
    }
}

/// Draws the reticle. Its ring fills while the reflect cools down, and a gold ring runs around it during a reload.
pub fn draw(canvas: &mut Canvas, at: Vec2, fighter: &Fighter, recoil: f32, style: Style, paint: Paint) {
    let radius = 13.0 + 7.0 * recoil;
    let readiness = 1.0 - f32::from(fighter.reflect_cooldown_ticks) / f32::from(REFLECT_COOLDOWN_TICKS);
    if style == Style::Ring || readiness < 1.0 {
        canvas.ring(at, radius, 5.5, theme::NIGHT.faded(0.55));
        canvas.dial(at, radius, 2.6, readiness, paint);
    }
    if style != Style::Dot {
        let inner = radius - if style == Style::Cross { 7.0 } else { 4.0 };
        for out in (0..4).map(|quarter| Vec2::from_angle(quarter as f32 * TAU / 4.0)) {
            canvas.line(at + out * inner, at + out * (radius + 6.0), 2.6, paint);
        }
    }
    canvas.outlined(Sprite::Circle, at, if style == Style::Dot { 7.0 } else { 3.2 }, 0.0, paint);
    if fighter.reload_ticks > 0 {
        let left = f32::from(fighter.reload_ticks) / f32::from(fighter.weapon().tuning().reload_ticks);
        canvas.dial(at, radius + 11.0, 3.0, 1.0 - left, theme::GOLD);
    }
}
