//! `riposte wilds`: bots play expeditions at full speed, for balancing them.

use std::collections::BTreeSet;

use anyhow::{Context, ensure};
use app::session::log::checksum_text;
use app::session::rewards::rewards_of;
use profile::stored::collection;
use profile::{ExpeditionRewards, MAX_MONSTERS, MonsterId};
use replay::Recorder;
use scene::Participant;
use serde_json::json;
use sim::tuning::TICKS_PER_SECOND;
use sim::wilds::{Difficulty, Loadout, MonsterState, Plan};
use sim::{
    EventKind, Events, Fx, Input, Level, MAX_SEATS, Map, Mode, Outcome, Rules, Seat, Team, Vec2, World,
};

use super::parallel;
use super::record::RecordFile;
use crate::platform::services;

/// A run that has not ended after this long is counted as unfinished.
const GIVE_UP_TICKS: u32 = 60 * 60 * TICKS_PER_SECOND;
const STUCK_DISTANCE: Fx = Fx::lit("1");

pub struct Options {
    pub players: usize,
    pub level: Level,
    pub difficulty: Difficulty,
    pub runs: u32,
    pub seed: u32,
    /// Whether the first bot's rewards are saved to the profile.
    pub keeps: bool,
    /// Where to write a replay of the first run.
    pub record: Option<RecordFile>,
}

struct Run {
    index: u32,
    is_won: bool,
    ticks: u32,
    captures: usize,
    longest_stuck_ticks: u32,
    checksum: u64,
    rewards: ExpeditionRewards,
    replay: Vec<u8>,
}

/// For how long a bot has stayed in one place while it had somewhere to go: it was pushing its stick, or no fight was on.
#[derive(Clone, Copy, Default)]
struct Stuck {
    place: Vec2,
    ticks: u32,
}

impl Stuck {
    fn note(&mut self, world: &World, seat: Seat, is_quiet: bool) -> u32 {
        let fighter = &world[seat];
        if !fighter.is_alive() || !(fighter.pos - self.place).is_within(STUCK_DISTANCE) {
            *self = Self { place: fighter.pos, ticks: 0 };
        } else if is_quiet || fighter.last_input.stick() != Vec2::ZERO {
            self.ticks += 1;
        }
        self.ticks
    }
}

fn play(options: &Options, index: u32) -> Run {
    let seed = options.seed.wrapping_mul(1_000_003).wrapping_add(index);
    let plan = Plan { difficulty: options.difficulty, ..Plan::default() };
    let mut world = World::new(Rules { plan, ..Rules::usual(Mode::Wilds) }, seed, 0);
    let map = Map::expedition(world.wilds.expedition.seed);
    for seat in Seat::all().take(options.players) {
        world.seat(seat, 1, Team::Red, options.level);
        sim::wilds::equip(&mut world, seat, &Loadout::default());
    }
    let mut recorder = (index == 0 && options.record.is_some()).then(Recorder::default);
    recorder.iter_mut().for_each(|recorder| recorder.add_snapshot(&map, &world, &Participant::bots(&world)));

    let (mut events, mut met, mut stuck) =
        (Events::default(), BTreeSet::new(), [Stuck::default(); MAX_SEATS]);
    let (mut captures, mut longest_stuck_ticks) = (0, 0);
    while world.outcome().is_none() && world.clock < GIVE_UP_TICKS {
        sim::step(&mut world, &map.arena, &[Input::AWAY; MAX_SEATS], &mut events);
        recorder
            .iter_mut()
            .for_each(|recorder| recorder.add_tick(&[Input::AWAY; MAX_SEATS], events.iter(), &world));
        captures += events.iter().filter(|event| event.kind == EventKind::Caught).count();
        met.extend(
            events.iter().filter(|event| event.kind == EventKind::WindUp).filter_map(|event| event.species),
        );
        let is_quiet = world.wilds.expedition.sealed().is_none()
            && world
                .wilds
                .wild()
                .all(|(_, monster)| !monster.is_alert() || monster.state() == MonsterState::Fainted);
        for (seat, stuck) in Seat::all().zip(&mut stuck).take(options.players) {
            longest_stuck_ticks = longest_stuck_ticks.max(stuck.note(&world, seat, is_quiet));
        }
    }
    tracing::debug!("run {index}: stuck {longest_stuck_ticks}, ended in {:?}", world.wilds.expedition);
    Run {
        index,
        is_won: world.outcome() == Some(Outcome::Expedition { is_won: true }),
        ticks: world.clock,
        captures,
        longest_stuck_ticks,
        checksum: world.checksum(),
        rewards: ExpeditionRewards { met, ..rewards_of(&world, Seat::new(0)) },
        replay: recorder.as_mut().map(Recorder::finish).unwrap_or_default(),
    }
}

/// Saves the runs' rewards to the profile. The bots played with no collection, so catches that do not fit are left out
/// here.
fn keep(runs: &[Run]) {
    let (mut stored, mut left_out) = (collection::load(&services().store), 0);
    for mut rewards in runs.iter().map(|run| run.rewards.clone()) {
        rewards.catches.retain(|pet| !stored.monsters.has_ever_owned(MonsterId(pet.id())));
        left_out += rewards.catches.len().saturating_sub(stored.monsters.free_slots());
        rewards.catches.truncate(stored.monsters.free_slots());
        collection::change(&services().store, &mut stored, move |stored| stored.add_rewards(&rewards));
    }
    if left_out > 0 {
        tracing::info!(
            "The collection is full, at {MAX_MONSTERS}, so {left_out} of the catches were not kept."
        );
    }
}

pub fn run(mut options: Options) -> anyhow::Result<()> {
    let bar = parallel::progress_bar(options.runs.into(), "runs");
    let mut runs = parallel::map(options.runs, |index| {
        let run = play(&options, index);
        bar.inc(1);
        run
    });
    bar.finish_and_clear();
    runs.sort_by_key(|run| run.index);
    if let Some(file) = &mut options.record {
        file.write(&runs[0].replay).context("cannot write the replay")?;
    }
    if options.keeps {
        keep(&runs);
        ensure!(services().store.finish(), "the catches could not be saved");
    }

    let seconds = |ticks: f64| super::rounded(ticks / f64::from(TICKS_PER_SECOND));
    let won = || runs.iter().filter(|run| run.is_won).map(|run| f64::from(run.ticks));
    let species: BTreeSet<_> = runs.iter().flat_map(|run| &run.rewards.met).collect();
    Ok(super::print(&json!({
        "runs": runs.len(),
        "won": won().count(),
        "unfinished": runs.iter().filter(|run| run.ticks >= GIVE_UP_TICKS).count(),
        "mean_run_s": seconds(won().fold(0.0, |sum, ticks| sum + ticks) / won().count().max(1) as f64),
        "shortest_run_s": won().reduce(f64::min).map(seconds),
        "longest_run_s": won().reduce(f64::max).map(seconds),
        "captures": runs.iter().map(|run| run.captures).sum::<usize>(),
        "species_seen": species.len(),
        "longest_stuck_s": seconds(runs.iter().map(|run| run.longest_stuck_ticks).max().unwrap_or(0).into()),
        "checksum": checksum_text(runs.iter().fold(0, |sum, run| sum.rotate_left(1) ^ run.checksum)),
    }))?)
}
