//! Play in rounds: one life each, and the last side standing takes the round.

use bytemuck::{Pod, Zeroable};

use super::tuning::{DRAFT_TICKS, ROUND_BREAK_TICKS, ROUND_UNARMED_TICKS};
use super::{Arena, Event, EventKind, Events, Mode, Pickup, Seat, State, Vec2, World, byte_enum, rotation};

byte_enum! {
    Phase {
        Fight,
        /// The round is decided, and its last kill is shown again.
        Break,
        Draft,
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Pod, Zeroable)]
#[repr(C)]
pub struct Round {
    /// From 1.
    pub number: u16,
    /// Of its fight. Fighters spawn only while it is 0.
    pub age_ticks: u16,
    /// What is left of a break or a draft.
    pub pause_ticks: u16,
    /// In Volley, until the next shot is served.
    pub(super) serve_ticks: u16,
    phase: u8,
    /// Whether each round has a new arena.
    pub(super) rotates: u8,
    /// One more than its place among the built-in maps, or 0 for the arena that the match began on.
    pub(super) arena: u16,
}

impl Round {
    /// In a mode without rounds, it is always the fight.
    pub fn phase(&self) -> Phase {
        Phase::from_byte(self.phase)
    }

    fn pause(&mut self, phase: Phase, ticks: u16) {
        (self.phase, self.pause_ticks) = (phase as u8, ticks);
    }

    pub(super) fn event(&self, kind: EventKind, actor: Seat, pos: Vec2) -> Event {
        Event { serial: self.number, detail: self.number as u8, ..Event::new(kind, actor, pos) }
    }
}

impl World {
    pub(super) fn allows_spawns(&self) -> bool {
        self.mode() != Mode::Wilds && (!self.mode().has_rounds() || self.round.age_ticks == 0)
    }

    /// Whether one more round, or kill, or a few more seconds of holding points, could end the match.
    /// In the Wilds, whether a boss is being fought.
    pub fn is_match_point(&self) -> bool {
        if self.mode() == Mode::Wilds {
            return self.wilds.wild().any(|(_, monster)| monster.species().is_boss() && monster.is_alert());
        }
        let near = (self.score_target / 10).max(1);
        self.score_target > 1 && self.leader().0.saturating_add(near) >= self.score_target
    }
}

/// Runs first in a tick, since a new round may be in another arena.
pub fn end_pause(world: &mut World, events: &mut Events) {
    let phase = world.round.phase();
    if phase == Phase::Fight {
        return;
    }
    world.round.pause_ticks = world.round.pause_ticks.saturating_sub(1);
    if world.round.pause_ticks > 0 {
        return;
    }
    if phase == Phase::Break && world.mode().has_upgrades() {
        world.round.pause(Phase::Draft, DRAFT_TICKS);
        return events.push(world.round.event(EventKind::DraftBegan, Seat::default(), Vec2::ZERO));
    }
    world.round = Round { age_ticks: 0, serve_ticks: 0, ..world.round };
    world.round.pause(Phase::Fight, 0);
    world.clear_arena();
    for fighter in world.fighters.iter_mut().filter(|fighter| fighter.state() != State::Vacant) {
        // Nothing of a fighter may be left outside a smaller arena.
        fighter.revive(Vec2::ZERO, fighter.aim);
        fighter.enter(State::Dead, 0);
    }
    rotation::move_on(world);
}

/// Runs after the dead are brought back.
pub fn update(world: &mut World, arena: &Arena, events: &mut Events) {
    if !world.mode().has_rounds() || world.round.phase() != Phase::Fight {
        return;
    }
    if world.round.age_ticks == 0 {
        // A round opens with pistols and upgrades alone. With a scatter at every spawn, it would be over at once.
        let pads = world.pad_ticks.iter_mut().zip(&arena.pads);
        for (ticks, _) in pads.filter(|(_, pad)| matches!(pad.pickup, Pickup::Weapon(_))) {
            *ticks = ROUND_UNARMED_TICKS;
        }
    }
    let round = &mut world.round;
    if round.age_ticks == 0 {
        round.number = round.number.saturating_add(1);
        events.push(round.event(EventKind::RoundBegan, Seat::default(), Vec2::ZERO));
    }
    round.age_ticks = round.age_ticks.saturating_add(1);

    let standing = world.living().map(|(seat, _)| seat).next();
    if standing.is_some_and(|first| world.living().any(|(other, _)| world.are_enemies(first, other))) {
        return;
    }
    world.round.pause(Phase::Break, ROUND_BREAK_TICKS);
    world.retain_projectiles(|_, _| false);
    match standing {
        Some(winner) => {
            award(world, winner);
            events.push(world.round.event(EventKind::RoundWon, winner, world[winner].pos));
        }
        None => events.push(world.round.event(EventKind::RoundDrawn, Seat::default(), Vec2::ZERO)),
    }
}

/// The round goes to all on the `winner`'s side, and they are owed no upgrade.
fn award(world: &mut World, winner: Seat) {
    if world.mode().has_teams() {
        let score = &mut world.team_scores[world[winner].team() as usize];
        *score = score.saturating_add(1);
    }
    for seat in Seat::all() {
        if world[seat].state() != State::Vacant && !world.are_enemies(seat, winner) {
            world[seat].score.rounds = world[seat].score.rounds.saturating_add(1);
            world[seat].picked_round = world.round.number as u8;
        }
    }
}
