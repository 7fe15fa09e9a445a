//! Switching, reloading, charging and firing.

use super::random::{self, Purpose};
use super::tuning::*;
use super::{
    Angle, Button, EventKind, Events, Fighter, Input, Projectile, Seat, State, Terrain, Upgrade, Variant,
    World, reflect, upgrade,
};

impl Weapon {
    /// What stands for its pad in a map. The first weapon is always carried, so it has no pad.
    pub fn pad_symbol(self) -> Option<char> {
        char::from_digit(self as u32 + 1, 10).filter(|_| self != Self::ALL[0])
    }

    /// It breaks a guard and stuns, and cannot be reflected.
    pub fn is_unblockable(self) -> bool {
        self.tuning().charge_ticks > 0
    }
}

impl Fighter {
    /// Whether `weapon` is carried and has a round left anywhere.
    pub fn can_use(&self, weapon: Weapon) -> bool {
        self.carries(weapon) && (self.magazines[weapon as usize] > 0 || self.spare_rounds(weapon) > 0)
    }

    fn spare_rounds(&self, weapon: Weapon) -> u8 {
        weapon.tuning().reserve.map_or(u8::MAX, |_| self.reserves[weapon as usize])
    }
}

pub fn update(world: &mut World, terrain: &Terrain, seat: Seat, input: Input, events: &mut Events) {
    let fighter = &mut world[seat];
    if fighter.state() == State::Attacking {
        if fighter.state_ticks == 0 {
            fighter.enter(State::Idle, 0);
            fire(world, terrain, seat, events);
        }
        return;
    }
    switch(fighter, seat, input, events);
    reload(fighter, seat, events);

    let loaded = fighter.magazines[fighter.weapon() as usize] > 0 && fighter.reload_ticks == 0;
    let pulled = input.holds(Button::Fire) || fighter.buffered.fire > 0;
    if pulled && loaded && fighter.is_free() && fighter.fire_cooldown_ticks == 0 {
        (fighter.buffered.fire, fighter.protection_ticks, fighter.loud_ticks) = (0, 0, LOUD_TICKS);
        match fighter.weapon().tuning().charge_ticks {
            0 => fire(world, terrain, seat, events),
            ticks => {
                fighter.enter(State::Attacking, ticks);
                events.push(fighter.act(EventKind::Charge, seat));
            }
        }
    }
}

fn switch(fighter: &mut Fighter, seat: Seat, input: Input, events: &mut Events) {
    let held = fighter.weapon();
    let fallback = if fighter.carries(Weapon::Pistol) { Weapon::Pistol } else { held };
    let chose = input.choice() != fighter.last_input.choice() && !input.holds(Button::Spray);
    let wanted = if chose && input.draws_next() {
        Weapon::ALL.iter().copied().find(|&next| next > held && fighter.can_use(next)).unwrap_or(fallback)
    } else if chose && input.choice() > 0 {
        Some(Weapon::from_byte(input.choice() - 1)).filter(|&chosen| fighter.can_use(chosen)).unwrap_or(held)
    } else if fighter.can_use(held) {
        held
    } else {
        fallback
    };
    if wanted != held {
        fighter.draw(wanted);
        events.push(fighter.act(EventKind::Switch, seat));
    }
}

/// A reload goes on behind a shield and through a roll. An empty magazine starts one by itself.
fn reload(fighter: &mut Fighter, seat: Seat, events: &mut Events) {
    let weapon = fighter.weapon();
    let (slot, tuning) = (weapon as usize, weapon.tuning());
    let rounds = tuning.magazine.saturating_sub(fighter.magazines[slot]).min(fighter.spare_rounds(weapon));
    if fighter.reload_ticks > 0 {
        fighter.reload_ticks -= 1;
        if fighter.reload_ticks == 0 {
            fighter.magazines[slot] += rounds;
            fighter.reserves[slot] = fighter.reserves[slot].saturating_sub(rounds);
        }
    } else if rounds > 0 && (fighter.buffered.reload > 0 || fighter.magazines[slot] == 0) {
        let slowing = if fighter.has(Upgrade::Nova) { tuning.reload_ticks / 3 } else { 0 };
        (fighter.buffered.reload, fighter.reload_ticks) = (0, tuning.reload_ticks + slowing);
        events.push(fighter.act(EventKind::Reload, seat));
    }
}

fn fire(world: &mut World, terrain: &Terrain, seat: Seat, events: &mut Events) {
    let variants = world.variants;
    let seeks = variants.has(Variant::Seekers) || world[seat].has(Upgrade::Hound);
    let sought = seeks.then(|| reflect::nearest_to_aim(world, terrain, seat)).flatten();
    let fighter = &mut world[seat];
    let (weapon, pos, aim, first_serial) = (fighter.weapon(), fighter.pos, fighter.aim, fighter.shots);
    let tuning = weapon.tuning();
    let doubled = |upgrade| 1 + u8::from(fighter.has(upgrade));
    let (rounds, wait, barrels) =
        (doubled(Upgrade::Needle), doubled(Upgrade::Cannon), doubled(Upgrade::Twin));
    if !variants.has(Variant::EndlessAmmo) {
        fighter.magazines[weapon as usize] = fighter.magazines[weapon as usize].saturating_sub(rounds);
    }
    if variants.has(Variant::Recoil) {
        fighter.vel =
            fighter.vel - aim.unit().scaled(tuning.push).scaled(RECOIL).ratio(tuning.pellets.into(), 1);
    }
    (fighter.fire_cooldown_ticks, fighter.loud_ticks) = (tuning.interval_ticks * wait, LOUD_TICKS);
    let pellets = tuning.pellets * barrels;
    let between = if tuning.pellets == 1 { TWIN_FAN } else { tuning.fan / i32::from(barrels) };
    fighter.shots = first_serial.wrapping_add(pellets.into());

    // Spread turns the other way in a mirror, so that a mirrored match stays mirrored.
    let across = if aim.unit().x != 0 { aim.unit().x } else { pos.x - terrain.centre().x };
    let handedness = across.to_bits().signum();
    for pellet in 0..pellets {
        let serial = first_serial.wrapping_add(pellet.into());
        let fan = (2 * i32::from(pellet) + 1 - i32::from(pellets)) * between / 2;
        let spread = random::around(tuning.spread, world.seed, serial.into(), seat, Purpose::Spread);
        let turn = if handedness == 0 { fan } else { (fan + spread) * handedness };
        let mut shot = Projectile::new(seat, serial, weapon, pos, aim.turned(turn));
        shot.returning_to = sought.unwrap_or(seat);
        shot.bounces_left += if variants.has(Variant::Bounce) { EXTRA_BOUNCES } else { 0 };
        upgrade::shape(&mut shot, &world[seat]);
        if pellet == 0 {
            events.push(super::Event { angle: aim, ..shot.event(EventKind::Shot) });
        }
        world.launch(shot);
    }
}

/// A plain pistol shot from where `seat` stands, which takes no round.
pub fn fire_one(world: &mut World, seat: Seat, direction: Angle) {
    let shot = Projectile::new(seat, world[seat].next_serial(), Weapon::Pistol, world[seat].pos, direction);
    world.launch(shot);
}

/// Such shots, all round. They go round the way that `seat` faces, so that it is the other way in a mirror.
pub fn fire_ring(world: &mut World, seat: Seat) {
    let step = if world[seat].aim.unit().x < 0 { -Angle::STEPS } else { Angle::STEPS } / RING_SHOTS;
    (0..RING_SHOTS).for_each(|index| fire_one(world, seat, Angle::new(Angle::STEPS / 4 + index * step)));
}
