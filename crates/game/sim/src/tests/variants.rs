//! Each variant, beside the same scene without it.

use super::*;

/// What `measure` gives without the variant, and with it.
fn compare<T>(variant: Variant, set_up: fn() -> Scenario, measure: impl Fn(&mut Scenario) -> T) -> [T; 2] {
    [set_up(), set_up().under(variant)].map(|mut scene| measure(&mut scene))
}

fn health_after_a_shot(scene: &mut Scenario) -> u8 {
    scene.tap(0, Button::Fire).run(60).fighter(1).health
}

#[test]
fn one_hit_kills_and_with_only_returns_a_fresh_shot_does_nothing() {
    assert_eq!(compare(Variant::OneHit, Scenario::duel, health_after_a_shot), [75, 0]);
    assert_eq!(compare(Variant::OnlyReturns, Scenario::duel, health_after_a_shot), [75, HEALTH]);
    let mut scene = Scenario::duel().under(Variant::OnlyReturns);
    scene.tap(0, Button::Fire).until_shot_nears(1).tap(1, Button::Shield);
    assert_eq!(scene.until(EventKind::Hit).victim.index(), 0);
}

#[test]
fn one_weapon_stays_in_every_hand_and_roulette_goes_through_them_all() {
    let weapons = |variant| {
        let mut scene = Scenario::duel().under(variant);
        scene.aim(0, NORTH).hold(0, Button::Fire).set(1, Input::drawing_next).run(60);
        let mut held: Vec<_> = (0..6)
            .flat_map(|_| [0, 1].map(|who| scene.run(ROULETTE_TICKS / 2 - 5).fighter(who).weapon()))
            .collect();
        held.sort();
        held.dedup();
        held.len()
    };
    assert_eq!([Variant::OneWeapon, Variant::Roulette].map(weapons), [1, Weapon::VARIANTS.len()]);
}

#[test]
fn endless_ammo_never_reloads() {
    let reloads =
        |scene: &mut Scenario| scene.aim(0, NORTH).hold(0, Button::Fire).run(150).count(EventKind::Reload);
    assert_eq!(compare(Variant::EndlessAmmo, Scenario::duel, reloads), [1, 0]);
}

#[test]
fn shots_bounce_seek_and_throw_their_shooter_back() {
    let bounces =
        |scene: &mut Scenario| scene.aim(0, NORTH).tap(0, Button::Fire).run(120).count(EventKind::Bounce);
    assert_eq!(compare(Variant::Bounce, Scenario::duel, bounces), [0, 2]);
    let aside = |scene: &mut Scenario| health_after_a_shot(scene.aim(0, Angle::new(Angle::steps_in(12))));
    assert_eq!(compare(Variant::Seekers, Scenario::duel, aside), [HEALTH, 75]);
    let is_thrown = |scene: &mut Scenario| scene.tap(0, Button::Fire).run(30).fighter(0).pos.x < 9;
    assert_eq!(compare(Variant::Recoil, Scenario::duel, is_thrown), [false, true]);
}

#[test]
fn rolls_and_blocks_can_be_taken_away() {
    assert_eq!(
        compare(Variant::NoRoll, Scenario::duel, |scene| scene.tap(0, Button::Roll).count(EventKind::Roll)),
        [1, 0]
    );
    assert_eq!(
        compare(Variant::NoBlock, Scenario::duel, |scene| health_after_a_shot(scene.guard(1))),
        [HEALTH, 75]
    );
    let mut scene = Scenario::duel().under(Variant::NoBlock);
    scene.tap(0, Button::Fire).until_shot_nears(1).tap(1, Button::Shield).until(EventKind::Reflect);
}

#[test]
fn in_darkness_a_bot_sees_a_far_enemy_only_when_it_fires() {
    let notices =
        |scene: &mut Scenario| scene.hold(0, Button::Away).run(7).fighter(0).memory.memory_ticks > 0;
    assert_eq!(compare(Variant::Darkness, Scenario::duel, notices), [true, false]);
    assert!(notices(Scenario::duel().under(Variant::Darkness).tap(1, Button::Fire)));
}

#[test]
fn speed_runs_further_and_ice_slides_on() {
    let [usual, fast] =
        compare(Variant::Speed, Scenario::duel, |scene| scene.walk(0, "-1", "0").run(20).fighter(0).vel.x);
    assert_near(fast, usual * HASTE);
    let slides = |scene: &mut Scenario| {
        scene.walk(0, "-1", "0").run(40).walk(0, "0", "0").run(20).fighter(0).vel.x < 0
    };
    assert_eq!(compare(Variant::Ice, Scenario::duel, slides), [false, true]);
}

#[test]
fn a_kill_heals_a_vampire_and_the_dead_have_the_last_word() {
    let health_after_a_kill = |scene: &mut Scenario| {
        scene.fighter(0).health = 30;
        scene.kill(0, 1).run(60).fighter(0).health
    };
    assert_eq!(compare(Variant::Vampire, Scenario::duel, health_after_a_kill), [30, HEALTH]);
    assert_eq!(compare(Variant::LastWord, Scenario::duel, health_after_a_kill), [30, 5]);
}

#[test]
fn friendly_fire_hurts_and_scores_nothing() {
    let friends = || {
        Scenario::new(Mode::Teams).with(Team::Red, at("10", "6"), EAST).with(Team::Red, at("16", "6"), WEST)
    };
    assert_eq!(compare(Variant::FriendlyFire, friends, health_after_a_shot), [HEALTH, 75]);
    let mut scene = friends().under(Variant::FriendlyFire);
    assert_eq!((scene.kill(0, 1).count(EventKind::Kill), scene.world.team_scores), (1, [0, 0]));
}

#[test]
fn under_any_stack_of_variants_bots_finish_a_match_and_no_shot_enters_a_wall() {
    let mut rng = Rng::new(7);
    for seed in 0..80 {
        let mode = [Mode::Deathmatch, Mode::Teams, Mode::Control, Mode::Volley][seed as usize % 4];
        let variants = Variant::VARIANTS.iter().copied().filter(|_| rng.one_in(2 + seed % 3)).collect();
        let rules = Rules { score_target: 3, time_limit_s: 600, variants, ..Rules::usual(mode) };
        let (map, mut world, mut events) = (Map::built_in(0), World::new(rules, seed, 0), Events::default());
        Seat::all()
            .take(6)
            .for_each(|seat| world.seat(seat, 1, Team::alternating(seat.index()), Level::Normal));
        while world.outcome().is_none() {
            step(&mut world, &map.arena, &[Input::AWAY; MAX_SEATS], &mut events);
            let is_in_wall = world.projectiles().iter().any(|shot| map.arena.tile_at(shot.pos).is_solid());
            assert!(!is_in_wall || mode == Mode::Volley, "{rules:?}");
        }
        assert!(score::leader(&world).0 >= 3, "{rules:?} ran out of time");
    }
}
