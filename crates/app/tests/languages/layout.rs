//! Every screen, in every language.

use glam::vec2;

use crate::rig::{Rig, Setup};
use crate::take_turn;
use crate::tour::tour;

/// A phone either way up, and a desktop.
const SIZES: [[f32; 2]; 3] = [[360.0, 640.0], [1280.0, 720.0], [640.0, 360.0]];

fn assert_no_flaws(text_size: u8) {
    let _turn = take_turn();
    let (mut flaws, mut elements) = (Vec::new(), String::new());
    for code in text::LOCALES.iter().map(|locale| locale.code) {
        let settings = format!("text_size = {text_size}\nlanguage = '{code}'");
        let game = Rig::new().open(Setup::page().sized(640.0, 360.0).with_file("settings.toml", &settings));
        assert_eq!(text::locale_in_use().code, code);
        tour(&game, &mut |stop| {
            for [width, height] in SIZES {
                game.resize(vec2(width, height));
                let place = format!("{code}: {stop} at {width} by {height}");
                flaws.extend(game.flaws().iter().map(|flaw| format!("{place}: {flaw}")));
                if width.max(height) == 640.0 {
                    elements +=
                        &format!("{code} {width} {height} {}\n", game.window().page.elements.borrow());
                }
            }
        });
    }
    // `tests/slow/axe-languages.test.js` has axe-core check these elements in a real browser.
    std::fs::write(format!("{}/tour-languages-{text_size}.txt", env!("CARGO_TARGET_TMPDIR")), elements)
        .unwrap();
    assert!(flaws.is_empty(), "{}", flaws.join("\n"));
}

#[test]
fn nothing_is_clipped_or_overlaps_in_any_language() {
    assert_no_flaws(100);
}

#[test]
fn nothing_is_clipped_or_overlaps_in_any_language_with_the_largest_text() {
    assert_no_flaws(200);
}
