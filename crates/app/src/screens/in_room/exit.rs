//! Where the player goes, and what they are told, when a room ends without their asking.

use link::Connection;
use text::tr;

use super::Stay;
use crate::context::Context;
use crate::screens::{Entrance, Go};
use crate::session::Ending;
use crate::session::steward::HallChange;
use crate::wording;

/// Leads to the title screen with the reason, and with a way to try again if an existing room could not be entered.
/// A SyncTest that has passed reports its result, and on the desktop closes the game.
pub fn after_ending(context: &mut Context, session: &Stay, ending: &Ending, has_match: bool) -> Go {
    let address = session.online.as_ref().map(|online| &online.address);
    let was_returning = address.is_some_and(|address| address.entrance == Entrance::Return);
    let message = match ending {
        Ending::Failed(reason) if was_returning && !has_match => tr!("room-cannot-return", reason = reason),
        Ending::Failed(reason) => reason.clone(),
        Ending::Passed { ticks, checksum } => {
            let result = serde_json::json!({ "ticks": ticks, "checksum": format!("{checksum:016x}") });
            context.services.system.report(&result);
            context.quits = context.window.is_desktop();
            tr!("room-synctest-passed", ticks = *ticks)
        }
    };
    let could_not_connect = matches!(session.view.connection, Some(Connection::Failed(_)));
    match address.filter(|address| could_not_connect && address.entrance != Entrance::Open) {
        Some(address) => Go::Retry(message, address.clone()),
        None => Go::Title(Some(message)),
    }
}

/// Follows a guild whose hall has moved to another room, or shows a removed member out.
pub fn after_hall_change(change: HallChange) -> Go {
    match change {
        HallChange::Moved => Go::Hall,
        HallChange::NoLongerAMember(guild) => {
            Go::Title(Some(wording::camp_news(&profile::CampEvent::RemovedFromGuild(guild))))
        }
    }
}
