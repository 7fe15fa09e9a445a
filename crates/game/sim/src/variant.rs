//! Variants: changes to the rules that combine freely. Each is read where its rule is, and those that are a rule
//! of their own are here.

use serde::{Deserialize, Serialize};

use super::enums::set;
use super::random::{self, Purpose};
use super::tuning::*;
use super::{Event, EventKind, Events, Mode, Pickup, Seat, State, World, byte_enum, weapon};

byte_enum! {
    /// Their order is part of the protocol.
    Variant {
        OneHit, OnlyReturns, OneWeapon, Roulette, EndlessAmmo, Bounce, Seekers, Recoil,
        NoRoll, NoBlock, Darkness, Speed, Ice, Vampire, LastWord, FriendlyFire,
    }
}

impl Variant {
    /// What commands and saved sets know it by.
    pub fn key(self) -> &'static str {
        match self {
            Self::OneHit => "one-hit",
            Self::OnlyReturns => "only-returns",
            Self::OneWeapon => "one-weapon",
            Self::Roulette => "roulette",
            Self::EndlessAmmo => "endless-ammo",
            Self::Bounce => "bounce",
            Self::Seekers => "seekers",
            Self::Recoil => "recoil",
            Self::NoRoll => "no-roll",
            Self::NoBlock => "no-block",
            Self::Darkness => "darkness",
            Self::Speed => "speed",
            Self::Ice => "ice",
            Self::Vampire => "vampire",
            Self::LastWord => "last-word",
            Self::FriendlyFire => "friendly-fire",
        }
    }

    pub fn from_key(key: &str) -> Option<Self> {
        Self::ALL.iter().copied().find(|variant| variant.key() == key)
    }

    /// Whether it means anything in `mode`.
    pub fn suits(self, mode: Mode) -> bool {
        match mode {
            Mode::Deathmatch | Mode::Rounds => self != Self::FriendlyFire,
            Mode::Teams | Mode::Control | Mode::TeamRounds => true,
            Mode::Volley => matches!(self, Self::NoRoll | Self::Darkness | Self::Speed | Self::Ice),
            Mode::Practice | Mode::WarmUp | Mode::Wilds | Mode::Duel | Mode::Camp => false,
        }
    }
}

set! {
    #[derive(Serialize, Deserialize)]
    Variants of Variant
}

impl Variants {
    pub fn suited_to(self, mode: Mode) -> Self {
        self.iter().filter(|variant| variant.suits(mode)).collect()
    }
}

impl World {
    /// The one that everyone must use just now, if there is one.
    pub fn forced_weapon(&self) -> Option<Weapon> {
        let turn = match (self.variants.has(Variant::Roulette), self.variants.has(Variant::OneWeapon)) {
            (true, _) => self.clock / ROULETTE_TICKS,
            (false, true) => 0,
            (false, false) => return None,
        };
        // Where only returns hurt, a weapon that cannot be returned would leave no way to win.
        let is_usable =
            |weapon: &&Weapon| !(weapon.is_unblockable() && self.variants.has(Variant::OnlyReturns));
        let first = random::below(1 << 16, self.seed, 0, Seat::default(), Purpose::Variant);
        let mut usable = Weapon::ALL.iter().filter(is_usable).copied();
        usable.nth((first + turn) as usize % usable.clone().count())
    }

    /// Whether pads of this kind are in the match at all.
    pub fn offers(&self, pickup: Pickup) -> bool {
        let has = |variant| self.variants.has(variant);
        let is_forced = has(Variant::OneWeapon) || has(Variant::Roulette);
        !matches!(self.mode(), Mode::Volley | Mode::Duel)
            && match pickup {
                Pickup::Health => !has(Variant::OneHit) && !has(Variant::Vampire),
                Pickup::Ammo => !is_forced && !has(Variant::EndlessAmmo),
                Pickup::Weapon(_) => !is_forced,
            }
    }

    pub fn can_hurt(&self, shooter: Seat, victim: Seat) -> bool {
        self.are_enemies(shooter, victim)
            || (self.variants.has(Variant::FriendlyFire) && shooter.index() != victim.index())
    }
}

pub fn hand_out_weapon(world: &mut World, events: &mut Events) {
    let Some(weapon) = world.forced_weapon() else { return };
    for (seat, fighter) in Seat::all().zip(&mut world.fighters).filter(|(_, fighter)| fighter.is_alive()) {
        fighter.reserves[weapon as usize] = weapon.tuning().reserve.unwrap_or(0);
        if fighter.carried != 1 << weapon as u8 && fighter.state() != State::Attacking {
            fighter.carried = 0;
            fighter.arm(weapon);
            fighter.draw(weapon);
            events.push(fighter.act(EventKind::Switch, seat));
        }
    }
}

/// Whoever has just died fires a ring of shots.
pub fn say_last_word(world: &mut World, hit: &Event, events: &mut Events) {
    let Event { victim, pos, .. } = *hit;
    events.push(Event { serial: world[victim].shots, ..Event::new(EventKind::LastWord, victim, pos) });
    weapon::fire_ring(world, victim);
}
