//! A coordinator's guests: spectators, and players who are waiting for a seat. Each is sent a snapshot and then
//! confirmed inputs. Nobody ever waits for one.

use std::collections::BTreeMap;

use sim::Tick;

use crate::contact::Contact;
use crate::game::{Game, tail_tick};
use crate::standing::Standing;
use crate::timeouts::SNAPSHOT_SPACING_MS;
use crate::wire::{Commit, Message};
use crate::{EpochId, Millis, NodeId, Output};

/// Confirmed inputs go to a spectator this many ticks at a time.
const FEED_TICKS: Tick = 3;
/// A spectator further behind than this gets a new snapshot in place of the backlog.
const MAX_BACKLOG_TICKS: Tick = 240;

/// What one peer has been sent, and what it says that it has.
#[derive(Default)]
struct Feed {
    /// The epoch of its last snapshot, and when that was sent.
    snapshot: Option<(EpochId, Millis)>,
    /// The first tick that it has not been sent.
    sent_to: Tick,
    /// The first tick that it lacks, and when that last rose.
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

    /// Everyone about whom something is kept.
    pub fn known(&self) -> impl Iterator<Item = NodeId> {
        self.feeds.keys().copied()
    }

    pub fn on_pulse(&mut self, from: NodeId, wants: Tick, now: Millis) {
        let feed = self.feeds.entry(from).or_default();
        if wants > feed.wants {
            feed.progress_at = now;
        }
        feed.wants = wants;
    }

    /// A commit serves as a snapshot.
    pub fn on_commit_sent(&mut self, to: NodeId, epoch: EpochId, now: Millis) {
        let feed = self.feeds.entry(to).or_default();
        feed.snapshot = Some((epoch, now));
        feed.sent_to = 0;
    }

    pub fn serve(&mut self, standing: Standing, game: Option<&Game>, output: &mut Output) {
        if !standing.membership.is_member() {
            return;
        }
        for (node, contact) in standing.contacts.all_linked() {
            if contact.is_guest_of(standing.me)
                && standing.epoch.member(node).is_none()
                && let Some(message) = self.feeds.entry(node).or_default().next(node, contact, standing, game)
            {
                output.send(node, &message);
            }
        }
    }
}

impl Feed {
    /// A kicked player gets the epoch that says so, and nothing after it.
    fn next(
        &mut self,
        node: NodeId,
        contact: &Contact,
        standing: Standing,
        game: Option<&Game>,
    ) -> Option<Message> {
        let Standing { now, epoch, .. } = standing;
        let tail = tail_tick(game);
        let is_kicked = standing.is_banned(node);
        let is_near = tail.saturating_sub(self.wants) <= MAX_BACKLOG_TICKS;
        let is_following = contact.pulse_epoch == Some(epoch.id.tag()) && (is_near || is_kicked);
        let is_snapshot_on_its_way = self.snapshot.is_some_and(|(id, sent_at)| {
            id == epoch.id && now < sent_at + contact.retry_ms() + SNAPSHOT_SPACING_MS
        });
        if !is_following && !is_snapshot_on_its_way {
            self.snapshot = Some((epoch.id, now));
            self.sent_to = tail;
            self.progress_at = now;
            let commit = Commit { epoch: epoch.clone(), opening: game.map(Game::snapshot) };
            return Some(Message::Commit(Box::new(commit)));
        }

        let ledger = &game.filter(|_| !is_kicked)?.ledger;
        let has_lost_some = is_following && now >= self.progress_at + 2 * contact.retry_ms();
        if has_lost_some {
            self.sent_to = self.wants;
            self.progress_at = now;
        }
        let first = self.sent_to.max(ledger.start);
        if tail < first.saturating_add(FEED_TICKS) {
            return None;
        }
        self.sent_to = tail;
        Some(Message::Feed { epoch: epoch.id, rows: ledger.rows(first, tail) })
    }
}
