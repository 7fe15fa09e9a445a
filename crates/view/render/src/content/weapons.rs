//! How each weapon looks. Its name and its numbers are in [`sim::tuning`].

use glam::Vec2;
use sim::Weapon;

use crate::art::field::{above_and_below, circle, outline, polygon, slab, stroke, union};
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
    /// Its picture, as a distance field.
    pub shape: fn(Vec2) -> f32,
    pub paint: Paint,
    pub shot_form: ShotForm,
    /// In tiles.
    pub shot_size: f32,
    /// Without one, a shot's colour says whether it can hurt.
    pub shot_paint: Option<Paint>,
    /// Multiplies the flash, the sparks and the kick.
    pub weight: f32,
    pub drops_shells: bool,
}

pub fn weapon(weapon: Weapon) -> WeaponStyle {
    match weapon {
        Weapon::Pistol => WeaponStyle {
            shape: |p| union([slab(p, 0.05, 0.0, 0.4, 0.11, 0.03), slab(p, -0.24, 0.13, 0.11, 0.2, 0.04)]),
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
                    slab(p, -0.15, 0.0, 0.45, 0.13, 0.04),
                    slab(p, 0.45, 0.0, 0.3, 0.06, 0.02),
                    slab(p, -0.05, 0.2, 0.09, 0.18, 0.03),
                    slab(p, -0.62, 0.05, 0.14, 0.14, 0.04),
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
                    slab(above_and_below(p), 0.22, 0.1, 0.48, 0.08, 0.03),
                    slab(p, -0.3, 0.0, 0.24, 0.2, 0.06),
                    slab(p, -0.6, 0.04, 0.16, 0.12, 0.04),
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
                    slab(p, -0.32, 0.0, 0.36, 0.12, 0.04),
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
                    slab(p, -0.12, 0.0, 0.56, 0.17, 0.05),
                    polygon(above_and_below(p), &[[0.78, -0.02], [0.5, 0.25], [0.3, 0.17], [0.3, -0.2]]),
                    slab(p, -0.66, 0.0, 0.08, 0.24, 0.03),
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
                    slab(p, -0.4, 0.0, 0.36, 0.1, 0.04),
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
