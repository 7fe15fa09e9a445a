//! Notices a reverse proxy that is set up wrongly, and says once in the log what is missing.

use std::net::IpAddr;
use std::sync::Once;

use axum::http::{HeaderMap, header};

use crate::{Config, origin};

/// Checks a request for a room, which came from `sender`.
pub fn check(sender: IpAddr, headers: &HeaderMap, config: &Config) {
    static WARNINGS: [Once; 3] = [const { Once::new() }; 3];
    let is_forwarded = headers.contains_key("x-forwarded-for");
    if headers.contains_key(header::SEC_WEBSOCKET_KEY) && !headers.contains_key(header::UPGRADE) {
        WARNINGS[0].call_once(|| {
            tracing::warn!(%sender, "a proxy drops the Upgrade and Connection headers, so nobody can join: have it pass WebSockets on")
        });
    }
    if is_forwarded && !origin::is_proxy(sender, config) {
        WARNINGS[1].call_once(|| {
            tracing::warn!(%sender, "X-Forwarded-For is not believed from this address. If it is your proxy, pass it as --trusted-proxy, or all its players count as one address")
        });
    }
    // A desktop that hosts, or a developer, also connects from this machine. Such a server listens on every address.
    let is_for_proxy =
        config.tcp_address().ip().is_loopback() || config.trusted_proxy.contains(&sender.to_canonical());
    let is_from_elsewhere = headers.contains_key(header::VIA) || headers.contains_key("x-real-ip");
    if !is_forwarded && origin::is_proxy(sender, config) && (is_for_proxy || is_from_elsewhere) {
        WARNINGS[2].call_once(|| {
            tracing::warn!(%sender, "a request has no X-Forwarded-For header. If it came through a proxy, have that send one, or all its players count as one address")
        });
    }
}
