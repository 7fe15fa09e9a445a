//! A fighter's state, and the state machine that the systems move a fighter through.

use bytemuck::{Pod, Zeroable};
use enumset::EnumSet;
use strum::{FromRepr, VariantArray};

use super::{BotMemory, Event, EventKind};
use crate::input::{Button, Input};
use crate::math::{Angle, Vec2};
use crate::seat::{MAX_SEATS, Seat, Team};
use crate::tuning::*;

/// The number of weapons, rounded up so that a fighter has no padding.
const WEAPON_SLOTS: usize = Weapon::VARIANTS.len().next_multiple_of(2);

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord, FromRepr)]
#[repr(u8)]
pub enum State {
    /// Nobody has this seat.
    #[default]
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
    /// The player is controlling a monster, and the fighter is carried along inside it.
    Riding,
}

/// For each button, how many more ticks its last press still counts for.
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
    /// The rounds won.
    pub rounds: u16,
    /// Returns that were perfect.
    pub perfects: u16,
    pub best_rally: u8,
    pub streak: u8,
    /// The furthest that the fighter, or their team, has been behind the leader.
    pub worst_deficit: u16,
    /// The kills of each seat.
    pub kills_of: [u8; MAX_SEATS],
}

/// What a fighter's own upgrades, and those of enemies, have done to the fighter in this life.
#[derive(Clone, Copy, Debug, PartialEq, Pod, Zeroable)]
#[repr(C)]
pub struct Effects {
    pub mirror_pos: Vec2,
    pub mirror_ticks: u8,
    /// The shots that the fighter's battery holds.
    pub stored: u8,
    pub chill_ticks: u8,
    pub burn_ticks: u8,
    pub(crate) burnt_by: Seat,
    pub cloak_ticks: u8,
    /// Whether the fighter's phoenix is spent.
    pub has_risen: u8,
    /// Whether the open reflect window can still ram someone.
    pub(crate) is_ramming: u8,
}

#[derive(Clone, Copy, Debug, PartialEq, Pod, Zeroable)]
#[repr(C)]
pub struct Fighter {
    pub pos: Vec2,
    pub vel: Vec2,
    upgrade_bits: u32,
    pub effects: Effects,
    pub last_input: Input,
    pub aim: Angle,
    pub roll_direction: Angle,
    /// Tells this fighter from the others who have had the seat.
    pub occupant: u16,
    /// Ticks left in a state that ends by itself.
    pub state_ticks: u16,
    pub stamina: u16,
    pub shield: u16,
    /// Numbers this fighter's shots.
    pub shot_count: u16,
    /// Numbers this fighter's other events.
    pub event_count: u16,
    pub score: Score,
    state: u8,
    pub(crate) team: u8,
    handicap: u8,
    /// The low byte of the last round after which the fighter picked an upgrade, or was owed none.
    pub(crate) picked_round: u8,
    level: u8,
    weapon: u8,
    pub health: u8,
    carried_bits: u8,
    pub shield_cooldown_ticks: u8,
    pub reflect_cooldown_ticks: u8,
    pub fire_cooldown_ticks: u8,
    pub reload_ticks: u8,
    pub spray_cooldown_ticks: u8,
    pub protection_ticks: u8,
    /// For how much longer the fighter's last shot gives them away.
    pub loud_ticks: u8,
    pub stamina_rest_ticks: u8,
    /// While this timer runs after a miss, reflect windows are half as long.
    pub shaken_ticks: u8,
    /// For how long the reflect window has been open.
    pub(crate) window_age_ticks: u8,
    /// Whether the open window has sent anything back.
    pub(crate) window_has_met: u8,
    style: u8,
    /// For how long the shield is lowered if the open window closes now: [`REFLECT_MISS_TICKS`], or 0.
    pub(crate) miss_ticks: u8,
    character: u8,
    pub(crate) buffered: Buffered,
    pub magazines: [u8; WEAPON_SLOTS],
    pub reserves: [u8; WEAPON_SLOTS],
    pub(crate) memory: BotMemory,
}
impl Fighter {
    pub(crate) fn new(occupant: u16, team: Team, level: Level) -> Self {
        Self { occupant, team: team as u8, level: level as u8, state: State::Dead as u8, ..Self::zeroed() }
    }

    /// Starts a new life. Only the fighter's identity, score and upgrades carry over.
    pub(crate) fn revive(&mut self, pos: Vec2, aim: Angle) {
        let Self { occupant, team, level, style, handicap, score, upgrade_bits, picked_round, .. } = *self;
        let Self { shot_count, event_count, last_input, character, .. } = *self;
        let lasting = Self { occupant, team, level, style, handicap, score, upgrade_bits, ..Self::zeroed() };
        *self = Self { pos, aim, picked_round, shot_count, event_count, last_input, character, ..lasting };
        self.health = if self.has(Upgrade::Phoenix) { PHOENIX_START_HEALTH } else { HEALTH };
        (self.stamina, self.shield) = (STAMINA, SHIELD);
        self.protection_ticks = PROTECTION_TICKS;
        self.arm(Weapon::Pistol);
        self.enter(State::Idle, 0);
    }

    pub fn state(&self) -> State {
        State::from_repr(self.state).unwrap_or_default()
    }

    pub fn team(&self) -> Team {
        Team::from_repr(self.team).unwrap_or_default()
    }

    pub fn level(&self) -> Level {
        Level::from_repr(self.level).unwrap_or_default()
    }

    pub fn style(&self) -> Style {
        Style::from_repr(self.style).unwrap_or_default()
    }

    pub fn set_style(&mut self, style: Style) {
        self.style = style as u8;
    }

    pub fn character(&self) -> Character {
        Character::from_repr(self.character).unwrap_or_default()
    }

    pub fn set_character(&mut self, character: Character) {
        self.character = character as u8;
    }

    pub fn handicap(&self) -> Handicap {
        Handicap::from_repr(self.handicap).unwrap_or_default()
    }

    pub fn set_handicap(&mut self, handicap: Handicap) {
        self.handicap = handicap as u8;
    }

    pub fn upgrades(&self) -> Upgrades {
        Upgrades::from_repr_truncated(self.upgrade_bits)
    }

    pub fn set_upgrades(&mut self, upgrades: Upgrades) {
        self.upgrade_bits = upgrades.as_repr();
    }

    pub fn has(&self, upgrade: Upgrade) -> bool {
        self.upgrades().contains(upgrade)
    }

    /// `pct` if the fighter has `upgrade`, and otherwise 100.
    pub(crate) fn pct_with(&self, upgrade: Upgrade, pct: u16) -> u16 {
        if self.has(upgrade) { pct } else { 100 }
    }

    /// The product of the percentages in `table` of the upgrades that this fighter has.
    pub(crate) fn pct_from(&self, table: &[(Upgrade, u16)]) -> u32 {
        table
            .iter()
            .fold(100, |so_far, &(upgrade, pct)| so_far * u32::from(self.pct_with(upgrade, pct)) / 100)
    }

    pub fn weapon(&self) -> Weapon {
        Weapon::from_repr(self.weapon).unwrap_or_default()
    }

    pub fn is_alive(&self) -> bool {
        self.state() > State::Dead
    }

    pub fn is_guarding(&self) -> bool {
        matches!(self.state(), State::Blocking | State::Reflecting)
    }

    /// Whether the fighter is doing nothing that prevents firing or raising the shield.
    pub(crate) fn is_free(&self) -> bool {
        matches!(self.state(), State::Idle | State::Moving)
    }

    pub fn is_invulnerable(&self) -> bool {
        self.protection_ticks > 0
            || self.state() == State::Riding
            || (self.state() == State::Rolling && self.state_ticks > ROLL_TICKS / 2)
    }

    pub fn is_cloaked(&self) -> bool {
        self.effects.cloak_ticks > 0 && self.loud_ticks == 0
    }

    /// Whether the shield stands between this fighter and something at `offset` from them.
    pub(crate) fn shield_covers(&self, offset: Vec2) -> bool {
        self.is_guarding() && self.aim.faces(offset, shield_half_arc(self.upgrades()))
    }

    pub fn raising_stamina(&self) -> u16 {
        if self.has(Upgrade::Ram) { 2 * SHIELD_STAMINA } else { SHIELD_STAMINA }
    }

    /// How long the reflect window lasts when the fighter has not just missed.
    pub fn full_window_ticks(&self) -> u16 {
        let change = |upgrade, ticks| if self.has(upgrade) { ticks } else { 0 };
        let usual = REFLECT_WINDOW_TICKS.saturating_add_signed(self.handicap().tuning().window_ticks);
        usual + change(Upgrade::Patience, PATIENCE_TICKS) - change(Upgrade::Razor, RAZOR_TICKS)
    }

    /// Whether a return on this tick is perfect. Razor and Patience cancel each other.
    pub(crate) fn is_perfectly_timed(&self) -> bool {
        match (self.has(Upgrade::Razor), self.has(Upgrade::Patience)) {
            (true, false) => true,
            (false, true) => false,
            _ => self.window_age_ticks < PERFECT_TICKS,
        }
    }

    /// How long a window would last that opened now.
    pub fn next_window_ticks(&self) -> u16 {
        self.full_window_ticks() / if self.shaken_ticks > 0 { 2 } else { 1 }
    }

    /// How long the window that is open lasts in all.
    pub fn window_ticks(&self) -> u16 {
        self.state_ticks.saturating_add(self.window_age_ticks.into())
    }

    pub(crate) fn carried(&self) -> EnumSet<Weapon> {
        EnumSet::from_repr_truncated(self.carried_bits)
    }

    pub fn carries(&self, weapon: Weapon) -> bool {
        self.carried().contains(weapon)
    }

    /// Whether `weapon` is carried and has a round left anywhere.
    pub fn can_use(&self, weapon: Weapon) -> bool {
        self.carries(weapon) && (self.magazines[weapon as usize] > 0 || self.spare_rounds(weapon) > 0)
    }

    pub(crate) fn spare_rounds(&self, weapon: Weapon) -> u8 {
        weapon.tuning().reserve.map_or(u8::MAX, |_| self.reserves[weapon as usize])
    }

    /// Starts carrying `weapon`, loaded.
    pub(crate) fn arm(&mut self, weapon: Weapon) {
        self.carried_bits = (self.carried() | weapon).as_repr();
        self.magazines[weapon as usize] = weapon.tuning().magazine;
    }

    /// Drops every weapon but `weapon`, which is loaded.
    pub(crate) fn arm_only(&mut self, weapon: Weapon) {
        self.carried_bits = 0;
        self.arm(weapon);
    }

    /// Takes `weapon` in hand, which abandons a reload.
    pub(crate) fn draw(&mut self, weapon: Weapon) {
        self.weapon = weapon as u8;
        self.reload_ticks = 0;
        self.fire_cooldown_ticks = self.fire_cooldown_ticks.max(SWITCH_TICKS);
    }

    /// Every change of state passes through here, so every way of losing the guard starts its cooldown.
    pub(crate) fn enter(&mut self, state: State, ticks: u16) {
        let was_guarding = self.is_guarding();
        (self.state, self.state_ticks, self.miss_ticks) = (state as u8, ticks, 0);
        if was_guarding && !self.is_guarding() {
            self.shield_cooldown_ticks = SHIELD_COOLDOWN_TICKS;
        }
    }

    /// Spends stamina if there is enough.
    pub(crate) fn spend(&mut self, stamina: u16) -> bool {
        let Some(left) = self.stamina.checked_sub(stamina) else { return false };
        (self.stamina, self.stamina_rest_ticks) = (left, STAMINA_REST_TICKS);
        true
    }

    pub(crate) fn pressed(&self, input: Input, button: Button) -> bool {
        input.holds(button) && !self.last_input.holds(button)
    }

    pub(crate) fn next_serial(&mut self) -> u16 {
        self.shot_count = self.shot_count.wrapping_add(1);
        self.shot_count.wrapping_sub(1)
    }

    /// An event about this fighter alone, with a new serial number.
    pub(crate) fn next_event(&mut self, kind: EventKind, seat: Seat) -> Event {
        self.event_count = self.event_count.wrapping_add(1);
        Event {
            serial: self.event_count,
            angle: self.aim,
            weapon: self.weapon(),
            ..Event::new(kind, seat, self.pos)
        }
    }

    /// The event that lets players see and hear that an `upgrade` of this fighter has done something at `pos`.
    pub(crate) fn upgrade_event(&mut self, seat: Seat, upgrade: Upgrade, pos: Vec2) -> Event {
        Event { detail: upgrade as u8, pos, ..self.next_event(EventKind::Upgrade, seat) }
    }

    /// Runs the timers, buffers the presses in `input`, and ends the states that end by themselves.
    pub(crate) fn begin_tick(&mut self, input: Input) {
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
