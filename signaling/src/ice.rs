//! `/api/ice`: where STUN and TURN are, in the shape of a browser's `RTCConfiguration`, and whether there is
//! a relay.

use std::net::{IpAddr, SocketAddr};
use std::time::{SystemTime, UNIX_EPOCH};

use base64::Engine;
use base64::prelude::{BASE64_STANDARD, BASE64_URL_SAFE_NO_PAD};
use ring::hmac;
use serde_json::{Value, json};

use crate::Shared;

/// A TURN credential is valid for this long. The game fetches a fresh one well before it expires.
const CREDENTIAL_SECONDS: u64 = 3600;

/// Returns the body of `/api/ice`. `host` is the name that the client reached this server by, and `origin` is
/// the client's address.
pub fn settings(shared: &Shared, host: Option<&str>, origin: IpAddr) -> Value {
    let config = &shared.config;
    let stun = stun_address(shared, host).map(|address| json!({ "urls": [format!("stun:{address}")] }));
    // With coturn's `use-auth-secret`, the username holds the expiry time, and the password is the username's
    // signature.
    let turn = config.turn_secret.as_ref().filter(|_| !config.turn_url.is_empty()).map(|secret| {
        let now = SystemTime::now().duration_since(UNIX_EPOCH).unwrap_or_default().as_secs();
        let key = hmac::Key::new(hmac::HMAC_SHA1_FOR_LEGACY_USE_ONLY, secret.as_bytes());
        // Each address is one TURN user, so that coturn's quota for a user limits it. Hashing keeps the
        // address out of the name.
        let user = BASE64_URL_SAFE_NO_PAD.encode(hmac::sign(&key, format!("user at {origin}").as_bytes()));
        let username = format!("{}:{user}", now + CREDENTIAL_SECONDS);
        let credential = BASE64_STANDARD.encode(hmac::sign(&key, username.as_bytes()));
        json!({ "urls": config.turn_url, "username": username, "credential": credential })
    });
    json!({ "iceServers": stun.into_iter().chain(turn).collect::<Vec<_>>(), "relay": !shared.config.no_relay, "copies": true })
}

fn stun_address(shared: &Shared, host: Option<&str>) -> Option<String> {
    let (host, port) = (shared.config.stun_host.as_deref().or(host)?, shared.stun_port?);
    let ip = host.trim_matches(['[', ']']).parse::<IpAddr>().ok();
    let home = shared.home.borrow();
    Some(match (ip, home.lan_ip, home.outside_stun) {
        (Some(ip), Some(lan_ip), _) if ip.is_loopback() => SocketAddr::new(lan_ip, port).to_string(),
        (Some(ip), _, Some(outside)) if ip == outside.ip() => outside.to_string(),
        _ => format!("{host}:{port}"),
    })
}
