//! What the game asks of any machine: the time, randomness, work beside the frame loop, and a log. The program in
//! `src/platform` has a [`System`] for the desktop and for the page, and tests use the [`Simulated`] one.

mod job;
mod pending;
mod simulated;
mod system;

pub use self::job::{Job, MakeJob, RunningJob, run_on_this_thread};
pub use self::pending::Pending;
pub use self::simulated::Simulated;
pub use self::system::{System, Task};
