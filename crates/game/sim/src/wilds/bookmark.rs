//! An expedition as it is kept while nobody plays it. Everything is in words and plain numbers, and nothing depends on
//! how the rules lay out a world, so it can be resumed under any later rules.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::expedition::Clearings;
use super::trail::Role;
use super::tuning::{MAX_CATCHES, METER};
use super::{Boon, Materials, Outfit, Pet, Plan, Progress, Quest, Species, party};
use crate::tuning::{HEALTH, TICKS_PER_SECOND};
use crate::{Arena, Events, Handicap, Level, Map, Mode, Rules, Seat, Team, Weapon, World};

/// Where the player sits when they go on, since that is offline. Bots take the other seats.
const OWN_SEAT: Seat = Seat::new(0);

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Bookmark {
    /// Its progress has the party in the clearing that is won and nearest to them.
    pub plan: Plan,
    /// With the occupants' numbers, it names what the party earns and catches, so that none of it counts twice.
    pub match_seed: u32,
    pub fights_won: u8,
    /// A bit for each clearing.
    visited: u16,
    monsters_spawned: u16,
    /// For a bookmark that has no party: the quests that the player had open, by key.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    open_quests: Vec<String>,
    /// By the number of the seat.
    pub party: BTreeMap<String, PartyMember>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct PartyMember {
    occupant: u16,
    bot_level: Option<Level>,
    handicap: Option<Handicap>,
    pub health: u8,
    /// The key of the one in hand.
    weapon: String,
    materials: Materials,
    dish: Option<Boon>,
    revivals: u8,
    meter: u8,
    /// These six are for the summary.
    kills: u16,
    deaths: u16,
    reflects: u16,
    perfects: u16,
    best_rally: u8,
    rescues: u16,
    /// For each weapon that is carried, by key: its rounds in the magazine, and to spare.
    ammunition: BTreeMap<String, [u8; 2]>,
    /// For each quest that is taken, by key: its deeds so far.
    quests: BTreeMap<String, u8>,
    companion: Option<StoredPet>,
    /// By their order, in two digits.
    catches: BTreeMap<String, StoredPet>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
struct StoredPet {
    /// In hexadecimal.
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
        pet.is_sound().then_some(pet)
    }
}

impl PartyMember {
    fn of(world: &World, seat: Seat) -> Self {
        let (fighter, ranger) = (&world[seat], &world.wilds.rangers[seat.index()]);
        let rounds = |weapon: Weapon| [fighter.magazines[weapon as usize], fighter.reserves[weapon as usize]];
        let carried = Weapon::ALL.iter().copied().filter(|&weapon| fighter.carries(weapon));
        let quests =
            ranger.journal.taken.iter().map(|quest| (quest.key().to_owned(), ranger.journal.deeds(quest)));
        let catches = ranger.catches().iter().enumerate();
        Self {
            occupant: fighter.occupant,
            bot_level: Some(fighter.level()),
            handicap: Some(fighter.handicap()),
            health: if fighter.is_alive() || world.is_down(seat) { fighter.health } else { HEALTH },
            weapon: fighter.weapon().key().to_owned(),
            materials: ranger.materials,
            dish: ranger.boon(),
            revivals: ranger.revivals,
            meter: ranger.meter,
            kills: fighter.score.kills,
            deaths: fighter.score.deaths,
            reflects: fighter.score.reflects,
            perfects: fighter.score.perfects,
            best_rally: fighter.score.best_rally,
            rescues: ranger.rescues,
            ammunition: carried.map(|weapon| (weapon.key().to_owned(), rounds(weapon))).collect(),
            quests: quests.collect(),
            companion: ranger.companion().map(StoredPet::of),
            catches: catches.map(|(index, &pet)| (format!("{index:02}"), StoredPet::of(pet))).collect(),
        }
    }

    fn outfit(&self) -> Outfit {
        Outfit {
            pets: self.companion.iter().filter_map(StoredPet::pet).collect(),
            quests: self.quests.keys().filter_map(|key| Quest::from_key(key)).collect(),
            boon: self.dish,
            ..Outfit::default()
        }
    }

    /// For a fighter who has just joined `world`. One who was down gets up with the least health.
    fn restore(&self, world: &mut World, seat: Seat) {
        let fighter = &mut world[seat];
        fighter.set_handicap(self.handicap.unwrap_or(Handicap::None));
        fighter.health = self.health.clamp(1, HEALTH);
        fighter.carried = 0;
        fighter.arm(Weapon::ALL[0]);
        for (key, &[loaded, spare]) in &self.ammunition {
            let Some(weapon) = Weapon::from_key(key) else { continue };
            fighter.arm(weapon);
            fighter.magazines[weapon as usize] = loaded.min(fighter.magazines[weapon as usize]);
            fighter.reserves[weapon as usize] = spare.min(weapon.tuning().reserve.unwrap_or(0));
        }
        fighter
            .draw(Weapon::from_key(&self.weapon).filter(|&it| fighter.carries(it)).unwrap_or(Weapon::ALL[0]));
        let score = &mut fighter.score;
        (score.kills, score.deaths, score.reflects) = (self.kills, self.deaths, self.reflects);
        (score.perfects, score.best_rally) = (self.perfects, self.best_rally);

        let ranger = &mut world.wilds.rangers[seat.index()];
        (ranger.materials, ranger.rescues) = (self.materials, self.rescues);
        (ranger.revivals, ranger.meter) = (self.revivals, self.meter.min(METER));
        self.catches.values().filter_map(StoredPet::pet).take(MAX_CATCHES).for_each(|pet| ranger.keep(pet));
        for (key, &deeds) in &self.quests {
            Quest::from_key(key).into_iter().for_each(|quest| ranger.journal.set_deeds(quest, deeds));
        }
    }
}

impl Bookmark {
    /// For the player in `own_seat`. `arena` is the one that `world` is in. A fight that is on will begin again.
    pub fn of(world: &World, arena: &Arena, own_seat: Seat) -> Self {
        let expedition = &world.wilds.expedition;
        let here = arena.clearing(expedition.at).map_or(arena.centre(), |clearing| clearing.hub);
        let safe =
            arena.clearings().filter(|(index, it)| expedition.cleared.has(*index) && it.role != Role::Secret);
        let nearest = safe.min_by_key(|(_, clearing)| (clearing.hub - here).length());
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
            plan: Plan { seed: Some(expedition.seed), difficulty, is_first, progress },
            match_seed: world.seed,
            fights_won: expedition.fights_won,
            visited: expedition.visited.0,
            monsters_spawned: world.wilds.spawned,
            open_quests: Vec::new(),
            party: party.map(|(place, seat)| (place.to_string(), PartyMember::of(world, seat))).collect(),
        }
    }

    /// From what format 1 kept. Its player sets out again with what they have at home.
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

    pub fn own_member(&self) -> Option<&PartyMember> {
        self.party.get(&OWN_SEAT.index().to_string())
    }

    /// A world in which the party goes on. `outfit` is what the player has at home just now.
    pub fn resume(&self, outfit: &Outfit) -> Box<World> {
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
            world.equip(seat, &member.outfit());
            party::join(&mut world, terrain, seat, &mut Events::default());
            member.restore(&mut world, seat);
        }
        if self.own_member().is_none() {
            let open = self.open_quests.iter().filter_map(|key| Quest::from_key(key));
            world.seat(OWN_SEAT, 1, Team::Red, Level::Normal);
            world.equip(
                OWN_SEAT,
                &Outfit { quests: outfit.quests.iter().chain(open).collect(), ..outfit.clone() },
            );
        }
        world.limit_catches(OWN_SEAT, outfit);
        world
    }
}
