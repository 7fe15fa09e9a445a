//! How each weapon looks and sounds. Its name and its numbers are in [`sim::tuning`].

use glam::Vec2;
use sim::Weapon;

use crate::client::audio::synth::{Layer, buzz, noise, sine};
use crate::client::gfx::field::{above_and_below, circle, outline, polygon, slab, stroke, union};
use crate::client::gfx::{Paint, theme};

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
    pub sound: &'static [Layer],
    pub pickup_sound: &'static [Layer],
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
            sound: const { &[buzz(0.14, [760.0, 110.0], 0.22), noise(0.09, [6000.0, 700.0], 0.3)] },
            pickup_sound: const {
                &[noise(0.04, [2600.0, 1500.0], 0.25), sine(0.1, [660.0, 660.0], 0.1).after(0.06)]
            },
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
            sound: const { &[buzz(0.07, [1100.0, 280.0], 0.13), noise(0.05, [7000.0, 1500.0], 0.18)] },
            pickup_sound: const {
                &[
                    noise(0.03, [4200.0, 3000.0], 0.25),
                    noise(0.03, [4200.0, 3000.0], 0.25).after(0.05),
                    noise(0.03, [4200.0, 3000.0], 0.25).after(0.1),
                    sine(0.14, [880.0, 880.0], 0.12).after(0.15),
                ]
            },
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
            sound: const { &[noise(0.3, [5000.0, 250.0], 0.5), sine(0.16, [170.0, 45.0], 0.3)] },
            pickup_sound: const {
                &[noise(0.09, [700.0, 2200.0], 0.35), noise(0.09, [2200.0, 600.0], 0.4).after(0.15)]
            },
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
            sound: const { &[sine(0.24, [420.0, 1250.0], 0.2), buzz(0.2, [433.0, 1290.0], 0.08)] },
            pickup_sound: const { &[buzz(0.4, [140.0, 1100.0], 0.1), sine(0.4, [283.0, 2230.0], 0.06)] },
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
            sound: const { &[noise(0.5, [350.0, 2600.0], 0.45), sine(0.2, [130.0, 50.0], 0.3)] },
            pickup_sound: const {
                &[
                    sine(0.14, [150.0, 80.0], 0.3),
                    buzz(0.07, [1320.0, 1320.0], 0.08).after(0.2),
                    buzz(0.07, [1320.0, 1320.0], 0.08).after(0.32),
                ]
            },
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
            sound: const { &[buzz(0.36, [2300.0, 90.0], 0.26), noise(0.22, [9000.0, 900.0], 0.25)] },
            pickup_sound: const { &[sine(0.55, [220.0, 440.0], 0.14), sine(0.55, [1325.0, 2660.0], 0.07)] },
            shot_form: ShotForm::Spike,
            shot_size: 0.14,
            shot_paint: Some(theme::VIOLET),
            weight: 2.0,
            drops_shells: false,
        },
    }
}
