use lobby::synctest::{Setup, SyncTest};
use sim::map::{self, BUILT_IN, Piece, Problem};
use sim::{Cell, Direction, Input, Map, Mode, Rng, Team, Theme, Variants};

use strum::VariantArray;

use super::*;

fn editor(symmetry: Symmetry) -> Editor {
    let mut design = blank(9, 7);
    design.name = "Mine".to_owned();
    let mut editor = Editor::new(design);
    editor.symmetry = symmetry;
    editor
}

fn stroke(editor: &mut Editor, tool: Tool, symbol: char, cells: &[Cell]) {
    editor.tool = tool;
    editor.press(cells[0], Piece::from_symbol(symbol).unwrap());
    cells.iter().for_each(|&cell| editor.drag(cell));
    editor.release();
}

/// The design's rows, without the walls round them.
fn inside(editor: &Editor) -> String {
    let design = editor.design();
    let row = |y| (1..design.width() - 1).map(|x| design.get((x, y)).symbol()).collect::<String>();
    Vec::from_iter((1..design.height() - 1).map(row)).join(" ")
}

#[test]
fn each_tool_draws_its_shape() {
    let drawn = |tool| {
        let mut editor = editor(Symmetry::None);
        stroke(&mut editor, tool, '%', &[(3, 1), (5, 1), (5, 3)]);
        inside(&editor)
    };
    assert_eq!(drawn(Tool::Brush), "..%%%.. ....%.. .r..%b. ....... .......");
    assert_eq!(drawn(Tool::Line), "..%.... ...%... .r..%b. ....... .......");
    assert_eq!(drawn(Tool::Rectangle), "..%%%.. ..%%%.. .r%%%b. ....... .......");
    assert_eq!(drawn(Tool::Frame), "..%%%.. ..%.%.. .r%%%b. ....... .......");
    assert_eq!(drawn(Tool::Fill), "%%%%%%% %%%%%%% %r%%%b% %%%%%%% %%%%%%%");
}

#[test]
fn picking_takes_a_piece_and_goes_back_to_the_brush() {
    let mut editor = editor(Symmetry::None);
    stroke(&mut editor, Tool::Pick, '#', &[(6, 3)]);
    assert_eq!(
        (editor.piece, editor.tool, editor.can_undo()),
        (Piece::Spawn(Some(Team::Blue)), Tool::Brush, false)
    );
}

#[test]
fn symmetry_turns_belts_swaps_sides_and_pairs_gates() {
    let drawn = |symmetry| {
        let mut editor = editor(symmetry);
        for (symbol, cell) in [('>', (1, 1)), ('r', (2, 1)), ('G', (1, 2)), ('A', (3, 4)), ('A', (3, 1))] {
            stroke(&mut editor, Tool::Brush, symbol, &[cell]);
        }
        inside(&editor)
    };
    assert_eq!(drawn(Symmetry::Mirror), ">rA.Cb< G.....G .r...b. ....... .......");
    assert_eq!(drawn(Symmetry::Rotate), ">rA.... G...... .r...b. ......G ....Cb<");
    assert_eq!(drawn(Symmetry::Quarters), ">rA.Cb< G.....G .r...b. H.....H >r...b<");
}

#[test]
fn a_selection_moves_with_its_twin_and_stops_at_the_edge() {
    let mut editor = editor(Symmetry::Mirror);
    stroke(&mut editor, Tool::Brush, 'X', &[(3, 3)]);
    stroke(&mut editor, Tool::Select, '#', &[(2, 3), (3, 3)]);
    stroke(&mut editor, Tool::Select, '#', &[(3, 3), (1, 5), (2, 1)]);
    assert_eq!(inside(&editor), "rX...Xb ....... ....... ....... .......");
    stroke(&mut editor, Tool::Select, '#', &[(2, 1), (-9, 1)]);
    assert_eq!(editor.selection, Some(Area::between((0, 1), (1, 1))));
    editor.undo();
    stroke(&mut editor, Tool::Select, '#', &[(2, 1)]);
    editor.clear_selection();
    assert_eq!(inside(&editor), "r.....b ....... ....... ....... .......");
}

#[test]
fn a_flaw_is_marked_on_its_tile_while_the_stroke_is_still_being_made() {
    let mut editor = editor(Symmetry::None);
    editor.press((4, 0), Piece::Floor);
    assert_eq!(editor.flaws(), [map::Flaw { cell: Some((4, 0)), problem: Problem::OpenBorder }]);
    editor.cancel();
    assert!(editor.flaws().is_empty() && !editor.can_undo());
}

#[test]
fn a_resized_map_stays_closed_and_symmetric_and_loses_nothing_by_shrinking_on_the_way() {
    for built_in in BUILT_IN {
        let design = map::parse_design(built_in.source).unwrap();
        let mut editor = Editor::new(design.clone());
        editor.resize(design.width() + 4, design.height() + 2);
        assert_eq!(
            (editor.flaws(), Symmetry::of(editor.design())),
            (&[][..], Symmetry::Mirror),
            "{}",
            built_in.key
        );
        editor.resize(LEAST_SIDE, LEAST_SIDE);
        editor.resize(design.width(), design.height());
        assert_eq!(editor.design(), &design);
    }
}

#[test]
fn two_windows_that_draw_on_one_map_both_keep_their_work() {
    let (mut first, mut second) = (editor(Symmetry::None), editor(Symmetry::None));
    let base = first.design().clone();
    stroke(&mut first, Tool::Brush, 'X', &[(1, 1)]);
    stroke(&mut second, Tool::Brush, 'O', &[(2, 1)]);
    first.change(|design| design.theme = Theme::Temple);
    let merged = merge(first.design(), &base, second.design());
    assert_eq!(
        (merged.get((1, 1)), merged.get((2, 1)), merged.theme),
        (Piece::Crate, Piece::Barrel, Theme::Temple)
    );
}

#[test]
fn a_name_and_an_author_stay_text_in_a_file() {
    let mut design = editor(Symmetry::None).design().clone();
    for text in ["\"\nversion = 9", "''' # \\", "```", "<b>地图</b>", ""] {
        (design.name, design.author) = (text.to_owned(), text.to_owned());
        assert_eq!(map::parse_design(&map::write(&design)).as_ref(), Ok(&design));
    }
}

#[test]
fn a_bot_test_finds_the_side_that_a_map_favours_and_where_the_other_dies() {
    let grid = "####################\n#rr5#.........O.O.O#\n#36+#...........bb.#\n#2............O.O.O#\n####################\n";
    let mut test = BotTest::new(Map::parse(&format!("name = 'Trap'\ngrid = '''\n{grid}'''")).unwrap());
    while !test.is_done() {
        test.play(1000);
    }
    assert!(test.wins[0] > 2 * test.wins[1], "{:?}", test.wins);
    assert!(test.deaths.values().sum::<u32>() >= 8 * test.wins[0]);
}

fn any<T: Copy>(rng: &mut Rng, choices: &[T]) -> T {
    choices[rng.below(choices.len() as u32) as usize]
}

fn edit_at_random(editor: &mut Editor, rng: &mut Rng) {
    let (width, height) = (editor.design().width(), editor.design().height());
    let cell =
        |rng: &mut Rng| (rng.below(width as u32 + 2) as i32 - 1, rng.below(height as u32 + 2) as i32 - 1);
    match rng.below(14) {
        0 => editor.resize(rng.below(40) as i32, rng.below(30) as i32),
        1 => editor.undo(),
        2 => editor.redo(),
        3 => editor.clear_selection(),
        4 => editor.cancel(),
        5 => editor.change(|design| {
            (design.theme, design.name) = (any(rng, Theme::VARIANTS), rng.bits().to_string())
        }),
        6 => editor.symmetry = any(rng, Symmetry::VARIANTS),
        7 => editor.tool = any(rng, Tool::VARIANTS),
        8..11 => editor.press(cell(rng), any(rng, &Vec::from_iter(Piece::all()))),
        _ => editor.drag(cell(rng)),
    }
}

#[test]
fn any_run_of_edits_is_saved_whole_undone_to_the_map_that_it_began_with_and_redone() {
    for seed in 0..200 {
        let first = map::parse_design(BUILT_IN[seed % BUILT_IN.len()].source).unwrap();
        let (mut editor, mut rng) = (Editor::new(first.clone()), Rng::new(seed as u64));
        (0..if seed == 0 { 12_000 } else { 120 }).for_each(|_| edit_at_random(&mut editor, &mut rng));
        editor.release();
        let last = editor.design().clone();
        assert_eq!(map::parse_design(&map::write(&last)).as_ref(), Ok(&last), "seed {seed}");
        assert_eq!(Map::parse(&map::write(&last)).is_ok(), editor.flaws().is_empty(), "seed {seed}");

        let steps = std::iter::from_fn(|| editor.can_undo().then(|| editor.undo())).count();
        assert_eq!(editor.design(), &first, "seed {seed}");
        (0..steps).for_each(|_| editor.redo());
        assert_eq!(editor.design(), &last, "seed {seed}");
    }
}

/// A map of random pieces, from which those that are flaws have been removed.
fn random_map(rng: &mut Rng) -> Option<Map> {
    let (mut design, pieces) =
        (blank(7 + rng.below(20) as i32, 5 + rng.below(12) as i32), Vec::from_iter(Piece::all()));
    design.name = "Random".to_owned();
    let odds = 2 + rng.below(5);
    let favourite = any(
        rng,
        &[
            Piece::Mirror,
            Piece::Barrel,
            Piece::Crate,
            Piece::Ice,
            Piece::Wall,
            Piece::Belt(Direction::East),
            Piece::Door(0),
        ],
    );
    for cell in Vec::from_iter(design.find(Piece::Floor)) {
        if rng.one_in(odds) {
            design.set(cell, if rng.one_in(2) { favourite } else { any(rng, &pieces) });
        }
    }
    for _ in 0..40 {
        for flaw in design.flaws() {
            design.set(
                flaw.cell?,
                if flaw.problem == Problem::OpenBorder { Piece::Wall } else { Piece::Floor },
            );
        }
    }
    Map::parse(&map::write(&design)).ok()
}

#[test]
fn any_valid_map_can_be_played_under_synctest() {
    let (mut rng, mut deaths) = (Rng::new(7), 0);
    let maps: Vec<_> = std::iter::repeat_with(|| random_map(&mut rng)).flatten().take(60).collect();
    for (seed, map) in (0..).zip(maps) {
        let modes =
            [Mode::Deathmatch, Mode::Teams, Mode::Control, Mode::Volley, Mode::Rounds, Mode::TeamRounds];
        let mode = Some(any(&mut rng, &modes)).filter(|&mode| mode.can_play_on(&map)).unwrap_or(Mode::Teams);
        let (players, arena) = (2 + rng.below(7) as usize, map.arena.clone());
        let mut test = SyncTest::new(Setup {
            players,
            check_distance: 2,
            seed,
            mode,
            variants: Variants::empty(),
            map,
            rotates: false,
            ticks: None,
        });
        for _ in 0..1200 {
            let wild = Input::from_bits(rng.bits());
            let played = test
                .advance(|_, _, seat| if seat.index() == 0 { wild } else { Input::AWAY }, &mut Vec::new());
            assert!(played.is_ok(), "seed {seed}");
            assert_eq!(
                sim::snapshot::from_bytes(bytemuck::bytes_of(test.world()), &arena).err(),
                None,
                "seed {seed}"
            );
        }
        deaths += test.world().seated().map(|(_, fighter)| fighter.score.deaths).sum::<u16>();
    }
    assert!(deaths > 100, "{deaths}");
}

#[test]
fn undoing_takes_back_only_this_editors_own_strokes() {
    let mut editor = Editor::new(blank(15, 9));
    editor.symmetry = Symmetry::VARIANTS[0];
    editor.press((3, 3), Piece::Wall);
    editor.release();
    let mut with_other_windows = editor.design().clone();
    with_other_windows.set((5, 4), Piece::Wall);
    editor.take_outside_change(&with_other_windows);
    editor.undo();
    assert_eq!([(3, 3), (5, 4)].map(|cell| editor.design().get(cell)), [Piece::Floor, Piece::Wall]);
    assert!(!editor.can_undo());
    editor.redo();
    assert_eq!(editor.design(), &with_other_windows);
}

#[test]
fn one_windows_tiles_are_kept_when_another_resizes_the_map() {
    let mut editor = Editor::new(blank(15, 9));
    let (base, mut drawn_on) = (editor.design().clone(), editor.design().clone());
    drawn_on.set((5, 4), Piece::Crate);
    editor.resize(21, 11);
    for merged in [merge(&drawn_on, &base, editor.design()), merge(editor.design(), &base, &drawn_on)] {
        assert_eq!((merged.width(), merged.find(Piece::Crate).count()), (21, 1));
    }
}
