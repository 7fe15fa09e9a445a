//! Tells a peer behind a NAT the address that the world sees it at.

use std::net::SocketAddr;
use std::sync::Arc;

use rtc_stun::message::{BINDING_REQUEST, BINDING_SUCCESS, Message};
use rtc_stun::xoraddr::XorMappedAddress;
use tokio::net::UdpSocket;

use crate::Shared;

pub async fn answer(socket: UdpSocket, shared: Arc<Shared>) {
    let mut datagram = [0; 1280];
    loop {
        if let Ok((length, origin)) = socket.recv_from(&mut datagram).await
            && let Some(reply) = reply(&datagram[..length], origin)
        {
            socket.send_to(&reply, origin).await.ok();
            shared.metrics.stun_answers.count();
        }
    }
}

/// It holds the address and nothing else, so that a forged request gains an attacker next to nothing.
fn reply(datagram: &[u8], origin: SocketAddr) -> Option<Vec<u8>> {
    let (mut request, mut reply) = (Message::new(), Message::new());
    request.unmarshal_binary(datagram).ok().filter(|()| request.typ == BINDING_REQUEST)?;
    let seen_at = XorMappedAddress { ip: origin.ip().to_canonical(), port: origin.port() };
    reply.build(&[Box::new(request.transaction_id), Box::new(BINDING_SUCCESS), Box::new(seen_at)]).ok()?;
    Some(reply.raw)
}
