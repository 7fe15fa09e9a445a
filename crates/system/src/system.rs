//! The [`System`] trait.

use std::pin::Pin;

use serde_json::Value;

use crate::job::{MakeJob, RunningJob};

/// Slow work that ends with a `T`.
pub type Task<'a, T> = Pin<Box<dyn Future<Output = T> + Send + 'a>>;

pub trait System: Send + Sync {
    /// Milliseconds since the game started. The count never runs backwards, and goes on while a laptop is suspended.
    fn now_ms(&self) -> f64;
    /// Seconds since 1970.
    fn unix_seconds(&self) -> u64;
    /// Fills `bytes` with randomness that is fit for secrets.
    fn fill_random(&self, bytes: &mut [u8]);
    /// Runs `task` beside the frame loop. On the desktop the task has a thread, and may block it.
    fn spawn(&self, task: Task<'static, ()>);
    /// Long work awaits this every millisecond or two. In a page, where tasks share the frame loop's thread, that lets a
    /// frame be drawn.
    fn give_way(&self) -> Task<'static, ()>;
    /// Makes a job and repeats it, whether or not frames are being drawn, until the handle is dropped.
    fn repeat(&self, make_job: MakeJob) -> Box<dyn RunningJob>;
    /// Writes a line for a person to read, to the terminal or the browser's console.
    fn log(&self, line: &str);
    /// Prints a result for a script to read.
    fn report(&self, line: &Value);
    /// Whether a test is following the game, and wants the lines of [`trace`](#method.trace).
    fn is_tracing(&self) -> bool;
}

impl dyn System {
    pub fn random<const N: usize>(&self) -> [u8; N] {
        let mut bytes = [0; N];
        self.fill_random(&mut bytes);
        bytes
    }

    /// Reports a line if a test is following the game.
    pub fn trace(&self, line: impl FnOnce() -> Value) {
        if self.is_tracing() {
            self.report(&line());
        }
    }

    /// Seconds from `unix_seconds` until now, or 0 for a time in the future.
    pub fn seconds_since(&self, unix_seconds: u64) -> u64 {
        self.unix_seconds().saturating_sub(unix_seconds)
    }
}
