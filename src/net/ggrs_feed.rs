//! The socket that GGRS is given. No peer's bytes ever reach it: inputs travel in our own pulses, and are
//! handed to GGRS here as messages that we build ourselves. So its handshake is instant, it never sees a
//! disconnect, and nothing that a peer sends can make it panic.

use std::cell::RefCell;
use std::rc::Rc;

use ggrs::{Frame, Message, NonBlockingSocket, PlayerHandle};
use serde::{Deserialize, Serialize};

use crate::sim::Input;

/// `ggrs::Message` is opaque, but is plain serde. These mirror as much of it as is needed.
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

#[derive(Default)]
struct Inbox {
    messages: Vec<(PlayerHandle, Message)>,
    is_running: bool,
}

#[derive(Clone, Default)]
pub struct Feed(Rc<RefCell<Inbox>>);

impl Feed {
    fn post(&self, from: PlayerHandle, body: Body) {
        let message = transcode(&Mirror { magic: 1, body }).expect("the mirror matches GGRS's message");
        self.0.borrow_mut().messages.push((from, message));
    }

    /// Delivers one player's `inputs` from `start_frame` on, and acknowledges ours up to `ack_frame`. GGRS
    /// encodes each against the one before, which for the first is `previous`.
    pub fn deliver(
        &self,
        from: PlayerHandle,
        players: usize,
        frames: (Frame, Frame),
        mut previous: Input,
        inputs: &[Input],
    ) {
        let mut plain = Vec::new();
        for input in inputs {
            plain.extend((size_of::<Input>() as u16).to_le_bytes());
            plain.extend(
                bytemuck::bytes_of(input)
                    .iter()
                    .zip(bytemuck::bytes_of(&previous))
                    .map(|(new, old)| new ^ old),
            );
            previous = *input;
        }
        let ((start_frame, ack_frame), statuses) = (frames, vec![(false, ggrs::NULL_FRAME); players]);
        self.0.borrow_mut().is_running = true;
        self.post(
            from,
            Body::Input {
                statuses,
                disconnect: false,
                start_frame,
                ack_frame,
                bytes: bitfield_rle::encode(plain),
            },
        );
    }
}

impl NonBlockingSocket<PlayerHandle> for Feed {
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
