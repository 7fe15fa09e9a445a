//! A match that runs apart from drawing, on a thread or a worker's timer, so that a dragged window or a
//! hidden tab stalls nobody. The client leaves input and commands here, and picks up a [`View`].

mod autosave;
mod bookmarker;
mod driver;
#[cfg(test)]
mod endurance;
mod frame;
pub mod harvest;
mod latch;
pub mod log;
mod party;
mod recording;
pub mod steward;
mod synctest;

use std::collections::{BTreeMap, VecDeque};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use link::{Connection, Destination, Traffic};
use lobby::{
    ChatLine, GraffitiTag, MatchEvent, MatchSettings, Name, NodeId, Notice, Order, PlayerInfo, Rollbacks,
    RoomSetup, RoomView, WarmUpPose,
};
use profile::{BuildSite, CampRequest, CampView};
use scene::RecordedTick;
use sim::{Input, Map, Seat, Team, Tick};
use system::{RunningJob, System};

use self::driver::Driver;
pub use self::frame::Frame;
use self::latch::Latch;
pub use self::party::MAX_COMPANIONS;
pub use self::recording::{participants, record};
pub use self::steward::hall_of;
use crate::platform::Services;

const CRASHED: &str = "The match was stopped by a bug in Riposte. Join again to get your seat back.";

pub enum Setup {
    Offline(RoomSetup),
    Online(RoomSetup, Box<Destination>),
    SyncTest(lobby::synctest::Setup, PlayerInfo),
}

pub enum Command {
    Ready(bool),
    Settings(MatchSettings),
    /// Chooses one of the player's own for the next match.
    Map(Map),
    PlayerInfo(PlayerInfo),
    Delay(u8),
    WantSeat(bool),
    Kick(NodeId),
    Order(Order),
    /// For one of the matches on the cup's ballot.
    Vote(u8),
    WantTeam(Option<Team>),
    /// What a companion, or with `None` the first player, is doing in the lobby.
    WarmUpPose(Option<u8>, Option<WarmUpPose>),
    Say {
        line: ChatLine,
        team_only: bool,
    },
    Graffiti {
        map: u64,
        tags: Vec<GraffitiTag>,
    },
    /// Another player at this machine, under any number that is not in use.
    AddCompanion(u8, PlayerInfo),
    RemoveCompanion(u8),
    Camp(CampRequest),
    /// Offline, has the guild's house stand in for the player's own camp.
    VisitHouse,
    /// Only an offline match can be paused.
    Pause(bool),
    /// Or slowed, to this share of its speed.
    Speed(f32),
}

/// Why a session is over.
#[derive(Clone, Debug, PartialEq)]
pub enum Ending {
    Failed(String),
    /// A SyncTest has played all the ticks that were asked for.
    Passed {
        ticks: Tick,
        checksum: u64,
    },
}

#[derive(Clone, Default)]
pub struct View {
    /// `None` offline.
    pub connection: Option<Connection>,
    pub ending: Option<Ending>,
    pub room: RoomView,
    /// Those in the room to whom no link can be made.
    pub unreachable: Vec<Name>,
    /// Whether the room was empty, and nobody has come since.
    pub has_found_nobody: bool,
    /// The other players at this machine who are seated, by their numbers.
    pub companions: Vec<(u8, Seat)>,
    pub frame: Option<Arc<Frame>>,
    pub rollbacks: Rollbacks,
    pub traffic: Traffic,
    /// In a camp: where the player would build, and their dealings with the others.
    pub site: BuildSite,
    pub outlook: CampView,
    pub hall_change: Option<steward::HallChange>,
}

/// All that has happened since the client last asked.
#[derive(Default)]
pub struct News {
    pub events: VecDeque<MatchEvent>,
    pub notices: VecDeque<Notice>,
    /// Each tick of the tail.
    pub takes: VecDeque<Arc<RecordedTick>>,
    pub camp: VecDeque<profile::CampEvent>,
    pub has_collection_changed: bool,
}

#[derive(Default)]
struct Shared {
    /// The first player's is under `None`.
    latches: BTreeMap<Option<u8>, Latch>,
    commands: Vec<Command>,
    news: News,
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
    job: Box<dyn RunningJob>,
    system: Arc<dyn System>,
}

impl Session {
    pub fn start(services: &Services, setup: Setup) -> Self {
        let mailbox = Mailbox::default();
        if matches!(setup, Setup::Online(..)) {
            mailbox.open().view.connection = Some(Connection::Connecting);
        }
        let (drivers_mailbox, drivers_services) = (mailbox.clone(), services.clone());
        let make_driver = move || Box::new(Driver::new(drivers_services, setup, drivers_mailbox)) as _;
        Self { mailbox, job: services.system.repeat(Box::new(make_driver)), system: services.system.clone() }
    }

    /// Call on every drawn frame, with `None` for the first player and for each companion with its number.
    pub fn set_input(&self, player: Option<u8>, input: Input) {
        self.mailbox.open().latches.entry(player).or_default().set(input, self.system.now_ms());
    }

    pub fn command(&self, command: Command) {
        self.mailbox.open().commands.push(command);
    }

    pub fn poll(&self) -> (View, News) {
        self.job.catch_up();
        let mut shared = self.mailbox.open();
        if self.job.has_crashed() {
            shared.view.ending = Some(Ending::Failed(CRASHED.to_owned()));
        }
        (shared.view.clone(), std::mem::take(&mut shared.news))
    }
}
