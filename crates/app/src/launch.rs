//! What the command line, or a page's address, asks of a game as it starts.

use link::{Impairment, RoomName, ServerUrl};
use lobby::{Name, RoomSetup, synctest};
use replay::Replay;
use sim::Map;
use text::{Locale, tr};

/// The first screen.
#[derive(Default)]
pub enum Start {
    #[default]
    Menu,
    Room {
        server: ServerUrl,
        room: RoomName,
        watch: bool,
    },
    SyncTest(synctest::Setup),
    /// An offline match.
    Match(Box<RoomSetup>),
    Replay(Box<Replay>),
    /// The menu, with this message.
    Message(String),
}

/// What applies to every room that this run of the game enters.
#[derive(Default)]
pub struct Options {
    pub map: Option<Map>,
    pub impairment: Impairment,
    /// Whether to stay on the server's relay, whatever the settings say.
    pub relay_only: bool,
    /// Whether a bot plays the first player's seat.
    pub autoplay: bool,
}

#[derive(Default)]
pub struct Launch {
    pub start: Start,
    /// A name to use in place of the saved one.
    pub name: Option<Name>,
    /// A language to use in place of the saved one and the system's.
    pub language: Option<Locale>,
    pub options: Options,
    /// Whether the window is one of several that open side by side, of which only one can have the focus.
    pub is_tiled: bool,
}

impl Launch {
    pub fn window_title(&self) -> String {
        self.name
            .as_ref()
            .map_or(tr!("window-title").to_owned(), |name| tr!("window-title-with-name", name = &**name))
    }
}
