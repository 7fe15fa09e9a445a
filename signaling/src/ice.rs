//! `/api/ice`: where STUN and TURN are, in the shape of a browser's `RTCConfiguration`, and whether there is
//! a relay.

use std::net::IpAddr;
use std::time::{SystemTime, UNIX_EPOCH};

use base64::Engine;
use base64::prelude::{BASE64_STANDARD, BASE64_URL_SAFE_NO_PAD};
use ring::hmac;
use serde_json::{Value, json};

use crate::Shared;

/// A credential opens new relays for this long. The game fetches a fresh one well within it.
const CREDENTIAL_SECONDS: u64 = 3600;

/// `host` is the name that the client reached this server by, and `origin` is where it is.
pub fn settings(shared: &Shared, host: Option<&str>, origin: IpAddr) -> Value {
    let config = &shared.config;
    let stun = config.stun_host.as_deref().or(host).zip(shared.stun_port);
    let stun = stun.map(|(host, port)| json!({ "urls": [format!("stun:{host}:{port}")] }));
    // coturn's `use-auth-secret`: the name says when it expires, and the password is the name, signed.
    let turn = config.turn_secret.as_ref().filter(|_| !config.turn_url.is_empty()).map(|secret| {
        let now = SystemTime::now().duration_since(UNIX_EPOCH).unwrap_or_default().as_secs();
        let key = hmac::Key::new(hmac::HMAC_SHA1_FOR_LEGACY_USE_ONLY, secret.as_bytes());
        // An address is one user, so that coturn's quota for each user limits it. The name does not give it away.
        let user = BASE64_URL_SAFE_NO_PAD.encode(hmac::sign(&key, format!("user at {origin}").as_bytes()));
        let username = format!("{}:{user}", now + CREDENTIAL_SECONDS);
        let credential = BASE64_STANDARD.encode(hmac::sign(&key, username.as_bytes()));
        json!({ "urls": config.turn_url, "username": username, "credential": credential })
    });
    json!({ "iceServers": stun.into_iter().chain(turn).collect::<Vec<_>>(), "relay": !shared.config.no_relay })
}
