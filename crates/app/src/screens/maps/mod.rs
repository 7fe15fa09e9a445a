//! Maps: the library of them, one map's card, and the editor.

mod card;
mod library;
mod sharing;
mod workshop;

use store::Store;

use self::card::Card;
use self::library::Library;
pub use self::sharing::{Offer, take_offers};
use self::workshop::Workshop;
use super::Go;
use crate::context::Context;
use crate::platform::Services;
use crate::saved::MapId;
use crate::widgets::Ui;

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
    pub fn new(store: &Store) -> Self {
        Self::Library(Library::new(store))
    }

    /// For what was dropped, pasted or linked to.
    pub fn offered(services: &Services, offer: Offer) -> Self {
        match offer.open(services) {
            Ok(card) => Self::Card(card),
            Err(problem) => Self::Library(Library::new(&services.store).saying(problem)),
        }
    }

    fn after_deleting(store: &Store, id: MapId, name: &str) -> Self {
        Self::Library(Library::new(store).after_deleting(id, name))
    }

    /// After a match, from whose menu the map may have been kept.
    pub fn come_back(&mut self, store: &Store) {
        if let Self::Card(card) = self {
            card.find_kept(store);
        }
    }

    pub fn shows_arena(&self) -> bool {
        matches!(self, Self::Workshop(_))
    }

    pub(super) fn frame(&mut self, context: &mut Context, ui: &mut Ui) -> Option<Go> {
        let step = match self {
            Self::Library(library) => library.frame(context, ui),
            Self::Card(card) => card.frame(context, ui),
            Self::Workshop(workshop) => workshop.frame(context, ui),
        };
        match step? {
            Step::Leave(go) => return Some(go),
            Step::Show(next) => *self = next,
        }
        // A reload would bring back the map of a link, and not what has been made of it since.
        context.window.show_room(None, None);
        ui.devices.release_all();
        None
    }
}
