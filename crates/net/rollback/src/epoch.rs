//! An epoch: a stretch of play with fixed members. Every start, join, departure and repair makes a new one. The
//! epoch also carries the state that survives a change of coordinator: bans, strikes and the game's roster.

use std::fmt;
use std::ops::RangeInclusive;

use link::{NodeId, PlayerId};
use serde::{Deserialize, Serialize};

use crate::input::{MAX_SEATS, SeatIndex, Tick};
use crate::timeouts::{BENCH_TICKS, SPELL_TICKS, STRIKE_MEMORY_TICKS};

/// How many ticks the world may be predicted past a player's inputs. Beyond that window the player is lagging.
pub const WINDOW_TICKS_RANGE: RangeInclusive<u8> = 8..=48;
pub const DEFAULT_WINDOW_TICKS: u8 = 30;
/// A player is benched, which is to be denied a seat for a while, after this many strikes, each within [`STRIKE_MEMORY_TICKS`] of the last.
pub const STRIKES_TO_BENCH: u8 = 3;
const MAX_STRIKE_RECORDS: usize = 64;
const MAX_BANS: usize = 64;
pub(crate) const MAX_FORMER_COORDINATORS: usize = 4;

#[derive(Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct EpochId {
    pub number: u32,
    pub coordinator: NodeId,
}

impl fmt::Debug for EpochId {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "{}@{:?}", self.number, self.coordinator)
    }
}

/// A hash of an [`EpochId`] that is short enough to go in every heartbeat.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct EpochTag([u8; 4]);

impl EpochId {
    pub fn tag(self) -> EpochTag {
        let words =
            [self.coordinator.player.0, self.coordinator.run.into(), self.number.into()].map(u64::to_le);
        EpochTag((xxhash_rust::xxh3::xxh3_64(bytemuck::bytes_of(&words)) as u32).to_le_bytes())
    }
}

/// Identifies the person behind all the windows or tabs of one machine, so that a ban covers them all. Unlike a
/// [`PlayerId`], it is an unproven claim.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct ProfileId(pub u64);

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Ban {
    pub node: NodeId,
    /// With no profile, only `node` itself is banned. That is for a coordinator who kicks one of its own windows.
    pub profile: Option<ProfileId>,
}

/// A peer whose inputs the epoch waits for.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Member {
    pub node: NodeId,
    pub seat: SeatIndex,
    /// How often the peer had changed its epoch or its role before this epoch. Once its status has a higher count, it
    /// has either entered this epoch or joined another group.
    pub generation: u32,
    /// For a newcomer, the first tick that uses its real input. Nobody waits for the newcomer before that.
    pub first_input: Option<Tick>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Offence {
    Stalling,
    Diverging,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
struct StrikeRecord {
    player: PlayerId,
    offence: Offence,
    strikes: u8,
    at: Tick,
}

/// Why a player is denied a seat, and for how much longer.
pub struct Benching {
    pub offence: Offence,
    pub ticks_left: Tick,
}

/// `R` is the game's [`crate::Game::Roster`].
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Epoch<R> {
    pub id: EpochId,
    pub parent: Option<EpochId>,
    /// Identifies the room through every epoch, split and merge.
    pub room_id: u64,
    /// The bans, newest first.
    pub bans: Vec<Ban>,
    /// The players who lost their seat while they coordinated, as by a reload or by stepping out to watch. Each
    /// coordinates again on taking a seat, unless one before them in this list has.
    pub former_coordinators: Vec<PlayerId>,
    /// The coordinator comes first, and then the others in the order in which they joined.
    pub members: Vec<Member>,
    strike_records: Vec<StrikeRecord>,
    /// Counts the room's matches. It is 0 before the first.
    pub match_number: u32,
    pub window_ticks: u8,
    pub roster: R,
}

impl<R: Clone + Default> Epoch<R> {
    /// Makes the epoch of a room that `founder` is just opening, with no members yet.
    pub fn empty(founder: NodeId) -> Self {
        Self {
            id: EpochId { number: 0, coordinator: founder },
            parent: None,
            room_id: founder.player.0 ^ u64::from(founder.run),
            bans: Vec::new(),
            former_coordinators: Vec::new(),
            members: Vec::new(),
            strike_records: Vec::new(),
            match_number: 0,
            window_ticks: DEFAULT_WINDOW_TICKS,
            roster: R::default(),
        }
    }

    /// Returns whether everything but the roster is safe to use.
    pub(crate) fn is_valid(&self) -> bool {
        let has_own_seat = |(index, member): (usize, &Member)| {
            let clashes = |other: &Member| other.node == member.node || other.seat == member.seat;
            member.seat < MAX_SEATS && !self.members[..index].iter().any(clashes)
        };
        (1..=MAX_SEATS).contains(&self.members.len())
            && self.members.iter().enumerate().all(has_own_seat)
            && self.former_coordinators.len() <= MAX_FORMER_COORDINATORS
            && self.bans.len() <= MAX_BANS
            && self.strike_records.len() <= MAX_STRIKE_RECORDS
            && WINDOW_TICKS_RANGE.contains(&self.window_ticks)
    }

    pub fn member(&self, node: NodeId) -> Option<&Member> {
        self.members.iter().find(|member| member.node == node)
    }

    /// Returns the member who plays `seat`.
    pub fn holder(&self, seat: SeatIndex) -> Option<&Member> {
        self.members.iter().find(|member| member.seat == seat)
    }

    /// Returns the number of the match after this one, which is never 0.
    pub fn next_match_number(&self) -> u32 {
        self.match_number.wrapping_add(1).max(1)
    }

    /// Makes the epoch that follows this one, whose members are `survivors`. Each comes with its generation.
    pub fn successor(&self, id: EpochId, survivors: &[(NodeId, u32)]) -> Self {
        let carry_over = |member: &Member| {
            let &(_, generation) = survivors.iter().find(|(node, _)| *node == member.node)?;
            Some(Member { generation, first_input: None, ..member.clone() })
        };
        let members = self.members.iter().filter_map(carry_over).collect();
        Self { id, parent: Some(self.id), members, ..self.clone() }
    }

    /// Adds `member` as the newest, or as the coordinator if it is a former one.
    pub fn admit(&mut self, member: Member) {
        match self.former_coordinators.iter().position(|&player| player == member.node.player) {
            Some(seniority) => {
                self.former_coordinators.truncate(seniority);
                self.members.insert(0, member);
            }
            None => self.members.push(member),
        }
    }

    /// Makes `node` the coordinator, if it is a member.
    pub fn promote(&mut self, node: NodeId) {
        if let Some(index) = self.members.iter().position(|member| member.node == node) {
            self.members[..=index].rotate_right(1);
            self.former_coordinators.clear();
        }
    }

    pub fn ban(&mut self, ban: Ban) {
        self.bans.insert(0, ban);
        self.bans.truncate(MAX_BANS);
    }

    /// Returns whether this exact node was kicked, whatever happened to its player's other nodes.
    pub fn has_kicked(&self, node: NodeId) -> bool {
        self.bans.iter().any(|ban| ban.node == node)
    }

    /// Returns whether a ban covers `node`, which claims `profile`.
    pub(crate) fn is_banned(&self, node: NodeId, profile: ProfileId) -> bool {
        let is_same_person =
            |ban: &Ban| ban.profile.is_some_and(|banned| banned == profile || ban.node.player == node.player);
        self.has_kicked(node) || self.bans.iter().any(is_same_person)
    }

    /// Adds a strike to those that `player` has had lately, and returns true. One bad spell on a line is one strike,
    /// however often the player is dropped during it.
    pub fn strike(&mut self, player: PlayerId, offence: Offence, now: Tick) -> bool {
        let records = &mut self.strike_records;
        records.retain(|record| record.at.abs_diff(now) < STRIKE_MEMORY_TICKS);
        let index = records.iter().position(|record| record.player == player);
        let is_same_spell = |index: usize| records[index].at.abs_diff(now) < SPELL_TICKS;
        if offence == Offence::Stalling && index.is_some_and(is_same_spell) {
            return false;
        }
        let earlier = index.map_or(0, |index| records.remove(index).strikes);
        records.insert(0, StrikeRecord { player, offence, strikes: earlier.saturating_add(1), at: now });
        records.truncate(MAX_STRIKE_RECORDS);
        true
    }

    /// Returns `None` unless `player` is benched.
    pub fn benching(&self, player: PlayerId, now: Tick) -> Option<Benching> {
        let record = self.strike_records.iter().find(|record| record.player == player)?;
        let ticks_left = BENCH_TICKS.saturating_sub(record.at.abs_diff(now));
        let benching = Benching { offence: record.offence, ticks_left };
        (record.strikes >= STRIKES_TO_BENCH && ticks_left > 0).then_some(benching)
    }
}
