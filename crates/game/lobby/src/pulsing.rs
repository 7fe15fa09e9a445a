//! Who is sent a pulse, and when. What a pulse costs is mostly its packet, so in a large room fewer are sent: a
//! player sends at most 420 a second. Those who are about to hit this player still hear from it on every tick, since
//! their hits wait for that.

use sim::{Fx, Seat, World};

use crate::contacts::Contacts;
use crate::timeouts::IDLE_PULSE_MS;
use crate::wire::Pulse;
use crate::{Epoch, Game, Millis, Output, Stroll};

/// How many at most get every tick's pulse, however large the room.
const NEAREST_THREATS: usize = 3;
/// Between the pulses of a player who is running about in the lobby.
const STROLL_PULSE_MS: Millis = 40;
/// In tiles.
const NEAR_MISS: Fx = Fx::lit("2");

/// In ticks, between pulses to the other fellow players.
fn spacing(players: usize) -> u64 {
    match players {
        ..=8 => 1,
        9..=12 => 2,
        _ => 3,
    }
}

/// The players whose shots are nearest to `own`, of those that are coming at it.
fn nearest_threats(world: &World, own: Seat, epoch: &Epoch) -> Vec<Seat> {
    let mut threats = Vec::new();
    for shot in world.projectiles() {
        let offset = world[own].pos - shot.pos;
        let is_players = || epoch.holder(shot.owner).is_some() && world.are_enemies(shot.owner, own);
        let passes_near = || (shot.vel.with_length(offset.length()) - offset).is_within(NEAR_MISS);
        if offset.dot(shot.vel) > 0 && is_players() && passes_near() {
            threats.push((offset.length_squared(), shot.owner));
        }
    }
    threats.sort_unstable_by_key(|&(distance, _)| distance);
    let mut owners = Vec::new();
    for (_, owner) in threats {
        if owners.len() < NEAREST_THREATS && !owners.contains(&owner) {
            owners.push(owner);
        }
    }
    owners
}

pub fn send(
    contacts: &mut Contacts,
    epoch: &Epoch,
    game: Option<&Game>,
    stroll: Option<Stroll>,
    has_ticked: bool,
    output: &mut Output,
) {
    let now = contacts.now;
    let tag = Some(epoch.id.tag()).filter(|_| !game.is_some_and(Game::is_lost));
    let own = game.and_then(|game| game.seat);
    let tick = game.map_or(0, |game| game.ticks_due);
    let spacing = spacing(epoch.members.len());
    let threats = match game.zip(own) {
        Some((game, own)) if has_ticked && spacing > 1 => nearest_threats(&game.ledger.tail, own, epoch),
        _ => Vec::new(),
    };
    let longest_gap_ms = if stroll.is_some() { STROLL_PULSE_MS } else { IDLE_PULSE_MS };
    for (node, contact) in contacts.iter_mut() {
        let fellow = own.and(epoch.member(node)).map(|member| member.seat);
        let is_its_turn =
            |seat| has_ticked && (threats.contains(&seat) || tick.abs_diff(contact.pulsed_tick) >= spacing);
        if fellow.is_some_and(is_its_turn) || now >= contact.pulsed_at + longest_gap_ms {
            let mut pulse = Pulse { stroll, ..contact.pulse(tag, now) };
            contact.pulsed_tick = tick;
            if let Some(game) = game {
                game.fill_pulse(&mut pulse, fellow);
            }
            // Each checksum is sent once. If that is lost, the next shows the same difference.
            pulse.check = pulse.check.filter(|&check| contact.check_sent.replace(check) != Some(check));
            output.packets.push((node, pulse.encode()));
        }
    }
}
