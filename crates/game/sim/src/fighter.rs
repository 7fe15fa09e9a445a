//! A fighter's state, and the state machine that the other systems move it through.

use bytemuck::{Pod, Zeroable};

use super::bot::Mind;
use super::tuning::*;
use super::upgrade::Charms;
use super::{
    Angle, Button, Event, EventKind, Input, MAX_SEATS, Seat, Team, Upgrade, Upgrades, Vec2, byte_enum,
};

/// Rounded up so that a fighter has no padding.
const WEAPON_SLOTS: usize = Weapon::ALL.len().next_multiple_of(2);
const _: () =
    assert!(Weapon::ALL.len() <= u8::BITS as usize, "`Fighter::carried` needs a bit for each weapon");

byte_enum! {
    State {
        Vacant,
        Dead,
        Idle,
        Moving,
        Rolling,
        /// Winding up an unblockable shot.
        Attacking,
        Blocking,
        /// Blocking, with the reflect window open.
        Reflecting,
        Stunned,
        /// Able to move but not to act, after a roll or a missed reflect.
        Recovering,
        /// Its player is a monster just now, and it is only carried along.
        Riding,
    }
}

/// Ticks for which each press still counts.
#[derive(Clone, Copy, Debug, PartialEq, Pod, Zeroable)]
#[repr(C)]
pub struct Buffered {
    pub fire: u8,
    pub shield: u8,
    pub roll: u8,
    pub reload: u8,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Pod, Zeroable)]
#[repr(C)]
pub struct Score {
    pub kills: u16,
    pub deaths: u16,
    pub reflects: u16,
    /// Those won.
    pub rounds: u16,
    /// Returns that were perfect.
    pub perfects: u16,
    pub best_rally: u8,
    pub streak: u8,
    /// The furthest that it, or its team, has been behind the leader.
    pub worst_deficit: u16,
    /// By the victim's seat.
    pub kills_of: [u8; MAX_SEATS],
}

#[derive(Clone, Copy, Debug, PartialEq, Pod, Zeroable)]
#[repr(C)]
pub struct Fighter {
    pub pos: Vec2,
    pub vel: Vec2,
    pub upgrades: Upgrades,
    pub charms: Charms,
    pub last_input: Input,
    pub aim: Angle,
    pub roll_direction: Angle,
    pub occupant: u16,
    /// Ticks left in a state that ends by itself.
    pub state_ticks: u16,
    pub stamina: u16,
    pub shield: u16,
    /// Numbers this fighter's shots.
    pub shots: u16,
    /// Numbers this fighter's other events.
    pub acts: u16,
    pub score: Score,
    state: u8,
    pub(super) team: u8,
    handicap: u8,
    /// The last round after which it has picked an upgrade, or was owed none. It wraps.
    pub(super) picked_round: u8,
    level: u8,
    weapon: u8,
    pub health: u8,
    /// One bit for each [`Weapon`].
    pub(super) carried: u8,
    pub shield_cooldown_ticks: u8,
    pub reflect_cooldown_ticks: u8,
    pub fire_cooldown_ticks: u8,
    pub reload_ticks: u8,
    pub spray_cooldown_ticks: u8,
    pub protection_ticks: u8,
    pub loud_ticks: u8,
    pub stamina_rest_ticks: u8,
    /// While this runs, a window is half as long.
    pub shaken_ticks: u8,
    /// For how long the window has been open.
    pub(super) window_age_ticks: u8,
    /// Whether it has sent anything back.
    pub(super) window_has_met: u8,
    style: u8,
    /// What the shield owes if its open window closes now: [`REFLECT_MISS_TICKS`] lowered, or nothing.
    pub(super) miss_ticks: u16,
    pub(super) buffered: Buffered,
    pub magazines: [u8; WEAPON_SLOTS],
    pub reserves: [u8; WEAPON_SLOTS],
    pub(super) mind: Mind,
}

impl Fighter {
    pub(super) fn new(occupant: u16, team: Team, level: Level) -> Self {
        Self { occupant, team: team as u8, level: level as u8, state: State::Dead as u8, ..Self::zeroed() }
    }

    /// A new life: only the score, the upgrades and who this is carry over.
    pub(super) fn revive(&mut self, pos: Vec2, aim: Angle) {
        let Self { occupant, team, level, style, handicap, score, upgrades, picked_round, .. } = *self;
        let Self { shots, acts, last_input, .. } = *self;
        let lasting = Self { occupant, team, level, style, handicap, score, upgrades, ..Self::zeroed() };
        *self = Self { pos, aim, picked_round, shots, acts, last_input, ..lasting };
        self.health = if self.has(Upgrade::Phoenix) { PHOENIX_START_HEALTH } else { HEALTH };
        (self.stamina, self.shield) = (STAMINA, SHIELD);
        self.protection_ticks = PROTECTION_TICKS;
        self.arm(Weapon::Pistol);
        self.enter(State::Idle, 0);
    }

    pub fn state(&self) -> State {
        State::from_byte(self.state)
    }

    pub fn team(&self) -> Team {
        Team::from_byte(self.team)
    }

    pub fn level(&self) -> Level {
        Level::from_byte(self.level)
    }

    pub fn style(&self) -> Style {
        Style::from_byte(self.style)
    }

    pub fn set_style(&mut self, style: Style) {
        self.style = style as u8;
    }

    pub fn handicap(&self) -> Handicap {
        Handicap::from_byte(self.handicap)
    }

    pub fn set_handicap(&mut self, handicap: Handicap) {
        self.handicap = handicap as u8;
    }

    pub fn has(&self, upgrade: Upgrade) -> bool {
        self.upgrades.has(upgrade)
    }

    pub fn weapon(&self) -> Weapon {
        Weapon::from_byte(self.weapon)
    }

    pub fn is_alive(&self) -> bool {
        self.state() > State::Dead
    }

    pub fn is_guarding(&self) -> bool {
        matches!(self.state(), State::Blocking | State::Reflecting)
    }

    /// Doing nothing that stands in the way of firing or raising the shield.
    pub(super) fn is_free(&self) -> bool {
        matches!(self.state(), State::Idle | State::Moving)
    }

    pub fn is_invulnerable(&self) -> bool {
        self.protection_ticks > 0
            || self.state() == State::Riding
            || (self.state() == State::Rolling && self.state_ticks > ROLL_TICKS / 2)
    }

    pub fn carries(&self, weapon: Weapon) -> bool {
        self.carried & (1 << weapon as u8) != 0
    }

    /// Starts carrying `weapon`, loaded.
    pub(super) fn arm(&mut self, weapon: Weapon) {
        self.carried |= 1 << weapon as u8;
        self.magazines[weapon as usize] = weapon.tuning().magazine;
    }

    /// Takes `weapon` in hand, which abandons a reload.
    pub(super) fn draw(&mut self, weapon: Weapon) {
        self.weapon = weapon as u8;
        self.reload_ticks = 0;
        self.fire_cooldown_ticks = self.fire_cooldown_ticks.max(SWITCH_TICKS);
    }

    /// Every change of state passes through here, so every way of losing the guard starts its cooldown.
    pub(super) fn enter(&mut self, state: State, ticks: u16) {
        let was_guarding = self.is_guarding();
        (self.state, self.state_ticks, self.miss_ticks) = (state as u8, ticks, 0);
        if was_guarding && !self.is_guarding() {
            self.shield_cooldown_ticks = SHIELD_COOLDOWN_TICKS;
        }
    }

    /// Spends stamina if there is enough.
    pub(super) fn spend(&mut self, stamina: u16) -> bool {
        let Some(left) = self.stamina.checked_sub(stamina) else { return false };
        (self.stamina, self.stamina_rest_ticks) = (left, STAMINA_REST_TICKS);
        true
    }

    pub(super) fn pressed(&self, input: Input, button: Button) -> bool {
        input.holds(button) && !self.last_input.holds(button)
    }

    pub(super) fn next_serial(&mut self) -> u16 {
        self.shots = self.shots.wrapping_add(1);
        self.shots.wrapping_sub(1)
    }

    /// An event about this fighter alone, with a serial number of its own.
    pub(super) fn act(&mut self, kind: EventKind, seat: Seat) -> Event {
        self.acts = self.acts.wrapping_add(1);
        Event {
            serial: self.acts,
            angle: self.aim,
            weapon: self.weapon(),
            ..Event::new(kind, seat, self.pos)
        }
    }

    /// Runs the timers, takes in the presses, and ends the states that need no other system to end them.
    pub(super) fn begin_tick(&mut self, input: Input) {
        for timer in [
            &mut self.shield_cooldown_ticks,
            &mut self.reflect_cooldown_ticks,
            &mut self.shaken_ticks,
            &mut self.fire_cooldown_ticks,
            &mut self.spray_cooldown_ticks,
            &mut self.protection_ticks,
            &mut self.loud_ticks,
            &mut self.stamina_rest_ticks,
        ] {
            *timer = timer.saturating_sub(1);
        }
        self.state_ticks = self.state_ticks.saturating_sub(1);
        if self.stamina_rest_ticks == 0 {
            self.stamina = self.stamina.saturating_add(STAMINA_PER_TICK).min(STAMINA);
        }

        let buffer = |left: u8, button| {
            if self.pressed(input, button) { BUFFER_TICKS } else { left.saturating_sub(1) }
        };
        self.buffered = Buffered {
            fire: buffer(self.buffered.fire, Button::Fire),
            shield: buffer(self.buffered.shield, Button::Shield),
            roll: buffer(self.buffered.roll, Button::Roll),
            reload: buffer(self.buffered.reload, Button::Reload),
        };

        let waited_out = matches!(self.state(), State::Stunned | State::Recovering) && self.state_ticks == 0;
        if waited_out || self.is_free() {
            self.enter(if input.stick() == Vec2::ZERO { State::Idle } else { State::Moving }, 0);
        }
        if self.state() != State::Stunned {
            self.aim = input.aim();
        }
    }
}
