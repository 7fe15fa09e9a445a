//! The invariants that hold after every update, whatever any peer has sent. Tests and debug builds check
//! them, so that a schedule of faults fails where the trouble starts.

use link::MAX_PEERS;

use super::Room;
use crate::game::Game;
use crate::input::MAX_SEATS;
use crate::play::{MAX_INPUT_LEAD_TICKS, Match, tail_tick};

pub fn check<G: Game>(room: &Room<G>) {
    contacts(room);
    membership(room);
    agreement(room);
    if let Some(current) = room.current_match() {
        ticks(current);
        seats(room, current);
    }
}

fn contacts<G: Game>(room: &Room<G>) {
    let contacts = &room.contacts;
    assert!(contacts.get(contacts.me).is_none(), "a peer is not its own contact");
    assert!(contacts.iter().count() <= MAX_PEERS, "contacts are bounded");
    assert!(contacts.all_linked().all(|(_, contact)| contact.is_heard), "whoever is linked is heard");
    let mut remembered = room.spectators.known();
    assert!(remembered.all(|node| contacts.get(node).is_some()), "nothing is kept of a forgotten peer");
    assert_eq!(
        contacts.own_status().generation,
        room.membership.generation(),
        "the published status is current"
    );
}

fn membership<G: Game>(room: &Room<G>) {
    let epoch = room.epoch();
    assert_eq!(room.current.is_some(), epoch.match_number > 0, "there is a match from the first match on");
    if room.is_member() {
        assert!(
            epoch.is_valid() && G::is_valid_roster(epoch),
            "a member's epoch is one that any peer would accept"
        );
        assert!(epoch.member(room.me()).is_some(), "a member is on its own roster");
    } else {
        assert!(room.election.tiebreak().is_none(), "a guest has no group to contest for");
    }
}

fn agreement<G: Game>(room: &Room<G>) {
    if let Some(proposed) = room.agreement.proposed() {
        assert_eq!(proposed.coordinator, room.me(), "a peer proposes only in its own name");
        assert_eq!(room.agreement.promised(), Some(proposed), "a proposer holds its own tail too");
    }
    if let Some(promise) = room.agreement.promise() {
        assert!(room.is_member(), "only a member promises");
        assert_eq!(tail_tick(room.current_match()), promise.tail, "a promised tail stands still");
    }
}

fn ticks<G: Game>(current: &Match<G>) {
    let tail = current.tail_tick();
    assert!(current.inputs.start <= tail, "the tail is within its epoch");
    assert!(tail <= current.inputs.confirmed(), "the tail rests on confirmed inputs alone");
    assert!(
        (tail..=tail + MAX_INPUT_LEAD_TICKS).contains(&current.head),
        "the head is ahead of the tail, and within reach"
    );
    if let Some(own) = current.seat.and_then(|seat| current.inputs.stream(seat)) {
        assert!(current.head <= own.end(), "a player's own inputs are never guessed");
    }
}

fn seats<G: Game>(room: &Room<G>, current: &Match<G>) {
    let epoch = room.epoch();
    let own = epoch.member(room.me()).filter(|_| room.is_member());
    assert_eq!(current.seat, own.map(|member| member.seat), "a peer plays the seat that its epoch gives it");
    for seat in 0..MAX_SEATS {
        assert_eq!(
            current.inputs.stream(seat).is_some(),
            epoch.holder(seat).is_some(),
            "members alone send inputs"
        );
    }
}
