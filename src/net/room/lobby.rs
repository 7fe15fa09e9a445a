//! Between matches: who is ready, the countdown, and the first world of the next match.

use super::{Room, contact::Contact};
use crate::net::NodeId;
use crate::net::epoch::Epoch;
use crate::net::wire::{Opening, Rows};
use crate::sim::{Tick, World};

impl Room {
    /// In the first lobby, or on the results screen.
    pub fn is_between_matches(&self) -> bool {
        self.game.as_ref().is_none_or(|game| game.ledger.tail.outcome().is_some())
    }

    fn next_match(&self) -> u32 {
        self.epoch.match_number.wrapping_add(1)
    }

    /// It counts for the next match only.
    pub fn set_ready(&mut self, ready: bool) {
        self.ready_for = if ready { self.next_match() } else { 0 };
    }

    pub(super) fn is_ready(&self, node: NodeId) -> bool {
        let ready_for = if node == self.me {
            Some(self.ready_for)
        } else {
            self.linked(node).map(|contact| contact.status.ready_for)
        };
        ready_for == Some(self.next_match())
    }

    pub(super) fn has_enough_fighters(&self) -> bool {
        self.epoch.members.len().max(self.choices.plan.fill_to.into()) >= 2
    }

    pub(super) fn update_lobby(&mut self) {
        let counts_down = if self.is_coordinator() {
            self.is_between_matches()
                && self.has_enough_fighters()
                && self.epoch.members.iter().all(|member| self.is_ready(member.node))
                && (self.epoch.members.len() > 1 || !self.expects_company)
        } else {
            let lead = self.coordinator().and_then(|node| self.linked(node)).and_then(Contact::lead).cloned();
            lead.is_some_and(|lead| {
                self.choices.plan = lead.plan;
                lead.counting_down && self.is_between_matches()
            })
        };
        self.countdown_ends =
            counts_down.then(|| self.countdown_ends.unwrap_or(self.now + self.choices.countdown_ms));
    }

    pub(super) fn is_time_to_start(&self) -> bool {
        self.countdown_ends.is_some_and(|ends| self.now >= ends)
    }

    pub(super) fn open_match(&self, epoch: &mut Epoch, start: Tick, rows: Rows, head: Tick) -> Opening {
        let plan = &self.choices.plan;
        epoch.start_match(plan);
        let own_map = self.choices.own_map.as_ref().or(self.game.as_ref().map(|game| &game.ledger.map));
        let map = plan.pick_map(own_map, epoch.tenants().count());
        let world = World::new(plan.rules, self.me.run ^ self.now as u32, start);
        Opening { map: map.source.to_string(), world: bytemuck::bytes_of(&*world).to_vec(), rows, head }
    }
}
