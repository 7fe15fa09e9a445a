//! Converts a room's recordings for the replay recorder, and into the scenes that killcams and highlights show.

use std::sync::Arc;

use lobby::{Recording, SeatView};
use replay::Recorder;
use scene::{Participant, RecordedTick};
use sim::Map;

use crate::wording;

pub fn participants(seats: &[SeatView]) -> Vec<Participant> {
    let participant = |SeatView { seat, team, info, is_players, .. }: &SeatView| Participant {
        seat: *seat,
        team: *team,
        name: if *is_players { &info.name } else { wording::bot_name(&info.name) }.to_owned(),
        colour: info.colour,
        body: info.body,
        banner: info.banner,
    };
    seats.iter().map(participant).collect()
}

pub fn record(recorder: &mut Recorder, recording: &Recording) {
    match recording {
        Recording::EpochBegan { map, tail, seats } => recorder.add_snapshot(map, tail, &participants(seats)),
        Recording::Tick { inputs, events, tail } => recorder.add_tick(inputs, events.iter().copied(), tail),
    }
}

/// Makes a scene of each confirmed tick.
#[derive(Default)]
pub struct SceneCapture {
    /// The map that the match began on.
    map: Option<Map>,
}

impl SceneCapture {
    pub fn take(&mut self, recording: &Recording) -> Option<Arc<RecordedTick>> {
        match recording {
            Recording::EpochBegan { map, .. } => {
                self.map = Some(map.clone());
                None
            }
            Recording::Tick { events, tail, .. } => {
                Some(Arc::new(RecordedTick::of(&tail.map(self.map.as_ref()?).arena, tail, events.clone())))
            }
        }
    }
}
