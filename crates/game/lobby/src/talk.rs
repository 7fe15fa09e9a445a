//! Chat and graffiti. Neither is part of the world, so neither is ever rolled back.

use std::collections::BTreeMap;

use relay::TokenBucket;
use sim::Mode;

use crate::standing::Standing;
use crate::wire::{Message, Tag};
use crate::{ChatLine, ChatRefusal, Name, NodeId, Notice, Output};

/// Four lines at once, and then one every two seconds.
const CHAT_BUDGET: TokenBucket = TokenBucket::new(4.0, 0.5);
/// A little more, since lines that were sent apart can arrive together.
const HEARD_CHAT_BUDGET: TokenBucket = TokenBucket::new(6.0, 0.6);

struct Graffiti {
    /// The map's fingerprint.
    map: u64,
    tags: Vec<Tag>,
}

pub struct Talk {
    budget: TokenBucket,
    heard_budgets: BTreeMap<NodeId, TokenBucket>,
    graffiti: Option<Graffiti>,
    /// The map whose graffiti each peer has been sent.
    graffiti_sent: BTreeMap<NodeId, u64>,
}

/// Team chat goes to a peer's team, or for a spectator to the other spectators.
fn is_on_our_side(node: NodeId, standing: Standing) -> bool {
    standing.epoch.team_of(node) == standing.epoch.team_of(standing.me)
}

impl Talk {
    pub fn new() -> Self {
        Self {
            budget: CHAT_BUDGET,
            heard_budgets: BTreeMap::new(),
            graffiti: None,
            graffiti_sent: BTreeMap::new(),
        }
    }

    pub fn forget(&mut self, node: NodeId) {
        self.heard_budgets.remove(&node);
        self.graffiti_sent.remove(&node);
    }

    /// Everyone about whom something is kept.
    pub fn known(&self) -> impl Iterator<Item = NodeId> {
        self.heard_budgets.keys().chain(self.graffiti_sent.keys()).copied()
    }

    /// A team line goes to teammates only, so an enemy's machine never has it. Without teams there are none.
    pub fn say(
        &mut self,
        name: Name,
        line: ChatLine,
        team_only: bool,
        mode: Mode,
        standing: Standing,
        output: &mut Output,
    ) {
        if team_only && !mode.has_teams() {
            return output.notices.push(Notice::ChatRefused(ChatRefusal::NoTeams));
        }
        if !self.budget.spend(1.0, standing.now) {
            return output.notices.push(Notice::ChatRefused(ChatRefusal::TooFast));
        }
        let message = Message::Chat { team_only, line: line.clone() };
        for (node, _) in standing.contacts.iter() {
            if !standing.is_banned(node) && (!team_only || is_on_our_side(node, standing)) {
                output.send(node, &message);
            }
        }
        output.notices.push(Notice::Chat { from: standing.me, name, team_only, line });
    }

    pub fn hear(
        &mut self,
        from: NodeId,
        line: ChatLine,
        team_only: bool,
        standing: Standing,
        output: &mut Output,
    ) {
        let Some(contact) = standing.contacts.get(from) else { return };
        let is_in_budget =
            self.heard_budgets.entry(from).or_insert(HEARD_CHAT_BUDGET).spend(1.0, standing.now);
        let is_for_us = !team_only || is_on_our_side(from, standing);
        if is_in_budget && is_for_us && !standing.is_banned(from) {
            let name = contact.status.profile.name.clone();
            output.notices.push(Notice::Chat { from, name, team_only, line });
        }
    }

    pub fn offer_graffiti(&mut self, map: u64, tags: Vec<Tag>) {
        self.graffiti = Some(Graffiti { map, tags });
    }

    /// A coordinator sends its tags once to each peer that has its epoch.
    pub fn share_graffiti(&mut self, standing: Standing, output: &mut Output) {
        let Some(Graffiti { map, tags }) = self.graffiti.as_ref().filter(|_| standing.is_coordinator())
        else {
            return;
        };
        let epoch = standing.epoch.id.tag();
        for (node, contact) in standing.contacts.all_linked() {
            if contact.pulse_epoch == Some(epoch) && self.graffiti_sent.insert(node, *map) != Some(*map) {
                output.send(node, &Message::Graffiti { map: *map, tags: tags.clone() });
            }
        }
    }
}
