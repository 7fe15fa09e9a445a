//! Building in the player's own camp, and buying at its stations.

use sim::camp::Plots;
use sim::wilds::{Boon, Material, Quest};
use strum::VariantArray;

use super::*;
use crate::stations::{BARTERS, TRAINING_COST, recipe};

fn stroke(
    builder: &mut Builder,
    collection: &mut Collection,
    tool: BuildTool,
    path: &[(i32, i32)],
) -> Result<(), BuildError> {
    let mut cells = path.iter().map(|&(column, row)| Plot::new(column, row).unwrap().cell());
    builder.press(cells.next().unwrap(), tool);
    cells.for_each(|cell| builder.drag(cell));
    let changes = builder.release(&collection.layout(BuildSite::Camp));
    building::build(collection, BuildSite::Camp, &changes, &keys(0))?;
    builder.record_for_undo(&collection.layout(BuildSite::Camp), &changes);
    Ok(())
}

#[test]
fn what_is_built_is_paid_for_and_moving_taking_down_and_undoing_lose_nothing() {
    let (mut builder, mut collection) = (Builder::default(), Collection::default());
    let start = collection.materials();
    builder.structure = Structure::Fence;
    stroke(&mut builder, &mut collection, BuildTool::Frame, &[(0, 0), (3, 2)]).unwrap();
    assert_eq!(collection.materials().0[0], start.0[0] - 10);
    stroke(&mut builder, &mut collection, BuildTool::Move, &[(0, 0), (9, 9)]).unwrap();
    stroke(&mut builder, &mut collection, BuildTool::TakeDown, &[(0, 2), (3, 2)]).unwrap();
    assert_eq!(collection.materials().0[0], start.0[0] - 6);
    assert_eq!(collection.plots(BuildSite::Camp).get(Plot::new(9, 9).unwrap()), Some(Structure::Fence));
    while builder.can_undo() {
        building::build(&mut collection, BuildSite::Camp, &builder.undo(), &keys(0)).unwrap();
    }
    assert_eq!((collection.materials(), collection.plots(BuildSite::Camp)), (start, Plots::default()));

    let too_long = stroke(&mut builder, &mut collection, BuildTool::Frame, &[(0, 0), (19, 11)]);
    assert_eq!((too_long, collection), (Err(BuildError::NotEnough(Material::Wood)), Collection::default()));
}

#[test]
fn a_tent_a_dish_and_a_quest_go_on_the_next_expedition_and_a_pen_lets_more_roam() {
    let mut collection = starting_collection(0);
    assert!(!collection.loadout().has_tent && !building::is_unlocked(&collection, Structure::Statue));
    let built = [Structure::Tent, Structure::Pen, Structure::Workbench].map(Some);
    let changes =
        Vec::from_iter(Plot::all().zip(built).map(|(plot, kind)| Layout::default().change_to(plot, kind)));
    building::build(&mut collection, BuildSite::Camp, &changes, &keys(0)).unwrap();
    Quest::VARIANTS.iter().for_each(|&quest| _ = collection.set_quest_taken(quest, true));
    stations::cook(&mut collection, ReceiptId(2), Boon::Calm);
    let loadout = collection.loadout();
    assert_eq!((loadout.has_tent, loadout.boon, loadout.quests.iter().count()), (true, Some(Boon::Calm), 3));
    assert!(
        building::is_unlocked(&collection, Structure::Statue)
            && collection.plots(BuildSite::Camp).room_for_roamers() == 8
    );

    collection.add_rewards(&ExpeditionRewards {
        eaten: Some(Boon::Calm),
        quests: vec![Quest::VARIANTS[0]],
        ..ExpeditionRewards::empty(ExpeditionId(3))
    });
    assert_eq!((collection.loadout().boon, collection.loadout().quests.iter().count()), (None, 2));
}

#[test]
fn a_purchase_is_paid_for_once_however_often_it_is_written_and_never_on_credit() {
    let mut collection = starting_collection(0);
    for _ in 0..3 {
        stations::train(&mut collection, ReceiptId(5), MonsterId(1));
        stations::barter(&mut collection, ReceiptId(6), BARTERS[0]);
    }
    assert_eq!(collection.monsters.get(MonsterId(1)).unwrap().experience, 50);
    assert_eq!(
        collection.materials().plus(TRAINING_COST).plus(BARTERS[0].gives),
        starting_collection(0).materials().plus(BARTERS[0].gets)
    );

    let before = collection.materials();
    stations::cook(&mut collection, ReceiptId(8), Boon::Hearty);
    stations::cook(&mut collection, ReceiptId(9), Boon::Calm);
    assert_eq!(collection.materials().plus(recipe(Boon::Calm)), before);

    let mut poor = Collection::default();
    stations::cook(&mut poor, ReceiptId(7), Boon::Fragrant);
    assert_eq!(poor, Collection::default());
}

fn merged(mut ours: Collection, theirs: &Collection) -> Collection {
    store::Document::merge(&mut ours, theirs);
    ours
}

#[test]
fn a_tier_is_paid_for_once_in_order_and_counts_only_while_its_structure_stands() {
    let mut collection = starting_collection(0);
    stations::raise(&mut collection, Structure::Board, 3);
    assert_eq!(collection, starting_collection(0));

    let mut other_copy = collection.clone();
    [&mut collection, &mut other_copy]
        .into_iter()
        .for_each(|copy| stations::raise(copy, Structure::Board, 2));
    assert_eq!(merged(collection.clone(), &other_copy), collection);
    assert_eq!((collection.most_quests(), collection.tiers().raises(Structure::Board)), (4, 0));
    let board = Layout::default().change_to(plot(0), Some(Structure::Board));
    building::build(&mut collection, BuildSite::Camp, &[board], &keys(0)).unwrap();
    assert_eq!(read(&store::to_text(&collection)).tiers().raises(Structure::Board), 1);
}

#[test]
fn a_duplicate_is_merged_into_a_level_and_no_import_brings_it_back() {
    let mut collection = starting_collection(0);
    let spare = Pet::new(9, Species::Jink, 1, false);
    let rare = Pet::new(8, Species::Jink, 1, true);
    collection.add_rewards(&ExpeditionRewards {
        catches: vec![spare, rare],
        ..ExpeditionRewards::empty(ExpeditionId(2))
    });
    let before = collection.clone();
    assert_eq!(collection.spare_for(MonsterId(1)), Some(spare));

    (0..2).for_each(|_| collection.merge_monsters(MonsterId(1), MonsterId(9)));
    for collection in
        [merged(collection.clone(), &before), merged(before, &read(&store::to_text(&collection)))]
    {
        assert_eq!(collection.monsters.get(MonsterId(1)).unwrap().level, 3);
        assert!(collection.monsters.get(MonsterId(9)).is_none());
    }
}

#[test]
fn a_dish_is_used_up_by_setting_out_and_only_once_for_each_expedition() {
    let mut collection = starting_collection(0);
    let abandoned =
        ExpeditionRewards { eaten: Some(Boon::Calm), ..ExpeditionRewards::empty(ExpeditionId(2)) };
    let dishes = [2, 3].map(|receipt| {
        stations::cook(&mut collection, ReceiptId(receipt), Boon::Calm);
        collection.add_rewards(&abandoned);
        collection.wilds.dish()
    });
    assert_eq!(dishes, [None, Some(Boon::Calm)]);
}

#[test]
fn a_dish_can_be_swapped_for_one_that_only_its_refund_pays_for() {
    let mut collection = Collection::default();
    stations::cook(&mut collection, ReceiptId(1), Boon::Sweet);
    assert!(collection.wilds.dish() == Some(Boon::Sweet) && !collection.can_afford(recipe(Boon::Calm)));
    stations::cook(&mut collection, ReceiptId(2), Boon::Calm);
    assert_eq!(collection.wilds.dish(), Some(Boon::Calm));
}
