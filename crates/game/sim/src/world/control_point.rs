//! A control point, which a team captures by standing on it alone.

use bytemuck::{Pod, Zeroable};
use strum::VariantArray;

use crate::seat::Team;
use crate::tuning::*;

#[derive(Clone, Copy, Debug, PartialEq, Pod, Zeroable)]
#[repr(C)]
pub struct Point {
    /// Runs from `-POINT_FULL`, where red owns the point, to `POINT_FULL`, where blue does.
    pub progress: i16,
    /// Is set when the progress is full, and cleared when the progress is drained to zero.
    owned: u8,
    /// For how many ticks the point has been owned since it last scored.
    pub(crate) scoring_ticks: u8,
}

impl Point {
    pub fn owner(&self) -> Option<Team> {
        self.leaning().filter(|_| self.owned != 0)
    }

    /// The team whose side of zero the progress is on.
    pub fn leaning(&self) -> Option<Team> {
        Team::VARIANTS.iter().copied().find(|&team| self.progress * sign(team) > 0)
    }

    /// Moves the progress on by one tick.
    pub(crate) fn advance(&mut self, red_present: bool, blue_present: bool) {
        let alone = match (red_present, blue_present) {
            (true, true) => return,
            (false, false) if self.owner().is_none() => {
                self.progress -= self.progress.clamp(-POINT_FILL_PER_TICK, POINT_FILL_PER_TICK);
                return;
            }
            (false, false) => self.owner(),
            (red, _) => Some(if red { Team::Red } else { Team::Blue }),
        };
        let sign = alone.map_or(0, sign);
        let own = self.progress * sign;
        let own = if own < 0 { (own + POINT_DRAIN_PER_TICK).min(0) } else { own + POINT_FILL_PER_TICK };
        self.progress = own.min(POINT_FULL) * sign;
        match self.progress.abs() {
            0 => (self.owned, self.scoring_ticks) = (0, 0),
            POINT_FULL => self.owned = 1,
            _ => {}
        }
    }
}

fn sign(team: Team) -> i16 {
    if team == Team::Red { -1 } else { 1 }
}
