//! What gives light: the fixed lamps of an arena, and whatever shines in a scene.

use glam::{IVec2, Vec2, ivec2, vec2};
use scene::{Landmark, Scene};
use sim::camp::{Fixture, Station, Structure};
use sim::map::Piece;
use sim::wilds::MonsterState;
use sim::{Arena, Cell, Seat, Theme, Tile, Variant};

use super::arena::{cell_randoms, middle};
use super::light::{Lamp, LightMap};
use super::{Appearances, fixtures, scenery, shot, walls, wilderness};
use crate::art::{Paint, noise, theme};
use crate::canvas::Quality;
use crate::content::{self, ThemeStyle};

const FIRE: Paint = Paint::hex(0xffa050);
const LAVA: Paint = Paint::hex(0xff6a28);

/// No light makes the floor a lighter grey than this, so that fighters and shots stay the brightest things.
const BRIGHTEST_FLOOR: f32 = 0.46;

fn fixed_lamp(arena: &Arena, style: &ThemeStyle, is_wild: bool, cell @ (x, y): Cell) -> Option<Lamp> {
    let (pos, [chance]) = (middle(cell), cell_randoms(cell));
    Some(match (arena.piece(cell), arena.theme) {
        (Piece::Pit, Theme::Forge) => Lamp::new(pos, 3.4, LAVA, 0.3 + 0.3 * chance),
        (Piece::Pit, Theme::Temple) => Lamp::new(pos, 2.0, theme::VIOLET, 0.14),
        (Piece::Pit, _) => Lamp::new(pos, 2.0, theme::ICE, 0.1),
        (Piece::Gate(letter), _) => Lamp::new(pos, 3.0, fixtures::pair_paint(letter), 1.0),
        _ if is_wild => Lamp::new(wilderness::glowing_spot(arena, cell)?, 4.6, style.light, 1.4),
        _ if walls::has_lamp(arena, cell) => Lamp::new(pos + vec2(0.0, 0.8), 6.5, style.light, 1.9),
        (_, Theme::Forge) if arena.tile(x, y) == Tile::Floor && scenery::has_grate(cell) => {
            Lamp::new(pos, 2.8, LAVA, 1.0)
        }
        _ => return None,
    })
}

pub fn light_map(arena: &Arena, style: &ThemeStyle, is_wild: bool) -> LightMap {
    let tile = |cell: IVec2| {
        // The sky's light falls in broad, slanting patches.
        let patch = noise(vec2(0.13 * (cell.x + cell.y) as f32, 0.24 * (cell.x - cell.y) as f32) + 50.0);
        let ambient = style.ambient.shaded(0.62 + 0.85 * patch * patch);
        (ambient, matches!(arena.tile(cell.x, cell.y), Tile::Wall | Tile::Mirror))
    };
    let lamps = arena.cells().filter_map(|cell| fixed_lamp(arena, style, is_wild, cell));
    let [red, green, blue, _] = style.floor[1].into();
    let peak = BRIGHTEST_FLOOR / (0.25 * red + 0.65 * green + 0.1 * blue);
    LightMap::new(ivec2(arena.width, arena.height), tile, peak, lamps.collect())
}

fn of_landmark(pos: Vec2, landmark: Landmark, time: f32) -> Option<Lamp> {
    let flicker = 1.0 + 0.06 * (5.0 * time + pos.x).sin();
    Some(match landmark {
        Landmark::Station(Station::Fixture(Fixture::Hearth) | Station::Structure(Structure::Campfire), _) => {
            Lamp::new(pos, 7.5, FIRE, 2.1 * flicker)
        }
        Landmark::Station(Station::Structure(Structure::Lantern | Structure::Pot), _)
        | Landmark::Keeper(..) => Lamp::new(pos, 4.0, FIRE, 1.3),
        Landmark::Exit(_) => Lamp::new(pos, 6.0, theme::GREEN, 1.4),
        Landmark::Chest(_) => Lamp::new(pos, 3.5, theme::GOLD, 1.2),
        _ => return None,
    })
}

/// The lamps of a scene, the most important first. Another player's fighter gives no light in cover, in the Darkness
/// variant or while at all hidden, or they would be easier to see at a higher quality.
pub fn of_scene(
    lamps: &mut Vec<Lamp>,
    arena: &Arena,
    scene: &Scene,
    looks: &Appearances,
    locals: &[Seat],
    quality: Quality,
    time: f32,
) {
    let of_shot = |shot: &scene::ShotView| {
        let rally = f32::from(shot.rally.min(shot::TOP_RALLY));
        Lamp::new(
            shot.pos,
            2.3 + 0.55 * rally,
            shot::paint(shot, looks, !locals.is_empty()),
            1.1 + 0.16 * rally,
        )
    };
    let is_dark = scene.variants.contains(Variant::Darkness);
    lamps.extend(scene.shots.iter().filter(|shot| shot.rally > 1).map(of_shot));
    for fighter in scene.fighters.iter().filter(|fighter| locals.contains(&fighter.seat)) {
        lamps.push(Lamp::new(
            fighter.pos + 0.6 * Vec2::from_angle(fighter.aim),
            5.5,
            Paint::hex(0xfff0d8),
            1.0,
        ));
    }
    for boss in scene.wilds.monsters.iter().filter(|monster| monster.species.is_boss()) {
        let dying = if boss.state == MonsterState::Fainted { 2.0 * boss.progress } else { 0.0 };
        lamps.push(Lamp::new(
            boss.pos,
            7.0,
            content::boss_glow(boss.species),
            1.2 + 0.3 * f32::from(boss.phase) + dying,
        ));
    }
    lamps
        .extend(scene.wilds.landmarks.iter().filter_map(|&(pos, landmark)| of_landmark(pos, landmark, time)));
    if quality == Quality::High {
        let is_in_the_open = |it: &scene::FighterView| {
            !is_dark && it.opacity == 1.0 && arena.tile(it.pos.x as i32, it.pos.y as i32) != Tile::Cover
        };
        let others = scene.fighters.iter().filter(|it| is_in_the_open(it) && !locals.contains(&it.seat));
        lamps.extend(
            others.map(|it| Lamp::new(it.pos, 3.0, looks.paint(it.seat).mix(theme::WHITE, 0.3), 0.85)),
        );
        lamps.extend(scene.shots.iter().filter(|shot| shot.rally <= 1).map(of_shot));
    }
}
