//! Work that runs beside the frame loop.

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use wasm_bindgen::prelude::Closure;

use crate::platform::{JOB_INTERVAL_MS, Job};

/// Whatever [`spawn`] can take along.
pub trait Background: 'static {}

impl<T: 'static> Background for T {}

/// Runs `work` between the page's other tasks.
pub fn spawn(work: impl Future<Output = ()> + Background) {
    wasm_bindgen_futures::spawn_local(work);
}

/// Runs a [`Job`] on a worker's timer, which unlike the page's own is not slowed in a hidden tab.
pub struct Ticker {
    job: Rc<RefCell<dyn Job>>,
    stop: Rc<Cell<bool>>,
}

impl Ticker {
    pub fn start<J: Job>(make: impl FnOnce() -> J) -> Self {
        let ticker = Self { job: Rc::new(RefCell::new(make())), stop: Rc::default() };
        let (mut job, stop) = (Some(ticker.job.clone()), ticker.stop.clone());
        let callback = Closure::new(move || {
            match &job {
                Some(running) if !stop.get() => running.borrow_mut().run(),
                Some(stopping) if !stopping.borrow_mut().wind_down() => {}
                _ => job = None,
            }
            job.is_none()
        });
        super::repeat(&callback, JOB_INTERVAL_MS as u32);
        callback.forget();
        ticker
    }

    /// Runs the job now, so that a frame draws the newest tick.
    pub fn nudge(&self) {
        self.job.borrow_mut().run();
    }

    /// A panic stops the whole page, which says so itself.
    pub fn has_crashed(&self) -> bool {
        false
    }
}

impl Drop for Ticker {
    fn drop(&mut self) {
        self.stop.set(true);
    }
}
