//! A monster's state, and the state machine that the systems move a monster through.

use bytemuck::{Pod, Zeroable};
use strum::{FromRepr, VariantArray};

use super::{DamageKind, Event, EventKind, Pet};
use crate::map::Arena;
use crate::math::{Angle, Vec2};
use crate::seat::Seat;
use crate::tuning::*;

/// The order matters: [`Monster::is_up`], [`Monster::is_exposed`] and [`Monster::is_free`] each compare with it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord, FromRepr, VariantArray)]
#[repr(u8)]
pub enum MonsterState {
    #[default]
    Vacant,
    Fainted,
    /// The monster can be caught.
    Dazed,
    /// The director has sent the monster, and it cannot yet act or be hit.
    Arriving,
    Digging,
    Dodging,
    Asleep,
    WindingUp,
    Attacking,
    Dashing,
    Reflecting,
    Stunned,
    Recovering,
    Idle,
    Walking,
    Running,
    Flying,
    Fleeing,
    Blocking,
}

/// Where a monster came from. A rival's monster cannot be caught, and nor can a follower.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord, FromRepr, VariantArray)]
#[repr(u8)]
pub enum Breed {
    #[default]
    Common,
    Rare,
    /// A rival trainer's monster.
    Rivals,
    /// A monster that a boss has summoned, or one of a flock that is not its leader.
    Follower,
    /// A larger and stronger form.
    Elite,
}

#[derive(Clone, Copy, Debug, PartialEq, Pod, Zeroable)]
#[repr(C)]
pub struct Monster {
    pub pos: Vec2,
    pub vel: Vec2,
    /// Tells this monster from the others that have had its slot.
    pub serial: u16,
    pub aim: Angle,
    /// The direction that `aim` is turning toward.
    pub(crate) wanted_aim: Angle,
    /// The direction in which the monster walks.
    pub(crate) course: Angle,
    pub health: u16,
    pub max_health: u16,
    pub stamina: u16,
    /// The ticks left in a state that ends by itself.
    pub state_ticks: u16,
    /// The ticks that the state began with.
    pub state_length_ticks: u16,
    /// Numbers the monster's events and shots.
    pub(crate) event_count: u16,
    /// The last tile under the monster on which a fighter could stand.
    pub(crate) last_safe_cell: [u8; 2],
    pub(crate) state: u8,
    pub(crate) species: u8,
    pub level: u8,
    pub(crate) breed: u8,
    /// The [`Move`] that is being used, or was used last.
    pub(crate) attack: u8,
    pub(crate) bursts_fired: u8,
    /// The share of its speed at which the monster wants to walk.
    pub(crate) pace_pct: u8,
    /// The ticks until the monster wants to attack again.
    pub(crate) rest_ticks: u8,
    /// The [`super::Combatant`] that the monster is fighting, as a byte.
    pub(crate) enemy: u8,
    pub(crate) is_alert: u8,
    pub(crate) home: u8,
    /// A boss's phase, from 0.
    pub phase: u8,
    pub hurt_ticks: u8,
    /// For how long a shield has been held to the dazed monster.
    pub catch_ticks: u8,
    /// The seat that last hurt the monster, or is catching it.
    pub last_attacker: Seat,
    /// The rally of the shot that last hurt the monster.
    pub(crate) last_rally: u8,
    /// Whether the monster's rider held the shield button on the last tick.
    pub(crate) was_guarding: u8,
    /// The ticks until the monster's rider can open another reflect window.
    pub(crate) window_cooldown_ticks: u8,
    /// A boss's plates of armour, and how many it began this phase with.
    pub armour: u8,
    pub full_armour: u8,
    pub chill_ticks: u8,
    pub burn_ticks: u8,
}

impl Monster {
    pub fn new(species: Species, level: u8, pos: Vec2) -> Self {
        let (x, y) = Arena::cell(pos);
        let mut monster = Self {
            pos,
            species: species as u8,
            level,
            stamina: MONSTER_STAMINA,
            last_safe_cell: [x as u8, y as u8],
            state: MonsterState::Idle as u8,
            ..Self::zeroed()
        };
        monster.set_max_health(u32::from(species.tuning().health) * monster.pct(HEALTH_PCT_PER_LEVEL) / 100);
        monster.armour = species.boss_tuning().map_or(0, |boss| boss.plates);
        monster.full_armour = monster.armour;
        monster
    }

    pub fn alerted(self) -> Self {
        Self { is_alert: 1, ..self }
    }

    pub(crate) fn unalerted(self) -> Self {
        Self { is_alert: 0, ..self }
    }

    pub(crate) fn of(pet: &Pet, pos: Vec2) -> Self {
        let breed = if pet.is_rare() { Breed::Rare } else { Breed::Common };
        Self { breed: breed as u8, is_alert: 1, ..Self::new(pet.species(), pet.level, pos) }
    }

    /// A pet as it comes along on an expedition, where none is frail.
    pub(crate) fn companion(pet: &Pet, pos: Vec2) -> Self {
        let mut monster = Self::of(pet, pos);
        let least_health = u32::from(LEAST_PET_HEALTH) * monster.pct(HEALTH_PCT_PER_LEVEL) / 100;
        monster.set_max_health(least_health.max(monster.max_health.into()));
        monster
    }

    pub(crate) fn set_max_health(&mut self, health: u32) {
        self.max_health = health.min(u16::MAX.into()) as u16;
        self.health = self.max_health;
    }

    /// How the monster's level and form scale a number that grows by `per_level` percent with each level.
    pub(crate) fn pct(&self, per_level: u32) -> u32 {
        let levels = u32::from(self.level.clamp(1, TOP_LEVEL) - 1);
        100 + per_level * levels + if self.is_grown() { GROWN_PCT } else { 0 }
    }

    pub fn state(&self) -> MonsterState {
        MonsterState::from_repr(self.state).unwrap_or_default()
    }

    pub fn species(&self) -> Species {
        Species::from_repr(self.species).unwrap_or_default()
    }

    pub fn tuning(&self) -> &'static SpeciesTuning {
        self.species().tuning()
    }

    pub fn breed(&self) -> Breed {
        Breed::from_repr(self.breed).unwrap_or_default()
    }

    /// The move that is being used, or was used last.
    pub fn attack(&self) -> Move {
        Move::from_repr(self.attack).unwrap_or_default()
    }

    pub fn is_grown(&self) -> bool {
        (self.level >= GROWN_LEVEL || self.breed() == Breed::Elite) && !self.species().is_boss()
    }

    /// The clearing that the monster belongs to.
    pub fn home(&self) -> u8 {
        self.home
    }

    pub fn is_alert(&self) -> bool {
        self.is_alert != 0
    }

    /// Whether the monster is still in the fight.
    pub fn is_up(&self) -> bool {
        self.state() > MonsterState::Dazed
    }

    /// Whether attacks can hit the monster.
    pub fn is_exposed(&self) -> bool {
        self.state() >= MonsterState::Asleep
    }

    /// Whether the monster can begin something new.
    pub fn is_free(&self) -> bool {
        self.state() >= MonsterState::Idle
    }

    pub fn is_catchable(&self) -> bool {
        !self.species().is_boss() && matches!(self.breed(), Breed::Common | Breed::Rare | Breed::Elite)
    }

    /// The health below which only the rally of this phase takes a boss.
    pub(crate) fn health_floor(&self) -> u16 {
        let phases_left = BOSS_PHASES.saturating_sub(self.phase.saturating_add(1));
        (self.max_health / u16::from(BOSS_PHASES) * u16::from(phases_left)).max(1)
    }

    /// Whether this is a boss that has only its rally left in this phase.
    pub fn is_cornered(&self) -> bool {
        self.species().is_boss() && self.is_up() && self.health <= self.health_floor()
    }

    pub fn has_at_most(&self, health_pct: u32) -> bool {
        100 * u32::from(self.health) <= health_pct * u32::from(self.max_health)
    }

    /// Whether a riposte would daze the monster, from a player who can daze at `weak_pct` of its health.
    pub fn is_weak(&self, weak_pct: u32) -> bool {
        self.is_catchable() && (self.has_at_most(weak_pct) || self.max_health <= FRAIL_HEALTH)
    }

    pub(crate) fn crosses_pits(&self) -> bool {
        self.state() == MonsterState::Digging || (self.tuning().ability == Ability::Flies && self.is_up())
    }

    pub(crate) fn known_moves(&self, is_wild: bool) -> &'static [Move] {
        let tuning = self.tuning();
        let count = match self.species().is_boss() {
            true => 2 + usize::from(self.phase),
            false => {
                1 + usize::from(
                    self.level >= SECOND_MOVE_LEVEL
                        || (is_wild && (tuning.is_born_knowing || self.is_grown())),
                )
            }
        };
        &tuning.moves[..count.min(tuning.moves.len())]
    }

    pub(crate) fn enter(&mut self, state: MonsterState, ticks: u16) {
        self.state = state as u8;
        self.state_ticks = ticks;
        self.state_length_ticks = ticks;
    }

    /// Spends stamina if there is enough.
    pub(crate) fn spend(&mut self, stamina: u16) -> bool {
        self.stamina.checked_sub(stamina).map(|left| self.stamina = left).is_some()
    }

    /// A serial number that no other monster has used lately.
    pub(crate) fn next_serial(&mut self) -> u16 {
        self.event_count = self.event_count.wrapping_add(1);
        self.serial.wrapping_mul(577).wrapping_add(self.event_count)
    }

    /// An event about this monster, with `seat` as its actor.
    pub(crate) fn event(&self, kind: EventKind, seat: Seat) -> Event {
        Event {
            monster: self.serial,
            species: Some(self.species()),
            damage_kind: DamageKind::Monster,
            angle: self.aim,
            ..Event::new(kind, seat, self.pos)
        }
    }

    /// Like [`Monster::event`], with a new serial number, for something that can happen many times.
    pub(crate) fn next_event(&mut self, kind: EventKind, seat: Seat) -> Event {
        Event {
            serial: self.next_serial(),
            detail: self.attack().tuning().effect.kind() as u8,
            ..self.event(kind, seat)
        }
    }
}
