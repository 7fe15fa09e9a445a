//! Each species: its attack, its answer, and its being caught.

use super::*;

/// 200 ms for the news to come and the answer to go, and 300 ms to react.
const ANSWER_TICKS: u16 = 30;

fn is_unhurt(scene: &mut Scenario) -> bool {
    scene.count(EventKind::Hit) == 0
}

#[test]
fn every_move_winds_up_for_long_enough_to_be_answered_and_belongs_to_one_species() {
    for &attack in Move::VARIANTS {
        assert!(attack.tuning().wind_up_ticks >= ANSWER_TICKS, "{attack:?}");
        let has_it = |species: &&Species| {
            species.tuning().moves.contains(&attack)
                || species.boss_tuning().is_some_and(|boss| boss.challenge == attack)
        };
        let users = Species::VARIANTS.iter().filter(has_it).count();
        assert_eq!(users, usize::from(attack != Move::Bite), "{attack:?}");
    }
}

#[test]
fn each_species_warns_and_then_hurts_a_fighter_who_stands_still() {
    for &species in Species::VARIANTS {
        let mut scene = Scenario::facing(species);
        scene.until(EventKind::WindUp);
        scene.run((ANSWER_TICKS - 1).into());
        assert!(is_unhurt(&mut scene), "{species:?}");
        assert!(
            scene.until(EventKind::Hit).species.is_some() && scene.fighter(0).health < HEALTH,
            "{species:?}"
        );
    }
}

#[test]
fn each_move_that_does_harm_does_it() {
    for &attack in Move::VARIANTS
        .iter()
        .filter(|attack| !matches!(attack.tuning().effect.kind(), MoveKind::Mend | MoveKind::Summon))
    {
        let mut scene = Scenario::in_wilds();
        scene.meet(attack.user(), 1, at("11.7", "6"));
        scene.world[IT].enemy = Combatant::Fighter(ME).to_byte();
        reactions::wind_up(&mut scene.world, IT, attack, &mut Events::default());
        scene.until(EventKind::Hit);
        assert!([attack, Move::Bite].contains(&scene.world[IT].attack()), "{attack:?}");
    }
}

#[test]
fn each_species_but_the_bosses_is_caught_by_a_riposte_once_it_is_weak() {
    for &species in Species::CATCHABLE {
        let mut scene = Scenario::facing(species);
        // A thumper has nothing to send back until it is out of reach.
        if species == Species::Thumper {
            scene.world[IT].pos = at("17", "6");
        }
        scene.catch(IT);
        let caught: Vec<_> = scene.member().catches().iter().map(Pet::species).collect();
        assert_eq!((caught, scene.wild_slots()), (vec![species], Vec::new()));
    }
}

#[test]
fn a_healthy_monster_and_a_rivals_monster_are_only_hurt_by_a_riposte() {
    for (species, breed, health_pct) in
        [(Species::Puffcap, Breed::Common, 100), (Species::Puffcap, Breed::Rivals, 20)]
    {
        let mut scene = Scenario::facing(species);
        let monster = &mut scene.world[IT];
        (monster.breed, monster.health) =
            (breed as u8, (u32::from(monster.max_health) * health_pct / 100) as u16);
        scene.riposte().until(EventKind::MonsterHit);
        assert_eq!(scene.count(EventKind::Dazed), 0, "{species:?}");
    }
}

#[test]
fn a_dazed_monster_that_nobody_catches_faints_and_a_shield_that_is_lowered_starts_again() {
    let mut scene = Scenario::facing(Species::Puffcap);
    scene.world[IT].health = 10;
    scene.riposte().until(EventKind::Dazed);
    scene.fighter(0).pos = scene.world[IT].pos - at("1", "0");
    scene
        .aim_at(IT)
        .hold(0, Button::Shield)
        .run(u32::from(CATCH_TICKS) - 10)
        .release(0, Button::Shield)
        .run(2);
    assert_eq!(scene.world[IT].catch_ticks, 0);
    scene.until(EventKind::Fainted);
    assert_eq!(scene.count(EventKind::Caught), 0);
}

#[test]
fn a_puffcaps_spore_goes_back_to_it_harder_than_a_pistol_shot() {
    let mut scene = Scenario::facing(Species::Puffcap);
    scene.riposte().until(EventKind::MonsterHit);
    let Monster { health, max_health, .. } = scene.world[IT];
    assert!(is_unhurt(&mut scene) && max_health - health > u16::from(Weapon::Pistol.tuning().damage));
}

#[test]
fn a_tusker_and_rimehorn_are_stunned_by_a_parry_or_by_the_wall_behind_a_sidestep() {
    for species in [Species::Tusker, Species::Rimehorn] {
        let charging = || {
            let mut scene = Scenario::in_wilds();
            scene.fighter(0).pos = at("3", "6");
            scene.meet(species, 1, at("7", "6"));
            reactions::wind_up(&mut scene.world, IT, species.tuning().moves[0], &mut Events::default());
            scene
        };
        let mut parried = charging();
        parried.riposte();
        let mut sidestepped = charging();
        sidestepped.run_until(|scene| scene.world[IT].state_ticks <= AIM_LOCK_TICKS);
        sidestepped.walk(0, "0", "1").until(EventKind::Staggered);
        for mut scene in [parried, sidestepped] {
            assert!(is_unhurt(&mut scene) && scene.world[IT].state() == MonsterState::Stunned, "{species:?}");
        }
    }
}

#[test]
fn a_skimmer_flies_over_a_pit_and_one_window_returns_its_fan() {
    let stays_over_the_pit = |species| {
        let mut scene = Scenario::in_wilds();
        scene.meet(species, 1, at("10.5", "12.5"));
        let pos = scene.run(2).world[IT].pos;
        scene.arena.tile_at(pos) == crate::Tile::Pit
    };
    assert_eq!([Species::Skimmer, Species::Puffcap].map(stays_over_the_pit), [true, false]);

    let mut scene = Scenario::in_wilds();
    scene.meet(Species::Skimmer, 1, at("12", "6"));
    reactions::wind_up(&mut scene.world, IT, Move::Quills, &mut Events::default());
    scene.riposte().run(4);
    assert_eq!(scene.count(EventKind::Reflect), 3);
}

#[test]
fn a_delver_cannot_be_shot_as_it_digs_comes_up_behind_and_is_parried_by_turning_round() {
    let mut scene = Scenario::facing(Species::Delver);
    scene.run_until(|scene| scene.world[IT].state() == MonsterState::Digging);
    scene.tap(0, Button::Fire).run_until(|scene| scene.world[IT].state() == MonsterState::WindingUp);
    assert!(scene.world[IT].pos.x < scene.world[ME].pos.x && scene.count(EventKind::MonsterHit) == 0);
    scene.riposte();
    assert!(is_unhurt(&mut scene) && scene.world[IT].state() == MonsterState::Stunned);
}

#[test]
fn a_shellback_stops_a_shot_from_the_front_but_not_one_from_behind_or_a_return() {
    let mut scene = Scenario::facing(Species::Shellback);
    scene.pin(IT, 10, |_| {}).tap(0, Button::Fire).pin(IT, 25, |_| {});
    assert_eq!([EventKind::Glanced, EventKind::MonsterHit].map(|kind| scene.count(kind)), [1, 0]);
    scene.fighter(0).pos = at("16", "6");
    scene.aim(0, WEST).tap(0, Button::Fire).pin(IT, 12, |_| {});
    assert_eq!(scene.count(EventKind::MonsterHit), 1);

    let mut scene = Scenario::facing(Species::Shellback);
    scene.riposte().until(EventKind::Staggered);
    assert_eq!(scene.count(EventKind::Glanced), 0);
}

#[test]
fn a_glint_and_the_regent_rally_and_fail_at_the_third_return_or_when_tired() {
    for species in [Species::Glint, Species::Regent] {
        let mut scene = Scenario::in_wilds();
        scene.meet(species, 1, at("16", "6"));
        (scene.world[IT].rest_ticks, scene.world[IT].armour) = (u8::MAX, 0);
        scene.tap(0, Button::Fire);
        for _ in 0..2 {
            scene.world[IT].rest_ticks = u8::MAX;
            scene.riposte();
        }
        assert_eq!(
            (scene.until(EventKind::MonsterHit).rally, scene.count(EventKind::Deflected)),
            (4, 2),
            "{species:?}"
        );

        let mut scene = Scenario::facing(species);
        (scene.world[IT].stamina, scene.world[IT].armour) = (0, 0);
        scene.shoot(IT);
        assert_eq!([EventKind::Deflected, EventKind::MonsterHit].map(|kind| scene.count(kind)), [0, 1]);
    }
}

#[test]
fn one_parry_stuns_a_whole_swarm_of_midges() {
    let mut scene = Scenario::facing(Species::Midge);
    let others = [at("12", "7"), at("12", "5")].map(|pos| scene.meet(Species::Midge, 1, pos));
    others.into_iter().for_each(|slot| scene.world[slot].rest_ticks = u8::MAX);
    scene.riposte();
    assert_eq!(others.map(|slot| scene.world[slot].state()), [MonsterState::Stunned; 2]);
}

#[test]
fn a_mender_heals_its_friends_unless_a_hit_spoils_the_spell() {
    for is_shot in [false, true] {
        let mut scene = Scenario::facing(Species::Mender);
        let friend = scene.meet(Species::Thumper, 1, at("18", "9"));
        scene.world[friend].health = 20;
        reactions::wind_up(&mut scene.world, IT, Move::Mend, &mut Events::default());
        scene.set(0, |input| input.with(Button::Fire, is_shot)).run(1).release(0, Button::Fire).run(62);
        assert_eq!(scene.world[friend].health == 20, is_shot);
    }
}

#[test]
fn a_thumpers_quake_goes_through_a_shield_and_not_through_a_roll() {
    for (button, is_hurt) in [(Button::Shield, true), (Button::Roll, false)] {
        let mut scene = Scenario::in_wilds();
        scene.meet(Species::Thumper, 1, at("11.5", "6"));
        reactions::wind_up(&mut scene.world, IT, Move::Quake, &mut Events::default());
        scene.run_until(|scene| scene.world[IT].state_ticks == 4);
        scene.hold(0, button).run(8);
        assert_eq!(!is_unhurt(&mut scene), is_hurt);
    }
}

#[test]
fn a_jink_dodges_until_it_is_tired_and_never_dodges_a_return() {
    let mut scene = Scenario::facing(Species::Jink);
    scene.hold(0, Button::Fire).pin(IT, 105, |_| {});
    assert_eq!(
        scene
            .log
            .iter()
            .find(|event| event.kind == EventKind::MonsterHit)
            .map(|_| scene.count(EventKind::Dodged)),
        Some(3)
    );

    let mut scene = Scenario::facing(Species::Jink);
    scene.riposte().until(EventKind::MonsterHit);
    assert_eq!(scene.count(EventKind::Dodged), 0);
}

#[test]
fn a_burr_that_is_shot_throws_spines_which_do_not_reach_far() {
    let mut scene = Scenario::in_wilds();
    scene.meet(Species::Burr, 1, at("18", "6"));
    scene.tap(0, Button::Fire).pin(IT, 150, |_| {});
    assert!(scene.count(EventKind::Strike) == 1 && is_unhurt(&mut scene));
}

#[test]
fn a_stilts_spear_misses_whoever_steps_off_the_line_once_its_aim_is_fixed() {
    let mut scene = Scenario::in_wilds();
    scene.meet(Species::Stilt, 1, at("19", "6"));
    scene.until(EventKind::WindUp);
    scene.run_until(|scene| scene.world[IT].state_ticks <= AIM_LOCK_TICKS);
    scene.walk(0, "0", "1").run(15).walk(0, "0", "0").run(45);
    assert!(scene.count(EventKind::Strike) == 1 && is_unhurt(&mut scene));
}

#[test]
fn the_thornmothers_fan_is_returned_whole_from_near() {
    let mut scene = Scenario::in_wilds();
    scene.meet(Species::Thornmother, 1, at("11.7", "6"));
    reactions::wind_up(&mut scene.world, IT, Move::ThornFan, &mut Events::default());
    scene.riposte().run(6);
    assert!(scene.count(EventKind::Reflect) >= 3 && is_unhurt(&mut scene));
}

#[test]
fn a_monster_notices_by_the_rules_of_sight_and_a_sleeper_only_by_sound() {
    let notices = |aim, state, input: Input| {
        let mut scene = Scenario::in_wilds();
        let mut monster =
            Monster { aim, wanted_aim: aim, ..Monster::new(Species::Puffcap, 1, at("16", "6")) };
        monster.enter(state, 0);
        scene.world.wilds.add_wild(monster);
        scene.inputs[0] = input.aiming(crate::tests::NORTH);
        scene.run(THINK_TICKS).count(EventKind::Noticed) == 1
    };
    let [still, sneaking, firing] =
        [Button::Reload, Button::Sneak, Button::Fire].map(|button| Input::IDLE.with(button, true));
    assert!(notices(WEST, MonsterState::Idle, still) && !notices(EAST, MonsterState::Idle, still));
    assert!(!notices(WEST, MonsterState::Idle, sneaking) && !notices(WEST, MonsterState::Asleep, still));
    assert!(notices(EAST, MonsterState::Asleep, firing));
}

#[test]
fn a_monster_that_is_hurt_out_of_stamina_and_cornered_runs() {
    for (health, stamina, flees) in [(10, 0, true), (70, 0, false), (10, MONSTER_STAMINA, false)] {
        let mut scene = Scenario::in_wilds();
        scene.meet(Species::Puffcap, 1, at("12", "6"));
        (scene.world[IT].health, scene.world[IT].stamina) = (health, stamina);
        assert_eq!(scene.run(THINK_TICKS).world[IT].state() == MonsterState::Fleeing, flees);
    }
}
