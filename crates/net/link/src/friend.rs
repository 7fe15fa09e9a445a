//! The path through a friend, for two peers who have neither a direct link nor the relay. Nobody says whom they can
//! reach. A peer who needs a friend sends the same test through every direct link, and the other end answers through
//! whichever friend's copy came first. So a friend is used only for as long as frames really get through.

use std::collections::BTreeMap;

use crate::frame::FriendFrame;
use crate::remote::Remote;
use crate::{Channel, Millis, NodeId};

/// A friend who has passed nothing on for this long is given up.
const SILENCE_MS: Millis = 350;
/// A search sends a test this often at first.
const EAGER_TEST_MS: Millis = 120;
/// After this long the other peer has probably gone, and tests are only sent once a second.
const EAGER_MS: Millis = 2000;
const SLOW_TEST_MS: Millis = 1000;

/// An encrypted frame that waits to be given to a friend.
pub struct ForFriend {
    /// With `None`, the frame goes to every friend.
    pub friend: Option<NodeId>,
    pub channel: Channel,
    pub sealed: Vec<u8>,
}

/// Which friend carries the frames of one link.
#[derive(Default)]
pub struct FriendChoice {
    /// The friend, and when a frame last came through them.
    chosen: Option<(NodeId, Millis)>,
    searching_since: Option<Millis>,
    next_test_at: Millis,
}

impl FriendChoice {
    pub fn current(&self, now: Millis) -> Option<NodeId> {
        self.chosen.filter(|&(_, heard_at)| now < heard_at + SILENCE_MS).map(|(friend, _)| friend)
    }

    /// One end of a link `leads`, and keeps a friend who works. The other follows it, so that both use the same one.
    pub fn note_heard(&mut self, friend: NodeId, leads: bool, now: Millis) {
        if !leads || self.current(now).is_none_or(|current| current == friend) {
            self.chosen = Some((friend, now));
        }
    }

    /// Returns whether to send a test through every friend now.
    pub fn is_test_due(&mut self, needs_friend: bool, now: Millis) -> bool {
        if !needs_friend || self.current(now).is_some() {
            self.searching_since = None;
            return false;
        }
        if self.searching_since.is_some() && now < self.next_test_at {
            return false;
        }
        let since = *self.searching_since.get_or_insert(now);
        self.next_test_at = now + if now < since + EAGER_MS { EAGER_TEST_MS } else { SLOW_TEST_MS };
        true
    }
}

/// Handles the friends' frames that have arrived: passes on those for others, and opens those for this peer.
pub fn receive(remotes: &mut BTreeMap<NodeId, Remote>, now: Millis) {
    let mut arrivals = Vec::new();
    for (&sender, remote) in remotes.iter_mut() {
        arrivals.extend(remote.friend_frames.drain(..).map(|(channel, frame)| (sender, channel, frame)));
    }
    for (sender, channel, frame) in arrivals {
        match frame {
            FriendFrame::To(receiver, sealed) if let Some(remote) = remotes.get_mut(&receiver) => {
                remote.send_friend_frame(channel, FriendFrame::From(sender, sealed), now);
            }
            FriendFrame::From(author, sealed) if let Some(remote) = remotes.get_mut(&author) => {
                remote.take_through_friend(sender, channel, &sealed, now);
            }
            _ => {}
        }
    }
}

/// Gives each link's waiting frames to its friend.
pub fn send(remotes: &mut BTreeMap<NodeId, Remote>, now: Millis) {
    let mut waiting = Vec::new();
    for (&receiver, remote) in remotes.iter_mut() {
        waiting.extend(remote.for_friends.drain(..).map(|frame| (receiver, frame)));
    }
    for (receiver, ForFriend { friend, channel, sealed }) in waiting {
        let is_chosen = |node: NodeId| node != receiver && friend.is_none_or(|friend| friend == node);
        for (_, remote) in remotes.iter_mut().filter(|(node, _)| is_chosen(**node)) {
            remote.send_friend_frame(channel, FriendFrame::To(receiver, sealed.clone()), now);
        }
    }
}
