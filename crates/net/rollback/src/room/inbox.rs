//! Decodes each packet that arrives, and passes it to the part of the room that it is for.

use link::{Channel, NodeId, Packet};

use super::{Room, roles, state};
use crate::game::Game;
use crate::output::Notice;
use crate::play::tail_tick;
use crate::wire::{Heartbeat, Invalid, Message};

/// Fails only for a packet that no honest peer would send. A message that is merely late, or that comes from a peer
/// with no right to send it, is ignored.
pub fn on_packet<G: Game>(
    room: &mut Room<G>,
    game: &mut G,
    from: NodeId,
    packet: &Packet,
) -> Result<(), Invalid> {
    match packet.channel {
        Channel::Unreliable => on_heartbeat(room, from, &Heartbeat::decode(&packet.bytes).ok_or(Invalid)?),
        Channel::Reliable => on_message(room, game, from, Message::decode(&packet.bytes).ok_or(Invalid)?),
    }
}

fn on_heartbeat<G: Game>(room: &mut Room<G>, from: NodeId, heartbeat: &Heartbeat) -> Result<(), Invalid> {
    let (now, unread_ms) = (room.contacts.now, room.unread_ms);
    let contact = room.contacts.get_mut(from).ok_or(Invalid)?;
    contact.on_heartbeat(heartbeat, unread_ms, now);
    room.spectators.on_heartbeat(from, heartbeat.wants, now);
    if let Some(current) = &mut room.current
        && let Some(member) = room.membership.epoch().member(from)
        && let Some(tag) = heartbeat.epoch
    {
        let is_promised = room.agreement.promised().is_some_and(|epoch| epoch.tag() == tag);
        let age_ms = (!contact.is_queued).then(|| contact.rtt_ms() / 2 + unread_ms);
        current.on_heartbeat(member.seat, heartbeat, is_promised, age_ms, now);
    }
    Ok(())
}

fn on_message<G: Game>(
    room: &mut Room<G>,
    game: &mut G,
    from: NodeId,
    message: Message<G::Roster, G::Status>,
) -> Result<(), Invalid> {
    let state = state!(room);
    let is_from_coordinator = state.coordinator() == Some(from);
    match message {
        Message::Status(status) => room.contacts.get_mut(from).ok_or(Invalid)?.on_status(*status),
        Message::Propose { id, parent, tail } => {
            if state.is_member() && is_from_coordinator && id.coordinator == from && parent == state.epoch.id
            {
                room.agreement.on_propose(id, tail, state, room.current.as_ref(), &mut room.output);
            }
        }
        Message::Report(report) => room.agreement.on_report(from, report, room.current.as_ref())?,
        Message::Commit(commit) if !G::is_valid_roster(&commit.epoch) => return Err(Invalid),
        Message::Commit(commit) => {
            if state.accepts(from, &commit.epoch, tail_tick(room.current_match())) {
                roles::enter(room, game, commit)?;
            }
        }
        Message::SpectatorInputs { epoch, rows } => {
            let is_from_host = !state.is_member() && is_from_coordinator && epoch == state.epoch.id;
            if let Some(current) = room.current.as_mut().filter(|_| is_from_host) {
                current.inputs.log_rows(&rows, |_| true);
            }
        }
        Message::Game(bytes) => {
            if !state.is_banned(from) {
                room.output.notices.push(Notice::Message { from, bytes });
            }
        }
    }
    Ok(())
}
