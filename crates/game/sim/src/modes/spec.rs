//! What a mode must say about itself, and what it may leave at the defaults.

use std::ops::Range;

use super::{Rules, ending};
use crate::bots;
use crate::bots::Bot;
use crate::combat::flight;
use crate::combat::flight::Targets;
use crate::input::{Input, Inputs};
use crate::map::{Map, Terrain};
use crate::seat::Seat;
use crate::tuning::*;
use crate::world::{Context, Event, Events, Fighter, Outcome, World};

/// Who is whose enemy.
#[derive(Clone, Copy, PartialEq)]
pub enum Sides {
    FreeForAll,
    Teams,
    /// No fighter is another's enemy.
    Together,
}

/// How a dead fighter comes back.
#[derive(Clone, Copy, PartialEq)]
pub enum Respawn {
    AfterWait,
    NextRound,
    /// A friend or a pet must revive the fighter.
    ByRevival,
}

pub struct ModeSpec {
    /// The mode's name on the command line and in the ids of widgets. It never changes.
    pub key: &'static str,
    /// The mode's name in replays, room listings and golden checksums. It never changes.
    pub stored_name: &'static str,
    /// Whether a lobby and the command line offer the mode.
    pub is_offered: bool,
    /// Whether there is something to win. A mode that is not a match is a place to be in until it is called off,
    /// with no countdown, bots, results or replay.
    pub is_match: bool,
    /// Whether the mode is played on one machine while its player waits in a lobby.
    pub runs_in_lobby: bool,
    /// The usual score that wins.
    pub score_target: u16,
    /// The usual time limit, or 0 for none.
    pub time_limit_s: u16,
    /// How many players can take part. Any others watch.
    pub max_players: u8,
    pub sides: Sides,
    pub respawn: Respawn,
    /// The wait that follows a death.
    pub respawn_ticks: u16,
    /// The variants that mean something in the mode.
    pub variants: Variants,
    /// The indices of the map's control points that the mode uses.
    pub points: Range<usize>,
    /// Whether fighters have guns, and the pads that supply them.
    pub has_guns: bool,
    /// Whether upgrades are drafted, and have their effects.
    pub has_upgrades: bool,
    /// Whether a border closes in during a round, with the dead on it as ghosts.
    pub has_border: bool,
    pub has_lessons: bool,
    pub has_monsters: bool,
    /// Whether monsters neither attack nor can be hit.
    pub monsters_are_tame: bool,
    /// Whether each player is one of their pets all the time.
    pub plays_as_monster: bool,
    /// Whether the party travels through regions, on quests, catching monsters.
    pub has_expedition: bool,
    /// Whether the map has plots that are built on, and stations to use.
    pub has_building: bool,
    /// Whether a player is shown their own death again.
    pub has_killcam: bool,
    /// Whether danger comes from so far away that the camera should show the whole arena.
    pub needs_whole_view: bool,
    /// The name of every bot, if they are not to have their own names.
    pub bot_name: Option<&'static str>,
    pub(crate) hooks: Hooks,
}

impl ModeSpec {
    /// A free-for-all with guns, which is won by kills. A mode's spec lists only how the mode differs from this.
    pub(super) const DEFAULT: Self = Self {
        key: "",
        stored_name: "",
        is_offered: true,
        is_match: true,
        runs_in_lobby: false,
        score_target: Rules::NO_TARGET,
        time_limit_s: 0,
        sides: Sides::FreeForAll,
        respawn: Respawn::AfterWait,
        respawn_ticks: RESPAWN_TICKS,
        variants: Variants::empty(),
        points: 0..0,
        has_guns: true,
        has_upgrades: false,
        has_border: false,
        has_lessons: false,
        has_monsters: false,
        monsters_are_tame: false,
        plays_as_monster: false,
        has_expedition: false,
        has_building: false,
        has_killcam: true,
        needs_whole_view: false,
        bot_name: None,
        max_players: crate::seat::MAX_SEATS as u8,
        hooks: Hooks::DEFAULT,
    };
}

/// Decides a bot's input outright, or returns `None` to let the bot think.
type Script = fn(&World, &Terrain, Seat) -> Option<Input>;

/// Where a mode adds its own rules. `step.rs` shows when each of the tick's hooks runs.
pub(crate) struct Hooks {
    /// Prepares a new world.
    pub set_up: fn(&mut World, &Rules),
    /// The map to begin on, given the map that the players chose.
    pub first_map: fn(&World, &Map) -> Map,

    /// Runs before the tick's arena is looked up, so it may move the match to another arena.
    pub begin_tick: fn(&mut World, &mut Events),
    /// Acts on the tick's inputs, or changes them, before the fighters get them.
    pub read_inputs: fn(&mut Context, &mut Inputs),
    pub after_movement: fn(&mut Context),
    pub fly_shots: fn(&mut Context, &Targets),
    /// The last chance in a tick to do damage.
    pub before_deaths: fn(&mut Context),
    /// Runs after deaths and respawns. Most modes score here.
    pub end_tick: fn(&mut Context),

    /// What a fighter takes of a hit's damage.
    pub scale_damage: fn(&World, &Event, u32) -> u32,
    /// Applies the damage of a hit to a fighter, who dies if left with no health.
    pub take_damage: fn(&mut Fighter, &Event, u8),
    /// Runs for each fighter who is killed, with the hit that killed them.
    pub on_kill: fn(&mut World, &Event),
    /// If the seat may pick an upgrade just now, a number that tells this pick from its others.
    pub open_pick: fn(&World, Seat) -> Option<u32>,
    pub takes_pads: fn(Seat) -> bool,
    /// The outcome, once the match is over.
    pub outcome: fn(&World) -> Option<Outcome>,
    /// Whether the match is at a climax, which the music follows.
    pub is_match_point: fn(&World) -> bool,

    pub scripted_input: Option<Script>,
    /// The input of a living bot.
    pub think: fn(&mut Bot) -> Input,
    /// Whether the bot in this seat should go to the control point with this index.
    pub wants_point: fn(&World, Seat, usize) -> bool,
}

impl Hooks {
    pub(super) const DEFAULT: Self = Self {
        set_up: |_, _| {},
        first_map: |_, chosen| chosen.clone(),
        begin_tick: |_, _| {},
        read_inputs: |_, _| {},
        after_movement: |_| {},
        fly_shots: flight::update,
        before_deaths: |_| {},
        end_tick: |_| {},
        scale_damage: |_, _, damage| damage,
        take_damage: |fighter, _, damage| fighter.health = fighter.health.saturating_sub(damage),
        on_kill: |_, _| {},
        open_pick: |_, _| None,
        takes_pads: |_| true,
        outcome: ending::by_score_or_time,
        is_match_point: ending::is_near_target,
        scripted_input: None,
        think: bots::fight,
        wants_point: |_, _, _| true,
    };
}
