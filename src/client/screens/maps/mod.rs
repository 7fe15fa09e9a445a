//! Maps: the library of them, one map's card, and the editor.

mod card;
mod library;
mod sharing;
mod workshop;

use self::card::Card;
use self::library::Library;
pub use self::sharing::{Offer, take_offers};
use self::workshop::Workshop;
use super::Go;
use crate::client::App;
use crate::client::saved::MapId;
use crate::client::widgets::Ui;
use crate::platform;

pub enum Maps {
    Library(Library),
    Card(Card),
    Workshop(Box<Workshop>),
}

/// What one of these screens asks for.
enum Step {
    Show(Maps),
    Leave(Go),
}

impl Maps {
    pub fn new() -> Self {
        Self::Library(Library::new())
    }

    /// For what was dropped, pasted or linked to.
    pub fn offered(offer: Offer) -> Self {
        match offer.open() {
            Ok(card) => Self::Card(card),
            Err(problem) => Self::Library(Library::new().saying(problem)),
        }
    }

    fn after_deleting(id: MapId, name: &str) -> Self {
        Self::Library(Library::new().after_deleting(id, name))
    }

    /// After a match, from whose menu the map may have been kept.
    pub fn come_back(&mut self) {
        if let Self::Card(card) = self {
            card.find_kept();
        }
    }

    pub fn shows_arena(&self) -> bool {
        matches!(self, Self::Workshop(_))
    }

    pub(super) fn frame(&mut self, app: &mut App, ui: &mut Ui) -> Option<Go> {
        let step = match self {
            Self::Library(library) => library.frame(app, ui),
            Self::Card(card) => card.frame(app, ui),
            Self::Workshop(workshop) => workshop.frame(app, ui),
        };
        match step? {
            Step::Leave(go) => return Some(go),
            Step::Show(next) => *self = next,
        }
        // A reload would bring back the map of a link, and not what has been made of it since.
        platform::show_room(None, None);
        ui.devices.release_all();
        None
    }
}
