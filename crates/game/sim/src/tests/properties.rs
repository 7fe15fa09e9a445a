//! Seeded properties that hold whatever the inputs are.

use super::*;
use crate::math::squared;

/// Sixteen fighters with every weapon, on a built-in map.
fn brawl(seed: u32) -> Scenario {
    let arena = map::parse(map::BUILT_IN[seed as usize % 2].source).unwrap();
    let mut rng = Rng::new(seed.into());
    // Half of the seeds have variants, but not the one under which random hands would kill nobody.
    let is_drawn = |&variant: &Variant| seed >= 6 && variant != Variant::OnlyReturns && rng.one_in(3);
    let variants = Variant::VARIANTS.iter().copied().filter(is_drawn).collect();
    let rules = Rules {
        score_target: 999,
        variants,
        ..Rules::usual(Mode::from_repr(seed as u8 % 3).unwrap_or_default())
    };
    let mut world = World::new(rules, seed, 0);
    Seat::all().for_each(|seat| world.seat(seat, 1, Team::alternating(seat.index()), Level::Hard));
    Scenario { world, arena, inputs: Default::default(), log: Vec::new() }
}

/// Arbitrary bits, each held for a while so that fighters get somewhere.
fn mash(scene: &mut Scenario, rng: &mut Rng) {
    for (input, fighter) in scene.inputs.iter_mut().zip(&mut scene.world.fighters) {
        if rng.one_in(12) {
            *input = Input::from_bits(rng.bits());
        }
        if fighter.is_alive() && rng.one_in(100) {
            fighter
                .arm(Weapon::from_repr(rng.below(Weapon::VARIANTS.len() as u32) as u8).unwrap_or_default());
        }
    }
}

/// The squared distance from `pos` to the nearest tile for which `blocks` holds.
fn clearance(arena: &Arena, pos: Vec2, blocks: fn(Tile) -> bool) -> i64 {
    let (x, y) = Arena::cell(pos);
    let cells = (x - 1..=x + 1).flat_map(|x| (y - 1..=y + 1).map(move |y| (x, y)));
    let gap = |value: Fx, cell: i32| value - value.clamp(Fx::from_num(cell), Fx::from_num(cell + 1));
    let gaps = cells
        .filter(|&(x, y)| blocks(arena.tile(x, y)))
        .map(|(x, y)| Vec2::new(gap(pos.x, x), gap(pos.y, y)));
    gaps.map(Vec2::length_squared).min().unwrap_or(i64::MAX)
}

fn crosses_a_wall(arena: &Arena, from: Vec2, path: Vec2) -> bool {
    (0..=400).any(|part| arena.tile_at(from + path.ratio(part, 400)).is_solid())
}

#[test]
fn on_arbitrary_input_nothing_overflows_and_nothing_enters_a_wall() {
    for seed in 0..12 {
        let (mut scene, mut rng) = (brawl(seed), Rng::new(seed.into()));
        for _ in 0..2500 {
            mash(&mut scene, &mut rng);
            let Scenario { world, arena, .. } = scene.run(1);
            for (_, fighter) in world.living() {
                let room = clearance(arena, fighter.pos, |tile| !tile.is_walkable());
                assert!(
                    room >= squared(RADIUS - Fx::lit("0.001")),
                    "seed {seed}: a fighter at {:?}",
                    fighter.pos
                );
            }
            let in_wall = world.projectiles().iter().find(|shot| arena.tile_at(shot.pos).is_solid());
            assert_eq!(in_wall, None, "seed {seed}");
            assert!(snapshot::from_bytes(bytemuck::bytes_of(&**world), arena).is_ok(), "seed {seed}");
        }
        let kinds = [EventKind::Kill, EventKind::Reflect, EventKind::Blast];
        let exercised = if weapon::forced(&scene.world).is_some() { &kinds[..1] } else { &kinds };
        assert!(exercised.iter().all(|&kind| scene.count(kind) > 0), "seed {seed}");
    }
}

#[test]
fn with_any_upgrades_a_damaged_snapshot_is_refused_or_steps_safely() {
    for seed in 0..6 {
        let mut scene = brawl(seed);
        scene.world.mode = Mode::Rounds as u8;
        scene.world.rotate_arenas();
        scene.world.fighters.iter_mut().for_each(|fighter| fighter.set_upgrades(Upgrades::all()));
        assert!(damage_snapshots(scene, seed).0 > 20);
    }
}

#[test]
fn no_shot_tunnels_through_a_wall_at_any_speed() {
    let (arena, mut rng) = (map::parse(map::BUILT_IN[1].source).unwrap(), Rng::new(1));
    for _ in 0..20_000 {
        // Half of the numbers are whole quarters, to land on grid lines and corners.
        let mask = if rng.one_in(2) { !0x3fff } else { !0 };
        let mut number = |bound: i32| Fx::from_bits(rng.below((bound as u32) << 16) as i32 & mask);
        let from = Vec2::new(number(arena.width), number(arena.height));
        let path = Vec2::new(number(16), number(16)) - at("8", "8");
        if arena.tile_at(from).is_solid() {
            continue;
        }
        match arena.intact().cast(from, path) {
            None => assert!(!crosses_a_wall(&arena, from, path), "{from:?} along {path:?}"),
            Some(hit) => {
                let flown = path.scaled(hit.fraction);
                assert!(
                    !crosses_a_wall(&arena, from, flown - flown.at_most(Fx::lit("0.01"))),
                    "{from:?} along {path:?}"
                );
                assert!(clearance(&arena, from + flown, Tile::is_solid) < squared(Fx::lit("0.01")));
            }
        }
    }
}

#[test]
fn no_shot_tunnels_through_a_fighter_or_a_shield_at_any_speed() {
    let mut rng = Rng::new(2);
    for _ in 0..500 {
        let (direction, guards) = (Angle::new(rng.bits() as i32), rng.one_in(2));
        let mut scene = Scenario::alone("2", "2").with(Team::Blue, at("16", "6"), direction.turned(1024));
        if guards {
            scene.guard(1);
        }
        let aside =
            direction.unit().perpendicular().scaled(RADIUS).ratio(i64::from(rng.below(201)) - 100, 100);
        let from = at("16", "6") + aside - direction.unit().ratio((100 + rng.below(300)).into(), 100);
        let vel = direction.unit().ratio((20 + rng.below(800)).into(), 100);
        scene
            .world
            .launch(Projectile { vel, ..Projectile::new(Seat::new(0), 0, Weapon::Pistol, from, direction) });
        let counts = (scene.run(30).count(EventKind::Block), scene.count(EventKind::Hit));
        assert_eq!(counts, if guards { (1, 0) } else { (0, 1) }, "from {from:?} at {vel:?}");
    }
}

#[test]
fn a_mirrored_match_gives_the_mirrored_result() {
    let mut reflects = 0;
    for seed in (0..12).step_by(2) {
        let (mut scene, mut mirror, mut rng) = (brawl(seed), brawl(seed), Rng::new(seed.into()));
        let width = Fx::from_num(scene.arena.width);
        let flip = |vector: Vec2| Vec2::new(-vector.x, vector.y);
        let flip_place = |pos: Vec2| Vec2::new(width - pos.x, pos.y);
        // The tiles are symmetric already.
        mirror.arena.spawns.iter_mut().for_each(|spawn| spawn.pos = flip_place(spawn.pos));
        mirror.arena.pads.iter_mut().for_each(|pad| pad.pos = flip_place(pad.pos));
        mirror.arena.points.iter_mut().for_each(|point| *point = flip_place(*point));
        for seat in Seat::all().skip(8) {
            scene.world.vacate(seat);
            mirror.world.vacate(seat);
        }

        for tick in 0..6000 {
            mash(&mut mirror, &mut rng.clone());
            mash(&mut scene, &mut rng);
            scene.inputs = scene.inputs.map(|input| input.with(Button::Away, false));
            mirror.inputs = scene.inputs.map(|input| {
                input.moving(flip(input.stick())).aiming(Angle::new(1024 - input.aim().steps()))
            });
            scene.run(1);
            mirror.run(1);
            for (a, b) in scene.world.living().map(|(seat, a)| (a, &mirror.world[seat])) {
                let facts =
                    |fighter: &Fighter| (fighter.state(), fighter.health, fighter.shield, fighter.score);
                assert_eq!(
                    (flip_place(a.pos), flip(a.vel), facts(a)),
                    (b.pos, b.vel, facts(b)),
                    "seed {seed}, tick {tick}"
                );
            }
            let shots = scene.world.projectiles().iter().map(|shot| (flip_place(shot.pos), flip(shot.vel)));
            assert!(
                shots.eq(mirror.world.projectiles().iter().map(|shot| (shot.pos, shot.vel))),
                "seed {seed}, tick {tick}"
            );
        }
        assert!(scene.count(EventKind::Kill) > 0, "seed {seed}");
        reflects += scene.count(EventKind::Reflect);
    }
    assert!(reflects >= 6, "{reflects}");
}

/// Plays on, and steps a damaged copy of each tick. Returns how many copies were accepted, and how many refused.
fn damage_snapshots(mut scene: Scenario, seed: u32) -> (u32, u32) {
    let (mut accepted, mut refused, mut rng) = (0, 0, Rng::new(seed.into()));
    for _ in 0..500 {
        mash(&mut scene, &mut rng);
        let mut bytes = bytemuck::bytes_of(&*scene.run(1).world).to_vec();
        let in_use = std::mem::offset_of!(World, projectile_slots) as u32 + 400;
        for _ in 0..=rng.below(30) {
            bytes[rng.below(in_use) as usize] =
                [0, 0x7f, 0x80, 0xff, rng.bits() as u8][rng.below(5) as usize];
        }
        let Ok(mut world) = snapshot::from_bytes(&bytes, &scene.arena) else {
            refused += 1;
            continue;
        };
        (0..20).for_each(|_| step(&mut world, &scene.arena, &scene.inputs, &mut Events::default()));
        assert!(
            world.tick >= 1 << 31 || snapshot::from_bytes(bytemuck::bytes_of(&*world), &scene.arena).is_ok()
        );
        accepted += 1;
    }
    (accepted, refused)
}

#[test]
fn a_damaged_snapshot_is_refused_or_steps_safely() {
    for seed in 0..6 {
        let (accepted, refused) = damage_snapshots(brawl(seed), seed);
        assert!(accepted > 30 && refused > 30, "{accepted} accepted, {refused} refused");
    }
}

#[test]
fn every_angle_survives_the_trip_through_its_vector() {
    for angle in (0..Angle::STEPS).map(Angle::new) {
        assert_eq!(Angle::of(angle.unit()), angle);
        assert_near(angle.unit().length(), Fx::ONE);
    }
}

#[test]
fn a_snapshot_with_a_fighter_half_in_a_wall_is_refused() {
    let passes = |x| {
        let scene = Scenario::alone(x, "5.5");
        snapshot::from_bytes(bytemuck::bytes_of(&*scene.world), &scene.arena).is_ok()
    };
    assert_eq!([passes("1.41"), passes("1.2")], [true, false]);
}
