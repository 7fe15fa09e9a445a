//! Reading map files, and the mistakes that are found in them.

use super::*;
use crate::map::TextProblem::{Design, Syntax};
use crate::map::{MAX_FILE_BYTES, MapError, Mistake, Piece, Problem, SyntaxProblem, TextProblem, parse};

/// A map as it was written in format 1. It must open for ever.
const FORMAT_1: &str = include_str!("../../../../../tests/samples/map-v1.toml");

fn mistakes(source: &str) -> Vec<Mistake> {
    match parse(source) {
        Ok(_) => Vec::new(),
        Err(MapError::Mistakes(mistakes)) => mistakes,
        Err(error) => panic!("{error:?}"),
    }
}

fn mistake(line: usize, column: usize, problem: TextProblem) -> Mistake {
    Mistake { line, column, problem }
}

/// Asserts that the sample has the `expected` mistake once `from` is replaced by `to`.
#[track_caller]
fn assert_refused(from: &str, to: &str, expected: Mistake) {
    assert!(FORMAT_1.contains(from));
    let found = mistakes(&FORMAT_1.replacen(from, to, 1));
    assert!(found.contains(&expected), "{found:?}");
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
    assert_refused("#r.", "#r?", mistake(5, 3, Syntax(SyntaxProblem::NotATile { symbol: '?' })));
    assert_refused("#r.", "#..", mistake(3, 8, Design(Problem::NoSpawn(Team::Red))));
    assert_refused("b#", "b.", mistake(5, 13, Design(Problem::OpenBorder)));
    assert_refused("C..#\n", "C..\n", mistake(6, 12, Design(Problem::OpenBorder)));
    assert_refused("A", ".", mistake(6, 7, Design(Problem::NoPoint { present: 'B', missing: 'A' })));
    assert_refused("C", "B", mistake(6, 10, Design(Problem::SecondPoint('B'))));
    assert_refused(
        "#..A..B..C..#\n#..~.%......#",
        "#..A..B....##\n#..~.%....#C#\n#.........###",
        mistake(7, 12, Design(Problem::Unreachable(Piece::Point(2)))),
    );
    assert_refused(
        "version = 1",
        "version = 3",
        mistake(1, 11, Syntax(SyntaxProblem::NewerFormat { version: 3 })),
    );
    let unquoted = mistakes(&FORMAT_1.replacen("\"Sample\"", "Sample", 1));
    assert!(matches!(
        unquoted[0],
        Mistake { line: 2, column: 8, problem: Syntax(SyntaxProblem::Toml { .. }) }
    ));
    assert_refused("\"Sample\"", "\"\"", mistake(2, 8, Design(Problem::Name)));
    assert_refused(
        "b#",
        &format!("b{}#", ".".repeat(90)),
        mistake(5, 97, Syntax(SyntaxProblem::GridTooLarge)),
    );
}

#[test]
fn the_format_2_sample_opens_whole() {
    let arena = parse(include_str!("../../../../../tests/samples/map-v2.toml")).unwrap();
    assert_eq!((&*arena.name, &*arena.author, arena.theme), ("Sample \"two\"", "Zoë", Theme::Glacier));
    let missing = Piece::all().find(|&piece| arena.cells().all(|cell| arena.piece(cell) != piece));
    assert_eq!((missing, arena.width, arena.height, arena.other_gate((1, 3))), (None, 17, 9, Some((15, 3))));
    let tiles = [1, 2, 3, 4, 5, 6, 7, 8].map(|x| arena.tile(x, 2));
    assert_eq!(
        tiles,
        [
            Tile::Mirror,
            Tile::Crate,
            Tile::Barrel,
            Tile::Ice,
            Tile::BeltEast,
            Tile::BeltSouth,
            Tile::BeltWest,
            Tile::BeltNorth
        ]
    );
}

#[test]
fn a_format_1_map_may_have_any_author_or_theme_and_a_format_2_map_may_not() {
    let odd = FORMAT_1.replace("name =", "author = 7\ntheme = \"noir\"\nname =");
    assert_eq!(parse(&odd), parse(FORMAT_1));
    assert_eq!(
        mistakes(&odd.replace("version = 1", "version = 2")),
        [
            mistake(2, 10, Syntax(SyntaxProblem::AuthorNotQuoted)),
            mistake(3, 9, Syntax(SyntaxProblem::UnknownTheme))
        ]
    );
}

#[test]
fn the_released_maps_keep_the_fingerprints_that_their_graffiti_is_filed_under() {
    let fingerprint = |index: usize| {
        let rows: Vec<_> = map::BUILT_IN[index].source.split("'''").nth(1).unwrap().lines().skip(1).collect();
        let width = rows.iter().map(|row: &&str| row.len()).max().unwrap();
        let symbols: String = rows.iter().map(|row| format!("{row:width$}")).collect();
        let numbers = symbols.chars().map(|symbol| " #~.%".find(symbol).unwrap_or(3) as u8);
        xxhash_rust::xxh3::xxh3_64(&numbers.chain((width as i32).to_le_bytes()).collect::<Vec<_>>())
    };
    assert!((0..4).all(|index| Map::built_in(index).arena.fingerprint() == fingerprint(index)));
}

#[test]
fn invisible_characters_and_mixed_indentation_are_reported() {
    for symbol in ['\u{a0}', '\t', '\u{200b}'] {
        assert_refused(
            "#r.",
            &format!("#r{symbol}"),
            mistake(5, 3, Syntax(SyntaxProblem::NotATile { symbol })),
        );
    }
    let indented = FORMAT_1.replace('\n', "\n    ").replace("    #r", "\t#r");
    assert!(mistakes(&indented).contains(&mistake(
        5,
        1,
        Syntax(SyntaxProblem::MixedIndentation { symbol: '\t' })
    )));
}

#[test]
fn every_mistake_is_reported_and_not_only_the_first() {
    let source = format!(
        "```toml\n{}```\n",
        FORMAT_1.replace("#r.", "#r?").replace("%.", "GD").replace("...#\n ", "....\n ")
    );
    let wanted = [
        mistake(1, 1, Syntax(SyntaxProblem::CodeFence)),
        mistake(6, 3, Syntax(SyntaxProblem::NotATile { symbol: '?' })),
        mistake(8, 6, Design(Problem::LoneGate('G'))),
        mistake(8, 7, Design(Problem::NoPlate { door: 'D', plate: 'd' })),
        mistake(9, 13, Design(Problem::OpenBorder)),
        mistake(12, 1, Syntax(SyntaxProblem::CodeFence)),
    ];
    assert_eq!(mistakes(&source), wanted);
}

#[test]
fn what_is_no_tile_is_one_mistake_in_a_wall_or_in_a_passage() {
    for (from, to) in [("#r.", "?r."), ("#r.", "#r?")] {
        let Err(MapError::Mistakes(mistakes)) =
            parse(&FORMAT_1.replace("#..A", "####").replace(['B', 'C'], ".").replace(from, to))
        else {
            panic!("it was read")
        };
        assert_eq!(mistakes.len(), 1, "{mistakes:?}");
    }
}

#[test]
fn separate_arenas_need_gates_between_them_or_spawns_for_both_sides_in_each() {
    let with = |row: &str| mistakes(&format!("name = 'Two'\ngrid = '''\n#########\n{row}\n#########\n'''"));
    for row in ["#r.b#r+b#", "#r.G#G+b#", "#rdDeE+b#"] {
        assert_eq!(with(row), [], "{row}");
    }
    let no_blue = Design(Problem::OneSided(Team::Blue));
    assert!(with("#rD.d.Db#").iter().any(|mistake| mistake.problem == no_blue));
    assert_eq!(with("#r.b#r..#")[0], mistake(4, 6, no_blue));
    assert_eq!(with("#r.b#.+.#")[0], mistake(4, 7, Design(Problem::Unreachable(Piece::Pad(Pickup::Health)))));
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
            .for_each(|seat| scene.world.seat(seat, 1, Team::alternating(seat.index()), Level::Hard));
        assert!(scene.run(60).count(EventKind::Spawn) >= 2);
        playable += 1;
    }
    assert!(playable > 50);
}

#[test]
fn the_built_in_maps_have_everything_and_are_mirrored_between_the_teams() {
    for map::BuiltIn { key, name, source, .. } in map::BUILT_IN {
        let arena = parse(source).unwrap_or_else(|error| panic!("{key}: {error:?}"));
        assert_eq!(arena.name, name);
        let flipped = |tile: Tile| match tile.belt() {
            Some(way @ (Direction::East | Direction::West)) => Tile::belt_going(way.opposite()),
            _ => tile,
        };
        let flip = |pos: Vec2| Vec2::new(Fx::from_num(arena.width) - pos.x, pos.y);
        assert!((0..arena.height).all(|y| {
            (0..arena.width).all(|x| flipped(arena.tile(x, y)) == arena.tile(arena.width - 1 - x, y))
        }));
        assert!(arena.pads.iter().all(|pad| {
            arena
                .pads
                .iter()
                .any(|other_gate| other_gate.pos == flip(pad.pos) && other_gate.pickup == pad.pickup)
        }));
        assert!(
            arena.points.len() == 3 && arena.points.iter().all(|&point| arena.points.contains(&flip(point)))
        );
        assert!(
            Weapon::VARIANTS[1..]
                .iter()
                .all(|&weapon| arena.pads.iter().any(|pad| pad.pickup == Pickup::Weapon(weapon))),
            "{key}"
        );
    }
}
