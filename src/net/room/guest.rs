//! Guests: spectators, and players who are waiting for a seat. A guest follows the best coordinator in
//! sight from a snapshot and confirmed inputs. Nobody ever waits for one.

use super::{Role, Room};
use crate::net::wire::{Commit, Message, Opening, Place, Rows};
use crate::net::{EpochId, Millis, NodeId};
use crate::sim::Tick;

/// A player who finds no coordinator for this long carries on alone. It is longer than a succession takes.
const ORPHAN_MS: Millis = 2500;
/// Confirmed inputs go to a spectator this many ticks at a time.
const FEED_TICKS: Tick = 3;
/// A spectator further behind than this gets a new snapshot in place of the backlog.
const MAX_BACKLOG_TICKS: Tick = 240;
/// On top of a round trip, the least time between two snapshots to one spectator.
const SNAPSHOT_SPACING_MS: Millis = 700;

impl Room {
    pub(super) fn become_guest(&mut self) {
        (self.role, self.turn) = (Role::Guest { host: None, since: self.now }, self.turn + 1);
        (self.promise, self.change, self.bid, self.countdown_ends) = (None, None, None, None);
        if let Some(game) = &mut self.game {
            (game.seat, game.head) = (None, game.ledger.tail.tick);
            // Inputs that it logged as a player may never have been confirmed.
            game.ledger.drop_unplayed();
        }
    }

    pub(super) fn act_as_guest(&mut self) {
        let Role::Guest { host, since } = self.role else { return };
        let is_kicked = self.epoch.is_kicked(self.me.player);
        // A player who has a match to carry on does not give it up for a lobby.
        let needs_match = self.game.is_some() && self.choices.wants_seat;
        let groups = self.other_groups().filter(|(_, _, rank)| rank.in_match || !needs_match);
        let best = groups
            .max_by_key(|&(node, contact, rank)| (rank, contact.lead().and_then(|lead| lead.bid), node))
            .map(|group| group.0);
        if best != host {
            (self.role, self.turn) = (Role::Guest { host: best, since: self.now }, self.turn + 1);
        } else if host.is_none() && self.now >= since + ORPHAN_MS && self.choices.wants_seat && !is_kicked {
            self.found();
        }
    }

    /// Begins an epoch of one, with whatever match this peer last knew.
    pub(super) fn found(&mut self) {
        let id = self.next_epoch_id();
        let mut epoch = self.epoch.successor(id, &[]);
        epoch.admit(self.me, self.turn, &self.choices.profile, self.tail_tick());
        let opening = self.snapshot();
        let commit = self.made_sound(Box::new(Commit { epoch, opening }));
        self.install(commit).expect("our own commit is sound");
    }

    fn snapshot(&self) -> Option<Opening> {
        self.game.as_ref().map(|game| Opening {
            map: game.ledger.map.source.to_string(),
            world: bytemuck::bytes_of(&*game.ledger.tail).to_vec(),
            rows: Rows::default(),
            head: game.ledger.tail.tick,
        })
    }

    pub(super) fn on_feed(&mut self, from: NodeId, epoch: EpochId, rows: &Rows) {
        let is_from_host = !self.is_member() && self.coordinator() == Some(from) && epoch == self.epoch.id;
        if let Some(game) = self.game.as_mut().filter(|_| is_from_host) {
            game.ledger.log_rows(rows, |_| true);
        }
    }

    pub(super) fn serve_guests(&mut self) {
        let is_ours = |place: &Place| *place == Place::Guest { host: Some(self.me) };
        let guests = self.contacts.iter().filter(|(node, contact)| {
            contact.is_linked && is_ours(&contact.status.place) && self.epoch.member(**node).is_none()
        });
        for node in guests.map(|(&node, _)| node).collect::<Vec<_>>() {
            if self.is_member()
                && let Some(message) = self.next_for_guest(node)
            {
                self.send(node, &message);
            }
        }
    }

    fn next_for_guest(&mut self, node: NodeId) -> Option<Message> {
        let (now, tail, id) = (self.now, self.tail_tick(), self.epoch.id);
        let is_kicked = self.epoch.is_kicked(node.player);
        let contact = self.contacts.get_mut(&node)?;
        let (retry_ms, viewer) = (contact.retry_ms(), &mut contact.viewer);
        let is_fresh = viewer
            .synced
            .is_some_and(|(synced, at)| synced == id && now < at + retry_ms + SNAPSHOT_SPACING_MS);
        let is_following = viewer.has == Some(id.tag())
            && (is_kicked || tail.saturating_sub(viewer.wants) <= MAX_BACKLOG_TICKS);
        if !is_fresh && !is_following {
            (viewer.synced, viewer.fed, viewer.progress_at) = (Some((id, now)), tail, now);
            return Some(Message::Commit(Box::new(Commit {
                epoch: self.epoch.clone(),
                opening: self.snapshot(),
            })));
        }

        let ledger = &self.game.as_ref().filter(|_| !is_kicked)?.ledger;
        if is_following && now >= viewer.progress_at + 2 * retry_ms {
            (viewer.fed, viewer.progress_at) = (viewer.wants, now);
        }
        let first = viewer.fed.max(ledger.start);
        (tail >= first.saturating_add(FEED_TICKS)).then(|| {
            viewer.fed = tail;
            Message::Feed { epoch: id, rows: ledger.rows(first, tail) }
        })
    }
}
