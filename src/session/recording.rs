//! Joins the room to the replay recorder, neither of which knows the other.

use replay::Recorder;
use room::{Recording, SeatView};
use scene::Participant;

pub fn participants(seats: &[SeatView]) -> Vec<Participant> {
    let participant = |SeatView { seat, team, profile, .. }: &SeatView| Participant {
        seat: *seat,
        team: *team,
        name: profile.name.to_string(),
        colour: profile.colour,
        body: profile.body,
    };
    seats.iter().map(participant).collect()
}

pub fn record(recorder: &mut Recorder, recording: &Recording) {
    match recording {
        Recording::EpochBegan { map, tail, seats } => recorder.add_snapshot(map, tail, &participants(seats)),
        Recording::Tick { inputs, events, tail } => recorder.add_tick(inputs, events.iter().copied(), tail),
    }
}
