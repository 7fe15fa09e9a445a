//! What is shown again: killcams, last kills, highlights, and the clips that they are saved as.

use app::Start;
use macroquad::miniquad::KeyCode;
use replay::Replay;

use crate::rig::{Game, Rig, Setup};

/// How far into a highlight its kill is.
const KILL_S: f32 = 4.65;
const PICTURES_PER_SECOND: f32 = 25.0;

/// Has a hard bot win a duel to three kills against a player who stands still.
fn start_a_hopeless_duel() -> Game {
    let game = Rig::new().open(Setup::page().named("Ada"));
    game.click_all(&["custom", "bot-level-after", "bot-level-after"]);
    game.step_to("score", "3");
    game.step_to("bots", "Fill to 2");
    game.click("start");
    game
}

/// Waits for a clip to be saved, checks its size and its length, and returns how much light each picture has.
fn saved_clip(game: &Game, seconds: f32) -> Vec<f32> {
    let downloads = &game.process.transfer.downloads;
    game.waits_until("the clip is saved", || !downloads.lock().unwrap().is_empty());
    let file = downloads.lock().unwrap().remove(0);
    assert!(file.name.ends_with(".gif"));
    let mut gif = gif::Decoder::new(&file.bytes[..]).unwrap();
    assert_eq!((gif.width(), gif.height()), (640, 360));
    let delays_s = std::iter::from_fn(|| Some(f32::from(gif.read_next_frame().unwrap()?.delay) / 100.0));
    let length_s: f32 = delays_s.sum();
    assert!((length_s - seconds).abs() < 0.15, "the clip lasts {length_s} s");

    // The pictures before the clip's own were taken to choose its palette.
    let mut light = game.window().light_of_captures.take();
    light.split_off(light.len() - (length_s * PICTURES_PER_SECOND).round() as usize)
}

/// A kill lights the arena up.
fn assert_flash_at(light: &[f32], seconds: f32) {
    let picture = (seconds * PICTURES_PER_SECOND).round() as usize;
    let rises = Vec::from_iter(light.windows(2).map(|pair| pair[1] - pair[0]));
    let flash = rises.iter().skip(picture - 2).take(5).copied().fold(f32::MIN, f32::max);
    let brighter = rises.iter().filter(|&&rise| rise > flash).count();
    assert!(brighter <= 2, "{brighter} pictures brighten more than number {picture}: {light:?}");
}

#[test]
fn a_death_has_a_killcam_the_last_kill_plays_again_and_a_highlight_is_saved_while_the_next_match_runs() {
    let game = start_a_hopeless_duel();
    game.waits_until("a killcam", || game.label("again").starts_with("You fell to "));
    assert!(game.label("again").contains("'s "), "the killcam names the weapon");
    game.waits_until("the last kill", || game.label("again").starts_with("Ada fell to "));
    game.shows("results");
    game.reads("highlight-0", "The decider");
    game.pause();

    assert!(!game.window().page.is_saving.get());
    game.click_all(&["highlight-0", "clip", "clip", "done", "start"]);
    game.shows("match");
    game.plays_with(1);
    assert!(game.has("progress") && game.window().page.is_saving.get());
    assert_flash_at(&saved_clip(&game, 6.0), KILL_S);
    game.reads("toast", "The clip is saved");
    assert!(!game.window().page.is_saving.get(), "a double tap saves one clip");
}

#[test]
fn the_replay_viewer_saves_what_it_has_just_shown_or_a_marked_range() {
    let player = start_a_hopeless_duel();
    player.sees("MatchOver");
    let rig = player.rig.clone();
    let (_, bytes) = player.close().disk.contents().replays.pop_first().unwrap();
    let replay = Replay::open(bytes).unwrap();
    let ticks_after_last_kill = replay.frames() - replay.kills().last().unwrap().0;

    let mut setup = Setup::desktop();
    setup.launch.start = Start::Replay(Box::new(replay));
    let game = rig.open(setup);
    game.click_all(&["play", "timeline"]);
    (0..20).for_each(|_| game.press(KeyCode::Right));
    game.click("clip");
    assert_flash_at(&saved_clip(&game, 6.0), 6.0 - ticks_after_last_kill as f32 / 60.0);

    game.click_all(&["timeline", "mark", "timeline"]);
    game.press(KeyCode::Left);
    game.click("clip");
    saved_clip(&game, 5.0);
}
