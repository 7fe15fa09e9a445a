//! The lobby's part in a change of epoch, on the coordinator: when it wants one, what it changes in the roster, and
//! how it starts a match.

use rollback::{Member, NewMatch, NextEpoch};
use sim::{Map, Rng, Seat, World};

use crate::cup::{BallotOption, Cup};
use crate::lobby::{Lobby, is_between_matches};
use crate::roster::Epoch;
use crate::settings::{MapChoice, MatchSettings};
use crate::status::RoomState;

/// Returns the lobby's reasons for a new epoch, for the log.
pub fn reasons(lobby: &Lobby, room: RoomState, tail: Option<&World>) -> Vec<String> {
    let mut reasons: Vec<_> =
        lobby.pending_orders(room, tail).iter().map(|order| format!("{order:?}")).collect();
    let cup = room.epoch.roster.cup.as_ref();
    if cup.zip(tail).is_some_and(|(cup, tail)| cup.needs_result(room.epoch.match_number, tail)) {
        reasons.push("a match of the cup has ended".to_owned());
    }
    if lobby.is_time_to_start(room) {
        reasons.push("the countdown has ended".to_owned());
    }
    if !room.is_epoch_young() && !is_between_matches(tail) && has_camp_changed(lobby, room) {
        reasons.push("the camp has changed".to_owned());
    }
    reasons
}

/// Returns whether this is a camp in which something has been built, or someone has another pet or banner.
fn has_camp_changed(lobby: &Lobby, room: RoomState) -> bool {
    let roster = &room.epoch.roster;
    let has_new_info = |member: &Member| {
        roster.occupant(Seat::new(member.seat)).map(|occupant| &occupant.info)
            != Some(lobby.info_of(member.node, room))
    };
    let furnishing = roster.furnishing.as_deref();
    furnishing.is_some_and(|shown| *shown != lobby.furnishing || room.epoch.members.iter().any(has_new_info))
}

/// During a match, a bot holds an absent player's seat for them. Before the first match and in a camp, seats are
/// not reserved, and this frees them.
pub fn free_unreserved_seats(epoch: &mut Epoch) {
    if epoch.match_number == 0 || epoch.roster.furnishing.is_some() {
        epoch.roster.free_seats(&epoch.members, |_| true);
    }
}

pub fn edit_epoch(lobby: &Lobby, next: NextEpoch<Lobby>, room: RoomState) -> Option<NewMatch<Lobby>> {
    let NextEpoch { epoch, agreed, kicked, may_start_match } = next;
    let tail = agreed.map(|(_, world)| world);
    free_unreserved_seats(epoch);
    epoch
        .roster
        .free_seats(&epoch.members, |occupant| kicked.iter().any(|node| Some(node.player) == occupant.owner));
    for member in &epoch.members {
        epoch.roster.set_info(Seat::new(member.seat), lobby.info_of(member.node, room));
    }
    if let Some(furnishing) = &mut epoch.roster.furnishing {
        furnishing.as_mut().clone_from(&lobby.furnishing);
    }
    let has_counted = tail.is_some_and(|tail| count_cup_result(epoch, room.epoch, tail));
    let mut rng = Rng::new(seed(room).into());
    for order in lobby.pending_orders(room, tail) {
        order.apply(epoch, &mut rng);
    }
    (may_start_match && !has_counted && lobby.is_time_to_start(room))
        .then(|| start_match(lobby, epoch, agreed, room))
}

fn seed(room: RoomState) -> u32 {
    room.me.run ^ room.now as u32
}

/// Adds a match that has just ended to the cup's table, and returns whether there was one. It is counted for
/// everyone in the `finished` epoch, including those who have left since.
fn count_cup_result(next: &mut Epoch, finished: &Epoch, tail: &World) -> bool {
    let cup = next.roster.cup.as_mut().filter(|cup| cup.needs_result(finished.match_number, tail));
    let fighters = finished.roster.occupants().map(|(seat, occupant)| (seat, occupant.owner, &occupant.info));
    cup.map(|cup| cup.add_result(fighters, tail)).is_some()
}

/// Begins, continues or drops the cup, as the settings say. Returns the settings of the next match, which in a cup
/// are those that won the vote.
fn next_settings(lobby: &Lobby, epoch: &mut Epoch, room: RoomState) -> MatchSettings {
    let settings = lobby.settings.clone();
    let running = epoch.roster.cup.take().filter(|cup| !cup.is_over());
    if settings.cup_matches == 0 {
        return settings;
    }
    let cup = epoch.roster.cup.insert(running.unwrap_or_else(|| Cup::new(settings.cup_matches)));
    cup.length = cup.length_for(settings.cup_matches);
    let votes = |choice| {
        epoch.members.iter().filter(|member| lobby.vote_of(member.node, room) == Some(choice)).count()
    };
    let mut rng = Rng::new(seed(room).into());
    match cup.ballot.iter().enumerate().max_by_key(|&(choice, _)| (votes(choice), rng.bits())) {
        Some((_, BallotOption { rules, map })) => {
            MatchSettings { rules: *rules, map: map.clone(), ..settings }
        }
        None => settings,
    }
}

/// `last` is the map and the final world of the previous match, if there was one.
fn start_match(
    lobby: &Lobby,
    epoch: &mut Epoch,
    last: Option<(&Map, &World)>,
    room: RoomState,
) -> NewMatch<Lobby> {
    let settings = next_settings(lobby, epoch, room);
    let match_number = epoch.next_match_number();
    let roster = &mut epoch.roster;
    roster.prepare_match(&epoch.members, settings.rules.mode, settings.fill_to, settings.level);
    roster.furnishing = (settings.rules.mode.spec().has_building).then(|| Box::new(lobby.furnishing.clone()));
    if let Some(cup) = &mut roster.cup {
        cup.await_match(match_number);
    }
    let custom_map = lobby.custom_map.as_ref().or(last.map(|(map, _)| map));
    let map = settings.pick_map(custom_map, roster.occupants().count());
    let world = if let Some(resumed) = lobby.resumed.as_ref().filter(|_| last.is_none()) {
        roster.adopt_fighters(resumed);
        resumed.clone()
    } else {
        let mut world = World::new(settings.rules, seed(room), last.map_or(0, |(_, world)| world.tick));
        if settings.map == MapChoice::Auto {
            world.rotate_arenas();
        }
        world
    };
    NewMatch { map, world, window_ticks: settings.window_ticks }
}
