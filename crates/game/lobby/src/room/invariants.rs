//! What holds after every update, whatever any peer has sent. Tests and debug builds check it, so that a
//! schedule of faults fails where the trouble starts.

use sim::{Seat, State};

use super::Room;
use crate::game::{Game, REACH_TICKS, tail_tick};
use crate::wire::MAX_PEERS;

pub fn check(room: &Room) {
    contacts(room);
    membership(room);
    agreement(room);
    if let Some(game) = room.game() {
        ticks(game);
        seats(room, game);
    }
}

fn contacts(room: &Room) {
    let contacts = &room.contacts;
    assert!(contacts.get(contacts.me).is_none(), "a peer is not its own contact");
    assert!(contacts.iter().count() <= MAX_PEERS, "contacts are bounded");
    assert!(contacts.all_linked().all(|(_, contact)| contact.is_heard), "whoever is linked is heard");
    let mut remembered = room.spectators.known().chain(room.talk.known()).chain(room.election.known());
    assert!(remembered.all(|node| contacts.get(node).is_some()), "nothing is kept of a forgotten peer");
    assert_eq!(contacts.own_status().turn, room.membership.turn(), "the published status is current");
}

fn membership(room: &Room) {
    let epoch = room.epoch();
    assert_eq!(room.game.is_some(), epoch.match_number > 0, "there is a game from the first match on");
    if room.is_member() {
        assert!(epoch.is_sound(), "a member's epoch is one that any peer would accept");
        assert!(epoch.member(room.me()).is_some(), "a member is on its own roster");
    } else {
        assert!(room.election.tiebreak().is_none(), "a guest has no group to contest for");
    }
    let counts_down = room.lobby.countdown_left_ms(room.contacts.now).is_some();
    assert!(!counts_down || room.match_in_play().is_none(), "there is no countdown during a match");
}

fn agreement(room: &Room) {
    if let Some(proposed) = room.agreement.proposed() {
        assert_eq!(proposed.coordinator, room.me(), "a peer proposes only in its own name");
        assert_eq!(room.agreement.promised(), Some(proposed), "a proposer holds its own tail too");
    }
    if let Some(promise) = room.agreement.promise() {
        assert!(room.is_member(), "only a member promises");
        assert_eq!(tail_tick(room.game()), promise.tail, "a promised tail stands still");
    }
}

fn ticks(game: &Game) {
    let tail = game.ledger.tail.tick;
    assert!(game.ledger.start <= tail, "the tail is within its epoch");
    assert!(tail <= game.ledger.confirmed(), "the tail rests on confirmed inputs alone");
    assert!(
        (tail..=tail + REACH_TICKS).contains(&game.head),
        "the head is ahead of the tail, and within reach"
    );
    if let Some(own) = game.seat.and_then(|seat| game.ledger.stream(seat)) {
        assert!(game.head <= own.end(), "a player's own inputs are never guessed");
    }
}

fn seats(room: &Room, game: &Game) {
    let epoch = room.epoch();
    let own = epoch.member(room.me()).filter(|_| room.is_member());
    assert_eq!(game.seat, own.map(|member| member.seat), "a peer plays the seat that its epoch gives it");
    for seat in Seat::all() {
        let fighter = &game.ledger.tail[seat];
        let sitting = (fighter.state() != State::Vacant).then_some(fighter.occupant);
        assert_eq!(
            sitting,
            epoch.occupant(seat).map(|occupant| occupant.number),
            "the world seats the roster"
        );
        assert_eq!(
            game.ledger.stream(seat).is_some(),
            epoch.holder(seat).is_some(),
            "members alone send inputs"
        );
    }
}
