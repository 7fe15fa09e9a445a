//! Riposte's part of an epoch: who occupies each seat and on which team, the cup, and the camp's furnishing.

use link::{NodeId, PlayerId};
use rollback::Member;
use serde::{Deserialize, Serialize};
use sim::camp::Furnishing;
use sim::{Handicap, Level, MAX_SEATS, Mode, Seat, State, Team, World};

use crate::cup::Cup;
use crate::player::{Occupant, PlayerInfo};
use crate::text::Name;

pub type Epoch = rollback::Epoch<Roster>;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Roster {
    seats: [Option<Occupant>; MAX_SEATS],
    pub cup: Option<Cup>,
    /// Whether the coordinator has ended this match early.
    pub is_called_off: bool,
    /// What stands in the camp, if this match is a camp.
    pub furnishing: Option<Box<Furnishing>>,
    /// Whether anybody has been moved on purpose. If so, uneven teams are left as they are.
    has_chosen_teams: bool,
    bot_level: Level,
    last_occupant_number: u16,
}

impl Default for Roster {
    fn default() -> Self {
        Self {
            seats: Default::default(),
            cup: None,
            is_called_off: false,
            furnishing: None,
            has_chosen_teams: false,
            bot_level: Level::Normal,
            last_occupant_number: 0,
        }
    }
}

fn is_held(seat: Seat, members: &[Member]) -> bool {
    members.iter().any(|member| member.seat == seat.index())
}

/// Returns the team of `node`'s seat, or of a seat that a bot is holding for its player.
pub fn team_of(epoch: &Epoch, node: NodeId) -> Option<Team> {
    let occupant = match epoch.member(node) {
        Some(member) => epoch.roster.occupant(Seat::new(member.seat)),
        None => epoch.roster.seats.iter().flatten().find(|occupant| occupant.owner == Some(node.player)),
    };
    occupant.map(|occupant| occupant.team)
}

impl Roster {
    pub(crate) fn is_valid(&self, members: &[Member]) -> bool {
        members.iter().all(|member| self.occupant(Seat::new(member.seat)).is_some())
            && self.furnishing.as_ref().is_none_or(|furnishing| furnishing.is_valid())
            && self.cup.as_ref().is_none_or(Cup::is_valid)
    }

    pub fn occupant(&self, seat: Seat) -> Option<&Occupant> {
        self.seats[seat.index()].as_ref()
    }

    pub fn occupants(&self) -> impl Iterator<Item = (Seat, &Occupant)> + Clone {
        Seat::all().filter_map(|seat| Some((seat, self.occupant(seat)?)))
    }

    pub(crate) fn name_of(&self, member: &Member) -> Name {
        self.occupant(Seat::new(member.seat)).map(|occupant| occupant.info.name.clone()).unwrap_or_default()
    }

    pub(crate) fn set_info(&mut self, seat: Seat, info: &PlayerInfo) {
        if let Some(occupant) = &mut self.seats[seat.index()] {
            occupant.info.clone_from(info);
        }
    }

    pub(crate) fn move_to(&mut self, seat: Seat, team: Team) {
        if let Some(occupant) = &mut self.seats[seat.index()] {
            occupant.team = team;
            self.has_chosen_teams = true;
        }
    }

    pub fn set_handicap(&mut self, seat: Seat, handicap: Handicap) {
        if let Some(occupant) = &mut self.seats[seat.index()] {
            occupant.handicap = handicap;
        }
    }

    /// Empties each seat that none of `members` holds and whose occupant `should_go`.
    pub(crate) fn free_seats(&mut self, members: &[Member], should_go: impl Fn(&Occupant) -> bool) {
        for seat in Seat::all().filter(|&seat| !is_held(seat, members)) {
            self.seats[seat.index()].take_if(|occupant| should_go(occupant));
        }
    }

    /// Gives `player` the seat that they had before, or else one on the team with fewer players. There must be
    /// fewer `members` than `seat_limit`.
    pub fn seat_player(
        &mut self,
        player: PlayerId,
        info: &PlayerInfo,
        members: &[Member],
        seat_limit: usize,
    ) -> Seat {
        let find = |is_wanted: &dyn Fn(&Occupant) -> bool| {
            let mut unheld = self.occupants().filter(|&(seat, _)| !is_held(seat, members));
            unheld.find(|(_, occupant)| is_wanted(occupant)).map(|(seat, _)| seat)
        };
        if let Some(own) = find(&|occupant| occupant.owner == Some(player)) {
            self.set_info(own, info);
            return own;
        }
        let team = self.smaller_team(|occupant| occupant.owner.is_some());
        let seat = find(&|occupant| occupant.owner.is_none() && occupant.team == team)
            .or_else(|| self.vacant_seat().filter(|_| self.occupants().count() < seat_limit))
            .or_else(|| find(&|occupant| occupant.owner.is_none()))
            .or_else(|| find(&|_| true))
            .expect("with fewer members than seats, one seat is not held");
        self.add_occupant(seat, Some(player), team, info.clone());
        seat
    }

    fn vacant_seat(&self) -> Option<Seat> {
        Seat::all().find(|&seat| self.occupant(seat).is_none())
    }

    fn add_occupant(&mut self, seat: Seat, owner: Option<PlayerId>, team: Team, info: PlayerInfo) {
        self.last_occupant_number = self.last_occupant_number.wrapping_add(1);
        let number = self.last_occupant_number;
        self.seats[seat.index()] = Some(Occupant { number, owner, team, handicap: Handicap::None, info });
    }

    fn team_size(&self, team: Team, counts: impl Fn(&Occupant) -> bool) -> usize {
        self.occupants().filter(|(_, occupant)| occupant.team == team && counts(occupant)).count()
    }

    /// Returns the team with fewer of the occupants that `counts` accepts, or red on a tie.
    fn smaller_team(&self, counts: impl Fn(&Occupant) -> bool) -> Team {
        if self.team_size(Team::Blue, &counts) < self.team_size(Team::Red, &counts) {
            Team::Blue
        } else {
            Team::Red
        }
    }

    /// Removes bots and absent players, evens the teams by moving the newest players, and adds bots until there are
    /// `fill_to` fighters.
    pub fn prepare_match(&mut self, members: &[Member], mode: Mode, fill_to: u8, bot_level: Level) {
        self.bot_level = bot_level;
        self.is_called_off = false;
        self.free_seats(members, |_| true);
        let fill_to = if mode.spec().is_match { usize::from(fill_to) } else { 0 };
        let has_bots = members.len() < fill_to;
        for member in members.iter().rev() {
            let smaller = self.smaller_team(|_| true);
            let size = self.team_size(smaller, |_| true);
            let may_move = !self.has_chosen_teams || (size == 0 && !has_bots);
            if may_move
                && 2 * size + 1 < members.len()
                && let Some(occupant) = &mut self.seats[member.seat]
            {
                occupant.team = smaller;
            }
        }
        while let Some(seat) = self.vacant_seat().filter(|_| self.occupants().count() < fill_to) {
            self.add_occupant(seat, None, self.smaller_team(|_| true), PlayerInfo::bot(seat, mode));
        }
    }

    /// Changes the roster to match the fighters who are already in `world`, so that they keep all that they have.
    pub(crate) fn adopt_fighters(&mut self, world: &World) {
        for (seat, fighter) in world.seated() {
            let (owner, info) = match self.seats[seat.index()].take() {
                Some(occupant) => (occupant.owner, occupant.info),
                None => (None, PlayerInfo::bot(seat, world.mode())),
            };
            let number = fighter.occupant;
            self.seats[seat.index()] =
                Some(Occupant { number, owner, team: fighter.team(), handicap: fighter.handicap(), info });
            self.last_occupant_number = self.last_occupant_number.max(number);
        }
    }

    /// Changes `world` to match the roster. Every peer does this for itself as an epoch begins.
    pub(crate) fn apply_to(&self, world: &mut World) {
        for seat in Seat::all() {
            let sitting = occupant_number(world, seat);
            match self.occupant(seat) {
                Some(occupant) if sitting != Some(occupant.number) => {
                    world.seat(seat, occupant.number, occupant.team, self.bot_level);
                    sim::wilds::equip(world, seat, &occupant.info.loadout);
                    if occupant.owner.is_none() {
                        let character = sim::bot_character(seat, world.mode());
                        world[seat].set_character(character);
                    }
                }
                Some(occupant) if !world.mode().spec().is_match => {
                    sim::wilds::equip(world, seat, &occupant.info.loadout)
                }
                None if sitting.is_some() => world.vacate(seat),
                _ => {}
            }
            if let Some(occupant) = self.occupant(seat) {
                world.change_team(seat, occupant.team);
                world[seat].set_handicap(occupant.handicap);
            }
        }
        self.furnishing.iter().for_each(|furnishing| sim::camp::furnish(world, furnishing));
        if self.is_called_off {
            world.call_off();
        }
    }

    /// Returns whether the fighters in `world` are exactly this roster's occupants.
    pub(crate) fn matches(&self, world: &World) -> bool {
        Seat::all()
            .all(|seat| occupant_number(world, seat) == self.occupant(seat).map(|occupant| occupant.number))
    }
}

fn occupant_number(world: &World, seat: Seat) -> Option<u16> {
    (world[seat].state() != State::Vacant).then_some(world[seat].occupant)
}
