//! The address of a server and the name of a room, parsed from what people type or paste.

use std::fmt;
use std::net::Ipv6Addr;
use std::str::FromStr;

use http::Uri;
use relay::{DEFAULT_PORT, room_name};

/// Why text is not a server's address or a room's name. Each variant holds the part that is wrong.
#[derive(Clone, Debug, PartialEq)]
pub enum AddressError {
    UnknownScheme(String),
    BadPort(String),
    BadServer(String),
    BadRoomName,
}

/// A signaling server's address. It is written as `http(s)://`, `ws(s)://` or `host:port`, perhaps with a
/// path.
#[derive(Clone, Debug, PartialEq)]
pub struct ServerUrl {
    is_secure: bool,
    /// The host, port and path, with no slash at the end.
    base: String,
}

impl FromStr for ServerUrl {
    type Err = AddressError;

    fn from_str(text: &str) -> Result<Self, AddressError> {
        // An invite from a site on a static host names its server in a parameter.
        let named = parameter(text, "server");
        let text = named.as_deref().unwrap_or(text).trim();
        let bad_server = || AddressError::BadServer(text.to_owned());

        // People leave out the scheme and an IPv6 address's brackets, and `Uri` needs both.
        let (scheme, rest) = text.split_once("://").unwrap_or(("", text));
        let is_secure = match scheme.to_ascii_lowercase().as_str() {
            "" | "http" | "ws" => false,
            "https" | "wss" => true,
            other => return Err(AddressError::UnknownScheme(other.to_owned())),
        };
        let page = rest.split(['?', '#']).next().unwrap_or(rest);
        let base = page.trim_end_matches("index.html").trim_end_matches('/');
        let base = base.parse::<Ipv6Addr>().map_or(base.to_owned(), |address| format!("[{address}]"));

        let uri: Uri = format!("http://{base}").parse().map_err(|_| bad_server())?;
        let authority = uri.authority().ok_or_else(bad_server)?;
        let port = authority.as_str().strip_prefix(authority.host()).and_then(|rest| rest.strip_prefix(':'));
        if let (Some(port), None) = (port, authority.port_u16()) {
            return Err(AddressError::BadPort(port.to_owned()));
        }
        let is_plain =
            base.chars().all(|symbol| symbol.is_ascii_alphanumeric() || "-._~:[]/%".contains(symbol));
        if authority.host().is_empty() || !is_plain {
            return Err(bad_server());
        }
        let needs_port = scheme.is_empty() && port.is_none();
        let path = uri.path().trim_end_matches('/');
        Ok(Self {
            is_secure,
            base: if needs_port { format!("{authority}:{DEFAULT_PORT}{path}") } else { base },
        })
    }
}

impl fmt::Display for ServerUrl {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "{}://{}", if self.is_secure { "https" } else { "http" }, self.base)
    }
}

impl ServerUrl {
    pub fn socket(&self, room: &RoomName) -> String {
        format!("{}://{}/room/{room}", if self.is_secure { "wss" } else { "ws" }, self.base)
    }

    /// Returns whether the server is on this machine, and so needs no network.
    pub fn is_loopback(&self) -> bool {
        ["127.", "localhost", "[::1]"].iter().any(|start| self.base.starts_with(start))
    }

    pub fn invite(&self, room: &RoomName) -> String {
        format!("{self}/?room={room}")
    }
}

/// A valid room name, in lower case and without spaces.
#[derive(Clone, Debug, PartialEq)]
pub struct RoomName(String);

impl Default for RoomName {
    fn default() -> Self {
        Self("main".to_owned())
    }
}

impl FromStr for RoomName {
    type Err = AddressError;

    fn from_str(text: &str) -> Result<Self, AddressError> {
        room_name::normalise(text).map(Self).ok_or(AddressError::BadRoomName)
    }
}

impl RoomName {
    /// Makes a name for a private room: 38 random bits, in symbols that are not mistaken for one another.
    pub fn code() -> Self {
        const SYMBOLS: &[u8] = b"23456789abcdefghjkmnpqrstuvwxyz";
        let mut bits = u64::from_le_bytes(crate::random());
        let symbol = |choices: u64| {
            let symbol = SYMBOLS[(bits % choices) as usize];
            bits /= choices;
            char::from(symbol)
        };
        Self([8, 31, 31, 31, 31, 31, 31, 31].map(symbol).into_iter().collect())
    }

    /// Returns whether the server keeps this room out of its list.
    pub fn is_private(&self) -> bool {
        room_name::is_private(&self.0)
    }

    /// Returns the room that a pasted invite link names, if it names one.
    pub fn in_invite(link: &str) -> Option<Result<Self, AddressError>> {
        parameter(link, "room").map(|room| room.parse())
    }
}

fn parameter(link: &str, name: &str) -> Option<String> {
    let query = link.trim().split('#').next()?.split_once('?')?.1;
    form_urlencoded::parse(query.as_bytes()).find(|(key, _)| key == name).map(|(_, value)| value.into_owned())
}

impl fmt::Display for RoomName {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(&self.0)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_way_of_writing_a_server_leads_to_its_socket() {
        let room = " Friday  Night ".parse().unwrap();
        for (written, socket) in [
            ("example.org:81", "ws://example.org:81"),
            (" example.org ", "ws://example.org:3536"),
            ("[::1]", "ws://[::1]:3536"),
            ("2001:DB8::7", "ws://[2001:db8::7]:3536"),
            ("ws://[::1]:9/", "ws://[::1]:9"),
            ("http://example.org/?room=x", "ws://example.org"),
            ("HTTPS://example.org/games/riposte/index.html", "wss://example.org/games/riposte"),
            ("https://pages.example/?room=x&server=https%3A%2F%2Fexample.org%2F", "wss://example.org"),
            ("wss://example.org:8443", "wss://example.org:8443"),
            ("my_host.local/a%20b/?x=é y", "ws://my_host.local:3536/a%20b"),
            ("[fe80::1%25eth0]:7", "ws://[fe80::1%25eth0]:7"),
        ] {
            assert_eq!(
                written.parse::<ServerUrl>().unwrap().socket(&room),
                format!("{socket}/room/fridaynight")
            );
        }
    }

    #[test]
    fn what_is_not_an_address_or_a_room_is_refused() {
        let error = |text: &str| text.parse::<ServerUrl>().unwrap_err();
        assert_eq!(error("FTP://a"), AddressError::UnknownScheme("ftp".to_owned()));
        for port in ["port", "70000", ""] {
            assert_eq!(error(&format!("a:{port}")), AddressError::BadPort(port.to_owned()));
        }
        for text in ["", "a b", "http://", ":80", "user@a"] {
            assert_eq!(error(text), AddressError::BadServer(text.to_owned()));
        }
        assert!(["", "../x", "a?b", &"x".repeat(33)].iter().all(|text| text.parse::<RoomName>().is_err()));
    }

    #[test]
    fn an_invite_names_its_room() {
        assert_eq!(RoomName::in_invite("http://a:1/?x=1&room=Den#top "), Some("den".parse()));
        assert_eq!(RoomName::in_invite("a:1"), None);
    }
}
