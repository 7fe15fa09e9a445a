//! A WebSocket that is polled.

use async_tungstenite::tungstenite::protocol::WebSocketConfig;
use async_tungstenite::tungstenite::{Error, Message};
use futures::channel::mpsc::{self, Receiver, Sender, UnboundedReceiver, UnboundedSender};
use futures::{FutureExt, SinkExt, StreamExt};

use super::Task;
use crate::transport::{Socket, SocketEvent};

const MAX_MESSAGE_BYTES: usize = 64 * 1024;
const MAX_UNREAD: usize = 1024;

pub struct WebSocket {
    _task: Task,
    outgoing: UnboundedSender<String>,
    incoming: Receiver<SocketEvent>,
}

impl WebSocket {
    pub fn connect(url: &str) -> Self {
        let (outgoing, to_send) = mpsc::unbounded();
        let (mut events, incoming) = mpsc::channel(MAX_UNREAD);
        let url = url.to_owned();
        let _task = Task::spawn(async move {
            let reason = match converse(&url, to_send, &mut events).await {
                Ok(()) => "it closed the connection".to_owned(),
                Err(Error::Io(error)) => error.to_string(),
                Err(Error::Http(response)) => {
                    format!("it is not a Riposte server (HTTP {})", response.status())
                }
                Err(error) => error.to_string(),
            };
            events.send(SocketEvent::Closed(reason)).await.ok();
        });
        Self { _task, outgoing, incoming }
    }
}

impl Socket for WebSocket {
    fn send(&self, text: String) {
        self.outgoing.unbounded_send(text).ok();
    }

    fn poll(&mut self) -> Option<SocketEvent> {
        self.incoming.try_recv().ok()
    }
}

async fn converse(
    url: &str,
    mut to_send: UnboundedReceiver<String>,
    events: &mut Sender<SocketEvent>,
) -> Result<(), Error> {
    let config = WebSocketConfig::default()
        .max_message_size(Some(MAX_MESSAGE_BYTES))
        .max_frame_size(Some(MAX_MESSAGE_BYTES));
    let (mut socket, _) = async_tungstenite::smol::connect_async_with_config(url, Some(config)).await?;
    loop {
        futures::select! {
            text = to_send.select_next_some() => socket.send(Message::text(text)).await?,
            message = socket.next().fuse() => match message.transpose()? {
                Some(Message::Text(text)) => drop(events.send(SocketEvent::Text(text.to_string())).await),
                Some(_) => {}
                None => return Ok(()),
            },
        }
    }
}
