//! Puts the link crate's errors into words.

use link::{AddressError, JoinFailure, NetworkError};
use relay::{DEFAULT_PORT, room_name};

pub fn address_error(error: AddressError) -> String {
    match error {
        AddressError::UnknownScheme(scheme) => {
            format!("a server's address starts with http, https, ws or wss, not {scheme}")
        }
        AddressError::BadPort(port) => format!("{port:?} is not a port number"),
        AddressError::BadServer(text) => {
            format!("{text:?} is not a server's address: try one like 192.0.2.7:{DEFAULT_PORT}")
        }
        AddressError::BadRoomName => format!(
            "a room's name is 1 to {} of the letters A to Z, digits, dashes and underscores",
            room_name::MAX_CHARS
        ),
    }
}

pub fn network_error(error: &NetworkError) -> String {
    match error {
        NetworkError::ClosedByServer => "it closed the connection".to_owned(),
        NetworkError::NoAnswer => "it did not answer".to_owned(),
        NetworkError::WrongServer { http_status: None } => "it is not a Riposte server".to_owned(),
        NetworkError::WrongServer { http_status: Some(status) } => {
            format!("it is not a Riposte server (HTTP {status})")
        }
        NetworkError::HiddenByBrowser => "the connection failed or was closed".to_owned(),
        NetworkError::InsecureServer => "a secure page may only use a secure server".to_owned(),
        NetworkError::System(message) => message.clone(),
    }
}

pub fn join_failure(failure: &JoinFailure) -> String {
    match failure {
        JoinFailure::Offline { server } => {
            format!("You are offline, so {server} cannot be reached. Connect to a network.")
        }
        JoinFailure::Unreachable { server, cause } => format!(
            "Cannot reach the server at {server}: {}. Check the address, and that the server is running.",
            network_error(cause)
        ),
        JoinFailure::Refused(reason) => format!("The server refused: {reason}."),
        JoinFailure::OtherVersion { theirs, ours } => format!(
            "This room runs another version of Riposte ({theirs}; yours is {ours}). Whoever is behind needs to update."
        ),
        JoinFailure::NoRelay => "This server has no relay, and you need one to hide your address.".to_owned(),
    }
}
