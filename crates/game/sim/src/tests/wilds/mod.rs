//! Scenario tests of the Wilds and of duels.

mod bonds;
mod bosses;
mod builds;
mod expeditions;
mod pets;
mod quests;
mod species;

use super::*;
use crate::combat::damage::{self, Blow, Cause};
use crate::combat::reactions;
use crate::map::trail::Role;
use crate::wilds::Checkpoint;

const ME: Seat = Seat::new(0);
/// The first wild monster to be added.
const IT: MonsterSlot = MonsterSlot::new(MAX_SEATS);

impl Scenario {
    /// One fighter, who has taken every quest, in an empty yard.
    fn in_wilds() -> Self {
        Self::new(Mode::Wilds).with(Team::Red, at("10", "6"), EAST).bringing(0, &[])
    }

    fn bringing(mut self, who: usize, pets: &[Pet]) -> Self {
        let loadout = Loadout { pets: pets.to_vec(), quests: Quests::all(), ..Loadout::default() };
        party::equip(&mut self.world, Seat::new(who), &loadout);
        self
    }

    /// A monster of level 1 faces the fighter from four tiles away.
    fn facing(species: Species) -> Self {
        let mut scene = Self::in_wilds();
        scene.meet(species, 1, at("14", "6"));
        scene
    }

    /// One fighter at the start of an expedition's first region.
    fn on_trail(seed: u32) -> Self {
        let mut scene = Self::new(Mode::Wilds);
        scene.arena = (*Map::expedition(seed).arena).clone();
        let start = scene.arena.clearing(0).unwrap().centre;
        scene.with(Team::Red, start, EAST).bringing(0, &[])
    }

    fn meet(&mut self, species: Species, level: u8, pos: Vec2) -> MonsterSlot {
        let monster = Monster { aim: WEST, wanted_aim: WEST, ..Monster::new(species, level, pos).alerted() };
        self.world.wilds.add_wild(monster).unwrap()
    }

    /// Takes the first fighter to the middle of the first clearing with such a role.
    fn go_to(&mut self, is_wanted: impl Fn(Role) -> bool) -> u8 {
        let arena = self.world.arena(&self.arena);
        let (index, centre) = arena
            .clearings()
            .find(|(_, it)| is_wanted(it.role))
            .map(|(index, it)| (index, it.centre))
            .unwrap();
        self.fighter(0).pos = centre;
        self.run(2);
        index
    }

    fn wild_slots(&self) -> Vec<MonsterSlot> {
        self.world.wilds.wild().map(|(slot, _)| slot).collect()
    }

    fn strike_down(&mut self, slot: MonsterSlot) {
        let (mut events, terrain) = (Events::default(), &self.world.terrain(&self.arena));
        if self.world[slot].species().is_boss() && self.world[slot].is_up() {
            reactions::faint(&mut self.world, slot, &mut events);
        }
        let (world, first_arena, wounds) = (&mut *self.world, &self.arena, &mut Wounds::default());
        let blow = Blow {
            cause: Cause::Monster,
            ..Blow::new(Event::new(EventKind::Hit, ME, Vec2::ZERO), u16::MAX / 2)
        };
        damage::hurt(
            &mut Context { world, terrain, first_arena, wounds, events: &mut events },
            Body::Monster(slot),
            blow,
        );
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

    fn aim_at(&mut self, slot: MonsterSlot) -> &mut Self {
        let aim = Angle::of(self.world[slot].pos - self.fighter(0).pos);
        self.aim(0, aim)
    }

    /// Fires one shot at the monster in `slot`, and waits for the shot to land.
    fn shoot(&mut self, slot: MonsterSlot) -> &mut Self {
        self.aim_at(slot).tap(0, Button::Fire).run(24)
    }

    /// Runs for `ticks` while the monster in `slot` can neither move nor attack, but can still defend itself.
    fn pin(&mut self, slot: MonsterSlot, ticks: u32, mut act: impl FnMut(&mut Self)) -> &mut Self {
        let pos = self.world[slot].pos;
        for _ in 0..ticks {
            (self.world[slot].pos, self.world[slot].rest_ticks) = (pos, 200);
            act(self);
            self.run(1);
        }
        self
    }

    /// Weakens the monster in `slot`, dazes it with a riposte, and holds the shield to it.
    fn catch(&mut self, slot: MonsterSlot) -> &mut Self {
        self.world[slot].health = self.world[slot].max_health / 2;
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

    fn member(&self) -> &PartyMember {
        &self.world.wilds.party[0]
    }
}
