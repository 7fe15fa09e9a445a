//! Where a bot puts its feet: along a path, or circling an enemy at its weapon's range.

use super::Bot;
use super::goal::Goal;
use crate::random::Purpose;
use crate::tuning::*;
use crate::{Angle, Fx, Vec2, stealth};

/// How far ahead a bot feels for walls and pits.
const FEELER: Fx = Fx::lit("0.9");
/// How often it checks that it is getting somewhere.
const PROGRESS_TICKS: u32 = 40;
const DETOUR_TICKS: u8 = 18;

impl Bot<'_> {
    pub(super) fn walk(&mut self) -> Vec2 {
        let wanted = self.escape_fuse().or_else(|| self.detour()).unwrap_or_else(|| self.stride());
        self.keep_footing(wanted)
    }

    fn stride(&mut self) -> Vec2 {
        let navigation = &self.terrain.navigation;
        let to_place = navigation.position(self.mind.place) - self.me.pos;
        let holding =
            self.mind.goal() == Goal::Hold && to_place.is_within(POINT_RADIUS - const { Fx::lit("0.6") });
        let duel = self.target().filter(|_| holding || matches!(self.mind.goal(), Goal::Hunt | Goal::Roam));
        match duel.and_then(|target| self.circle(target.pos)) {
            Some(stick) => stick,
            None if holding && !self.is_point_contested() => Vec2::ZERO,
            None => navigation.heading(self.terrain, self.me.pos, self.mind.place),
        }
    }

    /// Anyone can see that a point has stopped filling. Two who stood still behind one pillar would wait for ever.
    fn is_point_contested(&self) -> bool {
        let point = self.terrain.navigation.position(self.mind.place);
        let mut enemies = self.world.living().filter(|&(other, _)| self.world.are_enemies(self.seat, other));
        enemies.any(|(_, enemy)| (enemy.pos - point).is_within(POINT_RADIUS))
    }

    /// It creeps through cover toward an enemy that it has lost sight of.
    pub(super) fn sneaks(&self) -> bool {
        self.mind.goal() == Goal::Hunt
            && self.target().is_none()
            && stealth::is_in_cover(self.me, self.terrain)
    }

    /// `None` when the target is too far to fight, or there is no room to circle.
    pub(super) fn circle(&mut self, target: Vec2) -> Option<Vec2> {
        let offset = target - self.me.pos;
        let range =
            if self.mount().is_some() { self.reach() / 2 } else { self.me.weapon().tuning().bot_range };
        let beyond_range = offset.length() - range;
        if beyond_range > 3 && self.mind.goal() != Goal::Hold {
            return None;
        }
        if self.mind.circling == 0 || self.every(34) {
            self.mind.circling =
                if self.world.chance(2, self.seat, Purpose::BotFootwork) == 0 { -1 } else { 1 };
        }
        let forward = offset.with_length(Fx::ONE);
        let closing = forward.scaled((beyond_range / 2).clamp(-Fx::ONE, Fx::ONE));
        for _ in 0..2 {
            let around = forward.perpendicular().ratio(self.mind.circling.signum().into(), 1);
            if let Some(stick) = [around + closing, around].into_iter().find(|&stick| self.has_room(stick)) {
                return Some(stick.with_length(Fx::ONE));
            }
            self.mind.circling = -self.mind.circling.signum();
        }
        None
    }

    pub(super) fn has_room(&self, direction: Vec2) -> bool {
        let ahead = self.me.pos + direction.with_length(FEELER);
        let ward = self.world.wilds.expedition.ward().and_then(|index| self.terrain.clearing(index));
        self.terrain.tile_at(ahead).is_walkable()
            && !self.terrain.navigation.is_trouble(ahead)
            && ward.is_none_or(|ward| ward.holds(ahead, Fx::ZERO))
    }

    /// A few steps in any open direction, after pushing at a wall or dithering in a corner for a while.
    pub(super) fn detour(&mut self) -> Option<Vec2> {
        if self.every(PROGRESS_TICKS) {
            let here = [self.me.pos.x, self.me.pos.y].map(|part| (part * 4).to_num::<i32>() as u8);
            let before = std::mem::replace(&mut self.mind.milestone, here);
            // In a shut clearing it circles its quarry, and that can go to and fro in a corner.
            let ward = self.world.wilds.expedition.ward().and_then(|index| self.terrain.clearing(index));
            let least_quarters = if ward.is_some() { 3 } else { 2 };
            let is_near =
                |axis: usize| (here[axis].wrapping_sub(before[axis]) as i8).unsigned_abs() <= least_quarters;
            if is_near(0) && is_near(1) && self.me.last_input.stick() != Vec2::ZERO {
                let first = self.world.chance(Angle::STEPS as u32, self.seat, Purpose::BotFootwork) as i32;
                let to_hub = ward.map(|clearing| clearing.hub - self.me.pos);
                let inward = to_hub
                    .filter(|offset| !offset.is_within(const { Fx::lit("3") }))
                    .map(|it| Angle::of(it).steps());
                let first = inward.map_or(first, |inward| inward + first / 4 - Angle::STEPS / 8);
                let mut ways = (0..8).map(|eighth| Angle::new(first + eighth * Angle::STEPS / 8));
                if let Some(way) = ways.find(|way| self.has_room(way.unit())) {
                    (self.mind.detour, self.mind.detour_ticks) =
                        (way, if self.mount().is_some() { 2 * DETOUR_TICKS } else { DETOUR_TICKS });
                }
            }
        }
        self.mind.detour_ticks = self.mind.detour_ticks.checked_sub(1)?;
        Some(self.mind.detour.unit())
    }
}
