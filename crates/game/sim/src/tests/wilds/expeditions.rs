//! The trail, its fights, and the director.

use super::*;
use crate::map::trail::{REGIONS, draw_region};
use crate::map::{Piece, neighbours};

#[test]
fn ten_thousand_expeditions_can_be_walked_from_start_to_boss_without_breaking_anything() {
    for (seed, region) in (0..10_000).flat_map(|seed| (0..REGIONS.len()).map(move |region| (seed, region))) {
        let (mut design, clearings) = draw_region(seed, region);
        assert!(seed >= 200 || design.flaws().is_empty(), "seed {seed}: {:?}", design.flaws());
        let mut frontier = vec![Arena::cell(clearings[0].centre)];
        while let Some(cell) = frontier.pop() {
            if design.get(cell).tile().is_walkable() {
                design.set(cell, Piece::Void);
                frontier.extend(neighbours(cell));
            }
        }
        assert!(clearings.iter().any(|clearing| clearing.role == Role::Boss(REGIONS[region].boss)));
        for clearing in &clearings {
            let is_reached = |&pos: &Vec2| design.get(Arena::cell(pos)) == Piece::Void;
            let is_open = is_reached(&clearing.centre)
                && clearing.dens.len() >= 3
                && clearing.dens.iter().all(is_reached);
            assert_eq!(
                is_open,
                clearing.role != Role::Secret,
                "seed {seed}, region {region}: {:?}",
                clearing.role
            );
        }
    }
}

#[test]
fn a_seed_always_gives_the_same_trail_and_others_give_others() {
    let sources: std::collections::BTreeSet<_> =
        (0..20).chain(0..20).map(|seed| Map::expedition(seed).source).collect();
    assert_eq!(sources.len(), 20);
}

#[test]
fn a_fight_shuts_its_clearing_brings_in_stragglers_and_opens_it_when_won() {
    let start = Scenario::on_trail(1).fighter(0).pos;
    let mut scene = Scenario::on_trail(1).with(Team::Red, start, EAST);
    let index = scene.go_to(|role| role == Role::Rival);
    let clearing = scene.arena.clearing(index).unwrap().clone();
    for (x, y) in [("1", "0"), ("0", "1"), ("-1", "0"), ("0", "-1")] {
        scene.fighter(0).pos = clearing.centre;
        for _ in 0..150 {
            (scene.fighter(0).health, scene.fighter(1).health) = (HEALTH, HEALTH);
            scene.walk(0, x, y).run(1);
            assert!(scene.world.living().all(|(_, fighter)| clearing.holds(fighter.pos, Fx::ZERO)));
        }
    }
    scene.win_the_fight();
    assert!(
        scene.world.wilds.expedition.sealed().is_none() && scene.member().materials != Materials::default()
    );
}

/// The director's paces in one long fight, and the most monsters that were out at once.
fn paces(players: usize, hurts: bool) -> (Vec<Pace>, usize) {
    let mut scene = Scenario::on_trail(2);
    let centre = scene.fighter(0).pos;
    scene = (1..players).fold(scene, |scene, _| scene.with(Team::Red, centre, EAST));
    let index = scene.go_to(|role| role == Role::Fight);
    scene.world.wilds.expedition.alarmed.add(index);
    scene.run(1);
    scene.world.wilds.expedition.director.threat = 400;
    let (mut paces, mut most) = (Vec::new(), 0);
    for tick in 0..2400 {
        for who in 0..players {
            (scene.fighter(who).health, scene.fighter(who).protection_ticks) =
                (if hurts { 20 } else { HEALTH }, 9);
        }
        let here = scene.world.wilds.expedition.at;
        let out: Vec<_> = scene
            .wild_slots()
            .into_iter()
            .filter(|&slot| scene.world[slot].home == here && scene.world[slot].is_up())
            .collect();
        most = most.max(out.iter().map(|&slot| usize::from(scene.world[slot].tuning().threat)).sum());
        out.into_iter().filter(|_| tick % 130 == 0).for_each(|slot| scene.strike_down(slot));
        paces.push(scene.run(1).world.wilds.expedition.director.pace());
    }
    paces.dedup();
    (paces, most)
}

#[test]
fn the_director_builds_up_peaks_and_rests_and_sends_more_against_more() {
    let [(alone, few), (_, many)] = [1, 4].map(|players| paces(players, false));
    assert_eq!(alone[..4], [Pace::BuildUp, Pace::Peak, Pace::Rest, Pace::BuildUp]);
    assert!(many > 3 * few, "{few} and {many}");
    assert!(paces(1, true).0.contains(&Pace::Rest));
}

#[test]
fn beating_each_boss_opens_the_way_on_and_the_last_wins() {
    let mut scene = Scenario::on_trail(3);
    for (index, region) in REGIONS.iter().enumerate() {
        assert_eq!(scene.world.arena(&scene.arena).name, region.name);
        scene.go_to(|role| role == Role::Boss(region.boss));
        scene.win_the_fight();
        scene.run_until(|scene| {
            scene.world.wilds.expedition.region() > index || scene.world.outcome().is_some()
        });
    }
    assert_eq!(scene.world.outcome(), Some(Outcome::Expedition { is_won: true }));
}

#[test]
fn a_friend_drops_in_beside_the_party_and_a_resumed_expedition_goes_on_where_it_was() {
    let mut scene = Scenario::on_trail(4);
    scene.world.wilds.expedition.seed = 4;
    let index = scene.go_to(|role| role == Role::Rival);
    scene.world.seat(Seat::new(1), 2, Team::Blue, Level::Normal);
    scene.run(1);
    assert!(
        (scene.fighter(1).pos - scene.fighter(0).pos).is_within(Fx::from_num(2))
            && scene.fighter(1).is_alive()
    );

    let world = &scene.win_the_fight().world;
    scene.world = Checkpoint::of(world, &crate::Map::expedition(4).arena, ME).resume(&Loadout::default());
    let expedition = scene.run(30).world.wilds.expedition;
    assert_eq!(
        (expedition.seed, expedition.at, expedition.sealed(), expedition.cleared.has(index)),
        (4, index, None, true)
    );
}

#[test]
fn a_first_expedition_opens_with_one_puffcap_at_a_time() {
    let mut scene = Scenario::on_trail(5);
    scene.world.wilds.expedition = Expedition::new(Plan { is_first: true, ..Plan::default() }, 5);
    scene.go_to(|role| role == Role::Fight);
    let first = scene
        .wild_slots()
        .into_iter()
        .find(|&slot| scene.world[slot].home == scene.world.wilds.expedition.at)
        .unwrap();
    scene.world[first].health = 1;
    scene.fighter(0).pos = scene.world[first].pos - at("1", "0");
    assert!(
        scene.shoot(first).count(EventKind::MonsterHit) == 1 && scene.world[first].is_up(),
        "it is left to be caught"
    );
    scene.win_the_fight();
    assert!(scene.all(EventKind::Fainted).iter().all(|event| event.species == Some(Species::Puffcap)));
    assert_eq!(scene.count(EventKind::Fainted), 5);
}

#[test]
fn whatever_is_pressed_the_world_stays_one_that_a_peer_would_accept_and_a_copy_is_whole() {
    for seed in 0..12 {
        let (mut rng, mode) = (Rng::new(seed.into()), if seed % 3 == 0 { Mode::Duel } else { Mode::Wilds });
        let progress = Progress { region: seed as u8 % 3, ..Progress::default() };
        let mut world =
            World::new(Rules { plan: Plan { progress, ..Plan::default() }, ..Rules::endless(mode) }, seed, 0);
        let map = world.first_map(&Map::built_in(9 + seed as usize / 2));
        for seat in Seat::all().take(5) {
            let pets =
                vec![Pet::new(1, Species::CATCHABLE[rng.below(12) as usize], 1 + rng.below(10) as u8, false)];
            world.seat(seat, 1, Team::Red, Level::Hard);
            party::equip(
                &mut world,
                seat,
                &Loadout {
                    pets,
                    boon: Some(Boon::from_repr(rng.below(8) as u8).unwrap_or_default()),
                    ..Loadout::default()
                },
            );
        }
        let (mut events, mut inputs, mut copy) = (Events::default(), [Input::AWAY; MAX_SEATS], world.clone());
        for tick in 0..5000 {
            if rng.one_in(12) {
                inputs[rng.below(3) as usize] =
                    if rng.one_in(3) { Input::AWAY } else { Input::from_bits(rng.bits()) };
                world.wilds.party[0].meter = METER;
            }
            crate::step(&mut world, &map.arena, &inputs, &mut events);
            if tick % 7 == 0 {
                copy.copy_from(&world);
                assert!(bytemuck::bytes_of(&*copy) == bytemuck::bytes_of(&*world));
                assert_eq!(
                    snapshot::from_bytes(bytemuck::bytes_of(&*world), &map.arena).err(),
                    None,
                    "seed {seed}, tick {tick}"
                );
            }
        }
    }
}
