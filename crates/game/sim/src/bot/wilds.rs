//! How a bot plays an expedition: it helps the fallen up, catches what it has dazed, fights, and otherwise follows
//! the people, or with none, leads.

use super::Bot;
use super::attack::ON_TARGET;
use crate::math::wide;
use crate::random::Purpose;
use crate::tuning::*;
use crate::wilds::trail::Role;
use crate::wilds::tuning::*;
use crate::wilds::{Body, Form, Knack, Monster, MonsterState, Slot};
use crate::{Angle, Button, Fx, Input, Projectile, Seat, State, Vec2, shield};

const FOLLOW_DISTANCE: Fx = Fx::lit("3");
/// It pays no heed to a monster that is further off than this.
const SIGHT_DISTANCE: Fx = Fx::lit("11");

impl<'a> Bot<'a> {
    pub(super) fn explore(&mut self) -> Input {
        self.watch_monsters();
        let prize = self.prize();
        let stick = self.escape_fuse().or_else(|| self.detour()).unwrap_or_else(|| self.trek(prize));
        let input = Input::IDLE.moving(if self.is_over_a_pit() { stick } else { self.keep_footing(stick) });
        let can_become =
            self.world.wilds.rangers[self.seat.index()].meter >= METER && self.quarry().is_some();
        self.defend(input)
            .or_else(|| self.hold_shield_to(prize?, input))
            .or_else(|| self.clear_the_way(input))
            .unwrap_or_else(|| self.hunt_monster(input).bonding(can_become || self.wants_second_move()))
    }

    fn quarry(&self) -> Option<&'a Monster> {
        let Some(Body::Monster(slot)) = Body::from_byte(self.mind.quarry) else { return None };
        Some(&self.world[slot]).filter(|monster| monster.is_up())
    }

    /// The nearest that is out, with a liking for the present one. Among people it wakes none.
    fn watch_monsters(&mut self) {
        if self.every(6) {
            let ward = self.world.wilds.expedition.ward();
            let is_game = |monster: &Monster| {
                let is_near = || (monster.pos - self.me.pos).is_within(SIGHT_DISTANCE);
                let is_in_the_way = self.leads && monster.home() == self.world.wilds.expedition.at;
                let is_fair = || is_in_the_way || (monster.is_alert() && is_near());
                monster.is_exposed() && ward.map_or_else(is_fair, |ward| ward == monster.home())
            };
            let distance = |&(slot, monster): &(Slot, &Monster)| {
                let is_liked = Body::Monster(slot).to_byte() == self.mind.quarry
                    || monster.tuning().knack == Knack::Flinches;
                (monster.pos - self.me.pos).length_squared() / if is_liked { 3 } else { 1 }
            };
            let nearest =
                self.world.wilds.wild().filter(|(_, monster)| is_game(monster)).min_by_key(distance);
            let quarry = nearest.map_or(0, |(slot, _)| Body::Monster(slot).to_byte());
            if std::mem::replace(&mut self.mind.quarry, quarry) != quarry {
                self.mind.quarry_ticks = 0;
            }
        }
        self.mind.quarry_ticks = self.mind.quarry_ticks.saturating_add(1);
    }

    /// A monster that it has dazed. Among people it catches only a companion for itself.
    fn prize(&self) -> Option<&'a Monster> {
        let ranger = &self.world.wilds.rangers[self.seat.index()];
        let wants_one = ranger.can_catch() && (ranger.companion().is_none() || self.leads);
        let mut wild = self.world.wilds.wild().take_while(|_| wants_one && self.me.state() != State::Riding);
        wild.find(|(_, monster)| monster.state() == MonsterState::Dazed && monster.rival == self.seat)
            .map(|(_, it)| it)
    }

    fn hold_shield_to(&self, prize: &Monster, input: Input) -> Option<Input> {
        let offset = Some(prize.pos - self.me.pos).filter(|offset| offset.is_within(CATCH_DISTANCE))?;
        Some(self.turn(input, Angle::of(offset)).with(Button::Shield, true).with(Button::Sneak, true))
    }

    /// Toward `goal`, until it is `near`.
    fn approach(&self, goal: Vec2, near: Fx) -> Vec2 {
        match () {
            _ if (goal - self.me.pos).is_within(near) => Vec2::ZERO,
            _ if self.is_over_a_pit() => self.terrain.way_over_pits(self.me.pos, goal),
            _ => self.terrain.way_to(self.me.pos, goal),
        }
    }

    /// As a monster that flies.
    fn is_over_a_pit(&self) -> bool {
        self.terrain.tile_at(self.me.pos) == crate::Tile::Pit
    }

    /// It changes its mind about its way only every few ticks, since finding one is costly.
    fn trek(&mut self, prize: Option<&Monster>) -> Vec2 {
        if self.every(3) {
            let stick = self.choose_way(prize);
            self.mind.is_walking = (stick != Vec2::ZERO).into();
            self.mind.course = Angle::of(stick);
        }
        if self.mind.is_walking == 0 { Vec2::ZERO } else { self.mind.course.unit() }
    }

    fn choose_way(&mut self, prize: Option<&Monster>) -> Vec2 {
        let is_nearest = |pos: Vec2| {
            let nearest = self.world.living().min_by_key(|(_, friend)| (friend.pos - pos).length_squared());
            nearest.is_some_and(|(seat, _)| seat == self.seat)
        };
        let fallen = Seat::all().filter(|&seat| self.world.is_down(seat)).map(|seat| self.world[seat].pos);
        if let Some(away) = self.away_from_slam() {
            return away;
        } else if let Some(pos) = fallen.clone().find(|&pos| is_nearest(pos)) {
            return self.approach(pos, REVIVE_DISTANCE / 2);
        } else if let Some(prize) = prize {
            return self.approach(prize.pos, CATCH_DISTANCE - const { Fx::lit("0.6") });
        } else if let Some(quarry) = self.quarry() {
            let has_a_line = self.terrain.is_clear(self.me.pos, quarry.pos);
            let around = has_a_line.then(|| self.circle(quarry.pos)).flatten();
            return around.unwrap_or_else(|| self.terrain.way_to(self.me.pos, quarry.pos));
        }
        let mut people = self.world.living().filter(|(_, friend)| !friend.last_input.holds(Button::Away));
        match people.find(|&(seat, _)| seat != self.seat && !self.leads) {
            Some((_, person)) => self.approach(person.pos, FOLLOW_DISTANCE),
            None => self.next_stop().map_or(Vec2::ZERO, |(stop, near)| self.approach(stop, near)),
        }
    }

    /// A pad that it needs, the middle of a clearing that has yet to be dealt with, or that of the next toward the boss.
    /// With how near to go. Between two waves, bots do not all crowd onto the middle.
    fn next_stop(&self) -> Option<(Vec2, Fx)> {
        const ON_IT: Fx = Fx::lit("0.6");
        let expedition = &self.world.wilds.expedition;
        let here = self.terrain.clearing(expedition.at)?;
        let is_wanted = |(index, pad): &(usize, &crate::Pad)| {
            let is_new = !matches!(pad.pickup, crate::Pickup::Weapon(weapon) if self.me.can_use(weapon));
            self.world.pad_ticks[*index] == 0
                && self.mount().is_none()
                && here.holds(pad.pos, Fx::ZERO)
                && pad.pickup.helps(self.me)
                && is_new
        };
        if let Some((_, pad)) = self.terrain.pads.iter().enumerate().find(is_wanted) {
            return Some((pad.pos, ON_IT));
        }
        if !expedition.cleared.has(expedition.at) || matches!(here.role, Role::Boss(_)) {
            return Some((here.hub, if expedition.ward().is_some() { FOLLOW_DISTANCE } else { ON_IT }));
        }
        let onward = here.links.iter().filter_map(|&link| self.terrain.clearing(link));
        let onward = onward.filter(|next| next.steps_to_boss < here.steps_to_boss);
        let choice = expedition.seed as usize % onward.clone().count().max(1);
        onward.clone().nth(choice).map(|next| (next.hub, ON_IT))
    }

    /// It shoots a crate that it is pushing at.
    fn clear_the_way(&self, input: Input) -> Option<Input> {
        let ahead = self.me.pos + input.stick().with_length(Fx::ONE);
        let is_stopped = self.quarry().is_none() && self.terrain.tile_at(ahead) == crate::Tile::Crate;
        is_stopped.then(|| self.turn(input, Angle::of(input.stick())).with(Button::Fire, true))
    }

    fn hunt_monster(&self, input: Input) -> Input {
        let Some(quarry) = self.quarry() else {
            let ahead = if input.stick() == Vec2::ZERO { self.me.aim } else { Angle::of(input.stick()) };
            return self.turn(input, ahead).with(Button::Reload, self.every(50));
        };
        let offset = quarry.pos - self.me.pos;
        let wanted = self.aim_at(quarry.pos, quarry.vel);
        let input = self.turn(input, wanted);
        let fires = self.mind.quarry_ticks >= self.skill.reaction_ticks
            && input.aim().steps_to(wanted).abs() <= ON_TARGET
            && offset.is_within(self.reach().min(SIGHT_DISTANCE))
            && self.whim(100, 20, Purpose::BotDefence) < self.skill.trigger_pct
            && !self.is_saving(quarry)
            // A monster that attacks is too slow to get out of a corner.
            && (self.mount().is_none() || self.mind.detour_ticks == 0)
            && self.terrain.is_clear(self.me.pos, quarry.pos);
        let input = input.with(Button::Fire, fires);
        if self.every(40) { input.drawing(self.best_weapon(offset.length())) } else { input }
    }

    /// With no companion, it lets a weakened monster attack, so as to catch it. It does not wait for ever.
    fn is_saving(&self, quarry: &Monster) -> bool {
        let ranger = &self.world.wilds.rangers[self.seat.index()];
        ranger.companion().is_none() && quarry.is_weak(WEAK_PCT) && self.whim(4, 120, Purpose::BotGoal) > 0
    }

    /// The monster that it is just now.
    pub(super) fn mount(&self) -> Option<&'a Monster> {
        (self.me.state() == State::Riding).then(|| &self.world[Slot::of(self.seat)])
    }

    pub(super) fn wants_second_move(&self) -> bool {
        self.mount().is_some()
            && self.whim(4, 50, Purpose::BotGoal) == 0
            && self.me.last_input.holds(Button::Fire)
    }

    /// Those against it that have been winding up, or charging, for long enough to be noticed.
    fn menaces(&self) -> impl Iterator<Item = &'a Monster> {
        let (world, seat, reaction_ticks) = (self.world, self.seat, u16::from(self.skill.reaction_ticks));
        let foes = world.wilds.monsters().filter(move |(slot, monster)| {
            let is_noticed = match monster.state() {
                MonsterState::WindingUp => {
                    monster.whole_state_ticks.saturating_sub(monster.state_ticks) >= reaction_ticks
                }
                state => state == MonsterState::Dashing,
            };
            is_noticed && world.are_foes(Some(seat), slot.owner())
        });
        foes.map(|(_, monster)| monster)
    }

    fn away_from_slam(&self) -> Option<Vec2> {
        let is_in_reach = |monster: &&Monster| matches!(monster.attack().tuning().form, Form::Slam { radius } if (self.me.pos - monster.pos).is_within(radius + Fx::ONE));
        let away = (self.me.pos - self.menaces().find(is_in_reach)?.pos).with_length(Fx::ONE);
        [away, away.perpendicular(), -away.perpendicular()].into_iter().find(|&way| self.has_room(way))
    }

    /// The charge or slam that will land soonest, as a shot that would be answered in the same way, and in how many ticks.
    pub(super) fn melee_danger(&self) -> Option<(i64, Projectile)> {
        let as_a_shot = |monster: &Monster| {
            let offset = self.me.pos - monster.pos;
            let wind_up =
                if monster.state() == MonsterState::WindingUp { monster.state_ticks.into() } else { 0 };
            let reach = monster.tuning().radius + shield::REACH;
            let (ticks, weapon) = match monster.attack().tuning().form {
                Form::Slam { radius } if offset.is_within(radius) => (wind_up, Weapon::Lance),
                Form::Charge { speed, .. }
                    if offset.dot(monster.aim.unit()) > 0
                        && offset.cross(monster.aim.unit()).abs() <= wide(reach) * wide(Fx::ONE)
                        && offset.is_within(monster.attack().tuning().reach * 2) =>
                {
                    (wind_up + wide(offset.length() - reach).max(0) / wide(speed), Weapon::Pistol)
                }
                _ => return None,
            };
            let serial =
                monster.serial.wrapping_add(self.me.score.reflects).wrapping_add(self.me.health.into());
            Some((ticks, Projectile::new(self.seat, serial, weapon, monster.pos, Angle::of(offset))))
        };
        self.menaces().filter_map(as_a_shot).filter(|(ticks, _)| *ticks < 24).min_by_key(|(ticks, _)| *ticks)
    }
}
