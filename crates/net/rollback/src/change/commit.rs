//! Builds the commit that ends a proposal: who gets a strike, who stays, who is let in, and from which world.

use link::{Millis, NodeId};

use super::proposal::Reports;
use super::vote::{self, Verdict};
use crate::decision::Decision;
use crate::epoch::{Ban, Epoch, MAX_FORMER_COORDINATORS, Member, Offence, WINDOW_TICKS_RANGE};
use crate::game::{Game, NewMatch, NextEpoch, StateOf};
use crate::input::{TICKS_PER_MS, Tick};
use crate::output::Output;
use crate::play::{Match, snapshot_of, tail_tick};
use crate::wire::{Commit, InputRows, PeerRole, Snapshot};

/// A newcomer's real inputs are used from a round trip and this many ticks after the commit, by when it is
/// receiving everyone else's.
const FIRST_INPUT_TICKS: Tick = 6;

pub struct CommitBuilder<'a, G: Game> {
    state: StateOf<'a, G>,
    kicks: &'a [NodeId],
    current: Option<&'a Match<G>>,
    reports: Reports<G>,
    /// There is no verdict before the first match.
    verdict: Option<Verdict<G>>,
    /// The tick that the epoch starts on.
    start: Tick,
    /// The tick of the coordinator's head.
    head: Tick,
}

impl<'a, G: Game> CommitBuilder<'a, G> {
    pub fn new(
        reports: Reports<G>,
        state: StateOf<'a, G>,
        kicks: &'a [NodeId],
        current: Option<&'a Match<G>>,
    ) -> Self {
        let verdict = current.and_then(|current| vote::hold(&reports, state.epoch, current));
        let start = verdict.as_ref().map_or(0, |verdict| G::tick(&verdict.world));
        let head = current.map_or(0, |current| current.head).max(start);
        Self { state, kicks, current, reports, verdict, start, head }
    }

    /// One commit does only one of three things: it drops members, lets guests in, or starts a match.
    pub fn build(mut self, game: &mut G, output: &mut Output) -> Box<Commit<G::Roster>> {
        let mut epoch = self.epoch_of_survivors(output);
        let keeps_everyone = epoch.members.len() == self.state.epoch.members.len();
        let has_joiners = keeps_everyone && self.admit_joiners(game, &mut epoch);
        let may_start_match = keeps_everyone && !has_joiners;

        let verdict = self.verdict.take();
        let agreed =
            self.current.zip(verdict.as_ref()).map(|(current, verdict)| (&current.map, &*verdict.world));
        let next = NextEpoch { epoch: &mut epoch, agreed, kicked: self.kicks, may_start_match };
        let snapshot = match game.plan_epoch(next, self.state) {
            Some(new_match) => {
                assert!(may_start_match, "a match starts only in an epoch with unchanged members");
                Some(self.start_match(&mut epoch, new_match, verdict.map(|verdict| verdict.rows)))
            }
            None => self.current.zip(verdict).map(|(current, verdict)| {
                snapshot_of::<G>(&current.map, &verdict.world, verdict.rows, self.head)
            }),
        };
        Box::new(Commit { epoch, snapshot })
    }

    fn epoch_of_survivors(&self, output: &mut Output) -> Epoch<G::Roster> {
        let mut judged = self.state.epoch.clone();
        self.give_strikes(&mut judged, output);
        let may_stay =
            |node: NodeId| node == self.state.me || judged.benching(node.player, self.start).is_none();
        let survivors = self.reports.survivors.iter().map(|(node, answer)| (*node, answer.generation));
        let staying: Vec<_> = survivors.filter(|&(node, _)| may_stay(node)).collect();
        let mut epoch = judged.successor(self.reports.epoch, &staying);
        self.ban_the_kicked(&mut epoch, output);
        self.remember_former_coordinator(&mut epoch);
        epoch
    }

    fn give_strikes(&self, epoch: &mut Epoch<G::Roster>, output: &mut Output) {
        let Some(verdict) = &self.verdict else { return };
        let mut strike = |node: NodeId, offence| {
            if epoch.strike(node.player, offence, self.start) {
                output.log(Decision::Struck { node, offence });
            }
        };
        let members = self.state.epoch.members.iter().map(|member| member.node);
        for node in members.filter(|&node| !self.reports.has(node)) {
            let status = self.state.contacts.get(node).map(|contact| &contact.status);
            let left_politely =
                status.is_some_and(|status| status.role == PeerRole::Gone || !status.wants_seat);
            if !left_politely && !self.kicks.contains(&node) {
                strike(node, Offence::Stalling);
            }
        }
        verdict.dissenters.iter().for_each(|&node| strike(node, Offence::Diverging));
    }

    fn ban_the_kicked(&self, epoch: &mut Epoch<G::Roster>, output: &mut Output) {
        let state = self.state;
        for &node in self.kicks {
            let profile = state.profile_id(node);
            let is_our_own = node.player == state.me.player || profile == state.profile_id(state.me);
            let ban = Ban { node, profile: (!is_our_own).then_some(profile) };
            epoch.ban(ban);
            output.log(Decision::Banned(ban));
        }
    }

    /// Remembers a coordinator who has lost its seat, unless it said goodbye or was put out.
    fn remember_former_coordinator(&self, epoch: &mut Epoch<G::Roster>) {
        let last = self.state.epoch.members[0].node;
        let is_put_out = epoch.has_kicked(last) || epoch.benching(last.player, self.start).is_some();
        if epoch.member(last).is_none() && !is_put_out && !epoch.former_coordinators.contains(&last.player) {
            epoch.former_coordinators.push(last.player);
        }
        let contacts = self.state.contacts;
        let has_left = |player| {
            contacts
                .iter()
                .any(|(node, contact)| node.player == player && contact.status.role == PeerRole::Gone)
        };
        epoch.former_coordinators.retain(|&player| !has_left(player));
        epoch.former_coordinators.truncate(MAX_FORMER_COORDINATORS);
    }

    /// Returns the first tick that uses the real input of a newcomer whose round trip to us is `rtt_ms`.
    fn first_input(&self, rtt_ms: Millis) -> Tick {
        let rtt_ms = rtt_ms.max(self.state.longest_rtt_ms());
        self.head + (rtt_ms as f64 * TICKS_PER_MS) as Tick + FIRST_INPUT_TICKS
    }

    /// Seats every guest who can be seated, and returns whether there were any.
    fn admit_joiners(&self, game: &G, epoch: &mut Epoch<G::Roster>) -> bool {
        let members: Vec<_> = epoch.members.iter().map(|member| member.node).collect();
        for node in self.state.joiners(&members, tail_tick(self.current), game.seat_limit()) {
            let Some(contact) = self.state.contacts.get(node) else { continue };
            if !epoch.is_banned(node, contact.status.profile_id) {
                let seat = game.assign_seat(epoch, node, self.state);
                let first_input = Some(self.first_input(contact.rtt_ms()));
                epoch.admit(Member { node, seat, generation: contact.status.generation, first_input });
            }
        }
        epoch.members.len() > members.len()
    }

    /// `last_rows` are the inputs that finish the previous match, if there was one.
    fn start_match(
        &mut self,
        epoch: &mut Epoch<G::Roster>,
        new_match: NewMatch<G>,
        last_rows: Option<InputRows>,
    ) -> Snapshot {
        self.head = self.head.max(G::tick(&new_match.world));
        if last_rows.is_none() {
            // No inputs are flowing yet, so every member is a newcomer.
            for member in &mut epoch.members {
                member.first_input = Some(self.first_input(0));
            }
        }
        epoch.match_number = epoch.next_match_number();
        epoch.window_ticks =
            new_match.window_ticks.clamp(*WINDOW_TICKS_RANGE.start(), *WINDOW_TICKS_RANGE.end());
        snapshot_of::<G>(&new_match.map, &new_match.world, last_rows.unwrap_or_default(), self.head)
    }
}
