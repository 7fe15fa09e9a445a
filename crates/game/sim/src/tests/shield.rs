//! Blocking, the reflect window, and the lance.

use super::*;

/// Fighter 0 fires, and fighter 1 raises the shield just in time.
fn reflect(mut scene: Scenario) -> Scenario {
    scene.tap(0, Button::Fire).until_shot_nears(1).hold(1, Button::Shield).until(EventKind::Reflect);
    scene
}

#[test]
fn a_blocked_shot_wears_the_shield_and_pushes_its_holder_back() {
    let mut scene = Scenario::duel();
    scene.guard(1).tap(0, Button::Fire).until(EventKind::Block);
    let holder = *scene.run(10).fighter(1);
    assert_eq!((holder.health, holder.shield), (HEALTH, SHIELD - Weapon::Pistol.tuning().shield_wear));
    assert!(holder.pos.x > 16 && scene.world.projectiles().is_empty());
}

#[test]
fn the_shield_covers_120_degrees_and_not_the_back() {
    for (degrees, blocks) in [(0, true), (57, true), (-57, true), (63, false), (-63, false), (180, false)] {
        let mut scene = Scenario::duel();
        scene.aim(1, WEST.turned(Angle::steps_in(degrees))).guard(1).tap(0, Button::Fire).run(40);
        assert_eq!(
            (scene.count(EventKind::Block) == 1, scene.fighter(1).health == HEALTH),
            (blocks, blocks),
            "{degrees}"
        );
    }
}

#[test]
fn a_point_blank_shot_does_not_start_behind_the_shield() {
    let mut scene = Scenario::alone("10", "6").with(Team::Blue, at("10.81", "6"), WEST);
    scene.guard(1).tap(0, Button::Fire).run(5);
    assert_eq!((scene.count(EventKind::Block), scene.fighter(1).health), (1, HEALTH));
}

#[test]
fn blocking_halves_speed() {
    assert_near(Scenario::alone("5", "6").guard(0).walk(0, "1", "0").run(10).fighter(0).vel.x, RUN_SPEED / 2);
}

#[test]
fn nothing_is_fired_from_behind_the_shield() {
    assert_eq!(Scenario::duel().guard(0).hold(0, Button::Fire).run(12).count(EventKind::Shot), 0);
}

#[test]
fn raising_the_shield_costs_stamina() {
    assert_eq!(Scenario::duel().tap(0, Button::Shield).fighter(0).stamina, STAMINA - SHIELD_STAMINA);
}

#[test]
fn raising_the_shield_needs_stamina_and_shield_health() {
    for (stamina, shield) in [(0, SHIELD), (STAMINA, 0)] {
        let mut scene = Scenario::duel();
        (scene.fighter(0).stamina, scene.fighter(0).shield) = (stamina, shield);
        assert!(!scene.hold(0, Button::Shield).run(10).fighter(0).is_guarding());
        assert!(scene.run(60).fighter(0).is_guarding());
    }
}

#[test]
fn a_lowered_shield_has_a_cooldown() {
    let mut scene = Scenario::duel();
    scene.guard(0).release(0, Button::Shield).run(1).hold(0, Button::Shield);
    assert_eq!(scene.run_until(|scene| scene.fighter(0).is_guarding()), u32::from(SHIELD_COOLDOWN_TICKS));
}

#[test]
fn the_shield_mends_only_while_lowered() {
    let mut scene = Scenario::duel();
    scene.guard(0).fighter(0).shield = 400;
    assert_eq!(scene.run(30).fighter(0).shield, 400);
    assert_eq!(scene.release(0, Button::Shield).run(30).fighter(0).shield, 400 + 30 * SHIELD_MEND_PER_TICK);
}

#[test]
fn a_worn_out_shield_breaks_and_stuns_its_holder() {
    let mut scene = Scenario::duel();
    scene.guard(1).hold(0, Button::Fire).until(EventKind::ShieldBroken);
    assert_eq!((scene.count(EventKind::Block), scene.fighter(1).health), (5, HEALTH));
    scene.release(0, Button::Fire).aim(1, NORTH).walk(1, "0", "1").run(30);
    assert_eq!((scene.fighter(1).aim, scene.fighter(1).pos.y), (WEST, Fx::lit("6")));
    assert_eq!(
        30 + scene.run_until(|scene| scene.fighter(1).state() != State::Stunned),
        u32::from(SHIELD_BREAK_STUN_TICKS)
    );
}

#[test]
fn raising_the_shield_opens_a_twelve_tick_window() {
    let mut scene = Scenario::duel();
    scene.hold(1, Button::Shield).run(1);
    assert_eq!(scene.run_until(|scene| scene.fighter(1).state() != State::Reflecting), 12);
    assert_eq!(scene.fighter(1).state(), State::Blocking);
}

#[test]
fn pressing_fire_behind_the_shield_reflects() {
    let mut scene = Scenario::duel();
    scene.guard(1).tap(0, Button::Fire).until_shot_nears(1).tap(1, Button::Fire).until(EventKind::Reflect);
    assert_eq!(scene.run(20).fighter(1).state(), State::Blocking);
}

#[test]
fn the_window_cannot_reopen_until_it_has_cooled_down() {
    let mut scene = Scenario::duel();
    scene.hold(1, Button::Shield).run(1);
    let mash = |scene: &mut Scenario| {
        scene.set(1, |input| input.with(Button::Fire, !input.holds(Button::Fire))).count(EventKind::Parry)
            == 2
    };
    assert_eq!(scene.run_until(mash), u32::from(REFLECT_COOLDOWN_TICKS));
}

#[test]
fn a_reflected_shot_is_the_reflectors_and_a_quarter_faster() {
    let scene = reflect(Scenario::duel());
    let shot = scene.world.projectiles()[0];
    assert_eq!((shot.owner.index(), shot.rally, scene.world.fighters[1].shield), (1, 1, SHIELD));
    assert_near(shot.vel.length(), Weapon::Pistol.tuning().speed * 5 / 4);
}

#[test]
fn a_reflected_shot_rests_on_the_shield() {
    let mut scene = reflect(Scenario::duel());
    assert_eq!(scene.run(REFLECT_REST_TICKS[0].into()).world.projectiles()[0].pos, at("16", "6"));
    assert!(scene.run(1).world.projectiles()[0].pos.x < 16);
}

#[test]
fn a_reflected_shot_flies_at_where_its_shooter_is_now() {
    let mut scene = reflect(Scenario::duel());
    scene.fighter(0).pos = at("12", "2");
    assert_eq!(scene.until(EventKind::Hit).victim.index(), 0);
}

#[test]
fn a_reflected_shot_is_mirrored_if_its_shooter_is_gone() {
    let mut scene = Scenario::duel();
    scene.aim(1, WEST.turned(Angle::steps_in(45))).tap(0, Button::Fire).kill(1, 0);
    scene.until_shot_nears(1).hold(1, Button::Shield).until(EventKind::Reflect);
    assert!(Angle::of(scene.run(8).world.projectiles()[0].vel).steps_to(NORTH).abs() <= 1);
}

#[test]
fn reflected_shot_credits_the_reflector() {
    let mut scene = reflect(Scenario::duel());
    scene.fighter(0).health = 1;
    let kill = scene.until(EventKind::Kill);
    assert_eq!((kill.actor.index(), kill.victim.index(), kill.rally), (1, 0, 1));
    assert_eq!((scene.fighter(1).score.kills, scene.fighter(1).score.reflects), (1, 1));
}

#[test]
fn a_rally_goes_on_and_speeds_up_to_the_cap() {
    let mut scene = Scenario::duel();
    scene.guard(1).tap(0, Button::Fire).until_shot_nears(1).tap(1, Button::Fire).until(EventKind::Reflect);
    assert_eq!(scene.fighter(1).reflect_cooldown_ticks, 0);
    scene.until_shot_nears(0).hold(0, Button::Shield).until(EventKind::Reflect);
    for rally in 3..=9 {
        let who = usize::from(rally % 2);
        assert_eq!(scene.until_shot_nears(who).tap(who, Button::Fire).until(EventKind::Reflect).rally, rally);
    }
    assert_near(scene.world.projectiles()[0].vel.length(), REFLECT_SPEED_CAP);
    assert_eq!((scene.fighter(0).score.best_rally, scene.fighter(1).score.best_rally), (8, 9));
}

#[test]
fn a_miss_from_behind_the_shield_lowers_it_for_15_ticks() {
    let mut scene = Scenario::duel();
    assert!(!scene.guard(1).tap(1, Button::Fire).run(12).fighter(1).is_guarding());
    assert_eq!(scene.run_until(|scene| scene.fighter(1).is_guarding()), 15);
    assert_eq!(scene.fighter(1).state(), State::Blocking);
}

#[test]
fn one_window_reflects_a_whole_volley() {
    let mut scene =
        reflect(Scenario::alone("13.5", "6").with(Team::Blue, at("16", "6"), WEST).armed(0, Weapon::Scatter));
    assert_eq!((scene.run(4).count(EventKind::Reflect), scene.fighter(1).health), (7, HEALTH));
}

#[test]
fn a_rocket_can_be_reflected() {
    let mut scene = reflect(Scenario::duel().armed(0, Weapon::Rocket));
    assert_eq!((scene.until(EventKind::Hit).victim.index(), scene.fighter(1).health), (0, HEALTH));
}

#[test]
fn the_lance_winds_up_then_breaks_an_open_window_and_stuns() {
    let mut scene = Scenario::duel().armed(0, Weapon::Lance);
    assert_eq!(scene.tap(0, Button::Fire).fighter(0).state(), State::Attacking);
    assert_eq!(
        scene.run_until(|scene| scene.count(EventKind::Shot) > 0),
        u32::from(Weapon::Lance.tuning().charge_ticks)
    );
    scene.until_shot_nears(1).hold(1, Button::Shield).until(EventKind::ShieldBroken);
    assert_eq!(
        (scene.fighter(1).state(), scene.fighter(1).health),
        (State::Stunned, HEALTH - Weapon::Lance.tuning().damage)
    );
    assert_eq!(scene.count(EventKind::Reflect), 0);
}

#[test]
fn the_lance_stuns_the_unguarded_too() {
    let mut scene = Scenario::duel().armed(0, Weapon::Lance);
    scene.tap(0, Button::Fire).until(EventKind::Hit);
    assert_eq!(
        scene.run_until(|scene| scene.fighter(1).state() != State::Stunned),
        u32::from(LANCE_STUN_TICKS)
    );
}

#[test]
fn a_roll_goes_through_the_lance() {
    let mut scene = Scenario::duel().armed(0, Weapon::Lance);
    scene.tap(0, Button::Fire).until_shot_nears(1).tap(1, Button::Roll).until(EventKind::Impact);
    assert_eq!(scene.fighter(1).health, HEALTH);
}
