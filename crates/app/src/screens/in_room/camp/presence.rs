//! What the player can do in a camp just now, given where they stand and who else is there.

use profile::{BuildSite, Collection};
use sim::camp::Station;
use text::tr;

use super::RoomSession;

/// Every member can build at the guild's house, but a visitor cannot build in someone else's camp.
pub fn can_build(session: &RoomSession) -> bool {
    session.view.site == BuildSite::GuildHouse || session.view.room.is_coordinator
}

/// The station that the player stands near enough to use.
pub fn nearby_station(session: &RoomSession) -> Option<Station> {
    Some(sim::camp::station_near(session.camp()?, session.view.room.own_seat?)?.0)
}

/// If a guest is waiting for the player's answer, says who they are and what they want.
pub fn waiting_guest(collection: &Collection, session: &RoomSession) -> Option<String> {
    session.view.camp.peers.iter().filter(|guest| !guest.has_same_profile).find_map(|guest| {
        if guest.asks_to_trade {
            return Some(tr!("camp-guest-asks-to-trade", name = &*guest.name));
        }
        let invites = guest.invitation.is_some() && collection.guilds.current().is_none();
        invites.then(|| tr!("camp-guest-invites", name = &*guest.name))
    })
}
