//! The direct path to one peer: a series of attempts at a WebRTC link, which get rarer and finally stop.

use relay::TokenBucket;
use serde::{Deserialize, Serialize};

use crate::health::Health;
use crate::transport::{Link, LinkSignal, LinkState};
use crate::{Millis, Packet};

/// An attempt fails if it has not opened after this long.
pub const OPEN_MS: Millis = 10_000;
/// An open link fails if it carries nothing useful for this long, provided that another can be tried.
const USELESS_MS: Millis = 5000;
/// A useless link that cannot be replaced is kept for this long. WebRTC itself takes about as long to give
/// up.
const ABANDONED_MS: Millis = 30_000;
/// The wait after a failure starts at this and doubles each time, up to [`MAX_REDIAL_MS`].
const REDIAL_MS: Millis = 1000;
const MAX_REDIAL_MS: Millis = 300_000;
/// Attempts stop after this many failures, or about half an hour, because a browser never frees all that an
/// attempt uses.
const MAX_FAILURES: u32 = 14;
/// Once a link has worked for this long, earlier failures no longer count.
const FORGET_FAILURES_MS: Millis = 60_000;
/// Limits the offers that are accepted from one peer, since each costs a whole WebRTC connection.
const OFFER_BUDGET: TokenBucket = TokenBucket::new(6.0, 0.2);

/// One step in the negotiation of one attempt.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Negotiation {
    pub attempt: u32,
    pub signal: LinkSignal,
}

struct Attempt {
    link: Box<dyn Link>,
    health: Health,
    /// When the link opened, or until then, when the attempt began.
    since: Millis,
    useful_at: Millis,
}

pub struct Direct {
    attempt: Option<Attempt>,
    /// Numbers the attempts, so that a late signal for an earlier one can be ignored.
    number: u32,
    failures: u32,
    redial_at: Millis,
    offers: TokenBucket,
}

impl Direct {
    pub fn new() -> Self {
        Self { attempt: None, number: 0, failures: 0, redial_at: 0, offers: OFFER_BUDGET }
    }

    pub fn has_link(&self) -> bool {
        self.attempt.is_some()
    }

    /// Returns `None` unless there is an open link.
    pub fn health(&self) -> Option<&Health> {
        let open = self.attempt.as_ref().filter(|attempt| attempt.link.state() == LinkState::Open);
        open.map(|attempt| &attempt.health)
    }

    pub fn health_mut(&mut self) -> Option<&mut Health> {
        let open = self.attempt.as_mut().filter(|attempt| attempt.link.state() == LinkState::Open);
        open.map(|attempt| &mut attempt.health)
    }

    pub fn uses_turn(&self) -> bool {
        self.attempt.as_ref().is_some_and(|attempt| attempt.link.uses_turn() == Some(true))
    }

    /// Forgets past failures. Call when either end reconnects to the server, since it may now be on a better
    /// network.
    pub fn forget_failures(&mut self) {
        self.failures = 0;
        self.redial_at = 0;
    }

    pub fn send(&mut self, packet: Packet) {
        if let Some(attempt) = &mut self.attempt {
            attempt.link.send(packet);
        }
    }

    pub fn receive(&mut self, now: Millis) -> Vec<Packet> {
        let Some(attempt) = &mut self.attempt else { return Vec::new() };
        let was_opening = attempt.link.state() == LinkState::Opening;
        let packets = attempt.link.receive();
        if was_opening && attempt.link.state() == LinkState::Open {
            attempt.since = now;
            attempt.useful_at = now;
        }
        packets
    }

    /// Counts the link as useful, since it is idle on purpose.
    pub fn excuse(&mut self, now: Millis) {
        self.attempt.iter_mut().for_each(|attempt| attempt.useful_at = now);
    }

    /// Ends the attempt if it has failed. With no relay, a link that carries anything at all is kept.
    pub fn end_if_failed(&mut self, can_redial: bool, has_relay: bool, now: Millis) {
        let Some(Attempt { link, health, since, useful_at }) = &mut self.attempt else { return };
        if health.carries_messages(now) || (!has_relay && health.heard_at == Some(now)) {
            *useful_at = now;
        }
        if *useful_at > *since + FORGET_FAILURES_MS {
            self.failures = 0;
        }
        let has_failed = match link.state() {
            LinkState::Opening => now > *since + OPEN_MS,
            LinkState::Open => now > *useful_at + if can_redial { USELESS_MS } else { ABANDONED_MS },
            LinkState::Closed => true,
        };
        if has_failed {
            self.attempt = None;
            self.fail(now);
        }
    }

    fn fail(&mut self, now: Millis) {
        self.redial_at = now + (REDIAL_MS << self.failures.min(MAX_FAILURES)).min(MAX_REDIAL_MS);
        self.failures = self.failures.saturating_add(1);
    }

    /// Begins an attempt, if one is due.
    pub fn dial(&mut self, open: impl FnOnce() -> Option<Box<dyn Link>>, now: Millis) {
        if self.attempt.is_none() && self.failures < MAX_FAILURES && now >= self.redial_at {
            self.begin(self.number.wrapping_add(1), open(), now);
        }
    }

    /// Accepts the peer's offer, replacing any earlier attempt.
    pub fn accept(&mut self, number: u32, open: impl FnOnce() -> Option<Box<dyn Link>>, now: Millis) {
        if self.offers.spend(1.0, now) {
            self.begin(number, open(), now);
        }
    }

    fn begin(&mut self, number: u32, link: Option<Box<dyn Link>>, now: Millis) {
        self.number = number;
        self.attempt = link.map(|link| Attempt { link, health: Health::new(), since: now, useful_at: now });
        if self.attempt.is_none() {
            self.fail(now);
        }
    }

    pub fn take_signal(&mut self, step: &Negotiation) {
        if let Some(attempt) = self.attempt.as_mut().filter(|_| self.number == step.attempt) {
            attempt.link.take_signal(&step.signal);
        }
    }

    pub fn next_signal(&mut self) -> Option<Negotiation> {
        Some(Negotiation { attempt: self.number, signal: self.attempt.as_mut()?.link.next_signal()? })
    }
}
