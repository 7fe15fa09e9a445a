//! Each quest is completed by doing what it asks.

use super::*;

fn fight(seed: u32) -> Scenario {
    let mut scene = Scenario::on_trail(seed);
    scene.go_to(|role| role == Role::Rival);
    scene
}

fn with_pet() -> Scenario {
    Scenario::in_wilds().bringing(0, &[Pet::new(7, Species::Puffcap, 1, false)])
}

/// Does `deed` to a new monster as often as `quest` asks.
fn again_and_again(
    mut scene: Scenario,
    quest: Quest,
    species: Species,
    deed: fn(&mut Scenario, MonsterSlot),
) -> Scenario {
    for _ in 0..quest.tuning().deeds {
        assert!(!scene.member().quest_log.is_done(quest), "{quest:?} is done too soon");
        scene.wild_slots().into_iter().for_each(|slot| scene.world.wilds.remove(slot));
        scene.world.retain_projectiles(|_, _| false);
        let fighter = scene.fighter(0);
        (fighter.pos, fighter.health, fighter.magazines[0]) = (at("10", "6"), HEALTH, 6);
        scene.inputs[0] = Input::IDLE;
        let slot = scene.run(70).meet(species, 1, at("14", "6"));
        deed(&mut scene, slot);
    }
    scene
}

fn shoot_down(scene: &mut Scenario, slot: MonsterSlot) {
    scene.world[slot].health = 1;
    scene.tap(0, Button::Fire).pin(slot, 25, |_| {});
}

fn complete(quest: Quest) -> Scenario {
    let each = |species, deed| again_and_again(Scenario::in_wilds(), quest, species, deed);
    let mut scene = Scenario::on_trail(1);
    match quest {
        Quest::Collector => {
            return each(Species::Puffcap, |scene, slot| {
                scene.catch(slot);
                scene.world.wilds.party[0].pets = Default::default();
                scene.world.wilds.remove(MonsterSlot::of(ME));
            });
        }
        Quest::RareSight => {
            return each(Species::Puffcap, |scene, slot| {
                scene.world[slot].breed = Breed::Rare as u8;
                scene.catch(slot);
            });
        }
        Quest::Perfectionist => return each(Species::Puffcap, |scene, _| _ = scene.riposte()),
        Quest::Matador => return each(Species::Tusker, |scene, _| _ = scene.riposte()),
        Quest::OwnMedicine => {
            return each(Species::Puffcap, |scene, slot| {
                scene.world[slot].health = 5;
                scene.riposte().until(EventKind::Dazed);
            });
        }
        Quest::LongRally => {
            return each(Species::Glint, |scene, _| {
                _ = scene.riposte().riposte().until(EventKind::MonsterHit)
            });
        }
        Quest::Nutcracker => {
            return each(Species::Shellback, |scene, _| _ = scene.riposte().until(EventKind::Staggered));
        }
        Quest::Tumbler => {
            return each(Species::Thumper, |scene, slot| {
                scene.world[slot].pos = at("11.5", "6");
                reactions::wind_up(&mut scene.world, slot, Move::Quake, &mut Events::default());
                scene.run_until(|scene| scene.world[slot].state_ticks == 3);
                scene.tap(0, Button::Roll).run(30);
            });
        }
        Quest::Swatter => return each(Species::Midge, shoot_down),
        Quest::NoMending => return each(Species::Mender, shoot_down),
        Quest::RudeAwakening => {
            return each(Species::Thumper, |scene, slot| {
                scene.world[slot].enter(MonsterState::Asleep, 0);
                scene.shoot(slot);
            });
        }
        Quest::Powder => {
            let mut scene = Scenario::in_wilds();
            let source = crate::map::write(&{
                let mut design = crate::map::parse_design(crate::tests::YARD).unwrap();
                design.set((15, 6), crate::map::Piece::Barrel);
                design
            });
            scene.arena = crate::map::parse(&source).unwrap();
            scene.fighter(0).pos = at("10", "6.5");
            let slots =
                [at("15.5", "5.5"), at("15.5", "7.5")].map(|pos| scene.meet(Species::Puffcap, 1, pos));
            slots.into_iter().for_each(|slot| scene.world[slot].enter(MonsterState::Stunned, 200));
            scene.tap(0, Button::Fire).until(EventKind::Blast);
            return scene;
        }
        Quest::Rampage => {
            return again_and_again(with_pet(), quest, Species::Midge, |scene, slot| {
                scene.world.wilds.party[0].meter = METER;
                scene.world[slot].enter(MonsterState::Stunned, 200);
                scene
                    .set(0, |input| input.with_pet_button(true))
                    .run(1)
                    .set(0, |_| Input::IDLE)
                    .tap(0, Button::Fire)
                    .until(EventKind::Fainted);
            });
        }
        Quest::Schooling => {
            scene = with_pet();
            while scene.count(EventKind::LevelUp) < 2 {
                let slot = scene.run(1).meet(Species::Thumper, 1, at("25", "6"));
                scene.strike_down(slot);
            }
        }
        Quest::HelpingHand => {
            scene = Scenario::in_wilds().with(Team::Red, at("10", "7"), WEST);
            scene.knock_down(1).until(EventKind::Revived);
        }
        Quest::Untouched | Quest::Holstered | Quest::Brisk | Quest::Rivalry => {
            scene = fight(1);
            scene.win_the_fight();
        }
        Quest::Tiptoe => {
            scene.hold(0, Button::Sneak).run(1).go_to(|role| role == Role::Fight);
            scene.go_to(|role| matches!(role, Role::Glade(_)));
        }
        Quest::Hoard => _ = scene.go_to(|role| role == Role::Secret),
        Quest::GiantKiller | Quest::Homecoming | Quest::Cartographer => {
            for region in 1..=3 {
                scene.run(1).go_to(|role| role == Role::Secret);
                scene.go_to(|role| matches!(role, Role::Boss(_)));
                scene.win_the_fight().run_until(|scene| {
                    scene.world.wilds.expedition.region() == region || scene.world.outcome().is_some()
                });
            }
        }
    }
    scene
}

#[test]
fn each_quest_is_completed_and_pays_once() {
    for &quest in Quest::VARIANTS {
        let scene = complete(quest);
        let dones =
            scene.all(EventKind::QuestDone).iter().filter(|event| event.detail == quest as u8).count();
        let is_paid = quest
            .tuning()
            .pay
            .iter()
            .all(|(material, amount)| scene.member().materials.of(material) >= amount);
        assert!(dones == 1 && is_paid, "{quest:?}: {} deeds", scene.member().quest_log.deeds(quest));
    }
}

#[test]
fn a_fight_that_was_slow_noisy_and_painful_completes_none_of_those_three() {
    let mut scene = fight(1);
    scene.tap(0, Button::Fire).until(EventKind::Hit);
    for _ in 0..30 * TICKS_PER_SECOND {
        scene.run(1).fighter(0).health = HEALTH;
    }
    let quest_log = scene.win_the_fight().member().quest_log;
    assert_eq!(
        [Quest::Untouched, Quest::Holstered, Quest::Brisk, Quest::Rivalry].map(|it| quest_log.is_done(it)),
        [false, false, false, true]
    );
}

#[test]
fn a_quest_counts_only_once_a_keeper_has_given_it() {
    let mut scene = Scenario::on_trail(1);
    party::equip(&mut scene.world, ME, &Loadout::default());
    scene.go_to(|role| role == Role::Secret);
    assert_eq!(scene.count(EventKind::QuestDone), 0);
    let index = scene.go_to(|role| matches!(role, Role::Glade(_)));
    let given: Vec<_> = scene.member().quest_log.taken().iter().map(Role::Glade).collect();
    assert_eq!(given, [scene.arena.clearing(index).unwrap().role]);
}
