//! How a test's game is started.

use app::{Launch, Start};
use glam::{Vec2, vec2};
use lobby::Name;
use store::MemoryDisk;

/// The address of the one server on the simulated network.
pub const SERVER: &str = "http://server:3536";

pub struct Setup {
    /// Whether the game is told that it is in a browser, in a page from [`SERVER`].
    pub is_page: bool,
    /// The window's size in pixels.
    pub size: Vec2,
    /// The languages that the system asks for. A test that wants any but English belongs in `tests/languages`.
    pub preferred_languages: Vec<String>,
    pub disk: MemoryDisk,
    pub launch: Launch,
}

impl Setup {
    /// A desktop game with an empty profile.
    pub fn desktop() -> Self {
        Self {
            is_page: false,
            size: vec2(1280.0, 720.0),
            preferred_languages: Vec::new(),
            disk: MemoryDisk::default(),
            launch: Launch::default(),
        }
    }

    pub fn page() -> Self {
        Self { is_page: true, ..Self::desktop() }
    }

    /// A page of the size of a small phone that is held sideways.
    pub fn phone() -> Self {
        Self::page().sized(480.0, 270.0)
    }

    /// Delays every packet that the game sends.
    pub fn lagging(mut self, lag_ms: u64) -> Self {
        self.launch.options.impairment.lag_ms = lag_ms;
        self
    }

    pub fn sized(self, width: f32, height: f32) -> Self {
        Self { size: vec2(width, height), ..self }
    }

    pub fn named(mut self, name: &str) -> Self {
        self.launch.name = Some(Name::new(name));
        self
    }

    /// Starts in a room on [`SERVER`], as an invite does.
    pub fn in_room(self, room: &str) -> Self {
        self.in_room_on(SERVER, room)
    }

    /// Like [`Self::in_room`], with the server known by another address.
    pub fn in_room_on(self, server: &str, room: &str) -> Self {
        self.entering(server, room, false)
    }

    /// Starts as a spectator in a room on [`SERVER`].
    pub fn watching(self, room: &str) -> Self {
        self.entering(SERVER, room, true)
    }

    fn entering(mut self, server: &str, room: &str, watch: bool) -> Self {
        self.launch.start =
            Start::Room { server: server.parse().unwrap(), room: room.parse().unwrap(), watch };
        self
    }

    /// Puts a file in the profile before the game starts.
    pub fn with_file(self, name: &str, text: &str) -> Self {
        self.disk.contents().documents.0.insert(name.to_owned(), text.into());
        self
    }
}
