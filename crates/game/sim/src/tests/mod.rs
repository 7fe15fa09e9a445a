//! Scenario tests, one for each rule, and seeded properties that hold whatever the inputs.

mod bots;
mod camp;
mod maps;
mod modes;
mod movement;
mod practice;
mod properties;
mod reflect;
mod rounds;
mod shield;
mod tiles;
mod upgrades;
mod variants;
mod volley;
mod weapons;
mod wilds;

use strum::VariantArray;

use crate::fighters::weapon;
use crate::map::walking;
use crate::tuning::*;
use crate::world::*;
use crate::*;

pub const EAST: Angle = Angle::new(0);
pub const SOUTH: Angle = Angle::new(512);
pub const WEST: Angle = Angle::new(1024);
pub const NORTH: Angle = Angle::new(1536);

/// A map that is open in its middle rows, with one of everything along the top and the bottom.
pub const YARD: &str = "
name = 'Yard'
grid = '''
################################
#r.A.........B........C.......b#
#..............................#
#..............................#
#..............................#
#..............................#
#..............................#
#..............................#
#..............................#
#..............................#
#..............................#
#....#....~....%%%.............#
#....#....~....%%%.............#
#....#....~....%%%.............#
#r.............s......+.=.2.5.b#
################################
'''";

pub fn at(x: &str, y: &str) -> Vec2 {
    Vec2::new(Fx::lit(x), Fx::lit(y))
}

/// A small match for a test to act in. Fighters are named by their index, and inputs stay held until they are
/// changed.
pub struct Scenario {
    pub world: Box<World>,
    pub arena: Arena,
    pub inputs: Inputs,
    pub log: Vec<Event>,
}

impl Scenario {
    pub fn new(mode: Mode) -> Self {
        let (world, arena) = (World::new(Rules::usual(mode), 1, 0), map::parse(YARD).unwrap());
        Self { world, arena, inputs: Default::default(), log: Vec::new() }
    }

    pub fn alone(x: &str, y: &str) -> Self {
        Self::new(Mode::Deathmatch).with(Team::Red, at(x, y), EAST)
    }

    /// Two fighters who face each other six tiles apart.
    pub fn duel() -> Self {
        Self::alone("10", "6").with(Team::Blue, at("16", "6"), WEST)
    }

    pub fn with(mut self, team: Team, pos: Vec2, aim: Angle) -> Self {
        let seat = Seat::new(self.world.seated().count());
        self.world.seat(seat, 1, team, Level::Hard);
        self.world[seat].revive(pos, aim);
        self.world[seat].protection_ticks = 0;
        self.inputs[seat.index()] = Input::IDLE.aiming(aim);
        self
    }

    pub fn under(mut self, variant: Variant) -> Self {
        self.world.variant_bits = (self.world.variants() | variant).as_repr();
        self
    }

    pub fn armed(mut self, who: usize, weapon: Weapon) -> Self {
        let fighter = self.fighter(who);
        fighter.arm(weapon);
        fighter.draw(weapon);
        fighter.fire_cooldown_ticks = 0;
        self
    }

    pub fn fighter(&mut self, who: usize) -> &mut Fighter {
        &mut self.world.fighters[who]
    }

    pub fn set(&mut self, who: usize, change: impl FnOnce(Input) -> Input) -> &mut Self {
        self.inputs[who] = change(self.inputs[who]);
        self
    }

    pub fn hold(&mut self, who: usize, button: Button) -> &mut Self {
        self.set(who, |input| input.with(button, true))
    }

    pub fn release(&mut self, who: usize, button: Button) -> &mut Self {
        self.set(who, |input| input.with(button, false))
    }

    pub fn tap(&mut self, who: usize, button: Button) -> &mut Self {
        self.hold(who, button).run(1).release(who, button)
    }

    pub fn walk(&mut self, who: usize, x: &str, y: &str) -> &mut Self {
        self.set(who, |input| input.moving(at(x, y)))
    }

    pub fn aim(&mut self, who: usize, aim: Angle) -> &mut Self {
        self.set(who, |input| input.aiming(aim))
    }

    /// Raises the shield and waits out the window that this opens, and all that a miss costs.
    pub fn guard(&mut self, who: usize) -> &mut Self {
        self.hold(who, Button::Shield).run(REFLECT_WINDOW_TICKS.into()).run(SHAKEN_TICKS.into()).run(1)
    }

    pub fn run(&mut self, ticks: u32) -> &mut Self {
        let mut events = Events::default();
        for _ in 0..ticks {
            step(&mut self.world, &self.arena, &self.inputs, &mut events);
            self.log.extend(events.iter());
        }
        self
    }

    /// Runs until `done` is true, and returns the ticks that this took.
    #[track_caller]
    pub fn run_until(&mut self, mut done: impl FnMut(&mut Self) -> bool) -> u32 {
        for ticks in 0..4000 {
            if done(self) {
                return ticks;
            }
            self.run(1);
        }
        panic!("it never happened");
    }

    #[track_caller]
    pub fn until(&mut self, kind: EventKind) -> Event {
        let before = self.count(kind);
        self.run_until(|scene| scene.count(kind) > before);
        self.all(kind)[before]
    }

    /// Runs until someone else's shot is about to reach `who`.
    #[track_caller]
    pub fn until_shot_nears(&mut self, who: usize) -> &mut Self {
        self.until_shot_is_away(who, 3)
    }

    #[track_caller]
    pub fn until_shot_is_away(&mut self, who: usize, ticks: i64) -> &mut Self {
        self.run_until(|scene| {
            let pos = scene.fighter(who).pos;
            let near = |shot: &Projectile| {
                shot.rest_ticks == 0 && (shot.pos + shot.vel.ratio(ticks, 1) - pos).is_within(Fx::ONE)
            };
            scene.world.projectiles().iter().any(|shot| shot.owner.index() != who && near(shot))
        });
        self
    }

    pub fn all(&self, kind: EventKind) -> Vec<Event> {
        self.log.iter().copied().filter(|event| event.kind == kind).collect()
    }

    pub fn count(&self, kind: EventKind) -> usize {
        self.all(kind).len()
    }

    /// `killer` shoots `victim` dead on the spot.
    pub fn kill(&mut self, killer: usize, victim: usize) -> &mut Self {
        let fighter = self.fighter(victim);
        (fighter.health, fighter.protection_ticks) = (1, 0);
        let pos = fighter.pos;
        self.world.launch(Projectile::new(Seat::new(killer), 0, Weapon::Pistol, pos, EAST));
        self.run(1)
    }
}

#[track_caller]
fn assert_near(actual: Fx, expected: Fx) {
    assert!(actual.dist(expected) < Fx::lit("0.002"), "{actual} is not {expected}");
}
