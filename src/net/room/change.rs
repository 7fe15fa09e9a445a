//! A change of epoch, the one mechanism behind start, join, leave and repair. The coordinator proposes; the
//! members hold their tails and report them; the coordinator commits the furthest tail that most agree on.
//! Inputs flow all the while, so heads run on.

use std::collections::BTreeMap;

use super::pace::TICKS_PER_MS;
use super::{Promise, Room};
use crate::net::epoch::{Epoch, Offence, STRIKES_TO_BENCH};
use crate::net::wire::{Commit, Message, Opening, Place, Report, Rows};
use crate::net::{EpochId, Millis, NodeId};
use crate::sim::{MAX_SEATS, Tick, World};

/// On top of two round trips: how long the coordinator waits for reports, and a member for the commit. Both
/// allow for a reliable channel that has to resend.
const REPORT_MS: Millis = 2500;
const PROMISE_MS: Millis = 3500;
/// The least time between changes that only let players in.
const JOIN_SPACING_MS: Millis = 300;
/// A second peer with a seated player's key waits this long for the first to turn out dead, as after a
/// reload. If the first lives, as with a duplicated tab, the second gets a new seat.
const TWIN_WAIT_MS: Millis = 2000;
/// A newcomer's own inputs count from a round trip and this much after the commit, when it has everyone's.
const FIRST_INPUT_TICKS: Tick = 6;

pub struct Change {
    id: EpochId,
    deadline: Millis,
    asked_at: BTreeMap<NodeId, Millis>,
    answers: BTreeMap<NodeId, Answer>,
}

struct Answer {
    turn: u32,
    tail: Option<Box<World>>,
    rows: Rows,
}

/// The world that the members agree on, and who had another.
struct Verdict {
    world: Box<World>,
    rows: Rows,
    dissenters: Vec<NodeId>,
}

impl Room {
    pub(super) fn next_epoch_id(&mut self) -> EpochId {
        self.proposals = self.proposals.max(self.epoch.id.number).wrapping_add(1);
        EpochId { number: self.proposals, coordinator: self.me }
    }

    pub(super) fn tail_tick(&self) -> Tick {
        self.game.as_ref().map_or(0, |game| game.ledger.tail.tick)
    }

    pub(super) fn coordinate(&mut self) {
        let keepers = self.keepers();
        let diverged = self.game.as_ref().is_some_and(|game| game.lines.iter().any(|line| line.diverged));
        let is_due = keepers.len() < self.epoch.members.len()
            || diverged
            || self.is_time_to_start()
            || (self.now >= self.installed_at + JOIN_SPACING_MS && !self.joiners(&keepers).is_empty());
        let Some(mut change) = self.change.take().or_else(|| is_due.then(|| self.propose())) else { return };

        let proposal = Message::Propose { id: change.id, parent: self.epoch.id, tail: self.tail_tick() };
        for &node in keepers.iter().filter(|node| !change.answers.contains_key(node)) {
            let retry_ms = self.contacts.get(&node).map_or(0, |contact| contact.retry_ms());
            if change.asked_at.get(&node).is_none_or(|&at| self.now >= at + retry_ms) {
                change.asked_at.insert(node, self.now);
                self.send(node, &proposal);
            }
        }

        let is_late = self.now >= change.deadline;
        if is_late || keepers.iter().all(|node| change.answers.contains_key(node)) {
            let mut survivors: Vec<_> =
                keepers.into_iter().filter(|node| change.answers.contains_key(node)).collect();
            let confirmed = self.gather_inputs(&change, &survivors);
            let is_in_reach =
                |node: &NodeId| change.answers[node].tail.as_ref().is_none_or(|tail| tail.tick <= confirmed);
            if is_late || survivors.iter().all(is_in_reach) {
                survivors.retain(is_in_reach);
                return self.commit(change, &survivors);
            }
        }
        self.change = Some(change);
    }

    fn propose(&mut self) -> Change {
        let id = self.next_epoch_id();
        self.promise = Some(Promise { id, expires: Millis::MAX });
        let own = Answer {
            turn: self.turn,
            tail: self.game.as_ref().map(|game| game.ledger.tail.clone()),
            rows: Rows::default(),
        };
        let deadline = self.now + REPORT_MS + 2 * self.longest_rtt_ms();
        Change { id, deadline, asked_at: BTreeMap::new(), answers: BTreeMap::from([(self.me, own)]) }
    }

    pub(super) fn on_propose(&mut self, from: NodeId, id: EpochId, parent: EpochId, their_tail: Tick) {
        if !self.is_member()
            || parent != self.epoch.id
            || id.coordinator != from
            || self.coordinator() != Some(from)
        {
            return;
        }
        // A report may be acted on at any time, so a second one for the same proposal must say the same.
        let report = (id.number, self.tail_tick());
        let earlier = self.reported.entry(from).or_insert(report);
        if id.number < earlier.0 || (id.number == earlier.0 && *earlier != report) {
            return;
        }
        *earlier = report;
        self.change = None;
        self.promise = Some(Promise { id, expires: self.now + PROMISE_MS + 2 * self.longest_rtt_ms() });
        let (tail, rows) = self.game.as_ref().map_or_else(Default::default, |game| {
            (
                bytemuck::bytes_of(&*game.ledger.tail).to_vec(),
                game.ledger.rows(their_tail, game.ledger.tail.tick),
            )
        });
        self.send(from, &Message::Report(Report { id, turn: self.turn, tail, rows }));
    }

    pub(super) fn on_report(&mut self, from: NodeId, report: Report) -> Option<()> {
        if let Some(change) = self
            .change
            .as_mut()
            .filter(|change| change.id == report.id && change.asked_at.contains_key(&from))
        {
            let tail = self.game.as_ref().map(|game| World::from_bytes(&report.tail, &game.ledger.map.arena));
            change
                .answers
                .insert(from, Answer { turn: report.turn, tail: tail.transpose().ok()?, rows: report.rows });
        }
        Some(())
    }

    /// Takes from the reports the last inputs of those who are leaving: a survivor's own inputs are only
    /// ever taken from that survivor. Returns how far a tail can now be brought.
    fn gather_inputs(&mut self, change: &Change, survivors: &[NodeId]) -> Tick {
        let Some(game) = &mut self.game else { return 0 };
        let is_leaving =
            |seat| self.epoch.holder(seat).is_some_and(|member| !survivors.contains(&member.node));
        survivors.iter().for_each(|node| game.ledger.log_rows(&change.answers[node].rows, is_leaving));
        game.ledger.confirmed()
    }

    /// Brings every survivor's tail to the same tick, and takes the one that most of them have. A tie goes
    /// to the longest present.
    fn vote(&mut self, change: &mut Change, survivors: &[NodeId]) -> Option<Verdict> {
        let game = self.game.as_mut()?;
        let tails: Vec<_> = survivors
            .iter()
            .filter_map(|node| Some((*node, change.answers.get_mut(node)?.tail.take()?)))
            .collect();
        let ticks = tails.iter().map(|(_, tail)| tail.tick);
        let (hindmost, start) = (ticks.clone().min()?, ticks.max()?);

        let mut ballots = Vec::new();
        for (node, mut tail) in tails {
            if game.ledger.replay(&mut tail, start, &mut game.events) {
                ballots.push((node, tail.checksum(), tail));
            }
        }
        let votes = |checksum| ballots.iter().filter(|ballot| ballot.1 == checksum).count();
        let (_, agreed, world) = ballots.iter().rev().max_by_key(|ballot| votes(ballot.1))?;
        let mut dissenters: Vec<_> =
            ballots.iter().filter(|ballot| ballot.1 != *agreed).map(|ballot| ballot.0).collect();
        if dissenters.is_empty() {
            // Its snapshot is right, so it was its checksums that were wrong.
            let cried_wolf =
                self.epoch.members.iter().filter(|member| game.lines[member.seat.index()].diverged);
            dissenters.extend(cried_wolf.map(|member| member.node).filter(|node| survivors.contains(node)));
        }
        // Spectators lag by more than any player, and are sent these rows too.
        Some(Verdict {
            world: world.clone(),
            rows: game.ledger.rows(hindmost.saturating_sub(12), start),
            dissenters,
        })
    }

    fn commit(&mut self, mut change: Change, survivors: &[NodeId]) {
        let verdict = self.vote(&mut change, survivors);
        let start = verdict.as_ref().map_or(0, |verdict| verdict.world.tick);
        let mut judged = self.epoch.clone();
        self.hand_out_strikes(&mut judged, survivors, verdict.as_ref(), start);

        let may_stay = |node: &&NodeId| **node == self.me || judged.bar(node.player, start).is_none();
        let stayers: Vec<_> =
            survivors.iter().filter(may_stay).map(|node| (*node, change.answers[node].turn)).collect();
        let mut epoch = judged.successor(change.id, &stayers);
        let is_whole = stayers.len() == self.epoch.members.len();
        let joiners = if is_whole { self.joiners(survivors) } else { Vec::new() };

        let head = self.game.as_ref().map_or(0, |game| game.head).max(start);
        let first_input = |rtt_ms: Millis| head + (rtt_ms as f64 * TICKS_PER_MS) as Tick + FIRST_INPUT_TICKS;
        for node in &joiners {
            let contact = &self.contacts[node];
            let rtt_ms = contact.rtt_ms().max(self.longest_rtt_ms());
            epoch.admit(*node, contact.status.turn, &contact.status.profile, first_input(rtt_ms));
        }
        for member in epoch.members.clone() {
            let status = self.contacts.get(&member.node).map_or(&self.status, |contact| &contact.status);
            epoch.restyle(member.seat, &status.profile);
        }

        let mut opening =
            self.game.as_ref().zip(verdict).map(|(game, Verdict { world, rows, .. })| Opening {
                map: game.ledger.map.source.to_string(),
                world: bytemuck::bytes_of(&*world).to_vec(),
                rows,
                head,
            });
        if self.is_time_to_start() && is_whole && joiners.is_empty() {
            if opening.is_none() {
                let first_input = first_input(self.longest_rtt_ms());
                epoch.members.iter_mut().for_each(|member| member.first_input = Some(first_input));
            }
            let rows = opening.map(|opening| opening.rows).unwrap_or_default();
            opening = Some(self.open_match(&mut epoch, start, rows, head));
        }
        self.announce(Box::new(Commit { epoch, opening }));
    }

    fn hand_out_strikes(
        &self,
        epoch: &mut Epoch,
        survivors: &[NodeId],
        verdict: Option<&Verdict>,
        now: Tick,
    ) {
        for node in
            self.epoch.members.iter().map(|member| member.node).filter(|node| !survivors.contains(node))
        {
            let left_politely = self
                .contacts
                .get(&node)
                .is_some_and(|contact| contact.status.place == Place::Gone || !contact.status.wants_seat);
            if self.kicks.contains(&node) {
                epoch.strike(node.player, Offence::Kicked, STRIKES_TO_BENCH, now);
            } else if verdict.is_some() && !left_politely {
                epoch.strike(
                    node.player,
                    Offence::Stalling,
                    if self.is_condemned(node) { STRIKES_TO_BENCH } else { 1 },
                    now,
                );
            }
        }
        for node in verdict.iter().flat_map(|verdict| &verdict.dissenters) {
            epoch.strike(node.player, Offence::Diverging, 1, now);
        }
    }

    /// Sends the commit to all whom it concerns, those whom it drops included, and enters it.
    fn announce(&mut self, commit: Box<Commit>) {
        let commit = self.made_sound(commit);
        let packet = Message::Commit(commit.clone()).encode();
        for (&node, contact) in self.contacts.iter_mut().filter(|(_, contact)| contact.is_heard) {
            let watches = contact.status.place == Place::Guest { host: Some(self.me) }
                && !self.epoch.is_kicked(node.player);
            if watches || commit.epoch.member(node).is_some() || self.epoch.member(node).is_some() {
                self.outbox.push((node, packet.clone()));
                (contact.reminded_at, contact.viewer.synced, contact.viewer.fed) =
                    (self.now, Some((commit.epoch.id, self.now)), 0);
            }
        }
        self.kicks.clear();
        self.install(commit).expect("our own commit is sound");
    }

    /// The guests who can be seated now: each is linked to every member, and to those before it here.
    fn joiners(&self, keepers: &[NodeId]) -> Vec<NodeId> {
        let asking = self.contacts.iter().filter(|(_, contact)| {
            contact.is_linked
                && contact.status.wants_seat
                && contact.status.place == Place::Guest { host: Some(self.me) }
        });
        let mut asking: Vec<_> = asking.collect();
        asking.sort_by_key(|(_, contact)| contact.met_at);
        let mut seated = keepers.to_vec();
        for (&node, contact) in asking {
            let awaits_twin = self.now < contact.met_at + TWIN_WAIT_MS
                && keepers.iter().any(|keeper| keeper.player == node.player);
            if seated.len() < MAX_SEATS
                && !awaits_twin
                && self.epoch.member(node).is_none()
                && self.epoch.bar(node.player, self.tail_tick()).is_none()
                && seated.iter().all(|&other| self.hear_each_other(node, other))
            {
                seated.push(node);
            }
        }
        seated.split_off(keepers.len())
    }

    /// Repeats the commit to members who have not entered the epoch. If its coordinator is gone, even in the
    /// middle of sending it, everyone who has it does so.
    pub(super) fn remind_members(&mut self) {
        let author = self.epoch.id.coordinator;
        let is_up_to_us = author == self.me || self.is_fading(author);
        let Some(commit) = self.commit.as_ref().filter(|_| is_up_to_us) else { return };
        for member in &self.epoch.members {
            if let Some(contact) = self.contacts.get_mut(&member.node)
                && contact.is_linked
                && contact.status.turn <= member.turn
                && self.now >= contact.reminded_at.max(self.installed_at) + contact.retry_ms()
            {
                contact.reminded_at = self.now;
                self.outbox.push((member.node, Message::Commit(commit.clone()).encode()));
            }
        }
    }

    /// Quiet for longer than loss explains, though not yet for long enough to be dropped.
    pub(super) fn is_fading(&self, node: NodeId) -> bool {
        self.linked(node).is_none_or(|contact| contact.silence_ms(self.now) > 250)
    }

    /// Only the coordinator's kick counts. The player cannot return to this room.
    pub fn kick(&mut self, node: NodeId) {
        if self.is_coordinator()
            && node != self.me
            && self.epoch.member(node).is_some()
            && !self.kicks.contains(&node)
        {
            self.kicks.push(node);
        }
    }
}
