//! Who leads, and who stays: whether this peer's group gives way to another, and which members its coordinator
//! keeps when they cannot all hear each other.

use std::collections::BTreeSet;

use sim::Tick;

use crate::contact::Contact;
use crate::contacts::Contacts;
use crate::standing::{Group, Rank, Standing};
use crate::timeouts::BROKEN_LINK_MS;
use crate::wire::{Place, Status, Tiebreak};
use crate::{Demotion, Millis, NodeId};

pub struct Election {
    born_at: Millis,
    /// Those who were in the room before this peer, until it has joined them.
    earlier: BTreeSet<NodeId>,
    /// Set while this peer coordinates a group that has a rival of the same rank.
    tiebreak: Option<Tiebreak>,
    broken_link_since: Option<Millis>,
}

impl Election {
    pub fn new(now: Millis) -> Self {
        Self { born_at: now, earlier: BTreeSet::new(), tiebreak: None, broken_link_since: None }
    }

    pub fn tiebreak(&self) -> Option<Tiebreak> {
        self.tiebreak
    }

    /// For a new epoch, or the loss of our seat.
    pub fn reset(&mut self) {
        self.tiebreak = None;
        self.broken_link_since = None;
    }

    pub fn note_earlier(&mut self, node: NodeId) {
        self.earlier.insert(node);
    }

    pub fn forget(&mut self, node: NodeId) {
        self.earlier.remove(&node);
    }

    /// Everyone about whom something is kept.
    pub fn known(&self) -> impl Iterator<Item = NodeId> {
        self.earlier.iter().copied()
    }

    /// To be seated in an established group is to have joined them all.
    pub fn note_company(&mut self, standing: Standing) {
        if !self.earlier.is_empty() && standing.membership.is_member() {
            let has_arrived = standing.coordinator_status().is_some_and(|status| !status.is_newcomer);
            self.earlier.retain(|&node| !has_arrived && standing.epoch.member(node).is_none());
        }
    }

    /// The earlier peers who are, or may be, playing without us.
    fn earlier_players<'a>(&self, standing: Standing<'a>) -> impl Iterator<Item = &'a Contact> {
        let may_play = move |contact: &&Contact| {
            let Status { version, place, wants_seat, .. } = &contact.status;
            let keeps_a_room = *wants_seat || contact.as_coordinator().is_some();
            *version == 0 || (*place != Place::Gone && keeps_a_room && !contact.is_guest_of(standing.me))
        };
        self.earlier.iter().filter_map(move |&node| standing.contacts.get(node)).filter(may_play)
    }

    /// Whether this peer's group is only where it waits to get into the room proper.
    pub fn is_newcomer(&self, standing: Standing) -> bool {
        self.earlier_players(standing).next().is_some()
    }

    /// Whether it can hear someone who is in the room proper.
    pub fn is_at_the_door(&self, standing: Standing) -> bool {
        self.earlier_players(standing).any(|contact| contact.is_heard)
    }

    /// Whether another group outranks ours. Between equal ranks the coordinators compare tiebreaks, and once
    /// the loser has left, its group is the smaller. `tail` is `None` before the first match.
    pub fn contest(&mut self, standing: Standing, tail: Option<Tick>) -> Option<Demotion> {
        let Some(rival) = standing.other_groups().max() else {
            self.tiebreak = None;
            return None;
        };
        let is_newcomer =
            standing.coordinator_status().map_or(self.is_newcomer(standing), |status| status.is_newcomer);
        let rank = Rank::new(is_newcomer, tail.is_some(), standing.present().count());
        let loses = if rival.rank == rank && standing.is_coordinator() {
            self.tiebreak
                .get_or_insert(Tiebreak { tail: tail.unwrap_or(0), age_ms: standing.now - self.born_at });
            rival > Group { rank, tiebreak: self.tiebreak, coordinator: standing.me }
        } else {
            self.tiebreak = None;
            rival.rank > rank
        };
        loses.then_some(Demotion::Outranked { by: rival.coordinator, theirs: rival.rank, ours: rank })
    }

    /// The members who can play on together. Where links among them stay broken, the one with the most
    /// broken links goes, and of two such the newer.
    pub fn keepers(&mut self, standing: Standing, kicks: &[NodeId]) -> Vec<NodeId> {
        let mut keepers: Vec<_> = standing.present().filter(|node| !kicks.contains(node)).collect();
        if worst_linked(standing.contacts, &keepers).is_none() {
            self.broken_link_since = None;
            return keepers;
        }
        let since = *self.broken_link_since.get_or_insert(standing.now);
        if standing.now >= since + BROKEN_LINK_MS + standing.longest_rtt_ms() / 2 {
            while let Some(worst) = worst_linked(standing.contacts, &keepers) {
                keepers.retain(|&node| node != worst);
            }
        }
        keepers
    }
}

fn worst_linked(contacts: &Contacts, nodes: &[NodeId]) -> Option<NodeId> {
    let broken_links = |node: NodeId| {
        nodes.iter().filter(|&&other| other != node && !contacts.hear_each_other(node, other)).count()
    };
    let counts = nodes.iter().map(|&node| (node, broken_links(node)));
    counts.filter(|&(_, count)| count > 0).max_by_key(|&(_, count)| count).map(|(node, _)| node)
}
