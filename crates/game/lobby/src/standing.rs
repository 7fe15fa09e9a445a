//! How things stand, worked out afresh from what is heard: who is still with this peer, who coordinates, and
//! which other groups are in sight. It changes nothing, and every other part of the room reads it.

use sim::{MAX_SEATS, Tick};

use crate::contact::Contact;
use crate::contacts::Contacts;
use crate::epoch::Member;
use crate::membership::{Membership, Role};
use crate::timeouts::{ENTER_MS, TWIN_WAIT_MS};
use crate::wire::{CoordinatorStatus, Place, Tiebreak};
use crate::{Absence, Epoch, EpochId, Millis, NodeId, Profile, ProfileId};

/// Of two groups that meet, the lower gives way. The fields count in this order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Rank {
    /// A match of several players is never given up for less.
    is_shared_match: bool,
    /// Whoever opened the room keeps it, however many newcomers have met each other first.
    is_established: bool,
    has_company: bool,
    in_match: bool,
    size: usize,
}

impl Rank {
    pub fn new(is_newcomer: bool, in_match: bool, size: usize) -> Self {
        let has_company = size > 1;
        Self {
            is_shared_match: in_match && has_company,
            is_established: !is_newcomer,
            has_company,
            in_match,
            size,
        }
    }
}

/// Peers who play or wait together. The greatest is the one that the rest should join.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Group {
    pub rank: Rank,
    pub tiebreak: Option<Tiebreak>,
    pub coordinator: NodeId,
}

#[derive(Clone, Copy)]
pub struct Standing<'a> {
    pub me: NodeId,
    pub now: Millis,
    pub contacts: &'a Contacts,
    pub membership: &'a Membership,
    pub epoch: &'a Epoch,
    /// The epoch that this peer is holding its tail for.
    promised: Option<EpochId>,
}

impl<'a> Standing<'a> {
    pub fn new(contacts: &'a Contacts, membership: &'a Membership, promised: Option<EpochId>) -> Self {
        Self { me: contacts.me, now: contacts.now, contacts, membership, epoch: membership.epoch(), promised }
    }

    /// The longest round trip to a fellow member.
    pub fn longest_rtt_ms(&self) -> Millis {
        let fellows = self.epoch.members.iter().filter_map(|member| self.contacts.linked(member.node));
        fellows.map(Contact::rtt_ms).max().unwrap_or(0)
    }

    /// `None` if `member` is in this epoch with us, or on its way into it or the next.
    pub fn absence(&self, member: &Member) -> Option<Absence> {
        if member.node == self.me {
            return None;
        }
        let Some(contact) = self.contacts.get(member.node) else { return Some(Absence::Silent) };
        if !contact.is_linked {
            return Some(match contact.status.place {
                Place::Gone => Absence::Left,
                _ if contact.is_heard => Absence::DoesNotHearUs,
                _ => Absence::Silent,
            });
        }
        let came_along = if contact.status.turn <= member.turn {
            self.now < self.membership.entered_at() + ENTER_MS + 2 * contact.rtt_ms()
        } else {
            contact.epoch().is_some_and(|id| id == self.epoch.id || Some(id) == self.promised)
        };
        if !came_along {
            return Some(Absence::Elsewhere);
        }
        self.is_blamed_by_most(member.node).then_some(Absence::BlamedByMost)
    }

    /// The members who are still with us, longest present first.
    pub fn present(&self) -> impl Iterator<Item = NodeId> {
        self.epoch.members.iter().filter(|member| self.absence(member).is_none()).map(|member| member.node)
    }

    pub fn coordinator(&self) -> Option<NodeId> {
        match self.membership.role() {
            Role::Member => self.present().next(),
            Role::Guest { host, .. } => host,
            Role::Gone => None,
        }
    }

    pub fn is_coordinator(&self) -> bool {
        self.coordinator() == Some(self.me)
    }

    /// What the coordinator says, if that is another peer.
    pub fn coordinator_status(&self) -> Option<&'a CoordinatorStatus> {
        self.contacts.linked(self.coordinator()?)?.as_coordinator()
    }

    /// As `node` last said that it is.
    pub fn profile_of(self, node: NodeId) -> &'a Profile {
        &self.contacts.get(node).map_or(self.contacts.own_status(), |contact| &contact.status).profile
    }

    pub fn profile_id(&self, node: NodeId) -> ProfileId {
        let status = if node == self.me {
            Some(self.contacts.own_status())
        } else {
            self.contacts.get(node).map(|contact| &contact.status)
        };
        status.map_or(ProfileId(node.player.0), |status| status.profile_id)
    }

    /// A ban never unseats anyone but the peer who was kicked, since anybody can claim another's profile.
    pub fn is_banned(&self, node: NodeId) -> bool {
        self.epoch.member(node).is_none() && self.epoch.lineage.keeps_out(node, self.profile_id(node))
    }

    /// Whether another member is with us, and wants to play.
    pub fn has_other_player(&self) -> bool {
        self.present().filter_map(|node| self.contacts.linked(node)).any(|contact| contact.status.wants_seat)
    }

    /// Most of the others say that `node` keeps stalling them. Between two players it takes two to stall,
    /// so one voice is never enough.
    pub fn is_blamed_by_most(&self, node: NodeId) -> bool {
        // Nearly always nobody blames anybody, which is quicker to see.
        let anyone_blames = self.contacts.own_status().blames.is_some()
            || self.contacts.iter().any(|(_, contact)| contact.status.blames.is_some());
        if !anyone_blames {
            return false;
        }
        let statuses = self.epoch.members.iter().filter_map(|member| self.contacts.status_of(member.node));
        let voices = statuses.filter(|status| status.blames == Some(node)).count();
        voices >= 2 && 2 * voices >= self.epoch.members.len()
    }

    fn is_ally(&self, node: NodeId) -> bool {
        self.membership.is_member()
            && self.epoch.member(node).is_some_and(|member| self.absence(member).is_none())
    }

    /// Every group in sight but our own. Its size is counted from its members' own words, so that nobody
    /// draws a room away by boasting.
    pub fn other_groups(&self) -> impl Iterator<Item = Group> {
        self.contacts.all_linked().filter_map(|(coordinator, contact)| {
            let status = contact.as_coordinator()?;
            let id = contact.epoch()?;
            if self.is_ally(coordinator) || (self.membership.is_member() && id == self.epoch.id) {
                return None;
            }
            let is_in_it =
                |&(node, contact): &(NodeId, &Contact)| contact.epoch() == Some(id) && !self.is_ally(node);
            let size = self.contacts.all_linked().filter(is_in_it).count();
            Some(Group {
                rank: Rank::new(status.is_newcomer, status.in_match, size),
                tiebreak: status.tiebreak,
                coordinator,
            })
        })
    }

    /// The guests who can be seated beside `keepers` now: each is linked to all of those, and to the guests
    /// before it.
    pub fn joiners(&self, keepers: &[NodeId], tail: Tick) -> Vec<NodeId> {
        let is_asking =
            |(_, contact): &(NodeId, &Contact)| contact.status.wants_seat && contact.is_guest_of(self.me);
        let mut asking: Vec<_> = self.contacts.all_linked().filter(is_asking).collect();
        asking.sort_by_key(|(_, contact)| contact.met_at);

        let mut seated = keepers.to_vec();
        for (node, contact) in asking {
            let has_twin = keepers.iter().any(|keeper| keeper.player == node.player);
            let awaits_twin = has_twin && self.now < contact.met_at + TWIN_WAIT_MS;
            if seated.len() < MAX_SEATS
                && !awaits_twin
                && self.epoch.member(node).is_none()
                && !self.is_banned(node)
                && self.epoch.bar(node.player, tail).is_none()
                && seated.iter().all(|&other| self.contacts.hear_each_other(node, other))
            {
                seated.push(node);
            }
        }
        seated.split_off(keepers.len())
    }

    /// Whether a commit of `epoch` that came `from` a peer is one for us to enter.
    pub fn accepts(&self, from: NodeId, epoch: &Epoch, tail: Tick) -> bool {
        let author = epoch.id.coordinator;
        let own_entry = epoch.member(self.me);
        // A seat that was asked for on an earlier turn has been given up since.
        let is_stale = own_entry.is_some_and(|entry| entry.turn != self.membership.turn());
        match self.membership.role() {
            _ if is_stale => false,
            Role::Member if epoch.parent != Some(self.epoch.id) => false,
            Role::Member if own_entry.is_some() => {
                let is_passed_on = self.epoch.member(from).is_some() && self.contacts.is_fading(author);
                self.promised == Some(epoch.id) && (from == author || is_passed_on)
            }
            // A peer that was merely dropped finds out for itself which side is the larger.
            Role::Member => {
                let is_put_out =
                    epoch.bar(self.me.player, tail).is_some() || epoch.lineage.has_kicked(self.me);
                self.coordinator() == Some(from) && is_put_out
            }
            Role::Guest { host, .. } => {
                let is_old = author == self.epoch.id.coordinator && epoch.id.number < self.epoch.id.number;
                host == Some(from) && !is_old
            }
            Role::Gone => false,
        }
    }
}
