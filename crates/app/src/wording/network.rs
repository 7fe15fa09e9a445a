//! Puts the link crate's errors into words.

use link::check::{Findings, Nat, RelayResult, StunResult};
use link::{AddressError, JoinFailure, NetworkError};
use relay::{DEFAULT_PORT, room_name};
use text::tr;

use crate::platform::Audience;

/// Why a server's address or a room's name is refused, as a cause for a message.
pub fn address_error(error: AddressError) -> String {
    match error {
        AddressError::UnknownScheme(scheme) => tr!("address-unknown-scheme", scheme = scheme),
        AddressError::BadPort(port) => tr!("address-bad-port", port = format!("{port:?}")),
        AddressError::BadServer(text) => {
            tr!("address-bad-server", address = format!("{text:?}"), port = DEFAULT_PORT.to_string())
        }
        AddressError::BadRoomName => tr!("address-bad-room-name", most = room_name::MAX_CHARS),
    }
}

/// Why a server cannot be reached, as a cause for a message.
pub fn network_error(error: &NetworkError) -> String {
    match error {
        NetworkError::ClosedByServer => tr!("server-closed-connection").to_owned(),
        NetworkError::NoAnswer => tr!("server-did-not-answer").to_owned(),
        NetworkError::WrongServer { http_status: None } => tr!("server-is-not-riposte").to_owned(),
        NetworkError::WrongServer { http_status: Some(status) } => {
            tr!("server-is-not-riposte-with-status", status = status.as_u16())
        }
        NetworkError::HiddenByBrowser => tr!("server-connection-failed").to_owned(),
        NetworkError::InsecureServer => tr!("server-is-insecure").to_owned(),
        NetworkError::Proxy(cause) => tr!("server-proxy-failed", cause = cause),
        NetworkError::NoConnection(message) | NetworkError::System(message) => message.clone(),
    }
}

/// Tells a player why they could not join a room.
pub fn join_failure(failure: &JoinFailure) -> String {
    match failure {
        JoinFailure::Offline { server } => tr!("server-offline", server = server.to_string()),
        JoinFailure::Unreachable { server, cause }
            if cause.is_silence() && Audience::of(server) == Audience::ThisNetwork =>
        {
            tr!(
                "server-unreachable-on-its-network",
                server = server.to_string(),
                cause = network_error(cause)
            )
        }
        JoinFailure::Unreachable { server, cause: NetworkError::Proxy(cause) } => {
            tr!("server-unreachable-by-proxy", server = server.to_string(), cause = cause)
        }
        JoinFailure::Unreachable { server, cause } => {
            tr!("server-unreachable", server = server.to_string(), cause = network_error(cause))
        }
        JoinFailure::Refused(reason) => tr!("server-refused", cause = reason.to_string()),
        JoinFailure::OtherVersion { theirs, ours } => {
            tr!("server-room-has-other-version", theirs = theirs.to_string(), ours = ours.to_string())
        }
        JoinFailure::NoRelay => tr!("server-has-no-relay").to_owned(),
    }
}

/// Says who can use an invite.
pub fn audience(audience: Audience) -> &'static str {
    match audience {
        Audience::ThisMachine => tr!("invite-for-this-machine"),
        Audience::ThisNetwork => tr!("invite-for-this-network"),
        Audience::Ipv6Internet => tr!("invite-for-ipv6"),
        Audience::TypedAddress => tr!("invite-for-typed-address"),
        Audience::Internet => tr!("invite-for-anyone"),
    }
}

/// One result of a check of the connection, with what to do about it if it is not good.
pub struct CheckLine {
    pub is_good: bool,
    pub words: String,
}

pub fn check_findings(findings: &Result<Findings, JoinFailure>) -> Vec<CheckLine> {
    let line = |is_good, words: &str| CheckLine { is_good, words: words.to_owned() };
    let Findings { server, relay, stun } = match findings {
        Ok(findings) => findings,
        Err(failure) => return vec![line(false, &join_failure(failure))],
    };
    let relay = match relay {
        RelayResult::Works => line(true, tr!("check-relay-works")),
        RelayResult::Off => line(false, tr!("check-relay-off")),
        RelayResult::Full => line(false, tr!("check-relay-full")),
        RelayResult::Silent => line(false, tr!("check-relay-silent")),
    };
    let stun = match stun {
        StunResult::Works(Nat::None) => line(true, tr!("check-no-nat")),
        StunResult::Works(Nat::KeepsPorts) => line(true, tr!("check-nat-keeps-ports")),
        StunResult::Works(Nat::ChangesPorts) => line(false, tr!("check-nat-changes-ports")),
        StunResult::NotOffered => line(false, tr!("check-stun-not-offered")),
        StunResult::NoWebRtc => line(false, tr!("check-no-webrtc")),
        StunResult::Silent => line(false, tr!("check-stun-silent")),
    };
    vec![line(true, &tr!("check-server-answers", server = server.to_string())), relay, stun]
}
