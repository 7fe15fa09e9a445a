//! The epoch that this peer is in, and whether it is a member of that epoch or only a guest.

use link::{Millis, NodeId};

use crate::contacts::Contacts;
use crate::epoch::Epoch;
use crate::output::Output;
use crate::wire::{Commit, Message, WireData};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Role {
    /// This peer has a seat in the epoch.
    Member,
    /// This peer watches the epoch of `host`, if there is one, and may be waiting for a seat.
    Guest {
        host: Option<NodeId>,
        since: Millis,
    },
    Gone,
}

pub struct Membership<R> {
    role: Role,
    /// See [`crate::wire::Status::generation`].
    generation: u32,
    /// The epoch and its snapshot, which are kept for members who missed the commit.
    commit: Box<Commit<R>>,
    entered_at: Millis,
}

impl<R: WireData> Membership<R> {
    pub fn new(epoch: Epoch<R>, now: Millis) -> Self {
        Self {
            role: Role::Guest { host: None, since: now },
            generation: 0,
            commit: Box::new(Commit { epoch, snapshot: None }),
            entered_at: now,
        }
    }

    pub fn role(&self) -> Role {
        self.role
    }

    pub fn generation(&self) -> u32 {
        self.generation
    }

    pub fn epoch(&self) -> &Epoch<R> {
        &self.commit.epoch
    }

    pub fn entered_at(&self) -> Millis {
        self.entered_at
    }

    pub fn is_member(&self) -> bool {
        self.role == Role::Member
    }

    /// Enters the committed epoch, and returns the one that it replaces.
    pub fn enter(&mut self, commit: Box<Commit<R>>, is_seated: bool, now: Millis) -> Epoch<R> {
        if is_seated {
            self.role = Role::Member;
            self.generation += 1;
        }
        self.entered_at = now;
        std::mem::replace(&mut self.commit, commit).epoch
    }

    /// Makes this peer a guest of `host`.
    pub fn follow(&mut self, host: Option<NodeId>, now: Millis) {
        self.role = Role::Guest { host, since: now };
        self.generation += 1;
    }

    pub fn leave(&mut self) {
        self.role = Role::Gone;
    }

    /// Sends `commit` to the old and new members and to our guests. Returns the receivers.
    pub fn announce<S: WireData>(
        &self,
        commit: &Commit<R>,
        contacts: &mut Contacts<S>,
        output: &mut Output,
    ) -> Vec<NodeId> {
        let Contacts { me, now, .. } = *contacts;
        let packet = Message::<R, S>::Commit(Box::new(commit.clone())).encode();
        let mut told = Vec::new();
        for (node, contact) in contacts.iter_mut().filter(|(_, contact)| contact.is_heard) {
            let watches = contact.is_guest_of(me) && !self.epoch().is_banned(node, contact.status.profile_id);
            if watches || commit.epoch.member(node).is_some() || self.epoch().member(node).is_some() {
                output.send(node, packet.clone());
                contact.commit_sent_at = now;
                told.push(node);
            }
        }
        told
    }

    /// Resends the commit to members who have not entered the epoch. Normally only its author does so. If the
    /// author has gone quiet, perhaps partway through sending, every member does.
    pub fn remind_members<S: WireData>(&self, contacts: &mut Contacts<S>, output: &mut Output) {
        let author = self.epoch().id.coordinator;
        if author != contacts.me && !contacts.is_fading(author) {
            return;
        }
        let now = contacts.now;
        for member in &self.epoch().members {
            if let Some(contact) = contacts.get_mut(member.node)
                && contact.is_linked
                && contact.status.generation <= member.generation
                && now >= contact.commit_sent_at.max(self.entered_at) + contact.retry_ms()
            {
                contact.commit_sent_at = now;
                output.send(member.node, Message::<R, S>::Commit(self.commit.clone()).encode());
            }
        }
    }
}
