//! An expedition as it is saved. Everything is stored as keys and plain numbers, and nothing depends on the layout
//! of a world, so the expedition can be resumed under any later rules.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use strum::VariantArray;

use super::revival;
use crate::map::trail::Role;
use crate::map::{Arena, Map};
use crate::modes::{Mode, Rules};
use crate::seat::{MAX_SEATS, Seat, Team};
use crate::tuning::*;
use crate::world::{Clearings, Events, Loadout, Pet, Plan, Progress, World, party};

/// A saved expedition is resumed offline, with the player in this seat and bots in the others.
const OWN_SEAT: Seat = Seat::new(0);

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Checkpoint {
    /// The plan's progress puts the party in the nearest clearing that is won.
    pub plan: Plan,
    /// With the occupants' numbers, this seed identifies what the party earns and catches, so that nothing counts
    /// twice.
    pub match_seed: u32,
    pub fights_won: u8,
    /// One bit for each clearing that has been entered.
    visited: u16,
    monsters_spawned: u16,
    /// The keys of the player's open quests, in a checkpoint that has no party.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    open_quests: Vec<String>,
    /// Each member, under the number of their seat.
    pub party: BTreeMap<String, SavedMember>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct SavedMember {
    occupant: u16,
    bot_level: Option<Level>,
    handicap: Option<Handicap>,
    pub health: u8,
    /// The key of the weapon in hand.
    weapon: String,
    materials: Materials,
    dish: Option<Boon>,
    revivals: u8,
    meter: u8,
    tiers: Tiers,
    /// The keys of the upgrades that the fighter has.
    upgrades: Vec<String>,
    picks_owed: u8,
    picks_taken: u8,
    has_risen: bool,
    /// This total and the next five are shown in the expedition's summary.
    kills: u16,
    deaths: u16,
    reflects: u16,
    perfects: u16,
    best_rally: u8,
    rescues: u16,
    /// For the key of each weapon that is carried, the rounds in its magazine and the spare rounds.
    ammunition: BTreeMap<String, [u8; 2]>,
    /// For the key of each quest that is taken, the deeds done so far.
    quests: BTreeMap<String, u8>,
    #[serde(rename = "companion")]
    pet: Option<StoredPet>,
    /// Each catch, under its two-digit position in the order of catching.
    catches: BTreeMap<String, StoredPet>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
struct StoredPet {
    /// The id is in hexadecimal.
    id: String,
    species: String,
    level: u8,
    experience: u8,
    rare: bool,
}

impl StoredPet {
    fn of(pet: Pet) -> Self {
        let (id, species) = (format!("{:016x}", pet.id()), pet.species().key().to_owned());
        Self { id, species, level: pet.level, experience: pet.experience, rare: pet.is_rare() }
    }

    fn pet(&self) -> Option<Pet> {
        let id = u64::from_str_radix(&self.id, 16).ok()?;
        let mut pet = Pet::new(id, Species::from_key(&self.species)?, self.level, self.rare);
        pet.experience = self.experience;
        pet.is_valid().then_some(pet)
    }
}

impl SavedMember {
    fn of(world: &World, seat: Seat) -> Self {
        let (fighter, member) = (&world[seat], &world.wilds.party[seat.index()]);
        let rounds = |weapon: Weapon| [fighter.magazines[weapon as usize], fighter.reserves[weapon as usize]];
        let carried = Weapon::VARIANTS.iter().copied().filter(|&weapon| fighter.carries(weapon));
        let quests = member
            .quest_log
            .taken()
            .iter()
            .map(|quest| (quest.key().to_owned(), member.quest_log.deeds(quest)));
        let catches = member.catches().iter().enumerate();
        Self {
            occupant: fighter.occupant,
            bot_level: Some(fighter.level()),
            handicap: Some(fighter.handicap()),
            health: if fighter.is_alive() || world.is_down(seat) { fighter.health } else { HEALTH },
            weapon: fighter.weapon().key().to_owned(),
            materials: member.materials,
            dish: member.boon(),
            revivals: member.revivals,
            meter: member.meter,
            tiers: member.tiers,
            upgrades: fighter.upgrades().iter().map(|upgrade| upgrade.key().to_owned()).collect(),
            picks_owed: member.picks_owed,
            picks_taken: member.picks_taken,
            has_risen: fighter.effects.has_risen != 0,
            kills: fighter.score.kills,
            deaths: fighter.score.deaths,
            reflects: fighter.score.reflects,
            perfects: fighter.score.perfects,
            best_rally: fighter.score.best_rally,
            rescues: member.rescues,
            ammunition: carried.map(|weapon| (weapon.key().to_owned(), rounds(weapon))).collect(),
            quests: quests.collect(),
            pet: member.pet().map(StoredPet::of),
            catches: catches.map(|(index, &pet)| (format!("{index:02}"), StoredPet::of(pet))).collect(),
        }
    }

    fn loadout(&self) -> Loadout {
        Loadout {
            pets: self.pet.iter().filter_map(StoredPet::pet).collect(),
            quests: self.quests.keys().filter_map(|key| Quest::from_key(key)).collect(),
            boon: self.dish,
            tiers: self.tiers,
            ..Loadout::default()
        }
    }

    /// Applies what was saved to a fighter who has just joined `world`. A fighter who was down gets the least
    /// health.
    fn restore(&self, world: &mut World, seat: Seat) {
        let fighter = &mut world[seat];
        fighter.set_handicap(self.handicap.unwrap_or(Handicap::None));
        fighter.health = self.health.clamp(1, HEALTH);
        fighter.set_upgrades(
            fighter.upgrades()
                | Upgrades::from_iter(self.upgrades.iter().filter_map(|key| Upgrade::from_key(key))),
        );
        fighter.effects.has_risen = self.has_risen.into();
        fighter.arm_only(Weapon::VARIANTS[0]);
        for (key, &[loaded, spare]) in &self.ammunition {
            let Some(weapon) = Weapon::from_key(key) else { continue };
            fighter.arm(weapon);
            fighter.magazines[weapon as usize] = loaded.min(fighter.magazines[weapon as usize]);
            fighter.reserves[weapon as usize] = spare.min(weapon.tuning().reserve.unwrap_or(0));
        }
        fighter.draw(
            Weapon::from_key(&self.weapon).filter(|&it| fighter.carries(it)).unwrap_or(Weapon::VARIANTS[0]),
        );
        let score = &mut fighter.score;
        (score.kills, score.deaths, score.reflects) = (self.kills, self.deaths, self.reflects);
        (score.perfects, score.best_rally) = (self.perfects, self.best_rally);

        let member = &mut world.wilds.party[seat.index()];
        (member.materials, member.rescues) = (self.materials, self.rescues);
        (member.revivals, member.meter) = (self.revivals, self.meter.min(METER));
        (member.picks_owed, member.picks_taken) = (self.picks_owed, self.picks_taken);
        self.catches.values().filter_map(StoredPet::pet).take(MAX_CATCHES).for_each(|pet| member.keep(pet));
        for (key, &deeds) in &self.quests {
            Quest::from_key(key).into_iter().for_each(|quest| member.quest_log.set_deeds(quest, deeds));
        }
    }
}

impl Checkpoint {
    /// The checkpoint of the player in `own_seat`. `arena` is the arena in play. A fight that is under way will
    /// begin again.
    pub fn of(world: &World, arena: &Arena, own_seat: Seat) -> Self {
        let expedition = &world.wilds.expedition;
        let here = arena.clearing(expedition.at).map_or(arena.centre(), |clearing| clearing.centre);
        let safe =
            arena.clearings().filter(|(index, it)| expedition.cleared.has(*index) && it.role != Role::Secret);
        let nearest = safe.min_by_key(|(_, clearing)| (clearing.centre - here).length());
        let progress = Progress {
            region: expedition.region() as u8,
            at: nearest.map_or(0, |(index, _)| index),
            cleared: expedition.cleared.0,
            seconds: (world.clock / TICKS_PER_SECOND).min(u16::MAX.into()) as u16,
            revivals_used: expedition.revivals_used,
        };
        let (difficulty, is_first) = (expedition.difficulty(), expedition.is_first());
        let others = world.seated().map(|(seat, _)| seat).filter(|&seat| seat != own_seat);
        let party = [own_seat].into_iter().chain(others).enumerate();
        Self {
            plan: Plan { seed: Some(expedition.seed), wins: 0, difficulty, is_first, progress },
            match_seed: world.seed,
            fights_won: expedition.fights_won,
            visited: expedition.visited.0,
            monsters_spawned: world.wilds.spawned,
            open_quests: Vec::new(),
            party: party.map(|(place, seat)| (place.to_string(), SavedMember::of(world, seat))).collect(),
        }
    }

    /// A checkpoint from format 1, which saved no party. Its player sets out again with what they have at home.
    pub fn without_party(plan: Plan, open_quests: Vec<String>) -> Self {
        let Progress { cleared, seconds, .. } = plan.progress;
        let match_seed = !plan.seed.unwrap_or(0) ^ u32::from(seconds);
        Self {
            plan,
            match_seed,
            fights_won: (cleared != 0).into(),
            visited: cleared,
            open_quests,
            ..Self::default()
        }
    }

    pub fn own_member(&self) -> Option<&SavedMember> {
        self.party.get(&OWN_SEAT.index().to_string())
    }

    /// A world in which the party goes on. `loadout` is what the player has at home just now.
    pub fn resume(&self, loadout: &Loadout) -> Box<World> {
        let mut world =
            World::new(Rules { plan: self.plan, ..Rules::usual(Mode::Wilds) }, self.match_seed, 0);
        world.wilds.spawned = self.monsters_spawned;
        let expedition = &mut world.wilds.expedition;
        (expedition.fights_won, expedition.visited) = (self.fights_won, Clearings(self.visited));
        let map = Map::expedition(expedition.seed);
        let terrain = &world.terrain(world.arena(&map.arena));

        for seat in Seat::all() {
            let Some(member) = self.party.get(&seat.index().to_string()) else { continue };
            world.seat(seat, member.occupant, Team::Red, member.bot_level.unwrap_or(Level::Normal));
            party::equip(&mut world, seat, &member.loadout());
            revival::join(&mut world, terrain, seat, &mut Events::default());
            member.restore(&mut world, seat);
        }
        if self.own_member().is_none() {
            let open = self.open_quests.iter().filter_map(|key| Quest::from_key(key));
            world.seat(OWN_SEAT, 1, Team::Red, Level::Normal);
            party::equip(
                &mut world,
                OWN_SEAT,
                &Loadout { quests: loadout.quests.iter().chain(open).collect(), ..loadout.clone() },
            );
        }
        // An expedition that was saved before there were picks is owed those of its fights so far.
        for member in &mut world.wilds.party[..self.party.len().clamp(1, MAX_SEATS)] {
            let earned = (2 * self.plan.progress.region.min(2)).max(self.fights_won / FIGHTS_PER_PICK);
            if member.picks_taken == 0 && member.picks_owed == 0 {
                member.picks_owed = earned;
            }
        }
        party::limit_catches(&mut world, OWN_SEAT, loadout);
        world
    }
}
