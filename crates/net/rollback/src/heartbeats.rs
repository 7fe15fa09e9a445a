//! Decides who is sent a heartbeat, and when. A heartbeat's cost is mostly its packet's headers, so in a large room
//! fewer are sent, except to the seats that the game says are urgent.

use link::Millis;

use crate::contacts::Contacts;
use crate::epoch::Epoch;
use crate::game::Game;
use crate::input::TICKS_PER_MS;
use crate::output::Output;
use crate::play::Match;
use crate::timeouts::IDLE_HEARTBEAT_MS;
use crate::wire::{Heartbeat, LiveState};

/// The time between the heartbeats of a peer that has a live state to share.
const LIVE_HEARTBEAT_MS: Millis = 40;

/// Returns the number of ticks between heartbeats to a player who is not urgent.
fn spacing_ticks(players: usize) -> u64 {
    match players {
        ..=8 => 1,
        9..=12 => 2,
        _ => 3,
    }
}

pub fn send<G: Game>(
    contacts: &mut Contacts<G::Status>,
    epoch: &Epoch<G::Roster>,
    current: Option<&Match<G>>,
    live_state: Option<LiveState>,
    has_ticked: bool,
    output: &mut Output,
) {
    let now = contacts.now;
    // A spectator who leaves out the epoch is sent a new snapshot.
    let tag = Some(epoch.id.tag()).filter(|_| !current.is_some_and(Match::needs_snapshot));
    let own = current.and_then(|current| current.seat);
    let tick = current.map_or(0, |current| current.ticks_due);
    let spacing = spacing_ticks(epoch.members.len());
    let urgent = match current.zip(own) {
        Some((current, own)) if has_ticked && spacing > 1 => G::urgent_seats(&current.tail, own, epoch),
        _ => Vec::new(),
    };
    let longest_gap_ms = if live_state.is_some() { LIVE_HEARTBEAT_MS } else { IDLE_HEARTBEAT_MS };
    for (node, contact) in contacts.iter_mut() {
        let fellow = own.and(epoch.member(node)).map(|member| member.seat);
        let is_due_inputs =
            |seat| has_ticked && (urgent.contains(&seat) || tick.abs_diff(contact.heartbeat_tick) >= spacing);
        let is_due = if contact.gap_ms == 0 {
            fellow.is_some_and(is_due_inputs) || now >= contact.heartbeat_at + longest_gap_ms
        } else {
            // On a thin line all heartbeats go at the same moments, so that the links can send them as one.
            let usual_gap_ms =
                if fellow.is_some() { (spacing as f64 / TICKS_PER_MS) as Millis } else { longest_gap_ms };
            let gap_ms = contact.gap_ms.max(usual_gap_ms);
            now / gap_ms != contact.heartbeat_at / gap_ms && (has_ticked || own.is_none())
        };
        if is_due {
            let mut heartbeat = Heartbeat { live_state, ..contact.heartbeat(tag, now) };
            contact.heartbeat_tick = tick;
            if let Some(current) = current {
                current.fill_heartbeat(&mut heartbeat, fellow);
            }
            // Each checksum is sent once. If it is lost, the next one reveals the same desync.
            heartbeat
                .checksum
                .take_if(|checksum| contact.checksum_sent.replace(*checksum) == Some(*checksum));
            output.send(node, heartbeat.encode());
        }
    }
}
