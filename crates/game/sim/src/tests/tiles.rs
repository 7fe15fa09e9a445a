//! Mirrors, crates, barrels, belts, ice, gates and doors.

use super::*;

/// A walled yard with `rows` in it, from row 2 on. The yard is 20 tiles wide.
fn yard(rows: &[&str]) -> Scenario {
    let rows: String =
        ["r................b"].iter().chain(rows).map(|row| format!("#{row:.<18}#\n")).collect();
    let wall = "#".repeat(20);
    let arena = map::parse(&format!("name = 'Yard'\ngrid = '''\n{wall}\n{rows}{wall}\n'''")).unwrap();
    Scenario { arena, ..Scenario::new(Mode::Deathmatch) }
}

/// A yard with one fighter in the second column of the first of `rows`, facing east.
fn alone_in(rows: &[&str]) -> Scenario {
    yard(rows).with(Team::Red, at("2.5", "2.5"), EAST)
}

impl Scenario {
    fn tile(&self, x: i32, y: i32) -> Tile {
        self.world.terrain(&self.arena).tile(x, y)
    }

    fn hand_to_a_bot(&mut self, who: usize) -> &mut Self {
        self.set(who, |_| Input::AWAY)
    }
}

#[test]
fn a_mirror_sends_a_shot_back_at_its_shooter_faster_and_harder() {
    let mut scene = alone_in(&["........M", "........M", "........M"]);
    let mirrored = scene.aim(0, Angle::new(60)).tap(0, Button::Fire).until(EventKind::Mirrored);
    assert!(mirrored.pos.y > 3 && scene.world.projectiles()[0].vel.length() > Weapon::Pistol.tuning().speed);
    let hit = scene.until(EventKind::Hit);
    assert_eq!((hit.victim, hit.rally, scene.fighter(0).health), (Seat::new(0), 1, 60));
}

#[test]
fn a_shot_can_be_rallied_against_a_mirror_and_then_sent_to_an_enemy() {
    let mut scene = alone_in(&["........M", "", "", ""]);
    scene.tap(0, Button::Fire).until(EventKind::Mirrored);
    scene.run(14).tap(0, Button::Shield).until(EventKind::Reflect);
    assert_eq!(scene.until(EventKind::Mirrored).rally, 3);
    scene = scene.with(Team::Blue, at("6.5", "5.5"), WEST);
    scene.run(6).tap(0, Button::Shield);
    let kill = scene.until(EventKind::Kill);
    assert_eq!((kill.actor, kill.victim, kill.rally), (Seat::new(0), Seat::new(1), 4));
}

#[test]
fn a_shot_between_two_mirrors_ends() {
    let mut scene = yard(&["M...M"]).with(Team::Red, at("10.5", "2.5"), EAST);
    scene.world.launch(Projectile::new(Seat::new(0), 0, Weapon::Pistol, at("3.5", "2.5"), EAST));
    assert!(scene.run(300).count(EventKind::Mirrored) > 5 && scene.world.projectiles().is_empty());
}

#[test]
fn a_crate_stops_shots_and_feet_until_it_breaks_and_comes_back_once_nobody_is_in_its_way() {
    let mut scene = alone_in(&["...X"]).with(Team::Blue, at("9.5", "2.5"), WEST);
    assert_near(scene.walk(0, "1", "0").run(40).fighter(0).pos.x, Fx::lit("3.6"));
    scene.walk(0, "0", "0").hold(0, Button::Fire).until(EventKind::CrateBroken);
    assert_eq!((scene.count(EventKind::Shot), scene.count(EventKind::Hit)), (3, 0));
    scene.until(EventKind::Hit);

    scene.release(0, Button::Fire).fighter(0).pos = at("4.5", "2.5");
    assert_eq!(scene.run(u32::from(CRATE_RETURN_TICKS) + 60).tile(4, 2), Tile::Floor);
    scene.walk(0, "-1", "0").until(EventKind::PropBack);
    assert!(scene.tile(4, 2) == Tile::Crate && scene.fighter(0).pos.x <= Fx::lit("3.6"));
}

#[test]
fn a_barrel_sets_off_its_neighbours_and_credits_whoever_shot_the_first() {
    let mut scene = alone_in(&["......O.O.O", "........X"]).with(Team::Blue, at("12.5", "2.5"), EAST);
    scene.fighter(1).health = 50;
    scene.tap(0, Button::Fire).until(EventKind::Fuse);
    let kill = scene.until(EventKind::Kill);
    assert_eq!(
        (kill.actor, kill.damage_kind, scene.fighter(0).score.kills),
        (Seat::new(0), DamageKind::Barrel, 1)
    );
    assert_eq!(
        (scene.count(EventKind::Blast), scene.count(EventKind::CrateBroken), scene.fighter(0).health),
        (3, 1, HEALTH)
    );
    assert_eq!(scene.run(BARREL_RETURN_TICKS.into()).tile(11, 2), Tile::Barrel);
}

#[test]
fn a_barrel_hurts_whoever_lit_it_but_not_through_a_wall_or_a_shield() {
    let mut scene = alone_in(&["...O#", "", ""]).with(Team::Blue, at("6.5", "2.5"), WEST).with(
        Team::Blue,
        at("4.5", "4.5"),
        NORTH,
    );
    scene.guard(2).tap(0, Button::Fire).until(EventKind::Blast);
    assert_eq!([0, 1, 2].map(|who| scene.fighter(who).health < HEALTH), [true, false, false]);
}

#[test]
fn a_belt_carries_and_ice_takes_the_grip() {
    let mut scene = alone_in(&[".>>>>>>>>"]);
    assert_near(scene.run(60).fighter(0).pos.x, Fx::lit("6.5"));

    let slide = |row| {
        let mut scene = alone_in(&[row]);
        let from = scene.walk(0, "1", "0").run(60).fighter(0).pos.x;
        scene.walk(0, "0", "0").run(60).fighter(0).pos.x - from
    };
    assert!(slide("__________________") > 2 && slide("") < Fx::lit("0.3"));
}

#[test]
fn a_gate_carries_a_fighter_and_a_shot_once_and_the_way_that_they_were_going() {
    let mut scene =
        alone_in(&["...G#", "#####", "#G.....#", "########"]).with(Team::Blue, at("6.5", "4.5"), WEST);
    assert_eq!(scene.tap(0, Button::Fire).until(EventKind::Hit).victim, Seat::new(1));
    let left = scene.walk(0, "1", "0").until(EventKind::GateLeft);
    assert_eq!((left.pos, scene.fighter(0).pos), (at("2.5", "4.5"), at("2.5", "4.5")));
    assert_eq!(scene.run(15).count(EventKind::GateLeft), 2);
    assert!(scene.fighter(0).pos.x > 4);
}

#[test]
fn a_door_is_open_while_its_plate_is_stood_on_and_closes_on_nobody() {
    let mut scene = alone_in(&[".....D..E.e", "", "d"]).with(Team::Blue, at("3.5", "4.5"), WEST);
    assert_eq!(scene.run(1).tile(6, 2), Tile::Door);
    scene.fighter(1).pos = at("1.5", "4.5");
    assert_eq!((scene.run(300).tile(6, 2), scene.tile(9, 2)), (Tile::Floor, Tile::Door));
    (scene.fighter(0).pos, scene.fighter(1).pos) = (at("6.5", "2.5"), at("3.5", "4.5"));
    assert_eq!(scene.run(300).count(EventKind::DoorClosed), 0);
    scene.walk(0, "-1", "0").until(EventKind::DoorClosed);
    assert_eq!((scene.tile(6, 2), scene.count(EventKind::DoorOpened)), (Tile::Door, 1));
}

#[test]
fn a_new_round_has_all_its_props_and_they_are_part_of_the_checksum() {
    let mut scene = alone_in(&["...X"]).with(Team::Blue, at("9.5", "1.5"), WEST);
    scene.world.mode = Mode::Rounds as u8;
    scene.hold(0, Button::Fire).until(EventKind::CrateBroken);
    let mut other = scene.world.clone();
    other.props.all[0].ticks += 1;
    assert_ne!(other.checksum(), scene.world.checksum());
    scene.release(0, Button::Fire).kill(0, 1).run(ROUND_BREAK_TICKS.into()).world.round.pause_ticks = 1;
    scene.until(EventKind::RoundBegan);
    assert_eq!(scene.tile(4, 2), Tile::Crate);
}

#[test]
fn a_bot_gets_to_a_weapon_by_a_gate_through_a_door_and_past_a_crate() {
    for (rows, on_the_way) in [
        (["....G", "##################", "#G...5#"], EventKind::GateLeft),
        ([".....d", "#####D############", "#....d..5#"], EventKind::DoorOpened),
        (["", "#####X############", "#.......5#"], EventKind::CrateBroken),
    ] {
        let mut scene = alone_in(&rows);
        assert!(
            scene.hand_to_a_bot(0).run_until(|scene| scene.count(EventKind::Pickup) > 0) < 300,
            "{rows:?}"
        );
        assert_eq!(scene.count(on_the_way), 1, "{rows:?}");
    }
}

#[test]
fn a_bot_shoots_a_barrel_beside_an_enemy_and_not_one_beside_itself() {
    let fuses = |row| {
        let mut scene = alone_in(&["", row, ""]).with(Team::Blue, at("10.5", "2.5"), WEST);
        scene.hand_to_a_bot(0).run(70).count(EventKind::Fuse)
    };
    assert_eq!((fuses(".........O"), fuses("..O")), (1, 0));
}

#[test]
fn a_bot_walks_beside_a_belt_that_ends_at_a_barrel_and_rides_one_that_does_not() {
    let rides = |last_row| {
        let mut scene = alone_in(&["..>>>>>>>>....5", "", last_row]);
        let mut has_ridden_to_the_end = false;
        scene.hand_to_a_bot(0).run_until(|scene| {
            has_ridden_to_the_end |= Arena::cell(scene.fighter(0).pos) == (9, 2);
            scene.count(EventKind::Pickup) > 0
        });
        has_ridden_to_the_end
    };
    assert_eq!((rides(""), rides("...........O")), (true, false));
}

#[test]
fn on_a_map_of_separate_arenas_two_fighters_spawn_in_the_same_one() {
    for seed in 0..20 {
        let mut scene = yard(&["##################", "r................b"]);
        scene.world.seed = seed;
        Seat::all().take(2).for_each(|seat| scene.world.seat(seat, 1, Team::Red, Level::Hard));
        scene.run(1);
        assert_eq!(scene.world.fighters[0].pos.y, scene.world.fighters[1].pos.y, "seed {seed}");
    }
}

#[test]
fn two_bots_on_one_point_with_a_pillar_between_them_find_each_other() {
    let mut scene = yard(&["", "........#", "A.......B........C"]).with(Team::Red, at("8.4", "3.4"), WEST);
    scene = scene.with(Team::Blue, at("10.6", "3.4"), EAST);
    scene.world.mode = Mode::Control as u8;
    assert!(scene.hand_to_a_bot(0).hand_to_a_bot(1).run(400).count(EventKind::Shot) > 0);
}

#[test]
fn to_fall_to_your_own_barrel_scores_for_the_other_team() {
    let mut scene = alone_in(&["..O"]);
    scene.world.mode = Mode::Teams as u8;
    scene.fighter(0).health = 10;
    scene.tap(0, Button::Fire).until(EventKind::Kill);
    assert_eq!((scene.world.team_scores, scene.fighter(0).score.kills), ([0, 1], 0));
}
