//! The agreement on the next epoch: the one mechanism behind start, join, leave and repair. The coordinator
//! proposes; the members hold their tails and report them; the coordinator commits the furthest tail that most
//! agree on. Inputs flow all the while, so heads run on.

mod draft;
mod proposal;
mod vote;

use std::collections::BTreeMap;

use sim::Tick;

pub use self::draft::Draft;
use self::proposal::Proposal;
pub use self::proposal::Reports;
use crate::epoch::Member;
use crate::game::{Game, tail_tick};
use crate::lobby::Lobby;
use crate::standing::Standing;
use crate::timeouts::{JOIN_SPACING_MS, PROMISE_MS};
use crate::wire::{Message, Report, Unsound};
use crate::{Absence, Cause, Decision, EpochId, Millis, NodeId, Output};

/// This peer's word that it will hold its tail at `tail` until `epoch` begins.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Promise {
    pub epoch: EpochId,
    pub tail: Tick,
    expires_at: Millis,
}

/// What a would-be coordinator was last told.
#[derive(Clone, Copy, PartialEq)]
struct Reported {
    proposal: u32,
    tail: Tick,
}

#[derive(Default)]
pub struct Agreement {
    promise: Option<Promise>,
    reported: BTreeMap<NodeId, Reported>,
    /// This peer's own, while it waits for reports.
    proposal: Option<Proposal>,
    /// The number of the last epoch that this peer named.
    last_number: u32,
}

/// Why the coordinator should propose now. There are none if it should not.
pub fn causes(standing: Standing, keepers: &[NodeId], lobby: &Lobby, game: Option<&Game>) -> Vec<Cause> {
    let mut causes = Vec::new();
    for member in standing.epoch.members.iter().filter(|member| !keepers.contains(&member.node)) {
        let absence = if lobby.kicks().contains(&member.node) {
            Absence::Kicked
        } else {
            standing.absence(member).unwrap_or(Absence::BrokenLink)
        };
        causes.push(Cause::Absent(member.node, absence));
    }
    let guests = lobby.kicks().iter().copied().filter(|&node| standing.epoch.member(node).is_none());
    causes.extend(guests.map(Cause::KickingGuest));
    if game.is_some_and(Game::has_diverged) {
        causes.push(Cause::ChecksumsDiffer);
    }
    let tail = game.map(|game| &*game.ledger.tail);
    let is_between_matches = tail.is_none_or(|tail| tail.outcome().is_some());
    causes.extend(lobby.orders(standing, is_between_matches).into_iter().map(Cause::Ordered));
    if standing
        .epoch
        .lineage
        .cup
        .as_ref()
        .zip(tail)
        .is_some_and(|(cup, tail)| cup.is_owed(standing.epoch, tail))
    {
        causes.push(Cause::CupResult);
    }
    if lobby.is_time_to_start(standing.now) {
        causes.push(Cause::CountdownEnded);
    }
    if standing.now >= standing.membership.entered_at() + JOIN_SPACING_MS {
        causes.extend(standing.joiners(keepers, tail_tick(game)).into_iter().map(Cause::Joining));
        causes
            .extend((!is_between_matches && has_camp_changed(standing, lobby)).then_some(Cause::CampChanged));
    }
    causes
}

fn has_camp_changed(standing: Standing, lobby: &Lobby) -> bool {
    let is_restyled = |member: &Member| {
        let shown = standing.epoch.occupant(member.seat).map(|occupant| &occupant.profile);
        shown != Some(standing.profile_of(member.node))
    };
    let furnishing = standing.epoch.furnishing.as_deref();
    furnishing.is_some_and(|it| *it != lobby.furnishing || standing.epoch.members.iter().any(is_restyled))
}

impl Agreement {
    pub fn promise(&self) -> Option<Promise> {
        self.promise
    }

    pub fn promised(&self) -> Option<EpochId> {
        self.promise.map(|promise| promise.epoch)
    }

    pub fn proposed(&self) -> Option<EpochId> {
        self.proposal.as_ref().map(|proposal| proposal.id)
    }

    pub fn next_epoch_id(&mut self, standing: Standing) -> EpochId {
        self.last_number = self.last_number.max(standing.epoch.id.number).wrapping_add(1);
        EpochId { number: self.last_number, coordinator: standing.me }
    }

    /// For the loss of our seat.
    pub fn abandon(&mut self) {
        self.promise = None;
        self.proposal = None;
    }

    /// For a new epoch.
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
        standing: Standing,
        game: Option<&Game>,
        output: &mut Output,
    ) {
        let epoch = self.next_epoch_id(standing);
        self.promise = Some(Promise { epoch, tail: tail_tick(game), expires_at: Millis::MAX });
        self.proposal = Some(Proposal::new(epoch, standing, game));
        output.log(Decision::Proposed { epoch, causes });
    }

    /// For a peer that does not coordinate, or no longer does.
    pub fn withdraw(&mut self, standing: Standing, output: &mut Output) {
        if let Some(epoch) = self.proposed() {
            self.abandon();
            output.log(Decision::Withdrew { epoch, coordinator: standing.coordinator() });
        }
    }

    /// Asks the `keepers` for their reports, and returns them once they are all in or the time is up.
    pub fn collect(
        &mut self,
        keepers: &[NodeId],
        standing: Standing,
        game: Option<&mut Game>,
        output: &mut Output,
    ) -> Option<Reports> {
        let proposal = self.proposal.as_mut()?;
        proposal.ask(keepers, standing, tail_tick(game.as_deref()), output);
        let reports = proposal.close(keepers, standing, game, output)?;
        self.proposal = None;
        Some(reports)
    }

    /// Answers the coordinator's proposal of `epoch`. Its own tail is at `their_tail`.
    pub fn on_propose(
        &mut self,
        epoch: EpochId,
        their_tail: Tick,
        standing: Standing,
        game: Option<&Game>,
        output: &mut Output,
    ) {
        // A report may be acted on at any time, so a second one for the same proposal must say the same.
        let tail = tail_tick(game);
        let reported = Reported { proposal: epoch.number, tail };
        let earlier = self.reported.entry(epoch.coordinator).or_insert(reported);
        if epoch.number <= earlier.proposal && *earlier != reported {
            return;
        }
        *earlier = reported;

        if self.promised() != Some(epoch) {
            output.log(Decision::Promised { epoch });
        }
        let expires_at = standing.now + PROMISE_MS + 2 * standing.longest_rtt_ms();
        self.promise = Some(Promise { epoch, tail, expires_at });
        self.proposal = None;

        let report = Report {
            id: epoch,
            turn: standing.membership.turn(),
            tail: game.map(|game| bytemuck::bytes_of(&*game.ledger.tail).to_vec()).unwrap_or_default(),
            rows: game.map(|game| game.ledger.rows(their_tail, tail)).unwrap_or_default(),
        };
        output.send(epoch.coordinator, &Message::Report(report));
    }

    pub fn on_report(&mut self, from: NodeId, report: Report, game: Option<&Game>) -> Result<(), Unsound> {
        self.proposal.as_mut().map_or(Ok(()), |proposal| proposal.on_report(from, report, game))
    }
}
