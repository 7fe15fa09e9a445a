//! Each upgrade, beside the same scene without it. In Rounds, only a return does its full damage.

use super::*;

/// A duel in Rounds, in which the first fighter may have an upgrade.
fn duel(upgrade: Option<Upgrade>) -> Scenario {
    let mut scene = Scenario::new(Mode::Rounds).with(Team::Red, at("10", "6"), EAST).with(
        Team::Blue,
        at("16", "6"),
        WEST,
    );
    scene.fighter(0).set_upgrades(upgrade.into_iter().collect());
    scene
}

/// What `measure` gives without the upgrade, and with it.
fn compare<T>(upgrade: Upgrade, measure: impl Fn(&mut Scenario) -> T) -> [T; 2] {
    [None, Some(upgrade)].map(|upgrade| measure(&mut duel(upgrade)))
}

/// The first fighter opens a window this many ticks before the other's shot lands, and waits for what comes of it.
fn parry(scene: &mut Scenario, ticks_early: i64) -> &mut Scenario {
    scene.tap(1, Button::Fire).until_shot_is_away(0, ticks_early).tap(0, Button::Shield);
    scene.run_until(|scene| scene.count(EventKind::Reflect) + scene.count(EventKind::Hit) > 0);
    scene
}

fn damage_of_a_shot(scene: &mut Scenario) -> u8 {
    HEALTH - scene.tap(0, Button::Fire).run(200).fighter(1).health
}

/// What a blow of this `damage` does in Rounds, unless it is a return.
fn softened(damage: u8) -> u8 {
    (u32::from(damage) * ROUNDS_DAMAGE_PCT).div_ceil(100) as u8
}

#[test]
fn a_return_is_not_softened_and_the_third_kills() {
    let health = [0, 1, 3].map(|rally| {
        let mut scene = duel(None);
        scene.world.launch(Projectile {
            rally,
            ..Projectile::new(Seat::new(0), 0, Weapon::Pistol, at("13", "6"), EAST)
        });
        scene.run(30).fighter(1).health
    });
    assert_eq!(health, [HEALTH - 7, HEALTH - 56, 0]);
}

#[test]
fn a_prism_splits_a_return_in_three() {
    assert_eq!(compare(Upgrade::Prism, |scene| parry(scene, 7).run(14).world.projectiles().len()), [1, 3]);
}

#[test]
fn a_perfect_return_blinks_forward_and_never_into_a_wall() {
    assert_eq!(compare(Upgrade::Blink, |scene| parry(scene, 2).fighter(0).pos.x), [10, 13].map(Fx::from_num));
    let mut scene = duel(Some(Upgrade::Blink)).with(Team::Red, at("2", "2"), EAST);
    (scene.fighter(0).pos, scene.fighter(1).pos) = (at("28.5", "6"), at("30.5", "6"));
    scene.tap(1, Button::Fire).tap(0, Button::Shield).until(EventKind::Perfect);
    assert!(
        scene.fighter(0).pos.x > 29 && walking::has_room(&scene.arena.intact(), scene.world.fighters[0].pos)
    );
}

#[test]
fn a_battery_fires_what_it_has_blocked() {
    let shots = compare(Upgrade::Battery, |scene| {
        scene.guard(0).tap(1, Button::Fire).until(EventKind::Block);
        scene.release(0, Button::Shield).run(2).tap(0, Button::Fire).world.projectiles().len()
    });
    assert_eq!(shots, [1, 3]);
}

#[test]
fn a_roll_leaves_a_mirror_that_returns_one_shot() {
    let health = compare(Upgrade::Mirror, |scene| {
        scene.walk(0, "0", "1").tap(0, Button::Roll).walk(0, "0", "0");
        scene.hold(1, Button::Fire).run(20).release(1, Button::Fire).run(90).fighter(1).health
    });
    assert_eq!(health, [HEALTH, HEALTH - 56]);
}

#[test]
fn a_tower_covers_the_side() {
    let blocks = compare(Upgrade::Tower, |scene| {
        scene.aim(0, NORTH).guard(0).tap(1, Button::Fire).run(40).count(EventKind::Block)
    });
    assert_eq!(blocks, [0, 1]);
}

#[test]
fn patience_lengthens_the_window_and_is_never_perfect() {
    assert_eq!(compare(Upgrade::Patience, |scene| parry(scene, 15).count(EventKind::Reflect)), [0, 1]);
    assert_eq!(compare(Upgrade::Patience, |scene| parry(scene, 2).count(EventKind::Perfect)), [1, 0]);
}

#[test]
fn a_razor_is_always_perfect_and_short() {
    assert_eq!(compare(Upgrade::Razor, |scene| parry(scene, 6).count(EventKind::Perfect)), [0, 1]);
    assert_eq!(compare(Upgrade::Razor, |scene| parry(scene, 11).count(EventKind::Reflect)), [1, 0]);
}

#[test]
fn thunder_stuns_whoever_is_near() {
    let states = compare(Upgrade::Thunder, |scene| {
        scene.fighter(1).pos = at("13.5", "6");
        parry(scene, 7).fighter(1).state()
    });
    assert_eq!(states, [State::Idle, State::Stunned]);
}

#[test]
fn a_siphon_heals_by_returns() {
    let health = compare(Upgrade::Siphon, |scene| {
        scene.fighter(0).health = 50;
        parry(scene, 7).fighter(0).health
    });
    assert_eq!(health, [50, 50 + SIPHON_HEALTH].map(|health| health + ROUNDS_RETURN_HEALTH));
}

#[test]
fn a_ram_lunges_and_hurts_once() {
    let health = compare(Upgrade::Ram, |scene| {
        scene.fighter(1).pos = at("12.3", "6");
        scene.tap(0, Button::Shield).run(30).fighter(1).health
    });
    assert_eq!(health, [HEALTH, HEALTH - softened(RAM_DAMAGE)]);
}

#[test]
fn a_payload_makes_a_return_explode() {
    assert_eq!(compare(Upgrade::Payload, |scene| parry(scene, 7).run(60).count(EventKind::Blast)), [0, 1]);
}

#[test]
fn a_whip_returns_sooner() {
    let [usual, whipped] =
        compare(Upgrade::Whip, |scene| parry(scene, 7).run_until(|scene| scene.count(EventKind::Hit) > 0));
    assert_eq!(usual - whipped, u32::from(REFLECT_REST_TICKS[0] - WHIP_REST_TICKS));
}

#[test]
fn moons_stop_some_shots_and_not_all() {
    let [usual, with_moons] = compare(Upgrade::Moons, |scene| {
        for _ in 0..600 {
            scene.hold(1, Button::Fire).run(1).fighter(0).health = HEALTH;
        }
        scene.count(EventKind::Hit)
    });
    assert!((usual / 2..usual).contains(&with_moons), "{with_moons} of {usual}");
}

#[test]
fn twin_cannon_and_ember_each_change_what_a_shot_does() {
    let damage = [None, Some(Upgrade::Twin), Some(Upgrade::Cannon), Some(Upgrade::Ember)]
        .map(|upgrade| damage_of_a_shot(&mut duel(upgrade)));
    assert_eq!(damage, [7, 10, 11, 6 + 4 * softened(BURN_DAMAGE)]);
}

#[test]
fn a_ricochet_comes_off_the_wall_harder() {
    let damage = compare(Upgrade::Ricochet, |scene| {
        (scene.fighter(0).pos, scene.fighter(1).pos) = (at("28", "6"), at("25", "6"));
        damage_of_a_shot(scene)
    });
    assert_eq!(damage, [0, 13]);
}

#[test]
fn a_hound_finds_what_was_missed_and_a_boomerang_what_was_behind() {
    assert_eq!(compare(Upgrade::Hound, |scene| damage_of_a_shot(scene.aim(0, Angle::new(90)))), [0, 7]);
    let damage = compare(Upgrade::Boomerang, |scene| {
        scene.fighter(1).pos = at("8", "6");
        damage_of_a_shot(scene)
    });
    assert_eq!(damage, [0, 7]);
}

#[test]
fn a_needle_is_faster_and_takes_two_rounds() {
    let [usual, needle] = compare(Upgrade::Needle, |scene| {
        let ticks = scene.tap(0, Button::Fire).run_until(|scene| scene.count(EventKind::Hit) > 0);
        (ticks, scene.fighter(0).magazines[0])
    });
    assert!(4 * needle.0 < 3 * usual.0 && needle.1 == usual.1 - 1);
}

#[test]
fn frost_slows_whoever_is_hit() {
    let [usual, chilled] = compare(Upgrade::Frost, |scene| {
        scene.tap(0, Button::Fire).until(EventKind::Hit);
        scene.walk(1, "1", "0").run(20).fighter(1).vel.x
    });
    assert_near(chilled, usual * i32::from(CHILLED_SPEED_PCT) / 100);
}

#[test]
fn a_nova_bursts_when_the_magazine_is_empty_and_not_before() {
    let shots = [3, 0].map(|loaded| {
        let mut scene = duel(Some(Upgrade::Nova));
        scene.fighter(0).magazines[0] = loaded;
        scene.tap(0, Button::Reload).world.projectiles().len()
    });
    assert_eq!(shots, [0, RING_SHOTS as usize]);
}

#[test]
fn a_roll_drops_a_mine_that_hurts_whoever_walks_into_it() {
    let health = compare(Upgrade::Mines, |scene| {
        scene.walk(0, "0", "1").tap(0, Button::Roll).walk(0, "0", "0");
        scene.walk(1, "-1", "0").run(80).fighter(1).health
    });
    assert_eq!(health, [HEALTH, HEALTH - softened(MINE_DAMAGE)]);
}

#[test]
fn a_cloak_hides_from_a_roll_until_a_shot() {
    let is_seen = |scene: &mut Scenario| {
        stealth::sees(&scene.world.fighters[1], &scene.world.fighters[0], &scene.arena.intact())
    };
    let sightings = compare(Upgrade::Cloak, |scene| {
        [is_seen(scene.tap(0, Button::Roll).run(40)), is_seen(scene.tap(0, Button::Fire))]
    });
    assert_eq!(sightings, [[true, true], [false, true]]);
}

#[test]
fn a_phoenix_rises_once() {
    let lives = compare(Upgrade::Phoenix, |scene| [(); 2].map(|()| scene.kill(1, 0).fighter(0).is_alive()));
    assert_eq!(lives, [[false, false], [true, false]]);
}

#[test]
fn plate_takes_less_and_walks_slower() {
    let [usual, plated] = compare(Upgrade::Plate, |scene| {
        scene.tap(1, Button::Fire).until(EventKind::Hit);
        *scene.walk(0, "0", "1").run(10).fighter(0)
    });
    assert!(plated.health > usual.health && plated.vel.y < usual.vel.y);
}
