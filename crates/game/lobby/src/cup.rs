//! A cup: a series of matches with one table of points. The cup is part of each epoch, so it outlasts any
//! coordinator.

use link::PlayerId;
use serde::{Deserialize, Serialize};
use sim::map::BUILT_IN;
use sim::{Mode, Rng, Rules, Seat, Variant, Variants, World};
use strum::VariantArray;

use crate::player::PlayerInfo;
use crate::seat_view::SeatView;
use crate::settings::MapChoice;

pub const BALLOT_SIZE: usize = 3;
/// An award that more than this many would share is no distinction, and is not given.
const MAX_SHARING: usize = 3;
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

/// A match that players can vote for as the next of a cup.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct BallotOption {
    pub rules: Rules,
    pub map: MapChoice,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Entrant {
    /// A bot has no owner, and is recognised by its name.
    pub owner: Option<PlayerId>,
    #[serde(rename = "profile")]
    pub info: PlayerInfo,
    /// Each match earns a point for every enemy that the entrant finished ahead of, and one more for a win.
    pub points: u16,
    pub last_points: u16,
    pub wins: u16,
    pub kills: u16,
    pub perfects: u16,
    pub best_rally: u16,
    /// The furthest that the entrant has been behind in a match that it won, as a percentage of the winning
    /// score.
    pub comeback_pct: u16,
    /// How often the entrant has killed each other one, by index in [`Cup::entrants`].
    kills_of: Vec<u16>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Cup {
    pub length: u8,
    pub played: u8,
    /// The entrants, in the order in which they joined.
    pub entrants: Vec<Entrant>,
    /// The options for the next match. There are none until the last match has been counted.
    pub ballot: Vec<BallotOption>,
    /// The number of the match that is to be counted next.
    awaited: Option<u32>,
}

/// An honour at the end of a cup. `who` and `of` are indices into [`Cup::entrants`].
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

    /// A cup of the one match that has ended in `world`, which has that match's awards.
    pub fn of_one_match(seats: &[SeatView], world: &World) -> Self {
        let mut cup = Self::new(1);
        cup.add_result(
            seats.iter().map(|view| (view.seat, view.node.map(|node| node.player), &view.info)),
            world,
        );
        cup
    }

    /// How many matches the cup will have, if the room's settings ask for `matches`. It never ends before the next.
    pub fn length_for(&self, matches: u8) -> u8 {
        if self.is_over() { self.length } else { matches.max(self.played + 1) }
    }

    pub fn is_valid(&self) -> bool {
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

    /// Returns whether the match in `world` has ended, and is the one that the cup has yet to count.
    pub(crate) fn needs_result(&self, match_number: u32, world: &World) -> bool {
        self.awaited == Some(match_number) && world.outcome().is_some()
    }

    /// Returns the entrants from best to worst, each with its place. Equals share a place.
    pub fn table(&self) -> Vec<(usize, &Entrant)> {
        let merit = |entrant: &Entrant| (entrant.points, entrant.wins, entrant.kills);
        let place = |entrant| 1 + self.entrants.iter().filter(|other| merit(other) > merit(entrant)).count();
        let mut table: Vec<_> = self.entrants.iter().map(|entrant| (place(entrant), entrant)).collect();
        table.sort_by_key(|&(place, _)| place);
        table
    }

    /// Adds the result of the match that has ended in `world` to the table, and draws up the next ballot.
    pub(crate) fn add_result<'a>(
        &mut self,
        fighters: impl Iterator<Item = (Seat, Option<PlayerId>, &'a PlayerInfo)>,
        world: &World,
    ) {
        self.entrants.iter_mut().for_each(|entrant| entrant.last_points = 0);
        let field: Vec<_> =
            fighters.filter_map(|(seat, owner, info)| Some((seat, self.enrol(owner, info)?))).collect();
        for &(seat, index) in &field {
            self.entrants[index].add(seat, world, &field);
        }
        self.played = self.played.saturating_add(1);
        self.awaited = None;
        if !self.is_over() {
            self.ballot = ballot(world, field.len());
        }
    }

    /// Returns a fighter's index among the entrants, adding it if need be, or `None` if the table is full.
    fn enrol(&mut self, owner: Option<PlayerId>, info: &PlayerInfo) -> Option<usize> {
        let is_same =
            |entrant: &Entrant| entrant.owner == owner && (owner.is_some() || entrant.info.name == info.name);
        let index = self.entrants.iter().position(is_same).unwrap_or(self.entrants.len());
        if index == self.entrants.len() && index < MAX_ENTRANTS {
            self.entrants.push(Entrant { owner, ..Entrant::default() });
        }
        self.entrants.get_mut(index)?.info = PlayerInfo { loadout: Default::default(), ..info.clone() };
        Some(index)
    }

    /// Returns the awards that someone has earned. An award that is shared is listed once for each who has it, in a
    /// row.
    pub fn awards(&self) -> Vec<Award> {
        let best = |least: u16, measure: fn(&Entrant) -> u16| {
            leaders(least, self.entrants.iter().map(measure).enumerate())
        };
        let rivalries = self.entrants.iter().enumerate().flat_map(|(who, entrant)| {
            entrant.kills_of.iter().enumerate().map(move |(of, &kills)| ((who, of), kills))
        });
        let rivalries = rivalries.filter(|&((who, of), _)| who != of);
        let rallies = best(2, |entrant| entrant.best_rally);
        let (comebacks, perfects) =
            (best(1, |entrant| entrant.comeback_pct), best(1, |entrant| entrant.perfects));
        rallies
            .map(|(who, returns)| Award::LongestRally { who, returns })
            .chain(leaders(2, rivalries).map(|((who, of), kills)| Award::Nemesis { who, of, kills }))
            .chain(comebacks.map(|(who, behind_pct)| Award::Comeback { who, behind_pct }))
            .chain(perfects.map(|(who, perfects)| Award::Perfectionist { who, perfects }))
            .chain(best(1, |entrant| entrant.kills).map(|(who, kills)| Award::Deadliest { who, kills }))
            .collect()
    }
}

/// Those who have the highest value, if that is at least `least` and few enough have it.
fn leaders<T>(least: u16, values: impl Iterator<Item = (T, u16)>) -> std::vec::IntoIter<(T, u16)> {
    let mut values = Vec::from_iter(values);
    let highest = values.iter().map(|&(_, value)| value).fold(least, u16::max);
    values.retain(|&(_, value)| value == highest);
    if values.len() > MAX_SHARING {
        values.clear();
    }
    values.into_iter()
}

impl Entrant {
    /// Adds this entrant's result in `seat`. `field` has every seat of the match, with its entrant's index.
    fn add(&mut self, seat: Seat, world: &World, field: &[(Seat, usize)]) {
        let (score, own) = (world[seat].score, sim::score::of_side(world, seat));
        let rivals = field.iter().filter(|&&(other, _)| world.are_enemies(seat, other));
        let beaten = rivals.clone().filter(|&&(other, _)| sim::score::of_side(world, other) < own).count();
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

/// Draws three options in different modes, with no variant, one and two. Team modes are offered only if the
/// sides can be even.
fn ballot(last: &World, fighters: usize) -> Vec<BallotOption> {
    let mut rng = Rng::new(last.seed.into());
    let has_sides = fighters >= 4 && fighters.is_multiple_of(2);
    let mut modes: Vec<_> = MODES.into_iter().filter(|(mode, _)| has_sides || !mode.has_teams()).collect();
    let option = |variants| {
        let (mode, score_target) = modes.swap_remove(rng.below(modes.len() as u32) as usize);
        // Where only returns hurt, a match is too slow for a cup.
        let suited: Vec<_> = Variant::VARIANTS
            .iter()
            .filter(|&&variant| mode.spec().variants.contains(variant) && variant != Variant::OnlyReturns)
            .collect();
        let variants: Variants =
            (0..variants).map(|_| *suited[rng.below(suited.len() as u32) as usize]).collect();
        let is_small = BUILT_IN[mode.best_map(fighters)].is_small;
        let maps: Vec<_> = (0..).zip(&BUILT_IN).filter(|(_, map)| map.is_small == is_small).collect();
        let map = MapChoice::BuiltIn(maps[rng.below(maps.len() as u32) as usize].0);
        let rules = Rules { score_target, variants, ..Rules::usual(mode) };
        BallotOption { rules, map: if mode.has_rounds() { MapChoice::Auto } else { map } }
    };
    (0..BALLOT_SIZE).map(option).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_award_goes_to_all_who_share_it_unless_they_are_many() {
        let awards = |kills: &[u16]| {
            let entrants = kills.iter().map(|&kills| Entrant { kills, ..Entrant::default() }).collect();
            Cup { entrants, ..Cup::new(2) }.awards()
        };
        assert_eq!(awards(&[4, 1, 4]), [0, 2].map(|who| Award::Deadliest { who, kills: 4 }));
        assert_eq!(awards(&[4; 4]), []);
    }
}
