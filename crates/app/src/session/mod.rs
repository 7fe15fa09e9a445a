//! Runs a room. Each frame has it catch up, and with no frames it runs by itself, on a thread or a worker's timer, so that a
//! dragged window or a hidden tab stalls no other player. The screens give a [`Session`] input and commands, and get a [`View`] back.

mod autosave;
pub mod camp_driver;
mod driver;
#[cfg(test)]
mod endurance;
mod expedition_saver;
mod frame;
mod input_buffer;
mod local_players;
pub mod log;
mod recording;
pub mod rewards;
mod synctest;

use std::collections::{BTreeMap, VecDeque};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use link::{Connection, Destination, RelayState, SendRate, ServerUrl, Traffic};
use lobby::{
    ChatLine, GraffitiTag, MatchEvent, MatchSettings, Name, NodeId, Notice, Order, PlayerInfo, Rollbacks,
    RoomSetup, RoomView, WarmUpPose,
};
use profile::{BuildSite, CampRequest, CampView};
use scene::RecordedTick;
use sim::{Input, Map, Seat, Team, Tick};
use system::{RunningJob, System};
use text::tr;

pub use self::camp_driver::hall_of;
use self::driver::Driver;
pub use self::frame::Frame;
use self::input_buffer::InputBuffer;
pub use self::local_players::MAX_EXTRA_PLAYERS;
pub use self::recording::{participants, record};
use crate::platform::Services;

pub enum Setup {
    Offline(RoomSetup),
    Online(RoomSetup, Box<Destination>),
    SyncTest(lobby::synctest::Setup, PlayerInfo),
}

/// What the screens can ask of a session.
pub enum Command {
    Ready(bool),
    Settings(MatchSettings),
    /// Chooses one of the player's own maps for the next match.
    Map(Map),
    PlayerInfo(PlayerInfo),
    /// Sets the input delay in ticks, or with `None` has it follow the round trip.
    Delay(Option<u8>),
    WantSeat(bool),
    /// Links directly from now on, although strangers can join the room.
    AllowDirectLinks,
    /// Has a room with a private name listed, or no longer.
    Public(bool),
    Kick(NodeId),
    Order(Order),
    /// Votes for one of the matches on the cup's ballot.
    Vote(u8),
    WantTeam(Option<Team>),
    /// Where a player is in the lobby's warm-up: an extra player by number, or the first player with `None`.
    WarmUpPose(Option<u8>, Option<WarmUpPose>),
    Say {
        line: ChatLine,
        team_only: bool,
    },
    Graffiti {
        map: u64,
        tags: Vec<GraffitiTag>,
    },
    /// Adds an extra player at this machine, under any number that is not in use.
    AddExtraPlayer(u8, PlayerInfo),
    RemoveExtraPlayer(u8),
    Camp(CampRequest),
    /// Offline, shows the guild's house in place of the player's own camp.
    VisitHouse,
    /// Pauses or resumes the match. Only an offline match can be paused.
    Pause(bool),
    /// Runs an offline match at this fraction of its usual speed.
    Speed(f32),
}

/// Why a session is over.
#[derive(Clone, Debug, PartialEq)]
pub enum SessionEnd {
    Failed(String),
    /// A SyncTest has played all the ticks that were asked for.
    Passed {
        ticks: Tick,
        checksum: u64,
    },
}

/// The newest state of a session, for the screens to draw.
#[derive(Clone, Default)]
pub struct View {
    /// `None` offline.
    pub connection: Option<Connection>,
    /// The address at which the server answered. `None` offline.
    pub server: Option<ServerUrl>,
    pub relay: RelayState,
    /// Whether this machine stays on the relay only because strangers can join the room.
    pub hides_from_strangers: bool,
    pub ending: Option<SessionEnd>,
    pub room: RoomView,
    /// The players in the room that this peer cannot connect to.
    pub unreachable: Vec<Name>,
    /// Whether the room was empty, and nobody has come since.
    pub has_found_nobody: bool,
    /// The seats of the extra players at this machine, by their numbers.
    pub extra_players: Vec<(u8, Seat)>,
    pub frame: Option<Arc<Frame>>,
    pub rollbacks: Rollbacks,
    pub traffic: Traffic,
    pub delay_ticks: u8,
    pub send_rate: SendRate,
    /// In a camp, whether the player builds on their own camp or on the guild's house.
    pub site: BuildSite,
    /// In a camp, the player's trades and invitations.
    pub camp: CampView,
    pub hall_change: Option<camp_driver::HallChange>,
}

/// All that has happened since the last [`Session::poll`].
#[derive(Default)]
pub struct SessionEvents {
    pub events: VecDeque<MatchEvent>,
    pub notices: VecDeque<Notice>,
    /// The scene of each confirmed tick.
    pub takes: VecDeque<Arc<RecordedTick>>,
    pub camp: VecDeque<profile::CampEvent>,
    pub has_collection_changed: bool,
}

#[derive(Default)]
struct Shared {
    /// Each extra player's input by their number, and the first player's under `None`.
    input_buffers: BTreeMap<Option<u8>, InputBuffer>,
    commands: Vec<Command>,
    polled_at_ms: f64,
    news: SessionEvents,
    /// `None` once it has been taken.
    view: Option<View>,
}

/// The state that the frame loop shares with the [`Driver`].
#[derive(Clone, Default)]
struct Mailbox(Arc<Mutex<Shared>>);

impl Mailbox {
    fn open(&self) -> MutexGuard<'_, Shared> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

/// A handle to a running room or SyncTest. Dropping it says goodbye to the other players.
pub struct Session {
    mailbox: Mailbox,
    job: Box<dyn RunningJob>,
    system: Arc<dyn System>,
}

impl Session {
    pub fn start(services: &Services, setup: Setup) -> Self {
        let mailbox = Mailbox::default();
        if matches!(setup, Setup::Online(..)) {
            mailbox.open().view = Some(View { connection: Some(Connection::Connecting), ..View::default() });
        }
        let (drivers_mailbox, drivers_services) = (mailbox.clone(), services.clone());
        let make_driver = move || Box::new(Driver::new(drivers_services, setup, drivers_mailbox)) as _;
        Self { mailbox, job: services.system.repeat(Box::new(make_driver)), system: services.system.clone() }
    }

    /// Sets a player's input. Call on every drawn frame, with `None` for the first player and with each extra player's
    /// number.
    pub fn set_input(&self, player: Option<u8>, input: Input) {
        self.mailbox.open().input_buffers.entry(player).or_default().set(input, self.system.now_ms());
    }

    pub fn command(&self, command: Command) {
        self.mailbox.open().commands.push(command);
    }

    /// Plays the ticks that are due, brings `view` up to date, and returns what has happened since the last call.
    pub fn poll(&self, view: &mut View) -> SessionEvents {
        self.mailbox.open().polled_at_ms = self.system.now_ms();
        self.job.catch_up();
        let mut shared = self.mailbox.open();
        if let Some(newer) = shared.view.take() {
            *view = newer;
        }
        if self.job.has_crashed() {
            view.ending = Some(SessionEnd::Failed(tr!("session-crashed").to_owned()));
        }
        std::mem::take(&mut shared.news)
    }
}
