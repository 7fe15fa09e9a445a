//! The rooms that other desktop games announce on this machine's network.

use app::platform::{NearbyRoom, NearbySearch};
use reach::nearby::{HostedRoom, Search};

use super::host::url_of;

struct MdnsSearch(Search);

pub fn search_nearby() -> Option<Box<dyn NearbySearch>> {
    Some(Box::new(MdnsSearch(Search::start().ok()?)))
}

impl NearbySearch for MdnsSearch {
    fn rooms(&mut self) -> Vec<NearbyRoom> {
        let read = |HostedRoom { server, room, host_name }: &HostedRoom| {
            Some(NearbyRoom {
                server: url_of(*server),
                room: room.parse().ok()?,
                host_name: host_name.clone(),
            })
        };
        self.0.rooms().filter_map(read).collect()
    }
}
