//! The player's custom maps while they are in a room: the one that they bring, and those that they keep from others.

use render::Icon;
use sim::Map;
use store::Store;
use text::tr;

use crate::saved::SavedMap;
use crate::session::View;
use crate::widgets::{Button, Ui};

#[derive(Default)]
pub struct OwnMaps {
    /// The custom map that this player has given to the room.
    pub brought: Option<Map>,
    /// Whether a map has been saved since the lobby last read the saved maps.
    pub has_new: bool,
    last_kept: Option<Map>,
}

impl OwnMaps {
    /// Offers to save the map of the running or last match, if it is a custom map that has not just been saved.
    pub fn keep_button(&mut self, ui: &mut Ui, store: &Store, view: &View, width: Option<f32>) {
        let Some(map) = self.map_to_keep(view) else { return };
        let button = Button::new("keep-map", Icon::Map, tr!("room-keep-map"));
        if width.into_iter().fold(button, Button::flex).show(ui) {
            SavedMap::keep(store, &map.source);
            ui.toast(tr!("room-map-kept", map = render::names::map(&map.arena)));
            self.last_kept = Some(map.clone());
            self.has_new = true;
        }
    }

    fn map_to_keep<'a>(&self, view: &'a View) -> Option<&'a Map> {
        let map = &view.frame.as_ref().filter(|frame| !frame.tail.mode().is_cooperative())?.map;
        let is_new = self.last_kept.as_ref().is_none_or(|kept| kept.source != map.source);
        (is_new && !map.is_built_in()).then_some(map)
    }
}
