//! The reflect: the window that the shield opens, what a miss costs, and the rally of a shot that is sent back.

use super::math::{times, wide};
use super::projectile::Mark;
use super::random::Purpose;
use super::tuning::*;
use super::{
    Event, EventKind, Events, Fighter, Fx, Mode, Projectile, Seat, State, Terrain, Upgrade, Vec2, World,
};

/// Returns whether it was ready to open.
pub fn open_window(fighter: &mut Fighter, seat: Seat, events: &mut Events) -> bool {
    if fighter.reflect_cooldown_ticks > 0 {
        return false;
    }
    fighter.enter(State::Reflecting, fighter.next_window_ticks());
    fighter.reflect_cooldown_ticks = REFLECT_COOLDOWN_TICKS;
    fighter.window_age_ticks = 0;
    fighter.window_has_met = 0;
    events.push(fighter.act(EventKind::Parry, seat));
    true
}

pub fn age_window(fighter: &mut Fighter, seat: Seat, events: &mut Events) {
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
        events.push(fighter.act(EventKind::Miss, seat));
    }
    match fighter.miss_ticks {
        0 => fighter.enter(State::Blocking, 0),
        ticks => fighter.enter(State::Recovering, ticks),
    }
}

impl Fighter {
    /// How long a window would last that opened now.
    pub fn next_window_ticks(&self) -> u16 {
        self.whole_window_ticks() / if self.shaken_ticks > 0 { 2 } else { 1 }
    }

    /// How long the window that is open lasts in all.
    pub fn window_ticks(&self) -> u16 {
        self.state_ticks.saturating_add(self.window_age_ticks.into())
    }
}

impl Projectile {
    /// What `base` damage has grown to. A perfect return counts as one more.
    pub(super) fn force(&self, base: u8) -> u8 {
        let grow = |damage: u8, _| (u32::from(damage) * REFLECT_DAMAGE_PCT / 100).min(u8::MAX.into()) as u8;
        (0..self.rally.saturating_add(self.is(Mark::Perfect).into())).fold(base, grow)
    }

    /// Whether it goes through a plain block, and breaks it.
    pub fn breaks_guards(&self) -> bool {
        self.rally >= GUARD_BREAKING_RALLY || self.is(Mark::Perfect) || self.weapon().is_unblockable()
    }

    /// For how long it rests, or rested, on the shield that last sent it back.
    pub(super) fn whole_rest_ticks(&self) -> u8 {
        let index = usize::from(self.rally).min(REFLECT_REST_TICKS.len()).checked_sub(1);
        match index {
            Some(_) if self.is(Mark::Whipped) => WHIP_REST_TICKS,
            Some(index) if !self.is(Mark::Splinter) && !self.is_stray() => REFLECT_REST_TICKS[index],
            _ => 0,
        }
    }
}

/// Makes `shot`, which met the shield of `seat` at `offset`, that fighter's own.
pub fn send_back(
    world: &mut World,
    terrain: &Terrain,
    seat: Seat,
    shot: &mut Projectile,
    offset: Vec2,
    events: &mut Events,
) {
    let is_perfect = world[seat].is_perfectly_timed();
    let is_volley = world.mode() == Mode::Volley;
    let aimed_at = (is_perfect || is_volley || shot.is(Mark::Lob) || shot.is_stray())
        .then(|| nearest_to_aim(world, terrain, seat));
    let target = aimed_at.flatten().unwrap_or(shot.owner);
    let holder = &mut world[seat];
    let (gain, cap) = match (is_volley, is_perfect) {
        (true, false) => (VOLLEY_SPEED_GAIN, VOLLEY_SPEED_CAP),
        (true, true) => (REFLECT_SPEED_GAIN, VOLLEY_SPEED_CAP),
        (false, _) if holder.has(Upgrade::Payload) => (Fx::ONE, REFLECT_SPEED_CAP),
        (false, _) => (REFLECT_SPEED_GAIN, REFLECT_SPEED_CAP),
    };
    // A lob or a mine would hardly move.
    let is_slow = shot.is(Mark::Lob) || shot.is(Mark::Mine);
    let speed = times(if is_slow { shot.weapon().tuning().speed } else { shot.vel.length() }, gain).min(cap);
    let normal = holder.aim.unit();
    // The course to take if the target is gone by the time the shot leaves the shield.
    let mirrored = if shot.vel.dot(normal) < 0 { shot.vel.bounced(normal) } else { shot.vel };
    shot.vel = if mirrored == Vec2::ZERO { normal } else { mirrored }.with_length(speed);
    shot.pos = holder.pos;
    shot.owner = seat;
    shot.returning_to = target;
    shot.rally = shot.rally.saturating_add(1);
    let marks =
        [(is_perfect, Mark::Perfect), (is_volley, Mark::Volley), (holder.has(Upgrade::Whip), Mark::Whipped)];
    shot.marks = marks.into_iter().map(|(is_so, mark)| u8::from(is_so) << mark as u8).sum();
    shot.rest_ticks = if is_volley { VOLLEY_REST_TICKS } else { shot.whole_rest_ticks() };
    // Its own shot, back from a mirror, with nobody in sight to send it to.
    if target == seat {
        (shot.vel, shot.rest_ticks) = (normal.with_length(speed), 0);
    }
    shot.age_ticks = 0;
    shot.life_ticks = shot.weapon().tuning().life_ticks.max(REFLECT_LIFE_TICKS);

    let pos = holder.pos + offset.with_length(SHIELD_RADIUS);
    credit(
        holder,
        Event { victim: target, pos, angle: holder.aim, ..shot.event(EventKind::Reflect) },
        is_perfect,
        events,
    );
}

/// The open window of `seat` has met a monster's charge, which `charge` is about.
pub fn parry(world: &mut World, seat: Seat, charge: Event, events: &mut Events) {
    let holder = &mut world[seat];
    let pos = holder.pos + (charge.pos - holder.pos).with_length(SHIELD_RADIUS);
    let event = Event { pos, angle: holder.aim, rally: 1, serial: holder.score.reflects, ..charge };
    credit(holder, event, holder.is_perfectly_timed(), events);
}

/// For a window that has met something.
fn credit(holder: &mut Fighter, event: Event, is_perfect: bool, events: &mut Events) {
    let is_first = std::mem::replace(&mut holder.window_has_met, 1) == 0;
    holder.reflect_cooldown_ticks = 0;
    holder.shaken_ticks = 0;
    holder.miss_ticks = 0;
    holder.protection_ticks = 0;
    holder.score.reflects = holder.score.reflects.saturating_add(1);
    holder.score.best_rally = holder.score.best_rally.max(event.rally);
    events.push(event);
    // A whole volley earns it once.
    if is_perfect && is_first {
        reward(holder);
        events.push(Event { kind: EventKind::Perfect, ..event });
    }
}

fn reward(holder: &mut Fighter) {
    holder.score.perfects = holder.score.perfects.saturating_add(1);
    holder.stamina = holder.stamina.saturating_add(PERFECT_STAMINA).min(STAMINA);
    let weapon = holder.weapon();
    let loaded = &mut holder.magazines[weapon as usize];
    *loaded = loaded.saturating_add(1).min(weapon.tuning().magazine);
}

/// Of the enemies in front of `seat` with no wall between, or in Volley, of them all. Chance settles a tie.
pub fn nearest_to_aim(world: &World, terrain: &Terrain, seat: Seat) -> Option<Seat> {
    let (pos, aim) = (world[seat].pos, world[seat].aim.unit());
    let in_sight = world.living().filter(|&(other, enemy)| {
        let is_in_view = || (enemy.pos - pos).dot(aim) > 0 && terrain.is_clear(pos, enemy.pos);
        world.are_enemies(seat, other) && (world.mode() == Mode::Volley || is_in_view())
    });
    let cosine = |offset: Vec2| offset.dot(aim) / wide(offset.length()).max(1);
    let best = in_sight.max_by_key(|&(other, enemy)| {
        (cosine(enemy.pos - pos), world.chance(u32::MAX, other, Purpose::TieBreak))
    });
    best.map(|(other, _)| other)
}

/// A returned shot stays on the shield, and then leaves for wherever its target is by then.
pub fn rest(world: &World, shot: &mut Projectile) {
    shot.rest_ticks -= 1;
    let (holder, target) = (&world[shot.owner], &world[shot.returning_to]);
    if holder.is_alive() {
        shot.pos = holder.pos;
    }
    if shot.rest_ticks == 0 && target.is_alive() && target.pos != shot.pos {
        shot.vel = (target.pos - shot.pos).with_length(shot.vel.length());
    }
}

/// It bends toward its target until it has passed them.
pub fn curve(world: &World, shot: &mut Projectile, share: Fx) {
    let target = &world[shot.returning_to];
    if target.is_alive() {
        bend(shot, target.pos, share);
    }
}

pub fn bend(shot: &mut Projectile, target: Vec2, share: Fx) {
    let offset = target - shot.pos;
    if offset.dot(shot.vel) > 0 {
        let speed = shot.vel.length();
        let pull = shot.vel.perpendicular().scaled(share);
        // No further than onto the line to them, or it would weave.
        let aside = offset.with_length(speed).dot(shot.vel.perpendicular()) / wide(speed).max(1);
        let most = wide(pull.length()).max(1);
        shot.vel = (shot.vel + pull.ratio(aside.clamp(-most, most), most)).with_length(speed);
    }
}
