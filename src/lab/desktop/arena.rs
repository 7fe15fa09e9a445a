//! `riposte arena`: bot matches at full speed, for balancing weapons, levels and maps.

use anyhow::Context;
use replay::Recorder;
use scene::Participant;
use serde_json::json;
use sim::tuning::{RADIUS, TICKS_PER_SECOND};
use sim::{
    Angle, Events, Fighter, Fx, Input, Level, MAX_SEATS, Map, Outcome, Phase, Rules, Seat, Style, Team,
    Terrain, Vec2, World,
};

use super::habits::Habits;
use super::parallel;
use super::record::RecordFile;
use super::tally::{Tally, percent};

const FIGHTERS_IN_ROUNDS: usize = 4;
/// A bot that pushes at a wall and gets no further than this from where it began is stuck.
const STUCK_DISTANCE: Fx = Fx::lit("0.5");

pub struct Options {
    pub rules: Rules,
    pub map: Map,
    /// Whether each round has a new arena.
    pub rotates: bool,
    /// The level of red's bots and of blue's. In a deathmatch, every second fighter counts as red.
    pub levels: [Level; 2],
    pub styles: [Style; 2],
    pub has_characters: bool,
    pub fighters: Option<usize>,
    pub matches: u32,
    pub seed: u32,
    /// Where to write a replay of the first match.
    pub record: Option<RecordFile>,
}

struct MatchResult {
    winner: Option<Team>,
    by_score: bool,
    ticks: u32,
    /// The ticks of fighting, without the breaks and drafts between rounds.
    fought_ticks: u32,
    longest_stuck_ticks: u32,
    /// The ticks that fighters spent dead while their round went on.
    waited_ticks: u32,
    tally: Tally,
    habits: Habits,
    replay: Vec<u8>,
}

fn fighters_for(Options { rules, map, .. }: &Options) -> usize {
    if rules.mode.spec().has_upgrades { FIGHTERS_IN_ROUNDS } else { map.arena.suited_fighters() }
}

fn pushes_at_a_wall(fighter: &Fighter, terrain: &Terrain) -> bool {
    let probe = |eighth| {
        fighter.pos + Angle::new(eighth * Angle::STEPS / 8).unit().scaled(RADIUS + const { Fx::lit("0.1") })
    };
    fighter.last_input.stick() != Vec2::ZERO
        && (0..8).any(|eighth| !terrain.tile_at(probe(eighth)).is_walkable())
}

fn play(options: &Options, index: u32) -> MatchResult {
    let arena = &options.map.arena;
    let mut world = World::new(options.rules, options.seed.wrapping_mul(1_000_003).wrapping_add(index), 0);
    if options.rotates {
        world.rotate_arenas();
    }
    for seat in Seat::all().take(options.fighters.unwrap_or_else(|| fighters_for(options))) {
        let team = Team::alternating(seat.index());
        world.seat(seat, 1, team, options.levels[team as usize]);
        world[seat].set_style(options.styles[team as usize]);
        if options.has_characters {
            world[seat].set_character(sim::bot_character(seat, options.rules.mode));
        }
    }
    let (mut events, mut tally, mut longest_stuck_ticks) = (Events::default(), Tally::default(), 0);
    let mut recorder = (index == 0 && options.record.is_some()).then(Recorder::default);
    if let Some(recorder) = &mut recorder {
        recorder.add_snapshot(&options.map, &world, &Participant::bots(&world));
    }
    let mut stuck = [(Vec2::ZERO, 0); MAX_SEATS];
    let (mut fought_ticks, mut waited_ticks, mut habits) = (0, 0, Habits::default());
    while world.outcome().is_none() {
        sim::step(&mut world, arena, &[Input::AWAY; MAX_SEATS], &mut events);
        events.iter().for_each(|event| tally.count(&event));
        if world.round.phase() == Phase::Fight {
            fought_ticks += 1;
            waited_ticks += (world.seated().count() - world.living().count()) as u32;
        }
        if options.has_characters {
            habits.count(&world, &events);
        }
        if let Some(recorder) = &mut recorder {
            recorder.add_tick(&[Input::AWAY; MAX_SEATS], events.iter(), &world);
        }
        for (fighter, (place, ticks)) in world.fighters.iter().zip(&mut stuck) {
            if !fighter.is_alive() || !(fighter.pos - *place).is_within(STUCK_DISTANCE) {
                (*place, *ticks) = (fighter.pos, 0);
            } else if pushes_at_a_wall(fighter, &world.terrain(world.arena(arena))) {
                *ticks += 1;
                longest_stuck_ticks = longest_stuck_ticks.max(*ticks);
            }
        }
    }
    tally.count_upgrades(&world);
    let winner = match world.outcome() {
        Some(Outcome::Team(team)) => Some(team),
        Some(Outcome::Fighter(seat)) => Some(world[seat].team()),
        _ => None,
    };
    MatchResult {
        winner,
        by_score: sim::score::leader(&world).0 >= world.score_target,
        ticks: world.clock,
        fought_ticks,
        longest_stuck_ticks,
        waited_ticks,
        tally,
        habits,
        replay: recorder.as_mut().map(Recorder::finish).unwrap_or_default(),
    }
}

pub fn run(mut options: Options) -> anyhow::Result<()> {
    let bar = parallel::progress_bar(options.matches.into(), "matches");
    let results = parallel::map(options.matches, |index| {
        let result = play(&options, index);
        bar.inc(1);
        result
    });
    bar.finish_and_clear();
    if let Some(file) = &mut options.record {
        results
            .iter()
            .try_for_each(|result| file.write(&result.replay))
            .context("cannot write the replay")?;
    }
    let mut tally = Tally::default();
    results.iter().for_each(|result| tally.add(&result.tally));
    let wins = |team| results.iter().filter(|result| result.winner == Some(team)).count();
    let seconds = |ticks: f64| super::rounded(ticks / f64::from(TICKS_PER_SECOND));
    let ticks: f64 = results.iter().map(|result| f64::from(result.ticks)).sum();
    let fought_ticks: f64 = results.iter().map(|result| f64::from(result.fought_ticks)).sum();
    Ok(super::print(&json!({
        "matches": results.len(),
        "finished": results.iter().filter(|result| result.by_score).count(),
        "red_wins": wins(Team::Red),
        "blue_wins": wins(Team::Blue),
        "reflects": tally.reflects,
        "longest_rally": tally.longest_rally,
        "kills": tally.deaths(),
        "kills_pct": tally.kill_shares(),
        "reflect_kills_pct": percent(tally.reflect_kills, tally.deaths()),
        "rallies_of_3_pct": percent(tally.rallies_of_3, tally.rallies),
        "mean_match_s": seconds(ticks / results.len() as f64),
        "mean_round_s": (tally.rounds > 0).then(|| seconds(fought_ticks / tally.rounds as f64)),
        "mean_wait_s": seconds(results.iter().map(|result| f64::from(result.waited_ticks)).sum::<f64>() / tally.deaths().max(1) as f64),
        "characters": options.has_characters.then(|| Habits::summary(results.iter().map(|result| &result.habits))),
        "upgrade_wins_pct": options.rules.mode.spec().has_upgrades.then(|| tally.upgrade_win_shares()),
        "longest_stuck_s": seconds(results.iter().map(|result| result.longest_stuck_ticks).max().unwrap_or(0).into()),
    }))?)
}
