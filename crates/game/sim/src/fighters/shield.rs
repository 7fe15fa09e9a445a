//! Raising and lowering the shield, its reflect window, and breaking it.

use crate::input::{Button, Input};
use crate::seat::Seat;
use crate::tuning::*;
use crate::world::{Event, EventKind, Events, Fighter, State, World};

pub fn update(fighter: &mut Fighter, seat: Seat, input: Input, variants: Variants, events: &mut Events) {
    age_window(fighter, seat, events);

    let can_block = !variants.contains(Variant::NoBlock);
    let held = input.holds(Button::Shield) && can_block;
    if fighter.state() == State::Blocking && !held {
        fighter.enter(State::Idle, 0);
    } else if fighter.is_guarding() {
        if fighter.buffered.fire > 0 && open_window(fighter, seat, events) {
            fighter.buffered.fire = 0;
            fighter.miss_ticks = REFLECT_MISS_TICKS;
        }
    } else if (held || fighter.buffered.shield > 0)
        && can_raise(fighter)
        && (can_block || fighter.reflect_cooldown_ticks == 0)
        && fighter.spend(fighter.raising_stamina())
    {
        fighter.buffered.shield = 0;
        fighter.buffered.fire = 0;
        fighter.enter(State::Blocking, 0);
        // A shield that is raised while sneaking only blocks, and so risks no miss.
        if (input.holds(Button::Sneak) && can_block) || !open_window(fighter, seat, events) {
            events.push(fighter.next_event(EventKind::ShieldRaised, seat));
        }
    }

    if !fighter.is_guarding() {
        let mend = if fighter.has(Upgrade::Battery) { BATTERY_MEND_PER_TICK } else { SHIELD_MEND_PER_TICK };
        fighter.shield = fighter.shield.saturating_add(mend).min(SHIELD);
    }
}

fn can_raise(fighter: &Fighter) -> bool {
    fighter.is_free() && fighter.shield_cooldown_ticks == 0 && fighter.shield >= SHIELD_TO_RAISE
}

/// Opens the reflect window, unless it is cooling down. Returns whether it opened.
fn open_window(fighter: &mut Fighter, seat: Seat, events: &mut Events) -> bool {
    if fighter.reflect_cooldown_ticks > 0 {
        return false;
    }
    fighter.enter(State::Reflecting, fighter.next_window_ticks());
    fighter.reflect_cooldown_ticks = REFLECT_COOLDOWN_TICKS;
    fighter.window_age_ticks = 0;
    fighter.window_has_met = 0;
    events.push(fighter.next_event(EventKind::Parry, seat));
    true
}

/// Closes a reflect window whose time is up, and charges for a miss.
fn age_window(fighter: &mut Fighter, seat: Seat, events: &mut Events) {
    if fighter.state() != State::Reflecting {
        return;
    }
    fighter.window_age_ticks = fighter.window_age_ticks.saturating_add(1);
    if fighter.state_ticks > 0 {
        return;
    }
    if fighter.window_has_met == 0 {
        fighter.spend(MISS_STAMINA.min(fighter.stamina));
        fighter.shaken_ticks = SHAKEN_TICKS;
        events.push(fighter.next_event(EventKind::Miss, seat));
    }
    match fighter.miss_ticks {
        0 => fighter.enter(State::Blocking, 0),
        ticks => fighter.enter(State::Recovering, ticks.into()),
    }
}

/// Breaks each shield that is worn out. This runs after every shot of the tick, so that the order in which they
/// arrived does not matter.
pub fn break_worn(world: &mut World, events: &mut Events) {
    for seat in Seat::all() {
        let fighter = &mut world[seat];
        if fighter.is_guarding() && fighter.shield == 0 {
            fighter.enter(State::Stunned, SHIELD_BREAK_STUN_TICKS);
            let is_its_block = |event: &Event| event.kind == EventKind::Block && event.victim == seat;
            let rally = events.iter().filter(is_its_block).map(|block| block.rally).max().unwrap_or(0);
            events.push(Event { rally, ..fighter.next_event(EventKind::ShieldBroken, seat) });
        }
    }
}
