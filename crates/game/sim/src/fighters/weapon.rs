//! Switching, reloading, charging and firing weapons.

use strum::VariantArray;

use crate::combat::targeting;
use crate::combat::targeting::Scope;
use crate::input::{Button, Input};
use crate::map::Terrain;
use crate::random;
use crate::random::Purpose;
use crate::seat::Seat;
use crate::tuning::*;
use crate::world::{Combatant, Event, EventKind, Events, Fighter, Projectile, State, World};

/// The weapon that a variant makes everyone use just now, if there is one.
pub fn forced(world: &World) -> Option<Weapon> {
    let turn = match (world.has(Variant::Roulette), world.has(Variant::OneWeapon)) {
        (true, _) => world.clock / ROULETTE_TICKS,
        (false, true) => 0,
        (false, false) => return None,
    };
    // Where only returns hurt, a weapon that cannot be returned would leave no way to win.
    let is_usable = |weapon: &&Weapon| !(weapon.is_unblockable() && world.has(Variant::OnlyReturns));
    let first = random::below(1 << 16, world.seed, 0, Seat::default(), Purpose::Variant);
    let mut usable = Weapon::VARIANTS.iter().filter(is_usable).copied();
    usable.nth((first + turn) as usize % usable.clone().count())
}

pub fn hand_out_forced(world: &mut World, events: &mut Events) {
    let Some(weapon) = forced(world) else { return };
    for (seat, fighter) in Seat::all().zip(&mut world.fighters).filter(|(_, fighter)| fighter.is_alive()) {
        fighter.reserves[weapon as usize] = weapon.tuning().reserve.unwrap_or(0);
        if fighter.carried() != weapon && fighter.state() != State::Attacking {
            fighter.arm_only(weapon);
            fighter.draw(weapon);
            events.push(fighter.next_event(EventKind::Switch, seat));
        }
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
                events.push(fighter.next_event(EventKind::Charge, seat));
            }
        }
    }
}

fn switch(fighter: &mut Fighter, seat: Seat, input: Input, events: &mut Events) {
    let held = fighter.weapon();
    let fallback = if fighter.carries(Weapon::Pistol) { Weapon::Pistol } else { held };
    let chose = input.choice() != fighter.last_input.choice() && !input.holds(Button::Spray);
    let wanted = if chose && input.draws_next() {
        Weapon::VARIANTS
            .iter()
            .copied()
            .find(|&next| next > held && fighter.can_use(next))
            .unwrap_or(fallback)
    } else if chose && input.choice() > 0 {
        Some(Weapon::from_repr(input.choice() - 1).unwrap_or_default())
            .filter(|&chosen| fighter.can_use(chosen))
            .unwrap_or(held)
    } else if fighter.can_use(held) {
        held
    } else {
        fallback
    };
    if wanted != held {
        fighter.draw(wanted);
        events.push(fighter.next_event(EventKind::Switch, seat));
    }
}

/// A reload goes on behind a shield and through a roll. An empty magazine starts a reload by itself.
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
        (fighter.buffered.reload, fighter.reload_ticks) = (0, tuning.reload_ticks);
        events.push(fighter.next_event(EventKind::Reload, seat));
    }
}

fn fire(world: &mut World, terrain: &Terrain, seat: Seat, events: &mut Events) {
    let variants = world.variants();
    let seeks = variants.contains(Variant::Seekers) || world[seat].has(Upgrade::Hound);
    let sought = seeks.then(|| targeting::nearest_to_aim(world, terrain, seat, Scope::InSight)).flatten();
    let fighter = &mut world[seat];
    let (weapon, pos, aim, first_serial) = (fighter.weapon(), fighter.pos, fighter.aim, fighter.shot_count);
    let tuning = weapon.tuning();
    let doubled = |upgrade| 1 + u8::from(fighter.has(upgrade));
    let (rounds, wait, barrels) =
        (doubled(Upgrade::Needle), doubled(Upgrade::Cannon), doubled(Upgrade::Twin));
    if !variants.contains(Variant::EndlessAmmo) {
        fighter.magazines[weapon as usize] = fighter.magazines[weapon as usize].saturating_sub(rounds);
    }
    if variants.contains(Variant::Recoil) {
        fighter.vel =
            fighter.vel - aim.unit().scaled(tuning.push).scaled(RECOIL).ratio(tuning.pellets.into(), 1);
    }
    (fighter.fire_cooldown_ticks, fighter.loud_ticks) = (tuning.interval_ticks * wait, LOUD_TICKS);
    let pellets = tuning.pellets * barrels;
    let between = if tuning.pellets == 1 { TWIN_FAN } else { tuning.fan / i32::from(barrels) };
    fighter.shot_count = first_serial.wrapping_add(pellets.into());

    // The spread turns the other way for a fighter who faces left, so that a mirrored match stays mirrored.
    let across = if aim.unit().x != 0 { aim.unit().x } else { pos.x - terrain.centre().x };
    let handedness = across.to_bits().signum();
    for pellet in 0..pellets {
        let serial = first_serial.wrapping_add(pellet.into());
        let fan = (2 * i32::from(pellet) + 1 - i32::from(pellets)) * between / 2;
        let spread = random::around(tuning.spread, world.seed, serial.into(), seat, Purpose::Spread);
        let turn = if handedness == 0 { fan } else { (fan + spread) * handedness };
        let mut shot = Projectile::new(seat, serial, weapon, pos, aim.turned(turn));
        if let Some(target) = sought {
            shot.hand_over(Combatant::Fighter(seat), target);
        }
        shot.bounces_left += if variants.contains(Variant::Bounce) { EXTRA_BOUNCES } else { 0 };
        apply_upgrades(&mut shot, &world[seat]);
        if pellet == 0 {
            events.push(Event { angle: aim, ..shot.event(EventKind::Shot) });
        }
        world.launch(shot);
    }
}

/// Applies the upgrades of `owner` to a shot that they have just fired.
fn apply_upgrades(shot: &mut Projectile, owner: &Fighter) {
    if !owner.upgrades().is_empty() {
        shot.vel = shot
            .vel
            .ratio(owner.pct_with(Upgrade::Needle, NEEDLE_SPEED_PCT).into(), 100)
            .at_most(TOP_SHOT_SPEED);
        shot.bounces_left += if owner.has(Upgrade::Ricochet) { EXTRA_BOUNCES } else { 0 };
    }
}
