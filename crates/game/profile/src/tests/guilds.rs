//! Guilds: joining, building together, leaving, removal and the passing of the lead.

use sim::Rng;
use strum::VariantArray;

use super::*;
use crate::guild::GuildEditor;
use crate::protocol::message::Message;

fn build(room: &mut TestRoom, player: usize, column: i32, structure: Structure) -> Result<(), BuildError> {
    room.put(player, column, Some(structure)).map(drop)
}

fn house(room: &TestRoom, player: usize) -> Vec<Structure> {
    room.stored[player].plots(BuildSite::GuildHouse).iter().map(|(_, structure)| structure).collect()
}

fn any_change(rng: &mut Rng, layout: &Layout, plots: usize) -> LayoutChange {
    let plot = Plot::all().nth(rng.below(plots as u32) as usize).unwrap();
    layout.change_to(
        plot,
        Structure::VARIANTS.get(rng.below(Structure::VARIANTS.len() as u32 + 4) as usize).copied(),
    )
}

#[test]
fn members_who_build_apart_and_meet_in_any_order_end_with_one_house_and_lose_no_materials() {
    let founded = TestRoom::with_guild(4).stored;
    for seed in 0..12 {
        let (mut room, mut rng) = (TestRoom { stored: founded.clone(), ..TestRoom::of(6) }, Rng::new(seed));
        for _ in 0..60 {
            let [player, other] = [0; 2].map(|_| rng.below(4) as usize);
            if rng.one_in(8) {
                room.meet([player, other]);
            } else {
                let change = any_change(&mut rng, &room.stored[player].layout(BuildSite::GuildHouse), 10);
                room.change_house(player, &[change]).unwrap();
            }
        }
        let merged = |order: [usize; 4]| {
            let mut guild = room.guild(order[0]).clone();
            order.into_iter().for_each(|player| guild.merge(room.guild(player)));
            guild
        };
        let whole = merged([0, 1, 2, 3]);
        assert!([[3, 2, 1, 0], [2, 0, 3, 1], [1, 3, 0, 2]].into_iter().all(|order| merged(order) == whole));

        let first = rng.below(4) as usize;
        for step in [0, 1, 2, 1, 0] {
            room.meet([(first + step) % 4, (first + step + 1) % 4]);
        }
        assert!(
            (0..4).all(|player| room.stored[player].plots(BuildSite::GuildHouse) == whole.house().plots()),
            "seed {seed}"
        );
        let standing: Vec<_> = house(&room, 0).into_iter().map(|structure| structure.tuning().cost).collect();
        let balances = (0..4).map(|player| room.stored[player].materials());
        let sum = |amounts: Vec<Materials>| amounts.into_iter().fold(Materials::default(), Materials::plus);
        assert_eq!(
            sum(balances.chain(standing).collect()),
            sum(vec![starting_collection(0).materials(); 4]),
            "seed {seed}"
        );
    }
}

#[test]
fn after_100_000_edits_by_32_members_the_guild_is_under_128_kb_and_can_be_sent() {
    let signers: Vec<_> = (0..MAX_MEMBERS).map(signer).collect();
    let long = "𝔐".repeat(200);
    let settings =
        GuildSettings { name: GuildName::new(&long), motto: Motto::new(&long), ..GuildSettings::default() };
    let mut guild = Guild::found(&signers[0], settings, [1; 32]);
    for stranger in (40..250).map(|player| signer(player).key()) {
        GuildEditor::new(&mut guild, &signers[0]).admit(stranger);
        GuildEditor::new(&mut guild, &signers[0]).remove_member(stranger, [2; 32]);
    }
    for member in &signers {
        GuildEditor::new(&mut guild, &signers[0]).admit(member.key());
        GuildEditor::new(&mut guild, member).join(&Name::new(&long), 1 << 31);
    }
    assert_eq!(guild.may_invite(signers[0].key(), signer(33).key()), Err(InviteError::GuildFull));
    // The members never meet until the end, so each one's record has an edit for every plot.
    let (mut copies, mut rng) = (vec![guild.clone(); MAX_MEMBERS], Rng::new(1));
    for stroke in 0..2000 {
        let layout = copies[stroke % MAX_MEMBERS].house();
        let changes: Vec<_> = (0..50).map(|_| any_change(&mut rng, &layout, Plot::COUNT)).collect();
        GuildEditor::new(&mut copies[stroke % MAX_MEMBERS], &signers[stroke % MAX_MEMBERS]).build(&changes);
    }
    copies.iter().for_each(|copy| guild.merge(copy));
    let mut collection = Collection::default();
    membership::join_guild(&mut collection, &keys(0), &Name::default(), &guild, 0);
    let text = store::to_text(&collection);
    println!("{} bytes as it is stored", text.len());
    assert!((40_000..128_000).contains(&text.len()));
    assert_eq!(read(&text).layout(BuildSite::GuildHouse), guild.house());
    assert!(encoding::encode(&Message::Guild(Box::new(guild))).len() < MAX_MESSAGE_BYTES);
}

#[test]
fn a_member_brings_in_a_friend_whom_the_others_accept_without_having_heard_of_them() {
    let mut room = TestRoom::with_guild(3);
    room.invite(1, 3);
    build(&mut room, 3, 0, Structure::Tent).unwrap();
    room.meet([2, 3]);
    assert_eq!((room.guild(2).members().len(), house(&room, 2)), (4, vec![Structure::Tent]));
    assert!(room.stored[2].loadout().has_tent);

    let may_invite = |room: &TestRoom| room.guild(3).may_invite(signer(3).key(), signer(4).key());
    assert_eq!(may_invite(&room), Err(InviteError::MustMeetLeader));
    room.meet([0, 3]);
    assert_eq!(may_invite(&room), Ok(()));
}

#[test]
fn nobody_joins_without_accepting() {
    let mut room = TestRoom::with_guild(1);
    let [founder, guest] = room.meet([0, 1]);
    room.request(founder, CampRequest::InviteToGuild(guest));
    room.run();
    assert!(room.view(guest).peers[0].invitation.is_some());
    assert!(room.stored[1].guilds.current().is_none() && room.guild(0).members().len() == 1);
}

#[test]
fn a_removed_member_can_neither_change_the_house_nor_learn_of_the_new_hall() {
    let mut room = TestRoom::with_guild(3);
    let old_hall = room.guild(0).hall();
    membership::remove_member(&mut room.stored[0], &keys(0), signer(2).key(), [9; 32]);
    assert_eq!(room.guild(0).old_halls_in_use(), [old_hall.as_str()]);

    // Player 1 has not heard of the removal yet. Player 2 goes on building, and invites an accomplice, player 3.
    build(&mut room, 2, 0, Structure::Boulder).unwrap();
    build(&mut room, 1, 1, Structure::Tree).unwrap();
    room.invite(2, 3);
    room.meet([1, 2, 3]);
    assert_eq!(house(&room, 1), [Structure::Boulder, Structure::Tree]);

    room.meet([0, 1]);
    let [_, removed, _] = room.meet([1, 2, 3]);
    assert!(
        matches!(room.window(removed).events[..], [CampEvent::RemovedFromGuild(_)]),
        "any member tells them"
    );
    for player in [0, 1] {
        assert_eq!((house(&room, player), room.guild(player).members().len()), (vec![Structure::Tree], 2));
        assert!(room.guild(player).hall() != old_hall && room.guild(player).old_halls_in_use().is_empty());
    }
    room.invite(1, 2);
    assert_eq!(room.guild(1).members().len(), 2);
    room.meet([0, 3]);
    assert!(room.stored[3].guilds.current().is_none(), "the leader tells the accomplice");
    assert!(
        [2, 3]
            .into_iter()
            .all(|player| room.stored[player].guilds.iter().all(|own| own.guild.hall() == old_hall))
    );
    assert_eq!(build(&mut room, 2, 0, Structure::Pot), Err(BuildError::NoGuild));
    assert_eq!(room.stored[2].materials(), starting_collection(2).materials());
}

#[test]
fn one_who_leaves_is_paid_back_and_the_founder_can_invite_them_again() {
    let mut room = TestRoom::with_guild(3);
    build(&mut room, 1, 0, Structure::Pot).unwrap();
    room.meet([0, 1, 2]);
    room.leave_guild(1);
    room.meet([1, 2]);
    room.meet([0, 2]);
    assert_eq!((house(&room, 0), room.guild(0).members().len()), (vec![], 2));
    assert_eq!(room.stored[1].materials(), starting_collection(1).materials());

    room.invite(0, 1);
    room.meet([0, 1, 2]);
    assert!((0..3).all(|player| room.guild(player).members().len() == 3));
}

#[test]
fn each_members_trophies_reach_the_others() {
    let mut room = TestRoom::with_guild(2);
    let win = ExpeditionWin { difficulty: sim::wilds::Difficulty::VARIANTS[2], seconds: 700 };
    room.stored[1]
        .add_rewards(&ExpeditionRewards { win: Some(win), ..ExpeditionRewards::empty(ExpeditionId(5)) });
    room.meet([0, 1]);
    let mate = &room.guild(0).members()[1];
    assert_eq!((&*mate.name, mate.trophies.wins, mate.trophies.best_win), ("Player 1", 1, Some(win)));
}

fn move_structure(room: &mut TestRoom, player: usize, from: i32, to: i32) {
    let structure = room.stored[player].layout(BuildSite::GuildHouse).get(plot(from)).unwrap();
    room.change_house(player, &[LayoutChange::Move { structure, from: plot(from), to: plot(to) }]).unwrap();
}

fn columns(room: &TestRoom, player: usize) -> Vec<(i32, Structure)> {
    room.stored[player]
        .plots(BuildSite::GuildHouse)
        .iter()
        .map(|(plot, kind)| (plot.column_and_row().0, kind))
        .collect()
}

#[test]
fn what_a_member_moved_and_took_down_stays_so_when_they_leave_or_are_removed() {
    // The owner hears of the changes either before player 2 goes, or only afterwards.
    for (is_removed, has_owner_heard) in [(false, false), (false, true), (true, false), (true, true)] {
        let mut room = TestRoom::with_guild(3);
        for (column, structure) in [(0, Structure::Tent), (1, Structure::Pot), (2, Structure::Pen)] {
            build(&mut room, 1, column, structure).unwrap();
        }
        room.meet([0, 1, 2]);
        move_structure(&mut room, 2, 0, 5);
        room.put(2, 1, None).unwrap();
        assert_eq!(room.stored[2].materials(), starting_collection(2).materials(), "a move is free");
        build(&mut room, 2, 2, Structure::Tree).unwrap();
        room.meet([if has_owner_heard { 1 } else { 0 }, 2]);
        if is_removed {
            room.meet([0, 2]);
            membership::remove_member(&mut room.stored[0], &keys(0), signer(2).key(), [9; 32]);
        } else {
            room.leave_guild(2);
        }
        room.meet([0, 2]);
        room.meet([0, 1]);
        assert_eq!([0, 1].map(|player| columns(&room, player)), [[(5, Structure::Tent)]; 2]);
        assert_eq!(
            room.stored[1].materials().plus(Structure::Tent.tuning().cost),
            starting_collection(1).materials()
        );
        assert!(
            [0, 2]
                .into_iter()
                .all(|player| room.stored[player].materials() == starting_collection(player).materials())
        );
    }
}

#[test]
fn a_structure_that_two_move_at_once_stands_once_and_its_owner_can_still_take_it_down() {
    for is_taken_down in [false, true] {
        let mut room = TestRoom::with_guild(3);
        build(&mut room, 0, 0, Structure::Tent).unwrap();
        room.meet([0, 1, 2]);
        move_structure(&mut room, 1, 0, 1);
        move_structure(&mut room, 2, 0, 2);
        room.put(0, 0, (!is_taken_down).then_some(Structure::Tent)).unwrap();
        let before = room.stored[0].materials();
        room.meet([0, 1, 2]);
        assert_eq!(
            (house(&room, 1).len(), room.stored[0].materials()),
            (usize::from(!is_taken_down), before)
        );
    }
}

#[test]
fn an_undo_takes_back_only_the_members_own_change() {
    let (mut room, mut builder) = (TestRoom::with_guild(2), Builder::default());
    let put = |room: &mut TestRoom, builder: &mut Builder, column, structure| {
        let change = room.put(1, column, structure).unwrap();
        builder.record_for_undo(&room.stored[1].layout(BuildSite::GuildHouse), &[change]);
    };
    put(&mut room, &mut builder, 0, Some(Structure::Pot));
    room.meet([0, 1]);
    room.put(0, 0, None).unwrap();
    build(&mut room, 0, 0, Structure::Pot).unwrap();
    room.meet([0, 1]);
    room.change_house(1, &builder.undo()).unwrap();
    assert_eq!(house(&room, 1), [Structure::Pot]);

    put(&mut room, &mut builder, 0, None);
    room.change_house(1, &builder.undo()).unwrap();
    room.meet([0, 1]);
    assert_eq!(
        (house(&room, 0), room.stored[1].materials()),
        (vec![Structure::Pot], starting_collection(1).materials())
    );
}

#[test]
fn when_the_leader_leaves_the_longest_member_takes_over_in_every_copy_and_can_remove() {
    let mut room = TestRoom::with_guild(5);
    room.meet([0, 1, 2, 3, 4]);
    [0, 1].into_iter().for_each(|player| room.leave_guild(player));
    room.meet([0, 3]);
    assert_eq!(
        room.guild(3).leader(),
        Some(signer(1).key()),
        "player 3 does not know that player 1 has left"
    );
    room.meet([1, 3]);
    room.meet([2, 3]);
    assert_eq!([2, 3].map(|player| room.guild(player).leader()), [Some(signer(2).key()); 2]);

    // Player 4 has heard of neither departure, and so does not know the new leader.
    membership::remove_member(&mut room.stored[2], &keys(2), signer(4).key(), [9; 32]);
    room.meet([2, 3]);
    room.meet([3, 4]);
    assert!(room.stored[4].guilds.current().is_none() && room.guild(3).members().len() == 2);
    room.invite(2, 0);
    assert_eq!((room.guild(0).leader(), room.guild(0).members().len()), (Some(signer(2).key()), 3));
}

#[test]
fn a_guild_hears_that_a_member_has_left_even_once_they_are_in_another() {
    let mut room = TestRoom::with_guild(2);
    room.leave_guild(1);
    membership::found_guild(
        &mut room.stored[1],
        &keys(1),
        &Name::default(),
        &GuildSettings::default(),
        [8; 32],
        99,
    );
    room.meet([0, 1]);
    assert_eq!([0, 1].map(|player| room.guild(player).members().len()), [1, 1]);
}
