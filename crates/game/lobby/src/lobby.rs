//! The next match: its settings, who is ready, the vote, the countdown, and what the coordinator has ordered.

use sim::camp::Furnishing;
use sim::{Map, Mode, Team, World};

use crate::standing::Standing;
use crate::timeouts::{ANY_READY_MS, HALF_READY_MS};
use crate::{BALLOT_SIZE, Epoch, EpochId, MatchSettings, Millis, NodeId, Order, Stroll, crown};

/// Some are ready and some are not. It begins again when the roster or the settings change.
struct Wait {
    since: Millis,
    epoch: EpochId,
    settings: MatchSettings,
}

pub struct Lobby {
    /// They count while this peer coordinates. Otherwise they follow the coordinator's, ready to take over.
    pub settings: MatchSettings,
    pub custom_map: Option<Map>,
    /// This player's camp, which is the one that is visited while this peer coordinates.
    pub furnishing: Furnishing,
    pub countdown_ms: Millis,
    /// See [`crate::RoomSetup::resumed`].
    pub(crate) resumed: Option<Box<World>>,
    /// Whether links are still being made. A peer who is alone starts no match until they are.
    pub expects_company: bool,
    /// Whether those who are not ready are waited for without end.
    pub waits_for_all: bool,
    /// It is forgotten once it is granted.
    pub wants_team: Option<Team>,
    /// Others see it between matches.
    pub stroll: Option<Stroll>,
    wait: Option<Wait>,
    /// See [`crate::wire::Status::vote`].
    vote: Option<(u32, u8)>,
    /// The next commit carries these out.
    orders: Vec<Order>,
    /// The number of the match that the crown will not wait for.
    hurried: Option<u32>,
    /// Until the match starts without them being ready.
    patience_s: Option<u8>,
    /// See [`crate::wire::Status::ready_for`].
    ready_for: u32,
    countdown_ends: Option<Millis>,
    /// The next commit turns these into bans, which the lineage keeps.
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
            furnishing: Furnishing::default(),
            countdown_ms,
            resumed: None,
            expects_company: false,
            waits_for_all: false,
            wants_team: None,
            stroll: None,
            wait: None,
            vote: None,
            orders: Vec::new(),
            hurried: None,
            patience_s: None,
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
        self.hurried.take_if(|_| !is_ready);
    }

    pub(crate) fn vote(&self) -> Option<(u32, u8)> {
        self.vote
    }

    pub(crate) fn set_vote(&mut self, choice: u8, epoch: &Epoch) {
        self.vote = Some((next_match(epoch), choice));
    }

    /// What `node` wants the next match to be.
    pub(crate) fn vote_of(&self, node: NodeId, standing: Standing) -> Option<usize> {
        let vote = if node == standing.me { self.vote } else { standing.contacts.linked(node)?.status.vote };
        let (_, choice) = vote.filter(|&(number, _)| number == next_match(standing.epoch))?;
        Some(usize::from(choice)).filter(|&choice| choice < BALLOT_SIZE)
    }

    pub(crate) fn order(&mut self, order: Order, standing: Standing) {
        match order {
            _ if !standing.is_coordinator() => {}
            Order::StartNow => {
                self.set_ready(true, standing.epoch);
                self.hurried = Some(next_match(standing.epoch));
            }
            _ => self.orders.push(order),
        }
    }

    /// The crown's, and between matches the changes of team that it need not be asked about.
    pub(crate) fn orders(&self, standing: Standing, is_between_matches: bool) -> Vec<Order> {
        let granted = if is_between_matches { crown::granted_wishes(standing) } else { Vec::new() };
        granted.into_iter().chain(self.orders.iter().copied()).collect()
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
        self.settings.rules.mode.is_cooperative()
            || epoch.members.len().max(self.settings.fill_to.into()) >= 2
    }

    /// A coordinator runs the countdown. Everyone else copies it, and the settings.
    pub(crate) fn update(&mut self, standing: Standing, is_between_matches: bool, is_at_the_door: bool) {
        self.wants_team.take_if(|team| standing.epoch.team_of(standing.me) == Some(*team));
        let counts_down = if standing.is_coordinator() {
            let is_alone_for_now = self.expects_company && standing.epoch.members.len() == 1;
            let may_start = is_between_matches
                && self.has_enough_fighters(standing.epoch)
                && !is_alone_for_now
                && !is_at_the_door;
            let members = standing.epoch.members.iter();
            let ready = members.filter(|member| may_start && self.is_ready(member.node, standing)).count();
            self.patience_s = self.wait_for_the_rest(ready, standing);
            let is_hurried = may_start && self.hurried == Some(next_match(standing.epoch));
            ready == standing.epoch.members.len() || is_hurried || self.patience_s == Some(0)
        } else {
            let status = standing.coordinator_status();
            if let Some(status) = status {
                self.settings = status.settings.clone();
            }
            self.wait = None;
            self.orders.clear();
            self.patience_s = status.and_then(|status| status.patience_s);
            is_between_matches && status.is_some_and(|status| status.counting_down)
        };
        let countdown_ms = if self.settings.rules.mode == Mode::Camp { 0 } else { self.countdown_ms };
        let ends = self.countdown_ends.unwrap_or(standing.now + countdown_ms);
        self.countdown_ends = counts_down.then_some(ends);
    }

    /// Returns the seconds that are left, if anyone is being waited for.
    fn wait_for_the_rest(&mut self, ready: usize, standing: Standing) -> Option<u8> {
        let Standing { now, epoch, .. } = standing;
        let is_waiting = (1..epoch.members.len()).contains(&ready) && !self.waits_for_all;
        self.wait.take_if(|wait| !is_waiting || wait.epoch != epoch.id || wait.settings != self.settings);
        if !is_waiting {
            return None;
        }
        let wait = self.wait.get_or_insert_with(|| Wait {
            since: now,
            epoch: epoch.id,
            settings: self.settings.clone(),
        });
        let patience_ms = if 2 * ready >= epoch.members.len() { HALF_READY_MS } else { ANY_READY_MS };
        Some((wait.since + patience_ms).saturating_sub(now).div_ceil(1000) as u8)
    }

    pub(crate) fn patience_s(&self) -> Option<u8> {
        self.patience_s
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
        let is_here = node != standing.me
            && (standing.epoch.member(node).is_some() || standing.contacts.get(node).is_some());
        if standing.is_coordinator() && is_here && !self.kicks.contains(&node) {
            self.kicks.push(node);
        }
    }

    pub(crate) fn kicks(&self) -> &[NodeId] {
        &self.kicks
    }

    /// For a commit that has carried them out.
    pub(crate) fn clear_kicks_and_orders(&mut self) {
        self.kicks.clear();
        self.orders.clear();
    }
}
