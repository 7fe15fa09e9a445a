//! Weapons, pads and graffiti.

use super::*;

#[test]
fn the_pistol_fires_six_at_its_rate_and_reloads_without_end() {
    let mut scene = Scenario::alone("5", "6");
    scene.hold(0, Button::Fire).run(1);
    assert_eq!(scene.run_until(|scene| scene.count(EventKind::Shot) == 6), 5 * 18);
    assert_eq!(
        scene.run_until(|scene| scene.count(EventKind::Shot) == 7),
        u32::from(Weapon::Pistol.tuning().reload_ticks) + 1
    );
    assert!(scene.run(3000).count(EventKind::Shot) > 100);
}

#[test]
fn reloading_moves_rounds_from_the_reserve_and_blocks_fire() {
    let mut scene = Scenario::alone("5", "6").armed(0, Weapon::Repeater);
    (scene.fighter(0).magazines[1], scene.fighter(0).reserves[1]) = (4, 30);
    scene.tap(0, Button::Reload).tap(0, Button::Fire).run(Weapon::Repeater.tuning().reload_ticks.into());
    assert_eq!(
        (scene.fighter(0).magazines[1], scene.fighter(0).reserves[1], scene.count(EventKind::Shot)),
        (24, 10, 0)
    );
}

#[test]
fn a_full_magazine_is_not_reloaded() {
    assert_eq!(Scenario::duel().tap(0, Button::Reload).run(5).count(EventKind::Reload), 0);
}

#[test]
fn a_spent_weapon_gives_way_to_the_pistol() {
    let mut scene = Scenario::alone("5", "6").armed(0, Weapon::Rocket);
    scene.hold(0, Button::Fire).until(EventKind::Switch);
    assert_eq!((scene.count(EventKind::Shot), scene.fighter(0).weapon()), (2, Weapon::Pistol));
}

#[test]
fn number_keys_and_the_wheel_switch_among_carried_weapons() {
    let mut scene = Scenario::alone("5", "6").armed(0, Weapon::Scatter).armed(0, Weapon::Rocket);
    let mut press = |change: fn(Input) -> Input| {
        scene.set(0, change).run(1).set(0, |input| input.choosing(0)).run(1).fighter(0).weapon()
    };
    assert_eq!(press(|input| input.drawing(Weapon::Disc)), Weapon::Rocket);
    assert_eq!(press(|input| input.drawing(Weapon::Scatter)), Weapon::Scatter);
    assert_eq!(press(Input::drawing_next), Weapon::Rocket);
    assert_eq!(press(Input::drawing_next), Weapon::Pistol);
}

#[test]
fn four_pistol_hits_kill() {
    let mut scene = Scenario::duel();
    scene.hold(0, Button::Fire).until(EventKind::Kill);
    assert_eq!(
        (scene.count(EventKind::Hit), scene.fighter(1).state(), scene.fighter(1).score.deaths),
        (4, State::Dead, 1)
    );
}

#[test]
fn no_shot_starts_on_the_far_side_of_a_wall() {
    for &weapon in Weapon::VARIANTS {
        let mut scene =
            Scenario::alone("4.6", "12.5").with(Team::Blue, at("6.4", "12.5"), WEST).armed(0, weapon);
        scene.hold(1, Button::Shield).tap(0, Button::Fire).run(50);
        assert_eq!(
            (scene.count(EventKind::Shot), scene.fighter(1).health, scene.fighter(1).shield),
            (1, HEALTH, SHIELD),
            "{weapon:?}"
        );
    }
}

#[test]
fn the_repeater_spreads_and_wears_a_shield_down_fastest() {
    let ticks_to_break = |weapon| {
        let mut scene = Scenario::duel().armed(0, weapon);
        scene.guard(1).hold(0, Button::Fire).run_until(|scene| scene.count(EventKind::ShieldBroken) > 0)
    };
    assert!(ticks_to_break(Weapon::Repeater) < ticks_to_break(Weapon::Pistol));
    let mut scene = Scenario::alone("2", "6").armed(0, Weapon::Repeater);
    let turns: Vec<_> =
        scene.hold(0, Button::Fire).run(60).world.projectiles().iter().map(|shot| shot.vel.y).collect();
    assert!(turns.iter().any(|&y| y > 0) && turns.iter().any(|&y| y < 0));
}

#[test]
fn scatter_is_deadly_up_close_and_falls_short_at_range() {
    let damage_at = |x| {
        let mut scene =
            Scenario::alone("10", "6").with(Team::Blue, at(x, "6"), WEST).armed(0, Weapon::Scatter);
        HEALTH - scene.tap(0, Button::Fire).run(60).fighter(1).health
    };
    assert_eq!((damage_at("11.5"), damage_at("19")), (7 * Weapon::Scatter.tuning().damage, 0));
}

#[test]
fn a_disc_bounces_off_a_wall_and_gets_behind_a_shield() {
    let mut scene = Scenario::alone("24", "4").with(Team::Blue, at("28", "6"), WEST).armed(0, Weapon::Disc);
    scene.guard(1).aim(0, Angle::of(at("10", "2"))).tap(0, Button::Fire).until(EventKind::Hit);
    assert_eq!((scene.count(EventKind::Bounce), scene.count(EventKind::Block)), (1, 0));
}

#[test]
fn a_disc_runs_out_of_bounces() {
    let mut scene = Scenario::alone("3", "12.5").armed(0, Weapon::Disc);
    scene.tap(0, Button::Fire).until(EventKind::Impact);
    assert_eq!(scene.count(EventKind::Bounce), usize::from(Weapon::Disc.tuning().bounces));
}

#[test]
fn splash_falls_off_and_is_stopped_by_walls_and_shields() {
    let mut scene = Scenario::alone("1.5", "12.5").armed(0, Weapon::Rocket);
    for pos in [at("4.5", "13.4"), at("3.2", "13.6"), at("6.5", "12.5"), at("4.5", "11.2")] {
        scene = scene.with(Team::Blue, pos, SOUTH);
    }
    scene.guard(4).tap(0, Button::Fire).until(EventKind::Blast);
    let [_, near, far, walled, shielded] = [0, 1, 2, 3, 4].map(|who| scene.fighter(who).health);
    assert!(near < far && far < HEALTH, "{near} and {far}");
    assert_eq!((walled, shielded, scene.count(EventKind::Block)), (HEALTH, HEALTH, 1));
}

#[test]
fn a_full_pool_gives_up_the_shot_with_least_life() {
    let mut world = Scenario::duel().world;
    let shot = |serial, life_ticks| Projectile {
        life_ticks,
        ..Projectile::new(Seat::new(0), serial, Weapon::Pistol, at("5", "5"), EAST)
    };
    (0..=MAX_PROJECTILES as u16)
        .for_each(|serial| world.launch(shot(serial, if serial == 70 { 3 } else { 90 })));
    assert_eq!((world.projectiles().len(), world.projectiles()[70].serial), (MAX_PROJECTILES, 512));
}

#[test]
fn freed_slots_are_zeroed() {
    let mut scene = Scenario::duel();
    scene.tap(0, Button::Fire).until(EventKind::Hit);
    scene.world.vacate(Seat::new(1));
    assert!(bytemuck::bytes_of(&scene.world.projectile_slots).iter().all(|&byte| byte == 0));
    assert!(bytemuck::bytes_of(&scene.world.fighters[1]).iter().all(|&byte| byte == 0));
}

#[test]
fn a_health_pad_heals_only_the_hurt_and_restocks_on_a_timer() {
    let mut scene = Scenario::alone("22.5", "14.5");
    assert_eq!(scene.run(5).count(EventKind::Pickup), 0);
    scene.fighter(0).health = 10;
    assert_eq!(scene.run(1).fighter(0).health, 10 + PICKUP_HEALTH);
    assert_eq!(scene.run_until(|scene| scene.fighter(0).health == HEALTH), u32::from(HEALTH_PAD_TICKS) + 1);
}

#[test]
fn a_weapon_pad_gives_it_loaded_and_in_hand() {
    let fighter = *Scenario::alone("26.5", "14.5").run(1).fighter(0);
    assert_eq!((fighter.weapon(), fighter.magazines[1], fighter.reserves[1]), (Weapon::Repeater, 24, 48));
}

#[test]
fn an_ammunition_pad_fills_carried_weapons_up_to_their_limit() {
    let mut scene = Scenario::alone("24.5", "14.5").armed(0, Weapon::Repeater).armed(0, Weapon::Disc);
    scene.fighter(0).reserves[1] = 60;
    assert_eq!(scene.run(1).fighter(0).reserves, [0, 72, 0, 8, 0, 0]);
}

#[test]
fn a_contested_pad_favours_no_seat() {
    let first_seat_takes = |&seed: &u32| {
        let mut scene = Scenario::alone("26", "14.5").with(Team::Blue, at("27", "14.5"), WEST);
        scene.world.seed = seed;
        scene.until(EventKind::Pickup).actor.index() == 0
    };
    assert!((80..=120).contains(&(0..200).filter(first_seat_takes).count()));
}

#[test]
fn a_tag_lands_on_the_floor_within_five_tiles_or_on_a_nearer_wall() {
    let spray = |x, y| {
        let mut scene = Scenario::alone(x, y).armed(0, Weapon::Scatter);
        let tag = scene
            .set(0, |input| input.choosing(1).reaching(7))
            .hold(0, Button::Spray)
            .until(EventKind::Spray);
        assert_eq!(scene.run(100).count(EventKind::Spray), 1);
        assert_eq!(scene.fighter(0).weapon(), Weapon::Scatter);
        (tag.pos.x.round(), scene.arena.tile_at(tag.pos))
    };
    assert_eq!(spray("10", "6"), (Fx::lit("15"), Tile::Floor));
    assert_eq!(spray("2", "12.5"), (Fx::lit("5"), Tile::Wall));
}

#[test]
fn a_tag_that_is_aimed_into_a_pit_lands_on_its_near_edge() {
    let mut scene = Scenario::alone("15.5", "12.5");
    scene.aim(0, WEST).set(0, |input| input.choosing(1).reaching(7));
    let tag = scene.hold(0, Button::Spray).until(EventKind::Spray);
    assert_eq!(tag.pos.x.floor(), Fx::lit("11"));
}
