//! A peer that sends garbage, lies or floods can get itself dropped, and nothing more.

use super::*;
use link::MAX_MESSAGE_BYTES;
use rollback::MAX_INPUT_LEAD_TICKS;
use rollback::wire::MAX_HEARTBEAT_INPUTS;
use sim::Rng;

/// Half of all damage is done within this many bytes of the start, where the headers are.
const HEADER_BYTES: usize = 200;
const VARINT_U32_MAX: [u8; 5] = [0xff, 0xff, 0xff, 0xff, 0x0f];

/// Damages a packet's bytes before compression, so that the damage survives decompression and reaches the decoder.
fn damaged(packet: &Packet, rng: &mut Rng) -> Packet {
    let is_message = packet.channel == Channel::Reliable;
    let mut bytes = if is_message {
        lz4_flex::decompress_size_prepended(&packet.bytes).unwrap()
    } else {
        packet.bytes.clone()
    };
    for _ in 0..=rng.below(3) {
        let damage_range = if rng.one_in(2) { bytes.len().min(HEADER_BYTES) } else { bytes.len() };
        let at = rng.below(damage_range as u32) as usize;
        match rng.below(8) {
            0 => bytes.truncate(at + 1),
            1 => drop(bytes.splice(at..=at, VARINT_U32_MAX)),
            _ => bytes[at] = [0, 1, 0x7f, 0xff, rng.bits() as u8][rng.below(5) as usize],
        }
    }
    Packet {
        channel: packet.channel,
        bytes: if is_message && !rng.one_in(20) { lz4_flex::compress_prepend_size(&bytes) } else { bytes },
    }
}

#[test]
fn the_room_recovers_once_a_peer_that_corrupts_its_packets_has_gone() {
    for seed in 0..60 {
        let (mut test_room, mut rng) = (TestRoom::playing(3, 40), Rng::new(seed));
        let liar = seed as usize % 2;
        let one_in = [3, 20][seed as usize / 2 % 2];
        test_room.join();
        for _ in 0..500 {
            test_room.step();
            test_room.tamper(liar, |packet| {
                let odds = if packet.channel == Channel::Unreliable { 10 * one_in } else { one_in };
                if rng.one_in(odds) { damaged(&packet, &mut rng) } else { packet }
            });
        }
        test_room.set_state(liar, NodeState::Dead).run_ms(3000).settle().run_ms(3000).settle();
        let tick = test_room.game(2).tail.tick;
        assert!(test_room.run_ms(1000).game(2).tail.tick > tick + 50, "seed {seed}");
    }
}

#[test]
fn arbitrary_bytes_are_dropped_and_a_persistent_sender_is_cut_off() {
    let (mut test_room, mut rng) = (TestRoom::playing(3, 40), Rng::new(1));
    let (from, now) = (test_room.id(2), test_room.network.now);
    for count in 0..200 {
        let bytes = (0..rng.below(1500)).map(|_| rng.bits() as u8).collect();
        test_room.room(0).receive(
            from,
            &Packet { channel: [Channel::Unreliable, Channel::Reliable][count % 2], bytes },
            now,
        );
    }
    test_room.run_ms(2000).assert_one_history(&[0, 1]);
    assert!(
        test_room.was_told(0, |notice| *notice == Notice::CutOff(from))
            && test_room.room(1).epoch().members.len() == 2
    );
}

#[test]
fn a_peer_that_keeps_sending_malformed_lobby_messages_is_cut_off() {
    let mut test_room = TestRoom::lobby(2, 40);
    let (from, to) = (test_room.id(1), test_room.id(0));
    let too_many_tags = vec![GraffitiTag { x: 0, y: 0, design: 0, colour: 0 }; MAX_TAGS + 1];
    let message = LobbyMessage::Graffiti { map: 0, tags: too_many_tags };
    (0..60).for_each(|_| test_room.room(1).net.send(to, message.encode()));
    assert!(test_room.run_ms(200).was_told(0, |notice| *notice == Notice::CutOff(from)));
}

#[test]
fn a_flood_of_valid_packets_gets_its_sender_cut_off() {
    let mut test_room = TestRoom::playing(2, 40);
    let (from, now, packet) =
        (test_room.id(1), test_room.network.now, Message::Status(Box::default()).encode());
    (0..3000).for_each(|_| test_room.room(0).receive(from, &packet, now));
    assert!(test_room.run_ms(8).was_told(0, |notice| *notice == Notice::CutOff(from)));
}

#[test]
fn a_message_that_would_unpack_past_the_limit_is_refused_unread() {
    let message = |length| Message::Game(vec![0; length]).encode().bytes;
    assert!(Message::decode(&message(1000)).is_some());
    assert!(Message::decode(&message(MAX_MESSAGE_BYTES)).is_none());
}

#[test]
fn inputs_far_in_the_future_do_not_pile_up() {
    let mut test_room = TestRoom::playing(2, 40);
    let (from, seat, now, epoch) =
        (test_room.id(1), test_room.seat(1), test_room.network.now, Some(test_room.room(0).epoch().id.tag()));
    for _ in 0..100 {
        let first = test_room.game(0).inputs.stream(seat.index()).unwrap().end();
        let inputs = Some(RecentInputs {
            eighths: 5,
            head: Tick::MAX,
            first,
            inputs: vec![Default::default(); MAX_HEARTBEAT_INPUTS],
        });
        let heartbeat = Heartbeat {
            sent_ms: 0,
            echo_ms: Some(1),
            status_seen: 0,
            epoch,
            wants: Tick::MAX,
            checksum: Some((Tick::MAX, 0)),
            inputs,
            live_state: None,
        };
        test_room.room(0).receive(from, &heartbeat.encode(), now);
    }
    let current = test_room.game(0);
    assert_eq!(current.inputs.stream(seat.index()).unwrap().end(), current.tail.tick + MAX_INPUT_LEAD_TICKS);
    test_room.run_ms(3000).assert_playing_on(&[0]);
    let current = test_room.game(0);
    assert!(
        current
            .inputs
            .stream(seat.index())
            .is_none_or(|stream| stream.end() <= current.tail.tick + MAX_INPUT_LEAD_TICKS)
    );
}

#[test]
fn a_peer_that_sends_heartbeats_but_withholds_its_inputs_is_dropped() {
    let mut test_room = TestRoom::playing(3, 100);
    let waited_ms = test_room.until(|test_room| {
        let now = test_room.network.now;
        test_room.room(2).net.skip_ticks_until(now);
        test_room.room(0).epoch().members.len() == 2
    });
    assert!(waited_ms < 1800, "{waited_ms} ms");
    test_room.assert_one_history(&[0, 1]);
}

#[test]
fn a_peer_that_plays_on_but_sends_no_inputs_is_dropped_and_in_the_end_benched() {
    let mut test_room = TestRoom::playing(3, 100);
    let withhold_inputs = |test_room: &mut TestRoom| {
        test_room.tamper(2, |packet| match packet.channel {
            Channel::Unreliable => {
                Heartbeat { inputs: None, ..Heartbeat::decode(&packet.bytes).unwrap() }.encode()
            }
            Channel::Reliable => packet,
        });
    };
    let waited_ms = test_room.until(|test_room| {
        withhold_inputs(test_room);
        test_room.room(0).epoch().members.len() == 2
    });
    assert!(waited_ms < 3000, "{waited_ms} ms");
    let waited_ms = test_room.until(|test_room| {
        withhold_inputs(test_room);
        matches!(test_room.room(2).unseated(), Some(Unseated::Benched { .. }))
    });
    assert!(waited_ms < 30_000, "{waited_ms} ms");
    test_room.assert_one_history(&[0, 1]);
}

#[test]
fn a_member_cannot_commit_an_epoch_of_its_own() {
    let mut test_room = TestRoom::playing(3, 100);
    let (epoch, victim) = (test_room.room(1).epoch().clone(), test_room.id(1));
    let id = EpochId { number: epoch.id.number + 1, coordinator: test_room.id(2) };
    // The victim raised its generation by one as it entered this epoch.
    let generation = epoch.member(victim).unwrap().generation + 1;
    let forged = Commit {
        epoch: epoch.successor(id, &[(victim, generation)]),
        snapshot: Some(test_room.game(2).snapshot()),
    };
    test_room.room(2).net.output.send(victim, Message::Propose { id, parent: epoch.id, tail: 0 }.encode());
    test_room.room(2).net.output.send(victim, Message::Commit(Box::new(forged)).encode());
    assert_eq!(*test_room.run_ms(1000).room(1).epoch(), epoch);
}

#[test]
fn a_corrupt_world_leads_back_to_the_lobby_where_a_new_match_can_start() {
    let mut test_room = TestRoom::playing(2, 40);
    test_room
        .set_state(1, NodeState::Dead)
        .room(0)
        .net
        .corrupt_tail(|world| world.fighters[15].pos.x = sim::Fx::MAX);
    test_room.until(|test_room| test_room.room(0).current_match().is_none());
    assert!(test_room.was_told(0, |notice| *notice == Notice::MatchDamaged));
    let joiner = test_room.join();
    test_room.until(|test_room| test_room.room(joiner).epoch().members.len() == 2);
    test_room.room(joiner).set_ready(true);
    test_room.room(0).set_ready(true);
    test_room.settle();
}
