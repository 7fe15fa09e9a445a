//! Makes wild monsters, with a level and a rarity that suit the expedition.

use crate::map::Terrain;
use crate::map::trail::{Clearing, Rarity};
use crate::math::{Angle, Fx, Vec2};
use crate::random;
use crate::random::Purpose;
use crate::seat::Seat;
use crate::tuning::*;
use crate::world::{Breed, Monster, MonsterState, World, party};

/// A monster arrives no nearer to a fighter than this, if there is any choice.
const SAFE_DISTANCE: Fx = Fx::lit("4");
const RIVAL_LEVELS: u8 = 2;
const RIVAL_HEALTH_PCT: u32 = 330;

/// A random number below `bound` for the next monster to be made.
pub fn chance(world: &World, bound: usize, purpose: Purpose) -> usize {
    random::below(bound as u32, world.seed, world.wilds.spawned.into(), Seat::default(), purpose) as usize
}

/// What a monster that would be common turns out to be.
fn draw_breed(world: &World, species: Species, clearing: &Clearing) -> Breed {
    let is_lured = world.wilds.party.iter().any(|member| member.has(Boon::Fragrant));
    let usual_odds = RARE_ONE_IN / if is_lured { 4 } else { 1 };
    let rare_odds = if clearing.rarity == Some(Rarity::Grove) { GROVE_RARE_ONE_IN } else { usual_odds };
    let is_one_in = |odds: u32, purpose| chance(world, odds as usize, purpose) == 0;
    match () {
        _ if species.is_boss() => Breed::Common,
        _ if is_one_in(rare_odds, Purpose::Rarity) => Breed::Rare,
        _ if world.wilds.expedition.rank().has(Opening::RoamingElites)
            && is_one_in(ELITE_ONE_IN, Purpose::Elite) =>
        {
            Breed::Elite
        }
        _ => Breed::Common,
    }
}

/// `home` is the index of a clearing, and that clearing.
pub fn wild_monster(
    world: &World,
    species: Species,
    breed: Breed,
    pos: Vec2,
    (home, clearing): (u8, &Clearing),
) -> Monster {
    let expedition = &world.wilds.expedition;
    let breed = if breed == Breed::Common { draw_breed(world, species, clearing) } else { breed };
    let extra = match breed {
        Breed::Rivals => RIVAL_LEVELS,
        Breed::Elite => ELITE_LEVELS,
        _ => chance(world, 2, Purpose::Monster) as u8,
    };
    let of_trail =
        expedition.difficulty().tuning().extra_levels + u8::from(expedition.rank().has(Opening::HardTrails));
    let level = 1 + 2 * expedition.region() as u8 + of_trail + extra;
    let mut monster = Monster::new(species, level.min(TOP_LEVEL), pos);
    let health_pct = match breed {
        _ if species.is_boss() => party::scale_pct(world, PARTY_BOSS_PCT),
        Breed::Rivals => RIVAL_HEALTH_PCT * party::scale_pct(world, PARTY_BOSS_PCT) / 100,
        Breed::Elite => ELITE_HEALTH_PCT,
        _ => 100,
    };
    monster.set_max_health(u32::from(monster.max_health) * health_pct / 100);
    let aim = Angle::new(chance(world, Angle::STEPS as usize, Purpose::Spawn) as i32);
    Monster { breed: breed as u8, home, aim, wanted_aim: aim, ..monster }
}

/// Makes a monster arrive at a den of the clearing that is being fought over.
pub fn arrive(world: &mut World, terrain: &Terrain, species: Species, breed: Breed) {
    let index = world.wilds.expedition.sealed().unwrap_or(world.wilds.expedition.at);
    let Some(clearing) = terrain.clearing(index) else { return };
    let is_safe =
        |den: &Vec2| world.living().all(|(_, fighter)| !(fighter.pos - *den).is_within(SAFE_DISTANCE));
    let in_turn =
        clearing.dens.iter().copied().cycle().skip(chance(world, clearing.dens.len(), Purpose::Den));
    let den = in_turn.clone().take(clearing.dens.len()).find(is_safe).or(in_turn.clone().next());
    let mut monster = wild_monster(world, species, breed, den.unwrap_or(clearing.centre), (index, clearing));
    monster.is_alert = 1;
    monster.rest_ticks = 30;
    monster.enter(MonsterState::Arriving, ARRIVAL_TICKS);
    world.wilds.add_wild(monster);
}
