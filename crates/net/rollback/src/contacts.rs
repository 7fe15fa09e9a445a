//! The table of known peers, with the status that each has published, our own status, and the current time.

use std::collections::BTreeMap;

use link::{MAX_PEERS, Millis, NodeId};

use crate::contact::Contact;
use crate::output::Output;
use crate::timeouts::{FADING_MS, SILENCE_MS, STUCK_MS};
use crate::wire::{Message, PeerRole, Status, WireData};

pub struct Contacts<S> {
    pub me: NodeId,
    pub now: Millis,
    /// What this peer last published.
    status: Status<S>,
    others: BTreeMap<NodeId, Contact<S>>,
}

impl<S: WireData> Contacts<S> {
    pub fn new(me: NodeId, now: Millis) -> Self {
        Self { me, now, status: Status::default(), others: BTreeMap::new() }
    }

    pub fn meet(&mut self, node: NodeId, was_here_first: bool) {
        if node != self.me && self.others.len() < MAX_PEERS {
            self.others.entry(node).or_insert_with(|| Contact::new(self.now));
        }
        if let Some(contact) = self.others.get_mut(&node) {
            contact.is_awaited |= was_here_first;
        }
    }

    pub fn forget(&mut self, node: NodeId) {
        self.others.remove(&node);
    }

    pub fn get(&self, node: NodeId) -> Option<&Contact<S>> {
        self.others.get(&node)
    }

    pub fn get_mut(&mut self, node: NodeId) -> Option<&mut Contact<S>> {
        self.others.get_mut(&node)
    }

    pub fn iter(&self) -> impl Iterator<Item = (NodeId, &Contact<S>)> {
        self.others.iter().map(|(&node, contact)| (node, contact))
    }

    pub fn iter_mut(&mut self) -> impl Iterator<Item = (NodeId, &mut Contact<S>)> {
        self.others.iter_mut().map(|(&node, contact)| (node, contact))
    }

    pub fn linked(&self, node: NodeId) -> Option<&Contact<S>> {
        self.get(node).filter(|contact| contact.is_linked)
    }

    pub fn all_linked(&self) -> impl Iterator<Item = (NodeId, &Contact<S>)> {
        self.iter().filter(|(_, contact)| contact.is_linked)
    }

    pub fn own_status(&self) -> &Status<S> {
        &self.status
    }

    /// Returns the status of `node`, if that is this peer or a linked one.
    pub fn status_of(&self, node: NodeId) -> Option<&Status<S>> {
        if node == self.me { Some(&self.status) } else { self.linked(node).map(|contact| &contact.status) }
    }

    pub fn heard(&self) -> Vec<NodeId> {
        self.iter().filter(|(_, contact)| contact.is_heard).map(|(node, _)| node).collect()
    }

    /// Decides which peers are heard and which are linked. `stalled_ms` says how long each peer's input has
    /// been overdue.
    pub fn judge(&mut self, stalled_ms: impl Fn(NodeId) -> Millis) {
        for (&node, contact) in &mut self.others {
            let is_stuck = stalled_ms(node) >= STUCK_MS + contact.rtt_ms();
            contact.is_heard = contact.silence_ms(self.now) < SILENCE_MS && !is_stuck;
            contact.is_linked = contact.is_heard
                && contact.status.hears.contains(&self.me)
                && contact.status.role != PeerRole::Gone;
        }
    }

    /// Returns whether `node` has been quiet for longer than packet loss explains, even if not long enough to
    /// be dropped.
    pub fn is_fading(&self, node: NodeId) -> bool {
        self.linked(node).is_none_or(|contact| contact.silence_ms(self.now) > FADING_MS)
    }

    /// Returns whether two other peers each say that they hear the other.
    pub fn hear_each_other(&self, a: NodeId, b: NodeId) -> bool {
        let hears =
            |one, other| self.linked(one).is_some_and(|contact| contact.status.hears.contains(&other));
        a == self.me || b == self.me || (hears(a, b) && hears(b, a))
    }

    /// Gives `status` the next version if it has changed, and sends it to every peer that may lack it.
    pub fn publish<R: WireData>(&mut self, mut status: Status<S>, output: &mut Output) {
        status.version = self.status.version;
        if status != self.status {
            status.version += 1;
            self.status = status;
        }
        let mut packet = None;
        for (&node, contact) in &mut self.others {
            if contact.is_due_status(self.status.version, self.now) {
                let packet = packet
                    .get_or_insert_with(|| Message::<R, S>::Status(Box::new(self.status.clone())).encode());
                output.send(node, packet.clone());
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use link::PlayerId;

    const ME: NodeId = NodeId { player: PlayerId(1), run: 0 };
    const OTHER: NodeId = NodeId { player: PlayerId(2), run: 0 };

    /// Makes contacts that had a heartbeat at time 0 from one peer, who hears the nodes in `hears`.
    fn hearing(hears: Vec<NodeId>) -> Contacts<()> {
        let mut contacts = Contacts::new(ME, 0);
        contacts.meet(OTHER, false);
        let contact = contacts.get_mut(OTHER).unwrap();
        contact.on_status(Status {
            version: 1,
            hears,
            role: PeerRole::Guest { host: None },
            ..Status::default()
        });
        contact.on_heartbeat(&Contact::<()>::new(0).heartbeat(None, 0), 0, 0);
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
