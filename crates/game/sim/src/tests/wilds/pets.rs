//! Pets: becoming them, training them, revivals, and duels.

use super::*;
use crate::Outcome;

fn pet(species: Species, level: u8) -> Pet {
    Pet::new(7, species, level, false)
}

const MINE: MonsterSlot = MonsterSlot::of(ME);

#[test]
fn a_pet_follows_its_fighter_and_fights_only_what_has_noticed_them() {
    let mut scene = Scenario::in_wilds().bringing(0, &[pet(Species::Jink, 5)]);
    let mut sleeper = Monster::new(Species::Puffcap, 1, at("22", "2"));
    sleeper.enter(MonsterState::Asleep, 0);
    scene.world.wilds.add_wild(sleeper);
    scene.walk(0, "1", "0").run(70).walk(0, "0", "0").run(120);
    assert!(
        (scene.world[MINE].pos - scene.fighter(0).pos).is_within(HEEL_DISTANCE)
            && scene.count(EventKind::WindUp) == 0
    );
    scene.world[IT] = scene.world[IT].alerted();
    assert_eq!(scene.until(EventKind::Fainted).species, Some(Species::Puffcap));
}

#[test]
fn a_pet_comes_out_from_under_its_fighter() {
    let mut scene = Scenario::in_wilds().bringing(0, &[pet(Species::Shellback, 1)]);
    scene.run(120);
    let offset = scene.world[MINE].pos - scene.fighter(0).pos;
    assert!(!offset.is_within(UNDERFOOT_DISTANCE) && offset.is_within(HEEL_DISTANCE));
}

#[test]
fn returns_fill_the_meter_and_then_the_player_is_the_pet_for_a_while() {
    let mut scene = Scenario::in_wilds().bringing(0, &[pet(Species::Skimmer, 4)]);
    scene.set(0, |input| input.with_pet_button(true)).run(2);
    assert_eq!(scene.count(EventKind::Became), 0);
    scene.meet(Species::Thornmother, 1, at("15", "6"));
    while scene.member().meter < METER {
        scene.riposte();
    }
    scene.world.wilds.remove(IT);
    scene.inputs[0] = Input::IDLE.with_pet_button(true);
    scene.run(1).set(0, |_| Input::IDLE.with(Button::Fire, true)).run(40);
    assert!(scene.fighter(0).is_invulnerable() && scene.world[MINE].attack() == Move::Quills);
    scene
        .set(0, |_| Input::IDLE.with_pet_button(true))
        .run_until(|scene| scene.world[MINE].attack() == Move::Swoop);

    // The ride ends over a pit, and leaves its rider on firm ground.
    scene.set(0, |_| Input::IDLE).run(80).world[MINE].pos = at("10.5", "12.5");
    scene.run_until(|scene| scene.fighter(0).state() != State::Riding);
    let pos = scene.fighter(0).pos;
    assert!(scene.arena.tile_at(pos).is_walkable() && scene.member().meter == 0);
}

#[test]
fn a_pet_gains_levels_up_to_ten_learns_a_move_and_changes_form_once() {
    let mut scene = Scenario::in_wilds().bringing(0, &[pet(Species::Tusker, 1)]);
    let mut stages = Vec::new();
    for _ in 0..400 {
        let slot = scene.run(1).meet(Species::Thumper, 1, at("25", "6"));
        scene.strike_down(slot);
        stages.push((scene.world[MINE].known_moves(false).len(), scene.world[MINE].is_grown()));
    }
    stages.dedup();
    assert_eq!(stages, [(1, false), (2, false), (2, true)]);
    assert_eq!((scene.member().pet().unwrap().level, scene.count(EventKind::LevelUp)), (TOP_LEVEL, 9));
}

#[test]
fn a_pet_that_play_could_not_have_made_is_left_behind() {
    let mut overtrained = pet(Species::Burr, 1);
    overtrained.experience = u8::MAX;
    for pets in [
        vec![pet(Species::Regent, 1)],
        vec![pet(Species::Burr, 11)],
        vec![overtrained],
        vec![pet(Species::Burr, 1); 4],
    ] {
        assert_eq!(Scenario::in_wilds().bringing(0, &pets).run(2).world.wilds.monsters().count(), 0);
    }
}

#[test]
fn a_full_collection_catches_nothing() {
    let mut scene = Scenario::facing(Species::Puffcap);
    party::equip(&mut scene.world, ME, &Loadout { places_lacking: MAX_CATCHES as u8, ..Loadout::default() });
    scene.world[IT].enter(MonsterState::Dazed, DAZE_TICKS);
    scene.fighter(0).pos = at("13", "6");
    scene.hold(0, Button::Shield).until(EventKind::Fainted);
    assert!(scene.member().catches().is_empty());
}

impl Scenario {
    pub(crate) fn knock_down(&mut self, who: usize) -> &mut Self {
        let (fighter, before) = (*self.fighter(who), self.count(EventKind::Kill));
        (self.fighter(who).health, self.fighter(who).protection_ticks) = (1, 0);
        self.world.launch(
            crate::Projectile::new(ME, 0, Weapon::Pistol, fighter.pos - at("0.6", "0"), EAST).of_monster(IT),
        );
        self.world.wilds.remove(MonsterSlot::new(who));
        assert_eq!(self.run(1).count(EventKind::Kill), before + 1);
        self
    }
}

#[test]
fn a_friend_helps_the_fallen_up_a_pet_does_so_once_and_then_the_expedition_is_lost() {
    let mut scene = Scenario::in_wilds().with(Team::Red, at("20", "6"), WEST);
    scene.knock_down(0).run(600);
    assert!(scene.world.is_down(ME));
    scene.fighter(1).pos = at("11", "6");
    assert_eq!(
        (scene.until(EventKind::Revived).actor, scene.fighter(0).health),
        (Seat::new(1), REVIVE_HEALTH)
    );

    let mut scene = Scenario::in_wilds().bringing(0, &[pet(Species::Midge, 1)]);
    scene.knock_down(0).until(EventKind::Revived);
    scene.knock_down(0);
    assert_eq!(scene.world.outcome(), Some(Outcome::Expedition { is_won: false }));
}

#[test]
fn friends_cannot_hurt_one_another() {
    let mut scene =
        Scenario::in_wilds().with(Team::Blue, at("13", "6"), WEST).bringing(1, &[pet(Species::Midge, 1)]);
    scene.hold(0, Button::Fire).run(100);
    assert_eq!([EventKind::Hit, EventKind::MonsterHit].map(|kind| scene.count(kind)), [0, 0]);
}

#[test]
fn duellists_fight_as_their_teams_in_turn_all_at_one_level_and_borrow_what_they_lack() {
    let team = [pet(Species::Glint, 10), pet(Species::Midge, 1)];
    let mut scene = Scenario::new(Mode::Duel)
        .with(Team::Red, at("10", "6"), EAST)
        .with(Team::Blue, at("16", "6"), WEST)
        .bringing(0, &team);
    scene.world.score_target = u16::MAX;
    scene.inputs[1] = Input::AWAY;
    let mut sent_out = Vec::new();
    for faints in 0..4 {
        for _ in 0..20 {
            (0..500).any(|_| {
                scene.run(1).fighter(0).state() == State::Riding && scene.fighter(0).score.deaths == faints
            });
            if scene.fighter(0).score.deaths == faints && scene.fighter(0).is_alive() {
                break;
            }
        }
        sent_out.push((scene.world[MINE].species(), scene.world[MINE].level));
    }
    let borrowed = sent_out[2].0;
    assert_eq!(
        sent_out,
        [Species::Glint, Species::Midge, borrowed, Species::Glint].map(|species| (species, DUEL_LEVEL))
    );
    assert_eq!(scene.fighter(1).score.kills, 3);
}

#[test]
fn a_duellists_window_sends_a_shot_back_to_the_other() {
    let team = [pet(Species::Puffcap, 1)];
    let duel =
        Scenario::new(Mode::Duel).with(Team::Red, at("10", "6"), EAST).with(Team::Blue, at("16", "6"), WEST);
    let mut scene = duel.bringing(0, &team).bringing(1, &team);
    scene.run(1).tap(1, Button::Fire).until_shot_nears(0).hold(0, Button::Shield);
    let hit = scene.until(EventKind::MonsterHit);
    assert_eq!((hit.actor, hit.rally, scene.world[MINE].has_at_most(99)), (ME, 1, false));
}
