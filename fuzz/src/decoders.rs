//! Decodes arbitrary bytes as a heartbeat, as each kind of message, and as a map.

use lobby::message::LobbyMessage;
use lobby::{PlayerStatus, Roster};
use rollback::wire::Heartbeat;
use sim::Map;

type Message = rollback::wire::Message<Roster, PlayerStatus>;

pub fn decoders(data: &[u8]) {
    if let Some(heartbeat) = Heartbeat::decode(data) {
        assert_eq!(Heartbeat::decode(&heartbeat.encode().bytes), Some(heartbeat));
    }
    for bytes in [data, &lz4_flex::compress_prepend_size(data)] {
        assert!(
            Message::decode(bytes).is_none_or(|message| Message::decode(&message.encode().bytes).is_some())
        );
    }
    assert!(
        LobbyMessage::decode(data).is_none_or(|message| LobbyMessage::decode(&message.encode()).is_some())
    );
    Map::parse(&format!("name = 'A'\ngrid = '''\n{}'''", String::from_utf8_lossy(data))).ok();
}
