//! One run of the head from a tail, through one GGRS session. GGRS predicts no further than the window. Past
//! that it is given made-up inputs for whoever is silent, which it treats as confirmed. So when the real
//! inputs arrive, the run has to be restarted from the tail.

use ggrs::Frame;

use super::session::Session;
use super::timeline::{HeadStep, Timeline};
use crate::epoch::EpochId;
use crate::game::{Game, MissingInput};
use crate::input::{Input, MAX_SEATS, SeatIndex, Tick};
use crate::play::Match;

/// While someone's inputs keep arriving but stay overdue, the run is restarted no more often than this.
const RESTART_TICKS: Tick = 15;

pub struct Prediction {
    epoch: EpochId,
    session: Session,
    /// The tick that frame 1 steps from.
    start: Tick,
    /// The tick that the head was due to reach when this run began.
    begun_at: Tick,
    /// For each seat, the first tick that was given a made-up input.
    made_up_from: [Option<Tick>; MAX_SEATS],
}

fn made_up_input<G: Game>(current: &Match<G>, seat: SeatIndex) -> Input {
    let newest = current.inputs.stream(seat).and_then(|stream| stream.newest());
    G::stand_in_input(&current.tail, seat, MissingInput::Overdue { newest })
}

impl Prediction {
    /// Begins a run, and resets `timeline` to the tail.
    pub fn begin<G: Game>(
        current: &Match<G>,
        epoch: EpochId,
        own: SeatIndex,
        timeline: &mut Timeline<G>,
    ) -> Self {
        let tail = &current.tail;
        let seats: Vec<_> = (0..MAX_SEATS).filter(|&seat| current.inputs.stream(seat).is_some()).collect();
        let local = seats.iter().position(|&seat| seat == own).expect("a player has a stream");
        let mut session = Session::new(seats.len(), local, current.window_ticks as usize);
        let requests = session
            .advance(|handle, _| Some(G::stand_in_input(tail, seats[handle], MissingInput::BeforeTail)));
        timeline.restart(tail, seats);
        timeline.fulfil(requests.unwrap_or_default(), &current.map, &mut |_| {});
        Self { epoch, session, start: G::tick(tail), begun_at: current.head, made_up_from: [None; MAX_SEATS] }
    }

    /// Returns whether the run has to be restarted.
    pub fn is_outdated<G: Game>(&self, current: &Match<G>, epoch: EpochId) -> bool {
        let is_disproved = |seat: SeatIndex| {
            let known_end = current.inputs.stream(seat).map(|stream| stream.end());
            self.made_up_from[seat].is_some_and(|tick| known_end > Some(tick))
        };
        let is_due = || {
            current.head >= self.begun_at + RESTART_TICKS
                || !(0..MAX_SEATS).any(|seat| current.is_lagging(seat))
        };
        epoch != self.epoch || ((0..MAX_SEATS).any(is_disproved) && is_due())
    }

    /// Returns the newest tick of the head up to which every input of `seat` is real, or `None` if no member
    /// holds the seat.
    pub fn known_until<G: Game>(&self, seat: SeatIndex, timeline: &Timeline<G>) -> Option<Tick> {
        let handle = timeline.seats.iter().position(|&other| other == seat)?;
        Some(self.made_up_from[seat].unwrap_or(self.tick_of(self.session.first_missing(handle))))
    }

    fn tick_of(&self, frame: Frame) -> Tick {
        self.start + frame as Tick - 1
    }

    /// Gives GGRS the inputs that have come, and does what it asks. Returns how many ticks were rolled back, or
    /// `None` if the head could not move on.
    pub fn advance<G: Game>(
        &mut self,
        current: &Match<G>,
        timeline: &mut Timeline<G>,
        on_step: &mut dyn FnMut(HeadStep<G>),
    ) -> Option<u32> {
        let frame = self.session.frame();
        let now = self.tick_of(frame);
        let is_overdue = |tick: Tick| tick + current.window_ticks <= now;
        for &seat in &timeline.seats {
            let missing = current.inputs.stream(seat)?.end();
            if is_overdue(missing) {
                self.made_up_from[seat].get_or_insert(missing);
            }
        }
        let start = self.start;
        let requests = self.session.advance(|handle, frame| {
            let seat = timeline.seats[handle];
            let tick = start + frame as Tick - 1;
            current
                .inputs
                .stream(seat)?
                .at(tick)
                .or_else(|| is_overdue(tick).then(|| made_up_input(current, seat)))
        })?;
        let depth = timeline.fulfil(requests, &current.map, on_step);
        (self.session.frame() > frame).then_some(depth)
    }
}
