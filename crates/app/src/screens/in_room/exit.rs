//! Where the player goes, and what they are told, when a room ends without their asking.

use link::Connection;
use text::tr;

use super::RoomSession;
use crate::context::Context;
use crate::screens::navigation::{EntryKind, Navigation};
use crate::session::SessionEnd;
use crate::session::camp_driver::HallChange;
use crate::wording;

/// Leads to the title screen with the reason, and with a way to try again if an existing room could not be entered.
/// A SyncTest that has passed reports its result, and on the desktop closes the game.
pub fn after_ending(
    context: &mut Context,
    session: &RoomSession,
    ending: &SessionEnd,
    has_match: bool,
) -> Navigation {
    let address = session.online.as_ref().map(|online| &online.address);
    let was_returning = address.is_some_and(|address| address.entry == EntryKind::Return);
    let message = match ending {
        SessionEnd::Failed(reason) if was_returning && !has_match => {
            tr!("room-cannot-return", reason = reason)
        }
        SessionEnd::Failed(reason) => reason.clone(),
        SessionEnd::Passed { ticks, checksum } => {
            let result = serde_json::json!({ "ticks": ticks, "checksum": format!("{checksum:016x}") });
            context.services.system.report(&result);
            context.quits = context.window.is_desktop();
            tr!("room-synctest-passed", ticks = *ticks)
        }
    };
    let could_not_connect = matches!(session.view.connection, Some(Connection::Failed(_)));
    match address.filter(|address| could_not_connect && address.entry != EntryKind::Open) {
        Some(address) => Navigation::RoomFailed(message, address.clone()),
        None => Navigation::Title(Some(message)),
    }
}

/// Follows a guild whose hall has moved to another room, or shows a removed member out.
pub fn after_hall_change(change: HallChange) -> Navigation {
    match change {
        HallChange::Moved => Navigation::GuildHall,
        HallChange::NoLongerAMember(guild) => {
            Navigation::Title(Some(wording::camp_event(&profile::CampEvent::RemovedFromGuild(guild))))
        }
    }
}
