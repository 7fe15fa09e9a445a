//! A map that has been read from the library, a file or a link. It may have mistakes, and may not be saved yet.

use lobby::text::Text;
use sim::map::MapDesign;
use store::Store;
use text::tr;

use crate::saved::{MapId, SavedMap};
use crate::screens::stored_names::map_name;

#[derive(Clone)]
pub struct OpenedMap {
    /// `None` unless the map is one of the player's own.
    pub id: Option<MapId>,
    /// The map as its file has it.
    pub text: String,
    pub design: MapDesign,
}

/// The name to show for a map, even if it has none.
pub fn shown_name(design: &MapDesign) -> &str {
    Some(map_name(design.name.trim())).filter(|name| !name.is_empty()).unwrap_or(tr!("map-page-unnamed"))
}

impl OpenedMap {
    /// The map's name, cut to length and without control characters.
    pub fn name(&self) -> Text<{ MapDesign::MAX_NAME_CHARS }> {
        Text::new(shown_name(&self.design))
    }

    /// Saves the map among the player's own, and returns a sentence that says so.
    pub fn keep(&mut self, store: &Store) -> String {
        self.id = Some(SavedMap::keep(store, &self.text));
        tr!("map-page-is-kept", map = &*self.name())
    }
}
