//! What one of the maps' pages can ask to come next.

use sim::map::MapDesign;

use super::opened_map::OpenedMap;
use super::sharing::IncomingMap;
use crate::saved::MapId;
use crate::screens::navigation::Navigation;

pub enum MapsRequest {
    Library,
    /// The library, which says that this map is deleted and offers to bring it back.
    LibraryAfterDeleting {
        id: MapId,
        name: String,
    },
    Show(OpenedMap),
    Open(IncomingMap),
    /// `id` is `None` for a map that is not one of the player's own.
    Edit {
        id: Option<MapId>,
        design: MapDesign,
    },
    /// The editor, on a blank map whose name has this number.
    NewMap {
        number: usize,
    },
    Leave(Navigation),
}
