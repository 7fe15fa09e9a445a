//! The rooms that desktop games announce on this machine's network.

use render::{Icon, theme};
use text::tr;
use ui::Role;

use crate::platform::NearbyRoom;
use crate::screens::navigation::{EntryKind, RoomAddress};
use crate::widgets::{Button, GAP, Node, Ui, text};

/// Returns the room that was picked. Nothing is shown while there are none.
pub fn show(ui: &mut Ui, rooms: Vec<NearbyRoom>) -> Option<RoomAddress> {
    if rooms.is_empty() {
        return None;
    }
    ui.add(text(tr!("join-nearby"), theme::CAPTION, theme::DIM));
    ui.group(Node::wrapping_row().role(Role::Group).label(tr!("join-nearby")).gap(GAP), |ui| {
        let mut picked = None;
        for NearbyRoom { server, room, host_name } in rooms {
            let label = tr!("join-nearby-room", name = &*host_name);
            if Button::new(format!("nearby/{room}"), Icon::Mast, &label).flex(300.0).show(ui) {
                picked = Some(RoomAddress { server, room, entry: EntryKind::Listed });
            }
        }
        picked
    })
}
