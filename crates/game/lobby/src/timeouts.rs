//! Every wait in the room protocol, shortest first within each group. The compiler checks how they relate.
//! "Plus a round trip" means that the code adds the measured one, which is at most [`MAX_RTT_MS`].

use sim::Tick;
use sim::tuning::TICKS_PER_SECOND;

use crate::Millis;

// Hearing a peer

/// How often peers who are not playing together exchange pulses.
pub const IDLE_PULSE_MS: Millis = 100;
/// A peer's clock is only followed while its pulses are this fresh.
pub const CLOCK_FRESH_MS: Millis = 150;
/// Quiet for longer than loss explains. If it is the coordinator, others pass its last commit on.
pub const FADING_MS: Millis = 250;
/// Plus a round trip: how long a message has to take effect before it is repeated.
pub const RETRY_MS: Millis = 250;
/// Plus half a round trip: how long a broken link between two other members stands before one is dropped. If
/// one of them has in fact crashed, the coordinator notices for itself in that time.
pub const BROKEN_LINK_MS: Millis = 400;
/// Plus a round trip: a peer that still sends pulses, but whose next input is this far overdue, counts as silent.
pub const STUCK_MS: Millis = 700;
/// A peer that has sent nothing for this long is gone. So is this one, if its own clock jumps as far.
pub const SILENCE_MS: Millis = 900;
/// Waits grow with the round trip only up to this, so that no peer can stretch them by dawdling.
pub const MAX_RTT_MS: Millis = 2000;

// Changing epoch

/// The least time between changes that only let players in.
pub const JOIN_SPACING_MS: Millis = 300;
/// A second peer with a seated player's key waits this long for the first to turn out dead, as after a
/// reload. If the first lives, as with a duplicated tab, the second gets a new seat.
pub const TWIN_WAIT_MS: Millis = 2000;
/// Plus two round trips: how long the coordinator waits for reports. It allows for a channel that has to resend.
pub const REPORT_MS: Millis = 2500;
/// Plus two round trips: how long a member has to enter a new epoch.
pub const ENTER_MS: Millis = 3000;
/// Plus two round trips: how long a member holds its tail for a commit.
pub const PROMISE_MS: Millis = 3500;

// Without a seat

/// Plus a retry: the least time between two snapshots to one spectator.
pub const SNAPSHOT_SPACING_MS: Millis = 700;
/// A player who finds no coordinator for this long carries on alone.
pub const ORPHAN_MS: Millis = 2500;

// Offences

/// A peer is blamed once its inputs have been overdue for this long, less what has been forgiven.
pub const STALL_BLAMED_MS: Millis = 2000;
pub const BENCH_TICKS: Tick = 20 * TICKS_PER_SECOND;
/// Offences add up while each is within this long of the last.
pub const STRIKE_MEMORY_TICKS: Tick = 45 * TICKS_PER_SECOND;

// What players see

/// An input that is less overdue than this is not worth naming anyone for.
pub const WAITING_SHOWN_MS: Millis = 150;
/// From everyone being ready until the match starts, unless the lobby sets another.
pub const COUNTDOWN_MS: Millis = 3000;
/// How long a lobby waits for those who are not ready, once half are, and once anyone is.
pub const HALF_READY_MS: Millis = 30_000;
pub const ANY_READY_MS: Millis = 60_000;
/// Links take a moment to open, so a missing one is only reported after this.
pub const UNREACHABLE_SHOWN_MS: Millis = 4000;

const _: () = {
    // One lost idle pulse is not fading, and a commit is passed on before its author is dropped.
    assert!(2 * IDLE_PULSE_MS < FADING_MS && FADING_MS < SILENCE_MS);
    // Players see whom they wait for before that peer is dropped.
    assert!(WAITING_SHOWN_MS < STUCK_MS);
    // A crashed twin has been noticed before the second takes a new seat.
    assert!(SILENCE_MS < TWIN_WAIT_MS);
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
