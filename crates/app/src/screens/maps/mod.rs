//! The maps screen, which has three pages: the library of maps, one map's page, and the editor.

mod editor_screen;
mod library;
mod map_page;
mod opened_map;
mod request;
mod sharing;

use store::Store;

use self::editor_screen::EditorScreen;
use self::library::Library;
use self::map_page::MapPage;
use self::request::MapsRequest;
pub use self::sharing::{IncomingMap, take_incoming_maps};
use super::navigation::Navigation;
use crate::platform::Services;
use crate::saved::Player;
use crate::widgets::Ui;

pub enum Maps {
    Library(Library),
    Map(Box<MapPage>),
    Editor(Box<EditorScreen>),
}

impl Maps {
    pub fn library(store: &Store) -> Self {
        Self::Library(Library::new(store))
    }

    /// The page of a map that was dropped, pasted or linked to. If it cannot be read, the library says why.
    pub fn opening(services: &Services, incoming: IncomingMap) -> Self {
        match incoming.open(services) {
            Ok(map) => Self::Map(Box::new(MapPage::new(map))),
            Err(problem) => Self::Library(Library::new(&services.store).with_outcome(problem)),
        }
    }

    /// Call this when a match on the shown map ends, since the map can be saved from the match's menu.
    pub fn resume_after_match(&mut self, store: &Store) {
        if let Self::Map(page) = self {
            page.find_saved_copy(store);
        }
    }

    pub fn shows_arena(&self) -> bool {
        matches!(self, Self::Editor(_))
    }

    pub fn frame(&mut self, player: &Player, services: &Services, ui: &mut Ui) -> Option<Navigation> {
        let (settings, store) = (&player.settings, &services.store);
        let request = match self {
            Self::Library(library) => library.frame(services, ui, settings.palette()),
            Self::Map(page) => page.frame(settings, services, ui),
            Self::Editor(editor) => editor.frame(settings, services, ui),
        };
        *self = match request? {
            MapsRequest::Leave(destination) => return Some(destination),
            MapsRequest::Library => Self::library(store),
            MapsRequest::LibraryAfterDeleting { id, name } => {
                Self::Library(Library::new(store).after_deleting(id, &name))
            }
            MapsRequest::Show(map) => Self::Map(Box::new(MapPage::new(map))),
            MapsRequest::Open(incoming) => Self::opening(services, incoming),
            MapsRequest::Edit { id, design } => Self::Editor(Box::new(EditorScreen::new(store, id, design))),
            MapsRequest::NewMap { number } => {
                Self::Editor(Box::new(EditorScreen::blank(store, &player.profile().name, number)))
            }
        };
        // Clear any map's link from the page's address. A reload would open that map again, without the changes
        // that have been made since.
        ui.window.show_room(None, None);
        ui.devices.release_all();
        None
    }
}
