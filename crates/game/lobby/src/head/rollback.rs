//! Carries out GGRS's requests to save, load and advance, for a live head and for SyncTest alike.

use ggrs::{Frame, GgrsRequest};

use crate::MatchEvent;
use crate::settings::WINDOW_TICKS;
use sim::{Arena, Events, Input, Inputs, MAX_SEATS, Seat, World};

/// More than the deepest rollback.
const SNAPSHOTS: usize = *WINDOW_TICKS.end() as usize + 4;

pub struct Config;

impl ggrs::Config for Config {
    type Input = Input;
    type InputPredictor = ggrs::PredictRepeatLast;
    /// Snapshots are kept in [`Rollback`], where saving is one copy and drawing can read them.
    type State = ();
    type Address = ggrs::PlayerHandle;
}

pub type Step = fn(&mut World, &Arena, &Inputs, &mut Events);

/// The world at GGRS's current frame, and at each of the frames just before.
///
/// Frame 0 is never stepped. It gives GGRS each player's last input to predict from, where it would
/// otherwise start from a blank one and drop every held shield.
pub struct Rollback {
    pub world: Box<World>,
    /// The seat of each GGRS player handle.
    pub seats: Vec<Seat>,
    /// SyncTest compares these. A live head has no use for them, since peers compare tails.
    takes_checksums: bool,
    step: Step,
    frame: Frame,
    snapshots: Box<[World]>,
    events: Events,
}

impl Rollback {
    pub fn new(step: Step, takes_checksums: bool) -> Self {
        Self {
            world: bytemuck::zeroed_box(),
            seats: Vec::new(),
            takes_checksums,
            step,
            frame: 0,
            snapshots: bytemuck::zeroed_slice_box(SNAPSHOTS),
            events: Events::default(),
        }
    }

    pub fn restart(&mut self, world: &World, seats: Vec<Seat>) {
        *self.world = *world;
        self.seats = seats;
        self.frame = 0;
    }

    /// The world as it now appears to have been `ticks` ago, if that is still kept.
    pub fn ago(&self, ticks: u32) -> Option<&World> {
        let frame = (self.frame as usize).checked_sub(ticks as usize)?;
        match ticks as usize {
            0 => Some(&self.world),
            1..SNAPSHOTS => Some(&self.snapshots[frame % SNAPSHOTS]),
            _ => None,
        }
    }

    /// Returns how many ticks were rolled back.
    pub fn fulfil(
        &mut self,
        requests: Vec<GgrsRequest<Config>>,
        arena: &Arena,
        events: &mut Vec<MatchEvent>,
    ) -> u32 {
        let mut depth = 0;
        for request in requests {
            match request {
                GgrsRequest::SaveGameState { cell, frame } => {
                    self.snapshots[frame as usize % SNAPSHOTS].copy_from(&self.world);
                    cell.save(frame, None, self.takes_checksums.then(|| self.world.checksum().into()));
                }
                GgrsRequest::LoadGameState { frame, .. } => {
                    depth = (self.frame - frame) as u32;
                    self.frame = frame;
                    self.world.copy_from(&self.snapshots[frame as usize % SNAPSHOTS]);
                }
                GgrsRequest::AdvanceFrame { .. } if self.frame == 0 => self.frame = 1,
                GgrsRequest::AdvanceFrame { inputs } => {
                    let mut row = [Input::AWAY; MAX_SEATS];
                    for (seat, (input, _)) in self.seats.iter().zip(inputs) {
                        row[seat.index()] = input;
                    }
                    (self.step)(&mut self.world, arena, &row, &mut self.events);
                    self.frame += 1;
                    events.extend(
                        self.events.iter().map(|event| MatchEvent::Predicted(self.world.tick, event)),
                    );
                }
            }
        }
        depth
    }
}
