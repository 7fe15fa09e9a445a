//! Keeps what is slow to work out, such as the order of a long list, from one frame to the next.

use super::Ui;

/// What changes with no press, as after a trade, is shown within this time.
const MAX_AGE_MS: f64 = 1000.0;

struct Kept<Key, T> {
    key: Key,
    use_count: u64,
    made_at_ms: f64,
    value: T,
}

pub struct Memo<Key, T>(Option<Kept<Key, T>>);

impl<Key, T> Default for Memo<Key, T> {
    fn default() -> Self {
        Self(None)
    }
}

impl<Key: PartialEq, T> Memo<Key, T> {
    /// Calls `work_out` again if `key` has changed, if the player has used any widget, or once a second.
    pub fn get(&mut self, ui: &Ui, key: Key, work_out: impl FnOnce() -> T) -> &T {
        let (use_count, now_ms) = (ui.use_count, ui.system.now_ms());
        self.0.take_if(|kept| {
            kept.key != key || kept.use_count != use_count || now_ms > kept.made_at_ms + MAX_AGE_MS
        });
        &self.0.get_or_insert_with(|| Kept { key, use_count, made_at_ms: now_ms, value: work_out() }).value
    }
}
