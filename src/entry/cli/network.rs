//! `riposte host` and `riposte check`.

use std::time::Duration;

use anyhow::ensure;
use app::wording;
use link::check::{Check, Nat, RelayResult, StunResult};
use link::{RoomName, ServerUrl};
use serde_json::json;
use text::tr;

use crate::lab;
use crate::platform::{self, services};

const POLL: Duration = Duration::from_millis(20);

/// Serves until a signal ends the program. Prints the invite once it is ready, and again if it ever changes.
pub fn host(internet: bool, public_url: Option<ServerUrl>) -> anyhow::Result<()> {
    let room = RoomName::code();
    let mut host = platform::start_server(&room).map_err(anyhow::Error::msg)?;
    platform::unmap_on_signal();
    host.missing_site().inspect(|folder| platform::log(&tr!("invite-no-page", folder = folder)));
    match public_url {
        Some(url) => host.use_public_url(url),
        None if internet => host.open_to_internet(),
        None => {}
    }
    let mut printed = None;
    loop {
        let reach = host.reach();
        if !reach.is_opening && printed.as_ref() != Some(&reach) {
            let mut line = json!({
                "invite": reach.server.invite(&room),
                "reach": if reach.audience.includes_other_homes() { "internet" } else { "network" },
                "invite_at_home": reach.at_home.invite(&room),
            });
            reach.shortfall.iter().for_each(|reason| line["reason"] = json!(reason));
            reach.ipv6.iter().for_each(|server| line["invite_ipv6"] = json!(server.invite(&room)));
            lab::print(&line)?;
            printed = Some(reach);
        }
        std::thread::sleep(POLL);
    }
}

/// Fails if the server cannot be reached, or if nobody elsewhere could be played with there.
pub fn check(server: ServerUrl, invited_to: Option<RoomName>) -> anyhow::Result<()> {
    let mut check = Check::start(server, invited_to, services().network.transport());
    let result = loop {
        match check.poll(platform::now_ms() as u64) {
            Some(result) => break result,
            None => std::thread::sleep(POLL),
        }
    };
    let lines = wording::check_findings(&result);
    lines.iter().for_each(|line| platform::log(&line.words));
    let has_relay = result.as_ref().is_ok_and(|findings| findings.relay == RelayResult::Works);
    let nat = result.as_ref().ok().and_then(|findings| match findings.stun {
        StunResult::Works(Nat::None) => Some("none"),
        StunResult::Works(Nat::KeepsPorts) => Some("keeps-ports"),
        StunResult::Works(Nat::ChangesPorts) => Some("changes-ports"),
        StunResult::NotOffered | StunResult::NoWebRtc | StunResult::Silent => None,
    });
    lab::print(&json!({
        "server": result.is_ok(),
        "relay": has_relay,
        "stun": nat.is_some(),
        "nat": nat.unwrap_or("unknown"),
        "advice": Vec::from_iter(lines.iter().filter(|line| !line.is_good).map(|line| &line.words)),
    }))?;
    ensure!(result.is_ok(), "the server cannot be reached");
    ensure!(has_relay || nat.is_some(), "neither the relay nor STUN works");
    Ok(())
}
