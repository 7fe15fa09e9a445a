//! The desktop's WebSocket, which runs as a background task and is polled for its events.

use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};

use async_tungstenite::tungstenite::client::IntoClientRequest;
use async_tungstenite::tungstenite::protocol::WebSocketConfig;
use async_tungstenite::tungstenite::{Error, Message};
use futures::channel::mpsc::{self, Receiver, Sender, UnboundedReceiver, UnboundedSender};
use futures::{FutureExt, SinkExt, StreamExt};
use tokio::task::JoinHandle;

use super::connect;
use crate::NetworkError;
use crate::transport::{Socket, SocketEvent};

const MAX_MESSAGE_BYTES: usize = 64 * 1024;
const MAX_UNREAD: usize = 1024;

pub struct WebSocket {
    task: JoinHandle<()>,
    outgoing: UnboundedSender<Message>,
    unsent_bytes: Arc<AtomicUsize>,
    incoming: Receiver<SocketEvent>,
}

impl WebSocket {
    pub fn connect(url: &str) -> Self {
        let (outgoing, to_send) = mpsc::unbounded();
        let (mut events, incoming) = mpsc::channel(MAX_UNREAD);
        let unsent_bytes = Arc::new(AtomicUsize::new(0));
        let (url, tasks_count) = (url.to_owned(), unsent_bytes.clone());
        let task = connect::spawn(async move {
            let ending = exchange_messages(&url, to_send, &tasks_count, &mut events).await;
            events.send(SocketEvent::Closed(ending.err().unwrap_or(NetworkError::ClosedByServer))).await.ok();
        });
        Self { task, outgoing, unsent_bytes, incoming }
    }

    fn queue(&self, message: Message) {
        self.unsent_bytes.fetch_add(message.len(), Ordering::Relaxed);
        self.outgoing.unbounded_send(message).ok();
    }
}

impl Drop for WebSocket {
    fn drop(&mut self) {
        self.task.abort();
    }
}

impl From<Error> for NetworkError {
    fn from(error: Error) -> Self {
        match error {
            Error::Http(response) => Self::WrongServer { http_status: Some(response.status()) },
            other => Self::System(connect::root_cause(&other)),
        }
    }
}

impl Socket for WebSocket {
    fn send(&self, text: String) {
        self.queue(Message::text(text));
    }

    fn send_binary(&self, bytes: Vec<u8>) {
        self.queue(Message::binary(bytes));
    }

    fn unsent_bytes(&self) -> usize {
        self.unsent_bytes.load(Ordering::Relaxed)
    }

    fn poll(&mut self) -> Option<SocketEvent> {
        self.incoming.try_recv().ok()
    }
}

async fn exchange_messages(
    url: &str,
    mut to_send: UnboundedReceiver<Message>,
    unsent_bytes: &AtomicUsize,
    events: &mut Sender<SocketEvent>,
) -> Result<(), NetworkError> {
    let config = WebSocketConfig::default()
        .max_message_size(Some(MAX_MESSAGE_BYTES))
        .max_frame_size(Some(MAX_MESSAGE_BYTES));
    let request = url.into_client_request()?;
    let stream = connect::connect(request.uri()).await?;
    let (mut socket, _) =
        async_tungstenite::tokio::client_async_with_config(request, stream, Some(config)).await?;
    loop {
        futures::select! {
            message = to_send.select_next_some() => {
                unsent_bytes.fetch_sub(message.len(), Ordering::Relaxed);
                socket.send(message).await?;
            }
            message = socket.next().fuse() => match message.transpose()? {
                Some(Message::Text(text)) => drop(events.send(SocketEvent::Text(text.to_string())).await),
                Some(Message::Binary(bytes)) => drop(events.send(SocketEvent::Binary(bytes.into())).await),
                Some(_) => {}
                None => return Ok(()),
            },
        }
    }
}
