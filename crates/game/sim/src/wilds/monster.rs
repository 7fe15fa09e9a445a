//! One monster, and the states that the other systems move it through.

use bytemuck::{Pod, Zeroable};

use super::tuning::*;
use super::{Knack, Move, Pet, Species, SpeciesTuning};
use crate::{Angle, Arena, Event, EventKind, Means, Seat, Vec2, byte_enum};

byte_enum! {
    /// Their order says which can be fought, and which are free to act.
    MonsterState {
        Vacant,
        Fainted,
        /// It can be caught.
        Dazed,
        /// The director has sent it, and it is not quite here.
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
}

byte_enum! {
    /// Whose it is, if it is in the wild part of the pool.
    Breed { Common, Rare, Rivals, Summoned }
}

#[derive(Clone, Copy, Debug, PartialEq, Pod, Zeroable)]
#[repr(C)]
pub struct Monster {
    pub pos: Vec2,
    pub vel: Vec2,
    /// Tells it from the others that have had its slot.
    pub serial: u16,
    pub aim: Angle,
    /// What `aim` is turning toward, and the way that it walks.
    pub(super) gaze: Angle,
    pub(super) course: Angle,
    pub health: u16,
    pub whole_health: u16,
    pub stamina: u16,
    /// Ticks left in a state that ends by itself, and how many it began with.
    pub state_ticks: u16,
    pub whole_state_ticks: u16,
    /// Numbers its events and its shots.
    pub(super) acts: u16,
    /// The last tile that it was over which a fighter could stand on.
    pub(super) footing: [u8; 2],
    pub(super) state: u8,
    pub(super) species: u8,
    pub level: u8,
    pub(super) breed: u8,
    /// The one in hand.
    pub(super) attack: u8,
    pub(super) volleys_fired: u8,
    /// The share of its speed that it wants, in percent.
    pub(super) pace_pct: u8,
    /// Until it wants to attack again.
    pub(super) rest_ticks: u8,
    /// A [`super::Body`], as a byte.
    pub(super) foe: u8,
    pub(super) is_alert: u8,
    pub(super) home: u8,
    /// Of a boss, from 0.
    pub phase: u8,
    pub hurt_ticks: u8,
    /// For how long a shield has been held to it.
    pub catch_ticks: u8,
    /// Who last hurt it, or is catching it.
    pub rival: Seat,
    /// The rally of the shot that last hurt it.
    pub(super) last_rally: u8,
    /// Whether its rider held the shield's button on the last tick.
    pub(super) was_guarding: u8,
    /// Until its rider can open another window.
    pub(super) window_cooldown_ticks: u8,
}

impl Monster {
    pub fn new(species: Species, level: u8, pos: Vec2) -> Self {
        let (x, y) = Arena::cell(pos);
        let mut monster = Self {
            pos,
            species: species as u8,
            level,
            stamina: MONSTER_STAMINA,
            footing: [x as u8, y as u8],
            state: MonsterState::Idle as u8,
            ..Self::zeroed()
        };
        monster
            .set_whole_health(u32::from(species.tuning().health) * monster.pct(HEALTH_PCT_PER_LEVEL) / 100);
        monster
    }

    pub fn alerted(self) -> Self {
        Self { is_alert: 1, ..self }
    }

    pub(crate) fn at_ease(self) -> Self {
        Self { is_alert: 0, ..self }
    }

    pub(crate) fn of(pet: &Pet, pos: Vec2) -> Self {
        let breed = if pet.is_rare() { Breed::Rare } else { Breed::Common };
        Self { breed: breed as u8, is_alert: 1, ..Self::new(pet.species(), pet.level, pos) }
    }

    pub(super) fn set_whole_health(&mut self, health: u32) {
        self.whole_health = health.min(u16::MAX.into()) as u16;
        self.health = self.whole_health;
    }

    /// What its level and form make of a number that grows by `per_level` percent.
    pub(super) fn pct(&self, per_level: u32) -> u32 {
        let levels = u32::from(self.level.clamp(1, TOP_LEVEL) - 1);
        100 + per_level * levels + if self.is_grown() { GROWN_PCT } else { 0 }
    }

    pub fn state(&self) -> MonsterState {
        MonsterState::from_byte(self.state)
    }

    pub fn species(&self) -> Species {
        Species::from_byte(self.species)
    }

    pub fn tuning(&self) -> &'static SpeciesTuning {
        self.species().tuning()
    }

    pub fn breed(&self) -> Breed {
        Breed::from_byte(self.breed)
    }

    /// The one in hand, or else the last.
    pub fn attack(&self) -> Move {
        Move::from_byte(self.attack)
    }

    pub fn is_grown(&self) -> bool {
        self.level >= GROWN_LEVEL && !self.species().is_boss()
    }

    /// The clearing that it belongs to.
    pub fn home(&self) -> u8 {
        self.home
    }

    pub fn is_alert(&self) -> bool {
        self.is_alert != 0
    }

    /// Still in the fight.
    pub fn is_up(&self) -> bool {
        self.state() > MonsterState::Dazed
    }

    /// Whether anything can touch it.
    pub fn is_exposed(&self) -> bool {
        self.state() >= MonsterState::Asleep
    }

    pub fn is_free(&self) -> bool {
        self.state() >= MonsterState::Idle
    }

    pub fn is_catchable(&self) -> bool {
        !self.species().is_boss() && matches!(self.breed(), Breed::Common | Breed::Rare)
    }

    pub fn has_at_most(&self, health_pct: u32) -> bool {
        100 * u32::from(self.health) <= health_pct * u32::from(self.whole_health)
    }

    /// Whether a riposte would daze it, for someone who can do that at `weak_pct` of its health.
    pub fn is_weak(&self, weak_pct: u32) -> bool {
        self.is_catchable() && (self.has_at_most(weak_pct) || self.whole_health <= FRAIL_HEALTH)
    }

    pub(super) fn crosses_pits(&self) -> bool {
        self.state() == MonsterState::Digging || (self.tuning().knack == Knack::Flies && self.is_up())
    }

    pub(super) fn known_moves(&self, is_wild: bool) -> &'static [Move] {
        let tuning = self.tuning();
        let count = match self.species().is_boss() {
            true => 2 + usize::from(self.phase),
            false => 1 + usize::from(self.level >= SECOND_MOVE_LEVEL || (is_wild && tuning.is_born_knowing)),
        };
        &tuning.moves[..count.min(tuning.moves.len())]
    }

    pub(super) fn enter(&mut self, state: MonsterState, ticks: u16) {
        self.state = state as u8;
        self.state_ticks = ticks;
        self.whole_state_ticks = ticks;
    }

    /// Spends stamina if there is enough.
    pub(super) fn spend(&mut self, stamina: u16) -> bool {
        self.stamina.checked_sub(stamina).map(|left| self.stamina = left).is_some()
    }

    /// Unlike any that another monster has given lately.
    pub(super) fn next_serial(&mut self) -> u16 {
        self.acts = self.acts.wrapping_add(1);
        self.serial.wrapping_mul(577).wrapping_add(self.acts)
    }

    /// An event about it, in which `seat` has some part.
    pub(super) fn event(&self, kind: EventKind, seat: Seat) -> Event {
        Event {
            monster: self.serial,
            species: Some(self.species()),
            means: Means::Monster,
            angle: self.aim,
            ..Event::new(kind, seat, self.pos)
        }
    }

    /// One that it may do again and again.
    pub(super) fn act(&mut self, kind: EventKind, seat: Seat) -> Event {
        Event {
            serial: self.next_serial(),
            detail: self.attack().tuning().form.manner() as u8,
            ..self.event(kind, seat)
        }
    }
}
