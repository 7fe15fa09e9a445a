//! What a peer does as a member, as the coordinator and as a guest, and how it passes from one epoch to the next.

use link::{Millis, NodeId};

use super::{Room, state};
use crate::change::{self, CommitBuilder};
use crate::decision::{Decision, Demotion};
use crate::epoch::Member;
use crate::game::{Game, Progress};
use crate::output::Notice;
use crate::play::{Entry, Match, tail_tick};
use crate::rank::Rank;
use crate::timeouts::ORPHAN_MS;
use crate::wire::{Commit, Invalid};

pub fn act_as_member<G: Game>(room: &mut Room<G>, game: &mut G) {
    let state = state!(room);
    // When the last player chooses to watch, that peer keeps its seat, so that the match goes on.
    let is_needed = || state.is_coordinator() && !state.has_other_player();
    let is_past_limit = state.present().skip(room.seat_limit.max(1)).any(|node| node == state.me);
    let demotion = if is_past_limit {
        Some(Demotion::NoSeat)
    } else if room.preferences.wants_seat || is_needed() {
        room.election.contest(state, room.current.as_ref().map(Match::tail_tick))
    } else {
        Some(Demotion::WantsToWatch)
    };
    if let Some(demotion) = demotion {
        return become_guest(room, demotion);
    }
    room.agreement.expire(room.contacts.now, &mut room.output);
    room.membership.remind_members(&mut room.contacts, &mut room.output);
    if room.state().is_coordinator() {
        coordinate(room, game);
    } else {
        room.agreement.withdraw(state!(room), &mut room.output);
    }
}

fn coordinate<G: Game>(room: &mut Room<G>, game: &mut G) {
    let state = state!(room);
    let keepers = room.election.keepers(state, &room.kicks);
    if room.agreement.proposed().is_none() {
        let causes = change::causes(game, state, &keepers, &room.kicks, room.current.as_ref());
        if !causes.is_empty() {
            room.agreement.propose(causes, state, room.current.as_ref(), &mut room.output);
        }
    }
    let Some(reports) = room.agreement.collect(&keepers, state, room.current.as_mut(), &mut room.output)
    else {
        return;
    };
    let mut commit =
        CommitBuilder::new(reports, state, &room.kicks, room.current.as_ref()).build(game, &mut room.output);
    drop_damaged_match(room, &mut commit);
    for node in room.membership.announce(&commit, &mut room.contacts, &mut room.output) {
        room.spectators.on_commit_sent(node, commit.epoch.id, room.contacts.now);
    }
    room.kicks.clear();
    enter(room, game, commit).expect("our own commit is valid");
}

/// Follows the coordinator of the best group that can be heard. A player who finds none carries on alone.
pub fn act_as_guest<G: Game>(room: &mut Room<G>, game: &mut G, host: Option<NodeId>, since: Millis) {
    let state = room.state();
    let (now, wants_seat) = (state.now, room.preferences.wants_seat);
    // A player who has a match to carry on does not follow a group that it would outrank alone.
    let rank_alone = (wants_seat && room.current.is_some()).then(|| Rank::new(state.is_newcomer(), true, 1));
    let best = state.other_groups().filter(|group| Some(group.rank) >= rank_alone).max();
    let best_host = best.map(|group| group.coordinator);
    let may_found = (wants_seat || room.keeps_match_alive) && !state.is_banned(state.me);
    if best_host != host {
        room.membership.follow(best_host, now);
        room.output.log(Decision::Follows(best.map(|group| (group.coordinator, group.rank))));
    } else if host.is_none() && may_found && now >= since + ORPHAN_MS {
        found_epoch(room, game, now - since);
    }
}

pub fn become_guest<G: Game>(room: &mut Room<G>, demotion: Demotion) {
    room.output.log(Decision::BecameGuest(demotion));
    room.membership.follow(None, room.contacts.now);
    room.agreement.abandon();
    room.election.reset();
    if let Some(current) = &mut room.current {
        current.give_up_seat();
    }
}

/// Begins an epoch whose only member is this peer, with whatever match it last knew.
pub fn found_epoch<G: Game>(room: &mut Room<G>, game: &mut G, alone_ms: Millis) {
    room.output.log(Decision::Founded { alone_ms });
    let id = room.agreement.next_epoch_id(state!(room));
    let mut epoch = room.epoch().successor(id, &[]);
    let seat = game.assign_seat(&mut epoch, room.me(), room.state());
    let first_input = Some(tail_tick(room.current_match()));
    epoch.admit(Member { node: room.me(), seat, generation: room.membership.generation(), first_input });
    let mut commit = Box::new(Commit { epoch, snapshot: room.current_match().map(Match::snapshot) });
    drop_damaged_match(room, &mut commit);
    enter(room, game, commit).expect("our own commit is valid");
}

/// Removes the match from our own `commit` if its world is one that no peer would accept. Only a hostile snapshot
/// leads to such a world, for example one whose tick was about to overflow.
fn drop_damaged_match<G: Game>(room: &mut Room<G>, commit: &mut Commit<G::Roster>) {
    let current = room.current_match();
    if commit
        .snapshot
        .take_if(|snapshot| Entry::validate(&commit.epoch, snapshot, current).is_err())
        .is_some()
    {
        commit.epoch.match_number = 0;
        room.output.notices.push(Notice::MatchDamaged);
    }
}

/// Enters the committed epoch. If the commit is invalid, nothing changes.
pub fn enter<G: Game>(
    room: &mut Room<G>,
    game: &mut G,
    commit: Box<Commit<G::Roster>>,
) -> Result<(), Invalid> {
    let epoch = &commit.epoch;
    if commit.snapshot.is_some() != (epoch.match_number > 0) {
        return Err(Invalid);
    }
    let validate = |snapshot| Entry::validate(epoch, snapshot, room.current.as_ref());
    let entry = commit.snapshot.as_ref().map(validate).transpose()?;
    let old = room.current.take();
    room.current = entry.map(|entry| entry.into_match(game, old, state!(room), &mut room.output));

    let is_seated = epoch.member(room.me()).is_some();
    if !is_seated && room.is_member() {
        become_guest(room, Demotion::LeftOut);
    }
    room.agreement.conclude();
    room.election.reset();
    room.output.log(Decision::Entered { epoch: epoch.id, members: epoch.members.len(), is_seated });
    let previous = room.membership.enter(commit, is_seated, room.contacts.now);

    let start = room.current_match().map(|current| (&current.map, &*current.tail));
    game.observe(Progress::Epoch { previous: &previous, room: room.state(), start });
    Ok(())
}
