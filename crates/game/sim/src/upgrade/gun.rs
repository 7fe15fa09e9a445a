//! The upgrades of the gun, and of what it fires. A shot has those of its owner, so one that is sent back changes.

use super::{Turn, Upgrade};
use crate::projectile::Mark;
use crate::tuning::*;
use crate::{Angle, Event, EventKind, Fighter, Means, Projectile, Seat, Upgrades, Vec2, damage, weapon};

/// Those that are heard when the gun is fired.
const IN_THE_MUZZLE: [Upgrade; 5] =
    [Upgrade::Twin, Upgrade::Ricochet, Upgrade::Hound, Upgrade::Cannon, Upgrade::Needle];

/// The product of the percentages of those in `table` that `fighter` has.
fn product(fighter: &Fighter, table: &[(Upgrade, u16)]) -> u32 {
    table.iter().fold(100, |so_far, &(upgrade, pct)| so_far * u32::from(fighter.pct_with(upgrade, pct)) / 100)
}

/// A shot that `owner` has just fired.
pub fn shape(shot: &mut Projectile, owner: &Fighter) {
    if owner.upgrades != Upgrades::NONE {
        shot.vel = shot.vel.ratio(product(owner, &SHOT_SPEED_PCT).into(), 100).at_most(TOP_SHOT_SPEED);
        shot.bounces_left += if owner.has(Upgrade::Ricochet) { EXTRA_BOUNCES } else { 0 };
    }
}

/// What the upgrades of its `owner` make of a shot's damage.
pub fn damage_pct(shot: &Projectile, owner: &Fighter) -> u32 {
    match shot.rally {
        _ if owner.upgrades == Upgrades::NONE || shot.means() != Means::Shot => 100,
        0 if shot.is(Mark::Bounced) => {
            product(owner, &SHOT_DAMAGE_PCT)
                * u32::from(owner.pct_with(Upgrade::Ricochet, RICOCHET_DAMAGE_PCT))
                / 100
        }
        0 => product(owner, &SHOT_DAMAGE_PCT),
        _ => owner.pct_with(Upgrade::Prism, PRISM_DAMAGE_PCT).into(),
    }
}

impl Turn<'_> {
    pub(super) fn on_shot(&mut self, seat: Seat) {
        let fighter = &self.world[seat];
        // They take turns, since all at once would be a din.
        let held = IN_THE_MUZZLE.into_iter().filter(|&upgrade| fighter.has(upgrade));
        if let Some(upgrade) = held.cycle().nth(usize::from(fighter.acts) % IN_THE_MUZZLE.len()) {
            self.uses(seat, upgrade);
        }
        let stored = i32::from(std::mem::take(&mut self.world[seat].charms.stored).min(BATTERY_SHOTS));
        if stored > 0 && self.uses(seat, Upgrade::Battery) {
            for turn in (1..=stored).flat_map(|step| [step * BATTERY_FAN, -step * BATTERY_FAN]) {
                let aim = self.world[seat].aim.turned(turn);
                weapon::fire_one(self.world, seat, aim);
            }
        }
    }

    pub(super) fn on_reload(&mut self, seat: Seat) {
        let fighter = &self.world[seat];
        let is_empty = fighter.magazines[fighter.weapon() as usize] == 0;
        if is_empty && self.uses(seat, Upgrade::Nova) {
            weapon::fire_ring(self.world, seat);
        }
    }

    pub(super) fn on_hit(&mut self, hit: &Event) {
        let (seat, victim) = (hit.actor, hit.victim);
        if self.world[seat].has(Upgrade::Cannon) {
            self.world[victim].vel = hit.angle.unit().scaled(SHOVE_SPEED);
        }
        if self.world[seat].has(Upgrade::Frost) {
            if self.world[victim].charms.chill_ticks == 0 {
                super::announce(self.world, seat, Upgrade::Frost, hit.pos, self.events);
            }
            self.world[victim].charms.chill_ticks = CHILL_TICKS;
        }
        if self.world[seat].has(Upgrade::Ember) && self.world[victim].charms.burn_ticks == 0 {
            let charms = &mut self.world[victim].charms;
            (charms.burn_ticks, charms.burnt_by) = (BURN_TICKS, seat);
            super::announce(self.world, seat, Upgrade::Ember, hit.pos, self.events);
        }
        if self.world[victim].has(Upgrade::Plate) {
            super::announce(self.world, victim, Upgrade::Plate, hit.pos, self.events);
        }
    }

    /// A roll puts the fire out.
    pub(super) fn burn(&mut self, victim: Seat) {
        let fighter = &mut self.world[victim];
        if fighter.is_invulnerable() {
            fighter.charms.burn_ticks = 0;
        }
        if fighter.is_alive() && fighter.charms.burn_ticks % BURN_PULSE_TICKS == 1 {
            let actor = fighter.charms.burnt_by;
            let hit = Event { actor, means: Means::Fire, ..fighter.act(EventKind::Hit, victim) };
            damage::wound(self.world, self.harm, hit, BURN_DAMAGE, self.events);
        }
    }

    /// It takes a round from the magazine.
    pub(super) fn drop_mine(&mut self, seat: Seat) {
        let slot = self.world[seat].weapon() as usize;
        if self.world[seat].magazines[slot] > 0 && self.uses(seat, Upgrade::Mines) {
            let fighter = &mut self.world[seat];
            fighter.magazines[slot] -= 1;
            let plain =
                Projectile::new(seat, fighter.next_serial(), Weapon::Pistol, fighter.pos, Angle::default());
            let mine = Projectile { vel: Vec2::ZERO, life_ticks: u8::MAX, age_ticks: 1, ..plain };
            self.world.launch(mine.marked(Mark::Mine));
        }
    }

    pub(super) fn steer_shots(&mut self) {
        for index in 0..self.world.projectiles().len() {
            let shot = &self.world.projectile_slots[index];
            if shot.age_ticks == 0 && shot.rally > 0 && shot.rest_ticks == 0 && !shot.is(Mark::Splinter) {
                self.on_leaving_shield(index);
            } else if (shot.age_ticks == BOOMERANG_TICKS || shot.life_ticks == 1) && shot.rally == 0 {
                self.turn_boomerang(index);
            }
        }
    }

    fn turn_boomerang(&mut self, index: usize) {
        let shot = self.world.projectile_slots[index];
        let home = self.world[shot.owner].pos - shot.pos;
        if self.world[shot.owner].has(Upgrade::Boomerang)
            && shot.means() == Means::Shot
            && !shot.is(Mark::Turned)
            && home != Vec2::ZERO
        {
            let vel = home.with_length(shot.vel.length().min(TOP_SHOT_SPEED));
            let turned = Projectile { vel, life_ticks: 2 * BOOMERANG_TICKS, ..shot };
            self.world.projectile_slots[index] = turned.marked(Mark::Turned);
            super::announce(self.world, shot.owner, Upgrade::Boomerang, shot.pos, self.events);
        }
    }
}
