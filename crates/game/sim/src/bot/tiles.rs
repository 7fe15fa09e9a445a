//! What a bot makes of barrels, crates, mirrors, belts and ice.

use super::Bot;
use super::attack::ON_TARGET;
use super::goal::Goal;
use crate::math::wide;
use crate::random::Purpose;
use crate::tuning::*;
use crate::{Angle, Arena, Button, Cell, Fx, Input, Tile, Vec2};

/// A mirror this near behind a target returns a miss too soon to be answered.
const MIRROR_BEHIND: Fx = Fx::lit("2");
/// It does not bother with a barrel that is further off than this.
const BARREL_RANGE: Fx = Fx::lit("10");

impl Bot<'_> {
    /// Away from a barrel whose fuse has burnt for long enough to be noticed.
    pub(super) fn escape_fuse(&self) -> Option<Vec2> {
        let barrel = self
            .terrain
            .navigation
            .barrel_near(self.me.pos)
            .filter(|&barrel| self.world.props.is_lit(barrel))?;
        let burnt_ticks = FUSE_TICKS.saturating_sub(self.world.props.all[usize::from(barrel)].ticks);
        let away = self.me.pos - Arena::middle_of(self.terrain.props[usize::from(barrel)]);
        (burnt_ticks >= u16::from(self.skill.reaction_ticks)).then(|| away.with_length(Fx::ONE))
    }

    /// It leans against a belt, and on ice steers against its slide.
    pub(super) fn keep_footing(&self, wanted: Vec2) -> Vec2 {
        let underfoot = self.terrain.tile_at(self.me.pos);
        let drift = match underfoot.belt() {
            Some(way) if wanted.dot(way.unit()) <= 0 => way.unit().scaled(BELT_SPEED),
            None if underfoot == Tile::Ice => (self.me.vel - wanted.scaled(RUN_SPEED)).ratio(1, 2),
            _ => return wanted,
        };
        (wanted - drift.ratio(wide(Fx::ONE), wide(RUN_SPEED))).at_most(Fx::ONE)
    }

    /// `None` unless there is a prop that is a better mark than any fighter.
    pub(super) fn shoot_prop(&self, input: Input) -> Option<Input> {
        if self.terrain.props.is_empty() {
            return None;
        }
        let cell = if self.target().is_some() { self.barrel_by_target() } else { self.obstacle() }?;
        let most = self.skill.aim_error;
        let error = self.whim(2 * most as u32 + 1, 14, Purpose::BotAim) as i32 - most;
        let wanted = Angle::of(Arena::middle_of(cell) - self.me.pos).turned(error);
        let input = self.turn(input, wanted);
        Some(input.with(Button::Fire, input.aim().steps_to(wanted).abs() <= ON_TARGET))
    }

    fn barrel_by_target(&self) -> Option<Cell> {
        let target = self.target().filter(|_| self.mind.watched_ticks >= self.skill.reaction_ticks)?;
        let barrel = self.terrain.navigation.barrel_near(target.pos)?;
        let cell = self.terrain.props[usize::from(barrel)];
        let (props, offset) = (&self.world.props, Arena::middle_of(cell) - self.me.pos);
        let is_worth_it = !props.gone.has(barrel)
            && !props.is_lit(barrel)
            && !offset.is_within(BARREL_RADIUS)
            && offset.is_within(BARREL_RANGE)
            && self.terrain.reaches(self.me.pos, cell);
        is_worth_it.then_some(cell)
    }

    /// What stands in its path, or a crate that its enemy has gone behind.
    fn obstacle(&self) -> Option<Cell> {
        let tile = |&(x, y): &Cell| self.terrain.tile(x, y);
        let next = self.terrain.navigation.next_cell(self.terrain, self.me.pos, self.mind.place);
        next.filter(|cell| matches!(tile(cell), Tile::Crate | Tile::Barrel)).or_else(|| {
            let path = Some(self.mind.last_seen - self.me.pos).filter(|_| self.mind.goal() == Goal::Hunt)?;
            let wall = self.terrain.cast(self.me.pos, path)?;
            self.terrain.struck(self.me.pos, path, wall).find(|cell| tile(cell) == Tile::Crate)
        })
    }

    /// Whether a miss at a target that is at `offset` would meet a mirror just behind it. It then fires half as much.
    pub(super) fn would_come_back(&self, offset: Vec2) -> bool {
        if !self.terrain.has_mirrors || self.whim(2, 30, Purpose::BotGoal) == 0 {
            return false;
        }
        let (from, path) = (self.me.pos + offset, offset.with_length(MIRROR_BEHIND));
        let is_mirror = |(x, y): Cell| self.terrain.tile(x, y) == Tile::Mirror;
        self.terrain.cast(from, path).is_some_and(|wall| self.terrain.struck(from, path, wall).any(is_mirror))
    }
}
