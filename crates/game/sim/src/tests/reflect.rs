//! Rallies, perfect returns and misses.

use super::*;

/// Sends back the next shot at `who`, pressing `ticks` before it comes near.
fn send_back(scene: &mut Scenario, who: usize, ticks: i64) -> Event {
    scene.until_shot_is_away(who, ticks).tap(who, Button::Shield).until(EventKind::Reflect)
}

/// Fighter 0 fires, and the two send it back in turn, none of them perfectly.
fn rally(returns: usize) -> Scenario {
    let mut scene = Scenario::duel();
    scene.tap(0, Button::Fire);
    (1..=returns).for_each(|count| _ = send_back(&mut scene, count % 2, 7));
    assert_eq!(scene.count(EventKind::Perfect), 0);
    scene
}

#[test]
fn each_return_hurts_more_and_the_third_of_a_pistol_shot_kills() {
    let healths = [0, 1, 2, 3].map(|returns| {
        let mut scene = rally(returns);
        let victim = scene.until(EventKind::Hit).victim;
        scene.world[victim].health
    });
    assert_eq!(healths, [75, 60, 36, 0]);
}

#[test]
fn a_block_stops_a_first_return_and_is_broken_by_a_second() {
    for (returns, breaks) in [(1, false), (2, true)] {
        let (mut scene, who) = (rally(returns), (returns + 1) % 2);
        scene.hold(who, Button::Sneak).hold(who, Button::Shield).until(EventKind::Block);
        assert_eq!(
            (scene.count(EventKind::ShieldBroken) == 1, scene.fighter(who).health < HEALTH),
            (breaks, breaks)
        );
    }
}

#[test]
fn a_returned_shot_curves_after_a_runner_and_a_roll_goes_through_it() {
    let mut scene = rally(1);
    scene.run(REFLECT_REST_TICKS[0].into()).walk(0, "0", "0.7");
    assert_eq!(scene.until(EventKind::Hit).victim.index(), 0);

    let mut scene = rally(2);
    scene.until_shot_nears(1).tap(1, Button::Roll).until(EventKind::Impact);
    assert_eq!(scene.fighter(1).health, HEALTH);
}

#[test]
fn the_rest_on_the_shield_grows_with_the_rally() {
    let rests = [1, 2, 3, 4].map(|returns| rally(returns).world.projectiles()[0].rest_ticks);
    assert!(rests.is_sorted_by(|shorter, longer| shorter < longer), "{rests:?}");
}

#[test]
fn a_perfect_return_goes_where_it_is_aimed_breaks_a_block_and_gives_back_stamina_and_a_round() {
    for (ticks, is_perfect) in [(1, true), (7, false)] {
        let mut scene = Scenario::duel().with(Team::Red, at("12", "2"), SOUTH);
        (scene.fighter(1).stamina, scene.fighter(1).stamina_rest_ticks, scene.fighter(1).magazines[0]) =
            (500, 255, 2);
        scene.aim(1, WEST.turned(Angle::steps_in(35))).tap(0, Button::Fire);
        let target = send_back(&mut scene, 1, ticks).victim.index();
        let holder = *scene.fighter(1);
        let breaks_guards = scene.world.projectiles()[0].breaks_guards();
        let expected = if is_perfect { (2, 700, 3, true) } else { (0, 400, 2, false) };
        assert_eq!((target, holder.stamina, holder.magazines[0], breaks_guards), expected);
    }
}

#[test]
fn a_window_that_meets_nothing_costs_stamina_and_halves_the_next_for_a_second() {
    let mut scene = Scenario::duel();
    scene.tap(0, Button::Shield).until(EventKind::Miss);
    assert_eq!(scene.fighter(0).stamina, STAMINA - SHIELD_STAMINA - MISS_STAMINA);
    let next_window =
        |scene: &mut Scenario, wait: u32| scene.run(wait).tap(0, Button::Shield).fighter(0).state_ticks;
    assert_eq!(
        [30, 70].map(|wait| next_window(&mut scene, wait)),
        [REFLECT_WINDOW_TICKS / 2, REFLECT_WINDOW_TICKS]
    );
}

#[test]
fn a_shield_that_is_raised_while_sneaking_opens_no_window() {
    let mut scene = Scenario::duel();
    scene.hold(0, Button::Sneak).hold(0, Button::Shield).run(20);
    assert_eq!(
        (scene.fighter(0).state(), scene.count(EventKind::Parry), scene.count(EventKind::Miss)),
        (State::Blocking, 0, 0)
    );
}

#[test]
fn bots_miss_their_timing_and_one_that_never_reflects_never_does() {
    let mut scene = Scenario::duel();
    scene.world.score_target = u16::MAX;
    scene.fighter(1).set_style(Style::Never);
    scene.hold(0, Button::Away).hold(1, Button::Away).run(20_000);
    let by = |kind, who| scene.all(kind).iter().filter(|event| event.actor.index() == who).count();
    assert!(by(EventKind::Reflect, 0) > by(EventKind::Miss, 0) && by(EventKind::Miss, 0) > 0);
    assert_eq!(by(EventKind::Parry, 1), 0);
}
