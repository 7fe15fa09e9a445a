//! What a bot wants. Each goal gets a worth, less the walk to it, and the best one wins.

use super::{Bot, Mind};
use crate::navigation::Place;
use crate::random::{self, Purpose};
use crate::tuning::*;
use crate::{Mode, Pickup, Vec2, Weapon, byte_enum};

const PLAN_TICKS: u8 = 24;
/// How long a bot keeps to one place when wandering, and to one taste in points.
const WHIM_TICKS: u32 = 420;

byte_enum! {
    Goal { Roam, Hunt, Fetch, Hold, Flee }
}

impl Mind {
    pub fn goal(&self) -> Goal {
        Goal::from_byte(self.goal)
    }
}

/// A goal, where it is, and its worth in steps that a bot would walk for it.
type Choice = (Goal, Place, i32);

impl Bot<'_> {
    pub(super) fn plan(&mut self) {
        if self.mind.plan_ticks > 0 {
            self.mind.plan_ticks -= 1;
            return;
        }
        let choices = self.pads().chain(self.points()).chain(self.hunt());
        let net_worth = |&(goal, place, worth): &Choice| {
            let loyalty = if (goal, place) == (self.mind.goal(), self.mind.place) { 4 } else { 0 };
            worth + loyalty - self.steps_to(place)
        };
        let best = choices
            .filter(|choice| net_worth(choice) > 0 && (choice.0 == Goal::Hunt || self.is_safe(choice.1)))
            .max_by_key(net_worth);
        let (goal, place, _) =
            self.refuge().or_else(|| self.escape()).or(best).unwrap_or_else(|| self.roam());
        (self.mind.goal, self.mind.place, self.mind.plan_ticks) = (goal as u8, place, PLAN_TICKS);
    }

    fn steps_to(&self, place: Place) -> i32 {
        self.terrain.navigation.steps(self.me.pos, place).map_or(i32::from(u16::MAX), i32::from)
    }

    fn is_safe(&self, place: Place) -> bool {
        !self.world.mode().has_upgrades() || self.is_inside_border(self.terrain.navigation.position(place))
    }

    /// With time to spare.
    pub(super) fn is_inside_border(&self, pos: Vec2) -> bool {
        !self.world.is_outside_in(BOT_BORDER_TICKS, pos, self.terrain)
    }

    /// With the border at its heels: the middle of the arena.
    fn refuge(&self) -> Option<Choice> {
        (!self.is_inside_border(self.me.pos)).then(|| {
            let places = self.terrain.navigation.places().enumerate();
            let worry = |&(place, pos): &(usize, Vec2)| {
                (4 * (pos - self.terrain.centre()).length()).to_num::<i32>() + self.steps_to(place as Place)
            };
            (Goal::Flee, places.min_by_key(worry).map_or(0, |(place, _)| place as Place), 0)
        })
    }

    /// Hurt, out of stamina and near an enemy: the place that it can reach well before that enemy.
    fn escape(&self) -> Option<Choice> {
        let enemy = self.mind.last_seen;
        let threatened = self.mind.memory_ticks > 0 && (enemy - self.me.pos).is_within(BOT_DANGER_DISTANCE);
        let spent =
            self.me.stamina < if self.mind.goal() == Goal::Flee { 2 * ROLL_STAMINA } else { ROLL_STAMINA };
        if !(threatened && spent && self.me.health <= BOT_HURT) {
            return None;
        }
        let navigation = &self.terrain.navigation;
        let head_start = |&place: &Place| {
            3 * navigation.steps(enemy, place).map_or(0, i32::from).min(24) - 2 * self.steps_to(place)
        };
        (0..navigation.places().len())
            .map(|place| place as Place)
            .max_by_key(head_start)
            .map(|place| (Goal::Flee, place, 0))
    }

    fn pads(&self) -> impl Iterator<Item = Choice> {
        let armed = Weapon::ALL[1..].iter().any(|&weapon| self.me.can_use(weapon));
        let fighting = self.target().is_some();
        let stocked =
            self.terrain.pads.iter().enumerate().filter(|(index, _)| self.mind.empty_pads & 1 << index == 0);
        stocked.filter(|(_, pad)| pad.pickup.helps(self.me) && self.world.offers(pad.pickup)).map(
            move |(index, pad)| {
                let worth = match pad.pickup {
                    Pickup::Health => i32::from(HEALTH.saturating_sub(self.me.health)) * 2 / 3,
                    Pickup::Weapon(_) if !armed => {
                        14 + self.objective_bonus()
                            + self.taste(48 + self.objective_bonus() as u32, 64 + index as u32)
                    }
                    Pickup::Weapon(weapon) if !self.me.can_use(weapon) => 12,
                    Pickup::Weapon(_) | Pickup::Ammo => 6,
                };
                let taste = self.taste(8, index as u32);
                (
                    Goal::Fetch,
                    index as Place,
                    (worth + taste) / if fighting { 2 } else { 1 } + self.objective_bonus() / 6,
                )
            },
        )
    }

    /// Lifts pads to where they can compete with points.
    fn objective_bonus(&self) -> i32 {
        if self.world.mode() == Mode::Control { 48 } else { 0 }
    }

    fn points(&self) -> impl Iterator<Item = Choice> {
        let count = if self.world.mode() == Mode::Control { self.terrain.points.len() } else { 0 };
        self.world.points[..count].iter().enumerate().map(|(index, point)| {
            let place = (self.terrain.pads.len() + index) as Place;
            let safe = point.owner() == Some(self.me.team()) && point.progress.abs() == POINT_FULL;
            let capturing = (self.terrain.points[index] - self.me.pos).is_within(POINT_RADIUS);
            let worth =
                if safe { 0 } else { 60 + self.taste(24, place.into()) + if capturing { 24 } else { 0 } };
            (Goal::Hold, place, worth)
        })
    }

    fn hunt(&self) -> Option<Choice> {
        let place = self.terrain.navigation.nearest(self.mind.last_seen);
        let steps = self.steps_to(place);
        let lead = self.target().is_some() || (self.mind.memory_ticks > 0 && steps > 1);
        lead.then_some((Goal::Hunt, place, steps + 12))
    }

    fn roam(&self) -> Choice {
        let place = if self.mind.goal() == Goal::Roam
            && (2..u16::MAX.into()).contains(&self.steps_to(self.mind.place))
            && self.me.protection_ticks == 0
        {
            self.mind.place
        } else {
            self.world.chance(self.terrain.navigation.places().len() as u32, self.seat, Purpose::BotGoal)
                as Place
        };
        (Goal::Roam, place, 0)
    }

    /// This bot's own liking for one thing, so that a team does not move as a flock.
    fn taste(&self, bound: u32, thing: u32) -> i32 {
        let occasion = (self.phase / WHIM_TICKS) << 8 | thing;
        random::below(bound, self.world.seed, occasion, self.seat, Purpose::BotGoal) as i32
    }
}
