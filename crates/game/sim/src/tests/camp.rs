//! The camp: building, roaming pets and stations.

use super::*;
use crate::camp;
use crate::camp::{COLUMNS, Fixture, Furnishing, Plot, Station};

const ME: Seat = Seat::new(0);

fn plot(column: i32, row: i32) -> Plot {
    Plot::new(column, row).unwrap()
}

fn run(world: &mut World, input: Input, ticks: u32) {
    for _ in 0..ticks {
        crate::step(world, &Map::camp().arena, &[input; MAX_SEATS], &mut Events::default());
    }
}

fn camp(built: impl IntoIterator<Item = (Plot, Structure)>, roamers: Vec<Pet>) -> Box<World> {
    let mut world = World::new(Rules::usual(Mode::Camp), 1, 0);
    world.seat(ME, 1, Team::Red, Level::Normal);
    camp::furnish(
        &mut world,
        &Furnishing { plots: built.into_iter().collect(), tiers: Default::default(), roamers },
    );
    run(&mut world, Input::IDLE, 2);
    world
}

#[test]
fn a_fence_stops_a_fighter_a_path_speeds_them_and_a_pond_slows_them() {
    let walk_over = |structure: Option<Structure>| {
        let row = (2..COLUMNS).filter_map(|column| Some((plot(column, 5), structure?)));
        let mut world = camp(row, Vec::new());
        world[ME].pos = plot(0, 5).middle();
        run(&mut world, Input::IDLE.moving(Vec2::new(Fx::ONE, Fx::ZERO)), 90);
        world[ME].pos.x - plot(0, 5).middle().x
    };
    let walks = [Some(Structure::Fence), Some(Structure::Pond), None, Some(Structure::Path)].map(walk_over);
    assert!(walks[0] < 2 && walks.is_sorted_by(|less, more| *less + Fx::ONE < *more), "{walks:?}");
}

#[test]
fn each_kind_of_monster_goes_to_the_decoration_that_it_likes() {
    for &species in Species::CATCHABLE {
        let liked =
            Structure::VARIANTS.iter().find(|it| it.tuning().lures == Some(species)).expect("one for each");
        let mut world = camp([(plot(17, 9), *liked)], vec![Pet::new(0, species, 1, false)]);
        run(&mut world, Input::IDLE, 3600);
        let (_, monster) = world.wilds.wild().next().unwrap();
        assert!((monster.pos - plot(17, 9).middle()).is_within(Fx::lit("4")), "{species:?}");
    }
}

#[test]
fn a_station_is_offered_only_from_beside_it() {
    let mut world = camp([(plot(4, 4), Structure::Pot), (plot(10, 4), Structure::Tree)], Vec::new());
    let mut from = |pos| {
        world[ME].pos = pos;
        camp::station_near(&world, ME).map(|(station, _)| station)
    };
    assert_eq!(from(plot(5, 4).middle()), Some(Station::Structure(Structure::Pot)));
    assert_eq!(from(Fixture::Trail.pos()), Some(Station::Fixture(Fixture::Trail)));
    assert_eq!([plot(7, 4), plot(9, 4)].map(|plot| from(plot.middle())), [None, None]);
}

#[test]
fn whatever_is_built_under_a_crowd_that_is_firing_nobody_is_hurt_and_every_peer_accepts_the_world() {
    let (mut rng, mut world) = (Rng::new(7), camp([], Vec::new()));
    let pets: Vec<_> =
        (1..).zip(Species::CATCHABLE).map(|(id, &species)| Pet::new(id, species, 5, false)).collect();
    for (seat, &pet) in Seat::all().zip(&pets) {
        world.seat(seat, 1, Team::Red, Level::Normal);
        party::equip(&mut world, seat, &Loadout { pets: vec![pet], ..Loadout::default() });
    }
    for _ in 0..60 {
        let choices = Structure::VARIANTS.len() as u32 * (1 + rng.below(4));
        let built = Plot::all()
            .filter_map(|plot| Some((plot, *Structure::VARIANTS.get(rng.below(choices) as usize)?)));
        let furnishing = Furnishing::new(built.collect(), pets.iter().copied());
        camp::furnish(&mut world, &furnishing);
        snapshot::open(bytemuck::bytes_of(&*world), &Map::built_in(0)).unwrap();
        let way = Angle::new(rng.bits() as i32);
        run(&mut world, Input::IDLE.moving(way.unit()).aiming(way).with(Button::Fire, true), 60);
        assert_eq!(world.wilds.wild().count(), furnishing.roamers.len());
        assert!(world.wilds.monsters().all(|(_, monster)| monster.health == monster.max_health));
        assert!(world.seated().all(|(_, fighter)| fighter.health == crate::tuning::HEALTH));
    }
    assert_eq!(world.outcome(), None);
}

#[test]
fn the_camps_text_is_a_map_that_a_peer_and_a_replay_can_read() {
    assert_eq!(Map::parse(&Map::camp().source).unwrap().arena.spawns, Map::camp().arena.spawns);
}

#[test]
fn a_crowd_that_arrives_at_once_in_a_full_camp_is_put_where_there_is_room() {
    let mut world = camp(Plot::all().map(|plot| (plot, Structure::Boulder)), Vec::new());
    Seat::all().for_each(|seat| world.seat(seat, 2, Team::Red, Level::Normal));
    for _ in 0..3 {
        run(&mut world, Input::IDLE, 1);
        snapshot::open(bytemuck::bytes_of(&*world), Map::camp()).unwrap();
    }
    assert_eq!(world.living().count(), MAX_SEATS);
}
