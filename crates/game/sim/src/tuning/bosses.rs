//! What makes a boss. Each of its three phases has three steps: break its armour with returns or parries, wear down a
//! third of its health, and win a rally.

use super::{Move, Species, tiles};
use crate::math::Fx;

pub const BOSS_PHASES: u8 = 3;
/// A boss reels for this long when its armour breaks, or a phase ends.
pub const BOSS_REEL_TICKS: u16 = 130;
/// A beaten boss takes this long to die.
pub const BOSS_DEATH_TICKS: u16 = 120;
/// A parried charge breaks this many plates of armour, and a return one.
pub const PLATES_PER_PARRY: u8 = 3;
/// Each player after the first adds this share to a boss's armour.
pub const PARTY_ARMOUR_PCT: u32 = 70;
/// The shot of a rally turns this sharply, so that it cannot be walked away from.
pub const CHALLENGE_CURVE: Fx = Fx::lit("0.12");

pub struct BossTuning {
    /// The plates of armour in the first phase, and how many more each later phase has.
    pub plates: u8,
    pub plates_per_phase: u8,
    /// Scales the damage of its moves and of its rallies.
    pub damage_pct: u32,
    /// The boss stays in an ellipse round the middle of its room, with these half axes. Its room has no wall near that.
    pub roaming: (Fx, Fx),
    /// The shot that opens the rally at the end of each phase.
    pub challenge: Move,
}

impl Species {
    pub const fn boss_tuning(self) -> Option<&'static BossTuning> {
        Some(match self {
            Self::Thornmother => {
                &const {
                    BossTuning {
                        plates: 4,
                        plates_per_phase: 1,
                        damage_pct: 31,
                        roaming: (tiles("0.1"), tiles("0.1")),
                        challenge: Move::Heartseed,
                    }
                }
            }
            Self::Rimehorn => {
                &const {
                    BossTuning {
                        plates: 3,
                        plates_per_phase: 1,
                        damage_pct: 29,
                        roaming: (tiles("6.8"), tiles("4.8")),
                        challenge: Move::Comet,
                    }
                }
            }
            Self::Regent => {
                &const {
                    BossTuning {
                        plates: 4,
                        plates_per_phase: 1,
                        damage_pct: 25,
                        roaming: (tiles("4.4"), tiles("2.8")),
                        challenge: Move::Edict,
                    }
                }
            }
            _ => return None,
        })
    }
}
