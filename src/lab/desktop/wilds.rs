//! `riposte wilds`: bots play expeditions at full speed, for balancing them.

use std::collections::{BTreeMap, BTreeSet};

use anyhow::{Context, ensure};
use app::session::log::checksum_text;
use app::session::rewards::rewards_of;
use profile::stored::collection;
use profile::{ExpeditionRewards, MAX_MONSTERS, MonsterId};
use replay::Recorder;
use scene::Participant;
use serde_json::json;
use sim::tuning::TICKS_PER_SECOND;
use sim::wilds::{Loadout, MonsterSlot, MonsterState, Pet, Plan, Species};
use sim::{
    DamageKind, Event, EventKind, Events, Fx, Input, Level, MAX_SEATS, Map, Mode, Outcome, Rules, Seat,
    Style, Team, Upgrades, Vec2, World,
};

use super::parallel;
use super::record::RecordFile;
use super::tally::percent;
use crate::platform::services;

/// A run that has not ended after this long is counted as unfinished.
const GIVE_UP_TICKS: u32 = 60 * 60 * TICKS_PER_SECOND;
const STUCK_DISTANCE: Fx = Fx::lit("1");

pub struct Options {
    pub players: usize,
    pub level: Level,
    pub style: Style,
    pub plan: Plan,
    pub companion: Option<Species>,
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
    catches: Vec<Species>,
    /// What dealt the last killing blow.
    last_blow: &'static str,
    /// The first bot's picks and upgrades, the ticks of fighting in which it had a companion, and those in which that had fainted.
    picks: u8,
    build: Upgrades,
    escorted_ticks: u64,
    fainted_ticks: u64,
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

fn cause_of(kill: &Event) -> &'static str {
    match (kill.species, kill.damage_kind) {
        (Some(species), _) => species.key(),
        (None, DamageKind::Barrel) => "barrel",
        (None, DamageKind::Fire) => "fire",
        (None, _) => "own-shot",
    }
}

/// How often each of `items` occurs.
fn counts<T: Ord>(items: impl Iterator<Item = T>) -> BTreeMap<T, u64> {
    let mut counts = BTreeMap::new();
    items.for_each(|item| *counts.entry(item).or_default() += 1);
    counts
}

fn play(options: &Options, index: u32) -> Run {
    let seed = options.seed.wrapping_mul(1_000_003).wrapping_add(index);
    let mut world = World::new(Rules { plan: options.plan, ..Rules::usual(Mode::Wilds) }, seed, 0);
    let map = Map::expedition(world.wilds.expedition.seed);
    for seat in Seat::all().take(options.players) {
        world.seat(seat, 1, Team::Red, options.level);
        world[seat].set_style(options.style);
        let pets = Vec::from_iter(options.companion.map(|species| Pet::new(1, species, 1, false)));
        sim::wilds::equip(&mut world, seat, &Loadout { pets, ..Loadout::default() });
    }
    let mut recorder = (index == 0 && options.record.is_some()).then(Recorder::default);
    recorder.iter_mut().for_each(|recorder| recorder.add_snapshot(&map, &world, &Participant::bots(&world)));

    let (mut events, mut met, mut stuck) =
        (Events::default(), BTreeSet::new(), [Stuck::default(); MAX_SEATS]);
    let (mut catches, mut last_blow, mut longest_stuck_ticks) = (Vec::new(), "unfinished", 0);
    let (first, mut escorted_ticks, mut fainted_ticks) = (Seat::new(0), 0, 0);
    while world.outcome().is_none() && world.clock < GIVE_UP_TICKS {
        sim::step(&mut world, &map.arena, &[Input::AWAY; MAX_SEATS], &mut events);
        recorder
            .iter_mut()
            .for_each(|recorder| recorder.add_tick(&[Input::AWAY; MAX_SEATS], events.iter(), &world));
        for event in events.iter() {
            match event.kind {
                EventKind::Caught => catches.extend(event.species),
                EventKind::Kill => last_blow = cause_of(&event),
                EventKind::WindUp | EventKind::Noticed => met.extend(event.species),
                _ => {}
            }
        }
        let pet_state = world.wilds.expedition.sealed().map(|_| world[MonsterSlot::of(first)].state());
        escorted_ticks += u64::from(pet_state.is_some_and(|state| state != MonsterState::Vacant));
        fainted_ticks += u64::from(pet_state == Some(MonsterState::Fainted));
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
        catches,
        last_blow: if world.outcome().is_some() { last_blow } else { "unfinished" },
        picks: world.wilds.party[0].picks_taken,
        build: world[first].upgrades(),
        escorted_ticks,
        fainted_ticks,
        longest_stuck_ticks,
        checksum: world.checksum(),
        rewards: ExpeditionRewards { met, ..rewards_of(&world, first) },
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
    let per_win = |amount: fn(&Run) -> usize| {
        super::rounded(
            runs.iter().filter(|run| run.is_won).map(amount).sum::<usize>() as f64
                / won().count().max(1) as f64,
        )
    };
    let catches = counts(runs.iter().flat_map(|run| &run.catches));
    let captures = catches.values().sum::<u64>();
    Ok(super::print(&json!({
        "runs": runs.len(),
        "won": won().count(),
        "unfinished": runs.iter().filter(|run| run.ticks >= GIVE_UP_TICKS).count(),
        "mean_run_s": seconds(won().fold(0.0, |sum, ticks| sum + ticks) / won().count().max(1) as f64),
        "shortest_run_s": won().reduce(f64::min).map(seconds),
        "longest_run_s": won().reduce(f64::max).map(seconds),
        "captures": captures,
        "top_species_pct": percent(catches.values().copied().max().unwrap_or(0), captures),
        "picks_per_win": per_win(|run| run.picks.into()),
        "species_per_win": per_win(|run| run.rewards.met.len()),
        "materials_per_win": per_win(|run| run.rewards.materials.iter().map(|(_, amount)| usize::from(amount)).sum()),
        "builds": counts(runs.iter().map(|run| run.build.as_repr())).len(),
        "losses": counts(runs.iter().filter(|run| !run.is_won).map(|run| run.last_blow)),
        "companion_fainted_pct": percent(runs.iter().map(|run| run.fainted_ticks).sum(), runs.iter().map(|run| run.escorted_ticks).sum()),
        "species_seen": species.len(),
        "longest_stuck_s": seconds(runs.iter().map(|run| run.longest_stuck_ticks).max().unwrap_or(0).into()),
        "checksum": checksum_text(runs.iter().fold(0, |sum, run| sum.rotate_left(1) ^ run.checksum)),
    }))?)
}
