//! The next match: its settings, who is ready, the countdown, and whom the coordinator is about to kick.

use sim::Map;

use crate::contact::Contact;
use crate::standing::Standing;
use crate::{Epoch, MatchSettings, Millis, NodeId};

pub struct Lobby {
    /// They count while this peer coordinates. Otherwise they follow the coordinator's, ready to take over.
    pub settings: MatchSettings,
    pub custom_map: Option<Map>,
    pub countdown_ms: Millis,
    /// Whether links are still being made. A peer who is alone starts no match until they are.
    pub expects_company: bool,
    /// See [`crate::wire::Status::ready_for`].
    ready_for: u32,
    countdown_ends: Option<Millis>,
    /// The next commit turns these into bans, which every epoch after it carries.
    kicks: Vec<NodeId>,
}

fn next_match(epoch: &Epoch) -> u32 {
    epoch.match_number.wrapping_add(1)
}

impl Lobby {
    pub(crate) fn new(settings: MatchSettings, custom_map: Option<Map>, countdown_ms: Millis) -> Self {
        Self {
            settings,
            custom_map,
            countdown_ms,
            expects_company: false,
            ready_for: 0,
            countdown_ends: None,
            kicks: Vec::new(),
        }
    }

    pub(crate) fn ready_for(&self) -> u32 {
        self.ready_for
    }

    pub(crate) fn set_ready(&mut self, is_ready: bool, epoch: &Epoch) {
        self.ready_for = if is_ready { next_match(epoch) } else { 0 };
    }

    pub(crate) fn is_ready(&self, node: NodeId, standing: Standing) -> bool {
        let ready_for = if node == standing.me {
            Some(self.ready_for)
        } else {
            standing.contacts.linked(node).map(|contact| contact.status.ready_for)
        };
        ready_for == Some(next_match(standing.epoch))
    }

    pub(crate) fn has_enough_fighters(&self, epoch: &Epoch) -> bool {
        epoch.members.len().max(self.settings.fill_to.into()) >= 2
    }

    /// A coordinator runs the countdown. Everyone else copies it, and the settings.
    pub(crate) fn update(&mut self, standing: Standing, is_between_matches: bool) {
        let counts_down = if standing.is_coordinator() {
            is_between_matches && self.is_everyone_ready(standing)
        } else {
            let coordinator = standing.coordinator().and_then(|node| standing.contacts.linked(node));
            let status = coordinator.and_then(Contact::as_coordinator);
            if let Some(status) = status {
                self.settings = status.settings.clone();
            }
            is_between_matches && status.is_some_and(|status| status.counting_down)
        };
        let ends = self.countdown_ends.unwrap_or(standing.now + self.countdown_ms);
        self.countdown_ends = counts_down.then_some(ends);
    }

    fn is_everyone_ready(&self, standing: Standing) -> bool {
        let members = &standing.epoch.members;
        self.has_enough_fighters(standing.epoch)
            && members.iter().all(|member| self.is_ready(member.node, standing))
            && (members.len() > 1 || !self.expects_company)
    }

    /// `None` while there is no countdown.
    pub(crate) fn countdown_left_ms(&self, now: Millis) -> Option<Millis> {
        self.countdown_ends.map(|ends| ends.saturating_sub(now))
    }

    pub(crate) fn is_time_to_start(&self, now: Millis) -> bool {
        self.countdown_left_ms(now) == Some(0)
    }

    pub(crate) fn stop_countdown(&mut self) {
        self.countdown_ends = None;
    }

    pub(crate) fn kick(&mut self, node: NodeId, standing: Standing) {
        let is_fellow = node != standing.me && standing.epoch.member(node).is_some();
        if standing.is_coordinator() && is_fellow && !self.kicks.contains(&node) {
            self.kicks.push(node);
        }
    }

    pub(crate) fn kicks(&self) -> &[NodeId] {
        &self.kicks
    }

    pub(crate) fn clear_kicks(&mut self) {
        self.kicks.clear();
    }
}
