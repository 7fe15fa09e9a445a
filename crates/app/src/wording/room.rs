//! Puts a room's notices, and the reasons that a player has no seat, into words.

use link::RelayState;
use lobby::{ChatRefusal, Name, Notice, Offence, Unseated};
use rollback::Mismatch;
use text::tr;

use super::first_few;

/// The sentence for a notice. Chat, graffiti and profiles' messages are not shown as sentences, and give `None`.
pub fn notice(notice: &Notice) -> Option<String> {
    Some(match notice {
        Notice::Joined(name) => tr!("notice-joined", name = &**name),
        Notice::Left(name) => tr!("notice-left", name = &**name),
        Notice::Watches(name) => tr!("notice-watches", name = &**name),
        Notice::Lost(name) => tr!("notice-lost", name = &**name),
        Notice::Benched(name, Offence::Stalling) => tr!("notice-benched-for-lagging", name = &**name),
        Notice::Benched(name, Offence::Diverging) => tr!("notice-benched-for-diverging", name = &**name),
        Notice::Slept => tr!("notice-slept").to_owned(),
        Notice::Kicked(name) => tr!("notice-kicked", name = &**name),
        Notice::Repaired(report) => tr!("notice-repaired", field = report.field.to_string()),
        Notice::Merged => tr!("notice-merged").to_owned(),
        Notice::MatchDamaged => tr!("notice-match-damaged").to_owned(),
        Notice::CutOff(_) => tr!("notice-peer-cut-off").to_owned(),
        Notice::OtherVersion { name, version } => {
            tr!("notice-other-version", name = &**name, version = version.to_string())
        }
        Notice::ServerRefused(reason) => tr!("server-refused", cause = reason.to_string()),
        Notice::ChatRefused(ChatRefusal::NoTeams) => tr!("notice-chat-no-teams").to_owned(),
        Notice::ChatRefused(ChatRefusal::TooFast) => tr!("notice-chat-too-fast").to_owned(),
        Notice::Chat { .. } | Notice::Graffiti { .. } | Notice::ProfileMessage { .. } => return None,
    })
}

/// Tells a player why they have no seat.
pub fn unseated(reason: &Unseated, relay: RelayState) -> String {
    match reason {
        Unseated::Watching => tr!("unseated-watching").to_owned(),
        Unseated::NothingToWatch => tr!("unseated-nothing-to-watch").to_owned(),
        Unseated::Joining => tr!("unseated-joining").to_owned(),
        Unseated::Full { seats } => tr!("unseated-full", count = *seats),
        Unseated::Unreachable(names) => unreachable(names, relay),
        Unseated::Benched { offence: Offence::Diverging, seconds } => {
            tr!("unseated-benched-for-diverging", seconds = *seconds)
        }
        Unseated::Benched { seconds, .. } => tr!("unseated-benched-for-lagging", seconds = *seconds),
        Unseated::Kicked => tr!("unseated-kicked").to_owned(),
    }
}

/// Tells a player that no connection can be made to these others.
pub fn unreachable(names: &[Name], relay: RelayState) -> String {
    let names = list(names);
    match relay {
        RelayState::Working => tr!("unreachable-silent", names = names),
        RelayState::Off => tr!("unreachable-relay-off", names = names),
        RelayState::Full => tr!("unreachable-relay-full", names = names),
        RelayState::ServerLost => tr!("unreachable-server-lost", names = names),
    }
}

/// Lists the first few players' names, and counts the rest.
pub fn list(names: &[Name]) -> String {
    first_few(&Vec::from_iter(names.iter().map(|name| &**name)))
}

/// Why a SyncTest failed, as a cause for a message.
pub fn mismatch(Mismatch(tick): Mismatch) -> String {
    tr!("synctest-mismatch", tick = tick)
}
