//! A match that runs apart from drawing, on a thread or a worker's timer, so that a dragged window or a
//! hidden tab stalls nobody. The client leaves input and commands here, and picks up a [`View`].

mod driver;
mod latch;
mod party;

use std::collections::{BTreeMap, VecDeque};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use self::driver::Driver;
use self::latch::Latch;
pub use self::party::MAX_COMPANIONS;
pub use super::head::Rollbacks;
use super::link::{Destination, Traffic};
use super::plan::Plan;
use super::{ChatLine, Choices, Happening, NodeId, Profile, RoomView, Tag, synctest};
use crate::platform::{self, Ticker};
use crate::sim::{Arena, Input, Seat, Tick, World};

/// What a client that has stopped drawing can fall behind by. Older happenings are dropped.
const MAX_HAPPENINGS: usize = 4096;

/// Sees every happening where the match runs, whether or not frames are being drawn.
pub type Witness = Box<dyn FnMut(&Happening) + Send>;

pub enum Setup {
    Offline(Choices),
    Online(Choices, Box<Destination>),
    SyncTest(synctest::Setup, Profile),
}

pub enum Command {
    Ready(bool),
    Plan(Plan),
    Profile(Profile),
    Delay(u8),
    WantSeat(bool),
    Kick(NodeId),
    Say {
        line: ChatLine,
        team_only: bool,
    },
    Graffiti {
        map: u64,
        tags: Vec<Tag>,
    },
    /// Another player at this machine, under any number that is not in use.
    AddCompanion(u8, Profile),
    RemoveCompanion(u8),
    /// Only an offline match can be paused.
    Pause(bool),
}

/// The match at one moment.
pub struct Frame {
    pub arena: Arc<Arena>,
    pub previous: Box<World>,
    pub head: Box<World>,
    pub tail: Box<World>,
    /// When, by [`platform::now_ms`], the clock stood exactly on the head's tick.
    pub head_at_ms: f64,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub enum Connection {
    #[default]
    Offline,
    Connecting,
    /// `pending` peers are in the room but not yet linked.
    Online {
        pending: usize,
    },
    /// A running match does not need it, but nobody new can join.
    ServerLost,
    /// The session is over, for this reason.
    Failed(String),
    /// A SyncTest has played all the ticks that were asked for.
    Passed {
        ticks: Tick,
        checksum: u64,
    },
}

#[derive(Clone, Default)]
pub struct View {
    pub connection: Connection,
    pub room: RoomView,
    /// The other players at this machine who are seated, by their numbers.
    pub companions: Vec<(u8, Seat)>,
    pub frame: Option<Arc<Frame>>,
    pub rollbacks: Rollbacks,
    pub traffic: Traffic,
}

#[derive(Default)]
struct Shared {
    /// The first player's is under `None`.
    latches: BTreeMap<Option<u8>, Latch>,
    commands: Vec<Command>,
    happenings: VecDeque<Happening>,
    view: View,
}

#[derive(Clone, Default)]
struct Mailbox(Arc<Mutex<Shared>>);

impl Mailbox {
    fn open(&self) -> MutexGuard<'_, Shared> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

/// Dropping it leaves the room politely.
pub struct Session {
    mailbox: Mailbox,
    ticker: Ticker,
}

impl Session {
    pub fn start(setup: Setup, witness: Witness) -> Self {
        let mailbox = Mailbox::default();
        if matches!(setup, Setup::Online(..)) {
            mailbox.open().view.connection = Connection::Connecting;
        }
        let theirs = mailbox.clone();
        Self { mailbox, ticker: Ticker::start(move || Driver::new(setup, theirs, witness)) }
    }

    /// Call on every drawn frame, with `None` for the first player and for each companion with its number.
    pub fn set_input(&self, player: Option<u8>, input: Input) {
        self.mailbox.open().latches.entry(player).or_default().set(input, platform::now_ms());
    }

    pub fn command(&self, command: Command) {
        self.mailbox.open().commands.push(command);
    }

    /// The newest view, and all that has happened since the last call.
    pub fn poll(&self) -> (View, VecDeque<Happening>) {
        self.ticker.nudge();
        let mut shared = self.mailbox.open();
        (shared.view.clone(), std::mem::take(&mut shared.happenings))
    }
}
