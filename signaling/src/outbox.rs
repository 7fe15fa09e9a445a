//! What waits to be sent to one peer. matchbox's channel has no bound, so this counts the bytes in it. Relayed
//! envelopes wait beside it, where a pulse can be dropped for a newer one.

use std::collections::VecDeque;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use axum::extract::ws::Message;
use matchbox_signaling::common_logic::SignalingChannel;
use relay::{Address, BATCH_BYTES, Envelope};
use tokio::sync::Notify;

/// So that no search of them is long, however small they are.
const MAX_WAITING_ENVELOPES: usize = 4096;

struct Waiting {
    /// Its sender, if it is a pulse.
    pulse_from: Option<Address>,
    bytes: Vec<u8>,
}

pub struct Backlog {
    bytes: AtomicUsize,
    max_bytes: usize,
    overflow: Notify,
    envelopes: Mutex<VecDeque<Waiting>>,
    arrival: Notify,
}

impl Backlog {
    pub fn new(max_bytes: usize) -> Arc<Self> {
        Arc::new(Self {
            bytes: AtomicUsize::new(0),
            max_bytes,
            overflow: Notify::new(),
            envelopes: Mutex::default(),
            arrival: Notify::new(),
        })
    }

    fn envelopes(&self) -> MutexGuard<'_, VecDeque<Waiting>> {
        self.envelopes.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub fn sent(&self, bytes: usize) {
        self.bytes.fetch_sub(bytes, Ordering::Relaxed);
    }

    /// Returns once a signal has been dropped for want of room.
    pub async fn overflowed(&self) {
        self.overflow.notified().await;
    }

    /// Returns whether a stale pulse was dropped for it. Envelopes may fill half of the backlog, and past that are
    /// dropped: the game sends again what matters, and no peer can get another disconnected by sending it too much.
    pub fn add_envelope(&self, envelope: Envelope) -> bool {
        let pulse_from = envelope.is_pulse.then_some(envelope.peer);
        let mut bytes = Vec::new();
        envelope.append_to(&mut bytes);

        let mut envelopes = self.envelopes();
        let stale = pulse_from.and_then(|_| envelopes.iter().rposition(|old| old.pulse_from == pulse_from));
        if let Some(old) = stale.and_then(|index| envelopes.remove(index)) {
            self.sent(old.bytes.len());
        }
        let is_full = self.bytes.load(Ordering::Relaxed) > self.max_bytes / 2;
        if !is_full && envelopes.len() < MAX_WAITING_ENVELOPES {
            self.bytes.fetch_add(bytes.len(), Ordering::Relaxed);
            envelopes.push_back(Waiting { pulse_from, bytes });
            self.arrival.notify_one();
        }
        stale.is_some()
    }

    /// Waits for envelopes, and takes as many as suit one message.
    pub async fn next_batch(&self) -> Vec<u8> {
        while self.envelopes().is_empty() {
            self.arrival.notified().await;
        }
        let mut envelopes = self.envelopes();
        let mut batch = Vec::new();
        while let Some(next) =
            envelopes.pop_front_if(|next| batch.is_empty() || batch.len() + next.bytes.len() <= BATCH_BYTES)
        {
            batch.extend(next.bytes);
        }
        batch
    }
}

pub struct Outbox {
    pub channel: SignalingChannel,
    pub backlog: Arc<Backlog>,
}

impl Outbox {
    pub fn tell(&self, event: &impl ToString) {
        let text = event.to_string();
        if self.backlog.bytes.fetch_add(text.len(), Ordering::Relaxed) > self.backlog.max_bytes {
            self.backlog.overflow.notify_one();
        } else {
            self.channel.send(Ok(Message::text(text))).ok();
        }
    }
}
