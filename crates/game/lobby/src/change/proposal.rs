//! A coordinator's proposal, from asking for reports until it has all that it is going to get.

use std::collections::BTreeMap;

use sim::{Tick, World};

use crate::contact::Contact;
use crate::game::Game;
use crate::standing::Standing;
use crate::timeouts::REPORT_MS;
use crate::wire::{Message, Report, Rows, Unsound};
use crate::{Decision, EpochId, Millis, NodeId, Output};

/// One member's report, vetted.
pub struct Answer {
    pub turn: u32,
    /// `None` before the first match.
    pub tail: Option<Box<World>>,
    rows: Rows,
}

/// What a proposal came to.
pub struct Reports {
    pub epoch: EpochId,
    /// The members who go on to it, longest present first.
    pub survivors: Vec<(NodeId, Answer)>,
}

impl Reports {
    pub fn has(&self, node: NodeId) -> bool {
        self.survivors.iter().any(|(survivor, _)| *survivor == node)
    }
}

pub struct Proposal {
    pub id: EpochId,
    deadline: Millis,
    asked_at: BTreeMap<NodeId, Millis>,
    answers: BTreeMap<NodeId, Answer>,
}

impl Proposal {
    pub fn new(id: EpochId, standing: Standing, game: Option<&Game>) -> Self {
        let own = Answer {
            turn: standing.membership.turn(),
            tail: game.map(|game| game.ledger.tail.clone()),
            rows: Rows::default(),
        };
        Self {
            id,
            deadline: standing.now + REPORT_MS + 2 * standing.longest_rtt_ms(),
            asked_at: BTreeMap::new(),
            answers: BTreeMap::from([(standing.me, own)]),
        }
    }

    /// Asks each of the `keepers` who has not answered, and again whenever an answer is overdue.
    pub fn ask(&mut self, keepers: &[NodeId], standing: Standing, tail: Tick, output: &mut Output) {
        let message = Message::Propose { id: self.id, parent: standing.epoch.id, tail };
        for &node in keepers.iter().filter(|node| !self.answers.contains_key(node)) {
            let retry_ms = standing.contacts.get(node).map_or(0, Contact::retry_ms);
            if self.asked_at.get(&node).is_none_or(|&at| standing.now >= at + retry_ms) {
                self.asked_at.insert(node, standing.now);
                output.send(node, &message);
            }
        }
    }

    pub fn on_report(&mut self, from: NodeId, report: Report, game: Option<&Game>) -> Result<(), Unsound> {
        if report.id == self.id && self.asked_at.contains_key(&from) {
            let tail = game.map(|game| World::from_bytes(&report.tail, &game.ledger.map.arena));
            let tail = tail.transpose().map_err(|_| Unsound)?;
            self.answers.insert(from, Answer { turn: report.turn, tail, rows: report.rows });
        }
        Ok(())
    }

    /// `None` while it is worth waiting: for a report, or for the inputs that lead to a reported tail.
    pub fn close(
        &mut self,
        keepers: &[NodeId],
        standing: Standing,
        game: Option<&mut Game>,
        output: &mut Output,
    ) -> Option<Reports> {
        let is_late = standing.now >= self.deadline;
        let mut survivors: Vec<_> =
            keepers.iter().copied().filter(|node| self.answers.contains_key(node)).collect();
        if !is_late && survivors.len() < keepers.len() {
            return None;
        }
        let confirmed = game.map_or(0, |game| self.gather_inputs(&survivors, standing, game));
        survivors.retain(|node| self.answers[node].tail.as_ref().is_none_or(|tail| tail.tick <= confirmed));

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

    /// Takes from the reports the last inputs of those who are leaving: a survivor's own inputs are only
    /// ever taken from that survivor. Returns how far a tail can now be brought.
    fn gather_inputs(&self, survivors: &[NodeId], standing: Standing, game: &mut Game) -> Tick {
        let is_leaving =
            |seat| standing.epoch.holder(seat).is_some_and(|member| !survivors.contains(&member.node));
        for node in survivors {
            game.ledger.log_rows(&self.answers[node].rows, is_leaving);
        }
        game.ledger.confirmed()
    }
}
