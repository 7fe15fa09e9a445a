//! A stand-in for a person: it plays from outside the simulation, so its inputs really travel and really
//! get mispredicted. Like a hand on a mouse, it changes its aim on every tick.

use bytemuck::Zeroable;

use crate::bot::{self, Mind};
use crate::{Angle, Arena, Button, Fx, Input, MAX_SEATS, Mode, Rng, Seat, Vec2, World};

pub struct Pilot {
    rng: Rng,
    wander: Vec2,
    is_firing: bool,
    last_aim: Angle,
    minds: [Mind; MAX_SEATS],
}

impl Pilot {
    pub fn new(seed: u64) -> Self {
        Self {
            rng: Rng::new(seed),
            wander: Vec2::ZERO,
            is_firing: true,
            last_aim: Angle::default(),
            minds: Zeroable::zeroed(),
        }
    }

    /// `arena` is the one that the match began on.
    pub fn input(&mut self, world: &World, arena: &Arena, seat: Seat) -> Input {
        // To find the way through an expedition it needs a bot's wits.
        if world.mode() == Mode::Wilds {
            let advice =
                bot::advise(world, &world.terrain(world.arena(arena)), seat, &mut self.minds[seat.index()]);
            return advice.aiming(advice.aim().turned(self.rng.below(9) as i32 - 4));
        }
        let pos = world[seat].pos;
        let enemies = world.living().filter(|&(other, _)| world.are_enemies(seat, other));
        let to_enemy = enemies
            .map(|(_, enemy)| enemy.pos - pos)
            .min_by_key(|offset| offset.length_squared())
            .unwrap_or_default();
        let threat = world.projectiles().iter().find(|shot| {
            (pos - shot.pos).is_within(const { Fx::lit("2.2") })
                && (pos - shot.pos).dot(shot.vel) > 0
                && world.are_enemies(shot.owner, seat)
        });
        if self.rng.one_in(40) {
            self.wander = Angle::new(self.rng.bits() as i32).unit();
        }
        self.is_firing ^= self.rng.one_in(if self.is_firing { 90 } else { 20 });
        let closing = to_enemy.with_length(if to_enemy.is_within(const { Fx::lit("5") }) {
            Fx::ZERO
        } else {
            const { Fx::lit("0.7") }
        });
        let guards = threat.is_some_and(|shot| shot.serial % 2 == 0);
        let facing = Angle::of(threat.filter(|_| guards).map_or(to_enemy, |shot| -shot.vel));
        let aim = facing.turned(self.rng.below(33) as i32 - 16);
        self.last_aim = if aim == self.last_aim { aim.turned(1) } else { aim };
        Input::IDLE
            .aiming(self.last_aim)
            .moving(self.wander + closing)
            .with(Button::Fire, self.is_firing && !guards)
            .with(Button::Shield, guards)
            .with(Button::Roll, self.rng.one_in(200))
            .with(Button::Reload, self.rng.one_in(400))
    }
}
