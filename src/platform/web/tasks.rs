//! Work that runs beside the frame loop.

use system::{JOB_INTERVAL_MS, MakeJob, RunningJob, Task};
use wasm_bindgen::prelude::*;

#[wasm_bindgen(js_namespace = ripostePage)]
extern "C" {
    /// Calls `callback` every `interval_ms`, even in a hidden tab, until it returns true.
    #[wasm_bindgen(js_name = repeat)]
    fn start_timer(callback: &Closure<dyn FnMut() -> bool>, interval_ms: u32);
}

/// Runs `work` between the page's other tasks.
pub fn spawn(work: Task<'static, ()>) {
    wasm_bindgen_futures::spawn_local(work);
}

/// Runs a job on a worker's timer, which unlike the page's own is not slowed in a hidden tab.
pub fn repeat(make_job: MakeJob) -> Box<dyn RunningJob> {
    let (handle, on_timer) = system::run_on_this_thread(make_job());
    let callback = Closure::new(on_timer);
    start_timer(&callback, JOB_INTERVAL_MS as u32);
    callback.forget();
    handle
}
