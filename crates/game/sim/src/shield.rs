//! The shield: raising it, blocking, wear and breaking.

use super::math::Fx;
use super::tuning::*;
use super::{
    Button, Event, EventKind, Events, Fighter, Input, Projectile, Seat, State, Upgrade, Variant, Variants,
    Vec2, World, reflect,
};

pub fn update(fighter: &mut Fighter, seat: Seat, input: Input, variants: Variants, events: &mut Events) {
    reflect::age_window(fighter, seat, events);

    let can_block = !variants.has(Variant::NoBlock);
    let held = input.holds(Button::Shield) && can_block;
    if fighter.state() == State::Blocking && !held {
        fighter.enter(State::Idle, 0);
    } else if fighter.is_guarding() {
        if fighter.buffered.fire > 0 && reflect::open_window(fighter, seat, events) {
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
        // Raised quietly, it only blocks, and so risks no miss.
        if (input.holds(Button::Sneak) && can_block) || !reflect::open_window(fighter, seat, events) {
            events.push(fighter.act(EventKind::ShieldRaised, seat));
        }
    }

    if !fighter.is_guarding() {
        let mend = if fighter.has(Upgrade::Battery) { BATTERY_MEND_PER_TICK } else { SHIELD_MEND_PER_TICK };
        fighter.shield = fighter.shield.saturating_add(mend).min(SHIELD);
    }
}

impl Fighter {
    pub fn raising_stamina(&self) -> u16 {
        if self.has(Upgrade::Ram) { 2 * SHIELD_STAMINA } else { SHIELD_STAMINA }
    }
}

fn can_raise(fighter: &Fighter) -> bool {
    fighter.is_free() && fighter.shield_cooldown_ticks == 0 && fighter.shield >= SHIELD_TO_RAISE
}

/// Whether the shield stands between its holder and something at `offset` from them.
pub fn covers(fighter: &Fighter, offset: Vec2) -> bool {
    fighter.is_guarding() && fighter.aim.faces(offset, fighter.upgrades.shield_half_arc())
}

/// Takes `shot`, coming along `direction`, on the shield of `seat`.
pub fn block(world: &mut World, seat: Seat, shot: &Projectile, direction: Vec2, events: &mut Events) {
    let (holder, tuning) = (&mut world[seat], shot.weapon().tuning());
    if holder.protection_ticks == 0 {
        let wear = if holder.has(Upgrade::Tower) { 2 * tuning.shield_wear } else { tuning.shield_wear };
        holder.shield = if shot.breaks_guards() { 0 } else { holder.shield.saturating_sub(wear) };
    }
    holder.vel += direction.with_length(tuning.push);
    let pos = holder.pos - direction.with_length(SHIELD_RADIUS);
    events.push(Event { victim: seat, pos, ..shot.event(EventKind::Block) });
}

/// Runs after every shot of the tick, so that the order in which they arrived does not matter.
pub fn break_worn(world: &mut World, events: &mut Events) {
    for seat in Seat::all() {
        let fighter = &mut world[seat];
        if fighter.is_guarding() && fighter.shield == 0 {
            fighter.enter(State::Stunned, SHIELD_BREAK_STUN_TICKS);
            let is_its_block = |event: &Event| event.kind == EventKind::Block && event.victim == seat;
            let rally = events.iter().filter(is_its_block).map(|block| block.rally).max().unwrap_or(0);
            events.push(Event { rally, ..fighter.act(EventKind::ShieldBroken, seat) });
        }
    }
}

/// How near a shot's centre must come to touch a raised shield.
pub const REACH: Fx = SHIELD_RADIUS.saturating_add(SHOT_RADIUS);
