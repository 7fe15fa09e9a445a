//! Every timeout of the room protocol, shortest first within each group. The assertions at the end check how
//! they relate. Where a comment mentions round trips, the code adds the measured one, which is at most
//! [`MAX_RTT_MS`].

use link::Millis;

use crate::input::{TICKS_PER_SECOND, Tick};

// Hearing a peer

/// How often peers who are not playing together exchange heartbeats.
pub const IDLE_HEARTBEAT_MS: Millis = 100;
/// A peer's clock is only followed while its heartbeats are this fresh.
pub const CLOCK_FRESH_MS: Millis = 150;
/// A peer that is quiet for this long is fading: packet loss no longer explains it. If the coordinator is
/// fading, the other members resend its last commit.
pub const FADING_MS: Millis = 250;
/// A message is repeated if it has had no effect after a round trip and this long.
pub const RETRY_MS: Millis = 250;
/// When two other members stop hearing each other, one is dropped after half a round trip and this long. If
/// one of them has in fact crashed, the coordinator notices for itself in that time.
pub const BROKEN_LINK_MS: Millis = 400;
/// A peer that still sends heartbeats counts as silent once its next input is overdue by a round trip and
/// this long.
pub const STUCK_MS: Millis = 700;
/// A peer that has sent nothing for this long is dropped. If our own clock jumps this far, we assume that we
/// were dropped.
pub const SILENCE_MS: Millis = 900;
/// Waits grow with the round trip only up to this, so that no peer can stretch them by dawdling.
pub const MAX_RTT_MS: Millis = 2000;

// Changing epoch

/// The least time between changes that only let players in.
pub const JOIN_SPACING_MS: Millis = 300;
/// A second peer with a seated player's key waits this long in case the first is dead, as after a reload. If
/// the first is alive, as with a duplicated tab, the second gets a new seat.
pub const SAME_PLAYER_WAIT_MS: Millis = 2000;
/// The coordinator waits for reports for two round trips and this long, which allows the reliable channel to
/// resend.
pub const REPORT_MS: Millis = 2500;
/// A member has two round trips and this long to enter a new epoch.
pub const ENTER_MS: Millis = 3000;
/// A member keeps its tail frozen for a commit for two round trips and this long.
pub const PROMISE_MS: Millis = 3500;

// Without a seat

/// Two snapshots to one spectator are at least a retry and this long apart.
pub const SNAPSHOT_SPACING_MS: Millis = 700;
/// A player who finds no coordinator for this long carries on alone.
pub const ORPHAN_MS: Millis = 2500;

// Offences

/// A peer is blamed once its inputs have been overdue for this long, less what has been forgiven. That outlasts the
/// queue that builds up when a line turns thin.
pub const STALL_BLAMED_MS: Millis = 3000;
/// Being dropped for stalling again within this long of a strike is part of the same bad spell.
pub const SPELL_TICKS: Tick = 8 * TICKS_PER_SECOND;
pub const BENCH_TICKS: Tick = 20 * TICKS_PER_SECOND;
/// Offences add up while each is within this long of the last.
pub const STRIKE_MEMORY_TICKS: Tick = 45 * TICKS_PER_SECOND;

// What players see

/// An input that is less overdue than this is not worth naming anyone for.
pub const WAITING_SHOWN_MS: Millis = 150;

/// Links take a moment to open, so a missing one is only reported after this.
pub const UNREACHABLE_SHOWN_MS: Millis = 4000;

const _: () = {
    // One lost idle heartbeat is not fading, and a commit is passed on before its author is dropped.
    assert!(2 * IDLE_HEARTBEAT_MS < FADING_MS && FADING_MS < SILENCE_MS);
    // Players see whom they wait for before that peer is dropped.
    assert!(WAITING_SHOWN_MS < STUCK_MS);
    // A crashed peer is noticed before a second one with the same key takes a new seat.
    assert!(SILENCE_MS < SAME_PLAYER_WAIT_MS);
    // A guest outwaits the succession of a crashed coordinator.
    assert!(SILENCE_MS + BROKEN_LINK_MS < ORPHAN_MS);
    // A lost proposal is repeated in time, and a commit that is made at the deadline still finds the promise.
    assert!(RETRY_MS < REPORT_MS && REPORT_MS + RETRY_MS < PROMISE_MS);
    // A member who missed a commit gets it from another before it is given up on.
    assert!(FADING_MS + RETRY_MS < ENTER_MS);
    // One stall is never enough to be blamed: the peer is dropped as stuck first.
    assert!(STUCK_MS < STALL_BLAMED_MS);
    // Strikes are remembered for all of the time on the bench.
    assert!(BENCH_TICKS < STRIKE_MEMORY_TICKS);
};
