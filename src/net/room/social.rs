//! Chat and graffiti. Neither is part of the world, so neither is ever rolled back.

use super::{Happening, Room};
use crate::net::budget::Budget;
use crate::net::wire::{Message, Tag};
use crate::net::{ChatLine, NodeId};
use crate::sim::Team;

/// Four lines at once, and then one every two seconds.
pub const CHAT_BUDGET: Budget = Budget::new(4.0, 0.5);
/// A little more, since lines that were sent apart can arrive together.
pub const HEARD_CHAT_BUDGET: Budget = Budget::new(6.0, 0.6);

impl Room {
    /// Who hears a peer's team chat: its team, or for a spectator the other spectators.
    fn side_of(&self, node: NodeId) -> Option<Team> {
        let seat = match self.epoch.member(node) {
            Some(member) => Some(member.seat),
            None => self
                .epoch
                .tenants()
                .find(|(_, tenant)| tenant.owner == Some(node.player))
                .map(|(seat, _)| seat),
        };
        self.epoch.tenant(seat?).map(|tenant| tenant.team)
    }

    /// A team line goes to teammates only, so an enemy's machine never has it. Without teams there are none.
    pub fn say(&mut self, line: ChatLine, team_only: bool) {
        let playing = self.game.as_ref().filter(|_| !self.is_between_matches());
        let mode = playing.map_or(self.choices.plan.rules.mode, |game| game.ledger.tail.mode());
        let refusal = if team_only && !mode.has_teams() {
            Some("This mode has no teams, so that line was not sent.")
        } else {
            (!self.chat_budget.spend(1.0, self.now))
                .then_some("You are chatting too fast, so that line was not sent.")
        };
        if let Some(refusal) = refusal {
            return self.happenings.push(Happening::Notice(refusal.to_owned()));
        }
        let packet = Message::Chat { team_only, line: line.clone() }.encode();
        let listeners =
            self.contacts.keys().filter(|&&node| !team_only || self.side_of(node) == self.side_of(self.me));
        let packets: Vec<_> = listeners.map(|&node| (node, packet.clone())).collect();
        self.outbox.extend(packets);
        self.happenings.push(Happening::Chat {
            from: self.me,
            name: self.choices.profile.name.clone(),
            team_only,
            line,
        });
    }

    pub(super) fn on_chat(&mut self, from: NodeId, team_only: bool, line: ChatLine) {
        let is_for_us = !team_only || self.side_of(from) == self.side_of(self.me);
        let is_kicked = self.epoch.is_kicked(from.player);
        if let Some(contact) = self.contacts.get_mut(&from)
            && contact.chat_budget.spend(1.0, self.now)
            && is_for_us
            && !is_kicked
        {
            self.happenings.push(Happening::Chat {
                from,
                name: contact.status.profile.name.clone(),
                team_only,
                line,
            });
        }
    }

    /// This player's tags for the map in play. They are shown to the room while this peer coordinates.
    pub fn offer_graffiti(&mut self, map: u64, tags: Vec<Tag>) {
        self.graffiti = Some((map, tags));
    }

    pub(super) fn share_graffiti(&mut self) {
        let Some((map, tags)) = &self.graffiti else { return };
        let tag = self.epoch.id.tag();
        let is_coordinator = self.is_coordinator();
        for (&node, contact) in &mut self.contacts {
            if is_coordinator
                && contact.is_linked
                && contact.viewer.has == Some(tag)
                && contact.has_graffiti != Some(*map)
            {
                contact.has_graffiti = Some(*map);
                self.outbox.push((node, Message::Graffiti { map: *map, tags: tags.clone() }.encode()));
            }
        }
    }

    pub(super) fn on_graffiti(&mut self, from: NodeId, map: u64, tags: Vec<Tag>) {
        if self.coordinator() == Some(from) {
            self.happenings.push(Happening::Graffiti { map, tags });
        }
    }
}
