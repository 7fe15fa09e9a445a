//! A stand-in for a person, for tests and measurements. Unlike a bot it plays from outside the step, so its inputs
//! really travel and really are mispredicted. Like a hand on a mouse, it changes its aim on every tick.

use bytemuck::Zeroable;

use super::{Bot, danger, exploring};
use crate::combat::targeting;
use crate::input::{Button, Input};
use crate::map::Arena;
use crate::math::{Angle, Fx, Vec2};
use crate::modes::draft;
use crate::random::Rng;
use crate::seat::{MAX_SEATS, Seat};
use crate::world::{BotMemory, World};

pub struct ScriptedPlayer {
    rng: Rng,
    wander: Vec2,
    is_firing: bool,
    last_aim: Angle,
    memories: [BotMemory; MAX_SEATS],
}

impl ScriptedPlayer {
    pub fn new(seed: u64) -> Self {
        Self {
            rng: Rng::new(seed),
            wander: Vec2::ZERO,
            is_firing: true,
            last_aim: Angle::default(),
            memories: Zeroable::zeroed(),
        }
    }

    /// `arena` is the arena that the match began on.
    pub fn input(&mut self, world: &World, arena: &Arena, seat: Seat) -> Input {
        // Only a bot's thinking can find the way through an expedition.
        if world.mode().spec().has_expedition {
            let terrain = &world.terrain(world.arena(arena));
            let danger = danger::assess(world, terrain, |other| other == seat)[seat.index()];
            let memory = &mut self.memories[seat.index()];
            let mut bot = Bot { memory: *memory, leads: true, ..Bot::new(world, terrain, seat, danger) };
            let advice = exploring::explore(&mut bot);
            *memory = bot.memory;
            let has_offer = draft::offer(world, seat).next().is_some();
            let advice = if has_offer { advice.choosing(self.rng.below(4) as u8) } else { advice };
            return advice.aiming(advice.aim().turned(self.rng.below(9) as i32 - 4));
        }
        let pos = world[seat].pos;
        let to_enemy = targeting::to_nearest_enemy(world, seat).unwrap_or_default();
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
