//! Work that runs beside the frame loop.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::thread::{self, JoinHandle};
use std::time::Duration;

use system::{JOB_INTERVAL_MS, MakeJob, RunningJob, Task};

/// Runs `work` on a thread of its own, where it may block.
pub fn spawn(work: Task<'static, ()>) {
    thread::spawn(|| futures::executor::block_on(work));
}

struct JobOnThread {
    stop: Arc<AtomicBool>,
    thread: Option<JoinHandle<()>>,
}

/// Runs a job on a thread of its own.
pub fn repeat(make: MakeJob) -> Box<dyn RunningJob> {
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
    Box::new(JobOnThread { stop, thread: Some(thread) })
}

impl RunningJob for JobOnThread {
    /// A thread needs no help from the frame loop.
    fn catch_up(&self) {}

    fn has_crashed(&self) -> bool {
        self.thread.as_ref().is_some_and(JoinHandle::is_finished)
    }
}

impl Drop for JobOnThread {
    fn drop(&mut self) {
        self.stop.store(true, Ordering::Relaxed);
        self.thread.take().map(JoinHandle::join);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    struct Buggy;

    impl system::Job for Buggy {
        fn run(&mut self) {
            panic!("a bug");
        }

        fn wind_down(&mut self) -> bool {
            true
        }
    }

    #[test]
    fn a_job_that_panics_is_noticed() {
        let job = repeat(Box::new(|| Box::new(Buggy)));
        let is_noticed = |_| {
            thread::sleep(Duration::from_millis(10));
            job.has_crashed()
        };
        assert!((0..3000).any(is_noticed));
    }
}
