//! Messages that are forged, replayed, altered or too large must change nothing.

use sim::Rng;

use super::*;
use crate::guild::{RemovalProof, verify_signatures};
use crate::keys::Purpose;
use crate::protocol::message::{ContractState, ContractStatus, KeyProof, Message, Proposal, Status};

fn status(from: NodeId, to: NodeId, contracts: Vec<ContractStatus>) -> Status {
    let proof = KeyProof::new(&signer(from.player.0 as usize), from, to);
    Status { contracts, ..Status::new(proof, Vec::new(), Name::default()) }
}

/// Delivers a message, and runs only its receiver. Asserts that no collection changed, and returns any reported
/// rejection.
fn rejection(room: &mut TestRoom, from: NodeId, to: NodeId, bytes: &[u8]) -> Option<Rejection> {
    let before = room.stored.clone();
    let index = room.windows.iter().position(|window| window.node == to).unwrap();
    room.window(to).events.clear();
    room.window(to).protocol.receive(from, bytes);
    (0..4).for_each(|_| room.run_window(index));
    assert_eq!(room.stored, before);
    room.window(to).events.iter().find_map(|events| {
        if let CampEvent::MessageRejected(rejection) = events { Some(*rejection) } else { None }
    })
}

fn encoded(status: Status) -> Vec<u8> {
    encoding::encode(&Message::Status(Box::new(status)))
}

#[test]
fn a_contract_that_the_player_never_signed_takes_nothing() {
    let (mut room, [ada, bo]) = TestRoom::with_open_trade();
    let contract = room.view(ada).trade.unwrap().contract.unwrap();
    let signature = signer(1).sign(Purpose::Contract, &contract);
    let claim = |state| {
        encoded(status(bo, ada, vec![ContractStatus { contract: contract.clone(), state, is_query: true }]))
    };
    assert_eq!(rejection(&mut room, bo, ada, &claim(ContractState::Signed(signature))), None);
    let forged =
        claim(ContractState::Completed { senders_signature: signature, receivers_signature: signature });
    assert_eq!(rejection(&mut room, bo, ada, &forged), Some(Rejection::Forged));
}

#[test]
fn no_message_of_a_trade_does_anything_when_it_is_played_again() {
    let (mut room, nodes @ [ada, bo]) = TestRoom::with_open_trade();
    for [gives, gets] in [[1, 11], [11, 1]] {
        room.offer(ada, bo, &[gives], 7);
        room.offer(bo, ada, &[gets], 0);
        room.run();
        nodes.into_iter().for_each(|node| room.confirm(node));
        room.run();
    }
    let delivered = room.delivered.clone();
    for Packet { from, to, bytes } in &delivered {
        assert_eq!(rejection(&mut room, *from, *to, bytes), None);
    }
    let eavesdropper = room.open(2);
    assert_eq!(
        rejection(&mut room, eavesdropper, delivered[0].to, &delivered[0].bytes),
        Some(Rejection::Forged)
    );
}

#[test]
fn what_is_past_a_limit_or_from_a_newer_release_is_rejected() {
    let (room, [ada, _]) = TestRoom::with_open_trade();
    let monster = room.view(ada).trade.unwrap().gives.monsters[0];
    let offering = |from, to, offered| {
        let proposal =
            Proposal { offer: Offer { monsters: offered, ..Offer::default() }, nonce: 1, confirmed: None };
        encoded(Status { proposal: Some(proposal), ..status(from, to, Vec::new()) })
    };
    let boss = OfferedMonster { pet: Pet::new(99, Species::Regent, 1, false), trade_count: 0 };
    for case in 0..4 {
        let (mut room, [ada, bo]) = TestRoom::with_open_trade();
        let (bytes, expected) = match case {
            0 => (vec![1; MAX_MESSAGE_BYTES + 1], Rejection::TooLarge),
            1 => (vec![3, 0, 0], Rejection::NewerVersion),
            2 => (offering(bo, ada, vec![monster; MAX_OFFERED_MONSTERS + 1]), Rejection::Damaged),
            _ => (offering(bo, ada, vec![boss]), Rejection::Damaged),
        };
        assert_eq!(rejection(&mut room, bo, ada, &bytes), Some(expected));
    }
}

#[test]
fn a_guild_that_is_altered_anywhere_or_is_old_changes_nothing() {
    let mut room = TestRoom::with_guild(3);
    let old = room.guild(1).clone();
    room.put(1, 0, Some(Structure::Pot)).unwrap();
    let [founder, member] = room.meet([0, 1]);
    let record = |guild: &Guild| encoding::encode(&Message::Guild(Box::new(guild.clone())));
    assert_eq!(rejection(&mut room, member, founder, &record(&old)), None);

    let (genuine, mut rng, mut rejections) = (record(room.guild(1)), Rng::new(3), Vec::new());
    for at in 0..genuine.len() {
        let mut bytes = genuine.clone();
        bytes[at] ^= 1 << rng.below(8);
        rejections.extend(rejection(&mut room, member, founder, &bytes));
    }
    assert_eq!(rejections.len(), 1, "only the first rejection is reported");
}

#[test]
fn only_the_leader_can_remove_a_member_and_an_old_removal_proof_does_nothing() {
    let mut room = TestRoom::with_guild(3);
    let before = room.stored[1].clone();
    membership::remove_member(&mut room.stored[1], &keys(1), signer(2).key(), [9; 32]);
    assert_eq!(room.stored[1], before);

    membership::remove_member(&mut room.stored[0], &keys(0), signer(2).key(), [9; 32]);
    let proof = RemovalProof::from_stored_notice(room.guild(0), signer(2).key()).unwrap();
    assert!(proof.proves_removal(room.guild(2), signer(2).key()));
    assert!(!proof.proves_removal(room.guild(1), signer(1).key()));
    room.meet([0, 2]);
    room.invite(0, 2);
    let [member, other] = room.meet([1, 2]);
    let replayed = Status { removal_proof: Some(Box::new(proof)), ..status(member, other, Vec::new()) };
    rejection(&mut room, member, other, &encoded(replayed));
    assert!(room.stored[2].guilds.current().is_some());
}

#[test]
fn no_alteration_to_a_passing_of_the_lead_changes_who_leads_or_who_is_in() {
    let mut room = TestRoom::with_guild(3);
    room.leave_guild(0);
    room.meet([0, 1]);
    let genuine = encoding::encode(&Message::Guild(Box::new(room.guild(1).clone())));
    let verify = |bytes: &[u8]| match Message::decode(bytes)? {
        Message::Guild(guild) => {
            verify_signatures(&guild, Some(room.guild(2))).map(|()| (guild.leader(), guild.members()))
        }
        Message::Status(_) => Err(Rejection::Damaged),
    };
    assert_eq!(verify(&genuine).unwrap().0, Some(signer(1).key()));
    let is_accepted = |at: &usize| {
        let mut bytes = genuine.clone();
        bytes[*at] ^= 1;
        verify(&bytes).is_ok() && verify(&bytes) != verify(&genuine)
    };
    assert_eq!((0..genuine.len()).find(is_accepted), None);
}

#[test]
fn a_key_that_the_sender_does_not_hold_is_rejected() {
    let (mut room, [ada, bo]) = TestRoom::with_open_trade();
    let replayed = KeyProof::new(&signer(2), ada, bo);
    let forged = Status { other_keys: vec![replayed], ..status(bo, ada, Vec::new()) };
    assert_eq!(rejection(&mut room, bo, ada, &encoded(forged)), Some(Rejection::Forged));
}

#[test]
fn the_format_2_samples_of_messages_are_read_and_written_back_unchanged() {
    let samples = include_str!("../../../../../tests/samples/parcels-v2.txt");
    let messages: Vec<_> =
        samples.lines().map(|line| Message::decode(&hex::decode(line).unwrap()).unwrap()).collect();
    assert!(messages.iter().map(|message| hex::encode(encoding::encode(message))).eq(samples.lines()));
    let [Message::Status(status), Message::Guild(guild)] = &messages[..] else {
        panic!("expected a status and a guild")
    };
    let ContractStatus { contract, state: ContractState::Signed(signature), .. } = &status.contracts[0]
    else {
        panic!("a signature")
    };
    assert!(status.first_key.key.has_signed(Purpose::Contract, contract, signature));
    assert_eq!(
        (verify_signatures(guild, None), &*guild.settings().name, guild.members().len()),
        (Ok(()), "Night Owls", 2)
    );
}
