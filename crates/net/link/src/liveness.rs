//! Decides when the connection to the server has died without closing, as it does when this machine changes network.

use crate::Millis;

/// This often, we signal ourselves through the server.
const ECHO_MS: Millis = 3000;
const SILENCE_MS: Millis = 8000;
/// When every peer has fallen silent, and the server has been for this long, an echo is sent at once.
const DOUBT_MS: Millis = 300;
/// That echo has two round trips and this long to come back.
const DOUBTED_ECHO_MS: Millis = 600;
/// At most this much of a gap between two polls counts as waiting, since a stalled program hears nothing.
const LONGEST_STEP_MS: Millis = 50;

#[derive(Clone, Copy, PartialEq)]
pub enum Verdict {
    Alive,
    EchoIsDue,
    Dead,
}

#[derive(Default)]
pub struct Liveness {
    heard_at: Millis,
    echoed_at: Millis,
    judged_at: Millis,
    rtt_ms: Millis,
    /// How long an echo that was sent in doubt has been waited for.
    doubted_ms: Option<Millis>,
}

impl Liveness {
    /// Call on starting to connect, and for everything that the server sends.
    pub fn note_heard(&mut self, now: Millis) {
        self.heard_at = now;
        self.doubted_ms = None;
    }

    pub fn note_echo(&mut self, now: Millis) {
        self.rtt_ms = now - self.echoed_at;
    }

    /// `is_in_doubt` says that there are peers, and that all of them have fallen silent.
    pub fn judge(&mut self, is_in_doubt: bool, now: Millis) -> Verdict {
        let step_ms = (now - std::mem::replace(&mut self.judged_at, now)).min(LONGEST_STEP_MS);
        self.doubted_ms = self.doubted_ms.filter(|_| is_in_doubt).map(|waited_ms| waited_ms + step_ms);
        if now > self.heard_at + SILENCE_MS || self.doubted_ms > Some(DOUBTED_ECHO_MS + 2 * self.rtt_ms) {
            return Verdict::Dead;
        }
        if is_in_doubt && self.doubted_ms.is_none() && now >= self.heard_at + DOUBT_MS {
            self.doubted_ms = Some(0);
        } else if now < self.echoed_at + ECHO_MS {
            return Verdict::Alive;
        }
        self.echoed_at = now;
        Verdict::EchoIsDue
    }
}
