use super::*;
use sim::Map;
use sim::{Button, Event, EventKind, Events, Fx, Input, Level, MAX_SEATS, Mode, Rules, Tick};

const SHOOTER: Seat = Seat::new(0);
const TARGET: Seat = Seat::new(1);

fn at(x: f32, y: f32) -> sim::Vec2 {
    sim::Vec2::new(Fx::from_num(x), Fx::from_num(y))
}

/// Two fighters who face each other across the middle of the pit.
fn duel() -> (Box<World>, Map) {
    let (mut world, map) = (World::new(Rules::usual(Mode::Deathmatch), 1, 0), Map::built_in(0));
    [SHOOTER, TARGET].into_iter().for_each(|seat| world.seat(seat, 1, Team::Red, Level::Easy));
    sim::step(&mut world, &map.arena, &Default::default(), &mut Events::default());
    for (seat, x) in [(SHOOTER, 10.0), (TARGET, 14.0)] {
        (world[seat].pos, world[seat].protection_ticks, world[seat].reflect_cooldown_ticks) =
            (at(x, 8.5), 0, 200);
    }
    (world, map)
}

/// Forty ticks in which the shooter fires on `fire_at`, and the target may be blocking.
fn timeline(start: &World, map: &Map, fire_at: Tick, blocks: bool) -> (World, Vec<(Tick, Event)>) {
    let (mut world, mut events, mut found) = (*start, Events::default(), Vec::new());
    for tick in 0..40 {
        let mut inputs = [Input::IDLE; MAX_SEATS];
        inputs[0] = Input::IDLE.with(Button::Fire, tick == fire_at);
        inputs[1] = Input::IDLE.aiming(Angle::new(1024)).with(Button::Shield, blocks);
        sim::step(&mut world, &map.arena, &inputs, &mut events);
        found.extend(events.iter().map(|event| (world.tick, event)));
    }
    (world, found)
}

/// What is played when the head goes through each of `guesses`, and then the tail through `truth`.
fn played(health: u8, guesses: &[(Tick, bool)], truth: (Tick, bool)) -> Vec<EventKind> {
    let ((mut world, map), mut filter, mut played) = (duel(), PlayedEvents::default(), Vec::new());
    world[TARGET].health = health;
    for (tick, event) in
        guesses.iter().flat_map(|&(fire_at, blocks)| timeline(&world, &map, fire_at, blocks).1)
    {
        played.extend(filter.predicted(tick, &event).then_some(event.kind));
    }
    for (tick, event) in timeline(&world, &map, truth.0, truth.1).1 {
        played.extend(filter.confirmed(tick, &event).then_some(event.kind));
    }
    played
}

#[test]
fn a_shot_a_block_and_a_kill_each_play_once_even_when_a_rollback_moves_them() {
    use EventKind::*;
    assert_eq!(played(100, &[(3, true), (3, true), (4, true)], (4, true)), [ShieldRaised, Shot, Block]);
    assert_eq!(played(1, &[(3, false), (2, false), (4, false)], (4, false)), [Shot, Hit, Kill]);
}

#[test]
fn a_mispredicted_kill_is_never_announced_and_what_really_happened_is_played() {
    use EventKind::*;
    assert_eq!(played(1, &[(3, false), (3, true)], (3, true)), [Shot, Hit, ShieldRaised, Block]);
}

fn view(
    scene_builder: &mut SceneBuilder,
    worlds: [&World; 3],
    map: &Map,
    blend: f32,
    elapsed_s: f32,
) -> Option<FighterView> {
    let [previous, head, tail] = worlds;
    scene_builder
        .compose(
            SceneSource {
                arena: &map.arena,
                previous,
                head,
                tail,
                answered: &head.fighters,
                lagging: &[],
                blend,
                viewer: Some(SHOOTER),
                locals: &[SHOOTER],
            },
            elapsed_s,
        )
        .fighter(TARGET)
        .cloned()
}

#[test]
fn a_fighter_only_staggers_until_its_death_is_in_the_tail() {
    let (mut tail, map) = duel();
    tail[TARGET].health = 1;
    let head = timeline(&tail, &map, 0, false).0;
    let pose = |tail| {
        view(&mut SceneBuilder::default(), [&head, &head, tail], &map, 1.0, 0.0).map(|fighter| fighter.pose)
    };
    assert_eq!((pose(&tail), pose(&head)), (Some(Pose::Staggering), None));
}

#[test]
fn no_wound_is_shown_until_its_victims_input_is_known() {
    let (mut answered, map) = duel();
    answered[TARGET].health = 1;
    let head = timeline(&answered, &map, 0, false).0;
    let source = SceneSource {
        tail: &answered,
        answered: &answered.fighters,
        ..SceneSource::certain(&map.arena, &head, &head, 1.0)
    };
    let scene = SceneBuilder::default().compose(source, 0.0);
    let target = scene.fighter(TARGET).unwrap();
    assert_eq!((head[TARGET].health, target.health, target.pose), (0, 0.01, Pose::Standing));
}

#[test]
fn fighters_are_drawn_between_ticks_and_a_correction_fades_in_a_tenth_of_a_second() {
    let ((previous, map), mut scene_builder) = (duel(), SceneBuilder::default());
    let mut head = *previous;
    head[TARGET].pos = at(15.0, 8.5);
    let x = |scene_builder: &mut SceneBuilder, elapsed_s| {
        view(scene_builder, [&previous, &head, &previous], &map, 0.25, elapsed_s).unwrap().pos.x
    };
    assert_eq!(x(&mut scene_builder, 0.0), 14.25);
    scene_builder.correct(TARGET, at(1.0, 0.0));
    assert_eq!(x(&mut scene_builder, 0.0), 15.25);
    assert!((x(&mut scene_builder, 0.1) - 14.3).abs() < 0.001);
}

#[test]
fn a_shield_shows_three_stages_of_wear() {
    let (mut world, map) = duel();
    let stages = [1000, 600, 200].map(|shield| {
        world[TARGET].shield = shield;
        view(&mut SceneBuilder::default(), [&world; 3], &map, 1.0, 0.0).unwrap().wear()
    });
    assert_eq!(stages, [0, 1, 2]);
}

#[test]
fn an_enemy_in_cover_fades_out_beyond_the_distance_at_which_a_bot_would_see_it() {
    let (mut world, map) = duel();
    world[TARGET].pos = at(6.5, 2.5);
    let opacities = [11.0, 12.0, 13.0].map(|x| {
        world[SHOOTER].pos = at(x, 2.5);
        view(&mut SceneBuilder::default(), [&world; 3], &map, 1.0, 0.0).unwrap().opacity
    });
    assert_eq!(opacities, [1.0, 0.5, 0.0]);
}
