//! Why a server or a room could not be reached, as data for the program to put into words.

use relay::text::Text;

use crate::address::ServerUrl;
use crate::ids::Version;

/// The reason for a refusal, in the server's own words.
pub type RefusalText = Text<120>;

/// Why a request or a connection to a server failed.
#[derive(Clone, Debug, PartialEq)]
pub enum NetworkError {
    ClosedByServer,
    NoAnswer,
    /// No connection could be made, in the operating system's words.
    NoConnection(String),
    /// The proxy that the system names could not be used, for this reason.
    Proxy(String),
    /// Something other than a signaling server answered.
    WrongServer {
        http_status: Option<http::StatusCode>,
    },
    /// The connection failed or was closed. A browser never tells a page which, or why.
    HiddenByBrowser,
    /// A page that was loaded over HTTPS tried to use a server without it.
    InsecureServer,
    /// The operating system, the browser or the TLS library reported this.
    System(String),
}

impl NetworkError {
    /// Returns whether nothing at all answered. A bad certificate, for one, is an answer.
    pub fn is_silence(&self) -> bool {
        matches!(self, Self::NoAnswer | Self::NoConnection(_) | Self::Proxy(_))
    }
}

/// Why a room cannot be joined.
#[derive(Clone, Debug, PartialEq)]
pub enum JoinFailure {
    /// This machine has no network.
    Offline {
        server: ServerUrl,
    },
    Unreachable {
        server: ServerUrl,
        cause: NetworkError,
    },
    Refused(RefusalText),
    /// The peers who were in the room first run another version.
    OtherVersion {
        theirs: Version,
        ours: Version,
    },
    /// This peer hides its address, which takes a relay, and the server has none.
    NoRelay,
}
