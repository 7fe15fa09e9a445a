//! The relay, which forwards envelopes between the peers of a room, up to its limits. It cannot read their
//! contents.

use std::net::IpAddr;
use std::sync::{Mutex, PoisonError};
use std::time::{Duration, Instant};

use relay::{Delivery, TokenBucket};

use crate::refusal::Refusal;
use crate::rooms::RoomMember;
use crate::{Shared, now_ms};

const BURST_SECONDS: f64 = 10.0;
/// A message counts as this much more than its size, so that a flood of small ones is limited too.
const MESSAGE_COST_BYTES: usize = 64;
const TOTAL_BURST_SECONDS: f64 = 2.0;
/// A connection may start to use the relay only while less than this share of the total is in use. The rest
/// is kept for those who already use it, since their traffic grows when their lobbies become matches.
const NEWCOMERS_PERCENT: usize = 70;
/// A bucket that is fuller than this is not being drawn on faster than it fills.
const NEARLY_FULL: f64 = 0.9;
/// A connection that has not relayed for this long is a newcomer again. A refusal is repeated no more often.
const LAPSE: Duration = Duration::from_secs(5);

/// The relay's bandwidth, which all connections share.
pub struct Capacity(Mutex<Buckets>);

struct Buckets {
    total: TokenBucket,
    /// All traffic is also drawn from this bucket, which fills more slowly.
    for_newcomers: TokenBucket,
}

#[derive(Clone, Copy)]
enum User {
    Newcomer,
    /// The connection is sending faster than its own limit, by using up its burst.
    Bursting,
    Steady,
}

impl Capacity {
    pub fn new(bytes_per_second: usize) -> Self {
        let for_newcomers = (bytes_per_second.saturating_mul(NEWCOMERS_PERCENT) / 100).max(1);
        Self(Mutex::new(Buckets {
            total: TokenBucket::with_burst_seconds(bytes_per_second, TOTAL_BURST_SECONDS),
            for_newcomers: TokenBucket::with_burst_seconds(for_newcomers, TOTAL_BURST_SECONDS),
        }))
    }

    fn take(&self, bytes: usize, user: User) -> bool {
        let Buckets { total, for_newcomers } = &mut *self.0.lock().unwrap_or_else(PoisonError::into_inner);
        let is_welcome = match user {
            User::Newcomer => for_newcomers.fullness(now_ms()) >= NEARLY_FULL,
            User::Bursting => total.fullness(now_ms()) >= 0.5,
            User::Steady => true,
        };
        let is_taken = is_welcome && total.spend(bytes as f64, now_ms());
        if is_taken {
            for_newcomers.drain(bytes as f64, now_ms());
        }
        is_taken
    }
}

/// One connection's use of the relay.
pub struct Relaying<'a> {
    shared: &'a Shared,
    origin: IpAddr,
    allowance: TokenBucket,
    relayed_at: Option<Instant>,
    refused_at: Option<Instant>,
}

fn is_recent(moment: Option<Instant>) -> bool {
    moment.is_some_and(|at| at.elapsed() < LAPSE)
}

impl<'a> Relaying<'a> {
    pub fn new(shared: &'a Shared, origin: IpAddr) -> Self {
        let allowance = TokenBucket::with_burst_seconds(shared.config.max_relay_rate, BURST_SECONDS);
        Self { shared, origin, allowance, relayed_at: None, refused_at: None }
    }

    /// Forwards a batch of envelopes. An error ends the connection. If the relay is off or full, the peer is
    /// only told so, since a direct link may still open.
    pub fn forward(&mut self, batch: &[u8], member: &RoomMember) -> Result<(), Refusal> {
        let Shared { config, capacity, metrics, .. } = self.shared;
        let deliveries = Delivery::unpack(batch).ok_or(Refusal::Malformed)?;
        // A copied frame counts as all of its copies.
        let bytes = batch.len().max(deliveries.iter().map(Delivery::bytes).sum());
        if !self.allowance.spend((bytes + MESSAGE_COST_BYTES) as f64, now_ms()) {
            return Err(Refusal::RelayRate(config.max_relay_rate));
        }
        if config.no_relay {
            self.refuse(Refusal::NoRelay, member);
        } else if capacity.take(bytes, self.user()) {
            self.relayed_at = Some(Instant::now());
            metrics.relayed_bytes.add(bytes);
            metrics.relayed_envelopes.add(deliveries.len());
            metrics.stale_envelopes.add(member.relay(&deliveries));
        } else {
            self.refuse(Refusal::RelayTotal(config.max_relay_total), member);
        }
        Ok(())
    }

    fn user(&mut self) -> User {
        if !is_recent(self.relayed_at) {
            User::Newcomer
        } else if self.allowance.fullness(now_ms()) < NEARLY_FULL {
            User::Bursting
        } else {
            User::Steady
        }
    }

    fn refuse(&mut self, refusal: Refusal, member: &RoomMember) {
        self.relayed_at = None;
        if !is_recent(self.refused_at) {
            self.refused_at = Some(Instant::now());
            self.shared.record_refusal(refusal, self.origin);
            member.tell_self(serde_json::json!({ "RelayRefused": refusal.to_string() }).to_string());
        }
    }
}
