//! One peer's WebSocket, from when it opens until it closes.

use std::time::Duration;

use axum::extract::ws::Message;
use futures::StreamExt;
use matchbox_protocol::PeerRequest;
use matchbox_signaling::{NoCallbacks, SignalingTopology, WsStateMeta};

use crate::rooms::{Refusal, Registry};

/// Several times the largest session description.
const MAX_MESSAGE_BYTES: usize = 16 * 1024;
/// The game speaks every few seconds, so a connection that is quiet for this long is dead.
const IDLE: Duration = Duration::from_secs(60);

pub struct Rooms;

#[async_trait::async_trait]
impl SignalingTopology<NoCallbacks, Registry> for Rooms {
    async fn state_machine(mut connection: WsStateMeta<NoCallbacks, Registry>) {
        // A page cannot read why an upgrade failed, so a refusal is a message on the open socket.
        if let Err(refusal) = relay(&mut connection).await {
            tracing::info!(room = ?connection.room, "refused a peer: {refusal}");
            let text = serde_json::json!({ "Refused": refusal.to_string() }).to_string();
            for message in [Message::text(text), Message::Close(None)] {
                connection.sender.send(Ok(message)).ok();
            }
            // Closing with the peer's messages unread would reset the connection and lose the refusal.
            let drained = async { while let Some(Ok(_)) = connection.receiver.next().await {} };
            tokio::time::timeout(Duration::from_secs(1), drained).await.ok();
        }
    }
}

async fn relay(connection: &mut WsStateMeta<NoCallbacks, Registry>) -> Result<(), Refusal> {
    let presence = connection.state.enter(&connection.room, connection.peer_id, connection.sender.clone())?;
    while let Some(Ok(message)) =
        tokio::time::timeout(IDLE, connection.receiver.next()).await.map_err(|_| Refusal::Idle)?
    {
        let Message::Text(text) = message else { continue };
        if text.len() > MAX_MESSAGE_BYTES {
            return Err(Refusal::TooLarge);
        }
        if let Ok(PeerRequest::Signal { receiver, data }) = text.parse() {
            presence.signal(receiver, data);
        }
    }
    Ok(())
}
