//! Picks between fights, and what wins open.

use super::*;
use crate::map::trail::draw_region;
use crate::modes::draft;

/// Two fighters have just beaten the first boss, and so each is owed a pick.
fn after_a_boss() -> Scenario {
    let start = Scenario::on_trail(3).fighter(0).pos;
    let mut scene = Scenario::on_trail(3).with(Team::Red, start, EAST);
    scene.world.wilds.expedition.seed = 3;
    scene.go_to(|role| matches!(role, Role::Boss(_)));
    scene.win_the_fight().run(PICK_DELAY_TICKS.into());
    scene
}

fn pick(scene: &mut Scenario, who: usize, key: u8) {
    scene.inputs[who] = Input::IDLE.choosing(key);
    scene.run(1).inputs[who] = Input::IDLE;
    scene.run(1);
}

#[test]
fn a_player_who_joins_late_is_owed_the_picks_that_the_party_has_earned() {
    let mut scene = after_a_boss();
    pick(&mut scene, 0, 1);
    let late = Seat::new(2);
    scene.world.seat(late, 9, Team::Red, Level::Normal);
    crate::wilds::equip(&mut scene.world, late, &Default::default());
    let party = &scene.world.wilds.party;
    assert_eq!(
        [0, 1, 2].map(|who| (party[who].picks_taken, party[who].picks_owed)),
        [(1, 0), (0, 1), (0, 1)]
    );
}

#[test]
fn each_player_picks_their_own_and_a_slow_one_holds_nobody_up_and_loses_nothing() {
    let mut scene = after_a_boss();
    let offers = [0, 1].map(|who| Vec::from_iter(draft::offer(&scene.world, Seat::new(who))));
    assert!(offers.iter().all(|offer| offer.len() == 3) && offers[0] != offers[1]);
    pick(&mut scene, 0, 2);
    assert_eq!(scene.fighter(0).upgrades(), offers[0][1]);

    scene.run_until(|scene| scene.world.wilds.expedition.region() == 1);
    scene.go_to(|role| role == Role::Rival);
    assert_eq!(draft::offer(&scene.world, Seat::new(1)).count(), 0, "nothing is offered in a fight");
    scene.win_the_fight().run(PICK_DELAY_TICKS.into());
    pick(&mut scene, 1, 1);
    assert_eq!(
        [0, 1].map(|who| scene.fighter(who).upgrades()),
        [offers[0][1], offers[1][0]].map(Upgrades::only)
    );
}

#[test]
fn a_build_and_an_owed_pick_come_through_a_checkpoint() {
    let (mut scene, build) = (after_a_boss(), Upgrade::Patience | Upgrade::Twin | Upgrade::Prism);
    scene.fighter(0).set_upgrades(build);
    scene.world =
        Checkpoint::of(&scene.world, &crate::Map::expedition(3).arena, ME).resume(&Loadout::default());
    scene.run(PICK_DELAY_TICKS.into());
    assert_eq!((scene.fighter(0).upgrades(), scene.member().picks_owed), (build, 1));
}

#[test]
fn a_first_trail_holds_five_species_back_and_every_win_up_to_the_ninth_opens_something() {
    let species_at = |rank: Rank| {
        let regions =
            (0..200).flat_map(|number| (0..3).map(move |region| draw_region(rank.seed(number), region).1));
        std::collections::BTreeSet::from_iter(regions.flatten().flat_map(|clearing| clearing.natives)).len()
    };
    assert_eq!([Rank::default(), Rank::TOP].map(species_at), [7, 12]);
    assert!((0..9).all(|wins| Rank::after_wins(wins).next_openings().count() > 0));
    assert_eq!(Rank::of_seed(Rank::after_wins(4).seed(u32::MAX)).wins(), 4);
}
