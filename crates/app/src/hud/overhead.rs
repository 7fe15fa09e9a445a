//! The parts of the HUD that follow things in the arena: names, health bars, and arrows toward what is off screen.

use macroquad::math::{Rect, Vec2, vec2};
use render::stage::{Appearances, Camera, Stage};
use render::{Align, Canvas, Icon, Paint, Sprite, theme};
use scene::Landmark;
use sim::Seat;
use sim::wilds::MonsterState;

const NAME_SIZE: f32 = theme::SMALL - 2.0;
/// Names and bars have their full size when a tile is this many units across. They shrink as the view zooms out, but
/// names never go below [`LEAST_NAME_SIZE`].
const FULL_TILE: f32 = 46.0;
const LEAST_NAME_SIZE: f32 = 11.0;

/// `size` is the screen's size in units. An enemy's health bar shows only just after a hit, unless
/// `shows_all_health`.
pub fn draw(
    canvas: &mut Canvas,
    size: Vec2,
    stage: &Stage,
    looks: &Appearances,
    viewer: Option<Seat>,
    shows_all_health: bool,
) {
    let scale = canvas.scale;
    let on_screen = |pos: Vec2| stage.camera.to_screen(pos) / scale;
    let shrink = (stage.camera.pixels_per_tile() / scale / FULL_TILE).min(1.0);
    let name_size = (NAME_SIZE * shrink).max(LEAST_NAME_SIZE);
    let mut names: Vec<Rect> = Vec::new();
    for fighter in stage.scene.fighters.iter().filter(|fighter| fighter.opacity > 0.0) {
        canvas.opacity = fighter.opacity;
        let above = on_screen(fighter.pos - vec2(0.0, 0.82));
        let is_own = viewer == Some(fighter.seat);
        if viewer.is_some() && !stage.camera.shows(fighter.pos) {
            if fighter.is_in_sight {
                edge_arrow(
                    canvas,
                    &stage.camera,
                    size,
                    on_screen(fighter.pos),
                    looks.paint(fighter.seat),
                    None,
                );
            }
            continue;
        }
        if shows_all_health
            || (fighter.health < 1.0 && !fighter.is_enemy)
            || stage.effects.reaction(fighter.seat).hit_flash > 1e-7
        {
            let bar = vec2(46.0 * shrink, (6.0 * shrink).max(3.0));
            canvas.meter(
                Rect::new(above.x - bar.x / 2.0, above.y - bar.y / 2.0, bar.x, bar.y),
                fighter.health,
                theme::DANGER.mix(theme::GREEN, fighter.health),
            );
        }
        if fighter.is_lagging {
            let blink = 0.7 + 0.3 * (8.0 * stage.time).sin();
            canvas.outlined(
                Icon::Mast,
                above - vec2(0.0, 2.3 * name_size),
                name_size,
                0.0,
                theme::GOLD.faded(blink),
            );
        }
        // In a crowd, a name that would be written over another is left out.
        let width = canvas.text_width(looks.name(fighter.seat), name_size);
        let place = Rect::new(above.x - width / 2.0, above.y, width, name_size);
        if let Some(banner) = looks.banner(fighter.seat) {
            let left = if is_own { above.x - 0.45 * name_size } else { place.x - 1.2 * name_size };
            render::stage::banner::draw(
                canvas,
                banner,
                Rect::new(left, above.y - 1.45 * name_size, 0.9 * name_size, 1.12 * name_size),
            );
        }
        if !is_own && !names.iter().any(|other| other.overlaps(&place)) {
            names.push(place);
            canvas.label(
                looks.name(fighter.seat),
                above - vec2(0.0, 0.85 * name_size),
                name_size,
                Align::Centre,
                looks.paint(fighter.seat).mix(theme::WHITE, 0.35),
            );
        }
        if fighter.is_in_sight {
            edge_arrow(canvas, &stage.camera, size, on_screen(fighter.pos), looks.paint(fighter.seat), None);
        }
    }
    canvas.opacity = 1.0;
    draw_pointers(canvas, size, stage, looks, viewer);
}

/// Points to fallen players, alert monsters, the next waypoint and control points, and to where hits came from.
fn draw_pointers(canvas: &mut Canvas, size: Vec2, stage: &Stage, looks: &Appearances, viewer: Option<Seat>) {
    let scale = canvas.scale;
    let on_screen = |pos: Vec2| stage.camera.to_screen(pos) / scale;
    for &(pos, landmark) in &stage.scene.wilds.landmarks {
        if let Landmark::Fallen(seat, _) = landmark {
            edge_arrow(canvas, &stage.camera, size, on_screen(pos), looks.paint(seat), Some('+'));
        }
    }
    for monster in
        stage.scene.wilds.monsters.iter().filter(|monster| monster.owner.is_none() && monster.is_alert)
    {
        let paint =
            if monster.state == MonsterState::Dazed { theme::GREEN } else { theme::HOSTILE.faded(0.8) };
        edge_arrow(canvas, &stage.camera, size, on_screen(monster.pos), paint, None);
    }
    if let Some((own, waypoint)) = viewer.and_then(|seat| stage.scene.fighter(seat)).zip(stage.waypoint)
        && let Some(way) = (waypoint - own.pos).try_normalize().filter(|_| waypoint.distance(own.pos) > 2.5)
    {
        let at = on_screen(own.pos + way * (2.3 + 0.2 * (5.0 * stage.time).sin()));
        canvas.halo(at, 34.0, theme::GOLD.glow(0.35));
        canvas.outlined(Sprite::Arrow, at, 24.0, way.to_angle(), theme::GOLD);
    }
    for point in &stage.scene.points {
        edge_arrow(
            canvas,
            &stage.camera,
            size,
            on_screen(point.pos),
            point.owner.map_or(theme::STEEL, |team| looks.palette.team(team)),
            Some(point.letter),
        );
    }
    if let Some(own) = viewer.and_then(|seat| stage.scene.fighter(seat)) {
        for &(direction, strength) in &stage.effects.hit_directions {
            canvas.soft_arc(
                on_screen(own.pos),
                120.0,
                26.0,
                (direction - 0.4, 0.8),
                theme::DANGER.faded(strength),
            );
        }
    }
}

/// Draws an arrow at the edge of the screen toward `target`, if `target` is off screen.
fn edge_arrow(
    canvas: &mut Canvas,
    camera: &Camera,
    size: Vec2,
    target: Vec2,
    paint: Paint,
    letter: Option<char>,
) {
    let offset = target - size / 2.0;
    let half = camera.viewport() / canvas.scale / 2.0;
    if offset.abs().cmplt(half).all() {
        return;
    }
    // The arrow keeps clear of the HUD at the top and the bottom.
    let at = size / 2.0 + offset / (offset.abs() / (half - vec2(26.0, 0.42 * half.y))).max_element();
    canvas.outlined(Sprite::Arrow, at, 15.0, offset.to_angle(), paint);
    if let Some(letter) = letter {
        canvas.label(
            &letter.to_string(),
            at - offset.normalize_or_zero() * 26.0,
            theme::BODY,
            Align::Centre,
            paint,
        );
    }
}
