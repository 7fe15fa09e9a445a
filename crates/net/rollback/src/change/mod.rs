//! Agreeing on the next epoch, which is the one mechanism behind starting, joining, leaving and repair. The
//! coordinator proposes an epoch. The members freeze their tails and report them. The coordinator commits the
//! furthest tail that most agree on. Inputs keep flowing meanwhile, so heads do not stop.

mod commit;
mod proposal;
mod vote;

use std::collections::BTreeMap;

use link::{Millis, NodeId};

pub use self::commit::CommitBuilder;
use self::proposal::{Proposal, Reports};
use crate::decision::{Absence, Cause, Decision};
use crate::epoch::EpochId;
use crate::game::{Game, StateOf};
use crate::input::Tick;
use crate::output::Output;
use crate::play::{Match, tail_tick};
use crate::timeouts::PROMISE_MS;
use crate::wire::{Invalid, Message, TailReport};

/// This peer's promise to freeze its tail at tick `tail` until `epoch` begins.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Promise {
    pub epoch: EpochId,
    pub tail: Tick,
    expires_at: Millis,
}

/// The last report that was sent to one proposer.
#[derive(Clone, Copy, PartialEq)]
struct Reported {
    proposal: u32,
    tail: Tick,
}

pub struct Agreement<G: Game> {
    promise: Option<Promise>,
    reported: BTreeMap<NodeId, Reported>,
    /// This peer's own proposal, while it waits for reports.
    proposal: Option<Proposal<G>>,
    /// The highest epoch number that this peer has used.
    last_number: u32,
}

/// Returns the reasons for the coordinator to propose an epoch now. An empty list means that it should not.
/// `keepers` are the members who can stay.
pub fn causes<G: Game>(
    game: &G,
    state: StateOf<G>,
    keepers: &[NodeId],
    kicks: &[NodeId],
    current: Option<&Match<G>>,
) -> Vec<Cause> {
    let mut causes = Vec::new();
    for member in state.epoch.members.iter().filter(|member| !keepers.contains(&member.node)) {
        let absence = if kicks.contains(&member.node) {
            Absence::Kicked
        } else {
            state.absence(member).unwrap_or(Absence::BrokenLink)
        };
        causes.push(Cause::Absent(member.node, absence));
    }
    let guests = kicks.iter().copied().filter(|&node| state.epoch.member(node).is_none());
    causes.extend(guests.map(Cause::KickingGuest));
    if current.is_some_and(Match::has_diverged) {
        causes.push(Cause::ChecksumsDiffer);
    }
    let tail = current.map(|current| &*current.tail);
    causes.extend(game.reasons_for_epoch(state, tail).into_iter().map(Cause::Game));
    if !state.is_epoch_young() {
        causes.extend(
            state.joiners(keepers, tail_tick(current), game.seat_limit()).into_iter().map(Cause::Joining),
        );
    }
    causes
}

impl<G: Game> Agreement<G> {
    pub fn new() -> Self {
        Self { promise: None, reported: BTreeMap::new(), proposal: None, last_number: 0 }
    }

    pub fn promise(&self) -> Option<Promise> {
        self.promise
    }

    pub fn promised(&self) -> Option<EpochId> {
        self.promise.map(|promise| promise.epoch)
    }

    pub fn proposed(&self) -> Option<EpochId> {
        self.proposal.as_ref().map(|proposal| proposal.id)
    }

    pub fn next_epoch_id(&mut self, state: StateOf<G>) -> EpochId {
        self.last_number = self.last_number.max(state.epoch.id.number).wrapping_add(1);
        EpochId { number: self.last_number, coordinator: state.me }
    }

    /// Drops any promise and proposal. Call on losing our seat.
    pub fn abandon(&mut self) {
        self.promise = None;
        self.proposal = None;
    }

    /// Forgets everything about the change. Call on entering a new epoch.
    pub fn conclude(&mut self) {
        self.abandon();
        self.reported.clear();
    }

    pub fn expire(&mut self, now: Millis, output: &mut Output) {
        if let Some(promise) = self.promise.take_if(|promise| now >= promise.expires_at) {
            output.log(Decision::PromiseLapsed { epoch: promise.epoch });
        }
    }

    pub fn propose(
        &mut self,
        causes: Vec<Cause>,
        state: StateOf<G>,
        current: Option<&Match<G>>,
        output: &mut Output,
    ) {
        let epoch = self.next_epoch_id(state);
        self.promise = Some(Promise { epoch, tail: tail_tick(current), expires_at: Millis::MAX });
        self.proposal = Some(Proposal::new(epoch, state, current));
        output.log(Decision::Proposed { epoch, causes });
    }

    /// Drops our own proposal, because another peer coordinates.
    pub fn withdraw(&mut self, state: StateOf<G>, output: &mut Output) {
        if let Some(epoch) = self.proposed() {
            self.abandon();
            output.log(Decision::Withdrew { epoch, coordinator: state.coordinator() });
        }
    }

    /// Asks the `keepers` for their reports, and returns them once they are all in or the time is up.
    pub fn collect(
        &mut self,
        keepers: &[NodeId],
        state: StateOf<G>,
        current: Option<&mut Match<G>>,
        output: &mut Output,
    ) -> Option<Reports<G>> {
        let proposal = self.proposal.as_mut()?;
        proposal.ask(keepers, state, tail_tick(current.as_deref()), output);
        let reports = proposal.close(keepers, state, current, output)?;
        self.proposal = None;
        Some(reports)
    }

    /// Freezes our tail for the proposed `epoch`, and reports it to the coordinator, whose own tail is at
    /// `their_tail`.
    pub fn on_propose(
        &mut self,
        epoch: EpochId,
        their_tail: Tick,
        state: StateOf<G>,
        current: Option<&Match<G>>,
        output: &mut Output,
    ) {
        // The coordinator may act on either of two reports for one proposal, so the second must equal the
        // first.
        let tail = tail_tick(current);
        let reported = Reported { proposal: epoch.number, tail };
        let earlier = self.reported.entry(epoch.coordinator).or_insert(reported);
        if epoch.number <= earlier.proposal && *earlier != reported {
            return;
        }
        *earlier = reported;

        if self.promised() != Some(epoch) {
            output.log(Decision::Promised { epoch });
        }
        let expires_at = state.now + PROMISE_MS + 2 * state.longest_rtt_ms();
        self.promise = Some(Promise { epoch, tail, expires_at });
        self.proposal = None;

        let report = TailReport {
            id: epoch,
            generation: state.membership.generation(),
            tail: current.map(|current| bytemuck::bytes_of(&*current.tail).to_vec()).unwrap_or_default(),
            rows: current.map(|current| current.inputs.rows(their_tail, tail, G::AWAY)).unwrap_or_default(),
        };
        output.send(epoch.coordinator, Message::<G::Roster, G::Status>::Report(report).encode());
    }

    pub fn on_report(
        &mut self,
        from: NodeId,
        report: TailReport,
        current: Option<&Match<G>>,
    ) -> Result<(), Invalid> {
        self.proposal.as_mut().map_or(Ok(()), |proposal| proposal.on_report(from, report, current))
    }
}
