//! Turns the command line into a window or a headless run.

mod arguments;
mod flags;
mod guild;
mod list;
mod local;
mod maps;
mod network;
mod profile;
mod values;

use std::io::{self, Write};
use std::path::Path;
use std::process::ExitCode;
use std::sync::atomic::{AtomicBool, Ordering};

use anyhow::{Context, anyhow, ensure};
use app::saved::WindowIdentity;
use app::session::log::checksum_text;
use app::{Launch, Options, Start};
use clap::Parser;
use link::{Destination, DirectLinks, Identity, Impairment};
use lobby::{Name, RoomSetup, synctest};
use replay::Verified;
use sim::Rules;
use sim::wilds::Plan;
use strum::VariantArray;
use tracing_subscriber::EnvFilter;

use self::arguments::{Arguments, Command, GameFlags, ProfileTask};
use crate::lab;
use crate::lab::bench::Load;
use crate::lab::camp_bot::CampBot;
use crate::lab::frames::Scene;
use crate::lab::record::RecordFile;
use crate::platform::{self, Tile, services};

pub fn main() -> ExitCode {
    // The clock starts at its first reading, and `peer --seconds` counts from launch.
    platform::now_ms();
    platform::attach_console();
    let Arguments { command, game } = Arguments::parse();
    let filter = EnvFilter::try_from_default_env().unwrap_or_else(|_| "off,riposte=info".into());
    tracing_subscriber::fmt()
        .with_env_filter(filter)
        .with_target(false)
        .with_ansi(false)
        // The logger would otherwise panic when the log cannot be written.
        .log_internal_errors(false)
        .with_writer(std::io::stderr)
        .init();
    let outcome = command.map_or_else(|| play(game), run);
    services().store.finish();
    match outcome {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            // A closed pipe, as with `| head`, is not worth a message.
            if error.downcast_ref::<io::Error>().is_none_or(|error| error.kind() != io::ErrorKind::BrokenPipe)
            {
                writeln!(io::stderr(), "error: {error:#}").ok();
                platform::show_error(&format!("{error:#}"));
            }
            ExitCode::FAILURE
        }
    }
}

fn play(game: GameFlags) -> anyhow::Result<()> {
    let start = game.server.map_or(Start::Menu, |(server, invited_to)| Start::Room {
        server,
        room: game.room.or(invited_to).unwrap_or_default(),
        watch: game.watch,
    });
    let name = game.name.as_deref().map(Name::new);
    let options = Options {
        relay_only: game.relay_only,
        autoplay: game.autoplay,
        map: game.map,
        impairment: game.impairment.into(),
    };
    open_window(
        Launch { start, name, language: game.language, options, is_tiled: game.tile.is_some() },
        game.tile,
    )
}

/// Runs the game in a window. miniquad panics when it cannot open one, so a panic before the window is open is
/// reported as that.
fn open_window(launch: Launch, tile: Option<Tile>) -> anyhow::Result<()> {
    static IS_OPEN: AtomicBool = AtomicBool::new(false);
    let report = std::panic::take_hook();
    std::panic::set_hook(Box::new(move |panic| {
        if IS_OPEN.load(Ordering::Relaxed) {
            report(panic);
        }
    }));
    let opening = std::panic::AssertUnwindSafe(|| {
        platform::open_window(launch, tile, || IS_OPEN.store(true, Ordering::Relaxed))
    });
    std::panic::catch_unwind(opening).map_err(|panic| {
        let cause = panic
            .downcast_ref::<String>()
            .map(String::as_str)
            .or(panic.downcast_ref::<&str>().copied())
            .unwrap_or_default();
        if IS_OPEN.load(Ordering::Relaxed) {
            return anyhow!("the game crashed");
        }
        anyhow!(
            "cannot open a window: {} ({cause}). `riposte peer` and `riposte synctest --headless` need none",
            platform::why_no_window()
        )
    })
}

fn run(command: Command) -> anyhow::Result<()> {
    match command {
        Command::Local { windows, width, map, impairment } => {
            local::run(windows, width, map.as_deref(), impairment)
        }
        Command::Host { internet, public_url } => network::host(internet, public_url),
        Command::Check { server: (server, invited_to) } => network::check(server, invited_to),
        Command::Synctest { headless, players, bots, ticks, check_distance, seed, play } => {
            ensure!(play.score.is_none(), "a SyncTest has no score to reach: use --ticks");
            let rotates = play.map.is_none();
            let (Rules { mode, variants, .. }, map) = play.rules_and_map(players)?;
            let setup = synctest::Setup {
                players,
                check_distance: check_distance.into(),
                seed,
                mode,
                variants,
                map,
                rotates,
                ticks,
            };
            if headless {
                lab::synctest::run(setup, bots)
            } else {
                open_window(Launch { start: Start::SyncTest(setup), ..Launch::default() }, None)
            }
        }
        Command::Peer {
            server,
            room,
            hall,
            offer,
            recruit,
            name,
            start_at,
            seconds,
            record,
            watch,
            relay_only,
            keep,
            lobby,
            impairment,
            script,
            plant_desync_at,
        } => {
            let record = record.map(RecordFile::open).transpose()?;
            let identity = if keep {
                WindowIdentity::load_and_save(&services().store).identity(&services().store)
            } else {
                Identity::new(link::random(), 0)
            };
            let name = name.unwrap_or_else(|| format!("Peer {}", identity.node().run % 1000));
            let mut setup = lobby.setup(&name)?;
            setup.preferences.wants_seat = !watch;
            let is_camp = setup.settings.rules.mode.spec().has_building;
            ensure!(
                is_camp || !(hall || recruit || offer.is_some()),
                "--hall, --offer and --recruit need --mode camp"
            );
            let stored = if keep || is_camp { guild::read_collection()? } else { Default::default() };
            setup.player_info.loadout = stored.loadout();
            setup.player_info.banner = stored.guilds.banner();
            let (server, room) = match server {
                Some((server, invited_to)) => {
                    (server, room.or(invited_to).context("name a room with --room, or give an invite")?)
                }
                None => guild::hall()?,
            };
            if start_at == 1 && !setup.settings.rules.mode.is_cooperative() {
                // A match needs two fighters.
                setup.settings.fill_to = setup.settings.fill_to.max(2);
            }
            let direct_links = if relay_only { DirectLinks::Never } else { DirectLinks::Always };
            let destination =
                Destination { server, room, identity, impairment: impairment.into(), direct_links };
            let camp_bot =
                is_camp.then(|| CampBot::new(destination.clone(), &stored, offer, recruit)).transpose()?;
            lab::peer::run(
                destination,
                setup,
                lab::peer::Options {
                    start_at,
                    seconds,
                    record,
                    keeps: keep,
                    camp_bot,
                    script,
                    plant_desync_at,
                },
            )
        }
        Command::Soak { rooms, peers, seconds, rtt_ms, jitter_ms, loss, churn, seed, lobby } => {
            let impairment = Impairment { lag_ms: rtt_ms / 2, jitter_ms, loss_pct: loss };
            let setup = RoomSetup { countdown_ms: 0, ..lobby.setup("Peer")? };
            lab::soak::run(&lab::soak::Options { rooms, peers, seconds, impairment, churn, seed, setup })
        }
        Command::Bench { frames: true, scene, quality, list_scale, .. } => {
            let mut scenes = Scene::VARIANTS.iter().filter(|&&each| scene.is_none_or(|only| only == each));
            scenes.try_for_each(|&scene| {
                Ok(lab::print(
                    &lab::frames::run(scene, quality, list_scale.into()).map_err(anyhow::Error::msg)?,
                )?)
            })
        }
        Command::Bench { fighters, projectiles, ticks, stacked, props, monsters, .. } => Ok(lab::print(
            &lab::bench::run(fighters, projectiles, ticks, Load::of(stacked, props, monsters)),
        )?),
        Command::Wilds { players, level, difficulty, style, wins, companion, runs, seed, keep, record } => {
            lab::wilds::run(lab::wilds::Options {
                players,
                level,
                style: style.into(),
                plan: Plan { difficulty: difficulty.into(), wins, ..Plan::default() },
                companion,
                runs,
                seed,
                keeps: keep,
                record: record.map(RecordFile::open).transpose()?,
            })
        }
        Command::Collection => guild::print_collection(),
        Command::Guild { task } => guild::run(task),
        Command::List { kind } => Ok(list::lines(kind).iter().try_for_each(lab::print)?),
        Command::Map { task } => maps::run(task),
        Command::Golden => Ok(lab::golden::run().try_for_each(|line| lab::print(&line))?),
        Command::Profile { direction: ProfileTask::Export, file, preview } => {
            ensure!(!preview, "--preview is for an import");
            profile::export(&file).with_context(|| format!("cannot export to {}", file.display()))
        }
        Command::Profile { direction: ProfileTask::Import, file, preview } => {
            profile::import(&file, preview).with_context(|| format!("cannot import {}", file.display()))
        }
        Command::Sounds { folder } => {
            audio::write_sounds(&folder).with_context(|| format!("cannot write into {}", folder.display()))
        }
        Command::Replay { file, verify } => open_replay(&file, verify),
        Command::Arena {
            play,
            red,
            blue,
            red_style,
            blue_style,
            characters,
            fighters,
            matches,
            seed,
            record,
        } => {
            let rotates = play.map.is_none();
            let (rules, map) = play.rules_and_map(fighters.unwrap_or(8))?;
            ensure!(
                !rules.mode.is_cooperative(),
                "{} has no sides to set against each other: try `riposte wilds`",
                rules.mode.spec().stored_name
            );
            lab::arena::run(lab::arena::Options {
                rules,
                map,
                rotates,
                levels: [red, blue],
                has_characters: characters,
                styles: [red_style.into(), blue_style.into()],
                fighters,
                matches,
                seed,
                record: record.map(RecordFile::open).transpose()?,
            })
        }
    }
}

fn open_replay(path: &Path, verify: bool) -> anyhow::Result<()> {
    let in_words = |error| anyhow::anyhow!(app::wording::replay_error(&error));
    let failure = || format!("cannot {} {}", if verify { "verify" } else { "play" }, path.display());
    let bytes = platform::transfer::read(path, replay::MAX_FILE_BYTES + 1).with_context(failure)?;
    app::saved::FileKind::Replay.expect(&bytes).map_err(anyhow::Error::msg).with_context(failure)?;
    if verify {
        let Verified { tick, checksum, is_whole, older_rules } =
            replay::verify(bytes).map_err(in_words).with_context(failure)?;
        if !is_whole {
            platform::log("The file is cut short. All that is left of it is right.");
        }
        if let Some(rules) = older_rules {
            platform::log(&format!(
                "It was played under rules {rules}, so it is not simulated. Its blocks are right, and these are its own figures."
            ));
        }
        let line = serde_json::json!({ "ticks": tick, "checksum": checksum_text(checksum), "whole": is_whole, "simulated": older_rules.is_none() });
        return Ok(lab::print(&line)?);
    }
    let replay = Box::new(replay::Replay::open(bytes).map_err(in_words).with_context(failure)?);
    open_window(Launch { start: Start::Replay(replay), ..Launch::default() }, None)
}
