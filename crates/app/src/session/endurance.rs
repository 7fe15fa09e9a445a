//! Tests that an hour of play does not leak memory.

use link::Impairment;
use link::memory::Network;
use lobby::{MatchEvent, Millis, NodeId, Peer, PlayerId, PlayerInfo, RoomSetup};
use replay::Recorder;
use scene::PlayedEvents;
use sim::ScriptedPlayer;

const STEP_MS: Millis = 16;

#[test]
fn an_hour_of_play_with_rematches_does_not_grow_memory() {
    let mut network = Network::new(Impairment { lag_ms: 50, ..Impairment::default() }, 1);
    for player in 0..2 {
        let mut setup = RoomSetup::new(PlayerInfo::default(), None);
        setup.countdown_ms = 0;
        setup.settings.fill_to = 6;
        setup.records_replay = player == 0;
        network.add(Peer::new(NodeId { player: PlayerId(player), run: 1 }, setup, 0));
    }
    let mut pilot = ScriptedPlayer::new(1);
    let mut recorder = Recorder::default();
    let mut cues = PlayedEvents::default();
    let mut play = |minutes: Millis| {
        for _ in 0..minutes * 60_000 / STEP_MS {
            network.step(STEP_MS, &mut |peer| peer.pilot_input(&mut pilot), &mut |_, _| {});
            for (index, node) in network.nodes.iter_mut().enumerate() {
                let room = &mut node.peer.room;
                room.set_ready(room.epoch().members.len() == 2);
                let output = room.take_output();
                output.recordings.iter().for_each(|recording| super::record(&mut recorder, recording));
                for event in output.events.iter().filter(|_| index == 0) {
                    if let MatchEvent::Predicted(tick, event) = event {
                        cues.predicted(*tick, event);
                    }
                }
            }
            recorder.take();
        }
        network.nodes[0].peer.room.epoch().match_number
    };
    // Buffers fill in the first minutes. What is held then swings with the block that is being recorded.
    let first_match = play(5);
    let mut last_match = 0;
    let grown = allocation_counter::measure(|| last_match = play(60)).bytes_current;
    println!("{grown} bytes more after {} matches", last_match - first_match);
    assert!(grown < 100_000 && last_match > first_match + 20);
}
