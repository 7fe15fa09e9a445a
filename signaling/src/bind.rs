//! The sockets that the server listens on. `[::]` is every address of both families, on any system.

use std::io;
use std::net::{Ipv4Addr, Ipv6Addr, SocketAddr};

use socket2::{Domain, Socket, Type};
use tokio::net::TcpListener;

use crate::stun::StunSocket;
use crate::{Config, Error};

/// The queue of pending connections has room for every peer of a large server to reconnect at once.
const ACCEPT_BACKLOG: i32 = 4096;

pub fn sockets(config: &Config) -> Result<(TcpListener, Option<StunSocket>), Error> {
    let listener = listen(config.tcp_address())?;
    if config.no_stun {
        return Ok((listener, None));
    }
    // With port 0, UDP gets its own free port, since the one that was free for TCP may be taken for UDP.
    let address = config.udp_address();
    let stun = bind(address, Type::DGRAM).and_then(|socket| StunSocket::new(socket.into()));
    Ok((listener, Some(stun.map_err(|error| Error::Stun(address, error))?)))
}

pub fn listen(address: SocketAddr) -> Result<TcpListener, Error> {
    let listener = bind(address, Type::STREAM).and_then(|socket| {
        socket.listen(ACCEPT_BACKLOG)?;
        TcpListener::from_std(socket.into())
    });
    listener.map_err(|error| Error::Listen(address, error))
}

fn bind(address: SocketAddr, kind: Type) -> io::Result<Socket> {
    let is_everywhere = address.ip() == Ipv6Addr::UNSPECIFIED;
    let socket = match Socket::new(Domain::for_address(address), kind, None) {
        // A system can have IPv6 turned off altogether.
        Err(_) if is_everywhere => return bind((Ipv4Addr::UNSPECIFIED, address.port()).into(), kind),
        socket => socket?,
    };
    if is_everywhere {
        socket.set_only_v6(false)?;
    }
    // On Windows, or for UDP, address reuse would let two servers share a port, and a restart does not need
    // it there.
    socket.set_reuse_address(cfg!(unix) && kind == Type::STREAM)?;
    socket.set_nonblocking(true)?;
    socket.bind(&address.into())?;
    Ok(socket)
}
