//! Work that is repeated apart from drawing, such as running a match.

use std::cell::{Cell, RefCell};
use std::rc::Rc;

/// How often a [`Job`] runs: several times a tick, so that a packet waits little.
pub const JOB_INTERVAL_MS: u64 = 4;

pub trait Job {
    fn run(&mut self);
    /// Called in place of `run` once the job's handle is dropped, until it returns true.
    fn wind_down(&mut self) -> bool;
}

/// Makes a job on the thread that will run it, so that the job itself need not be `Send`.
pub type MakeJob = Box<dyn FnOnce() -> Box<dyn Job> + Send>;

/// The handle of a job. Dropping the handle makes the job wind down.
pub trait RunningJob {
    /// Runs a job that shares the frame loop's thread once more, so that the next frame draws the newest tick.
    fn catch_up(&self);
    /// Whether the job has panicked.
    fn has_crashed(&self) -> bool;
}

struct JobOnThisThread {
    job: Rc<RefCell<Box<dyn Job>>>,
    is_stopping: Rc<Cell<bool>>,
}

impl RunningJob for JobOnThisThread {
    fn catch_up(&self) {
        self.job.borrow_mut().run();
    }

    /// A panic on this thread would have stopped the caller too.
    fn has_crashed(&self) -> bool {
        false
    }
}

impl Drop for JobOnThisThread {
    fn drop(&mut self) {
        self.is_stopping.set(true);
    }
}

/// For a system with one thread. Returns the job's handle, and a function for a timer to call until it returns true.
pub fn run_on_this_thread(job: Box<dyn Job>) -> (Box<dyn RunningJob>, impl FnMut() -> bool) {
    let handle = JobOnThisThread { job: Rc::new(RefCell::new(job)), is_stopping: Rc::default() };
    let (mut job, is_stopping) = (Some(handle.job.clone()), handle.is_stopping.clone());
    let on_timer = move || {
        match &job {
            Some(running) if !is_stopping.get() => running.borrow_mut().run(),
            Some(stopping) if !stopping.borrow_mut().wind_down() => {}
            _ => job = None,
        }
        job.is_none()
    };
    (Box::new(handle), on_timer)
}
