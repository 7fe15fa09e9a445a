//! A STUN server, which tells a peer behind a NAT its public address.

use std::io::{self, IoSliceMut};
use std::net::SocketAddr;
use std::sync::Arc;

use quinn_udp::{RecvMeta, Transmit, UdpSocketState};
use rtc_stun::message::{BINDING_REQUEST, BINDING_SUCCESS, Message};
use rtc_stun::xoraddr::XorMappedAddress;
use tokio::io::Interest;
use tokio::net::UdpSocket;

use crate::Shared;

/// A UDP socket that answers from the same local address that each request came to, since a router drops an
/// answer from any other.
pub struct StunSocket {
    socket: UdpSocket,
    state: UdpSocketState,
}

impl StunSocket {
    pub fn new(socket: std::net::UdpSocket) -> io::Result<Self> {
        let socket = UdpSocket::from_std(socket)?;
        Ok(Self { state: UdpSocketState::new((&socket).into())?, socket })
    }

    pub fn local_addr(&self) -> io::Result<SocketAddr> {
        self.socket.local_addr()
    }

    async fn receive(&self, buffer: &mut [u8]) -> io::Result<RecvMeta> {
        let mut about = [RecvMeta::default()];
        let receive = || self.state.recv((&self.socket).into(), &mut [IoSliceMut::new(buffer)], &mut about);
        self.socket.async_io(Interest::READABLE, receive).await?;
        Ok(about[0])
    }

    fn send_back(&self, request: &RecvMeta, contents: &[u8]) -> io::Result<()> {
        let answer = Transmit {
            destination: request.addr,
            src_ip: request.dst_ip,
            ecn: None,
            segment_size: None,
            contents,
        };
        self.state.try_send((&self.socket).into(), &answer)
    }
}

pub async fn answer(socket: StunSocket, shared: Arc<Shared>) {
    let mut buffer = [0; 1280];
    loop {
        let Ok(request) = socket.receive(&mut buffer).await else { continue };
        // The kernel may deliver several datagrams from one sender in one read.
        for datagram in buffer[..request.len].chunks(request.stride.max(1)) {
            if let Some(reply) = reply(datagram, shared.home.borrow().address_seen_from_outside(request.addr))
            {
                socket.send_back(&request, &reply).ok();
                shared.metrics.stun_answers.count();
            }
        }
    }
}

/// Returns the answer to a binding request. The answer holds only the address, so a forged request is of
/// almost no use for amplification.
fn reply(datagram: &[u8], origin: SocketAddr) -> Option<Vec<u8>> {
    let (mut request, mut reply) = (Message::new(), Message::new());
    request.unmarshal_binary(datagram).ok().filter(|()| request.typ == BINDING_REQUEST)?;
    let seen_at = XorMappedAddress { ip: origin.ip(), port: origin.port() };
    reply.build(&[Box::new(request.transaction_id), Box::new(BINDING_SUCCESS), Box::new(seen_at)]).ok()?;
    Some(reply.raw)
}
