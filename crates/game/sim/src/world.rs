//! All that a match remembers, as one fixed-size value with no padding: to save it is to copy it, and its
//! checksum is a hash of its bytes. Unused slots are all zero.

use std::mem::offset_of;
use std::ops::{Index, IndexMut};

use bytemuck::{Pod, Zeroable};
use serde::{Deserialize, Serialize};
use xxhash_rust::xxh3::xxh3_64;

use super::control::Point;
use super::prop::Props;
use super::random::{self, Purpose};
use super::round::Round;
use super::tuning::TICKS_PER_SECOND;
use super::wilds::{Expedition, Plan, Slot, Wilds};
use super::{Arena, Fighter, Level, Projectile, State, Variants, Vec2, byte_enum, movement};

pub const MAX_SEATS: usize = 16;
pub const MAX_PROJECTILES: usize = 512;
pub const MAX_PADS: usize = 32;
pub const MAX_POINTS: usize = 3;

pub type Tick = u32;

/// One of the [`MAX_SEATS`] places in a match.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord, Pod, Zeroable, Serialize, Deserialize,
)]
#[repr(transparent)]
pub struct Seat(u8);

impl Seat {
    pub const fn new(index: usize) -> Self {
        Self((index % MAX_SEATS) as u8)
    }

    /// Always in range, whatever byte is stored.
    pub const fn index(self) -> usize {
        self.0 as usize % MAX_SEATS
    }

    pub fn all() -> impl Iterator<Item = Self> + Clone {
        (0..MAX_SEATS).map(Self::new)
    }
}

byte_enum! {
    #[derive(Serialize, Deserialize)]
    Team { Red, Blue }
}

impl Team {
    pub fn name(self) -> &'static str {
        match self {
            Self::Red => "Red",
            Self::Blue => "Blue",
        }
    }
}

byte_enum! {
    #[derive(Serialize, Deserialize)]
    Mode {
        Deathmatch,
        Teams,
        Control,
        Practice,
        Volley,
        Rounds,
        TeamRounds,
        /// Running about in a lobby. Nobody is hurt, and it never ends.
        WarmUp,
        Wilds,
        /// Each fights as monsters.
        Duel,
        Camp,
    }
}

impl Mode {
    pub fn has_teams(self) -> bool {
        match self {
            Self::Teams | Self::Control | Self::TeamRounds => true,
            Self::Deathmatch
            | Self::Practice
            | Self::Volley
            | Self::Rounds
            | Self::WarmUp
            | Self::Wilds
            | Self::Duel
            | Self::Camp => false,
        }
    }

    /// Whether it is won by rounds of one life each.
    pub fn has_rounds(self) -> bool {
        self == Self::Volley || self.has_upgrades()
    }

    /// Whether it has the draft, the closing border and haunting.
    pub fn has_upgrades(self) -> bool {
        matches!(self, Self::Rounds | Self::TeamRounds)
    }

    pub fn has_monsters(self) -> bool {
        matches!(self, Self::Wilds | Self::Duel | Self::Camp)
    }

    /// Whether all are on one side, so that one player is enough.
    pub fn is_cooperative(self) -> bool {
        matches!(self, Self::Wilds | Self::Camp)
    }

    /// What commands and widgets know it by.
    pub fn key(self) -> String {
        self.name().to_lowercase().replace(' ', "-")
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::Deathmatch => "Deathmatch",
            Self::Teams => "Teams",
            Self::Control => "Control",
            Self::Practice => "Practice",
            Self::Volley => "Volley",
            Self::Rounds => "Rounds",
            Self::TeamRounds => "Team rounds",
            Self::WarmUp => "Warm-up",
            Self::Wilds => "Wilds",
            Self::Duel => "Monster duel",
            Self::Camp => "Camp",
        }
    }
}

/// What is chosen before a match.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Rules {
    pub mode: Mode,
    pub score_target: u16,
    /// 0 is no limit.
    pub time_limit_s: u16,
    /// Those that do not suit the mode are left out of the match.
    #[serde(default)]
    pub variants: Variants,
    /// Only the Wilds read it.
    #[serde(default)]
    pub plan: Plan,
}

impl Rules {
    pub fn usual(mode: Mode) -> Self {
        let (score_target, time_limit_s) = match mode {
            Mode::Deathmatch => (10, 600),
            Mode::Teams => (20, 600),
            Mode::Control => (100, 600),
            Mode::Practice => (1, 0),
            Mode::Volley => (3, 1800),
            Mode::Rounds | Mode::TeamRounds => (5, 900),
            Mode::WarmUp | Mode::Wilds | Mode::Camp => (u16::MAX, 0),
            Mode::Duel => (6, 600),
        };
        Self { mode, score_target, time_limit_s, variants: Variants::NONE, plan: Plan::default() }
    }

    /// A match that never ends.
    pub fn endless(mode: Mode) -> Self {
        Self { score_target: u16::MAX, time_limit_s: 0, ..Self::usual(mode) }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    Draw,
    Team(Team),
    Fighter(Seat),
    Expedition { is_won: bool },
}

#[derive(Clone, Copy, Debug, PartialEq, Pod, Zeroable)]
#[repr(C)]
pub struct World {
    /// Runs on across rematches.
    pub tick: Tick,
    pub seed: u32,
    /// Ticks played in this match.
    pub clock: u32,
    pub score_target: u16,
    pub time_limit_s: u16,
    pub team_scores: [u16; 2],
    pub(super) mode: u8,
    /// 0 while playing, then 1 for a draw, 2 plus a team, 4 plus a seat, or 254 and 255 for an expedition lost and won.
    pub(super) outcome: u8,
    pub(super) lesson: u8,
    pub(super) lesson_progress: u8,
    pub(super) projectile_count: u32,
    pub variants: Variants,
    pub round: Round,
    pub points: [Point; MAX_POINTS],
    /// Ticks until each of the arena's pads is stocked again.
    pub pad_ticks: [u16; MAX_PADS],
    pub fighters: [Fighter; MAX_SEATS],
    /// The first `projectile_count` are in flight.
    pub(super) projectile_slots: [Projectile; MAX_PROJECTILES],
    pub props: Props,
    pub wilds: Wilds,
}

impl World {
    /// A match with nobody in it yet.
    pub fn new(rules: Rules, seed: u32, tick: Tick) -> Box<Self> {
        let mut world: Box<Self> = bytemuck::zeroed_box();
        (world.tick, world.seed, world.mode) = (tick, seed, rules.mode as u8);
        (world.score_target, world.time_limit_s) = (rules.score_target, rules.time_limit_s);
        world.variants = rules.variants.suited_to(rules.mode);
        if rules.mode == Mode::Wilds {
            world.wilds.expedition = Expedition::new(rules.plan, seed);
            world.clock = u32::from(rules.plan.progress.seconds) * TICKS_PER_SECOND;
            world.time_limit_s = 0;
        }
        if rules.mode == Mode::Camp {
            world.score_target = u16::MAX;
            world.time_limit_s = 0;
            world.furnish(&Default::default());
        }
        world
    }

    /// How many of its first bytes are in use: up to the last shot.
    fn live_len(&self) -> usize {
        offset_of!(Self, projectile_slots) + size_of_val(self.projectiles())
    }

    /// And how many of the bytes of its [`Wilds`].
    pub(super) fn live_wilds_len(&self) -> usize {
        if self.mode().has_monsters() { self.wilds.live_len() } else { 0 }
    }

    /// Makes this equal to `other`. What is free in both is zero already, so it is not copied.
    pub fn copy_from(&mut self, other: &Self) {
        let first = self.live_len().max(other.live_len());
        let second = offset_of!(Self, props)
            ..offset_of!(Self, wilds) + self.live_wilds_len().max(other.live_wilds_len());
        let (to, from) = (bytemuck::bytes_of_mut(self), bytemuck::bytes_of(other));
        to[..first].copy_from_slice(&from[..first]);
        to[second.clone()].copy_from_slice(&from[second]);
    }

    /// Free slots are all zero, so they are left out.
    pub fn checksum(&self) -> u64 {
        let wilds =
            Some(&bytemuck::bytes_of(&self.wilds)[..self.live_wilds_len()]).filter(|bytes| !bytes.is_empty());
        let pools = self.props.live_bytes().into_iter().chain(wilds);
        let checksum = xxh3_64(&bytemuck::bytes_of(self)[..self.live_len()]);
        pools.fold(checksum, |checksum, pool| checksum.rotate_left(1) ^ xxh3_64(pool))
    }

    pub fn mode(&self) -> Mode {
        Mode::from_byte(self.mode)
    }

    pub fn outcome(&self) -> Option<Outcome> {
        match self.outcome {
            0 => None,
            1 => Some(Outcome::Draw),
            code @ 2..4 => Some(Outcome::Team(Team::from_byte(code - 2))),
            code @ 254.. => Some(Outcome::Expedition { is_won: code == 255 }),
            code => Some(Outcome::Fighter(Seat::new(usize::from(code - 4)))),
        }
    }

    pub(super) fn set_outcome(&mut self, outcome: Outcome) {
        self.outcome = match outcome {
            Outcome::Draw => 1,
            Outcome::Expedition { is_won } => 254 + u8::from(is_won),
            Outcome::Team(team) => 2 + team as u8,
            Outcome::Fighter(seat) => 4 + seat.index() as u8,
        };
    }

    /// Gives `seat` to a new fighter, who spawns on the next tick. `occupant` tells it from the seat's earlier
    /// fighters, and `level` is how well a bot plays while its input is [`super::Input::AWAY`].
    pub fn seat(&mut self, seat: Seat, occupant: u16, team: Team, level: Level) {
        self.vacate(seat);
        self[seat] = Fighter::new(occupant, team, level);
    }

    /// Empties `seat`. Its shots go with it, so that they cannot score for the next occupant.
    pub fn vacate(&mut self, seat: Seat) {
        self[seat] = Fighter::zeroed();
        self.wilds.rangers[seat.index()] = Zeroable::zeroed();
        self.wilds.remove(Slot::of(seat));
        self.retain_projectiles(|_, shot| shot.side() != Some(seat));
    }

    /// Whoever changes sides starts a new life there.
    pub fn change_team(&mut self, seat: Seat, team: Team) {
        if self[seat].team() != team {
            self[seat].team = team as u8;
            if self.mode().has_teams() {
                self[seat].enter(State::Dead, 0);
                self.retain_projectiles(|_, shot| shot.owner != seat);
            }
        }
    }

    /// Puts a fighter at `pos`, if there is room to stand there.
    pub fn place(&mut self, seat: Seat, pos: Vec2, arena: &Arena) {
        if movement::has_room(&self.terrain(arena), pos) {
            self[seat].pos = pos;
        }
    }

    /// The match ends on the next tick, as it stands.
    pub fn call_off(&mut self) {
        self.score_target = 0;
    }

    pub fn seated(&self) -> impl Iterator<Item = (Seat, &Fighter)> + Clone {
        Seat::all().zip(&self.fighters).filter(|(_, fighter)| fighter.state() != State::Vacant)
    }

    pub fn living(&self) -> impl Iterator<Item = (Seat, &Fighter)> + Clone {
        Seat::all().zip(&self.fighters).filter(|(_, fighter)| fighter.is_alive())
    }

    pub fn are_enemies(&self, a: Seat, b: Seat) -> bool {
        a.index() != b.index()
            && !self.mode().is_cooperative()
            && !(self.mode().has_teams() && self[a].team() == self[b].team())
    }

    pub fn projectiles(&self) -> &[Projectile] {
        &self.projectile_slots[..self.projectile_count as usize]
    }

    /// Adds a shot. When the pool is full it replaces the one with the least life left.
    pub fn launch(&mut self, shot: Projectile) {
        let count = self.projectile_count as usize;
        if count < MAX_PROJECTILES {
            self.projectile_slots[count] = shot;
            self.projectile_count += 1;
        } else if let Some(oldest) = self.projectile_slots.iter_mut().min_by_key(|old| old.life_ticks) {
            *oldest = shot;
        }
    }

    /// Updates each shot in order, and frees those for which `keep` is false.
    pub(super) fn retain_projectiles(&mut self, mut keep: impl FnMut(&mut Self, &mut Projectile) -> bool) {
        let (count, mut kept) = (self.projectile_count as usize, 0);
        for index in 0..count {
            let mut shot = self.projectile_slots[index];
            if keep(self, &mut shot) {
                self.projectile_slots[kept] = shot;
                kept += 1;
            }
        }
        self.projectile_slots[kept..count].fill(Projectile::zeroed());
        self.projectile_count = kept as u32;
    }

    /// A number below `bound` for this tick.
    pub(super) fn chance(&self, bound: u32, seat: Seat, purpose: Purpose) -> u32 {
        random::below(bound, self.seed, self.tick, seat, purpose)
    }

    /// The numbers below `count`, with the seats' in an order that changes each tick, so that none is always first.
    pub(super) fn turns(&self, count: usize) -> impl Iterator<Item = usize> + use<> {
        let shuffle = self.chance(MAX_SEATS as u32, Seat::default(), Purpose::TurnOrder) as usize;
        (0..count).map(move |index| if index < MAX_SEATS { index ^ shuffle } else { index })
    }

    pub(super) fn seats_in_turn(&self) -> impl Iterator<Item = Seat> + use<> {
        self.turns(MAX_SEATS).map(Seat::new)
    }
}

impl Index<Seat> for World {
    type Output = Fighter;
    fn index(&self, seat: Seat) -> &Fighter {
        &self.fighters[seat.index()]
    }
}

impl IndexMut<Seat> for World {
    fn index_mut(&mut self, seat: Seat) -> &mut Fighter {
        &mut self.fighters[seat.index()]
    }
}
