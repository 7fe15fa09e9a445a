//! Draws a monster in the arena: its shadow and figure, the warning of its next attack, and the icons of its state.

use std::f32::consts::{PI, TAU};

use macroquad::math::{Rect, Vec2, vec2};
use scene::{MonsterView, Warning};
use sim::Terrain;
use sim::wilds::{Breed, MonsterState};
use text::tr;

use super::monster_figure::Finish;
use super::rigs::Rig;
use super::{Appearances, boss, monster_figure};
use crate::art::{Paint, Sprite, theme};
use crate::canvas::{Align, Canvas};

/// The half-width of a monster's picture, as a multiple of its collision radius.
const SIZE: f32 = 2.1;
/// A boss is drawn closer to its radius, or shots would seem to pass through much of its picture.
const BOSS_SIZE: f32 = 1.85;
/// A grown monster is drawn this many times larger.
const GROWTH: f32 = 1.18;
const EARTH: Paint = Paint::hex(0x8a6844);

pub fn radius(monster: &MonsterView) -> f32 {
    monster.species.tuning().radius.to_num()
}

pub fn half_size(monster: &MonsterView) -> f32 {
    let size = if monster.species.is_boss() { BOSS_SIZE } else { SIZE };
    let growths = i32::from(monster.is_grown) + i32::from(monster.breed == Breed::Elite);
    size * radius(monster) * GROWTH.powi(growths)
}

/// Marks on the floor where a monster's attack is about to land. An attack that no shield stops is violet.
pub fn warning(canvas: &mut Canvas, terrain: &Terrain, monster: &MonsterView, looks: &Appearances) {
    if monster.state != MonsterState::WindingUp {
        return;
    }
    let (pos, progress, forward) = (monster.pos, monster.progress, Vec2::from_angle(monster.aim));
    let own = monster.owner.map(|seat| looks.paint(seat).faded(0.6));
    let [usual, unblockable] = [theme::HOSTILE, theme::VIOLET].map(|paint| own.unwrap_or(paint));
    let reach = |most: f32| scene::reach(terrain, pos, forward, most);
    match monster.warning {
        Warning::Shots(_) => {
            let mouth = pos + forward * (radius(monster) + 0.3);
            canvas.halo(mouth, 0.4 + 0.7 * progress, usual.glow(1.0));
            canvas.ring(mouth, 0.9 * (1.1 - progress), 0.06, usual.mix(theme::WHITE, progress));
        }
        Warning::Line(most) | Warning::Lance(most) => {
            let paint = if matches!(monster.warning, Warning::Lance(_)) { unblockable } else { usual };
            canvas.line(
                pos,
                pos + forward * reach(most),
                0.03 + 0.12 * progress.powi(3),
                paint.faded(0.4 + 0.6 * progress),
            );
        }
        Warning::Charge(most) => {
            let length = reach(most);
            canvas.line(pos, pos + forward * length, 2.0 * radius(monster), usual.faded(0.16));
            for along in (1..=(length / 0.9) as i32).map(|step| 0.9 * step as f32) {
                let strength = if along < progress * length { 0.95 } else { 0.3 };
                canvas.sprite(
                    Sprite::Arrow,
                    pos + forward * along,
                    0.5 * radius(monster),
                    monster.aim,
                    usual.faded(strength),
                );
            }
        }
        Warning::Slam(reach) => {
            canvas.disc(pos, reach * progress, unblockable.faded(0.25));
            canvas.ring(pos, reach, 0.09, unblockable);
        }
        Warning::Spell(reach) => {
            canvas.ring(pos, reach * progress, 0.05, theme::GREEN.faded(0.5));
            canvas.halo(pos, 1.6, theme::GREEN.glow(0.6 * progress));
        }
    }
}

pub fn draw(
    canvas: &mut Canvas,
    monster: &MonsterView,
    pose: (&Rig, Finish),
    looks: &Appearances,
    time: f32,
) {
    let (pos, size) = (monster.pos, half_size(monster));
    if monster.species.is_boss() && !canvas.is_high_contrast && monster.state != MonsterState::Arriving {
        boss::aura(canvas, monster, size, if canvas.reduces_motion { 0.0 } else { time });
    }
    match monster.state {
        MonsterState::Digging => return mound(canvas, monster, time),
        MonsterState::Arriving => {
            canvas.sprite(
                Sprite::Smoke,
                pos,
                1.2 * size * monster.progress.sqrt(),
                3.0 * time,
                theme::NIGHT.faded(0.8),
            );
            canvas.ring(pos, size * (1.6 - monster.progress), 0.06, theme::HOSTILE.faded(0.8));
        }
        MonsterState::Fainted if monster.owner.is_none() => {}
        _ => {
            canvas.blurred(Sprite::Circle, pos + vec2(0.08, 0.16), 0.8 * size, 0.0, theme::NIGHT.faded(0.65))
        }
    }
    if canvas.is_high_contrast && monster.owner.is_none() {
        canvas.ring(pos, 0.85 * size, 0.07, theme::HOSTILE);
    }
    let collar = monster
        .owner
        .map(|seat| looks.paint(seat))
        .or((monster.breed == Breed::Rivals).then_some(theme::DANGER))
        .or((monster.breed == Breed::Elite).then_some(theme::GOLD));
    if let Some(paint) = collar {
        canvas.halo(pos, 2.0 * size, paint.glow(if monster.is_ridden { 0.5 } else { 0.2 }));
        canvas.ring(pos, 0.9 * size, if monster.is_ridden { 0.09 } else { 0.05 }, paint.faded(0.85));
    }
    canvas.opacity = match monster.state {
        MonsterState::Dodging => 0.5,
        MonsterState::Fainted if monster.owner.is_none() => 1.0 - monster.progress.powi(6),
        _ => 1.0,
    };
    monster_figure::draw(canvas, monster, pose, size, None, time);
    canvas.opacity = 1.0;

    if monster.species.is_boss() {
        boss::armour(canvas, monster, time);
        boss::dying_light(canvas, monster, size);
    }
    let guard = (monster.aim - 1.2, 2.4);
    match monster.state {
        MonsterState::Blocking => canvas.arc(pos, 0.95 * size, 0.1, guard, theme::ICE.faded(0.85)),
        MonsterState::Reflecting => {
            canvas.soft_arc(pos, size, 0.5, guard, looks.palette.reflected().glow(1.0));
            canvas.arc(pos, size, 0.14, guard, theme::WHITE);
        }
        _ => {}
    }
    for glint in (0..3).filter(|_| monster.breed == Breed::Rare).map(|glint| 0.9 * time + glint as f32 / 3.0)
    {
        let place = pos + Vec2::from_angle(2.4 * glint.floor() + TAU * glint.fract() * 0.1) * 0.8 * size;
        canvas.sprite(Sprite::Star, place, 0.22 * (PI * glint.fract()).sin(), 0.0, theme::GOLD.glow(1.0));
    }
}

/// Draws the mound of earth over a monster that is tunnelling.
fn mound(canvas: &mut Canvas, monster: &MonsterView, time: f32) {
    for behind in (0..5).rev().map(|step| step as f32) {
        let place = monster.pos - monster.velocity * 0.04 * behind
            + 0.06 * Vec2::from_angle(25.0 * time + 2.0 * behind);
        canvas.outlined(Sprite::Circle, place, 0.52 - 0.07 * behind, 0.0, EARTH.shaded(1.0 - 0.12 * behind));
    }
}

/// Draws a monster's health bar, and the icons that show it to be asleep, stunned, weak or ready to be caught.
pub fn status_icons(canvas: &mut Canvas, monster: &MonsterView, time: f32) {
    let (pos, size) = (monster.pos, half_size(monster));
    let above = pos - Vec2::Y * (0.85 * size + 0.2);
    match monster.state {
        MonsterState::Asleep => {
            let drift = (0.6 * time + 0.3 * f32::from(monster.id)).fract();
            canvas.label(
                tr!("arena-snore"),
                above + drift * vec2(0.4, -0.5),
                0.4 + 0.3 * drift,
                Align::Centre,
                theme::TEXT.faded(1.3 - drift),
            );
        }
        MonsterState::Stunned => {
            for star in (0..3).map(|star| 6.0 * time + star as f32 * TAU / 3.0) {
                canvas.outlined(
                    Sprite::Star,
                    above + Vec2::from_angle(star) * vec2(0.45, 0.16),
                    0.18,
                    star,
                    theme::GOLD,
                );
            }
        }
        MonsterState::Dazed => {
            let pulse = 0.06 * (7.0 * time).sin();
            canvas.halo(pos, 2.2, theme::GREEN.glow(0.3 + 0.7 * monster.caught));
            canvas.dial(pos, size + 0.2 + pulse, 0.05, 1.0 - monster.progress, theme::GREEN.faded(0.7));
            canvas.dial(pos, size + 0.2, 0.2, monster.caught, theme::WHITE);
            canvas.outlined(Sprite::Visor, above - Vec2::Y * (0.5 + pulse), 0.34, -PI / 2.0, theme::GREEN);
            return;
        }
        MonsterState::Fleeing => canvas.outlined(
            Sprite::Leaf,
            above + vec2(0.5, 0.1 * (14.0 * time).sin()),
            0.16,
            -1.0,
            theme::ICE,
        ),
        MonsterState::Fainted | MonsterState::Digging | MonsterState::Arriving => return,
        _ => {}
    }
    if monster.health < 1.0
        && !monster.species.is_boss()
        && !(monster.is_ridden && monster.level == sim::tuning::DUEL_LEVEL)
    {
        let width = (1.2 * size).max(0.6);
        let paint = match (monster.owner, monster.is_weak) {
            (Some(_), _) => theme::ICE,
            (None, true) => theme::GREEN,
            (None, false) => theme::DANGER,
        };
        canvas.meter(Rect::new(above.x - width / 2.0, above.y - 0.06, width, 0.12), monster.health, paint);
        if monster.is_weak {
            canvas.outlined(
                Sprite::Visor,
                above + Vec2::X * (width / 2.0 + 0.18),
                0.2,
                -PI / 2.0,
                theme::GREEN,
            );
        }
    }
}
