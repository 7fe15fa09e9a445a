//! The address of a server and the name of a room, parsed from what people type or paste.

use std::fmt;
use std::net::{IpAddr, Ipv6Addr};
use std::str::FromStr;

use http::Uri;
use relay::{DEFAULT_PORT, is_private_address, room_name};

/// Why text is not a server's address or a room's name. Each variant holds the part that is wrong.
#[derive(Clone, Debug, PartialEq)]
pub enum AddressError {
    UnknownScheme(String),
    BadPort(String),
    BadServer(String),
    BadRoomName,
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Scheme {
    Http,
    Https,
    /// The address has neither a scheme nor a port. See [`ServerUrl::first_choice`].
    Unknown,
}

/// A signaling server's address. It is written as `http(s)://`, `ws(s)://`, `host:port` or a bare host, perhaps with
/// a path.
#[derive(Clone, Debug, PartialEq)]
pub struct ServerUrl {
    scheme: Scheme,
    /// The name or the IP address, with its brackets if it is IPv6.
    host: String,
    /// The port with its colon, and the path. Either may be empty, and there is no slash at the end.
    after_host: String,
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
        let scheme = match scheme.to_ascii_lowercase().as_str() {
            "" => Scheme::Unknown,
            "http" | "ws" => Scheme::Http,
            "https" | "wss" => Scheme::Https,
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
        Ok(Self {
            scheme: if scheme == Scheme::Unknown && port.is_some() { Scheme::Http } else { scheme },
            host: authority.host().to_owned(),
            after_host: base[authority.host().len()..].to_owned(),
        })
    }
}

impl fmt::Display for ServerUrl {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let scheme = match self.scheme {
            Scheme::Http => "http://",
            Scheme::Https => "https://",
            Scheme::Unknown => "",
        };
        write!(formatter, "{scheme}{}{}", self.host, self.after_host)
    }
}

impl ServerUrl {
    /// Returns the address to try first. For a bare host, that is HTTPS.
    pub(crate) fn first_choice(&self) -> Self {
        let scheme = if self.scheme == Scheme::Unknown { Scheme::Https } else { self.scheme };
        Self { scheme, ..self.clone() }
    }

    /// Returns the address to try if nothing answers at the first. Only a bare host has one.
    pub(crate) fn second_choice(&self) -> Option<Self> {
        (self.scheme == Scheme::Unknown).then(|| self.clone().or_on_port(DEFAULT_PORT))
    }

    /// Takes a bare host to mean plain HTTP on `port`. Any other address is returned as it is.
    pub fn or_on_port(self, port: u16) -> Self {
        match self.scheme {
            Scheme::Unknown => {
                Self { scheme: Scheme::Http, after_host: format!(":{port}{}", self.after_host), ..self }
            }
            Scheme::Http | Scheme::Https => self,
        }
    }

    /// Returns the address of the server's page. For a bare host that is a guess: one on a private network has
    /// no certificate.
    pub fn page(&self) -> String {
        format!(
            "{}/",
            self.second_choice().filter(|_| self.is_private()).unwrap_or_else(|| self.first_choice())
        )
    }

    pub fn invite(&self, room: &RoomName) -> String {
        format!("{}?room={room}", self.page())
    }

    pub(crate) fn socket(&self, room: &RoomName) -> String {
        format!("{}/room/{room}", self.first_choice()).replacen("http", "ws", 1)
    }

    pub fn host(&self) -> &str {
        &self.host
    }

    /// Returns `None` if the host is a name.
    pub fn ip(&self) -> Option<IpAddr> {
        self.host.trim_matches(['[', ']']).parse().ok()
    }

    /// Returns whether the server is on this machine, and so needs no network.
    pub fn is_loopback(&self) -> bool {
        self.host.eq_ignore_ascii_case("localhost") || self.ip().is_some_and(|ip| ip.is_loopback())
    }

    /// Returns whether the address is one that works only on its own network.
    pub fn is_private(&self) -> bool {
        let is_local_name = |ending| self.host.to_ascii_lowercase().ends_with(ending);
        self.is_loopback()
            || self.ip().is_some_and(is_private_address)
            || [".local", ".home.arpa"].into_iter().any(is_local_name)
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

    /// Returns whether the room has a short code for a name, and so may be listed or not as its coordinator chooses.
    pub fn can_be_listed_by_choice(&self) -> bool {
        self.is_private() && !room_name::is_long_code(&self.0)
    }

    /// Returns whether the name is a code, which keeps a room out of the server's list by default.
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
            (" example.org ", "wss://example.org"),
            ("[::1]", "wss://[::1]"),
            ("2001:DB8::7", "wss://[2001:db8::7]"),
            ("ws://[::1]:9/", "ws://[::1]:9"),
            ("http://example.org/?room=x", "ws://example.org"),
            ("HTTPS://example.org/games/riposte/index.html", "wss://example.org/games/riposte"),
            ("https://pages.example/?room=x&server=https%3A%2F%2Fexample.org%2F", "wss://example.org"),
            ("wss://example.org:8443", "wss://example.org:8443"),
            ("my_host.local/a%20b/?x=é y", "wss://my_host.local/a%20b"),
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
    fn a_name_that_only_begins_like_a_private_address_is_public() {
        let kind =
            |text: &str| text.parse::<ServerUrl>().map(|url| (url.is_loopback(), url.is_private())).unwrap();
        assert_eq!(["localhost:1", "127.0.0.2", "[::1]"].map(kind), [(true, true); 3]);
        assert_eq!(["10.1.2.3", "100.64.0.1:9", "[fd00::1]", "Den.LOCAL"].map(kind), [(false, true); 4]);
        assert_eq!(
            ["localhost.example.com", "127.example.com", "100.128.0.1", "a.local.org"].map(kind),
            [(false, false); 4]
        );
    }

    #[test]
    fn an_invite_names_its_room() {
        assert_eq!(RoomName::in_invite("http://a:1/?x=1&room=Den#top "), Some("den".parse()));
        assert_eq!(RoomName::in_invite("a:1"), None);
    }
}
