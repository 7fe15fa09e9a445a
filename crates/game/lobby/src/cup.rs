//! A run of matches with one table. It belongs to the lineage, so it outlasts any coordinator.

use serde::{Deserialize, Serialize};
use sim::map::BUILT_IN;
use sim::{Map, Mode, Rng, Rules, Seat, Variant, Variants, World};

use crate::epoch::Occupant;
use crate::{Epoch, MapChoice, PlayerId, Profile};

pub const BALLOT_SIZE: usize = 3;
const MAX_ENTRANTS: usize = 32;
/// The modes of a cup, each with a score that keeps its match short.
const MODES: [(Mode, u16); 6] = [
    (Mode::Deathmatch, 7),
    (Mode::Rounds, 3),
    (Mode::Volley, 2),
    (Mode::Teams, 15),
    (Mode::Control, 75),
    (Mode::TeamRounds, 3),
];

/// A match that can be voted for.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Fixture {
    pub rules: Rules,
    pub map: MapChoice,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Entrant {
    /// `None` is a bot, which is known by its name.
    pub owner: Option<PlayerId>,
    pub profile: Profile,
    /// One for each fighter that it finished ahead of, and one more for a win.
    pub points: u16,
    pub last_points: u16,
    pub wins: u16,
    pub kills: u16,
    pub perfects: u16,
    pub best_rally: u16,
    /// The most that it has been behind in a match that it won, in percent of the winning score.
    pub comeback_pct: u16,
    /// By the victim's place among the entrants.
    kills_of: Vec<u16>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Cup {
    pub length: u8,
    pub played: u8,
    /// In the order that they came.
    pub entrants: Vec<Entrant>,
    /// What the next match may be. Empty until the last one has been counted.
    pub ballot: Vec<Fixture>,
    /// The number of the match that is to be counted next.
    awaited: Option<u32>,
}

/// What an entrant is remembered for, by its place among them.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Award {
    LongestRally { who: usize, returns: u16 },
    Nemesis { who: usize, of: usize, kills: u16 },
    Comeback { who: usize, behind_pct: u16 },
    Perfectionist { who: usize, perfects: u16 },
    Deadliest { who: usize, kills: u16 },
}

impl Cup {
    pub fn new(length: u8) -> Self {
        Self { length, played: 0, entrants: Vec::new(), ballot: Vec::new(), awaited: None }
    }

    pub fn is_sound(&self) -> bool {
        self.entrants.len() <= MAX_ENTRANTS
            && self.entrants.iter().all(|entrant| entrant.kills_of.len() <= self.entrants.len())
            && self.ballot.len() <= BALLOT_SIZE
    }

    pub fn is_over(&self) -> bool {
        self.played >= self.length
    }

    pub(crate) fn await_match(&mut self, number: u32) {
        self.awaited = Some(number);
        self.ballot.clear();
    }

    pub(crate) fn is_owed(&self, epoch: &Epoch, world: &World) -> bool {
        self.awaited == Some(epoch.match_number) && world.outcome().is_some()
    }

    /// The best first, each with its place on the table. Equals share a place.
    pub fn table(&self) -> Vec<(usize, &Entrant)> {
        let merit = |entrant: &Entrant| (entrant.points, entrant.wins, entrant.kills);
        let place = |entrant| 1 + self.entrants.iter().filter(|other| merit(other) > merit(entrant)).count();
        let mut table: Vec<_> = self.entrants.iter().map(|entrant| (place(entrant), entrant)).collect();
        table.sort_by_key(|&(place, _)| place);
        table
    }

    /// Adds the match that `world` has finished, among the fighters of `epoch`.
    pub(crate) fn count(&mut self, epoch: &Epoch, world: &World) {
        self.entrants.iter_mut().for_each(|entrant| entrant.last_points = 0);
        let field: Vec<_> =
            epoch.occupants().filter_map(|(seat, occupant)| Some((seat, self.enrol(occupant)?))).collect();
        for &(seat, index) in &field {
            self.entrants[index].add(seat, world, &field);
        }
        self.played = self.played.saturating_add(1);
        self.awaited = None;
        if !self.is_over() {
            self.ballot = ballot(world, field.len());
        }
    }

    /// Its place among the entrants, unless the table is full.
    fn enrol(&mut self, occupant: &Occupant) -> Option<usize> {
        let Occupant { owner, profile, .. } = occupant;
        let is_same = |entrant: &Entrant| {
            entrant.owner == *owner && (owner.is_some() || entrant.profile.name == profile.name)
        };
        let index = self.entrants.iter().position(is_same).unwrap_or(self.entrants.len());
        if index == self.entrants.len() && index < MAX_ENTRANTS {
            self.entrants.push(Entrant { owner: *owner, ..Entrant::default() });
        }
        self.entrants.get_mut(index)?.profile = Profile { outfit: Default::default(), ..profile.clone() };
        Some(index)
    }

    /// Only those that someone has earned.
    pub fn awards(&self) -> Vec<Award> {
        let best = |least: u16, measure: fn(&Entrant) -> u16| {
            let measures = self.entrants.iter().map(measure).enumerate().rev();
            measures.max_by_key(|&(_, value)| value).filter(|&(_, value)| value >= least)
        };
        let grudges = self.entrants.iter().enumerate().flat_map(|(who, entrant)| {
            entrant.kills_of.iter().enumerate().map(move |(of, &kills)| (kills, who, of))
        });
        let awards = [
            best(2, |entrant| entrant.best_rally).map(|(who, returns)| Award::LongestRally { who, returns }),
            grudges.max().filter(|&(kills, ..)| kills >= 2).map(|(kills, who, of)| Award::Nemesis {
                who,
                of,
                kills,
            }),
            best(1, |entrant| entrant.comeback_pct)
                .map(|(who, behind_pct)| Award::Comeback { who, behind_pct }),
            best(1, |entrant| entrant.perfects).map(|(who, perfects)| Award::Perfectionist { who, perfects }),
            best(1, |entrant| entrant.kills).map(|(who, kills)| Award::Deadliest { who, kills }),
        ];
        awards.into_iter().flatten().collect()
    }
}

impl Entrant {
    /// `field` is each seat of the match, with its entrant's place.
    fn add(&mut self, seat: Seat, world: &World, field: &[(Seat, usize)]) {
        let (score, own) = (world[seat].score, world.score_of_side(seat));
        let rivals = field.iter().filter(|&&(other, _)| world.are_enemies(seat, other));
        let beaten = rivals.clone().filter(|&&(other, _)| world.score_of_side(other) < own).count();
        let has_won = beaten > 0 && beaten == rivals.count();
        self.last_points = beaten as u16 + u16::from(has_won);
        self.points = self.points.saturating_add(self.last_points);
        self.wins = self.wins.saturating_add(has_won.into());
        self.kills = self.kills.saturating_add(score.kills);
        self.perfects = self.perfects.saturating_add(score.perfects);
        self.best_rally = self.best_rally.max(score.best_rally.into());
        if has_won {
            let behind_pct = 100 * u32::from(score.worst_deficit.min(own)) / u32::from(own);
            self.comeback_pct = self.comeback_pct.max(behind_pct as u16);
        }
        for &(victim, index) in field {
            self.kills_of.resize(self.kills_of.len().max(index + 1), 0);
            self.kills_of[index] = self.kills_of[index].saturating_add(score.kills_of[victim.index()].into());
        }
    }
}

/// Three matches in different modes, with none, one and two variants. Teams need even sides.
fn ballot(last: &World, fighters: usize) -> Vec<Fixture> {
    let mut rng = Rng::new(last.seed.into());
    let has_sides = fighters >= 4 && fighters.is_multiple_of(2);
    let mut modes: Vec<_> = MODES.into_iter().filter(|(mode, _)| has_sides || !mode.has_teams()).collect();
    let fixture = |variants| {
        let (mode, score_target) = modes.swap_remove(rng.below(modes.len() as u32) as usize);
        // Where only returns hurt, a match is too slow for a cup.
        let suited: Vec<_> = Variant::ALL
            .iter()
            .filter(|&&variant| variant.suits(mode) && variant != Variant::OnlyReturns)
            .collect();
        let variants: Variants =
            (0..variants).map(|_| *suited[rng.below(suited.len() as u32) as usize]).collect();
        let is_small = BUILT_IN[Map::best_fit(mode, fighters)].is_small;
        let maps: Vec<_> = (0..).zip(&BUILT_IN).filter(|(_, map)| map.is_small == is_small).collect();
        let map = MapChoice::BuiltIn(maps[rng.below(maps.len() as u32) as usize].0);
        let rules = Rules { score_target, variants, ..Rules::usual(mode) };
        Fixture { rules, map: if mode.has_rounds() { MapChoice::Auto } else { map } }
    };
    (0..BALLOT_SIZE).map(fixture).collect()
}
