//! Hands each packet that arrives to the part that it is for.

use super::{Room, standing};
use crate::game::tail_tick;
use crate::standing::Standing;
use crate::wire::{Channel, Message, Packet, Pulse, Unsound};
use crate::{Decision, Millis, NodeId, Notice};

impl Room {
    pub fn receive(&mut self, from: NodeId, packet: &Packet, now: Millis) {
        self.set_time(now);
        let Some(contact) = self.contacts.get_mut(from) else { return };
        let is_accepted = contact.affords(packet, now) && self.on_packet(from, packet).is_ok();
        if !is_accepted && self.contacts.get_mut(from).is_some_and(|contact| !contact.forgive(now)) {
            self.forget(from);
            self.output.cut_off.push(from);
            self.output.notices.push(Notice::CutOff(from));
            self.output.log(Decision::CutOff(from));
        }
    }

    fn on_packet(&mut self, from: NodeId, packet: &Packet) -> Result<(), Unsound> {
        match packet.channel {
            Channel::Pulse => self.on_pulse(from, &Pulse::decode(&packet.bytes).ok_or(Unsound)?),
            Channel::Message => self.on_message(from, Message::decode(&packet.bytes).ok_or(Unsound)?),
        }
    }

    fn on_pulse(&mut self, from: NodeId, pulse: &Pulse) -> Result<(), Unsound> {
        let now = self.contacts.now;
        let contact = self.contacts.get_mut(from).ok_or(Unsound)?;
        contact.on_pulse(pulse, now);
        self.spectators.on_pulse(from, pulse.wants, now);
        if let Some(game) = &mut self.game
            && let Some(member) = self.membership.epoch().member(from)
            && let Some(tag) = pulse.epoch
        {
            let is_promised = self.agreement.promised().is_some_and(|epoch| epoch.tag() == tag);
            game.on_pulse(member.seat, pulse, is_promised, contact.rtt_ms(), now);
        }
        Ok(())
    }

    /// A message that is merely late, or from someone who has no say, is ignored.
    fn on_message(&mut self, from: NodeId, message: Message) -> Result<(), Unsound> {
        let standing = standing!(self);
        let is_from_coordinator = standing.coordinator() == Some(from);
        match message {
            Message::Status(status) => self.contacts.get_mut(from).ok_or(Unsound)?.on_status(*status),
            Message::Propose { id, parent, tail } => {
                if self.is_member()
                    && is_from_coordinator
                    && id.coordinator == from
                    && parent == self.epoch().id
                {
                    self.agreement.on_propose(id, tail, standing, self.game.as_ref(), &mut self.output);
                }
            }
            Message::Report(report) => self.agreement.on_report(from, report, self.game.as_ref())?,
            Message::Commit(commit) => {
                if standing.accepts(from, &commit.epoch, tail_tick(self.game())) {
                    self.enter(commit)?;
                }
            }
            Message::Feed { epoch, rows } => {
                let is_from_host = !self.is_member() && is_from_coordinator && epoch == self.epoch().id;
                if let Some(game) = self.game.as_mut().filter(|_| is_from_host) {
                    game.ledger.log_rows(&rows, |_| true);
                }
            }
            Message::Chat { team_only, line } => {
                self.talk.hear(from, line, team_only, standing, &mut self.output)
            }
            Message::Parcel(bytes) => {
                if !standing.is_banned(from) {
                    self.output.notices.push(Notice::Parcel { from, bytes });
                }
            }
            Message::Graffiti { map, tags } => {
                if is_from_coordinator {
                    self.output.notices.push(Notice::Graffiti { map, tags });
                }
            }
        }
        Ok(())
    }
}
