//! The real network: WebRTC links, and HTTP and WebSockets from the desktop's libraries or from the browser.

#[cfg(not(target_arch = "wasm32"))]
mod desktop;
mod sdp;
#[cfg(target_arch = "wasm32")]
mod web;
mod webrtc;

use futures::channel::oneshot;
use matchbox_protocol::PeerId;

#[cfg(not(target_arch = "wasm32"))]
use self::desktop as system;
#[cfg(not(target_arch = "wasm32"))]
pub use self::desktop::lan_address;
#[cfg(target_arch = "wasm32")]
use self::web as system;
use crate::failure::NetworkError;
use crate::ice::IceServers;
use crate::transport::{Link, Request, Response, Socket, Transport};

pub struct Internet;

impl Transport for Internet {
    fn is_offline(&self) -> bool {
        system::is_offline()
    }

    fn network_id(&self) -> u64 {
        system::network_id()
    }

    fn can_link(&self) -> bool {
        system::can_link()
    }

    fn fetch(&self, url: String) -> Box<dyn Request> {
        let (sender, answer) = oneshot::channel();
        system::fetch(url, sender);
        Box::new(answer)
    }

    fn connect(&self, url: &str) -> Box<dyn Socket> {
        Box::new(system::WebSocket::connect(url))
    }

    fn open_link(&self, far_end: PeerId, dials: bool, ice: &IceServers) -> Box<dyn Link> {
        Box::new(webrtc::WebRtcLink::new(far_end, dials, ice))
    }
}

impl Request for oneshot::Receiver<Result<Response, NetworkError>> {
    fn poll(&mut self) -> Option<Result<Response, NetworkError>> {
        self.try_recv().ok()?
    }
}
