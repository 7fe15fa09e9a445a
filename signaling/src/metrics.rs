//! `/metrics`, in Prometheus's text format. No label holds a player's words.

use std::collections::BTreeMap;
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::{Mutex, PoisonError};

use crate::refusal::Refusal;

#[derive(Default)]
pub struct Counter(AtomicU64);

impl Counter {
    pub fn count(&self) {
        self.add(1);
    }

    pub fn add(&self, amount: usize) {
        self.0.fetch_add(amount as u64, Ordering::Relaxed);
    }
}

#[derive(Default)]
pub struct Metrics {
    pub joins: Counter,
    pub signals: Counter,
    pub stun_answers: Counter,
    pub relayed_bytes: Counter,
    pub relayed_envelopes: Counter,
    pub stale_envelopes: Counter,
    refusals: Mutex<BTreeMap<&'static str, u64>>,
}

impl Metrics {
    pub fn refused(&self, refusal: Refusal) {
        *self.refusals.lock().unwrap_or_else(PoisonError::into_inner).entry(refusal.label()).or_default() +=
            1;
    }

    pub fn render(&self, (rooms, connections): (usize, usize)) -> String {
        let header =
            |name, kind, help| format!("# HELP riposte_{name} {help}\n# TYPE riposte_{name} {kind}\n");
        let total = |counter: &Counter| counter.0.load(Ordering::Relaxed);
        let mut text = String::new();
        for (name, kind, help, value) in [
            ("rooms", "gauge", "Rooms with someone in them.", rooms as u64),
            ("connections", "gauge", "Peers in rooms.", connections as u64),
            ("joins_total", "counter", "Peers let into a room.", total(&self.joins)),
            ("signals_total", "counter", "Signals received for another peer.", total(&self.signals)),
            ("stun_answers_total", "counter", "STUN requests answered.", total(&self.stun_answers)),
            ("relay_bytes_total", "counter", "Bytes taken for the relay.", total(&self.relayed_bytes)),
            ("relay_frames_total", "counter", "Frames taken for the relay.", total(&self.relayed_envelopes)),
            (
                "relay_stale_total",
                "counter",
                "Heartbeats dropped for a newer one.",
                total(&self.stale_envelopes),
            ),
        ] {
            text += &format!("{}riposte_{name} {value}\n", header(name, kind, help));
        }
        text += &header(
            "refusals_total",
            "counter",
            "Connections refused or ended, by the limit that they passed.",
        );
        for (limit, count) in self.refusals.lock().unwrap_or_else(PoisonError::into_inner).iter() {
            text += &format!("riposte_refusals_total{{limit=\"{limit}\"}} {count}\n");
        }
        text
    }
}
