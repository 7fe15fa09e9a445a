//! Volley.

use super::*;

fn court(fighters: usize) -> Scenario {
    let mut scene = Scenario::new(Mode::Volley);
    Seat::all().take(fighters).for_each(|seat| scene.world.seat(seat, 1, Team::Red, Level::Normal));
    scene.until(EventKind::RoundBegan);
    scene
}

fn face(scene: &mut Scenario, who: Seat, place: Vec2) {
    let offset = place - scene.world[who].pos;
    scene.aim(who.index(), Angle::of(offset));
}

#[test]
fn there_are_no_guns_and_the_shot_kills_whom_it_has_marked_through_any_block() {
    let mut scene = court(3);
    let serve = scene.until(EventKind::Serve);
    face(&mut scene, serve.victim, serve.pos);
    let kill = scene.hold(serve.victim.index(), Button::Fire).until(EventKind::Kill);
    assert_eq!((kill.victim, scene.count(EventKind::Shot)), (serve.victim, 0));
}

#[test]
fn a_return_goes_faster_to_whoever_is_faced() {
    let mut scene = court(3);
    let serve = scene.until(EventKind::Serve);
    let third = Seat::all().find(|seat| ![serve.actor, serve.victim].contains(seat)).unwrap();
    for (seat, pos) in [(serve.victim, at("20", "6")), (serve.actor, at("8", "6")), (third, at("12", "2"))] {
        scene.world[seat].pos = pos;
    }
    face(&mut scene, serve.victim, at("12", "2"));
    let before = scene.until_shot_is_away(serve.victim.index(), 7).world.projectiles()[0].vel.length();
    assert_eq!(scene.tap(serve.victim.index(), Button::Shield).until(EventKind::Reflect).victim, third);
    assert!(scene.world.projectiles()[0].vel.length() > before * VOLLEY_SPEED_GAIN);
}

#[test]
fn the_dead_and_the_late_wait_for_the_next_round_which_the_last_one_standing_has_won() {
    let mut scene = court(3);
    let first_out = scene.until(EventKind::Kill).victim;
    scene.world.seat(Seat::new(3), 1, Team::Red, Level::Normal);
    let winner = scene.until(EventKind::RoundWon).actor;
    assert!(!scene.world[first_out].is_alive() && !scene.fighter(3).is_alive());
    assert_eq!(score::leader(&scene.world), (1, Outcome::Fighter(winner)));
    assert_eq!((scene.until(EventKind::RoundBegan).detail, scene.world.living().count()), (2, 4));
}

#[test]
fn a_big_room_has_more_shots_and_one_whose_mark_leaves_is_served_again() {
    let shots = [2, 3, 4, 16].map(|fighters| {
        let mut scene = court(fighters);
        (0..600).map(|_| scene.run(1).world.projectiles().len()).max().unwrap()
    });
    // Nobody here returns one, so in the biggest room the first has landed before a fourth is served.
    assert_eq!(shots, [1, 1, 2, 3]);

    let mut scene = court(3);
    let gone = scene.until(EventKind::Serve).victim;
    scene.world.vacate(gone);
    assert_ne!(scene.until(EventKind::Kill).victim, gone);
}

#[test]
fn nobody_outruns_or_outrolls_it() {
    let mut scene = court(2).under(Variant::Speed);
    let marked = scene.until(EventKind::Serve).victim.index();
    scene.run_until(|scene| {
        let (way, rolls) = (Angle::new(scene.world.tick as i32 * 9).unit(), scene.world.tick % 2 == 0);
        scene.set(marked, |input| input.moving(way).with(Button::Roll, rolls)).count(EventKind::Kill) > 0
    });
}
