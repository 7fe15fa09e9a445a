use sim::Rng;
use sim::camp::{Plot, Structure};

use super::*;

fn build(meeting: &mut Meeting, player: usize, column: i32, structure: Structure) -> Result<(), Unbuilt> {
    meeting.disks[player].build(
        Site::House,
        &[(Plot::new(column, 0).unwrap(), Some(structure))],
        &signer(player),
    )
}

fn house(meeting: &Meeting, player: usize) -> Vec<Structure> {
    meeting.disks[player].plots(Site::House).iter().map(|(_, structure)| structure).collect()
}

fn any_change(rng: &mut Rng, plots: usize) -> Change {
    let plot = Plot::all().nth(rng.below(plots as u32) as usize).unwrap();
    (plot, Structure::ALL.get(rng.below(Structure::ALL.len() as u32 + 4) as usize).copied())
}

#[test]
fn members_who_build_apart_and_meet_in_any_order_end_with_one_house_and_lose_no_materials() {
    let founded = Meeting::in_a_guild(4).disks;
    for seed in 0..12 {
        let (mut meeting, mut rng) = (Meeting { disks: founded.clone(), ..Meeting::of(0) }, Rng::new(seed));
        for _ in 0..60 {
            let [player, other] = [0; 2].map(|_| rng.below(4) as usize);
            if rng.one_in(8) {
                meeting.gather([player, other]);
            } else {
                meeting.disks[player]
                    .build(Site::House, &[any_change(&mut rng, 10)], &signer(player))
                    .unwrap();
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
            (0..4).all(|player| meeting.disks[player].plots(Site::House) == whole.house()),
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
        let changes: Vec<_> = (0..50).map(|_| any_change(&mut rng, Plot::COUNT)).collect();
        copies[stroke % MAX_MEMBERS].build(&signers[stroke % MAX_MEMBERS], &changes);
    }
    copies.iter().for_each(|copy| guild.merge(copy));
    let mut kept = Collection::default();
    kept.join(&signers[0], &Name::default(), &guild, 0);
    let text = toml::to_string(&kept).unwrap();
    println!("{} bytes as it is stored", text.len());
    assert!((40_000..128_000).contains(&text.len()));
    assert_eq!(toml::from_str::<Collection>(&text).unwrap().plots(Site::House), guild.house());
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
    assert_eq!(may_invite(&meeting), Err(Uninvitable::FounderMustHear));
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
    meeting.disks[0].remove_from_guild(&signer(0), signer(2).key(), [9; 32]);
    assert_eq!(meeting.guild(0).halls_left_behind(), [old_hall.as_str()]);

    // Player 1 has not heard yet, and nor has an accomplice of player 2's.
    build(&mut meeting, 2, 0, Structure::Boulder).unwrap();
    build(&mut meeting, 1, 1, Structure::Tree).unwrap();
    meeting.invite(2, 3);
    meeting.gather([1, 2, 3]);
    assert_eq!(house(&meeting, 1), [Structure::Boulder, Structure::Tree]);

    meeting.gather([0, 1]);
    meeting.gather([1, 2, 3]);
    for player in [0, 1] {
        assert_eq!(
            (house(&meeting, player), meeting.guild(player).members().len()),
            (vec![Structure::Tree], 2)
        );
        assert!(
            meeting.guild(player).hall() != old_hall && meeting.guild(player).halls_left_behind().is_empty()
        );
    }
    assert!([2, 3].into_iter().all(|player| meeting.guild(player).hall() == old_hall));
    meeting.invite(1, 2);
    assert_eq!(meeting.guild(1).members().len(), 2);

    let [_, removed] = meeting.gather([0, 2]);
    assert!(matches!(meeting.window(removed).news[..], [News::Dismissed(_)]));
    assert_eq!(build(&mut meeting, 2, 0, Structure::Pot), Err(Unbuilt::NoGuild));
    assert_eq!(meeting.disks[2].materials(), collection(2).materials());
}

#[test]
fn one_who_leaves_is_paid_back_and_the_founder_can_invite_them_again() {
    let mut meeting = Meeting::in_a_guild(3);
    build(&mut meeting, 1, 0, Structure::Pot).unwrap();
    meeting.gather([0, 1, 2]);
    meeting.disks[1].leave_guild(&signer(1));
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
