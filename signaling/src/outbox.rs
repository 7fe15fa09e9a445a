//! What waits to be sent to one peer. matchbox's channel has no bound, so this counts the bytes in it.

use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};

use axum::extract::ws::Message;
use matchbox_protocol::JsonPeerEvent;
use matchbox_signaling::common_logic::SignalingChannel;
use tokio::sync::Notify;

pub struct Backlog {
    bytes: AtomicUsize,
    max_bytes: usize,
    overflow: Notify,
}

impl Backlog {
    pub fn new(max_bytes: usize) -> Arc<Self> {
        Arc::new(Self { bytes: AtomicUsize::new(0), max_bytes, overflow: Notify::new() })
    }

    pub fn sent(&self, bytes: usize) {
        self.bytes.fetch_sub(bytes, Ordering::Relaxed);
    }

    /// Returns once something has been dropped for want of room.
    pub async fn overflowed(&self) {
        self.overflow.notified().await;
    }
}

pub struct Outbox {
    pub channel: SignalingChannel,
    pub backlog: Arc<Backlog>,
}

impl Outbox {
    pub fn tell(&self, event: &JsonPeerEvent) {
        let text = event.to_string();
        if self.backlog.bytes.fetch_add(text.len(), Ordering::Relaxed) > self.backlog.max_bytes {
            self.backlog.overflow.notify_one();
        } else {
            self.channel.send(Ok(Message::text(text))).ok();
        }
    }
}
