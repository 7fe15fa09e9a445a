//! The director sends monsters into the clearing that is being fought over: a build-up, a peak and a rest, again and
//! again until the clearing's threat is spent. A party that is hard pressed is spared the peak.

use bytemuck::{Pod, Zeroable};

use super::trail::{Clearing, REGIONS, Role};
use super::tuning::*;
use super::{Boon, Breed, Knack, Monster, MonsterState, Species, expedition};
use crate::random::{self, Purpose};
use crate::{Angle, Events, Fx, Seat, Terrain, Vec2, World, byte_enum};

const FLOCK: u8 = 5;
/// Nothing arrives nearer to a fighter than this, if it can be helped.
const SAFE_DISTANCE: Fx = Fx::lit("4");
const RIVAL_LEVELS: u8 = 2;
const RIVAL_HEALTH_PCT: u32 = 330;

byte_enum! {
    Pace { BuildUp, Peak, Rest }
}

#[derive(Clone, Copy, Debug, PartialEq, Pod, Zeroable)]
#[repr(C)]
pub struct Director {
    /// What it has yet to send, and what it began with.
    pub threat: u16,
    pub whole_threat: u16,
    wait_ticks: u16,
    /// The party's health when this build-up began.
    health_before: u16,
    pace: u8,
    waves: u8,
}

impl Director {
    pub fn pace(&self) -> Pace {
        Pace::from_byte(self.pace)
    }
}

fn party_health(world: &World) -> u16 {
    world.living().map(|(_, fighter)| u16::from(fighter.health)).sum()
}

/// A number below `bound` for the next monster to come.
fn luck(world: &World, bound: usize, purpose: Purpose) -> usize {
    random::below(bound as u32, world.seed, world.wilds.spawned.into(), Seat::default(), purpose) as usize
}

/// The first fight of a first expedition is a few puffcaps.
pub fn is_lesson(world: &World) -> bool {
    world.wilds.expedition.is_first()
        && world.wilds.expedition.region == 0
        && world.wilds.expedition.fights_won == 0
}

fn newcomer(world: &World, species: Species, breed: Breed, pos: Vec2, home: u8) -> Monster {
    let expedition = &world.wilds.expedition;
    let is_lured = world.wilds.rangers.iter().any(|ranger| ranger.has(Boon::Fragrant));
    let is_rare = luck(world, (RARE_ONE_IN / if is_lured { 4 } else { 1 }) as usize, Purpose::Rarity) == 0;
    let breed = if breed == Breed::Common && is_rare && !species.is_boss() { Breed::Rare } else { breed };
    let extra = if breed == Breed::Rivals { RIVAL_LEVELS } else { luck(world, 2, Purpose::Monster) as u8 };
    let level = 1 + 2 * expedition.region() as u8 + expedition.difficulty().tuning().extra_levels + extra;
    let mut monster = Monster::new(species, level.min(TOP_LEVEL), pos);
    let health_pct = match breed {
        _ if species.is_boss() => world.party_pct(PARTY_BOSS_PCT),
        Breed::Rivals => RIVAL_HEALTH_PCT * world.party_pct(PARTY_BOSS_PCT) / 100,
        _ => 100,
    };
    monster.set_whole_health(u32::from(monster.whole_health) * health_pct / 100);
    let aim = Angle::new(luck(world, Angle::STEPS as usize, Purpose::Spawn) as i32);
    Monster { breed: breed as u8, home, aim, gaze: aim, ..monster }
}

fn flock_of(species: Species) -> u8 {
    if species.tuning().knack == Knack::Swarms { FLOCK } else { 1 }
}

/// Puts a clearing's own monsters in it. They graze or sleep until they notice someone.
pub fn stock(world: &mut World, index: u8, clearing: &Clearing) {
    let mut settle = |species: Species, breed, pos, is_asleep: bool| {
        let mut monster = newcomer(world, species, breed, pos, index);
        if is_asleep {
            monster.enter(MonsterState::Asleep, 0);
        }
        world.wilds.add_wild(monster);
    };
    match clearing.role {
        Role::Boss(species) => settle(species, Breed::Common, clearing.hub, true),
        Role::Secret => settle(clearing.natives[0], Breed::Rare, clearing.dens[0], true),
        Role::Fight if is_lesson(world) => {
            let monster = newcomer(world, Species::Puffcap, Breed::Common, clearing.hub, index);
            world.wilds.add_wild(monster);
        }
        Role::Fight => {
            for (place, (&species, &den)) in clearing.natives.iter().zip(&clearing.dens).enumerate() {
                for _ in 0..flock_of(species).min(3) {
                    let mut monster = newcomer(world, species, Breed::Common, den, index);
                    if place == 1 && species.tuning().knack != Knack::Flies {
                        monster.enter(MonsterState::Asleep, 0);
                    }
                    world.wilds.add_wild(monster);
                }
            }
        }
        Role::Start | Role::Glade(_) | Role::Rival => {}
    }
}

/// Has one arrive in the clearing that is being fought over.
pub fn send(world: &mut World, terrain: &Terrain, species: Species, breed: Breed) {
    let index = world.wilds.expedition.ward().unwrap_or(world.wilds.expedition.at);
    let Some(clearing) = terrain.clearing(index) else { return };
    let is_safe =
        |den: &Vec2| world.living().all(|(_, fighter)| !(fighter.pos - *den).is_within(SAFE_DISTANCE));
    let in_turn = clearing.dens.iter().copied().cycle().skip(luck(world, clearing.dens.len(), Purpose::Den));
    let den = in_turn.clone().take(clearing.dens.len()).find(is_safe).or(in_turn.clone().next());
    let mut monster = newcomer(world, species, breed, den.unwrap_or(clearing.hub), index);
    monster.is_alert = 1;
    monster.rest_ticks = 30;
    monster.enter(MonsterState::Arriving, ARRIVAL_TICKS);
    world.wilds.add_wild(monster);
}

/// For a fight that has just begun.
pub fn begin(world: &mut World, clearing: &Clearing) {
    let region = world.wilds.expedition.region();
    let threat = match clearing.role {
        Role::Fight if is_lesson(world) => {
            4 * world.party_pct(100) * u32::from(Species::Puffcap.tuning().threat) / 100
        }
        Role::Fight => CLEARING_THREAT * world.party_pct(PARTY_THREAT_PCT) / 100,
        Role::Rival => REGIONS[region].rivals_team.len() as u32,
        _ => 0,
    } as u16;
    let health_before = party_health(world);
    world.wilds.expedition.director = Director {
        threat,
        whole_threat: threat,
        wait_ticks: WAVE_TICKS,
        health_before,
        ..Director::zeroed()
    };
}

pub fn update(world: &mut World, terrain: &Terrain, events: &mut Events) {
    let Some(index) = world.wilds.expedition.ward() else { return };
    let Some(clearing) = terrain.clearing(index) else { return };
    let here = || world.wilds.wild().filter(|(_, monster)| monster.home == index);
    let standing: u32 =
        here().filter(|(_, monster)| monster.is_up()).map(|(_, it)| u32::from(it.tuning().threat)).sum();
    let is_settled = here().all(|(_, monster)| monster.state() == MonsterState::Fainted);
    let has_boss = here().any(|(_, monster)| monster.species().is_boss() && monster.is_up());
    let director = &mut world.wilds.expedition.director;
    director.wait_ticks = director.wait_ticks.saturating_sub(1);
    let Director { threat, wait_ticks, .. } = *director;
    match clearing.role {
        Role::Boss(_) if !has_boss => expedition::win_fight(world, terrain, index, events),
        _ if threat == 0 && is_settled => expedition::win_fight(world, terrain, index, events),
        _ if threat == 0 || wait_ticks > 0 => {}
        // A rival's last two come out together.
        Role::Rival if standing == 0 || threat == 1 => {
            let team = REGIONS[world.wilds.expedition.region()].rivals_team;
            send(world, terrain, team[team.len().saturating_sub(threat.into())], Breed::Rivals);
            let director = &mut world.wilds.expedition.director;
            director.threat -= 1;
            director.wait_ticks = WAVE_TICKS;
        }
        Role::Rival => {}
        _ => pace(world, terrain, clearing, standing),
    }
}

fn pace(world: &mut World, terrain: &Terrain, clearing: &Clearing, standing: u32) {
    let most = if is_lesson(world) { 1 } else { STANDING_THREAT * world.party_pct(PARTY_CROWD_PCT) / 100 };
    let (health, players) = (party_health(world), world.seated().count() as u16);
    let director = &mut world.wilds.expedition.director;
    let is_strained = director.health_before.saturating_sub(health) >= STRAINED_DAMAGE * players;
    let (pace, wanted) = match director.pace() {
        Pace::Rest => {
            (director.waves, director.health_before) = (0, health);
            (Pace::BuildUp, 0)
        }
        Pace::Peak if standing <= most / 3 => (Pace::Rest, 0),
        Pace::Peak => return,
        Pace::BuildUp if is_strained => (Pace::Peak, 0),
        Pace::BuildUp if director.waves >= WAVES_TO_PEAK => (Pace::Peak, 2 * most),
        Pace::BuildUp if standing < most => (Pace::BuildUp, most),
        Pace::BuildUp => return,
    };
    director.pace = pace as u8;
    director.waves = director.waves.saturating_add((wanted > 0).into());
    director.wait_ticks = match pace {
        Pace::Rest if is_strained => 2 * REST_TICKS,
        Pace::Rest => REST_TICKS,
        _ if wanted > 0 => WAVE_TICKS,
        _ => 0,
    };
    let mut standing = standing;
    while standing < wanted && world.wilds.expedition.director.threat > 0 {
        let native = clearing.natives[luck(world, clearing.natives.len(), Purpose::Species)];
        let species = if is_lesson(world) { Species::Puffcap } else { native };
        (0..flock_of(species)).for_each(|_| send(world, terrain, species, Breed::Common));
        let cost = flock_of(species) * species.tuning().threat;
        standing += u32::from(cost);
        let director = &mut world.wilds.expedition.director;
        director.threat = director.threat.saturating_sub(cost.into());
    }
}
