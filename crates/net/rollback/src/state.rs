//! A read-only view of the room, which answers questions from the peers' latest statuses: who is present, who
//! coordinates, and which other groups can be heard. The room's parts and the game's hooks all read it.

use link::{Millis, NodeId};

use crate::contact::Contact;
use crate::contacts::Contacts;
use crate::decision::Absence;
use crate::epoch::{Epoch, EpochId, Member, ProfileId};
use crate::input::{MAX_SEATS, Tick};
use crate::membership::{Membership, Role};
use crate::rank::Rank;
use crate::timeouts::{ENTER_MS, JOIN_SPACING_MS, SAME_PLAYER_WAIT_MS};
use crate::wire::{CoordinatorStatus, PeerRole, Status, Tiebreak, WireData};

/// Peers who share an epoch. Groups are ordered so that the greatest is the one that the rest should join.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Group {
    pub rank: Rank,
    pub tiebreak: Option<Tiebreak>,
    pub coordinator: NodeId,
}

/// `R` is the game's roster, and `S` is the game's part of a status.
pub struct RoomState<'a, R, S> {
    pub me: NodeId,
    pub now: Millis,
    pub contacts: &'a Contacts<S>,
    pub(crate) membership: &'a Membership<R>,
    pub epoch: &'a Epoch<R>,
    /// The epoch for which this peer has frozen its tail.
    promised: Option<EpochId>,
}

impl<R, S> Clone for RoomState<'_, R, S> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<R, S> Copy for RoomState<'_, R, S> {}

impl<'a, R: WireData, S: WireData> RoomState<'a, R, S> {
    pub(crate) fn new(
        contacts: &'a Contacts<S>,
        membership: &'a Membership<R>,
        promised: Option<EpochId>,
    ) -> Self {
        Self { me: contacts.me, now: contacts.now, contacts, membership, epoch: membership.epoch(), promised }
    }

    pub fn is_member(&self) -> bool {
        self.membership.is_member()
    }

    /// Returns whether the epoch began so recently that a change which can wait, such as a join, should.
    pub fn is_epoch_young(&self) -> bool {
        self.now < self.membership.entered_at() + JOIN_SPACING_MS
    }

    /// Returns the peers who were in the room before us, and who are or may be playing without us. A peer
    /// whom we have banned has no claim to the room, however long it has been there.
    fn awaited_players(&self) -> impl Iterator<Item = &Contact<S>> {
        let may_be_playing = |contact: &&Contact<S>| {
            let Status { version, role, wants_seat, .. } = &contact.status;
            let keeps_a_room = *wants_seat || contact.as_coordinator().is_some();
            *version == 0 || (*role != PeerRole::Gone && keeps_a_room && !contact.is_guest_of(self.me))
        };
        self.contacts
            .iter()
            .filter(|&(node, contact)| contact.is_awaited && !self.is_banned(node))
            .map(|(_, contact)| contact)
            .filter(may_be_playing)
    }

    /// Returns whether this peer has yet to join those who were in the room before it.
    pub fn is_newcomer(&self) -> bool {
        self.awaited_players().next().is_some()
    }

    /// Returns whether this peer is a newcomer who already hears one of those that it is waiting to join.
    pub fn is_about_to_join(&self) -> bool {
        self.awaited_players().any(|contact| contact.is_heard)
    }

    /// Returns the round trip to `node`, or 0 if it is unknown.
    pub fn rtt_ms(&self, node: NodeId) -> Millis {
        self.contacts.get(node).map_or(0, Contact::rtt_ms)
    }

    /// Returns the longest round trip to another member.
    pub(crate) fn longest_rtt_ms(&self) -> Millis {
        let fellows = self.epoch.members.iter().filter_map(|member| self.contacts.linked(member.node));
        fellows.map(Contact::rtt_ms).max().unwrap_or(0)
    }

    /// Returns why `member` cannot be kept, or `None` if it is in this epoch with us or on its way into this
    /// epoch or the next.
    pub(crate) fn absence(&self, member: &Member) -> Option<Absence> {
        if member.node == self.me {
            return None;
        }
        let Some(contact) = self.contacts.get(member.node) else { return Some(Absence::Silent) };
        if !contact.is_linked {
            return Some(match contact.status.role {
                PeerRole::Gone => Absence::Left,
                _ if contact.is_heard => Absence::DoesNotHearUs,
                _ => Absence::Silent,
            });
        }
        let came_along = if contact.status.generation <= member.generation {
            self.now < self.membership.entered_at() + ENTER_MS + 2 * contact.rtt_ms()
        } else {
            contact.epoch().is_some_and(|id| id == self.epoch.id || Some(id) == self.promised)
        };
        if !came_along {
            return Some(Absence::Elsewhere);
        }
        self.is_blamed_by_most(member.node).then_some(Absence::BlamedByMost)
    }

    /// Returns the members who are not absent, longest present first.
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

    /// Returns what the coordinator says about its group, if the coordinator is another peer.
    pub(crate) fn coordinator_status(&self) -> Option<&'a CoordinatorStatus> {
        self.contacts.linked(self.coordinator()?)?.as_coordinator()
    }

    pub(crate) fn profile_id(&self, node: NodeId) -> ProfileId {
        let status = if node == self.me {
            Some(self.contacts.own_status())
        } else {
            self.contacts.get(node).map(|contact| &contact.status)
        };
        status.map_or(ProfileId(node.player.0), |status| status.profile_id)
    }

    /// Returns whether `node` is kept out. A member never is, since anybody can claim a member's profile and
    /// get it banned.
    pub fn is_banned(&self, node: NodeId) -> bool {
        self.epoch.member(node).is_none() && self.epoch.is_banned(node, self.profile_id(node))
    }

    /// Returns whether another member is present and wants to play.
    pub(crate) fn has_other_player(&self) -> bool {
        self.present().filter_map(|node| self.contacts.linked(node)).any(|contact| contact.status.wants_seat)
    }

    /// Returns whether at least half of the members say that `node` keeps stalling them. Two players stall
    /// each other alike, so one accuser is never enough.
    pub(crate) fn is_blamed_by_most(&self, node: NodeId) -> bool {
        // Almost always nobody blames anybody, and that is quicker to check first.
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

    /// Returns every group that can be heard, except our own. A group's size is counted from its members' own
    /// statuses, so that a coordinator cannot draw a room away by lying about it.
    pub(crate) fn other_groups(&self) -> impl Iterator<Item = Group> {
        self.contacts.all_linked().filter_map(|(coordinator, contact)| {
            let status = contact.as_coordinator()?;
            let id = contact.epoch()?;
            if self.is_ally(coordinator) || (self.membership.is_member() && id == self.epoch.id) {
                return None;
            }
            let is_in_it =
                |&(node, contact): &(NodeId, &Contact<S>)| contact.epoch() == Some(id) && !self.is_ally(node);
            let size = self.contacts.all_linked().filter(is_in_it).count();
            Some(Group {
                rank: Rank::new(status.is_newcomer, status.in_match, size),
                tiebreak: status.tiebreak,
                coordinator,
            })
        })
    }

    /// Returns the guests who can be seated beside `keepers` now. Each is linked to all the keepers, and to
    /// the guests before it in the list.
    pub(crate) fn joiners(&self, keepers: &[NodeId], tail: Tick, seat_limit: usize) -> Vec<NodeId> {
        let is_asking =
            |(_, contact): &(NodeId, &Contact<S>)| contact.status.wants_seat && contact.is_guest_of(self.me);
        let mut asking: Vec<_> = self.contacts.all_linked().filter(is_asking).collect();
        asking.sort_by_key(|(_, contact)| contact.met_at);

        let mut seated = keepers.to_vec();
        for (node, contact) in asking {
            let is_player_seated = keepers.iter().any(|keeper| keeper.player == node.player);
            let waits_for_old_peer = is_player_seated && self.now < contact.met_at + SAME_PLAYER_WAIT_MS;
            if seated.len() < seat_limit.min(MAX_SEATS)
                && !waits_for_old_peer
                && self.epoch.member(node).is_none()
                && !self.is_banned(node)
                && self.epoch.benching(node.player, tail).is_none()
                && seated.iter().all(|&other| self.contacts.hear_each_other(node, other))
            {
                seated.push(node);
            }
        }
        seated.split_off(keepers.len())
    }

    /// Returns whether this peer should enter `epoch`, whose commit came from `from`.
    pub(crate) fn accepts(&self, from: NodeId, epoch: &Epoch<R>, tail: Tick) -> bool {
        let author = epoch.id.coordinator;
        let own_entry = epoch.member(self.me);
        // A seat that was asked for in an earlier generation has been given up since.
        let is_stale = own_entry.is_some_and(|entry| entry.generation != self.membership.generation());
        match self.membership.role() {
            _ if is_stale => false,
            Role::Member if epoch.parent != Some(self.epoch.id) => false,
            Role::Member if own_entry.is_some() => {
                let is_passed_on = self.epoch.member(from).is_some() && self.contacts.is_fading(author);
                self.promised == Some(epoch.id) && (from == author || is_passed_on)
            }
            // A member who was merely dropped ignores the commit, and finds out for itself which group is the
            // larger.
            Role::Member => {
                let is_put_out = epoch.benching(self.me.player, tail).is_some() || epoch.has_kicked(self.me);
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
