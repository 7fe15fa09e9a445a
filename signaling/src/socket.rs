//! One peer's WebSocket, from when it opens until it closes.
//!
//! [`Rooms`] is a matchbox topology. It is started from here and not by matchbox's own handler, which gives
//! every socket a 128 kB buffer, takes messages of 64 MB, and queues without bound for a slow reader.

use std::net::IpAddr;
use std::sync::Arc;
use std::time::Duration;

use axum::extract::WebSocketUpgrade;
use axum::extract::ws::{CloseFrame, Message, WebSocket, close_code};
use axum::response::Response;
use futures::{SinkExt, StreamExt};
use matchbox_protocol::JsonPeerRequest;
use matchbox_signaling::{NoCallbacks, SignalingState, SignalingTopology, WsStateMeta};
use relay::TokenBucket;
use relay::listing::Listing;
use serde::Deserialize;
use tokio::time::{Instant, sleep_until, timeout};

use crate::outbox::{Backlog, Outbox};
use crate::refusal::Refusal;
use crate::relaying::Relaying;
use crate::{Shared, now_ms};

const READ_BUFFER_BYTES: usize = 1024;
const BURST_SECONDS: f64 = 10.0;
/// How long a closing connection gets to take its last message.
const LINGER: Duration = Duration::from_secs(1);

/// A text message from a peer: one of matchbox's requests, a room's listing, or the milliseconds that the relay should
/// leave between its messages.
#[derive(Deserialize)]
#[serde(untagged)]
enum Request {
    Matchbox(JsonPeerRequest),
    Listing {
        #[serde(rename = "Listing")]
        listing: Listing,
    },
    Spacing {
        #[serde(rename = "Spacing")]
        spacing_ms: u64,
    },
}

#[derive(Clone)]
struct SocketState {
    shared: Arc<Shared>,
    origin: IpAddr,
    backlog: Arc<Backlog>,
}

impl SignalingState for SocketState {}

type Connection = WsStateMeta<NoCallbacks, SocketState>;

pub fn upgrade(request: WebSocketUpgrade, room: String, origin: IpAddr, shared: Arc<Shared>) -> Response {
    let max_bytes = shared.config.max_message_bytes;
    let state = SocketState { backlog: Backlog::new(shared.config.max_backlog_bytes), shared, origin };
    let request = request.read_buffer_size(READ_BUFFER_BYTES).write_buffer_size(0);
    request
        .max_message_size(max_bytes)
        .max_frame_size(max_bytes)
        .on_upgrade(|socket| run_socket(socket, room, state))
}

async fn run_socket(socket: WebSocket, room: String, state: SocketState) {
    let _keeps_the_server_up = state.shared.stopping.subscribe();
    let ((mut sink, receiver), (sender, mut queue)) =
        (socket.split(), tokio::sync::mpsc::unbounded_channel());
    let (backlog, peer_id) = (state.backlog.clone(), uuid::Uuid::new_v4().into());
    let write = async {
        let mut next_batch_at = Instant::now();
        loop {
            let next_batch = async {
                if Instant::now() < next_batch_at {
                    sleep_until(next_batch_at).await;
                }
                backlog.next_batch().await
            };
            // Signals go first, since an envelope cannot be opened before its sender's handshake.
            let message = tokio::select! {
                biased;
                signal = queue.recv() => if let Some(Ok(message)) = signal { message } else { break },
                batch = next_batch => Message::binary(batch),
            };
            let bytes = match &message {
                Message::Text(text) => text.len(),
                Message::Binary(batch) => batch.len(),
                _ => 0,
            };
            let is_batch = matches!(message, Message::Binary(_));
            if sink.send(message).await.is_err() {
                break;
            }
            backlog.sent(bytes);
            if is_batch {
                next_batch_at = Instant::now() + backlog.spacing();
            }
        }
    };
    let read = Rooms::state_machine(WsStateMeta {
        room,
        peer_id,
        sender,
        receiver,
        callbacks: NoCallbacks {},
        state,
    });
    tokio::pin!(write);
    tokio::select! {
        () = read => drop(timeout(LINGER, write).await),
        () = &mut write => {}
    }
}

struct Rooms;

#[async_trait::async_trait]
impl SignalingTopology<NoCallbacks, SocketState> for Rooms {
    async fn state_machine(mut connection: Connection) {
        let SocketState { shared, origin, backlog } = connection.state.clone();
        let mut stopping = shared.stopping.subscribe();
        let (mut home, room) = (shared.home.subscribe(), connection.room.clone());
        let ending = tokio::select! {
            biased;
            _ = home.wait_for(|home| !home.admits(&room)) => Err(Refusal::OtherRoom),
            () = backlog.overflowed() => Err(Refusal::Backlog),
            _ = stopping.wait_for(|&stops| stops) => Ok(()),
            ending = serve(&mut connection) => ending,
        };
        // A page cannot read why an upgrade failed, so a refusal is a message on the open socket.
        if let Err(refusal) = ending {
            shared.record_refusal(refusal, origin);
            let text = serde_json::json!({ "Refused": refusal.to_string() }).to_string();
            connection.sender.send(Ok(Message::text(text))).ok();
        }
        let code = if ending.is_ok() { close_code::AWAY } else { close_code::POLICY };
        connection.sender.send(Ok(Message::Close(Some(CloseFrame { code, reason: "".into() })))).ok();
        // Closing with the peer's messages unread would reset the connection and lose the refusal.
        timeout(LINGER, async { while let Some(Ok(_)) = connection.receiver.next().await {} }).await.ok();
    }
}

async fn serve(connection: &mut Connection) -> Result<(), Refusal> {
    let SocketState { shared, origin, backlog } = &connection.state;
    let (limits, outbox) =
        (&shared.config, Outbox { channel: connection.sender.clone(), backlog: backlog.clone() });
    let member = shared.registry.enter(&connection.room, connection.peer_id, *origin, outbox, limits)?;
    tracing::info!(%origin, room = member.room_for_logs(), peer = %connection.peer_id, "joined");
    shared.metrics.joins.count();

    let mut allowance = TokenBucket::with_burst_seconds(limits.max_message_rate, BURST_SECONDS);
    let mut relaying = Relaying::new(shared, *origin);
    while let Some(message) = timeout(limits.idle(), connection.receiver.next())
        .await
        .map_err(|_| Refusal::Idle(limits.idle_seconds))?
    {
        match message {
            Ok(Message::Binary(batch)) => {
                relaying.forward(&batch, &member)?;
                // A yield costs a call to the system, so the relay gives way only after a run of messages.
                tokio::task::consume_budget().await;
                continue;
            }
            _ if !allowance.spend(1.0, now_ms()) => {
                return Err(Refusal::MessageRate(limits.max_message_rate));
            }
            Ok(Message::Text(text)) => match serde_json::from_str(&text).map_err(|_| Refusal::Malformed)? {
                Request::Matchbox(JsonPeerRequest::Signal { receiver, data }) => {
                    member.signal(receiver, data);
                    shared.metrics.signals.count();
                }
                Request::Matchbox(JsonPeerRequest::KeepAlive) => {}
                Request::Spacing { spacing_ms } => backlog.ask_for_spacing(spacing_ms),
                Request::Listing { .. } if shared.has_only_one_room() => {}
                Request::Listing { listing } => member.list(listing),
            },
            Ok(_) => {}
            // axum hides this error's type and does not export its version of tungstenite, so the text is
            // matched instead.
            Err(error) if error.to_string().contains("too long") => {
                return Err(Refusal::MessageSize(limits.max_message_bytes));
            }
            Err(_) => break,
        }
        // Yielding stops one busy connection from starving the others, including the ones that it writes to.
        tokio::task::yield_now().await;
    }
    Ok(())
}
