//! The director sends monsters into the clearing that is being fought over: a build-up, a peak and a rest, again and
//! again until the clearing's threat is spent. A party that is badly hurt is spared the peak.

use bytemuck::Zeroable;

use super::journey;
use crate::map::Terrain;
use crate::map::trail::{Clearing, REGIONS, Rarity, Role};
use crate::monsters::spawn;
use crate::random::Purpose;
use crate::tuning::*;
use crate::world::{Breed, Director, Events, MonsterState, Pace, World, party};

const FLOCK: usize = 5;

fn party_health(world: &World) -> u16 {
    world.living().map(|(_, fighter)| u16::from(fighter.health)).sum()
}

/// The breeds of the monsters of one species that come together.
fn flock(species: Species, leader: Breed) -> impl Iterator<Item = Breed> {
    let followers = if species.tuning().ability == Ability::Swarms { FLOCK - 1 } else { 0 };
    [leader].into_iter().chain(std::iter::repeat_n(Breed::Follower, followers))
}

/// Puts a clearing's own monsters in it, where they graze or sleep until they notice someone.
pub fn stock(world: &mut World, index: u8, clearing: &Clearing) {
    let mut settle = |species: Species, breed, pos, is_asleep: bool| {
        let mut monster = spawn::wild_monster(world, species, breed, pos, (index, clearing));
        if is_asleep {
            monster.enter(MonsterState::Asleep, 0);
        }
        world.wilds.add_wild(monster);
    };
    match clearing.role {
        Role::Boss(species) => settle(species, Breed::Common, clearing.centre, true),
        Role::Secret => settle(clearing.natives[0], Breed::Rare, clearing.dens[0], true),
        Role::Fight if world.wilds.expedition.is_tutorial_fight() => {
            let monster = spawn::wild_monster(
                world,
                Species::Puffcap,
                Breed::Common,
                clearing.centre,
                (index, clearing),
            );
            world.wilds.add_wild(monster);
        }
        Role::Fight => {
            for (place, (&species, &den)) in clearing.natives.iter().zip(&clearing.dens).enumerate() {
                let leader = if clearing.rarity == Some(Rarity::Elites) && place != 1 {
                    Breed::Elite
                } else {
                    Breed::Common
                };
                for breed in flock(species, leader).take(3) {
                    let mut monster = spawn::wild_monster(world, species, breed, den, (index, clearing));
                    if place == 1 && species.tuning().ability != Ability::Flies {
                        monster.enter(MonsterState::Asleep, 0);
                    }
                    world.wilds.add_wild(monster);
                }
            }
        }
        Role::Start | Role::Glade(_) | Role::Rival => {}
    }
}

/// Sets the threat of a fight that has just begun.
pub fn begin(world: &mut World, clearing: &Clearing) {
    let region = world.wilds.expedition.region();
    let threat = match clearing.role {
        Role::Fight if world.wilds.expedition.is_tutorial_fight() => {
            4 * party::scale_pct(world, 100) * u32::from(Species::Puffcap.tuning().threat) / 100
        }
        Role::Fight => CLEARING_THREAT * party::scale_pct(world, PARTY_THREAT_PCT) / 100,
        Role::Rival => REGIONS[region].rivals_team.len() as u32,
        _ => 0,
    } as u16;
    let health_before = party_health(world);
    world.wilds.expedition.director = Director {
        threat,
        initial_threat: threat,
        wait_ticks: WAVE_TICKS,
        health_before,
        ..Director::zeroed()
    };
}

pub fn update(world: &mut World, terrain: &Terrain, events: &mut Events) {
    let Some(index) = world.wilds.expedition.sealed() else { return };
    let Some(clearing) = terrain.clearing(index) else { return };
    let here = || world.wilds.wild().filter(|(_, monster)| monster.home == index);
    let standing: u32 =
        here().filter(|(_, monster)| monster.is_up()).map(|(_, it)| u32::from(it.tuning().threat)).sum();
    let is_settled = here().all(|(_, monster)| monster.state() == MonsterState::Fainted);
    let has_boss = here().any(|(_, monster)| monster.species().is_boss());
    // Nobody is hurt while a boss dies.
    if here().any(|(_, monster)| monster.species().is_boss() && !monster.is_up()) {
        journey::end_threats(world, index, events);
    }
    let director = &mut world.wilds.expedition.director;
    director.wait_ticks = director.wait_ticks.saturating_sub(1);
    let Director { threat, wait_ticks, .. } = *director;
    match clearing.role {
        Role::Boss(_) if !has_boss => journey::win_fight(world, terrain, index, events),
        Role::Boss(_) => {}
        _ if threat == 0 && is_settled => journey::win_fight(world, terrain, index, events),
        _ if threat == 0 || wait_ticks > 0 => {}
        // A rival's last two monsters come out together.
        Role::Rival if standing == 0 || threat == 1 => {
            let team = REGIONS[world.wilds.expedition.region()].rivals_team;
            let species = world.wilds.expedition.rank().admit(team[team.len().saturating_sub(threat.into())]);
            spawn::arrive(world, terrain, species, Breed::Rivals);
            let director = &mut world.wilds.expedition.director;
            director.threat -= 1;
            director.wait_ticks = WAVE_TICKS;
        }
        Role::Rival => {}
        _ => pace(world, terrain, clearing, standing),
    }
}

/// Moves between build-up, peak and rest, and sends any wave that is due. `standing` is the threat that is out now.
fn pace(world: &mut World, terrain: &Terrain, clearing: &Clearing, standing: u32) {
    let most = if world.wilds.expedition.is_tutorial_fight() {
        1
    } else {
        STANDING_THREAT * party::scale_pct(world, PARTY_CROWD_PCT) / 100
    };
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
        let native = clearing.natives[spawn::chance(world, clearing.natives.len(), Purpose::Species)];
        let species = if world.wilds.expedition.is_tutorial_fight() { Species::Puffcap } else { native };
        flock(species, Breed::Common).for_each(|breed| spawn::arrive(world, terrain, species, breed));
        let cost = flock(species, Breed::Common).count() as u8 * species.tuning().threat;
        standing += u32::from(cost);
        let director = &mut world.wilds.expedition.director;
        director.threat = director.threat.saturating_sub(cost.into());
    }
}
