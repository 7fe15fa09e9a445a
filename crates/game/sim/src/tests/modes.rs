//! Deathmatch, Teams, Control and Practice, with respawning and the end of a match.

use super::*;
use crate::practice::lesson;

const ON_A: (&str, &str) = ("3.5", "2");
const OFF_POINTS: (&str, &str) = ("8", "9");

fn teams(mode: Mode) -> Scenario {
    Scenario::new(mode).with(Team::Red, at("10", "6"), EAST).with(Team::Blue, at("16", "6"), WEST)
}

fn put(scene: &mut Scenario, who: usize, (x, y): (&str, &str)) {
    scene.fighter(who).pos = at(x, y) + at("0.9", "0").ratio(who as i64, 1);
}

/// Red owns A, and has stepped off it.
fn red_owns_a() -> Scenario {
    let mut scene = teams(Mode::Control);
    put(&mut scene, 0, ON_A);
    scene.until(EventKind::Capture);
    put(&mut scene, 0, OFF_POINTS);
    scene
}

#[test]
fn deathmatch_ends_at_the_kill_target_and_then_stands_still() {
    let mut scene = Scenario::duel();
    scene.fighter(1).score.kills = 8;
    assert_eq!(scene.kill(1, 0).world.outcome(), None);
    scene.until(EventKind::Spawn);
    assert_eq!(scene.kill(1, 0).world.outcome(), Some(Outcome::Fighter(Seat::new(1))));
    let before = *scene.world;
    assert_eq!(*scene.walk(1, "1", "0").run(10).world, World { tick: before.tick + 10, ..before });
}

#[test]
fn a_trade_kills_both_and_at_the_target_is_a_draw() {
    let mut scene = Scenario::duel();
    for who in [0, 1] {
        (scene.hold(who, Button::Fire).fighter(who).health, scene.fighter(who).score.kills) = (1, 9);
    }
    scene.until(EventKind::MatchOver);
    assert_eq!((scene.count(EventKind::Kill), scene.world.outcome()), (2, Some(Outcome::Draw)));
}

#[test]
fn two_shots_that_kill_together_favour_no_seat() {
    let first_seat_scores = |&seed: &u32| {
        let mut scene = Scenario::duel().with(Team::Red, at("13", "6"), NORTH);
        (scene.world.seed, scene.fighter(2).health) = (seed, 1);
        scene.hold(0, Button::Fire).hold(1, Button::Fire).until(EventKind::Kill).actor.index() == 0
    };
    assert!((80..=120).contains(&(0..200).filter(first_seat_scores).count()));
}

#[test]
fn the_time_limit_goes_to_the_leader_or_is_a_draw() {
    for (scores, outcome) in [([3, 4], Outcome::Team(Team::Blue)), ([4, 4], Outcome::Draw)] {
        let mut scene = teams(Mode::Teams);
        (scene.world.time_limit_s, scene.world.team_scores) = (2, scores);
        assert_eq!(scene.run_until(|scene| scene.world.outcome().is_some()), 120);
        assert_eq!(scene.world.outcome(), Some(outcome));
    }
}

#[test]
fn teams_pool_their_kills() {
    let mut scene =
        teams(Mode::Teams).with(Team::Red, at("10", "8"), EAST).with(Team::Blue, at("16", "8"), WEST);
    scene.world.score_target = 2;
    assert_eq!(scene.kill(0, 1).kill(2, 3).world.outcome(), Some(Outcome::Team(Team::Red)));
}

#[test]
fn shots_and_blasts_pass_through_teammates() {
    let mut scene = teams(Mode::Teams).with(Team::Red, at("14.8", "6"), WEST).armed(0, Weapon::Rocket);
    scene.tap(0, Button::Fire).until(EventKind::Blast);
    assert_eq!(
        (scene.fighter(1).health, scene.fighter(2).health),
        (HEALTH - Weapon::Rocket.tuning().damage, HEALTH)
    );
}

#[test]
fn streaks_of_3_5_7_and_9_are_announced_and_a_death_ends_one() {
    let mut scene = Scenario::duel();
    for _ in 0..9 {
        scene.kill(0, 1).until(EventKind::Spawn);
    }
    assert_eq!(
        scene.all(EventKind::Streak).iter().map(|streak| streak.detail).collect::<Vec<_>>(),
        [3, 5, 7, 9]
    );
    assert_eq!(scene.kill(1, 0).fighter(0).score.streak, 0);
}

#[test]
fn respawn_takes_3_seconds_or_5_in_team_modes() {
    for (mode, ticks) in [(Mode::Deathmatch, 180), (Mode::Teams, 300), (Mode::Control, 300)] {
        let mut scene = teams(mode).armed(1, Weapon::Disc);
        assert_eq!(1 + scene.kill(0, 1).run_until(|scene| scene.fighter(1).is_alive()), ticks);
        assert_eq!((scene.fighter(1).health, scene.fighter(1).carries(Weapon::Disc)), (HEALTH, false));
    }
}

#[test]
fn spawn_protection_runs_out_or_is_ended_by_firing() {
    let mut scene = Scenario::duel();
    scene.kill(0, 1).until(EventKind::Spawn);
    assert_eq!(scene.run_until(|scene| !scene.fighter(1).is_invulnerable()), u32::from(PROTECTION_TICKS));
    scene.kill(0, 1).until(EventKind::Spawn);
    assert!(!scene.tap(1, Button::Fire).fighter(1).is_invulnerable());
}

#[test]
fn a_team_spawns_at_home_unless_an_enemy_is_near_and_then_at_a_backup() {
    for (enemy, spawn) in [(at("30", "7"), at("15.5", "14.5")), (at("28", "2"), at("30.5", "14.5"))] {
        let mut scene = teams(Mode::Teams);
        scene.fighter(0).pos = enemy;
        assert_eq!(scene.kill(0, 1).until(EventKind::Spawn).pos, spawn);
    }
}

#[test]
fn sixteen_fighters_spawn_at_once_and_none_on_another() {
    let mut scene = Scenario::new(Mode::Teams);
    Seat::all().for_each(|seat| scene.world.seat(seat, 1, Team::alternating(seat.index()), Level::Easy));
    let places: Vec<_> = scene.run(1).world.living().map(|(_, fighter)| fighter.pos).collect();
    assert_eq!(places.len(), 16);
    assert!(places.iter().all(|&a| places.iter().filter(|&&b| (a - b).is_within(RADIUS * 2)).count() == 1));
}

#[test]
fn a_team_alone_on_a_point_owns_it_in_ten_seconds() {
    let mut scene = teams(Mode::Control);
    put(&mut scene, 1, ON_A);
    assert_eq!(scene.run_until(|scene| scene.world.points[0].owner().is_some()), 600);
    assert_eq!(
        (scene.world.points[0].owner(), scene.world.points[0].progress),
        (Some(Team::Blue), POINT_FULL)
    );
}

#[test]
fn the_enemys_progress_is_drained_at_double_speed_before_any_is_filled() {
    let mut scene = red_owns_a();
    put(&mut scene, 1, ON_A);
    assert_eq!(scene.run(299).world.points[0].owner(), Some(Team::Red));
    assert_eq!((scene.run(1).world.points[0].owner(), scene.count(EventKind::PointLost)), (None, 1));
    assert_eq!(scene.run_until(|scene| scene.world.points[0].owner() == Some(Team::Blue)), 600);
}

#[test]
fn a_contested_point_does_not_move_but_still_scores() {
    let mut scene = red_owns_a();
    put(&mut scene, 1, ON_A);
    let (progress, score) = (scene.run(60).world.points[0].progress, scene.world.team_scores[0]);
    put(&mut scene, 0, ON_A);
    assert_eq!((scene.run(120).world.points[0].progress, scene.world.team_scores[0]), (progress, score + 2));
}

#[test]
fn an_empty_unowned_point_decays_to_zero() {
    let mut scene = teams(Mode::Control);
    put(&mut scene, 0, ON_A);
    assert_eq!(scene.run(100).world.points[0].progress, -100);
    put(&mut scene, 0, OFF_POINTS);
    assert_eq!((scene.run(40).world.points[0].progress, scene.run(100).world.points[0].progress), (-60, 0));
}

#[test]
fn an_empty_owned_point_refills() {
    let mut scene = red_owns_a();
    put(&mut scene, 1, ON_A);
    assert_eq!(scene.run(100).world.points[0].progress, -400);
    put(&mut scene, 1, OFF_POINTS);
    assert_eq!((scene.run(300).world.points[0].progress, scene.count(EventKind::Capture)), (-POINT_FULL, 1));
}

#[test]
fn a_player_who_dies_on_the_point_stops_counting() {
    let mut scene = teams(Mode::Control);
    put(&mut scene, 0, ON_A);
    put(&mut scene, 1, ON_A);
    assert_eq!(scene.run(50).world.points[0].progress, 0);
    assert_eq!(scene.kill(0, 1).run(49).world.points[0].progress, -50);
}

#[test]
fn each_owned_point_scores_one_a_second_up_to_the_target() {
    let mut scene = red_owns_a();
    assert_eq!(scene.kill(0, 1).run(599).world.team_scores, [10, 0]);
    scene.world.points[2] = scene.world.points[0];
    assert_eq!(scene.run_until(|scene| scene.world.outcome() == Some(Outcome::Team(Team::Red))), 45 * 60);
}

#[test]
fn points_do_nothing_outside_control() {
    let mut scene = teams(Mode::Teams);
    put(&mut scene, 0, ON_A);
    assert_eq!(scene.run(60).world.points[0].progress, 0);
}

#[test]
fn practice_teaches_move_fire_roll_block_reflect_and_rally_within_a_minute() {
    let mut scene = teams(Mode::Practice);
    scene.hold(1, Button::Away).walk(0, "1", "0").run(38).walk(0, "-1", "0").until(EventKind::Lesson);
    scene.walk(0, "0", "0").hold(0, Button::Fire).until(EventKind::Lesson);
    scene
        .release(0, Button::Fire)
        .aim(0, WEST)
        .tap(0, Button::Roll)
        .run(40)
        .aim(0, EAST)
        .tap(0, Button::Roll);
    assert_eq!(lesson(&scene.world), Lesson::Block);
    scene.guard(0).until(EventKind::Lesson);
    for _ in 0..2 {
        scene.until_shot_nears(0).tap(0, Button::Fire).until(EventKind::Reflect);
    }
    scene.until(EventKind::Lesson);
    for rally in [1, 3] {
        assert_eq!(scene.until_shot_nears(0).tap(0, Button::Fire).until(EventKind::Reflect).rally, rally);
    }
    scene.until(EventKind::MatchOver);
    assert!(scene.world.clock < 3600 && scene.count(EventKind::Kill) == 0);
}

#[test]
fn the_trainer_keeps_to_its_pistol() {
    let mut scene = teams(Mode::Practice);
    scene.fighter(1).pos = at("26.5", "14.5");
    assert_eq!(scene.run(2).fighter(1).weapon(), Weapon::Pistol);
    scene.fighter(0).pos = at("26.5", "14.5");
    assert_eq!(scene.run(2).fighter(0).weapon(), Weapon::Repeater);
}
