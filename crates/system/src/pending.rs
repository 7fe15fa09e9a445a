//! The result of slow work, for a frame loop that cannot wait.

use std::sync::{Arc, Mutex};

use crate::system::System;

pub struct Pending<T>(Arc<Mutex<Option<T>>>);

impl<T: Send + 'static> Pending<T> {
    /// Starts `work` in the background. It goes on to its end, whether or not its result is taken.
    pub fn start(system: &dyn System, work: impl Future<Output = T> + Send + 'static) -> Self {
        let slot = Arc::new(Mutex::new(None));
        let pending = Self(slot.clone());
        system.spawn(Box::pin(async move {
            let result = work.await;
            if let Ok(mut slot) = slot.lock() {
                *slot = Some(result);
            }
        }));
        pending
    }

    /// Gives the result to the first call after the work has ended.
    pub fn take(&self) -> Option<T> {
        self.0.lock().ok()?.take()
    }
}
