//! A long evening's play.

use super::*;
use crate::replay::Recorder;
use crate::scene::Cues;

#[test]
fn an_hour_of_play_with_rematches_does_not_grow_memory() {
    let mut table = Table::lobby(2, 100);
    let choices = &mut table.room(0).choices;
    (choices.plan.fill_to, choices.plan.rules.score_target, choices.records) = (6, 10, true);
    let (mut recorder, mut cues, Table { mut network, mut pilot, .. }) =
        (Recorder::new(), Cues::default(), table);
    let mut play = |minutes: Millis| {
        for _ in 0..minutes * 60_000 / 16 {
            network.step(16, &mut |peer| pilot.fly(peer), &mut |_, _, _| {});
            for (index, room) in network.nodes.iter_mut().map(|node| &mut node.peer.room).enumerate() {
                room.set_ready(true);
                for happening in room.happenings.drain(..).filter(|_| index == 0) {
                    recorder.witness(&happening);
                    if let Happening::Predicted(tick, event) = happening {
                        cues.predicted(tick, &event);
                    }
                }
            }
            recorder.take();
        }
        network.nodes[0].peer.room.epoch.match_number
    };
    // Buffers fill in the first minutes. What is held then swings with the block that is being recorded.
    let (first_match, mut last_match) = (play(5), 0);
    let grown = allocation_counter::measure(|| last_match = play(60)).bytes_current;
    println!("{grown} bytes more after {} matches", last_match - first_match);
    assert!(grown < 100_000 && last_match > first_match + 20);
}
