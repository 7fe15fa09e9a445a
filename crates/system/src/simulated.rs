//! A [`System`] for tests. Its time passes only when a test says so, its randomness follows from a seed, and its tasks
//! and jobs run on the test's own thread.

use std::cell::{Cell, RefCell};
use std::hash::{DefaultHasher, Hash, Hasher};
use std::task::{Context, Waker};

use send_wrapper::SendWrapper;
use serde_json::Value;

use crate::job::{MakeJob, RunningJob, run_on_this_thread};
use crate::system::{System, Task};

/// The calendar of every simulated system starts at noon on 1 January 2027.
const START_UNIX_SECONDS: u64 = 1_798_804_800;

#[derive(Default)]
struct State {
    now_ms: Cell<f64>,
    seed: u64,
    random_bytes_given: Cell<u64>,
    tasks: RefCell<Vec<Task<'static, ()>>>,
    /// One for each job. A timer returns true once its job has wound down.
    timers: RefCell<Vec<Box<dyn FnMut() -> bool>>>,
    log: RefCell<Vec<String>>,
    reports: RefCell<Vec<Value>>,
}

pub struct Simulated(SendWrapper<State>);

impl Simulated {
    pub fn new(seed: u64) -> Self {
        Self(SendWrapper::new(State { seed, ..State::default() }))
    }

    pub fn pass_time(&self, elapsed_ms: f64) {
        self.0.now_ms.update(|now_ms| now_ms + elapsed_ms);
    }

    /// Runs every job once.
    pub fn run_jobs(&self) {
        let mut timers = self.0.timers.take();
        timers.retain_mut(|on_timer| !on_timer());
        self.0.timers.borrow_mut().extend(timers);
    }

    /// Runs every task, and those that it spawns, to its end or until it has to wait.
    pub fn run_tasks(&self) {
        let (mut waiting, mut context) = (Vec::new(), Context::from_waker(Waker::noop()));
        while !self.0.tasks.borrow().is_empty() {
            let mut tasks = self.0.tasks.take();
            waiting.extend(tasks.extract_if(.., |task| task.as_mut().poll(&mut context).is_pending()));
        }
        self.0.tasks.replace(waiting);
    }

    /// Drops every job and task unfinished, as the death of the process would.
    pub fn kill(&self) {
        drop(self.0.timers.take());
        drop(self.0.tasks.take());
    }

    /// Every line that has been logged.
    pub fn logged(&self) -> Vec<String> {
        self.0.log.borrow().clone()
    }

    /// The lines that have been reported or traced since the last call.
    pub fn take_reports(&self) -> Vec<Value> {
        self.0.reports.take()
    }
}

impl System for Simulated {
    fn now_ms(&self) -> f64 {
        self.0.now_ms.get()
    }

    fn unix_seconds(&self) -> u64 {
        START_UNIX_SECONDS + (self.now_ms() / 1000.0) as u64
    }

    fn fill_random(&self, bytes: &mut [u8]) {
        for byte in bytes {
            let mut hasher = DefaultHasher::new();
            self.0.random_bytes_given.update(|count| count + 1);
            (self.0.seed, self.0.random_bytes_given.get()).hash(&mut hasher);
            *byte = hasher.finish() as u8;
        }
    }

    fn spawn(&self, task: Task<'static, ()>) {
        self.0.tasks.borrow_mut().push(task);
    }

    fn repeat(&self, make_job: MakeJob) -> Box<dyn RunningJob> {
        let (handle, on_timer) = run_on_this_thread(make_job());
        self.0.timers.borrow_mut().push(Box::new(on_timer));
        handle
    }

    fn log(&self, line: &str) {
        self.0.log.borrow_mut().push(line.to_owned());
    }

    fn report(&self, line: &Value) {
        self.0.reports.borrow_mut().push(line.clone());
    }

    fn is_tracing(&self) -> bool {
        true
    }
}
