//! Pauses and slows an offline match. The session is sent a command only when the pause or the speed changes.

use super::RoomSession;
use crate::session::Command;

pub struct Pacing {
    is_paused: bool,
    speed: f32,
}

impl Default for Pacing {
    fn default() -> Self {
        Self { is_paused: false, speed: 1.0 }
    }
}

impl Pacing {
    /// A camp never pauses, because what is built on its pages has to reach the room.
    pub fn can_pause(session: &RoomSession) -> bool {
        session.is_offline_game() && session.camp().is_none()
    }

    /// Asks for a pause while an overlay or the chat covers the match. An online session ignores the request.
    pub fn set_covered(&mut self, session: &RoomSession, is_covered: bool) {
        let is_paused = is_covered && session.camp().is_none();
        if self.is_paused != is_paused {
            self.is_paused = is_paused;
            session.command(Command::Pause(is_paused));
        }
    }

    pub fn is_paused(&self) -> bool {
        self.is_paused
    }

    /// The share of its full speed that the match runs at.
    pub fn speed(&self) -> f32 {
        self.speed
    }

    /// Does nothing unless the game is offline.
    pub fn set_speed(&mut self, session: &RoomSession, speed: f32) {
        if session.is_offline_game() && self.speed != speed {
            self.speed = speed;
            session.command(Command::Speed(speed));
        }
    }
}
