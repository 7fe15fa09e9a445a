//! One WebRTC link. Each link has its own matchbox socket, so that it can be dropped or retried alone, and so
//! that a failed negotiation breaks no other link.

use std::sync::{Arc, Mutex};

use futures::StreamExt;
use futures::channel::mpsc::{self, UnboundedReceiver, UnboundedSender};
use matchbox_socket::async_trait::async_trait;
use matchbox_socket::{
    PeerEvent, PeerId, PeerRequest, PeerSignal, PeerState, RtcIceServerConfig, SignalingError, Signaller,
    SignallerBuilder, WebRtcSocket,
};

use super::sdp;
use super::system::Task;
use crate::ice::IceServers;
use crate::transport::{Link, LinkSignal, LinkState};
use crate::{Channel, Packet};

/// The most signals that are taken for one link: enough for an offer or an answer, and its candidates.
const MAX_SIGNALS: usize = 64;

/// Stands in for the signaling server inside one link's socket.
#[derive(Debug)]
struct LinkSignaller {
    to_peer: UnboundedSender<PeerSignal>,
    from_peer: UnboundedReceiver<PeerEvent>,
}

#[derive(Debug)]
struct LinkSignallerBuilder(Mutex<Option<LinkSignaller>>);

#[cfg_attr(not(target_arch = "wasm32"), async_trait)]
#[cfg_attr(target_arch = "wasm32", async_trait(?Send))]
impl SignallerBuilder for LinkSignallerBuilder {
    async fn new_signaller(&self, _: Option<u16>, _: String) -> Result<Box<dyn Signaller>, SignalingError> {
        Ok(Box::new(
            self.0.lock().ok().and_then(|mut signaller| signaller.take()).expect("a socket asks once"),
        ))
    }
}

#[cfg_attr(not(target_arch = "wasm32"), async_trait)]
#[cfg_attr(target_arch = "wasm32", async_trait(?Send))]
impl Signaller for LinkSignaller {
    async fn send(&mut self, request: PeerRequest) -> Result<(), SignalingError> {
        if let PeerRequest::Signal { data, .. } = request {
            self.to_peer.unbounded_send(data).ok();
        }
        Ok(())
    }

    async fn next_message(&mut self) -> Result<PeerEvent, SignalingError> {
        // matchbox panics if signaling ends during a negotiation, so this waits until the task is dropped.
        match self.from_peer.next().await {
            Some(event) => Ok(event),
            None => std::future::pending().await,
        }
    }
}

pub struct WebRtcLink {
    /// The task is declared first, so that it stops before the socket that it uses is dropped.
    task: Task,
    state: LinkState,
    /// The id by which matchbox knows the other end.
    far_end: PeerId,
    socket: WebRtcSocket,
    to_socket: UnboundedSender<PeerEvent>,
    from_socket: UnboundedReceiver<PeerSignal>,
    signals_taken: usize,
}

impl WebRtcLink {
    /// Call only when `can_link` is true, because matchbox panics if there is no network.
    pub fn new(far_end: PeerId, dials: bool, ice: &IceServers) -> Self {
        // Left unset, matchbox would ask Google's STUN servers.
        let IceServers { urls, username, credential } = ice.clone();
        let (to_socket, from_peer) = mpsc::unbounded();
        let (to_peer, from_socket) = mpsc::unbounded();
        let signaller = Mutex::new(Some(LinkSignaller { to_peer, from_peer }));
        let (socket, future) = WebRtcSocket::builder("")
            .ice_server(RtcIceServerConfig { urls, username, credential })
            .signaller_builder(Arc::new(LinkSignallerBuilder(signaller)))
            .signaling_keep_alive_interval(None)
            .add_unreliable_channel()
            .add_reliable_channel()
            .build();
        if dials {
            to_socket.unbounded_send(PeerEvent::NewPeer(far_end)).ok();
        }
        Self {
            task: Task::spawn(async { drop(future.await) }),
            state: LinkState::Opening,
            far_end,
            socket,
            to_socket,
            from_socket,
            signals_taken: 0,
        }
    }
}

impl Link for WebRtcLink {
    fn state(&self) -> LinkState {
        self.state
    }

    fn uses_turn(&self) -> Option<bool> {
        self.task.uses_turn()
    }

    fn take_signal(&mut self, signal: &LinkSignal) {
        self.signals_taken += 1;
        if let Some(data) = sdp::sanitise(signal).filter(|_| self.signals_taken <= MAX_SIGNALS) {
            self.to_socket.unbounded_send(PeerEvent::Signal { sender: self.far_end, data }).ok();
        }
    }

    fn next_signal(&mut self) -> Option<LinkSignal> {
        Some(match self.from_socket.try_recv().ok()? {
            PeerSignal::IceCandidate(candidate) => LinkSignal::IceCandidate(candidate),
            PeerSignal::Offer(sdp) => LinkSignal::Offer(sdp),
            PeerSignal::Answer(sdp) => LinkSignal::Answer(sdp),
        })
    }

    fn receive(&mut self) -> Vec<Packet> {
        match self.socket.try_update_peers().as_deref() {
            Ok([]) => {}
            Ok([.., (_, PeerState::Connected)]) => self.state = LinkState::Open,
            _ => self.state = LinkState::Closed,
        }
        let mut packets = Vec::new();
        for channel in [Channel::Reliable, Channel::Unreliable] {
            let arrivals = self.socket.channel_mut(channel as usize).receive();
            packets.extend(arrivals.into_iter().map(|(_, bytes)| Packet { channel, bytes: bytes.into() }));
        }
        packets
    }

    fn send(&mut self, packet: Packet) {
        self.socket.channel_mut(packet.channel as usize).try_send(packet.bytes.into(), self.far_end).ok();
    }
}
