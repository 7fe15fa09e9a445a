//! Lets friends reach a server that runs on a player's desktop. [`PortMapping`] opens its ports on the home's router,
//! and [`nearby`] finds and announces such servers on the local network. `tests/hosting.test.js` tests both against
//! real programs.

mod lease;
mod mapping;
pub mod nearby;

pub use self::mapping::{Failure, Outcome, Outside, PortMapping, Ports};
