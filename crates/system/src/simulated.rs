//! A [`System`] for tests and benchmarks. Its time passes only when a test says so, its randomness follows from a seed, and its tasks
//! and jobs run on the test's own thread.

use std::cell::{Cell, RefCell};
use std::hash::{DefaultHasher, Hash, Hasher};
use std::rc::Rc;
use std::task::{Context, Waker};

use send_wrapper::SendWrapper;
use serde_json::Value;

use crate::job::{Job, MakeJob, RunningJob, run_on_this_thread};
use crate::system::{System, Task};

/// The calendar of every simulated system starts at noon on 1 January 2027.
const START_UNIX_SECONDS: u64 = 1_798_804_800;

type Timer = Box<dyn FnMut() -> Option<u32>>;

#[derive(Default)]
struct State {
    now_ms: Cell<f64>,
    seed: u64,
    is_tracing: bool,
    random_bytes_given: Cell<u64>,
    tasks: RefCell<Vec<Task<'static, ()>>>,
    /// One for each job. A timer returns `None` once its job has wound down.
    timers: RefCell<Vec<Timer>>,
    is_killed: Rc<Cell<bool>>,
    log: RefCell<Vec<String>>,
    reports: RefCell<Vec<Value>>,
}

/// A job that does not wind down once its system has been killed.
struct KillableJob {
    job: Box<dyn Job>,
    is_killed: Rc<Cell<bool>>,
}

impl Job for KillableJob {
    fn run(&mut self) {
        self.job.run();
    }

    fn wait_ms(&self) -> u32 {
        self.job.wait_ms()
    }

    fn wind_down(&mut self) -> bool {
        self.is_killed.get() || self.job.wind_down()
    }
}

pub struct Simulated(SendWrapper<State>);

impl Simulated {
    pub fn new(seed: u64) -> Self {
        Self(SendWrapper::new(State { seed, is_tracing: true, ..State::default() }))
    }

    /// A system for a benchmark, whose game spends no time on a trace.
    pub fn untraced(seed: u64) -> Self {
        Self(SendWrapper::new(State { seed, ..State::default() }))
    }

    pub fn pass_time(&self, elapsed_ms: f64) {
        self.0.now_ms.update(|now_ms| now_ms + elapsed_ms);
    }

    /// Runs every job that is due.
    pub fn run_jobs(&self) {
        let mut timers = self.0.timers.take();
        timers.retain_mut(|on_timer| on_timer().is_some());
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

    /// Drops `program`, and every job and task unfinished, as the death of the process would.
    pub fn kill<T>(&self, program: T) {
        self.0.is_killed.set(true);
        drop(program);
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

    fn give_way(&self) -> Task<'static, ()> {
        Box::pin(async {})
    }

    fn repeat(&self, make_job: MakeJob) -> Box<dyn RunningJob> {
        let (handle, on_timer) = run_on_this_thread(Box::new(KillableJob {
            job: make_job(),
            is_killed: self.0.is_killed.clone(),
        }));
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
        self.0.is_tracing
    }
}
