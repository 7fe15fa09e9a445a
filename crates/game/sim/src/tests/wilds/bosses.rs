//! Bosses: their armour, their rallies, and their rooms.

use super::*;
use crate::map::trail::REGIONS;

/// The fighter stands five tiles from the boss of this region, whose fight has just begun.
fn meet_boss(region: usize, difficulty: Difficulty) -> (Scenario, MonsterSlot) {
    let mut scene = Scenario::on_trail(3);
    scene.world.wilds.expedition = Expedition::new(Plan { difficulty, ..Plan::default() }, 3);
    for earlier in &REGIONS[..region] {
        let before = scene.world.wilds.expedition.region();
        scene.go_to(|role| role == Role::Boss(earlier.boss));
        scene.win_the_fight().run_until(|scene| scene.world.wilds.expedition.region() > before);
    }
    scene.go_to(|role| role == Role::Boss(REGIONS[region].boss));
    let boss = scene.wild_slots().into_iter().find(|&slot| scene.world[slot].species().is_boss()).unwrap();
    scene.fighter(0).pos = scene.world[boss].pos - at("4", "0");
    (scene, boss)
}

fn fire_at(scene: &mut Scenario, slot: MonsterSlot, ticks: u32) {
    for _ in 0..ticks {
        (scene.fighter(0).health, scene.fighter(0).magazines[0]) = (HEALTH, 6);
        scene.aim_at(slot).hold(0, Button::Fire).run(1);
    }
    scene.release(0, Button::Fire);
}

#[test]
fn guns_do_nothing_to_armour_and_returns_break_it() {
    for region in 0..REGIONS.len() {
        let (mut scene, boss) = meet_boss(region, Difficulty::Trek);
        let before = scene.world[boss];
        fire_at(&mut scene, boss, 900);
        assert!(before.armour > 0 && scene.count(EventKind::Glanced) > 0);
        assert_eq!((scene.world[boss].armour, scene.world[boss].health), (before.armour, before.health));

        let is_bare = (0..60).any(|_| scene.riposte().world[boss].armour == 0);
        assert!(is_bare, "{:?}", before.species());
    }
}

#[test]
fn only_a_rally_ends_a_phase_and_each_phase_has_new_armour_and_one_more_move() {
    let (mut scene, boss) = meet_boss(0, Difficulty::Trek);
    for phase in 0..BOSS_PHASES {
        assert!(scene.world[boss].armour > 0);
        assert_eq!(scene.world[boss].known_moves(true).len(), 2 + usize::from(phase));
        scene.world[boss].armour = 0;
        scene.world[boss].health = scene.world[boss].health_floor() + 1;
        scene.fighter(0).pos = scene.world[boss].pos - at("4", "0");
        fire_at(&mut scene, boss, 600);
        assert!(scene.world[boss].is_cornered() && scene.world[boss].phase == phase);

        let is_over = |boss: &Monster| boss.phase > phase || !boss.is_up();
        assert!((0..60).any(|_| is_over(&scene.riposte().run(36).world[boss])), "phase {phase}");
    }
    assert_eq!((scene.world[boss].state(), scene.count(EventKind::BossPhase)), (MonsterState::Fainted, 2));
}

#[test]
fn a_block_wears_armour_only_on_a_stroll() {
    let is_worn = [Difficulty::Stroll, Difficulty::Trek].map(|difficulty| {
        let (mut scene, boss) = meet_boss(0, difficulty);
        reactions::wind_up(&mut scene.world, boss, Move::ThornFan, &mut Events::default());
        scene.aim_at(boss).guard(0).until(EventKind::Block);
        scene.run(2).world[boss].armour < scene.world[boss].full_armour
    });
    assert_eq!(is_worn, [true, false]);
}

#[test]
fn a_boss_keeps_clear_of_the_walls_of_its_room() {
    for region in 0..REGIONS.len() {
        let (mut scene, boss) = meet_boss(region, Difficulty::Ordeal);
        for tick in 0..3000 {
            let (x, y) = [("1", "1"), ("-1", "1"), ("-1", "-1"), ("1", "-1")][tick / 200 % 4];
            scene.walk(0, x, y).run(1).fighter(0).health = HEALTH;
            let (arena, monster) = (scene.world.arena(&scene.arena), &scene.world[boss]);
            let edge = |eighth| {
                monster.pos + Angle::new(eighth * Angle::STEPS / 8).unit().scaled(monster.tuning().radius)
            };
            assert!(
                (0..8).all(|eighth| arena.intact().tile_at(edge(eighth)).is_walkable()),
                "region {region}, tick {tick}"
            );
        }
    }
}

#[test]
fn a_boss_can_be_neither_hurt_nor_woken_from_outside_its_room() {
    let (mut scene, boss) = meet_boss(1, Difficulty::Trek);
    let asleep = Monster::new(Species::Rimehorn, 1, scene.world[boss].pos);
    scene = Scenario::in_wilds();
    let slot = scene.world.wilds.add_wild(Monster { pos: at("14", "6"), ..asleep }).unwrap();
    fire_at(&mut scene, slot, 200);
    assert!(!scene.world[slot].is_alert() && scene.world[slot].health == asleep.health);
}
