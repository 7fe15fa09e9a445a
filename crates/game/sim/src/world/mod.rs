//! The state of a match, as one fixed-size value with no padding: saving a world is copying it, and its checksum is
//! a hash of its bytes. Unused slots are all zero. Enums and sets are stored as plain numbers and read through
//! methods, so that any bytes from a peer are safe to read.
//!
//! This module holds data and questions about the data. The systems that change a world are elsewhere.

mod body;
mod bot_memory;
mod context;
mod control_point;
mod event;
mod expedition;
mod fighter;
mod monster;
pub mod party;
mod pet;
mod plots;
mod projectile;
mod prop;
pub mod round;
pub mod score;
pub mod snapshot;
mod wilds_state;

use std::mem::offset_of;
use std::ops::{Index, IndexMut};

use bytemuck::{Pod, Zeroable};
use xxhash_rust::xxh3::xxh3_64;

pub use self::body::{Body, Combatant, MonsterSlot};
pub use self::bot_memory::{BotMemory, Goal};
pub use self::context::{Context, Wound, Wounds};
pub use self::control_point::Point;
pub use self::event::{Certainty, DamageKind, Event, EventKey, EventKind, Events};
pub use self::expedition::{Clearings, Director, Expedition, Pace, Plan, Progress};
pub use self::fighter::{Fighter, Score, State};
pub use self::monster::{Breed, Monster, MonsterState};
pub use self::party::PartyMember;
pub use self::pet::{Loadout, Pet, TEAM_SIZE};
pub use self::plots::{MAX_ROAMERS, Plots, ROAMERS_PER_PEN};
pub use self::projectile::{Mark, Projectile};
pub use self::prop::{Prop, Props};
pub use self::round::{Phase, Round};
pub use self::wilds_state::{MAX_MONSTERS, MAX_WILD, Wilds};
use crate::map::{Arena, MAX_PADS, Map, Terrain, walking};
use crate::math::Vec2;
use crate::modes::{Mode, Rules, Sides};
use crate::random;
use crate::random::Purpose;
use crate::seat::{MAX_SEATS, Seat, Team};
use crate::tuning::*;

pub const MAX_PROJECTILES: usize = 512;
pub const MAX_POINTS: usize = 3;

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
    /// The tick number, which keeps counting across rematches.
    pub tick: Tick,
    pub seed: u32,
    /// How many ticks of this match have been played.
    pub clock: u32,
    pub score_target: u16,
    pub time_limit_s: u16,
    pub team_scores: [u16; 2],
    pub(crate) mode: u8,
    /// An [`Outcome`] as a byte: 0 while playing, 1 for a draw, 2 plus a team, 4 plus a seat, or 254 and 255 for an
    /// expedition that is lost and won.
    pub(crate) outcome: u8,
    /// In Practice, the current lesson, and then how much of it has been done.
    pub(crate) lesson: u8,
    pub(crate) lesson_progress: u8,
    pub(crate) projectile_count: u32,
    pub(crate) variant_bits: u32,
    pub round: Round,
    pub points: [Point; MAX_POINTS],
    /// Ticks until each of the arena's pads is stocked again.
    pub pad_ticks: [u16; MAX_PADS],
    pub fighters: [Fighter; MAX_SEATS],
    /// The first `projectile_count` slots hold the shots in flight.
    pub(crate) projectile_slots: [Projectile; MAX_PROJECTILES],
    pub props: Props,
    pub wilds: Wilds,
}

impl World {
    /// A match with nobody in it yet.
    pub fn new(rules: Rules, seed: u32, tick: Tick) -> Box<Self> {
        let spec = rules.mode.spec();
        let mut world: Box<Self> = bytemuck::zeroed_box();
        (world.tick, world.seed, world.mode) = (tick, seed, rules.mode as u8);
        (world.score_target, world.time_limit_s) = (rules.score_target, rules.time_limit_s);
        world.variant_bits = (rules.variants & spec.variants).as_repr();
        (spec.hooks.set_up)(&mut world, &rules);
        world
    }

    /// How many of the world's first bytes are in use, which is up to the end of the last shot.
    fn live_len(&self) -> usize {
        offset_of!(Self, projectile_slots) + size_of_val(self.projectiles())
    }

    /// How many of the first bytes of [`World::wilds`] are in use.
    pub(crate) fn live_wilds_len(&self) -> usize {
        if self.mode().spec().has_monsters { self.wilds.live_len() } else { 0 }
    }

    /// Makes this world equal to `other`. Slots that are free in both are zero already, so they are not copied.
    pub fn copy_from(&mut self, other: &Self) {
        let first = self.live_len().max(other.live_len());
        let second = offset_of!(Self, props)
            ..offset_of!(Self, wilds) + self.live_wilds_len().max(other.live_wilds_len());
        let (to, from) = (bytemuck::bytes_of_mut(self), bytemuck::bytes_of(other));
        to[..first].copy_from_slice(&from[..first]);
        to[second.clone()].copy_from_slice(&from[second]);
    }

    /// A hash of the world. Free slots are all zero, so they are left out.
    pub fn checksum(&self) -> u64 {
        let wilds =
            Some(&bytemuck::bytes_of(&self.wilds)[..self.live_wilds_len()]).filter(|bytes| !bytes.is_empty());
        let pools = self.props.live_bytes().into_iter().chain(wilds);
        let checksum = xxh3_64(&bytemuck::bytes_of(self)[..self.live_len()]);
        pools.fold(checksum, |checksum, pool| checksum.rotate_left(1) ^ xxh3_64(pool))
    }

    pub fn mode(&self) -> Mode {
        Mode::from_repr(self.mode).unwrap_or_default()
    }

    pub fn variants(&self) -> Variants {
        Variants::from_repr_truncated(self.variant_bits)
    }

    pub fn has(&self, variant: Variant) -> bool {
        self.variants().contains(variant)
    }

    pub fn outcome(&self) -> Option<Outcome> {
        match self.outcome {
            0 => None,
            1 => Some(Outcome::Draw),
            code @ 2..4 => Some(Outcome::Team(Team::from_repr(code - 2).unwrap_or_default())),
            code @ 254.. => Some(Outcome::Expedition { is_won: code == 255 }),
            code => Some(Outcome::Fighter(Seat::new(usize::from(code - 4)))),
        }
    }

    /// Ends the match.
    pub(crate) fn end(&mut self, outcome: Outcome, events: &mut Events) {
        self.outcome = match outcome {
            Outcome::Draw => 1,
            Outcome::Expedition { is_won } => 254 + u8::from(is_won),
            Outcome::Team(team) => 2 + team as u8,
            Outcome::Fighter(seat) => 4 + seat.index() as u8,
        };
        self.retain_projectiles(|_, _| false);
        self.fighters.iter_mut().for_each(|fighter| fighter.vel = Vec2::ZERO);
        events.push(Event::new(EventKind::MatchOver, Seat::default(), Vec2::ZERO));
    }

    /// Makes the match end on the next tick, with the score as it stands.
    pub fn call_off(&mut self) {
        self.score_target = 0;
    }

    pub(crate) fn is_called_off(&self) -> bool {
        self.score_target == 0
    }

    /// The ticks until the time limit, or `None` if there is no limit.
    pub fn ticks_left(&self) -> Option<u32> {
        (self.time_limit_s > 0)
            .then(|| (u32::from(self.time_limit_s) * TICKS_PER_SECOND).saturating_sub(self.clock))
    }

    /// Gives each round a new arena, if the mode has rounds. Call this on a new world.
    pub fn rotate_arenas(&mut self) {
        self.round.rotates = self.mode().has_rounds().into();
    }

    /// The map that the match begins on when the players have `chosen` a map. Some modes bring their own.
    pub fn first_map(&self, chosen: &Map) -> Map {
        (self.mode().spec().hooks.first_map)(self, chosen)
    }

    /// The map in play, in a match that began on `first`.
    pub fn map<'a>(&self, first: &'a Map) -> &'a Map {
        self.later_map(&first.arena).unwrap_or(first)
    }

    /// The arena in play, in a match that began on `first`.
    pub fn arena<'a>(&self, first: &'a Arena) -> &'a Arena {
        self.later_map(first).map_or(first, |map| &map.arena)
    }

    /// The map that a later region or round has moved the match to, if any.
    fn later_map<'a>(&self, first: &'a Arena) -> Option<&'a Map> {
        if self.mode().spec().has_expedition {
            return first.trail.later_region(self.wilds.expedition.region());
        }
        self.round.arena.checked_sub(1).map(|index| Map::shipped(index.into()))
    }

    /// The terrain of `arena`, which must be the arena in play.
    pub fn terrain<'a>(&self, arena: &'a Arena) -> Terrain<'a> {
        arena.without(self.props.gone)
    }

    /// Removes the shots, and resets the pads and props, for a move to another arena.
    pub(crate) fn clear_arena(&mut self) {
        self.pad_ticks = Zeroable::zeroed();
        self.props = Zeroable::zeroed();
        self.retain_projectiles(|_, _| false);
    }

    /// Gives `seat` to a new fighter, who spawns on the next tick. `occupant` tells this fighter from the seat's
    /// earlier ones, and `level` is how well a bot plays while the player is away.
    pub fn seat(&mut self, seat: Seat, occupant: u16, team: Team, level: Level) {
        self.vacate(seat);
        self[seat] = Fighter::new(occupant, team, level);
    }

    /// Empties `seat`. The fighter's shots are removed too, so that they cannot score for the next occupant.
    pub fn vacate(&mut self, seat: Seat) {
        self[seat] = Fighter::zeroed();
        self.wilds.party[seat.index()] = Zeroable::zeroed();
        self.wilds.remove(MonsterSlot::of(seat));
        self.retain_projectiles(|_, shot| shot.side() != Some(seat));
    }

    /// A fighter who changes teams respawns on the new side.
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
        if walking::has_room(&self.terrain(arena), pos) {
            self[seat].pos = pos;
        }
    }

    pub fn seated(&self) -> impl Iterator<Item = (Seat, &Fighter)> + Clone {
        Seat::all().zip(&self.fighters).filter(|(_, fighter)| fighter.state() != State::Vacant)
    }

    pub fn living(&self) -> impl Iterator<Item = (Seat, &Fighter)> + Clone {
        Seat::all().zip(&self.fighters).filter(|(_, fighter)| fighter.is_alive())
    }

    pub fn are_enemies(&self, a: Seat, b: Seat) -> bool {
        a.index() != b.index()
            && match self.mode().spec().sides {
                Sides::FreeForAll => true,
                Sides::Teams => self[a].team() != self[b].team(),
                Sides::Together => false,
            }
    }

    /// Whether two sides fight each other. A side is a seat, or `None` for the wild monsters.
    pub fn are_opposed(&self, one: Option<Seat>, other: Option<Seat>) -> bool {
        match (one, other) {
            (Some(one), Some(other)) => self.are_enemies(one, other),
            _ => one != other,
        }
    }

    /// Whether `shooter` can damage `victim`, as an enemy or by friendly fire.
    pub fn can_hurt(&self, shooter: Seat, victim: Seat) -> bool {
        self.are_enemies(shooter, victim)
            || (self.has(Variant::FriendlyFire) && shooter.index() != victim.index())
    }

    /// Whether the fighter in `seat` has fallen, and is waiting to be revived.
    pub fn is_down(&self, seat: Seat) -> bool {
        self.mode().has_revivals() && self[seat].state() == State::Dead && self[seat].score.deaths > 0
    }

    /// Whether a player is controlling the monster in `slot`.
    pub fn is_ridden(&self, slot: MonsterSlot) -> bool {
        slot.owner().is_some_and(|seat| self[seat].state() == State::Riding)
    }

    pub fn projectiles(&self) -> &[Projectile] {
        &self.projectile_slots[..self.projectile_count as usize]
    }

    /// Adds a shot. When the pool is full, the new shot replaces the shot with the least life left.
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
    pub(crate) fn retain_projectiles(&mut self, keep: impl FnMut(&mut Self, &mut Projectile) -> bool) {
        self.retain_projectiles_in_runs(|_| 0, keep);
    }

    /// Like [`World::retain_projectiles`], with a quick way for shots that need nothing of the world. `update_run` is
    /// given the shots that are left, updates some of the first in place, and returns how many. Those are kept, and the
    /// next shot goes to `keep`.
    pub(crate) fn retain_projectiles_in_runs(
        &mut self,
        mut update_run: impl FnMut(&mut [Projectile]) -> usize,
        mut keep: impl FnMut(&mut Self, &mut Projectile) -> bool,
    ) {
        let (count, mut next, mut kept) = (self.projectile_count as usize, 0, 0);
        loop {
            let run = update_run(&mut self.projectile_slots[next..count]);
            if run > 0 && kept < next {
                self.projectile_slots.copy_within(next..next + run, kept);
            }
            (next, kept) = (next + run, kept + run);
            if next == count {
                break;
            }
            let mut shot = self.projectile_slots[next];
            next += 1;
            if keep(self, &mut shot) {
                self.projectile_slots[kept] = shot;
                kept += 1;
            }
        }
        self.projectile_slots[kept..count].fill(Projectile::zeroed());
        self.projectile_count = kept as u32;
    }

    /// A random number below `bound` for this tick.
    pub(crate) fn chance(&self, bound: u32, seat: Seat, purpose: Purpose) -> u32 {
        random::below(bound, self.seed, self.tick, seat, purpose)
    }

    /// The indices below `count`. The first [`MAX_SEATS`] are shuffled on each tick, so that no seat always goes
    /// first.
    fn turns(&self, count: usize) -> impl Iterator<Item = usize> + use<> {
        let shuffle = self.chance(MAX_SEATS as u32, Seat::default(), Purpose::TurnOrder) as usize;
        (0..count).map(move |index| if index < MAX_SEATS { index ^ shuffle } else { index })
    }

    pub(crate) fn seats_in_turn(&self) -> impl Iterator<Item = Seat> + use<> {
        self.turns(MAX_SEATS).map(Seat::new)
    }

    pub(crate) fn slots_in_turn(&self) -> impl Iterator<Item = MonsterSlot> + use<> {
        self.turns(self.wilds.slots_in_use()).map(MonsterSlot::new)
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

impl Index<MonsterSlot> for World {
    type Output = Monster;

    fn index(&self, slot: MonsterSlot) -> &Monster {
        &self.wilds.monsters[slot.index()]
    }
}

impl IndexMut<MonsterSlot> for World {
    fn index_mut(&mut self, slot: MonsterSlot) -> &mut Monster {
        &mut self.wilds.monsters[slot.index()]
    }
}
