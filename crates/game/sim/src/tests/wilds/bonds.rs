//! What a companion does for its player's returns.

use super::*;

/// All that can be seen of one return at a Thumper, with a Puffcap beside that and another beside the fighter. The
/// companion itself is kept out of it.
fn outcome_of_a_return(companion: Option<Species>) -> impl PartialEq {
    let mut scene = Scenario::in_wilds()
        .bringing(0, &Vec::from_iter(companion.map(|species| Pet::new(7, species, 1, false))));
    let places = [
        (Species::Thumper, at("16", "6")),
        (Species::Puffcap, at("16.3", "7.2")),
        (Species::Puffcap, at("10", "8")),
    ];
    let wild = places.map(|(species, pos)| scene.meet(species, 9, pos));
    let shot = Projectile::new(ME, 0, Weapon::Repeater, at("11.6", "6"), WEST).of_monster(wild[0]);
    scene.world.launch(Projectile { age_ticks: 1, ..shot });
    let fighter = scene.fighter(0);
    (fighter.health, fighter.shield, fighter.stamina) = (50, SHIELD / 2, STAMINA / 2);
    scene.hold(0, Button::Shield);
    let mut most_shots = 0;
    for _ in 0..60 {
        for (slot, (_, pos)) in wild.into_iter().zip(places) {
            (scene.world[slot].pos, scene.world[slot].rest_ticks) = (pos, 200);
        }
        let pet = &mut scene.world[MonsterSlot::of(ME)];
        (pet.pos, pet.rest_ticks) = (at("8", "3"), 200);
        most_shots = most_shots.max(scene.run(1).world.projectiles().len());
    }
    assert_eq!(scene.count(EventKind::Reflect), 1);
    let fighter = *scene.fighter(0);
    let monsters =
        wild.map(|slot| (scene.world[slot].health, scene.world[slot].state() == MonsterState::Stunned));
    (most_shots, monsters, fighter.health, fighter.shield, fighter.stamina)
}

#[test]
fn every_species_changes_a_return_and_no_two_in_the_same_way() {
    let companions = Vec::from_iter(Species::CATCHABLE.iter().copied().map(Some).chain([None]));
    let outcomes = Vec::from_iter(companions.iter().map(|&companion| outcome_of_a_return(companion)));
    for (index, outcome) in outcomes.iter().enumerate() {
        let twin = outcomes[..index].iter().position(|other| other == outcome).map(|other| companions[other]);
        assert_eq!(twin, None, "{:?}", companions[index]);
    }
}
