//! What bots see, where they go, and how they fight.

use super::*;

/// A hard bot and nobody else.
fn bot_at(mode: Mode, x: &str, y: &str) -> Scenario {
    let mut scene = Scenario::new(mode).with(Team::Red, at(x, y), EAST);
    scene.hold(0, Button::Away);
    scene
}

#[test]
fn threat_level_follows_moving_sneaking_cover_and_firing() {
    let level = |y, act: fn(&mut Scenario) -> &mut Scenario| {
        let mut scene = Scenario::alone("16.5", y);
        stealth::threat_level(&{ *act(&mut scene).run(1).fighter(0) }, &scene.arena)
    };
    assert_eq!(level("6", |scene| scene), 3);
    assert_eq!(level("6", |scene| scene.walk(0, "1", "0")), 4);
    assert_eq!(level("6", |scene| scene.hold(0, Button::Sneak)), 2);
    assert_eq!(level("12.5", |scene| scene), 2);
    assert_eq!(level("12.5", |scene| scene.hold(0, Button::Sneak)), 1);
    assert_eq!(level("12.5", |scene| scene.hold(0, Button::Sneak).tap(0, Button::Fire)), 4);
    assert_eq!(level("12.5", |scene| scene.tap(0, Button::Fire).run(LOUD_TICKS.into())), 2);
}

#[test]
fn sight_has_a_distance_and_a_cone_for_each_level_and_stops_at_walls() {
    let sees = |from: Vec2, degrees, other: Vec2| {
        let scene = Scenario::new(Mode::Teams)
            .with(Team::Red, from, Angle::new(Angle::steps_in(degrees)))
            .with(Team::Blue, other, WEST);
        stealth::sees(&scene.world.fighters[0], &scene.world.fighters[1], &scene.arena.intact())
    };
    let (open, hidden) = (at("25", "6"), at("16.5", "12.5"));
    assert!(
        sees(at("5.1", "6"), 69, open) && !sees(at("4.9", "6"), 0, open) && !sees(at("10", "6"), 71, open)
    );
    assert!(
        sees(at("11.6", "12.5"), 49, hidden)
            && !sees(at("11.4", "12.5"), 0, hidden)
            && !sees(at("13", "12.5"), 51, hidden)
    );
    assert!(!sees(at("3", "12.5"), 0, at("8", "12.5")));
}

#[test]
fn a_bot_knows_nothing_of_an_enemy_behind_it_until_it_is_hit() {
    let mut scene = bot_at(Mode::Deathmatch, "20", "6").with(Team::Blue, at("18.5", "6"), EAST);
    assert_eq!(scene.run(7).fighter(0).memory.memory_ticks, 0);
    let offset = scene.fighter(0).pos - scene.fighter(1).pos;
    scene.aim(1, Angle::of(offset)).tap(1, Button::Fire).until(EventKind::Hit);
    assert!(scene.run(25).fighter(0).memory.memory_ticks > 0);
}

#[test]
fn a_bot_waits_its_reaction_time_before_firing() {
    for &level in Level::VARIANTS {
        let mut scene = Scenario::duel();
        scene.world.seat(Seat::new(0), 1, Team::Red, level);
        scene.fighter(0).revive(at("10", "6"), EAST);
        let ticks = scene.hold(0, Button::Away).run_until(|scene| scene.count(EventKind::Shot) > 0);
        assert!(ticks + 1 >= u32::from(level.tuning().reaction_ticks), "{level:?} fired after {ticks}");
    }
}

#[test]
fn a_bot_leads_a_running_target() {
    let mut scene = bot_at(Mode::Deathmatch, "10", "4").with(Team::Blue, at("16", "1.5"), WEST);
    let shot = scene.walk(1, "0", "1").until(EventKind::Shot);
    assert!(Angle::of(scene.fighter(1).pos - shot.pos).steps_to(shot.angle) > Angle::steps_in(8));
}

#[test]
fn a_hurt_bot_finds_its_way_round_a_wall_and_a_pit_to_health() {
    let mut scene = bot_at(Mode::Deathmatch, "3", "12.5");
    scene.arena.pads.truncate(1);
    scene.fighter(0).health = 20;
    assert!(scene.run_until(|scene| scene.fighter(0).health > 20) < 220);
}

#[test]
fn a_bot_fetches_a_weapon() {
    assert!(
        bot_at(Mode::Deathmatch, "20", "6").run_until(|scene| scene.fighter(0).weapon() != Weapon::Pistol)
            < 150
    );
}

#[test]
fn a_bot_captures_points() {
    let mut scene = bot_at(Mode::Control, "10", "6");
    scene.until(EventKind::Capture);
    assert_ne!(scene.until(EventKind::Capture).detail, scene.all(EventKind::Capture)[0].detail);
}

#[test]
fn a_bot_under_fire_reflects_blocks_and_rolls() {
    let mut scene = bot_at(Mode::Deathmatch, "10", "6").with(Team::Blue, at("16", "6"), WEST);
    scene.hold(1, Button::Fire).run_until(|scene| {
        let offset = scene.fighter(0).pos + scene.fighter(0).vel.ratio(20, 1) - scene.fighter(1).pos;
        (scene.fighter(0).health, scene.fighter(1).health) = (HEALTH, HEALTH);
        scene.aim(1, Angle::of(offset));
        [EventKind::Reflect, EventKind::Block, EventKind::Roll].iter().all(|&kind| scene.count(kind) > 0)
    });
    assert!(scene.fighter(0).score.reflects > 0);
}

#[test]
fn a_bot_runs_away_only_when_hurt_out_of_stamina_and_near_an_enemy() {
    for (health, stamina, enemy_x, flees) in
        [(20, 0, "14", true), (90, 0, "14", false), (20, STAMINA, "14", false), (20, 0, "27", false)]
    {
        let mut scene = bot_at(Mode::Deathmatch, "10", "6").with(Team::Blue, at(enemy_x, "6"), WEST);
        (scene.fighter(0).health, scene.fighter(0).stamina) = (health, stamina);
        assert_eq!(
            scene.run(30).fighter(0).memory.goal() == Goal::Flee,
            flees,
            "{health} health, {stamina} stamina"
        );
        if flees {
            assert!(!(scene.run(45).fighter(0).pos - at("14", "6")).is_within(Fx::lit("7")));
        }
    }
}
