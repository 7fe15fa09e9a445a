//! Control: teams capture points by standing on them, and each owned point scores once a second.

use super::{Hooks, ModeSpec, teams};
use crate::seat::Seat;
use crate::tuning::*;
use crate::world::{Context, Event, EventKind, MAX_POINTS, World, score};

pub const SPEC: ModeSpec = ModeSpec {
    key: "control",
    stored_name: "Control",
    score_target: 100,
    points: 0..MAX_POINTS,
    hooks: Hooks { end_tick, wants_point, ..Hooks::DEFAULT },
    ..teams::SPEC
};

fn end_tick(cx: &mut Context) {
    let world = &mut *cx.world;
    for (index, pos) in world.mode().points_in(cx.terrain) {
        // One fighter of each team that is on the point.
        let mut present: [Option<Seat>; 2] = [None; 2];
        for (seat, fighter) in
            world.living().filter(|(_, fighter)| (fighter.pos - pos).is_within(POINT_RADIUS))
        {
            present[fighter.team() as usize] = Some(seat);
        }
        let [red, blue] = present;
        let point = &mut world.points[index];
        let owner_before = point.owner();
        point.advance(red.is_some(), blue.is_some());

        if point.owner() != owner_before {
            let kind = if owner_before.is_none() { EventKind::Capture } else { EventKind::PointLost };
            cx.events.push(Event {
                detail: index as u8,
                ..Event::new(kind, red.or(blue).unwrap_or_default(), pos)
            });
        } else if let Some(owner) = owner_before {
            point.scoring_ticks = point.scoring_ticks.saturating_add(1);
            if u32::from(point.scoring_ticks) >= TICKS_PER_SECOND {
                point.scoring_ticks = 0;
                score::add_for_team(world, owner);
            }
        }
    }
}

/// A bot leaves a point that its team holds in full.
fn wants_point(world: &World, seat: Seat, index: usize) -> bool {
    let point = &world.points[index];
    point.owner() != Some(world[seat].team()) || point.progress.abs() != POINT_FULL
}
