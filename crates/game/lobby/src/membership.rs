//! Where this peer is: the epoch that it knows, and whether it is seated in it.

use crate::contacts::Contacts;
use crate::wire::{Commit, Message};
use crate::{Epoch, EpochId, Lineage, Millis, NodeId, Output};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Role {
    /// Seated in the epoch.
    Member,
    /// Watching the epoch of `host`, if there is one, and perhaps waiting for a seat in it.
    Guest {
        host: Option<NodeId>,
        since: Millis,
    },
    Gone,
}

pub struct Membership {
    role: Role,
    /// See [`crate::wire::Status::turn`].
    turn: u32,
    /// The epoch and how it began, kept for members who missed it.
    commit: Box<Commit>,
    entered_at: Millis,
}

impl Membership {
    pub fn new(me: NodeId, lineage: Option<Lineage>, now: Millis) -> Self {
        let mut epoch = Epoch::empty(EpochId { number: 0, coordinator: me });
        if let Some(lineage) = lineage.filter(Lineage::is_sound) {
            epoch.lineage = lineage;
        }
        Self {
            role: Role::Guest { host: None, since: now },
            turn: 0,
            commit: Box::new(Commit { epoch, opening: None }),
            entered_at: now,
        }
    }

    pub fn role(&self) -> Role {
        self.role
    }

    pub fn turn(&self) -> u32 {
        self.turn
    }

    pub fn epoch(&self) -> &Epoch {
        &self.commit.epoch
    }

    pub fn entered_at(&self) -> Millis {
        self.entered_at
    }

    pub fn is_member(&self) -> bool {
        self.role == Role::Member
    }

    pub fn enter(&mut self, commit: Box<Commit>, is_seated: bool, now: Millis) {
        if is_seated {
            self.role = Role::Member;
            self.turn += 1;
        }
        self.commit = commit;
        self.entered_at = now;
    }

    /// Becomes a guest, or another's guest.
    pub fn follow(&mut self, host: Option<NodeId>, now: Millis) {
        self.role = Role::Guest { host, since: now };
        self.turn += 1;
    }

    pub fn leave(&mut self) {
        self.role = Role::Gone;
    }

    /// Sends `commit` to all whom it concerns, those whom it drops included. Returns who they were.
    pub fn announce(&self, commit: &Commit, contacts: &mut Contacts, output: &mut Output) -> Vec<NodeId> {
        let Contacts { me, now, .. } = *contacts;
        let packet = Message::Commit(Box::new(commit.clone())).encode();
        let mut told = Vec::new();
        for (node, contact) in contacts.iter_mut().filter(|(_, contact)| contact.is_heard) {
            let watches =
                contact.is_guest_of(me) && !self.epoch().lineage.keeps_out(node, contact.status.profile_id);
            if watches || commit.epoch.member(node).is_some() || self.epoch().member(node).is_some() {
                output.packets.push((node, packet.clone()));
                contact.commit_sent_at = now;
                told.push(node);
            }
        }
        told
    }

    /// Repeats the commit to members who have not entered the epoch. If its coordinator is gone, even in the
    /// middle of sending it, everyone who has it does so.
    pub fn remind_members(&self, contacts: &mut Contacts, output: &mut Output) {
        let author = self.epoch().id.coordinator;
        if author != contacts.me && !contacts.is_fading(author) {
            return;
        }
        let now = contacts.now;
        for member in &self.epoch().members {
            if let Some(contact) = contacts.get_mut(member.node)
                && contact.is_linked
                && contact.status.turn <= member.turn
                && now >= contact.commit_sent_at.max(self.entered_at) + contact.retry_ms()
            {
                contact.commit_sent_at = now;
                output.send(member.node, &Message::Commit(self.commit.clone()));
            }
        }
    }
}
