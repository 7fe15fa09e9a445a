//! Who is still with this peer, who coordinates, and whether another group outranks its own.

use super::contact::Contact;
use super::{Role, Room, SILENCE_MS};
use crate::net::epoch::Member;
use crate::net::wire::Place;
use crate::net::{EpochId, Millis, NodeId};

/// A peer that still sends pulses, but has stalled the head for this long plus a round trip, counts as silent.
const STUCK_MS: Millis = 700;
/// How long a member has to enter a new epoch, on top of two round trips.
const ENTER_MS: Millis = 3000;
/// How long a broken link between two other members stands before one is dropped. If one of them has in
/// fact crashed, the coordinator notices for itself in that time.
const BROKEN_LINK_MS: Millis = 400;

/// Of two groups that meet, the lower gives way: a lobby to a match, and then the smaller to the larger.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Rank {
    pub in_match: bool,
    pub size: usize,
}

impl Room {
    pub(super) fn judge_contacts(&mut self) {
        for (&node, contact) in &mut self.contacts {
            let waited_ms = match (&self.game, self.promise, self.epoch.member(node)) {
                (Some(game), None, Some(member)) if game.seat.is_some() => {
                    game.waited_for(member.seat, self.now)
                }
                _ => 0,
            };
            contact.is_heard =
                contact.silence_ms(self.now) < SILENCE_MS && waited_ms < STUCK_MS + contact.rtt_ms();
            contact.is_linked = contact.is_heard
                && contact.status.hears.contains(&self.me)
                && contact.status.place != Place::Gone;
        }
    }

    pub(super) fn linked(&self, node: NodeId) -> Option<&Contact> {
        self.contacts.get(&node).filter(|contact| contact.is_linked)
    }

    /// The longest round trip to a fellow member.
    pub(super) fn longest_rtt_ms(&self) -> Millis {
        self.epoch
            .members
            .iter()
            .filter_map(|member| self.linked(member.node))
            .map(Contact::rtt_ms)
            .max()
            .unwrap_or(0)
    }

    /// Whether `member` is in this epoch with us, or on its way into it or the next.
    pub(super) fn is_with_us(&self, member: &Member) -> bool {
        let Some(contact) = self.linked(member.node) else { return member.node == self.me };
        let came_along = if contact.status.turn <= member.turn {
            self.now < self.installed_at + ENTER_MS + 2 * contact.rtt_ms()
        } else {
            contact
                .epoch()
                .is_some_and(|id| id == self.epoch.id || self.promise.is_some_and(|promise| promise.id == id))
        };
        came_along && !self.is_condemned(member.node)
    }

    /// The longest-present member who is still with us.
    pub(super) fn coordinator(&self) -> Option<NodeId> {
        match self.role {
            Role::Member => {
                self.epoch.members.iter().find(|member| self.is_with_us(member)).map(|member| member.node)
            }
            Role::Guest { host, .. } => host,
            Role::Gone => None,
        }
    }

    pub fn is_coordinator(&self) -> bool {
        self.coordinator() == Some(self.me)
    }

    pub(super) fn blamed(&self) -> Option<NodeId> {
        let game = self.game.as_ref().filter(|game| game.seat.is_some())?;
        self.epoch.members.iter().find(|member| game.keeps_stalling(member.seat)).map(|member| member.node)
    }

    /// Most of the others say that `node` keeps stalling them. Between two players it takes two to stall,
    /// so one voice is never enough.
    pub(super) fn is_condemned(&self, node: NodeId) -> bool {
        let blames = |member: &&Member| {
            let status = if member.node == self.me {
                Some(&self.status)
            } else {
                self.linked(member.node).map(|contact| &contact.status)
            };
            status.is_some_and(|status| status.blames == Some(node))
        };
        // Nearly always nobody blames anybody, which is quicker to see.
        let anyone_blames = self.status.blames.is_some()
            || self.contacts.values().any(|contact| contact.status.blames.is_some());
        anyone_blames && {
            let voices = self.epoch.members.iter().filter(blames).count();
            voices >= 2 && 2 * voices >= self.epoch.members.len()
        }
    }

    /// Whether two other peers each say that they hear the other.
    pub(super) fn hear_each_other(&self, a: NodeId, b: NodeId) -> bool {
        let hears = |one, other| {
            one == self.me
                || other == self.me
                || self.linked(one).is_some_and(|contact| contact.status.hears.contains(&other))
        };
        hears(a, b) && hears(b, a)
    }

    /// The members who can play on together. Where links among them are broken, the one with the most
    /// broken links goes, and of two such the newer.
    pub(super) fn keepers(&mut self) -> Vec<NodeId> {
        let stays = |member: &&Member| self.is_with_us(member) && !self.kicks.contains(&member.node);
        let mut keepers: Vec<_> = self.epoch.members.iter().filter(stays).map(|member| member.node).collect();
        let Some(_) = self.worst_linked(&keepers) else {
            self.broken_link_since = None;
            return keepers;
        };
        let since = *self.broken_link_since.get_or_insert(self.now);
        if self.now >= since + BROKEN_LINK_MS + self.longest_rtt_ms() / 2 {
            while let Some(worst) = self.worst_linked(&keepers) {
                keepers.retain(|&node| node != worst);
            }
        }
        keepers
    }

    fn worst_linked(&self, nodes: &[NodeId]) -> Option<NodeId> {
        let broken = |&node: &NodeId| {
            nodes.iter().filter(|&&other| other != node && !self.hear_each_other(node, other)).count()
        };
        nodes
            .iter()
            .map(|node| (*node, broken(node)))
            .filter(|(_, count)| *count > 0)
            .max_by_key(|(_, count)| *count)
            .map(|(node, _)| node)
    }

    fn is_ally(&self, node: NodeId) -> bool {
        self.is_member() && self.epoch.member(node).is_some_and(|member| self.is_with_us(member))
    }

    /// Every coordinator in sight but our own, with the rank of its group. A group's size is counted from
    /// its members' own words, so that nobody draws a room away by boasting.
    pub(super) fn other_groups(&self) -> impl Iterator<Item = (NodeId, &Contact, Rank)> {
        let size = |id: EpochId| {
            let is_in_it = |(node, contact): &(&NodeId, &Contact)| {
                contact.is_linked && contact.epoch() == Some(id) && !self.is_ally(**node)
            };
            self.contacts.iter().filter(is_in_it).count()
        };
        self.contacts.iter().filter(|(_, contact)| contact.is_linked).filter_map(move |(&node, contact)| {
            let (lead, id) = (contact.lead()?, contact.epoch()?);
            let is_ours = self.is_ally(node) || (self.is_member() && id == self.epoch.id);
            (!is_ours).then(|| (node, contact, Rank { in_match: lead.in_match, size: size(id) }))
        })
    }

    /// Between equal ranks the coordinators compare bids, and once the loser has left, its group is the smaller.
    pub(super) fn is_outranked(&mut self) -> bool {
        let rivals: Vec<_> = self
            .other_groups()
            .map(|(node, contact, rank)| (rank, contact.lead().and_then(|lead| lead.bid), node))
            .collect();
        let Some(&(best, bid, rival)) = rivals.iter().max() else {
            self.bid = None;
            return false;
        };
        let size = self.epoch.members.iter().filter(|member| self.is_with_us(member)).count();
        let own = Rank { in_match: self.game.is_some(), size };
        if best != own || !self.is_coordinator() {
            self.bid = None;
            return best > own;
        }
        let tail = self.tail_tick();
        let own_bid = *self.bid.get_or_insert((tail, self.now - self.born));
        bid.is_some_and(|bid| (bid, rival) > (own_bid, self.me))
    }
}
