//! Puts the link crate's errors into words.

use link::{AddressError, JoinFailure, NetworkError};
use relay::{DEFAULT_PORT, room_name};
use text::tr;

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
        NetworkError::System(message) => message.clone(),
    }
}

/// Tells a player why they could not join a room.
pub fn join_failure(failure: &JoinFailure) -> String {
    match failure {
        JoinFailure::Offline { server } => tr!("server-offline", server = server.to_string()),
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
