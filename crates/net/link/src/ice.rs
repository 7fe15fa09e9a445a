//! Asks the signaling server which STUN and TURN servers to use, and whether it has a relay. No other STUN or
//! TURN server is ever used.

use http::uri::Authority;
use serde::Deserialize;

use crate::query::Query;
use crate::{Millis, NetworkError, ServerUrl, Transport};

/// The server is asked again after this long, which is well within the life of a TURN credential.
const REFRESH_MS: Millis = 10 * 60 * 1000;
const RETRY_MS: Millis = 15_000;
const MAX_URLS: usize = 6;

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Offered {
    ice_servers: Vec<Entry>,
    relay: bool,
    #[serde(default)]
    copies: bool,
}

#[derive(Deserialize)]
struct Entry {
    urls: Vec<String>,
    username: Option<String>,
    credential: Option<String>,
}

/// matchbox takes one credential for all its servers, and STUN ignores it.
#[derive(Clone, Default)]
pub struct IceServers {
    pub urls: Vec<String>,
    pub username: Option<String>,
    pub credential: Option<String>,
}

#[derive(Default)]
pub struct Ice {
    query: Option<Query>,
    due_at: Millis,
    /// The servers are `None` until the server has answered.
    pub servers: Option<IceServers>,
    /// The relay is unknown until the server has answered.
    pub has_relay: Option<bool>,
    pub relay_copies: bool,
}

/// Filters out URLs that would make matchbox panic because its WebRTC stack refuses them. The desktop's stack
/// has only UDP.
fn is_usable(url: &str, has_credential: bool) -> bool {
    let Some((scheme, rest)) = url.split_once(':') else { return false };
    let (address, query) = rest.split_once('?').unwrap_or((rest, ""));
    let (Ok(authority), Ok(server)) = (address.parse::<Authority>(), address.parse::<ServerUrl>()) else {
        return false;
    };
    !address.contains('%')
        && authority.port_u16() != Some(0)
        && match (scheme, query) {
            ("stun", "") => !server.is_loopback(),
            ("turn", "" | "transport=udp") => has_credential,
            ("turn" | "turns", "" | "transport=tcp") => has_credential && cfg!(target_arch = "wasm32"),
            _ => false,
        }
}

fn usable(entries: Vec<Entry>) -> IceServers {
    let mut config = IceServers::default();
    for Entry { urls, username, credential } in entries {
        let has_credential = [&username, &credential]
            .iter()
            .all(|part| part.as_ref().is_some_and(|part| (1..256).contains(&part.len())));
        config.urls.extend(urls.into_iter().filter(|url| is_usable(url, has_credential)));
        if has_credential {
            config.username = username;
            config.credential = credential;
        }
    }
    config.urls.truncate(MAX_URLS);
    config
}

impl Ice {
    /// Asks `server` whenever that is due. Returns the address at which the server answered, or why it did not.
    pub fn update(
        &mut self,
        server: &ServerUrl,
        transport: &dyn Transport,
        now: Millis,
    ) -> Option<Result<ServerUrl, NetworkError>> {
        if now >= self.due_at {
            // A proxy may not tell the server which name it was reached by, and that name is where its STUN is.
            let path = |server: &ServerUrl| {
                format!(
                    "/api/ice?host={}",
                    String::from_iter(form_urlencoded::byte_serialize(server.host().as_bytes()))
                )
            };
            self.query = Some(Query::new(server, path, transport));
            self.due_at = now + RETRY_MS;
        }
        let answer = self.query.as_mut()?.poll(transport)?;
        Some(answer.and_then(|answer| {
            let offered = Offered::deserialize(&answer.json)
                .map_err(|_| NetworkError::WrongServer { http_status: None })?;
            self.servers = Some(usable(offered.ice_servers));
            self.has_relay = Some(offered.relay);
            self.relay_copies = offered.copies;
            self.due_at = now + REFRESH_MS;
            Ok(answer.server)
        }))
    }

    /// Asks again at once, since a server that has restarted may offer something else.
    pub fn refresh(&mut self) {
        self.due_at = 0;
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_servers_that_webrtc_can_use_are_kept() {
        let offered = r#"{"relay": true, "iceServers": [
            {"urls": ["stun:example.org:3536", "stun:a b", "stun:2001:db8::1", "stun:[::1]:1", "stun:a:70000", "http://a", "turn:no.credential"]},
            {"urls": ["turn:example.org:3478", "turns:example.org?transport=tcp"], "username": "u", "credential": "c"}
        ]}"#;
        let config = usable(serde_json::from_str::<Offered>(offered).unwrap().ice_servers);
        assert_eq!(config.urls, ["stun:example.org:3536", "turn:example.org:3478"]);
        assert_eq!(config.credential.as_deref(), Some("c"));
    }
}
