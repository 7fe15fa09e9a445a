//! A server in a process of its own, and connections to it, for the benchmarks.

use std::net::{TcpListener, TcpStream};
use std::process::{Child, Command, Stdio};
use std::time::Duration;

use anyhow::{Context, Result};
use tungstenite::WebSocket;
use tungstenite::protocol::WebSocketConfig;
use uuid::Uuid;

const START_UP: Duration = Duration::from_secs(1);

pub struct Server {
    process: Child,
    address: String,
}

impl Server {
    /// Starts our server, or the build of it that `RIPOSTE_SERVER` names, allowing this many `connections` from one address.
    pub fn ours(connections: usize) -> Result<Self> {
        let built = env!("CARGO_BIN_EXE_riposte-signaling");
        let mut command = Command::new(std::env::var_os("RIPOSTE_SERVER").unwrap_or(built.into()));
        Self::start(command.args(["--max-per-address", &connections.to_string(), "--listen"]))
    }

    /// `command` takes the address to listen on as its last argument.
    pub fn start(command: &mut Command) -> Result<Self> {
        let address = TcpListener::bind("127.0.0.1:0")?.local_addr()?.to_string();
        let process = command.arg(&address).stdout(Stdio::null()).stderr(Stdio::null()).spawn()?;
        std::thread::sleep(START_UP);
        Ok(Self { process, address })
    }

    pub fn id(&self) -> u32 {
        self.process.id()
    }

    /// Connects to a room, and waits until the server has given the peer its id.
    pub fn join(&self, path: &str) -> Result<(WebSocket<TcpStream>, Uuid)> {
        let stream =
            TcpStream::connect(&self.address).context("cannot connect: is `ulimit -n` high enough?")?;
        stream.set_read_timeout(Some(Duration::from_secs(10)))?;
        // Closing with a reset leaves no port in TIME_WAIT, so ten rounds do not run out of ports.
        socket2::SockRef::from(&stream).set_linger(Some(Duration::ZERO))?;
        let config = WebSocketConfig::default().read_buffer_size(512);
        let url = format!("ws://{}{path}", self.address);
        let (mut socket, _) = tungstenite::client::client_with_config(url, stream, Some(config))?;
        let first: serde_json::Value = serde_json::from_str(socket.read()?.to_text()?)?;
        let id = first["IdAssigned"].as_str().with_context(|| format!("the server said {first}"))?.parse()?;
        Ok((socket, id))
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        self.process.kill().and_then(|()| self.process.wait()).ok();
    }
}
