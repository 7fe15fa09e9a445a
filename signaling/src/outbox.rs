//! The queue of what is to be sent to one peer. matchbox's channel has no bound, so the bytes in it are
//! counted here. Relayed envelopes wait in a separate queue, where an unreliable one can be replaced by a
//! newer one.

use std::collections::VecDeque;
use std::sync::atomic::{AtomicU64, AtomicUsize, Ordering};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use axum::extract::ws::Message;
use matchbox_signaling::common_logic::SignalingChannel;
use relay::{Address, BATCH_BYTES, Delivery, EnvelopeKind};
use tokio::sync::Notify;

/// The number of waiting envelopes is limited, so that searching them stays quick however small they are.
const MAX_WAITING_ENVELOPES: usize = 4096;
/// After a message of envelopes, those that follow are gathered for half a tick. Nearly all of the relay's cost is in its
/// writes, and a game reads once a tick. A peer on a thin line may ask for longer.
const SPACING_MS: std::ops::RangeInclusive<u64> = 8..=100;

struct Waiting {
    /// The envelope's sender, if the envelope is unreliable.
    unreliable_from: Option<Address>,
    bytes: Vec<u8>,
}

pub struct Backlog {
    bytes: AtomicUsize,
    max_bytes: usize,
    overflow: Notify,
    envelopes: Mutex<VecDeque<Waiting>>,
    arrival: Notify,
    asked_spacing_ms: AtomicU64,
}

impl Backlog {
    pub fn new(max_bytes: usize) -> Arc<Self> {
        Arc::new(Self {
            bytes: AtomicUsize::new(0),
            max_bytes,
            overflow: Notify::new(),
            envelopes: Mutex::default(),
            arrival: Notify::new(),
            asked_spacing_ms: AtomicU64::new(0),
        })
    }

    fn envelopes(&self) -> MutexGuard<'_, VecDeque<Waiting>> {
        self.envelopes.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub fn ask_for_spacing(&self, spacing_ms: u64) {
        self.asked_spacing_ms.store(spacing_ms, Ordering::Relaxed);
    }

    /// How long to wait after one batch before taking the next. A backlog of several batches is sent with no wait.
    pub fn spacing(&self) -> Duration {
        let asked_ms =
            self.asked_spacing_ms.load(Ordering::Relaxed).clamp(*SPACING_MS.start(), *SPACING_MS.end());
        Duration::from_millis(if self.bytes.load(Ordering::Relaxed) >= BATCH_BYTES / 2 {
            0
        } else {
            asked_ms
        })
    }

    pub fn sent(&self, bytes: usize) {
        self.bytes.fetch_sub(bytes, Ordering::Relaxed);
    }

    /// Waits until a signal has been dropped because the backlog was full.
    pub async fn overflowed(&self) {
        self.overflow.notified().await;
    }

    /// Queues an envelope, and returns whether it replaced a stale unreliable one. Envelopes may fill half of
    /// the backlog, and further ones are dropped. The game resends what matters, and this way no peer can get
    /// another disconnected by flooding it.
    pub fn add_envelope(&self, sender: Address, delivery: &Delivery) -> bool {
        let unreliable_from = (delivery.envelope.kind != EnvelopeKind::Reliable).then_some(sender);
        let mut bytes = Vec::with_capacity(delivery.bytes());
        delivery.append_to(sender, &mut bytes);

        let mut envelopes = self.envelopes();
        let stale = unreliable_from
            .and_then(|_| envelopes.iter().rposition(|old| old.unreliable_from == unreliable_from));
        if let Some(old) = stale.and_then(|index| envelopes.remove(index)) {
            self.sent(old.bytes.len());
        }
        let is_full = self.bytes.load(Ordering::Relaxed) > self.max_bytes / 2;
        if !is_full && envelopes.len() < MAX_WAITING_ENVELOPES {
            self.bytes.fetch_add(bytes.len(), Ordering::Relaxed);
            envelopes.push_back(Waiting { unreliable_from, bytes });
            if envelopes.len() == 1 {
                self.arrival.notify_one();
            }
        }
        stale.is_some()
    }

    /// Waits for envelopes, and takes as many as suit one message.
    pub async fn next_batch(&self) -> Vec<u8> {
        while self.envelopes().is_empty() {
            self.arrival.notified().await;
        }
        let mut envelopes = self.envelopes();
        let mut batch = Vec::with_capacity(self.bytes.load(Ordering::Relaxed).min(BATCH_BYTES));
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
