//! The socket that GGRS is given. No peer's bytes ever reach GGRS: inputs travel in our own heartbeats, and
//! this socket hands them over as messages that are built locally. So GGRS's handshake is instant, it never
//! sees a disconnect, and nothing that a peer sends can make it panic.

use std::cell::RefCell;
use std::rc::Rc;

use ggrs::{Frame, Message, NonBlockingSocket, PlayerHandle};
use serde::{Deserialize, Serialize};

use crate::input::Input;

/// `ggrs::Message` is opaque, but it is plain serde. This type and [`Body`] mirror as much of its private
/// layout as is needed, which is why GGRS is pinned to one version.
#[derive(Serialize, Deserialize)]
struct Mirror {
    magic: u16,
    body: Body,
}

#[derive(Serialize, Deserialize)]
enum Body {
    SyncRequest(u32),
    SyncReply(u32),
    Input {
        statuses: Vec<(bool, Frame)>,
        disconnect: bool,
        start_frame: Frame,
        ack_frame: Frame,
        bytes: Vec<u8>,
    },
}

fn transcode<T: serde::de::DeserializeOwned>(value: &impl Serialize) -> Option<T> {
    postcard::from_bytes(&postcard::to_stdvec(value).ok()?).ok()
}

/// Some of one remote player's inputs.
pub struct Delivery<'a> {
    pub from: PlayerHandle,
    pub players: usize,
    pub first_frame: Frame,
    /// The input just before the first of `inputs`.
    pub previous: Input,
    pub inputs: &'a [Input],
    /// The last of the local player's frames, which GGRS may then forget.
    pub acknowledged: Frame,
}

#[derive(Default)]
struct Inbox {
    messages: Vec<(PlayerHandle, Message)>,
    is_running: bool,
}

#[derive(Clone, Default)]
pub struct LocalSocket(Rc<RefCell<Inbox>>);

impl LocalSocket {
    fn post(&self, from: PlayerHandle, body: Body) {
        let message = transcode(&Mirror { magic: 1, body }).expect("the mirror matches GGRS's message");
        self.0.borrow_mut().messages.push((from, message));
    }

    pub fn deliver(&self, delivery: &Delivery) {
        // GGRS encodes each input as its length, and then its difference from the one before.
        let mut plain = Vec::new();
        let mut previous = delivery.previous;
        for &input in delivery.inputs {
            let [new, old] = [input, previous].map(bytemuck::cast::<_, u32>);
            plain.extend((size_of::<Input>() as u16).to_le_bytes());
            plain.extend((new ^ old).to_ne_bytes());
            previous = input;
        }
        let body = Body::Input {
            statuses: vec![(false, ggrs::NULL_FRAME); delivery.players],
            disconnect: false,
            start_frame: delivery.first_frame,
            ack_frame: delivery.acknowledged,
            bytes: bitfield_rle::encode(plain),
        };
        self.0.borrow_mut().is_running = true;
        self.post(delivery.from, body);
    }
}

impl NonBlockingSocket<PlayerHandle> for LocalSocket {
    fn send_to(&mut self, message: &Message, to: &PlayerHandle) {
        let is_running = self.0.borrow().is_running;
        if !is_running && let Some(Mirror { body: Body::SyncRequest(nonce), .. }) = transcode(message) {
            self.post(*to, Body::SyncReply(nonce));
        }
    }

    fn receive_all_messages(&mut self) -> Vec<(PlayerHandle, Message)> {
        std::mem::take(&mut self.0.borrow_mut().messages)
    }
}
