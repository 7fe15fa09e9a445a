//! Work that runs beside the frame loop.

use system::{MakeJob, RunningJob, Task};
use wasm_bindgen::prelude::*;

#[wasm_bindgen(js_namespace = ripostePage)]
extern "C" {
    /// Calls `callback`, even in a hidden tab, and again after as many milliseconds as it returns.
    #[wasm_bindgen(js_name = repeat)]
    fn start_timer(callback: &Closure<dyn FnMut() -> Option<u32>>);
    #[wasm_bindgen(js_name = giveWay)]
    fn next_task() -> js_sys::Promise;
}

/// Runs `work` between the page's other tasks.
pub fn spawn(work: Task<'static, ()>) {
    wasm_bindgen_futures::spawn_local(work);
}

pub async fn give_way() {
    send_wrapper::SendWrapper::new(wasm_bindgen_futures::JsFuture::from(next_task())).await.ok();
}

/// Runs a job on a worker's timer, which unlike the page's own is not slowed in a hidden tab.
pub fn repeat(make_job: MakeJob) -> Box<dyn RunningJob> {
    let (handle, on_timer) = system::run_on_this_thread(make_job());
    let callback = Closure::new(on_timer);
    start_timer(&callback);
    callback.forget();
    handle
}
