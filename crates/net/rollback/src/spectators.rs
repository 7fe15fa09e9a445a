//! Serves a coordinator's guests: spectators, and players who are waiting for a seat. Each guest is sent a
//! snapshot and then confirmed inputs. The match never waits for a guest.

use std::collections::BTreeMap;

use link::{Millis, NodeId};

use crate::contact::Contact;
use crate::epoch::EpochId;
use crate::game::{Game, StateOf};
use crate::input::Tick;
use crate::output::Output;
use crate::play::{Match, tail_tick};
use crate::state::RoomState;
use crate::timeouts::SNAPSHOT_SPACING_MS;
use crate::wire::{Commit, Message};

/// Confirmed inputs go to a spectator this many ticks at a time.
const FEED_TICKS: Tick = 3;
/// A spectator further behind than this gets a new snapshot in place of the backlog.
const MAX_BACKLOG_TICKS: Tick = 240;

/// What one guest has been sent, and what it has acknowledged.
#[derive(Default)]
struct Feed {
    /// The epoch of the guest's last snapshot, and when that was sent.
    snapshot: Option<(EpochId, Millis)>,
    /// The first tick whose inputs the guest has not been sent.
    sent_to: Tick,
    /// The first tick whose inputs the guest lacks, and when that tick last rose.
    wants: Tick,
    progress_at: Millis,
}

#[derive(Default)]
pub struct Spectators {
    feeds: BTreeMap<NodeId, Feed>,
}

impl Spectators {
    pub fn forget(&mut self, node: NodeId) {
        self.feeds.remove(&node);
    }

    /// Returns every peer for which there is an entry.
    pub fn known(&self) -> impl Iterator<Item = NodeId> {
        self.feeds.keys().copied()
    }

    pub fn on_heartbeat(&mut self, from: NodeId, wants: Tick, now: Millis) {
        let feed = self.feeds.entry(from).or_default();
        if wants > feed.wants {
            feed.progress_at = now;
        }
        feed.wants = wants;
    }

    /// Notes that `to` was sent a commit, which serves as its snapshot.
    pub fn on_commit_sent(&mut self, to: NodeId, epoch: EpochId, now: Millis) {
        let feed = self.feeds.entry(to).or_default();
        feed.snapshot = Some((epoch, now));
        feed.sent_to = 0;
    }

    pub fn serve<G: Game>(&mut self, state: StateOf<G>, current: Option<&Match<G>>, output: &mut Output) {
        if !state.membership.is_member() {
            return;
        }
        for (node, contact) in state.contacts.all_linked() {
            if contact.is_guest_of(state.me)
                && state.epoch.member(node).is_none()
                && let Some(message) = self.feeds.entry(node).or_default().next(node, contact, state, current)
            {
                output.send(node, message.encode());
            }
        }
    }
}

impl Feed {
    /// Returns the message that is due to this guest. A kicked player gets the epoch that says so, and
    /// nothing after it.
    fn next<G: Game>(
        &mut self,
        node: NodeId,
        contact: &Contact<G::Status>,
        state: StateOf<G>,
        current: Option<&Match<G>>,
    ) -> Option<Message<G::Roster, G::Status>> {
        let RoomState { now, epoch, .. } = state;
        let tail = tail_tick(current);
        let is_kicked = state.is_banned(node);
        let is_near = tail.saturating_sub(self.wants) <= MAX_BACKLOG_TICKS;
        let is_following = contact.heartbeat_epoch == Some(epoch.id.tag()) && (is_near || is_kicked);
        let is_snapshot_on_its_way = self.snapshot.is_some_and(|(id, sent_at)| {
            id == epoch.id && now < sent_at + contact.retry_ms() + SNAPSHOT_SPACING_MS
        });
        if !is_following && !is_snapshot_on_its_way {
            self.snapshot = Some((epoch.id, now));
            self.sent_to = tail;
            self.progress_at = now;
            let commit = Commit { epoch: epoch.clone(), snapshot: current.map(Match::snapshot) };
            return Some(Message::Commit(Box::new(commit)));
        }

        let inputs = &current.filter(|_| !is_kicked)?.inputs;
        let has_lost_some = is_following && now >= self.progress_at + 2 * contact.retry_ms();
        if has_lost_some {
            self.sent_to = self.wants;
            self.progress_at = now;
        }
        let first = self.sent_to.max(inputs.start);
        if tail < first.saturating_add(FEED_TICKS) {
            return None;
        }
        self.sent_to = tail;
        Some(Message::SpectatorInputs { epoch: epoch.id, rows: inputs.rows(first, tail, G::AWAY) })
    }
}
