//! An uplink of limited rate, with a queue that never drops anything.

use std::collections::VecDeque;

use crate::Millis;

/// What headers add to a packet on a direct link, and to a WebSocket message, as measured at an interface.
pub const DIRECT_HEADER_BYTES: usize = 108;
pub const SOCKET_HEADER_BYTES: usize = 74;
/// What it costs to receive a packet on a direct link: every second one is acknowledged.
pub const DIRECT_ACK_BYTES: usize = 54;

pub struct ThinLine<T> {
    /// A kbit/s is also a bit a millisecond.
    pub kbit_s: u32,
    /// What waits, each with its bits that are still to be sent. Acknowledgements are `None`.
    queue: VecDeque<(u64, Option<T>)>,
    drained_at: Millis,
}

impl<T> ThinLine<T> {
    pub fn new(now: Millis) -> Self {
        Self { kbit_s: u32::MAX, queue: VecDeque::new(), drained_at: now }
    }

    pub fn push(&mut self, bytes: usize, item: Option<T>) {
        self.queue.push_back((8 * bytes as u64, item));
    }

    /// Returns what has got through since the last call.
    pub fn drain(&mut self, now: Millis) -> Vec<T> {
        let mut bits = (now - std::mem::replace(&mut self.drained_at, now)) * u64::from(self.kbit_s);
        let mut through = Vec::new();
        while let Some((size, item)) = self.queue.pop_front_if(|(size, _)| *size <= bits) {
            bits -= size;
            through.extend(item);
        }
        self.queue.front_mut().into_iter().for_each(|(size, _)| *size -= bits);
        through
    }
}
