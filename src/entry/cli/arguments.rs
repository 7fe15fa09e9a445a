//! The command line. Its names and flags are a contract: add to them, and never take away.

use std::path::PathBuf;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::{Args, Parser, Subcommand, ValueEnum};
use link::{RoomName, ServerUrl};
use profile::MonsterId;
use render::Quality;
use rollback::CHECK_DISTANCES;
use sim::camp::Structure;
use sim::wilds::MAX_WILD;
use sim::{MAX_PROJECTILES, Map};
use strum::VariantArray;
use text::Locale;

use super::flags::{ImpairmentFlags, LobbyFlags, MatchFlags};
use super::maps::map;
use super::values::{
    DifficultyName, StyleName, address, companion, invite, language, level, structure, tile, within,
};
use crate::lab::frames::{LIST_SCALE, Scene};
use crate::lab::peer::Script;
use crate::platform::Tile;

/// A peer-to-peer twin-stick shooter in which any shot can be sent back.
#[derive(Parser)]
#[command(version, args_conflicts_with_subcommands = true)]
pub struct Arguments {
    #[command(subcommand)]
    pub command: Option<Command>,
    #[command(flatten)]
    pub game: GameFlags,
}

#[derive(Args)]
pub struct GameFlags {
    /// Go straight into a room on this server: http(s)://, ws(s)://, host:port, a bare name or an invite link.
    #[arg(long, value_name = "URL", value_parser = invite)]
    pub server: Option<(ServerUrl, Option<RoomName>)>,
    /// The room to go into [default: the invite's, or main].
    #[arg(long, value_name = "NAME", requires = "server", value_parser = address::<RoomName>)]
    pub room: Option<RoomName>,
    /// Your name, in place of the saved one.
    #[arg(long)]
    pub name: Option<String>,
    /// One from `riposte list languages`, in place of the saved one and the system's.
    #[arg(long, value_name = "CODE", value_parser = language)]
    pub language: Option<Locale>,
    /// A map's file or link, or a built-in one by its name, to play offline or to send to a room that you coordinate.
    #[arg(long, value_name = "FILE", value_parser = map)]
    pub map: Option<Map>,
    /// Watch without taking a seat.
    #[arg(long, requires = "server")]
    pub watch: bool,
    /// Make no direct link, so that other players never learn your address.
    #[arg(long)]
    pub relay_only: bool,
    #[command(flatten)]
    pub impairment: ImpairmentFlags,
    /// Let a bot play your seat, while you see all that a player would.
    #[arg(long)]
    pub autoplay: bool,
    /// Place the window, in pixels.
    #[arg(long, value_name = "X,Y,WIDTH,HEIGHT", value_parser = tile)]
    pub tile: Option<Tile>,
}

#[derive(Clone, Copy, ValueEnum)]
pub enum ProfileTask {
    Export,
    Import,
}

#[derive(Clone, Copy, ValueEnum)]
pub enum ListKind {
    Modes,
    Maps,
    Variants,
    Upgrades,
    Species,
    Quests,
    Structures,
    Levels,
    Languages,
}

#[derive(Subcommand)]
pub enum GuildTask {
    /// Found one, with its hall on this server.
    Found {
        name: String,
        #[arg(long, value_name = "URL", value_parser = address::<ServerUrl>)]
        server: ServerUrl,
    },
    /// Build on a plot of its house. Columns and rows count from 0.
    Build {
        #[arg(value_parser = structure)]
        structure: Structure,
        column: i32,
        row: i32,
    },
    /// As its founder, remove the member who has this key.
    Remove { key: String },
    /// Leave it. What you built is paid back.
    Leave,
}

#[derive(Subcommand)]
pub enum Command {
    /// Open N tiled windows in one room, over an embedded server and real WebRTC.
    Local {
        #[arg(value_name = "N", value_parser = within(1..=16u32))]
        windows: u32,
        /// The width of the screen area to fill, in pixels.
        #[arg(long, default_value_t = 1280, value_parser = within(640..=16384u32))]
        width: u32,
        /// A map of your own.
        #[arg(long, value_name = "FILE", value_parser = |path: &str| map(path).map(|_| path.to_owned()))]
        map: Option<String>,
        #[command(flatten)]
        impairment: ImpairmentFlags,
    },
    /// Run the server that Host runs, with no window, until it is stopped. Prints the invite.
    Host {
        /// Ask the router to let friends elsewhere in.
        #[arg(long)]
        internet: bool,
        /// Where friends elsewhere reach this machine, by a port that you forwarded or by a tunnel. The router is not asked.
        #[arg(long, value_name = "URL", value_parser = address::<ServerUrl>)]
        public_url: Option<ServerUrl>,
    },
    /// Check whether a server, its relay and its STUN answer, and what to do if not.
    Check {
        /// A server's address, or an invite.
        #[arg(long, value_name = "URL", value_parser = invite)]
        server: (ServerUrl, Option<RoomName>),
    },
    /// Roll every tick back and simulate it again, and fail if it comes out differently.
    #[command(mut_arg("score", |score| score.hide(true)))]
    Synctest {
        /// Play seeded inputs at full speed, with no window.
        #[arg(long)]
        headless: bool,
        #[arg(long, value_name = "N", default_value_t = 4, value_parser = within(1..=16usize))]
        players: usize,
        /// How many of the players are bots when headless. In a window, all but you are.
        #[arg(long, value_name = "N", default_value_t = 0, value_parser = within(0..=16usize))]
        bots: usize,
        /// Stop after this many [default: 3600 when headless, and never in a window].
        #[arg(long, value_name = "N", value_parser = within(1..=1_000_000_000u32))]
        ticks: Option<u32>,
        /// How many ticks each rollback goes back.
        #[arg(long, value_name = "N", default_value_t = 7, value_parser = within(CHECK_DISTANCES))]
        check_distance: u8,
        #[arg(long, value_name = "N", default_value_t = 1)]
        seed: u32,
        #[command(flatten)]
        play: MatchFlags,
    },
    /// Play without a window, and print the tail's checksum every ten ticks.
    Peer {
        /// A server's address, or an invite.
        #[arg(long, value_name = "URL", required_unless_present = "hall", value_parser = invite)]
        server: Option<(ServerUrl, Option<RoomName>)>,
        /// The room to go into [default: the invite's].
        #[arg(long, value_name = "NAME", value_parser = address::<RoomName>)]
        room: Option<RoomName>,
        /// With --mode camp: go to your guild's hall.
        #[arg(long, conflicts_with_all = ["server", "room"])]
        hall: bool,
        /// With --mode camp: offer this monster, and accept any in return.
        #[arg(long, value_name = "ID")]
        offer: Option<MonsterId>,
        /// With --mode camp: invite whoever is there to your guild, or if you have none, accept an invitation.
        #[arg(long)]
        recruit: bool,
        #[arg(long)]
        name: Option<String>,
        /// Start the match once this many players are present.
        #[arg(long, value_name = "N", default_value_t = 2, value_parser = within(1..=16usize))]
        start_at: usize,
        /// Leave this long after launch.
        #[arg(long, value_name = "S", value_parser = within(0.0..=1e9))]
        seconds: Option<f64>,
        /// Write a replay of all that it sees.
        #[arg(long, value_name = "FILE")]
        record: Option<PathBuf>,
        /// Watch without taking a seat.
        #[arg(long)]
        watch: bool,
        /// Make no direct link, and gather no address.
        #[arg(long)]
        relay_only: bool,
        /// Play as your profile: bring its companion, save what is caught, and after a crash get the same seat back.
        #[arg(long)]
        keep: bool,
        #[command(flatten)]
        lobby: LobbyFlags,
        #[command(flatten)]
        impairment: ImpairmentFlags,
        /// For tests: what to play in place of a fight.
        #[arg(long, default_value = "fight")]
        script: Script,
        /// For tests: corrupt the tail at this tick.
        #[arg(long)]
        plant_desync_at: Option<u32>,
    },
    /// Run the real net code over in-memory links, on a simulated clock, and measure it.
    Soak {
        #[arg(long, value_name = "N", default_value_t = 1, value_parser = within(1..=100_000u32))]
        rooms: u32,
        /// In each room.
        #[arg(long, value_name = "N", default_value_t = 8, value_parser = within(2..=16usize))]
        peers: usize,
        /// Of simulated time, for each room.
        #[arg(long, value_name = "S", default_value_t = 60, value_parser = within(1..=10_000_000u32))]
        seconds: u32,
        #[arg(long, value_name = "MS", default_value_t = 100, value_parser = within(0..=10_000u64))]
        rtt_ms: u64,
        /// Vary each packet's delay by up to this much, either way.
        #[arg(long, value_name = "MS", default_value_t = 0, value_parser = within(0..=5000u64))]
        jitter_ms: u64,
        #[arg(long, value_name = "PCT", default_value_t = 0.0, value_parser = within(0.0..=100.0))]
        loss: f64,
        /// Add joins, leaves, crashes, sleeps, partitions and failures of direct paths.
        #[arg(long)]
        churn: bool,
        #[arg(long, value_name = "N", default_value_t = 1)]
        seed: u32,
        #[command(flatten)]
        lobby: LobbyFlags,
    },
    /// Play bot matches at full speed.
    Arena {
        #[command(flatten)]
        play: MatchFlags,
        #[arg(long, value_name = "LEVEL", default_value = "normal", value_parser = level())]
        red: sim::Level,
        #[arg(long, value_name = "LEVEL", default_value = "normal", value_parser = level())]
        blue: sim::Level,
        /// How red's bots use the shield.
        #[arg(long, value_name = "STYLE", default_value = "timed")]
        red_style: StyleName,
        /// How blue's do.
        #[arg(long, value_name = "STYLE", default_value = "timed")]
        blue_style: StyleName,
        /// Give each bot the character that goes with its name, as in a real match, and print how each plays.
        #[arg(long)]
        characters: bool,
        /// On both teams together [default: as many as suit the map].
        #[arg(long, value_name = "N", value_parser = within(2..=16usize))]
        fighters: Option<usize>,
        #[arg(long, value_name = "N", default_value_t = 100, value_parser = within(1..=10_000_000u32))]
        matches: u32,
        #[arg(long, value_name = "N", default_value_t = 1)]
        seed: u32,
        /// Write a replay of the first match.
        #[arg(long, value_name = "FILE")]
        record: Option<PathBuf>,
    },
    /// Time step + save + checksum, with fighting bots and the number of shots held up.
    Bench {
        #[arg(long, value_name = "N", default_value_t = 8, value_parser = within(1..=16usize))]
        fighters: usize,
        #[arg(long, value_name = "N", default_value_t = 256, value_parser = within(0..=MAX_PROJECTILES))]
        projectiles: usize,
        #[arg(long, value_name = "N", default_value_t = 60_000, value_parser = within(1..=1_000_000_000u32))]
        ticks: u32,
        /// Play Rounds, with every upgrade on everyone, and every variant that adds work.
        #[arg(long)]
        stacked: bool,
        /// Play on the largest map, with as many crates, barrels and doors as it can have, and every other tile.
        #[arg(long, conflicts_with = "stacked")]
        props: bool,
        /// Play the Wilds, with this many monsters kept up.
        #[arg(long, value_name = "N", default_value_t = 0, value_parser = within(0..=MAX_WILD), conflicts_with_all = ["stacked", "props"])]
        monsters: usize,
        /// Time whole frames of the game, in each of several scenes, in place of a tick.
        #[arg(long, conflicts_with_all = ["fighters", "projectiles", "ticks", "stacked", "props", "monsters"])]
        frames: bool,
        /// Time only this scene.
        #[arg(long, value_name = "NAME", requires = "frames", value_parser = PossibleValuesParser::new(Scene::VARIANTS.iter().map(<&str>::from)).try_map(|name| name.parse::<Scene>()))]
        scene: Option<Scene>,
        /// Make each scene's list this many times its usual size.
        #[arg(long, requires = "frames", value_name = "N", default_value_t = LIST_SCALE as u16, value_parser = clap::value_parser!(u16).range(1..=1000))]
        list_scale: u16,
        /// The level of detail that the frames are drawn at.
        #[arg(long, value_name = "LEVEL", default_value = "high", requires = "frames", value_parser = PossibleValuesParser::new(Quality::VARIANTS.iter().map(<&str>::from)).try_map(|name| name.parse::<Quality>()))]
        quality: Quality,
    },
    /// Have bots play expeditions at full speed.
    Wilds {
        #[arg(long, value_name = "N", default_value_t = 1, value_parser = within(1..=4usize))]
        players: usize,
        /// How well the bots play.
        #[arg(long, value_name = "LEVEL", default_value = "normal", value_parser = level())]
        level: sim::Level,
        #[arg(long, default_value = "trek")]
        difficulty: DifficultyName,
        /// How the bots use the shield.
        #[arg(long, value_name = "STYLE", default_value = "timed")]
        style: StyleName,
        /// Play the trails that this many wins have opened.
        #[arg(long, value_name = "N", default_value_t = 0)]
        wins: u32,
        /// Set out with a companion of this species.
        #[arg(long, value_name = "SPECIES", value_parser = companion())]
        companion: Option<sim::wilds::Species>,
        #[arg(long, value_name = "N", default_value_t = 1, value_parser = within(1..=100_000u32))]
        runs: u32,
        #[arg(long, value_name = "N", default_value_t = 1)]
        seed: u32,
        /// Save what the first bot catches and finds to your profile.
        #[arg(long)]
        keep: bool,
        /// Write a replay of the first run.
        #[arg(long, value_name = "FILE")]
        record: Option<PathBuf>,
    },
    /// Print your monsters, a line for each.
    Collection,
    /// Print the checksums of seeded matches in every mode, which are the same on every machine.
    Golden,
    /// Name what the game has of one kind, a line for each.
    List { kind: ListKind },
    /// Print your guild, after any change that is asked for.
    Guild {
        #[command(subcommand)]
        task: Option<GuildTask>,
    },
    /// Check a map, or make a link of it.
    Map {
        #[command(subcommand)]
        task: MapTask,
    },
    /// Save your settings, graffiti, progress, collection, camp, guild, maps and pinned replays as one file, or merge such a file into them.
    Profile {
        direction: ProfileTask,
        file: PathBuf,
        /// Say what an import would add, and change nothing.
        #[arg(long)]
        preview: bool,
    },
    /// Write every sound, and some minutes of each theme's music, into a folder as WAV files.
    Sounds { folder: PathBuf },
    /// Watch a replay.
    Replay {
        file: PathBuf,
        /// Simulate it again with no window, and fail if any tick differs.
        #[arg(long)]
        verify: bool,
    },
}

#[derive(Subcommand)]
pub enum MapTask {
    /// Print what can be played on a map, or else every mistake in it.
    Check {
        /// A file, a link, or the name of a built-in map.
        file: String,
    },
    /// Print a link that holds the whole map.
    Link {
        /// A file, a link, or the name of a built-in map.
        file: String,
        /// Whose page the link opens [default: http://localhost:3536].
        #[arg(long, value_name = "URL", value_parser = address::<ServerUrl>)]
        server: Option<ServerUrl>,
    },
    /// Time strokes in the editor on the largest map, with their checks.
    Bench,
}
