//! How each weapon looks. Its numbers are in [`sim::tuning`].

use glam::Vec2;
use sim::Weapon;

use crate::art::field::{above_and_below, circle, outline, polygon, rounded_box, stroke, union};
use crate::art::{Paint, theme};

/// What a shot is drawn as.
#[derive(Clone, Copy)]
pub enum ShotForm {
    Slug,
    Blade,
    Missile,
    Spike,
}

pub struct WeaponStyle {
    /// The weapon's picture, as a signed distance function.
    pub shape: fn(Vec2) -> f32,
    pub paint: Paint,
    pub shot_form: ShotForm,
    /// The size of a shot, in tiles.
    pub shot_size: f32,
    /// The colour of a shot. With `None`, the colour shows whether the shot can hurt the viewer.
    pub shot_paint: Option<Paint>,
    /// Scales the muzzle flash, the sparks and the camera's kick.
    pub weight: f32,
    pub drops_shells: bool,
}

pub fn weapon(weapon: Weapon) -> WeaponStyle {
    match weapon {
        Weapon::Pistol => WeaponStyle {
            shape: |p| {
                union([
                    rounded_box(p, 0.05, 0.0, 0.4, 0.11, 0.03),
                    rounded_box(p, -0.24, 0.13, 0.11, 0.2, 0.04),
                ])
            },
            paint: theme::STEEL,
            shot_form: ShotForm::Slug,
            shot_size: 0.14,
            shot_paint: None,
            weight: 1.0,
            drops_shells: true,
        },
        Weapon::Repeater => WeaponStyle {
            shape: |p| {
                union([
                    rounded_box(p, -0.15, 0.0, 0.45, 0.13, 0.04),
                    rounded_box(p, 0.45, 0.0, 0.3, 0.06, 0.02),
                    rounded_box(p, -0.05, 0.2, 0.09, 0.18, 0.03),
                    rounded_box(p, -0.62, 0.05, 0.14, 0.14, 0.04),
                ])
            },
            paint: theme::GOLD,
            shot_form: ShotForm::Slug,
            shot_size: 0.1,
            shot_paint: None,
            weight: 0.6,
            drops_shells: true,
        },
        Weapon::Scatter => WeaponStyle {
            shape: |p| {
                union([
                    rounded_box(above_and_below(p), 0.22, 0.1, 0.48, 0.08, 0.03),
                    rounded_box(p, -0.3, 0.0, 0.24, 0.2, 0.06),
                    rounded_box(p, -0.6, 0.04, 0.16, 0.12, 0.04),
                ])
            },
            paint: theme::GOLD,
            shot_form: ShotForm::Slug,
            shot_size: 0.085,
            shot_paint: None,
            weight: 1.7,
            drops_shells: true,
        },
        Weapon::Disc => WeaponStyle {
            shape: |p| {
                union([
                    outline(circle(p, 0.28, 0.0, 0.28), 0.08),
                    circle(p, 0.28, 0.0, 0.09),
                    rounded_box(p, -0.32, 0.0, 0.36, 0.12, 0.04),
                ])
            },
            paint: theme::GOLD,
            shot_form: ShotForm::Blade,
            shot_size: 0.2,
            shot_paint: None,
            weight: 1.0,
            drops_shells: false,
        },
        Weapon::Rocket => WeaponStyle {
            shape: |p| {
                union([
                    rounded_box(p, -0.12, 0.0, 0.56, 0.17, 0.05),
                    polygon(above_and_below(p), &[[0.78, -0.02], [0.5, 0.25], [0.3, 0.17], [0.3, -0.2]]),
                    rounded_box(p, -0.66, 0.0, 0.08, 0.24, 0.03),
                ])
            },
            paint: theme::GOLD,
            shot_form: ShotForm::Missile,
            shot_size: 0.2,
            shot_paint: None,
            weight: 1.8,
            drops_shells: false,
        },
        Weapon::Lance => WeaponStyle {
            shape: |p| {
                union([
                    stroke(above_and_below(p), [-0.1, 0.13], [0.76, 0.07], 0.035),
                    rounded_box(p, -0.4, 0.0, 0.36, 0.1, 0.04),
                    circle(p, -0.08, 0.0, 0.19),
                ])
            },
            paint: theme::GOLD,
            shot_form: ShotForm::Spike,
            shot_size: 0.14,
            shot_paint: Some(theme::VIOLET),
            weight: 2.0,
            drops_shells: false,
        },
    }
}
