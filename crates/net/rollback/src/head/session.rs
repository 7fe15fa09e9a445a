//! One GGRS session, whose inputs all come from this machine. The tests here pin the behaviour that is relied
//! on.

use std::time::Duration;

use ggrs::{Frame, GgrsRequest, P2PSession, PlayerHandle, PlayerType, SessionBuilder, SessionState};

use super::socket::{Delivery, LocalSocket};
use super::timeline::Config;
use crate::input::Input;

/// GGRS must never decide that a peer has gone, since with three or more players that makes it panic.
/// `Duration::MAX` would overflow.
const NEVER: Duration = Duration::from_secs(24 * 60 * 60);
/// GGRS's handshake takes five round trips, and the local socket answers one on each poll.
const MAX_HANDSHAKE_POLLS: usize = 32;

/// How far one remote player's inputs have been handed over.
#[derive(Clone, Copy, Default)]
struct Delivered {
    next_frame: Frame,
    last_input: Input,
}

pub struct Session {
    ggrs: P2PSession<Config>,
    socket: LocalSocket,
    local: PlayerHandle,
    delivered: Vec<Delivered>,
}

impl Session {
    pub fn new(players: usize, local: PlayerHandle, window_ticks: usize) -> Self {
        let mut builder = SessionBuilder::new()
            .with_num_players(players)
            .expect("an epoch has members")
            .with_disconnect_timeout(NEVER)
            .with_disconnect_notify_delay(NEVER)
            // GGRS counts its window from one frame earlier than this crate does.
            .with_max_prediction_window(window_ticks + 1);
        for handle in 0..players {
            let kind = if handle == local { PlayerType::Local } else { PlayerType::Remote(handle) };
            builder = builder.add_player(kind, handle).expect("each handle is added once");
        }
        let socket = LocalSocket::default();
        let mut ggrs = builder.start_p2p_session(socket.clone()).expect("every handle has a player");
        let is_running = (0..MAX_HANDSHAKE_POLLS).any(|_| {
            ggrs.poll_remote_clients();
            ggrs.current_state() == SessionState::Running
        });
        assert!(is_running, "GGRS did not accept the socket's handshake, so its messages have changed");
        Self { ggrs, socket, local, delivered: vec![Delivered::default(); players] }
    }

    pub fn frame(&self) -> Frame {
        self.ggrs.current_frame()
    }

    /// Returns the first frame for which GGRS has no input from that player.
    pub fn first_missing(&self, handle: PlayerHandle) -> Frame {
        if handle == self.local { self.frame() } else { self.delivered[handle].next_frame }
    }

    /// Gives GGRS every input that `input_at` has up to the current frame, and returns GGRS's requests.
    /// Returns `None` if the local player's input is missing.
    pub fn advance(
        &mut self,
        input_at: impl Fn(PlayerHandle, Frame) -> Option<Input>,
    ) -> Option<Vec<GgrsRequest<Config>>> {
        let frame = self.frame();
        self.ggrs.add_local_input(self.local, input_at(self.local, frame)?).expect("the handle is local");
        let players = self.delivered.len();
        for (from, delivered) in self.delivered.iter_mut().enumerate().filter(|(from, _)| *from != self.local)
        {
            let inputs: Vec<_> =
                (delivered.next_frame..=frame).map_while(|frame| input_at(from, frame)).collect();
            let Some(&last_input) = inputs.last() else { continue };
            self.socket.deliver(&Delivery {
                from,
                players,
                first_frame: delivered.next_frame,
                previous: delivered.last_input,
                inputs: &inputs,
                acknowledged: frame - 1,
            });
            *delivered = Delivered { next_frame: delivered.next_frame + inputs.len() as Frame, last_input };
        }
        let requests = self.ggrs.advance_frame().expect("the session is running, and has our input");
        // GGRS's events are of no use here, but pile up unless they are drained.
        self.ggrs.events();
        Some(requests)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const PLAYERS: usize = 3;

    /// Returns an input that differs in every byte for every player and frame.
    fn input(handle: PlayerHandle, frame: Frame) -> Input {
        Input::from_bits((frame as u32 * 16 + handle as u32 + 1).wrapping_mul(0x9e37_79b9))
    }

    /// Carries out the requests, on a record of the inputs that each frame was last stepped with. Returns
    /// whether there was a rollback.
    fn fulfil(requests: Vec<GgrsRequest<Config>>, played: &mut Vec<Vec<Input>>) -> bool {
        let mut has_rolled_back = false;
        for request in requests {
            match request {
                GgrsRequest::SaveGameState { cell, frame } => cell.save(frame, None, None),
                GgrsRequest::LoadGameState { frame, .. } => {
                    played.truncate(frame as usize);
                    has_rolled_back = true;
                }
                GgrsRequest::AdvanceFrame { inputs } => {
                    played.push(inputs.iter().map(|(input, _)| *input).collect())
                }
            }
        }
        has_rolled_back
    }

    #[test]
    fn ggrs_reads_every_input_that_is_fed_to_it_however_late_and_for_longer_than_its_queue() {
        let mut session = Session::new(PLAYERS, 1, 30);
        let mut played = Vec::new();
        let mut rollbacks = 0;
        for now in 0..=700 {
            // Player 0's come in bursts of twenty, and player 2's one at a time.
            let has_arrived = |handle, frame| handle != 0 || frame <= now / 20 * 20;
            let requests =
                session.advance(|handle, frame| has_arrived(handle, frame).then(|| input(handle, frame)));
            rollbacks += u32::from(fulfil(requests.unwrap(), &mut played));
        }
        let sent: Vec<Vec<_>> =
            (0..=700).map(|frame| (0..PLAYERS).map(|handle| input(handle, frame)).collect()).collect();
        assert_eq!(played, sent);
        assert_eq!(rollbacks, 700 / 20);
    }

    #[test]
    fn ggrs_repeats_a_silent_players_last_input_for_the_whole_window_and_then_stalls() {
        let mut session = Session::new(2, 0, 8);
        let mut played = Vec::new();
        for _ in 0..20 {
            let requests =
                session.advance(|handle, frame| (handle == 0 || frame == 0).then(|| input(handle, frame)));
            fulfil(requests.unwrap(), &mut played);
        }
        let guesses: Vec<_> = played[1..].iter().map(|inputs| inputs[1]).collect();
        assert_eq!(guesses, [input(1, 0); 8]);
    }
}
