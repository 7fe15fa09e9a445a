//! The roll, which costs stamina, keeps its direction, and ends in a short recovery.

use crate::input::Input;
use crate::math::{Angle, Vec2};
use crate::seat::Seat;
use crate::tuning::*;
use crate::world::{Event, EventKind, Events, Fighter, State};

pub fn update(fighter: &mut Fighter, seat: Seat, input: Input, events: &mut Events) {
    if fighter.state() == State::Rolling && fighter.state_ticks == 0 {
        fighter.enter(State::Recovering, ROLL_RECOVERY_TICKS);
    }
    // An open reflect window is a commitment: rolling out of it would dodge the price of a miss.
    let may_roll = fighter.is_free() || matches!(fighter.state(), State::Blocking | State::Attacking);
    let stamina = if fighter.has(Upgrade::Mirror) { MIRROR_ROLL_STAMINA } else { ROLL_STAMINA };
    if may_roll && fighter.buffered.roll > 0 && fighter.spend(stamina) {
        let stick = input.stick();
        fighter.buffered.roll = 0;
        fighter.roll_direction = if stick == Vec2::ZERO { fighter.aim } else { Angle::of(stick) };
        fighter.enter(State::Rolling, ROLL_TICKS);
        events.push(Event { angle: fighter.roll_direction, ..fighter.next_event(EventKind::Roll, seat) });
    }
}
