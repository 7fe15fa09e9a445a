use super::*;
use crate::map::{MAX_FILE_BYTES, MapError, parse};

/// A map as it was written in format 1. It must open for ever.
const FORMAT_1: &str = include_str!("../../../../tests/samples/map-v1.toml");

#[track_caller]
fn assert_refused(from: &str, to: &str, message: &str) {
    assert!(FORMAT_1.contains(from));
    let error = parse(&FORMAT_1.replacen(from, to, 1)).unwrap_err().to_string();
    assert!(error.starts_with(message), "{error}");
}

#[test]
fn the_format_1_sample_opens_whole() {
    let arena = parse(FORMAT_1).unwrap();
    assert_eq!((arena.name.as_str(), arena.width, arena.height), ("Sample", 13, 6));
    assert_eq!((arena.spawns.len(), arena.pads.len(), arena.points[1]), (3, 7, at("6.5", "2.5")));
    let tiles = [(0, 0), (1, 0), (3, 3), (5, 3), (2, 2)].map(|(x, y)| arena.tile(x, y));
    assert_eq!(tiles, [Tile::Void, Tile::Wall, Tile::Pit, Tile::Cover, Tile::Floor]);
}

#[test]
fn a_map_as_people_save_it_reads_like_the_clean_one() {
    let clean = parse(FORMAT_1).unwrap();
    for (how, source) in [
        ("Windows line ends and a byte-order mark", format!("\u{feff}{}", FORMAT_1.replace('\n', "\r\n"))),
        (
            "trailing spaces, which make rows ragged",
            FORMAT_1.replace("#\n", "#  \t\n").replacen("#  \t", "#", 2),
        ),
        ("blank lines", FORMAT_1.replace('\n', "\n\n  \n")),
        ("indented", FORMAT_1.replace('\n', "\n    ")),
        ("indented with tabs", FORMAT_1.replace('\n', "\n\t")),
        ("double quotes", FORMAT_1.replace("'''", "\"\"\"")),
        ("no version and no last line end", FORMAT_1.replace("version = 1", "").trim_end().to_owned()),
    ] {
        assert_eq!(parse(&source).as_ref(), Ok(&clean), "{how}");
    }
}

#[test]
fn each_flaw_is_named_with_its_line_and_column() {
    assert_refused("#r.", "#r?", "line 5, column 3: '?' is not a tile");
    assert_refused("#r.", "#..", "line 3, column 8: the grid has no red spawn");
    assert_refused("b#", "b.", "line 5, column 13: the border is open");
    assert_refused("C..#\n", "C..\n", "line 6, column 12: the border is open");
    assert_refused("A", ".", "line 6, column 7: there is a point B but no point A");
    assert_refused("C", "B", "line 6, column 10: there is already a point B");
    assert_refused(
        "#..A..B..C..#\n#..~.%......#",
        "#..A..B....##\n#..~.%....#C#\n#.........###",
        "line 7, column 12: point 'C' cannot be reached",
    );
    assert_refused("version = 1", "version = 2", "line 1, column 11: this map is in format 2");
    assert_refused("\"Sample\"", "Sample", "line 2, column 8: ");
    assert_refused("\"Sample\"", "\"\"", "line 2, column 8: the name must be");
    assert_refused("b#", &format!("b{}#", ".".repeat(90)), "line 5, column 97: a grid is at most 96 by 64");
}

#[test]
fn an_oversized_map_is_refused() {
    assert_eq!(parse(&format!("{FORMAT_1}{}", " ".repeat(MAX_FILE_BYTES))), Err(MapError::TooLarge));
}

#[test]
fn damaged_maps_are_refused_or_playable() {
    let mut rng = Rng::new(5);
    let mut playable = 0;
    for _ in 0..2000 {
        let mut bytes = FORMAT_1.as_bytes().to_vec();
        for _ in 0..=rng.below(3) {
            let (to, from) = (rng.below(bytes.len() as u32), rng.below(bytes.len() as u32));
            bytes[to as usize] = if rng.one_in(4) { rng.bits() as u8 } else { bytes[from as usize] };
        }
        let Ok(arena) = parse(&String::from_utf8_lossy(&bytes)) else { continue };
        let mut scene = Scenario { arena, inputs: [Input::AWAY; MAX_SEATS], ..Scenario::new(Mode::Control) };
        Seat::all()
            .take(4)
            .for_each(|seat| scene.world.seat(seat, 1, Team::from_byte(seat.index() as u8 % 2), Level::Hard));
        assert!(scene.run(60).count(EventKind::Spawn) >= 2);
        playable += 1;
    }
    assert!(playable > 50);
}

#[test]
fn the_built_in_maps_have_everything_and_are_mirrored_between_the_teams() {
    for map::BuiltIn { key, name, source, .. } in map::BUILT_IN {
        let arena = parse(source).unwrap_or_else(|error| panic!("{key}: {error}"));
        assert_eq!(arena.name, name);
        let flip = |pos: Vec2| Vec2::new(Fx::from_num(arena.width) - pos.x, pos.y);
        assert!(
            (0..arena.height)
                .all(|y| (0..arena.width).all(|x| arena.tile(x, y) == arena.tile(arena.width - 1 - x, y)))
        );
        assert!(
            arena.pads.iter().all(|pad| arena
                .pads
                .iter()
                .any(|twin| twin.pos == flip(pad.pos) && twin.pickup == pad.pickup))
        );
        assert!(
            arena.points.len() == 3 && arena.points.iter().all(|&point| arena.points.contains(&flip(point)))
        );
        assert!(
            Weapon::ALL[1..]
                .iter()
                .all(|&weapon| arena.pads.iter().any(|pad| pad.pickup == Pickup::Weapon(weapon))),
            "{key}"
        );
    }
}
