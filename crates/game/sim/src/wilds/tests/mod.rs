//! Scenario tests of the Wilds and of duels.

mod companions;
mod expeditions;
mod quests;
mod species;

use super::trail::Role;
use super::tuning::*;
use super::*;
use crate::tests::{EAST, Scenario, WEST, at};
use crate::tuning::*;
use crate::{Angle, Button, EventKind, Fx, Input, Map, Seat, State, Team, Vec2};

const ME: Seat = Seat::new(0);
/// The first wild monster to be added.
const IT: Slot = Slot::new(MAX_SEATS);

impl Scenario {
    /// One fighter in an empty yard, who has taken every quest.
    fn in_wilds() -> Self {
        Self::new(Mode::Wilds).with(Team::Red, at("10", "6"), EAST).bringing(0, &[])
    }

    fn bringing(mut self, who: usize, pets: &[Pet]) -> Self {
        let outfit =
            Outfit { pets: pets.to_vec(), quests: Quest::ALL.iter().copied().collect(), ..Outfit::default() };
        self.world.equip(Seat::new(who), &outfit);
        self
    }

    /// A monster of level 1 faces the fighter from four tiles away.
    fn facing(species: Species) -> Self {
        let mut scene = Self::in_wilds();
        scene.meet(species, 1, at("14", "6"));
        scene
    }

    /// In the first region of an expedition, at its start.
    fn on_trail(seed: u32) -> Self {
        let mut scene = Self::new(Mode::Wilds);
        scene.arena = (*Map::expedition(seed).arena).clone();
        let start = scene.arena.clearing(0).unwrap().hub;
        scene.with(Team::Red, start, EAST).bringing(0, &[])
    }

    fn meet(&mut self, species: Species, level: u8, pos: Vec2) -> Slot {
        let monster = Monster { aim: WEST, gaze: WEST, ..Monster::new(species, level, pos).alerted() };
        self.world.wilds.add_wild(monster).unwrap()
    }

    /// Takes the first fighter to the middle of the first clearing with such a role.
    fn go_to(&mut self, is_wanted: impl Fn(Role) -> bool) -> u8 {
        let arena = self.world.arena(&self.arena);
        let (index, hub) =
            arena.clearings().find(|(_, it)| is_wanted(it.role)).map(|(index, it)| (index, it.hub)).unwrap();
        self.fighter(0).pos = hub;
        self.run(2);
        index
    }

    fn wild_slots(&self) -> Vec<Slot> {
        self.world.wilds.wild().map(|(slot, _)| slot).collect()
    }

    fn strike_down(&mut self, slot: Slot) {
        let (mut events, cause) = (Events::default(), harm::Cause::Monster);
        let blow = harm::Blow { by: Some(ME), cause, damage: u16::MAX / 2, angle: EAST, rally: 0 };
        harm::hurt(&mut self.world, slot, blow, &mut events);
        self.log.extend(events.iter());
    }

    /// Whatever comes into the clearing that the fighter is in faints at once, until the fight is won.
    fn win_the_fight(&mut self) -> &mut Self {
        let before = self.count(EventKind::Cleared);
        self.run_until(|scene| {
            let here = scene.world.wilds.expedition.at;
            for slot in scene.wild_slots() {
                if scene.world[slot].home == here {
                    scene.strike_down(slot);
                }
            }
            scene.count(EventKind::Cleared) > before
        });
        self
    }

    /// The first fighter faces whatever will land next, and opens a window for it.
    fn riposte(&mut self) -> &mut Self {
        let before = self.count(EventKind::Reflect);
        self.run_until(|scene| {
            let pos = scene.fighter(0).pos;
            let shots =
                scene.world.projectiles().iter().filter(|shot| shot.is_wild() && shot.rest_ticks == 0);
            let shots = shots.map(|shot| (shot.pos, shot.vel, Fx::lit("0.8")));
            let dashers = scene.world.wilds.wild().filter(|(_, it)| it.state() == MonsterState::Dashing);
            let dashers = dashers.map(|(_, it)| (it.pos, it.vel, it.tuning().radius + Fx::lit("0.6")));
            let lands = |&(from, vel, reach): &(Vec2, Vec2, Fx)| {
                (from - pos).enters_circle(vel.ratio(2, 1), reach).is_some()
            };
            let coming = shots.chain(dashers).find(lands);
            let input = coming.map_or(Input::IDLE.aiming(scene.fighter(0).aim), |(from, ..)| {
                Input::IDLE.aiming(Angle::of(from - pos)).with(Button::Shield, true)
            });
            scene.inputs[0] = input;
            scene.fighter(0).stamina = STAMINA;
            scene.fighter(0).health = HEALTH;
            scene.count(EventKind::Reflect) > before
        });
        self.release(0, Button::Shield)
    }

    fn aim_at(&mut self, slot: Slot) -> &mut Self {
        let aim = Angle::of(self.world[slot].pos - self.fighter(0).pos);
        self.aim(0, aim)
    }

    /// One shot, and time for it to land.
    fn shoot(&mut self, slot: Slot) -> &mut Self {
        self.aim_at(slot).tap(0, Button::Fire).run(24)
    }

    /// It neither moves nor attacks, but is as ready as ever to defend itself.
    fn pin(&mut self, slot: Slot, ticks: u32, mut act: impl FnMut(&mut Self)) -> &mut Self {
        let pos = self.world[slot].pos;
        for _ in 0..ticks {
            (self.world[slot].pos, self.world[slot].rest_ticks) = (pos, 200);
            act(self);
            self.run(1);
        }
        self
    }

    /// Weakens it, dazes it with a riposte, and holds the shield to it.
    fn catch(&mut self, slot: Slot) -> &mut Self {
        self.world[slot].health = self.world[slot].whole_health / 2;
        for _ in 0..8 {
            if self.world[slot].state() != MonsterState::Dazed {
                self.riposte().run(50);
            }
        }
        assert_eq!(self.world[slot].state(), MonsterState::Dazed, "{:?}", self.world[slot].species());
        self.fighter(0).pos = self.world[slot].pos + at("0", "1");
        self.aim_at(slot).hold(0, Button::Shield).until(EventKind::Caught);
        self.release(0, Button::Shield)
    }

    fn ranger(&self) -> &Ranger {
        &self.world.wilds.rangers[0]
    }
}
