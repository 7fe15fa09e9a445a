//! Where a screen can ask to go next. A screen returns a [`Navigation`], and so need not know the screen that follows it.

use link::{RoomName, ServerUrl};
use lobby::synctest;
use profile::stored::expeditions::SavedExpedition;
use replay::Replay;
use sim::Map;
use sim::wilds::Plan;

/// How the player enters an online room.
#[derive(Clone, Copy, PartialEq)]
pub enum EntryKind {
    /// The player asks for a seat among people who should be there already.
    Seat,
    /// The player asks for a seat in a room that they found in a server's list.
    Listed,
    /// The player only watches.
    Watch,
    /// The player opens a room, where nobody else is expected yet.
    Open,
    /// Quick Play: the player is ready at once, and bots fill the room if nobody else is there.
    Quick,
    /// The game goes back by itself to the room that it was in when it last crashed.
    Return,
}

/// An online room, and how to enter it.
#[derive(Clone)]
pub struct RoomAddress {
    pub server: ServerUrl,
    pub room: RoomName,
    pub entry: EntryKind,
}

/// What the player chose for an expedition that is played offline.
#[derive(Clone, Copy)]
pub struct OfflineExpedition {
    pub plan: Plan,
    /// How many bots come along.
    pub partners: u8,
}

/// The screen that should come next.
pub enum Navigation {
    /// The title screen, with a message if something went wrong.
    Title(Option<String>),
    /// The title screen, which says why this room could not be entered and offers to try again.
    RoomFailed(String, RoomAddress),
    /// The title's page of ways to play with others.
    Friends,
    /// The title's page of everything else.
    More,
    Join,
    QuickPlay,
    Replays,
    WatchReplay(Box<Replay>),
    Settings,
    /// An offline match against bots, which starts at once.
    Play,
    Practice,
    Trials,
    /// The trial at this index of `content::TRIALS`.
    Trial(usize),
    Wilds,
    Expedition(OfflineExpedition),
    /// An unfinished expedition, from where it was saved.
    Resume {
        saved: Box<SavedExpedition>,
        returns_to_camp: bool,
    },
    /// The player's camp, offline.
    Camp,
    /// The player's camp, in an online room that friends can join.
    HostCamp,
    /// The guild's hall: the online room where its members meet, at the guild's house.
    GuildHall,
    /// The guild's house, offline, to build on it alone.
    GuildHouse,
    Duel,
    Custom,
    Maps,
    /// A match against bots on this map, which leads back to the map's page.
    PlayOnMap(Map),
    /// A match against bots on the map that is being edited. The menu key leads straight back to the editor.
    TestMap(Map),
    /// A new online room, and the map that it starts on.
    Host(Option<Map>),
    Room(RoomAddress),
    /// An offline match that is set up in full.
    Match(Box<lobby::RoomSetup>),
    SyncTest(synctest::Setup),
}
