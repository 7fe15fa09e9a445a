//! The upgrades of the shield.

use super::{Turn, Upgrade, Upgrades, announce};
use crate::projectile::Mark;
use crate::tuning::*;
use crate::vicinity::{Patch, Vicinity};
use crate::{
    Angle, Event, EventKind, Fighter, Means, Projectile, Seat, State, Tick, Variant, Vec2, damage, movement,
    shield,
};

/// Where a fighter's two moons are. They go round opposite ways, so a mirror shows the same pair.
pub fn moons(tick: Tick) -> [Angle; 2] {
    let turn = (tick % Angle::STEPS as u32) as i32 * MOON_STEPS_PER_TICK;
    [turn, -turn].map(|turn| Angle::new(Angle::STEPS / 4 + turn))
}

/// Whether one of them is between `fighter` and something at `offset`.
pub fn moon_covers(fighter: &Fighter, offset: Vec2, tick: Tick) -> bool {
    fighter.has(Upgrade::Moons) && moons(tick).iter().any(|moon| moon.faces(offset, MOON_HALF_ARC))
}

impl Upgrades {
    pub fn shield_half_arc(self) -> i32 {
        let change = |upgrade, steps| if self.has(upgrade) { steps } else { 0 };
        SHIELD_HALF_ARC + change(Upgrade::Tower, TOWER_HALF_ARC) - change(Upgrade::Moons, MOONS_NARROWING)
    }
}

impl Fighter {
    /// How long its window lasts when it has not just missed.
    pub fn whole_window_ticks(&self) -> u16 {
        let change = |upgrade, ticks| if self.has(upgrade) { ticks } else { 0 };
        let usual = REFLECT_WINDOW_TICKS.saturating_add_signed(self.handicap().tuning().window_ticks);
        usual + change(Upgrade::Patience, PATIENCE_TICKS) - change(Upgrade::Razor, RAZOR_TICKS)
    }

    /// Whether a return on this tick is perfect. A razor and patience undo each other.
    pub(crate) fn is_perfectly_timed(&self) -> bool {
        match (self.has(Upgrade::Razor), self.has(Upgrade::Patience)) {
            (true, false) => true,
            (false, true) => false,
            _ => self.window_age_ticks < PERFECT_TICKS,
        }
    }
}

impl Turn<'_> {
    pub(super) fn on_window(&mut self, seat: Seat) {
        for upgrade in [Upgrade::Tower, Upgrade::Patience, Upgrade::Razor] {
            self.uses(seat, upgrade);
        }
        if self.uses(seat, Upgrade::Ram) {
            let fighter = &mut self.world[seat];
            fighter.vel += fighter.aim.unit().scaled(RAM_SPEED);
            fighter.charms.is_ramming = 1;
        }
    }

    pub(super) fn on_block(&mut self, seat: Seat) {
        if self.world[seat].charms.stored < BATTERY_SHOTS && self.uses(seat, Upgrade::Battery) {
            self.world[seat].charms.stored += 1;
        }
    }

    pub(super) fn on_return(&mut self, seat: Seat) {
        self.uses(seat, Upgrade::Payload);
        // Health that has run out in this tick stays out.
        if self.world[seat].health > 0 && self.uses(seat, Upgrade::Siphon) {
            self.world[seat].health = self.world[seat].health.saturating_add(SIPHON_HEALTH).min(HEALTH);
        }
        if self.uses(seat, Upgrade::Thunder) {
            self.clap(seat);
        }
    }

    fn clap(&mut self, seat: Seat) {
        let holder = &mut self.world[seat];
        holder.spend(THUNDER_STAMINA.min(holder.stamina));
        let pos = holder.pos;
        for other in Seat::all() {
            let offset = self.world[other].pos - pos;
            let is_caught = self.world[other].is_alive()
                && !self.world[other].is_invulnerable()
                && offset.is_within(THUNDER_RADIUS)
                && self.world.are_enemies(seat, other)
                && self.terrain.is_clear(pos, pos + offset);
            if is_caught {
                self.world[other].enter(State::Stunned, THUNDER_STUN_TICKS);
                self.world[other].vel = offset.with_length(SHOVE_SPEED);
            }
        }
    }

    /// A blink crosses pits, and stops short of walls.
    pub(super) fn on_perfect(&mut self, seat: Seat) {
        if !self.uses(seat, Upgrade::Blink) {
            return;
        }
        let fighter = &mut self.world[seat];
        let (from, path) = (fighter.pos, fighter.aim.unit().scaled(BLINK_DISTANCE));
        let mut places = (1..=8).rev().map(|eighths| from + path.ratio(eighths, 8));
        let landing =
            places.find(|&to| self.terrain.is_clear(from, to) && movement::has_room(self.terrain, to));
        fighter.pos = landing.unwrap_or(from);
        fighter.protection_ticks = BLINK_PROTECTION_TICKS;
    }

    pub(super) fn ram(&mut self, seat: Seat) {
        let rammer = &self.world[seat];
        if rammer.charms.is_ramming == 0 || rammer.state() != State::Reflecting {
            return;
        }
        let (pos, aim) = (rammer.pos, rammer.aim);
        let struck = self.world.seats_in_turn().find(|&other| {
            let offset = self.world[other].pos - pos;
            self.world[other].is_alive()
                && offset.is_within(RAM_REACH)
                && shield::covers(rammer, offset)
                && self.world.are_enemies(seat, other)
                && !self.world[other].is_invulnerable()
                && self.terrain.is_clear(pos, pos + offset)
        });
        let Some(victim) = struck else { return };
        self.world[victim].vel = aim.unit().scaled(SHOVE_SPEED);
        let rammer = &mut self.world[seat];
        (rammer.charms.is_ramming, rammer.window_has_met, rammer.miss_ticks) = (0, 1, 0);
        let hit = Event { victim, means: Means::Ram, ..rammer.act(EventKind::Hit, seat) };
        let is_shielded = shield::covers(&self.world[victim], pos - self.world[victim].pos);
        if !is_shielded && !self.world.variants.has(Variant::OnlyReturns) {
            damage::wound(self.world, self.harm, hit, RAM_DAMAGE, self.events);
        }
    }

    /// The shot at `index` is leaving the shield that sent it back.
    pub(super) fn on_leaving_shield(&mut self, index: usize) {
        let shot = self.world.projectile_slots[index];
        if shot.is(Mark::Whipped) && self.uses(shot.owner, Upgrade::Whip) {
            self.world.projectile_slots[index].returning_to = shot.owner;
        }
        if !self.uses(shot.owner, Upgrade::Prism) {
            return;
        }
        let heading = Angle::of(shot.vel);
        for turn in [-PRISM_TURN, PRISM_TURN] {
            let (serial, heading) = (self.world[shot.owner].next_serial(), heading.turned(turn));
            let plain = Projectile::new(shot.owner, serial, Weapon::Pistol, shot.pos, heading);
            let vel = heading.unit().scaled(shot.vel.length().min(TOP_SHOT_SPEED));
            self.world.launch(Projectile { vel, rally: 1, ..plain }.marked(Mark::Splinter));
        }
    }

    /// A mirror sends one shot back to its owner, and is gone.
    pub(super) fn turn_shots_at_mirrors(&mut self) {
        let standing = self.world.living().filter(|(_, fighter)| fighter.charms.mirror_ticks > 0);
        if standing.clone().next().is_none() {
            return;
        }
        let mirrors = Vicinity::of(standing.map(|(seat, fighter)| (seat, fighter.charms.mirror_pos)));
        for index in 0..self.world.projectiles().len() {
            let Projectile { pos, owner, .. } = self.world.projectile_slots[index];
            for seat in mirrors.near(Patch::of(pos, pos)) {
                let charms = &self.world[seat].charms;
                if charms.mirror_ticks > 0
                    && (pos - charms.mirror_pos).is_within(MIRROR_RADIUS)
                    && self.world.are_enemies(owner, seat)
                    && self.turn_at_mirror(index, seat)
                {
                    break;
                }
            }
        }
    }

    fn turn_at_mirror(&mut self, index: usize, seat: Seat) -> bool {
        let mut shot = self.world.projectile_slots[index];
        if shot.weapon().is_unblockable() || shot.means() != Means::Shot || shot.rest_ticks > 0 {
            return false;
        }
        let back = self.world[shot.owner].pos - shot.pos;
        shot.vel = if back == Vec2::ZERO {
            -shot.vel
        } else {
            back.with_length(shot.vel.length().min(TOP_SHOT_SPEED))
        };
        shot.marks = 0;
        (shot.returning_to, shot.owner) = (shot.owner, seat);
        (shot.rally, shot.age_ticks, shot.life_ticks) = (shot.rally.saturating_add(1), 1, REFLECT_LIFE_TICKS);
        self.world.projectile_slots[index] = shot;
        self.world[seat].charms.mirror_ticks = 0;
        announce(self.world, seat, Upgrade::Mirror, shot.pos, self.events);
        true
    }
}
