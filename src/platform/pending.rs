//! The answer to something slow, for a frame loop that cannot wait.

use std::sync::{Arc, Mutex};

use super::{Background, spawn};

pub struct Pending<T>(Arc<Mutex<Option<T>>>);

impl<T: Background> Pending<T> {
    /// `work` goes on to its end, whether or not its answer is taken.
    pub fn start(work: impl Future<Output = T> + Background) -> Self {
        let slot = Arc::new(Mutex::new(None));
        let pending = Self(slot.clone());
        spawn(async move {
            let answer = work.await;
            if let Ok(mut slot) = slot.lock() {
                *slot = Some(answer);
            }
        });
        pending
    }

    /// The answer, once.
    pub fn take(&self) -> Option<T> {
        self.0.lock().ok()?.take()
    }
}
