//! Decides whether this peer's group gives way to another, and which members the coordinator keeps when they
//! cannot all hear each other.

use link::{Millis, NodeId};

use crate::contacts::Contacts;
use crate::decision::Demotion;
use crate::input::Tick;
use crate::rank::Rank;
use crate::state::{Group, RoomState};
use crate::timeouts::BROKEN_LINK_MS;
use crate::wire::{Tiebreak, WireData};

/// A room that is reopened with bans counts as this much older than it is. So it wins a tie against a room that a
/// banned player has opened under the same name meanwhile.
const REOPENED_AGE_MS: Millis = 1 << 40;

pub struct Election {
    born_at: Millis,
    age_at_birth_ms: Millis,
    /// The tiebreak is set while this peer coordinates a group that has a rival of the same rank.
    tiebreak: Option<Tiebreak>,
    broken_link_since: Option<Millis>,
}

impl Election {
    pub fn new(now: Millis, is_reopened_with_bans: bool) -> Self {
        let age_at_birth_ms = if is_reopened_with_bans { REOPENED_AGE_MS } else { 0 };
        Self { born_at: now, age_at_birth_ms, tiebreak: None, broken_link_since: None }
    }

    pub fn tiebreak(&self) -> Option<Tiebreak> {
        self.tiebreak
    }

    /// Call on entering an epoch, or on losing our seat.
    pub fn reset(&mut self) {
        self.tiebreak = None;
        self.broken_link_since = None;
    }

    /// Returns why this peer must give up its seat, if another group outranks ours. Between equal ranks the
    /// coordinators compare tiebreaks. The losing coordinator leaves, which makes its group the smaller, so
    /// the rest follow. `tail` is `None` before the first match.
    pub fn contest<R: WireData, S: WireData>(
        &mut self,
        state: RoomState<R, S>,
        tail: Option<Tick>,
    ) -> Option<Demotion> {
        let Some(rival) = state.other_groups().max() else {
            self.tiebreak = None;
            return None;
        };
        let is_newcomer = state.coordinator_status().map_or(state.is_newcomer(), |status| status.is_newcomer);
        let rank = Rank::new(is_newcomer, tail.is_some(), state.present().count());
        let loses = if rival.rank == rank && state.is_coordinator() {
            self.tiebreak.get_or_insert(Tiebreak {
                tail: tail.unwrap_or(0),
                age_ms: self.age_at_birth_ms + state.now - self.born_at,
            });
            rival > Group { rank, tiebreak: self.tiebreak, coordinator: state.me }
        } else {
            self.tiebreak = None;
            rival.rank > rank
        };
        let is_lone_outcast = !rival.rank.has_several_members && state.is_banned(rival.coordinator);
        (loses && !is_lone_outcast).then_some(Demotion::Outranked {
            by: rival.coordinator,
            theirs: rival.rank,
            ours: rank,
        })
    }

    /// Returns the members who can play on together. If links among them stay broken, the member with the
    /// most broken links is left out, and on a tie the newer one.
    pub fn keepers<R: WireData, S: WireData>(
        &mut self,
        state: RoomState<R, S>,
        kicks: &[NodeId],
    ) -> Vec<NodeId> {
        let mut keepers: Vec<_> = state.present().filter(|node| !kicks.contains(node)).collect();
        if worst_linked(state.contacts, &keepers).is_none() {
            self.broken_link_since = None;
            return keepers;
        }
        let since = *self.broken_link_since.get_or_insert(state.now);
        if state.now >= since + BROKEN_LINK_MS + state.longest_rtt_ms() / 2 {
            while let Some(worst) = worst_linked(state.contacts, &keepers) {
                keepers.retain(|&node| node != worst);
            }
        }
        keepers
    }
}

fn worst_linked<S: WireData>(contacts: &Contacts<S>, nodes: &[NodeId]) -> Option<NodeId> {
    let broken_links = |node: NodeId| {
        nodes.iter().filter(|&&other| other != node && !contacts.hear_each_other(node, other)).count()
    };
    let counts = nodes.iter().map(|&node| (node, broken_links(node)));
    counts.filter(|&(_, count)| count > 0).max_by_key(|&(_, count)| count).map(|(node, _)| node)
}
