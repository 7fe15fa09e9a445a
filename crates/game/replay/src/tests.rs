//! Recording, verifying and watching, on a match of eight players who send real inputs.

use std::sync::LazyLock;

use scene::{Participant, point};
use sim::{
    Events, Input, Level, Map, Mode, RULES_VERSION, Rng, Rules, ScriptedPlayer, Seat, Team, Tick, World,
};

use crate::container::{self, File, Kind};
use crate::*;

/// A replay as format 1 wrote it, under rules 1. It must play for ever.
const FORMAT_1: &[u8] = include_bytes!("../../../../tests/samples/match-v1.replay");

static MINUTE: LazyLock<(Vec<u8>, Box<World>)> = LazyLock::new(|| record(3600, None));

fn record(ticks: Tick, corrupt_at: Option<Tick>) -> (Vec<u8>, Box<World>) {
    let (map, mut recorder, mut events) = (Map::built_in(1), Recorder::default(), Events::default());
    let mut world = World::new(Rules { score_target: 999, ..Rules::usual(Mode::Control) }, 7, 0);
    for seat in Seat::all().take(8) {
        world.seat(seat, 1, Team::alternating(seat.index()), Level::Normal);
    }
    recorder.add_snapshot(&map, &world, &Participant::bots(&world));
    let mut players: Vec<_> = (0..8).map(ScriptedPlayer::new).collect();
    for _ in 0..ticks {
        let inputs = std::array::from_fn(|index| {
            players
                .get_mut(index)
                .map_or(Input::AWAY, |player| player.input(&world, &map.arena, Seat::new(index)))
        });
        sim::step(&mut world, &map.arena, &inputs, &mut events);
        world.fighters[0].event_count += u16::from(corrupt_at == Some(world.tick));
        recorder.add_tick(&inputs, events.iter(), &world);
    }
    (recorder.finish(), world)
}

#[test]
fn an_eight_player_minute_verifies_and_is_under_400_kb() {
    let (bytes, world) = &*MINUTE;
    assert_eq!(
        verify(bytes.clone()).unwrap(),
        crate::Verified { tick: 3600, checksum: world.checksum(), is_whole: true, older_rules: None }
    );
    println!("{} bytes", bytes.len());
    assert!(bytes.len() <= 400_000);
}

#[test]
fn the_viewer_shows_what_was_played_wherever_it_seeks_from() {
    let (bytes, world) = &*MINUTE;
    let mut replay = Replay::open(bytes.clone()).unwrap();
    let deaths: usize = world.fighters.iter().map(|fighter| usize::from(fighter.score.deaths)).sum();
    assert!(deaths > 0 && replay.kills().count() == deaths && replay.frames() == 3600);
    replay.at(1000).unwrap();
    let (_, frame) = replay.at(3599).unwrap();
    assert_eq!(
        (frame.scene.fighters.len(), frame.scene.shots.len()),
        (world.living().count(), world.projectiles().len())
    );
    for (seat, fighter) in world.living() {
        assert!(frame.scene.fighter(seat).unwrap().pos.distance(point(fighter.pos)) < 0.02);
        assert_eq!(frame.kills[seat.index()], i32::from(fighter.score.kills));
    }
}

#[test]
fn the_sample_with_upgrades_and_props_opens_whole() {
    let mut replay =
        Replay::open(include_bytes!("../../../../tests/samples/rounds-v1.replay").to_vec()).unwrap();
    let (mut props, mut upgrades, mut ghosts) = (0, 0, 0);
    for tick in 0..replay.frames() {
        let scene = &replay.at(tick).unwrap().1.scene;
        props += scene.props.iter().filter(|prop| prop.is_gone).count();
        upgrades += scene.fighters.iter().flat_map(|fighter| fighter.upgrade_view.upgrades.iter()).count();
        ghosts += scene.ghosts.len();
    }
    let barrel_kills = replay.kills().filter(|(_, kill)| kill.damage_kind == sim::DamageKind::Barrel).count();
    assert_eq!((replay.frames(), props, upgrades, ghosts, barrel_kills), (3108, 41194, 5372, 429, 5));
}

#[test]
fn a_replay_shows_each_prop_as_it_was() {
    let powder = sim::map::BUILT_IN.iter().position(|map| map.key == "powder").unwrap();
    let (map, mut recorder, mut events) = (Map::built_in(powder), Recorder::default(), Events::default());
    let mut world = World::new(Rules::usual(Mode::Deathmatch), 1, 0);
    Seat::all().take(6).for_each(|seat| world.seat(seat, 1, Team::Red, Level::Hard));
    recorder.add_snapshot(&map, &world, &Participant::bots(&world));
    let mut played = Vec::new();
    for _ in 0..1200 {
        sim::step(&mut world, &map.arena, &[Input::AWAY; sim::MAX_SEATS], &mut events);
        recorder.add_tick(&[Input::AWAY; sim::MAX_SEATS], events.iter(), &world);
        played.push(Vec::from_iter((0..=u8::MAX).filter(|&prop| world.props.gone.has(prop))));
    }
    let mut replay = Replay::open(recorder.finish()).unwrap();
    for (tick, gone) in played.iter().enumerate() {
        let shown =
            replay.at(tick).unwrap().1.scene.props.iter().filter(|prop| prop.is_gone).map(|prop| prop.place);
        assert!(shown.eq(gone.iter().copied()), "tick {tick}");
    }
    assert!(played.iter().any(|gone| gone.len() > 3));
}

#[test]
fn a_replay_of_rounds_shows_each_arena_with_its_upgrades_ghosts_and_border() {
    let (map, mut recorder, mut events) = (Map::built_in(0), Recorder::default(), Events::default());
    let mut world = World::new(Rules { score_target: 3, ..Rules::usual(Mode::Rounds) }, 3, 0);
    world.rotate_arenas();
    Seat::all().take(4).for_each(|seat| world.seat(seat, 1, Team::Red, Level::Easy));
    recorder.add_snapshot(&map, &world, &Participant::bots(&world));
    let summary = |arena: &sim::Arena, scene: &scene::Scene| {
        let upgrade_views: Vec<_> = scene.fighters.iter().map(|fighter| fighter.upgrade_view).collect();
        let mut damage_kind: Vec<_> = scene.shots.iter().map(|shot| shot.damage_kind).collect();
        damage_kind.sort();
        (
            arena.name.clone(),
            upgrade_views,
            damage_kind,
            scene.ghosts.len(),
            scene.mirrors.len(),
            scene.border.is_some(),
        )
    };
    let mut played = Vec::new();
    while world.outcome().is_none() {
        let inputs = [Input::AWAY; sim::MAX_SEATS];
        sim::step(&mut world, &map.arena, &inputs, &mut events);
        recorder.add_tick(&inputs, events.iter(), &world);
        let take = scene::RecordedTick::of(&world.map(&map).arena, &world, Vec::new());
        played.push(summary(&take.arena, &take.scene));
    }
    let bytes = recorder.finish();
    assert_eq!(verify(bytes.clone()).unwrap().tick, world.tick / 10 * 10);
    let mut replay = Replay::open(bytes).unwrap();
    for (tick, played) in played.iter().enumerate() {
        let (segment, frame) = replay.at(tick).unwrap();
        assert_eq!(&summary(&segment.map.arena, &frame.scene), played, "tick {tick}");
    }
    let has_it_all = |(name, upgrade_views, _, ghosts, _, border): &(
        String,
        Vec<scene::UpgradeView>,
        _,
        usize,
        _,
        bool,
    )| {
        *name != map.arena.name
            && upgrade_views.iter().any(|upgrade_view| !upgrade_view.upgrades.is_empty())
            && *ghosts > 0
            && *border
    };
    assert!(played.iter().any(has_it_all));
}

#[test]
fn verifying_names_the_first_tick_that_differs() {
    assert_eq!(verify(record(300, Some(133)).0), Err(Error::Differs(133)));
}

#[test]
fn a_truncated_file_plays_up_to_the_cut() {
    let (whole, mut last_frames) = (record(400, None).0, 0);
    for length in (0..whole.len()).step_by(97).chain([whole.len()]) {
        match Replay::open(whole[..length].to_vec()) {
            Ok(replay) => {
                assert!(replay.damage.is_none() && replay.frames() >= last_frames.max(BLOCK_TICKS));
                assert!(verify(whole[..length].to_vec()).unwrap().tick as usize >= replay.frames());
                last_frames = replay.frames();
            }
            Err(error) => {
                assert!(last_frames == 0 && matches!(error, Error::Empty | Error::NotAReplay), "{error:?}")
            }
        }
    }
    assert_eq!(last_frames, 400);
    let is_cut = |missing: usize| Replay::open(whole[..whole.len() - missing].to_vec()).unwrap().is_cut();
    assert_eq!([0, 1].map(is_cut), [false, true]);
}

#[test]
fn any_damaged_byte_is_noticed() {
    let mut rng = Rng::new(5);
    for _ in 0..300 {
        let (mut bytes, at) = (FORMAT_1.to_vec(), 12 + rng.below(FORMAT_1.len() as u32 - 12) as usize);
        bytes[at] ^= 1 << rng.below(8);
        let damage = Replay::open(bytes).map_or_else(Some, |replay| replay.damage);
        assert!(matches!(damage, Some(Error::Damaged(start)) if start <= at), "byte {at}: {damage:?}");
    }
}

#[test]
fn a_newer_an_oversized_and_a_foreign_file_are_each_told_apart() {
    let refusal = |change: fn(&mut Vec<u8>)| {
        let mut bytes = FORMAT_1.to_vec();
        change(&mut bytes);
        Replay::open(bytes).err()
    };
    assert_eq!(refusal(|bytes| bytes[8] = 2), Some(Error::Newer(2)));
    assert_eq!(refusal(|bytes| bytes.resize(MAX_FILE_BYTES + 1, 0)), Some(Error::TooLarge));
    assert_eq!(refusal(|bytes| bytes[0] = b'<'), Some(Error::NotAReplay));
}

#[test]
fn scenes_with_sound_hashes_and_wild_numbers_never_panic() {
    let (file, mut rng) = (File::parse(FORMAT_1.to_vec()).unwrap(), Rng::new(9));
    let scenes = file.blocks.iter().find(|block| block.kind == Kind::Scenes).unwrap();
    let (tables, mut played): ([Vec<i32>; 5], _) = (file.read(scenes, Some).unwrap(), 0);
    for _ in 0..200 {
        let mut tables = tables.clone();
        let table = &mut tables[rng.below(5) as usize];
        let at = rng.below(table.len() as u32) as usize;
        table[at] = rng.bits() as i32 >> rng.below(32);
        let block = [
            container::block(Kind::Events, &(BLOCK_TICKS as i32, Vec::<i32>::new())),
            container::block(Kind::Scenes, &tables),
        ];
        let mut replay = Replay::open([FORMAT_1, &block.concat()].concat()).unwrap();
        played += u32::from(replay.at(usize::MAX).is_ok_and(|(_, frame)| {
            frame.scene.toward(&frame.scene, 0.5).fighters.iter().all(|fighter| fighter.pos.is_finite())
        }));
    }
    assert!((50..200).contains(&played), "{played}");
}

#[test]
fn the_format_1_sample_plays_whatever_the_rules_have_become() {
    let mut bytes = FORMAT_1.to_vec();
    let recorded = verify(bytes.clone()).unwrap();
    assert_eq!((recorded.tick, recorded.older_rules, recorded.is_whole), (958, Some(1), true));
    bytes[10..12].copy_from_slice(&(RULES_VERSION + 1).to_le_bytes());
    assert_eq!(verify(bytes.clone()), Err(Error::NewerRules(RULES_VERSION + 1)));
    let mut replay = Replay::open(bytes).unwrap();
    let (frames, kills, events) = (replay.frames(), replay.kills().count(), replay.events.len());
    let (segment, frame) = replay.at(600).unwrap();
    let first = &frame.scene.fighters[0];
    assert_eq!(
        format!(
            "{frames} {kills} {events} {} {} {} {} {:?}",
            segment.mode, segment.map.arena.name, segment.participants[0].name, first.pos, first.weapon
        ),
        "958 8 257 Control The Pit Ada [21.9375, 3.390625] Pistol"
    );
}

#[test]
fn the_samples_of_an_expedition_and_of_a_camp_play() {
    let mut expedition =
        Replay::open(include_bytes!("../../../../tests/samples/wilds-v1.replay").to_vec()).unwrap();
    let (_, frame) = expedition.at(expedition.frames() - 1).unwrap();
    assert!(
        frame.scene.wilds.sealed.is_some()
            && frame.scene.wilds.monsters.iter().any(|monster| monster.is_alert)
    );

    let mut camp = Replay::open(include_bytes!("../../../../tests/samples/camp-v1.replay").to_vec()).unwrap();
    let (segment, frame) = camp.at(camp.frames() - 1).unwrap();
    let tent = scene::Landmark::Station(sim::camp::Station::Structure(sim::camp::Structure::Tent), 0);
    assert!(frame.scene.wilds.landmarks.iter().any(|&(_, landmark)| landmark == tent));
    assert!(segment.participants[0].banner.is_some() && frame.scene.wilds.monsters.len() == 3);
}
