//! Who is heard. It keeps what every peer has said of itself, this one included, and the time.

use std::collections::BTreeMap;

use crate::contact::Contact;
use crate::timeouts::{FADING_MS, SILENCE_MS, STUCK_MS};
use crate::wire::{MAX_PEERS, Message, Place, Status};
use crate::{Millis, NodeId, Output};

pub struct Contacts {
    pub me: NodeId,
    pub now: Millis,
    /// What this peer last published.
    status: Status,
    others: BTreeMap<NodeId, Contact>,
}

impl Contacts {
    pub fn new(me: NodeId, now: Millis) -> Self {
        Self { me, now, status: Status::default(), others: BTreeMap::new() }
    }

    pub fn meet(&mut self, node: NodeId) {
        if node != self.me && self.others.len() < MAX_PEERS {
            self.others.entry(node).or_insert_with(|| Contact::new(self.now));
        }
    }

    pub fn forget(&mut self, node: NodeId) {
        self.others.remove(&node);
    }

    pub fn get(&self, node: NodeId) -> Option<&Contact> {
        self.others.get(&node)
    }

    pub fn get_mut(&mut self, node: NodeId) -> Option<&mut Contact> {
        self.others.get_mut(&node)
    }

    pub fn iter(&self) -> impl Iterator<Item = (NodeId, &Contact)> {
        self.others.iter().map(|(&node, contact)| (node, contact))
    }

    pub fn iter_mut(&mut self) -> impl Iterator<Item = (NodeId, &mut Contact)> {
        self.others.iter_mut().map(|(&node, contact)| (node, contact))
    }

    pub fn linked(&self, node: NodeId) -> Option<&Contact> {
        self.get(node).filter(|contact| contact.is_linked)
    }

    pub fn all_linked(&self) -> impl Iterator<Item = (NodeId, &Contact)> {
        self.iter().filter(|(_, contact)| contact.is_linked)
    }

    pub fn own_status(&self) -> &Status {
        &self.status
    }

    /// This peer's own, or a linked peer's.
    pub fn status_of(&self, node: NodeId) -> Option<&Status> {
        if node == self.me { Some(&self.status) } else { self.linked(node).map(|contact| &contact.status) }
    }

    pub fn heard(&self) -> Vec<NodeId> {
        self.iter().filter(|(_, contact)| contact.is_heard).map(|(node, _)| node).collect()
    }

    /// Decides who is heard and linked. `stalled_ms` says for how long each has held the head up.
    pub fn judge(&mut self, stalled_ms: impl Fn(NodeId) -> Millis) {
        for (&node, contact) in &mut self.others {
            let is_stuck = stalled_ms(node) >= STUCK_MS + contact.rtt_ms();
            contact.is_heard = contact.silence_ms(self.now) < SILENCE_MS && !is_stuck;
            contact.is_linked = contact.is_heard
                && contact.status.hears.contains(&self.me)
                && contact.status.place != Place::Gone;
        }
    }

    /// Quiet for longer than loss explains, though perhaps not yet for long enough to be dropped.
    pub fn is_fading(&self, node: NodeId) -> bool {
        self.linked(node).is_none_or(|contact| contact.silence_ms(self.now) > FADING_MS)
    }

    /// Whether two other peers each say that they hear the other.
    pub fn hear_each_other(&self, a: NodeId, b: NodeId) -> bool {
        let hears =
            |one, other| self.linked(one).is_some_and(|contact| contact.status.hears.contains(&other));
        a == self.me || b == self.me || (hears(a, b) && hears(b, a))
    }

    /// Gives `status` the next version if it is new, and sends it to all who may lack it.
    pub fn publish(&mut self, mut status: Status, output: &mut Output) {
        status.version = self.status.version;
        if status != self.status {
            status.version += 1;
            self.status = status;
        }
        let mut packet = None;
        for (&node, contact) in &mut self.others {
            if contact.is_due_status(self.status.version, self.now) {
                let packet =
                    packet.get_or_insert_with(|| Message::Status(Box::new(self.status.clone())).encode());
                output.packets.push((node, packet.clone()));
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::PlayerId;

    const ME: NodeId = NodeId { player: PlayerId(1), run: 0 };
    const OTHER: NodeId = NodeId { player: PlayerId(2), run: 0 };

    /// With a pulse from the other peer at time 0.
    fn hearing(hears: Vec<NodeId>) -> Contacts {
        let mut contacts = Contacts::new(ME, 0);
        contacts.meet(OTHER);
        let contact = contacts.get_mut(OTHER).unwrap();
        contact.on_status(Status {
            version: 1,
            hears,
            place: Place::Guest { host: None },
            ..Status::default()
        });
        contact.on_pulse(&Contact::new(0).pulse(None, 0), 0);
        contacts
    }

    #[test]
    fn a_peer_is_linked_only_if_it_hears_us_too() {
        for (hears, is_linked) in [(vec![], false), (vec![ME], true)] {
            let mut contacts = hearing(hears);
            contacts.judge(|_| 0);
            assert_eq!(contacts.heard(), [OTHER]);
            assert_eq!(contacts.linked(OTHER).is_some(), is_linked);
        }
    }

    #[test]
    fn a_peer_is_not_heard_once_it_is_silent_or_has_stalled_the_head_too_long() {
        for (now, stalled_ms, heard) in
            [(SILENCE_MS - 1, STUCK_MS - 1, 1), (SILENCE_MS, 0, 0), (0, STUCK_MS, 0)]
        {
            let mut contacts = hearing(vec![ME]);
            contacts.now = now;
            contacts.judge(|_| stalled_ms);
            assert_eq!(contacts.heard().len(), heard, "at {now} ms, after a stall of {stalled_ms} ms");
        }
    }
}
