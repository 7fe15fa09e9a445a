//! Rounds: the draft, the border, ghosts and the rotation of arenas.

use super::*;

fn round_of(mode: Mode, fighters: usize) -> Scenario {
    let mut scene = Scenario::new(mode);
    for seat in Seat::all().take(fighters) {
        scene.world.seat(seat, 1, Team::alternating(seat.index()), Level::Normal);
    }
    scene.until(EventKind::RoundBegan);
    scene
}

fn offer(scene: &Scenario, who: usize) -> Vec<Upgrade> {
    draft::offer(&scene.world, Seat::new(who)).collect()
}

#[test]
fn all_but_the_winner_pick_one_of_three_and_the_draft_ends_when_they_have() {
    let mut scene = round_of(Mode::Rounds, 3);
    scene.kill(0, 1).kill(0, 2).until(EventKind::DraftBegan);
    let offered = offer(&scene, 1);
    assert!(offer(&scene, 0).is_empty() && offered.len() == 3 && offered != offer(&scene, 2));

    scene.set(1, |input| input.choosing(3)).set(2, |input| input.choosing(1));
    let ticks = scene.run_until(|scene| scene.count(EventKind::RoundBegan) == 2);
    assert_eq!(ticks, u32::from(DRAFT_LINGER_TICKS) + 1);
    assert_eq!(Vec::from_iter(scene.fighter(1).upgrades().iter()), [offered[2]]);
    assert_eq!(scene.fighter(0).upgrades(), Upgrades::empty());
}

#[test]
fn a_key_held_from_before_picks_nothing_and_after_eight_seconds_chance_does() {
    let mut scene = round_of(Mode::Rounds, 2);
    scene.set(1, |input| input.choosing(2)).kill(0, 1).until(EventKind::DraftBegan);
    assert_eq!(scene.run_until(|scene| scene.count(EventKind::Picked) == 1), 8 * TICKS_PER_SECOND);
}

#[test]
fn whoever_joins_during_a_draft_picks_too() {
    let mut scene = round_of(Mode::Rounds, 2);
    scene.kill(0, 1).until(EventKind::DraftBegan);
    scene.world.seat(Seat::new(2), 1, Team::Red, Level::Normal);
    assert_eq!(scene.run(1).set(2, |input| input.choosing(1)).until(EventKind::Picked).actor, Seat::new(2));
}

#[test]
fn nothing_is_offered_that_is_held_or_that_a_variant_makes_useless() {
    let mut scene = round_of(Mode::Rounds, 2).under(Variant::NoRoll);
    let left = [Upgrade::Mirror, Upgrade::Cloak, Upgrade::Twin];
    scene
        .fighter(1)
        .set_upgrades(Upgrade::VARIANTS.iter().copied().filter(|upgrade| !left.contains(upgrade)).collect());
    scene.fighter(1).effects.has_risen = 1;
    scene.kill(0, 1).until(EventKind::DraftBegan);
    assert_eq!(offer(&scene, 1), [Upgrade::Twin]);
}

#[test]
fn a_team_takes_the_round_with_its_dead() {
    let mut scene = round_of(Mode::TeamRounds, 4);
    scene.kill(1, 0).kill(2, 1).kill(2, 3).until(EventKind::DraftBegan);
    assert_eq!(scene.world.team_scores, [1, 0]);
    assert_eq!([0, 1, 2, 3].map(|who| offer(&scene, who).len()), [0, 3, 0, 3]);
}

#[test]
fn the_border_waits_twenty_seconds_and_then_ends_a_round_that_nobody_fights() {
    let mut scene = round_of(Mode::Rounds, 2);
    assert_eq!(scene.run(BORDER_WAIT_TICKS.into()).count(EventKind::Hit), 0);
    let kill = scene.until(EventKind::Kill);
    assert_eq!((kill.damage_kind, scene.world[kill.victim].score.kills), (DamageKind::Border, 0));
    assert_eq!(scene.count(EventKind::BorderClosing), 1);
}

#[test]
fn the_dead_lob_from_the_border_over_walls_and_it_can_be_sent_at_the_living() {
    let mut scene = round_of(Mode::Rounds, 3);
    for (who, pos) in [at("10", "6"), at("3", "6"), at("4", "9")].into_iter().enumerate() {
        scene.fighter(who).pos = pos;
    }
    let lob = scene.kill(0, 1).aim(0, WEST).hold(1, Button::Fire).until(EventKind::Lob);
    assert!(lob.pos == at("0.5", "6") && scene.arena.tile_at(lob.pos).is_solid());
    let returned = scene.until_shot_is_away(0, 5).tap(0, Button::Shield).until(EventKind::Reflect);
    assert_eq!((returned.victim, scene.until(EventKind::Hit).victim), (Seat::new(2), Seat::new(2)));
}

#[test]
fn every_small_map_comes_once_before_any_comes_again() {
    let mut scene = Scenario { arena: (*Map::built_in(0).arena).clone(), ..round_of(Mode::Rounds, 2) };
    scene.world.rotate_arenas();
    scene.world.score_target = 99;
    let small = map::BUILT_IN.iter().filter(|map| map.is_small).count();
    let mut seen = Vec::new();
    for _ in 0..small {
        seen.push(scene.world.arena(&scene.arena).name.clone());
        scene.fighter(1).set_upgrades(Upgrades::empty());
        scene.fighter(1).pos = scene.fighter(0).pos + at("0.9", "0");
        scene.kill(0, 1).until(EventKind::RoundBegan);
        assert!(snapshot::from_bytes(bytemuck::bytes_of(&*scene.world), &scene.arena).is_ok());
    }
    seen.sort();
    seen.dedup();
    assert_eq!(seen.len(), small);
}

#[test]
fn a_handicap_changes_the_damage_taken_and_the_window() {
    let facts = Handicap::VARIANTS.iter().map(|&handicap| {
        let mut scene = Scenario::duel();
        scene.fighter(1).set_handicap(handicap);
        scene.tap(0, Button::Fire).until(EventKind::Hit);
        (scene.fighter(1).health, scene.fighter(1).next_window_ticks())
    });
    assert_eq!(Vec::from_iter(facts), [(75, 12), (68, 10), (58, 8), (85, 17)]);
}

#[test]
fn in_a_warm_up_a_hit_only_shoves() {
    let mut scene =
        Scenario::new(Mode::WarmUp).with(Team::Red, at("10", "6"), EAST).with(Team::Red, at("16", "6"), WEST);
    scene.tap(0, Button::Fire).until(EventKind::Hit);
    let struck = *scene.run(30).fighter(1);
    assert!(struck.health == HEALTH && struck.pos.x > 17);
}
