//! The coordinator's side of a proposal: asking the members for their reports, and deciding when to stop
//! waiting.

use std::collections::BTreeMap;

use link::{Millis, NodeId};

use crate::contact::Contact;
use crate::decision::Decision;
use crate::epoch::EpochId;
use crate::game::{Game, StateOf};
use crate::input::Tick;
use crate::output::Output;
use crate::play::Match;
use crate::timeouts::REPORT_MS;
use crate::wire::{InputRows, Invalid, Message, TailReport};

/// One member's report, once it has been validated.
pub struct Answer<G: Game> {
    pub generation: u32,
    /// There is no tail before the first match.
    pub tail: Option<Box<G::World>>,
    rows: InputRows,
}

/// The result of a proposal.
pub struct Reports<G: Game> {
    pub epoch: EpochId,
    /// The members who go on to the new epoch, longest present first.
    pub survivors: Vec<(NodeId, Answer<G>)>,
}

impl<G: Game> Reports<G> {
    pub fn has(&self, node: NodeId) -> bool {
        self.survivors.iter().any(|(survivor, _)| *survivor == node)
    }
}

pub struct Proposal<G: Game> {
    pub id: EpochId,
    deadline: Millis,
    asked_at: BTreeMap<NodeId, Millis>,
    answers: BTreeMap<NodeId, Answer<G>>,
}

impl<G: Game> Proposal<G> {
    pub fn new(id: EpochId, state: StateOf<G>, current: Option<&Match<G>>) -> Self {
        let own = Answer {
            generation: state.membership.generation(),
            tail: current.map(|current| current.tail.clone()),
            rows: InputRows::default(),
        };
        Self {
            id,
            deadline: state.now + REPORT_MS + 2 * state.longest_rtt_ms(),
            asked_at: BTreeMap::new(),
            answers: BTreeMap::from([(state.me, own)]),
        }
    }

    /// Asks each of the `keepers` who has not answered, and again whenever an answer is overdue.
    pub fn ask(&mut self, keepers: &[NodeId], state: StateOf<G>, tail: Tick, output: &mut Output) {
        let message = Message::<G::Roster, G::Status>::Propose { id: self.id, parent: state.epoch.id, tail };
        for &node in keepers.iter().filter(|node| !self.answers.contains_key(node)) {
            let retry_ms = state.contacts.get(node).map_or(0, Contact::retry_ms);
            if self.asked_at.get(&node).is_none_or(|&at| state.now >= at + retry_ms) {
                self.asked_at.insert(node, state.now);
                output.send(node, message.encode());
            }
        }
    }

    pub fn on_report(
        &mut self,
        from: NodeId,
        report: TailReport,
        current: Option<&Match<G>>,
    ) -> Result<(), Invalid> {
        if report.id == self.id && self.asked_at.contains_key(&from) {
            let tail = current
                .map(|current| G::load_world(&report.tail, &current.map).ok_or(Invalid))
                .transpose()?;
            self.answers.insert(from, Answer { generation: report.generation, tail, rows: report.rows });
        }
        Ok(())
    }

    /// Returns the reports, or `None` while it is worth waiting for a missing report or for the inputs that
    /// lead to a reported tail.
    pub fn close(
        &mut self,
        keepers: &[NodeId],
        state: StateOf<G>,
        current: Option<&mut Match<G>>,
        output: &mut Output,
    ) -> Option<Reports<G>> {
        let is_late = state.now >= self.deadline;
        let mut survivors: Vec<_> =
            keepers.iter().copied().filter(|node| self.answers.contains_key(node)).collect();
        if !is_late && survivors.len() < keepers.len() {
            return None;
        }
        let confirmed = current.map_or(0, |current| self.gather_inputs(&survivors, state, current));
        survivors
            .retain(|node| self.answers[node].tail.as_ref().is_none_or(|tail| G::tick(tail) <= confirmed));

        let left_out: Vec<_> = keepers.iter().copied().filter(|node| !survivors.contains(node)).collect();
        if !left_out.is_empty() {
            if !is_late {
                return None;
            }
            output.log(Decision::StoppedWaiting { epoch: self.id, left_out });
        }
        let survivors = survivors.iter().filter_map(|node| self.answers.remove_entry(node)).collect();
        Some(Reports { epoch: self.id, survivors })
    }

    /// Logs the last inputs of departing members, from the survivors' reports. A survivor's own inputs are
    /// only ever taken from that survivor. Returns the tick up to which every input is now known.
    fn gather_inputs(&self, survivors: &[NodeId], state: StateOf<G>, current: &mut Match<G>) -> Tick {
        let is_leaving =
            |seat| state.epoch.holder(seat).is_some_and(|member| !survivors.contains(&member.node));
        for node in survivors {
            current.inputs.log_rows(&self.answers[node].rows, is_leaving);
        }
        current.inputs.confirmed()
    }
}
