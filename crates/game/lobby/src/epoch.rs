//! An epoch: a stretch of play with one fixed roster. Every start, join, leave and repair makes a new one.
//! This file decides who sits where; `room` decides when.

use serde::{Deserialize, Serialize};

use sim::camp::{Banner, Furnishing};
use sim::wilds::Outfit;
use sim::{Handicap, Level, MAX_SEATS, Mode, Seat, State, Team, Tick, World};

use crate::settings::WINDOW_TICKS;
use crate::timeouts::{BENCH_TICKS, STRIKE_MEMORY_TICKS};
use crate::{EpochId, Lineage, MatchSettings, Name, NodeId, PlayerId};

/// This many offences, each within [`STRIKE_MEMORY_TICKS`] of the last, bench a player.
pub const STRIKES_TO_BENCH: u8 = 3;
const MAX_RECORDS: usize = 64;

/// How a player appears to the others.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Profile {
    pub name: Name,
    /// The colour that is wanted. `None` takes whichever is free.
    pub colour: Option<u8>,
    pub body: u8,
    /// What they bring, when they are next seated among monsters.
    #[serde(default)]
    pub outfit: Outfit,
    /// Their guild's.
    #[serde(default)]
    pub banner: Option<Banner>,
}

impl Profile {
    pub fn bot(seat: Seat, mode: Mode) -> Self {
        Self { name: Name::new(sim::bot_name(seat, mode)), body: seat.index() as u8, ..Self::default() }
    }
}

/// Whose a seat is. A player's seat stays theirs while they are away, and a bot holds it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Occupant {
    pub number: u16,
    /// `None` is a bot that fills the seat.
    pub owner: Option<PlayerId>,
    pub team: Team,
    pub handicap: Handicap,
    pub profile: Profile,
}

/// A peer whose inputs the epoch waits for.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Member {
    pub node: NodeId,
    pub seat: Seat,
    /// Its [`crate::wire::Status::turn`] before this epoch. A higher one shows whether it came along.
    pub turn: u32,
    /// For a newcomer, the first tick that takes its own input. Until then nobody waits for it.
    pub first_input: Option<Tick>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Offence {
    Stalling,
    Diverging,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
struct Record {
    player: PlayerId,
    offence: Offence,
    strikes: u8,
    at: Tick,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Epoch {
    pub id: EpochId,
    pub parent: Option<EpochId>,
    pub lineage: Lineage,
    /// The coordinator, and then the longest present.
    pub members: Vec<Member>,
    seats: [Option<Occupant>; MAX_SEATS],
    records: Vec<Record>,
    /// 0 in the first lobby.
    pub match_number: u32,
    pub window_ticks: u8,
    /// The crown has ended this match.
    pub is_called_off: bool,
    /// What stands in the camp, if this match is one.
    pub furnishing: Option<Box<Furnishing>>,
    /// Somebody has been moved on purpose, so uneven teams are left as they are.
    has_set_teams: bool,
    level: Level,
    occupants_so_far: u16,
}

impl Epoch {
    pub fn empty(id: EpochId) -> Self {
        let MatchSettings { window_ticks, level, .. } = MatchSettings::default();
        Self {
            id,
            parent: None,
            lineage: Lineage::opened_by(id.coordinator),
            members: Vec::new(),
            seats: Default::default(),
            records: Vec::new(),
            match_number: 0,
            window_ticks,
            is_called_off: false,
            furnishing: None,
            has_set_teams: false,
            level,
            occupants_so_far: 0,
        }
    }

    /// Whether one that came from a peer can be used.
    pub fn is_sound(&self) -> bool {
        let is_distinct = |(index, member): (usize, &Member)| {
            let clashes = |other: &Member| other.node == member.node || other.seat == member.seat;
            member.seat == Seat::new(member.seat.index()) && !self.members[..index].iter().any(clashes)
        };
        (1..=MAX_SEATS).contains(&self.members.len())
            && self.members.iter().enumerate().all(is_distinct)
            && self.members.iter().all(|member| self.occupant(member.seat).is_some())
            && self.occupants().all(|(_, occupant)| occupant.profile.outfit.is_sound())
            && self.furnishing.as_ref().is_none_or(|furnishing| furnishing.is_sound())
            && self.lineage.is_sound()
            && self.records.len() <= MAX_RECORDS
            && WINDOW_TICKS.contains(&self.window_ticks)
    }

    pub fn member(&self, node: NodeId) -> Option<&Member> {
        self.members.iter().find(|member| member.node == node)
    }

    pub fn holder(&self, seat: Seat) -> Option<&Member> {
        self.members.iter().find(|member| member.seat == seat)
    }

    pub fn occupant(&self, seat: Seat) -> Option<&Occupant> {
        self.seats[seat.index()].as_ref()
    }

    pub fn occupants(&self) -> impl Iterator<Item = (Seat, &Occupant)> + Clone {
        Seat::all().filter_map(|seat| Some((seat, self.occupant(seat)?)))
    }

    /// The team of `node`'s seat, or of one that a bot is holding for its player.
    pub fn team_of(&self, node: NodeId) -> Option<Team> {
        let occupant = match self.member(node) {
            Some(member) => self.occupant(member.seat),
            None => self.seats.iter().flatten().find(|occupant| occupant.owner == Some(node.player)),
        };
        occupant.map(|occupant| occupant.team)
    }

    pub fn name_of(&self, member: &Member) -> Name {
        self.occupant(member.seat).map(|occupant| occupant.profile.name.clone()).unwrap_or_default()
    }

    pub fn restyle(&mut self, seat: Seat, profile: &Profile) {
        if let Some(occupant) = &mut self.seats[seat.index()] {
            occupant.profile = profile.clone();
        }
    }

    pub fn move_to(&mut self, seat: Seat, team: Team) {
        if let Some(occupant) = &mut self.seats[seat.index()] {
            occupant.team = team;
            self.has_set_teams = true;
        }
    }

    pub fn set_handicap(&mut self, seat: Seat, handicap: Handicap) {
        if let Some(occupant) = &mut self.seats[seat.index()] {
            occupant.handicap = handicap;
        }
    }

    /// The epoch that follows, with only `survivors` and their turns as members. Before the first match and in a
    /// camp, an absent player's seat is freed. Otherwise a bot holds the seat.
    pub fn successor(&self, id: EpochId, survivors: &[(NodeId, u32)]) -> Self {
        let carry_over = |member: &Member| {
            let &(_, turn) = survivors.iter().find(|(node, _)| *node == member.node)?;
            Some(Member { turn, first_input: None, ..member.clone() })
        };
        let members = self.members.iter().filter_map(carry_over).collect();
        let mut next = Self { id, parent: Some(self.id), members, ..self.clone() };
        if self.match_number == 0 || self.furnishing.is_some() {
            next.free_unheld_seats();
        }
        next
    }

    /// Unless a member holds it.
    pub fn free_seat(&mut self, seat: Seat) {
        if self.holder(seat).is_none() {
            self.seats[seat.index()] = None;
        }
    }

    fn free_unheld_seats(&mut self) {
        Seat::all().for_each(|seat| self.free_seat(seat));
    }

    /// Seats `node` where it sat before, or else on the smaller team. There must be fewer than
    /// [`MAX_SEATS`] members.
    pub fn admit(&mut self, node: NodeId, turn: u32, profile: &Profile, first_input: Tick) {
        let find = |wanted: &dyn Fn(&Occupant) -> bool| {
            self.occupants()
                .find(|&(seat, occupant)| self.holder(seat).is_none() && wanted(occupant))
                .map(|(seat, _)| seat)
        };
        let seat = match find(&|occupant| occupant.owner == Some(node.player)) {
            Some(own) => own,
            None => {
                let team = self.smaller_team(|occupant| occupant.owner.is_some());
                let seat = find(&|occupant| occupant.owner.is_none() && occupant.team == team)
                    .or_else(|| self.vacant_seat())
                    .or_else(|| find(&|occupant| occupant.owner.is_none()))
                    .or_else(|| find(&|_| true))
                    .expect("with fewer members than seats, one is not held");
                self.give_seat(seat, Some(node.player), team, profile.clone());
                seat
            }
        };
        self.restyle(seat, profile);
        let has_crown = self.lineage.crown.take_if(|crown| *crown == node.player).is_some();
        let place = if has_crown { 0 } else { self.members.len() };
        self.members.insert(place, Member { node, seat, turn, first_input: Some(first_input) });
    }

    fn vacant_seat(&self) -> Option<Seat> {
        Seat::all().find(|&seat| self.occupant(seat).is_none())
    }

    fn give_seat(&mut self, seat: Seat, owner: Option<PlayerId>, team: Team, profile: Profile) {
        self.occupants_so_far = self.occupants_so_far.wrapping_add(1);
        self.seats[seat.index()] =
            Some(Occupant { number: self.occupants_so_far, owner, team, handicap: Handicap::None, profile });
    }

    fn team_size(&self, team: Team, counts: impl Fn(&Occupant) -> bool) -> usize {
        self.occupants().filter(|(_, occupant)| occupant.team == team && counts(occupant)).count()
    }

    /// Red on a tie.
    fn smaller_team(&self, counts: impl Fn(&Occupant) -> bool) -> Team {
        if self.team_size(Team::Blue, &counts) < self.team_size(Team::Red, &counts) {
            Team::Blue
        } else {
            Team::Red
        }
    }

    /// Clears out bots and absentees, evens the teams by moving the newest players, and fills up with bots.
    pub fn start_match(&mut self, settings: &MatchSettings) {
        self.match_number = self.match_number.wrapping_add(1).max(1);
        self.window_ticks = settings.window_ticks.clamp(*WINDOW_TICKS.start(), *WINDOW_TICKS.end());
        self.level = settings.level;
        self.is_called_off = false;
        self.free_unheld_seats();
        let fill_to = if settings.rules.mode == Mode::Camp { 0 } else { usize::from(settings.fill_to) };
        let has_bots = self.members.len() < fill_to;
        for seat in self.members.iter().rev().map(|member| member.seat).collect::<Vec<_>>() {
            let smaller = self.smaller_team(|_| true);
            let size = self.team_size(smaller, |_| true);
            let may_move = !self.has_set_teams || (size == 0 && !has_bots);
            if may_move
                && 2 * size + 1 < self.members.len()
                && let Some(occupant) = &mut self.seats[seat.index()]
            {
                occupant.team = smaller;
            }
        }
        while let Some(seat) = self.vacant_seat().filter(|_| self.occupants().count() < fill_to) {
            let profile = Profile::bot(seat, settings.rules.mode);
            self.give_seat(seat, None, self.smaller_team(|_| true), profile);
        }
    }

    /// Makes this epoch seat the fighters who are in `world` already, so that they keep all that they have.
    pub(crate) fn adopt_seats(&mut self, world: &World) {
        for (seat, fighter) in world.seated() {
            let bot = || (None, Profile::bot(seat, world.mode()));
            let (owner, profile) =
                self.seats[seat.index()].take().map_or_else(bot, |it| (it.owner, it.profile));
            let (number, team, handicap) = (fighter.occupant, fighter.team(), fighter.handicap());
            self.seats[seat.index()] = Some(Occupant { number, owner, team, handicap, profile });
            self.occupants_so_far = self.occupants_so_far.max(number);
        }
    }

    /// Makes the fighters in `world` the ones that this epoch seats. Every peer does this for itself.
    pub fn seat_fighters(&self, world: &mut World) {
        for seat in Seat::all() {
            let sitting = (world[seat].state() != State::Vacant).then_some(world[seat].occupant);
            match self.occupant(seat) {
                Some(occupant) if sitting != Some(occupant.number) => {
                    world.seat(seat, occupant.number, occupant.team, self.level);
                    world.equip(seat, &occupant.profile.outfit);
                }
                Some(occupant) if world.mode() == Mode::Camp => world.equip(seat, &occupant.profile.outfit),
                None if sitting.is_some() => world.vacate(seat),
                _ => {}
            }
            if let Some(occupant) = self.occupant(seat) {
                world.change_team(seat, occupant.team);
                world[seat].set_handicap(occupant.handicap);
            }
        }
        self.furnishing.iter().for_each(|furnishing| world.furnish(furnishing));
        if self.is_called_off {
            world.call_off();
        }
    }

    pub fn strike(&mut self, player: PlayerId, offence: Offence, strikes: u8, now: Tick) {
        self.records.retain(|record| record.at.abs_diff(now) < STRIKE_MEMORY_TICKS);
        let earlier = self
            .records
            .iter()
            .position(|record| record.player == player)
            .map(|index| self.records.remove(index));
        let strikes = strikes.saturating_add(earlier.map_or(0, |record| record.strikes));
        self.records.insert(0, Record { player, offence, strikes, at: now });
        self.records.truncate(MAX_RECORDS);
    }

    /// Why `player` may not be seated just now, and for how many more ticks.
    pub fn bar(&self, player: PlayerId, now: Tick) -> Option<(Offence, Tick)> {
        let record = self.records.iter().find(|record| record.player == player)?;
        let left = BENCH_TICKS.saturating_sub(record.at.abs_diff(now));
        (record.strikes >= STRIKES_TO_BENCH && left > 0).then_some((record.offence, left))
    }
}
