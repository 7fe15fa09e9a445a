use sim::camp::Plots;
use sim::wilds::{Boon, Material, Quest};

use super::*;

fn stroke(
    builder: &mut Builder,
    kept: &mut Collection,
    tool: Tool,
    path: &[(i32, i32)],
) -> Result<(), Unbuilt> {
    let mut cells = path.iter().map(|&(column, row)| Plot::new(column, row).unwrap().cell());
    builder.press(cells.next().unwrap(), tool);
    cells.for_each(|cell| builder.drag(cell));
    let changes = builder.release(&kept.layout(Site::Camp));
    kept.build(Site::Camp, &changes, &keys(0))?;
    builder.remember(&kept.layout(Site::Camp), &changes);
    Ok(())
}

#[test]
fn what_is_built_is_paid_for_and_moving_taking_down_and_undoing_lose_nothing() {
    let (mut builder, mut kept) = (Builder::default(), Collection::default());
    let start = kept.materials();
    builder.structure = Structure::Fence;
    stroke(&mut builder, &mut kept, Tool::Frame, &[(0, 0), (3, 2)]).unwrap();
    assert_eq!(kept.materials().0[0], start.0[0] - 10);
    stroke(&mut builder, &mut kept, Tool::Move, &[(0, 0), (9, 9)]).unwrap();
    stroke(&mut builder, &mut kept, Tool::TakeDown, &[(0, 2), (3, 2)]).unwrap();
    assert_eq!(kept.materials().0[0], start.0[0] - 6);
    assert_eq!(kept.plots(Site::Camp).get(Plot::new(9, 9).unwrap()), Some(Structure::Fence));
    while builder.can_undo() {
        kept.build(Site::Camp, &builder.undo(), &keys(0)).unwrap();
    }
    assert_eq!((kept.materials(), kept.plots(Site::Camp)), (start, Plots::default()));

    let too_long = stroke(&mut builder, &mut kept, Tool::Frame, &[(0, 0), (19, 11)]);
    assert_eq!((too_long, kept), (Err(Unbuilt::Lacks(Material::Wood)), Collection::default()));
}

#[test]
fn a_tent_a_dish_and_a_quest_go_on_the_next_expedition_and_a_pen_lets_more_roam() {
    let mut kept = collection(0);
    assert!(!kept.outfit().has_tent && !kept.knows_how_to_build(Structure::Statue));
    let built = [Structure::Tent, Structure::Pen, Structure::Workbench].map(Some);
    let changes = Vec::from_iter(Plot::all().zip(built).map(|(plot, it)| Layout::default().put(plot, it)));
    kept.build(Site::Camp, &changes, &keys(0)).unwrap();
    Quest::ALL.iter().for_each(|&quest| kept.take_quest(quest, true));
    kept.cook(Id(2), Boon::Calm);
    let outfit = kept.outfit();
    assert_eq!((outfit.has_tent, outfit.boon, outfit.quests.iter().count()), (true, Some(Boon::Calm), 3));
    assert!(kept.knows_how_to_build(Structure::Statue) && kept.plots(Site::Camp).room_for_roamers() == 8);

    kept.take_in(&Haul { eaten: Some(Boon::Calm), quests: vec![Quest::ALL[0]], ..Haul::empty(Id(3)) });
    assert_eq!((kept.outfit().boon, kept.outfit().quests.iter().count()), (None, 2));
}

#[test]
fn a_purchase_is_paid_for_once_however_often_it_is_written_and_never_on_credit() {
    let mut kept = collection(0);
    for _ in 0..3 {
        kept.drill(Id(5), Id(1));
        kept.barter(Id(6), BARTERS[0]);
    }
    assert_eq!(kept.pet(Id(1)).unwrap().experience, DRILL_EXPERIENCE);
    assert_eq!(
        kept.materials().plus(DRILL_COST).plus(BARTERS[0].gives),
        collection(0).materials().plus(BARTERS[0].gets)
    );

    let before = kept.materials();
    kept.cook(Id(8), Boon::Hearty);
    kept.cook(Id(9), Boon::Calm);
    assert_eq!(kept.materials().plus(recipe(Boon::Calm)), before);

    let mut poor = Collection::default();
    poor.cook(Id(7), Boon::Fragrant);
    assert_eq!(poor, Collection::default());
}
