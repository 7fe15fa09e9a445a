//! What a peer does as a member, as the coordinator and as a guest, and how it passes from one epoch to the next.

use super::{Room, standing, view};
use crate::change::{self, Draft};
use crate::game::{Entry, Game, tail_tick};
use crate::standing::{Rank, Standing};
use crate::timeouts::ORPHAN_MS;
use crate::wire::{Commit, Unsound};
use crate::{Decision, Demotion, Millis, NodeId, Notice, Recording};

impl Room {
    pub(super) fn act_as_member(&mut self) {
        let tail = self.game().map(|game| game.ledger.tail.tick);
        // The last player who chooses to watch still keeps the room going, while a bot plays the seat.
        let is_needed = || self.is_coordinator() && !standing!(self).has_other_player();
        let demotion = if self.preferences.wants_seat || is_needed() {
            self.election.contest(standing!(self), tail)
        } else {
            Some(Demotion::WantsToWatch)
        };
        if let Some(demotion) = demotion {
            return self.become_guest(demotion);
        }
        self.agreement.expire(self.contacts.now, &mut self.output);
        self.membership.remind_members(&mut self.contacts, &mut self.output);
        if self.is_coordinator() {
            self.coordinate();
        } else {
            self.agreement.withdraw(standing!(self), &mut self.output);
        }
    }

    fn coordinate(&mut self) {
        let standing = standing!(self);
        let keepers = self.election.keepers(standing, self.lobby.kicks());
        if self.agreement.proposed().is_none() {
            let causes = change::causes(standing, &keepers, &self.lobby, self.game.as_ref());
            if !causes.is_empty() {
                self.agreement.propose(causes, standing, self.game.as_ref(), &mut self.output);
            }
        }
        let Some(reports) = self.agreement.collect(&keepers, standing, self.game.as_mut(), &mut self.output)
        else {
            return;
        };
        let mut commit =
            Draft::new(reports, standing, &self.lobby, self.game.as_ref()).into_commit(&mut self.output);
        self.drop_damaged_match(&mut commit);
        for node in self.membership.announce(&commit, &mut self.contacts, &mut self.output) {
            self.spectators.on_commit_sent(node, commit.epoch.id, self.contacts.now);
        }
        self.lobby.clear_kicks_and_orders();
        self.enter(commit).expect("our own commit is sound");
    }

    /// A guest follows the best coordinator in sight. A player who finds none carries on alone.
    pub(super) fn act_as_guest(&mut self, host: Option<NodeId>, since: Millis) {
        let now = self.contacts.now;
        let wants_seat = self.preferences.wants_seat;
        // A player who has a match to carry on does not follow a group that it would outrank alone.
        let alone = (wants_seat && self.game.is_some()).then(|| Rank::new(self.is_newcomer(), true, 1));
        let best = standing!(self).other_groups().filter(|group| Some(group.rank) >= alone).max();
        let best_host = best.map(|group| group.coordinator);
        let has_fighter = self.match_in_play().is_some() && self.epoch().team_of(self.me()).is_some();
        let may_found = (wants_seat || has_fighter) && !standing!(self).is_banned(self.me());
        if best_host != host {
            self.membership.follow(best_host, now);
            self.output.log(Decision::Follows(best.map(|group| (group.coordinator, group.rank))));
        } else if host.is_none() && may_found && now >= since + ORPHAN_MS {
            self.found(now - since);
        }
    }

    pub(super) fn become_guest(&mut self, demotion: Demotion) {
        self.output.log(Decision::BecameGuest(demotion));
        self.membership.follow(None, self.contacts.now);
        self.agreement.abandon();
        self.election.reset();
        self.lobby.stop_countdown();
        if let Some(game) = &mut self.game {
            game.give_up_seat();
        }
    }

    /// Begins an epoch of one, with whatever match this peer last knew.
    pub(super) fn found(&mut self, alone_ms: Millis) {
        self.output.log(Decision::Founded { alone_ms });
        let id = self.agreement.next_epoch_id(standing!(self));
        let mut epoch = self.epoch().successor(id, &[]);
        epoch.admit(self.me(), self.membership.turn(), &self.preferences.profile, tail_tick(self.game()));
        let mut commit = Box::new(Commit { epoch, opening: self.game().map(Game::snapshot) });
        self.drop_damaged_match(&mut commit);
        self.enter(commit).expect("our own commit is sound");
    }

    /// Turns our own `commit` into a return to the lobby if its world is one that nobody would accept. Only a
    /// hostile snapshot leads there, such as one whose clock was about to run out.
    fn drop_damaged_match(&mut self, commit: &mut Commit) {
        if commit
            .opening
            .take_if(|opening| Entry::vet(&commit.epoch, opening, self.game()).is_err())
            .is_some()
        {
            commit.epoch.match_number = 0;
            self.output.notices.push(Notice::MatchDamaged);
        }
    }

    /// Nothing is changed if the commit is unsound.
    pub(super) fn enter(&mut self, commit: Box<Commit>) -> Result<(), Unsound> {
        let epoch = &commit.epoch;
        if commit.opening.is_some() != (epoch.match_number > 0) {
            return Err(Unsound);
        }
        let entry =
            commit.opening.as_ref().map(|opening| Entry::vet(epoch, opening, self.game())).transpose()?;
        let old = self.game.take();
        self.game = entry
            .map(|entry| entry.into_game(old, self.preferences.records, standing!(self), &mut self.output));
        self.output.notices.extend(view::roster_changes(standing!(self), epoch));

        let is_seated = epoch.member(self.me()).is_some();
        if !is_seated && self.is_member() {
            self.become_guest(Demotion::LeftOut);
        }
        if epoch.match_number != self.epoch().match_number {
            self.lobby.stop_countdown();
        }
        self.agreement.conclude();
        self.election.reset();
        self.output.log(Decision::Entered { epoch: epoch.id, members: epoch.members.len(), is_seated });
        self.membership.enter(commit, is_seated, self.contacts.now);

        if let Some(Game { ledger, .. }) = self.game().filter(|_| self.preferences.records) {
            let seats = view::seats(self);
            let began = Recording::EpochBegan { map: ledger.map.clone(), tail: ledger.tail.clone(), seats };
            self.output.recordings.push(began);
        }
        Ok(())
    }
}
