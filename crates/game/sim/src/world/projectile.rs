//! A shot's state. The systems that fly shots are in `combat`.

use bytemuck::{Pod, Zeroable};
use enumset::{EnumSet, EnumSetType};

use super::{Combatant, DamageKind, Event, EventKind, MonsterSlot, World};
use crate::math::{Angle, Vec2};
use crate::seat::Seat;
use crate::tuning::*;

#[derive(Clone, Copy, Debug, PartialEq, Pod, Zeroable)]
#[repr(C)]
pub struct Projectile {
    /// While the shot rests on a shield, this is the holder's centre.
    pub pos: Vec2,
    pub vel: Vec2,
    pub serial: u16,
    /// The seat that gets the credit: the shooter, or the last to reflect the shot.
    pub owner: Seat,
    /// The seat that fired the shot. With `serial`, this identifies the shot through a whole rally.
    pub shooter: Seat,
    /// The fighter whom a fighter's shot curves toward, or the owner if there is none.
    pub returning_to: Seat,
    pub(crate) weapon: u8,
    /// How often the shot has been sent back.
    pub rally: u8,
    pub rest_ticks: u8,
    pub life_ticks: u8,
    pub bounces_left: u8,
    /// The ticks since the shot left a muzzle or a shield.
    pub age_ticks: u8,
    /// A bit for each [`Mark`].
    pub(crate) marks: u8,
    /// One more than the [`Move`] that the shot came from, or 0 for a gun's shot.
    pub(crate) attack: u8,
    /// The base damage, or 0 to use the weapon's.
    pub(crate) power: u8,
    /// The wild monster whose shot this is, as a [`Combatant`] byte.
    pub(crate) wild_source: u8,
    /// The [`Combatant`] that the shot curves toward, as a byte, if the sender or the target is a monster.
    pub(crate) homing_target: u8,
}

/// What can be special about a shot. A return replaces the marks.
#[derive(EnumSetType)]
#[enumset(repr = "u8")]
pub enum Mark {
    /// The shot's last return was perfect.
    Perfect,
    /// The shot hunts one fighter over the walls, as in Volley.
    Volley,
    /// A ghost threw the shot, and it flies over walls.
    Lob,
    Mine,
    Bounced,
    /// A boomerang or a mirror tile has turned the shot back toward its owner.
    Turned,
    /// The shot came out of a prism.
    Splinter,
    Whipped,
}

impl Projectile {
    pub fn new(owner: Seat, serial: u16, weapon: Weapon, pos: Vec2, direction: Angle) -> Self {
        let tuning = weapon.tuning();
        Self {
            pos,
            vel: direction.unit().scaled(tuning.speed),
            serial,
            owner,
            shooter: owner,
            returning_to: owner,
            weapon: weapon as u8,
            life_ticks: tuning.life_ticks,
            bounces_left: tuning.bounces,
            ..Self::zeroed()
        }
    }

    pub fn weapon(&self) -> Weapon {
        Weapon::from_repr(self.weapon).unwrap_or_default()
    }

    pub(crate) fn is(&self, mark: Mark) -> bool {
        EnumSet::<Mark>::from_repr_truncated(self.marks).contains(mark)
    }

    pub(crate) fn marked(self, mark: Mark) -> Self {
        Self { marks: self.marks | EnumSet::only(mark).as_repr(), ..self }
    }

    pub fn damage_kind(&self) -> DamageKind {
        match self.marks {
            _ if self.attack != 0 || self.is_wild() => DamageKind::Monster,
            0 => DamageKind::Shot,
            _ if self.is(Mark::Volley) => DamageKind::Volley,
            _ if self.is(Mark::Lob) => DamageKind::Lob,
            _ if self.is(Mark::Mine) => DamageKind::Mine,
            _ => DamageKind::Shot,
        }
    }

    /// The move that the shot came from, unless it came from a gun.
    pub fn attack(&self) -> Option<Move> {
        self.attack.checked_sub(1).map(|byte| Move::from_repr(byte).unwrap_or_default())
    }

    /// Whether the shot is that of a boss's rally.
    pub fn is_challenge(&self) -> bool {
        self.attack > Move::FIRST_CHALLENGE as u8
    }

    pub(crate) fn flies_over_walls(&self) -> bool {
        self.is(Mark::Lob) || self.is_challenge()
    }

    /// Whether a wild monster fired the shot, or was the last to send it back.
    pub fn is_wild(&self) -> bool {
        self.wild_source != 0
    }

    pub(crate) fn side(&self) -> Option<Seat> {
        (!self.is_wild()).then_some(self.owner)
    }

    /// The same shot, belonging to the monster in `slot`.
    pub fn of_monster(self, slot: MonsterSlot) -> Self {
        let owner = slot.owner().unwrap_or(self.owner);
        let wild_source = if slot.owner().is_some() { 0 } else { Combatant::Monster(slot).to_byte() };
        Self { owner, returning_to: owner, wild_source, ..self }
    }

    /// Whoever fired the shot, or last sent it back.
    pub(crate) fn sender(&self, world: &World) -> Combatant {
        Combatant::from_byte(self.wild_source).unwrap_or(Combatant::played_by(world, self.owner))
    }

    pub(crate) fn grow_older(&mut self) {
        self.age_ticks = self.age_ticks.saturating_add(1);
        self.life_ticks = self.life_ticks.saturating_sub(1);
    }

    pub(crate) fn has_target(&self) -> bool {
        self.homing_target != 0 || self.returning_to != self.owner
    }

    /// Whoever the shot curves toward.
    pub(crate) fn target(&self) -> Option<Combatant> {
        let fighter = (self.returning_to != self.owner).then_some(Combatant::Fighter(self.returning_to));
        Combatant::from_byte(self.homing_target).or(fighter)
    }

    /// Makes this the shot of `sender`, which curves toward `target`.
    pub(crate) fn hand_over(&mut self, sender: Combatant, target: Combatant) {
        match sender {
            Combatant::Fighter(seat) => (self.owner, self.returning_to, self.wild_source) = (seat, seat, 0),
            Combatant::Monster(slot) => *self = self.of_monster(slot),
        }
        match (sender, target) {
            (Combatant::Fighter(_), Combatant::Fighter(seat)) => {
                (self.returning_to, self.homing_target) = (seat, 0)
            }
            _ => self.homing_target = target.to_byte(),
        }
    }

    /// Whether this is a fighter's return, in the tick that it leaves their shield.
    pub(crate) fn is_leaving_shield(&self) -> bool {
        self.age_ticks == 0
            && self.rally > 0
            && self.rest_ticks == 0
            && !self.is(Mark::Splinter)
            && !self.is_wild()
    }

    /// Whether a mirror tile was the last to send the shot back. Such a shot can hurt its own owner.
    pub fn is_stray(&self) -> bool {
        self.is(Mark::Turned) && self.rally > 0
    }

    pub fn can_hurt(&self, world: &World, victim: Seat) -> bool {
        self.is_wild() || world.can_hurt(self.owner, victim) || (victim == self.owner && self.is_stray())
    }

    /// The shot's damage before any returns.
    pub(crate) fn base_damage(&self) -> u8 {
        match self.power {
            0 if self.is(Mark::Mine) => MINE_DAMAGE,
            0 => self.weapon().tuning().damage,
            power => power,
        }
    }

    /// What the shot's returns have made of `base` damage. A perfect return counts as one return more.
    pub(crate) fn grown_damage(&self, base: u8) -> u8 {
        let grow = |damage: u8, _| (u32::from(damage) * REFLECT_DAMAGE_PCT / 100).min(u8::MAX.into()) as u8;
        (0..self.rally.saturating_add(self.is(Mark::Perfect).into())).fold(base, grow)
    }

    /// Whether the shot breaks a plain block and goes through.
    pub fn breaks_guards(&self) -> bool {
        self.rally >= GUARD_BREAKING_RALLY || self.is(Mark::Perfect) || self.weapon().is_unblockable()
    }

    /// For how long the shot rests, or rested, on the shield that last sent it back.
    pub(crate) fn full_rest_ticks(&self) -> u8 {
        let index = usize::from(self.rally).min(REFLECT_REST_TICKS.len()).checked_sub(1);
        match index {
            Some(_) if self.is(Mark::Volley) => VOLLEY_REST_TICKS,
            Some(_) if self.is(Mark::Whipped) => WHIP_REST_TICKS,
            Some(index) if !self.is(Mark::Splinter) && !self.is_stray() => REFLECT_REST_TICKS[index],
            _ => 0,
        }
    }

    pub(crate) fn event(&self, kind: EventKind) -> Event {
        Event {
            serial: self.serial,
            rally: self.rally,
            // Serial numbers are only unique to one shooter.
            detail: self.shooter.index() as u8,
            weapon: self.weapon(),
            damage_kind: self.damage_kind(),
            species: self.attack().map(Move::user),
            angle: Angle::of(self.vel),
            ..Event::new(kind, self.owner, self.pos)
        }
    }
}
