use sim::Rng;

use super::*;

fn build(meeting: &mut Meeting, player: usize, column: i32, structure: Structure) -> Result<(), Unbuilt> {
    meeting.put(player, column, Some(structure)).map(drop)
}

fn house(meeting: &Meeting, player: usize) -> Vec<Structure> {
    meeting.disks[player].plots(Site::House).iter().map(|(_, structure)| structure).collect()
}

fn any_change(rng: &mut Rng, layout: &Layout, plots: usize) -> Change {
    let plot = Plot::all().nth(rng.below(plots as u32) as usize).unwrap();
    layout.put(plot, Structure::ALL.get(rng.below(Structure::ALL.len() as u32 + 4) as usize).copied())
}

#[test]
fn members_who_build_apart_and_meet_in_any_order_end_with_one_house_and_lose_no_materials() {
    let founded = Meeting::in_a_guild(4).disks;
    for seed in 0..12 {
        let (mut meeting, mut rng) = (Meeting { disks: founded.clone(), ..Meeting::of(6) }, Rng::new(seed));
        for _ in 0..60 {
            let [player, other] = [0; 2].map(|_| rng.below(4) as usize);
            if rng.one_in(8) {
                meeting.gather([player, other]);
            } else {
                let change = any_change(&mut rng, &meeting.disks[player].layout(Site::House), 10);
                meeting.change_house(player, &[change]).unwrap();
            }
        }
        let merged = |order: [usize; 4]| {
            let mut guild = meeting.guild(order[0]).clone();
            order.into_iter().for_each(|player| guild.merge(meeting.guild(player)));
            guild
        };
        let whole = merged([0, 1, 2, 3]);
        assert!([[3, 2, 1, 0], [2, 0, 3, 1], [1, 3, 0, 2]].into_iter().all(|order| merged(order) == whole));

        let first = rng.below(4) as usize;
        for step in [0, 1, 2, 1, 0] {
            meeting.gather([(first + step) % 4, (first + step + 1) % 4]);
        }
        assert!(
            (0..4).all(|player| meeting.disks[player].plots(Site::House) == whole.house().plots()),
            "seed {seed}"
        );
        let standing: Vec<_> =
            house(&meeting, 0).into_iter().map(|structure| structure.tuning().cost).collect();
        let purses = (0..4).map(|player| meeting.disks[player].materials());
        let sum = |amounts: Vec<Materials>| amounts.into_iter().fold(Materials::default(), Materials::plus);
        assert_eq!(
            sum(purses.chain(standing).collect()),
            sum(vec![collection(0).materials(); 4]),
            "seed {seed}"
        );
    }
}

#[test]
fn after_100_000_edits_by_32_members_the_record_is_under_128_kb_and_can_be_sent() {
    let signers: Vec<_> = (0..MAX_MEMBERS).map(signer).collect();
    let long = "𝔐".repeat(200);
    let style = Style { name: GuildName::new(&long), motto: Motto::new(&long), ..Style::default() };
    let mut guild = Guild::found(&signers[0], style, [1; 32]);
    for stranger in (40..250).map(|player| signer(player).key()) {
        guild.sponsor(&signers[0], stranger);
        guild.remove(&signers[0], stranger, [2; 32]);
    }
    for member in &signers {
        guild.sponsor(&signers[0], member.key());
        guild.sign_in(member, &Name::new(&long), 1 << 31);
    }
    assert_eq!(guild.may_invite(signers[0].key(), signer(33).key()), Err(Uninvitable::Full));
    // They never meet until the end, so each has a mark on every plot.
    let (mut copies, mut rng) = (vec![guild.clone(); MAX_MEMBERS], Rng::new(1));
    for stroke in 0..2000 {
        let layout = copies[stroke % MAX_MEMBERS].house();
        let changes: Vec<_> = (0..50).map(|_| any_change(&mut rng, &layout, Plot::COUNT)).collect();
        copies[stroke % MAX_MEMBERS].build(&signers[stroke % MAX_MEMBERS], &changes);
    }
    copies.iter().for_each(|copy| guild.merge(copy));
    let mut kept = Collection::default();
    kept.join(&keys(0), &Name::default(), &guild, 0);
    let text = store::to_text(&kept);
    println!("{} bytes as it is stored", text.len());
    assert!((40_000..128_000).contains(&text.len()));
    assert_eq!(read(&text).layout(Site::House), guild.house());
    assert!(packing::pack(&envoy::note::Parcel::Record(Box::new(guild))).len() < packing::MAX_BYTES);
}

#[test]
fn a_member_brings_in_a_friend_whom_the_others_accept_without_having_heard_of_them() {
    let mut meeting = Meeting::in_a_guild(3);
    meeting.invite(1, 3);
    build(&mut meeting, 3, 0, Structure::Tent).unwrap();
    meeting.gather([2, 3]);
    assert_eq!((meeting.guild(2).members().len(), house(&meeting, 2)), (4, vec![Structure::Tent]));
    assert!(meeting.disks[2].outfit().has_tent);

    let may_invite = |meeting: &Meeting| meeting.guild(3).may_invite(signer(3).key(), signer(4).key());
    assert_eq!(may_invite(&meeting), Err(Uninvitable::LeaderMustHear));
    meeting.gather([0, 3]);
    assert_eq!(may_invite(&meeting), Ok(()));
}

#[test]
fn nobody_joins_without_accepting() {
    let mut meeting = Meeting::in_a_guild(1);
    let [founder, guest] = meeting.gather([0, 1]);
    meeting.wish(founder, Wish::Invite(guest));
    meeting.talk();
    assert!(meeting.outlook(guest).guests[0].invitation.is_some());
    assert!(meeting.disks[1].membership().is_none() && meeting.guild(0).members().len() == 1);
}

#[test]
fn a_removed_member_can_neither_change_the_house_nor_learn_of_the_new_hall() {
    let mut meeting = Meeting::in_a_guild(3);
    let old_hall = meeting.guild(0).hall();
    meeting.disks[0].remove_from_guild(&keys(0), signer(2).key(), [9; 32]);
    assert_eq!(meeting.guild(0).halls_left_behind(), [old_hall.as_str()]);

    // Player 1 has not heard yet, and nor has an accomplice of player 2's.
    build(&mut meeting, 2, 0, Structure::Boulder).unwrap();
    build(&mut meeting, 1, 1, Structure::Tree).unwrap();
    meeting.invite(2, 3);
    meeting.gather([1, 2, 3]);
    assert_eq!(house(&meeting, 1), [Structure::Boulder, Structure::Tree]);

    meeting.gather([0, 1]);
    let [_, removed, _] = meeting.gather([1, 2, 3]);
    assert!(matches!(meeting.window(removed).news[..], [News::Dismissed(_)]), "any member tells them");
    for player in [0, 1] {
        assert_eq!(
            (house(&meeting, player), meeting.guild(player).members().len()),
            (vec![Structure::Tree], 2)
        );
        assert!(
            meeting.guild(player).hall() != old_hall && meeting.guild(player).halls_left_behind().is_empty()
        );
    }
    meeting.invite(1, 2);
    assert_eq!(meeting.guild(1).members().len(), 2);
    meeting.gather([0, 3]);
    assert!(meeting.disks[3].membership().is_none(), "the leader tells the accomplice");
    assert!(
        [2, 3].into_iter().all(|it| meeting.disks[it].memberships().all(|it| it.guild.hall() == old_hall))
    );
    assert_eq!(build(&mut meeting, 2, 0, Structure::Pot), Err(Unbuilt::NoGuild));
    assert_eq!(meeting.disks[2].materials(), collection(2).materials());
}

#[test]
fn one_who_leaves_is_paid_back_and_the_founder_can_invite_them_again() {
    let mut meeting = Meeting::in_a_guild(3);
    build(&mut meeting, 1, 0, Structure::Pot).unwrap();
    meeting.gather([0, 1, 2]);
    meeting.disks[1].leave_guild(&keys(1));
    meeting.gather([1, 2]);
    meeting.gather([0, 2]);
    assert_eq!((house(&meeting, 0), meeting.guild(0).members().len()), (vec![], 2));
    assert_eq!(meeting.disks[1].materials(), collection(1).materials());

    meeting.invite(0, 1);
    meeting.gather([0, 1, 2]);
    assert!((0..3).all(|player| meeting.guild(player).members().len() == 3));
}

#[test]
fn each_members_trophies_reach_the_others() {
    let mut meeting = Meeting::in_a_guild(2);
    let win = Win { difficulty: sim::wilds::Difficulty::ALL[2], seconds: 700 };
    meeting.disks[1].take_in(&Haul { win: Some(win), ..Haul::empty(Id(5)) });
    meeting.gather([0, 1]);
    let mate = &meeting.guild(0).members()[1];
    assert_eq!((&*mate.name, mate.trophies.wins, mate.trophies.best), ("Player 1", 1, Some(win)));
}

fn move_piece(meeting: &mut Meeting, player: usize, from: i32, to: i32) {
    let piece = meeting.disks[player].layout(Site::House).get(plot(from)).unwrap();
    meeting.change_house(player, &[Change::Move { piece, from: plot(from), to: plot(to) }]).unwrap();
}

fn columns(meeting: &Meeting, player: usize) -> Vec<(i32, Structure)> {
    meeting.disks[player].plots(Site::House).iter().map(|(plot, it)| (plot.column_and_row().0, it)).collect()
}

#[test]
fn what_a_member_moved_and_took_down_stays_so_when_they_leave_or_are_removed() {
    // The owner hears of it before the going, or only afterwards.
    for (is_removed, has_owner_heard) in [(false, false), (false, true), (true, false), (true, true)] {
        let mut meeting = Meeting::in_a_guild(3);
        for (column, structure) in [(0, Structure::Tent), (1, Structure::Pot), (2, Structure::Pen)] {
            build(&mut meeting, 1, column, structure).unwrap();
        }
        meeting.gather([0, 1, 2]);
        move_piece(&mut meeting, 2, 0, 5);
        meeting.put(2, 1, None).unwrap();
        assert_eq!(meeting.disks[2].materials(), collection(2).materials(), "a move is free");
        build(&mut meeting, 2, 2, Structure::Tree).unwrap();
        meeting.gather([if has_owner_heard { 1 } else { 0 }, 2]);
        if is_removed {
            meeting.gather([0, 2]);
            meeting.disks[0].remove_from_guild(&keys(0), signer(2).key(), [9; 32]);
        } else {
            meeting.disks[2].leave_guild(&keys(2));
        }
        meeting.gather([0, 2]);
        meeting.gather([0, 1]);
        assert_eq!([0, 1].map(|player| columns(&meeting, player)), [[(5, Structure::Tent)]; 2]);
        assert_eq!(
            meeting.disks[1].materials().plus(Structure::Tent.tuning().cost),
            collection(1).materials()
        );
        assert!([0, 2].into_iter().all(|it| meeting.disks[it].materials() == collection(it).materials()));
    }
}

#[test]
fn a_structure_that_two_move_at_once_stands_once_and_its_owner_can_still_take_it_down() {
    for is_taken_down in [false, true] {
        let mut meeting = Meeting::in_a_guild(3);
        build(&mut meeting, 0, 0, Structure::Tent).unwrap();
        meeting.gather([0, 1, 2]);
        move_piece(&mut meeting, 1, 0, 1);
        move_piece(&mut meeting, 2, 0, 2);
        meeting.put(0, 0, (!is_taken_down).then_some(Structure::Tent)).unwrap();
        let before = meeting.disks[0].materials();
        meeting.gather([0, 1, 2]);
        assert_eq!(
            (house(&meeting, 1).len(), meeting.disks[0].materials()),
            (usize::from(!is_taken_down), before)
        );
    }
}

#[test]
fn an_undo_takes_back_only_the_members_own_change() {
    let (mut meeting, mut builder) = (Meeting::in_a_guild(2), Builder::default());
    let put = |meeting: &mut Meeting, builder: &mut Builder, column, structure| {
        let change = meeting.put(1, column, structure).unwrap();
        builder.remember(&meeting.disks[1].layout(Site::House), &[change]);
    };
    put(&mut meeting, &mut builder, 0, Some(Structure::Pot));
    meeting.gather([0, 1]);
    meeting.put(0, 0, None).unwrap();
    build(&mut meeting, 0, 0, Structure::Pot).unwrap();
    meeting.gather([0, 1]);
    meeting.change_house(1, &builder.undo()).unwrap();
    assert_eq!(house(&meeting, 1), [Structure::Pot]);

    put(&mut meeting, &mut builder, 0, None);
    meeting.change_house(1, &builder.undo()).unwrap();
    meeting.gather([0, 1]);
    assert_eq!(
        (house(&meeting, 0), meeting.disks[1].materials()),
        (vec![Structure::Pot], collection(1).materials())
    );
}

#[test]
fn when_the_leader_leaves_the_longest_member_takes_over_in_every_copy_and_can_remove() {
    let mut meeting = Meeting::in_a_guild(5);
    meeting.gather([0, 1, 2, 3, 4]);
    [0, 1].into_iter().for_each(|player| meeting.disks[player].leave_guild(&keys(player)));
    meeting.gather([0, 3]);
    assert_eq!(meeting.guild(3).leader(), Some(signer(1).key()), "it has not heard of both yet");
    meeting.gather([1, 3]);
    meeting.gather([2, 3]);
    assert_eq!([2, 3].map(|player| meeting.guild(player).leader()), [Some(signer(2).key()); 2]);

    // Player 4 has heard none of it.
    meeting.disks[2].remove_from_guild(&keys(2), signer(4).key(), [9; 32]);
    meeting.gather([2, 3]);
    meeting.gather([3, 4]);
    assert!(meeting.disks[4].membership().is_none() && meeting.guild(3).members().len() == 2);
    meeting.invite(2, 0);
    assert_eq!((meeting.guild(0).leader(), meeting.guild(0).members().len()), (Some(signer(2).key()), 3));
}

#[test]
fn a_guild_hears_that_a_member_has_left_even_once_they_are_in_another() {
    let mut meeting = Meeting::in_a_guild(2);
    meeting.disks[1].leave_guild(&keys(1));
    meeting.disks[1].found_guild(&keys(1), &Name::default(), &Style::default(), [8; 32], 99);
    meeting.gather([0, 1]);
    assert_eq!([0, 1].map(|player| meeting.guild(player).members().len()), [1, 1]);
}
