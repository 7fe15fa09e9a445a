//! Work that runs beside the frame loop.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::thread::{self, JoinHandle};
use std::time::Duration;

use crate::platform::{JOB_INTERVAL_MS, Job};

/// Whatever [`spawn`] can take along.
pub trait Background: Send + 'static {}

impl<T: Send + 'static> Background for T {}

/// Runs `work` on a thread of its own, where it may block.
pub fn spawn(work: impl Future<Output = ()> + Background) {
    thread::spawn(|| futures::executor::block_on(work));
}

/// Runs a [`Job`] on a thread of its own.
pub struct Ticker {
    stop: Arc<AtomicBool>,
    thread: Option<JoinHandle<()>>,
}

impl Ticker {
    pub fn start<J: Job>(make: impl FnOnce() -> J + Send + 'static) -> Self {
        let stop = Arc::new(AtomicBool::new(false));
        let stopped = stop.clone();
        let thread = thread::spawn(move || {
            let mut job = make();
            let pause = || thread::sleep(Duration::from_millis(JOB_INTERVAL_MS));
            while !stopped.load(Ordering::Relaxed) {
                job.run();
                pause();
            }
            while !job.wind_down() {
                pause();
            }
        });
        Self { stop, thread: Some(thread) }
    }

    /// A thread needs no help from the frame loop.
    pub fn nudge(&self) {}

    /// Whether its job has panicked.
    pub fn has_crashed(&self) -> bool {
        self.thread.as_ref().is_some_and(JoinHandle::is_finished)
    }
}

impl Drop for Ticker {
    fn drop(&mut self) {
        self.stop.store(true, Ordering::Relaxed);
        self.thread.take().map(JoinHandle::join);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    struct Buggy;

    impl Job for Buggy {
        fn run(&mut self) {
            panic!("a bug");
        }

        fn wind_down(&mut self) -> bool {
            true
        }
    }

    #[test]
    fn a_job_that_panics_is_noticed() {
        let ticker = Ticker::start(|| Buggy);
        let is_noticed = |_| {
            thread::sleep(Duration::from_millis(10));
            ticker.has_crashed()
        };
        assert!((0..3000).any(is_noticed));
    }
}
