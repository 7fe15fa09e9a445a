//! The upgrades of Rounds. One that changes a number is read where that number is used. One that makes something
//! happen answers the tick's events, here.

mod guard;
mod gun;

use bytemuck::{Pod, Zeroable};

pub use self::guard::{moon_covers, moons};
pub use self::gun::{damage_pct, shape};
use super::damage::Harm;
use super::enums::set;
use super::tuning::*;
use super::{
    Event, EventKind, Events, Fighter, Means, Phase, Seat, Terrain, Variant, Variants, Vec2, World, byte_enum,
};

byte_enum! {
    Upgrade {
        // The shield's.
        Prism, Blink, Battery, Mirror, Tower, Patience, Razor, Thunder, Siphon, Ram, Payload, Whip, Moons,
        // The gun's.
        Twin, Ricochet, Hound, Cannon, Needle, Frost, Ember, Boomerang, Nova,
        // The body's.
        Mines, Cloak, Phoenix, Plate,
    }
}

set! { Upgrades of Upgrade }

crate::enums::keys! {
    /// What commands know it by.
    Upgrade {
        Prism = "prism", Blink = "blink", Battery = "battery", Mirror = "mirror", Tower = "tower",
        Patience = "patience", Razor = "razor", Thunder = "thunder", Siphon = "siphon", Ram = "ram",
        Payload = "payload", Whip = "whip", Moons = "moons", Twin = "twin", Ricochet = "ricochet",
        Hound = "hound", Cannon = "cannon", Needle = "needle", Frost = "frost", Ember = "ember",
        Boomerang = "boomerang", Nova = "nova", Mines = "mines", Cloak = "cloak", Phoenix = "phoenix",
        Plate = "plate",
    }
}

impl Upgrade {
    /// Whether it would do anything under `variants`.
    pub(super) fn suits(self, variants: Variants) -> bool {
        use Variant::*;
        let spoilers: &[Variant] = match self {
            Self::Mirror | Self::Cloak => &[NoRoll],
            Self::Mines => &[NoRoll, OnlyReturns],
            Self::Battery => &[NoBlock],
            Self::Nova => &[EndlessAmmo],
            Self::Ram => &[OnlyReturns],
            Self::Hound => &[Seekers],
            Self::Cannon => &[OneHit, OnlyReturns],
            Self::Siphon | Self::Plate | Self::Ember | Self::Frost => &[OneHit],
            _ => &[],
        };
        !spoilers.iter().any(|&variant| variants.has(variant))
    }
}

/// What upgrades, its own and others', have left on a fighter in this life.
#[derive(Clone, Copy, Debug, PartialEq, Pod, Zeroable)]
#[repr(C)]
pub struct Charms {
    pub mirror_pos: Vec2,
    pub mirror_ticks: u8,
    /// The shots that its battery holds.
    pub stored: u8,
    pub chill_ticks: u8,
    pub burn_ticks: u8,
    burnt_by: Seat,
    pub cloak_ticks: u8,
    /// Whether its phoenix is spent.
    pub has_risen: u8,
    /// Whether the window that is open has yet to ram anyone.
    is_ramming: u8,
}

impl Fighter {
    /// `pct` if it has `upgrade`, and otherwise 100.
    pub(super) fn pct_with(&self, upgrade: Upgrade, pct: u16) -> u16 {
        if self.has(upgrade) { pct } else { 100 }
    }

    pub(super) fn speed_pct(&self) -> i64 {
        let chilled = if self.charms.chill_ticks > 0 { CHILLED_SPEED_PCT } else { 100 };
        i64::from(self.pct_with(Upgrade::Plate, PLATE_SPEED_PCT) * chilled / 100)
    }
}

/// Lets the player see and hear that an upgrade of `seat` has done something.
pub(super) fn announce(world: &mut World, seat: Seat, upgrade: Upgrade, pos: Vec2, events: &mut Events) {
    events.push(Event { detail: upgrade as u8, pos, ..world[seat].act(EventKind::Upgrade, seat) });
}

/// One tick's work.
struct Turn<'a> {
    world: &'a mut World,
    terrain: &'a Terrain<'a>,
    harm: &'a mut Harm,
    events: &'a mut Events,
}

/// Runs after the shots have flown, and before the harm is settled.
pub fn update(world: &mut World, terrain: &Terrain, harm: &mut Harm, events: &mut Events) {
    if !world.mode().has_upgrades() {
        return;
    }
    let mut turn = Turn { world, terrain, harm, events };
    turn.run_timers();
    if turn.world.round.phase() != Phase::Fight {
        return;
    }
    turn.steer_shots();
    turn.turn_shots_at_mirrors();
    for seat in turn.world.seats_in_turn() {
        turn.ram(seat);
        turn.burn(seat);
    }
    turn.answer_events();
}

impl Turn<'_> {
    /// Whether `seat` is alive and has `upgrade`. If so, it is announced.
    fn uses(&mut self, seat: Seat, upgrade: Upgrade) -> bool {
        let fighter = &self.world[seat];
        let (is_used, pos) = (fighter.has(upgrade) && fighter.is_alive(), fighter.pos);
        if is_used {
            announce(self.world, seat, upgrade, pos, self.events);
        }
        is_used
    }

    fn run_timers(&mut self) {
        for Fighter { charms, .. } in &mut self.world.fighters {
            for timer in [
                &mut charms.mirror_ticks,
                &mut charms.chill_ticks,
                &mut charms.burn_ticks,
                &mut charms.cloak_ticks,
            ] {
                *timer = timer.saturating_sub(1);
            }
        }
    }

    fn answer_events(&mut self) {
        // Seven pellets that come back together are one return.
        let mut has_returned = [false; super::MAX_SEATS];
        let mut index = 0;
        while let Some(event) = self.events.get(index) {
            index += 1;
            let seat = event.actor;
            match event.kind {
                EventKind::Reflect if !std::mem::replace(&mut has_returned[seat.index()], true) => {
                    self.on_return(seat)
                }
                EventKind::Perfect => self.on_perfect(seat),
                EventKind::Parry => self.on_window(seat),
                EventKind::Block => self.on_block(event.victim),
                EventKind::Roll => self.on_roll(seat),
                EventKind::Shot => self.on_shot(seat),
                EventKind::Reload => self.on_reload(seat),
                EventKind::Hit if event.means == Means::Shot => self.on_hit(&event),
                _ => {}
            }
        }
    }

    fn on_roll(&mut self, seat: Seat) {
        if self.uses(seat, Upgrade::Mirror) {
            let fighter = &mut self.world[seat];
            (fighter.charms.mirror_pos, fighter.charms.mirror_ticks) = (fighter.pos, MIRROR_TICKS);
        }
        if self.uses(seat, Upgrade::Cloak) {
            let fighter = &mut self.world[seat];
            (fighter.charms.cloak_ticks, fighter.loud_ticks) = (CLOAK_TICKS, 0);
        }
        self.drop_mine(seat);
    }
}

/// Returns whether a phoenix has saved `seat`, whose health is gone.
pub fn rise(world: &mut World, seat: Seat, events: &mut Events) -> bool {
    let fighter = &mut world[seat];
    if !fighter.has(Upgrade::Phoenix) || fighter.charms.has_risen != 0 {
        return false;
    }
    (fighter.health, fighter.protection_ticks) = (PHOENIX_HEALTH, PHOENIX_PROTECTION_TICKS);
    (fighter.charms.has_risen, fighter.charms.burn_ticks) = (1, 0);
    let pos = fighter.pos;
    announce(world, seat, Upgrade::Phoenix, pos, events);
    true
}
