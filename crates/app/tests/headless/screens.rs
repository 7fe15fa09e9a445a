//! Every screen, at every size.

use glam::vec2;

use crate::rig::{Rig, Setup};
use crate::tour::tour;

/// A phone either way up, a small window, and two desktops. From 960 by 540 up, a screen is only drawn larger.
const SIZES: [[f32; 2]; 5] =
    [[360.0, 640.0], [960.0, 540.0], [1280.0, 720.0], [3840.0, 2160.0], [640.0, 360.0]];

/// Returns the page's elements at each stop, as lines of JSON.
fn assert_no_flaws(text_size: u8) -> String {
    let settings = format!("text_size = {text_size}");
    let game = Rig::new().open(Setup::page().sized(640.0, 360.0).with_file("settings.toml", &settings));
    let (mut flaws, mut elements) = (Vec::new(), String::new());
    tour(&game, &mut |stop| {
        for [width, height] in SIZES {
            game.resize(vec2(width, height));
            flaws.extend(game.flaws().iter().map(|flaw| format!("{stop} at {width} by {height}: {flaw}")));
        }
        elements += &format!("{}\n", game.window().page.elements.borrow());
    });
    assert!(flaws.is_empty(), "{}", flaws.join("\n"));
    elements
}

#[test]
fn nothing_is_clipped_or_overlaps_on_any_screen_at_any_size() {
    // `tests/interface.test.js` has axe-core check these elements in a real browser.
    std::fs::write(concat!(env!("CARGO_TARGET_TMPDIR"), "/tour.jsonl"), assert_no_flaws(100)).unwrap();
}

#[test]
fn nothing_is_clipped_or_overlaps_with_the_largest_text() {
    assert_no_flaws(200);
}

/// The tour is a page's, and only a desktop has these.
#[test]
fn nothing_is_clipped_or_overlaps_on_a_hosts_lobby_or_invite() {
    for text_size in [100, 200] {
        let settings = format!("text_size = {text_size}");
        let game = Rig::new().open(Setup::desktop().named("Host").with_file("settings.toml", &settings));
        for (button, screen) in [("host", "lobby"), ("invite-elsewhere", "invite")] {
            game.click(button);
            game.shows(screen);
            game.rig.wait(1000);
            for [width, height] in SIZES {
                game.resize(vec2(width, height));
                assert_eq!(
                    game.flaws(),
                    [""; 0],
                    "{screen} at {width} by {height}, with text at {text_size}%"
                );
            }
        }
    }
}
