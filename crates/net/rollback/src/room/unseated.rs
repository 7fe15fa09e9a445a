//! Works out why this peer is not playing with the others, so that its player can be told.

use link::NodeId;

use crate::contact::Contact;
use crate::epoch::{Benching, Offence};
use crate::game::{Game, StateOf};
use crate::input::TICKS_PER_SECOND;
use crate::play::{Match, tail_tick};
use crate::timeouts::UNREACHABLE_SHOWN_MS;

#[derive(Clone, Debug, PartialEq)]
pub enum Unseated {
    Watching,
    /// This peer wants to watch, but nobody is playing.
    NothingToWatch,
    Joining,
    Full,
    /// This peer is a guest, and cannot be seated because it has no link to these members.
    CannotReachMembers(Vec<NodeId>),
    /// This peer is alone, because it can reach the member `via` but not that member's coordinator.
    CannotReachCoordinator {
        via: NodeId,
    },
    Benched {
        offence: Offence,
        seconds: u32,
    },
    Kicked,
}

pub fn reason<G: Game>(
    state: StateOf<G>,
    wants_seat: bool,
    seat_limit: usize,
    current: Option<&Match<G>>,
) -> Option<Unseated> {
    let (me, epoch) = (state.me, state.epoch);
    let is_unreachable = |node| node != me && state.contacts.linked(node).is_none();
    // Links take a while to open, so a missing one counts only once some other link is old enough.
    let is_old =
        |(_, contact): &(NodeId, &Contact<G::Status>)| state.now > contact.met_at + UNREACHABLE_SHOWN_MS;
    let mut old_links = state.contacts.all_linked().filter(is_old);

    if state.is_member() {
        if !wants_seat {
            return Some(Unseated::Watching);
        }
        if epoch.members.len() > 1 {
            return None;
        }
        let (via, _) = old_links
            .find(|(_, contact)| contact.epoch().is_some_and(|id| is_unreachable(id.coordinator)))?;
        return Some(Unseated::CannotReachCoordinator { via });
    }

    let has_host = state.coordinator().is_some();
    let unreachable: Vec<_> =
        epoch.members.iter().map(|member| member.node).filter(|&node| is_unreachable(node)).collect();
    Some(match epoch.benching(me.player, tail_tick(current)) {
        _ if state.is_banned(me) => Unseated::Kicked,
        Some(Benching { offence, ticks_left }) => {
            Unseated::Benched { offence, seconds: ticks_left.div_ceil(TICKS_PER_SECOND) }
        }
        None if !wants_seat && !has_host => Unseated::NothingToWatch,
        None if !wants_seat => Unseated::Watching,
        None if epoch.members.len() >= seat_limit && epoch.member(me).is_none() => Unseated::Full,
        None if has_host && !unreachable.is_empty() && old_links.next().is_some() => {
            Unseated::CannotReachMembers(unreachable)
        }
        None => Unseated::Joining,
    })
}
