//! Starts the game in a browser, as the parameters in the page's address ask. `docs/commands.md` lists them.

use std::process::ExitCode;
use std::str::FromStr;

use app::{Launch, Options, Start, wording};
use link::Impairment;
use lobby::{Name, synctest};
use sim::{MAX_PROJECTILES, Map, Mode};
use strum::VariantArray;
use text::{Locale, tr};
use wasm_bindgen::prelude::*;

use crate::lab;
use crate::lab::frames::Scene;
use crate::platform::{self, parameter};

/// Does nothing. The page's loader calls [`start`] once miniquad's script can reach the wasm's exports.
pub fn main() -> ExitCode {
    ExitCode::SUCCESS
}

#[wasm_bindgen]
pub fn start() {
    report_panics();
    platform::use_page_language();
    let language = parameter("language").and_then(|tag| Locale::best_for(&[tag]));
    let name = parameter("name").as_deref().map(Name::new);
    let launch = read_launch().unwrap_or_else(|problem| Launch {
        start: Start::Message(tr!("link-wrong", cause = problem)),
        ..Launch::default()
    });
    // miniquad sets a panic hook of its own as it opens, so the game's is set again afterwards.
    platform::open_window(Launch { name, language, ..launch }, None, report_panics);
}

fn report_panics() {
    std::panic::set_hook(Box::new(|panic| platform::crashed(&panic.to_string())));
}

/// The value of a numeric parameter, or `None` if the address lacks it. Fails if it is out of `range`.
fn number<T: FromStr + PartialOrd + std::fmt::Display>(
    name: &str,
    range: std::ops::RangeInclusive<T>,
) -> Result<Option<T>, String> {
    let read = |text: String| text.parse().ok().filter(|number| range.contains(number));
    parameter(name)
        .map(|text| {
            read(text).ok_or_else(|| {
                tr!(
                    "link-parameter-out-of-range",
                    parameter = name,
                    least = range.start().to_string(),
                    most = range.end().to_string()
                )
            })
        })
        .transpose()
}

fn read_launch() -> Result<Launch, String> {
    let start = if parameter("synctest").is_some() {
        let players = number("players", 1..=16)?.unwrap_or(4);
        Start::SyncTest(synctest::Setup {
            players,
            check_distance: number("check-distance", rollback::CHECK_DISTANCES)?.unwrap_or(7).into(),
            seed: number("seed", 0..=u32::MAX)?.unwrap_or(1),
            mode: Mode::Deathmatch,
            variants: sim::Variants::empty(),
            map: Map::suited_to(players),
            rotates: false,
            ticks: number("ticks", 1..=u32::MAX)?,
        })
    } else if parameter("bench").and(parameter("frames")).is_some() {
        let only = parameter("scene")
            .map(|name| name.parse().map_err(|_| tr!("link-no-such-scene", scene = &name)))
            .transpose()?;
        let scenes = Scene::VARIANTS.iter().filter(|&&each| only.is_none_or(|only: Scene| only == each));
        show_results(
            scenes
                .map(|&scene| lab::frames::run(scene, render::Quality::High, lab::frames::LIST_SCALE))
                .collect::<Result<Vec<_>, _>>()?,
        )
    } else if parameter("bench").is_some() {
        let (fighters, projectiles) =
            (number("fighters", 1..=16)?, number("projectiles", 0..=MAX_PROJECTILES)?);
        let ticks = number("ticks", 1..=1_000_000)?;
        let monsters = number("monsters", 0..=sim::wilds::MAX_WILD)?.unwrap_or(0);
        let load =
            lab::bench::Load::of(parameter("stacked").is_some(), parameter("props").is_some(), monsters);
        show_results([lab::bench::run(
            fighters.unwrap_or(8),
            projectiles.unwrap_or(256),
            ticks.unwrap_or(60_000),
            load,
        )])
    } else if parameter("golden").is_some() {
        show_results(lab::golden::run())
    } else if let Some(room) = parameter("room") {
        Start::Room {
            server: platform::home_server().unwrap_or_default().parse().map_err(wording::address_error)?,
            room: room.parse().map_err(wording::address_error)?,
            watch: parameter("watch").is_some(),
        }
    } else {
        Start::Menu
    };
    let impairment = Impairment {
        lag_ms: number("lag-ms", 0..=5000)?.unwrap_or(0),
        jitter_ms: number("jitter-ms", 0..=5000)?.unwrap_or(0),
        loss_pct: number("loss", 0..=100u8)?.unwrap_or(0).into(),
    };
    let options = Options {
        impairment,
        relay_only: parameter("relay-only").is_some(),
        autoplay: parameter("autoplay").is_some(),
        map: None,
    };
    Ok(Launch { start, options, ..Launch::default() })
}

/// Logs a command's lines, and shows them on the title screen.
fn show_results(lines: impl IntoIterator<Item = serde_json::Value>) -> Start {
    let lines: Vec<_> = lines.into_iter().inspect(platform::report).map(|line| line.to_string()).collect();
    Start::Message(tr!("link-result", json = lines.join(" ").replace(',', ", ")))
}
