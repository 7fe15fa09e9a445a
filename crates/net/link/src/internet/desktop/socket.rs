//! The desktop's WebSocket, which runs as a background task and is polled for its events.

use async_tungstenite::tungstenite::client::IntoClientRequest;
use async_tungstenite::tungstenite::protocol::WebSocketConfig;
use async_tungstenite::tungstenite::{Error, Message};
use futures::channel::mpsc::{self, Receiver, Sender, UnboundedReceiver, UnboundedSender};
use futures::{FutureExt, SinkExt, StreamExt};

use super::Task;
use crate::NetworkError;
use crate::transport::{Socket, SocketEvent};

const MAX_MESSAGE_BYTES: usize = 64 * 1024;
const MAX_UNREAD: usize = 1024;

pub struct WebSocket {
    _task: Task,
    outgoing: UnboundedSender<Message>,
    incoming: Receiver<SocketEvent>,
}

impl WebSocket {
    pub fn connect(url: &str) -> Self {
        let (outgoing, to_send) = mpsc::unbounded();
        let (mut events, incoming) = mpsc::channel(MAX_UNREAD);
        let url = url.to_owned();
        let _task = Task::spawn(async move {
            let reason = match exchange_messages(&url, to_send, &mut events).await {
                Ok(()) => NetworkError::ClosedByServer,
                Err(Error::Io(error)) => NetworkError::System(error.to_string()),
                Err(Error::Http(response)) => {
                    NetworkError::WrongServer { http_status: Some(response.status()) }
                }
                Err(error) => NetworkError::System(error.to_string()),
            };
            events.send(SocketEvent::Closed(reason)).await.ok();
        });
        Self { _task, outgoing, incoming }
    }
}

impl Socket for WebSocket {
    fn send(&self, text: String) {
        self.outgoing.unbounded_send(Message::text(text)).ok();
    }

    fn send_binary(&self, bytes: Vec<u8>) {
        self.outgoing.unbounded_send(Message::binary(bytes)).ok();
    }

    fn poll(&mut self) -> Option<SocketEvent> {
        self.incoming.try_recv().ok()
    }
}

async fn exchange_messages(
    url: &str,
    mut to_send: UnboundedReceiver<Message>,
    events: &mut Sender<SocketEvent>,
) -> Result<(), Error> {
    let config = WebSocketConfig::default()
        .max_message_size(Some(MAX_MESSAGE_BYTES))
        .max_frame_size(Some(MAX_MESSAGE_BYTES));
    let request = url.into_client_request()?;
    let uri = request.uri();
    let usual_port = if uri.scheme_str() == Some("wss") { 443 } else { 80 };
    let host = uri.host().unwrap_or_default().trim_matches(['[', ']']);
    let stream = smol::net::TcpStream::connect((host, uri.port_u16().unwrap_or(usual_port))).await?;
    // A relayed datagram must not wait for TCP to acknowledge the one before it.
    stream.set_nodelay(true)?;
    let (mut socket, _) =
        async_tungstenite::smol::client_async_tls_with_config(request, stream, Some(config)).await?;
    loop {
        futures::select! {
            message = to_send.select_next_some() => socket.send(message).await?,
            message = socket.next().fuse() => match message.transpose()? {
                Some(Message::Text(text)) => drop(events.send(SocketEvent::Text(text.to_string())).await),
                Some(Message::Binary(bytes)) => drop(events.send(SocketEvent::Binary(bytes.into())).await),
                Some(_) => {}
                None => return Ok(()),
            },
        }
    }
}
