//! The shield: raising it, blocking, wear, breaking, and the reflect that sends a shot back.

use super::math::{Fx, times};
use super::tuning::*;
use super::{Button, Event, EventKind, Events, Fighter, Input, Projectile, Seat, State, Vec2, World};

pub fn update(fighter: &mut Fighter, seat: Seat, input: Input, events: &mut Events) {
    if fighter.state() == State::Reflecting && fighter.state_ticks == 0 {
        match fighter.miss_ticks {
            0 => fighter.enter(State::Blocking, 0),
            ticks => fighter.enter(State::Recovering, ticks),
        }
    }

    let held = input.holds(Button::Shield);
    if fighter.state() == State::Blocking && !held {
        fighter.enter(State::Idle, 0);
    } else if fighter.is_guarding() {
        if fighter.buffered.fire > 0 && open_window(fighter, seat, events) {
            fighter.buffered.fire = 0;
            fighter.miss_ticks = REFLECT_MISS_TICKS;
        }
    } else if (held || fighter.buffered.shield > 0) && can_raise(fighter) && fighter.spend(SHIELD_STAMINA) {
        fighter.buffered.shield = 0;
        fighter.enter(State::Blocking, 0);
        if !open_window(fighter, seat, events) {
            events.push(fighter.act(EventKind::ShieldRaised, seat));
        }
    }

    if !fighter.is_guarding() {
        fighter.shield = fighter.shield.saturating_add(SHIELD_MEND_PER_TICK).min(SHIELD);
    }
}

fn can_raise(fighter: &Fighter) -> bool {
    fighter.is_free() && fighter.shield_cooldown_ticks == 0 && fighter.shield >= SHIELD_TO_RAISE
}

fn open_window(fighter: &mut Fighter, seat: Seat, events: &mut Events) -> bool {
    let ready = fighter.reflect_cooldown_ticks == 0;
    if ready {
        fighter.enter(State::Reflecting, REFLECT_WINDOW_TICKS);
        fighter.reflect_cooldown_ticks = REFLECT_COOLDOWN_TICKS;
        events.push(fighter.act(EventKind::Parry, seat));
    }
    ready
}

/// Whether the shield stands between its holder and something at `offset` from them.
pub fn covers(fighter: &Fighter, offset: Vec2) -> bool {
    fighter.is_guarding() && fighter.aim.faces(offset, SHIELD_HALF_ARC)
}

/// Takes `shot`, coming along `direction`, on the shield of `seat`.
pub fn block(world: &mut World, seat: Seat, shot: &Projectile, direction: Vec2, events: &mut Events) {
    let (holder, tuning) = (&mut world[seat], shot.weapon().tuning());
    if holder.protection_ticks == 0 {
        holder.shield = holder.shield.saturating_sub(tuning.shield_wear);
    }
    holder.vel += direction.with_length(tuning.push);
    let pos = holder.pos - direction.with_length(SHIELD_RADIUS);
    events.push(Event { victim: seat, pos, ..shot.event(EventKind::Block) });
}

/// Makes `shot`, which met the shield of `seat` at `offset`, that fighter's own.
pub fn reflect(world: &mut World, seat: Seat, shot: &mut Projectile, offset: Vec2, events: &mut Events) {
    let holder = &mut world[seat];
    let speed = times(shot.vel.length(), REFLECT_SPEED_GAIN).min(REFLECT_SPEED_CAP);
    let normal = holder.aim.unit();
    // The course to take if the shooter is gone by the time the shot leaves the shield.
    let mirrored = if shot.vel.dot(normal) < 0 { shot.vel.bounced(normal) } else { shot.vel };
    shot.return_from(seat, holder.pos, mirrored.with_length(speed));

    (holder.reflect_cooldown_ticks, holder.miss_ticks) = (0, 0);
    holder.protection_ticks = 0;
    holder.score.reflects = holder.score.reflects.saturating_add(1);
    holder.score.best_rally = holder.score.best_rally.max(shot.rally);
    let pos = holder.pos + offset.with_length(SHIELD_RADIUS);
    events.push(Event {
        victim: shot.returning_to,
        pos,
        angle: holder.aim,
        ..shot.event(EventKind::Reflect)
    });
}

/// Runs after every shot of the tick, so that the order in which they arrived does not matter.
pub fn break_worn(world: &mut World, events: &mut Events) {
    for seat in Seat::all() {
        let fighter = &mut world[seat];
        if fighter.is_guarding() && fighter.shield == 0 {
            fighter.enter(State::Stunned, SHIELD_BREAK_STUN_TICKS);
            events.push(fighter.act(EventKind::ShieldBroken, seat));
        }
    }
}

/// How near a shot's centre must come to touch a raised shield.
pub const REACH: Fx = SHIELD_RADIUS.saturating_add(SHOT_RADIUS);
