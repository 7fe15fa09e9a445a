//! Carries out GGRS's requests to save, load and advance, for a live head and for SyncTest alike.

use ggrs::{Frame, GgrsRequest};

use crate::epoch::WINDOW_TICKS_RANGE;
use crate::game::Game;
use crate::input::{Input, Inputs, MAX_SEATS, SeatIndex, Tick};

/// More saved worlds are kept than the deepest rollback needs.
const SAVED_WORLDS: usize = *WINDOW_TICKS_RANGE.end() as usize + 4;

pub struct Config;

impl ggrs::Config for Config {
    type Input = Input;
    type InputPredictor = ggrs::PredictRepeatLast;
    /// Worlds are saved in [`Timeline`] instead, where saving is one copy and drawing can read them.
    type State = ();
    type Address = ggrs::PlayerHandle;
}

pub type StepFn<G> = fn(&mut <G as Game>::World, &<G as Game>::Map, &Inputs, &mut <G as Game>::Events);

/// One thing that has happened to the head.
pub enum HeadStep<'a, G: Game> {
    /// The head has gone back to this tick, so whatever it predicted after that may not happen.
    RolledBack(Tick),
    /// The head has been reset to the tail, so whatever it predicted before may not happen.
    Restarted,
    /// The head has been stepped to `world`, perhaps not for the first time on this tick.
    Predicted { world: &'a G::World, events: &'a G::Events },
}

/// The world at GGRS's current frame, and at each of the frames just before.
///
/// Frame 0 is never stepped. It gives GGRS each player's last input to predict from. Otherwise GGRS would start
/// from a blank input, and so release every held button.
pub struct Timeline<G: Game> {
    pub world: Box<G::World>,
    /// The seat of each GGRS player handle.
    pub seats: Vec<SeatIndex>,
    /// SyncTest needs a checksum of each saved world. A live head does not, since peers compare tails.
    takes_checksums: bool,
    step: StepFn<G>,
    frame: Frame,
    saved: Box<[G::World]>,
    events: G::Events,
}

impl<G: Game> Timeline<G> {
    /// Makes a timeline that also hashes every world that it saves, for a SyncTest to compare.
    pub fn with_checksums(step: StepFn<G>) -> Self {
        Self { takes_checksums: true, ..Self::new(step) }
    }

    pub fn new(step: StepFn<G>) -> Self {
        Self {
            world: bytemuck::zeroed_box(),
            seats: Vec::new(),
            takes_checksums: false,
            step,
            frame: 0,
            saved: bytemuck::zeroed_slice_box(SAVED_WORLDS),
            events: G::Events::default(),
        }
    }

    pub fn restart(&mut self, world: &G::World, seats: Vec<SeatIndex>) {
        *self.world = *world;
        self.seats = seats;
        self.frame = 0;
    }

    /// Returns the world of `ticks` ago as it was last simulated, if it is still kept.
    pub fn world_ticks_ago(&self, ticks: u32) -> Option<&G::World> {
        let frame = (self.frame as usize).checked_sub(ticks as usize)?;
        match ticks as usize {
            0 => Some(&self.world),
            1..SAVED_WORLDS => Some(&self.saved[frame % SAVED_WORLDS]),
            _ => None,
        }
    }

    /// Carries out `requests`, and returns how many ticks were rolled back.
    pub fn fulfil(
        &mut self,
        requests: Vec<GgrsRequest<Config>>,
        map: &G::Map,
        on_step: &mut dyn FnMut(HeadStep<G>),
    ) -> u32 {
        let mut depth = 0;
        for request in requests {
            match request {
                GgrsRequest::SaveGameState { cell, frame } => {
                    G::copy_world(&mut self.saved[frame as usize % SAVED_WORLDS], &self.world);
                    cell.save(frame, None, self.takes_checksums.then(|| G::checksum(&self.world).into()));
                }
                GgrsRequest::LoadGameState { frame, .. } => {
                    depth = (self.frame - frame) as u32;
                    self.frame = frame;
                    G::copy_world(&mut self.world, &self.saved[frame as usize % SAVED_WORLDS]);
                    on_step(HeadStep::RolledBack(G::tick(&self.world)));
                }
                GgrsRequest::AdvanceFrame { .. } if self.frame == 0 => self.frame = 1,
                GgrsRequest::AdvanceFrame { inputs } => {
                    let mut row = [G::AWAY; MAX_SEATS];
                    for (&seat, (input, _)) in self.seats.iter().zip(inputs) {
                        row[seat] = input;
                    }
                    (self.step)(&mut self.world, map, &row, &mut self.events);
                    self.frame += 1;
                    on_step(HeadStep::Predicted { world: &self.world, events: &self.events });
                }
            }
        }
        depth
    }
}
