//! Work that is repeated apart from drawing, such as running a match.

use std::cell::{Cell, RefCell};
use std::rc::Rc;

/// How often a [`Job`] that is winding down is asked whether it has finished.
const WINDING_DOWN_MS: u32 = 8;

pub trait Job {
    fn run(&mut self);
    /// How long the job can wait before it has to run, if no frame has it catch up first.
    fn wait_ms(&self) -> u32;
    /// Called in place of `run` once the job's handle is dropped, until it returns true.
    fn wind_down(&mut self) -> bool;
}

impl dyn Job {
    /// Runs the job if it cannot wait, and returns how long it now can.
    pub fn run_if_due(&mut self) -> u32 {
        if self.wait_ms() == 0 {
            self.run();
        }
        self.wait_ms()
    }

    /// Returns how long to wait before calling this again, or `None` once the job has wound down.
    pub fn go_on_winding_down(&mut self) -> Option<u32> {
        (!self.wind_down()).then_some(WINDING_DOWN_MS)
    }
}

/// Makes a job on the thread that will run it, so that the job itself need not be `Send`.
pub type MakeJob = Box<dyn FnOnce() -> Box<dyn Job> + Send>;

/// The handle of a job. Dropping the handle makes the job wind down.
pub trait RunningJob {
    /// Runs the job now, so that this frame draws the ticks that have taken its input.
    fn catch_up(&self);
    /// Whether the job has panicked.
    fn has_crashed(&self) -> bool;
}

/// The job is `None` once it has wound down.
struct SharedJob {
    job: RefCell<Option<Box<dyn Job>>>,
    is_stopping: Cell<bool>,
}

impl SharedJob {
    fn on_timer(&self) -> Option<u32> {
        let mut slot = self.job.borrow_mut();
        let job = slot.as_mut()?;
        let wait_ms = if self.is_stopping.get() { job.go_on_winding_down() } else { Some(job.run_if_due()) };
        slot.take_if(|_| wait_ms.is_none());
        wait_ms
    }
}

struct JobOnThisThread(Rc<SharedJob>);

impl RunningJob for JobOnThisThread {
    fn catch_up(&self) {
        self.0.job.borrow_mut().iter_mut().for_each(|job| job.run());
    }

    /// A panic on this thread would have stopped the caller too.
    fn has_crashed(&self) -> bool {
        false
    }
}

impl Drop for JobOnThisThread {
    /// The job begins to wind down at once, since its timer may be a long way off.
    fn drop(&mut self) {
        self.0.is_stopping.set(true);
        self.0.on_timer();
    }
}

/// For a system with one thread. Returns the job's handle, and a function for a timer to call. That returns how long to
/// wait before the next call, or `None` at the end.
pub fn run_on_this_thread(job: Box<dyn Job>) -> (Box<dyn RunningJob>, impl FnMut() -> Option<u32>) {
    let shared = Rc::new(SharedJob { job: RefCell::new(Some(job)), is_stopping: Cell::new(false) });
    (Box::new(JobOnThisThread(shared.clone())), move || shared.on_timer())
}
