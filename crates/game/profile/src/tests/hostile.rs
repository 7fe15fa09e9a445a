//! Forged, replayed and oversized parcels.

use sim::Rng;

use super::*;
use crate::envoy::note::{Hello, Note, Parcel, Stand, Word};
use crate::keys::Purpose;

fn note(from: NodeId, to: NodeId, words: Vec<Word>) -> Note {
    let hello = Hello::new(&signer(from.player.0 as usize), from, to);
    Note {
        hello,
        other_hellos: Vec::new(),
        name: Name::default(),
        bid: None,
        words,
        badge: None,
        invites: None,
        accepts: None,
        dismissal: None,
    }
}

/// Only `to` goes on. Returns what it refused the parcel for, having checked that nothing was written.
fn refusal(meeting: &mut Meeting, from: NodeId, to: NodeId, bytes: &[u8]) -> Option<Refusal> {
    let before = meeting.disks.clone();
    let index = meeting.windows.iter().position(|window| window.node == to).unwrap();
    meeting.window(to).news.clear();
    meeting.window(to).envoy.receive(from, bytes);
    (0..4).for_each(|_| meeting.turn(index));
    assert_eq!(meeting.disks, before);
    meeting
        .window(to)
        .news
        .iter()
        .find_map(|news| if let News::Refused(it) = news { Some(*it) } else { None })
}

fn packed(note: Note) -> Vec<u8> {
    packing::pack(&Parcel::Note(Box::new(note)))
}

#[test]
fn a_contract_that_the_player_never_signed_takes_nothing() {
    let (mut meeting, [ada, bo]) = Meeting::at_a_table();
    let contract = meeting.outlook(ada).table.unwrap().contract.unwrap();
    let signature = signer(1).sign(Purpose::Contract, &contract);
    let claim =
        |stand| packed(note(bo, ada, vec![Word { contract: contract.clone(), stand, is_question: true }]));
    assert_eq!(refusal(&mut meeting, bo, ada, &claim(Stand::Signed(signature))), None);
    let forged = claim(Stand::Finished { own: signature, yours: signature });
    assert_eq!(refusal(&mut meeting, bo, ada, &forged), Some(Refusal::Forged));
}

#[test]
fn no_parcel_of_a_trade_does_anything_when_it_is_played_again() {
    let (mut meeting, nodes @ [ada, bo]) = Meeting::at_a_table();
    for [gives, gets] in [[1, 11], [11, 1]] {
        meeting.offer(ada, bo, &[gives], 7);
        meeting.offer(bo, ada, &[gets], 0);
        meeting.talk();
        nodes.into_iter().for_each(|node| meeting.confirm(node));
        meeting.talk();
    }
    let overheard = meeting.overheard.clone();
    for (from, to, bytes) in &overheard {
        assert_eq!(refusal(&mut meeting, *from, *to, bytes), None);
    }
    let eavesdropper = meeting.open(2);
    assert_eq!(refusal(&mut meeting, eavesdropper, overheard[0].1, &overheard[0].2), Some(Refusal::Forged));
}

#[test]
fn what_is_past_a_limit_or_from_a_newer_release_is_refused() {
    let (meeting, [ada, _]) = Meeting::at_a_table();
    let lot = meeting.outlook(ada).table.unwrap().gives.lots[0];
    let with_lots = |from, to, lots| {
        let bid = envoy::note::Bid { offer: Offer { lots, ..Offer::default() }, nonce: 1, confirms: None };
        packed(Note { bid: Some(bid), ..note(from, to, Vec::new()) })
    };
    let boss = Lot { pet: Pet::new(99, Species::Regent, 1, false), trades: 0 };
    for case in 0..4 {
        let (mut meeting, [ada, bo]) = Meeting::at_a_table();
        let (bytes, expected) = match case {
            0 => (vec![1; packing::MAX_BYTES + 1], Refusal::TooLarge),
            1 => (vec![3, 0, 0], Refusal::Newer),
            2 => (with_lots(bo, ada, vec![lot; MAX_LOTS + 1]), Refusal::Damaged),
            _ => (with_lots(bo, ada, vec![boss]), Refusal::Damaged),
        };
        assert_eq!(refusal(&mut meeting, bo, ada, &bytes), Some(expected));
    }
}

#[test]
fn a_guilds_record_that_is_altered_anywhere_or_is_old_changes_nothing() {
    let mut meeting = Meeting::in_a_guild(3);
    let old = meeting.guild(1).clone();
    meeting.put(1, 0, Some(Structure::Pot)).unwrap();
    let [founder, member] = meeting.gather([0, 1]);
    let record = |guild: &Guild| packing::pack(&Parcel::Record(Box::new(guild.clone())));
    assert_eq!(refusal(&mut meeting, member, founder, &record(&old)), None);

    let (genuine, mut rng, mut refusals) = (record(meeting.guild(1)), Rng::new(3), Vec::new());
    for at in 0..genuine.len() {
        let mut bytes = genuine.clone();
        bytes[at] ^= 1 << rng.below(8);
        refusals.extend(refusal(&mut meeting, member, founder, &bytes));
    }
    assert_eq!(refusals.len(), 1, "it is said once");
}

#[test]
fn only_the_leader_can_remove_or_dismiss_and_an_old_dismissal_does_nothing() {
    let mut meeting = Meeting::in_a_guild(3);
    let before = meeting.disks[1].clone();
    meeting.disks[1].remove_from_guild(&keys(1), signer(2).key(), [9; 32]);
    assert_eq!(meeting.disks[1], before);

    meeting.disks[0].remove_from_guild(&keys(0), signer(2).key(), [9; 32]);
    let proof = meeting.guild(0).dismissal_of(signer(2).key()).unwrap();
    assert!(meeting.guild(2).is_dismissed_by(&proof, signer(2).key()));
    assert!(!meeting.guild(1).is_dismissed_by(&proof, signer(1).key()));
    meeting.gather([0, 2]);
    meeting.invite(0, 2);
    let [member, other] = meeting.gather([1, 2]);
    let replayed = Note { dismissal: Some(Box::new(proof)), ..note(member, other, Vec::new()) };
    refusal(&mut meeting, member, other, &packed(replayed));
    assert!(meeting.disks[2].membership().is_some());
}

#[test]
fn no_alteration_to_a_passing_of_the_lead_changes_who_leads_or_who_is_in() {
    let mut meeting = Meeting::in_a_guild(3);
    meeting.disks[0].leave_guild(&keys(0));
    meeting.gather([0, 1]);
    let genuine = packing::pack(&Parcel::Record(Box::new(meeting.guild(1).clone())));
    let vet = |bytes: &[u8]| match Parcel::decode(bytes)? {
        Parcel::Record(guild) => {
            guild.vet(Some(meeting.guild(2))).map(|()| (guild.leader(), guild.members()))
        }
        Parcel::Note(_) => Err(Refusal::Damaged),
    };
    assert_eq!(vet(&genuine).unwrap().0, Some(signer(1).key()));
    let is_accepted = |at: &usize| {
        let mut bytes = genuine.clone();
        bytes[*at] ^= 1;
        vet(&bytes).is_ok() && vet(&bytes) != vet(&genuine)
    };
    assert_eq!((0..genuine.len()).find(is_accepted), None);
}

#[test]
fn a_key_that_the_sender_does_not_hold_is_refused() {
    let (mut meeting, [ada, bo]) = Meeting::at_a_table();
    let overheard = Hello::new(&signer(2), ada, bo);
    let forged = Note { other_hellos: vec![overheard], ..note(bo, ada, Vec::new()) };
    assert_eq!(refusal(&mut meeting, bo, ada, &packed(forged)), Some(Refusal::Forged));
}

#[test]
fn the_format_2_samples_of_parcels_are_read() {
    let samples = include_str!("../../../../../tests/samples/parcels-v2.txt");
    let parcels: Vec<_> =
        samples.lines().map(|line| Parcel::decode(&hex::decode(line).unwrap()).unwrap()).collect();
    let [Parcel::Note(note), Parcel::Record(guild)] = &parcels[..] else { panic!("a note, and a record") };
    let Word { contract, stand: Stand::Signed(signature), .. } = &note.words[0] else {
        panic!("a signature")
    };
    assert!(note.hello.key.has_signed(Purpose::Contract, contract, signature));
    assert_eq!((guild.vet(None), &*guild.style().name, guild.members().len()), (Ok(()), "Night Owls", 2));
}
