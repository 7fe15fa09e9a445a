//! Where a room is, read from what people type or paste.

use std::fmt;
use std::net::Ipv6Addr;
use std::str::FromStr;

const DEFAULT_PORT: u16 = 3536;
const MAX_ROOM_CHARS: usize = 32;

/// A signaling server: `http(s)://`, `ws(s)://` or `host:port`, perhaps with a path.
#[derive(Clone, Debug, PartialEq)]
pub struct ServerUrl {
    is_secure: bool,
    /// Host, port and path, with no slash at the end.
    place: String,
}

impl FromStr for ServerUrl {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        // An invite from a site on a static host names its server.
        let named = parameter(text, "server");
        let text = named.as_deref().unwrap_or(text).trim();
        let (scheme, rest) = text.split_once("://").unwrap_or(("", text));
        let is_secure = match scheme.to_ascii_lowercase().as_str() {
            "" | "http" | "ws" => false,
            "https" | "wss" => true,
            other => {
                return Err(format!("a server's address starts with http, https, ws or wss, not {other}"));
            }
        };
        let place = rest
            .split(['?', '#'])
            .next()
            .unwrap_or(rest)
            .trim_end_matches("index.html")
            .trim_end_matches('/');
        // An IPv6 address that is typed alone needs no brackets.
        let place = &*place.parse::<Ipv6Addr>().map_or(place.to_owned(), |address| format!("[{address}]"));
        let (authority, path) = place.split_at(place.find('/').unwrap_or(place.len()));
        let (host, port) = match authority.rsplit_once(':').filter(|(_, port)| !port.ends_with(']')) {
            Some((host, port)) => {
                (host, Some(port.parse::<u16>().map_err(|_| format!("{port:?} is not a port number"))?))
            }
            None => (authority, None),
        };
        if host.is_empty()
            || !place.chars().all(|symbol| symbol.is_ascii_alphanumeric() || "-._~:[]/%".contains(symbol))
        {
            return Err(format!("{text:?} is not a server's address: try one like 192.0.2.7:{DEFAULT_PORT}"));
        }
        let is_bare = scheme.is_empty() && port.is_none();
        Ok(Self {
            is_secure,
            place: if is_bare { format!("{host}:{DEFAULT_PORT}{path}") } else { place.to_owned() },
        })
    }
}

impl fmt::Display for ServerUrl {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "{}://{}", if self.is_secure { "https" } else { "http" }, self.place)
    }
}

impl ServerUrl {
    pub fn socket(&self, room: &RoomName) -> String {
        format!("{}://{}/room/{room}", if self.is_secure { "wss" } else { "ws" }, self.place)
    }

    /// Whether it is on this machine, and so needs no network.
    pub fn is_loopback(&self) -> bool {
        ["127.", "localhost", "[::1]"].iter().any(|start| self.place.starts_with(start))
    }

    pub fn invite(&self, room: &RoomName) -> String {
        format!("{self}/?room={room}")
    }
}

/// Case and spaces do not matter.
#[derive(Clone, Debug, PartialEq)]
pub struct RoomName(String);

impl Default for RoomName {
    fn default() -> Self {
        Self("main".to_owned())
    }
}

impl FromStr for RoomName {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let name = text.split_whitespace().collect::<String>().to_ascii_lowercase();
        let is_plain = name.chars().all(|symbol| symbol.is_ascii_alphanumeric() || "-_".contains(symbol));
        if is_plain && (1..=MAX_ROOM_CHARS).contains(&name.len()) {
            Ok(Self(name))
        } else {
            Err(format!(
                "a room's name is 1 to {MAX_ROOM_CHARS} of the letters A to Z, digits, dashes and underscores"
            ))
        }
    }
}

impl RoomName {
    /// A private room's: 38 random bits, in symbols that are not mistaken for one another. The server lists
    /// no room whose name is eight letters and digits with a digit first.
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

    /// Whether it is a code or a guild's hall, which the server keeps out of its list.
    pub fn is_private(&self) -> bool {
        relay::listing::is_private(&self.0)
    }

    /// The room that a pasted invite link names, if it names one.
    pub fn in_invite(link: &str) -> Option<Result<Self, String>> {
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
        ] {
            assert_eq!(
                written.parse::<ServerUrl>().unwrap().socket(&room),
                format!("{socket}/room/fridaynight")
            );
        }
    }

    #[test]
    fn what_is_not_an_address_or_a_room_is_refused() {
        assert!(
            ["", "ftp://a", "a:port", "a:70000", "a b", "http://"]
                .iter()
                .all(|text| text.parse::<ServerUrl>().is_err())
        );
        assert!(["", "../x", "a?b", &"x".repeat(33)].iter().all(|text| text.parse::<RoomName>().is_err()));
    }

    #[test]
    fn an_invite_names_its_room() {
        assert_eq!(RoomName::in_invite("http://a:1/?x=1&room=Den#top "), Some("den".parse()));
        assert_eq!(RoomName::in_invite("a:1"), None);
    }
}
