//! Every screen, in every translation.

use glam::vec2;

use crate::rig::{Rig, Setup};
use crate::take_turn;
use crate::tour::tour;

/// A phone either way up, and a desktop.
const SIZES: [[f32; 2]; 3] = [[360.0, 640.0], [1280.0, 720.0], [640.0, 360.0]];

fn assert_no_flaws(text_size: u8) {
    let _turn = take_turn();
    let mut flaws = Vec::new();
    for code in text::LOCALES.iter().map(|locale| locale.code).filter(|&code| code != "en") {
        let settings = format!("text_size = {text_size}\nlanguage = '{code}'");
        let game = Rig::new().open(Setup::page().sized(640.0, 360.0).with_file("settings.toml", &settings));
        assert_eq!(text::locale_in_use().code, code);
        tour(&game, &mut |stop| {
            for [width, height] in SIZES {
                game.resize(vec2(width, height));
                let place = format!("{code}: {stop} at {width} by {height}");
                flaws.extend(game.flaws().iter().map(|flaw| format!("{place}: {flaw}")));
            }
        });
    }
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
