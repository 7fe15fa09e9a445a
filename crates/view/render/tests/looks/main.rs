//! What the arena's pictures must be, measured on their pixels.

mod painter;
mod studio;

use glam::{Vec2, vec2};
use render::Quality;
use render::theme::Palette;
use scene::point;
use sim::{Arena, Event, EventKind, Map, Seat, Theme, Tile, Variant, Variants};
use strum::VariantArray;

use self::studio::{Studio, VIEWER, looks, shot};

const SIZE: Vec2 = vec2(480.0, 270.0);
const ENEMY: Seat = Seat::new(1);

fn maps() -> impl Iterator<Item = Map> {
    (0..sim::map::BUILT_IN.len()).map(Map::built_in)
}

fn map_of(theme: Theme) -> Map {
    maps().find(|map| map.arena.theme == theme).unwrap()
}

/// The middles of the tiles of one kind, nearest to `pos` first.
fn tiles_near(arena: &Arena, tile: Tile, pos: Vec2) -> Vec<sim::Vec2> {
    let mut places =
        Vec::from_iter(arena.cells().filter(|&(x, y)| arena.tile(x, y) == tile).map(Arena::middle_of));
    places.sort_by(|a, b| point(*a).distance(pos).total_cmp(&point(*b).distance(pos)));
    places
}

fn share_of_the_way(sorted: &[f32], share: f32) -> f32 {
    sorted[((sorted.len() - 1) as f32 * share) as usize]
}

fn contrast(bright: f32, dark: f32) -> f32 {
    (bright + 0.05) / (dark + 0.05)
}

/// The brightest quarter of each thing is compared with the floor round it, and with all but the brightest hundredth
/// of the arena.
#[test]
fn fighters_and_hostile_shots_stand_out_most_in_every_theme_palette_and_quality() {
    let looks = Quality::VARIANTS.iter().map(|&quality| (quality, false)).chain([(Quality::High, true)]);
    for &theme in Theme::VARIANTS {
        for palette in [Palette::Usual, Palette::ColourBlind] {
            let mut studio = Studio::new(map_of(theme), Variants::empty(), 8, palette, SIZE);
            let middle = point(studio.map.arena.centre());
            let places = Vec::from_iter(
                tiles_near(&studio.map.arena, Tile::Floor, middle).into_iter().step_by(7).take(10),
            );
            for (seat, &pos) in Seat::all().zip(&places[..8]) {
                (studio.world[seat].pos, studio.world[seat].protection_ticks) = (pos, 0);
            }
            for (quality, is_high_contrast) in looks.clone() {
                (studio.canvas.quality, studio.canvas.is_high_contrast) = (quality, is_high_contrast);
                studio.show(middle, &[shot(point(places[8]), 0), shot(point(places[9]), 1)]);
                let picture = studio.picture();
                studio.stage.scene.fighters.clear();
                studio.stage.scene.shots.clear();
                let (empty, tile) = (studio.picture(), studio.stage.camera.pixels_per_tile());
                let arena = share_of_the_way(&empty.round(SIZE / 2.0, SIZE.x), 0.99);
                for (index, &pos) in places.iter().enumerate() {
                    let (pixel, radius) =
                        (studio.stage.camera.to_screen(point(pos)), if index < 8 { 0.4 } else { 0.15 });
                    let thing = share_of_the_way(&picture.round(pixel, radius * tile), 0.75);
                    let floor = share_of_the_way(&picture.round(pixel, 2.0 * tile), 0.4);
                    let name = format!(
                        "{theme:?}, {quality:?}, {is_high_contrast}, thing {index}: {thing}, {floor}, {arena}"
                    );
                    assert!(contrast(thing, floor) >= 3.0 && (thing > arena || is_high_contrast), "{name}");
                }
            }
        }
    }
}

#[test]
fn a_fighter_in_cover_or_darkness_shows_equally_at_every_quality_and_a_hidden_one_changes_no_pixel() {
    for is_dark in [false, true] {
        let map =
            maps().find(|map| map.arena.cells().any(|(x, y)| map.arena.tile(x, y) == Tile::Cover)).unwrap();
        let mut studio = Studio::new(
            map,
            is_dark.then_some(Variant::Darkness).into_iter().collect(),
            2,
            Palette::Usual,
            SIZE,
        );
        let arena = studio.map.arena.clone();
        let place =
            tiles_near(&arena, if is_dark { Tile::Floor } else { Tile::Cover }, point(arena.centre()))[0];
        (studio.world[ENEMY].pos, studio.world[ENEMY].protection_ticks) = (place, 0);
        let mut opacities = Vec::new();
        for viewer in tiles_near(&arena, Tile::Floor, point(place)).into_iter().skip(1).step_by(3) {
            studio.world[VIEWER].pos = viewer;
            studio.show(point(place), &[]);
            let opacity = studio.stage.scene.fighter(ENEMY).unwrap().opacity;
            if opacities
                .iter()
                .any(|seen: &f32| (seen - opacity).abs() < 0.2 && (opacity > 0.0 || *seen == 0.0))
            {
                continue;
            }
            opacities.push(opacity);
            // What shows of a fighter is what changes when they wear another colour, whatever is behind them.
            let shown = Vec::from_iter(Quality::VARIANTS.iter().map(|&quality| {
                studio.canvas.quality = quality;
                studio.show(point(place), &[]);
                let [one, other] = [1, 4].map(|colour| {
                    studio.looks = looks(Palette::Usual, |seat| if seat == ENEMY { colour } else { 0 });
                    studio.picture()
                });
                studio.stage.scene.fighters.retain(|fighter| fighter.seat != ENEMY);
                assert_eq!(studio.picture() == other, opacity == 0.0, "{quality:?} at {opacity}");
                one.rgba
                    .iter()
                    .zip(other.rgba)
                    .map(|(one, other)| f32::from(one.abs_diff(other)))
                    .sum::<f32>()
            }));
            assert!(
                shown.iter().all(|it| (it - shown[0]).abs() <= 0.03 * shown[0]),
                "{shown:?} at {opacity}"
            );
        }
        assert!(opacities.contains(&0.0) && opacities.len() > 2, "{opacities:?}");
    }
}

/// Counts the swings of at least a tenth in `levels`. Two opposite swings are one flash.
fn swings(levels: impl Iterator<Item = f32>) -> usize {
    let (mut count, mut low, mut high, mut way) = (0, f32::MAX, f32::MIN, 0);
    for level in levels {
        (low, high) = (low.min(level), high.max(level));
        let turn = if way <= 0 && level - low >= 0.1 {
            1
        } else if way >= 0 && high - level >= 0.1 {
            -1
        } else {
            continue;
        };
        (count, low, high, way) = (count + 1, level, level, turn);
    }
    count
}

/// By WCAG, pixels that flash more than three times a second may cover at most a quarter of any area that is a third of
/// the screen each way.
#[test]
fn nothing_flashes_more_than_three_times_a_second_in_a_rally_of_twelve_among_sixteen_fighters() {
    const AREA: (usize, usize) = (80, 48);
    let size = vec2(240.0, 144.0);
    let mut studio = Studio::new(map_of(Theme::Glacier), Variants::empty(), 16, Palette::Usual, size);
    let (middle, mut pictures) = (point(studio.map.arena.centre()), Vec::new());
    (0..240).for_each(|_| _ = studio.step());
    // The shot is returned six times a second, and then kills.
    for frame in 0..180 {
        let (rally, along) = (1 + frame / 10, f32::from(frame % 10) / 10.0);
        let pos = middle + Vec2::X * (4.0 * along - 2.0) * if rally % 2 == 0 { 1.0 } else { -1.0 };
        let shots = Vec::from_iter((rally <= 12).then(|| shot(pos, rally)));
        let place = sim::Vec2::new(sim::Fx::from_num(pos.x), sim::Fx::from_num(pos.y));
        let kind = if rally <= 12 { EventKind::Reflect } else { EventKind::Kill };
        let staged = (along == 0.0 && rally <= 13)
            .then(|| Event { rally, ..Event::new(kind, Seat::new(usize::from(rally % 2)), place) });
        for event in studio.step().iter().chain(staged) {
            studio.stage.play(&event, &studio.looks, Some(VIEWER));
        }
        studio.show(middle, &shots);
        pictures.push(studio.picture());
    }
    let mut most: f32 = 0.0;
    for second in pictures.windows(60).step_by(10) {
        let flashes = |pixel: usize| swings(second.iter().map(|picture| picture.pixels[pixel])) > 6;
        let is_flashing = Vec::from_iter((0..second[0].pixels.len()).map(flashes));
        for (left, top) in
            (0..=160).step_by(10).flat_map(|left| (0..=96).step_by(12).map(move |top| (left, top)))
        {
            let rows = is_flashing.chunks(second[0].width).skip(top).take(AREA.1);
            let count = rows.flat_map(|row| &row[left..left + AREA.0]).filter(|&&flashes| flashes).count();
            most = most.max(count as f32 / (AREA.0 * AREA.1) as f32);
        }
    }
    println!("at most {most} of an area flashes");
    assert!(0.0 < most && most < 0.25);
}
