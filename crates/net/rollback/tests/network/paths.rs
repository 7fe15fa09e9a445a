//! Tests of the links, with real peers on real meshes, as their paths move between the relay and direct.

use link::frame::{Chunk, FriendFrame, Probe, ReliableFrame};
use link::memory::{Network, NodeState};
use link::{Channel, Connection, Identity, Impairment, JoinFailure, Millis, NodeId, Packet, Route, SendRate};
use rollback::{Input, Notice, Peer};

use crate::coins::Coins;

const STEP_MS: Millis = 10;
const BOTH: &[Channel] = &[Channel::Unreliable, Channel::Reliable];

struct Party {
    network: Network<Peer<Coins>>,
    /// The lines that each peer has heard from the others.
    heard: Vec<Vec<String>>,
    /// All that has been sent on either path, and to whom.
    sent: Vec<(NodeId, Packet)>,
}

impl Party {
    fn new() -> Self {
        let network = Network::new(Impairment { lag_ms: 40, ..Impairment::default() }, 1);
        Self { network, heard: Vec::new(), sent: Vec::new() }
    }

    fn playing(peers: usize, relay_only: bool) -> Self {
        let mut party = Self::new();
        (0..peers).for_each(|_| party.join(relay_only));
        party.run(3000).network.nodes.iter_mut().for_each(|node| node.peer.game.first_match_at = 0);
        assert!(rollback::is_settled(&party.run(1000).network));
        party
    }

    fn join(&mut self, relay_only: bool) {
        let identity = Identity::new([self.heard.len() as u8 + 1; 32], 1);
        let mut peer = Peer::new(identity.node(), Coins::new(0), self.network.now);
        peer.game.first_match_at = Millis::MAX;
        peer.head = None;
        self.network.connect(peer, identity, relay_only);
        self.heard.push(Vec::new());
    }

    fn run(&mut self, ms: Millis) -> &mut Self {
        for _ in 0..ms / STEP_MS {
            self.network.step(STEP_MS, &mut |_| Input::default(), &mut |to, packet| {
                self.sent.push((to, packet.clone()))
            });
            for (node, heard) in self.network.nodes.iter_mut().zip(&mut self.heard) {
                for notice in node.peer.room.output.take_reports().notices {
                    if let Notice::Message { bytes, .. } = notice {
                        heard.push(String::from_utf8(bytes).unwrap());
                    }
                }
            }
        }
        self
    }

    fn say(&mut self, who: usize, line: &str) -> &mut Self {
        let room = &mut self.network.nodes[who].peer.room;
        let others: Vec<_> = room.state().contacts.iter().map(|(node, _)| node).collect();
        others.into_iter().for_each(|to| room.send(to, line.into()));
        self
    }

    fn relayed(&self) -> Vec<usize> {
        self.network.nodes.iter().map(|node| node.mesh.as_ref().unwrap().count_links(Route::Relay)).collect()
    }

    fn epoch_number(&self) -> u32 {
        self.network.nodes[0].peer.room.epoch().id.number
    }

    fn links_opened(&self, who: usize) -> u32 {
        self.network.internet.links_opened(self.network.id(who))
    }
}

#[test]
fn whichever_way_a_direct_path_fails_the_relay_takes_over_and_hands_back_with_nothing_lost() {
    for channels in [BOTH, &[Channel::Unreliable], &[Channel::Reliable]] {
        for (outward, inward) in [(true, true), (true, false), (false, true)] {
            for outage_ms in [2000, 12_000] {
                let case = format!("{channels:?}, out {outward}, in {inward}, for {outage_ms} ms");
                let mut party = Party::playing(3, false);
                assert_eq!(party.relayed(), [0, 0, 0]);
                let epoch = party.epoch_number();
                party.network.cut_direct(2, channels, outward, inward);
                party.say(2, "a").say(1, "b").run(100).say(2, "c").run(outage_ms);
                assert!(party.relayed().iter().sum::<usize>() > 0, "{case}");
                party.say(2, "d").network.heal();
                party.run(8000).say(2, "e").run(200);

                assert_eq!((party.epoch_number(), party.relayed()), (epoch, vec![0, 0, 0]), "{case}");
                assert_eq!(party.heard[1], ["a", "c", "d", "e"], "{case}");
                assert_eq!(party.heard[2], ["b"], "{case}");
                assert_eq!(
                    party
                        .network
                        .running()
                        .map(|peer| peer.room.current_match().unwrap().ticks_stalled)
                        .max(),
                    Some(0)
                );
            }
        }
    }
}

#[test]
fn a_direct_path_that_loses_most_of_what_it_carries_is_left() {
    let mut party = Party::playing(2, false);
    party.network.faults.loss_pct = 65;
    assert_eq!(party.run(2000).relayed(), [1, 1]);
}

#[test]
fn direct_links_outlive_the_server_and_work_without_its_relay() {
    let mut party = Party::new();
    party.network.internet.turn_off_relay();
    (0..3).for_each(|_| party.join(false));
    party.run(3000).network.internet.stop_server();
    party.run(15_000).say(0, "hello").run(200);
    assert_eq!((party.heard[2].len(), party.network.nodes[2].peer.room.epoch().members.len()), (1, 3));
}

#[test]
fn a_peer_that_hides_its_address_makes_no_link_and_is_offered_none() {
    let mut party = Party::playing(2, false);
    party.join(true);
    assert!(rollback::is_settled(&party.run(2000).network));
    assert_eq!((party.relayed(), [0, 1, 2].map(|who| party.links_opened(who))), (vec![1, 1, 2], [1, 1, 0]));
}

#[test]
fn a_peer_that_hides_its_address_is_told_if_there_is_no_relay() {
    let mut party = Party::new();
    party.network.internet.turn_off_relay();
    party.join(true);
    let connection = party.run(2000).network.nodes[0].mesh.as_ref().unwrap().connection();
    assert_eq!(connection, Connection::Failed(JoinFailure::NoRelay));
}

#[test]
fn attempts_at_a_link_that_never_opens_get_rarer_and_end() {
    let mut party = Party::new();
    (0..2).for_each(|_| party.join(false));
    party.network.cut_direct(0, BOTH, true, true);
    let after_20_minutes = party.run(20 * 60_000).links_opened(0);
    let after_an_hour = party.run(40 * 60_000).links_opened(0);
    assert!((5..200 / 15).contains(&after_20_minutes), "{after_20_minutes}");
    assert_eq!(party.run(20 * 60_000).links_opened(0), after_an_hour);
    assert_eq!(party.network.nodes[0].peer.room.epoch().members.len(), 2);
}

#[test]
fn a_line_said_while_a_relayed_peer_reconnects_arrives_once() {
    let mut party = Party::playing(2, true);
    party.network.internet.hang_up(party.network.id(1));
    party.say(0, "before").run(500).say(0, "during").run(4000);
    assert_eq!(party.heard[1], ["before", "during"]);
}

#[test]
fn the_relay_sees_nothing_in_the_clear_and_what_it_alters_or_replays_is_dropped() {
    const LINE: &str = "meet me at the gardens";
    let has_line =
        |(_, packet): &(NodeId, Packet)| packet.bytes.windows(LINE.len()).any(|part| part == LINE.as_bytes());
    assert!(
        Party::playing(2, false).say(0, LINE).run(200).sent.iter().any(has_line),
        "the search can find it"
    );
    let mut party = Party::playing(2, true);
    assert!(!party.say(0, LINE).run(200).sent.iter().any(has_line));

    // With the sender asleep, only a forged frame that was accepted could keep it from falling silent.
    let [from, to] = [0, 1].map(|who| party.network.id(who));
    party.network.nodes[0].state = NodeState::Asleep;
    let frames: Vec<_> =
        party.sent.iter().filter(|(receiver, _)| *receiver == to).map(|(_, frame)| frame.clone()).collect();
    for (index, frame) in frames.iter().rev().take(150).enumerate() {
        let mut renumbered = frame.clone();
        renumbered.bytes[0] = index as u8 + 1;
        [frame, &renumbered].into_iter().for_each(|frame| party.network.internet.forge(from, to, frame));
        party.run(STEP_MS);
    }
    assert_eq!(party.heard[1], [LINE]);
    assert!(!party.network.nodes[1].peer.room.state().contacts.get(from).unwrap().is_heard);
}

#[test]
fn only_a_peer_who_comes_to_an_empty_room_has_found_nobody_and_only_until_someone_comes() {
    let has_found_nobody = |party: &mut Party| -> Vec<_> {
        party
            .run(1500)
            .network
            .nodes
            .iter()
            .map(|node| node.mesh.as_ref().unwrap().has_found_nobody())
            .collect()
    };
    let mut party = Party::new();
    party.join(false);
    assert_eq!(has_found_nobody(&mut party), [true]);
    party.join(false);
    assert_eq!(has_found_nobody(&mut party), [false, false]);
}

#[test]
fn however_many_have_crashed_there_is_room_for_the_next_and_in_the_end_they_are_forgotten() {
    let mut party = Party::new();
    party.join(false);
    for visitor in 1..=40 {
        party.join(false);
        party.run(900);
        let hears_host = !party.network.nodes[visitor].peer.room.state().contacts.heard().is_empty();
        assert!(hears_host, "visitor {visitor}");
        party.network.nodes[visitor].state = NodeState::Dead;
    }
    assert_eq!(party.run(45_000).network.nodes[0].peer.room.state().contacts.iter().count(), 0);
}

#[test]
fn a_flood_of_probes_is_not_echoed() {
    let mut party = Party::playing(2, false);
    let [from, to] = [0, 1].map(|who| party.network.id(who));
    let probe = ReliableFrame::Probe(Probe { number: 0, padding: vec![0; 4000] }).encode();
    (0..100).for_each(|_| party.network.deliver(from, to, probe.clone()));
    let answers =
        party.run(100).sent.iter().filter(|(_, packet)| packet.bytes.len() == probe.bytes.len()).count();
    assert!((1..=4).contains(&answers), "{answers}");
}

impl Party {
    /// Four peers play, of whom the last two have no direct path to each other.
    fn with_a_relayed_pair() -> Self {
        let mut party = Self::playing(4, false);
        party.network.cut_direct_between(2, 3);
        assert_eq!(party.run(7000).relayed(), [0, 0, 1, 1]);
        party
    }

    fn through_friends(&self) -> Vec<usize> {
        self.network.nodes.iter().map(|node| node.mesh.as_ref().unwrap().count_links(Route::Friend)).collect()
    }
}

#[test]
fn a_pair_with_no_path_of_its_own_outlives_the_server_and_then_each_friend_but_the_last() {
    let mut party = Party::with_a_relayed_pair();
    let epoch = party.epoch_number();
    party.say(2, "a").network.internet.stop_server();
    party.say(2, "b").run(15_000).say(2, "c").run(500);
    assert_eq!((party.epoch_number(), party.through_friends()), (epoch, vec![0, 0, 1, 1]));

    for gone in [0, 1] {
        let mut party = Party::with_a_relayed_pair();
        party.network.internet.stop_server();
        party.run(2000).network.nodes[gone].state = NodeState::Dead;
        party.run(3000);
        assert!(party.network.running().all(|peer| peer.room.epoch().members.len() == 3), "without {gone}");
        assert!(party.network.running().all(|peer| peer.room.current_match().unwrap().ticks_stalled == 0));
    }

    party.network.internet.start_server();
    party.run(40_000).say(2, "d").run(500);
    assert_eq!((party.epoch_number(), party.relayed()), (epoch, vec![0, 0, 1, 1]));
    assert_eq!(party.heard[3], ["a", "b", "c", "d"]);
}

#[test]
fn a_friend_can_neither_read_nor_alter_nor_forge_what_it_passes_on() {
    const LINE: &str = "meet me at the gardens";
    let mut party = Party::with_a_relayed_pair();
    let [friends @ .., author, receiver] = [0, 1, 2, 3].map(|who| party.network.id(who));
    party.network.internet.stop_server();
    party.run(1000).sent.clear();
    party.network.nodes[2].peer.room.send(receiver, LINE.into());
    party.run(500);
    assert_eq!(party.heard[3], [LINE]);
    let has_line = |packet: &Packet| packet.bytes.windows(LINE.len()).any(|part| part == LINE.as_bytes());
    assert!(!party.sent.iter().any(|(_, packet)| has_line(packet)));

    // With the author asleep, only a frame of a friend's making could keep it from falling silent.
    party.network.nodes[2].state = NodeState::Asleep;
    let passed_on = |(to, packet): &(NodeId, Packet)| match ReliableFrame::decode(&packet.bytes) {
        Some(ReliableFrame::Friend(FriendFrame::From(_, sealed))) if *to == receiver => Some(sealed),
        _ => None,
    };
    let sealed = party.sent.iter().find_map(passed_on).unwrap();
    let chunk = Chunk { number: u64::MAX / 2, held_before: 0, is_first: true, is_last: true, bytes: vec![0] };
    for step in 1..150 {
        let mut renumbered = sealed.clone();
        renumbered[2] = step;
        for contents in [sealed.clone(), renumbered, ReliableFrame::Chunk(chunk.clone()).encode().bytes] {
            let frame = ReliableFrame::Friend(FriendFrame::From(author, contents)).encode();
            party.network.deliver(friends[usize::from(step % 2)], receiver, frame);
        }
        party.run(STEP_MS);
    }
    assert_eq!((party.heard[3].len(), party.through_friends()[3]), (1, 0));
}

impl Party {
    fn send_rate(&self, who: usize) -> SendRate {
        self.network.nodes[who].mesh.as_ref().unwrap().send_rate()
    }

    fn limit_uplink(&mut self, who: usize, kbit_s: u32) -> &mut Self {
        self.network.internet.limit_uplink(self.network.id(who), kbit_s);
        self
    }

    fn stalled_ticks(&self) -> u64 {
        self.network.running().map(|peer| peer.room.current_match().unwrap().ticks_stalled).sum()
    }
}

#[test]
fn a_player_on_a_thin_line_keeps_the_seat_holds_nobody_up_and_links_directly_again_once_it_widens() {
    for (peers, kbit_s) in [(2, 64), (4, 96), (8, 128), (16, 160)] {
        for who in [0, peers - 1] {
            let mut party = Party::playing(peers, false);
            let (epoch, stalled) = (party.run(3000).epoch_number(), party.stalled_ticks());
            party.limit_uplink(who, kbit_s).run(30_000).say(who, "still here").run(30_000);
            let case = format!("peer {who} of {peers} at {kbit_s} kbit/s");
            assert_eq!((party.epoch_number(), party.stalled_ticks()), (epoch, stalled), "{case}");
            assert_eq!(party.heard[(who + 1) % peers], ["still here"], "{case}");
            assert!(
                (0..peers).all(|index| (party.send_rate(index) == SendRate::Full) == (index != who)),
                "{case}"
            );

            party.limit_uplink(who, 100_000).run(120_000);
            assert_eq!((party.send_rate(who), party.relayed()), (SendRate::Full, vec![0; peers]), "{case}");
            assert_eq!(party.epoch_number(), epoch, "{case}");
        }
    }
}

#[test]
fn after_five_seconds_on_a_hopeless_line_a_player_is_soon_back_and_not_benched() {
    for (peers, kbit_s) in [(4, 32), (4, 8), (16, 32)] {
        let mut party = Party::playing(peers, false);
        party.run(3000).limit_uplink(1, kbit_s).run(5000).limit_uplink(1, 100_000).run(3000);
        assert!(rollback::is_settled(&party.network), "one of {peers} at {kbit_s} kbit/s");
    }
}

#[test]
fn a_player_whose_direct_links_are_resting_keeps_the_seat_when_the_relay_falls_silent() {
    for (peers, kbit_s) in [(2, 16), (3, 16), (8, 128)] {
        let mut party = Party::playing(peers, false);
        let epoch = party.run(3000).epoch_number();
        party.limit_uplink(1, kbit_s).run(500).limit_uplink(1, 100_000).run(1500);
        assert!(party.send_rate(1) >= SendRate::Copied && party.epoch_number() == epoch, "{peers} peers");
        party.network.internet.silence_server(true);
        assert_eq!(party.run(5000).epoch_number(), epoch, "{peers} peers");
    }
}

#[test]
fn a_short_queue_costs_no_seat_when_the_relay_is_silent_already() {
    for (peers, kbit_s) in [(2, 16), (3, 16), (8, 128)] {
        let mut party = Party::playing(peers, false);
        let epoch = party.run(3000).epoch_number();
        party.network.internet.silence_server(true);
        party.limit_uplink(1, kbit_s);
        assert!((0..200).any(|_| party.run(STEP_MS).send_rate(1) >= SendRate::Copied), "{peers} peers");
        assert_eq!(party.limit_uplink(1, 100_000).run(5000).epoch_number(), epoch, "{peers} peers");
    }
}

#[test]
fn a_player_at_a_low_rate_with_no_relay_goes_through_a_friend_when_a_direct_path_dies() {
    let mut party = Party::playing(4, false);
    party.network.internet.stop_server();
    let epoch = party.run(3000).epoch_number();
    party.limit_uplink(2, 96).run(2000);
    assert!(party.send_rate(2) >= SendRate::Copied && party.epoch_number() == epoch);
    party.network.cut_direct_between(2, 3);
    assert_eq!((party.run(5000).epoch_number(), party.through_friends()), (epoch, vec![0, 0, 1, 1]));
}
