//! Running, walls, pits and the roll.

use super::*;

#[test]
fn full_speed_is_reached_in_five_ticks() {
    let mut scene = Scenario::alone("5", "6");
    assert!(scene.walk(0, "1", "0").run(4).fighter(0).vel.x < RUN_SPEED * 9 / 10);
    assert_near(scene.run(1).fighter(0).vel.x, RUN_SPEED);
    let from = scene.fighter(0).pos.x;
    assert_near(scene.run(60).fighter(0).pos.x - from, Fx::lit("7"));
}

#[test]
fn diagonals_are_no_faster() {
    assert_near(Scenario::alone("5", "3").walk(0, "1", "1").run(10).fighter(0).vel.length(), RUN_SPEED);
}

#[test]
fn a_half_tilted_stick_walks_slower() {
    assert_near(Scenario::alone("5", "3").walk(0, "0.43", "0").run(10).fighter(0).vel.x, RUN_SPEED * 3 / 7);
}

#[test]
fn letting_go_stops_dead_in_every_direction() {
    for (x, y) in [("1", "0"), ("-1", "0"), ("-1", "-1"), ("0", "1")] {
        let mut scene = Scenario::alone("10", "6");
        assert_eq!(scene.walk(0, x, y).run(10).fighter(0).state(), State::Moving);
        scene.walk(0, "0", "0").run(6);
        assert_eq!((scene.fighter(0).vel, scene.fighter(0).state()), (Vec2::ZERO, State::Idle));
    }
}

#[test]
fn a_fighter_slides_along_a_wall() {
    let pos = Scenario::alone("5", "1.5").walk(0, "1", "-1").run(60).fighter(0).pos;
    assert_eq!(pos.y, Fx::ONE + RADIUS);
    assert!(pos.x > 9, "only reached {}", pos.x);
}

#[test]
fn a_fighter_slides_round_a_corner_that_it_clips() {
    assert!(Scenario::alone("3", "10.85").walk(0, "1", "0").run(60).fighter(0).pos.x > 8);
}

#[test]
fn feet_do_not_cross_a_pit_but_shots_do() {
    let mut scene = Scenario::alone("8", "12.5").with(Team::Blue, at("13", "12.5"), WEST);
    assert_eq!(
        scene.walk(0, "1", "0").run(40).tap(0, Button::Roll).run(40).fighter(0).pos.x,
        Fx::lit("10") - RADIUS
    );
    assert_eq!(scene.tap(0, Button::Fire).until(EventKind::Hit).victim.index(), 1);
}

#[test]
fn overlapping_fighters_are_eased_apart_equally() {
    let mut scene = Scenario::alone("9.9", "6").with(Team::Blue, at("10.1", "6"), WEST);
    let (left, right) = (scene.run(20).fighter(0).pos.x, scene.fighter(1).pos.x);
    assert!(right - left >= RADIUS * 2);
    assert_eq!(left + right, 20);
}

#[test]
fn sneaking_halves_speed() {
    let mut scene = Scenario::alone("5", "6");
    assert_near(scene.hold(0, Button::Sneak).walk(0, "1", "0").run(10).fighter(0).vel.x, RUN_SPEED / 2);
}

#[test]
fn a_roll_costs_stamina_and_needs_it() {
    let mut scene = Scenario::alone("5", "6");
    assert_eq!(scene.tap(0, Button::Roll).fighter(0).stamina, STAMINA - ROLL_STAMINA);
    scene.run(28).tap(0, Button::Roll).run(28).tap(0, Button::Roll).run(2);
    assert_eq!(scene.count(EventKind::Roll), 2);
}

#[test]
fn stamina_comes_back_after_a_rest() {
    let mut scene = Scenario::alone("5", "6");
    let resting = scene.tap(0, Button::Roll).run(u32::from(STAMINA_REST_TICKS) - 1).fighter(0).stamina;
    assert_eq!((resting, scene.run(120).fighter(0).stamina), (STAMINA - ROLL_STAMINA, STAMINA));
}

#[test]
fn a_roll_keeps_its_direction() {
    let mut scene = Scenario::alone("10", "4");
    let pos = scene.walk(0, "0", "1").tap(0, Button::Roll).walk(0, "-1", "0").run(19).fighter(0).pos;
    assert_eq!(pos.x, 10);
    assert_near(pos.y, Fx::lit("8"));
}

#[test]
fn a_roll_from_a_standstill_follows_the_aim() {
    assert_eq!(
        Scenario::alone("10", "6").aim(0, NORTH).tap(0, Button::Roll).fighter(0).roll_direction,
        NORTH
    );
}

#[test]
fn a_roll_is_invulnerable_for_its_first_half_only() {
    for (ticks_in, survives) in [(0, true), (8, true), (9, false), (15, false)] {
        let mut scene = Scenario::duel();
        scene.tap(1, Button::Roll).run(ticks_in).kill(0, 1);
        assert_eq!(scene.fighter(1).is_alive(), survives, "{ticks_in} ticks after the first");
    }
}

#[test]
fn a_roll_ends_in_a_recovery_that_cannot_fire() {
    let mut scene = Scenario::alone("5", "6");
    scene.tap(0, Button::Roll).hold(0, Button::Fire).run(ROLL_TICKS.into());
    assert_eq!(scene.fighter(0).state(), State::Recovering);
    assert_eq!(scene.run_until(|scene| scene.count(EventKind::Shot) > 0), u32::from(ROLL_RECOVERY_TICKS));
}

#[test]
fn a_press_a_few_ticks_early_is_buffered_and_an_earlier_one_is_not() {
    for (button, kind) in
        [(Button::Fire, EventKind::Shot), (Button::Shield, EventKind::Parry), (Button::Roll, EventKind::Roll)]
    {
        for (early_ticks, count) in [(4, 1), (12, 0)] {
            let mut scene = Scenario::alone("5", "6");
            scene.fighter(0).enter(State::Stunned, early_ticks);
            assert_eq!(scene.tap(0, button).run(20).count(kind), count, "{button:?}");
        }
    }
}
