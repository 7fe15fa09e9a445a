//! One run of the head from a tail, through one GGRS session.
//!
//! GGRS predicts no further than the window. Past that it is given made-up inputs for whoever is silent, which it
//! takes for the truth. So once the real ones come, the run has to be made again from the tail.

use ggrs::Frame;
use sim::{Button, Input, MAX_SEATS, Seat, Tick};

use super::rollback::Rollback;
use super::session::Session;
use crate::{EpochId, Game, MatchEvent};

/// While someone's inputs keep coming but stay overdue, the run is made again no more often than this.
const REBUILD_TICKS: Tick = 15;

pub struct Prediction {
    epoch: EpochId,
    session: Session,
    /// The tick that frame 1 steps from.
    start: Tick,
    /// Where the head was due to be when this began.
    begun_at: Tick,
    /// For each seat, the first tick that was given a made-up input.
    made_up_from: [Option<Tick>; MAX_SEATS],
}

/// A silent player goes on as they were, so that nothing jumps, but holds their fire, so that nobody is hurt.
fn made_up_input(game: &Game, seat: Seat) -> Input {
    let newest = game.ledger.stream(seat).and_then(|stream| stream.newest());
    newest.unwrap_or(game.ledger.tail[seat].last_input).with(Button::Fire, false)
}

impl Prediction {
    /// Puts `rollback` at the tail.
    pub fn begin(game: &Game, epoch: EpochId, own: Seat, rollback: &mut Rollback) -> Self {
        let tail = &game.ledger.tail;
        let seats: Vec<_> = Seat::all().filter(|&seat| game.ledger.stream(seat).is_some()).collect();
        let local = seats.iter().position(|&seat| seat == own).expect("a player has a stream");
        let mut session = Session::new(seats.len(), local, game.window_ticks as usize);
        let requests = session.advance(|handle, _| Some(tail[seats[handle]].last_input));
        rollback.restart(tail, seats);
        rollback.fulfil(requests.unwrap_or_default(), &game.ledger.map.arena, &mut Vec::new());
        Self { epoch, session, start: tail.tick, begun_at: game.head, made_up_from: [None; MAX_SEATS] }
    }

    /// Whether it has to be made again.
    pub fn is_outdated(&self, game: &Game, epoch: EpochId) -> bool {
        let is_disproved = |seat: Seat| {
            let known_end = game.ledger.stream(seat).map(|stream| stream.end());
            self.made_up_from[seat.index()].is_some_and(|tick| known_end > Some(tick))
        };
        let is_due =
            || game.head >= self.begun_at + REBUILD_TICKS || !Seat::all().any(|seat| game.is_lagging(seat));
        epoch != self.epoch || (Seat::all().any(is_disproved) && is_due())
    }

    /// The newest tick of the head that rests on nothing but real inputs of that seat's. `None` for a bot's.
    pub fn known_until(&self, seat: Seat, rollback: &Rollback) -> Option<Tick> {
        let handle = rollback.seats.iter().position(|&other| other == seat)?;
        Some(self.made_up_from[seat.index()].unwrap_or(self.tick_of(self.session.first_missing(handle))))
    }

    fn tick_of(&self, frame: Frame) -> Tick {
        self.start + frame as Tick - 1
    }

    /// Gives GGRS the inputs that have come, and does what it asks. Returns how many ticks were rolled back, or
    /// `None` if the head could not move on.
    pub fn advance(
        &mut self,
        game: &Game,
        rollback: &mut Rollback,
        events: &mut Vec<MatchEvent>,
    ) -> Option<u32> {
        let frame = self.session.frame();
        let now = self.tick_of(frame);
        let is_overdue = |tick: Tick| tick + game.window_ticks <= now;
        for &seat in &rollback.seats {
            let missing = game.ledger.stream(seat)?.end();
            if is_overdue(missing) {
                self.made_up_from[seat.index()].get_or_insert(missing);
            }
        }
        let start = self.start;
        let requests = self.session.advance(|handle, frame| {
            let seat = rollback.seats[handle];
            let tick = start + frame as Tick - 1;
            game.ledger.stream(seat)?.at(tick).or_else(|| is_overdue(tick).then(|| made_up_input(game, seat)))
        })?;
        let depth = rollback.fulfil(requests, &game.ledger.map.arena, events);
        (self.session.frame() > frame).then_some(depth)
    }
}
