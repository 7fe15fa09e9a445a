//! Work that runs beside the frame loop.

use std::sync::mpsc::{self, Receiver, RecvTimeoutError, SyncSender};
use std::thread::{self, JoinHandle};
use std::time::Duration;

use system::{MakeJob, RunningJob, Task};

/// A frame waits at most this long for a job, and then draws what it has.
const CATCH_UP: Duration = Duration::from_millis(6);

/// Runs `work` on a thread of its own, where it may block.
pub fn spawn(work: Task<'static, ()>) {
    thread::spawn(|| futures::executor::block_on(work));
}

/// A task has a thread of its own, so it holds up no frame.
pub async fn give_way() {}

struct JobOnThread {
    /// Dropping this stops the job.
    ask_to_run: Option<SyncSender<()>>,
    has_run: Receiver<()>,
    thread: Option<JoinHandle<()>>,
}

/// Runs a job on a thread of its own, which sleeps until the job is due or a frame asks for it.
pub fn repeat(make: MakeJob) -> Box<dyn RunningJob> {
    let ((ask_to_run, asked), (tell_of_run, has_run)) = (mpsc::sync_channel(1), mpsc::sync_channel(1));
    let thread = thread::spawn(move || {
        let mut job = make();
        loop {
            match asked.recv_timeout(Duration::from_millis(job.run_if_due().into())) {
                Ok(()) => {
                    job.run();
                    tell_of_run.try_send(()).ok();
                }
                Err(RecvTimeoutError::Timeout) => {}
                Err(RecvTimeoutError::Disconnected) => break,
            }
        }
        while let Some(wait_ms) = job.go_on_winding_down() {
            thread::sleep(Duration::from_millis(wait_ms.into()));
        }
    });
    Box::new(JobOnThread { ask_to_run: Some(ask_to_run), has_run, thread: Some(thread) })
}

impl RunningJob for JobOnThread {
    fn catch_up(&self) {
        // The answer to an earlier frame, which did not wait for it, is not this frame's.
        self.has_run.try_recv().ok();
        if self.ask_to_run.as_ref().is_some_and(|ask| ask.try_send(()).is_ok()) {
            self.has_run.recv_timeout(CATCH_UP).ok();
        }
    }

    fn has_crashed(&self) -> bool {
        self.thread.as_ref().is_some_and(JoinHandle::is_finished)
    }
}

impl Drop for JobOnThread {
    fn drop(&mut self) {
        self.ask_to_run = None;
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

        fn wait_ms(&self) -> u32 {
            0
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
