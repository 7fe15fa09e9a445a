//! `riposte bench`: what a tick costs, in a fight that is harder than any real one. Every bot is kept alive
//! and thinking, and each shot that ends is replaced at once.

use std::hint::black_box;

use app::session::log::checksum_text;
use rollback::DEFAULT_WINDOW_TICKS;
use serde_json::{Value, json};
use sim::tuning::{HEALTH, TICKS_PER_SECOND};
use sim::wilds::{Loadout, MAX_WILD, Monster, MonsterSlot, MonsterState, Pet, Species};
use sim::{
    Angle, Arena, EventKind, Events, Input, Level, MAX_SEATS, Map, Mode, Projectile, Rng, Rules, Seat, Team,
    Upgrade, Variant, Vec2, Weapon, World,
};
use strum::VariantArray;

use super::{largest, rounded};
use crate::platform::now_ms;

/// The bench keeps as many snapshots as a rollback does, so that saving misses the cache as it does in play.
const SNAPSHOTS: usize = DEFAULT_WINDOW_TICKS as usize + 2;
/// How many copies of the world are timed, whatever the number of ticks.
const COPIES: usize = 2000;
/// The variants that a stacked fight goes without, since each takes work away.
const VARIANTS_THAT_SAVE_WORK: [Variant; 5] =
    [Variant::OneHit, Variant::OnlyReturns, Variant::NoRoll, Variant::NoBlock, Variant::EndlessAmmo];

/// What kind of fight is timed.
#[derive(Clone, Copy, PartialEq)]
pub enum Load {
    Plain,
    /// Rounds, with every upgrade and the variants that add work.
    Stacked,
    /// On the largest map, full of props.
    Props,
    /// In the Wilds, with this many monsters, of every species, and a companion for each fighter.
    Monsters(usize),
}

impl Load {
    pub fn of(is_stacked: bool, has_props: bool, monsters: usize) -> Self {
        match (is_stacked, has_props) {
            _ if monsters > 0 => Self::Monsters(monsters),
            (true, _) => Self::Stacked,
            (_, true) => Self::Props,
            _ => Self::Plain,
        }
    }
}

struct Bench {
    map: Map,
    floor: Vec<Vec2>,
    world: Box<World>,
    snapshots: Box<[World]>,
    events: Events,
    rng: Rng,
    fighters: usize,
    projectiles: usize,
    monsters: usize,
    hits: usize,
}

impl Bench {
    fn new(fighters: usize, projectiles: usize, load: Load) -> Self {
        let map = match load {
            Load::Props => Map::parse(&sim::map::write(&largest::design())).expect("it has no flaws"),
            Load::Plain | Load::Stacked => Map::suited_to(fighters),
            Load::Monsters(_) => Map::suited_to(MAX_SEATS),
        };
        let (cells, is_stacked) = (map.arena.cells(), load == Load::Stacked);
        let floor =
            cells.filter(|&(x, y)| map.arena.tile(x, y).is_walkable()).map(Arena::middle_of).collect();
        let variants = Variant::VARIANTS
            .iter()
            .copied()
            .filter(|variant| is_stacked && !VARIANTS_THAT_SAVE_WORK.contains(variant))
            .collect();
        let (mode, monsters) = match load {
            Load::Stacked => (Mode::Rounds, 0),
            Load::Monsters(monsters) => (Mode::Wilds, monsters),
            Load::Plain | Load::Props => (Mode::Deathmatch, 0),
        };
        let mut world = World::new(Rules { variants, ..Rules::endless(mode) }, 1, 0);
        for seat in Seat::all().take(fighters) {
            world.seat(seat, 1, Team::Red, Level::Hard);
            let pet = Pet::new(1, Species::CATCHABLE[seat.index() % Species::CATCHABLE.len()], 5, false);
            sim::wilds::equip(&mut world, seat, &Loadout { pets: vec![pet], ..Loadout::default() });
            world[seat].set_upgrades(Upgrade::VARIANTS.iter().copied().filter(|_| is_stacked).collect());
        }
        let (snapshots, events) = (bytemuck::zeroed_slice_box(SNAPSHOTS), Events::default());
        Self {
            map,
            floor,
            world,
            snapshots,
            events,
            rng: Rng::new(1),
            fighters,
            projectiles,
            monsters,
            hits: 0,
        }
    }

    fn tick(&mut self) -> u64 {
        let (world, rng) = (&mut *self.world, &mut self.rng);
        while world.projectiles().len() < self.projectiles {
            let (owner, pos) = (
                Seat::new(rng.below(self.fighters as u32) as usize),
                self.floor[rng.below(self.floor.len() as u32) as usize],
            );
            let weapon =
                Weapon::from_repr(rng.below(Weapon::VARIANTS.len() as u32) as u8).unwrap_or_default();
            let shot = Projectile::new(owner, rng.bits() as u16, weapon, pos, Angle::new(rng.bits() as i32));
            // In the Wilds, every second shot is a monster's.
            let is_wild = self.monsters > 0 && shot.serial.is_multiple_of(2);
            world.launch(if is_wild { shot.of_monster(MonsterSlot::new(MAX_SEATS)) } else { shot });
        }
        if self.monsters > 0 {
            keep_up_monsters(world, self.monsters, &self.floor, rng);
        }
        for fighter in world.fighters.iter_mut().filter(|fighter| fighter.is_alive()) {
            fighter.health = HEALTH;
        }
        // A round that is always just beginning lets the dead come back, and so never ends.
        world.round.age_ticks = 0;
        sim::step(world, &self.map.arena, &[Input::AWAY; MAX_SEATS], &mut self.events);
        self.hits += self.events.iter().filter(|event| event.kind == EventKind::Hit).count();
        self.snapshots[world.tick as usize % SNAPSHOTS].copy_from(world);
        world.checksum()
    }
}

/// Heals every wild monster, adds alert ones until there are `monsters`, and clears the fighters' deaths so that they
/// get up at once.
fn keep_up_monsters(world: &mut World, monsters: usize, floor: &[Vec2], rng: &mut Rng) {
    let mut count = 0;
    for slot in (MAX_SEATS..MAX_SEATS + MAX_WILD).map(MonsterSlot::new) {
        let monster = &mut world[slot];
        monster.health = monster.max_health;
        count += usize::from(monster.state() != MonsterState::Vacant);
    }
    for _ in count..monsters {
        let species = Species::CATCHABLE[rng.below(Species::CATCHABLE.len() as u32) as usize];
        let pos = floor[rng.below(floor.len() as u32) as usize];
        world.wilds.add_wild(Monster::new(species, 5, pos).alerted());
    }
    world.fighters.iter_mut().for_each(|fighter| fighter.score.deaths = 0);
}

pub fn run(fighters: usize, projectiles: usize, ticks: u32, load: Load) -> Value {
    let (mut bench, mut alive) = (Bench::new(fighters, projectiles, load), 0);
    let began_ms = now_ms();
    for _ in 0..ticks {
        black_box(bench.tick());
        alive += bench.world.living().count();
    }
    let ticked_ms = now_ms();
    for copy in 0..COPIES {
        black_box(&mut bench.snapshots)[copy % SNAPSHOTS].copy_from(black_box(&bench.world));
    }
    let (tick_ms, copy_ms) =
        ((ticked_ms - began_ms) / f64::from(ticks), (now_ms() - ticked_ms) / COPIES as f64);
    // A rollback loads one snapshot, and then steps and saves for each tick.
    let rollback_ms = copy_ms + f64::from(DEFAULT_WINDOW_TICKS) * tick_ms;
    json!({
        "ns_per_tick": (tick_ms * 1e6).round() as u64,
        "world_bytes": size_of::<World>(),
        "ns_per_copy": (copy_ms * 1e6).round() as u64,
        "rollback_us": (rollback_ms * 1e3).round() as u64,
        "rollback_frame_pct": rounded(rollback_ms * f64::from(TICKS_PER_SECOND) / 10.0),
        "mean_alive": rounded(alive as f64 / f64::from(ticks)),
        "monsters": bench.world.wilds.wild().count(),
        "is_over": bench.world.outcome().is_some(),
        "hits": bench.hits,
        "checksum": checksum_text(bench.world.checksum()),
    })
}

#[cfg(all(test, not(target_arch = "wasm32")))]
mod tests {
    use super::*;

    #[test]
    fn a_tick_allocates_nothing_and_the_world_is_at_most_32_kb() {
        for load in [Load::Plain, Load::Stacked, Load::Props, Load::Monsters(MAX_WILD)] {
            let mut bench = Bench::new(16, 512, load);
            let allocations = allocation_counter::measure(|| (0..2000).for_each(|_| _ = bench.tick()));
            assert_eq!(allocations.count_total, 0);
            assert!(bench.hits > 100 && size_of::<World>() <= 32_000);
        }
    }
}
