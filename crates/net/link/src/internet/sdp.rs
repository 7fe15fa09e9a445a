//! Sanitises a peer's WebRTC signals. matchbox panics on a description or a candidate that its WebRTC stack
//! refuses, so a peer's text is never passed on. The few values that a data channel needs are checked and
//! written out again.

use std::net::IpAddr;

use matchbox_socket::PeerSignal;

use crate::transport::LinkSignal;

const MAX_CANDIDATES: usize = 32;

pub fn sanitise(signal: &LinkSignal) -> Option<PeerSignal> {
    Some(match signal {
        LinkSignal::Offer(sdp) => PeerSignal::Offer(description(sdp, &["actpass"])?),
        LinkSignal::Answer(sdp) => PeerSignal::Answer(description(sdp, &["active", "passive"])?),
        LinkSignal::IceCandidate(json) => {
            let sent: serde_json::Value = serde_json::from_str(json).ok()?;
            let candidate = candidate(sent["candidate"].as_str()?.strip_prefix("candidate:")?)?;
            PeerSignal::IceCandidate(
                serde_json::json!({ "candidate": candidate, "sdpMid": "0", "sdpMLineIndex": 0 }).to_string(),
            )
        }
    })
}

fn is_token(text: &str, lengths: std::ops::RangeInclusive<usize>) -> bool {
    lengths.contains(&text.len())
        && text.bytes().all(|byte| byte.is_ascii_alphanumeric() || b"+/".contains(&byte))
}

fn description(sdp: &str, setups: &[&str]) -> Option<String> {
    let values = |key: &'static str| {
        sdp.lines().filter_map(move |line| line.strip_prefix("a=")?.strip_prefix(key)?.strip_prefix(':'))
    };
    let user = values("ice-ufrag").next().filter(|user| is_token(user, 4..=256))?;
    let password = values("ice-pwd").next().filter(|password| is_token(password, 22..=256))?;
    let setup = values("setup").next().filter(|setup| setups.contains(setup))?;
    let fingerprint = values("fingerprint").find_map(|value| value.strip_prefix("sha-256 "))?;
    let is_pair = |pair: &str| pair.len() == 2 && pair.bytes().all(|byte| byte.is_ascii_hexdigit());
    if fingerprint.split(':').count() != 32 || !fingerprint.split(':').all(is_pair) {
        return None;
    }
    let mut clean = format!(
        "v=0\r\no=- 1 1 IN IP4 0.0.0.0\r\ns=-\r\nt=0 0\r\na=group:BUNDLE 0\r\n\
         m=application 9 UDP/DTLS/SCTP webrtc-datachannel\r\nc=IN IP4 0.0.0.0\r\na=mid:0\r\n\
         a=ice-ufrag:{user}\r\na=ice-pwd:{password}\r\na=ice-options:trickle\r\na=fingerprint:sha-256 {fingerprint}\r\n\
         a=setup:{setup}\r\na=sctp-port:5000\r\na=max-message-size:65536\r\n"
    );
    for candidate in values("candidate").filter_map(candidate).take(MAX_CANDIDATES) {
        clean += &format!("a={candidate}\r\n");
    }
    Some(clean)
}

/// Rewrites one ICE candidate. Only UDP candidates are kept, since a desktop peer can use no others.
fn candidate(text: &str) -> Option<String> {
    let [foundation, "1", transport, priority, address, port, "typ", kind, ..] =
        text.split(' ').take(9).collect::<Vec<_>>()[..]
    else {
        return None;
    };
    let (priority, port) = (priority.parse::<u32>().ok()?, port.parse::<u16>().ok()?);
    let is_mdns =
        |name: &str| name.len() == 36 && name.bytes().all(|byte| byte.is_ascii_hexdigit() || byte == b'-');
    let is_address = address.parse::<IpAddr>().is_ok_and(|ip| !ip.is_unspecified() && !ip.is_multicast());
    let related = match kind {
        "host" => "",
        "srflx" | "prflx" | "relay" => " raddr 0.0.0.0 rport 0",
        _ => return None,
    };
    let is_usable = is_token(foundation, 1..=32)
        && transport.eq_ignore_ascii_case("udp")
        && port >= 1024
        && (is_address || (kind == "host" && address.strip_suffix(".local").is_some_and(is_mdns)));
    is_usable.then(|| format!("candidate:{foundation} 1 udp {priority} {address} {port} typ {kind}{related}"))
}

#[cfg(test)]
mod tests {
    use super::*;
    use fastrand::Rng;

    fn offer() -> String {
        let fingerprint = ["A0"; 32].join(":");
        format!(
            "v=0\r\nm=video 9 RTP 0\r\na=ice-ufrag:abcd\r\na=ice-pwd:0123456789012345678901\r\na=setup:actpass\r\n\
             a=fingerprint:sha-256 {fingerprint}\r\na=candidate:1 1 UDP 7 192.0.2.1 5000 typ host generation 0\r\n\
             a=candidate:2 1 tcp 7 192.0.2.1 5000 typ host\r\na=candidate:3 1 udp 7 192.0.2.1 22 typ host\r\n"
        )
    }

    #[test]
    fn only_what_a_data_channel_needs_is_kept() {
        let clean = description(&offer(), &["actpass"]).unwrap();
        assert!(
            clean.ends_with("a=candidate:1 1 udp 7 192.0.2.1 5000 typ host\r\n") && !clean.contains("video"),
            "{clean}"
        );
        assert_eq!(sanitise(&LinkSignal::Answer(offer())), None);
        assert_eq!(sanitise(&LinkSignal::IceCandidate("null".to_owned())), None);
    }

    #[test]
    fn a_damaged_offer_is_refused_or_comes_out_clean() {
        let (mut rng, mut passed) = (Rng::with_seed(3), 0);
        for _ in 0..5000 {
            let mut bytes = offer().into_bytes();
            for _ in 0..=rng.u32(..3) {
                let at = rng.usize(..bytes.len());
                bytes[at] = rng.u8(..);
            }
            let Some(clean) = description(&String::from_utf8_lossy(&bytes), &["actpass"]) else { continue };
            assert!(
                clean.split("\r\n").all(|line| line.bytes().all(|byte| (b' '..=b'~').contains(&byte))),
                "{clean}"
            );
            assert_eq!(description(&clean, &["actpass"]), Some(clean.clone()));
            passed += 1;
        }
        assert!((100..4000).contains(&passed), "{passed}");
    }
}
