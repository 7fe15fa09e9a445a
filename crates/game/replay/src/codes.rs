//! The numbers that stand for things in the scenes track. They are part of the format: a new thing gets a new
//! number, and no number is ever changed or used again.

use scene::Pose;
use sim::wilds::{Breed, MonsterState, Species};
use sim::{DamageKind, EventKind, Pickup, Team, Upgrade, Variant, Weapon};
use strum::VariantArray;

pub trait Coded: Copy {
    fn code(self) -> i32;

    /// Every value of the type.
    fn all() -> impl Iterator<Item = Self>;

    /// `None` for a number that this release does not know.
    fn from_code(code: i32) -> Option<Self> {
        Self::all().find(|item| item.code() == code)
    }
}

impl Coded for Weapon {
    fn code(self) -> i32 {
        match self {
            Self::Pistol => 0,
            Self::Repeater => 1,
            Self::Scatter => 2,
            Self::Disc => 3,
            Self::Rocket => 4,
            Self::Lance => 5,
        }
    }

    fn all() -> impl Iterator<Item = Self> {
        Self::VARIANTS.iter().copied()
    }
}

impl Coded for Pickup {
    fn code(self) -> i32 {
        match self {
            Self::Health => -2,
            Self::Ammo => -1,
            Self::Weapon(weapon) => weapon.code(),
        }
    }

    fn all() -> impl Iterator<Item = Self> {
        [Self::Health, Self::Ammo].into_iter().chain(Weapon::all().map(Self::Weapon))
    }
}

impl Coded for Option<Team> {
    fn code(self) -> i32 {
        match self {
            None => 0,
            Some(Team::Red) => 1,
            Some(Team::Blue) => 2,
        }
    }

    fn all() -> impl Iterator<Item = Self> {
        Team::VARIANTS.iter().copied().map(Some).chain([None])
    }
}

impl Coded for Variant {
    fn code(self) -> i32 {
        match self {
            Self::OneHit => 0,
            Self::OnlyReturns => 1,
            Self::OneWeapon => 2,
            Self::Roulette => 3,
            Self::EndlessAmmo => 4,
            Self::Bounce => 5,
            Self::Seekers => 6,
            Self::Recoil => 7,
            Self::NoRoll => 8,
            Self::NoBlock => 9,
            Self::Darkness => 10,
            Self::Speed => 11,
            Self::Ice => 12,
            Self::Vampire => 13,
            Self::LastWord => 14,
            Self::FriendlyFire => 15,
        }
    }

    fn all() -> impl Iterator<Item = Self> {
        Self::VARIANTS.iter().copied()
    }
}

impl Coded for Upgrade {
    fn code(self) -> i32 {
        match self {
            Self::Prism => 0,
            Self::Blink => 1,
            Self::Battery => 2,
            Self::Mirror => 3,
            Self::Tower => 4,
            Self::Patience => 5,
            Self::Razor => 6,
            Self::Thunder => 7,
            Self::Siphon => 8,
            Self::Ram => 9,
            Self::Payload => 10,
            Self::Whip => 11,
            Self::Moons => 12,
            Self::Twin => 13,
            Self::Ricochet => 14,
            Self::Hound => 15,
            Self::Cannon => 16,
            Self::Needle => 17,
            Self::Frost => 18,
            Self::Ember => 19,
            Self::Boomerang => 20,
            Self::Nova => 21,
            Self::Mines => 22,
            Self::Cloak => 23,
            Self::Phoenix => 24,
            Self::Plate => 25,
        }
    }

    fn all() -> impl Iterator<Item = Self> {
        Self::VARIANTS.iter().copied()
    }
}

impl Coded for DamageKind {
    fn code(self) -> i32 {
        match self {
            Self::Shot => 0,
            Self::Volley => 1,
            Self::Lob => 2,
            Self::Mine => 3,
            Self::Ram => 4,
            Self::Fire => 5,
            Self::Border => 6,
            Self::Barrel => 7,
            Self::Monster => 8,
        }
    }

    fn all() -> impl Iterator<Item = Self> {
        Self::VARIANTS.iter().copied()
    }
}

impl Coded for EventKind {
    fn code(self) -> i32 {
        match self {
            Self::Shot => 0,
            Self::Charge => 1,
            Self::Reload => 2,
            Self::Switch => 3,
            Self::Roll => 4,
            Self::ShieldRaised => 5,
            Self::Parry => 6,
            Self::Block => 7,
            Self::Reflect => 8,
            Self::ShieldBroken => 9,
            Self::Hit => 10,
            Self::Impact => 11,
            Self::Bounce => 12,
            Self::Blast => 13,
            Self::Pickup => 14,
            Self::Spawn => 15,
            Self::Kill => 16,
            Self::Streak => 17,
            Self::Capture => 18,
            Self::PointLost => 19,
            Self::Spray => 20,
            Self::Lesson => 21,
            Self::MatchOver => 22,
            Self::Perfect => 23,
            Self::Miss => 24,
            Self::RoundBegan => 25,
            Self::RoundWon => 26,
            Self::RoundDrawn => 27,
            Self::Serve => 28,
            Self::Feast => 29,
            Self::LastWord => 30,
            Self::DraftBegan => 31,
            Self::Picked => 32,
            Self::Upgrade => 33,
            Self::BorderClosing => 34,
            Self::Lob => 35,
            Self::Mirrored => 36,
            Self::CrateBroken => 37,
            Self::Fuse => 38,
            Self::PropBack => 39,
            Self::DoorOpened => 40,
            Self::DoorClosed => 41,
            Self::GateEntered => 42,
            Self::GateLeft => 43,
            Self::Noticed => 44,
            Self::WindUp => 45,
            Self::Strike => 46,
            Self::MonsterHit => 47,
            Self::Glanced => 48,
            Self::Deflected => 49,
            Self::Dodged => 50,
            Self::Staggered => 51,
            Self::Mended => 52,
            Self::Dazed => 53,
            Self::Fainted => 54,
            Self::Caught => 55,
            Self::LevelUp => 56,
            Self::Became => 57,
            Self::BossPhase => 58,
            Self::Revived => 59,
            Self::Ambush => 60,
            Self::Cleared => 61,
            Self::Treasure => 62,
            Self::RegionEntered => 63,
            Self::QuestTaken => 64,
            Self::QuestDone => 65,
            Self::ArmourHit => 66,
            Self::Cornered => 67,
            Self::Bond => 68,
        }
    }

    fn all() -> impl Iterator<Item = Self> {
        Self::VARIANTS.iter().copied()
    }
}

impl Coded for Species {
    fn code(self) -> i32 {
        match self {
            Self::Puffcap => 0,
            Self::Tusker => 1,
            Self::Skimmer => 2,
            Self::Delver => 3,
            Self::Shellback => 4,
            Self::Glint => 5,
            Self::Midge => 6,
            Self::Mender => 7,
            Self::Thumper => 8,
            Self::Jink => 9,
            Self::Burr => 10,
            Self::Stilt => 11,
            Self::Thornmother => 12,
            Self::Rimehorn => 13,
            Self::Regent => 14,
        }
    }

    fn all() -> impl Iterator<Item = Self> {
        Self::VARIANTS.iter().copied()
    }
}

impl Coded for Breed {
    fn code(self) -> i32 {
        match self {
            Self::Common => 0,
            Self::Rare => 1,
            Self::Rivals => 2,
            Self::Follower => 3,
            Self::Elite => 4,
        }
    }

    fn all() -> impl Iterator<Item = Self> {
        Self::VARIANTS.iter().copied()
    }
}

impl Coded for MonsterState {
    fn code(self) -> i32 {
        match self {
            Self::Vacant => 0,
            Self::Fainted => 1,
            Self::Dazed => 2,
            Self::Arriving => 3,
            Self::Digging => 4,
            Self::Dodging => 5,
            Self::Asleep => 6,
            Self::WindingUp => 7,
            Self::Attacking => 8,
            Self::Dashing => 9,
            Self::Reflecting => 10,
            Self::Stunned => 11,
            Self::Recovering => 12,
            Self::Idle => 13,
            Self::Walking => 14,
            Self::Running => 15,
            Self::Flying => 16,
            Self::Fleeing => 17,
            Self::Blocking => 18,
        }
    }

    fn all() -> impl Iterator<Item = Self> {
        Self::VARIANTS.iter().copied()
    }
}

/// A pose's number, and its progress from 0 to 1.
pub fn of_pose(pose: Pose) -> (i32, f32) {
    match pose {
        Pose::Standing | Pose::Staggering => (0, 0.0),
        Pose::Rolling(progress) => (1, progress),
        Pose::Charging(progress) => (2, progress),
        Pose::Blocking => (3, 0.0),
        Pose::Reflecting(progress) => (4, progress),
        Pose::Stunned => (5, 0.0),
        Pose::Riding => (6, 0.0),
    }
}

pub fn to_pose(code: i32, progress: f32) -> Pose {
    match code {
        1 => Pose::Rolling(progress),
        2 => Pose::Charging(progress),
        3 => Pose::Blocking,
        4 => Pose::Reflecting(progress),
        5 => Pose::Stunned,
        6 => Pose::Riding,
        _ => Pose::Standing,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn is_read_back<T: Coded + PartialEq>() -> bool {
        T::all().all(|item| T::from_code(item.code()) == Some(item))
    }

    #[test]
    fn no_two_things_share_a_number() {
        assert!(is_read_back::<Weapon>());
        assert!(is_read_back::<Pickup>());
        assert!(is_read_back::<Option<Team>>());
        assert!(is_read_back::<EventKind>());
        assert!(is_read_back::<Variant>());
        assert!(is_read_back::<Upgrade>());
        assert!(is_read_back::<DamageKind>());
        assert!(is_read_back::<Species>() && is_read_back::<Breed>() && is_read_back::<MonsterState>());
    }
}
