//! The [`Game`] trait, which is all that this crate knows about the game that it runs.

use std::fmt::Debug;

use bytemuck::Pod;
use link::{NodeId, Version};

use crate::epoch::Epoch;
use crate::input::{Input, Inputs, MAX_SEATS, SeatIndex, Tick};
use crate::state::RoomState;
use crate::wire::WireData;

pub type StateOf<'a, G> = RoomState<'a, <G as Game>::Roster, <G as Game>::Status>;

/// A game that peers can play together.
///
/// The functions without `self` run on every peer and must give the same result on each. The methods with `self`
/// run on one peer, and may use anything that it knows: their results reach the others in a status or a commit.
pub trait Game: Sized {
    /// Everything that changes during a match. It is saved by copying, and sent as its bytes.
    type World: Pod + Debug;
    /// What `step` reads but never changes.
    type Map: Clone;
    /// What one `step` reports for pictures and sound. The value is reused, so `step` must clear it first.
    type Events: Default;
    /// What the peers agree on for a whole epoch, such as whose each seat is.
    type Roster: WireData;
    /// What each peer publishes about itself, such as its name. Decoding must reject a value that is unsafe to use.
    type Status: WireData;

    /// Peers play together only if this matches.
    const VERSION: Version;
    /// The input of every seat that no member is playing.
    const AWAY: Input;

    /// Advances `world` by one tick, as a pure function of its arguments.
    fn step(world: &mut Self::World, map: &Self::Map, inputs: &Inputs, events: &mut Self::Events);

    /// Returns the world's tick, which each `step` must raise by one.
    fn tick(world: &Self::World) -> Tick;

    /// Reads a peer's world, or returns `None` if stepping it would not be safe. The tick must be below 2^31.
    fn load_world(bytes: &[u8], map: &Self::Map) -> Option<Box<Self::World>>;

    fn map_bytes(map: &Self::Map) -> &[u8];

    /// Reads the map that a peer sent with `world_bytes`. `current` is the map in play, which may be reused.
    fn load_map(bytes: &[u8], world_bytes: &[u8], current: Option<&Self::Map>) -> Option<Self::Map>;

    /// Changes `world` to match the roster, as each epoch begins. Nothing else but `step` changes a world.
    fn apply_roster(epoch: &Epoch<Self::Roster>, world: &mut Self::World);

    /// Picks a seat for `node` that no member of `epoch` holds, and records it in the roster. There is always one.
    fn assign_seat(&self, epoch: &mut Epoch<Self::Roster>, node: NodeId, room: StateOf<Self>) -> SeatIndex;

    /// Returns what this peer publishes about itself. It is called once in each update.
    fn status(&mut self, room: StateOf<Self>, tail: Option<&Self::World>) -> Self::Status;

    /// Asks the coordinator's game whether it wants a new epoch, for example to start a match. Returns its reasons,
    /// which go to the log. Joins, departures and desyncs need no reason from the game.
    fn reasons_for_epoch(&self, room: StateOf<Self>, tail: Option<&Self::World>) -> Vec<String>;

    /// Lets the coordinator's game edit each epoch just before it is committed, and perhaps start a match with it.
    fn plan_epoch(&mut self, next: NextEpoch<Self>, room: StateOf<Self>) -> Option<NewMatch<Self>>;

    /// Returns how many members the room may have just now. The newest members past the limit watch instead.
    fn seat_limit(&self) -> usize {
        MAX_SEATS
    }

    /// Returns whether the roster of an epoch that a peer sent is safe to use.
    fn is_valid_roster(_epoch: &Epoch<Self::Roster>) -> bool {
        true
    }

    /// Tells the game what has become final, for its effects and recordings.
    fn observe(&mut self, _progress: Progress<Self>) {}

    /// Returns the input to use where a member's real one is not available.
    fn stand_in_input(_tail: &Self::World, _seat: SeatIndex, missing: MissingInput) -> Input {
        match missing {
            MissingInput::Overdue { newest: Some(input) } => input,
            _ => Self::AWAY,
        }
    }

    /// In a room of more than eight, inputs are not sent on every tick. Returns a few seats that should still get
    /// the inputs of seat `own` on every tick, because they are about to depend on them.
    fn urgent_seats(_tail: &Self::World, _own: SeatIndex, _epoch: &Epoch<Self::Roster>) -> Vec<SeatIndex> {
        Vec::new()
    }

    /// Hashes a world, to detect desyncs. A game with a large, mostly empty world can do it faster.
    fn checksum(world: &Self::World) -> u64 {
        xxhash_rust::xxh3::xxh3_64(bytemuck::bytes_of(world))
    }

    /// Saves or restores a world. A game with a large, mostly empty world can do it faster.
    fn copy_world(to: &mut Self::World, from: &Self::World) {
        *to = *from;
    }
}

/// An epoch that the coordinator is about to commit.
pub struct NextEpoch<'a, G: Game> {
    /// The members are already settled. The game may edit the roster, and reorder the members.
    pub epoch: &'a mut Epoch<G::Roster>,
    /// The map and the world that the members agree on, or `None` before the first match.
    pub agreed: Option<(&'a G::Map, &'a G::World)>,
    /// The peers that this epoch bans.
    pub kicked: &'a [NodeId],
    /// Whether the members are the same as in the last epoch. A match may start only if they are.
    pub may_start_match: bool,
}

pub struct NewMatch<G: Game> {
    pub map: G::Map,
    /// The world's tick must be that of the agreed world, if there is one.
    pub world: Box<G::World>,
    /// How far the head is predicted in this match. It is clamped to [`crate::WINDOW_TICKS_RANGE`].
    pub window_ticks: u8,
}

/// Something that will never be rolled back.
pub enum Progress<'a, G: Game> {
    /// Stepping the tail with `inputs` has led to `tail`.
    Tick { tail: &'a G::World, inputs: &'a Inputs, events: &'a G::Events },
    /// This peer has left the `previous` epoch for the one in `room`. `start` is `None` before the first match.
    Epoch { previous: &'a Epoch<G::Roster>, room: StateOf<'a, G>, start: Option<(&'a G::Map, &'a G::World)> },
}

/// Why a member's real input is not available.
#[derive(Clone, Copy, Debug)]
pub enum MissingInput {
    /// The member has just been seated, and nobody waits for its first ticks. This input is final.
    Newcomer,
    /// The head is starting from the tail, and needs the input that led to the tail as its first prediction.
    BeforeTail,
    /// The head is running past the window. `newest` is the member's last known input.
    Overdue { newest: Option<Input> },
}
