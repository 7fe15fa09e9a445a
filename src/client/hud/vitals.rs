//! The player's own health, shield, stamina and weapon, and the reticle.

use std::f32::consts::TAU;

use macroquad::math::{Rect, Vec2, vec2};

use crate::client::gfx::{Align, Canvas, Paint, Sprite, theme};
use crate::sim::tuning::*;
use crate::sim::{Fighter, Weapon};

pub fn draw(canvas: &mut Canvas, size: Vec2, fighter: &Fighter) {
    let card = Rect::new(theme::MARGIN, size.y - theme::MARGIN - 74.0, 330.0, 74.0);
    canvas.panel(card, 12.0, theme::PANEL.faded(0.82));
    let health = f32::from(fighter.health) / f32::from(HEALTH);
    let paint = if health > 0.3 { theme::TEXT } else { theme::DANGER };
    canvas.text(
        &fighter.health.to_string(),
        vec2(card.x + 44.0, card.center().y),
        theme::HEADING,
        Align::Centre,
        paint,
    );
    let (shield, stamina) =
        (f32::from(fighter.shield) / f32::from(SHIELD), f32::from(fighter.stamina) / f32::from(STAMINA));
    let stamina_paint = if fighter.stamina >= ROLL_STAMINA { theme::GOLD } else { theme::GOLD.shaded(0.5) };
    for (y, height, icon, share, paint) in [
        (12.0, 16.0, Sprite::Cross, health, paint),
        (36.0, 9.0, Sprite::Visor, shield, theme::ICE),
        (53.0, 9.0, Sprite::TagBolt, stamina, stamina_paint),
    ] {
        canvas.sprite(icon, vec2(card.x + 96.0, card.y + y + height / 2.0), 10.0, 0.0, paint);
        canvas.meter(Rect::new(card.x + 112.0, card.y + y, 204.0, height), share, paint);
    }

    let (card, weapon) = (Rect { x: size.x - theme::MARGIN - 290.0, w: 290.0, ..card }, fighter.weapon());
    canvas.panel(card, 12.0, theme::PANEL.faded(0.82));
    canvas.sprite(
        Sprite::weapon(weapon),
        vec2(card.x + 52.0, card.center().y),
        46.0,
        0.0,
        if weapon == Weapon::Pistol { theme::STEEL } else { theme::GOLD },
    );
    let (loaded, magazine) = (fighter.magazines[weapon as usize], weapon.tuning().magazine);
    let name = if fighter.reload_ticks > 0 { "Reloading" } else { weapon.tuning().name };
    canvas.text(name, vec2(card.x + 104.0, card.y + 23.0), theme::BODY, Align::Left, theme::TEXT);
    if weapon.tuning().reserve.is_some() {
        canvas.text(
            &format!("+{}", fighter.reserves[weapon as usize]),
            vec2(card.right() - 14.0, card.y + 24.0),
            theme::SMALL,
            Align::Right,
            theme::DIM,
        );
    }
    let pitch = 174.0 / f32::from(magazine);
    for round in 0..magazine {
        let rect = Rect::new(card.x + 104.0 + pitch * f32::from(round), card.y + 45.0, pitch - 3.0, 16.0);
        canvas.panel(rect, 3.0, if round < loaded { theme::GOLD } else { theme::RAISED });
    }
    let carried: Vec<_> = Weapon::ALL.iter().copied().filter(|&other| fighter.can_use(other)).collect();
    for (place, &other) in carried.iter().rev().enumerate().filter(|_| carried.len() > 1) {
        let slot = Rect::new(card.right() - 72.0 - 76.0 * place as f32, card.y - 38.0, 72.0, 32.0);
        let paint = if other == weapon { theme::GOLD } else { theme::DIM };
        canvas.panel(slot, 8.0, theme::PANEL.faded(0.82));
        canvas.text(
            &(other as u8 + 1).to_string(),
            vec2(slot.x + 14.0, slot.center().y),
            theme::SMALL,
            Align::Centre,
            paint,
        );
        canvas.sprite(Sprite::weapon(other), vec2(slot.x + 47.0, slot.center().y), 24.0, 0.0, paint);
    }
}

/// Another player at this machine, in the `place`th small card along the bottom.
pub fn companion(canvas: &mut Canvas, size: Vec2, place: usize, fighter: &Fighter, name: &str, paint: Paint) {
    let card = Rect::new(366.0 + 198.0 * place as f32, size.y - theme::MARGIN - 74.0, 190.0, 74.0);
    canvas.panel(card, 12.0, theme::PANEL.faded(0.82));
    let rounds = fighter.magazines[fighter.weapon() as usize].to_string();
    canvas.text(
        &canvas.fitted(name, theme::SMALL, 136.0),
        card.point() + vec2(12.0, 18.0),
        theme::SMALL,
        Align::Left,
        paint,
    );
    canvas.text(&rounds, vec2(card.right() - 12.0, card.y + 18.0), theme::SMALL, Align::Right, theme::GOLD);
    for (y, share, paint) in [
        (35.0, f32::from(fighter.health) / f32::from(HEALTH), theme::TEXT),
        (46.0, f32::from(fighter.shield) / f32::from(SHIELD), theme::ICE),
        (57.0, f32::from(fighter.stamina) / f32::from(STAMINA), theme::GOLD),
    ] {
        canvas.meter(Rect::new(card.x + 12.0, card.y + y, card.w - 24.0, 7.0), share, paint);
    }
}

/// `style` is an index into [`theme::RETICLE_NAMES`]. A ring fills while a reflect cools down, and a gold one
/// runs round it during a reload.
pub fn reticle(canvas: &mut Canvas, at: Vec2, fighter: &Fighter, recoil: f32, style: u8, paint: Paint) {
    let (radius, readiness) = (
        13.0 + 7.0 * recoil,
        1.0 - f32::from(fighter.reflect_cooldown_ticks) / f32::from(REFLECT_COOLDOWN_TICKS),
    );
    if style == 0 || readiness < 1.0 {
        canvas.ring(at, radius, 5.5, theme::NIGHT.faded(0.55));
        canvas.dial(at, radius, 2.6, readiness, paint);
    }
    for out in (0..4).map(|quarter| Vec2::from_angle(quarter as f32 * TAU / 4.0)).filter(|_| style < 2) {
        canvas.line(
            at + out * (radius - 4.0 - 3.0 * f32::from(style)),
            at + out * (radius + 6.0),
            2.6,
            paint,
        );
    }
    canvas.outlined(Sprite::Circle, at, if style == 2 { 7.0 } else { 3.2 }, 0.0, paint);
    if fighter.reload_ticks > 0 {
        canvas.dial(
            at,
            radius + 11.0,
            3.0,
            1.0 - f32::from(fighter.reload_ticks) / f32::from(fighter.weapon().tuning().reload_ticks),
            theme::GOLD,
        );
    }
}
