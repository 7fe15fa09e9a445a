//! Work that runs beside the frame loop.

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use futures::future::{AbortHandle, abortable};
use wasm_bindgen::prelude::Closure;

use super::Connection;
use crate::platform::{JOB_INTERVAL_MS, Job};

/// A future that runs until it is dropped. The WebRTC connections that it made are then closed, which
/// matchbox never does, and a page may only have so many.
pub struct Task {
    abort: AbortHandle,
    connections: Rc<RefCell<Vec<Connection>>>,
}

impl Task {
    pub fn spawn(future: impl Future<Output = ()> + 'static) -> Self {
        let (future, abort) = abortable(future);
        let (mut future, connections) = (Box::pin(future), Rc::new(RefCell::new(Vec::new())));
        let made = connections.clone();
        wasm_bindgen_futures::spawn_local(std::future::poll_fn(move |context| {
            let progress = future.as_mut().poll(context).map(drop);
            made.borrow_mut().extend(super::take_new_connections());
            progress
        }));
        Self { abort, connections }
    }

    /// Whether its WebRTC connection goes through TURN, once the browser has said.
    pub fn is_relayed(&self) -> Option<bool> {
        self.connections.borrow().first()?.is_relayed()
    }
}

impl Drop for Task {
    fn drop(&mut self) {
        self.abort.abort();
        self.connections.take().iter().for_each(Connection::close);
    }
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
}

impl Drop for Ticker {
    fn drop(&mut self) {
        self.stop.set(true);
    }
}
