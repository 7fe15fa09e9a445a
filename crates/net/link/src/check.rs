//! Tests a connection as a match would use it: whether the server, its relay and its STUN answer, and what this
//! machine's NAT does.

use std::net::IpAddr;

use crate::server::{RelayState, Server, ServerEvent};
use crate::transport::{Link, LinkSignal};
use crate::{Channel, JoinFailure, Millis, RoomName, ServerUrl, Transport};

/// Once the server has let us in, the relay and STUN have this long to answer.
const PATIENCE_MS: Millis = 4000;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum RelayResult {
    Works,
    Off,
    Full,
    /// The relay took a frame and did not deliver it.
    Silent,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum StunResult {
    Works(Nat),
    NotOffered,
    /// This machine or browser cannot make direct links at all.
    NoWebRtc,
    Silent,
}

/// What happens to a packet's source on its way to the server.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Nat {
    None,
    /// Only the address changes. A direct link gets through such a NAT.
    KeepsPorts,
    /// The port changes too. If it differs for each destination, which one server cannot tell, a direct link may fail.
    ChangesPorts,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Findings {
    /// The address at which the server answered.
    pub server: ServerUrl,
    pub relay: RelayResult,
    pub stun: StunResult,
}

/// One of the addresses that WebRTC has found for this machine.
struct Candidate {
    /// A browser hides a local address behind a name, and then this is `None`.
    ip: Option<IpAddr>,
    port: u16,
    is_from_stun: bool,
}

pub struct Check {
    server: Server,
    /// The two ends of a link from this machine to itself. WebRTC only gives its candidates once it has a partner.
    ends: Option<[Box<dyn Link>; 2]>,
    candidates: Vec<Candidate>,
    has_begun: bool,
    relay: Option<RelayResult>,
}

impl Check {
    /// The check enters a private room of its own, or the one that it is `invited_to`, since a hosted server admits
    /// no other. It speaks to nobody there.
    pub fn start(server: ServerUrl, invited_to: Option<RoomName>, transport: Box<dyn Transport>) -> Self {
        let server = Server::new(server, invited_to.unwrap_or_else(RoomName::code), transport);
        Self { server, ends: None, candidates: Vec::new(), has_begun: false, relay: None }
    }

    /// Call often. Returns `None` until the check is over.
    pub fn poll(&mut self, now: Millis) -> Option<Result<Findings, JoinFailure>> {
        let events = self.server.poll(false, now);
        if let Some(failure) = &self.server.failure {
            return Some(Err(failure.clone()));
        }
        let is_late = now >= self.server.admitted_at? + PATIENCE_MS;
        if let Some(own) = self.server.address.filter(|_| !self.has_begun) {
            self.has_begun = true;
            self.server.relay(own, Channel::Reliable.into(), b"check");
            self.server.flush();
            self.ends =
                self.server.open_link(own, true).zip(self.server.open_link(own, false)).map(Into::into);
        }
        self.relay = self.relay.or(match self.server.relay_state(now) {
            _ if events.iter().any(|event| matches!(event, ServerEvent::Relayed(_))) => {
                Some(RelayResult::Works)
            }
            RelayState::Off => Some(RelayResult::Off),
            RelayState::Full => Some(RelayResult::Full),
            RelayState::Working | RelayState::ServerLost => is_late.then_some(RelayResult::Silent),
        });
        self.pass_signals();
        let stun = match self.nat() {
            Some(nat) => StunResult::Works(nat),
            None if !self.server.offers_stun() => StunResult::NotOffered,
            None if self.ends.is_none() => StunResult::NoWebRtc,
            None => is_late.then_some(StunResult::Silent)?,
        };
        Some(Ok(Findings { server: self.server.url.clone(), relay: self.relay?, stun }))
    }

    fn pass_signals(&mut self) {
        let Some(ends) = &mut self.ends else { return };
        for sender in 0..2 {
            while let Some(signal) = ends[sender].next_signal() {
                let (LinkSignal::Offer(text) | LinkSignal::Answer(text) | LinkSignal::IceCandidate(text)) =
                    &signal;
                self.candidates.extend(text.split("candidate:").skip(1).filter_map(read_candidate));
                ends[1 - sender].take_signal(&signal);
            }
        }
    }

    fn nat(&self) -> Option<Nat> {
        let outside = self.candidates.iter().find(|candidate| candidate.is_from_stun)?;
        let mut inside = self
            .candidates
            .iter()
            .filter(|candidate| !candidate.is_from_stun && candidate.port == outside.port);
        Some(match inside.next() {
            Some(inside) if inside.ip == outside.ip => Nat::None,
            Some(_) => Nat::KeepsPorts,
            None => Nat::ChangesPorts,
        })
    }
}

fn read_candidate(text: &str) -> Option<Candidate> {
    let [_, _, _, _, address, port, "typ", kind] = text.split(' ').take(8).collect::<Vec<_>>()[..] else {
        return None;
    };
    let is_from_stun = kind.starts_with("srflx");
    (is_from_stun || kind.starts_with("host")).then_some(Candidate {
        ip: address.parse().ok(),
        port: port.parse().ok()?,
        is_from_stun,
    })
}
