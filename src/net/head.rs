//! The head: the tail advanced to now on predicted inputs, by one GGRS session for each epoch.

use std::time::Duration;

use ggrs::{Frame, P2PSession, PlayerType, SessionBuilder, SessionState};

use super::ggrs_feed::Feed;
use super::rollback::{Config, Rollback};
use super::room::Game;
use super::{EpochId, Happening};
use crate::sim::{self, Input, Seat, Tick, Vec2, World};

/// GGRS must never decide that a peer has gone, since with three or more that panics. `Duration::MAX` overflows.
const NEVER: Duration = Duration::from_secs(24 * 60 * 60);

struct Session {
    epoch: EpochId,
    ggrs: P2PSession<Config>,
    feed: Feed,
    /// The tick that frame 1 steps from.
    start: Tick,
    /// For each handle: the next frame to deliver, and the input before it.
    delivered: Vec<(Frame, Input)>,
}

#[derive(Clone, Copy, Debug, Default)]
pub struct Rollbacks {
    pub count: u64,
    /// In ticks, of the newest tick's.
    pub depth: u32,
}

pub struct Head {
    pub rollbacks: Rollbacks,
    rollback: Rollback,
    session: Option<Session>,
}

impl Head {
    pub fn new() -> Self {
        Self { rollbacks: Rollbacks::default(), rollback: Rollback::new(sim::step, false), session: None }
    }

    pub fn world(&self) -> &World {
        &self.rollback.world
    }

    /// The world one tick before, to draw in between the two.
    pub fn previous(&self) -> &World {
        self.rollback.ago(1).unwrap_or(self.world())
    }

    /// Catches up with `game`, in which this peer plays `own`.
    pub fn follow(&mut self, game: &Game, epoch: EpochId, own: Seat, happenings: &mut Vec<Happening>) {
        let shown = self.world();
        let (shown_tick, shown) =
            (shown.tick, shown.fighters.each_ref().map(|fighter| (fighter.pos, life(fighter))));
        let mut changed = self.session.as_ref().is_none_or(|session| session.epoch != epoch);
        if changed {
            self.begin(game, epoch, own, happenings);
        }
        while self.world().tick < game.head.min(game.ledger.confirmed() + game.window_ticks)
            && self.advance(game, own, happenings)
        {
            changed = true;
        }

        let redone = self.world().tick.checked_sub(shown_tick).and_then(|ticks| self.rollback.ago(ticks));
        for (seat, fighter) in redone.filter(|_| changed).into_iter().flat_map(World::living) {
            let (was_at, was_life) = shown[seat.index()];
            if was_life == life(fighter) && was_at - fighter.pos != Vec2::ZERO {
                happenings.push(Happening::Corrected(seat, was_at - fighter.pos));
            }
        }
    }

    fn begin(&mut self, game: &Game, epoch: EpochId, own: Seat, happenings: &mut Vec<Happening>) {
        let (tail, feed) = (&game.ledger.tail, Feed::default());
        let seats: Vec<_> = Seat::all().filter(|&seat| game.ledger.stream(seat).is_some()).collect();
        let builder = SessionBuilder::new().with_num_players(seats.len()).and_then(|builder| {
            let role =
                |handle, seat| if seat == own { PlayerType::Local } else { PlayerType::Remote(handle) };
            seats
                .iter()
                .enumerate()
                .try_fold(builder, |builder, (handle, &seat)| builder.add_player(role(handle, seat), handle))
        });
        let builder = builder
            .expect("an epoch has members")
            .with_disconnect_timeout(NEVER)
            .with_disconnect_notify_delay(NEVER);
        // The room stalls the head at the window. GGRS counts from one frame earlier.
        let builder = builder.with_max_prediction_window(game.window_ticks as usize + 1);
        let mut ggrs = builder.start_p2p_session(feed.clone()).expect("every handle has a player");
        while ggrs.current_state() != SessionState::Running {
            ggrs.poll_remote_clients();
        }

        let mut delivered = Vec::new();
        for (handle, &seat) in seats.iter().enumerate() {
            let last_input = tail[seat].last_input;
            delivered.push((1, last_input));
            if seat == own {
                ggrs.add_local_input(handle, last_input).expect("the handle is local");
            } else {
                feed.deliver(handle, seats.len(), (0, ggrs::NULL_FRAME), Input::IDLE, &[last_input]);
            }
        }
        self.rollback.restart(tail, seats);
        self.rollback.fulfil(
            ggrs.advance_frame().expect("the session is running"),
            &game.ledger.map.arena,
            happenings,
        );
        self.session = Some(Session { epoch, ggrs, feed, start: tail.tick, delivered });
    }

    /// Gives GGRS the inputs that have come, up to the frame in hand, and does what it asks. Returns
    /// whether the head moved on.
    fn advance(&mut self, game: &Game, own: Seat, happenings: &mut Vec<Happening>) -> bool {
        let Some(session) = &mut self.session else { return false };
        let (frame, players) = (session.ggrs.current_frame(), self.rollback.seats.len());
        let tick_of = |frame: Frame| session.start + frame as Tick - 1;
        for (handle, &seat) in self.rollback.seats.iter().enumerate() {
            let input_at = |frame| game.ledger.stream(seat)?.at(tick_of(frame));
            if seat == own {
                let Some(input) = input_at(frame) else { return false };
                session.ggrs.add_local_input(handle, input).expect("the handle is local");
                continue;
            }
            let (next, previous) = &mut session.delivered[handle];
            let inputs: Vec<_> = (*next..=frame).map_while(input_at).collect();
            if let Some(&newest) = inputs.last() {
                session.feed.deliver(handle, players, (*next, frame - 1), *previous, &inputs);
                (*next, *previous) = (*next + inputs.len() as Frame, newest);
            }
        }
        let requests = session.ggrs.advance_frame().expect("the session is running, and has our input");
        session.ggrs.events();
        self.rollbacks.depth = self.rollback.fulfil(requests, &game.ledger.map.arena, happenings);
        self.rollbacks.count += u64::from(self.rollbacks.depth > 0);
        session.ggrs.current_frame() > frame
    }
}

/// Tells one life of one fighter from any other. A correction is smoothed only within a life.
fn life(fighter: &sim::Fighter) -> (u16, u16, bool) {
    (fighter.tenant, fighter.score.deaths, fighter.is_alive())
}
