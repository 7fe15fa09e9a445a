//! Control mode: teams capture points by standing on them, and owned points score.

use bytemuck::{Pod, Zeroable};

use super::tuning::*;
use super::{Arena, Event, EventKind, Events, Mode, Seat, Team, World};

#[derive(Clone, Copy, Debug, PartialEq, Pod, Zeroable)]
#[repr(C)]
pub struct Point {
    /// From `-POINT_FULL`, which is red's, to `POINT_FULL`, which is blue's.
    pub progress: i16,
    /// Set when progress is full, and cleared when it is drained to zero.
    owned: u8,
    /// Ticks owned since it last scored.
    scoring_ticks: u8,
}

impl Point {
    pub fn owner(&self) -> Option<Team> {
        self.leaning().filter(|_| self.owned != 0)
    }

    /// The team whose side of zero the progress is on.
    pub fn leaning(&self) -> Option<Team> {
        Team::ALL.iter().copied().find(|&team| self.progress * sign(team) > 0)
    }

    fn advance(&mut self, red_present: bool, blue_present: bool) {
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

pub fn update(world: &mut World, arena: &Arena, events: &mut Events) {
    if world.mode() != Mode::Control {
        return;
    }
    for (index, &pos) in arena.points.iter().enumerate() {
        let mut present: [Option<Seat>; 2] = [None; 2];
        for (seat, fighter) in
            world.living().filter(|(_, fighter)| (fighter.pos - pos).is_within(POINT_RADIUS))
        {
            present[fighter.team() as usize] = Some(seat);
        }
        let point = &mut world.points[index];
        let owner_before = point.owner();
        point.advance(present[0].is_some(), present[1].is_some());

        if point.owner() != owner_before {
            let kind = if owner_before.is_none() { EventKind::Capture } else { EventKind::PointLost };
            let actor = present[0].or(present[1]).unwrap_or_default();
            events.push(Event { detail: index as u8, ..Event::new(kind, actor, pos) });
        } else if let Some(owner) = owner_before {
            point.scoring_ticks = point.scoring_ticks.saturating_add(1);
            if u32::from(point.scoring_ticks) >= TICKS_PER_SECOND {
                point.scoring_ticks = 0;
                world.team_scores[owner as usize] = world.team_scores[owner as usize].saturating_add(1);
            }
        }
    }
}
